//! The book has no bestiary, so these are house defaults.

use crate::kit::combat::{Bestiary, StockFoe, foe};
use crate::sheet::Icon::*;

pub(super) const BESTIARY: Bestiary =
    Bestiary { foes: FOES, health: &["health"], to_hit: 5, damage: 1 };

#[rustfmt::skip]
const FOES: &[StockFoe] = &[
    foe("starved-dog", "Starved dog", Wolf, "Somebody’s, once.",
        "health=6 combat=35 others=30 attack1=Bite dice1=1d8"),
    foe("plague-rats", "Plague rats", Claw, "The floor of the granary moves.",
        "health=5 combat=30 others=20 attack1=Teeth dice1=1d4")
        .has(&[("Filth", "power trigger=hit save=body against=10 deed=condition condition=Winded ends=rest")])
        .fights("flees-at=40"),
    foe("cutpurse", "Cutpurse", Hood, "Would much prefer that you had not noticed.",
        "health=9 combat=35 others=35 av=1 attack1=Knife dice1=1d6+1")
        .leaves("2d10", ""),
    foe("flagellant", "Flagellant", Drop, "Has run out of his own sins, and wants yours.",
        "health=10 combat=35 others=30 attack1=Scourge dice1=1d8")
        .has(&[
            ("Past pain", "advantage roll=body"),
            ("Ranting", "power uses=1 whom=several save=sanity against=10 deed=raise dice=1 pool=Stress"),
        ])
        .fights("opens-with=Ranting"),
    foe("poacher", "Poacher", Bow, "A witness is a hanging, so there must be none.",
        "health=10 combat=40 others=35 av=2 attack1=Hunting_bow dice1=1d10 range1=Far attack2=Knife dice2=1d6")
        .leaves("1d10", ""),
    foe("brigand", "Brigand", Axe, "A soldier whose war ended without paying him.",
        "health=12 combat=40 others=35 av=3 attack1=Spear dice1=2d6")
        .leaves("3d10", ""),
    foe("wild-boar", "Wild boar", Horn, "Comes up the spear to get at you.",
        "health=14 wounds=2 combat=40 others=35 dr=1 attack1=Tusks dice1=2d6")
        .has(&[("Hamstring", "power trigger=hit save=body deed=condition condition=Lamed rounds=3")])
        .fights("goes-for=deadliest"),
    foe("restless-dead", "Restless dead", Skull, "Buried in the wrong ground, and walking to the right one.",
        "health=12 combat=35 others=25 dr=1 attack1=Grave-cold_hands dice1=2d6"),
    foe("man-at-arms", "Man-at-arms", Shield, "Does as he is told, and does it well.",
        "health=14 combat=45 others=35 av=5 shield=5 attack1=Sword dice1=2d8 attack2=Crossbow dice2=1d8 range2=Far anti2=true")
        .leaves("4d10", ""),
    foe("hedge-witch", "Hedge witch", Leaf, "Delivered half the village, and knows what each is afraid of.",
        "health=10 wounds=2 combat=40 others=55 attack1=Sickle dice1=1d8")
        .has(&[("Evil eye", "power uses=2 save=sanity deed=condition condition=Trembling rounds=3 deed2=raise dice2=1d4 pool2=Stress")])
        .fights("goes-for=deadliest opens-with=Evil_eye flees-at=40").leaves("2d10", "Bundle of hair and thorns"),
    foe("drowned-man", "Drowned man", Waves, "Wants company, and a hand to pull on.",
        "health=14 wounds=2 combat=45 others=30 dr=2 attack1=Wet_grip dice1=2d6")
        .has(&[("Water in the lungs", "power trigger=hit save=body deed=condition condition=Winded rounds=3")])
        .fights("goes-for=weakest"),
    foe("inquisitor", "Inquisitor", Scales, "Has the verdict with him, and needs only your name.",
        "health=14 wounds=2 combat=55 others=55 av=5 attack1=Sword dice1=2d8")
        .has(&[("Denounce", "power uses=1 trigger=free save=fear deed=condition condition=Frightened rounds=3")])
        .fights("opens-with=Denounce flees-at=25").leaves("10d10", "Sealed list of names"),
    foe("black-knight", "Black knight", Helm, "No device on the shield, and no breath behind the visor.",
        "health=16 wounds=3 combat=55 others=45 av=7 dr=3 attack1=War_hammer dice1=1d10 anti1=true")
        .leaves("10d10", ""),
    foe("barrow-thing", "Barrow thing", Claw, "The mound was raised to keep it in.",
        "health=20 wounds=3 combat=60 others=50 av=3 attack1=Claws dice1=3d8")
        .leaves("6d10", "Grave torc"),
    foe("bell-wraith", "Bell wraith", Moon, "Rings for each funeral a day early.",
        "health=16 wounds=3 combat=60 others=60 dr=4 attack1=Cold_hand dice1=2d10 anti1=true")
        .has(&[("Knell", "power uses=2 trigger=free whom=several save=fear deed=raise dice=1d4 pool=Stress")])
        .fights("opens-with=Knell").leaves("", "Bell clapper"),
    foe("werewolf", "Werewolf", Wolf, "Helped you search for it all afternoon.",
        "health=22 wounds=3 combat=65 others=55 dr=3 attack1=Jaws dice1=3d10")
        .has(&[
            ("Knitting flesh", "turn deed=heal dice=1d4"),
            ("Howl", "power uses=1 trigger=free whom=several save=fear deed=condition condition=Trembling rounds=2"),
        ])
        .fights("goes-for=weakest opens-with=Howl"),
    foe("hill-giant", "Hill giant", Fist, "The standing stones are where he left off a game.",
        "health=30 wounds=4 combat=55 others=40 dr=2 attack1=Uprooted_oak dice1=4d10 attack2=Boulder dice2=3d10 range2=Far")
        .has(&[("Stunning blow", "power trigger=hit save=body deed=condition condition=Dazed rounds=2")])
        .fights("goes-for=toughest").leaves("20d10", ""),
    foe("lindworm", "Lindworm", Serpent, "The well went bad first, and then the whole parish.",
        "health=30 wounds=4 combat=65 others=55 av=8 dr=4 attack1=Fangs dice1=4d10")
        .has(&[("Foul breath", "power uses=2 trigger=free whom=several save=body halves=true deed=damage dice=2d10")])
        .fights("opens-with=Foul_breath").leaves("10d100", "Worm’s tongue"),
    foe("master-of-the-hunt", "Master of the Hunt", Stag, "Gives you until the horn sounds. That was the horn.",
        "health=30 wounds=5 combat=80 others=70 av=7 dr=4 attack1=Boar_spear dice1=4d10 anti1=true attack2=Black_arrow dice2=3d10 range2=Far")
        .has(&[("The hounds", "power uses=1 per=round trigger=free save=body deed=damage dice=2d8")])
        .fights("goes-for=weakest").leaves("", "Hunting horn"),
    foe("the-pale-abbot", "The Pale Abbot", Crown, "Prayed for nine years that none of his flock should die, and was heard.",
        "health=40 wounds=6 combat=85 others=85 dr=6 attack1=Crozier dice1=5d10 anti1=true")
        .has(&[
            ("Last office", "power uses=1 per=round trigger=free whom=several save=sanity against=-10 deed=damage dice=1d10 deed2=raise dice2=1d4 pool2=Stress"),
            ("Kneel", "power uses=2 save=fear against=-10 deed=condition condition=Frozen rounds=2"),
        ])
        .fights("goes-for=deadliest opens-with=Kneel").leaves("", "The abbot’s ring"),
];
