//! An action laid out before it is taken: in the dice tray, the tracker or a dialog.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::FightVerb;
use tableside_rules::sheet::{Button, Command, Field, Input, Offer, Tone};

use super::alerts::{self, Layer};
use super::look_up::look_up;
use super::scope::Scope;
use super::{asking, blocks, stats};
use crate::route::Route;
use crate::store::{OpenOffer, Place, Store};
use crate::widgets::dialog::dialog;
use crate::widgets::field::Edit;
use crate::widgets::odds::odds;
use crate::widgets::sentence::{self, Bound};
use crate::widgets::{Tap, group, icon, line, note, nothing};

pub fn offer_dialog(store: Store) -> AnyView {
    dialog(move || open_offer(store, &Place::Dialog), move || store.put_off())
}

/// The open offer's title and body, if this is its place.
pub fn open_offer(store: Store, place: &Place) -> Option<(String, AnyView)> {
    let open = store.desk.read().offer.clone().filter(|open| open.place == *place)?;
    let laid_out = |command| store.lay_out(&open.subject, command);
    let (offer, fault) = match laid_out(&open.command) {
        Ok(offer) => (offer, None),
        Err(refusal) => (laid_out(&open.sound).ok()?, Some(refusal.message)),
    };
    Some((offer.title.clone(), body(store, &open, &offer, fault)))
}

fn body(store: Store, open: &OpenOffer, offer: &Offer, fault: Option<String>) -> AnyView {
    let scope = Scope::new(store, &open.subject);
    let can_confirm = fault.is_none();
    let confirm = |button: &Button| {
        let (subject, command) = (open.subject.clone(), button.command.clone());
        Tap::new(if button.primary { "btn go big" } else { "btn big" }, &button.label)
            .icon(if button.primary && offer.odds.is_some() { "dice" } else { "" })
            .unless(!can_confirm)
            .on(move || store.confirm(&subject, command.clone()))
    };
    let first = offer.confirm.first().filter(|_| can_confirm);
    let parts = vec![
        whose(store, &open.subject),
        line("note", &offer.note),
        group(
            "numbers",
            offer.numbers.iter().map(|number| stats::explanation(&scope, number, None)).collect(),
        ),
        offer.odds.as_ref().map_or_else(nothing, |chances| odds(chances, None)),
        sentence::fields(
            offer.fields.iter().map(|each| argument(store, open, each, first)).collect(),
            false,
        ),
        group("blocks", offer.warnings.iter().map(|warning| note(Tone::Bad, warning)).collect()),
        if adds_foes(&open.command) { rating(store) } else { nothing() },
        blocks::sections(&scope, &offer.sections),
        entry(store, &offer.title),
        group(
            "confirm",
            vec![
                fault.map_or_else(
                    || alerts::of_layer(store, Layer::Offer),
                    |fault| alerts::problem(&fault, nothing()),
                ),
                asking::in_an_offer(store, &open.subject, first),
                if offer.confirm.is_empty() {
                    receipt(store, &open.done)
                } else {
                    group("buttons", offer.confirm.iter().map(confirm).collect())
                },
            ],
        ),
    ];
    group("offer", parts)
}

pub fn adds_foes(command: &Command) -> bool {
    command.verb() == FightVerb::Foes.command().verb()
}

/// How hard the fight on show is.
pub fn rating(store: Store) -> AnyView {
    let told = move || store.rating.get();
    view! { <p role="status" aria-label="Difficulty" class="note marked rating">{told}</p> }
        .into_any()
}

/// The Party shows several heroes, so an offer there says which of them it is for.
fn whose(store: Store, subject: &str) -> AnyView {
    let card =
        (*store.route.read() == Route::Party).then(|| store.library(|all| all.card(subject)));
    card.and_then(Result::ok).map_or_else(nothing, |hero| line("name", &hero.name))
}

/// The way to the rules on whatever the offer is about: a condition, a skill or an item.
fn entry(store: Store, title: &str) -> AnyView {
    let Some(entry) = store.rulebook().look_up(title).pop() else { return nothing() };
    let tap = Tap::new("btn bare", &format!("Look up {}", entry.title)).icon("rules");
    look_up(store, tap, &entry.title)
}

/// A dialog hides the page, so it says itself what its buttons have done.
fn receipt(store: Store, done: &str) -> AnyView {
    if done.is_empty() {
        return nothing();
    }
    let told = view! { <p role="status" class="note">{done.to_owned()}</p> }.into_any();
    group("due", vec![icon("check"), told, Tap::new("btn go", "Done").on(move || store.put_off())])
}

fn argument(store: Store, open: &OpenOffer, argument: &Field, on_enter: Option<&Button>) -> Bound {
    let (key, subject) = (argument.key.clone(), open.subject.clone());
    let on_enter = on_enter.map(|button| button.command.clone());
    let on = Rc::new(move |edit| match (edit, &on_enter) {
        (Edit::Typed(value) | Edit::Chosen(value), _) => store.amend_offer(&key, &value),
        (Edit::Entered, Some(command)) => store.confirm(&subject, command.clone()),
        _ => {}
    });
    (as_typed(argument, &open.command), nothing(), on)
}

/// A field with its text as it was typed, whatever the rules make of it.
pub fn as_typed(field: &Field, command: &Command) -> Field {
    let mut shown = field.clone();
    if let (Input::Number(..) | Input::Line | Input::Lines, Some(typed)) =
        (&field.input, command.get(&field.key))
    {
        typed.clone_into(&mut shown.value);
    }
    shown
}
