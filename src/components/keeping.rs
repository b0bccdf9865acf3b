//! Keeping someone who was rolled in the journal.

use leptos::prelude::*;
use tableside_rules::campaign::{Command, Game, JournalVerb, arg};

use crate::store::Store;
use crate::widgets::{Tap, nothing};

#[derive(Clone, Copy)]
pub struct Keeping {
    pub store: Store,
    /// Who of the last roll has been kept: their place in it, and their id in the journal.
    kept: RwSignal<Vec<(usize, String)>>,
}

impl Keeping {
    pub fn new(store: Store) -> Self {
        Self { store, kept: RwSignal::default() }
    }

    /// Others have been rolled.
    pub fn forget(self) {
        self.kept.set(Vec::new());
    }

    /// `make` is the command that would make them a character.
    pub fn button(
        self,
        game: Game,
        place: usize,
        tap: Tap,
        make: &Command,
        [people, region]: [&str; 2],
    ) -> AnyView {
        let Self { store, kept } = self;
        let campaign = store.campaign_of(game);
        // Undo takes them out of the journal again.
        let is_there = |id: &str| {
            campaign
                .as_ref()
                .is_some_and(|home| store.library(|all| all.person(&home.id, id, false)).is_some())
        };
        if campaign.as_ref().is_some_and(|home| home.player) {
            return nothing();
        } else if kept.read().iter().any(|(at, id)| *at == place && is_there(id)) {
            return Tap::new("btn bare", "Kept").icon("check").unless(true).on(|| ());
        }
        let keep =
            JournalVerb::NewPerson.taking(make).with(arg::PEOPLE, people).with(arg::PLACE, region);
        tap.on(move || {
            let campaign = store.enter_game(game);
            let newest = || {
                store
                    .library(|all| all.journal(&campaign, false))
                    .people
                    .first()
                    .map(|one| one.id.clone())
            };
            let before = newest();
            store.send(&campaign, keep.clone());
            if let Some(id) = newest().filter(|id| Some(id) != before.as_ref()) {
                kept.write().push((place, id));
            }
        })
    }
}
