//! What a hero's record holds: choices, faces and what has befallen them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::scores::{Score, id};
use crate::sheet::{Command, Refusal};

/// The most of a pool, a score or a roll's modifier that is typed in.
pub const MAX_AMOUNT: i32 = 9_999;
/// The most Training, Brik or debt.
pub const MAX_PURSE: i32 = 99_999_999;
/// The largest race adjustment, base weight, face, tech or item bonus.
pub const MAX_FIGURE: i32 = 999;
const MAX_ENTRIES: usize = 100;

/// Numbers by the id of a score or a die.
pub type Counts = BTreeMap<String, i32>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    pub region: String,
    /// The race's row as it last stood, name first. It serves if the campaign has no such race.
    pub race: Vec<String>,
    /// `male`, `female`, or empty until it is chosen.
    pub sex: String,
    /// What each die showed.
    pub dice: Counts,
    /// The rulings that were switched when the die that they read was rolled.
    pub readings: Vec<String>,
    /// The increases bought with bonus points.
    pub bought: Counts,
    /// The one dropped roll in words, once it is used.
    pub dropped: String,
    pub draws: Vec<Draw>,
    /// Copied from paper, so a die that is missing counts as an average one.
    pub copied: bool,
    /// A foe's scores, which stand in for the formulas.
    pub block: Counts,
}

/// A startup, or an ability or disability from a chart.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Draw {
    pub id: String,
    /// `startup`, `ability` or `disability`.
    pub kind: String,
    pub name: String,
    pub text: String,
    /// A second startup that Luck paid for.
    pub by_luck: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    /// Whose pool they draw on: a name in the table of players, or empty.
    pub player: String,
    pub training: i32,
    pub brik: i32,
    /// Pounds and points of tech bought with Training.
    pub trained: Counts,
    /// What play had added to weight, Attack and Defense when Strength was last worked out.
    pub measured: Option<i32>,
    pub items: Vec<Item>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub tech: i32,
    /// The id of the score whose rolls it is used on, or empty.
    pub score: String,
    pub bonus: i32,
    pub note: String,
    /// Put away, so that it does not defend.
    pub stowed: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// What each pool is short of its maximum.
    pub lost: Counts,
    /// How far the GM has moved Persona.
    pub drift: i32,
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    pub id: String,
    pub name: String,
}

impl Item {
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "New item" } else { &self.name }
    }
}

pub fn count(counts: &Counts, score: Score) -> i32 {
    counts.get(id(score)).copied().unwrap_or(0)
}

pub fn set_count(counts: &mut Counts, score: Score, value: i32) {
    match value {
        0 => counts.remove(id(score)),
        _ => counts.insert(id(score).to_owned(), value),
    };
}

/// A whole number in a table's cell, read as a typed one is. `None` if the cell is blank.
pub fn figure(cell: &str, least: i32, most: i32) -> Result<Option<i32>, Refusal> {
    Command::default().with("cell", cell).number("cell", least..=most)
}

pub fn check(build: &Build, gear: &Gear, state: &State) -> Result<(), String> {
    const MAX_SCORE: i32 = 999_999;
    let within = |what: &str, value: i32, least: i32, most: i32| match value {
        _ if (least..=most).contains(&value) => Ok(()),
        _ => Err(format!("This hero’s {what} must be from {least} to {most}, not {value}.")),
    };
    let lists = [build.draws.len(), build.race.len(), gear.items.len(), state.conditions.len()];
    if lists.iter().any(|&length| length > MAX_ENTRIES) {
        return Err(format!("A list holds at most {MAX_ENTRIES} entries. Remove one first."));
    }
    for (what, counts, least, most) in [
        ("creation roll", &build.dice, 0, MAX_FIGURE),
        ("bonus", &build.bought, 0, 30),
        ("score", &build.block, 0, MAX_AMOUNT),
        ("trained change", &gear.trained, -MAX_AMOUNT, MAX_AMOUNT),
        ("loss", &state.lost, 0, MAX_SCORE),
    ] {
        counts.values().try_for_each(|&value| within(what, value, least, most))?;
    }
    for item in &gear.items {
        within("item’s tech", item.tech, 0, MAX_FIGURE)?;
        within("item’s bonus", item.bonus, -MAX_FIGURE, MAX_FIGURE)?;
    }
    within("Training", gear.training, 0, MAX_PURSE)?;
    within("Brik", gear.brik, 0, MAX_PURSE)?;
    within("gain in Strength", gear.measured.unwrap_or(0), -MAX_SCORE, MAX_SCORE)?;
    within("change in Persona", state.drift, -MAX_SCORE, MAX_SCORE)
}
