//! What happened: the last roll drawn large, and the campaign's log.

use leptos::prelude::*;
use tableside_rules::sheet::Entry;

use crate::widgets::faces::faces;
use crate::widgets::{group, line, nothing, small, span, strong, tone};

/// The log keeps more than anyone scrolls through at a table.
pub const ENTRIES_SHOWN: usize = 30;

pub fn figure(total: Option<i64>) -> String {
    total.map(|total| total.to_string().replace('-', "−")).unwrap_or_default()
}

pub fn titled(entry: &Entry) -> String {
    if entry.who.is_empty() {
        entry.title.clone()
    } else {
        format!("{} · {}", entry.who, entry.title)
    }
}

/// An action's entries: its leading roll drawn large, then the rest as lines.
pub fn thrown(entries: &[Entry]) -> AnyView {
    let first = Entry::leading(entries);
    // A line that is about nobody in particular sums up the rest: "3 of 4 passed".
    let summed =
        entries.iter().take(first.unwrap_or(0)).take_while(|entry| entry.who.is_empty()).count();
    let mut others = entries
        .iter()
        .enumerate()
        .skip(summed)
        .filter(|(place, _)| Some(*place) != first)
        .map(|(_, entry)| entry);
    let mut large = first.map(|first| entries[first].clone());
    if let Some(large) = &mut large
        && entries.iter().any(|other| other.who != large.who)
    {
        large.title = titled(large);
    }
    let sums = if summed > 0 { lines(&mut entries[..summed].iter()) } else { nothing() };
    group("blocks", vec![sums, keyed(large.into_iter().collect(), throw), lines(&mut others)])
}

/// One entry drawn large, roll or not.
pub fn large(entry: Entry) -> AnyView {
    keyed(vec![entry], throw)
}

fn throw(entry: &Entry) -> AnyView {
    let kept = entry.faces.iter().filter(|face| !face.dropped).count();
    let dropped = if kept < entry.faces.len() {
        group("dropped", vec![small("", "Dropped"), faces("faces", &entry.faces, true)])
    } else {
        nothing()
    };
    let sum = if entry.sum.is_empty() { String::new() } else { format!("{} =", entry.sum) };
    let upshot = group(
        "",
        vec![
            group("verdict", vec![span(tone(entry.tone), &entry.verdict)]),
            small("", &entry.detail),
        ],
    );
    let parts = vec![
        line("name", &entry.title),
        faces(if kept > 4 { "faces thrown many" } else { "faces thrown" }, &entry.faces, false),
        dropped,
        group("result", vec![span("dim", &sum), strong("total", &figure(entry.total)), upshot]),
    ];
    group("throw", parts)
}

/// Draws only the entries that are new or changed. So the same faces twice running tumble afresh.
fn keyed(entries: Vec<Entry>, draw: fn(&Entry) -> AnyView) -> AnyView {
    let key = |entry: &Entry| {
        [&entry.id, &entry.title, &entry.verdict, &entry.detail].map(String::as_str).concat()
    };
    leptos::tachys::view::keyed::keyed(entries, key, move |_, entry| (|_| (), draw(&entry)))
        .into_any()
}

/// Entries as short lines, in the order given.
pub fn lines(entries: &mut dyn Iterator<Item = &Entry>) -> AnyView {
    let items = keyed(entries.take(ENTRIES_SHOWN).cloned().collect(), short);
    view! { <ul class="log">{items}</ul> }.into_any()
}

pub fn short(entry: &Entry) -> AnyView {
    let worked = match (entry.sum.as_str(), figure(entry.total)) {
        ("", total) if entry.verdict.is_empty() || total.is_empty() => String::new(),
        ("", total) => total,
        (sum, total) => format!("{sum} = {total}"),
    };
    let between = if worked.is_empty() || entry.detail.is_empty() { "" } else { " · " };
    let how = group(
        "how",
        vec![
            faces("faces", &entry.faces, false),
            small("", &format!("{worked}{between}{}", entry.detail)),
            span("badge", if entry.own_dice { "Own dice" } else { "" }),
            span("badge kept-secret", if entry.is_secret() { "Secret" } else { "" }),
        ],
    );
    let upshot = if entry.verdict.is_empty() { figure(entry.total) } else { entry.verdict.clone() };
    let parts =
        vec![group("grow", vec![line("", &titled(entry)), how]), strong(tone(entry.tone), &upshot)];
    let parts = if entry.heading { vec![span("cap", &entry.title)] } else { parts };
    view! { <li>{parts}</li> }.into_any()
}
