//! The calls for the journal.

use super::library::Library;
use crate::journal::{self, JournalIndex};
use crate::sheet::{Contents, Happening, PersonPage, Refusal, SessionPage, StashView};

/// A campaign's journal. With `for_players`, each view holds only their part.
impl Library {
    /// Its sessions and people.
    pub fn journal(&self, campaign: &str, for_players: bool) -> Contents {
        journal::contents(&self.shelf, campaign, for_players)
    }

    /// One session.
    pub fn session(&self, campaign: &str, id: &str, for_players: bool) -> Option<SessionPage> {
        journal::session_page(&self.shelf, campaign, id, for_players)
    }

    /// One person.
    pub fn person(&self, campaign: &str, id: &str, for_players: bool) -> Option<PersonPage> {
        journal::person_page(&self.shelf, campaign, id, for_players)
    }

    /// What has happened that no session has taken yet.
    pub fn news(&self, campaign: &str) -> Vec<(Happening, String)> {
        journal::news(&self.shelf, campaign)
    }

    /// The party's coins and items.
    pub fn stash(&self, campaign: &str) -> Result<StashView, Refusal> {
        journal::stash_view(&self.shelf, campaign)
    }

    /// All of it, ready to search.
    pub fn journal_index(&self, campaign: &str, for_players: bool) -> JournalIndex {
        journal::index(&self.shelf, campaign, for_players)
    }

    /// All of it as Markdown.
    pub fn journal_as_markdown(
        &self,
        campaign: &str,
        for_players: bool,
    ) -> Result<String, Refusal> {
        journal::markdown(&self.shelf, campaign, for_players)
    }
}
