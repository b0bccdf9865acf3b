//! The open records as signals, and everything that changes them.

mod backups;
mod bin;
mod campaigns;
mod desk;
mod dispatch;
mod fights;
mod offers;
mod rulebook;
pub mod saves;
mod typing;

use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::{Changeset, Kind, Library, Rulebook, Undo};
use tableside_rules::sheet::Local;

pub(crate) use bin::DAYS_KEPT;
pub(crate) use desk::{Alert, Desk, OpenOffer, Place, Review, SEVERAL};
pub(crate) use rulebook::LookUp;
use saves::Saves;

use crate::browser::{self, address, preferences};
use crate::route::Route;

const UNDO_DEPTH: usize = 200;

#[derive(Default)]
struct Records {
    library: Library,
    saves: Saves,
    /// This tab's steps, oldest first, each with what Undo calls it.
    history: Vec<(String, Undo)>,
}

/// A handle on the app's whole state. Reading through it subscribes; its methods change it.
#[derive(Clone, Copy)]
pub(crate) struct Store {
    records: RwSignal<Records, LocalStorage>,
    pub desk: RwSignal<Desk>,
    pub route: RwSignal<Route>,
    pub look_up: RwSignal<Option<LookUp>>,
    kept_rulebook: StoredValue<Option<Arc<Rulebook>>>,
    /// The id of the campaign last opened in this tab.
    campaign: RwSignal<String>,
    /// The id of the fight last opened in this tab.
    fight: RwSignal<String>,
    /// The last crowd rolled, with its region. It waits while one of it is made a character.
    pub crowd: RwSignal<(String, Vec<Local>)>,
    pub own_dice: RwSignal<bool>,
    /// While the players have the device: how many steps of Undo were the GM's.
    handed: RwSignal<Option<usize>>,
    /// Notified when `boot.js` or a backup has changed what is known of this device.
    device: Trigger,
}

impl Store {
    pub fn open() -> Self {
        let store = Self {
            records: RwSignal::new_local(Records::default()),
            desk: RwSignal::default(),
            look_up: RwSignal::new(None),
            crowd: RwSignal::default(),
            kept_rulebook: StoredValue::new(None),
            device: Trigger::new(),
            route: RwSignal::new(Route::parse(&address::hash())),
            campaign: RwSignal::new(preferences::recall("campaign").unwrap_or_default()),
            fight: RwSignal::new(preferences::recall("fight").unwrap_or_default()),
            handed: RwSignal::new(
                preferences::held("handed").filter(|held| *held == true).map(|_| 0),
            ),
            own_dice: RwSignal::new(preferences::recall("dice").as_deref() == Some("own")),
        };
        store.refresh();
        browser::listen("tableside:device", Box::new(move || store.device.notify()));
        browser::listen("storage", Box::new(move || store.refresh()));
        browser::listen(
            "hashchange",
            Box::new(move || store.arrive(Route::parse(&address::hash()))),
        );
        store
    }

    pub fn library<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.records.read().library)
    }

    pub fn saves<T>(self, read: impl FnOnce(&Saves) -> T) -> T {
        read(&self.records.read().saves)
    }

    /// One of the attributes that `boot.js` keeps up to date.
    pub fn device_state(self, attribute: &str) -> String {
        self.device.track();
        browser::root_attribute(attribute)
    }

    pub fn use_own_dice(self, own: bool) {
        preferences::remember("dice", if own { "own" } else { "app" });
        self.own_dice.set(own);
    }

    pub fn go(self, route: Route) {
        address::push(&route.to_string());
        self.arrive(route);
    }

    /// Goes somewhere without leaving this address for Back.
    pub fn redirect(self, route: Route) {
        address::replace(&route.to_string());
        self.arrive(route);
    }

    fn arrive(self, route: Route) {
        if route.page() != self.route.read_untracked().page() {
            self.desk.set(Desk::default());
        }
        self.look_up.set(None);
        self.route.set(route);
    }

    /// Takes in other tabs' changes. Every command starts here, so a stale tab overwrites nothing.
    pub fn refresh(self) {
        self.records.maybe_update(|Records { library, saves, .. }| saves.read_into(library));
    }

    /// Makes and saves the changes. With a label they are a step for Undo; says whether they were.
    fn commit(self, changes: Changeset, label: Option<String>) -> bool {
        let mut records = self.records.write();
        let Records { library, saves, history } = &mut *records;
        if label.is_some() {
            saves.binned.extend(bin::keep(library, &changes));
        }
        let undo = library.commit(changes);
        saves.write_from(library, undo.keys());
        let Some(label) = label.filter(|_| undo.keys().next().is_some()) else { return false };
        history.push((label, undo));
        if self.handed.read_untracked().is_none() {
            history.drain(..history.len().saturating_sub(UNDO_DEPTH));
        }
        true
    }

    /// What Undo would take back.
    pub fn last_step(self) -> Option<String> {
        let history = &self.records.read().history;
        Some(history.get(self.handed.get().unwrap_or(0)..)?.last()?.0.clone())
    }

    pub fn undo(self) {
        self.desk.update(Desk::clear_table);
        if let Err(message) = self.take_back() {
            self.alert(message);
        }
    }

    fn take_back(self) -> Result<(), String> {
        self.refresh();
        let Some((_, undo)) = self.records.write().history.pop() else { return Ok(()) };
        let changes =
            self.records.read_untracked().library.undo(&undo).map_err(|refusal| refusal.message)?;
        self.commit(changes, None);
        if let Some(fight) = undo.keys().find(|key| key.kind == Kind::Fight) {
            self.turn_to_fight(&fight.id);
        }
        Ok(())
    }

    /// Tries again to save what did not fit.
    pub fn save_again(self) {
        self.commit(Changeset::default(), None);
    }
}
