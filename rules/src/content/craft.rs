//! What each category of entry must say of itself.

use std::cell::OnceCell;

use serde::de::DeserializeOwned;

use super::verbs::{LibraryVerb, arg};
use crate::kit::Stage;
use crate::kit::effects::Vocabulary;
use crate::kit::stocking::Sort;
use crate::play::{Play, Stop};
use crate::records::{Article, Campaign, Condition, read};
use crate::registry::Game;
use crate::sheet::{Category, Command, EntryCard, Icon, Offer, Refusal, Section};
use crate::shelf::{Shelf, Work};

/// A campaign, as its library reads it.
pub(super) struct Desk<'a> {
    pub shelf: &'a Shelf,
    pub id: String,
    pub campaign: &'a Campaign,
    pub game: Game,
    /// A scene with nobody in it, for the game's words, wares and money.
    pub stage: Box<dyn Stage>,
    /// The game's entries of each category, once they have been asked for.
    pub books: [OnceCell<Vec<Article>>; 8],
    sorts: OnceCell<Vec<Sort>>,
}

impl<'a> Desk<'a> {
    pub fn open(shelf: &'a Shelf, id: &str) -> Result<Self, Refusal> {
        let campaign = shelf.campaign_record(id)?;
        let game = Game::saved_as(&campaign.game)?;
        let stage = game.rules().open(&campaign.house, &[])?;
        Ok(Self {
            shelf,
            id: id.to_owned(),
            campaign,
            game,
            stage,
            books: Default::default(),
            sorts: OnceCell::new(),
        })
    }

    pub fn sorts(&self) -> &[Sort] {
        self.sorts.get_or_init(|| self.stage.sorts())
    }

    pub fn words(&self) -> &Vocabulary {
        self.stage.vocabulary()
    }

    /// The same with the hidden conditions listed, which only the library's entries may name.
    pub fn words_to_write_in(&self) -> Vocabulary {
        let mut words = self.words().clone();
        let hidden = self.words().own.conditions().iter().filter(|one| one.unlisted);
        words.conditions.extend(hidden.map(|one| Condition { unlisted: false, ..one.clone() }));
        words
    }
}

/// The name, description, secret and sentences of an entry are seen to for every category.
pub(super) trait Craft {
    /// A new one, without an id.
    fn blank(&self, desk: &Desk) -> Result<Article, Refusal>;

    /// The book's and the starter entries. Each has an id from [`book_id`].
    fn book(&self, desk: &Desk) -> Vec<Article>;

    /// Its picture and a few words for the list. It is asked of many, so it opens no hero.
    fn glance(&self, desk: &Desk, article: &Article) -> (Icon, String);

    /// The sentences of [`Article::does`] are added to its rules.
    fn card(&self, desk: &Desk, article: &Article) -> Result<EntryCard, Refusal>;

    /// When its effects hold, or `None` if it can have none.
    fn effects_note(&self) -> Option<&'static str>;

    /// The fields of its body. Each sends [`editing`], with any more arguments.
    fn editor(&self, desk: &Desk, article: &Article) -> Result<Vec<Section>, Refusal>;

    /// Carries out a command of its editor.
    fn edit(
        &self,
        desk: &Desk,
        article: &mut Article,
        command: &Command,
        play: &mut Play,
    ) -> Result<(), Stop>;

    /// Refuses a body that could not be used. All that is saved or imported has passed it.
    fn check(&self, desk: &Desk, article: &Article) -> Result<(), Refusal>;

    /// Makes it fit to be a campaign's own, as it is copied.
    fn adopt(&self, _desk: &Desk, _article: &mut Article) {}

    /// What can be done with it, under its card. Its buttons send [`using`], with more arguments.
    fn uses(&self, _desk: &Desk, _article: &Article) -> Result<Vec<Section>, Refusal> {
        Ok(Vec::new())
    }

    /// Lays out one of those that opens.
    fn offer(&self, _desk: &Desk, _article: &Article, command: &Command) -> Result<Offer, Refusal> {
        Err(Refusal::unknown(command))
    }

    /// Carries one out.
    fn apply(
        &self,
        _work: &mut Work,
        _desk: &Desk,
        _article: &Article,
        command: &Command,
    ) -> Result<(), Stop> {
        Err(Refusal::unknown(command).into())
    }
}

/// The id of one of the game's entries: `item-long-sword`. No entry of a campaign's has a dash.
pub(super) fn book_id(category: Category, key: &str) -> String {
    let words = key.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}-{}", category.noun(), words.collect::<Vec<_>>().join("-").to_ascii_lowercase())
}

/// Adds one of the game's entries under its id. A second of one name is left out.
pub(super) fn add_to_book(book: &mut Vec<Article>, article: Article) {
    let id = book_id(article.category, &article.name);
    if book.iter().all(|known| known.id != id) {
        book.push(Article { id, ..article });
    }
}

pub(super) fn editing(article: &Article) -> Command {
    LibraryVerb::EditEntry.with(arg::ENTRY, &article.id).with(arg::PART, "body")
}

pub(super) fn using(article: &Article) -> Command {
    LibraryVerb::UseEntry.with(arg::ENTRY, &article.id)
}

pub(super) fn body_of<T: DeserializeOwned>(article: &Article) -> Result<T, Refusal> {
    read(&article.body)
        .map_err(|why| Refusal::new(format!("“{}” is damaged: {why}", article.title())))
}
