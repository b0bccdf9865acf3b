//! A fight that has not started: what to do next.

use leptos::prelude::*;
use tableside_rules::sheet::{Tone, Tracker};

use crate::components::offer;
use crate::components::scope::Scope;
use crate::widgets::{group, heading, line, note, nothing};

pub fn guide(scope: &Scope, tracker: &Tracker) -> AnyView {
    let hint = if tracker.combatants.is_empty() {
        "A fight can be prepared now and started later."
    } else {
        "Tap anyone in the list to change, hide or remove them. The fight keeps until you start it."
    };
    // The first way to start is the big button under the list.
    let others = tracker.start.get(1..).unwrap_or_default();
    let start = if others.is_empty() {
        nothing()
    } else {
        group("section", vec![heading("Other ways to start", nothing()), scope.buttons(others)])
    };
    let add = tracker.add.iter().map(|button| scope.button("tile", button, "")).collect();
    let add = vec![
        heading("Who is in this fight?", nothing()),
        line("note", hint),
        group("tiles", add),
        offer::rating(scope.store),
    ];
    group(
        "sections set-up",
        vec![note(Tone::Accent, &tracker.notice), group("section", add), start],
    )
}
