//! Changing sessions and people, in whichever volumes hold them.

use super::verbs::arg;
use crate::kit::words::gone;
use crate::records::{Person, Session, Volume};
use crate::sheet::{Command, Refusal};
use crate::shelf::{Kind, Record, Shelf, Work};

pub(super) fn session_in<'a>(
    shelf: &'a Shelf,
    campaign: &str,
    command: &Command,
) -> Result<&'a Session, Refusal> {
    shelf
        .session(campaign, command.get(arg::PAGE).unwrap_or_default())
        .ok_or_else(|| gone("session"))
}

pub(super) fn person_in<'a>(
    shelf: &'a Shelf,
    campaign: &str,
    command: &Command,
) -> Result<&'a Person, Refusal> {
    shelf.person(campaign, command.get(arg::PAGE).unwrap_or_default()).ok_or_else(|| gone("person"))
}

/// Long text exactly as it was typed. Its limit is the volume's.
pub(super) fn retype(text: &mut String, command: &Command, key: &str) {
    if let Some(typed) = command.get(key) {
        typed.clone_into(text);
    }
}

/// An id that nothing in the journal has.
pub(super) fn new_id(work: &mut Work) -> String {
    loop {
        let (id, shelf, campaign) = (work.play.id(), work.shelf, &work.campaign);
        if shelf.session(campaign, &id).is_none() && shelf.person(campaign, &id).is_none() {
            return id;
        }
    }
}

/// Changes the volume that an entry belongs in, on top of what the work has done to it so far.
pub(super) fn amend(work: &mut Work, entry: &str, change: &mut dyn FnMut(&mut Volume)) {
    let number = Volume::number_of(entry);
    let id = Volume::id(&work.campaign, number);
    let mut volume = match work.unwrite(Kind::Journal, &id) {
        Some(Record::Journal(volume)) => *volume,
        _ => {
            let held = work.shelf.volume(&work.campaign, number);
            held.map_or_else(|| Volume::blank(&work.campaign), Volume::clone)
        }
    };
    let was_public = is_public(&volume, entry);
    change(&mut volume);
    match (was_public, is_public(&volume, entry)) {
        (true, false) => volume.withdrawn.push(entry.to_owned()),
        (false, true) => volume.withdrawn.retain(|id| id != entry),
        _ => {}
    }
    work.write(Kind::Journal, &id, Some(Record::Journal(Box::new(volume))));
}

fn is_public(volume: &Volume, id: &str) -> bool {
    volume.sessions.iter().any(|session| session.id == id && session.shared)
        || volume.people.iter().any(|person| person.id == id && person.met)
}

/// Puts an entry in place of the one with its id, or else at the end.
pub(super) fn upsert<T: Clone>(list: &mut Vec<T>, entry: &T, id: fn(&T) -> &String) {
    match list.iter_mut().find(|held| id(held) == id(entry)) {
        Some(held) => held.clone_from(entry),
        None => list.push(entry.clone()),
    }
}

pub(super) fn save_session(work: &mut Work, session: &Session) {
    amend(work, &session.id, &mut |volume| upsert(&mut volume.sessions, session, |one| &one.id));
}

pub(super) fn save_person(work: &mut Work, person: &Person) {
    amend(work, &person.id, &mut |volume| upsert(&mut volume.people, person, |one| &one.id));
}

pub(super) fn remove(work: &mut Work, id: &str) {
    amend(work, id, &mut |volume| {
        volume.sessions.retain(|session| session.id != id);
        volume.people.retain(|person| person.id != id);
    });
}

/// Brings back the entries of a volume that holds only what was deleted.
pub(crate) fn put_back(work: &mut Work, deleted: &Volume) {
    let (shelf, campaign) = (work.shelf, &deleted.campaign);
    for session in deleted.sessions.iter().filter(|one| shelf.session(campaign, &one.id).is_none())
    {
        save_session(work, session);
    }
    for person in deleted.people.iter().filter(|one| shelf.person(campaign, &one.id).is_none()) {
        save_person(work, person);
    }
}
