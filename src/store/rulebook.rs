//! The rules of the game in hand.

use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::{CampaignCard, Library, Rulebook};
use tableside_rules::parts::{Need, Part, part};
use tableside_rules::sheet::Row;

use super::state::Store;
use crate::route::Route;

type Entries = fn(Store, &[Row]) -> Vec<bool>;

pub(super) static ENTRIES: &Part<Entries> = part!(commands: Entries = |store, rows| {
    let rulebook = store.rulebook();
    rows.iter().map(|row| rulebook.knows(&row.title)).collect()
});

impl Store {
    /// A shared sheet brings its own game and house rules, for as long as it is open.
    pub fn lend_rulebook(self, library: Library, campaign: CampaignCard) {
        self.lent.set_value(Some(Arc::new((library, campaign))));
    }

    fn lent(self) -> Option<Arc<(Library, CampaignCard)>> {
        self.lent.get_value().filter(|_| matches!(*self.route.read(), Route::Share(_)))
    }

    /// What must be loaded before [`Store::rulebook`] is called.
    pub fn needs_for_rulebook(self) -> Need {
        self.lent().map_or_else(|| self.game(), |lent| lent.1.game).code()
    }

    /// Which of these rows the rules have an entry for. A shared sheet shows before that is known.
    pub fn entries_for(self, rows: &[Row]) -> Vec<bool> {
        match ENTRIES.get().filter(|_| untrack(|| self.needs_for_rulebook().is_loaded())) {
            Some(entries) => untrack(|| entries(self, rows)),
            None => {
                self.fetched.track();
                vec![false; rows.len()]
            }
        }
    }

    /// Every list on a sheet asks for it, so it is kept until the game or a house rule changes.
    pub fn rulebook(self) -> Arc<Rulebook> {
        let of = |library: &Library, game, campaign: &str| {
            let mut kept = self.kept_rulebook.write_value();
            kept.take_if(|kept| !library.still_plays_by(kept, game, campaign));
            kept.get_or_insert_with(|| Arc::new(library.rulebook(game, campaign))).clone()
        };
        if let Some((library, campaign)) = self.lent().as_deref() {
            return of(library, campaign.game, &campaign.id);
        }
        let game = self.game();
        let campaign = self.campaign_id_of(game);
        self.library(|library| of(library, game, &campaign))
    }
}
