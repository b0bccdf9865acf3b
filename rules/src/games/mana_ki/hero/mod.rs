//! A hero’s numbers and attacks, worked out from what is saved.

mod attack;
mod fighting;
mod intake;
mod numbers;
mod parts;
mod rolls;

pub use attack::Attack;
pub use parts::{Form, Hero, ManaKi, Planned, Turn};
pub use rolls::Roll;
