//! `#/bench`: the balance bench. The address holds its question.

use leptos::prelude::*;

use crate::components::bench;
use crate::store::Store;

pub fn page(store: Store) -> AnyView {
    bench::screen(store)
}
