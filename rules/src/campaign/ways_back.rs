//! The calls for Undo, deletions and restore points.

use serde_json::Value;

use super::library::Library;
use crate::play::Stop;
use crate::recovery::{self, Deletion, Restoration};
use crate::sheet::{Command, Refusal};
use crate::shelf::{Applied, Changeset, Delta, Key, RestorePoint, Undo};

/// Ways back.
impl Library {
    /// The changes that take back just the fields that an earlier changeset changed.
    /// It is refused if one of those has changed again since, as from another tab.
    pub fn reverse(&self, delta: &Delta, seed: u64) -> Result<Changeset, Refusal> {
        self.shelf.reverse(delta, seed)
    }

    /// The same, straight from what the commit gave.
    pub fn undo(&self, undo: &Undo) -> Result<Changeset, Refusal> {
        self.reverse(&undo.delta(), 0)
    }

    /// The changes that make an earlier changeset again, in the records that have `lost` it.
    ///
    /// Where someone else has changed the same field, `rerun` works the change out afresh. If it
    /// cannot, their value stays.
    pub fn replay(
        &self,
        delta: &Delta,
        lost: &[Key],
        rerun: &dyn Fn() -> Option<Changeset>,
        seed: u64,
    ) -> Changeset {
        self.shelf.replay(delta, lost, rerun, seed)
    }

    /// The same for a merge, from the records as it left them. What is here wins each clash.
    pub fn merge_again(&self, records: &[(Key, Value)], seed: u64) -> Changeset {
        recovery::merge_again(&self.shelf, records, seed)
    }

    /// What these changes would delete, each thing with all that it takes to restore it.
    pub fn deletions(&self, changes: &Changeset) -> Vec<Deletion> {
        recovery::deletions(&self.shelf, changes)
    }

    /// Whether restoring it would bring anything back.
    pub fn lacks(&self, deletion: &Deletion) -> bool {
        recovery::lacks(&self.shelf, deletion)
    }

    /// Works out bringing a deletion back. If its campaign has gone too, that comes from the first
    /// of `others` that holds it.
    pub fn restore(
        &self,
        deletion: &Deletion,
        others: &[Deletion],
        choices: &Command,
        seed: u64,
    ) -> Result<Restoration, Refusal> {
        recovery::restore(&self.shelf, deletion, others, choices, seed)
    }

    /// The heroes to keep as they stand, before these changes: those who gain a level or are
    /// rebuilt, and any other for whom it `starts_play`.
    pub fn restore_points(
        &self,
        changes: &Changeset,
        starts_play: &dyn Fn(&str) -> bool,
    ) -> Vec<RestorePoint> {
        recovery::restore_points(&self.shelf, changes, starts_play)
    }

    /// What going back to a restore point would change, each in a few words: "HP 12 → 30".
    pub fn changes_back_to(&self, point: &RestorePoint) -> Vec<String> {
        recovery::changes_back_to(&self.shelf, point).unwrap_or_default()
    }

    /// Works out making a hero as they were at a restore point. That is a new change like any other.
    pub fn go_back(&self, point: &RestorePoint, seed: u64) -> Result<Applied, Stop> {
        recovery::go_back(&self.shelf, point, seed)
    }
}
