//! The calls for links and backups.

use serde_json::Value;

use super::library::Library;
use crate::play::Stop;
use crate::sheet::{Command, Refusal};
use crate::shelf::{Applied, Key};
use crate::sync::{self, Arrival, Import};

/// Links and backups.
impl Library {
    /// A campaign's name, house rules, region and starting level, with none of the GM's secrets.
    pub fn invite(&self, id: &str) -> Result<Value, Refusal> {
        sync::invite(&self.shelf, id)
    }

    /// The same with its finished heroes, or with `only` one of them, and without their notes.
    pub fn send_to_players(&self, id: &str, only: Option<&str>) -> Result<Value, Refusal> {
        sync::send_to_players(&self.shelf, id, only, None)
    }

    /// The same with one session's recap in place of the latest, if it is shared.
    pub fn send_recap(
        &self,
        id: &str,
        only: Option<&str>,
        session: &str,
    ) -> Result<Value, Refusal> {
        sync::send_to_players(&self.shelf, id, only, Some(session))
    }

    /// A character with as much of their campaign as their sheet depends on.
    pub fn share(&self, id: &str) -> Result<Value, Refusal> {
        self.share_as(id, true)
    }

    /// The same, perhaps without the notes.
    pub fn share_as(&self, id: &str, with_notes: bool) -> Result<Value, Refusal> {
        sync::share(&self.shelf, id, with_notes)
    }

    /// A library of just what was shared, and the character's id in it.
    pub fn from_shared(shared: &Value) -> Result<(Self, String), Refusal> {
        sync::from_shared(shared).map(|(shelf, id)| (Self { shelf }, id))
    }

    /// Lays out any link. `choices` holds what has been set in its fields and clashes.
    pub fn arrival(&self, shared: &Value, choices: &Command) -> Result<Arrival, Refusal> {
        sync::arrival(&self.shelf, shared, choices)
    }

    /// Works out taking a link in, by one of its [`Arrival::confirm`].
    pub fn receive(&self, shared: &Value, command: &Command, seed: u64) -> Result<Applied, Stop> {
        sync::receive(&self.shelf, shared, command, seed)
    }

    /// Saves a shared character without replacing anyone: beside their other copy, if it differs.
    pub fn adopt(&self, shared: &Value, seed: u64) -> Result<Applied, Stop> {
        sync::adopt(&self.shelf, shared, seed)
    }

    /// The records in a backup: of a campaign and all in it, of a character and their campaign,
    /// or of everything if `id` is empty.
    pub fn keys_of(&self, id: &str) -> Vec<Key> {
        sync::keys_of(&self.shelf, id)
    }

    /// Works out an import, without changing anything. Records keep their ids, and are merged with
    /// any copy that is here. `choices` holds the answers to its clashes.
    ///
    /// With `keep_campaigns`, a campaign that is here keeps its house rules: one hero's backup
    /// should not change their whole table's.
    pub fn import(
        &self,
        records: &[(Key, Value)],
        keep_campaigns: bool,
        choices: &Command,
        seed: u64,
    ) -> Import {
        sync::import(&self.shelf, records, keep_campaigns, choices, seed)
    }
}
