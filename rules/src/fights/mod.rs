//! Fights, for any game: the roster, turns, strikes, the tracker and the forecast.
//!
//! A command reaches a fight in one of two ways: with the fight as its subject, or with a
//! combatant as its subject and the fight's id in the argument `fight`.
//!
//! It imports `heroes` and what is below that.

mod aftermath;
mod aiming;
mod catalogue;
mod combatants;
mod commands;
mod conditions;
mod creatures;
mod ending;
mod flow;
mod foes;
mod forecast;
mod groups;
mod numbering;
mod players;
mod rehearsal;
mod roster;
mod session;
mod strikes;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tracker;
mod turns;
pub mod verbs;
mod watch;

pub(crate) use aftermath::{Aftermath, aftermath};
pub(crate) use commands::{addressed, apply, create, offer};
pub(crate) use creatures::{Lair, only_the_block};
pub(crate) use forecast::{Arena, Duellist, forecast};
pub use forecast::{Forecast, PlayedStep};
pub(crate) use groups::moves;
pub(crate) use numbering::numbering;
pub(crate) use players::{party_view, players_view};
pub(crate) use rehearsal::{Footing, STAND_IN, out_of_turn, rolls_initiative};
pub(crate) use session::follow;
pub(crate) use strikes::targets;
pub(crate) use tracker::{list, tracker};
pub use verbs::{FightVerb, NewFightVerb};
pub use watch::Watch;
