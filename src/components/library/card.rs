//! An entry as a card.

use leptos::prelude::*;
use tableside_rules::sheet::{EntryCard, EntryPage};

use crate::widgets::{group, icon, line, nothing, small, span, strong};

pub fn card(page: &EntryPage) -> AnyView {
    let EntryCard { icon: picture, line: kind, figures, rules, .. } = &page.card;
    let figure =
        |(value, label): &(String, String)| group("", vec![strong("", value), small("", label)]);
    let rule = |(lead, rest): &(String, String)| {
        let lead = if lead.is_empty() { nothing() } else { strong("", &format!("{lead}: ")) };
        view! { <li>{vec![lead, span("", rest)]}</li> }.into_any()
    };
    let rules: Vec<AnyView> = rules.iter().map(rule).collect();
    let parts = vec![
        group("entry-emblem", vec![icon((*picture).into())]),
        view! { <h2>{page.name.clone()}</h2> }.into_any(),
        small("", kind),
        line("flavour", &page.told),
        group("entry-figures", figures.iter().map(figure).collect()),
        view! { <ul>{rules}</ul> }.into_any(),
    ];
    view! { <article class="entry-card plate">{parts}</article> }.into_any()
}
