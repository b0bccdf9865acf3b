//! The balance bench: its question as a sentence, and its report as it sharpens.

mod chart;
mod figures;
mod grid;
mod ladder;
mod runner;
mod screen;
mod sentence;

pub use screen::screen;
