//! The rules of the game in hand.

use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::Rulebook;
use tableside_rules::parts::Need;

use super::state::Store;
use crate::route::Route;

impl Store {
    /// A shared sheet brings its own game and house rules, for as long as it is open.
    pub fn lend_rulebook(self, rulebook: Rulebook) {
        self.kept_rulebook.set_value(Some(Arc::new(rulebook)));
    }

    /// What must be loaded before [`Store::rulebook`] is called.
    pub fn needs_for_rulebook(self) -> Vec<Need> {
        match (&*self.route.read(), self.kept_rulebook.get_value()) {
            (Route::Share(_), Some(_)) => Vec::new(),
            _ => vec![self.game().code()],
        }
    }

    /// Every list on a sheet asks for it, so it is kept until the game or a house rule changes.
    pub fn rulebook(self) -> Arc<Rulebook> {
        if let (Route::Share(_), Some(lent)) = (&*self.route.read(), self.kept_rulebook.get_value())
        {
            return lent;
        }
        let game = self.game();
        let campaign = self.campaign_id_of(game);
        self.library(|library| {
            let mut kept = self.kept_rulebook.write_value();
            kept.take_if(|kept| !library.still_plays_by(kept, game, &campaign));
            kept.get_or_insert_with(|| Arc::new(library.rulebook(game, &campaign))).clone()
        })
    }
}
