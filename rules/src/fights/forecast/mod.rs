//! Playing a fight out from where it stands, many times and without a log.
//!
//! Every step is one of the tracker's own commands. Only the choice of what to do is made here.

mod arena;
mod choice;
mod playing;
mod repertoire;
mod start;
mod steps;
mod tally;
mod trial;

pub(crate) use arena::{Arena, Duellist};
pub use steps::PlayedStep;
pub use tally::Forecast;
pub(crate) use tally::forecast;
