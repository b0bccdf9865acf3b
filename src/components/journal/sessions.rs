//! The sessions by date: those to come, and those that were played.

use leptos::prelude::*;
use tableside_rules::sheet::SessionCard;

use super::reader::{Reader, show_all};
use crate::browser;
use crate::route::Route;
use crate::widgets::{group, link, live, small, span, strong};

const AT_FIRST: usize = 7;

pub fn list(reader: Reader) -> AnyView {
    let all = RwSignal::new(false);
    live(move || {
        let (sessions, today) = (&reader.contents.read().sessions, browser::today());
        let (open, mut heading, mut rows) = (reader.session.get(), "", Vec::new());
        for (place, card) in sessions.iter().enumerate() {
            let is_open = open.as_ref() == Some(&card.id);
            if place < AT_FIRST || is_open || all.get() {
                let when = if card.day.to_string() > today { "Coming" } else { "Played" };
                let caption = if std::mem::replace(&mut heading, when) == when { "" } else { when };
                let parts =
                    vec![span("cap", caption), row(card, when == "Coming", is_open, &today)];
                rows.push(view! { <li>{parts}</li> }.into_any());
            }
        }
        let more = show_all(all, sessions.len(), rows.len(), "sessions");
        group("sessions", vec![view! { <ol aria-label="Sessions">{rows}</ol> }.into_any(), more])
    })
}

fn row(card: &SessionCard, is_ahead: bool, is_open: bool, today: &str) -> AnyView {
    let year = card.day.year.to_string();
    let state = if card.shared || is_ahead && !today.starts_with(&year) {
        ""
    } else if is_ahead {
        " · your notes"
    } else {
        " · draft"
    };
    let year = if today.starts_with(&year) { String::new() } else { format!(" · {year}") };
    let month = card.day.month_name().get(..3).unwrap_or_default();
    let content = vec![
        group("day", vec![strong("", &card.day.day.to_string()), span("", month)]),
        group(
            "grow",
            vec![
                span("name", &card.title),
                small("", &format!("Session {}{year}{state}", card.number)),
            ],
        ),
    ];
    let to = Route::Journal(Some(card.id.clone())).to_string();
    link(if is_ahead { "ahead" } else { "" }, to, is_open, content)
}
