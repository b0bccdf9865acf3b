use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::condition::OwnEntries;
use super::fight::Foe;
use super::json::is_default;
use super::ledger::Ledger;
use super::limits::{MAX_ENTRIES, MAX_TEXT};
use super::shared::Shared;
use super::stash::Stash;
use crate::sheet::{Entry, TableRow};

/// How many entries a campaign's log keeps.
const LOG_LENGTH: usize = 150;
/// About how many bytes of text and dice it keeps, so that huge rolls cannot fill the storage.
const LOG_BYTES: usize = 100_000;
const BYTES_A_FACE: usize = 12;
/// How many happenings can wait for a session.
const MOST_HAPPENINGS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Campaign {
    pub game: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sample: bool,
    /// The [`OwnRegion::key`] of the region that new heroes come from, or empty to leave it to each player.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub region: String,
    /// The level that new heroes start at. 0 counts as 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: i32,
    /// It is a player's copy, which takes the GM's house rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub player: bool,
    #[serde(default)]
    pub house: HouseRules,
    /// Kept by format 1. Each is an entry of the library, and moves there when it is changed.
    #[serde(default)]
    pub foes: Vec<Shared<Foe>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stash: Stash,
    #[serde(default, skip_serializing_if = "Ledger::is_empty")]
    pub ledger: Ledger,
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
    /// The shelf keeps it in step with the volumes that it is saved in.
    #[serde(skip)]
    pub library: OwnEntries,
}

/// A region that the GM made. Its rows hold a race and a note, and cover 1 to at most 100.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnRegion {
    pub id: String,
    pub name: String,
    pub rows: Vec<TableRow>,
    /// The names that it has given up, its first one first. Addresses and format 1 heroes hold them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub formerly: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Log {
    pub entries: Vec<Entry>,
    /// What the next recap is drafted from. These outlast the entries.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub happenings: Vec<Entry>,
}

impl Campaign {
    /// What its starting region is called now, or nothing if it has none.
    pub fn region_name(&self) -> &str {
        OwnRegion::known(&self.house.regions, &self.region).map_or(&self.region, |own| &own.name)
    }
}

impl OwnRegion {
    pub const MAX_FORMER_NAMES: usize = 10;

    /// What heroes refer to it by. A game's starter region has no id, and is never renamed.
    pub fn key(&self) -> &str {
        if self.id.is_empty() { &self.name } else { &self.id }
    }

    pub fn was_called(&self, name: &str) -> bool {
        self.name == name || self.formerly.iter().any(|former| former == name)
    }

    /// The region that a hero or a campaign refers to. In format 1 that was by its first name.
    pub fn known<'a>(regions: &'a [Self], key: &str) -> Option<&'a Self> {
        let is_first_name = |region: &&Self| region.formerly.first().unwrap_or(&region.name) == key;
        let by_key = regions.iter().find(|region| region.key() == key);
        by_key.or_else(|| regions.iter().find(is_first_name)).or_else(|| Self::called(regions, key))
    }

    /// The region that a command names, by its present name, its id, or a name that it had.
    pub fn called<'a>(regions: &'a [Self], text: &str) -> Option<&'a Self> {
        let now = regions.iter().find(|region| region.name == text || region.key() == text);
        now.or_else(|| regions.iter().find(|region| region.was_called(text)))
    }

    pub fn rename(&mut self, name: String) {
        if !self.formerly.contains(&self.name) && name != self.name {
            self.formerly.push(self.name.clone());
        }
        if self.formerly.len() > Self::MAX_FORMER_NAMES {
            self.formerly.remove(1);
        }
        self.name = name;
    }
}

impl HouseRules {
    pub const NONE: Self = Self {
        switches: BTreeMap::new(),
        tables: BTreeMap::new(),
        regions: Vec::new(),
        library: OwnEntries::NONE,
    };

    pub fn is(&self, ruling: &str, position: &str) -> bool {
        self.switches.get(ruling).is_some_and(|chosen| chosen == position)
    }
}

impl Log {
    /// Cuts an entry down to what a record may hold, since no action is refused over its log.
    pub fn fit(entry: &mut Entry) {
        entry.leads = false;
        entry.faces.truncate(MAX_ENTRIES);
        for text in [&mut entry.title, &mut entry.detail, &mut entry.sum, &mut entry.verdict] {
            if let Some((end, _)) = text.char_indices().nth(MAX_TEXT) {
                text.truncate(end);
            }
        }
    }

    /// With the entries that another copy has after the last one that both have. Where they have
    /// none in common, the other's count as the later only if it `has_news` of the campaign.
    pub fn followed_by(&self, other: &Self, has_news: bool) -> Self {
        let is_known = |entry: &Entry| self.entries.iter().any(|own| own.id == entry.id);
        let (mut log, rest) = match other.entries.iter().rposition(is_known) {
            Some(last) => (self.clone(), &other.entries[last + 1..]),
            None if has_news => (self.clone(), &other.entries[..]),
            None => (other.clone(), &self.entries[..]),
        };
        log.append(rest);
        let mut happenings = [&self.happenings[..], &other.happenings].concat();
        happenings.retain(|happening| log.happenings.iter().all(|own| own.id != happening.id));
        log.append(&happenings);
        log
    }

    pub fn append(&mut self, entries: &[Entry]) {
        for entry in entries {
            if entry.happening.is_some() { &mut self.happenings } else { &mut self.entries }
                .push(entry.clone());
        }
        self.happenings.drain(..self.happenings.len().saturating_sub(MOST_HAPPENINGS));
        let (mut kept, mut bytes) = (0, 0);
        for Entry { id, who, title, detail, sum, verdict, faces, .. } in self.entries.iter().rev() {
            if kept == LOG_LENGTH || bytes > LOG_BYTES {
                break;
            }
            kept += 1;
            bytes += id.len() + who.len() + title.len() + detail.len() + sum.len() + verdict.len();
            bytes += faces.len() * BYTES_A_FACE;
        }
        self.entries.drain(..self.entries.len() - kept);
    }
}
