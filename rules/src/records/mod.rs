//! What is saved. A game's own part of a character stays JSON here, so this knows no game.
//!
//! It imports `sheet` and `dice`.

mod article;
mod campaign;
mod character;
mod condition;
mod creature;
mod effect;
mod fight;
mod good;
mod json;
mod ledger;
mod limits;
mod lots;
mod patch;
mod reader;
mod shared;
mod splice;
mod stash;
mod table_limits;
mod tactics;
mod volume;
mod workings;

pub(crate) use article::{Article, Origin};
pub(crate) use campaign::{Campaign, HouseRules, Log, OwnRegion};
pub(crate) use character::{Character, Crest, Draft, Filled, Written};
pub use condition::Condition;
pub(crate) use condition::OwnEntries;
pub(crate) use creature::{Creature, Feature};
pub(crate) use effect::{Effect, EffectKind};
pub(crate) use fight::{Due, Fight, Foe, Place, Presence};
pub(crate) use good::Good;
pub(crate) use json::{is_default, read, text_of, written};
pub(crate) use ledger::{Ledger, Stamp, Stamps, Sum, Trail};
pub(crate) use limits::{MAX_NOTES, check_name, check_size, within};
pub(crate) use lots::{Band, Loot, Lot, RollRow, RollTable};
pub(crate) use patch::{Patch, Way};
pub(crate) use shared::Shared;
pub(crate) use stash::{MAX_COINS, Payout, Stash};
pub(crate) use table_limits::{MAX_CELL, MAX_LABEL, MAX_REGIONS, MAX_ROLL, MAX_ROWS, check_limits};
pub(crate) use tactics::{Quarry, Tactics};
pub(crate) use volume::{Fact, Person, Session, Shop, Volume};
pub(crate) use workings::{
    Change, Check, Deed, Degree, Ends, Op, Period, Power, Timer, Trigger, Unit, Whom, Workings,
};
