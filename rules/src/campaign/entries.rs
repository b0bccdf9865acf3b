//! The calls for the library's entries.

use super::library::Library;
use crate::content::{self, EntryIndex, Filter};
use crate::sheet::{Category, EntryPage, Listed};

/// A campaign's own entries, and its game's.
impl Library {
    /// Those of one tab, ready to search.
    pub fn entry_index(&self, campaign: &str, tab: Category, filter: Filter) -> EntryIndex {
        content::index(&self.shelf, campaign, tab, filter)
    }

    /// Some of them, each in a line.
    pub fn entries(&self, campaign: &str, ids: &[&str]) -> Vec<Listed> {
        content::listed(&self.shelf, campaign, ids)
    }

    /// One of them, open.
    pub fn entry(&self, campaign: &str, id: &str) -> Option<EntryPage> {
        content::page(&self.shelf, campaign, id)
    }
}
