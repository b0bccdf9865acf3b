//! One field of any kind.

use std::rc::Rc;

use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;
use tableside_rules::sheet::{Choice, Field, Input};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::tap::{Action, Tap, segments, stepper};
use super::text::{group, icon, nothing, small, span};
use crate::browser;

/// More choices than this, or longer ones, go in a list rather than side by side.
const MOST_SEGMENTS: usize = 3;
const MOST_SEGMENT_LETTERS: usize = 44;

/// What someone did to a field.
pub enum Edit {
    /// Its text after one more key.
    Typed(String),
    /// A value that is complete.
    Chosen(String),
    Entered,
    Left,
}

pub type OnEdit = Rc<dyn Fn(Edit)>;

/// `below` is drawn under the field, for what is wrong with it.
pub fn field(field: &Field, locked: bool, below: AnyView, on: OnEdit) -> AnyView {
    let Field { label, value, .. } = field;
    let choose = |value: String| -> Action {
        let on = on.clone();
        Box::new(move || on(Edit::Chosen(value.clone())))
    };
    let (class, control) = match &field.input {
        Input::Toggle => {
            let is_on = value == "true";
            return toggle(label, &field.hint, is_on)
                .unless(locked)
                .on_boxed(choose((!is_on).to_string()));
        }
        Input::One(choices) if fit_side_by_side(choices) => {
            let segment = |choice: &Choice| {
                Tap::new("", &choice.label)
                    .pressed(choice.id == *value)
                    .unless(locked)
                    .on_boxed(choose(choice.id.clone()))
            };
            ("field wide", segments("segments", label, choices.iter().map(segment).collect()))
        }
        Input::One(choices) => ("field", select(label, choices, value, locked, on)),
        Input::Many(choices) => {
            let chosen: Vec<&str> = value.split(',').collect();
            let chip = |choice: &Choice| {
                let after = choices
                    .iter()
                    .filter(|other| chosen.contains(&other.id.as_str()) != (*other == choice));
                let after: Vec<&str> = after.map(|other| other.id.as_str()).collect();
                let tap =
                    Tap::new("chip", &choice.label).pressed(chosen.contains(&choice.id.as_str()));
                tap.unless(locked).on_boxed(choose(after.join(",")))
            };
            ("field wide", segments("chips", label, choices.iter().map(chip).collect()))
        }
        &Input::Number(min, max) => {
            let now: Option<i32> = value.trim().replace('−', "-").parse().ok();
            let step = |by: i32| {
                let next = now.unwrap_or(0).saturating_add(by).clamp(min, max.max(min));
                (Some(next) != now && !locked).then(|| choose(next.to_string()))
            };
            // A phone's number pad has no minus.
            let keyboard = if min < 0 { "text" } else { "numeric" };
            (
                "field number",
                stepper(
                    label,
                    textbox(label, value, keyboard, locked, on.clone()),
                    step(-1),
                    step(1),
                ),
            )
        }
        &Input::Amount(min, max) => {
            let now: Option<i32> = value.parse().ok();
            let step =
                |by: &str, end: i32| (now != Some(end) && !locked).then(|| choose(by.to_owned()));
            // A phone's number pad has no signs.
            let typed = textbox(label, value, "text", locked, on.clone());
            ("field number", stepper(label, typed, step("-1", min), step("+1", max)))
        }
        Input::Date => ("field number", date(label, value, on)),
        Input::Lines => ("field wide", textarea(label, value, locked, on)),
        Input::Secret => ("field wide secret", textarea(label, value, locked, on)),
        Input::Entry(button) => ("field", entry(label, "", button, on)),
        _ => ("field", textbox(label, value, "text", locked, on)),
    };
    let words = vec![icon(if field.input == Input::Secret { "lock" } else { "" }), span("", label)];
    let caption = view! { <span class="label" aria-hidden="true">{words}</span> }.into_any();
    group(class, vec![caption, control, small("", &field.hint), below])
}

pub fn toggle(label: &str, hint: &str, is_on: bool) -> Tap {
    let words = group("", vec![span("", label), small("", hint)]);
    Tap::holding("toggle", vec![group("box", vec![icon("check")]), words]).pressed(is_on)
}

fn fit_side_by_side(choices: &[Choice]) -> bool {
    choices.len() <= MOST_SEGMENTS
        && choices.iter().map(|choice| choice.label.len()).sum::<usize>() <= MOST_SEGMENT_LETTERS
}

pub fn textbox(
    label: &str,
    value: &str,
    keyboard: &'static str,
    locked: bool,
    on: OnEdit,
) -> AnyView {
    let (typed, entered) = (on.clone(), on.clone());
    view! {
        <input
            aria-label=label.to_owned()
            inputmode=keyboard
            autocomplete="off"
            spellcheck="false"
            readonly=locked
            prop:value=value.to_owned()
            on:input=move |event| typed(Edit::Typed(event_target_value(&event)))
            on:keydown=move |event: KeyboardEvent| {
                if browser::key(&event) == "Enter" {
                    event.prevent_default();
                    entered(Edit::Entered);
                }
            }
            on:focus=move |event| {
                let input = event_target::<HtmlInputElement>(&event);
                if keyboard == "numeric" || is_a_number(&input.value()) {
                    input.select();
                }
            }
            on:blur=move |_| on(Edit::Left)
        />
    }
    .into_any()
}

/// A number is typed over, where words are added to.
fn is_a_number(text: &str) -> bool {
    let unsigned = text.trim().trim_start_matches(['+', '-', '−']);
    unsigned.chars().all(|each| each.is_ascii_digit() || ".,½".contains(each))
}

pub fn textarea(label: &str, value: &str, locked: bool, on: OnEdit) -> AnyView {
    let typed = on.clone();
    view! {
        <textarea
            aria-label=label.to_owned()
            readonly=locked
            prop:value=value.to_owned()
            on:input=move |event| typed(Edit::Typed(event_target_value(&event)))
            on:blur=move |_| on(Edit::Left)
        ></textarea>
    }
    .into_any()
}

fn date(label: &str, value: &str, on: OnEdit) -> AnyView {
    let typed = on.clone();
    view! {
        <input
            type="date"
            aria-label=label.to_owned()
            prop:value=value.to_owned()
            on:input=move |event| typed(Edit::Typed(event_target_value(&event)))
            on:blur=move |_| on(Edit::Left)
        />
    }
    .into_any()
}

pub(super) fn select(
    label: &str,
    choices: &[Choice],
    value: &str,
    locked: bool,
    on: OnEdit,
) -> AnyView {
    let option = |id: &str, label: &str| {
        view! { <option value=id.to_owned() prop:selected={id == value}>{label.to_owned()}</option> }.into_any()
    };
    let unset = if choices.iter().any(|choice| choice.id == value) {
        nothing()
    } else {
        option(value, "Choose…")
    };
    let options: Vec<AnyView> =
        choices.iter().map(|choice| option(&choice.id, &choice.label)).collect();
    view! {
        <select
            aria-label=label.to_owned()
            disabled=locked
            on:change=move |event| on(Edit::Chosen(event_target_value(&event)))
        >
            {unset}
            {options}
        </select>
    }
    .into_any()
}

/// A line that is sent whole. It stays selected afterwards, to be mended or typed over.
pub fn entry(label: &str, example: &str, button: &'static str, on: OnEdit) -> AnyView {
    let submit = move |event: Event| {
        event.prevent_default();
        let input = event_target::<web_sys::Element>(&event).first_element_child();
        if let Some(input) = input.and_then(|input| input.dyn_into::<HtmlInputElement>().ok()) {
            input.select();
            on(Edit::Chosen(input.value()));
        }
    };
    view! {
        <form class="entry" on:submit=move |event| submit(event.into())>
            <input aria-label=label.to_owned() placeholder=example.to_owned() autocomplete="off" autocapitalize="off" spellcheck="false" />
            <button class="btn">{button}</button>
        </form>
    }
    .into_any()
}

#[cfg(test)]
mod tests {
    use super::is_a_number;

    #[test]
    fn signed_and_grouped_numbers_are_numbers_and_dice_and_names_are_not() {
        assert!(["76", "-3", "−3", " +50 ", "2,000", "70½"].into_iter().all(is_a_number));
        assert!(!["2d6+3", "Wolf 3", "01-20"].into_iter().any(is_a_number));
    }
}
