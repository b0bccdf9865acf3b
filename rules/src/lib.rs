//! Dice, odds and the rules of the tabletop games in Tableside.

pub mod dice;
mod games;
