//! The roll-table editor, and the regions that a GM makes.

mod cards;
mod effects;
mod identity;
mod paste;
mod references;
mod regions;
mod review;
mod rolls;
mod saving;
mod wording;

pub use cards::TableCard;
pub(crate) use cards::tables;
pub(crate) use effects::{amended_cell, cell_sentences};
pub(crate) use paste::Grid;
pub use paste::Pasted;
pub(crate) use regions::{
    add_region, add_region_offer, delete_region, regions, rename_region, rename_region_offer,
};
pub use review::Review;
pub(crate) use review::review_table;
pub(crate) use saving::{reset, reset_offer, save};
