//! The journal and the stash, in every game.

mod conservation;
mod evenings;
mod pages;
mod party;
mod players;
mod size;
mod trading;
