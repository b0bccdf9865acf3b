//! A sentence with blanks to tap.

use leptos::prelude::*;
use tableside_rules::sheet::{Field, Input};

use super::field::{Edit, OnEdit, field, select, textbox};
use super::tap::Tap;
use super::text::{group, nothing, span};

/// A field as it is shown, what is wrong with it, and its handler.
pub type Bound = (Field, AnyView, OnEdit);

/// Draws fields, with each run of blanks as one sentence.
pub fn fields(all: Vec<Bound>, locked: bool) -> AnyView {
    let (mut drawn, mut all) = (Vec::new(), all.into_iter().peekable());
    while let Some(first) = all.next() {
        if first.0.phrase.is_none() {
            drawn.push(field(&first.0, locked, first.1, first.2));
            continue;
        }
        let goes_on = |next: &Bound| next.0.phrase.as_ref().is_some_and(|phrase| !phrase.opens);
        let mut blanks = vec![first];
        blanks.extend(std::iter::from_fn(|| all.next_if(goes_on)));
        drawn.push(sentence(blanks, locked));
    }
    group("fields", drawn)
}

fn sentence(blanks: Vec<Bound>, locked: bool) -> AnyView {
    let (mut words, mut faults, mut remove) = (Vec::new(), Vec::new(), nothing());
    for (Field { label, value, input, phrase, .. }, fault, on) in blanks {
        let phrase = phrase.unwrap_or_default();
        words.push(plain(&phrase.before));
        faults.push(fault);
        // The control lies unseen or unboxed over its own words, which give the blank its width.
        let (shown, control) = match &input {
            Input::Toggle => {
                let tap = Tap::glyph("more", "x", &label).unless(locked);
                remove = tap.on(move || on(Edit::Chosen(true.to_string())));
                continue;
            }
            Input::One(choices) => {
                let chosen = choices.iter().find(|choice| choice.id == value);
                (
                    chosen.map_or(&value, |one| &one.label),
                    select(&label, choices, &value, locked, on),
                )
            }
            // A phone's number pad has no minus.
            Input::Number(0.., _) => (&value, textbox(&label, &value, "numeric", locked, on)),
            _ => (&value, textbox(&label, &value, "text", locked, on)),
        };
        let shown = view! { <span aria-hidden="true">{shown.clone()}</span> }.into_any();
        words.extend([group("blank", vec![shown, control]), plain(&phrase.after)]);
    }
    group("effect", vec![group("sentence", words), remove, group("faults", faults)])
}

fn plain(words: &str) -> AnyView {
    span(if words.starts_with([':', '’', '%']) { "stop" } else { "" }, words)
}
