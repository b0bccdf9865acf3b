//! A campaign and its house rules: switches, tables, regions and the rules pages.
//!
//! It imports `shelf` and what is below that.

mod adoption;
mod campaigns;
mod commands;
mod loose_dice;
mod rulebook;
mod starting;
mod switches;
mod tables;
pub mod verbs;

pub(crate) use adoption::differences;
pub use campaigns::CampaignCard;
pub(crate) use campaigns::{begin, campaigns, campaigns_among, found, save_new, unused_name};
pub(crate) use commands::{apply, offer};
pub(crate) use loose_dice::roll_dice;
pub use rulebook::Rulebook;
pub(crate) use rulebook::{folded, rulebook, still_plays_by};
pub(crate) use starting::{ANY_REGION, starting};
pub(crate) use switches::settings;
pub(crate) use tables::{Grid, amended_cell, cell_sentences, regions, review_table, tables};
pub use tables::{Pasted, Review, TableCard};
pub use verbs::{DiceVerb, GameVerb, HouseVerb};
