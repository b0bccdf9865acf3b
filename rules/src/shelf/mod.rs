//! The records in memory, and the changes that a command makes to them.
//!
//! It imports the registry, to open a game's records, and what is below that.

mod admission;
mod applied;
mod changes;
mod delta;
mod held;
mod house_parts;
mod key;
mod naming;
mod part;
mod record;
mod restore_point;
mod tracking;
mod veil;
mod volumes;
mod work;

pub(crate) use admission::{Meanings, admit};
pub use applied::Applied;
pub(crate) use applied::with_called_bonus;
pub use changes::{Changeset, Undo};
pub use delta::Delta;
pub(crate) use delta::without_ledger;
pub(crate) use held::Shelf;
pub use key::{Key, Kind};
pub(crate) use naming::{name_in, naming_offer, rename_offer};
pub(crate) use part::Part;
pub(crate) use record::{Record, open};
pub use restore_point::RestorePoint;
pub(crate) use veil::Veil;
pub(crate) use work::Work;
