//! The open records as signals, and everything that changes them.
//! It may import `vault`, `route`, `formats` and `browser`.
//!
//! Most files give `Store` the methods for one job. Each calls only those of the lines below its own:
//!
//! 1. `start`, `needs`, `dispatch`, `typing`, `backups`
//! 2. `review`, `undo`
//! 3. `outcome`
//! 4. `at_the_table`
//! 5. `seated`, then `hosting`
//! 6. `fights`, `rulebook`, `line`
//! 7. `campaigns`, `loading`
//! 8. `commit`, `navigation`, `offers`, `questions`
//! 9. `state`
//! 10. `desk`, `disk`, `excess`, `table`

mod at_the_table;
mod backups;
mod campaigns;
mod commit;
mod crew;
mod desk;
mod disk;
mod dispatch;
mod excess;
mod fights;
mod hosting;
mod line;
mod loading;
mod navigation;
mod needs;
mod offers;
mod outcome;
mod questions;
mod review;
mod rulebook;
mod seated;
mod start;
mod state;
mod table;
mod typing;
mod undo;

pub use crew::{Crew, Job, work_if_hired};
pub use desk::{Alert, Asking, Desk, Held, LookUp, OpenOffer, Place, Review, Rolled, SEVERAL};
pub use loading::are_loaded;
pub use start::when_storage_is_whole;
pub use state::Store;
pub use table::{HostView, SeatView};
