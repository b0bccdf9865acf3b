//! The book has no bestiary, so these are house defaults.

use crate::kit::combat::{Bestiary, StockFoe, foe};
use crate::sheet::Icon::*;

pub(super) const BESTIARY: Bestiary =
    Bestiary { foes: FOES, health: &["hp"], to_hit: 1, damage: 2 };

#[rustfmt::skip]
const FOES: &[StockFoe] = &[
    foe("goblin", "Goblin", Hood, "Small, quick and owed money by nobody.",
        "hp=7 ac=11 sac=10 dexterity=2 strength=-2 attack1=Knife bonus1=3 dice1=1d4+1 type1=Piercing")
        .leaves("1d6", ""),
    foe("cellar-rat", "Cellar rat", Claw, "It has eaten the candles, and is looking at you.",
        "hp=3 ac=11 sac=8 dexterity=2 strength=-4 others=-2 attack1=Bite bonus1=2 dice1=1d4 type1=Piercing")
        .fights("flees-at=50"),
    foe("wolf", "Wolf", Wolf, "Goes for the legs, and lets the pack do the rest.",
        "level=2 hp=12 ac=12 sac=10 speed=40 dexterity=3 strength=1 attack1=Bite bonus1=4 dice1=1d6+1 type1=Piercing condition1=Prone"),
    foe("bandit", "Bandit", Hood, "Would rather be paid than fight, but only just.",
        "level=2 hp=18 ac=13 sac=12 dexterity=2 strength=2 attack1=Sword bonus1=4 dice1=1d8+2 type1=Slashing attack2=Shortbow bonus2=4 dice2=1d6+2 type2=Piercing")
        .leaves("2d6", ""),
    foe("shambling-corpse", "Shambling corpse", Skull, "In no hurry, since you will tire first.",
        "level=2 hp=26 ac=9 sac=9 speed=15 dexterity=-2 strength=3 others=-3 attack1=Clutch bonus1=5 dice1=1d6+3 type1=Bludgeoning condition1=Grapple perfect=Poison,Necrotic"),
    foe("ember-imp", "Ember imp", Flame, "Summoned to light a stove, and never sent back.",
        "level=3 hp=16 ac=15 sac=15 speed=40 dexterity=5 strength=-3 others=1 attack1=Cinder bonus1=7 dice1=2d4+1 type1=Fire against1=SAC immune=Fire,Heat")
        .has(&[("Smoke in the eyes", "power uses=1 save=constitution against=12 deed=condition condition=Blindness rounds=1")])
        .fights("opens-with=Smoke_in_the_eyes flees-at=40"),
    foe("cultist", "Cultist", Eye, "Was promised a great deal, in writing.",
        "level=4 hp=26 ac=13 sac=18 dexterity=2 others=3 attack1=Unholy_bolt bonus1=10 dice1=2d6+2 type1=Unholy against1=SAC attack2=Knife bonus2=6 dice2=1d4+2 type2=Piercing resistant=Unholy")
        .leaves("3d6", ""),
    foe("temple-guard", "Temple guard", Shield, "Has stood here nine years, hoping for someone like you.",
        "level=5 hp=48 ac=18 sac=15 dexterity=3 strength=6 others=2 attack1=Glaive bonus1=10 dice1=1d10+6 type1=Slashing")
        .has(&[("Braced", "add number=ac amount=2 when=against-ranged")])
        .fights("goes-for=deadliest").leaves("4d6", ""),
    foe("frost-wraith", "Frost wraith", Moon, "All that is left of someone who waited outside.",
        "level=6 hp=45 ac=17 sac=20 dexterity=6 others=3 attack1=Killing_cold bonus1=12 dice1=3d6 type1=Ice against1=SAC condition1=Frostbite rounds1=2 resistant=Bludgeoning,Slashing,Piercing immune=Necrotic perfect=Ice,Poison"),
    foe("ogre", "Ogre", Fist, "Keeps what it catches, for a day or two.",
        "level=6 hp=80 ac=15 sac=14 strength=10 others=-2 attack1=Club bonus1=11 dice1=2d8+6 type1=Bludgeoning attack2=Crush bonus2=11 dice2=1d8+6 type2=Bludgeoning condition2=Grapple")
        .leaves("5d6", ""),
    foe("mana-leech", "Mana leech", Drop, "It can smell a spell through a yard of stone.",
        "level=6 hp=70 ac=15 sac=22 dexterity=4 strength=4 others=2 attack1=Rasp bonus1=12 dice1=2d8+4 type1=Piercing resistant=Magical")
        .has(&[("Drink deep", "power trigger=hit deed=lower dice=2d6 pool=Mana")])
        .fights("goes-for=weakest flees-at=20"),
    foe("shadow-assassin", "Shadow assassin", Hood, "Was in the room before you were.",
        "level=8 hp=85 ac=22 sac=19 speed=45 actions=2 dexterity=10 strength=3 others=3 attack1=Black_knife bonus1=14 dice1=2d6+8 type1=Piercing")
        .has(&[("Nightshade", "power trigger=hit save=constitution against=15 deed=damage dice=2d6 kind=Poison")])
        .fights("goes-for=weakest flees-at=25").leaves("10d6", "Unsigned contract"),
    foe("mind-weeper", "Mind weeper", Eye, "It cries, and you remember why.",
        "level=9 hp=120 ac=18 sac=25 dexterity=4 others=8 attack1=Borrowed_grief bonus1=16 dice1=4d8 type1=Psychic against1=SAC immune=Psychic")
        .has(&[("Lament", "power uses=2 whom=several save=wisdom against=17 halves=true deed=damage dice=4d6 kind=Psychic deed2=condition condition2=Discombobulated rounds2=1")])
        .fights("opens-with=Lament"),
    foe("iron-sentinel", "Iron sentinel", Tower, "Wound once, a thousand years ago.",
        "level=10 hp=170 ac=21 sac=16 speed=20 strength=14 others=0 attack1=Piston_fist bonus1=16 dice1=3d10+10 type1=Bludgeoning condition1=Prone resistant=Slashing,Piercing perfect=Poison,Psychic")
        .fights("goes-for=toughest").leaves("", "Mainspring"),
    foe("ki-master", "Ki master", Fist, "Bows first, since there will be no time afterwards.",
        "level=10 hp=120 ac=24 sac=24 speed=40 actions=2 dexterity=12 strength=6 others=4 attack1=Open_palm bonus1=16 dice1=2d8+12 type1=Bludgeoning attack2=Nerve_strike bonus2=16 dice2=1d6 type2=True condition2=Stunned rounds2=1"),
    foe("storm-roc", "Storm roc", Owl, "The thunder is only its wings.",
        "level=12 hp=200 ac=22 sac=22 speed=80 actions=2 dexterity=10 strength=14 others=4 attack1=Talons bonus1=18 dice1=2d10+10 type1=Slashing")
        .has(&[("Downdraught", "power uses=2 whom=several save=strength against=19 deed=damage dice=3d8 kind=Bludgeoning deed2=condition condition2=Prone rounds2=1")])
        .fights("opens-with=Downdraught flees-at=20").leaves("", "Storm feather"),
    foe("lesser-devil", "Lesser devil", Horn, "Lesser, it will tell you, only in rank.",
        "level=14 hp=260 ac=28 sac=32 actions=2 dexterity=12 strength=16 others=10 attack1=Hellfire bonus1=24 dice1=10d8 type1=Fire against1=SAC attack2=Claws bonus2=22 dice2=4d8+16 type2=Magical_Slashing resistant=Magical immune=Fire,Heat perfect=Unholy")
        .leaves("10d20", ""),
    foe("hour-thief", "Hour thief", Hourglass, "Lives on the moments that you cannot account for.",
        "level=15 hp=260 ac=28 sac=30 speed=60 actions=3 dexterity=16 strength=6 others=12 attack1=Second_hand bonus1=22 dice1=3d8+10 type1=Magical_Slashing")
        .has(&[("Stop the clock", "power uses=2 trigger=free save=wisdom against=22 deed=condition condition=Time_Freeze rounds=1")])
        .fights("goes-for=deadliest opens-with=Stop_the_clock").leaves("10d20", "A stolen hour"),
    foe("glacier-wyrm", "Glacier wyrm", Serpent, "The valley is the mark that it left turning over.",
        "level=17 hp=480 ac=30 sac=30 speed=50 actions=2 dexterity=8 strength=24 others=12 attack1=Jaws bonus1=28 dice1=5d10+20 type1=Piercing perfect=Ice")
        .has(&[("White breath", "power uses=2 whom=several save=constitution against=25 halves=true deed=damage dice=12d8 kind=Ice deed2=condition condition2=Frostbite rounds2=2")])
        .fights("opens-with=White_breath").leaves("20d100", "Heart of old ice"),
    foe("the-fallen-patron", "The Fallen Patron", Crown, "A god whom nobody prays to has a great deal of free time.",
        "level=20 hp=900 ac=36 sac=40 speed=60 actions=3 dexterity=20 strength=24 others=22 attack1=Judgement bonus1=34 dice1=10d10 type1=Unholy against1=SAC attack2=Broken_sceptre bonus2=32 dice2=6d10+24 type2=Bludgeoning resistant=Magical,Slashing,Piercing perfect=Unholy")
        .has(&[
            ("Worship me", "power uses=1 whom=several save=charisma against=28 deed=condition condition=Stunned rounds=1"),
            ("Undying", "turn deed=heal dice=4d10"),
        ])
        .fights("goes-for=deadliest opens-with=Worship_me").leaves("", "Cracked halo"),
];
