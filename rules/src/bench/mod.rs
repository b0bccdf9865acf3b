//! The balance bench: many forecasts, which tell a game's author what their rules really do.
//!
//! [`Library::bench`](crate::campaign::Library::bench) reads a question, [`Bench::step`] plays a
//! little more of it, and [`Bench::report`] tells what is known so far. Nothing saved changes.
//!
//! It imports `fights` and what is below that, and is handed the way to apply a command.

mod change;
mod contenders;
mod csv;
mod duels;
mod estimate;
mod findings;
mod party;
mod question;
mod report;
mod run;
mod scratch;
#[cfg(test)]
mod tests;
mod world;

pub use duels::Share;
pub use estimate::Estimate;
pub use question::{Ask, Word};
pub use report::{Cell, Chart, Grid, Ladder, Report, Rung, Series, Shift};
pub use run::Bench;
