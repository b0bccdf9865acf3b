//! Keeps the library safe in storage, and keeps the ways back. It may import `formats`, and
//! reaches the browser only through [`Disk`], so it is tested natively.
//!
//! | File | Job |
//! |---|---|
//! | `keeper` | The one path from a changeset to storage |
//! | `saves`, `recent` | Follow other tabs, and make again what they wrote over |
//! | `journal` | Writes several keys, all or none |
//! | `keepsakes` | Deleted things and restore points, which give way when room is short |
//! | `steps` | Undo and Redo |
//! | `table` | Keeps a live table's host in step with the records |
//! | `favourites` | The dice that are kept to hand |

mod disk;
mod favourites;
mod journal;
mod keeper;
mod keepsakes;
mod recent;
mod saves;
mod steps;
mod table;
#[cfg(test)]
mod tests;
mod ways_back;

pub use disk::{Disk, Write};
pub use journal::{finish as finish_journals, leftovers as leftover_journals};
pub use keeper::{Act, Vault};
pub use keepsakes::{Binned, DAYS_KEPT};
pub use recent::rerun;
pub use saves::{Faulty, Saves};
pub use steps::Direction;
