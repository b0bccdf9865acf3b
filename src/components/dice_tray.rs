//! The dice tray and log: a column beside the page, or a drawer over it on a narrow screen.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::{DiceVerb, arg};

use super::scope::Scope;
use super::{log, offer};
use crate::browser;
use crate::route::Route;
use crate::store::{Place, Store};
use crate::widgets::field::{Edit, entry};
use crate::widgets::odds::odds;
use crate::widgets::{Tap, group, heading, icon, line, live, nothing, segments};
use tableside_rules::sheet::Entry;

pub fn dice_choice(store: Store) -> AnyView {
    let choice = |label, own: bool| {
        Tap::new("", label).pressed(store.own_dice.get() == own).on(move || store.use_own_dice(own))
    };
    segments("segments", "Who rolls", vec![choice("App dice", false), choice("My dice", true)])
}

/// Brings the tray out. It shows only on a page that has one, and has no room to keep it open.
pub fn handle(store: Store) -> AnyView {
    Tap::glyph("more tray-handle", "d20", "Dice tray and log").on(move || {
        if store.desk.read_untracked().tray_out {
            return put_away(store);
        }
        store.desk.write().tray_out = true;
        browser::focus_soon(".tray .segments button");
    })
}

fn put_away(store: Store) {
    store.put_off();
    store.desk.write().tray_out = false;
}

/// A page with the tray beside it.
pub fn with_tray(store: Store, class: &'static str, page: Vec<AnyView>) -> AnyView {
    let put_away = move || put_away(store);
    let top = live(move || {
        group(
            "tray-top",
            vec![dice_choice(store), Tap::glyph("more", "x", "Close the tray").on(put_away)],
        )
    });
    let parts = vec![
        top,
        live(move || secrecy(store)),
        live(move || felt(store)),
        live(move || campaign_log(store)),
    ];
    let tray = view! {
        <section
            aria-label="Dice tray"
            class=move || if store.desk.read().tray_out { "tray out" } else { "tray" }
            on:keydown=move |event| {
                if browser::key(&event) == "Escape" {
                    put_away();
                }
            }
        >
            {parts}
        </section>
    };
    group(
        if class == "fight" { "with-tray tracker" } else { "with-tray" },
        vec![group(class, page), tray.into_any()],
    )
}

/// Wherever players may be watching the log: at a live table, or by the players' view of a fight.
fn secrecy(store: Store) -> AnyView {
    let is_secret = store.table.is_secret.get();
    let is_watched = store.table.host.read().is_some() || *store.route.read() == Route::Fight;
    if store.is_handed_over() || !is_watched && !is_secret {
        return nothing();
    }
    let tap = Tap::new("chip secrecy", "Roll in secret").icon("lock").pressed(is_secret);
    tap.on(move || store.table.is_secret.set(!is_secret))
}

/// The roll that is on offer, or else the last one made.
fn felt(store: Store) -> AnyView {
    if let Some((title, body)) = offer::open_offer(store, &Place::Tray) {
        let cancel = Tap::glyph("shut", "x", "Cancel the roll").on(move || store.put_off());
        return group("felt offered", vec![view! { <h2>{title}</h2> }.into_any(), body, cancel]);
    }
    let Some(rolled) = store.desk.read().rolled.clone() else {
        let hint = match *store.route.read() {
            Route::Character(_) => "Tap any number to see its odds and roll it.",
            _ => "Your rolls land here.",
        };
        return group("felt idle", vec![icon("dice"), line("note", hint), free_roll(store)]);
    };
    let next = rolled
        .next
        .iter()
        .map(|(subject, button)| Scope::new(store, subject).button("btn go", button, ""))
        .collect();
    let felt = group("felt", vec![log::thrown(&rolled.entries), group("buttons", next)]);
    let total = Entry::leading(&rolled.entries).and_then(|place| rolled.entries[place].total);
    let chances = rolled.odds.map_or_else(nothing, |chances| odds(&chances, total));
    group("landed", vec![felt, chances, free_roll(store)])
}

fn free_roll(store: Store) -> AnyView {
    if matches!(*store.route.read(), Route::Dice(_)) {
        return nothing();
    }
    let roll = Rc::new(move |edit| {
        if let Edit::Chosen(dice) = edit {
            let campaign = store.campaign().map(|campaign| campaign.id).unwrap_or_default();
            store.send(&campaign, DiceVerb::RollDice.with(arg::DICE, dice));
        }
    });
    entry("Any dice", "2d6+3", "Throw", roll)
}

fn campaign_log(store: Store) -> AnyView {
    if store.is_handed_over() {
        return nothing();
    }
    if let Some(seat) = store.own_seat().filter(|seat| seat.is_present) {
        let entries = log::lines(&mut seat.picture.view.log.iter().rev());
        return group("tray-log", vec![heading("Log", nothing()), entries]);
    }
    let campaign = store.campaign().map(|campaign| campaign.id).unwrap_or_default();
    let entries =
        store.library(|library| match (library.log(&campaign), &store.desk.read().unlogged[..]) {
            ([], []) => line("note", "Rolls and changes are written down here."),
            ([], entries) | (entries, _) => log::lines(&mut entries.iter().rev()),
        });
    group("tray-log", vec![heading("Log", nothing()), entries])
}
