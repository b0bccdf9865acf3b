use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Foe, is_default};
use crate::sheet::{Entry, TableRow};

/// How many entries a campaign's log keeps.
const LOG_LENGTH: usize = 150;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Campaign {
    pub game: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sample: bool,
    #[serde(default)]
    pub house: HouseRules,
    /// Kept for later fights.
    #[serde(default)]
    pub foes: Vec<Foe>,
}

/// What a campaign does differently from the defaults.
/// Empty parts are saved too, so that undo can take back a first entry and keep a later one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HouseRules {
    /// A ruling's id, and the position that it is switched to.
    pub switches: BTreeMap<String, String>,
    /// A table's id, and the rows that replace its default.
    pub tables: BTreeMap<String, Vec<TableRow>>,
    pub regions: Vec<OwnRegion>,
}

/// A region that the GM made. Its rows hold a race and a note, and cover 1 to at most 100.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnRegion {
    pub id: String,
    pub name: String,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Log {
    pub entries: Vec<Entry>,
}

impl HouseRules {
    pub const NONE: Self =
        Self { switches: BTreeMap::new(), tables: BTreeMap::new(), regions: Vec::new() };

    pub fn is(&self, ruling: &str, position: &str) -> bool {
        self.switches.get(ruling).is_some_and(|chosen| chosen == position)
    }
}

impl Log {
    pub fn append(&mut self, entries: &[Entry]) {
        self.entries.extend_from_slice(entries);
        let excess = self.entries.len().saturating_sub(LOG_LENGTH);
        self.entries.drain(..excess);
    }
}
