//! The open entry: its fields, and beside them its card and whom it can be given to.

use leptos::prelude::*;
use tableside_rules::sheet::{Category, EntryPage, Taker};

use super::browsing::{Browsing, route_to};
use super::card::card;
use super::foe::{self, Trial};
use crate::components::scope::Scope;
use crate::components::{blocks, fields};
use crate::widgets::{Tap, face, group, heading, icon, line, link, live, nothing, span};

pub fn open(browsing: Browsing) -> AnyView {
    let trial = Trial::new(browsing);
    live(move || {
        let (scope, tab) = (browsing.scope(), browsing.tab.get());
        let Some(page) = &*browsing.page.read() else {
            let hint = match browsing.is_gm() {
                true => {
                    format!("Choose from the list, or tap “New {}” to write your own.", tab.noun())
                }
                false => {
                    "Choose from the list. The GM’s own entries come with their links.".to_owned()
                }
            };
            return group("entry-none", vec![icon("library"), line("note", &hint)]);
        };
        let all = format!("All {}", tab.heading().to_ascii_lowercase());
        let back = link(
            "btn bare to-list",
            route_to(tab).to_string(),
            false,
            vec![icon("right"), span("", &all)],
        );
        let class = if page.edit.is_some() { "entry-open" } else { "entry-open as-read" };
        let foe = (tab == Category::Foe).then(|| {
            scope.store.library(|library| library.foe_card(&scope.subject, &browsing.opened.read()))
        });
        let shown = match foe {
            Some(Ok(foe)) => vec![foe::card(page, &foe), trial.view()].into_any(),
            _ => card(page),
        };
        group(class, vec![back, editor(&scope, page), margin(&scope, page, shown)])
    })
}

fn editor(scope: &Scope, page: &EntryPage) -> AnyView {
    let Some(edit) = &page.edit else { return nothing() };
    let parts = vec![
        group("entry-head", vec![fields::in_place(scope, edit, &page.head)]),
        blocks::sections(scope, &page.editor),
        group("entry-secrecy", vec![fields::in_place(scope, edit, &page.secrecy)]),
        scope.buttons(&page.tools),
    ];
    group("entry-editor", parts)
}

fn margin(scope: &Scope, page: &EntryPage, card: AnyView) -> AnyView {
    let caption = match (&page.edit, page.is_hidden) {
        (None, _) => "",
        (_, true) => "Hidden from the players",
        (_, false) => "What players see",
    };
    let takers = match page.takers.iter().map(|one| taker(scope, one)).collect::<Vec<_>>() {
        takers if takers.is_empty() => nothing(),
        takers => group("section", vec![heading("Give to", nothing()), group("takers", takers)]),
    };
    let tools = if page.edit.is_none() { scope.buttons(&page.tools) } else { nothing() };
    let parts =
        vec![span("cap", caption), card, blocks::sections(scope, &page.uses), takers, tools];
    group("entry-margin", parts)
}

fn taker(scope: &Scope, taker: &Taker) -> AnyView {
    let picture = match taker.tint {
        Some(tint) => face("face", taker.icon, tint),
        None => group("face", vec![icon("chest")]),
    };
    let first_name = taker.name.split_whitespace().next().unwrap_or_default();
    Tap::holding("taker", vec![picture, span("", first_name)])
        .named(format!("Give to {}", taker.name))
        .on_boxed(scope.sends(&taker.give))
}
