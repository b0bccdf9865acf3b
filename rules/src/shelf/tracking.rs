//! A record as its parts, and the ledger of their changes.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::house_parts;
use super::part::{ACCOUNT, Part};
use super::record::Record;
use super::volumes::PAGES;
use crate::kit::merging::WORN;
use crate::merge::{Change, Rule, Shape, stamp};
use crate::records::{Character, Fight, Ledger, Stash, Trail, Volume, read, written};
use crate::registry::Game;

const TEXT: Shape = Shape::of(&[("", Rule::Text)]);
const WHOLE: Shape = Shape::of(&[]);

/// `sheet` with what is no part of a sheet taken from `own`: notes, and its place on a device.
fn placed_as(own: &Character, sheet: Character) -> Character {
    let Character { id, foe, game, campaign, order, notes, gm_notes, player_run, ledger, .. } =
        own.clone();
    Character { id, foe, game, campaign, order, notes, gm_notes, player_run, ledger, ..sheet }
}

fn sheet_of(hero: &Character) -> Value {
    let mut sheet = written(&placed_as(&Character::default(), hero.clone()));
    if let Some(fields) = sheet.as_object_mut() {
        fields.retain(|name, _| !matches!(name.as_str(), "game" | "campaign" | "order"));
    }
    sheet[WORN] = Game::with_id(&hero.game).map(|game| game.rules().worn(&hero.gear)).into();
    sheet
}

fn with_sheet(hero: &Character, sheet: &Value) -> Result<Character, String> {
    let mut sheet = sheet.clone();
    (sheet["game"], sheet["campaign"]) = ("".into(), "".into());
    Ok(placed_as(hero, read(&sheet)?))
}

fn pages_of(Volume { sessions, people, entries, withdrawn, .. }: &Volume) -> Value {
    json!({ "sessions": sessions, "people": people, "entries": entries, "withdrawn": withdrawn })
}

impl Record {
    pub fn ledger(&self) -> &Ledger {
        match self {
            Self::Campaign(campaign) => &campaign.ledger,
            Self::Character(character) => &character.ledger,
            Self::Fight(fight) => &fight.ledger,
            Self::Journal(volume) => &volume.ledger,
            Self::Log(_) => const { &Ledger::NONE },
        }
    }

    pub fn set_ledger(&mut self, ledger: Ledger) {
        match self {
            Self::Campaign(campaign) => campaign.ledger = ledger,
            Self::Character(character) => character.ledger = ledger,
            Self::Fight(fight) => fight.ledger = ledger,
            Self::Journal(volume) => volume.ledger = ledger,
            Self::Log(_) => {}
        }
    }

    /// Whether they differ in more than their ledgers.
    pub fn differs_from(&self, other: &Self) -> bool {
        let mut same = self.clone();
        same.set_ledger(other.ledger().clone());
        same != *other
    }

    /// The parts that either of two versions has, or has had.
    pub fn parts_with(&self, other: &Self) -> BTreeSet<Part> {
        match (self, other) {
            (Self::Character(_), _) => [Part::Sheet, Part::Notes, Part::GmNotes].into(),
            (Self::Campaign(one), Self::Campaign(other)) => {
                let names = one.ledger.parts.keys().chain(other.ledger.parts.keys());
                let past = names.filter_map(|name| Some(name.strip_prefix(ACCOUNT)?.to_owned()));
                let ids = house_parts::account_ids(one).chain(house_parts::account_ids(other));
                let accounts = ids.chain(past).map(Part::Account);
                [Part::Rules, Part::Start, Part::Regions, Part::Foes, Part::Stash]
                    .into_iter()
                    .chain(accounts)
                    .collect()
            }
            (Self::Fight(_), _) => [Part::Fight].into(),
            (Self::Journal(_), _) => [Part::Pages].into(),
            _ => BTreeSet::new(),
        }
    }

    pub fn shape(&self, part: &Part) -> &'static Shape {
        match (self, part) {
            (Self::Character(hero), Part::Sheet) => {
                Game::with_id(&hero.game).map_or(&WHOLE, |game| game.rules().shape())
            }
            (Self::Character(_), _) => &TEXT,
            (Self::Campaign(_), _) => house_parts::shape(part),
            (Self::Journal(_), _) => &PAGES,
            _ => &WHOLE,
        }
    }

    pub fn part(&self, part: &Part) -> Value {
        match (self, part) {
            (Self::Character(hero), Part::Notes) => written(&hero.notes),
            (Self::Character(hero), Part::GmNotes) => written(&hero.gm_notes),
            (Self::Character(hero), _) => sheet_of(hero),
            (Self::Campaign(campaign), _) => house_parts::part(campaign, part),
            (Self::Fight(fight), _) => written(&Fight { ledger: Ledger::NONE, ..*fight.clone() }),
            (Self::Journal(volume), _) => pages_of(volume),
            (Self::Log(_), _) => Value::Null,
        }
    }

    pub fn set_part(&mut self, part: &Part, value: &Value) -> Result<(), String> {
        match (self, part) {
            (Self::Character(hero), Part::Notes) => hero.notes = read(value)?,
            (Self::Character(hero), Part::GmNotes) => hero.gm_notes = read(value)?,
            (Self::Character(hero), _) => **hero = with_sheet(hero, value)?,
            (Self::Campaign(campaign), _) => house_parts::set_part(campaign, part, value)?,
            (Self::Fight(fight), _) => {
                **fight = Fight { id: fight.id.clone(), ..read(value)? };
                fight.name_foes();
            }
            (Self::Journal(volume), _) => {
                (volume.sessions, volume.people) =
                    (read(&value["sessions"])?, read(&value["people"])?);
                volume.entries = read(&value["entries"])?;
                volume.withdrawn = read(&value["withdrawn"])?;
            }
            (Self::Log(_), _) => {}
        }
        Ok(())
    }

    /// The changes to a part, which holds `value`. One that is blank has seen nothing.
    pub fn trail(&self, part: &Part, value: &Value) -> Trail {
        let is_blank = match part {
            Part::Notes | Part::GmNotes => value == "",
            Part::Regions | Part::Foes => value.as_array().is_some_and(Vec::is_empty),
            Part::Start => value["region"] == "" && value["level"] == 0,
            Part::Account(_) => value["name"].is_null(),
            Part::Stash => *value == written(&Stash::default()),
            Part::Pages => *value == pages_of(&Volume::default()),
            Part::Sheet | Part::Rules | Part::Fight => false,
        };
        match self.ledger().parts.get(&part.name()) {
            Some(trail) => trail.clone(),
            None if is_blank => Trail::default(),
            None => Trail::starting_at(value),
        }
    }

    /// Whether like changes to the amount at `path` are two events for certain, since each had its
    /// other half in another record. Counting only one of them would make or destroy coins.
    pub fn always_adds(&self, part: &Part, path: &str, [ours, theirs]: [&Trail; 2]) -> bool {
        let both_traded =
            |count| ours.has_added_to(count, theirs) && theirs.has_added_to(count, ours);
        match (self, part) {
            (Self::Character(hero), Part::Sheet) => {
                let purse = Game::with_id(&hero.game).map(|game| game.rules().money().purse);
                path.starts_with("trading.")
                    || purse.is_some_and(|purse| path.starts_with(purse))
                        && both_traded("trading.trades")
            }
            (_, Part::Stash) => path == "trades" || path == "coins" && both_traded("trades"),
            (_, Part::Pages) => path.ends_with(".till"),
            _ => false,
        }
    }

    /// An id for this device's copy.
    pub fn new_copy_id(&self, seed: u64) -> u32 {
        Ledger::id_from(seed.to_le_bytes().into_iter().chain(self.text().into_bytes()))
    }

    /// Takes over the ledger of the version `before`, and notes in it what has changed since.
    pub fn follow(&mut self, before: &Self, seed: u64) {
        self.set_ledger(before.ledger().clone());
        if self == before {
            return;
        }
        let mut ledger = before.ledger().clone();
        if ledger.me == 0 {
            ledger.me = self.new_copy_id(seed);
        }
        match (&*self, before) {
            // A draft travels in no link, so its steps need not weigh on the hero's.
            (Self::Character(now), Self::Character(was))
                if now.draft.is_none() && was.draft.is_some() =>
            {
                ledger.parts.clear();
            }
            // A large fight is too slow to compare on every tap.
            (Self::Fight(_), _) => {
                let first = || Trail::starting_at(&before.part(&Part::Fight));
                ledger
                    .parts
                    .entry(Part::Fight.name())
                    .or_insert_with(first)
                    .count_change(ledger.me);
            }
            _ => {
                for part in before.parts_with(self) {
                    let (was, now) = (before.part(&part), self.part(&part));
                    if was != now {
                        let mut trail = before.trail(&part, &was);
                        stamp(self.shape(&part), &mut trail, [&was, &now], ledger.me, Change::Deed);
                        ledger.parts.insert(part.name(), trail);
                    }
                }
            }
        }
        self.set_ledger(ledger);
    }
}
