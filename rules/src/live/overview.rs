//! The table as the GM sees it.

use super::guest::Guest;
use super::picture::Role;
use super::roster::{Ask, Member, Roster};
use crate::campaign::{Command, Library};
use crate::sheet::Entry;

/// Who is at the table, and what waits for the GM.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// Each device that waits to be let in: its peer, and the name that it gave.
    pub knocks: Vec<(String, String)>,
    /// Everyone who was let in.
    pub seats: Vec<SeatCard>,
    /// What has been asked of the players, oldest first.
    pub asks: Vec<AskCard>,
}

/// A device that was let in.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeatCard {
    /// Its number.
    pub id: u32,
    /// The player's name.
    pub name: String,
    /// What it is.
    pub role: Role,
    /// Since when it has been away, in milliseconds since 1970. `None` while it is connected.
    pub away: Option<u64>,
    /// What it asks the GM to allow, and the rule in the way.
    pub request: Option<(String, String)>,
    /// How many of the GM's notes it has not put away.
    pub unread: usize,
}

/// A roll that is wanted of some heroes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AskCard {
    /// Its number.
    pub id: u32,
    /// What it is, with the GM's words.
    pub title: String,
    /// What the GM sends to one of its heroes, to answer for them.
    pub command: Command,
    /// One for each hero.
    pub answers: Vec<Answered>,
}

/// One hero's part in an ask.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answered {
    /// The hero's id.
    pub hero: String,
    /// Their name.
    pub name: String,
    /// Their roll, once it is made.
    pub roll: Option<Entry>,
}

pub(super) fn of(library: &Library, roster: &Roster, guests: &[Guest]) -> Overview {
    let knocking = guests
        .iter()
        .filter(|guest| !guest.key.is_empty() && roster.with_key(&guest.key).is_none());
    let seat = |member: &Member| SeatCard {
        id: member.id,
        name: member.name.clone(),
        role: member.role.clone(),
        away: guests.iter().all(|guest| guest.key != member.key).then_some(member.seen_at),
        request: member.request.as_ref().map(|it| (it.title.clone(), it.rule.clone())),
        unread: member.notes.len(),
    };
    let answered = |(hero, roll): &(String, Option<Entry>)| {
        let name = library.shelf.character(hero).ok()?.name.clone();
        Some(Answered { hero: hero.clone(), name, roll: roll.clone() })
    };
    let ask = |ask: &Ask| AskCard {
        id: ask.id,
        title: crate::kit::words::dotted(&[&ask.title, ask.words.as_deref().unwrap_or_default()]),
        command: ask.command.clone(),
        answers: ask.answers.iter().filter_map(answered).collect(),
    };
    Overview {
        knocks: knocking.map(|guest| (guest.peer.clone(), guest.name.clone())).collect(),
        seats: roster.members.iter().map(seat).collect(),
        asks: roster.asks.iter().map(ask).collect(),
    }
}
