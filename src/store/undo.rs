//! Taking things back: this tab's steps, deletions, and a hero's restore points.

use leptos::prelude::*;
use tableside_rules::campaign::{Command, Game, Kind, Library, Merges, RestorePoint, Stop};
use tableside_rules::live::Deed;
use tableside_rules::parts::{Need, Part, part};

use super::desk::Desk;
use super::state::Store;
use super::table::SeatView;
use crate::browser;
use crate::vault::{Binned, Direction};

pub(super) static STEP: &Part<fn(Store, Direction)> =
    part!(commands: fn(Store, Direction) = Store::take_step);

impl Store {
    /// What Undo would take back, or Redo make again.
    pub fn next_step(self, direction: Direction) -> Option<String> {
        match self.table.seat.read().as_ref().filter(|seat| seat.steps_on_the_host()) {
            Some(seat) if direction == Direction::Undo => seat.picture.undo.clone(),
            Some(seat) => seat.picture.redo.clone(),
            None => self.vault.read().next_step(direction).map(str::to_owned),
        }
    }

    pub fn undo(self) {
        self.step(Direction::Undo);
    }

    pub fn step(self, direction: Direction) {
        let mut needs = [vec![Library::commands(), STEP], self.awaited_games()].concat();
        needs.extend(
            self.vault.read_untracked().games_of_step(direction).into_iter().map(Game::code),
        );
        self.once_loaded(needs, move || {
            STEP.get().into_iter().for_each(|step| step(self, direction))
        });
    }

    fn take_step(self, direction: Direction) {
        self.desk.update(Desk::clear_table);
        if self.table.seat.read_untracked().as_ref().is_some_and(SeatView::steps_on_the_host) {
            return self
                .next_step(direction)
                .into_iter()
                .for_each(|_| self.ask_host(Deed::Reverse));
        }
        self.refresh();
        let changed = self.vault.write().step(direction);
        match changed {
            Ok(keys) => {
                let fight = keys.iter().find(|key| key.kind == Kind::Fight);
                fight.into_iter().for_each(|fight| self.turn_to_fight(&fight.id));
            }
            Err(message) => self.alert(message),
        }
    }

    /// What can be restored, newest first.
    pub fn deletions(self) -> Vec<Binned> {
        self.device.track();
        self.vault.read().bin()
    }

    /// The games of all that was deleted, since one deletion may bring another's campaign back.
    pub fn needs_to_restore(self) -> Vec<Need> {
        let bin = self.deletions();
        let records = bin.iter().flat_map(|binned| &binned.deletion.records);
        records.flat_map(|(_, record)| Game::named_in(record)).map(Game::code).collect()
    }

    /// What restoring a deletion would ask about the copies of it that are here again.
    pub fn plan_restore(self, key: &str, choices: &Command) -> Option<Merges> {
        Some(self.vault.read().plan_restore(key, choices).ok()?.1.merges)
    }

    pub fn restore(self, key: &str, choices: &Command) {
        self.refresh();
        let restored = self.vault.write().restore(key, choices);
        match restored {
            Ok(name) => self.desk.write().spoken = format!("Restored {name}."),
            Err(message) => self.alert(message),
        }
    }

    /// Removes a deletion or an unreadable record from storage, beyond Undo.
    pub fn erase(self, storage_key: &str) {
        self.vault.write().erase(storage_key);
    }

    /// A hero's restore points, each with its time, newest first.
    pub fn history(self, hero: &str) -> Vec<(u64, RestorePoint)> {
        self.device.track();
        self.vault.read().history(hero)
    }

    pub fn go_back(self, point: &RestorePoint) {
        self.refresh();
        match self.library(|library| library.go_back(point, browser::seed())) {
            Ok(applied) => self.settle(applied, None),
            Err(Stop::Refused(refusal)) => self.alert(refusal.message),
            Err(_) => {}
        }
    }
}
