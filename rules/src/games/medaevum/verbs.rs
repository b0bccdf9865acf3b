//! Medaevum's verbs, and the keys of their arguments.

use crate::sheet::verbs;

verbs! {
    pub enum Verb {
        Player: [
            Region, Race, RollAttributes, RollSaves, RollHealth, Dice, Swap, Class, Choose,
            RollSkills, RollPence, RollGear, RollName, Standing, RollEverything,
            Check, RollDamage, Stress, SetStress, Rest, LongBreak, Panic,
            Health, Damage, Heal, SetHealth, Wound, AddWound, EditWound, RemoveWound, DeathTable,
            Bleeding, Round, FirstAid, Treat,
            Learn, EditSkill, Forget, Take, EditItem, Drop, Repair, Pence, Pay, Receive,
        ],
        Gm: [Fate],
    }
}

/// A score's id is also the key of its dice.
pub mod arg {
    pub use crate::kit::arg::{AMOUNT, LEVEL, NAME, RACE, REGION, TOGETHER};

    pub const ADVANTAGE: &str = "advantage";
    pub const ANTI: &str = "anti";
    pub const ANTI_ARMOUR: &str = "anti-armour";
    pub const ANY: &str = "any";
    pub const ATTACK: &str = "attack";
    pub const AV: &str = "av";
    pub const BLOCKED: &str = "blocked";
    pub const CALM: &str = "calm";
    pub const CAUSE: &str = "cause";
    pub const CLASS: &str = "class";
    pub const COMBAT: &str = "combat";
    pub const COVER: &str = "cover";
    pub const CRAFT: &str = "craft";
    pub const DAMAGE: &str = "damage";
    pub const DEAD: &str = "dead";
    pub const DISADVANTAGE: &str = "disadvantage";
    pub const DR: &str = "dr";
    pub const EXPOSED: &str = "exposed";
    pub const FATE: &str = "fate";
    pub const HEALTH: &str = "health";
    pub const IN_USE: &str = "in-use";
    pub const ITEM: &str = "item";
    pub const KEEP: &str = "keep";
    pub const KIND: &str = "kind";
    pub const LEISURE: &str = "leisure";
    pub const MAX_AV: &str = "max-av";
    pub const MODIFIER: &str = "modifier";
    pub const NOTE: &str = "note";
    pub const OTHERS: &str = "others";
    pub const PATIENT: &str = "patient";
    pub const POINTS: &str = "points";
    pub const RANGE: &str = "range";
    pub const ROLL: &str = "roll";
    pub const ROUNDS: &str = "rounds";
    pub const ROW: &str = "row";
    pub const SCORE: &str = "score";
    pub const SHIELD: &str = "shield";
    pub const SKILL: &str = "skill";
    pub const STRESS: &str = "stress";
    pub const TENDED: &str = "tended";
    pub const TEXT: &str = "text";
    pub const TIER: &str = "tier";
    pub const WHY: &str = "why";
    pub const WITH: &str = "with";
    pub const WOUND: &str = "wound";
    pub const WOUNDS: &str = "wounds";
}
