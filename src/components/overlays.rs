//! What opens over any page: an offer, the dice pad, the rules, and the paper version.
//! They are loaded with the commands.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use tableside_rules::parts::{Need, Part, part};

use super::{asking, dice_pad, offer, paper, rules_search};
use crate::browser;
use crate::store::{LookUp, Store};
use crate::widgets::{live, nothing};

static OVERLAYS: &Part<fn(Store) -> AnyView> = part!(commands: fn(Store) -> AnyView = draw);

/// These, and the commands that they send.
pub fn needs(store: Store) -> Vec<Need> {
    [vec![OVERLAYS as Need], store.needs_to_act()].concat()
}

/// Nothing, until something has loaded their [`needs`].
pub fn overlays(store: Store) -> AnyView {
    search_on_slash(store);
    let is_loaded = Memo::new(move |_| store.has(OVERLAYS));
    live(move || match is_loaded.get().then(|| OVERLAYS.get()).flatten() {
        Some(draw) => untrack(|| draw(store)),
        None => nothing(),
    })
}

fn draw(store: Store) -> AnyView {
    paper::draw_when_printing(store);
    vec![
        offer::offer_dialog(store),
        dice_pad::dice_pad(store),
        asking::ask_dialog(store),
        rules_search::over_the_page(store),
    ]
    .into_any()
}

fn search_on_slash(store: Store) {
    window_event_listener(ev::keydown, move |event: KeyboardEvent| {
        let is_taken = event.ctrl_key()
            || event.meta_key()
            || browser::exists(":is(input, textarea, select):focus");
        if browser::key(&event) != "/" || is_taken {
            return;
        }
        event.prevent_default();
        if browser::exists("main .search") && !browser::exists("dialog[open]") {
            return browser::focus(".search input");
        }
        store.once_loaded([needs(store), vec![store.needs_for_rulebook()]].concat(), move || {
            store.look_up.set(Some(LookUp::Search(String::new())));
            browser::focus_soon("dialog .search input");
        });
    });
}
