//! A hero's numbers, dice and draws, worked out from what is saved.

pub mod dice;
pub mod draws;
mod numbers;
mod parts;
mod rolls;

pub use numbers::{FREE_PERSONA, PAPER_STRENGTH, ROLLED_UP};
pub use parts::{Form, Hero, Planned, RollUp, Turn};
pub use rolls::attack_tags;
