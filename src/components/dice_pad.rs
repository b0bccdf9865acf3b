//! Asks what the table's own dice showed.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::Question;
use tableside_rules::dice::Die;

use super::alerts::{self, Layer};
use crate::browser;
use crate::store::{Asking, Store};
use crate::widgets::dialog::dialog;
use crate::widgets::faces::die;
use crate::widgets::field::{Edit, entry};
use crate::widgets::{Tap, group, line, nothing, segments, small, span};

/// A die with more faces than this is typed rather than tapped.
const MOST_KEYS: usize = 30;
const MOST_DICE_DRAWN: usize = 20;

pub fn dice_pad(store: Store) -> AnyView {
    let content = move || {
        let question = store.desk.read().asking.as_ref()?.question.clone();
        Some((
            format!("{}: roll {}", question.what, question.dice.as_a_throw()),
            pad(store, question),
        ))
    };
    dialog(content, move || store.put_off_question())
}

fn pad(store: Store, question: Question) -> AnyView {
    let wanted = question.wanted;
    let key = |name: String, picture: AnyView, face: i32| {
        let answer = question.with_face(face);
        Tap::holding("key", vec![picture])
            .named(name)
            .repeats()
            .on(move || store.answer(answer.clone()))
    };
    let keys = match wanted.faces() {
        faces if faces.clone().count() > MOST_KEYS => nothing(),
        faces => {
            let picture = |face: i32| {
                if wanted == Die::Sides(6) {
                    die(wanted, Some(face))
                } else {
                    span("", &face.to_string())
                }
            };
            segments(
                "keys",
                "Face",
                faces.map(|face| key(face.to_string(), picture(face), face)).collect(),
            )
        }
    };
    let from_d6 = |(shown, face): (i32, i32)| {
        key(format!("d6 showing {shown}"), die(Die::Sides(6), Some(shown)), face)
    };
    let stand_ins: Vec<AnyView> = question.faces_from_a_d6().into_iter().map(from_d6).collect();
    let stand_ins = if stand_ins.is_empty() {
        nothing()
    } else {
        group(
            "field",
            vec![
                span("label", &format!("No {wanted}? Tap what a d6 shows")),
                segments("keys", "Face of a d6", stand_ins),
            ],
        )
    };
    let has_answers = |asking: &Asking| asking.transcript.one_taken_back().is_some();
    let back = Tap::new("btn", "Take one back")
        .repeats()
        .unless(!store.desk.read_untracked().asking.as_ref().is_some_and(has_answers))
        .on(move || store.take_back_a_die());
    let leave_it =
        Tap::new("btn", "Let the app roll").on(move || store.answer_rest_with_app_dice());
    let parts = vec![
        line("note", &question.who),
        so_far(&question),
        keys,
        stand_ins,
        typed(store, &question),
        alerts::of_layer(store, Layer::Pad),
        group("buttons", vec![back, leave_it]),
    ];
    group("pad", parts)
}

fn so_far(question: &Question) -> AnyView {
    let mut dice = question.dice.planned_dice();
    dice.resize(dice.len().max(question.given.len() + 1), question.wanted);
    let skipped = question.given.len().saturating_sub(MOST_DICE_DRAWN - 1);
    let draw = |(place, kind): (usize, Die)| die(kind, question.given.get(place).copied());
    group(
        "faces so-far",
        dice.into_iter().enumerate().skip(skipped).take(MOST_DICE_DRAWN).map(draw).collect(),
    )
}

fn typed(store: Store, question: &Question) -> AnyView {
    let label = match (question.dice.planned_dice().len(), &question.total) {
        (1, _) => "What it shows",
        (_, Some(_)) => "Faces or total",
        (_, None) => "Faces",
    };
    let label = &match question.bonus.filter(|_| question.given.is_empty()) {
        Some(bonus) => format!("Their total, with {bonus:+}"),
        None => label.to_owned(),
    };
    let asked = question.clone();
    let read = Rc::new(move |edit| {
        if let Edit::Chosen(text) = edit {
            match asked.read(&text) {
                Ok(answer) => {
                    browser::empty_field(".pad .entry input");
                    store.answer(answer);
                }
                Err(refusal) => store.alert(refusal.message),
            }
        }
    });
    group(
        "field",
        vec![span("label", label), entry(label, "", "Enter", read), small("", &question.hint)],
    )
}
