//! The calls for heroes and the race roller.

use super::library::Library;
use crate::content;
use crate::heroes::{self, HeroCard};
use crate::play::{Stop, Transcript};
use crate::registry::Game;
use crate::sheet::{Button, Creation, Local, RaceCard, RaceRoll, Refusal, Sheet};

/// Heroes, and the race roller. For that, a campaign that is unknown gives the default rules.
impl Library {
    /// What the campaign's heroes can do together. Each button's subject is the campaign.
    pub fn party_actions(&self, id: &str) -> Result<Vec<Button>, Refusal> {
        heroes::party_actions(&self.shelf, id)
    }

    /// A campaign's characters, drafts included, oldest first.
    pub fn party(&self, campaign: &str) -> Vec<HeroCard> {
        heroes::party(&self.shelf, campaign)
    }

    /// One character at a glance.
    pub fn card(&self, id: &str) -> Result<HeroCard, Refusal> {
        heroes::card(&self.shelf, id)
    }

    /// A character's whole sheet.
    pub fn sheet(&self, id: &str) -> Result<Sheet, Refusal> {
        let mut sheet = heroes::sheet(&self.shelf, id)?;
        let home = self.shelf.campaign_record(&self.shelf.character(id)?.campaign);
        if home.is_ok_and(|home| !home.player) {
            content::offer_keeping(&mut sheet);
        }
        Ok(sheet)
    }

    /// Rolls on a region's table.
    pub fn roll_race(
        &self,
        game: Game,
        campaign: &str,
        region: &str,
        dice: &Transcript,
    ) -> Result<RaceRoll, Stop> {
        heroes::roll_race(&self.shelf, game, campaign, region, dice)
    }

    /// Takes the first roll as it was typed, as a number or as faces, and rolls any second die.
    pub fn enter_race_roll(
        &self,
        game: Game,
        campaign: &str,
        region: &str,
        typed: &str,
        dice: &Transcript,
    ) -> Result<RaceRoll, Stop> {
        heroes::enter_race_roll(&self.shelf, game, campaign, region, typed, dice)
    }

    /// Reads a roll on a region's table. Its `make` is a command for the campaign.
    pub fn race(
        &self,
        game: Game,
        campaign: &str,
        region: &str,
        roll: RaceRoll,
    ) -> Result<RaceCard, Refusal> {
        heroes::race(&self.shelf, game, campaign, region, roll)
    }

    /// Rolls up to 100 of a region's people. Each one's `make` is a command for the campaign.
    pub fn crowd(
        &self,
        game: Game,
        campaign: &str,
        region: &str,
        size: usize,
        dice: &Transcript,
    ) -> Result<Vec<Local>, Stop> {
        heroes::crowd(&self.shelf, game, campaign, region, size, dice)
    }

    /// A draft's steps, and its sheet so far.
    pub fn creation(&self, id: &str) -> Result<Creation, Refusal> {
        let mut creation = heroes::creation(&self.shelf, id)?;
        content::stock_creation(&self.shelf, self.shelf.character(id)?, &mut creation);
        Ok(creation)
    }
}
