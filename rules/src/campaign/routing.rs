//! Finds the room that a command is for.

use crate::content::{LibraryVerb, OwnVerb};
use crate::fights::{FightVerb, NewFightVerb};
use crate::heroes::{HeroVerb, PartyVerb};
use crate::house::{DiceVerb, GameVerb, HouseVerb};
use crate::journal::{JournalVerb, TradeVerb};
use crate::play::{Stop, Transcript};
use crate::records::{Campaign, Character, Fight};
use crate::registry::Game;
use crate::sheet::{Command, Offer, Refusal, Sender, Verbs};
use crate::shelf::{Applied, Shelf, Work, with_called_bonus};
use crate::{content, fights, heroes, house, journal, samples};

enum Room<'a> {
    Dice,
    Founding(Game),
    Fight(&'a Fight),
    NewFight(&'a Campaign),
    Party(&'a Campaign),
    House(&'a Campaign),
    Hero(&'a Character),
    Journal(&'a Campaign),
    Trade(&'a Character),
    Content,
    Own(&'a Character),
}

fn room<'a>(shelf: &'a Shelf, subject: &str, command: &Command) -> Result<Room<'a>, Refusal> {
    if DiceVerb::of(command).is_ok() {
        return Ok(Room::Dice);
    }
    if let Some(game) = Game::with_id(subject) {
        return Ok(Room::Founding(game));
    }
    if let Some(fight) = fights::addressed(shelf, subject, command) {
        return fight.map(Room::Fight);
    }
    Ok(match shelf.campaign_record(subject) {
        Ok(campaign) if NewFightVerb::of(command).is_ok() => Room::NewFight(campaign),
        Ok(campaign) if PartyVerb::of(command).is_ok() => Room::Party(campaign),
        Ok(campaign) if JournalVerb::of(command).is_ok() => Room::Journal(campaign),
        Ok(_) if LibraryVerb::of(command).is_ok() => Room::Content,
        Ok(campaign) => Room::House(campaign),
        Err(_) if TradeVerb::of(command).is_ok() => Room::Trade(shelf.character(subject)?),
        Err(_) if OwnVerb::of(command).is_ok() => Room::Own(shelf.character(subject)?),
        Err(_) => Room::Hero(shelf.character(subject)?),
    })
}

pub(super) fn apply(
    shelf: &Shelf,
    subject: &str,
    command: &Command,
    transcript: &Transcript,
) -> Result<Applied, Stop> {
    with_called_bonus(transcript, &|transcript| {
        let mut work = Work::new(shelf, command, transcript);
        let outcome = forward(&mut work, subject, command);
        if outcome.is_ok() {
            journal::watch_heroes(&mut work);
        }
        work.finish(outcome)
    })
}

fn forward(work: &mut Work, subject: &str, command: &Command) -> Result<(), Stop> {
    let room = room(work.shelf, subject, command)?;
    if matches!(
        room,
        Room::NewFight(_) | Room::Party(_) | Room::House(_) | Room::Journal(_) | Room::Content
    ) {
        subject.clone_into(&mut work.campaign);
    }
    match room {
        Room::Dice => return house::roll_dice(work, subject, command),
        Room::Founding(game) => match GameVerb::of(command)? {
            GameVerb::NewCampaign => house::found(work, game, command)?,
            GameVerb::Sample => samples::found(work, game, apply)?,
        },
        Room::Fight(fight) if FightVerb::End.is(command) => {
            fights::apply(work, fight, subject, command)?;
            return journal::end_fight(work, fight, command);
        }
        Room::Fight(fight) if content::keeps(command) => {
            return content::keep(work, fight, subject, command);
        }
        Room::Journal(campaign) => return journal::apply(work, campaign, command),
        Room::Content if LibraryVerb::UseEntry.is(command) => return content::apply(work, command),
        Room::Content => content::apply(work, command)?,
        Room::Own(hero) => content::apply_to_hero(work, hero, command)?,
        Room::Trade(hero) => return journal::apply_to_hero(work, hero, command),
        Room::Fight(fight) => return fights::apply(work, fight, subject, command),
        Room::NewFight(campaign) => return fights::create(work, campaign, command),
        Room::Party(campaign) => {
            heroes::apply_to_party(work, campaign, command)?;
            content::follow(work, command)?;
        }
        Room::House(campaign) => house::apply(work, campaign, command)?,
        // Notes are saved letter by letter, and no rule reads a hero's.
        Room::Hero(hero) if !hero.foe && is_for_notes(command) => {
            return heroes::apply(work, hero, command);
        }
        Room::Hero(character) => {
            heroes::apply(work, character, command)?;
            content::follow(work, command)?;
        }
    }
    work.keep_lives()?;
    fights::follow(work, subject, command)
}

fn is_for_notes(command: &Command) -> bool {
    HeroVerb::Notes.is(command) || HeroVerb::GmNotes.is(command)
}

pub(super) fn offer(shelf: &Shelf, subject: &str, command: &Command) -> Result<Offer, Refusal> {
    match room(shelf, subject, command)? {
        Room::Fight(fight) if FightVerb::End.is(command) => journal::offer_loot(
            shelf,
            fight,
            command,
            fights::offer(shelf, fight, subject, command)?,
        ),
        Room::Journal(_) => journal::offer(shelf, subject, command),
        Room::Content => content::offer(shelf, subject, command),
        Room::Trade(hero) => journal::offer_to_hero(shelf, hero, command),
        Room::Fight(fight) => fights::offer(shelf, fight, subject, command),
        Room::Party(_) if PartyVerb::Party.is(command) => {
            heroes::party_offer(shelf, subject, command)
        }
        Room::House(campaign) => house::offer(shelf, subject, campaign, command),
        Room::Hero(character) => {
            let mut offer = heroes::offer(shelf, character, command)?;
            content::stock_shop(shelf, character, command, &mut offer);
            Ok(offer)
        }
        Room::Dice | Room::Founding(_) | Room::NewFight(_) | Room::Party(_) | Room::Own(_) => {
            Err(Refusal::unknown(command))
        }
    }
}

pub(super) fn sender(shelf: &Shelf, subject: &str, command: &Command) -> Result<Sender, Refusal> {
    match room(shelf, subject, command)? {
        Room::Dice => DiceVerb::of(command).map(Verbs::sender),
        Room::Founding(_) => GameVerb::of(command).map(Verbs::sender),
        Room::Fight(_) => FightVerb::of(command).map(Verbs::sender),
        Room::NewFight(_) => NewFightVerb::of(command).map(Verbs::sender),
        Room::Party(_) => PartyVerb::of(command).map(Verbs::sender),
        Room::House(_) => HouseVerb::of(command).map(Verbs::sender),
        Room::Journal(_) => JournalVerb::of(command).map(Verbs::sender),
        Room::Content => LibraryVerb::of(command).map(Verbs::sender),
        Room::Own(_) => OwnVerb::of(command).map(Verbs::sender),
        Room::Trade(_) => TradeVerb::of(command).map(Verbs::sender),
        Room::Hero(character) => heroes::sender(character, command),
    }
}
