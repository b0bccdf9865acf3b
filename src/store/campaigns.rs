//! Which campaign this tab is in.

use leptos::prelude::*;
use tableside_rules::campaign::{CampaignCard, Command, Game, GameVerb, Transcript};

use super::state::Store;
use crate::browser::{self, preferences};
use crate::route::Route;
use crate::vault::Act;

/// The one that was last opened, or else the first.
pub(super) fn best_of(campaigns: Vec<CampaignCard>, opened: &str) -> Option<CampaignCard> {
    let place = campaigns.iter().position(|campaign| campaign.id == opened);
    campaigns.into_iter().nth(place.unwrap_or(0))
}

impl Store {
    /// Every campaign, the one played most lately first.
    pub fn campaigns(self) -> Vec<CampaignCard> {
        self.vault.read().campaigns()
    }

    pub fn campaign(self) -> Option<CampaignCard> {
        self.current.get()
    }

    /// The current campaign if it is of this game, or else the last one that was.
    pub fn campaign_of(self, game: Game) -> Option<CampaignCard> {
        self.best_campaign(&|campaign| campaign.game == game)
    }

    /// Empty where the game has no campaign yet.
    pub fn campaign_id_of(self, game: Game) -> String {
        self.campaign_of(game).map(|campaign| campaign.id).unwrap_or_default()
    }

    /// The game that the address names, or else the current campaign's.
    pub fn game(self) -> Game {
        match *self.route.read() {
            Route::New(game, _)
            | Route::Races(game, _)
            | Route::Rules(game, _)
            | Route::Sample(game) => game,
            _ => self.campaign().map_or(Game::ALL[0], |campaign| campaign.game),
        }
    }

    fn best_campaign(self, suits: &dyn Fn(&CampaignCard) -> bool) -> Option<CampaignCard> {
        let mut campaigns = self.campaigns();
        campaigns.retain(suits);
        best_of(campaigns, &self.campaign.read())
    }

    pub fn choose_campaign(self, id: &str) {
        preferences::remember("campaign", id);
        if *self.campaign.read_untracked() != id {
            self.campaign.set(id.to_owned());
        }
    }

    /// Enters a campaign of this game, making the first one without a word. Gives its id.
    pub fn enter_game(self, game: Game) -> String {
        self.enter(game, self.campaign_of(game))
    }

    /// As [`Store::enter_game`], but never into a sample.
    pub fn enter_own_campaign(self, game: Game) -> String {
        self.enter(game, self.best_campaign(&|campaign| campaign.game == game && !campaign.sample))
    }

    fn enter(self, game: Game, known: Option<CampaignCard>) -> String {
        let id = known
            .map(|campaign| campaign.id)
            .or_else(|| self.found_campaign(game))
            .unwrap_or_default();
        self.choose_campaign(&id);
        id
    }

    /// Makes a campaign without entering it, and gives its id.
    pub fn found_campaign(self, game: Game) -> Option<String> {
        self.make(game.cover().id, GameVerb::NewCampaign.command())
    }

    /// Makes a record that nobody asked for by name, so not as a step for Undo. Gives its id.
    pub fn make(self, subject: &str, command: Command) -> Option<String> {
        self.refresh();
        let dice = Transcript::app_dice(browser::seed());
        let applied = self.library(|library| library.apply(subject, &command, &dice)).ok()?;
        self.commit(Act { changes: applied.changes, ..Act::default() });
        applied.opened.map(|key| key.id)
    }
}
