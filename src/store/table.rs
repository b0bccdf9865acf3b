//! What the store holds of a live table, at either end.

use leptos::prelude::*;
use tableside_rules::campaign::{Command, Merges};
use tableside_rules::live::{Host, Landed, Overview, Picture, Role, Seat, Shut};

use crate::browser::wire::State;
use crate::formats::join::{Hosting, Invitation};

#[derive(Clone, Copy)]
pub struct Table {
    pub(super) hosted: StoredValue<Option<Hosted>, LocalStorage>,
    pub(super) seated: StoredValue<Option<Seated>, LocalStorage>,
    /// Counts this tab's claims on the table's lock. Only the latest means anything.
    pub(super) claims: StoredValue<u32>,
    /// A seat's name for its host.
    pub(super) host_peer: StoredValue<String>,
    /// While this tab is the host.
    pub host: RwSignal<Option<HostView>>,
    /// While this device has a seat or has asked for one, even if it is not connected.
    pub seat: RwSignal<Option<SeatView>>,
    pub wire: RwSignal<State>,
    /// The wire has been open since it was last told to open.
    pub was_open: RwSignal<bool>,
    /// The last change that a seat made.
    pub(super) landed: RwSignal<Option<Landed>>,
    /// What a seat has to choose before its hero and the host's can be merged, and its answers.
    pub clash: RwSignal<Option<Merges>>,
    pub choices: RwSignal<Command>,
    /// The GM's rolls are kept from the players.
    pub is_secret: RwSignal<bool>,
    /// The GM is choosing what to ask for.
    pub is_asking: RwSignal<bool>,
    /// What the GM says with the next ask.
    pub words: RwSignal<String>,
}

pub(super) struct Hosted {
    pub host: Host,
    pub hosting: Hosting,
    pub since: u64,
    pub is_open: bool,
    /// As it was last saved.
    pub text: String,
}

pub(super) struct Seated {
    pub seat: Seat,
    pub invitation: Invitation,
    /// While it is connected or trying to be.
    pub ticks: Option<IntervalHandle>,
    /// This device's copy may have changes that the host lacks.
    pub may_differ: bool,
    /// As it was last saved.
    pub text: String,
}

#[derive(Clone, PartialEq)]
pub struct HostView {
    pub campaign: String,
    pub invitation: Invitation,
    /// In milliseconds since 1970.
    pub since: u64,
    pub overview: Overview,
}

#[derive(Clone, PartialEq)]
pub struct SeatView {
    pub invitation: Invitation,
    pub name: String,
    pub campaign: String,
    pub role: Role,
    pub picture: Picture,
    /// It is connected, or trying to be.
    pub is_open: bool,
    pub is_present: bool,
    pub shut: Option<Shut>,
    /// How many of its taps have no answer yet.
    pub waiting: usize,
    /// Its last step was made on this device, so that is the one for Undo.
    pub last_step_is_here: bool,
}

impl SeatView {
    /// Whether Undo and Redo are about its last step on the host.
    pub(super) fn steps_on_the_host(&self) -> bool {
        self.is_present && !self.last_step_is_here
    }
}

impl Table {
    pub(super) fn new() -> Self {
        Self {
            hosted: StoredValue::new_local(None),
            seated: StoredValue::new_local(None),
            claims: StoredValue::new(0),
            host_peer: StoredValue::default(),
            host: RwSignal::new(None),
            seat: RwSignal::new(None),
            wire: RwSignal::new(State::Connecting),
            was_open: RwSignal::new(false),
            landed: RwSignal::new(None),
            clash: RwSignal::new(None),
            choices: RwSignal::default(),
            is_secret: RwSignal::new(false),
            is_asking: RwSignal::new(false),
            words: RwSignal::default(),
        }
    }

    /// Notes where a seat's last step was made.
    pub(super) fn stepped(self, is_here: bool) {
        self.seat.maybe_update(|seat| {
            seat.as_mut().is_some_and(|seat| {
                std::mem::replace(&mut seat.last_step_is_here, is_here) != is_here
            })
        });
    }
}
