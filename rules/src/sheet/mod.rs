//! What a game can show, as plain data. The app draws each kind once, whatever the game.
//!
//! It imports only `dice`.

mod bestiary;
mod blocks;
mod button;
mod command;
mod explained;
mod fields;
mod fight;
mod journal;
mod library;
mod log;
mod looks;
mod meters;
mod odds;
mod offer;
mod packs;
mod races;
mod rulings;
mod screens;
mod tables;
mod verbs;
#[cfg(test)]
mod watch;

pub use bestiary::FoeCard;
pub use blocks::{Block, Counter, OnPaper, Pick, Row, Section, Stat};
pub use button::Button;
pub use command::{Command, Refusal};
pub(crate) use command::{no_such, read_dice, read_number};
pub use explained::{Explained, Term, signed};
pub use fields::{Choice, Field, Input, Phrase};
pub use fight::{
    Allowance, Combatant, Fate, FightCard, Manner, Move, PlayersView, Prompt, Rating, Results,
    Seen, Side, Standing, Target, Tracker,
};
pub use journal::{
    Contents, Day, Found, Happening, Mention, PersonCard, PersonPage, SessionCard, SessionPage,
    StashLine, StashView,
};
pub use library::{Category, EntryCard, EntryPage, Listed, Taker};
pub use log::Entry;
pub(crate) use log::Sight;
pub use looks::{Icon, TINTS, Tone};
pub use meters::{Chip, Mark, Pool, Risk, Tally, Trauma};
pub use odds::{Bar, Odds, Outcome, percent};
pub use offer::Offer;
pub use packs::{Packable, Packed, Packing, Rival};
pub use races::{Band, Local, RaceCard, RaceRoll, Region};
pub use rulings::{GameInfo, Ruling, Switch};
pub(crate) use rulings::{ruling, switched, to};
pub use screens::{Creation, Difference, Mode, Sheet, Step, Summary, Tab};
pub use tables::{Column, ColumnKind, TableDie, TableRow, TableSpec};
pub use verbs::Sender;
pub(crate) use verbs::{Verbs, verbs};
#[cfg(test)]
pub(crate) use watch::keys_read_by;
