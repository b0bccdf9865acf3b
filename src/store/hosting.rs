//! This tab as a live table's host.

use leptos::prelude::*;
use serde_json::{Value, json};
use tableside_rules::campaign::{Command, Refusal};
use tableside_rules::live::{Host, Landed};
use tableside_rules::sheet::Entry;

use super::desk::{Rolled, spoken};
use super::line::End;
use super::state::Store;
use super::table::{HostView, Hosted};
use crate::browser::{self, wire};
use crate::formats::connection::Connection;
use crate::formats::join::Hosting;
use crate::route::Route;
use crate::vault::Vault;

impl Hosted {
    fn read(saved: &Value, connection: Connection) -> Option<Self> {
        Some(Self {
            host: Host::read(saved["host"].as_str()?)?,
            hosting: Hosting::read(saved["keys"].as_str()?, connection)?,
            since: saved["since"]
                .as_u64()
                .filter(|_| saved["open"] == true)
                .unwrap_or_else(browser::now),
            is_open: true,
            text: String::new(),
        })
    }

    fn save(&mut self, vault: &mut Vault) {
        let saved = json!({
            "keys": self.hosting.keys(),
            "connection": self.hosting.invitation.connection.to_json(),
            "open": self.is_open,
            "since": self.since,
            "host": self.host.text(),
        });
        let text = saved.to_string();
        if text != self.text || !vault.saves.all_saved() {
            vault.save_with(&End::Host.key(self.host.campaign()), &text);
            self.text = text;
        }
    }
}

/// Opening and closing.
impl Store {
    /// Whether this campaign has ever been live on this device, and whether it has been left open.
    pub fn hosted_before(self, campaign: &str) -> Option<bool> {
        self.device.track();
        End::Host.saved(campaign).map(|saved| saved["open"] == true)
    }

    /// Opens a campaign's table, with the code and the seats that it had.
    pub fn go_live(self, campaign: String, connection: Connection) {
        if self.table.host.read_untracked().as_ref().is_some_and(|host| host.campaign != campaign) {
            self.close_table();
        }
        let held = move |is_held: bool| {
            let saved = End::Host.saved(&campaign);
            match saved.and_then(|saved| Hosted::read(&saved, connection.clone())) {
                _ if !is_held => self.stand_down(),
                Some(hosted) => self.open_table(hosted),
                None => self.open_with_new_code(campaign.clone(), connection.clone()),
            }
        };
        self.claim(End::Host, true, Box::new(held));
    }

    pub(super) fn resume_hosting(self, takes_over: bool) {
        let held = move |is_held: bool| {
            let read =
                |saved: Value| Hosted::read(&saved, Connection::from_json(&saved["connection"])?);
            match End::Host.left_open().and_then(read) {
                _ if !is_held => self.stand_down(),
                Some(hosted) => self.open_table(hosted),
                None => {}
            }
        };
        self.claim(End::Host, takes_over, Box::new(held));
    }

    fn open_with_new_code(self, campaign: String, connection: Connection) {
        wire::mint(Box::new(move |keys| {
            match keys.map(|keys| Hosting::read(&keys, connection.clone())) {
                Ok(Some(hosting)) => {
                    let (host, since) = (Host::new(&campaign), browser::now());
                    untrack(|| {
                        self.open_table(Hosted {
                            host,
                            hosting,
                            since,
                            is_open: true,
                            text: String::new(),
                        })
                    });
                }
                failed => self.alert(
                    failed.err().unwrap_or_else(|| "No code could be made. Try again.".to_owned()),
                ),
            }
        }));
    }

    fn open_table(self, hosted: Hosted) {
        let ticket = hosted.hosting.ticket();
        self.table.hosted.set_value(Some(hosted));
        self.open_wire(End::Host, &ticket, Self::hear_a_seat);
        self.publish();
    }

    /// Another tab has taken the table over.
    fn stand_down(self) {
        if self.table.hosted.write_value().take().is_some() {
            self.close_wire();
            self.table.host.set(None);
        }
        self.resume_hosting(false);
    }

    pub fn close_table(self) {
        self.end_table(false);
    }

    /// Shuts everyone out, and opens the table again under another code.
    pub fn change_code(self) {
        if let Some(HostView { campaign, invitation, .. }) = self.table.host.get_untracked() {
            self.end_table(true);
            self.open_with_new_code(campaign, invitation.connection);
        }
    }

    fn end_table(self, for_good: bool) {
        let Some(mut hosted) = self.table.hosted.write_value().take() else { return };
        hosted.host.close(for_good);
        hosted.is_open = false;
        self.vault.update(|vault| {
            hosted.save(vault);
            hosted
                .host
                .publish(&vault.library, "")
                .iter()
                .for_each(|(peer, text)| wire::send(peer, text));
        });
        self.close_wire();
        self.table.host.set(None);
        self.table.is_secret.set(false);
    }
}

/// While it is open.
impl Store {
    fn hear_a_seat(self, event: wire::Event) {
        self.with_host(&mut |host, vault| {
            match &event {
                wire::Event::Text(peer, text) => {
                    return host.hear(peer, text, browser::now(), vault);
                }
                wire::Event::Joined(peer) => host.joined(peer),
                wire::Event::Left(peer) => host.left(peer, browser::now()),
                wire::Event::State(_) => {}
            }
            true
        });
    }

    /// Tells the seats of whatever has changed here.
    pub(super) fn publish(self) {
        let Some(campaign) =
            self.table.hosted.read_value().as_ref().map(|it| it.host.campaign().to_owned())
        else {
            return;
        };
        match self.library(|library| library.campaigns().iter().any(|card| card.id == campaign)) {
            true => self.with_host(&mut |_, _| true),
            false => self.close_table(),
        }
    }

    /// Something that the GM does at the table.
    pub fn as_host(self, act: &dyn Fn(&mut Host)) {
        self.with_host(&mut |host, _| {
            act(host);
            true
        });
    }

    /// Allows or refuses what a seat has requested.
    pub fn decide(self, seat: u32, is_allowed: bool) {
        self.with_host(&mut |host, vault| {
            host.decide(seat, is_allowed, vault);
            true
        });
    }

    /// Asks the players for a roll, in place of making it.
    pub fn ask_players(self, command: &Command) {
        let (words, mut asked) = (self.table.words.get_untracked(), Ok::<_, Refusal>(()));
        self.with_host(&mut |host, vault| {
            asked = host.ask(&vault.library, command, &words);
            true
        });
        match asked {
            Ok(()) => {
                self.table.words.set(String::new());
                self.put_off();
            }
            Err(refusal) => self.alert(refusal.message),
        }
    }

    pub fn send_note(self, seat: u32, text: &str) -> Result<(), Refusal> {
        let mut sent = Ok(());
        self.with_host(&mut |host, _| {
            sent = host.send_note(seat, text);
            true
        });
        sent
    }

    /// If `act` says that there is anything new, saves it and only then sends it.
    pub(super) fn with_host(self, act: &mut dyn FnMut(&mut Host, &mut Vault) -> bool) {
        let (fight, mut news) = (self.fight.get_untracked(), None);
        self.vault.maybe_update(|vault| {
            let mut held = self.table.hosted.write_value();
            let Some(hosted) = held.as_mut() else { return false };
            let (reloaded, before) = (vault.refresh(), vault.last_change());
            if act(&mut hosted.host, vault) {
                let texts = hosted.host.publish(&vault.library, &fight);
                hosted.save(vault);
                texts.iter().for_each(|(peer, text)| wire::send(peer, text));
                let view = HostView {
                    campaign: hosted.host.campaign().to_owned(),
                    invitation: hosted.hosting.invitation.clone(),
                    since: hosted.since,
                    overview: hosted.host.overview(&vault.library),
                };
                news = Some((Some(view), hosted.host.take_landed()));
            }
            reloaded || vault.last_change() != before
        });
        let Some((view, landed)) = news else { return };
        if *self.table.host.read_untracked() != view {
            self.table.host.set(view);
        }
        landed.into_iter().for_each(|landed| self.show_landed(landed));
    }

    fn show_landed(self, landed: Landed) {
        let (is_watching, mut desk) = (!self.handed.get_untracked(), self.desk.write());
        // The last step for Undo is no longer the one that the GM is typing.
        desk.typing.iter_mut().for_each(|typing| typing.applied = false);
        if is_watching {
            desk.spoken = landed.entries.iter().map(spoken).collect();
            if !landed.next.is_empty() || landed.entries.iter().any(Entry::is_roll) {
                let (entries, next) = (landed.entries.clone(), landed.next.clone());
                desk.rolled = Some(Rolled { entries, next, odds: None });
            }
            desk.prompts.extend(landed.prompts.iter().cloned());
        }
        let is_free = desk.offer.is_none() && desk.typing.is_none() && desk.review.is_none();
        drop(desk);
        if is_free && !landed.prompts.is_empty() && *self.route.read_untracked() != Route::Live {
            self.close_offer();
        }
        self.table.landed.set(Some(landed));
    }
}
