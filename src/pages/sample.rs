//! `#/<game>/sample`: opens the game's sample campaign, making it on first use.

use leptos::prelude::*;
use tableside_rules::campaign::{Game, GameVerb};

use crate::browser::address;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::nothing;

pub fn page(store: Store, game: Game) -> AnyView {
    Effect::new(move || {
        untrack(|| {
            enter(store, game);
            // A link may have been tapped that the store has yet to hear of.
            if Route::parse(&address::hash()) == Route::Sample(game) {
                store.redirect(Route::Party);
            }
        });
    });
    nothing()
}

pub fn enter(store: Store, game: Game) {
    let made =
        store.campaigns().into_iter().find(|campaign| campaign.sample && campaign.game == game);
    let id = made
        .map(|campaign| campaign.id)
        .or_else(|| store.make(game.cover().id, GameVerb::Sample.command()));
    store.choose_campaign(&id.unwrap_or_default());
}
