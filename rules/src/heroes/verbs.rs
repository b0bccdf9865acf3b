//! The verbs that are the same for the heroes of every game.

use crate::sheet::verbs;

verbs! {
    /// What every character takes. Any other verb goes to their game.
    pub enum HeroVerb {
        Player: [
            Name, Notes, Crest, Adjust, Unadjust,
            RollEverything, Reroll, Paper, SwitchMode, StartOver, Finish, Rework,
        ],
        Gm: [GmNotes, Duplicate, Delete],
    }
}

verbs! {
    /// What a campaign takes about its heroes.
    pub enum PartyVerb {
        Player: [NewCharacter],
        Gm: [Party],
    }
}

pub mod arg {
    pub(crate) use crate::kit::arg::{LEVEL, REGION};

    /// The name of one of [`Icon::EMBLEMS`](crate::sheet::Icon::EMBLEMS).
    pub const EMBLEM: &str = "emblem";
    /// One of [`TINTS`](crate::sheet::TINTS).
    pub const TINT: &str = "tint";
    /// The draft is copied from a paper sheet.
    pub const PAPER: &str = "paper";
    /// The verb that each of several takes.
    pub(crate) use crate::kit::arg::ACTION;
    pub(crate) const CALLED: &str = "called";
    pub(crate) const HEROES: &str = "heroes";
    pub(crate) const ID: &str = "id";
    pub(crate) const NOTES: &str = "notes";
    pub(crate) const NUMBER: &str = "number";
    pub(crate) const REASON: &str = "reason";
    /// A verb for a new draft to take at once.
    pub(crate) const THEN: &str = "then";
}
