//! What a group, a foe's loot and a table's row hold: so many of another entry.

use serde::{Deserialize, Serialize};

use super::json::is_default;
use super::limits::{check_name, within};
use super::workings::check_dice;
use crate::dice::Expression;
use crate::sheet::Refusal;

/// "2d6 wolves". It has no name of its entry's, which may be hidden.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lot {
    pub id: String,
    /// The id of a foe, a group, an item or a table. Empty for a thing that is only a name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub entry: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub thing: String,
    pub count: Expression,
}

/// What beating a foe is worth.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Loot {
    #[serde(skip_serializing_if = "is_default")]
    pub xp: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coins: Option<Expression>,
    /// The place among the game's coins of the one that those are.
    #[serde(skip_serializing_if = "is_default")]
    pub coin: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lots: Vec<Lot>,
}

/// The body of a group's entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Band {
    pub lots: Vec<Lot>,
}

/// The body of a table's entry. Its rows share out the dice's results in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RollTable {
    /// Such as `2d6`, which counts only while the rows cover it exactly. Otherwise it is one die.
    #[serde(skip_serializing_if = "is_default")]
    pub dice: String,
    pub rows: Vec<RollRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RollRow {
    pub id: String,
    /// How many results pick it.
    pub weight: u32,
    /// Any dice in it are rolled.
    pub text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lots: Vec<Lot>,
}

impl Lot {
    /// In one group, loot or row.
    pub const MAX_LOTS: usize = 20;
    pub const MAX_COUNT: i64 = 100;

    pub fn of(id: String, entry: &str, count: Expression) -> Self {
        Self { id, entry: entry.to_owned(), thing: String::new(), count }
    }

    pub fn check_all(lots: &[Self]) -> Result<(), Refusal> {
        within("A group, a foe’s loot or a row", lots.len(), Self::MAX_LOTS, "parts")?;
        for Self { thing, count, .. } in lots {
            check_name(thing)?;
            check_dice(count)?;
            if !(1..=Self::MAX_COUNT).contains(count.bounds().end()) {
                return Err(Refusal::new(format!(
                    "“{count}” won’t do here. Enter a number or dice that reach 1 to {}.",
                    Self::MAX_COUNT
                )));
            }
        }
        Ok(())
    }
}

impl Band {
    /// Whether dice say how many come.
    pub fn is_rolled(&self) -> bool {
        self.lots.iter().any(|lot| !lot.count.planned_dice().is_empty())
    }
}

impl Loot {
    pub const MAX_XP: i32 = 1_000_000;

    pub fn check(&self) -> Result<(), Refusal> {
        if !(0..=Self::MAX_XP).contains(&self.xp) {
            return Err(Refusal::new(format!("A foe is worth 0 to {} XP.", Self::MAX_XP)));
        }
        self.coins.iter().try_for_each(check_dice)?;
        Lot::check_all(&self.lots)
    }
}

impl RollTable {
    pub const MAX_ROWS: usize = 200;
    pub const MAX_WEIGHT: u32 = 100;
    /// The faces of the largest die.
    const MAX_FACES: usize = 1_000;
    const MAX_TEXT: usize = 500;

    pub fn faces(&self) -> u32 {
        self.rows.iter().fold(0, |sum, row| sum.saturating_add(row.weight))
    }

    pub fn check(&self) -> Result<(), Refusal> {
        within("A table", self.rows.len(), Self::MAX_ROWS, "rows")?;
        within("A table’s die", self.faces() as usize, Self::MAX_FACES, "faces")?;
        for RollRow { weight, text, lots, .. } in &self.rows {
            if !(1..=Self::MAX_WEIGHT).contains(weight) {
                return Err(Refusal::new(format!("A row’s weight is 1 to {}.", Self::MAX_WEIGHT)));
            }
            within("A row", text.chars().count(), Self::MAX_TEXT, "characters")?;
            Lot::check_all(lots)?;
        }
        Ok(())
    }
}
