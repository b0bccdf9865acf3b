//! What foes and groups say of themselves as entries.

use super::{card, editor};
use crate::content::craft::{Craft, Desk, body_of, book_id, using};
use crate::content::keeping;
use crate::content::lots::PICK;
use crate::content::sending::{self, SEND};
use crate::content::verbs::arg;
use crate::fights::verbs::arg::{COUNT, MIGHT};
use crate::fights::{Lair, only_the_block};
use crate::kit::combat::{StockFoe, might_told};
use crate::kit::words::{dotted, when};
use crate::play::{Play, Stop};
use crate::records::{Article, Band, Creature, Lot, written};
use crate::sheet::{
    Block, Button, Category, Command, EntryCard, Field, FoeCard, Icon, Input, Offer, Refusal,
    Section,
};
use crate::shelf::Work;

pub(in crate::content) struct Foes;
pub(in crate::content) struct Groups;

/// The card as any entry has one, for print and search.
fn entry_card(desk: &Desk, article: &Article) -> Result<EntryCard, Refusal> {
    let FoeCard { icon, line, shields, lists, spoils, .. } = card::card(desk, article)?;
    let figures = shields.into_iter().map(|(label, value)| (value, label)).collect();
    let rules = lists.into_iter().flat_map(|list| list.1).chain(spoils).collect();
    Ok(EntryCard { icon, line, figures, rules })
}

fn to_a_fight(article: &Article) -> Button {
    let send = using(article).with(arg::DEED, SEND);
    Button::opens("Add to a fight", send).icon(Icon::Sword).primary()
}

fn offer(desk: &Desk, article: &Article, command: &Command) -> Result<Offer, Refusal> {
    if command.get(arg::DEED) == Some(PICK) {
        return Ok(desk.lots_offer(article, command));
    }
    let count = command.number(COUNT, 1..=30)?.unwrap_or(1);
    let mut offer = Offer::new(format!("{} to a fight", article.title()));
    if article.category == Category::Foe {
        offer = offer.field(Field::new(COUNT, "How many", Input::Number(1, 30), &count));
    }
    Ok(sending::with_fights(desk, offer.note("A new fight starts with the party in it."), command))
}

/// One of the game's is copied for it.
fn change_might(work: &mut Work, desk: &Desk, article: &Article, by: i32) -> Result<(), Refusal> {
    let mut creature: Creature = body_of(article)?;
    creature.might = creature.might.saturating_add(by);
    let article = Article { body: written(&creature), ..article.clone() };
    work.label = format!("Make {} {}", article.title(), if by < 0 { "weaker" } else { "stronger" });
    if article.is_the_games() {
        return keeping::add(work, article, &|new| Foes.check(desk, new)).map(drop);
    }
    Foes.check(desk, &article)?;
    keeping::save(work, &article);
    Ok(())
}

impl Craft for Foes {
    fn blank(&self, desk: &Desk) -> Result<Article, Refusal> {
        let form = Lair::open(desk.shelf, &desk.id)?.block_fields(&Command::default());
        let body = written(&Creature { block: only_the_block(&form), ..Creature::default() });
        Ok(Article { hidden: true, body, ..Article::new(Category::Foe, "") })
    }

    fn book(&self, desk: &Desk) -> Vec<Article> {
        let article = |stock: &StockFoe| Article {
            id: book_id(Category::Foe, stock.id),
            description: stock.about.to_owned(),
            hidden: true,
            body: written(&stock.creature(desk.words())),
            ..Article::new(Category::Foe, stock.name)
        };
        let lair = Lair::open(desk.shelf, &desk.id);
        lair.iter().flat_map(|lair| lair.bestiary().foes).map(article).collect()
    }

    fn glance(&self, _: &Desk, article: &Article) -> (Icon, String) {
        let Creature { icon, block, character, features, might, .. } =
            body_of(article).unwrap_or_default();
        let attacks = ["attack1", "attack2"].into_iter().filter_map(|key| block.given(key));
        let names: Vec<&str> = attacks.chain(features.iter().map(|one| one.title())).collect();
        let line = dotted(&[
            when(character.is_some(), "A whole character"),
            when(might != 0, &might_told(might)),
            &names.join(", "),
        ]);
        (card::picture(&icon), line)
    }

    fn card(&self, desk: &Desk, article: &Article) -> Result<EntryCard, Refusal> {
        entry_card(desk, article)
    }

    fn effects_note(&self) -> Option<&'static str> {
        None
    }

    fn editor(&self, desk: &Desk, article: &Article) -> Result<Vec<Section>, Refusal> {
        editor::sections(desk, article, &body_of(article)?)
    }

    fn edit(
        &self,
        desk: &Desk,
        article: &mut Article,
        command: &Command,
        play: &mut Play,
    ) -> Result<(), Stop> {
        let mut creature = body_of(article)?;
        editor::edit(desk, &mut creature, command, play)?;
        article.body = written(&creature);
        Ok(())
    }

    fn check(&self, desk: &Desk, article: &Article) -> Result<(), Refusal> {
        Lair::open(desk.shelf, &desk.id)?.embody(&article.title(), &body_of(article)?).map(drop)
    }

    fn uses(&self, _: &Desk, article: &Article) -> Result<Vec<Section>, Refusal> {
        let might = body_of::<Creature>(article)?.might;
        let steps = [("Weaker", -1), ("Stronger", 1)].into_iter();
        let steps = steps.filter(|(_, by)| might.saturating_mul(*by) < Creature::MAX_MIGHT);
        let steps = steps.map(|(label, by)| Button::does(label, using(article).with(MIGHT, by)));
        Ok(vec![Section::bare(vec![Block::Buttons(steps.chain([to_a_fight(article)]).collect())])])
    }

    fn offer(&self, desk: &Desk, article: &Article, command: &Command) -> Result<Offer, Refusal> {
        offer(desk, article, command)
    }

    fn apply(
        &self,
        work: &mut Work,
        desk: &Desk,
        article: &Article,
        command: &Command,
    ) -> Result<(), Stop> {
        match command.number(MIGHT, -1..=1)? {
            Some(by) => Ok(change_might(work, desk, article, by)?),
            None => sending::send(work, desk, article, command),
        }
    }
}

impl Craft for Groups {
    fn blank(&self, _: &Desk) -> Result<Article, Refusal> {
        let body = written(&Band::default());
        Ok(Article { hidden: true, body, ..Article::new(Category::Group, "") })
    }

    fn book(&self, _: &Desk) -> Vec<Article> {
        Vec::new()
    }

    fn glance(&self, desk: &Desk, article: &Article) -> (Icon, String) {
        let band: Band = body_of(article).unwrap_or_default();
        (Icon::Horn, dotted(&["Group", &desk.lots_told(&band.lots)]))
    }

    fn card(&self, desk: &Desk, article: &Article) -> Result<EntryCard, Refusal> {
        entry_card(desk, article)
    }

    fn effects_note(&self) -> Option<&'static str> {
        None
    }

    fn editor(&self, desk: &Desk, article: &Article) -> Result<Vec<Section>, Refusal> {
        let blocks =
            desk.lots_editor(article, &Command::default(), &body_of::<Band>(article)?.lots);
        Ok(vec![Section::new("Foes", blocks).note("A number or dice of each")])
    }

    fn edit(
        &self,
        desk: &Desk,
        article: &mut Article,
        command: &Command,
        play: &mut Play,
    ) -> Result<(), Stop> {
        let mut band: Band = body_of(article)?;
        desk.edit_lots(Category::Group, &mut band.lots, command, play)?;
        article.body = written(&band);
        Ok(())
    }

    fn check(&self, _: &Desk, article: &Article) -> Result<(), Refusal> {
        Lot::check_all(&body_of::<Band>(article)?.lots)
    }

    fn uses(&self, _: &Desk, article: &Article) -> Result<Vec<Section>, Refusal> {
        let has_foes = !body_of::<Band>(article)?.lots.is_empty();
        let send = has_foes.then(|| Section::bare(vec![Block::Buttons(vec![to_a_fight(article)])]));
        Ok(send.into_iter().collect())
    }

    fn offer(&self, desk: &Desk, article: &Article, command: &Command) -> Result<Offer, Refusal> {
        offer(desk, article, command)
    }

    fn apply(
        &self,
        work: &mut Work,
        desk: &Desk,
        article: &Article,
        command: &Command,
    ) -> Result<(), Stop> {
        sending::send(work, desk, article, command)
    }
}
