//! The book has no bestiary, so these are house defaults.

use crate::kit::combat::{Bestiary, StockFoe, foe};
use crate::sheet::Icon::*;

pub(super) const BESTIARY: Bestiary =
    Bestiary { foes: FOES, health: &["life", "will"], to_hit: 4, damage: 0 };

#[rustfmt::skip]
const FOES: &[StockFoe] = &[
    foe("scrap-hound", "Scrap hound", Wolf, "Built from three other dogs and a kettle.",
        "life=30 will=20 initiative=17 luck=2 attack=15 defense=13 magic-defense=10 mental-defense=9 energy-defense=12 others=8"),
    foe("brik-mite", "Brik mite", Coin, "Eats money, and can hear a purse through a wall.",
        "life=12 will=10 initiative=20 luck=3 attack=10 defense=16 magic-defense=8 mental-defense=8 energy-defense=8")
        .fights("flees-at=50").leaves("2d10", ""),
    foe("bandit", "Bandit", Hood, "Rolled badly at birth, and has been making up for it.",
        "life=60 will=50 initiative=11 luck=4 attack=19 defense=17 magic-defense=14 mental-defense=14 energy-defense=15")
        .leaves("4d10", ""),
    foe("hedge-caster", "Hedge caster", Wand, "Knows one spell, and is sure that it is enough.",
        "life=50 will=90 initiative=9 luck=6 attack=11 magic-attack=23 defense=14 magic-defense=22 mental-defense=18 energy-defense=16")
        .leaves("4d10", ""),
    foe("spark-drone", "Spark drone", Spark, "Still guarding a factory that has become a wood.",
        "life=45 will=200 initiative=21 luck=1 attack=0 energy-attack=22 defense=19 magic-defense=12 mental-defense=32 energy-defense=24"),
    foe("dream-leech", "Dream leech", Moon, "You have had this dream before, and were heavier then.",
        "life=40 will=120 initiative=7 luck=7 attack=0 mental-attack=24 defense=15 magic-defense=18 mental-defense=24 energy-defense=13"),
    foe("sellsword", "Sellsword", Sword, "Charges by the hour, and fights accordingly.",
        "life=130 will=100 initiative=14 luck=6 attack=26 defense=24 magic-defense=17 mental-defense=18 energy-defense=19 others=14")
        .leaves("10d10", ""),
    foe("glow-toad", "Glow toad", Drop, "Lick it and see things. It would like to lick you first.",
        "life=90 will=50 initiative=8 luck=5 attack=36 defense=24 magic-defense=22 mental-defense=14 energy-defense=30")
        .has(&[("Changing slime", "power trigger=hit save=poison against=30 deed=lower dice=1d4 pool=Mutation_Points")])
        .fights("flees-at=25"),
    foe("mutant-brute", "Mutant brute", Fist, "Each arm came with its own opinion.",
        "life=240 will=60 initiative=5 luck=3 attack=30 defense=21 magic-defense=16 mental-defense=11 energy-defense=20"),
    foe("arc-gunner", "Arc gunner", Bow, "Hums a little after every shot.",
        "life=110 will=90 initiative=22 luck=8 attack=0 energy-attack=50 defense=30 magic-defense=22 mental-defense=24 energy-defense=36")
        .has(&[("Steady aim", "add number=energy-attack amount=4 when=ranged")])
        .fights("goes-for=weakest flees-at=30").leaves("10d10", "Arc pistol"),
    foe("fear-monger", "Fear monger", Eye, "Sells you your own nightmares, at a mark-up.",
        "life=130 will=200 initiative=15 luck=10 attack=0 mental-attack=52 defense=28 magic-defense=34 mental-defense=44 energy-defense=26")
        .has(&[("Free sample", "power uses=1 trigger=free whom=several save=mental-defense against=45 deed=lower dice=1d4 pool=Fear")])
        .fights("opens-with=Free_sample flees-at=20").leaves("20d10", ""),
    foe("debt-warden", "Debt warden", Scales, "The Deity keeps accounts, and this is who brings them round.",
        "life=380 will=340 initiative=18 luck=15 attack=31 magic-attack=29 mental-attack=28 energy-attack=30 defense=28 magic-defense=27 mental-defense=27 energy-defense=28 others=22")
        .leaves("10d100", ""),
    foe("unrolled-one", "Unrolled one", Dice, "A character whom somebody began, and never finished.",
        "life=260 will=180 initiative=12 luck=1 attack=56 magic-attack=52 defense=38 magic-defense=38 mental-defense=20 energy-defense=38")
        .has(&[
            ("Blank where it matters", "resistant kind=magic; weak kind=mental"),
            ("Borrow a number", "power trigger=hit deed=bonus number=defenses amount=-4 rounds=2"),
        ]),
    foe("chrome-knight", "Chrome knight", Helm, "Sworn to a king who was switched off long ago.",
        "life=380 will=240 initiative=16 luck=9 attack=62 energy-attack=58 defense=48 magic-defense=34 mental-defense=40 energy-defense=46")
        .has(&[("Mirror plate", "resistant kind=energy")])
        .fights("goes-for=deadliest").leaves("10d20", "Mirror visor"),
    foe("soulmere-wraith", "Soulmere wraith", Skull, "Spent its last point, and wants one of yours.",
        "life=340 will=360 initiative=19 luck=12 attack=0 magic-attack=66 defense=46 magic-defense=50 mental-defense=48 energy-defense=36")
        .has(&[
            ("Half here", "resistant kind=physical"),
            ("Siphon", "power trigger=hit deed=lower dice=2d10 pool=Soulmere"),
        ])
        .fights("goes-for=weakest"),
    foe("hive-queen", "Hive queen", Crown, "Says “we”, and is beginning to include you.",
        "life=520 will=520 initiative=14 luck=14 attack=62 mental-attack=66 defense=46 magic-defense=44 mental-defense=56 energy-defense=44")
        .has(&[("The swarm", "power uses=1 per=round trigger=free whom=several save=defense against=50 deed=damage dice=2d10 kind=physical")])
        .leaves("", "Royal jelly"),
    foe("siege-walker", "Siege walker", Tower, "A castle that got tired of waiting for the war.",
        "life=800 will=500 initiative=6 luck=5 attack=74 energy-attack=70 defense=52 magic-defense=42 mental-defense=60 energy-defense=50")
        .has(&[("Broadside", "power uses=2 whom=several save=energy-defense against=60 halves=true deed=damage dice=8d10 kind=energy")])
        .fights("goes-for=toughest opens-with=Broadside").leaves("20d100", "Walker’s core"),
    foe("luck-dragon", "Luck dragon", Serpent, "Sleeps on a hoard of other people’s twenties.",
        "life=900 will=800 initiative=24 luck=40 attack=80 magic-attack=78 defense=58 magic-defense=58 mental-defense=56 energy-defense=56")
        .has(&[("Jinx", "power uses=2 trigger=free whom=several save=luck against=30 deed=bonus number=all-rolls amount=-6 rounds=2")])
        .fights("opens-with=Jinx").leaves("30d100", "Loaded die"),
    foe("the-deitys-auditor", "The Deity’s auditor", Quill, "Has found a discrepancy, and it is you.",
        "life=1200 will=1200 initiative=26 luck=25 attack=0 magic-attack=88 mental-attack=86 defense=64 magic-defense=64 mental-defense=66 energy-defense=64")
        .has(&[("Compound interest", "power uses=1 per=round trigger=free save=luck against=35 deed=damage dice=6d10 kind=magic")])
        .fights("goes-for=deadliest").leaves("50d100", "The ledger’s last page"),
    foe("the-first-character", "The First Character", Star, "Rolled before there were limits, and never once died.",
        "life=2000 will=2000 initiative=30 luck=30 attack=100 magic-attack=100 mental-attack=100 energy-attack=100 defense=75 magic-defense=75 mental-defense=75 energy-defense=75")
        .has(&[
            ("Older than the rules", "turn deed=heal dice=4d10"),
            ("Reroll the world", "power uses=2 whom=several save=luck against=40 halves=true deed=damage dice=20d10 kind=magic"),
        ])
        .fights("goes-for=deadliest opens-with=Reroll_the_world").leaves("", "The first die"),
];
