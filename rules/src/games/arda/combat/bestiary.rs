//! The book has no bestiary, so these are house defaults.

use crate::kit::combat::{Bestiary, StockFoe, foe};
use crate::sheet::Icon::*;

pub(super) const BESTIARY: Bestiary =
    Bestiary { foes: FOES, health: &["Health"], to_hit: 2, damage: 1 };

#[rustfmt::skip]
const FOES: &[StockFoe] = &[
    foe("giant-rat", "Giant rat", Claw, "Fat on whatever the wizards pour away.",
        "health=20 ac=13 speed=12 will=6 regains=0 size=Small monster=true attack1=Bite dice1=1d4 bonus1=3")
        .xp(10),
    foe("mana-moth", "Mana moth", Spark, "It eats light, and spells for preference.",
        "health=12 ac=16 speed=16 will=6 regains=0 size=Tiny monster=true attack1=Dusty_wings dice1=1d4 bonus1=2")
        .has(&[("Sip", "power trigger=hit deed=lower dice=1d6 pool=Energy")])
        .fights("flees-at=50").xp(10),
    foe("goblin", "Goblin", Hood, "Knows a short cut, and waits in it.",
        "health=35 ac=15 speed=13 will=9 size=Small attack1=Spear dice1=1d8 bonus1=4 attack2=Sling dice2=1d6 bonus2=4")
        .leaves("1d6", "").xp(25),
    foe("grave-crawler", "Grave crawler", Skull, "Dug itself out, and has not stopped digging.",
        "health=40 ac=13 speed=8 will=6 regains=0 monster=true immune=Death attack1=Filthy_nails dice1=1d8 bonus1=5")
        .has(&[("Rot", "power trigger=hit save=Fortitude against=20 deed=condition condition=Diseased ends=rest")])
        .xp(35),
    foe("glass-hound", "Glass hound", Wolf, "You hear it chime before you see the light bend.",
        "health=45 ac=17 speed=18 will=8 regains=0 monster=true attack1=Bite dice1=1d6 bonus1=6")
        .xp(50),
    foe("bandit", "Bandit", Hood, "Takes tolls on a road that is not his.",
        "health=60 ac=17 speed=14 will=12 attack1=Short_sword dice1=1d6 bonus1=7 attack2=Crossbow dice2=1d6 bonus2=6")
        .leaves("3d6", "").xp(50),
    foe("cinder-wisp", "Cinder wisp", Flame, "A fire spell that nobody finished.",
        "health=30 ac=19 speed=15 will=10 regains=0 size=Small monster=true elemental=true immune=Fire,_Air attack1=Fire_lash dice1=2d10 bonus1=5 element1=Fire")
        .xp(60),
    foe("chaos-cultist", "Chaos cultist", Eye, "Throws dice to choose his god each morning.",
        "health=65 ac=17 speed=13 will=15 attack1=Wild_bolt dice1=2d8 bonus1=7 element1=Chaos attack2=Dagger dice2=1d4 bonus2=6")
        .has(&[("Gibbering", "power uses=1 whom=several save=Will against=22 deed=raise dice=1d4 pool=Trauma")])
        .fights("opens-with=Gibbering flees-at=25").leaves("4d6", "Scroll of chaos").xp(90),
    foe("orc-shaman", "Orc shaman", Wand, "Speaks for the ancestors, who are all angry.",
        "health=90 ac=18 speed=14 will=16 attack1=Withering_touch dice1=2d8 bonus1=8 element1=Negative attack2=Staff dice2=1d8 bonus2=7")
        .leaves("4d6", "").xp(120),
    foe("sellsword-captain", "Sellsword captain", Helm, "Has changed sides twice in this war, on good terms.",
        "health=120 ac=22 speed=16 will=14 reflex=15 attack1=Longsword dice1=1d8 bonus1=14 attack2=Crossbow dice2=1d8 bonus2=11")
        .has(&[("Shield wall", "add number=AC amount=2 when=against-ranged")])
        .fights("goes-for=deadliest flees-at=20").leaves("10d6", "").xp(180),
    foe("ogre", "Ogre", Fist, "Thinks of travellers as a kind of fruit.",
        "health=130 ac=19 speed=11 will=10 size=Large monster=true attack1=Great_club dice1=2d8 bonus1=12")
        .leaves("6d6", "").xp(200),
    foe("dream-eater", "Dream eater", Moon, "Sits on the sleeper’s chest, and grows.",
        "health=110 ac=21 speed=17 will=20 regains=0 monster=true immune=Dream,_Plain_weapons attack1=Night_terror dice1=2d10 bonus1=12 element1=Dream")
        .has(&[("Lull", "power uses=2 save=Will against=24 deed=condition condition=Unconscious rounds=1")])
        .fights("goes-for=weakest opens-with=Lull").leaves("", "Ambience stone").xp(300),
    foe("frost-elemental", "Frost elemental", Star, "A hard winter, standing up.",
        "health=170 ac=22 speed=12 will=14 regains=0 size=Large monster=true elemental=true immune=Ice,_Mana attack1=Icicle_fist dice1=3d8 bonus1=14 element1=Ice")
        .has(&[
            ("Brittle", "weak kind=Fire"),
            ("Rime", "power trigger=hit save=Fortitude against=22 deed=condition condition=Slowed rounds=2"),
        ])
        .leaves("", "Ice diamond").xp(400),
    foe("moss-troll", "Moss troll", Leaf, "Cut it, and by evening the cut has flowered.",
        "health=240 ac=21 speed=12 will=12 regains=12 size=Large monster=true attack1=Claws dice1=3d8 bonus1=16")
        .has(&[("Tinder", "weak kind=Fire")])
        .fights("goes-for=toughest").leaves("8d6", "").xp(500),
    foe("rogue-weaver", "Rogue weaver", Hat, "Was asked to leave the college, and took a wing of it along.",
        "health=190 ac=25 speed=18 will=22 resistance=3 attack1=Braided_lightning dice1=4d8 bonus1=17 element1=Electricity")
        .has(&[("Nova", "power uses=2 whom=several save=Reflex against=26 halves=true deed=damage dice=6d10 kind=Fire")])
        .fights("opens-with=Nova flees-at=15").leaves("10d20", "Programmed quartz").xp(700),
    foe("rune-golem", "Rune golem", Tower, "Each rune on it is an order, and some disagree.",
        "health=300 ac=25 speed=9 will=18 resistance=6 regains=0 size=Large monster=true immune=Dream,_Death attack1=Granite_fist dice1=4d10 bonus1=18")
        .has(&[("Backlash", "power trigger=struck save=Reflex against=22 deed=damage dice=1d10 kind=Electricity")])
        .fights("goes-for=deadliest").leaves("", "Lodestone").xp(900),
    foe("young-dragon", "Young dragon", Serpent, "A century old, and touchy about it.",
        "health=300 ac=28 speed=20 will=20 resistance=5 size=Huge monster=true immune=Fire attack1=Bite dice1=2d10 bonus1=18 attack2=Breath dice2=4d10 bonus2=14 element2=Fire")
        .leaves("10d100", "").xp(1_200),
    foe("void-stalker", "Void stalker", Eye, "A hole in the world, shaped like something that hunts.",
        "health=340 ac=29 speed=24 will=22 resistance=4 regains=0 monster=true immune=Void,_Plain_weapons attack1=Unmaking dice1=5d10 bonus1=20 element1=Void")
        .has(&[("Hunger", "power trigger=hit deed=lower dice=2d10 pool=Energy")])
        .fights("goes-for=weakest").leaves("", "Energy vortex stone").xp(2_000),
    foe("deathless-magus", "Deathless magus", Skull, "Put her death in a box, and has mislaid the box.",
        "health=450 ac=30 speed=20 will=28 resistance=6 regains=10 immune=Death,_Negative attack1=Word_of_ending dice1=6d10 bonus1=22 element1=Death")
        .has(&[("Black tide", "power uses=3 whom=several save=Fortitude against=30 halves=true deed=damage dice=10d10 kind=Negative")])
        .fights("goes-for=deadliest opens-with=Black_tide").leaves("20d100", "Book of improvement").xp(5_000),
    foe("the-unraveller", "The Unraveller", Crown, "It has found the loose thread at the edge of the world.",
        "health=900 ac=34 speed=26 will=32 resistance=10 regains=15 size=Gargantuan monster=true immune=Chaos,_Void attack1=Pull_the_thread dice1=8d10 bonus1=28 element1=Chaos")
        .has(&[
            ("Fraying", "power uses=1 per=round trigger=free whom=several save=Will against=32 halves=true deed=damage dice=4d10 kind=Chaos"),
            ("The view beyond", "power uses=1 whom=several save=Will against=30 deed=raise dice=2d6 pool=Trauma"),
        ])
        .fights("goes-for=deadliest opens-with=The_view_beyond").leaves("", "Key of disaster").xp(15_000),
];
