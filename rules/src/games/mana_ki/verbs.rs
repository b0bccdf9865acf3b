//! Mana & Ki’s verbs, and the keys of their arguments.

use crate::sheet::verbs;

verbs! {
    pub enum Verb {
        Player: [
            Region, Race, Class, Level, Method, Dice, Standing,
            RollStats, RollPowers, RollGear, RollName, RollEverything,
            Check, Attack, Pay, Suspend, RollDamage, LashOut, Trade,
            Pool, Damage, Spend, Regain, Set, Rest, Round,
            Add, Edit, Raise, Remove, PayGold, ReceiveGold,
            RollPools, Points, SpreadPoints, Patron,
        ],
        Gm: [Stack, LevelUp],
    }
}

/// The id of a stat or a pool is a key too, and so is that of each trait.
pub mod arg {
    pub use crate::kit::arg::{AMOUNT, HEALING, LEVEL, NAME, NTH, RACE, REGION, TOGETHER};

    pub const AC: &str = "ac";
    pub const ACTIONS: &str = "actions";
    pub const ADVANTAGE: &str = "advantage";
    pub const AGAINST: &str = "against";
    pub const ANY: &str = "any";
    pub const BONUS: &str = "bonus";
    pub const BUY: &str = "buy";
    pub const CAUSE: &str = "cause";
    pub const CLASS: &str = "class";
    pub const CONDITION: &str = "condition";
    pub const DC: &str = "dc";
    pub const DICE: &str = "dice";
    pub const DISADVANTAGE: &str = "disadvantage";
    pub const EXHAUSTION: &str = "exhaustion";
    pub const ID: &str = "id";
    pub const ITEM: &str = "item";
    pub const KIND: &str = "kind";
    pub const MADNESS: &str = "madness";
    pub const NUMBER: &str = "number";
    pub const OTHERS: &str = "others";
    pub const PASS: &str = "pass";
    pub const PATRON: &str = "patron";
    pub const POOL: &str = "pool";
    pub const RIVAL: &str = "rival";
    pub const ROUNDS: &str = "rounds";
    pub const SAC: &str = "sac";
    pub const SPEED: &str = "speed";
    pub const STAT: &str = "stat";
    pub const TARGET: &str = "target";
    pub const TIER: &str = "tier";
    pub const TRACK: &str = "track";
    pub const TYPE: &str = "type";
    pub const WITH: &str = "with";
}
