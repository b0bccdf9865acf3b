//! Finding a campaign's journal and library among the records.

use super::held::Shelf;
use super::key::Kind;
use super::record::Record;
use crate::kit::words::caseless;
use crate::merge::{Rule, Shape};
use crate::records::{Article, MAX_COINS, Person, Session, Volume};
use crate::sheet::Category;

pub(super) const PAGES: Shape = Shape::of(&[
    ("sessions people entries sessions.*.facts people.*.shop.stock", Rule::List),
    ("sessions.*.notes sessions.*.gm_notes people.*.notes people.*.gm_notes", Rule::Text),
    ("people.*.shop.till", Rule::Amount(-MAX_COINS, MAX_COINS)),
    ("entries.*.description entries.*.secret", Rule::Text),
    ("sessions.*.links entries.*.body", Rule::Fields),
    ("entries.*.body.features entries.*.body.lots entries.*.body.rows", Rule::List),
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

    /// The volumes of a campaign's library, each with its key's id.
    pub fn library_volumes<'a>(&'a self, campaign: &str) -> Vec<(&'a str, &'a Volume)> {
        let all = self.records().filter_map(|(key, record)| match record {
            Record::Journal(volume) if key.kind == Kind::Library && volume.campaign == campaign => {
                Some((key.id.as_str(), &**volume))
            }
            _ => None,
        });
        all.collect()
    }

    /// A campaign's own entries, in no order.
    pub fn articles<'a>(&'a self, campaign: &str) -> impl Iterator<Item = &'a Article> + use<'a> {
        let mut kept: Vec<_> = self.kept_foes.get(campaign).into_iter().flatten().collect();
        kept.retain(|foe| self.in_a_volume(campaign, &foe.id).is_none());
        let volumes = self.library_volumes(campaign).into_iter();
        volumes.flat_map(|(_, volume)| volume.entries.iter()).chain(kept)
    }

    /// Those of one category, by name.
    pub fn articles_of(&self, campaign: &str, category: Category) -> Vec<&Article> {
        let mut all: Vec<_> =
            self.articles(campaign).filter(|one| one.category == category).collect();
        all.sort_by_cached_key(|one| (caseless(&one.name), &one.id));
        all
    }

    pub fn article(&self, campaign: &str, id: &str) -> Option<&Article> {
        let kept = || self.kept_foes.get(campaign)?.iter().find(|foe| foe.id == id);
        self.in_a_volume(campaign, id).or_else(kept)
    }

    fn in_a_volume(&self, campaign: &str, id: &str) -> Option<&Article> {
        match self.get(Kind::Library, &Volume::library_id(campaign, Volume::library_number_of(id)))
        {
            Some(Record::Journal(volume)) if volume.campaign == campaign => {
                volume.entries.iter().find(|article| article.id == id)
            }
            _ => None,
        }
    }

    /// Whether the campaign here is a player's copy.
    pub fn is_players(&self, campaign: &str) -> bool {
        self.campaign_record(campaign).is_ok_and(|campaign| campaign.player)
    }
}
