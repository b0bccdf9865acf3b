//! What a host needs of the device that holds the game.

use crate::campaign::{Changeset, Delta, Library, RestorePoint};

/// Holds a library, and makes changes to it.
///
/// Save them in one write with [`Host::text`](super::Host::text), and before sending anything.
/// Then no command is applied twice, wherever the device stops.
pub trait Keeper {
    /// The records as they stand.
    fn library(&self) -> &Library;

    /// A fresh random number.
    fn seed(&mut self) -> u64;

    /// Commits changes. With a label they are a step for the GM's Undo, and it gives what they came
    /// to, if anything.
    fn make(
        &mut self,
        changes: Changeset,
        label: Option<String>,
        restore_points: Vec<RestorePoint>,
    ) -> Option<Delta>;
}
