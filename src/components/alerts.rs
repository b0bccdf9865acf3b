//! Problems, shown wherever the eye is: in the top dialog, or else over the page.

use leptos::prelude::*;

use crate::store::{Alert, Desk, Store};
use crate::widgets::{Tap, group, icon, line, live, nothing};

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
    if !store.saves(|saves| saves.all_saved()) {
        let message = "Not saved. This browser’s storage is full or blocked, so your changes last only while this tab \
                       is open. Make room, or share a hero’s link to keep them.";
        problems
            .push(problem(message, Tap::new("btn", "Try again").on(move || store.save_again())));
    }
    if let [(key, fault), others @ ..] = &store.saves(|saves| saves.unreadable())[..] {
        let more = if others.is_empty() {
            String::new()
        } else {
            format!(" The same goes for {} more.", others.len())
        };
        let kind: &str = key.kind.into();
        problems.push(problem(
            &format!(
                "A saved {kind} could not be opened, and has been left as it is. {fault}{more}"
            ),
            nothing(),
        ));
    }
    group("lasting", problems)
}
