//! What a record must be to join a library. Its own limits are in [`Record::check`].
//!
//! A reference to a record that is absent is let in, since the app leaves such references too.

use std::collections::BTreeMap;

use serde_json::Value;

use super::held::Shelf;
use super::key::{Key, Kind};
use super::record::Record;
use crate::records::{Campaign, Draft, Ledger, within};
use crate::registry::Game;
use crate::sheet::Refusal;

const MAX_RECORDS: usize = 5_000;
/// Characters in one campaign, and also its fights.
const MAX_IN_CAMPAIGN: usize = 500;

/// What each id stands for, by the records that have it or refer to it.
pub(crate) type Meanings = BTreeMap<String, String>;

impl Record {
    pub fn campaign(&self) -> Option<&str> {
        match self {
            Self::Character(character) => Some(&character.campaign),
            Self::Fight(fight) => Some(&fight.campaign),
            Self::Journal(volume) => Some(&volume.campaign),
            Self::Campaign(_) | Self::Log(_) => None,
        }
    }

    /// Each id that it has or refers to, and what it takes that to be.
    fn meanings<'a>(&'a self, key: &'a Key) -> Vec<(&'a str, String)> {
        let of = |game: &str, kind: &str| {
            format!("a {} {kind}", Game::with_id(game).map_or("", |game| game.cover().name))
        };
        let mut found = Vec::new();
        match self {
            Self::Campaign(campaign) => found.push((&*key.id, of(&campaign.game, "campaign"))),
            Self::Character(character) => {
                found.push((&key.id, of(&character.game, "character")));
                found.push((&character.campaign, of(&character.game, "campaign")));
                if let Some(Draft::Rework(hero)) = &character.draft {
                    found.push((hero, of(&character.game, "character")));
                }
            }
            Self::Fight(fight) => {
                found.push((&key.id, of(&fight.game, "fight")));
                found.push((&fight.campaign, of(&fight.game, "campaign")));
                for foe in &fight.foes {
                    found.push((&foe.id, format!("a foe in the fight {}", key.id)));
                }
            }
            Self::Log(_) | Self::Journal(_) => {}
        }
        found
    }
}

impl Shelf {
    pub(crate) fn meanings(&self) -> Meanings {
        let mut meanings = Meanings::new();
        for (key, record) in self.records() {
            for (id, meaning) in record.meanings(key) {
                meanings.insert(id.to_owned(), meaning);
            }
        }
        meanings
    }

    /// Refuses one record too many. `coming` is how many other new ones come with it.
    pub(crate) fn check_room(
        &self,
        key: &Key,
        record: &Record,
        coming: usize,
    ) -> Result<(), Refusal> {
        let (mut all, mut alike) = (coming + 1, 1);
        for (other, held) in self.records().filter(|(other, _)| *other != key) {
            all += 1;
            alike += usize::from(other.kind == key.kind && held.campaign() == record.campaign());
        }
        within("One device", all, MAX_RECORDS, "campaigns, logs, characters and fights")?;
        match key.kind {
            Kind::Character => within("A campaign", alike, MAX_IN_CAMPAIGN, "characters"),
            Kind::Fight => within("A campaign", alike, MAX_IN_CAMPAIGN, "fights"),
            Kind::Campaign | Kind::Log | Kind::Journal | Kind::Library => Ok(()),
        }
    }
}

/// Reads a record from a link or a file, and adds what its ids mean to `meanings`.
///
/// It is refused if it would be mistaken for another, would mix two games, or names a house rule
/// that this version would silently leave out.
pub(crate) fn admit(
    shelf: &Shelf,
    meanings: &mut Meanings,
    key: &Key,
    json: &Value,
) -> Result<Record, Refusal> {
    check_id(&key.id)?;
    let mut record = Record::read(key, json)?;
    record.ledger().check()?;
    record.set_ledger(Ledger { me: 0, ..record.ledger().clone() });
    if let Record::Campaign(campaign) = &record {
        check_known(campaign)?;
    }
    shelf.check_room(key, &record, 0)?;
    let own = record.meanings(key);
    for (place, (id, meaning)) in own.iter().enumerate() {
        check_id(id)?;
        let earlier = own[..place].iter().find(|(other, _)| other == id).map(|(_, taken)| taken);
        if let Some(taken) = earlier.or(meanings.get(*id).filter(|taken| *taken != meaning)) {
            return Err(Refusal::new(format!(
                "It takes the id “{id}” for {meaning}, but that is already {taken}."
            )));
        }
    }
    for (id, meaning) in own {
        meanings.insert(id.to_owned(), meaning);
    }
    Ok(record)
}

/// An id becomes part of a storage key and an address, so only ids like our own are taken.
fn check_id(id: &str) -> Result<(), Refusal> {
    if (12..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(());
    }
    let id: String = id.chars().take(40).collect();
    Err(Refusal::new(format!("“{id}” is not an id, which has from 12 to 32 letters and digits.")))
}

fn check_known(Campaign { game, house, .. }: &Campaign) -> Result<(), Refusal> {
    let game = Game::saved_as(game)?;
    let unknown = |what: &str, id: &str| {
        Err(Refusal::new(format!("This version has no {what} called “{id}”.")))
    };
    for (id, position) in &house.switches {
        match game.info().rulings.iter().find(|ruling| ruling.id == id) {
            Some(ruling) if ruling.switch.iter().any(|known| known.id == position) => {}
            Some(_) => return unknown("switch position", position),
            None => return unknown("rule switch", id),
        }
    }
    let tables = game.rules().tables_in(house);
    match house.tables.keys().find(|id| tables.iter().all(|known| known.id != **id)) {
        Some(id) => unknown("table", id),
        None => Ok(()),
    }
}
