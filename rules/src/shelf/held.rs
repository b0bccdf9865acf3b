//! The records in memory, and ways to find them.

use indexmap::{Equivalent, IndexMap};
use serde_json::Value;

use super::key::{Key, Kind};
use super::record::Record;
use crate::kit::Stage;
use crate::records::{Article, Campaign, Character, Fight, HouseRules, OwnEntries};
use crate::registry::Game;
use crate::sheet::{Entry, Refusal};

/// Every record on a device, in the order in which they came.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shelf {
    records: IndexMap<Key, Record>,
    /// By campaign: the foes that format 1 kept in its record, as entries of its library.
    pub(super) kept_foes: IndexMap<String, Vec<Article>>,
}

/// Hashes as a [`Key`] does, without a copy of the id.
#[derive(Hash)]
struct Wanted<'a>(Kind, &'a str);

impl Equivalent<Key> for Wanted<'_> {
    fn equivalent(&self, key: &Key) -> bool {
        self.0 == key.kind && self.1 == key.id
    }
}

impl Shelf {
    /// Takes in a saved record, in place of any with the same key.
    pub fn load(&mut self, key: Key, json: &Value) -> Result<(), Refusal> {
        let record = Record::read_saved(&key, json)?;
        self.put(key, Some(record));
        Ok(())
    }

    /// A record as it is to be saved.
    pub fn json(&self, key: &Key) -> Option<Value> {
        self.get(key.kind, &key.id).map(Record::json)
    }

    /// Gives back the record that was there.
    pub fn put(&mut self, key: Key, record: Option<Record>) -> Option<Record> {
        match &record {
            Some(Record::Campaign(Campaign { foes, .. })) if !foes.is_empty() => {
                self.kept_foes
                    .insert(key.id.clone(), foes.iter().map(|foe| foe.as_article()).collect());
            }
            _ if key.kind == Kind::Campaign => _ = self.kept_foes.shift_remove(&key.id),
            _ => {}
        }
        let bears_on_library = matches!(key.kind, Kind::Campaign | Kind::Library);
        let home = |record: &Record| record.campaign().unwrap_or(&key.id).to_owned();
        let either = record.as_ref().or(self.records.get(&key));
        let campaign = either.filter(|_| bears_on_library).map(home);
        let before = match record {
            Some(record) => self.records.insert(key, record),
            None => self.records.shift_remove(&key),
        };
        if let Some(id) = campaign {
            let volumes = self.library_volumes(&id).into_iter();
            let own = OwnEntries::among(volumes.map(|(_, one)| one.entries.clone()).collect());
            if let Some(Record::Campaign(home)) = self.records.get_mut(&Wanted(Kind::Campaign, &id))
            {
                home.house.library = own;
            }
        }
        before
    }

    pub fn get(&self, kind: Kind, id: &str) -> Option<&Record> {
        self.records.get(&Wanted(kind, id))
    }

    pub fn records(&self) -> impl Iterator<Item = (&Key, &Record)> {
        self.records.iter()
    }

    pub fn campaign_records(&self) -> impl Iterator<Item = (&str, &Campaign)> {
        self.records.iter().filter_map(|(key, record)| match record {
            Record::Campaign(campaign) => Some((key.id.as_str(), campaign)),
            _ => None,
        })
    }

    pub fn campaign_record(&self, id: &str) -> Result<&Campaign, Refusal> {
        match self.get(Kind::Campaign, id) {
            Some(Record::Campaign(campaign)) => Ok(campaign),
            _ => Err(Refusal::new("That campaign is not on this device.")),
        }
    }

    /// A hero, a draft, or a foe in any fight.
    pub fn character(&self, id: &str) -> Result<&Character, Refusal> {
        if let Some(Record::Character(character)) = self.get(Kind::Character, id) {
            return Ok(character);
        }
        let found = self.all_fights().find_map(|fight| Some(&fight.foe(id)?.character));
        found.ok_or_else(|| Refusal::new("That character is not on this device."))
    }

    pub fn fight(&self, id: &str) -> Result<&Fight, Refusal> {
        match self.get(Kind::Fight, id) {
            Some(Record::Fight(fight)) => Ok(fight),
            _ => Err(Refusal::new("That fight is over, or is not on this device.")),
        }
    }

    /// A campaign's fights: those under way first, and otherwise oldest first.
    pub fn fight_records(&self, campaign: &str) -> Vec<&Fight> {
        let mut found: Vec<_> = self.all_fights().filter(|one| one.campaign == campaign).collect();
        found.sort_by_key(|fight| (fight.round == 0, fight.order));
        found
    }

    fn all_fights(&self) -> impl Iterator<Item = &Fight> {
        self.records.values().filter_map(|record| match record {
            Record::Fight(fight) => Some(&**fight),
            _ => None,
        })
    }

    pub fn log(&self, campaign: &str) -> &[Entry] {
        match self.get(Kind::Log, campaign) {
            Some(Record::Log(log)) => &log.entries,
            _ => &[],
        }
    }

    /// What waits for the campaign's next recap.
    pub fn happenings(&self, campaign: &str) -> &[Entry] {
        match self.get(Kind::Log, campaign) {
            Some(Record::Log(log)) => &log.happenings,
            _ => &[],
        }
    }

    /// A campaign's characters, drafts included, in the order in which they were made.
    pub fn characters(&self, campaign: &str) -> Vec<&Character> {
        let of_campaign = self.records.values().filter_map(|record| match record {
            Record::Character(character) if character.campaign == campaign => Some(&**character),
            _ => None,
        });
        let mut found: Vec<&Character> = of_campaign.collect();
        found.sort_unstable_by_key(|character| (character.order, &character.id));
        found
    }

    pub fn heroes(&self, campaign: &str) -> Vec<&Character> {
        let mut heroes = self.characters(campaign);
        heroes.retain(|character| character.draft.is_none());
        heroes
    }

    pub fn next_order(&self, campaign: &str) -> u32 {
        self.characters(campaign).last().map_or(0, |last| last.order.saturating_add(1))
    }

    /// A campaign's house rules; the defaults if its record is lost, so its heroes still open.
    pub fn house(&self, campaign: &str) -> &HouseRules {
        self.campaign_record(campaign)
            .map_or(const { &HouseRules::NONE }, |campaign| &campaign.house)
    }

    /// The character as actor 0, then the rest of their party.
    pub fn cast<'a>(&'a self, character: &'a Character) -> Vec<&'a Character> {
        let mut cast = self.heroes(&character.campaign);
        cast.retain(|other| other.id != character.id && other.game == character.game);
        cast.insert(0, character);
        cast
    }

    pub fn stage(&self, character: &Character) -> Result<Box<dyn Stage>, Refusal> {
        Game::saved_as(&character.game)?
            .rules()
            .open(self.house(&character.campaign), &self.cast(character))
    }
}
