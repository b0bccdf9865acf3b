//! The question, as a sentence whose blanks open their fields.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::bench::{Ask, Word};
use tableside_rules::sheet::Field;

use super::runner::Runner;
use crate::components::alerts;
use crate::components::offer::as_typed;
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, field};
use crate::widgets::{Tap, group, live, nothing, segments, span};

pub fn asks(runner: Runner) -> AnyView {
    let now = Ask::of(&runner.question());
    let tab = |(ask, id, label): (Ask, &'static str, &str)| {
        Tap::new("", label).pressed(ask == now).on(move || runner.set(Ask::KEY, id))
    };
    segments("segments asks", "Question", Ask::ALL.map(tab).into())
}

pub fn sentence(runner: Runner) -> AnyView {
    // The key of the open blank's first field, which outlasts a change in the words around it.
    let open = RwSignal::new(String::new());
    let words = live(move || {
        let word = |word: &Word| match word {
            Word::Text(text) => {
                span(if text.starts_with([',', '.', ':']) { "stop" } else { "" }, text)
            }
            Word::Blank(says, fields) => {
                let key = fields.first().map(|field| field.key.clone()).unwrap_or_default();
                Tap::new("", says).on(move || open.set(key.clone()))
            }
        };
        group("bench-sentence", runner.sentence.read().iter().map(word).collect())
    });
    let close = move || open.set(String::new());
    let content = move || {
        let (sentence, key) = (runner.sentence.read(), open.read());
        let fields = sentence.iter().find_map(|word| match word {
            Word::Blank(_, fields) if fields.first()?.key == *key => Some(fields),
            _ => None,
        })?;
        let draw = |one: &Field| {
            let key = one.key.clone();
            let on = Rc::new(move |edit| match edit {
                Edit::Typed(value) | Edit::Chosen(value) => runner.set(&key, &value),
                Edit::Entered => close(),
                Edit::Left => {}
            });
            field(&as_typed(one, &runner.question()), false, nothing(), on)
        };
        let problem = runner.problem.read();
        let problem =
            if problem.is_empty() { nothing() } else { alerts::problem(&problem, nothing()) };
        let done = group("buttons", vec![Tap::new("btn go big", "Done").on(close)]);
        let parts = vec![
            group("fields", fields.iter().map(draw).collect()),
            group("confirm", vec![problem, done]),
        ];
        Some(("Change the question".to_owned(), group("offer", parts)))
    };
    vec![words, dialog(content, close)].into_any()
}
