//! One file for each address. A page only arranges components.
//! It may import any module but `app`, and no page imports another.

mod backup;
mod bench;
mod campaign;
mod character;
mod dice;
mod fight;
mod home;
mod join;
mod journal;
mod library;
mod new;
mod party;
mod races;
mod rules;
mod sample;
mod shared;
mod table;
mod tables;
mod unknown;

use leptos::prelude::*;
use tableside_rules::campaign::Game;
use tableside_rules::parts::{Need, Part, part};

use crate::components::loading::when_loaded;
use crate::components::overlays;
use crate::route::Route;
use crate::store::{Store, are_loaded};
use crate::widgets::nothing;

type Draw = fn(Store, Route) -> AnyView;

/// A match on a route, in which each arm's file is a part of its own.
macro_rules! parts {
    ($route:ident, |$store:ident| { $($address:pat => $file:ident::$draw:ident($($with:expr),*),)* }) => {
        match $route {
            Route::Home => None,
            $($address => Some(part!($file: Draw = |$store, route| match route {
                $address => $file::$draw($($with),*),
                _ => nothing(),
            })),)*
        }
    };
}

pub fn page(store: Store, route: Route) -> AnyView {
    let Some(part) = part_for(&route) else { return home::page(store) };
    let needs = [vec![part as Need], needs(store, &route)].concat();
    if let Route::Sample(game) = route {
        enter_sample_once_loaded(store, game, &needs);
    }
    when_loaded(store, needs, move || {
        part.get().map_or_else(nothing, |draw| draw(store, route.clone()))
    })
}

/// Someone who taps Fight while a sample is loading means that sample's fight.
fn enter_sample_once_loaded(store: Store, game: Game, needs: &[Need]) {
    let enter = part!(sample: fn(Store, Game) = sample::enter);
    if are_loaded(needs) {
        return;
    }
    let current = move || untrack(|| store.campaign()).map(|campaign| campaign.id);
    let before = current();
    let done = move |came: bool| {
        if let Some(enter) = enter.get().filter(|_| came && current() == before) {
            untrack(|| enter(store, game));
        }
    };
    store.load(&[needs, &[enter as Need]].concat(), Box::new(done));
}

/// What a page needs beside its own code.
fn needs(store: Store, route: &Route) -> Vec<Need> {
    let to_play = overlays::needs(store);
    match route {
        Route::Share(_) | Route::Unknown(_) => store.awaited_games(),
        Route::Sample(game)
        | Route::New(game, _)
        | Route::Races(game, _)
        | Route::Rules(game, _) => [to_play, vec![game.code()]].concat(),
        Route::Live | Route::Join(_) => [to_play, store.needs_for_a_table()].concat(),
        _ => to_play,
    }
}

/// Home alone is in the first download.
#[allow(unused_variables, reason = "the outer match only chooses")]
fn part_for(route: &Route) -> Option<&'static Part<Draw>> {
    parts!(route, |store| {
        Route::Sample(game) => sample::page(store, game),
        Route::New(game, draft) => new::page(store, game, draft),
        Route::Party => party::page(store),
        Route::Fight => fight::page(store),
        Route::Players(campaign) => fight::for_players(store, campaign),
        Route::Journal(_) => journal::page(store),
        Route::Library(_) => library::page(store),
        Route::Character(id) => character::page(store, id),
        Route::Share(data) => shared::page(store, &data),
        Route::Races(game, _) => races::page(store, game),
        Route::Rules(game, _) => rules::page(store, game),
        Route::Dice(_) => dice::page(store),
        Route::Tables => tables::list(store),
        Route::Table(id) => tables::editor(store, id),
        Route::Live => table::page(store),
        Route::Join(data) => join::page(store, &data),
        Route::Backup => backup::page(store),
        Route::Bench(_) => bench::page(store),
        Route::Campaign => campaign::page(store),
        Route::Unknown(address) => unknown::page(&address),
    })
}
