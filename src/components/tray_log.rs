//! The campaign's log, under the dice tray.

use leptos::prelude::*;
use tableside_rules::sheet::Entry;

use super::log;
use crate::store::Store;
use crate::widgets::feed::{Source, feed};
use crate::widgets::{Tap, group, heading, line, live, nothing};

/// Each line on show is painted again when a new one pushes it down.
const LINES_AT_FIRST: usize = 12;

/// Oldest first.
fn with_entries(store: Store, read: &mut dyn FnMut(&[Entry])) {
    if let Some(seat) = store.own_seat().filter(|seat| seat.is_present) {
        return read(&seat.picture.view.log);
    }
    let campaign = store.campaign().map(|campaign| campaign.id).unwrap_or_default();
    store.library(|library| match library.log(&campaign) {
        [] => read(&store.desk.read().unlogged),
        entries => read(entries),
    });
}

pub fn tray_log(store: Store) -> AnyView {
    live(move || if store.is_handed_over() { nothing() } else { section(store) })
}

fn section(store: Store) -> AnyView {
    let is_whole = RwSignal::new(false);
    let count = Memo::new(move |_| {
        let mut count = 0;
        with_entries(store, &mut |entries| count = entries.len().min(LINES_AT_FIRST + 1));
        count
    });
    let source: Source<Entry> = Box::new(move |give| {
        let most = if is_whole.get() { usize::MAX } else { LINES_AT_FIRST };
        with_entries(store, &mut |entries| give(&mut entries.iter().rev().take(most)));
    });
    let foot = live(move || match count.get() {
        0 => line("note", "Rolls and changes are written down here."),
        1..=LINES_AT_FIRST => nothing(),
        _ => Tap::new("btn bare", if is_whole.get() { "Fewer lines" } else { "Earlier lines" })
            .on(move || is_whole.update(|is_whole| *is_whole = !*is_whole)),
    });
    group("tray-log", vec![heading("Log", nothing()), feed("log", source, log::short), foot])
}
