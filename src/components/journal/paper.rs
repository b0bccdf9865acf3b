//! The journal away from the app: printed, or as a Markdown file.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;

use super::markdown;
use super::reader::Reader;
use crate::browser;
use crate::widgets::dialog::dialog;
use crate::widgets::field::toggle;
use crate::widgets::{Tap, group, line};

/// Also makes the browser's own Print give the whole journal, while this page is open.
pub fn paper_dialog(reader: Reader, open: RwSignal<bool>) -> AnyView {
    let with_secrets = RwSignal::new(true);
    let text = move || {
        let for_players = !(with_secrets.get() && reader.is_gm());
        let text = reader
            .store
            .library(|library| library.journal_as_markdown(&reader.campaign(), for_players));
        text.unwrap_or_default()
    };
    draw_when_printing(Rc::new(text));
    let content = move || {
        let campaign = reader.store.campaign().filter(|_| open.get())?;
        let all = with_secrets.get();
        let switch =
            toggle("Include what only the GM sees", "Drafts, secrets and people not yet met", all);
        let export = move || {
            browser::download_text(&format!("{} journal", campaign.name), &untrack(text), "md")
        };
        let ways = vec![
            Tap::new("btn go big", "Print").icon("print").on(browser::print),
            Tap::new("btn alt big", "Export as Markdown").icon("open").on(export),
        ];
        let parts = vec![
            line("note", "The recaps, the people and the stash."),
            reader.for_the_gm(group("fields", vec![switch.on(move || with_secrets.set(!all))])),
            group("confirm", vec![group("buttons", ways)]),
        ];
        Some(("Print or export".to_owned(), group("offer", parts)))
    };
    dialog(content, move || open.set(false))
}

fn draw_when_printing(text: Rc<dyn Fn() -> String>) {
    let drawn: Rc<RefCell<Option<AnyViewState>>> = Rc::default();
    for (event, draws) in [("beforeprint", true), ("afterprint", false)] {
        let (drawn, text) = (drawn.clone(), text.clone());
        // Not through a signal: the browser lays its pages out before any effect could run.
        let listener = window_event_listener_untyped(event, move |_| {
            if let Some(mut stale) = drawn.take() {
                stale.unmount();
            }
            if let Some(body) = document().body().filter(|_| draws) {
                let mut state =
                    group("papers prose", markdown::document(&untrack(|| text()))).build();
                state.mount(&body, None);
                drawn.replace(Some(state));
            }
        });
        on_cleanup(move || listener.remove());
    }
}
