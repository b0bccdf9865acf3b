//! One character and the house rules behind their numbers, to carry to another device.

use serde_json::{Value, json};

use super::admission::{Meanings, admit};
use super::library::{Key, Kind, Library, Record};
use crate::records::{Campaign, HouseRules};
use crate::sheet::Refusal;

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
            house: HouseRules { regions: Vec::new(), ..self.house(&hero.campaign).clone() },
            ..Campaign::default()
        };
        // Saved under a foe's own id, they would clash with their fight in a later import.
        let id = format!("{id}{}", if hero.foe { "foe" } else { "" });
        let character = Record::Character(Box::new(hero.clone())).json();
        Ok(
            json!({ "id": id, "character": character, "campaign": Record::Campaign(campaign).json() }),
        )
    }

    /// The same, dated so that it can update another copy later, and perhaps without the notes.
    /// `saved` is when the character was last saved, in milliseconds since 1970.
    pub fn share_as(&self, id: &str, saved: u64, notes: bool) -> Result<Value, Refusal> {
        let mut shared = self.share(id)?;
        shared["saved"] = saved.into();
        if let Some(hero) = shared["character"].as_object_mut().filter(|_| !notes) {
            hero.remove("notes");
            shared["notes"] = false.into();
        }
        Ok(shared)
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
}
