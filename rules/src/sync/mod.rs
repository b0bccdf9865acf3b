//! Records on their way to and from other devices: links, invites and backups, and their merging.
//!
//! It imports `fights` and what is below that.

mod arrival;
mod copies;
mod facts;
mod heroes;
mod house_facts;
mod invites;
mod links;
mod meeting;
mod packing;
mod seats;
mod telling;
#[cfg(test)]
mod tests;
mod transfer;
mod verbs;

pub use arrival::{Added, Arrival, Clash, Comparison, Kept, Merge, Merges};
pub(crate) use links::{adopt, arrival, receive};
pub(crate) use packing::{from_shared, invite, send_to_players, share};
pub(crate) use seats::{Followed, follow_host, for_seat, take_from_seat};
pub(crate) use telling::told_apart;
pub use transfer::Import;
pub(crate) use transfer::{import, keys_of};
