//! What both ends of a live table share: where they are saved, and which tab has the wire.

use std::rc::Rc;

use leptos::prelude::*;
use serde_json::Value;

use super::state::Store;
use crate::browser::storage::Area;
use crate::browser::wire::{self, Event, State};
use crate::browser::{lock, preferences};

const HELD_AS: &str = "table";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Host,
    Seat,
}

impl End {
    fn name(self) -> &'static str {
        if self == Self::Host { "table-host" } else { "table-seat" }
    }

    /// A host is saved under its campaign's id, and a seat under its table's room.
    pub fn key(self, id: &str) -> String {
        format!("tableside:{}:{id}", self.name())
    }

    pub fn saved(self, id: &str) -> Option<Value> {
        serde_json::from_str(&Area::of_device().get(&self.key(id))?).ok()
    }

    pub fn all_saved(self) -> Vec<Value> {
        let (keys, start) = (Area::of_device().keys(&self.key("")), self.key("").len());
        keys.iter().filter_map(|key| self.saved(&key[start..])).collect()
    }

    /// The one that nobody has closed.
    pub fn left_open(self) -> Option<Value> {
        self.all_saved()
            .into_iter()
            .filter(|saved| saved["open"] == true)
            .max_by_key(|saved| saved["since"].as_u64())
    }

    /// Whether this tab was that end before it was reloaded.
    pub fn was_here(self) -> bool {
        preferences::held(HELD_AS).is_some_and(|held| held == self.name())
    }
}

impl Store {
    /// Makes this the one tab that is this end: at once, or when the tab that is has closed.
    pub(super) fn claim(self, end: End, takes_over: bool, held: Box<dyn Fn(bool)>) {
        *self.table.claims.write_value() += 1;
        let claim = self.table.claims.get_value();
        let held = move |is_held: bool| {
            if self.table.claims.get_value() == claim {
                untrack(|| held(is_held));
            }
        };
        lock::claim(&end.key(""), takes_over, Rc::new(held));
    }

    pub(super) fn open_wire(self, end: End, ticket: &str, hear: fn(Self, Event)) {
        preferences::hold(HELD_AS, &end.name().into());
        self.table.wire.set(State::Connecting);
        self.table.was_open.set(false);
        let hear = move |event| match event {
            Event::State(state) => {
                if state == State::Open {
                    self.table.was_open.set(true);
                }
                self.table.wire.set(state);
            }
            event => untrack(|| hear(self, event)),
        };
        wire::open(ticket, Box::new(hear));
    }

    pub(super) fn close_wire(self) {
        preferences::hold(HELD_AS, &Value::Null);
        wire::close();
    }
}
