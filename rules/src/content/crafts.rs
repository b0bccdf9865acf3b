//! The one list of categories, and finding an entry among the campaign's and the game's.

use super::belongings::Belongings;
use super::conditions::Conditions;
use super::craft::{Craft, Desk};
use super::foes::{Foes, Groups};
use super::races::Races;
use super::tables::Tables;
use super::verbs::arg;
use crate::kit::words::gone;
use crate::records::Article;
use crate::sheet::{Category, Command, Refusal};

pub(super) fn craft(category: Category) -> &'static dyn Craft {
    match category {
        Category::Item => &Belongings(Category::Item),
        Category::Spell => &Belongings(Category::Spell),
        Category::Ability => &Belongings(Category::Ability),
        Category::Condition => &Conditions,
        Category::Race => &Races,
        Category::Foe => &Foes,
        Category::Group => &Groups,
        Category::Table => &Tables,
    }
}

impl Desk<'_> {
    pub fn book(&self, category: Category) -> &[Article] {
        self.books[category as usize].get_or_init(|| craft(category).book(self))
    }

    /// The campaign's own by name, then the game's.
    pub fn all(&self, category: Category) -> Vec<&Article> {
        let mut all = self.shelf.articles_of(&self.id, category);
        all.extend(self.book(category));
        all
    }

    pub fn find(&self, id: &str) -> Option<&Article> {
        match id.split_once('-') {
            Some((noun, _)) => self.book(noun.parse().ok()?).iter().find(|one| one.id == id),
            None => self.shelf.article(&self.id, id),
        }
    }

    pub fn named_in(&self, command: &Command) -> Result<&Article, Refusal> {
        self.find(command.given(arg::ENTRY).unwrap_or_default()).ok_or_else(|| gone("entry"))
    }

    /// Refuses an entry that could not be saved or used.
    pub fn check(&self, article: &Article) -> Result<(), Refusal> {
        article.check()?;
        craft(article.category).check(self, article)
    }
}
