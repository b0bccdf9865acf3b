//! What the store holds.

use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::{CampaignCard, Library, Rulebook};
use tableside_rules::sheet::{FightCard, Local};

use super::desk::{Alert, Desk, LookUp};
use super::table::Table;
use crate::browser;
use crate::route::Route;
use crate::vault::{Saves, Vault};

/// A handle on the app's whole state. Reading through it subscribes; its methods change it.
#[derive(Clone, Copy)]
pub struct Store {
    pub(super) vault: RwSignal<Vault, LocalStorage>,
    pub desk: RwSignal<Desk>,
    pub route: RwSignal<Route>,
    pub look_up: RwSignal<Option<LookUp>>,
    pub(super) kept_rulebook: StoredValue<Option<Arc<Rulebook>>>,
    /// The campaign of the last shared sheet, in the library that came with it.
    pub(super) lent: StoredValue<Option<Arc<(Library, CampaignCard)>>>,
    /// The id of the campaign last opened in this tab.
    pub(super) campaign: RwSignal<String>,
    /// The campaign on show and its fights, which most of the shell reads on every change.
    pub(super) current: Memo<Option<CampaignCard>>,
    pub(super) fights: Memo<Vec<FightCard>>,
    /// The id of the fight last opened in this tab.
    pub(super) fight: RwSignal<String>,
    /// The last crowd rolled, with its region. It waits while one of it is made a character.
    pub crowd: RwSignal<(String, Vec<Local>)>,
    /// How hard the fight on show is, in words, while it is being built.
    pub rating: RwSignal<String>,
    pub own_dice: RwSignal<bool>,
    pub table: Table,
    /// The players have the device.
    pub(super) handed: RwSignal<bool>,
    /// Notified when `boot.js`, a backup or another tab has changed what is known of this device.
    pub(super) device: Trigger,
    /// Notified when a part of the app has arrived.
    pub(super) fetched: Trigger,
    /// How many fetches of parts are under way.
    pub(super) fetching: StoredValue<usize>,
}

impl Store {
    pub fn library<T>(self, read: impl FnOnce(&Library) -> T) -> T {
        read(&self.vault.read().library)
    }

    pub fn saves<T>(self, read: impl FnOnce(&Saves) -> T) -> T {
        read(&self.vault.read().saves)
    }

    /// One of the attributes that `boot.js` keeps up to date.
    pub fn device_state(self, attribute: &str) -> String {
        self.device.track();
        browser::root_attribute(attribute)
    }

    pub fn alert(self, message: String) {
        self.desk.write().alert = Some(Alert { message, anyway: None });
    }
}
