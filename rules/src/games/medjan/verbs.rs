//! Medjan's verbs, and the keys of their arguments.

use crate::sheet::verbs;

verbs! {
    pub enum Verb {
        Player: [
            Region, Gender, Race, SecondDie, Gift, Class, Archetype, FreeSkill, Expertise, Level, Wealth,
            RollName, RollTraining, RollClass, RollExpertises, RollMagic, RollGear, RollEverything,
            Test, Attack, Cast, Defend, Parry, Recharge, Wake, LifeCheck, RollDamage, RollDie,
            Hp, Damage, Heal, SetHp, Mp, SpendMp, RegainMp, SetMp,
            Rest, NewDay, Recover, Rouse, Use, RegainUse, Ready, Draw, Resistances,
            LevelUp, Points, Train, Untrain, Retrain, Speciality,
            Spellbook, Learn, Forget, AddSpell, EditSpell,
            Shop, Buy, AddItem, EditItem, Grip, Sell, Drop, Return, Coins, Pay, Receive, Purse,
        ],
        Gm: [Uncommon, Xp, SetXp, Grant, Ungrant],
    }
}

/// An attribute's id is also the key of its racial modifier, and a coin's of its count.
pub mod arg {
    pub use crate::kit::arg::{ACTION, AMOUNT, HEALING, LEVEL, NAME, NTH, RACE, REGION, TARGETS};

    pub const AFFINITY: &str = "affinity";
    pub const AGAINST: &str = "against";
    pub const ANY: &str = "any";
    pub const ANYWAY: &str = "anyway";
    pub const ARCHETYPE: &str = "archetype";
    pub const ATTACK: &str = "attack";
    pub const ATTRIBUTE: &str = "attribute";
    pub const BONUS: &str = "bonus";
    pub const BORN: &str = "born";
    pub const CLASS: &str = "class";
    pub const CLEAVE: &str = "cleave";
    pub const COIN: &str = "coin";
    pub const CONDITION: &str = "condition";
    pub const COST: &str = "cost";
    pub const COUNT: &str = "count";
    pub const CRITICAL: &str = "critical";
    pub const D100: &str = "d100";
    pub const D6: &str = "d6";
    pub const DEFENCE: &str = "defence";
    pub const DEGREE: &str = "degree";
    pub const DELIVERY: &str = "delivery";
    pub const DEXTERITY: &str = "dexterity";
    pub const DICE: &str = "dice";
    pub const DISCIPLINE: &str = "discipline";
    pub const EDGE: &str = "edge";
    pub const EXPERTISE: &str = "expertise";
    pub const FIXED: &str = "fixed";
    pub const FREE: &str = "free";
    pub const GEM: &str = "gem";
    pub const GENDER: &str = "gender";
    pub const GIFT: &str = "gift";
    pub const GOLD: &str = "gold";
    pub const GRIP: &str = "grip";
    pub const GUARD: &str = "guard";
    pub const HEALS: &str = "heals";
    pub const HP: &str = "hp";
    pub const INTELLECT: &str = "intellect";
    pub const ITEM: &str = "item";
    pub const JOUSTING: &str = "jousting";
    pub const KIND: &str = "kind";
    pub const LIKE: &str = "like";
    pub const MAGIC: &str = "magic";
    pub const MINIMUM: &str = "minimum";
    pub const MP: &str = "mp";
    pub const NEGATES: &str = "negates";
    pub const NOISY: &str = "noisy";
    pub const NOTE: &str = "note";
    pub const OF: &str = "of";
    pub const ONE_HAND: &str = "one-hand";
    pub const OPPOSED: &str = "opposed";
    pub const OWN: &str = "own";
    pub const PARRY: &str = "parry";
    pub const PATIENT: &str = "patient";
    pub const RANGED: &str = "ranged";
    pub const REACH: &str = "reach";
    pub const SAVE: &str = "save";
    pub const SAVED: &str = "saved";
    pub const SAVES: &str = "saves";
    pub const SIDES: &str = "sides";
    pub const SKILL: &str = "skill";
    pub const SPECIALITY: &str = "speciality";
    pub const SPELL: &str = "spell";
    pub const STANDS: &str = "stands";
    pub const SUB_RACE: &str = "sub-race";
    pub const TECHNIQUE: &str = "technique";
    pub const TEXT: &str = "text";
    pub const THROWN: &str = "thrown";
    pub const TURNS: &str = "turns";
    pub const TWO_HANDS: &str = "two-hands";
    pub const TYPE: &str = "type";
    pub const TYPES: &str = "types";
    pub const WARE: &str = "ware";
    pub const WEAPON: &str = "weapon";
    pub const WEIGHT: &str = "weight";
    pub const WITH: &str = "with";
    pub const XP: &str = "xp";
}
