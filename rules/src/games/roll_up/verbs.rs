//! Roll-Up's verbs, and the keys of their arguments.

use crate::sheet::verbs;

verbs! {
    pub enum Verb {
        Player: [
            Region, Race, Sex, RollName, RollGear, RollEverything,
            RollSection, Dice, Bonus, DropRoll, Draw, Undraw,
            Check, TraumaCheck,
            Pool, Lose, Regain, SetPool, Rest,
            Take, EditItem, Drop,
            Player, Purse, ToPool, Repay, Train, Gaervol,
            ExportRace,
        ],
        Gm: [Earn, Persona, RaceEditor, NewRace, PasteRace, EditRace, EditTrait, DeleteRace],
    }
}

/// A score's id is also the key of its die, of a race's adjustment, and of a stat block's number.
pub mod arg {
    pub use crate::kit::arg::{AMOUNT, HEALING, NAME, RACE, REGION, TOGETHER};

    pub const ABILITIES: &str = "abilities";
    pub const ABILITY_ROLLS: &str = "ability-rolls";
    pub const ABOUT: &str = "about";
    pub const AGAINST: &str = "against";
    pub const ANY: &str = "any";
    pub const BASE_PERSONA: &str = "base-persona";
    pub const BONUS: &str = "bonus";
    pub const BRIEF: &str = "brief";
    pub const BRIK: &str = "brik";
    pub const BY: &str = "by";
    pub const CAUSE: &str = "cause";
    pub const COST: &str = "cost";
    pub const DEBT: &str = "debt";
    pub const DICE: &str = "dice";
    pub const DIE: &str = "die";
    pub const DISABILITIES: &str = "disabilities";
    pub const DISABILITY_ROLLS: &str = "disability-rolls";
    pub const DRAW: &str = "draw";
    pub const ITEM: &str = "item";
    pub const KIND: &str = "kind";
    pub const MODIFIER: &str = "modifier";
    pub const NOTE: &str = "note";
    pub const OPPOSED: &str = "opposed";
    pub const OTHERS: &str = "others";
    pub const OWN: &str = "own";
    pub const PAY: &str = "pay";
    pub const PERCENT: &str = "percent";
    pub const POOL: &str = "pool";
    pub const RANGED: &str = "ranged";
    pub const REPLACE: &str = "replace";
    pub const ROW: &str = "row";
    pub const SCORE: &str = "score";
    pub const SECTION: &str = "section";
    pub const SEX: &str = "sex";
    pub const STEP: &str = "step";
    pub const STOWED: &str = "stowed";
    pub const TECH: &str = "tech";
    pub const TEXT: &str = "text";
    pub const TRAINING: &str = "training";
    pub const TRAIT: &str = "trait";
    pub const TRAUMA: &str = "trauma";
    /// Numbers for a race, written as a sex's are.
    pub const TRY: &str = "try";
    /// A race's cells when its editor was opened.
    pub const WAS: &str = "was";
    pub const WHOSE: &str = "whose";
    /// Each is followed by the number of a race's pair: `ability-2`.
    pub const PAIR_PARTS: [&str; 3] = ["section", "ability", "disability"];
}
