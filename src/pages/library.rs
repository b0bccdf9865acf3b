//! `#/library`: the current campaign's own entries, beside its game's.

use leptos::prelude::*;

use crate::components::dead_end::no_campaign;
use crate::components::library::screen;
use crate::store::Store;
use crate::widgets::{group, live};

pub fn page(store: Store) -> AnyView {
    let has_campaign = Memo::new(move |_| store.campaign().is_some());
    live(move || match has_campaign.get() {
        true => untrack(|| screen(store)),
        false => group("leaf", vec![no_campaign("Library")]),
    })
}
