//! Stat blocks: scores as they stand, with no race or dice behind them.

use crate::combat::BlockNumber;
use crate::games::roll_up::saved::{Counts, MAX_AMOUNT};
use crate::games::roll_up::scores::*;
use crate::sheet::{Command, Field, Refusal};
use crate::words::when;

/// The book has no bestiary, so these are house defaults.
#[rustfmt::skip]
pub const DEFAULTS: &[(&str, &str, &str)] = &[
    ("scrap-hound",  "Scrap hound",  "life=30 will=20 initiative=17 luck=2 attack=11 defense=9 magic-defense=6 mental-defense=5 energy-defense=8 others=8"),
    ("bandit",       "Bandit",       "life=60 will=50 initiative=11 luck=4 attack=15 defense=13 magic-defense=10 mental-defense=10 energy-defense=11"),
    ("hedge-caster", "Hedge caster", "life=50 will=90 initiative=9 luck=6 attack=7 magic-attack=19 defense=10 magic-defense=18 mental-defense=14 energy-defense=12"),
    ("spark-drone",  "Spark drone",  "life=45 will=200 initiative=21 luck=1 attack=0 energy-attack=18 defense=15 magic-defense=8 mental-defense=28 energy-defense=20"),
    ("dream-leech",  "Dream leech",  "life=40 will=120 initiative=7 luck=7 attack=0 mental-attack=20 defense=11 magic-defense=14 mental-defense=20 energy-defense=9"),
    ("sellsword",    "Sellsword",    "life=130 will=100 initiative=14 luck=6 attack=22 defense=20 magic-defense=13 mental-defense=14 energy-defense=15 others=14"),
    ("mutant-brute", "Mutant brute", "life=240 will=60 initiative=5 luck=3 attack=26 defense=17 magic-defense=12 mental-defense=7 energy-defense=16"),
    ("debt-warden",  "Debt warden",  "life=380 will=340 initiative=18 luck=15 attack=27 magic-attack=25 mental-attack=24 energy-attack=26 defense=24 magic-defense=23 mental-defense=23 energy-defense=24 others=22"),
];

const OTHERS: BlockNumber = BlockNumber::new("others", "Other scores", [1, MAX_AMOUNT], 10);

/// The scores that a stat block names.
fn numbers() -> impl Iterator<Item = BlockNumber> {
    let number = |score: Score| {
        let usual = match score {
            LIFE | WILL => 60,
            LUCK => 5,
            _ if ATTACKS.contains(&score) && score != ATTACK => 0,
            _ => 12,
        };
        let least = i32::from(!ATTACKS.contains(&score));
        BlockNumber::new(id(score), name(score), [least, MAX_AMOUNT], usual)
    };
    [LIFE, WILL, INITIATIVE, LUCK].into_iter().chain(ATTACKS).chain(DEFENSES).map(number)
}

pub fn fields(block: &Command) -> Vec<Field> {
    let field = |one: BlockNumber| one.field(block, "").hint(when(one.least == 0, "0 for none"));
    numbers().chain([OTHERS]).map(field).collect()
}

pub fn scores(block: &Command) -> Result<Counts, Refusal> {
    let (mut scores, others) = (Counts::new(), OTHERS.read(block, "")?);
    let plain = [(PERSONA, NON_VIABLE), (MOBILITY, 1), (RESPONSE, 2), (TECH, 1)];
    for (score, value) in (LUCK..MOBILITY).map(|score| (score, others)).chain(plain) {
        scores.insert(id(score).to_owned(), value);
    }
    for number in numbers() {
        scores.insert(number.key.to_owned(), number.read(block, "")?);
    }
    Ok(scores)
}
