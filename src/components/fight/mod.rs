//! A fight on screen, for the GM and for the players.
//! It may import the other components, and whatever they may.

pub mod attack;
mod combatant;
mod forecast;
mod keys;
mod order;
pub mod players;
mod rating;
mod screen;
mod set_up;
mod tools;
mod tracker;

pub use combatant::{allowance, tactics};
pub use tracker::tracker;
