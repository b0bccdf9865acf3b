//! An item apart from any hero.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::effect::Effect;
use super::json::is_default;
use crate::sheet::Icon;

/// An item as it is handed over: in the stash, in a merchant's stock, or on its way to a hero.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Good {
    pub id: String,
    pub name: String,
    /// What it does, in a few words.
    #[serde(skip_serializing_if = "is_default")]
    pub detail: String,
    /// The name of its picture.
    #[serde(skip_serializing_if = "is_default")]
    pub icon: String,
    pub count: i32,
    /// What one costs, in the game's smallest coin.
    #[serde(skip_serializing_if = "is_default")]
    pub worth: i32,
    /// One of it as its game saves it, put away and without an id.
    pub item: Value,
    /// What it does for its bearer, each without an id or a source.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
}

impl Good {
    /// Whether they differ in no more than their ids and counts.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.name, self.worth, &self.item, &self.effects)
            == (&other.name, other.worth, &other.item, &other.effects)
    }

    pub fn picture(&self) -> Icon {
        self.icon.parse().unwrap_or(Icon::Bag)
    }
}
