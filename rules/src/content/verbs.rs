//! The verbs of the library.

use crate::sheet::verbs;

verbs! {
    /// What a campaign takes about its library.
    pub enum LibraryVerb {
        Player: [],
        Gm: [
            NewEntry, CopyEntry, EditEntry, DeleteEntry, UseEntry, GiveEntry, UpdateHolders,
        ],
    }
}

verbs! {
    /// What a hero takes about their campaign's library.
    pub enum OwnVerb {
        Player: [TakeEntry],
        Gm: [KeepEntry],
    }
}

pub mod arg {
    pub(crate) use crate::heroes::verbs::arg::THEN;
    pub(crate) use crate::kit::affecting::arg::{CONDITION, EFFECT, SOURCE};
    pub(crate) use crate::kit::arg::{NAME, RACE};

    /// An entry's category.
    pub const KIND: &str = "kind";
    /// The id of an entry, the campaign's or the game's.
    pub const ENTRY: &str = "entry";

    /// Which of an entry's uses is meant.
    pub(crate) const DEED: &str = "do";
    pub(crate) const BASE: &str = "base";
    pub(crate) const COUNT: &str = "count";
    pub(crate) const DESCRIPTION: &str = "description";
    /// The [`PART`] that is its sentences.
    pub(crate) const EFFECTS: &str = "effects";
    pub(crate) const FIND: &str = "find";
    pub(crate) const HIDDEN: &str = "hidden";
    /// Which part of an entry is changed. Without it, it is what every entry has.
    pub(crate) const PART: &str = "part";
    pub(crate) const REVEALED: &str = "revealed";
    pub(crate) const SECRET: &str = "secret";
    pub(crate) const SORT: &str = "sort";
    pub(crate) const STARTER: &str = "starter";
    pub(crate) const TO: &str = "to";
    pub(crate) const WORTH: &str = "worth";
}
