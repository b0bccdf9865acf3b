//! Fields that change a record as they are edited.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::Command;
use tableside_rules::sheet::{Field, Input};

use super::alerts;
use super::scope::{Scope, identity};
use crate::widgets::field::{Edit, OnEdit};
use crate::widgets::{nothing, sentence};

pub fn in_place(scope: &Scope, command: &Command, fields: &[Field]) -> AnyView {
    let draw = |each: &Field| {
        let mut shown = each.clone();
        let (text, fault, on) = bind(scope, command, &each.key, &each.value);
        shown.value = text;
        (shown, fault, on)
    };
    let is_shown = |each: &&Field| each.input != Input::Secret || !scope.store.is_handed_over();
    sentence::fields(fields.iter().filter(is_shown).map(draw).collect(), scope.locked)
}

/// Ties one argument to a control: the text to show, what is wrong with it, and its handler.
pub fn bind(scope: &Scope, command: &Command, key: &str, saved: &str) -> (String, AnyView, OnEdit) {
    let Scope { store, subject, .. } = scope.clone();
    let id = format!("{subject} {key} {}", identity(command));
    let desk = store.desk.read();
    let in_hand = desk.typing.as_ref().filter(|typing| typing.field == id);
    let left = desk.refused.iter().find(|(over, typing)| typing.field == id && over == saved);
    let typing = in_hand.or(left.map(|(_, typing)| typing)).cloned();
    // A lone sign, or nothing, is on its way to being a number rather than a mistake.
    let is_begun = in_hand.is_some_and(|typing| matches!(typing.text.trim(), "-" | "+" | "−" | ""));
    let fault = typing.as_ref().and_then(|typing| typing.fault.as_ref()).filter(|_| !is_begun);
    let fault = fault.map_or_else(nothing, |fault| alerts::inline(store, fault));
    let (command, key, over) = (command.clone(), key.to_owned(), saved.to_owned());
    let on = Rc::new(move |edit| match edit {
        Edit::Typed(text) => {
            store.type_in(&id, [&over, &text], &subject, &|text| command.clone().with(&key, text))
        }
        Edit::Chosen(value) => {
            store.desk.write().refused.retain(|(_, typing)| typing.field != id);
            store.send(&subject, command.clone().with(&key, value));
        }
        Edit::Entered | Edit::Left => store.leave_field(&id, &over),
    });
    (typing.map_or_else(|| saved.to_owned(), |typing| typing.text), fault, on)
}
