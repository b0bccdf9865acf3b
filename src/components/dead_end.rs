//! What stands in for a page that cannot be shown.

use leptos::prelude::*;

use super::alerts;
use crate::route::Route;
use crate::widgets::{group, line, link, nothing, span, title};

/// A page that could not be shown: why, and the way back.
pub fn dead_end(heading: &str, why: &str) -> AnyView {
    let home = link("btn go", Route::Home.to_string(), false, vec![span("", "Go to the start")]);
    group("leaf empty", vec![title(heading), alerts::problem(why, nothing()), home])
}

pub fn no_campaign(heading: &str) -> AnyView {
    let start = link("btn go", Route::Home.to_string(), false, vec![span("", "Choose a game")]);
    group(
        "empty",
        vec![
            title(heading),
            line(
                "note",
                "There is no campaign here yet. Choose a game, and make a hero or try its sample.",
            ),
            start,
        ],
    )
}

pub fn broken_link(why: &str) -> AnyView {
    dead_end("This link won’t open", why)
}
