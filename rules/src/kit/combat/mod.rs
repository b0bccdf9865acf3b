//! What a game adds to be played in the tracker. Order, rounds, durations, prompts, rosters and
//! the summary are the same in every game, and are not its concern.

mod bestiary;
mod fighting;
mod script;
mod stat_block;
mod strike;

pub use bestiary::{Bestiary, StockFoe, foe, might_told};
pub use fighting::{Combat, FightRules, Order, Stance};
pub use script::line;
pub use stat_block::{ATTACK_ROWS, BlockNumber, attack_rows, attacks, from_block, take_own};
pub use strike::{Prospect, Strike, numbered};
