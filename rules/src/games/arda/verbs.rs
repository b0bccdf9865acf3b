//! Arda's verbs, and the keys of their arguments.

use crate::sheet::verbs;

verbs! {
    pub enum Verb {
        Player: [
            Region, Race, Level, Standing,
            RollScores, RollFeats, RollSkills, RollRanks, RollGear, RollName, RollEverything,
            About, Points, Ranks, Skill, Feat, EnergyDie, Grow, Train,
            Check, Fate, Attack, Damage, Heal, Step, Surge, Energy, Eat, Time, Round,
            Sanity, Convert, Treat, Status,
            Cast, Favourite, EditFavourite, Attune, Worship, Forsake, Learn, Forget, Lash, Dispel,
            Shop, Take, Item, Use, Gold, Pay, Receive,
        ],
        Gm: [Xp, Act, Fallen, Trauma],
    }
}

/// The name of a score, a method, a form or a weapon's feat is also its key. A hero's words are
/// saved under the keys that set them.
pub mod arg {
    pub use crate::kit::arg::{AMOUNT, HEALING, LEVEL, MORE, NAME, RACE, REGION, TOGETHER};

    pub const AC: &str = "ac";
    pub const ACTIONS: &str = "actions";
    pub const AFFILIATION: &str = "affiliation";
    pub const ALIGNMENT: &str = "alignment";
    pub const ALSO: &str = "also";
    pub const ASPECT: &str = "aspect";
    pub const ASPECTS: &str = "aspects";
    pub const BONUS: &str = "bonus";
    pub const BROKEN: &str = "broken";
    pub const BUY: &str = "buy";
    pub const BY: &str = "by";
    pub const CAUSE: &str = "cause";
    pub const COUNT: &str = "count";
    pub const CRYSTALS: &str = "crystals";
    pub const CUT: &str = "cut";
    pub const DAMAGE: &str = "damage";
    pub const DC: &str = "dc";
    pub const DEED: &str = "deed";
    pub const DEFENCE: &str = "defence";
    pub const DEITY: &str = "deity";
    pub const DICE: &str = "dice";
    pub const DOUBLINGS: &str = "doublings";
    pub const DROP: &str = "drop";
    pub const EDGE: &str = "edge";
    pub const ELEMENT: &str = "element";
    pub const ELEMENTAL: &str = "elemental";
    pub const ELEMENTS: &str = "elements";
    pub const ENERGY: &str = "energy";
    pub const EQUIPPED: &str = "equipped";
    pub const FAR: &str = "far";
    pub const FATE: &str = "fate";
    pub const CHANGE: &str = "change";
    pub const FAVOURITE: &str = "favourite";
    pub const FEAT: &str = "feat";
    pub const FORM: &str = "form";
    pub const FORMS: &str = "forms";
    pub const FREE: &str = "free";
    pub const GATE: &str = "gate";
    pub const GOLD: &str = "gold";
    pub const GOOD: &str = "good";
    pub const GRANTS: &str = "grants";
    pub const HASTY: &str = "hasty";
    pub const HEALTH: &str = "health";
    pub const HOURS: &str = "hours";
    pub const IMMUNE: &str = "immune";
    pub const IMPLANT: &str = "implant";
    pub const INCINERATE: &str = "incinerate";
    pub const INSPIRED: &str = "inspired";
    pub const INTENT: &str = "intent";
    pub const INVENTED: &str = "invented";
    pub const ITEM: &str = "item";
    pub const KIND: &str = "kind";
    pub const LANGUAGES: &str = "languages";
    pub const LATER: &str = "later";
    pub const LOOKS: &str = "looks";
    pub const MATERIAL: &str = "material";
    pub const MEAT: &str = "meat";
    pub const METHOD: &str = "method";
    pub const MINUTES: &str = "minutes";
    pub const MODEL: &str = "model";
    pub const MONSTER: &str = "monster";
    pub const MOVING: &str = "moving";
    pub const NEW: &str = "new";
    pub const NEWS: &str = "news";
    pub const NONLETHAL: &str = "nonlethal";
    pub const NOTE: &str = "note";
    pub const OPPOSED: &str = "opposed";
    pub const PLANT: &str = "plant";
    pub const POWER: &str = "power";
    pub const PRICE: &str = "price";
    pub const RAISES: &str = "raises";
    pub const RANKS: &str = "ranks";
    pub const REACH: &str = "reach";
    pub const REFLEX: &str = "reflex";
    pub const REGAINS: &str = "regains";
    pub const REMOVE: &str = "remove";
    pub const REROLLS: &str = "rerolls";
    pub const RESISTANCE: &str = "resistance";
    pub const ROLL: &str = "roll";
    pub const ROUNDS: &str = "rounds";
    pub const SCHOOL: &str = "school";
    pub const SCORE: &str = "score";
    pub const SHIELD: &str = "shield";
    pub const SIGIL: &str = "sigil";
    pub const SITUATION: &str = "situation";
    pub const SIZE: &str = "size";
    pub const SKILL: &str = "skill";
    pub const SOURCE: &str = "source";
    pub const SPEED: &str = "speed";
    pub const SPELL: &str = "spell";
    pub const SPENT: &str = "spent";
    pub const STRETCH: &str = "stretch";
    pub const SUMMON: &str = "summon";
    pub const TARGET: &str = "target";
    pub const TERRITORY: &str = "territory";
    pub const TEST: &str = "test";
    pub const THREADS: &str = "threads";
    pub const TIME: &str = "time";
    pub const TRAINED: &str = "trained";
    pub const TRAUMA: &str = "trauma";
    pub const TWO_HANDS: &str = "two-hands";
    pub const WAY: &str = "way";
    pub const WEAPON: &str = "weapon";
    pub const WEIGHT: &str = "weight";
    pub const WHAT: &str = "what";
    pub const WILL: &str = "will";
    pub const WIND: &str = "wind";
    pub const WISH: &str = "wish";
    pub const XP: &str = "xp";
}
