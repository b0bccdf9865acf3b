//! The end that a player holds: what it has asked for, and the picture that it has been sent.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::difference;
use super::messages::{
    Deed, FromHost, FromSeat, Hello, LIBRARY, MAX_FROM_HOST, MAX_FROM_SEAT, PAGES, Shut, VERSION,
    from_text, to_text,
};
use super::picture::{Outcome, Picture, Role};
use super::vetting::{is_players, only_the_gm, starts_a_draft};
use crate::campaign::{Changeset, Command, Game, Library, Merges, RestorePoint};
use crate::fights::verbs::arg;
use crate::records::read;
use crate::sheet::Refusal;
use crate::sync::{self, Followed};
use crate::{content, journal};

const MAX_WAITING: usize = 50;
/// How many of them are sent again at once.
const MOST_RESENT: usize = 20;

/// What outlasts a reload.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    key: String,
    name: String,
    campaign: String,
    role: Role,
    /// The number of the last deed.
    count: u32,
    waiting: Vec<(u32, Deed)>,
    /// The number of the last reply that was handed on.
    replied: u32,
}

/// A player's end of a live table. After any call, save [`Seat::text`] and then send
/// [`Seat::take_outbox`].
#[derive(Default)]
pub struct Seat {
    saved: Saved,
    is_connected: bool,
    /// The number of the picture, or 0 until one has come over this connection.
    number: u64,
    /// A change to the picture was missed.
    is_behind: bool,
    json: Value,
    picture: Picture,
    shut: Option<Shut>,
    has_new_records: bool,
    /// The fields of the picture whose volumes have yet to be saved.
    new_pages: BTreeSet<String>,
    has_new_entries: bool,
    outbox: Vec<String>,
}

fn pages_in(picture: &Value) -> impl Iterator<Item = String> {
    let names = picture.as_object().into_iter().flat_map(|fields| fields.keys());
    names.filter(|name| name.starts_with(PAGES)).cloned()
}

/// Where a command is run. It is never both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// On this device, to be merged later.
    Here,
    /// On the host.
    Host,
}

/// What the host's records do to a seat's own.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Following {
    /// Commit these to make it so.
    pub changes: Changeset,
    /// Versions of the hero to keep in their history.
    pub restore_points: Vec<RestorePoint>,
    /// Offers for the hero that only the two copies together call for.
    pub prompts: Vec<Command>,
    /// What the player has to choose first. Until they have, there are no changes.
    pub merges: Option<Merges>,
    /// This device has changes that the host lacks. Once these are committed, call [`Seat::bring`].
    pub is_ahead: bool,
}

/// Opening, saving and looking.
impl Seat {
    /// A device that has not been let in. `seeds` are random, and make its secret key.
    pub fn new(name: &str, seeds: [u64; 2]) -> Self {
        let key = format!("{:016x}{:016x}", seeds[0], seeds[1]);
        Self { saved: Saved { key, name: name.to_owned(), ..Saved::default() }, ..Self::default() }
    }

    /// A seat as it was saved. `None` if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        Some(Self { saved: from_text(text, usize::MAX)?, ..Self::default() })
    }

    /// What has to outlast a reload.
    pub fn text(&self) -> String {
        to_text(&self.saved)
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.saved.name
    }

    /// The campaign's id, or empty until it has been let in.
    pub fn campaign(&self) -> &str {
        &self.saved.campaign
    }

    /// What it last knew itself to be.
    pub fn role(&self) -> &Role {
        &self.saved.role
    }

    /// The table as it last saw it.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// Whether it is connected, and has heard from the host since.
    pub fn is_present(&self) -> bool {
        self.is_connected && self.number > 0
    }

    /// Why the host has sent it away, if it has.
    pub fn shut(&self) -> Option<Shut> {
        self.shut
    }

    /// How many of its deeds have no answer yet.
    pub fn waiting(&self) -> usize {
        self.saved.waiting.len()
    }
}

/// The transport's events.
impl Seat {
    /// The host has connected.
    pub fn joined(&mut self) {
        (self.is_connected, self.number, self.shut) = (true, 0, None);
        self.greet();
    }

    /// The host has gone.
    pub fn left(&mut self) {
        self.is_connected = false;
        self.outbox.clear();
    }

    /// Says again whatever may have been lost. Call it every second or two.
    pub fn tick(&mut self) {
        self.greet();
        self.resend();
    }

    fn greet(&mut self) {
        let Saved { key, name, role, .. } = &self.saved;
        let (is_seated, has) =
            (*role != Role::Knocking, if self.is_behind { 0 } else { self.number });
        let hello =
            Hello { version: VERSION, key: key.clone(), name: name.clone(), is_seated, has };
        if self.is_connected {
            self.outbox.push(to_text(&FromSeat::Hello(hello)));
        }
    }

    fn resend(&mut self) {
        (0..self.waiting().min(MOST_RESENT)).for_each(|at| self.post(at));
    }

    fn post(&mut self, at: usize) {
        let (number, deed) = self.saved.waiting[at].clone();
        if self.is_present() {
            self.outbox.push(to_text(&FromSeat::Deed { number, is_first: at == 0, deed }));
        }
    }

    /// What to send to the host now.
    pub fn take_outbox(&mut self) -> Vec<String> {
        std::mem::take(&mut self.outbox)
    }

    /// Takes a message, and gives how a command came out if that is news.
    pub fn hear(&mut self, text: &str) -> Option<Outcome> {
        let was_present = self.is_present();
        let (number, is_whole) =
            match from_text(text, MAX_FROM_HOST).filter(|_| self.is_connected)? {
                FromHost::Shut(why) => {
                    self.left();
                    self.shut = Some(why);
                    return None;
                }
                FromHost::Whole(number, _) | FromHost::Change(_, number, _)
                    if number <= self.number =>
                {
                    return None;
                }
                FromHost::Whole(number, json) => {
                    (self.new_pages, self.has_new_entries) = (pages_in(&json).collect(), true);
                    (self.json, self.is_behind, self.has_new_records) = (json, false, true);
                    (number, true)
                }
                FromHost::Change(from, number, how) => {
                    let fits = was_present && from == self.number && !self.is_behind;
                    self.new_pages.extend(pages_in(&how));
                    self.has_new_entries |= how.get(LIBRARY).is_some();
                    self.has_new_records |= how.get(LIBRARY).is_some();
                    self.has_new_records |=
                        how.get("records").is_some() || pages_in(&how).next().is_some();
                    (number, fits && difference::apply(&mut self.json, &how).is_some())
                }
            };
        let Some(picture) = is_whole.then(|| read::<Picture>(&self.json["table"]).ok()).flatten()
        else {
            if !std::mem::replace(&mut self.is_behind, true) {
                self.greet();
            }
            return None;
        };
        let saved = &mut self.saved;
        saved.waiting.retain(|(number, _)| *number > picture.done);
        saved.count = saved.count.max(picture.done);
        (saved.campaign, saved.role) = (picture.campaign.clone(), picture.role.clone());
        let reply = picture.reply.clone().filter(|(number, _)| *number > saved.replied);
        saved.replied = reply.as_ref().map_or(saved.replied, |(number, _)| *number);
        (self.number, self.picture) = (number, picture);
        if !was_present {
            self.resend();
        }
        reply.map(|(_, outcome)| outcome)
    }
}

/// Playing. `library` is the seat's own.
impl Seat {
    /// Where a command is to be run, unless it cannot be at all.
    pub fn place_of(
        &self,
        library: &Library,
        subject: &str,
        command: &Command,
    ) -> Result<Place, Refusal> {
        let Some(hero) = self.role().hero() else { return Ok(Place::Here) };
        match (command.get(arg::FIGHT), self.is_present()) {
            _ if subject != hero && subject != self.campaign() => Ok(Place::Here),
            (Some(fight), _) if library.shelf.fight(fight).is_ok() => Ok(Place::Here),
            (Some(_), true) => Ok(Place::Host),
            (Some(_), false) => Err(Refusal::new(
                "The fight is on the GM’s device, which is out of reach. Your sheet still works.",
            )),
            (None, false) => Ok(Place::Here),
            (None, true) if starts_a_draft(command) => Ok(Place::Here),
            (None, true) if is_players(library, subject, command) => Ok(Place::Host),
            (None, true) => Err(only_the_gm()),
        }
    }

    /// Asks something of the host, for as long as it takes.
    pub fn send(&mut self, deed: Deed) -> Result<(), Refusal> {
        if self.waiting() >= MAX_WAITING {
            return Err(Refusal::new("The GM’s device has not answered your last taps yet."));
        }
        // The host would drop it, and all that came after would wait for ever.
        if to_text(&deed).len() > MAX_FROM_SEAT - 100 {
            return Err(Refusal::new("That is too large to send to the table."));
        }
        self.saved.count = self.saved.count.saturating_add(1);
        self.saved.waiting.push((self.saved.count, deed));
        self.post(self.waiting() - 1);
        Ok(())
    }

    /// Whether the host's records have changed since [`Seat::follow`] was last called.
    pub fn has_new_records(&self) -> bool {
        self.has_new_records
    }

    /// The games whose code [`Seat::follow`] needs.
    pub fn games(&self) -> Vec<Game> {
        Game::named_in(&self.json["records"])
    }

    /// Works out merging the host's records. `choices` answers any clashes.
    pub fn follow(
        &mut self,
        library: &Library,
        choices: &Command,
        seed: u64,
    ) -> Result<Following, Refusal> {
        if !self.is_present() || self.is_behind {
            return Ok(Following::default());
        }
        self.has_new_records = false;
        let campaign = self.campaign().to_owned();
        let (records, ids) =
            (&self.json["records"], [&*campaign, self.role().hero().unwrap_or_default()]);
        if records.is_null() {
            return Ok(Following::default());
        }
        let Followed { mut changes, restore_points, prompts, merges, is_ahead } =
            sync::follow_host(&library.shelf, records, ids, choices, seed)?;
        let is_the_gms = library.shelf.campaign_record(&campaign).is_ok_and(|ours| !ours.player);
        if merges.is_none() && !is_the_gms && !self.new_pages.is_empty() {
            let page = |name: &String| (name[PAGES.len()..].to_owned(), self.json[name].clone());
            let pages = Value::Object(self.new_pages.iter().map(page).collect());
            for (key, record) in journal::taken(&library.shelf, &campaign, &pages, true)? {
                changes.merged.push((key.clone(), record.clone()));
                changes.writes.push((key, Some(record)));
            }
            self.new_pages.clear();
        }
        if merges.is_none() && !is_the_gms && self.has_new_entries {
            for (key, record) in
                content::entries_taken(&library.shelf, &campaign, &self.json[LIBRARY])?
            {
                changes.merged.push((key.clone(), record.clone()));
                changes.writes.push((key, Some(record)));
            }
            self.has_new_entries = false;
        }
        Ok(Following { changes, restore_points, prompts, merges, is_ahead })
    }

    /// Sends the hero as this device has them.
    pub fn bring(&mut self, library: &Library) {
        let shared = self.role().hero().and_then(|hero| library.share(hero).ok());
        if let Some(shared) = shared.filter(|_| self.is_present()) {
            self.outbox.push(to_text(&FromSeat::Bring(shared)));
        }
    }
}
