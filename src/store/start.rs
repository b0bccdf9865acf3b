//! Opening the store: what this tab remembers, and the events that it follows from then on.

use std::time::Duration;

use leptos::prelude::*;

use super::campaigns::best_of;
use super::disk::{BrowserDisk, settle_journals};
use super::state::Store;
use super::table::Table;
use crate::browser::{self, address, preferences};
use crate::route::Route;
use crate::vault::Vault;

/// How long another tab's journal is given to go by itself. A tab that is open can wait longer.
const PATIENCE_AT_START: Duration = Duration::from_millis(600);
const PATIENCE: Duration = Duration::from_secs(4);

/// Calls `start` once nothing in storage is half written.
pub fn when_storage_is_whole(start: fn()) {
    if !settle_journals(PATIENCE_AT_START, start) {
        start();
    }
}

impl Store {
    pub fn open() -> Self {
        let mut vault = Vault::open(Box::new(BrowserDisk::new()));
        let handed = preferences::held("handed").is_some_and(|held| held == true);
        vault.is_handed_over = handed;
        let vault = RwSignal::new_local(vault);
        let campaign = RwSignal::new(preferences::recall("campaign").unwrap_or_default());
        let current = Memo::new(move |_| best_of(vault.read().campaigns(), &campaign.read()));
        let fights = Memo::new(move |_| match &*current.read() {
            Some(campaign) => vault.read().library.fights(&campaign.id),
            None => Vec::new(),
        });
        let store = Self {
            vault,
            campaign,
            current,
            fights,
            desk: RwSignal::default(),
            look_up: RwSignal::new(None),
            crowd: RwSignal::default(),
            rating: RwSignal::default(),
            kept_rulebook: StoredValue::new(None),
            lent: StoredValue::new(None),
            device: Trigger::new(),
            fetched: Trigger::new(),
            fetching: StoredValue::new(0),
            route: RwSignal::new(Route::parse(&address::hash())),
            fight: RwSignal::new(preferences::recall("fight").unwrap_or_default()),
            handed: RwSignal::new(handed),
            table: Table::new(),
            own_dice: RwSignal::new(preferences::recall("dice").as_deref() == Some("own")),
        };
        store.arrive(store.route.get_untracked());
        store.load_quietly(store.awaited_games());
        store.announce_when_idle();
        browser::listen("tableside:device", Box::new(move || store.device.notify()));
        let follow_other_tabs = move || {
            store.refresh();
            store.load_quietly(store.awaited_games());
            store.device.notify();
            settle_journals(PATIENCE, move || store.refresh());
        };
        browser::listen("storage", Box::new(follow_other_tabs));
        browser::listen(
            "hashchange",
            Box::new(move || store.arrive(Route::parse(&address::hash()))),
        );
        store.follow_the_table();
        store
    }
}
