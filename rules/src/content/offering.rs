//! A campaign's own entries where its heroes find the book's: in creation, shops and "Roll everything".

use super::craft::Desk;
use super::crafts::craft;
use super::verbs::{OwnVerb, arg};
use super::{giving, holders, races};
use crate::heroes::HeroVerb;
use crate::kit::affecting::EffectVerb;
use crate::kit::words::{caseless, dotted, gone, when};
use crate::play::Stop;
use crate::records::{Article, Character, Good};
use crate::registry::Game;
use crate::sheet::{
    Block, Button, Category, Command, Creation, Entry, Field, Mode, Offer, Pick, Row, Section, Step,
};
use crate::shelf::{Shelf, Work, open};

const MOST_LISTED: usize = 60;
/// A longer list starts folded.
const MOST_UNFOLDED: usize = 8;
const HAD: [Category; 3] = [Category::Item, Category::Spell, Category::Ability];

fn on_offer<'a>(shelf: &'a Shelf, campaign: &str, category: Category) -> Vec<&'a Article> {
    let mut all = shelf.articles_of(campaign, category);
    all.retain(|one| !one.hidden && !one.name.is_empty());
    all
}

fn price(hero: &Character, article: &Article) -> i32 {
    article.worth.filter(|_| hero.mode() != Mode::Paper).unwrap_or(0)
}

fn section(desk: &Desk, hero: &Character, heading: &str, all: &[&Article]) -> Section {
    let row = |article: &&Article| {
        let (icon, line) = craft(article.category).glance(desk, article);
        let take = OwnVerb::TakeEntry.with(arg::ENTRY, &article.id);
        let take = match price(hero, article) {
            0 => Button::does("Add", take),
            price => Button::does("Buy", take).caption(desk.stage.money().told(price)),
        };
        let row = Row::new(&article.name, line).icon(icon).button(take);
        row.badge(when(holders::has(hero, &article.id), "Yours"))
    };
    let rows = all.iter().take(MOST_LISTED).map(row).collect();
    let more = format!("The first {MOST_LISTED} of {}", all.len());
    Section::new(heading, vec![Block::Rows(rows)])
        .note(when(all.len() > MOST_LISTED, &more))
        .folded(all.len() > MOST_UNFOLDED)
}

/// Adds them to an offer that is one of the game's shops.
pub(crate) fn stock_shop(shelf: &Shelf, hero: &Character, command: &Command, offer: &mut Offer) {
    let shop = shelf
        .campaign_record(&hero.campaign)
        .ok()
        .and_then(|home| Game::with_id(&home.game)?.rules().shop(command));
    let Some((category, sort)) = shop else { return };
    let mut all = on_offer(shelf, &hero.campaign, category);
    all.retain(|one| sort.is_empty() || one.body["sort"] == sort);
    let Some(desk) = Desk::open(shelf, &hero.campaign).ok().filter(|_| !all.is_empty()) else {
        return;
    };
    if all.len() > MOST_LISTED {
        let wanted = command.get(arg::FIND).unwrap_or_default();
        offer.fields.push(Field::line(arg::FIND, "Find in the library", wanted));
        all.retain(|one| caseless(&one.name).contains(&caseless(wanted.trim())));
    }
    offer.sections.insert(0, section(&desk, hero, "From the library", &all));
}

/// Adds its races to the step that chooses one, and a step for the rest.
pub(crate) fn stock_creation(shelf: &Shelf, draft: &Character, creation: &mut Creation) {
    let Ok(desk) = Desk::open(shelf, &draft.campaign) else { return };
    let pick = |race: &&Article| {
        let take = OwnVerb::TakeEntry.with(arg::ENTRY, &race.id);
        let detail = dotted(&[&race.told(), &desk.words().tell(&race.does)]);
        Pick::new(&race.name, holders::has(draft, &race.id), take).detail(detail)
    };
    let picks: Vec<Pick> = on_offer(shelf, &desk.id, Category::Race).iter().map(pick).collect();
    let mut sections = Vec::new();
    if !picks.is_empty() {
        let races = Section::new("The campaign’s own races", vec![Block::Picks(picks)]);
        match creation.steps.iter_mut().find(|step| ["Race", "Lineage"].contains(&step.label)) {
            Some(step) => step.sections.insert(step.sections.len().min(1), races),
            None => sections.push(races),
        }
    }
    // An edit of a finished hero's build changes nothing that they own.
    for category in HAD.into_iter().filter(|_| draft.mode() != Mode::Rework) {
        let all = on_offer(shelf, &desk.id, category);
        sections.extend((!all.is_empty()).then(|| section(&desk, draft, category.heading(), &all)));
    }
    if sections.is_empty() {
        return;
    }
    let taken = draft
        .effects
        .iter()
        .filter_map(|one| Some((one, shelf.article(&desk.id, one.entry_id())?)));
    let (mut names, mut rows) = (Vec::new(), Vec::new());
    for (effect, article) in taken.filter(|(effect, _)| effect.id != races::TRAIT) {
        names.push(article.title());
        // A thing on one of the game's lists is returned from there.
        if effect.source.is_empty() {
            let remove = EffectVerb::EndCondition.with(arg::CONDITION, &effect.id);
            rows.push(Row::new(article.title(), "").button(Button::does("Remove", remove)));
        }
    }
    sections.extend((!rows.is_empty()).then(|| Section::new("Taken", vec![Block::Rows(rows)])));
    let intro = "These are the campaign’s own. Ask the GM which a new hero may have.".to_owned();
    let step = Step {
        label: "Library",
        title: "What else is yours?",
        intro,
        result: names.join(", "),
        done: true,
        sections,
    };
    creation.steps.insert(creation.steps.len().saturating_sub(1), step);
}

pub(super) fn take(work: &mut Work, hero: &Character, command: &Command) -> Result<(), Stop> {
    let desk = &Desk::open(work.shelf, &hero.campaign)?;
    let article = desk.shelf.article(&desk.id, command.given(arg::ENTRY).unwrap_or_default());
    let is_open = |one: &&Article| {
        !one.hidden
            && (HAD.contains(&one.category)
                || one.category == Category::Race && hero.draft.is_some())
    };
    let article = article.filter(is_open).ok_or_else(|| gone("entry"))?;
    let (mut hero, price) = (hero.clone(), price(hero, article));
    giving::bestow(desk, &mut hero, article, price, &mut work.play)?;
    // What was chosen by hand is no longer for "Reroll" to take back.
    let part = if article.category == Category::Item { "gear" } else { "build" };
    hero.filled.retain(|filled| filled.path.first().is_none_or(|first| first != part));
    let title = format!("{} {}", if price > 0 { "Buys" } else { "Gains" }, article.title());
    work.play.log(0, Entry::new(title).detail(when(price > 0, &desk.stage.money().told(price))));
    work.cast = vec![hero];
    Ok(())
}

/// Keeps the work's hero in step with the library, after any command that has changed them.
pub(crate) fn follow(work: &mut Work, command: &Command) -> Result<(), Stop> {
    let shelf = work.shelf;
    let Some(hero) = work.cast.first_mut().filter(|hero| !hero.foe) else { return Ok(()) };
    let before = shelf.character(&hero.id).ok();
    if hero.draft.is_none() && before.is_some_and(|before| before.build == hero.build) {
        return Ok(());
    }
    let has_copies = hero.effects.iter().any(|effect| !effect.entry.is_empty());
    if !has_copies && shelf.articles(&hero.campaign).next().is_none() {
        return Ok(());
    }
    let Ok(desk) = &Desk::open(shelf, &hero.campaign) else { return Ok(()) };
    races::follow(desk, hero, before)?;
    let stage = open(&desk.campaign.house, hero)?;
    hero.effects.retain(|one| {
        one.entry.is_empty() || one.source.is_empty() || stage.source(0, &one.source).is_some()
    });
    let rolls = [HeroVerb::RollEverything, HeroVerb::Reroll];
    if !rolls.iter().any(|verb| verb.is(command) || command.get(arg::THEN) == Some(verb.id())) {
        return Ok(());
    }
    for category in HAD {
        let mut starters = on_offer(shelf, &desk.id, category);
        starters.retain(|one| one.starter);
        if starters.iter().all(|one| !holders::has(hero, &one.id))
            && let Some(article) = work.play.any_of(&starters)
        {
            giving::bestow(desk, hero, article, 0, &mut work.play)?;
        }
    }
    Ok(())
}

/// The campaign's own items that players may know of, for the stash and for merchants.
pub(crate) fn wares(shelf: &Shelf, campaign: &str, wanted: &str) -> Vec<Good> {
    let Ok(desk) = Desk::open(shelf, campaign) else { return Vec::new() };
    let all = on_offer(shelf, campaign, Category::Item).into_iter();
    let mut found: Vec<&Article> =
        all.filter(|one| caseless(&one.name).contains(&caseless(wanted))).collect();
    found.sort_by_key(|one| one.name.len() != wanted.len());
    found.into_iter().take(MOST_LISTED).filter_map(|one| desk.good(one)).collect()
}
