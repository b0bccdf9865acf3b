//! The players' part of the journal. It goes one way, so their copy takes whichever is the later.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::book::upsert;
use super::mentions;
use crate::records::{Ledger, Person, Session, Shop, Volume, written};
use crate::sheet::Refusal;
use crate::shelf::{Key, Kind, Record, Shelf, Work, admit};

/// How many of the latest recaps and people a link holds, so that it stays short in the fifth year.
const RECENT_SESSIONS: usize = 2;
const RECENT_PEOPLE: usize = 12;

/// How much of the players' part to send.
#[derive(Clone, Copy)]
enum Extent<'a> {
    /// All of it, with the merchants' stock.
    Whole,
    /// The latest, or else the session with this id, with the people whom they name.
    Link(Option<&'a str>),
}

/// Each field is named, so that a new one is not sent until someone decides that it may be.
fn public_session(session: &Session, number: u32) -> Session {
    let Session { id, title, date, notes, links, .. } = session.clone();
    Session { id, title, date, order: number, notes, links, shared: true, ..Session::default() }
}

fn public_person(person: &Person, with_stock: bool) -> Person {
    let Person { id, name, order, role, race, region, look, notes, crest, shop, .. } =
        person.clone();
    let on_show = |shop: Shop| Shop { till: 0, ..shop };
    let shop = shop.filter(|_| with_stock).map(on_show);
    Person {
        id,
        name,
        order,
        role,
        race,
        region,
        look,
        notes,
        crest,
        shop,
        met: true,
        ..Person::default()
    }
}

/// It grows with every change that the volume has seen.
fn edition(volume: &Volume) -> u32 {
    let seen = volume.ledger.parts.values().flat_map(|trail| trail.seen.iter());
    seen.fold(volume.edition, |sum, stamp| sum.saturating_add(stamp.count))
}

/// What a link holds of the journal, by the ids of its volumes.
pub(crate) fn pages_to_send(
    shelf: &Shelf,
    campaign: &str,
    session: Option<&str>,
) -> Map<String, Value> {
    let volumes = public_volumes(shelf, campaign, Extent::Link(session)).into_iter();
    volumes.map(|(id, volume)| (id, written(&volume))).collect()
}

/// All of the players' part, kept ready for the seats of a live table.
#[derive(Default)]
pub(crate) struct Bulletin {
    /// Those of the GM's volumes when it was last made.
    editions: Vec<u32>,
    /// By id. A volume is the same `Arc` for as long as the players would see no change in it.
    volumes: BTreeMap<String, (Volume, Arc<Value>)>,
}

impl Bulletin {
    /// It reads no page unless the journal has changed.
    pub fn refresh(&mut self, shelf: &Shelf, campaign: &str) {
        let editions: Vec<u32> = shelf.volumes(campaign).iter().map(|one| edition(one.1)).collect();
        if editions == self.editions {
            return;
        }
        self.editions = editions;
        for (id, now) in public_volumes(shelf, campaign, Extent::Whole) {
            if self.volumes.get(&id).is_none_or(|(was, _)| !reads_alike(was, &now)) {
                let json = Arc::new(written(&now));
                self.volumes.insert(id, (now, json));
            }
        }
    }

    pub fn volumes(&self) -> impl Iterator<Item = (&String, &Arc<Value>)> {
        self.volumes.iter().map(|(id, (_, json))| (id, json))
    }
}

fn reads_alike(one: &Volume, other: &Volume) -> bool {
    (&one.sessions, &one.people) == (&other.sessions, &other.people)
}

/// Each with its id. A player's copy passes nothing on.
fn public_volumes(shelf: &Shelf, campaign: &str, extent: Extent) -> Vec<(String, Volume)> {
    if shelf.is_players(campaign) {
        return Vec::new();
    }
    let numbered = (1..).zip(shelf.sessions(campaign)).filter(|(_, session)| session.shared);
    let mut sessions: Vec<(u32, &Session)> = numbered.collect();
    let mut people = shelf.people(campaign);
    people.retain(|person| person.met);
    if let Extent::Link(only) = extent {
        let older = sessions.len().saturating_sub(RECENT_SESSIONS);
        match only {
            Some(id) => sessions.retain(|(_, session)| session.id == id),
            None => _ = sessions.drain(..older),
        }
        let recent = people.len().checked_sub(RECENT_PEOPLE).map_or(0, |place| people[place].order);
        let named =
            |(_, one): &(u32, &Session)| mentions::resolved(shelf, campaign, one, &[&one.notes]);
        let named: Vec<_> = sessions.iter().flat_map(named).collect();
        people.retain(|one| {
            one.order >= recent || named.iter().any(|(_, to)| mentions::id_of(to) == one.id)
        });
    }
    let mut sent = Vec::new();
    for (number, own) in shelf.volumes(campaign) {
        let is_here = |id: &str| Volume::number_of(id) == number;
        let sessions = sessions.iter().filter(|(_, session)| is_here(&session.id));
        let people = people.iter().filter(|person| is_here(&person.id));
        let volume = Volume {
            sessions: sessions.map(|(number, session)| public_session(session, *number)).collect(),
            people: people
                .map(|person| public_person(person, matches!(extent, Extent::Whole)))
                .collect(),
            withdrawn: own.withdrawn.clone(),
            edition: edition(own),
            ..Volume::blank(campaign)
        };
        // Undo takes an entry back without withdrawing it, so the whole is sent even when empty.
        if matches!(extent, Extent::Whole)
            || volume.entry_ids().chain(&volume.withdrawn).next().is_some()
        {
            sent.push((Volume::id(campaign, number), volume));
        }
    }
    sent
}

/// The volumes that change on a player's device when these pages arrive. With `is_whole`, what
/// they lack is gone.
pub(crate) fn taken(
    shelf: &Shelf,
    campaign: &str,
    pages: &Value,
    is_whole: bool,
) -> Result<Vec<(Key, Record)>, Refusal> {
    let (mut changed, mut meanings) = (Vec::new(), shelf.meanings());
    for (id, json) in pages.as_object().into_iter().flatten() {
        let key = Key::new(Kind::Journal, id);
        let sent = match admit(shelf, &mut meanings, &key, json)? {
            Record::Journal(sent) if sent.campaign == campaign => sent,
            _ => return Err(Refusal::new("It holds pages of another campaign’s journal.")),
        };
        let held = match shelf.get(Kind::Journal, id) {
            Some(Record::Journal(held)) => Volume::clone(held),
            _ => Volume::blank(campaign),
        };
        if sent.edition < held.edition && !is_whole {
            continue;
        }
        let mut volume = Volume { edition: sent.edition, ledger: Ledger::NONE, ..held.clone() };
        let stays = |id: &String| {
            if is_whole {
                sent.entry_ids().any(|own| own == id)
            } else {
                !sent.withdrawn.contains(id)
            }
        };
        volume.sessions.retain(|session| stays(&session.id));
        volume.people.retain(|person| stays(&person.id));
        for session in &sent.sessions {
            upsert(&mut volume.sessions, &public_session(session, session.order), |one| &one.id);
        }
        for person in &sent.people {
            upsert(&mut volume.people, &public_person(person, true), |one| &one.id);
        }
        if !reads_alike(&volume, &held) {
            changed.push((key, Record::Journal(Box::new(volume))));
        }
    }
    Ok(changed)
}

/// Saves what a link holds of the journal. The GM's own copy takes none of it.
pub(crate) fn take_pages(work: &mut Work, pages: &Value) -> Result<(), Refusal> {
    let is_gms = work.shelf.campaign_record(&work.campaign).is_ok_and(|ours| !ours.player);
    for (key, record) in
        if is_gms { Vec::new() } else { taken(work.shelf, &work.campaign, pages, false)? }
    {
        work.merged(key.clone(), record.clone());
        work.write(key.kind, &key.id, Some(record));
    }
    Ok(())
}
