//! Problems, shown wherever the eye is: in the top dialog, or else over the page.

use leptos::prelude::*;

use super::safekeeping;
use crate::route::Route;
use crate::store::{Alert, Desk, Store};
use crate::widgets::{Tap, group, icon, line, link, live, nothing, span};

/// A modal dialog hides the page from everyone, so the alert has to move into it.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Page,
    Offer,
    Pad,
}

fn top_layer(desk: &Desk) -> Layer {
    match (&desk.asking, &desk.offer) {
        (Some(_), _) => Layer::Pad,
        (None, Some(_)) => Layer::Offer,
        (None, None) => Layer::Page,
    }
}

/// The last action's problem, if this is the layer to show it in.
pub fn of_layer(store: Store, layer: Layer) -> AnyView {
    let desk = store.desk.read();
    desk.alert
        .as_ref()
        .filter(|_| top_layer(&desk) == layer)
        .map_or_else(nothing, |alert| inline(store, alert))
}

pub fn inline(store: Store, alert: &Alert) -> AnyView {
    let insist = |(subject, command): (String, _)| {
        Tap::new("btn", "Do it anyway").on(move || store.insist(&subject, Clone::clone(&command)))
    };
    problem(&alert.message, alert.anyway.clone().map_or_else(nothing, insist))
}

pub fn problem(message: &str, remedy: AnyView) -> AnyView {
    view! { <div role="alert" class="alert">{vec![icon("warn"), line("grow", message), remedy]}</div> }.into_any()
}

/// Nothing for an empty message.
pub fn problem_if_any(message: &str) -> AnyView {
    if message.is_empty() { nothing() } else { problem(message, nothing()) }
}

/// The alert that floats over the page, and the last result read out.
pub fn floating(store: Store) -> AnyView {
    let toast = live(move || {
        let desk = store.desk.read();
        if desk.alert.is_none() || top_layer(&desk) != Layer::Page {
            return nothing();
        }
        let dismiss =
            Tap::glyph("more", "x", "Dismiss").on(move || store.desk.write().alert = None);
        group("toast", vec![of_layer(store, Layer::Page), dismiss])
    });
    let spoken = live(move || line("", &store.desk.read().spoken));
    view! { {toast} <div class="unseen" aria-live="polite">{spoken}</div> }.into_any()
}

/// What is wrong with storage, for as long as it is wrong.
pub fn lasting(store: Store) -> AnyView {
    let mut problems = Vec::new();
    let is_on_backups = *store.route.read() == Route::Backup;
    if !store.saves(|saves| saves.all_saved()) {
        let message = "Not saved. This browser’s storage is full or blocked, so your changes last only while this tab \
                       is open. Export them, or make room.";
        let export =
            if is_on_backups { nothing() } else { safekeeping::export_button(store, "btn") };
        let again = Tap::new("btn", "Try again").on(move || store.save_again());
        problems.push(problem(message, group("buttons", vec![export, again])));
    }
    if let [first, others @ ..] = &store.saves(|saves| saves.unreadable())[..] {
        let more = match others.len() {
            0 => String::new(),
            count => format!(" {count} more could not be opened either."),
        };
        let kind: &str = first.key.kind.into();
        let message = format!(
            "A saved {kind} could not be opened, and has been left as it is. {}{more}",
            first.why
        );
        let remedy = link("btn", Route::Backup.to_string(), false, vec![span("", "Download it")]);
        problems.push(problem(&message, if is_on_backups { nothing() } else { remedy }));
    }
    problems.extend(given_way(store));
    group("lasting", problems)
}

fn given_way(store: Store) -> Option<AnyView> {
    let counts = store.given_way().into_iter().zip(["deleted item", "restore point"]);
    let counted = counts
        .filter(|(count, _)| *count > 0)
        .map(|(count, thing)| format!("{count} {thing}{}", if count == 1 { "" } else { "s" }));
    let gone = counted.reduce(|first, second| format!("{first} and {second}"))?;
    let told = format!("Storage is short, so {gone} had to give way, oldest first, to make room.");
    let dismiss = Tap::new("btn", "Dismiss").on(move || store.dismiss_given_way());
    Some(
        view! { <div role="status" class="due">{vec![line("note", &told), dismiss]}</div> }
            .into_any(),
    )
}
