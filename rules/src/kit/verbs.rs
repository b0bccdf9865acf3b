//! The verbs and arguments that pass between a game and the rooms around it.

use crate::sheet::verbs;

verbs! {
    /// What the kit and the rooms send to any game, which has a verb of the same name for each.
    pub enum Common {
        Player: [
            /// Fills in a whole legal character. It changes nothing that is already there.
            RollEverything,
            RollName,
            Region,
            /// Only in a game with levels.
            Level,
            Race,
            /// Adds an item.
            Take,
            /// Every aimed move. It goes to the fight, and so is no verb of the game's own.
            Strike,
            /// Renames a hero. It goes to the `heroes` room, and so is none of the game's either.
            Name,
        ],
        Gm: [],
    }
}

/// The keys of arguments that mean the same in every game.
pub mod arg {
    /// The verb that each of several takes. Whoever is barred from it is left out.
    pub const ACTION: &str = "action";
    pub const AMOUNT: &str = "amount";
    /// The id of one of their effects.
    pub const EFFECT: &str = "effect";
    /// A pool's offer opens on healing, where it can tell.
    pub const HEALING: &str = "healing";
    pub const LEVEL: &str = "level";
    /// Unfolds a form's rarer fields.
    pub const MORE: &str = "more";
    /// What something is to be called.
    pub const NAME: &str = "name";
    /// A further blow that a skill allows, which costs no action.
    pub const NTH: &str = "nth";
    /// The place of one of an effect's powers.
    pub const POWER: &str = "power";
    pub const RACE: &str = "race";
    /// The id of the race's row, where that is not its name.
    pub const RACE_ID: &str = "race-id";
    pub const REGION: &str = "region";
    /// The ids of those at whom a move is aimed.
    pub const TARGETS: &str = "targets";
    /// Several heroes take the action at once.
    pub const TOGETHER: &str = "together";
}
