//! The search box, the filter, and the entries that they leave.

use leptos::prelude::*;
use tableside_rules::campaign::Filter;
use tableside_rules::sheet::{Category, Listed};

use super::browsing::Browsing;
use super::packs;
use crate::route::Route;
use crate::widgets::{Tap, group, icon, line, link, live, nothing, small, span};

/// So many rows at a time, so that a key costs the same however large the library is.
const AT_ONCE: usize = 20;

pub fn list(browsing: Browsing) -> AnyView {
    let Browsing { store, query, filter, found, tab, .. } = browsing;
    let most = RwSignal::new(AT_ONCE);
    Effect::new(move || {
        query.track();
        filter.track();
        tab.track();
        most.maybe_update(|most| std::mem::replace(most, AT_ONCE) != AT_ONCE);
    });
    let field = view! {
        <input
            type="search"
            aria-label="Search the library"
            placeholder="Search the library"
            autocomplete="off"
            prop:value=move || query.get()
            on:input=move |event| query.set(event_target_value(&event))
        />
    };
    let options = Filter::ALL.map(|(_, label)| view! { <option>{label}</option> }).to_vec();
    let choose = move |event| {
        let chosen =
            Filter::ALL.into_iter().find(|(_, label)| *label == event_target_value(&event));
        filter.set(chosen.map(|(chosen, _)| chosen).unwrap_or_default());
    };
    let rows = live(move || {
        let found = found.read();
        let ids: Vec<&str> = found.iter().take(most.get()).map(String::as_str).collect();
        let listed = store.library(|library| library.entries(&browsing.campaign(), &ids));
        let rows: Vec<AnyView> =
            listed.iter().map(|one| row(one, *browsing.opened.read() == one.id)).collect();
        let more = match found.len() - ids.len() {
            0 => nothing(),
            left => Tap::new("btn bare", &format!("Show more of the other {left}"))
                .repeats()
                .on(move || *most.write() *= 5),
        };
        let told = match (found.is_empty(), query.read().is_empty() && filter.get() == Filter::All)
        {
            (false, _) => "",
            (true, true) => "There are none yet.",
            (true, false) => "Nothing on this tab fits.",
        };
        let list = view! { <ul aria-label="Entries">{rows}</ul> }.into_any();
        vec![list, view! { <div role="status">{line("note", told)}</div> }.into_any(), more]
            .into_any()
    });
    let house_tables = live(move || match tab.get() {
        Category::Table | Category::Race => {
            let words = vec![span("name", "The game’s tables and your regions")];
            link(
                "resume",
                Route::Tables.to_string(),
                false,
                vec![icon("tables"), group("grow", words), icon("right")],
            )
        }
        _ => nothing(),
    });
    let parts = vec![
        group("search-box", vec![icon("search"), field.into_any()]),
        view! { <select aria-label="Show" on:change=choose>{options}</select> }.into_any(),
        house_tables,
        rows,
        packs::tools(browsing),
    ];
    group("entries", parts)
}

fn row(one: &Listed, is_open: bool) -> AnyView {
    let words = group("grow", vec![span("name", &one.name), small("", &one.line)]);
    let mark = match (one.is_locked, one.is_own) {
        (true, _) => group("mark", vec![icon("lock"), span("unseen", "Kept from the players")]),
        (_, true) => group("mark", vec![icon("quill"), span("unseen", "The campaign’s own")]),
        _ => nothing(),
    };
    let way = link(
        "",
        Route::entry(&one.id).to_string(),
        is_open,
        vec![icon(one.icon.into()), words, mark],
    );
    view! { <li>{way}</li> }.into_any()
}
