//! Dice, odds and the rules of the tabletop games in Tableside.
//!
//! [`campaign`] holds records and applies commands to them, [`sheet`] is the plain data that it
//! shows them as, [`live`] keeps several devices in one game, and [`dice`] reads notation and works
//! out exact odds. There is no clock, storage or randomness in here: the caller brings a seed, and
//! saves what changes.

#![warn(missing_docs)]

pub mod bench;
pub mod campaign;
mod content;
pub mod dice;
mod fights;
mod games;
mod heroes;
mod house;
mod journal;
mod kit;
pub mod live;
mod merge;
pub mod parts;
mod play;
mod records;
mod recovery;
mod registry;
mod samples;
pub mod sheet;
mod shelf;
mod sync;
