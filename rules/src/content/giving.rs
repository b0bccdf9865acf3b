//! Giving copies of an entry. A copy remembers its entry, and depends on it for nothing.

use super::craft::Desk;
use super::things::{place, trait_of};
use super::verbs::{LibraryVerb, arg};
use super::{conditions, keeping, races};
use crate::kit::words::{counted_name, gone};
use crate::play::{NOBODY, Play, Stop, Transcript};
use crate::records::{Article, Character, Effect, Ends, Good};
use crate::sheet::{Category, Entry, Icon, Refusal, Taker};
use crate::shelf::{Shelf, Work, open};

/// In place of a hero's id.
pub(super) const STASH: &str = "stash";
pub(super) const MOST_AT_ONCE: i32 = 100;

pub(super) fn can_be_given(article: &Article) -> bool {
    match article.category {
        Category::Item | Category::Spell | Category::Ability | Category::Condition => true,
        Category::Race => !article.is_the_games(),
        _ => false,
    }
}

pub(super) fn takers(desk: &Desk, article: &Article) -> Vec<Taker> {
    let give = |to: &str| LibraryVerb::GiveEntry.with(arg::ENTRY, &article.id).with(arg::TO, to);
    let mut takers = Vec::new();
    for hero in desk.shelf.heroes(&desk.id) {
        let Ok(summary) = open(&desk.campaign.house, hero).map(|stage| stage.summary(0)) else {
            continue;
        };
        let (name, tint) = (hero.name.clone(), Some(summary.tint));
        takers.push(Taker { name, icon: summary.icon, tint, give: give(&hero.id) });
    }
    if article.category == Category::Item {
        let give = give(STASH);
        takers.push(Taker { name: "Stash".to_owned(), icon: Icon::Bag, tint: None, give });
    }
    takers
}

/// Gives copies to the hero with the id `to`, or to the [`STASH`]. The entry is then hidden no more.
pub(super) fn give(
    work: &mut Work,
    desk: &Desk,
    article: &Article,
    to: &str,
    count: i32,
) -> Result<(), Stop> {
    let count = if article.category == Category::Item { count } else { 1 };
    let name = counted_name(&article.title(), count);
    if to == STASH {
        let good = Some(article).filter(|one| one.category == Category::Item);
        let good = good.and_then(|item| desk.good(item));
        let good = good.ok_or_else(|| Refusal::new("Only an item can go in the stash."))?;
        let mut campaign = desk.campaign.clone();
        campaign.stash.items.push(Good { id: work.play.id(), count, ..good });
        work.save_campaign(&desk.id, campaign);
        work.play.log(NOBODY, Entry::new(format!("{name} goes in the stash")).public());
        work.label = format!("Give {name} to the stash");
    } else {
        let hero = desk.shelf.heroes(&desk.id).into_iter().find(|hero| hero.id == to);
        let mut hero = hero.ok_or_else(|| gone("hero"))?.clone();
        work.play.cast = vec![hero.id.clone()];
        for _ in 0..count {
            bestow(desk, &mut hero, article, 0, &mut work.play)?;
        }
        work.play.log(0, Entry::new(format!("Gains {name}")));
        work.label = format!("Give {name} to {}", hero.name);
        work.cast = vec![hero];
    }
    bring_to_light(work, article);
    Ok(())
}

/// Stops hiding an entry, and the conditions that it inflicts.
pub(super) fn bring_to_light(work: &mut Work, article: &Article) {
    for id in article.does.conditions().chain([&*article.id]) {
        if let Some(hidden) = work.shelf.article(&work.campaign, id).filter(|one| one.hidden) {
            keeping::save(work, &Article { hidden: false, ..hidden.clone() });
        }
    }
}

/// The same for the entry of an item that the party has found.
pub(crate) fn come_across(work: &mut Work, good: &Good) {
    for effect in &good.effects {
        if let Some(article) = work.shelf.article(&work.campaign, effect.entry_id()) {
            bring_to_light(work, article);
        }
    }
}

/// Gives a copy to a character who is in no record, for a trial.
pub(crate) fn give_copy(
    shelf: &Shelf,
    campaign: &str,
    article: &Article,
    holder: &mut Character,
) -> Result<(), Refusal> {
    let dice = Transcript::app_dice(0);
    bestow(&Desk::open(shelf, campaign)?, holder, article, 0, &mut Play::new(&dice, true))
        .map_err(Stop::refusal)
}

/// Makes a copy part of a hero, who pays `price` for an item.
pub(super) fn bestow(
    desk: &Desk,
    hero: &mut Character,
    article: &Article,
    price: i32,
    play: &mut Play,
) -> Result<(), Stop> {
    let house = &desk.campaign.house;
    if !can_be_given(article) {
        return Err(
            Refusal::new(format!("“{}” cannot be given to a hero.", article.title())).into()
        );
    }
    match article.category {
        Category::Race => races::become_one(desk, hero, article)?,
        Category::Condition => {
            let key = conditions::known(desk, article).map_or(&article.id, |known| &known.id);
            let mut stage = open(house, hero)?;
            stage.give(0, Effect::condition(key, Ends::Removed), play)?;
            stage.store(0, hero)?;
        }
        category => {
            let (stage, mut id) = (open(house, hero)?, play.id());
            // Its effects would otherwise go by whatever else of theirs had the id.
            while stage.source(0, &id).is_some() {
                id = play.id();
            }
            let Some((sort, thing)) = desk.thing(article, &id)? else {
                hero.effects.push(trait_of(article, id, ""));
                return Ok(());
            };
            place(hero, sort, thing);
            if !article.is_the_games() || !article.does.is_empty() {
                hero.effects.push(trait_of(article, format!("{id}:0"), &id));
            }
            let mut stage = open(house, hero)?;
            if category == Category::Item {
                let (money, held) = (stage.money(), stage.coins(0).max(0));
                if price > held {
                    let (price, held) = (money.told(price), money.told(held));
                    play.unless_anyway(format!("That costs {price}, and the purse holds {held}."))?;
                }
                stage.add_coins(0, -price.min(held))?;
                stage.fit(0, price.min(held));
            }
            stage.store(0, hero)?;
        }
    }
    Ok(())
}
