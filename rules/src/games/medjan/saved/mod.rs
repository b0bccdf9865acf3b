//! What is saved of a hero: choices, rolls, belongings and hurts. Everything else is derived.

mod aside;
mod learning;
mod purse;

use serde::{Deserialize, Serialize};

pub use self::aside::{Aside, Born, Called};
pub use self::learning::{Bought, Known};
pub use self::purse::Purse;
use super::resolve::LIFE_CHECKS;
use super::tables::*;
use crate::kit::limits::{all_within, within};
use crate::records::{Workings, is_default};
use crate::sheet::Refusal;

/// The most entries in any of a hero's lists. Saved heroes may hold more than the kit's limit.
pub const MAX_ENTRIES: usize = 200;
/// The most XP, damage or spent mana, and the most of any figure on a sheet.
pub const MAX_AMOUNT: i32 = 1_000_000;
/// Ten tonnes, in tenths of a kilogram.
pub const MAX_WEIGHT: i32 = 100_000;
/// How far an Uncommon race's modifier may go either way.
pub const MAX_MODIFIER: i32 = 9;
/// The "degree" of an expertise or skill that cost no points.
pub const GRANTED: i32 = 0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    /// The id of one of the book's regions or of one of the campaign's, or empty.
    pub region: String,
    /// What one of the campaign's was last called, for where it is deleted or was never sent.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub region_name: String,
    /// Saved by format 1, and kept as it was.
    pub region_rolled: bool,
    pub gender: Option<Gender>,
    pub race: Option<Race>,
    pub sub_race: Option<SubRace>,
    /// What a campaign's own table calls the hero's people, or empty.
    pub people: String,
    /// The d100 and second die that gave the race, or 0. They are kept only to be shown.
    pub race_dice: [u32; 2],
    pub uncommon: Uncommon,
    pub gift: Option<Attribute>,
    pub class: Option<Class>,
    pub archetype: Option<Archetype>,
    /// For Arcanist mage, where the class has no school of its own.
    pub school: Option<Discipline>,
    /// For Elemental mage.
    pub element: Option<Discipline>,
    /// The Bard's third skill.
    pub free_skill: Option<Skill>,
    /// The two that the class leaves open.
    pub expertises: Vec<Expertise>,
    pub level: Option<i32>,
    /// What was bought, each with the degree whose points paid for it.
    pub training: Vec<(i32, Bought)>,
    /// For a hero copied from paper, the last degree whose points are already in their scores.
    pub copied: i32,
    pub spells: Vec<Known>,
    /// For the levels that were gained under an adjustment made in play.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub adjusted_levels: Vec<AdjustedLevel>,
    #[serde(skip_serializing_if = "is_default")]
    pub aside: Aside,
}

/// What adjustments made in play were adding to Stoutness and Will when a level was gained.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AdjustedLevel {
    /// The level, as text.
    pub id: String,
    pub stoutness: i32,
    pub will: i32,
}

/// The GM's numbers for an Uncommon race.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Uncommon {
    pub modifiers: [i32; 6],
    pub hp: Option<i32>,
    pub mp: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    /// The gold that the hero started with.
    pub wealth: Option<i32>,
    pub purse: Purse,
    pub items: Vec<Owned>,
}

impl Gear {
    /// What all that they own cost them, in bronze coins.
    pub fn spent(&self) -> i32 {
        self.items.iter().map(|owned| owned.paid).sum()
    }

    /// For a new hero: how far that is over their starting gold.
    pub fn overspent(&self) -> i32 {
        self.wealth.map_or(0, |gold| (self.spent() - gold * GC).max(0))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owned {
    pub id: String,
    pub what: Thing,
    pub grip: Grip,
    pub count: i32,
    /// What it cost, which a draft gets back on returning it.
    pub paid: i32,
    /// Of one, in tenths of a kilogram.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: i32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

impl Owned {
    pub fn new(id: String, what: Thing, grip: Grip) -> Self {
        let weight = if let Thing::Ware(ware) = what { ware.weight() } else { 0 };
        Self { id, what, grip, count: 1, paid: 0, weight, note: String::new() }
    }

    pub fn item(&self) -> &Item {
        match &self.what {
            Thing::Ware(ware) => ware.row(),
            Thing::Own(item) => item,
        }
    }

    pub fn name(&self) -> &str {
        if self.item().name.is_empty() { "New item" } else { &self.item().name }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Thing {
    Ware(Ware),
    Own(Item),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub xp: i32,
    pub damage: i32,
    pub mana_spent: i32,
    /// Life checks passed and failed since falling. Three failures are death.
    pub passes: i32,
    pub failures: i32,
    /// Pulled through the life checks, and not yet woken.
    pub stable: bool,
    /// One entry for each use of a daily skill.
    pub used: Vec<Skill>,
}

pub fn room_in(list_length: usize) -> Result<(), Refusal> {
    if list_length < MAX_ENTRIES {
        return Ok(());
    }
    Err(Refusal::new(format!("That list is full at {MAX_ENTRIES} entries. Remove one first.")))
}

/// Refuses values that no action can lead to, since a link or a file may hold anything.
pub fn check(build: &Build, gear: &Gear, state: &State) -> Result<(), String> {
    let sound = |name: &str, dice: Dice| {
        if dice.is_sound() { Ok(()) } else { Err(format!("“{name}” has impossible dice.")) }
    };
    let lists = [
        build.expertises.len(),
        build.training.len(),
        build.spells.len(),
        build.adjusted_levels.len(),
        gear.items.len(),
        state.used.len(),
        build.aside.spells.len(),
        build.aside.training.len(),
        build.aside.births.len(),
        build.aside.callings.len(),
    ];
    if lists.iter().any(|&length| length > MAX_ENTRIES) {
        return Err(format!("One of the hero’s lists has more than {MAX_ENTRIES} entries."));
    }
    within("level", build.level.unwrap_or(1), 1, MAX_LEVEL)?;
    within("copied degree", build.copied, 0, MAX_DEGREE)?;
    let (degrees, uncommon) = (build.training.iter().map(|(degree, _)| degree), &build.uncommon);
    all_within("degree of training", degrees, GRANTED, MAX_DEGREE)?;
    all_within("racial modifier", &uncommon.modifiers, -MAX_MODIFIER, MAX_MODIFIER)?;
    all_within("starting HP or MP", uncommon.hp.iter().chain(&uncommon.mp), 1, MAX_AMOUNT)?;
    for level in &build.adjusted_levels {
        all_within(
            "adjustment",
            &[level.stoutness, level.will],
            -Workings::MAX_BONUS,
            Workings::MAX_BONUS,
        )?;
    }
    for known in &build.spells {
        if known.own.is_none() {
            Starter::parse(&known.id).map_err(|refusal| refusal.message)?;
        }
        sound(known.name(), known.spell().dice)?;
    }
    all_within("count of coins", &gear.purse.0, 0, Purse::MAX_COINS)?;
    all_within("starting wealth", &gear.wealth, 0, Purse::MAX_COINS)?;
    for owned in &gear.items {
        let item = owned.item();
        within("count of an item", owned.count, 1, MAX_AMOUNT)?;
        within("price of an item", item.price, 0, Purse::MAX_COINS * GC)?;
        within("payment for an item", owned.paid, 0, MAX_AMOUNT)?;
        within("weight of an item", owned.weight, 0, MAX_WEIGHT)?;
        sound(owned.name(), item.one_hand)?;
        sound(owned.name(), item.two_hands)?;
    }
    within("XP", state.xp, 0, MAX_AMOUNT)?;
    within("damage", state.damage, 0, MAX_AMOUNT)?;
    within("spent mana", state.mana_spent, 0, MAX_AMOUNT)?;
    within("count of passed life checks", state.passes, 0, LIFE_CHECKS)?;
    within("count of failed life checks", state.failures, 0, LIFE_CHECKS)
}
