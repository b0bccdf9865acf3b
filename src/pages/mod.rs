//! One file for each address. A page only arranges components.

mod backup;
mod campaign;
mod character;
mod dice;
mod fight;
mod home;
mod new;
mod party;
mod races;
mod rules;
mod shared;
mod tables;

use leptos::prelude::*;
use tableside_rules::campaign::Game;

use crate::components::alerts;
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{group, link, nothing, span, title};

pub fn page(store: Store, route: Route) -> AnyView {
    match route {
        Route::Home => home::page(store),
        Route::Sample(game) => sample(store, game),
        Route::New(game, draft) => new::page(store, game, draft),
        Route::Party => party::page(store),
        Route::Fight => fight::page(store),
        Route::Players(campaign) => fight::for_players(store, campaign),
        Route::Character(id) => character::page(store, id),
        Route::Share(data) => shared::page(store, &data),
        Route::Races(game, _) => races::page(store, game),
        Route::Rules(game, _) => rules::page(store, game),
        Route::Dice(_) => dice::page(store),
        Route::Tables => tables::list(store),
        Route::Table(id) => tables::editor(store, id),
        Route::Backup => backup::page(store),
        Route::Campaign => campaign::page(store),
        Route::Unknown(address) => {
            let shown: String = address.chars().take(80).collect();
            dead_end(
                "No such page",
                &format!("Tableside has nothing at “#{shown}”. Check the address for a slip."),
            )
        }
    }
}

fn sample(store: Store, game: Game) -> AnyView {
    Effect::new(move || {
        untrack(|| {
            let made = store
                .campaigns()
                .into_iter()
                .find(|campaign| campaign.sample && campaign.game == game);
            let id =
                made.map(|campaign| campaign.id).or_else(|| store.make(game.info().id, "sample"));
            store.choose_campaign(&id.unwrap_or_default());
            store.redirect(Route::Party);
        });
    });
    nothing()
}

/// A page that could not be shown: why, and the way back.
fn dead_end(heading: &str, why: &str) -> AnyView {
    let home = link("btn go", Route::Home.to_string(), false, vec![span("", "Go to the start")]);
    group("leaf empty", vec![title(heading), alerts::problem(why, nothing()), home])
}
