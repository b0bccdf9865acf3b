//! Conditions, which are only their effects.

use super::craft::{Craft, Desk, book_id};
use crate::play::{Play, Stop};
use crate::records::{Article, Condition};
use crate::sheet::{Category, Command, EntryCard, Icon, Refusal, Section};

pub(super) struct Conditions;

/// The game's condition that an entry stands for.
pub(super) fn known<'a>(desk: &'a Desk, article: &Article) -> Option<&'a Condition> {
    desk.words().conditions.iter().find(|one| book_id(Category::Condition, &one.id) == article.id)
}

impl Craft for Conditions {
    fn blank(&self, _: &Desk) -> Result<Article, Refusal> {
        Ok(Article::new(Category::Condition, ""))
    }

    fn book(&self, desk: &Desk) -> Vec<Article> {
        let article = |one: &Condition| Article {
            id: book_id(Category::Condition, &one.id),
            description: one.about.clone(),
            does: one.does.clone(),
            ..Article::new(Category::Condition, &one.name)
        };
        desk.words().conditions.iter().filter(|one| !one.unlisted).map(article).collect()
    }

    fn glance(&self, desk: &Desk, article: &Article) -> (Icon, String) {
        match desk.words().tell(&article.does) {
            told if told.is_empty() => (Icon::Drop, article.description.chars().take(80).collect()),
            told => (Icon::Drop, told),
        }
    }

    fn card(&self, _: &Desk, _: &Article) -> Result<EntryCard, Refusal> {
        Ok(EntryCard { icon: Icon::Drop, line: "Condition".to_owned(), ..EntryCard::default() })
    }

    fn effects_note(&self) -> Option<&'static str> {
        Some("For as long as it lasts")
    }

    fn editor(&self, _: &Desk, _: &Article) -> Result<Vec<Section>, Refusal> {
        Ok(Vec::new())
    }

    fn edit(&self, _: &Desk, _: &mut Article, command: &Command, _: &mut Play) -> Result<(), Stop> {
        Err(Refusal::unknown(command).into())
    }

    fn check(&self, _: &Desk, _: &Article) -> Result<(), Refusal> {
        Ok(())
    }
}
