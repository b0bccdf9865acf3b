//! A character's sheet: their own, or someone else's from a link.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::sheet::{Sheet, Summary, Tone};

use super::scope::Scope;
use super::{blocks, pools};
use crate::widgets::{group, note, tabs, title};

/// `tab` holds the place of the open tab, and `tools` stand beside the name.
pub fn character_sheet(
    scope: &Scope,
    sheet: &Sheet,
    tab: RwSignal<usize>,
    tools: Vec<AnyView>,
) -> AnyView {
    let open = tab.get().min(sheet.tabs.len().saturating_sub(1));
    let labels: Vec<&'static str> = sheet.tabs.iter().map(|tab| tab.label).collect();
    let panel = sheet.tabs.get(open).map(|tab| blocks::sections(scope, &tab.sections));
    // A sheet's Notes tab and its Notes textbox share a name, so the panel goes without one.
    let panel = view! { <div role="tabpanel">{panel}</div> }.into_any();
    let parts = vec![
        masthead(&sheet.name, &sheet.summary, tools),
        pools::pools(scope, &sheet.summary.pools),
        pools::conditions(scope, &sheet.summary),
        note(Tone::Bad, &sheet.problems.join(" ")),
        tabs(&labels, open, Rc::new(move |place| tab.set(place))),
        panel,
    ];
    group("sheet", parts)
}

pub fn masthead(name: &str, summary: &Summary, tools: Vec<AnyView>) -> AnyView {
    let words = group("grow", vec![title(name), pools::standing(summary)]);
    group("masthead", vec![pools::seal(summary), words, group("buttons", tools)])
}
