//! The end that holds the game: who is connected, who is let in, and what each is sent.

use super::deeds::{Doing, Landed};
use super::guest::Guest;
use super::keeper::Keeper;
use super::messages::{
    FromHost, FromSeat, Hello, MAX_FROM_SEAT, MAX_KNOCK, MAX_NAME, Shut, VERSION, from_text,
    parsed, to_text,
};
use super::overview::{self, Overview};
use super::painting::Easel;
use super::picture::{Outcome, Picture, Role};
use super::roster::{Member, Roster};
use crate::campaign::{Command, Library};
use crate::content::Catalogue;
use crate::journal::Bulletin;
use crate::records::{read, written};
use crate::sheet::{Entry, Refusal};

const MAX_GUESTS: usize = 64;
const MAX_SEATS: usize = 24;
const MAX_KNOCKS: usize = 8;
const MAX_NOTES: usize = 20;
const MAX_NOTE: usize = 2_000;
/// So that nobody can guess another's.
const KEY_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

/// The GM's end of a live table. After any call, save [`Host::text`] and send [`Host::publish`].
#[derive(Default)]
pub struct Host {
    roster: Roster,
    guests: Vec<Guest>,
    /// The keys that the GM has turned away since it was opened, oldest first.
    turned_away: Vec<String>,
    /// What is to be sent beside the pictures, each with its peer.
    outbox: Vec<(String, String)>,
    pictures: u64,
    journal: Bulletin,
    entries: Catalogue,
    /// The ids in the log when it last published.
    log: Vec<String>,
    landed: Vec<Landed>,
}

/// Opening and saving.
impl Host {
    /// A table for this campaign, with nobody at it.
    pub fn new(campaign: &str) -> Self {
        Self::open(Roster { campaign: campaign.to_owned(), ..Roster::default() })
    }

    /// A table as it was saved. `None` if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        from_text(text, usize::MAX).map(Self::open)
    }

    fn open(mut roster: Roster) -> Self {
        roster.openings = roster.openings.wrapping_add(1);
        Self { pictures: u64::from(roster.openings) << 24, roster, ..Self::default() }
    }

    /// What has to outlast a reload.
    pub fn text(&self) -> String {
        to_text(&self.roster)
    }

    /// The id of its campaign.
    pub fn campaign(&self) -> &str {
        &self.roster.campaign
    }
}

/// The transport's events. `now` is in milliseconds since 1970.
impl Host {
    /// A device has connected.
    pub fn joined(&mut self, peer: &str) {
        if self.guests.len() >= MAX_GUESTS {
            // Strangers who say nothing cannot keep a player out.
            if let Some(silent) = self.guests.iter().position(|guest| guest.key.is_empty()) {
                self.guests.remove(silent);
            }
        }
        if self.guests.iter().all(|guest| guest.peer != peer) {
            self.guests.push(Guest::new(peer));
        }
    }

    /// A device has gone.
    pub fn left(&mut self, peer: &str, now: u64) {
        for guest in self.guests.extract_if(.., |guest| guest.peer == peer) {
            if let Some(at) = self.roster.with_key(&guest.key) {
                self.roster.members[at].seen_at = now;
            }
        }
    }

    /// Takes a message, and says whether there may now be anything to save or publish.
    /// One that is malformed, too long or too frequent is dropped.
    pub fn hear(&mut self, peer: &str, text: &str, now: u64, keeper: &mut dyn Keeper) -> bool {
        let Some(from) = self.guests.iter().position(|guest| guest.peer == peer) else {
            return false;
        };
        let member = self.roster.with_key(&self.guests[from].key);
        let limit = if member.is_some() { MAX_FROM_SEAT } else { MAX_KNOCK };
        let is_heard = text.len() <= limit && self.guests[from].may_send(text.len(), now);
        let Some(json) = is_heard.then(|| parsed(text, limit)).flatten() else { return false };
        if json["hello"]["version"].as_u64().is_some_and(|version| version != u64::from(VERSION)) {
            self.shut(from, Shut::Version(VERSION));
            return true;
        }
        let landed = match (read(&json), member) {
            (Ok(FromSeat::Hello(hello)), _) => return self.greet(from, hello, now),
            (Ok(FromSeat::Deed { number, is_first, deed }), Some(at)) => {
                let done = &mut self.roster.members[at].done;
                if number <= *done || !is_first && number - 1 != *done {
                    return false;
                }
                *done = number;
                Doing { roster: &mut self.roster, at, keeper }.carry_out(&deed)
            }
            (Ok(FromSeat::Bring(shared)), Some(at)) => {
                let is_return = !self.guests[from].has_brought;
                let landed =
                    Doing { roster: &mut self.roster, at, keeper }.bring(&shared, is_return);
                self.guests[from].has_brought |= landed.is_some();
                landed
            }
            _ => return false,
        };
        self.land(keeper.library(), landed);
        true
    }

    fn greet(&mut self, from: usize, hello: Hello, now: u64) -> bool {
        let Hello { key, name, is_seated, has, .. } = hello;
        let name: String =
            name.trim().chars().filter(|it| !it.is_control()).take(MAX_NAME).collect();
        let guest = &mut self.guests[from];
        if guest.key == key && !key.is_empty() {
            return guest.has_fallen_behind(has);
        }
        if !guest.key.is_empty() || !KEY_LENGTHS.contains(&key.len()) || name.is_empty() {
            return false;
        }
        let member = self.roster.with_key(&key);
        let is_stranger =
            |guest: &&Guest| !guest.key.is_empty() && self.roster.with_key(&guest.key).is_none();
        let why_not = match member {
            Some(_) => None,
            None if self.turned_away.contains(&key) => Some(Shut::NotNow),
            None if is_seated => Some(Shut::Removed),
            None if self.roster.members.len() >= MAX_SEATS => Some(Shut::Full),
            None => {
                (self.guests.iter().filter(is_stranger).count() >= MAX_KNOCKS).then_some(Shut::Full)
            }
        };
        if let Some(why) = why_not {
            self.shut(from, why);
            return true;
        }
        if let Some(at) = member {
            self.roster.members[at].seen_at = now;
        }
        // A device that comes back may do so before its old connection is missed.
        for old in self.guests.iter_mut().filter(|guest| guest.key == key) {
            old.forget();
        }
        (self.guests[from].key, self.guests[from].name) = (key, name);
        true
    }

    fn shut(&mut self, at: usize, why: Shut) {
        self.outbox.push((self.guests[at].peer.clone(), to_text(&FromHost::Shut(why))));
        self.guests[at].forget();
    }

    fn land(&mut self, library: &Library, landed: Option<Landed>) {
        if let Some(mut landed) = landed {
            self.pass_on(library, &mut landed.prompts);
            self.landed.push(landed);
        }
    }

    fn pass_on(&mut self, library: &Library, prompts: &mut Vec<(String, Command)>) {
        prompts.retain(|(hero, prompt)| {
            let player = self.roster.player_of(hero);
            let is_here =
                player.is_some_and(|it| self.guests.iter().any(|guest| guest.key == it.key));
            !(is_here && self.roster.pass_on(library, hero, prompt))
        });
    }

    /// What to send now, each text with its peer. `fight` is the id of the one that the GM has open.
    pub fn publish(&mut self, library: &Library, fight: &str) -> Vec<(String, String)> {
        let (shelf, campaign) = (&library.shelf, self.roster.campaign.clone());
        let heroes = shelf.heroes(&campaign);
        let hero_of =
            |role: &Role| heroes.iter().find(|hero| role.hero() == Some(&hero.id)).copied();
        for member in &mut self.roster.members {
            if member.role.hero().is_some() && hero_of(&member.role).is_none() {
                member.take_role(Role::Choosing);
            }
        }
        self.roster.reopen(library, &self.log);
        self.log = library.log(&campaign).iter().map(|entry| entry.id.clone()).collect();
        let mut texts = std::mem::take(&mut self.outbox);
        if self.guests.iter().all(|guest| guest.key.is_empty()) {
            return texts;
        }
        self.journal.refresh(shelf, &campaign);
        self.entries.refresh(shelf, &campaign);
        let (easel, campaign) =
            (Easel::new(library, &self.roster, fight), shelf.campaign_record(&campaign).ok());
        self.pictures += 1;
        for guest in self.guests.iter_mut().filter(|guest| !guest.key.is_empty()) {
            let member = self.roster.with_key(&guest.key).map(|at| &self.roster.members[at]);
            let picture = member.map_or_else(Picture::default, |member| easel.picture(member));
            let sources =
                campaign.zip(member).map(|(campaign, member)| (campaign, hero_of(&member.role)));
            let text = guest.update(
                self.pictures,
                written(&picture),
                sources,
                &self.journal,
                &self.entries,
            );
            texts.extend(text.map(|text| (guest.peer.clone(), text)));
        }
        texts
    }
}

/// What the GM sees and does. A seat or an ask is named by its number in the [`Overview`].
impl Host {
    /// Who is at the table, and what waits.
    pub fn overview(&self, library: &Library) -> Overview {
        overview::of(library, &self.roster, &self.guests)
    }

    /// What the seats have changed since this was last called.
    pub fn take_landed(&mut self) -> Vec<Landed> {
        std::mem::take(&mut self.landed)
    }

    /// Gives a seat to a device that waits.
    pub fn let_in(&mut self, peer: &str, now: u64) {
        let guest = self.guests.iter().find(|guest| guest.peer == peer && !guest.key.is_empty());
        if let Some(guest) = guest.filter(|guest| self.roster.with_key(&guest.key).is_none()) {
            let (id, key, name) = (self.roster.number(), guest.key.clone(), guest.name.clone());
            let role = Role::Choosing;
            self.roster.members.push(Member {
                id,
                key,
                name,
                role,
                seen_at: now,
                ..Member::default()
            });
        }
    }

    /// Turns away a device that waits.
    pub fn turn_away(&mut self, peer: &str) {
        if let Some(at) = self.guests.iter().position(|guest| guest.peer == peer) {
            self.turned_away.push(self.guests[at].key.clone());
            self.turned_away.drain(..self.turned_away.len().saturating_sub(MAX_GUESTS));
            self.shut(at, Shut::NotNow);
        }
    }

    /// Takes a seat away. Its device must be let in again, and its hero is free.
    pub fn remove(&mut self, seat: u32) {
        let Some(at) = self.roster.with_id(seat) else { return };
        let key = self.roster.members.remove(at).key;
        if let Some(at) = self.guests.iter().position(|guest| guest.key == key) {
            self.shut(at, Shut::Removed);
        }
    }

    /// Tells everyone that the table is closed. With `for_good`, as for a new code, no seat is kept.
    pub fn close(&mut self, for_good: bool) {
        (0..self.guests.len())
            .for_each(|at| self.shut(at, if for_good { Shut::Removed } else { Shut::Closed }));
        self.guests.clear();
        self.roster.asks.clear();
        self.roster.members.retain(|_| !for_good);
    }

    /// Frees a seat's hero, and has it choose again.
    pub fn unseat(&mut self, seat: u32) {
        if let Some(at) = self.roster.with_id(seat) {
            self.roster.members[at].take_role(Role::Choosing);
        }
    }

    /// Allows or refuses what a seat has requested.
    pub fn decide(&mut self, seat: u32, is_allowed: bool, keeper: &mut dyn Keeper) {
        let Some(at) = self.roster.with_id(seat) else { return };
        if is_allowed {
            let landed = Doing { roster: &mut self.roster, at, keeper }.allow();
            self.land(keeper.library(), landed);
        } else if self.roster.members[at].request.take().is_some() {
            self.roster.members[at].tell(Outcome::Refused("The GM did not allow it.".to_owned()));
        }
    }

    /// Sends a note that only this seat gets. It waits for one that is away.
    pub fn send_note(&mut self, seat: u32, text: &str) -> Result<(), Refusal> {
        let at = self.roster.with_id(seat).ok_or_else(|| Refusal::new("That seat is gone."))?;
        let fault = match text.trim().chars().count() {
            0 => "Write the note first.".to_owned(),
            length if length > MAX_NOTE => format!("Keep a note to {MAX_NOTE} characters."),
            _ if self.roster.members[at].notes.len() >= MAX_NOTES => {
                format!("They have {MAX_NOTES} notes to read already.")
            }
            _ => {
                let note = (self.roster.number(), text.trim().to_owned());
                self.roster.members[at].notes.push(note);
                return Ok(());
            }
        };
        Err(Refusal::new(fault))
    }

    /// Asks the players for a roll: one that [`can_ask`](super::can_ask), or an
    /// [`initiative_ask`](super::initiative_ask).
    pub fn ask(
        &mut self,
        library: &Library,
        command: &Command,
        words: &str,
    ) -> Result<(), Refusal> {
        self.roster.ask(library, command, words)
    }

    /// Puts an ask away, answered or not.
    pub fn drop_ask(&mut self, ask: u32) {
        self.roster.asks.retain(|other| other.id != ask);
    }

    /// Follows a command of the GM's, once it is committed. It may answer an ask, and each of its
    /// prompts that goes to a phone is taken out.
    pub fn follow(
        &mut self,
        library: &Library,
        subject: &str,
        command: &Command,
        entries: &[Entry],
        prompts: &mut Vec<(String, Command)>,
    ) {
        self.roster.note_answer(subject, command, entries);
        self.pass_on(library, prompts);
    }
}
