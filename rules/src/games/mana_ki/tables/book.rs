//! The book's own tables.

/// The three things that have a maximum.
#[derive(Clone, Copy, PartialEq)]
pub enum Pool {
    Hp,
    Mana,
    Ki,
}

impl Pool {
    pub const ALL: [Self; 3] = [Self::Hp, Self::Mana, Self::Ki];
    pub const NAMES: [&str; 3] = ["HP", "Mana", "Ki"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub const fn id(self) -> &'static str {
        ["hp", "mana", "ki"][self as usize]
    }
}

pub const STATS: [&str; 6] =
    ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];
/// The keys under which they are saved.
pub const STAT_IDS: [&str; 6] =
    ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
pub const STRENGTH: usize = 0;
pub const DEXTERITY: usize = 1;
pub const WISDOM: usize = 4;

pub struct Level {
    pub stat_total: i32,
    /// How many dice are rolled, and what is added to them, by [`Pool`].
    dice: [i16; 3],
    flat: [i16; 3],
    pub skill_points: i32,
    pub abilities: i32,
}

const fn level(stats: i32, dice: [i16; 3], flat: [i16; 3], skill: i32, abilities: i32) -> Level {
    Level { stat_total: stats, dice, flat, skill_points: skill, abilities }
}

pub const MAX_LEVEL: i32 = 20;
pub const LEVELS: [Level; MAX_LEVEL as usize] = [
    level(52, [1, 1, 1], [0, 0, 0], 3, 0),
    level(53, [2, 2, 2], [0, 0, 0], 7, 0),
    level(55, [3, 3, 3], [0, 0, 5], 13, 0),
    level(57, [4, 4, 4], [0, 0, 10], 20, 0),
    level(60, [5, 5, 5], [0, 20, 10], 36, 0),
    level(62, [8, 7, 7], [0, 30, 15], 54, 1),
    level(64, [10, 8, 8], [0, 40, 20], 80, 2),
    level(67, [12, 10, 10], [0, 50, 25], 116, 2),
    level(70, [16, 14, 14], [0, 70, 35], 160, 2),
    level(74, [20, 18, 18], [0, 90, 45], 232, 3),
    level(77, [24, 22, 22], [0, 110, 50], 322, 3),
    level(80, [28, 26, 26], [0, 140, 65], 430, 4),
    level(84, [32, 30, 30], [0, 180, 80], 504, 4),
    level(88, [38, 36, 36], [0, 220, 100], 600, 5),
    level(94, [44, 42, 42], [0, 280, 120], 900, 5),
    level(99, [52, 50, 50], [0, 320, 140], 1400, 6),
    level(104, [60, 58, 58], [0, 380, 180], 2200, 6),
    level(110, [66, 66, 66], [0, 440, 200], 2800, 7),
    level(118, [74, 76, 76], [0, 520, 240], 3400, 8),
    level(126, [88, 89, 89], [0, 660, 300], 5000, 9),
];

impl Level {
    pub fn at(level: i32) -> &'static Self {
        &LEVELS[level.clamp(1, MAX_LEVEL) as usize - 1]
    }

    pub fn dice(&self, pool: Pool) -> i32 {
        self.dice[pool as usize].into()
    }

    pub fn flat(&self, pool: Pool) -> i32 {
        self.flat[pool as usize].into()
    }
}

pub fn stat_cap(level: i32) -> i32 {
    20 + level / 5 * 10
}

pub const GRADES: [&str; 3] = ["C", "B", "A"];
/// The levels that grant a passive, each with the best of [`GRADES`] that it may be.
pub const PASSIVES: [(i32, usize); 6] = [(5, 0), (7, 0), (11, 1), (15, 1), (18, 2), (20, 2)];
/// From this level, one ability is a mana ability.
pub const MANA_ABILITY_LEVEL: i32 = 10;

pub const MAX_TIER: i32 = 13;
const PRICES: [i32; 13] = [1, 2, 4, 6, 12, 18, 28, 45, 90, 170, 280, 440, 660];
const HALF_POINTS: [i32; 13] = [3, 5, 8, 16, 40, 88, 180, 300, 480, 720, 1000, 1400, 1998];

/// The skill points that every tier up to this one takes.
pub fn price_up_to(tier: i32) -> i32 {
    PRICES.iter().take(tier.max(0) as usize).sum()
}

/// What a cast costs, in half points.
pub fn cost(tier: i32) -> i32 {
    HALF_POINTS[tier.clamp(1, MAX_TIER) as usize - 1]
}

pub const THRESHOLDS: [i32; 18] =
    [0, 25, 50, 80, 130, 200, 280, 390, 515, 650, 800, 1050, 1300, 1600, 2000, 2500, 3200, 4000];

/// The 13 types of damage, then what a healing spell has in place of one.
#[rustfmt::skip]
pub const EFFECTS: [&str; 14] = [
    "Bludgeoning", "Slashing", "Magical Slashing", "Piercing", "Magical", "Fire", "Heat", "Ice",
    "Unholy", "Psychic", "Poison", "Necrotic", "True", "Healing",
];
pub const ICE: usize = 7;
/// The types before this one can be resisted.
pub const TRUE: usize = 12;
pub const HEALING: usize = 13;

#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Grapple = 1,
    Prone,
    Slow,
    Stunned,
    TimeFreeze,
    Blindness,
    Discombobulated,
    Frostbite,
    Silence,
}

/// By [`Condition`]. A condition is saved under its name.
#[rustfmt::skip]
pub const CONDITIONS: [&str; 10] = [
    "None", "Grapple", "Prone", "Slow", "Stunned", "Time Freeze", "Blindness", "Discombobulated",
    "Frostbite", "Silence",
];
pub const CONDITION_EFFECTS: [&str; 10] = [
    "",
    "No movement, and attacks at disadvantage",
    "Quarter speed, attacked with advantage, fails Dexterity saves",
    "Half speed",
    "No actions, reactions or movement",
    "Cannot act or move, and hits wait for the thaw",
    "Attacks at disadvantage",
    "Attacks at disadvantage",
    "Two thirds of speed, and a fifth more Ice damage",
    "No verbal magic",
];

impl Condition {
    #[rustfmt::skip]
    pub const ALL: [Self; 9] = [
        Self::Grapple, Self::Prone, Self::Slow, Self::Stunned, Self::TimeFreeze, Self::Blindness,
        Self::Discombobulated, Self::Frostbite, Self::Silence,
    ];

    pub fn name(self) -> &'static str {
        CONDITIONS[self as usize]
    }
}

/// Each rank's name, and its members with their domains.
#[rustfmt::skip]
pub const PATRONS: [(&str, &str); 5] = [
    ("Gods", "Regus:Beasts;Seon:Strength;Null:Night;Sia:The sun;Rhaal:Death by murder;Rott:Death by disease;\
        Rhiene:Natural death, as the Collector;Galan:Wealth;Onyx:War;Knal:Writing and books;Platia:Creativity;\
        Idanas:Time;Gurnbald:Craftsmanship;Heget:Language;Bergult:Axes, hammers and smithing;Nimm:Hunting;\
        Kalvania:Faith and wishes;Darg:First of the gods;Hyalag:Seas and waters;Revon:Agriculture;Pillas:The sky;\
        Kessemok:Mining;Plexx:Reproduction;Primos:Earth;Maslix:Lightning;Vena:Wind;Kahara:Winning;Sagalion:Science;\
        Mantakus:Knowledge;Zedols:Bones and burial. Sayron’s brother;Haalus:The underworld;Myriam:Plants;Assahl:Deserts;\
        Virena:Music and art;Kong Leai:Evolution and progress;Hillug:Swords;Arman:Dreams and sleep;Toketsu:Ice and cold;\
        Haganama:Mischief;Gongas:Pleasure and parties;Palo:Fire and heat;Corvis:Birds;Stelle:Stars;Elskere:Love"),
    ("Devils: the old kings", "Delial:Death and time;Sayron:Blood. A fallen god"),
    ("Devils: the highest three", "Slendar:Primordial fear;Ipken:Darkness. Dead;Neuem:Destruction"),
    ("Devils: the five elites", "Ariat:Greed;Pang:Envy;Goran:Pride;Trigon:Anger;Saphed:Corruption. Dead"),
    ("Devils: the thirteen demon captains", "Argon:Torment;Nazaroth:Blades;Etherna:Suffering;Sheder:Lust;Denival:Gluttony;\
        Ferenc:Pleasure;Jamiga:Sloth;Baldov:Sadness;Sephirod:Gambling;Moijan:Addictions;Qqn (Kikin):Unrighteousness;\
        Copus:Poisons;Sega:Aging"),
];
