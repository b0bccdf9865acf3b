//! Text, pictures and the boxes that hold them.

use leptos::prelude::*;
use tableside_rules::sheet::{Icon, Tone};

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A part of the page that is drawn again whenever what it read changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        (move || draw()).into_any()
    }
    boxed(Box::new(draw))
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn icon(name: &str) -> AnyView {
    picture("i", name)
}

/// Someone's emblem, on one of twelve tints.
pub fn face(class: &'static str, emblem: Icon, tint: usize) -> AnyView {
    let style = format!("--tint:var(--c{})", tint % 12 + 1);
    view! { <span class=class style=style>{icon(emblem.into())}</span> }.into_any()
}

pub fn emblem(game: &str) -> AnyView {
    picture("emblem", &format!("e-{game}"))
}

fn picture(class: &'static str, name: &str) -> AnyView {
    if name.is_empty() {
        return nothing();
    }
    let href = format!("#{name}");
    view! { <svg class=class aria-hidden="true"><use href=href></use></svg> }.into_any()
}

// Each kind of text draws nothing at all when it is empty.
macro_rules! text_element {
    ($name:ident, $tag:ident) => {
        pub fn $name(class: &'static str, text: &str) -> AnyView {
            if text.is_empty() {
                return nothing();
            }
            leptos::html::$tag().class(class).child(text.to_owned()).into_any()
        }
    };
}

text_element!(line, p);
text_element!(span, span);
text_element!(small, small);
text_element!(strong, b);

/// Text that only repeats what a screen reader is told otherwise.
pub fn decoration(text: &str) -> AnyView {
    view! { <span aria-hidden="true">{text.to_owned()}</span> }.into_any()
}

/// A figure that is read out when it changes. `exact` is its value before rounding.
pub fn status(class: &'static str, name: &'static str, exact: f64, shown: String) -> AnyView {
    let exact = serde_json::Value::from(exact).to_string();
    let exact = exact.strip_suffix(".0").unwrap_or(&exact).to_owned();
    view! { <div role="status" class=class aria-label=name><data value=exact>{shown}</data></div> }
        .into_any()
}

/// The page's one main heading, which also names the browser's tab.
pub fn title(text: &str) -> AnyView {
    crate::browser::set_title(text);
    leptos::html::h1().child(text.to_owned()).into_any()
}

pub fn tone(tone: Tone) -> &'static str {
    tone.into()
}

/// A sentence set apart. A bad one is a warning.
pub fn note(mood: Tone, text: &str) -> AnyView {
    match mood {
        _ if text.is_empty() => nothing(),
        Tone::Bad => group("warning", vec![icon("warn"), line("", text)]),
        Tone::Plain => line("note", text),
        _ => line("note marked", text),
    }
}

/// A section's heading, ruled off, with anything else at the end of the rule.
pub fn heading(text: &str, aside: AnyView) -> AnyView {
    let text = text.to_owned();
    view! { <div class="rule"><h2>{text}</h2>{aside}</div> }.into_any()
}

/// A pool's bar. `kind` is its icon's name, which gives its colour.
pub fn bar(label: &str, kind: &str, value: i32, max: i32) -> AnyView {
    bar_reading(label, kind, value, max, value.to_string())
}

/// The same, where `exact` says more than the whole number does.
pub fn bar_reading(label: &str, kind: &str, value: i32, max: i32, exact: String) -> AnyView {
    let share = (i64::from(value) * 100 / i64::from(max.max(1))).clamp(0, 100);
    view! {
        <span
            role="meter"
            class=format!("bar {kind}")
            style=format!("--share:{share}%")
            aria-label=label.to_owned()
            aria-valuemin=value.min(0).to_string()
            aria-valuenow=exact
            aria-valuemax=max.max(value).to_string()
        ></span>
    }
    .into_any()
}
