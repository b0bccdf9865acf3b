//! Exporting and importing.

use leptos::prelude::*;
use tableside_rules::campaign::{Applied, Command, Import};

use super::state::Store;
use crate::browser::{self, preferences};
use crate::formats::backup::Backup;
use crate::formats::record;
use crate::vault::Act;

impl Store {
    /// Downloads the campaign or character with this id, or everything if it is empty.
    /// It is taken from memory, so it holds changes that could not be saved.
    pub fn export(self, id: &str, name: &str) {
        self.refresh();
        let backup = self.vault.read_untracked().backup(id);
        let mut unreadable = Vec::new();
        if id.is_empty() {
            let faulty = self.saves(|saves| saves.unreadable());
            unreadable
                .extend(faulty.into_iter().map(|each| (record::storage_key(&each.key), each.text)));
            preferences::remember("backup", &backup.at.to_string());
            self.device.notify();
        }
        browser::download(name, &backup.write(unreadable));
    }

    /// When everything was last exported, in milliseconds since 1970.
    pub fn last_backup(self) -> Option<u64> {
        self.device.track();
        preferences::recall("backup")?.parse().ok()
    }

    pub fn plan_import(self, backup: &Backup, choices: &Command) -> Import {
        let (mut records, mut faults) = (backup.records.clone(), backup.faults.clone());
        for blocked in self.saves(|saves| saves.unreadable()) {
            if let Some(place) = records.iter().position(|(key, _)| *key == blocked.key) {
                let (_, json) = records.remove(place);
                faults.push(format!(
                    "{}: The copy on this device cannot be opened, and is never written over. See below.",
                    json["name"].as_str().unwrap_or("A record")
                ));
            }
        }
        let mut import = self.library(|library| {
            library.import(&records, backup.of_heroes, choices, browser::seed())
        });
        import.faults.extend(faults);
        self.vault.read().list_extras(backup, &mut import);
        import
    }

    /// Saves entries that are imported into a library, or none of them if they do not fit.
    pub fn take_in(self, applied: Applied) -> Result<(), String> {
        let Applied { changes, label, .. } = applied;
        self.vault.write().commit_whole(Act { changes, label: Some(label), ..Act::default() })
    }

    /// Takes in all that can be read of a backup, or none of it if it does not fit. Says which.
    pub fn import(self, backup: &Backup, choices: &Command, label: &str) -> bool {
        self.refresh();
        let plan = self.plan_import(backup, choices);
        let imported = self.vault.write().import(backup, plan, label);
        imported.map_err(|message| self.alert(message)).is_ok()
    }
}
