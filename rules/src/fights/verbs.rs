//! The verbs of a fight.

use crate::records::Fight;
use crate::sheet::{Command, verbs};

verbs! {
    /// What a campaign takes about its fights.
    pub enum NewFightVerb {
        Player: [],
        Gm: [NewFight],
    }
}

verbs! {
    /// What a fight takes, or a combatant with the fight's id in the argument `fight`.
    pub enum FightVerb {
        Player: [Strike, UsePower, Spend, Stance, Flee, Next],
        Gm: [
            Name, Start, Initiative, Each, End,
            AddParty, AddHero, Foes, AddFoe, AddBlock, AddNpcs, EditBlock, Keep, KeepGroup, Forget,
            Condition, EndEffect, Dismiss,
            Earlier, Later, Hide, PlayerRun, Fall, Return, Remove,
        ],
    }
}

impl FightVerb {
    /// A command for a combatant to take in this fight.
    pub(crate) fn within(self, fight: &Fight) -> Command {
        self.with(arg::FIGHT, &fight.id)
    }
}

pub mod arg {
    pub(crate) use crate::heroes::verbs::arg::{ACTION, ID};
    pub(crate) use crate::kit::arg::{AMOUNT, LEVEL, NAME, NTH, TARGETS, TOGETHER};

    /// A new fight starts with the party in it.
    pub const PARTY: &str = "party";
    pub(crate) const ALLIES: &str = "allies";
    pub(crate) const COUNT: &str = "count";
    pub(crate) const FIGHT: &str = "fight";
    /// A part of a name to look for.
    pub(crate) const FIND: &str = "find";
    pub(crate) const FIRST: &str = "first";
    pub(crate) const FOE: &str = "foe";
    /// The ids of the like foes who make a move together.
    pub(crate) const GROUP: &str = "group";
    pub(crate) const HERO: &str = "hero";
    pub(crate) const HIDDEN: &str = "hidden";
    pub(crate) const KEEP: &str = "keep";
    /// Steps stronger, or with a minus weaker.
    pub(crate) const MIGHT: &str = "might";
    /// The name of the move that a group makes.
    pub(crate) const MOVE: &str = "move";
    pub(crate) const ON: &str = "on";
    /// Initiative, or the end of a turn, is the subject's alone.
    pub(crate) const OWN: &str = "own";
    /// A minute passes once the fight is over.
    pub(crate) const PAUSE: &str = "pause";
    /// How many times each of a group makes its move.
    pub(crate) const TIMES: &str = "times";
    pub(crate) const WHAT: &str = "what";
    pub(crate) const XP: &str = "xp";
}
