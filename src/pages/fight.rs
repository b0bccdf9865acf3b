//! `#/fight`: the tracker, and the players' view of it.

use leptos::prelude::*;
use tableside_rules::campaign::{NewFightVerb, arg};

use crate::components::Scope;
use crate::components::dead_end::no_campaign;
use crate::components::dice_tray::with_tray;
use crate::components::fight::{players, tracker};
use crate::components::table::seat_screen;
use crate::store::{Place, Store};
use crate::widgets::{Tap, group, icon, line, live, title};

pub fn page(store: Store) -> AnyView {
    let is_tracking = Memo::new(move |_| store.fight().is_some() && !store.is_handed_over());
    // A roll that was due when the last fight ended needs the tray, and so does its result.
    let has_roll = Memo::new(move |_| {
        let desk = store.desk.read();
        desk.rolled.is_some() || desk.offer.as_ref().is_some_and(|offer| offer.place == Place::Tray)
    });
    live(move || {
        if is_tracking.get() {
            tracker(store)
        } else {
            seated(store).unwrap_or_else(|| idle(store, has_roll.get()))
        }
    })
}

/// The fight that is on the host's device.
fn seated(store: Store) -> Option<AnyView> {
    let seat = store.own_seat()?;
    let hero = seat.role.hero().and_then(|hero| store.library(|library| library.card(hero)).ok());
    Some(hero.map_or_else(
        || players::board(store, &seat.campaign),
        |hero| seat_screen(store, &seat, &hero),
    ))
}

fn idle(store: Store, has_roll: bool) -> AnyView {
    let Some(campaign) = store.campaign() else {
        return group("leaf", vec![no_campaign("Fight")]);
    };
    if store.is_handed_over() {
        return players::board(store, &campaign.id);
    }
    let start = |party: bool| {
        Scope::new(store, &campaign.id).sends(&NewFightVerb::NewFight.with(arg::PARTY, party))
    };
    let buttons = vec![
        Tap::new("btn go", "New fight").icon("plus").on_boxed(start(true)),
        Tap::new("btn", "One without the party").on_boxed(start(false)),
    ];
    let hint = line("note", "Set one up now, or prepare it for later. The party joins at once.");
    let parts = vec![icon("fight"), title("No fight yet"), hint, group("buttons", buttons)];
    if has_roll { with_tray(store, "leaf empty", parts) } else { group("leaf empty", parts) }
}

pub fn for_players(store: Store, campaign: Option<String>) -> AnyView {
    // A switch of fights changes no record, so the store has no news of it.
    let stored = Trigger::new();
    let listener = window_event_listener_untyped("storage", move |_| stored.notify());
    on_cleanup(move || listener.remove());
    live(move || {
        stored.track();
        let campaign = campaign.clone().or_else(|| store.campaign().map(|campaign| campaign.id));
        players::board(store, &campaign.unwrap_or_default())
    })
}
