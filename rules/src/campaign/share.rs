//! One character and the house rules behind their numbers, to carry to another device.

use serde_json::{Value, json};

use super::Applied;
use super::admission::{Meanings, admit};
use super::campaigns::{save_new, unused_name};
use super::library::{Key, Kind, Library, Record};
use super::work::Work;
use crate::play::{Stop, Transcript};
use crate::records::{Campaign, Character, HouseRules};
use crate::sheet::{Command, Refusal};

impl Library {
    /// A character with as much of their campaign as their sheet depends on.
    pub fn share(&self, id: &str) -> Result<Value, Refusal> {
        let hero = self.character(id)?;
        let campaign = Campaign {
            game: hero.game.clone(),
            name: self
                .campaign_record(&hero.campaign)
                .map_or("Shared heroes", |campaign| &campaign.name)
                .to_owned(),
            sample: false,
            foes: Vec::new(),
            house: behind_a_sheet(self.house(&hero.campaign)),
        };
        // Saved under a foe's own id, they would clash with their fight in a later import.
        let id = format!("{id}{}", if hero.foe { "foe" } else { "" });
        let character = Record::Character(Box::new(hero.clone())).json();
        Ok(
            json!({ "id": id, "character": character, "campaign": Record::Campaign(campaign).json() }),
        )
    }

    /// A library of just what was shared, and the character's id in it.
    pub fn from_shared(shared: &Value) -> Result<(Self, String), Refusal> {
        let (mut library, mut meanings) = (Self::default(), Meanings::new());
        let id = shared["id"].as_str().unwrap_or_default();
        let campaign = shared["character"]["campaign"].as_str().unwrap_or_default();
        for key in [Key::new(Kind::Character, id), Key::new(Kind::Campaign, campaign)] {
            let record = admit(&library, &mut meanings, &key, &shared[<&str>::from(key.kind)])?;
            library.put(key, Some(record));
        }
        if library.character(id)?.draft.is_some() {
            return Err(Refusal::new("It does not hold a finished character and their campaign."));
        }
        Ok((library, id.to_owned()))
    }

    /// Saves a shared character here, with the same numbers and without replacing anyone.
    ///
    /// They join their own campaign if it is here under the same rules, and else a new one.
    pub fn adopt(&self, shared: &Value, seed: u64) -> Result<Applied, Stop> {
        let (theirs, id) = Self::from_shared(shared)?;
        let mut hero = theirs.character(&id)?.clone();
        let campaign = theirs.campaign_record(&hero.campaign)?;
        let transcript = Transcript::app_dice(seed);
        let mut work = Work::new(self, &Command::default(), &transcript);
        work.label = format!("Save {}", hero.name);
        let meanings = self.meanings();
        let taken = |id: &str| meanings.contains_key(id);
        let same_rules = |ours: &Campaign| {
            ours.game == campaign.game && behind_a_sheet(&ours.house) == campaign.house
        };
        if !self.campaign_record(&hero.campaign).is_ok_and(same_rules) {
            if taken(&hero.campaign) {
                hero.campaign = work.play.record_id();
            }
            let name = unused_name(self, &campaign.name);
            let campaign = Campaign { name, sample: false, foes: Vec::new(), ..campaign.clone() };
            save_new(&mut work, &hero.campaign, campaign);
        }
        if !self
            .character(&id)
            .is_ok_and(|ours| *ours == Character { order: ours.order, ..hero.clone() })
        {
            if taken(&id) {
                hero.id = work.play.record_id();
            }
            hero.order = self.next_order(&hero.campaign);
            work.save_character(hero.clone());
        }
        work.opened = Some(Key::new(Kind::Character, &hero.id));
        work.finish(Ok(()))
    }
}

fn behind_a_sheet(house: &HouseRules) -> HouseRules {
    HouseRules { regions: Vec::new(), ..house.clone() }
}
