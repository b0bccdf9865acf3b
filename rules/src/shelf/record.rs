//! A record of any kind: reading it, and its limits.

use serde::Serialize;
use serde_json::Value;

use super::key::{Key, Kind};
use crate::kit::Stage;
use crate::records::{
    Campaign, Character, Fight, Foe, HouseRules, Log, Shared, Volume, check_limits, check_name,
    check_size, read, text_of, written,
};
use crate::registry::Game;
use crate::sheet::Refusal;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[allow(clippy::large_enum_variant, reason = "a device holds only a few thousand records")]
pub(crate) enum Record {
    Campaign(Campaign),
    Character(Box<Character>),
    Log(Log),
    Fight(Box<Fight>),
    Journal(Box<Volume>),
}

impl Record {
    /// Reads a record, and refuses one that the rules could not work with.
    pub fn read(key: &Key, json: &Value) -> Result<Self, Refusal> {
        Self::read_checking(key, json, &|record| record.check(None))
    }

    /// The same for one that was saved here, whose JSON need not be written afresh to be measured.
    pub fn read_saved(key: &Key, json: &Value) -> Result<Self, Refusal> {
        Self::read_checking(key, json, &|record| record.check_as(json))
    }

    fn read_checking(
        key: &Key,
        json: &Value,
        check: &dyn Fn(&Self) -> Result<(), Refusal>,
    ) -> Result<Self, Refusal> {
        let mut record = match key.kind {
            Kind::Log => read(json).map(Self::Log),
            Kind::Campaign => read(json).map(Self::Campaign),
            Kind::Character => read(json).map(Box::new).map(Self::Character),
            Kind::Fight => read(json).map(Box::new).map(Self::Fight),
            Kind::Journal | Kind::Library => read(json).map(Box::new).map(Self::Journal),
        }
        .map_err(Refusal::new)?;
        record.upgrade()?;
        check(&record)?;
        match &mut record {
            Self::Log(_) => {}
            Self::Journal(volume) if key.kind == Kind::Journal && volume.belongs_at(&key.id) => {}
            Self::Journal(volume)
                if key.kind == Kind::Library && volume.belongs_in_library_at(&key.id) => {}
            Self::Journal(_) => return Err(Refusal::new("Its pages belong under another key.")),
            Self::Campaign(campaign) => {
                Game::saved_as(&campaign.game)?;
                open_foes(&campaign.foes)?;
            }
            Self::Character(character) => {
                character.id.clone_from(&key.id);
                open(&HouseRules::NONE, character)?;
            }
            Self::Fight(fight) => {
                fight.id.clone_from(&key.id);
                Game::saved_as(&fight.game)?;
                fight.name_foes();
                open_foes(&fight.foes)?;
            }
        }
        Ok(record)
    }

    fn upgrade(&mut self) -> Result<(), Refusal> {
        let characters: Vec<&mut Character> = match self {
            Self::Log(_) | Self::Journal(_) => Vec::new(),
            Self::Character(character) => vec![character],
            Self::Campaign(Campaign { foes, .. }) => {
                foes.iter_mut().map(|foe| &mut foe.character).collect()
            }
            Self::Fight(fight) => fight.foes.iter_mut().map(|foe| &mut foe.character).collect(),
        };
        for character in characters {
            Game::saved_as(&character.game)?.rules().upgrade(character);
        }
        Ok(())
    }

    /// The limits on a record. Every command's changes pass through here, as does all that is read.
    /// Foes and places that are the same in `held`, the version before, have passed already.
    pub fn check(&self, held: Option<&Self>) -> Result<(), Refusal> {
        self.check_as(&match (self, held) {
            (Self::Fight(fight), Some(Self::Fight(held))) => {
                let (foes, places) =
                    (unlike(&fight.foes, &held.foes), unlike(&fight.places, &held.places));
                written(&Fight { foes, places: places.into(), ..fight.without_combatants() })
            }
            _ => self.json(),
        })
    }

    fn check_as(&self, json: &Value) -> Result<(), Refusal> {
        // Its own limits are the lower, and are told in its own words.
        if let Self::Journal(volume) = self {
            volume.check()?;
        }
        // A ledger grows after the check, so it must never be why a record does not open.
        let ledger = Some(self.ledger()).filter(|ledger| !ledger.is_empty());
        let apart = ledger.map_or(0, |ledger| text_of(ledger).len() + r#","ledger":"#.len());
        let fields = json.as_object().into_iter().flatten().filter(|(name, _)| *name != "ledger");
        check_size(fields, self.bytes() - apart)?;
        match self {
            Self::Log(_) | Self::Journal(_) => Ok(()),
            Self::Campaign(campaign) => {
                check_name(&campaign.name)?;
                check_limits(&campaign.house)?;
                campaign.stash.check()?;
                Foe::check_all(&campaign.foes, &campaign.game)
            }
            Self::Character(character) => character.check(),
            Self::Fight(fight) => fight.check(),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Campaign(campaign) => &campaign.name,
            Self::Character(character) => &character.name,
            Self::Fight(fight) => &fight.name,
            Self::Log(_) => "",
            Self::Journal(volume) if !volume.entries.is_empty() => "Library",
            Self::Journal(_) => "Journal",
        }
    }

    pub fn json(&self) -> Value {
        written(self)
    }

    pub fn text(&self) -> String {
        match self {
            Self::Fight(fight) => {
                let mut text = String::with_capacity(self.bytes());
                fight.write(&mut |piece| text.push_str(piece));
                text
            }
            other => text_of(other),
        }
    }

    /// The length of its text.
    fn bytes(&self) -> usize {
        let Self::Fight(fight) = self else { return text_of(self).len() };
        let mut bytes = 0;
        fight.write(&mut |piece| bytes += piece.len());
        bytes
    }
}

/// The entries that differ from the one in the same place before.
fn unlike<T: Clone + PartialEq>(now: &[T], before: &[T]) -> Vec<T> {
    let changed = now.iter().enumerate().filter(|&(place, one)| before.get(place) != Some(one));
    changed.map(|(_, one)| one.clone()).collect()
}

fn open_foes(foes: &[Shared<Foe>]) -> Result<(), Refusal> {
    for character in foes.iter().map(|foe| &foe.character) {
        open(&HouseRules::NONE, character)
            .map_err(|why| Refusal::new(format!("The foe “{}”: {why}", character.name)))?;
    }
    Ok(())
}

/// A scene with this character alone in it, as actor 0.
pub(crate) fn open(house: &HouseRules, character: &Character) -> Result<Box<dyn Stage>, Refusal> {
    Game::saved_as(&character.game)?.rules().open(house, &[character])
}
