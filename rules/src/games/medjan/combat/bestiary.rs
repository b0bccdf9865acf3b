//! The book has no bestiary, so these are house defaults.

use crate::kit::combat::{Bestiary, StockFoe, foe};
use crate::sheet::Icon::*;

pub(super) const BESTIARY: Bestiary =
    Bestiary { foes: FOES, health: &["hp"], to_hit: 1, damage: 1 };

#[rustfmt::skip]
const FOES: &[StockFoe] = &[
    foe("giant-rat", "Giant rat", Claw, "As long as a man’s arm, and never the only one.",
        "hp=5 defence=10 dexterity=1 saves=-1 attack1=Bite bonus1=1 dice1=1d3 type1=piercing")
        .xp(10),
    foe("marsh-adder", "Marsh adder", Serpent, "It lies across the one dry path.",
        "hp=4 defence=12 dexterity=3 saves=-1 attack1=Bite bonus1=3 dice1=1d3 type1=piercing")
        .has(&[("Venom", "power trigger=hit save=stoutness against=10 deed=condition condition=poisoned rounds=2")])
        .fights("flees-at=50").xp(15),
    foe("goblin-sneak", "Goblin sneak", Hood, "Brave from behind, and in the dark.",
        "hp=8 defence=12 dexterity=3 saves=-1 attack1=Dagger bonus1=3 dice1=1d3+1 type1=piercing attack2=Dart bonus2=3 dice2=1d3 type2=piercing ranged2=true")
        .has(&[("Skulker", "advantage roll=stealth")])
        .fights("goes-for=weakest flees-at=40").leaves("1d3", "").xp(25),
    foe("wolf", "Wolf", Wolf, "The one that you can see is there to be seen.",
        "hp=12 defence=11 dexterity=2 saves=0 attack1=Bite bonus1=3 dice1=1d6+1 type1=piercing")
        .xp(40),
    foe("bandit", "Bandit", Hood, "A farmer until the second bad harvest.",
        "hp=14 defence=11 dexterity=1 saves=0 attack1=Club bonus1=2 dice1=1d6 type1=blunt attack2=Sling bonus2=1 dice2=1d3+1 type2=piercing ranged2=true")
        .leaves("1d6", "").xp(40),
    foe("skeleton", "Skeleton", Skull, "Still at its post, though the wall has gone.",
        "hp=16 defence=11 dexterity=0 saves=0 attack1=Rusty_sword bonus1=2 dice1=1d6+1 type1=cutting weak=blunt,radiant resistant=piercing immune=poisonous,necrotic")
        .xp(50),
    foe("orc-archer", "Orc archer", Bow, "Counts her arrows, and means to have them all back.",
        "hp=16 defence=11 dexterity=2 saves=0 attack1=Shortbow bonus1=3 dice1=1d6+2 type1=piercing ranged1=true attack2=Knife bonus2=2 dice2=1d3+1 type2=cutting")
        .leaves("1d6", "").xp(60),
    foe("orc-raider", "Orc raider", Axe, "Paid in whatever he can carry home.",
        "hp=22 defence=12 dexterity=1 saves=1 attack1=Axe bonus1=3 dice1=1d6+3 type1=cutting")
        .leaves("1d6", "").xp(80),
    foe("cave-spider", "Cave spider", Claw, "The rope across the shaft is not a rope.",
        "hp=30 defence=13 dexterity=3 saves=1 attack1=Fangs bonus1=4 dice1=1d6+3 type1=piercing weak=burning immune=poisonous")
        .has(&[
            ("Web", "power uses=1 save=dexterity against=13 deed=condition condition=immobilized rounds=2"),
            ("Venom", "power trigger=hit save=stoutness against=12 halves=true deed=damage dice=1d6 kind=poisonous"),
        ])
        .fights("opens-with=Web flees-at=25").leaves("", "Coil of spider silk").xp(150),
    foe("hedge-sorcerer", "Hedge sorcerer", Wand, "Self-taught, as his eyebrows show.",
        "hp=26 defence=12 dexterity=1 saves=2 attack1=Spark bonus1=5 dice1=2d6 type1=electric ranged1=true attack2=Quarterstaff bonus2=1 dice2=1d6 type2=blunt")
        .has(&[("Fan of flame", "power uses=2 whom=several save=dexterity against=13 halves=true deed=damage dice=2d6 kind=burning")])
        .fights("opens-with=Fan_of_flame flees-at=30").leaves("3d6", "Wand").xp(200),
    foe("orc-captain", "Orc captain", Helm, "Holds the band together by being the worst thing near it.",
        "hp=44 defence=14 dexterity=1 saves=2 attack1=Greataxe bonus1=4 dice1=2d6+3 type1=cutting attack2=Javelin bonus2=3 dice2=1d6+3 type2=piercing ranged2=true")
        .leaves("3d6", "").xp(250),
    foe("cave-bear", "Cave bear", Claw, "It was here first.",
        "hp=64 defence=12 dexterity=0 saves=3 attack1=Paws bonus1=5 dice1=2d6+4 type1=cutting")
        .has(&[("Bowl over", "power trigger=hit save=strength against=13 deed=condition condition=knocked-down rounds=1")])
        .fights("goes-for=deadliest flees-at=20").leaves("", "Bearskin").xp(350),
    foe("troll", "Troll", Fist, "Slow to see you, and slower to stop.",
        "hp=80 defence=12 dexterity=-1 saves=3 attack1=Tree_trunk bonus1=4 dice1=2d6+6 type1=blunt weak=burning resistant=blunt")
        .leaves("4d6", "").xp(500),
    foe("barrow-wight", "Barrow wight", Crown, "A small king, buried with everything but his temper.",
        "hp=85 defence=15 dexterity=1 saves=3 attack1=Longsword bonus1=7 dice1=2d6+4 type1=cutting weak=radiant resistant=cutting,piercing,freezing immune=poisonous,necrotic")
        .has(&[
            ("Grave chill", "dice dice=1d6 kind=necrotic"),
            ("Dread", "power uses=1 trigger=free whom=several save=will against=13 deed=condition condition=frightened rounds=2"),
        ])
        .fights("opens-with=Dread").leaves("8d6", "Tarnished circlet").xp(700),
    foe("bog-hag", "Bog hag", Waves, "What you took for weed on the water has been watching you.",
        "hp=120 defence=15 dexterity=1 saves=3 attack1=Claws bonus1=7 dice1=3d6+5 type1=cutting")
        .has(&[
            ("Reed-hidden", "advantage roll=stealth"),
            ("Sodden", "resistant kind=burning; weak kind=electric"),
            ("Drag under", "power trigger=hit save=strength against=13 deed=condition condition=immobile rounds=1"),
            ("Drowning gaze", "power uses=2 trigger=free save=will against=13 deed=condition condition=stunned rounds=1"),
        ])
        .fights("goes-for=toughest opens-with=Drowning_gaze").leaves("3d6", "Bog-iron ring").xp(900),
    foe("stone-guardian", "Stone guardian", Tower, "Nobody living knows the word that stops it.",
        "hp=130 defence=14 dexterity=-2 saves=4 attack1=Fist bonus1=7 dice1=3d6+6 type1=blunt weak=sounding resistant=cutting,piercing,burning immune=poisonous,psychic,necrotic")
        .has(&[("Stamp", "power uses=2 whom=several save=dexterity against=13 deed=damage dice=2d6 kind=blunt deed2=condition condition2=knocked-down rounds2=1")])
        .fights("goes-for=deadliest").leaves("", "Carved heartstone").xp(1_200),
    foe("wyvern", "Wyvern", Serpent, "The shepherds count their flock by its shadow.",
        "hp=140 defence=15 dexterity=4 saves=4 attack1=Jaws bonus1=8 dice1=3d6+6 type1=piercing")
        .has(&[("Sting", "power uses=1 per=round trigger=free save=stoutness against=14 halves=true deed=damage dice=3d6 kind=poisonous")])
        .fights("goes-for=weakest flees-at=15").leaves("", "Wyvern’s sting").xp(1_800),
    foe("vampire-lord", "Vampire lord", Moon, "An excellent host, who never eats.",
        "hp=170 defence=17 dexterity=5 saves=5 attack1=Rapier bonus1=9 dice1=3d6+6 type1=piercing weak=radiant,burning resistant=cutting,piercing immune=necrotic,poisonous")
        .has(&[
            ("Deathless", "turn deed=heal dice=1d6"),
            ("Kiss", "power uses=1 per=round trigger=free save=stoutness against=15 deed=damage dice=3d6 kind=necrotic"),
            ("Commanding eye", "power uses=2 save=will against=15 deed=condition condition=stunned rounds=2"),
        ])
        .fights("goes-for=weakest opens-with=Commanding_eye").leaves("10d20", "Signet of a dead house").xp(4_000),
    foe("lich", "Lich", Skull, "Has read every book in the tower, and written most of them.",
        "hp=200 defence=17 dexterity=2 saves=6 attack1=Withering_bolt bonus1=10 dice1=5d6+5 type1=necrotic ranged1=true weak=radiant resistant=freezing,piercing,electric immune=necrotic,poisonous")
        .has(&[
            ("Winter of the tomb", "power uses=3 whom=several save=stoutness against=16 halves=true deed=damage dice=6d6 kind=freezing"),
            ("Stilling word", "power uses=2 trigger=free save=will against=16 deed=condition condition=paralyzed rounds=1"),
        ])
        .fights("goes-for=deadliest opens-with=Winter_of_the_tomb").leaves("20d20", "Encrusted tome").xp(9_000),
    foe("elder-dragon", "Elder dragon", Flame, "It remembers the empire, and considers itself still in office.",
        "hp=420 defence=19 dexterity=3 saves=8 attack1=Jaws bonus1=12 dice1=6d6+10 type1=piercing resistant=cutting,piercing,blunt immune=burning")
        .has(&[
            ("Furnace breath", "power uses=2 whom=several save=dexterity against=18 halves=true deed=damage dice=10d6 kind=burning"),
            ("Tail", "power uses=1 per=round trigger=free save=dexterity against=17 deed=damage dice=3d6+5 kind=blunt deed2=condition condition2=knocked-down rounds2=1"),
        ])
        .fights("goes-for=deadliest opens-with=Furnace_breath").leaves("10d100+2000", "Dragon’s scale").xp(30_000),
];
