//! Keeping, describing and deleting people, and making a hero of one.

use super::book::{self, person_in, retype};
use super::mentions::linked;
use super::verbs::{JournalVerb, arg};
use crate::heroes::verbs::arg::THEN;
use crate::heroes::{self, PartyVerb};
use crate::kit::Common;
use crate::play::{Play, Stop, Transcript};
use crate::records::{Campaign, Person};
use crate::sheet::{Command, Happening, Refusal};
use crate::shelf::{Key, Kind, Work, name_in, open};

pub(super) fn shown_name(person: &Person) -> &str {
    if person.name.is_empty() { "Someone new" } else { &person.name }
}

/// The name that the game would give someone who was rolled like this.
fn rolled_name(campaign: &Campaign, make: &Command, seed: u64) -> Option<String> {
    let mut draft = heroes::first_draft(campaign).ok()?;
    let (mut stage, dice) = (open(&campaign.house, &draft).ok()?, Transcript::app_dice(seed));
    let play = &mut Play::new(&dice, true);
    stage.act(0, &make.renamed(make.given(THEN)?), play).ok()?;
    stage.act(0, &Common::RollName.command(), play).ok()?;
    stage.store(0, &mut draft).ok()?;
    Some(draft.name)
}

/// Adds someone to write in, or keeps one who was rolled: the command then has the arguments of
/// the one that would make them a character.
pub(super) fn keep(work: &mut Work, campaign: &Campaign, command: &Command) -> Result<(), Refusal> {
    let people = work.shelf.people(&work.campaign);
    let order = people.last().map_or(1, |last| last.order.saturating_add(1));
    let mut person = Person { id: book::new_id(work), order, ..Person::default() };
    rewrite(&mut person, command)?;
    if command.given(THEN).is_some() {
        let own = [arg::NAME, arg::LOOK, arg::PEOPLE, arg::PLACE];
        let make = own.into_iter().fold(PartyVerb::NewCharacter.taking(command), Command::without);
        if person.name.is_empty() {
            person.name = rolled_name(campaign, &make, work.play.seed()).unwrap_or_default();
        }
        person.make = Some(make);
    } else {
        work.opened = Some(Key::new(Kind::Journal, &person.id));
    }
    work.label = format!("Keep {}", if person.name.is_empty() { "someone" } else { &person.name });
    save(work, &person, false);
    Ok(())
}

fn rewrite(person: &mut Person, command: &Command) -> Result<(), Refusal> {
    if command.get(arg::NAME).is_some() {
        person.name = name_in(command, true)?;
    }
    for (key, text) in [
        (arg::ROLE, &mut person.role),
        (arg::PEOPLE, &mut person.race),
        (arg::PLACE, &mut person.region),
        (arg::LOOK, &mut person.look),
        (arg::WANT, &mut person.want),
    ] {
        if let Some(typed) = command.text(key)? {
            *text = typed;
        }
    }
    if command.get(arg::MET).is_some() {
        person.met = command.flag(arg::MET);
    }
    retype(&mut person.notes, command, arg::NOTES);
    retype(&mut person.gm_notes, command, arg::SECRET);
    person.crest.choose(command.get(arg::EMBLEM), command.get(arg::TINT))
}

fn save(work: &mut Work, person: &Person, was_met: bool) {
    if person.met && !was_met {
        work.note_happening(
            Happening::Met,
            format!("The party met {}.", linked(shown_name(person))),
        );
    }
    book::save_person(work, person);
}

pub(super) fn editing(person: &Person) -> Command {
    JournalVerb::EditPerson.with(arg::PAGE, &person.id)
}

pub(super) fn edit(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let was = person_in(work.shelf, &work.campaign, command)?;
    let mut person = was.clone();
    rewrite(&mut person, command)?;
    let verb = if person.met && !was.met { "Meet" } else { "Edit" };
    work.label = format!("{verb} {}", shown_name(&person));
    save(work, &person, was.met);
    Ok(())
}

pub(super) fn delete(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let person = person_in(work.shelf, &work.campaign, command)?;
    work.label = format!("Delete {}", shown_name(person));
    book::remove(work, &person.id);
    Ok(())
}

/// Starts a draft with all that is known of them. They stay in the journal too.
pub(super) fn become_hero(
    work: &mut Work,
    campaign: &Campaign,
    command: &Command,
) -> Result<(), Stop> {
    let person = person_in(work.shelf, &work.campaign, command)?;
    let plain = PartyVerb::NewCharacter.command();
    let make =
        person.make.as_ref().map_or(plain.clone(), |make| PartyVerb::NewCharacter.taking(make));
    // Their region or race may since have been deleted.
    match heroes::apply_to_party(work, campaign, &make) {
        Err(Stop::Refused(_)) => heroes::apply_to_party(work, campaign, &plain)?,
        outcome => outcome?,
    }
    let lines = |texts: &[&String]| {
        texts
            .iter()
            .filter(|text| !text.is_empty())
            .map(|text| text.as_str())
            .collect::<Vec<_>>()
            .join("\n")
    };
    if let Some(draft) = work.cast.first_mut() {
        (draft.name, draft.name_typed) = (person.name.clone(), !person.name.is_empty());
        draft.notes = lines(&[&person.role, &person.look, &person.notes]);
        draft.gm_notes = lines(&[&person.want, &person.gm_notes]);
        draft.crest.clone_from(&person.crest);
    }
    work.label = format!("Make a hero of {}", shown_name(person));
    Ok(())
}
