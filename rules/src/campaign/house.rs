//! The calls for a campaign and its house rules.

use serde_json::Value;

use super::library::Library;
use crate::dice::TableDice;
use crate::house::{self, CampaignCard, Review, Rulebook, TableCard};
use crate::registry::Game;
use crate::sheet::{Block, Command, Refusal, Region, Section};
use crate::shelf::Key;

/// Campaigns and their house rules.
impl Library {
    /// A campaign's rule switches, then the rulings that have none.
    pub fn settings(&self, id: &str) -> Result<Vec<Section>, Refusal> {
        house::settings(&self.shelf, id)
    }

    /// The game's tables, then the campaign's own regions, oldest first.
    pub fn tables(&self, campaign: &str) -> Vec<TableCard> {
        house::tables(&self.shelf, campaign)
    }

    /// Checks lines, laid out as in [`TableCard::lines`], for one of a campaign's tables.
    /// Blank lines are ignored, and the rest may be in any order.
    pub fn review_table(
        &self,
        campaign: &str,
        table: &str,
        lines: &[Vec<String>],
    ) -> Result<Review, Refusal> {
        self.review_table_on(campaign, table, lines, None)
    }

    /// The same, against the dice that the GM chose. With none, the rolls tell which they are.
    pub fn review_table_on(
        &self,
        campaign: &str,
        table: &str,
        lines: &[Vec<String>],
        dice: Option<TableDice>,
    ) -> Result<Review, Refusal> {
        house::review_table(&self.shelf, campaign, table, lines, dice)
    }

    /// The sentences of a table's cell of effects. Their commands go to [`Library::amended_cell`].
    pub fn cell_sentences(&self, campaign: &str, cell: &str) -> Vec<Block> {
        house::cell_sentences(&self.shelf, campaign, cell)
    }

    /// A cell of effects after one change to its sentences.
    pub fn amended_cell(
        &self,
        campaign: &str,
        cell: &str,
        command: &Command,
    ) -> Result<String, Refusal> {
        house::amended_cell(&self.shelf, campaign, cell, command)
    }

    /// `campaign` gives the house rules; an unknown one gives the defaults.
    /// The buttons of the rulings are commands for that campaign. It is empty until the game is loaded.
    pub fn rulebook(&self, game: Game, campaign: &str) -> Rulebook {
        house::rulebook(&self.shelf, game, campaign)
    }

    /// Whether [`Library::rulebook`] would give this again, so that it can be kept.
    pub fn still_plays_by(&self, rulebook: &Rulebook, game: Game, campaign: &str) -> bool {
        house::still_plays_by(&self.shelf, rulebook, game, campaign)
    }

    /// The region and level that a campaign's new heroes start with, where its game has them.
    pub fn starting(&self, id: &str) -> Result<Block, Refusal> {
        house::starting(&self.shelf, id)
    }

    /// Every campaign. One whose own record is lost is listed too, so that its heroes can be found.
    pub fn campaigns(&self) -> Vec<CampaignCard> {
        house::campaigns(&self.shelf)
    }

    /// The campaigns among saved records, read without their games' code.
    pub fn campaigns_among(records: &[(&Key, &Value)]) -> Vec<CampaignCard> {
        house::campaigns_among(records)
    }

    /// The game's regions, then the campaign's own.
    pub fn regions(&self, game: Game, campaign: &str) -> Vec<Region> {
        house::regions(&self.shelf, game, campaign)
    }
}
