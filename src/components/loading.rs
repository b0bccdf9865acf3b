//! What stands in for a part of the app that is on its way, or did not come.

use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::parts::Need;

use crate::browser;
use crate::store::{Held, Store, are_loaded};
use crate::widgets::{Tap, group, icon, line, live, nothing};

const NOT_LOADED: &str = "Part of Tableside could not be loaded. Nothing is lost. Check your \
                          connection and try again, or reload if that does not help.";

/// Draws something once, when the parts that it needs are loaded.
pub fn when_loaded(
    store: Store,
    needs: Vec<Need>,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    awaiting(store, needs, Box::new(draw))
}

fn awaiting(store: Store, needs: Vec<Need>, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    if are_loaded(&needs) {
        return draw();
    }
    let came = RwSignal::new(None);
    let fetch = Arc::new(move || {
        came.set(None);
        store.load(&needs, Box::new(move |all| _ = came.try_set(Some(all))));
    });
    fetch();
    live(move || match came.get() {
        None => group("awaited", vec![progress()]),
        Some(false) => group("awaited", vec![failure(store, fetch.clone())]),
        // In a list, so that it is built afresh and not patched into what stood in for it.
        Some(true) => vec![untrack(&draw)].into_any(),
    })
}

/// The same over the page, for a tap that [`Store::once_loaded`] holds.
pub fn held_tap(store: Store) -> AnyView {
    live(move || match &store.desk.read().held {
        None => nothing(),
        Some(Held::Loading) => group("toast busy", vec![progress()]),
        Some(Held::Failed(again)) => {
            let dismiss =
                Tap::glyph("more", "x", "Dismiss").on(move || store.desk.write().held = None);
            group("toast", vec![failure(store, again.clone()), dismiss])
        }
    })
}

fn progress() -> AnyView {
    view! { <p class="loading" role="progressbar" aria-label="Loading">"Loading…"</p> }.into_any()
}

fn failure(store: Store, again: Arc<dyn Fn() + Send + Sync>) -> AnyView {
    let mut ways = vec![Tap::new("btn", "Try again").on(move || again())];
    // A host that has a newer version may no longer have this one's parts.
    if store.saves(|saves| saves.all_saved()) {
        ways.push(Tap::new("btn", "Reload").on(|| browser::announce("tableside:update")));
    }
    let parts = vec![icon("warn"), line("grow", NOT_LOADED), group("buttons", ways)];
    view! { <div role="alert" class="alert">{parts}</div> }.into_any()
}
