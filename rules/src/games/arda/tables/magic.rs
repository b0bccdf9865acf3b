//! The tables of the five schools, and of the elementals.

pub const METHODS: [&str; 6] = ["Make", "Control", "Alter", "Destroy", "Protect", "Perceive"];

#[rustfmt::skip]
pub const FORMS: [&str; 20] = [
    "Earth", "Sand", "Lava", "Fire", "Firewater", "Electricity", "Water", "Ice", "Air", "Death",
    "Void", "Negative", "Image", "Positive", "Body", "Nature", "Time", "Dream", "Mana", "Space",
];

/// The common verbal spells, as the arguments of a cast.
#[rustfmt::skip]
pub const PRESETS: [(&str, &str); 8] = [
    ("Elemental shield", "method=Protect shield=true"),
    ("Mana shield", "method=Protect forms=Mana"),
    ("Destroy element", "method=Destroy intent=Other"),
    ("Deflect element", "method=Alter"),
    ("Mind altering", "method=Alter forms=Dream"),
    ("Create barrier", "method=Make intent=Protect"),
    ("Create effect", "method=Make intent=Other"),
    ("Alteration", "method=Make also=Alter intent=Other"),
];

/// Forcecraft's. The book's Lightning is the form Electricity.
#[rustfmt::skip]
pub const ELEMENTS: [&str; 16] = [
    "Earth", "Lava", "Fire", "Firewater", "Water", "Ice", "Air", "Electricity", "Aether", "Void",
    "Black fire", "Black ice", "Space", "Black lightning", "Ether", "Time",
];

pub const THREADS: [&str; 8] =
    ["Wild", "Fire", "Water", "Air", "Earth", "Life", "Nether", "Astral"];

/// Threads, in the order of [`THREADS`], and what they weave.
#[rustfmt::skip]
pub const WEAVES: [(&str, &str); 8] = [
    ("Fire, Earth", "Lava"), ("Fire, Water", "Greek fire"), ("Water, Air", "Ice"),
    ("Fire, Air", "Nova"), ("Life, Nether", "Pain"), ("Wild, Astral", "Domination"),
    ("Air, Nether", "Black hole"), ("Life, Nether, Astral", "Time weave"),
];

/// What other threads make with one of these, unless the second is among them.
#[rustfmt::skip]
pub const WOVEN_WITH: [(&str, &str, &str); 4] = [
    ("Nether", "Life", "It harms even those immune to magic."),
    ("Life", "Nether", "It heals by its element."),
    ("Astral", "Wild", "It covers a wide area, or strikes from afar as a dream."),
    ("Wild", "", "It runs wild."),
];

/// A count of dice and their sides, for each band of five levels.
pub type LevelDice = [(u32, u32); 9];

/// These two have bands 1-4, 5-9 and so on.
pub const FORCECRAFT: LevelDice =
    [(1, 6), (1, 8), (1, 10), (1, 12), (2, 8), (1, 20), (1, 30), (2, 20), (2, 30)];
pub const CHAOS: LevelDice =
    [(2, 6), (2, 8), (2, 10), (2, 12), (4, 8), (2, 20), (2, 30), (4, 20), (4, 30)];
/// These two have bands 1-5, 6-10 and so on.
pub const FAITH: LevelDice =
    [(1, 8), (1, 12), (2, 8), (2, 10), (2, 12), (4, 8), (2, 20), (4, 12), (2, 30)];
pub const WEAVING: LevelDice =
    [(1, 4), (1, 8), (1, 12), (2, 8), (2, 10), (2, 12), (4, 8), (2, 20), (4, 12)];

/// What lasting one to seven times as long adds to the DC.
pub const DURATION_DC: [i32; 7] = [0, 3, 6, 10, 14, 19, 21];

#[rustfmt::skip]
pub const MATERIALS: [(&str, i32); 10] = [
    ("None", 0), ("Crystal", 10), ("Precious metal or copper", 5), ("Acid", 4), ("Poison", 3),
    ("Wood", 2), ("Steel or aururum", 0), ("Leather or bone or cloth", 0), ("Bronze", -2),
    ("Iron or adamantium", -4),
];

/// A school that attunes: its ability, then its cap in points and its hours, each times Charisma.
pub const ATTUNING: [(&str, (&str, i32, i32)); 3] =
    [("Verbal", ("Myy", 2, 1)), ("Forcecraft", ("Forcecraft", 4, 2)), ("Chaos", ("Kao", 3, 1))];

/// Immunity to every weapon, to those with no magic, and to every element.
pub const WEAPONS: &str = "Weapons";
pub const PLAIN_WEAPONS: &str = "Plain weapons";
pub const ENERGY: &str = "Energy";

/// Each elemental's tier, and what cannot hurt it.
#[rustfmt::skip]
pub const ELEMENTALS: [(&str, (u32, &str)); 26] = [
    ("Earth", (1, "Energy")),
    ("Fire", (1, "Fire, Air, Weapons")),
    ("Water", (1, "Water, Weapons")),
    ("Air", (1, "Air, Fire, Weapons")),
    ("Sand", (2, "Sand, Weapons")),
    ("Lava", (2, "Earth, Fire, Lava, Weapons")),
    ("Firewater", (2, "Fire, Firewater, Water, Weapons")),
    ("Electricity", (2, "Electricity, Mana, Weapons")),
    ("Ice", (2, "Ice, Mana")),
    ("Void", (3, "Void, Mana, Weapons")),
    ("Body", (3, "")),
    ("Dream", (3, "Mana, Weapons")),
    ("Mana", (3, "")),
    ("Aether", (3, "Energy, Plain weapons")),
    ("Death", (4, "Energy, Death, Plain weapons")),
    ("Negative", (4, "Negative, Energy")),
    ("Positive", (4, "Positive, Energy")),
    ("Nature", (4, "Negative, Positive, Mana, Plain weapons")),
    ("Image", (4, "Plain weapons")),
    ("Black fire", (4, "Negative, Mana, Fire, Void, Plain weapons")),
    ("Black ice", (4, "Negative, Mana, Ice, Void, Plain weapons")),
    ("Space", (4, "Negative, Positive, Space, Plain weapons")),
    ("Black lightning", (4, "Negative, Mana, Electricity, Void, Weapons")),
    ("Time", (5, "Mana, Time, Plain weapons")),
    ("Ether", (5, "Ether, Negative, Void, Black fire, Black ice, Space, Black lightning, Weapons")),
    ("Darkmatter", (6, "Space, Time, Plain weapons")),
];

/// What a spell can do besides wound, heal and protect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wonder {
    /// A condition, and the check that resists it.
    Inflict(&'static str, &'static str),
    Drain,
    Madden,
    Negate,
    Melt,
    Disperse,
}

/// An elemental's powers besides its lash: who has each, its name, and what it does. One with no
/// wonder heals.
#[rustfmt::skip]
pub const ELEMENTAL_POWERS: [(&[&str], &str, Option<Wonder>); 13] = [
    (&["Sand"], "Blind", Some(Wonder::Inflict("Blinded", "Fortitude"))),
    (&["Ice", "Black ice"], "Freeze", Some(Wonder::Inflict("Frozen", "Fortitude"))),
    (&["Lava", "Firewater", "Black fire", "Black ice"], "Melt a weapon", Some(Wonder::Melt)),
    (&["Void"], "Swallow a weapon", Some(Wonder::Melt)),
    (&["Time", "Darkmatter"], "Rust a weapon", Some(Wonder::Melt)),
    (&["Void", "Mana", "Dream"], "Drain energy", Some(Wonder::Drain)),
    (&["Dream"], "Lethargy", Some(Wonder::Inflict("Slowed", "Will"))),
    (&["Dream", "Image"], "Sway a mind", Some(Wonder::Inflict("Controlled", "Will"))),
    (&["Death", "Negative"], "Madden", Some(Wonder::Madden)),
    (&["Negative"], "Sicken", Some(Wonder::Inflict("Diseased", "Fortitude"))),
    (&["Negative"], "Negate spells", Some(Wonder::Negate)),
    (&["Body", "Negative", "Positive"], "Mend", None),
    (&["Darkmatter"], "Break apart", Some(Wonder::Disperse)),
];

pub fn elemental(name: &str) -> (u32, &'static str) {
    ELEMENTALS.iter().find(|row| row.0 == name).map_or((1, ""), |row| row.1)
}
