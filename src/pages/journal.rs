//! `#/journal`: the current campaign's sessions, people and stash.

use leptos::prelude::*;
use tableside_rules::campaign::{JournalVerb, arg};

use crate::browser;
use crate::components::dead_end::no_campaign;
use crate::components::journal::{Reader, paper, people, search, session, sessions, stash};
use crate::components::share_dialog::players_dialog;
use crate::store::Store;
use crate::widgets::{Tap, group, live, title};

pub fn page(store: Store) -> AnyView {
    let has_campaign = Memo::new(move |_| store.campaign().is_some());
    live(move || match has_campaign.get() {
        true => untrack(|| journal(Reader::new(store))),
        false => group("leaf", vec![no_campaign("Journal")]),
    })
}

fn journal(reader: Reader) -> AnyView {
    let (store, printing, sending) = (reader.store, RwSignal::new(false), RwSignal::new(false));
    Effect::new(move || {
        if store.desk.read().is_to_send {
            store.desk.write().is_to_send = false;
            reader.is_writing.set(false);
            sending.set(true);
        }
    });
    let tools = live(move || {
        let for_today = |verb: JournalVerb| verb.with(arg::DATE, browser::today());
        let start = move || {
            store.send(&untrack(|| reader.campaign()), for_today(JournalVerb::NewSession));
            reader.is_writing.set(true);
            browser::focus_soon(".page input");
        };
        let end = move || {
            store.open_offer(&untrack(|| reader.campaign()), for_today(JournalVerb::EndEvening))
        };
        let buttons = vec![
            reader.for_the_gm(Tap::new("btn", "End the evening").icon("moon").on(end)),
            reader.for_the_gm(Tap::new("btn alt", "New session").icon("plus").on(start)),
        ];
        group("buttons", buttons)
    });
    let print = Tap::glyph("more", "print", "Print or export").on(move || printing.set(true));
    let [field, results] = search::search(reader);
    let parts = vec![
        group("journal-head", vec![group("titled", vec![title("Journal"), print]), field, tools]),
        group(
            "journal-body",
            vec![
                sessions::list(reader),
                group("spread", vec![results, session::page(reader)]),
                group("margin", vec![people::list(reader), stash::panel(reader)]),
            ],
        ),
        paper::paper_dialog(reader, printing),
        players_dialog(store, sending, reader.session.into()),
    ];
    group("journal", parts)
}
