//! Estimates in words, and the cards that hold them.

use leptos::prelude::*;
use tableside_rules::bench::Estimate;

use crate::widgets::{group, line, span, strong};

pub fn points(chance: f64) -> String {
    format!("{:.0}", chance * 100.0)
}

/// "61% (58 to 64)".
pub fn chance(chance: Estimate) -> String {
    format!("{}% ({} to {})", points(chance.value), points(chance.low), points(chance.high))
}

/// "4.2 ± 0.3".
pub fn amount(amount: Estimate) -> String {
    format!("{:.1} ± {:.1}", amount.value, amount.margin())
}

/// "+12 ± 3", for a change in a chance or in any other figure.
pub fn change(by: Estimate, is_chance: bool) -> String {
    let scale = if is_chance { 100.0 } else { 1.0 };
    format!("{:+.1} ± {:.1}", by.value * scale, by.margin() * scale).replace('-', "−")
}

pub fn fact(label: &str, value: &str) -> AnyView {
    group("cause", vec![span("dim", label), strong("", value)])
}

pub fn card(class: &'static str, title: &str, about: &str, mut parts: Vec<AnyView>) -> AnyView {
    let heading = leptos::html::h2().child(title.to_owned()).into_any();
    parts.insert(0, group("", vec![heading, line("dim", about)]));
    group(class, parts)
}

pub fn head(scope: &'static str, text: &str) -> AnyView {
    leptos::html::th().scope(scope).child(text.to_owned()).into_any()
}

pub fn cell(class: &'static str, content: AnyView) -> AnyView {
    leptos::html::td().class(class).child(content).into_any()
}

/// A table that scrolls sideways where it must.
pub fn table(
    class: &'static str,
    name: &'static str,
    heads: Vec<AnyView>,
    rows: Vec<Vec<AnyView>>,
) -> AnyView {
    let row = |cells: Vec<AnyView>| leptos::html::tr().child(cells).into_any();
    let (heads, rows) = (row(heads), rows.into_iter().map(row).collect::<Vec<_>>());
    let table = view! { <table class=class aria-label=name><thead>{heads}</thead><tbody>{rows}</tbody></table> };
    group("sideways", vec![table.into_any()])
}
