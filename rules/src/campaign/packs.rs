//! The calls for packs and spreadsheets.

use serde_json::Value;

use super::library::Library;
use crate::content::{self, Intake};
use crate::sheet::{Category, Packable, Packed, Packing, Refusal};

/// Packs and spreadsheets.
impl Library {
    /// A campaign's own entries.
    pub fn packable(&self, campaign: &str) -> Vec<Packable> {
        content::packable(&self.shelf, campaign)
    }

    /// The chosen entries as a pack, with those that they need.
    pub fn pack(&self, campaign: &str, packing: &Packing) -> Result<Packed, Refusal> {
        content::pack(&self.shelf, campaign, packing)
    }

    /// Works out importing a pack, without changing anything. `overruled` has the ids of the
    /// [`Intake::rivals`] for which the GM wants the other outcome.
    pub fn plan_pack(
        &self,
        campaign: &str,
        pack: &Value,
        overruled: &[String],
        seed: u64,
    ) -> Result<Intake, Refusal> {
        content::plan_pack(&self.shelf, campaign, pack, overruled, seed)
    }

    /// The chosen entries of one category as CSV, which [`Library::plan_rows`] reads back.
    pub fn as_csv(
        &self,
        campaign: &str,
        category: Category,
        packing: &Packing,
    ) -> Result<String, Refusal> {
        content::as_csv(&self.shelf, campaign, category, packing)
    }

    /// The headings that pasted rows can have.
    pub fn row_headings(&self, campaign: &str, category: Category) -> Result<Vec<String>, Refusal> {
        content::row_headings(&self.shelf, campaign, category)
    }

    /// Works out importing a spreadsheet's rows, without changing anything.
    pub fn plan_rows(
        &self,
        campaign: &str,
        category: Category,
        text: &str,
        seed: u64,
    ) -> Result<Intake, Refusal> {
        content::plan_rows(&self.shelf, campaign, category, text, seed)
    }
}
