//! What a campaign remembers: its sessions and people, and the party's loot.
//!
//! It imports `fights` and what is below that.

mod balance;
mod book;
mod chronicle;
mod commands;
mod evening;
mod export;
mod holdings;
mod loot;
mod lots;
mod mentions;
mod merchants;
mod people;
mod purses;
mod search;
mod sessions;
mod sharing;
mod stash;
mod stats;
#[cfg(test)]
mod tests;
pub mod verbs;
mod views;
mod wares;

pub(crate) use balance::balance;
pub(crate) use book::put_back;
pub(crate) use chronicle::{news, watch_heroes};
pub(crate) use commands::{apply, apply_to_hero, offer, offer_to_hero};
pub(crate) use export::markdown;
pub(crate) use loot::{end_fight, offer_loot};
pub use search::JournalIndex;
pub(crate) use search::index;
pub(crate) use sharing::{Bulletin, pages_to_send, take_pages, taken};
pub use verbs::{JournalVerb, TradeVerb};
pub(crate) use views::{contents, person_page, session_page, stash_view};
