//! Races. One of a campaign's own is a name and a trait, perhaps on the numbers of one of the game's.

use serde_json::{Value, json};

use super::craft::{Craft, Desk, add_to_book, editing};
use super::things::trait_of;
use super::verbs::arg;
use crate::kit::names::same;
use crate::kit::{Common, Stage};
use crate::play::{Play, Stop, Transcript};
use crate::records::{Article, Character};
use crate::sheet::{
    Block, Category, Choice, Command, EntryCard, Field, Icon, Input, Mode, RaceRoll, Refusal,
    Section, no_such,
};
use crate::shelf::open;

/// The id of the trait that a hero has of their race.
pub(super) const TRAIT: &str = "race";

pub(super) struct Races;

fn base(article: &Article) -> Option<&str> {
    article.body[arg::BASE].as_str()
}

fn base_in<'a>(desk: &'a Desk, article: &Article) -> Option<&'a Article> {
    desk.book(Category::Race).iter().find(|one| base(one).is_some() && base(one) == base(article))
}

/// Makes a hero one of its people. Only a draft takes the numbers of the race that it is based on.
pub(super) fn become_one(desk: &Desk, hero: &mut Character, race: &Article) -> Result<(), Refusal> {
    let mut stage = open(&desk.campaign.house, hero)?;
    if let Some(base) = base(race).filter(|_| hero.mode() != Mode::Ready) {
        let (choose, dice) = (Common::Race.with(arg::RACE, base), Transcript::app_dice(0));
        if let Err(Stop::Refused(why)) = stage.act(0, &choose, &mut Play::new(&dice, true)) {
            return Err(why);
        }
    }
    stage.call_race(0, &race.title());
    stage.store(0, hero)?;
    hero.effects.retain(|effect| effect.id != TRAIT);
    hero.effects.push(trait_of(race, TRAIT.to_owned(), ""));
    Ok(())
}

/// Gives a hero whose race has changed the trait of their new one, however they came by it.
pub(super) fn follow(
    desk: &Desk,
    hero: &mut Character,
    before: Option<&Character>,
) -> Result<(), Refusal> {
    let race_of = |hero| open(&desk.campaign.house, hero).map(|stage| stage.race(0));
    let race = race_of(hero)?;
    if before.map(race_of).transpose()?.is_some_and(|before| before == race) {
        return Ok(());
    }
    hero.effects.retain(|effect| effect.id != TRAIT);
    let mut own = desk.shelf.articles_of(&desk.id, Category::Race).into_iter();
    match own.find(|one| !one.hidden && same(&one.name, &race) && !race.is_empty()) {
        Some(own) => become_one(desk, hero, own),
        None => Ok(()),
    }
}

/// Those who live in the regions of a game whose races are only names.
fn of_regions(stage: &dyn Stage, book: &mut Vec<Article>) {
    for region in stage.peoples().regions() {
        for band in &region.races {
            let card = stage.peoples().card(&region.name, RaceRoll::new(band.from, None));
            let description = card.map(|card| card.lore).unwrap_or_default();
            add_to_book(book, Article { description, ..Article::new(Category::Race, &band.name) });
        }
    }
}

impl Craft for Races {
    fn blank(&self, desk: &Desk) -> Result<Article, Refusal> {
        let body = desk.book(Category::Race).first().map(|first| first.body.clone());
        Ok(Article { body: body.unwrap_or_default(), ..Article::new(Category::Race, "") })
    }

    fn book(&self, desk: &Desk) -> Vec<Article> {
        let mut book = Vec::new();
        for one in desk.stage.stock().into_iter().filter(|one| one.category == Category::Race) {
            let (description, body) = (one.about, json!({ arg::BASE: one.thing }));
            add_to_book(
                &mut book,
                Article { description, body, ..Article::new(Category::Race, &one.name) },
            );
        }
        if book.is_empty() {
            of_regions(desk.stage.as_ref(), &mut book);
        }
        book
    }

    fn glance(&self, desk: &Desk, article: &Article) -> (Icon, String) {
        match desk.words().tell(&article.does) {
            told if told.is_empty() => (Icon::Leaf, article.description.chars().take(80).collect()),
            told => (Icon::Leaf, told),
        }
    }

    fn card(&self, desk: &Desk, article: &Article) -> Result<EntryCard, Refusal> {
        let base = base_in(desk, article).filter(|base| base.id != article.id);
        let rules = base.map(|base| ("Numbers".to_owned(), format!("As {}", base.name)));
        let rules = rules.into_iter().collect();
        Ok(EntryCard { icon: Icon::Leaf, line: "Race".to_owned(), rules, ..EntryCard::default() })
    }

    fn effects_note(&self) -> Option<&'static str> {
        Some("For everyone who is born to it")
    }

    fn editor(&self, desk: &Desk, article: &Article) -> Result<Vec<Section>, Refusal> {
        let choice = |one: &Article| base(one).map(|_| Choice::new(&one.id, &one.name));
        let bases: Vec<Choice> = desk.book(Category::Race).iter().filter_map(choice).collect();
        let mut blocks =
            vec![Block::note("Name it in a region’s table, and it is rolled there too.")];
        if !bases.is_empty() {
            let chosen = base_in(desk, article).map_or("", |base| &base.id);
            let field = Field::new(arg::BASE, "Based on", Input::One(bases), &chosen);
            let field = field.hint("A new hero has its numbers, and these effects besides");
            blocks.insert(0, Block::Fields(editing(article), vec![field]));
        }
        Ok(vec![Section::bare(blocks)])
    }

    fn edit(
        &self,
        desk: &Desk,
        article: &mut Article,
        command: &Command,
        _: &mut Play,
    ) -> Result<(), Stop> {
        let id = command.need("race", command.given(arg::BASE))?;
        let base = desk.book(Category::Race).iter().find(|one| one.id == id);
        article.body.clone_from(&base.ok_or_else(|| no_such("race", id))?.body);
        Ok(())
    }

    fn check(&self, _: &Desk, article: &Article) -> Result<(), Refusal> {
        match (&article.body, base(article)) {
            (Value::Null, _) | (_, Some(_)) => Ok(()),
            _ => Err(Refusal::new(format!("“{}” is based on no race.", article.title()))),
        }
    }
}
