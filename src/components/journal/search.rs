//! The journal's search box, and what it finds.

use leptos::prelude::*;
use tableside_rules::sheet::{Found, Mention};

use super::reader::{Reader, route_to};
use crate::browser;
use crate::widgets::{Tap, group, icon, line, link, live, nothing, small, span};

/// The box, and the results to lay over the page.
pub fn search(reader: Reader) -> [AnyView; 2] {
    let has_focus = RwSignal::new(false);
    let is_wanted = Memo::new(move |_| has_focus.get() || !reader.query.read().is_empty());
    // Made as the box is entered, so that no key waits for it.
    let index = Memo::new(move |_| {
        let (campaign, for_players) = &*reader.whose.read();
        is_wanted
            .get()
            .then(|| reader.store.library(|library| library.journal_index(campaign, *for_players)))
    });
    let field = view! {
        <input
            type="search"
            aria-label="Search the journal"
            placeholder="Search sessions and people"
            autocomplete="off"
            prop:value=move || reader.query.get()
            on:input=move |event| reader.query.set(event_target_value(&event))
            on:focus=move |_| has_focus.set(true)
            on:blur=move |_| _ = has_focus.try_set(false)
        />
    };
    let results = live(move || {
        let (index, query) = (index.read(), reader.query.read());
        let Some(index) = index.as_ref().filter(|_| !query.trim().is_empty()) else {
            return nothing();
        };
        let rows: Vec<AnyView> =
            index.search(&query).iter().map(|found| result(reader, found)).collect();
        let told = if rows.is_empty() { "Nothing in the journal has those words." } else { "" };
        let told = view! { <div role="status">{line("note", told)}</div> }.into_any();
        group(
            "findings plate",
            vec![view! { <ul aria-label="Results">{rows}</ul> }.into_any(), told],
        )
    });
    [group("search-box", vec![icon("search"), field.into_any()]), results]
}

fn result(reader: Reader, found: &Found) -> AnyView {
    let top = group("across", vec![span("name grow", &found.title), span("cap", &found.kind)]);
    let content = vec![top, small("", &found.excerpt)];
    let at = found.at.clone();
    let way = match &at {
        Mention::Stash => Tap::holding("finding", content).on(move || {
            reader.query.set(String::new());
            browser::reveal_soon(".stash");
        }),
        _ => link("finding", route_to(&at).to_string(), false, content),
    };
    // A link to the page that is open changes no address.
    let follow = move |_| {
        if let Mention::Page(_) = &at {
            reader.store.route.set(route_to(&at));
        }
    };
    view! { <li on:click=follow>{way}</li> }.into_any()
}
