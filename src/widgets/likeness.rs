//! A hero's round emblem in their own tint, or a foe's diamond.

use leptos::prelude::*;
use tableside_rules::sheet::{Seen, Side};

use super::text::{group, icon};

/// A device has no tint, and is drawn plain.
pub fn likeness(picture: &str, tint: Option<usize>) -> AnyView {
    let style = format!("--tint:var(--c{})", tint.map_or(8, |tint| tint % 12 + 1));
    view! { <div class="likeness" style=style>{icon(picture)}</div> }.into_any()
}

pub fn likeness_of(seen: &Seen) -> AnyView {
    match seen.side {
        Side::Foes => group("likeness foe", vec![icon(seen.icon.into())]),
        _ => likeness(seen.icon.into(), Some(seen.tint)),
    }
}
