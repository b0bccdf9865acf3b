//! Sends each of the room's verbs to where it is carried out.

use super::craft::Desk;
use super::crafts::craft;
use super::verbs::{LibraryVerb, OwnVerb, arg};
use super::{gathering, giving, holders, keeping, offering};
use crate::play::Stop;
use crate::records::{Article, Character};
use crate::sheet::{Command, Offer, Refusal, Verbs};
use crate::shelf::{Shelf, Work};

fn open<'a>(shelf: &'a Shelf, id: &str) -> Result<Desk<'a>, Refusal> {
    match shelf.is_players(id) {
        true => Err(Refusal::new("This is a player’s copy, and only the GM can do that.")),
        false => Desk::open(shelf, id),
    }
}

pub(crate) fn apply(work: &mut Work, command: &Command) -> Result<(), Stop> {
    let desk = &open(work.shelf, &work.campaign)?;
    match LibraryVerb::of(command)? {
        LibraryVerb::NewEntry => {
            let category = command.choice(arg::KIND)?.unwrap_or_default();
            let mut article = craft(category).blank(desk)?;
            edit_head(&mut article, command)?;
            work.label = format!("New {}", article.category.noun());
            keeping::add(work, article, &|new| desk.check(new))?;
        }
        LibraryVerb::CopyEntry => {
            let mut article = Article { origin: None, ..desk.named_in(command)?.clone() };
            work.label = format!("Copy {}", article.title());
            craft(article.category).adopt(desk, &mut article);
            if !article.is_the_games() {
                article.name = article.title().chars().take(190).collect::<String>() + " (copy)";
            }
            keeping::add(work, article, &|new| desk.check(new))?;
        }
        LibraryVerb::EditEntry => {
            let mut article = own(desk, command)?.clone();
            match command.get(arg::PART) {
                None => edit_head(&mut article, command)?,
                Some(arg::EFFECTS) => {
                    _ = desk.words_to_write_in().edit(&mut article.does, command)?
                }
                Some(_) => {
                    craft(article.category).edit(desk, &mut article, command, &mut work.play)?;
                }
            }
            desk.check(&article)?;
            work.label = format!("Change {}", article.title());
            keeping::save(work, &article);
        }
        LibraryVerb::DeleteEntry => {
            let article = own(desk, command)?;
            work.label = format!("Delete {}", article.title());
            keeping::remove(work, &article.id);
        }
        LibraryVerb::GiveEntry => {
            let to = command.need("hero", command.given(arg::TO))?;
            let count = command.number(arg::COUNT, 1..=giving::MOST_AT_ONCE)?.unwrap_or(1);
            giving::give(work, desk, desk.named_in(command)?, to, count)?;
        }
        LibraryVerb::UpdateHolders => holders::update(work, desk, desk.named_in(command)?)?,
        LibraryVerb::UseEntry => {
            let article = desk.named_in(command)?;
            craft(article.category).apply(work, desk, article, command)?;
        }
    }
    Ok(())
}

pub(crate) fn apply_to_hero(
    work: &mut Work,
    hero: &Character,
    command: &Command,
) -> Result<(), Stop> {
    work.campaign.clone_from(&hero.campaign);
    match OwnVerb::of(command)? {
        OwnVerb::TakeEntry => offering::take(work, hero, command),
        OwnVerb::KeepEntry => {
            Ok(gathering::keep(work, &open(work.shelf, &hero.campaign)?, hero, command)?)
        }
    }
}

pub(crate) fn offer(shelf: &Shelf, id: &str, command: &Command) -> Result<Offer, Refusal> {
    let desk = &open(shelf, id)?;
    match LibraryVerb::of(command)? {
        LibraryVerb::UseEntry => {
            let article = desk.named_in(command)?;
            craft(article.category).offer(desk, article, command)
        }
        _ => Err(Refusal::unknown(command)),
    }
}

fn own<'a>(desk: &'a Desk, command: &Command) -> Result<&'a Article, Refusal> {
    let found = desk.named_in(command)?;
    let is_the_games = || Refusal::new("That entry is the game’s. Copy it, and change the copy.");
    desk.shelf.article(&desk.id, &found.id).ok_or_else(is_the_games)
}

fn edit_head(article: &mut Article, command: &Command) -> Result<(), Refusal> {
    if let Some(name) = command.text(arg::NAME)? {
        article.name = name;
    }
    let Article { description, secret, revealed, hidden, starter, .. } = article;
    for (text, key) in [(description, arg::DESCRIPTION), (secret, arg::SECRET)] {
        if let Some(typed) = command.get(key) {
            typed.clone_into(text);
        }
    }
    for (is_on, key) in [(revealed, arg::REVEALED), (hidden, arg::HIDDEN), (starter, arg::STARTER)]
    {
        *is_on = command.get(key).map_or(*is_on, |_| command.flag(key));
    }
    Ok(())
}
