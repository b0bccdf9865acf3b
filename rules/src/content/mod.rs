//! A campaign's library: its own items, spells, abilities, conditions, foes, races and tables.
//!
//! It imports `fights` and what is below that.

mod belongings;
mod commands;
mod conditions;
mod craft;
mod crafts;
mod foes;
mod gathering;
mod giving;
mod holders;
mod keeping;
mod lots;
mod offering;
mod packs;
mod races;
mod sending;
mod sharing;
mod tables;
#[cfg(test)]
mod tests;
mod things;
pub mod verbs;
mod views;

pub(crate) use commands::{apply, apply_to_hero, offer};
pub(crate) use foes::{foe_card, keep, keeps};
pub(crate) use gathering::offer_keeping;
pub(crate) use giving::{come_across, give_copy};
pub(crate) use keeping::put_back;
pub(crate) use offering::{follow, stock_creation, stock_shop, wares};
pub use packs::Intake;
pub(crate) use packs::{as_csv, pack, packable, plan_pack, plan_rows, quoted, row_headings};
pub(crate) use sharing::{
    Catalogue, entries_taken, entries_to_send, entries_used_by, take_entries,
};
pub(crate) use tables::loot_of;
pub use verbs::{LibraryVerb, OwnVerb};
pub use views::{EntryIndex, Filter};
pub(crate) use views::{games_entries_called, index, listed, page};
