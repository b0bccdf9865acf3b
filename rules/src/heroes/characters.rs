//! The verbs that every character takes, whatever its game.

use super::verbs::{HeroVerb, PartyVerb, arg};
use super::{adjustments, drafts, paper, party, rework, rolling, written};
use crate::kit::affecting::EffectVerb;
use crate::kit::refuse;
use crate::play::Stop;
use crate::records::{Campaign, Character, Draft, MAX_NOTES};
use crate::registry::Game;
use crate::sheet::{Command, Offer, Refusal, Sender, Verbs};
use crate::shelf::{Key, Kind, Shelf, Work, name_in, rename_offer};

pub(crate) fn apply(work: &mut Work, character: &Character, command: &Command) -> Result<(), Stop> {
    let shelf = work.shelf;
    work.campaign.clone_from(&character.campaign);
    work.cast = shelf.cast(character).into_iter().cloned().collect();
    let hero = &mut work.cast[0];
    let verb = HeroVerb::of(command).ok();
    match verb {
        Some(HeroVerb::Duplicate | HeroVerb::Delete | HeroVerb::Rework) if hero.foe => {
            return refuse("Foes are added and removed in their fight.");
        }
        Some(HeroVerb::Name) => {
            hero.name = name_in(command, hero.draft.is_some())?;
            shelf.check_foe_name(character, &hero.name)?;
            hero.name_typed = hero.draft.is_some() && !hero.name.is_empty();
            work.label = "Rename".to_owned();
        }
        Some(HeroVerb::Notes) => {
            hero.notes = notes_in(command)?;
            work.label = "Edit notes".to_owned();
        }
        Some(HeroVerb::Crest) => {
            hero.crest.choose(command.get(arg::EMBLEM), command.get(arg::TINT))?;
            work.label = "Change emblem".to_owned();
        }
        Some(HeroVerb::GmNotes) => {
            hero.gm_notes = notes_in(command)?;
            work.label = "Edit GM’s notes".to_owned();
        }
        Some(HeroVerb::Duplicate) => duplicate(work, character),
        Some(HeroVerb::Delete) => {
            drafts::abandon(work)?;
            delete(work, character);
        }
        Some(HeroVerb::Adjust) => adjustments::add(work, command)?,
        Some(HeroVerb::Unadjust) => adjustments::remove(work, command)?,
        Some(HeroVerb::Finish) => drafts::finish(work, character)?,
        Some(HeroVerb::Rework) => rework::start(work, character),
        Some(HeroVerb::StartOver) => drafts::start_over(work, character, command)?,
        Some(HeroVerb::Paper) => paper::type_over(work, command)?,
        Some(HeroVerb::SwitchMode) => drafts::switch_mode(work, command)?,
        Some(HeroVerb::RollEverything) => rolling::fill(work)?,
        Some(HeroVerb::Reroll) => rolling::again(work)?,
        None => drafts::act(work, command)?,
    }
    if work.cast.first().is_none_or(|hero| hero.draft.is_none()) {
        return Ok(());
    }
    if matches!(verb, None | Some(HeroVerb::Name)) {
        rolling::hand_over(work, character)?;
    }
    if verb.is_none() {
        written::keep(work, character, command)?;
    }
    work.act(&work.house(), &mut |stage, play| stage.keep_accounts(play))?;
    Ok(paper::match_paper(shelf, &mut work.cast[0])?)
}

pub(crate) fn offer(
    shelf: &Shelf,
    character: &Character,
    command: &Command,
) -> Result<Offer, Refusal> {
    match HeroVerb::of(command) {
        Ok(HeroVerb::Name) => Ok(rename_offer(&character.name, command)),
        Ok(HeroVerb::Adjust) => adjustments::offer(shelf, character, command),
        _ => shelf.stage(character)?.offer(0, command),
    }
}

pub(crate) fn apply_to_party(
    work: &mut Work,
    campaign: &Campaign,
    command: &Command,
) -> Result<(), Stop> {
    match PartyVerb::of(command)? {
        PartyVerb::NewCharacter => drafts::start(work, campaign, command),
        PartyVerb::Party => party::apply(work, campaign, command),
    }
}

pub(crate) fn sender(character: &Character, command: &Command) -> Result<Sender, Refusal> {
    let verbs = Game::saved_as(&character.game)?.rules().verbs();
    let of_game = verbs.into_iter().find(|(verb, _)| *verb == command.verb());
    let own = HeroVerb::of(command).map(Verbs::sender).ok().or(of_game.map(|verb| verb.1));
    own.map_or_else(|| EffectVerb::of(command).map(Verbs::sender), Ok)
}

fn notes_in(command: &Command) -> Result<String, Refusal> {
    match command.get(arg::NOTES).unwrap_or_default() {
        notes if notes.chars().count() <= MAX_NOTES => Ok(notes.to_owned()),
        _ => Err(Refusal::new(format!(
            "These notes are too long to save. Keep them to {MAX_NOTES} characters."
        ))),
    }
}

fn duplicate(work: &mut Work, character: &Character) {
    let copy = Character {
        id: work.play.record_id(),
        name: format!("{} (copy)", character.name),
        order: work.shelf.next_order(&character.campaign),
        trading: Default::default(),
        ..character.clone()
    };
    work.label = format!("Duplicate {}", character.name);
    work.opened = Some(Key::new(Kind::Character, &copy.id));
    work.save_character(copy);
}

fn delete(work: &mut Work, character: &Character) {
    work.cast.clear();
    for other in work.shelf.characters(&character.campaign) {
        if other.id == character.id
            || matches!(&other.draft, Some(Draft::Rework(of)) if *of == character.id)
        {
            work.write(Kind::Character, &other.id, None);
        }
    }
    (work.label, work.opened) = match &character.draft {
        None => (
            format!("Delete {}", character.name),
            Some(Key::new(Kind::Campaign, &character.campaign)),
        ),
        Some(Draft::Rework(of)) => {
            ("Discard changes".to_owned(), Some(Key::new(Kind::Character, of)))
        }
        Some(_) => {
            ("Discard draft".to_owned(), Some(Key::new(Kind::Campaign, &character.campaign)))
        }
    };
}
