//! Finding a campaign's journal among the records.

use super::held::Shelf;
use super::key::Kind;
use super::record::Record;
use crate::merge::{Rule, Shape};
use crate::records::{MAX_COINS, Person, Session, Volume};

pub(super) const PAGES: Shape = Shape::of(&[
    ("sessions people sessions.*.facts people.*.shop.stock", Rule::List),
    ("sessions.*.notes sessions.*.gm_notes people.*.notes people.*.gm_notes", Rule::Text),
    ("people.*.shop.till", Rule::Amount(-MAX_COINS, MAX_COINS)),
    ("sessions.*.links", Rule::Fields),
    ("withdrawn", Rule::Events),
]);

impl Shelf {
    pub fn volume(&self, campaign: &str, number: u32) -> Option<&Volume> {
        match self.get(Kind::Journal, &Volume::id(campaign, number)) {
            Some(Record::Journal(volume)) if volume.campaign == campaign => Some(volume),
            _ => None,
        }
    }

    /// Those that a campaign has, each with its number.
    pub fn volumes(&self, campaign: &str) -> Vec<(u32, &Volume)> {
        let numbered = |number| Some((number, self.volume(campaign, number)?));
        (0..Volume::COUNT).filter_map(numbered).collect()
    }

    /// Oldest first.
    pub fn sessions(&self, campaign: &str) -> Vec<&Session> {
        let volumes = self.volumes(campaign).into_iter();
        let mut all: Vec<&Session> = volumes.flat_map(|(_, volume)| &volume.sessions).collect();
        all.sort_unstable_by_key(|session| (&session.date, session.order, &session.id));
        all
    }

    /// Oldest first.
    pub fn people(&self, campaign: &str) -> Vec<&Person> {
        let volumes = self.volumes(campaign).into_iter();
        let mut all: Vec<&Person> = volumes.flat_map(|(_, volume)| &volume.people).collect();
        all.sort_unstable_by_key(|person| (person.order, &person.id));
        all
    }

    pub fn session(&self, campaign: &str, id: &str) -> Option<&Session> {
        let volume = self.volume(campaign, Volume::number_of(id))?;
        volume.sessions.iter().find(|session| session.id == id)
    }

    pub fn person(&self, campaign: &str, id: &str) -> Option<&Person> {
        let volume = self.volume(campaign, Volume::number_of(id))?;
        volume.people.iter().find(|person| person.id == id)
    }

    /// Whether the campaign here is a player's copy.
    pub fn is_players(&self, campaign: &str) -> bool {
        self.campaign_record(campaign).is_ok_and(|campaign| campaign.player)
    }
}
