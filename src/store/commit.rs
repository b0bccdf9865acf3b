//! The path from a changeset to the vault, and from other tabs back to this one.

use leptos::prelude::*;

use super::state::Store;
use crate::vault::{Act, Vault};

impl Store {
    /// Takes in other tabs' changes. Every command starts here, so a stale tab overwrites nothing.
    pub fn refresh(self) {
        self.vault.maybe_update(Vault::refresh);
    }

    /// Makes and saves a change, and says whether it was a step for Undo.
    pub(super) fn commit(self, act: Act) -> bool {
        let is_step = self.vault.write().commit(act);
        if is_step {
            self.table.stepped(true);
        }
        is_step
    }

    /// Tries again to save what did not fit.
    pub fn save_again(self) {
        self.refresh();
        self.vault.write().save();
    }

    /// How many deletions and restore points have given way for lack of room.
    pub fn given_way(self) -> [usize; 2] {
        self.vault.read().given_way()
    }

    pub fn dismiss_given_way(self) {
        self.vault.write().dismiss_given_way();
    }

    pub fn favourites(self) -> Vec<String> {
        self.device.track();
        self.vault.read().favourites()
    }

    pub fn set_favourite(self, dice: &str, is_kept: bool) {
        if !self.vault.write().set_favourite(dice, is_kept) {
            self.alert("Not saved. This browser’s storage is full or blocked.".to_owned());
        }
    }
}
