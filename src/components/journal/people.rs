//! The people of the campaign, with one of them open.

use leptos::prelude::*;
use tableside_rules::campaign::JournalVerb;
use tableside_rules::sheet::{PersonCard, PersonPage};

use super::reader::{Reader, show_all};
use super::session::secret;
use crate::browser;
use crate::components::{crest, fields};
use crate::widgets::dialog::dialog;
use crate::widgets::{Tap, face, group, heading, icon, line, live, nothing, small, span};

const AT_FIRST: usize = 6;

pub fn list(reader: Reader) -> AnyView {
    let (all, is_editing) = (RwSignal::new(false), RwSignal::new(false));
    let open = Memo::new(move |_| {
        let (campaign, for_players) = &*reader.whose.read();
        reader
            .store
            .library(|library| library.person(campaign, &reader.person.read(), *for_players))
    });
    let list = live(move || {
        let (people, open, mut rows) = (&reader.contents.read().people, open.read(), Vec::new());
        for (place, card) in people.iter().enumerate() {
            match open.as_ref().filter(|open| open.card.id == card.id) {
                Some(page) => rows.push(row(reader, card, Some(details(reader, page, is_editing)))),
                None if place < AT_FIRST || all.get() => rows.push(row(reader, card, None)),
                None => {}
            }
        }
        let new = reader.scope().sends(&JournalVerb::NewPerson.command());
        let add = Tap::new("btn bare", "Add").icon("plus").named("Add a person".to_owned()).on(
            move || {
                reader.person.set(String::new());
                new();
                is_editing.set(true);
            },
        );
        let hint = match (people.is_empty(), reader.is_gm()) {
            (false, _) => "",
            (true, true) => "Nobody yet. Add someone, or keep anyone whom you roll under Races.",
            (true, false) => "Whoever the party meets appears here.",
        };
        let more = show_all(all, people.len(), rows.len(), "people");
        let list = view! { <ul aria-label="People">{rows}</ul> }.into_any();
        group(
            "people-list",
            vec![heading("People", reader.for_the_gm(add)), list, line("note", hint), more],
        )
    });
    let editor = move || {
        let page = open.get().filter(|_| is_editing.get() && reader.is_gm())?;
        Some(("About this person".to_owned(), editor(reader, &page, is_editing)))
    };
    vec![list, dialog(editor, move || is_editing.set(false))].into_any()
}

fn row(reader: Reader, card: &PersonCard, details: Option<AnyView>) -> AnyView {
    let words = group("grow", vec![span("name", &card.name), small("", &card.line)]);
    let (is_open, content) =
        (details.is_some(), vec![face("face", card.icon, card.tint), words, icon("down")]);
    let next = if is_open { String::new() } else { card.id.clone() };
    let tap = Tap::holding("someone", content).expanded(is_open).on(move || {
        reader.person.set(next.clone());
        browser::reveal_soon(".person");
    });
    let parts = vec![tap, details.unwrap_or_else(nothing)];
    view! { <li class=is_open.then_some("person")>{parts}</li> }.into_any()
}

fn details(reader: Reader, page: &PersonPage, is_editing: RwSignal<bool>) -> AnyView {
    let scope = reader.scope();
    let known =
        |(label, text): &(&str, String)| group("known", vec![span("cap", label), line("", text)]);
    let mut parts: Vec<AnyView> = page.traits.iter().map(known).collect();
    parts.extend(page.secrets.iter().map(|(label, text)| secret(label, line("", text))));
    let mut buttons: Vec<AnyView> =
        page.buttons.iter().map(|one| scope.button("btn", one, &page.card.name)).collect();
    let edit = Tap::new("btn", "Edit").icon("quill").named(format!("Edit {}", page.card.name));
    buttons.push(edit.on(move || is_editing.set(true)));
    parts.push(reader.for_the_gm(group("buttons", buttons)));
    group("about", parts)
}

fn editor(reader: Reader, page: &PersonPage, is_editing: RwSignal<bool>) -> AnyView {
    let scope = reader.scope();
    let leave = |button| {
        let press = scope.presses(button);
        scope.tap("btn", button, "").on(move || {
            is_editing.set(false);
            press();
        })
    };
    let (shows_emblems, toggle) = scope.fold("emblems".to_owned(), false);
    let emblem = vec![
        face("face", page.card.icon, page.card.tint),
        span("grow", "Emblem and tint"),
        icon("down"),
    ];
    let parts = vec![
        fields::in_place(&scope, &page.edit, &page.fields),
        Tap::holding("someone", emblem).expanded(shows_emblems).on_boxed(toggle),
        if shows_emblems {
            crest::choices(&scope, &page.edit, page.card.icon, page.card.tint)
        } else {
            nothing()
        },
        group("buttons more-ways", page.more.iter().map(leave).collect()),
        group(
            "confirm",
            vec![group(
                "buttons",
                vec![Tap::new("btn go big", "Done").on(move || is_editing.set(false))],
            )],
        ),
    ];
    group("offer about-someone", parts)
}
