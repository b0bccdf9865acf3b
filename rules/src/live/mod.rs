//! The live table: one [`Host`] holds the game, and each [`Seat`] follows it.
//!
//! Both take text from the other end and give text to send, so they need no particular transport.
//! Text may be lost, repeated, delayed or reordered. A seat numbers what it asks for, and asks until
//! the host has done it once. The host keeps a [`Picture`] for each seat, and sends how it changed.
//!
//! It imports `campaign` and what is below that.

mod asks;
mod company;
mod deeds;
mod difference;
mod guest;
mod host;
mod keeper;
mod messages;
mod overview;
mod painting;
mod picture;
mod roster;
mod seat;
#[cfg(test)]
mod tests;
mod turn;
mod vetting;

pub use asks::{can_ask, initiative_ask};
pub use deeds::Landed;
pub use host::Host;
pub use keeper::Keeper;
pub use messages::{Deed, MAX_NAME, Shut, VERSION};
pub use overview::{Answered, AskCard, Overview, SeatCard};
pub use picture::{Call, FreeHero, Outcome, Picture, Role};
pub use seat::{Following, Place, Seat};
pub use turn::{Aim, OwnTurn};
