//! The book's tables, laid out for proofreading, and the starter lists that fill its gaps.

pub mod gear;
pub mod lasting;
pub mod magic;

use crate::kit::house_tables::{HouseTable, RACE_COLUMNS};
use crate::sheet::TableDie;

pub const STARTING_GOLD: i32 = 2_000;
/// The price of a score point, a feat or a skill point.
pub const TRAINING_PRICE: i32 = 1_000;
pub const ROUND: i32 = 10;
pub const MINUTE: i32 = 60;
pub const HOUR: i32 = 3_600;
/// The minutes of rest that a day needs.
pub const DAILY_REST: i32 = 4 * 60;

/// The five scores, then the five that are derived from them.
#[rustfmt::skip]
pub const SCORES: [&str; 10] = [
    "Strength", "Intelligence", "Charisma", "Dexterity", "Constitution",
    "Luck", "Will", "Fortitude", "Speed", "Reflex",
];

#[rustfmt::skip]
pub const SKILLS: [(&str, &str); 9] = [
    ("Arcana", "Intelligence"), ("Focus", "None"), ("Awareness", "Intelligence"),
    ("Athletics", "Strength"), ("Acrobatics", "Dexterity"), ("Stealth", "Dexterity"),
    ("Persuasion", "Charisma"), ("Survival", "Intelligence"), ("Cooking", "Intelligence"),
];

pub const DC_LADDER: &str = "Easy 15–20, medium 25–30, hard 35–40, very hard 45–50, impossible 55";

pub const PROFICIENCY: &str = "Weapon proficiency";
pub const WEAPON_FOCUS: &str = "Weapon focus";
/// Each grade of it, from plain up.
pub const REGENERATION: [&str; 3] = ["Regeneration", "Fast regeneration", "Monstrous regeneration"];
/// How many of [`FEATS`] open a school of magic, and how many are special abilities.
pub const SCHOOL_FEATS: usize = 6;
pub const ABILITIES: usize = 14;

/// The special abilities, then the feats.
#[rustfmt::skip]
pub const FEATS: [(&str, &str); 19] = [
    ("Myy", "Verbal magic: speak a method and a form."),
    ("Forcecraft", "Focus the elements, the longer the stronger. Needs Myy."),
    ("Kao", "Chaos: great effect, one time in three, for double trauma."),
    ("Faith", "Channel a god’s aspects, with no trauma."),
    ("Weaving", "Combine eight threads into one effect."),
    ("Elemental form", "Become an elemental for some hours."),
    ("Psionics", "Powers of the mind, which bring no trauma."),
    ("Subcommunication", "Speak by thought. It fills no slot."),
    ("Night sight", "See in the dark."),
    ("Etherealness", "Take a bodiless form, which needs no food."),
    ("Gaseous form", "Become a vapour, which needs no food."),
    ("Regeneration", "Regain 1d10 more health each round or minute."),
    ("Fast regeneration", "Regain 2d10 more health each round or minute."),
    ("Monstrous regeneration", "As fast, and in battle it passes full health."),
    ("Resilience", "Trauma limit +10, and trauma can become energy."),
    ("Prescience", "Trauma limit +15."),
    ("Skill", "Train three more skills for every two levels, at 6 hours each."),
    ("Gate weaving", "Weave gates from place to place."),
    ("Energy body", "A body that needs no food."),
];

pub const SIZES: [&str; 9] =
    ["Fine", "Diminutive", "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan", "Colossal"];
/// By size: a creature's height and weight.
#[rustfmt::skip]
pub const STATURES: [&str; 9] = [
    "Up to 6 in and 1/8 lb", "Up to 1 ft and 1 lb", "Up to 2 ft and 8 lb", "Up to 4 ft and 60 lb",
    "Up to 8 ft and 500 lb", "Up to 16 ft and 2 tons", "Up to 32 ft and 16 tons",
    "Up to 64 ft and 125 tons", "From 64 ft and 125 tons",
];
pub const TINY: usize = 2;
pub const SMALL: usize = 3;
pub const MEDIUM: usize = 4;
/// By size: armour's weight in tenths, and its price in halves for a humanoid.
/// Anyone else pays double.
pub const ARMOUR_BY_SIZE: [(i32, i32); 9] =
    [(1, 1), (1, 1), (1, 1), (5, 2), (10, 2), (20, 4), (50, 8), (80, 16), (120, 32)];

/// The first [`DRIFTING`] are in the order along which acts move them.
#[rustfmt::skip]
pub const ALIGNMENTS: [&str; 13] = [
    "Lawful good", "Neutral good", "Chaotic good", "Lawful neutral", "Neutral", "Chaotic neutral",
    "Lawful evil", "Neutral evil", "Chaotic evil", "True good", "True neutral", "True evil", "Unaligned",
];
pub const DRIFTING: usize = 9;

/// A wound's name, the die that it bleeds, and how many of them at the printed rates.
pub const SEVERITIES: [(&str, u32, u32); 5] =
    [("Minor", 4, 5), ("Medium", 6, 5), ("Major", 8, 5), ("Extreme", 10, 10), ("Deadly", 10, 10)];

pub const UNCONSCIOUS: &str = "Unconscious";
pub const FAZED: &str = "Fazed";
pub const SLOWED: &str = "Slowed";
pub const POISONED: &str = "Poisoned";
pub const DISEASED: &str = "Diseased";
pub const BURNING: &str = "Burning";
pub const FROZEN: &str = "Frozen";
pub const BLINDED: &str = "Blinded";
pub const CONTROLLED: &str = "Controlled";
pub const TIRED: &str = "Tired";

#[rustfmt::skip]
pub const CONDITIONS: [(&str, &str); 10] = [
    (UNCONSCIOUS, "Takes no actions."),
    (FAZED, "Out of the fight, and takes no actions."),
    (SLOWED, "Each action takes 1d6 seconds more."),
    (POISONED, "Regains no health."),
    (DISEASED, "Regains no health."),
    (BURNING, "On fire."),
    (CONTROLLED, "The enemy chooses their actions, until a Will check passes."),
    (TIRED, "Worn out until they rest or take a second wind."),
    (FROZEN, "Takes no actions."),
    (BLINDED, "Attacks at a disadvantage."),
];

/// The book has no races, so the starter region has only the one that its rules name.
pub const HOMELAND: HouseTable = HouseTable::new(
    "homeland",
    "Races of Arda",
    "Rolled at creation. The book lists no races, so add your own.",
    RACE_COLUMNS,
    "Human|Trains five skills, where others train four.",
)
.rolled(TableDie::Weighted);

/// The experience that a level takes in all.
pub fn xp_for(level: i32) -> i32 {
    match level {
        ..=1 => 0,
        2..=10 => 2_000 * level,
        _ => 20_000 + 15_000 * (level - 10),
    }
}

pub fn level_at(xp: i32) -> i32 {
    if xp < 20_000 { (xp / 2_000).max(1) } else { 10 + (xp - 20_000) / 15_000 }
}

/// The first cell of each row.
pub fn names<T>(rows: &[(&'static str, T)]) -> Vec<&'static str> {
    rows.iter().map(|row| row.0).collect()
}
