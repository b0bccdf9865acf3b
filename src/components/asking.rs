//! The GM asks the players for a roll.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::campaign::Command;
use tableside_rules::live::{can_ask, initiative_ask};
use tableside_rules::sheet::Button;

use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, textbox};
use crate::widgets::{Tap, group, line, nothing, span};

const WORDS: &str = "What the players are told";

pub fn button(store: Store) -> AnyView {
    if store.is_handed_over() {
        return nothing();
    }
    let tap = Tap::new("btn bare ask", "Ask").icon("dice").named("Ask for a roll".to_owned());
    tap.on(move || store.table.is_asking.set(true))
}

pub fn ask_dialog(store: Store) -> AnyView {
    let content = move || {
        let campaign = store.table.is_asking.get().then(|| store.table.host.get())??.campaign;
        Some(("Ask for a roll".to_owned(), choices(store, campaign)))
    };
    dialog(content, move || store.table.is_asking.set(false))
}

fn choices(store: Store, campaign: String) -> AnyView {
    let fight = store.fight().map(|fight| fight.id).unwrap_or_default();
    let (mut rolls, initiative) = store.library(|library| {
        let mut rolls = library.party_actions(&campaign).unwrap_or_default();
        rolls.retain(|roll| can_ask(library, &campaign, &roll.command));
        (rolls, initiative_ask(library, &fight))
    });
    // A fight's own initiative takes the place of a loose roll for it.
    rolls.retain(|roll| initiative.is_none() || roll.label != "Initiative");
    let tile = |label: &str, picture: &str, action: Box<dyn Fn()>| {
        Tap::new("tile", label).icon(picture).on(move || {
            store.table.is_asking.set(false);
            action();
        })
    };
    let roll = |Button { label, icon, command, .. }: Button| {
        let campaign = campaign.clone();
        tile(
            &label,
            icon.unwrap_or_default().into(),
            Box::new(move || store.open_offer(&campaign, command.clone())),
        )
    };
    let mut tiles: Vec<AnyView> = rolls.into_iter().map(roll).collect();
    let ask = |command: Command| {
        tile("Initiative", "hourglass", Box::new(move || store.ask_players(&command)))
    };
    tiles.extend(initiative.map(ask));
    let about = match tiles.is_empty() {
        true => "There is nobody to ask yet. Add a hero to the party.",
        false => {
            "It goes to each player’s phone. You see the answers come in, and can roll for anyone."
        }
    };
    group("offer", vec![line("note", about), group("tiles", tiles)])
}

/// In the offer of a roll for the party: the way to have the players make it.
pub fn in_an_offer(store: Store, subject: &str, roll: Option<&Button>) -> AnyView {
    let is_live = store.table.host.read().as_ref().is_some_and(|host| host.campaign == subject);
    let is_theirs =
        |roll: &&Button| store.library(|library| can_ask(library, subject, &roll.command));
    let Some(roll) = roll.filter(|_| is_live && !store.is_handed_over()).filter(is_theirs) else {
        return nothing();
    };
    let (entered, tapped) = (roll.command.clone(), roll.command.clone());
    let on = Rc::new(move |edit| match edit {
        Edit::Typed(words) => store.table.words.set(words),
        Edit::Entered => store.ask_players(&entered),
        _ => {}
    });
    let words = textbox(WORDS, &store.table.words.read(), "text", false, on);
    let ask =
        Tap::new("btn go", "Ask the players").icon("phone").on(move || store.ask_players(&tapped));
    group("field ask-them", vec![span("label", WORDS), group("entry", vec![words, ask])])
}
