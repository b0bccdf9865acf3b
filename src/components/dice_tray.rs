//! The dice tray and log: a column beside the page, or a drawer over it on a narrow screen.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::{DiceVerb, arg};

use super::scope::Scope;
use super::tray_log::tray_log;
use super::{log, offer};
use crate::browser;
use crate::route::Route;
use crate::store::{Place, Rolled, Store};
use crate::widgets::field::{Edit, entry};
use crate::widgets::odds::odds;
use crate::widgets::{Tap, group, icon, line, live, nothing, segments};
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
    let parts = vec![top, live(move || secrecy(store)), felt(store), tray_log(store)];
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
    let is_offered = Memo::new(move |_| {
        store.desk.read().offer.as_ref().is_some_and(|offer| offer.place == Place::Tray)
    });
    let rolled = Memo::new(move |_| store.desk.read().rolled.clone());
    live(move || {
        let offered = is_offered.get().then(|| offer::open_offer(store, &Place::Tray)).flatten();
        let Some((title, body)) = offered else { return landed(store, rolled.get()) };
        let cancel = Tap::glyph("shut", "x", "Cancel the roll").on(move || store.put_off());
        group("felt offered", vec![view! { <h2>{title}</h2> }.into_any(), body, cancel])
    })
}

fn landed(store: Store, rolled: Option<Rolled>) -> AnyView {
    let Some(rolled) = rolled else {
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
