//! Stat blocks: scores as they stand, with no race or dice behind them.

use crate::games::roll_up::saved::Counts;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::verbs::arg;
use crate::kit::combat::BlockNumber;
use crate::kit::words::when;
use crate::sheet::{Command, Field, Refusal};

const OTHERS: BlockNumber = BlockNumber::new(arg::OTHERS, "Other scores", [1, MAX_AMOUNT], 10);

/// The scores that a stat block names.
fn numbers() -> impl Iterator<Item = BlockNumber> {
    let number = |score: Score| {
        let usual = match score {
            LIFE | WILL => 60,
            LUCK => 5,
            _ if ATTACKS.contains(&score) && score != ATTACK => 0,
            INITIATIVE => 10,
            _ => 15,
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
