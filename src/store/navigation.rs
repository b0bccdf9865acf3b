//! Going from one address to another.

use leptos::prelude::*;
use serde_json::Value;
use tableside_rules::campaign::Key;

use super::desk::Desk;
use super::state::Store;
use crate::browser::address;
use crate::route::Route;

impl Store {
    pub fn go(self, route: Route) {
        address::push(&route.to_string());
        self.arrive(route);
    }

    /// Goes somewhere without leaving this address for Back.
    pub fn redirect(self, route: Route) {
        address::replace(&route.to_string());
        self.arrive(route);
    }

    pub(super) fn arrive(self, route: Route) {
        if !untrack(|| self.may_open(&route)) {
            self.redirect(Route::Fight);
            return self.alert("That screen is the GM’s. Hand the device back first.".to_owned());
        }
        if route.page() != self.route.read_untracked().page() {
            self.desk.set(Desk::default());
        }
        self.look_up.set(None);
        self.route.set(route);
    }

    /// While the players have the device, it opens only what is listed here as theirs.
    pub fn may_open(self, route: &Route) -> bool {
        if !self.handed.get() {
            return true;
        }
        let campaign = self.campaign.read();
        let vault = self.vault.read();
        let is_hero = |id: &String| {
            let waits =
                |(key, record): &(&Key, &Value)| key.id == *id && record["campaign"] == *campaign;
            vault.library.party(&campaign).iter().any(|hero| hero.id == *id)
                || vault.saves.waiting().iter().any(waits)
        };
        match route {
            Route::Party | Route::Fight | Route::Players(_) | Route::Share(_) => true,
            Route::Dice(_) | Route::Journal(_) | Route::Rules(..) => true,
            Route::Character(id) | Route::New(_, Some(id)) => is_hero(id),
            Route::New(game, None) => {
                vault.campaigns().iter().any(|card| card.id == *campaign && card.game == *game)
            }
            _ => false,
        }
    }
}
