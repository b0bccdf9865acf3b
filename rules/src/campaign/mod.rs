//! The front door: a library of records, views of them, and commands that change them.
//! It only finds the room for each call, and forwards it.
//!
//! ```
//! use tableside_rules::campaign::{Command, Game, Library, Transcript};
//!
//! let mut library = Library::default();
//! let mut run = |subject: &str, verb: &str, seed: u64| {
//!     let applied = library.apply(subject, &Command::new(verb), &Transcript::app_dice(seed)).unwrap();
//!     library.commit(applied.changes);
//!     applied.opened.map(|key| key.id).unwrap_or_default()
//! };
//! let campaign = run(Game::Medjan.info().id, "new-campaign", 1);
//! let hero = run(&campaign, "new-character", 2);
//! run(&hero, "roll-everything", 3);
//! run(&hero, "finish", 4);
//!
//! let sheet = library.sheet(&hero).unwrap();
//! assert_eq!(sheet.summary.pools[0].label, "HP");
//! ```

mod entries;
mod fights;
mod heroes;
mod house;
mod journal;
mod library;
mod links;
mod packs;
mod routing;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod ways_back;

pub use library::Library;

pub use crate::content::{EntryIndex, Filter, Intake, LibraryVerb, OwnVerb};
pub use crate::fights::{FightVerb, Forecast, NewFightVerb, PlayedStep, Watch};
pub use crate::heroes::{HeroCard, HeroVerb, PartyVerb};
pub use crate::house::{
    CampaignCard, DiceVerb, GameVerb, HouseVerb, Pasted, Review, Rulebook, TableCard,
};
pub use crate::journal::{JournalIndex, JournalVerb, TradeVerb};
pub use crate::play::{Answer, Question, Stop, Transcript};
pub use crate::recovery::{Deletion, History, Restoration};
pub use crate::registry::{Cover, Game};
pub use crate::sheet::{Command, Refusal, Sender};
pub use crate::shelf::{Applied, Changeset, Delta, Key, Kind, RestorePoint, Undo};
pub use crate::sync::{Added, Arrival, Clash, Comparison, Import, Kept, Merge, Merges};

/// The keys of the arguments that an app sets by itself. The views give all others.
pub mod arg {
    pub use crate::content::verbs::arg::{ENTRY, KIND};
    pub use crate::fights::verbs::arg::PARTY;
    pub use crate::heroes::verbs::arg::{EMBLEM, PAPER, TINT};
    pub use crate::house::verbs::arg::{DICE, TABLE};
    pub use crate::journal::verbs::arg::{DATE, LOOK, PAGE, PEOPLE, PLACE};
    pub use crate::kit::arg::{HEALING, NAME};
}
