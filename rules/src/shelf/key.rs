//! What names a record.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// The kinds of record. As a string it is the kind's name in a storage key.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A game, a name and house rules.
    Campaign,
    /// A hero, finished or not.
    Character,
    /// What happened lately in the campaign with the same id.
    Log,
    /// A fight, prepared or under way, with its foes.
    Fight,
    /// Some of a campaign's sessions and people.
    Journal,
    /// Some of the entries of a campaign's library.
    Library,
}

/// Names one record.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Key {
    /// What it is.
    pub kind: Kind,
    /// Which one.
    pub id: String,
}

impl Key {
    /// The key of the record of this kind and id.
    pub fn new(kind: Kind, id: &str) -> Self {
        Self { kind, id: id.to_owned() }
    }
}
