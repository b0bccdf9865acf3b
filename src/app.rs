//! Puts the shell around whichever page the address names. It may import any module.

use leptos::prelude::*;

use crate::components::{alerts, loading, navigation, overlays, safekeeping, shell, table_status};
use crate::route::Route;
use crate::store::Store;
use crate::widgets::{live, nothing, shield};
use crate::{browser, pages};

pub fn app() -> AnyView {
    let store = Store::open();
    let page = Memo::new(move |_| store.route.read().page());
    Effect::new(move || {
        let game = store.game();
        browser::set_root_attribute("data-game", game.cover().id);
        browser::set_root_attribute("style", &shell::hue(game));
    });
    Effect::new(move || {
        let is_at_the_table =
            matches!(*page.read(), Route::Fight | Route::Players(_) | Route::Character(_));
        let is_fighting = is_at_the_table && store.fights().iter().any(|fight| fight.round > 0);
        let is_live = store.table.host.read().is_some()
            || store.table.seat.read().as_ref().is_some_and(|seat| seat.is_present);
        browser::set_root_attribute(
            "data-awake",
            if is_fighting || is_live { "yes" } else { "no" },
        );
    });
    // Keyed, so that each page starts with fresh elements: scrolled to the top, and with no stale focus.
    let main = view! {
        <For each=move || [page.get()] key=ToString::to_string let:route>
            <main tabindex=tab_stop(&route)>{vec![live(move || alerts::lasting(store)), table_status::notices(store), advice(store, &route), pages::page(store, route.clone())]}</main>
        </For>
    };
    Effect::new(move |before: Option<()>| {
        page.track();
        if before.is_some() {
            browser::focus_soon("main:not(:focus-within)");
        }
    });
    let parts = vec![
        navigation::navigation(store),
        shell::top_bar(store),
        main.into_any(),
        overlays::overlays(store),
        loading::held_tap(store),
        alerts::floating(store),
        shield(),
    ];
    let class =
        move || if matches!(*page.read(), Route::Players(_)) { "app television" } else { "app" };
    view! { <div class=class>{parts}</div> }.into_any()
}

/// The players' view has no button, so the keyboard could not otherwise reach it to scroll.
fn tab_stop(route: &Route) -> &'static str {
    if matches!(route, Route::Players(_)) { "0" } else { "-1" }
}

/// A sheet has a place of its own for it.
fn advice(store: Store, route: &Route) -> AnyView {
    match route {
        Route::Character(_) => nothing(),
        _ => untrack(|| safekeeping::advice(store, route)),
    }
}
