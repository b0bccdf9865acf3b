//! Searching the rules, and reading one entry without leaving the screen.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::sheet::Row;

use super::scope::Scope;
use super::{blocks, rows};
use crate::route::Route;
use crate::store::{LookUp, Store};
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, textbox};
use crate::widgets::{decoration, group, icon, line, link, nothing, span};

const MOST_RESULTS: usize = 60;

/// The search box, and what it finds.
pub fn search(scope: &Scope, query: &str, typed: Box<dyn Fn(String)>) -> AnyView {
    let on = Rc::new(move |edit| {
        if let Edit::Typed(text) = edit {
            typed(text);
        }
    });
    let field = textbox("Search the rules", query, "search", false, on);
    let found = scope.store.rulebook().search(query);
    let count = match found.len() {
        _ if query.trim().is_empty() => String::new(),
        0 => "Nothing matches. Try fewer words, or the start of one.".to_owned(),
        1 => "1 result".to_owned(),
        count @ ..=MOST_RESULTS => format!("{count} results"),
        count => format!("The first {MOST_RESULTS} of {count} results"),
    };
    let told = view! { <div aria-live="polite">{line("note", &count)}</div> }.into_any();
    let list = if count.is_empty() { nothing() } else { results(scope, &found) };
    group(
        "search",
        vec![
            group(
                "search-box",
                vec![
                    icon("search"),
                    field,
                    decoration(if query.is_empty() { "Search the rules" } else { "" }),
                ],
            ),
            told,
            list,
        ],
    )
}

fn results(scope: &Scope, found: &[Row]) -> AnyView {
    let item = |row| view! { <li>{rows::row(scope, row, false, blocks::blocks)}</li> }.into_any();
    let items: Vec<AnyView> = found.iter().take(MOST_RESULTS).map(item).collect();
    view! { <ul class="results" aria-label="Results">{items}</ul> }.into_any()
}

/// The dialog that a look-up or the `/` key opens.
pub fn over_the_page(store: Store) -> AnyView {
    let content = move || {
        let (open, scope, game) =
            (store.look_up.get()?, Scope::locked(store), store.rulebook().game());
        let (query, body) = match open {
            LookUp::Entry(name) => {
                let found = store.rulebook().look_up(&name);
                (found.first().map(|entry| entry.title.clone()), results(&scope, &found))
            }
            LookUp::Search(query) => {
                let typed = Box::new(move |text| store.look_up.set(Some(LookUp::Search(text))));
                (None, search(&scope, &query, typed))
            }
        };
        let more = vec![icon("rules"), span("", "Open the rules")];
        let more = link("btn bare", Route::Rules(game, query).to_string(), false, more);
        Some((format!("{} rules", game.cover().name), group("offer", vec![body, more])))
    };
    dialog(content, move || store.look_up.set(None))
}
