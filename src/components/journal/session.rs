//! The open session: its recap to read or to write, and what happened in it.

use leptos::prelude::*;
use tableside_rules::campaign::{JournalVerb, arg};
use tableside_rules::sheet::{Happening, SessionPage};

use super::markdown;
use super::reader::Reader;
use crate::browser;
use crate::components::fields;
use crate::widgets::{Tap, group, heading, icon, line, live, nothing, small, span, strong};

pub fn page(reader: Reader) -> AnyView {
    let shown = Memo::new(move |_| {
        let (campaign, for_players) = &*reader.whose.read();
        reader.store.library(|library| {
            let page =
                reader.session.get().and_then(|id| library.session(campaign, &id, *for_players));
            (page, if *for_players { Vec::new() } else { library.news(campaign) })
        })
    });
    live(move || {
        let parts = match &*shown.read() {
            (Some(page), _) if reader.is_writing.get() && reader.is_gm() => writing(reader, page),
            (Some(page), news) => reading(reader, page, news),
            (None, news) => blank(reader, news),
        };
        view! { <article class="page plate">{parts}</article> }.into_any()
    })
}

fn blank(reader: Reader, news: &[(Happening, String)]) -> Vec<AnyView> {
    let hint = if reader.is_gm() {
        "Play, then press New session or End the evening. The recap is drafted from what happened."
    } else {
        "Recaps appear here once the GM shares them."
    };
    let title = view! { <h2>"No sessions yet"</h2> }.into_any();
    vec![
        group("empty", vec![icon("journal"), title, line("note", hint)]),
        facts("So far", news, nothing()),
    ]
}

fn head(reader: Reader, page: &SessionPage) -> AnyView {
    let card = &page.card;
    let when = span("cap grow", &format!("Session {} · {}", card.number, card.day.in_words()));
    let state = reader.for_the_gm(span("badge", if card.shared { "Shared" } else { "Draft" }));
    let title = card.title.clone();
    group("", vec![group("across", vec![when, state]), view! { <h2>{title}</h2> }.into_any()])
}

fn facts(title: &str, facts: &[(Happening, String)], aside: AnyView) -> AnyView {
    let row = |(happening, text): &(Happening, String)| {
        let (label, picture) = happening.looks();
        view! { <li>{vec![icon(picture), strong("", label), span("grow", text)]}</li> }.into_any()
    };
    let rows: Vec<AnyView> = facts.iter().map(row).collect();
    if rows.is_empty() {
        return nothing();
    }
    group("happened", vec![heading(title, aside), view! { <ul>{rows}</ul> }.into_any()])
}

/// What is for the GM's eyes alone.
pub(super) fn secret(label: &str, body: AnyView) -> AnyView {
    group("kept-secret", vec![group("cap", vec![icon("lock"), span("", label)]), body])
}

fn reading(reader: Reader, page: &SessionPage, news: &[(Happening, String)]) -> Vec<AnyView> {
    let (scope, card) = (reader.scope(), &page.card);
    let sends = |verb: JournalVerb| scope.sends(&verb.with(arg::PAGE, &card.id));
    let recap = match page.recap.trim() {
        "" => line("note", "Nothing is written yet."),
        text => group("recap prose", markdown::recap(text, &page.links)),
    };
    let secret = match page.secret.trim() {
        "" => nothing(),
        text => secret("For the GM", group("prose", markdown::recap(text, &page.links))),
    };
    let today = browser::today();
    let latest =
        reader.contents.read().sessions.iter().find(|one| one.day.to_string() <= today).cloned();
    let news = if latest.is_none_or(|latest| latest.id == card.id) { news } else { &[] };
    let add = Tap::new("btn bare", "Add to this recap").on_boxed(sends(JournalVerb::DraftRecap));
    let edit = Tap::new("btn", "Edit").icon("quill").on(move || {
        reader.is_writing.set(true);
        browser::focus_soon(".page textarea");
    });
    let told = if card.shared {
        "Players can read this recap."
    } else {
        "Players see it once you share it."
    };
    let share =
        Tap::new("btn go", "Share recap").icon("share").on_boxed(sends(JournalVerb::ShareRecap));
    vec![
        head(reader, page),
        recap,
        secret,
        facts("From the log", &page.facts, nothing()),
        facts("Since then", news, add),
        reader.for_the_gm(group("page-foot", vec![small("grow", told), edit, share])),
    ]
}

fn writing(reader: Reader, page: &SessionPage) -> Vec<AnyView> {
    let scope = reader.scope();
    let delete = scope.sends(&JournalVerb::DeleteSession.with(arg::PAGE, &page.card.id));
    let foot = vec![
        Tap::new("btn bare", "Delete session").on(move || {
            reader.is_writing.set(false);
            delete();
        }),
        small("grow", ""),
        Tap::new("btn go", "Done").icon("check").on(move || reader.is_writing.set(false)),
    ];
    vec![
        head(reader, page),
        group("writing", vec![fields::in_place(&scope, &page.edit, &page.fields)]),
        facts("From the log", &page.facts, nothing()),
        group("page-foot", foot),
    ]
}
