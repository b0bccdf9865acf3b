//! The way to the other screens: a rail, or on a phone a bar whose More leads to the rest.

use leptos::prelude::*;

use crate::route::{DiceQuery, LibraryQuery, RaceQuery, Route};
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::{Tap, group, icon, link, live, nothing, span};

/// How many places a phone's bar has room for without More.
const ROOM_IN_THE_BAR: usize = 5;

struct Place {
    label: &'static str,
    picture: &'static str,
    to: Route,
    /// A phone keeps it in the bar, rather than under More.
    in_the_bar: bool,
    is_here: bool,
}

/// Those that whoever holds the device may open.
fn places(store: Store) -> Vec<Place> {
    use Route::{
        Backup, Campaign, Character, Dice, Fight, Journal, Library, New, Party, Races, Rules,
        Table, Tables,
    };
    let (game, here) = (store.game(), store.route.get());
    #[rustfmt::skip]
    let all = [
        ("Party",    "party",    Party,                             true,  matches!(here, Party | Character(_) | New(..))),
        ("Fight",    "fight",    Fight,                             true,  here == Fight),
        ("Journal",  "journal",  Journal(None),                     true,  matches!(here, Journal(_))),
        ("Library",  "library",  Library(LibraryQuery::default()),  false, matches!(here, Library(_) | Tables | Table(_) | Route::Bench(_))),
        ("Races",    "races",    Races(game, RaceQuery::default()), false, matches!(here, Races(..))),
        ("Dice",     "dice",     Dice(DiceQuery::default()),        true,  matches!(here, Dice(_))),
        ("Rules",    "rules",    Rules(game, None),                 false, matches!(here, Rules(..))),
        ("Settings", "settings", Campaign,                          false, matches!(here, Campaign | Backup)),
    ];
    let place = |(label, picture, to, in_the_bar, is_here)| Place {
        label,
        picture,
        to,
        in_the_bar,
        is_here,
    };
    all.into_iter().map(place).filter(|place| store.may_open(&place.to)).collect()
}

fn way(class: &'static str, label: &str, picture: &str, to: &Route, is_here: bool) -> AnyView {
    link(class, to.to_string(), is_here, vec![icon(picture), span("", label)])
}

pub fn navigation(store: Store) -> AnyView {
    let showing_more = RwSignal::new(false);
    let ways = live(move || {
        let places = places(store);
        let all_fit = places.len() <= ROOM_IN_THE_BAR;
        let mut ways = vec![logo(store)];
        for Place { label, picture, to, in_the_bar, is_here } in &places {
            let class = if *in_the_bar || all_fit { "" } else { "rail-only" };
            ways.push(way(class, label, picture, to, *is_here));
        }
        if !all_fit {
            let is_in_the_bar = places.iter().any(|place| place.in_the_bar && place.is_here);
            let more = Tap::new(if is_in_the_bar { "bar-only" } else { "bar-only here" }, "More");
            ways.push(more.icon("dots").on(move || showing_more.set(true)));
        }
        group("places", ways)
    });
    let more = move || showing_more.get().then(|| ("More".to_owned(), more(store, showing_more)));
    let nav = view! { <nav aria-label="Screens">{ways}</nav> }.into_any();
    vec![nav, dialog(more, move || showing_more.set(false))].into_any()
}

fn logo(store: Store) -> AnyView {
    if !store.may_open(&Route::Home) {
        return nothing();
    }
    let content = vec![icon("candle"), span("unseen", "Tableside home")];
    link("logo rail-only", Route::Home.to_string(), false, content)
}

fn more(store: Store, open: RwSignal<bool>) -> AnyView {
    let here = store.route.get();
    let rest = places(store).into_iter().filter(|place| !place.in_the_bar);
    let rest = rest.map(|place| (place.label, place.picture, place.to));
    let others = [("Backups and links", "open", Route::Backup), ("Home", "candle", Route::Home)];
    let tile = |(label, picture, to): (_, _, Route)| {
        way("tile", label, picture, &to, to.page() == here.page())
    };
    let tiles: Vec<AnyView> = rest.chain(others).map(tile).collect();
    view! { <div class="elsewhere" on:click=move |_| open.set(false)>{tiles}</div> }.into_any()
}
