//! From the tracker to the library: keeping a foe or all of a fight's, and forgetting one.

use indexmap::IndexMap;

use crate::content::craft::{body_of, book_id};
use crate::content::keeping;
use crate::dice::Expression;
use crate::fights::verbs::arg;
use crate::fights::{self, FightVerb, Lair, numbering};
use crate::kit::words::gone;
use crate::play::Stop;
use crate::records::{Article, Band, Creature, Fight, Foe, Lot, written};
use crate::sheet::{Category, Command, Refusal, Side, Verbs};
use crate::shelf::Work;

/// Whether a fight's command writes in the library.
pub(crate) fn keeps(command: &Command) -> bool {
    match FightVerb::of(command) {
        Ok(FightVerb::Keep | FightVerb::KeepGroup | FightVerb::Forget) => true,
        Ok(FightVerb::AddBlock) => command.flag(arg::KEEP),
        _ => false,
    }
}

/// Carries out such a command.
pub(crate) fn keep(
    work: &mut Work,
    fight: &Fight,
    subject: &str,
    command: &Command,
) -> Result<(), Stop> {
    work.campaign.clone_from(&fight.campaign);
    let (shelf, lair) = (work.shelf, Lair::open(work.shelf, &fight.campaign)?);
    let held = shelf.articles_of(&fight.campaign, Category::Foe).into_iter().cloned().collect();
    let mut keeper = Keeper { lair, fight, held, added: 0 };
    match FightVerb::of(command)? {
        FightVerb::Forget => {
            let id = command.get(arg::FOE).unwrap_or_default();
            let found = shelf.article(&fight.campaign, id);
            found.filter(|one| one.category.tab() == Category::Foe).ok_or_else(|| gone("foe"))?;
            keeping::remove(work, id);
            work.label = "Forget a foe".to_owned();
        }
        FightVerb::Keep => {
            let foe = fight.foe(subject).ok_or_else(|| Refusal::new("Only a foe can be kept."))?;
            let article = keeper.entry_of(foe)?;
            work.label = format!("Keep {}", article.name);
            keeper.save(work, article)?;
        }
        FightVerb::KeepGroup => keeper.save_group(work)?,
        _ => {
            fights::apply(work, fight, subject, command)?;
            let article = keeper.lair.typed(command)?.as_article();
            keeper.save(work, article)?;
        }
    }
    Ok(())
}

struct Keeper<'a> {
    lair: Lair<'a>,
    fight: &'a Fight,
    /// The library's foes, with those that have been saved so far.
    held: Vec<Article>,
    added: usize,
}

impl Keeper<'_> {
    /// Whether an entry would join a fight as this one's foe does.
    fn is_alike(&self, held: &Creature, article: &Article) -> bool {
        let as_kept = |foe: Foe| foe.as_article().body;
        self.lair.embody("", held).map(as_kept).is_ok_and(|body| body == article.body)
    }

    fn is_held_as(&self, held: &Article, article: &Article) -> bool {
        body_of(held).is_ok_and(|held| self.is_alike(&held, article))
    }

    /// The third of a pack of rats is kept as "Rat". Any other number is part of a name, and stays,
    /// as does one without which the foe would share a different one's name.
    fn entry_of(&self, foe: &Foe) -> Result<Article, Refusal> {
        let unhurt = Foe { character: self.lair.unhurt(&foe.character)?, ..foe.clone() };
        let mut article = unhurt.as_article();
        let kind = numbering(&foe.character.name).0;
        let pack = self.fight.foes.iter().map(|other| numbering(&other.character.name));
        let numbers: Vec<u32> = pack.filter(|other| other.0 == kind).map(|other| other.1).collect();
        let is_taken = |old: &Article| old.name == kind && !self.is_held_as(old, &article);
        if numbers.len() > 1 && numbers.contains(&1) && !self.held.iter().any(is_taken) {
            kind.clone_into(&mut article.name);
        }
        Ok(article)
    }

    /// Gives its id. Another of the same name stays, and stands for it if the two are alike.
    fn save(&mut self, work: &mut Work, mut article: Article) -> Result<String, Refusal> {
        let name = article.name.clone();
        for nth in 2.. {
            match self.held.iter().find(|old| old.name == article.name) {
                Some(old) if self.is_held_as(old, &article) => return Ok(old.id.clone()),
                Some(_) => article.name = format!("{name} ({nth})"),
                None => break,
            }
        }
        let id = self.add(work, &mut article)?;
        self.held.push(article);
        Ok(id)
    }

    fn add(&mut self, work: &mut Work, article: &mut Article) -> Result<String, Refusal> {
        self.added += 1;
        keeping::make_room(work, self.added)?;
        article.id = keeping::new_id(work);
        keeping::save(work, article);
        Ok(article.id.clone())
    }

    /// The house default that a foe is, if nothing has changed them.
    fn stock_like(&self, article: &Article) -> Option<String> {
        let kind = numbering(&article.name).0;
        let stock = self.lair.bestiary().foes.iter().find(|stock| stock.name == kind)?;
        let is_it = self.is_alike(&self.lair.creature(stock.id).ok()?.1, article);
        is_it.then(|| book_id(Category::Foe, stock.id))
    }

    fn save_group(&mut self, work: &mut Work) -> Result<(), Refusal> {
        let (fight, mut counts) = (self.fight, IndexMap::<String, i32>::new());
        for foe in fight.foes.iter().filter(|foe| fight.side(&foe.id) == Side::Foes) {
            let article = self.entry_of(foe)?;
            let id = self.stock_like(&article).map_or_else(|| self.save(work, article), Ok)?;
            *counts.entry(id).or_default() += 1;
        }
        if counts.is_empty() {
            return Err(Refusal::new("There are no foes to keep."));
        }
        let lot =
            |(id, count): (String, i32)| Lot::of(id.clone(), &id, Expression::constant(count));
        let band = Band { lots: counts.into_iter().map(lot).collect() };
        Lot::check_all(&band.lots)?;
        let group = Article::new(Category::Group, &fight.name);
        self.add(work, &mut Article { hidden: true, body: written(&band), ..group })?;
        work.label = format!("Keep {} as a group", fight.name);
        Ok(())
    }
}
