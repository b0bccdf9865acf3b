//! A table's cell of effects. Its sentences change the editor's rows, and nothing that is saved.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::sheet::{Block, Button, Command, Field};

use super::alerts;
use super::scope::Scope;
use crate::widgets::field::{Edit, OnEdit};
use crate::widgets::{Tap, group, note, nothing, sentence};

/// What is being typed in one blank: which blank, the text, and what is wrong with it.
pub type Typing = RwSignal<Option<(String, String, Option<String>)>>;

/// `row` ends the name of each control: ", row 3".
pub fn effects_cell(
    scope: &Scope,
    (cell, row): (&str, &str),
    typing: Typing,
    write: Rc<dyn Fn(String)>,
) -> AnyView {
    let (store, campaign, held) = (scope.store, scope.subject.clone(), cell.to_owned());
    let amend = Rc::new(move |command: &Command| {
        let amended = store.library(|library| library.amended_cell(&campaign, &held, command));
        amended.map(|cell| write(cell)).err().map(|refusal| refusal.message)
    });
    let draw = |(place, block): (usize, Block)| match block {
        Block::Fields(command, fields) => {
            let bind = |mut field: Field| {
                let id = format!("{row} {place} {}", field.key);
                let mut fault = nothing();
                if let Some((_, text, why)) = typing.get().filter(|typed| typed.0 == id) {
                    field.value = text;
                    fault = why.map_or(fault, |why| alerts::problem(&why, nothing()));
                }
                field.label += row;
                let (amend, command, key) = (amend.clone(), command.clone(), field.key.clone());
                let send = move |text: &str| amend(&command.clone().with(&key, text));
                let on: OnEdit = Rc::new(move |edit| match edit {
                    Edit::Typed(text) => {
                        let is_begun = matches!(text.trim(), "" | "+" | "-" | "−");
                        let why = if is_begun { None } else { send(&text) };
                        typing.set(Some((id.clone(), text, why)));
                    }
                    Edit::Chosen(value) => {
                        send(&value).into_iter().for_each(|why| store.alert(why))
                    }
                    Edit::Entered | Edit::Left => typing.set(None),
                });
                (field, fault, on)
            };
            sentence::fields(fields.into_iter().map(bind).collect(), false)
        }
        Block::Buttons(buttons) => {
            let tap = |button: Button| {
                let amend = amend.clone();
                let tap = Tap::new("chip new", &button.label).named(button.label.clone() + row);
                tap.icon("plus")
                    .on(move || amend(&button.command).into_iter().for_each(|why| store.alert(why)))
            };
            group("chips", buttons.into_iter().map(tap).collect())
        }
        Block::Note(tone, text) => note(tone, &text),
        _ => nothing(),
    };
    let blocks = store.library(|library| library.cell_sentences(&scope.subject, cell));
    group("cell effects", blocks.into_iter().enumerate().map(draw).collect())
}
