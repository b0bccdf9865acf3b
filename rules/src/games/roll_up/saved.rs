//! What a hero's record holds: choices, faces and what has befallen them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tables::scores::*;
use super::tables::{MAX_SETTING, RANGED};
use crate::kit::limits::{all_within, lists_fit, within};
use crate::kit::words::dotted;
use crate::records::is_default;
use crate::sheet::{TableRow, signed};

pub const MAX_SCORE: i32 = 999_999;

/// Numbers by the id of a score or a die.
pub type Counts = BTreeMap<String, i32>;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    pub region: String,
    /// The race's row as it last stood, name first. It serves if the campaign has no such race.
    pub race: Vec<String>,
    /// That row's id, where it is not its name.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub race_id: String,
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
    #[serde(skip_serializing_if = "is_default")]
    pub aside: Aside,
}

/// What a draft remembers of the options that it has looked at. A finished hero has none of it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aside {
    /// The row of a race that the campaign lacks.
    pub race: Option<TableRow>,
    /// The face of the Persona die that this race does not use.
    pub persona: Counts,
    /// What other weight dice showed, by those dice.
    pub weights: Counts,
    /// The increases that a smaller bonus roll does not cover.
    pub bought: Counts,
}

/// What a draft's player has paid for it: the roll-up, and then each startup that was not free.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bills {
    pub paid: Vec<Bill>,
    /// The interest that was rolled for each, or 0. Paying one again rolls no new die.
    pub rates: Vec<i32>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bill {
    pub from_pool: i32,
    /// With its interest.
    pub borrowed: i32,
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
    /// Whose pool they draw on: an id in the table of players, or empty.
    pub player: String,
    pub training: i32,
    pub brik: i32,
    /// Pounds and points of tech bought with Training.
    pub trained: Counts,
    /// What play had added to weight, Attack and Defense when Strength was last worked out.
    pub measured: Option<i32>,
    pub items: Vec<Item>,
    /// Only in a draft. One that was saved without them has paid all that it owes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bills: Option<Bills>,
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
    /// Its attacks are made at range.
    #[serde(skip_serializing_if = "is_default")]
    pub ranged: bool,
    /// The id of the pool that each roll with it is paid from, or empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pool: String,
    #[serde(skip_serializing_if = "is_default")]
    pub cost: i32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// What each pool is short of its maximum.
    pub lost: Counts,
    /// How far the GM has moved Persona.
    pub drift: i32,
}

impl Build {
    /// The race's row as it last stood.
    pub fn kept_race(&self) -> TableRow {
        TableRow { cells: self.race.clone(), id: self.race_id.clone(), ..TableRow::default() }
    }

    pub fn keep_race(&mut self, row: &TableRow) {
        (self.race, self.race_id) = (row.cells.clone(), row.id.clone());
    }
}

impl Gear {
    /// Their Brik or their Training, and its name.
    pub fn purse(&mut self, in_brik: bool) -> (&mut i32, &'static str) {
        if in_brik { (&mut self.brik, "Brik") } else { (&mut self.training, "Training") }
    }
}

impl Item {
    /// One from the table of starter gear.
    pub fn in_row(row: &TableRow) -> Self {
        Self {
            name: row.cell(0).to_owned(),
            tech: row.number(1).clamp(0, MAX_FIGURE),
            score: rolled_score(row.cell(2)).map_or("", id).to_owned(),
            bonus: row.number(3).clamp(-MAX_FIGURE, MAX_FIGURE),
            note: row.cell(4).to_owned(),
            ranged: row.cell(5).eq_ignore_ascii_case(RANGED),
            ..Self::default()
        }
    }

    pub fn title(&self) -> &str {
        if self.name.is_empty() { "New item" } else { &self.name }
    }

    pub fn is_weapon(&self) -> bool {
        ATTACKS.into_iter().any(|attack| id(attack) == self.score)
    }

    /// The pool that a roll with it is paid from, and how much. A defense is never chosen, so it is free.
    pub fn price(&self) -> Option<(Score, i32)> {
        let pool = Some(&self.pool).filter(|_| self.cost > 0).and_then(|pool| called(pool))?;
        (POOLS.contains(&pool) && self.can_cost()).then_some((pool, self.cost))
    }

    pub fn can_cost(&self) -> bool {
        rolled_score(&self.score).is_some_and(|score| !DEFENSES.contains(&score))
    }

    /// "5 Energy", or nothing.
    pub fn price_told(&self) -> String {
        self.price().map(|(pool, cost)| format!("{cost} {}", name(pool))).unwrap_or_default()
    }

    /// "Tech 2 · Attack +7".
    pub fn describe(&self) -> String {
        let used = called(&self.score).map(|own| format!("{} {}", name(own), signed(self.bonus)));
        dotted(&[&format!("Tech {}", self.tech), &used.unwrap_or_default(), &self.price_told()])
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

pub fn check(build: &Build, gear: &Gear, state: &State) -> Result<(), String> {
    let lists = [build.draws.len(), build.race.len(), gear.items.len()];
    lists_fit(&lists)?;
    let Aside { race, persona, weights, bought } = &build.aside;
    let faces = build.dice.values().chain(persona.values()).chain(weights.values());
    all_within("creation roll", faces, 0, MAX_FIGURE)?;
    all_within("bonus", build.bought.values().chain(bought.values()), 0, 30)?;
    let Bills { paid, rates } = gear.bills.clone().unwrap_or_default();
    lists_fit(&[race.as_ref().map_or(0, |row| row.cells.len()), paid.len(), rates.len()])?;
    let sums = paid.iter().flat_map(|bill| [&bill.from_pool, &bill.borrowed]);
    all_within("payment", sums, 0, MAX_PURSE)?;
    all_within("interest", &rates, 0, MAX_SETTING)?;
    all_within("score", build.block.values(), 0, MAX_AMOUNT)?;
    all_within("trained change", gear.trained.values(), -MAX_AMOUNT, MAX_AMOUNT)?;
    all_within("loss", state.lost.values(), 0, MAX_SCORE)?;
    for item in &gear.items {
        within("item’s tech", item.tech, 0, MAX_FIGURE)?;
        within("item’s cost", item.cost, 0, MAX_FIGURE)?;
        within("item’s bonus", item.bonus, -MAX_FIGURE, MAX_FIGURE)?;
    }
    within("Training", gear.training, 0, MAX_PURSE)?;
    within("Brik", gear.brik, 0, MAX_PURSE)?;
    within("gain in Strength", gear.measured.unwrap_or(0), -MAX_SCORE, MAX_SCORE)?;
    within("change in Persona", state.drift, -MAX_SCORE, MAX_SCORE)
}
