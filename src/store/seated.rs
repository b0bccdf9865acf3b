//! This tab as a seat at a live table.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use serde_json::{Value, json};
use tableside_rules::campaign::{Command, Game, Question, Refusal, Transcript};
use tableside_rules::live::{Deed, Outcome, Place, Role, Seat, Shut};
use tableside_rules::sheet::{Entry, Mode};

use super::desk::{Asking, Job, Rolled, spoken};
use super::line::End;
use super::loading::are_loaded;
use super::state::Store;
use super::table::{SeatView, Seated};
use crate::browser::storage::Area;
use crate::browser::{self, preferences, wire};
use crate::formats::join::Invitation;
use crate::route::Route;
use crate::vault::Act;

const TICK: Duration = Duration::from_millis(1_500);
const NAME: &str = "player-name";

impl Seated {
    fn new(seat: Seat, invitation: &Invitation) -> Self {
        let mut invitation = invitation.clone();
        invitation.offer = None;
        Self { seat, invitation, ticks: None, may_differ: true, text: String::new() }
    }

    fn read(saved: &Value) -> Option<Self> {
        let invitation = Invitation::unpack(saved["invitation"].as_str()?).ok()?;
        Some(Self::new(Seat::read(saved["seat"].as_str()?)?, &invitation))
    }

    fn save(&mut self) {
        let (seat, is_open) = (self.seat.text(), self.ticks.is_some());
        let text = format!("{is_open}{seat}");
        if text == self.text {
            return;
        }
        let is_lost = matches!(self.seat.shut(), Some(Shut::Removed | Shut::NotNow))
            || !is_open && *self.seat.role() == Role::Knocking;
        let invitation = self.invitation.pack();
        let saved = json!({ "invitation": invitation, "open": is_open, "since": browser::now(), "seat": seat });
        let saved = Some(saved.to_string()).filter(|_| !is_lost);
        Area::of_device().put(&End::Seat.key(&self.invitation.room), saved.as_deref());
        self.text = text;
    }

    fn stop(&mut self) {
        self.ticks.take().into_iter().for_each(|ticks| ticks.clear());
        self.seat.left();
    }
}

/// Sitting down and getting up.
impl Store {
    /// The name that was last given on this device.
    pub fn player_name(self) -> String {
        preferences::recall(NAME).unwrap_or_default()
    }

    /// Goes to a table: back to this device's seat there, or else to ask for one.
    pub fn join(self, invitation: Invitation, name: String) {
        preferences::remember(NAME, &name);
        self.close_table();
        self.leave_table();
        let held = move |is_held: bool| {
            if !is_held {
                return self.give_way();
            }
            let known = End::Seat.saved(&invitation.room).as_ref().and_then(Seated::read);
            let seat = known
                .map_or_else(|| Seat::new(&name, [browser::seed(), browser::seed()]), |it| it.seat);
            self.sit(Seated::new(seat, &invitation));
        };
        self.claim(End::Seat, true, Box::new(held));
    }

    /// Shows the seat that this device had last, and goes back to it if it never left.
    pub(super) fn resume_seat(self, takes_over: bool) {
        let latest =
            || End::Seat.all_saved().into_iter().max_by_key(|saved| saved["since"].as_u64());
        let Some(last) = latest() else { return };
        self.table.seated.set_value(Seated::read(&last));
        self.show_seat();
        let held = move |is_held: bool| match latest().filter(|saved| saved["open"] == true) {
            _ if !is_held => self.give_way(),
            saved => saved
                .as_ref()
                .and_then(Seated::read)
                .into_iter()
                .for_each(|seated| self.sit(seated)),
        };
        if last["open"] == true {
            self.claim(End::Seat, takes_over, Box::new(held));
        }
    }

    fn sit(self, mut seated: Seated) {
        let ticket = seated.invitation.ticket();
        seated.ticks = set_interval_with_handle(move || untrack(|| self.tick()), TICK).ok();
        self.table.seated.set_value(Some(seated));
        self.open_wire(End::Seat, &ticket, Self::hear_the_host);
        self.with_seat(&mut |_| ());
    }

    /// Another tab has taken the seat over.
    fn give_way(self) {
        let seated = self.table.seated.write_value().take();
        if let Some(mut seated) = seated.filter(|seated| seated.ticks.is_some()) {
            seated.stop();
            self.close_wire();
        }
        self.resume_seat(false);
    }

    /// Hangs up. The seat is kept, and the sheet works alone.
    pub fn leave_table(self) {
        if self.table.seated.read_value().as_ref().is_some_and(|seated| seated.ticks.is_some()) {
            self.with_seat(&mut Seated::stop);
            self.close_wire();
        }
    }

    /// Saves what `act` does to the seat, and only then sends it.
    fn with_seat(self, act: &mut dyn FnMut(&mut Seated)) {
        if let Some(seated) =
            self.table.seated.write_value().as_mut().filter(|it| it.ticks.is_some())
        {
            act(seated);
            seated.save();
            let host = self.table.host_peer.get_value();
            seated.seat.take_outbox().iter().for_each(|text| wire::send(&host, text));
        }
        self.show_seat();
    }

    fn show_seat(self) {
        let before = self.table.seat.get_untracked();
        let view = self.table.seated.read_value().as_ref().map(
            |Seated { seat, invitation, ticks, .. }| SeatView {
                invitation: invitation.clone(),
                name: seat.name().to_owned(),
                campaign: seat.campaign().to_owned(),
                role: seat.role().clone(),
                picture: seat.picture().clone(),
                is_open: ticks.is_some(),
                is_present: seat.is_present(),
                shut: seat.shut(),
                waiting: seat.waiting(),
                last_step_is_here: before.as_ref().is_some_and(|seat| seat.last_step_is_here),
            },
        );
        if view != before {
            self.table.seat.set(view);
        }
    }
}

/// Hearing from the host.
impl Store {
    fn tick(self) {
        let mut may_differ = false;
        self.with_seat(&mut |seated| {
            seated.seat.tick();
            may_differ = seated.may_differ;
        });
        if may_differ {
            self.follow_host();
        }
    }

    fn hear_the_host(self, event: wire::Event) {
        let Some(before) = self.table.seat.get_untracked() else { return };
        if let wire::Event::Joined(peer) = &event {
            self.table.host_peer.set_value(peer.clone());
        }
        let (mut outcome, mut has_new_records) = (None, false);
        self.with_seat(&mut |Seated { seat, .. }| {
            match &event {
                wire::Event::Joined(_) => seat.joined(),
                wire::Event::Left(peer) if *peer == self.table.host_peer.get_value() => seat.left(),
                wire::Event::Text(_, text) => outcome = seat.hear(text),
                _ => {}
            }
            has_new_records = seat.has_new_records();
        });
        if has_new_records {
            self.follow_host();
        }
        let Some(now) = self.table.seat.get_untracked() else { return };
        if now.shut.is_some() {
            return self.leave_table();
        }
        if now.role != before.role {
            self.go_to_own_place(&now);
        }
        let [was, is] = [&before, &now]
            .map(|it| (it.picture.is_own_turn(), it.picture.calls.len(), it.picture.notes.len()));
        if is.0 != was.0 {
            browser::reveal_soon(".seat-head");
        }
        if is.0 && !was.0 {
            self.desk.maybe_update(|desk| {
                *self.route.read() == Route::Fight && desk.rolled.take().is_some()
            });
        }
        if is.0 && !was.0 || is.1 > was.1 || is.2 > was.2 {
            browser::buzz();
        }
        outcome.into_iter().for_each(|outcome| self.show_outcome(outcome, &now));
    }

    /// Opens the screen that a seat's role calls for.
    pub fn go_to_own_place(self, seat: &SeatView) {
        let route = match &seat.role {
            Role::Knocking => return,
            Role::Choosing if matches!(*self.route.read_untracked(), Route::Join(_)) => return,
            Role::Choosing => Route::Live,
            Role::Playing(hero) => Route::Character(hero.clone()),
            Role::Watching => Route::Players(None),
        };
        self.choose_campaign(&seat.campaign);
        self.redirect(route);
    }

    fn show_outcome(self, outcome: Outcome, seat: &SeatView) {
        match outcome {
            Outcome::Refused(message) => self.alert(message),
            Outcome::Requested => self.desk.write().offer = None,
            Outcome::Ask(question, subject, command, transcript) => {
                let job = self.sending(subject, command, Some((*question).clone()));
                self.desk.write().asking = Some(Asking { question: *question, transcript, job });
            }
            Outcome::Done(ids, next) => {
                let log = seat.picture.view.log.iter();
                let entries: Vec<Entry> =
                    log.filter(|entry| ids.contains(&entry.id)).cloned().collect();
                let hero = seat.role.hero().unwrap_or_default();
                let next: Vec<_> =
                    next.into_iter().map(|button| (hero.to_owned(), button)).collect();
                let mut desk = self.desk.write();
                desk.spoken = entries.iter().map(spoken).collect();
                desk.offer
                    .iter_mut()
                    .for_each(|offer| offer.done = seat.picture.undo.clone().unwrap_or_default());
                if !next.is_empty() || entries.iter().any(Entry::is_roll) {
                    (desk.rolled, desk.tray_out) =
                        (Some(Rolled { entries, next, odds: None }), true);
                    browser::reveal_soon(".seat-head");
                }
            }
        }
    }

    pub(super) fn note_change_at_seat(self) {
        self.table.seated.write_value().iter_mut().for_each(|seated| seated.may_differ = true);
    }

    /// Merges the host's records with this device's, and sends it whatever it lacks.
    pub(super) fn follow_host(self) {
        let Some(seat) = self.table.seat.get_untracked().filter(|seat| seat.is_present) else {
            return;
        };
        // A tab on the host's own device reads the same storage.
        if End::Host.saved(&seat.campaign).is_some_and(|saved| saved["open"] == true) {
            return;
        }
        let games = self.table.seated.read_value().as_ref().map(|it| it.seat.games());
        let needs: Vec<_> = games.into_iter().flatten().map(Game::code).collect();
        if !are_loaded(&needs) {
            // If they do not come, the next tick tries again.
            return self.load(
                &needs,
                Box::new(move |came| {
                    if came {
                        untrack(|| self.follow_host());
                    }
                }),
            );
        }
        self.refresh();
        let (choices, mut following) = (self.table.choices.get_untracked(), None);
        self.with_seat(&mut |seated| {
            let library = &self.vault.read_untracked().library;
            following = Some(seated.seat.follow(library, &choices, browser::seed()));
            seated.may_differ = false;
        });
        let following = match following {
            Some(Ok(following)) => following,
            Some(Err(why)) => {
                return self.alert(format!("The table’s copy could not be taken in. {why}"));
            }
            None => return,
        };
        if following.merges.is_none() && choices != Command::default() {
            self.table.choices.set(Command::default());
        }
        if *self.table.clash.read_untracked() != following.merges {
            self.table.clash.set(following.merges);
        }
        if following.changes.is_merge() {
            let (changes, restore_points) = (following.changes, following.restore_points);
            self.commit(Act { changes, restore_points, ..Act::default() });
        }
        if let Some(hero) = seat.role.hero() {
            self.vault.maybe_update(|vault| vault.forget_making(hero));
        }
        if following.is_ahead {
            self.with_seat(&mut |seated| {
                seated.seat.bring(&self.vault.read_untracked().library);
                seated.may_differ = true;
            });
        }
        if let Some(hero) = seat.role.hero().filter(|_| !following.prompts.is_empty()) {
            self.desk
                .write()
                .prompts
                .extend(following.prompts.into_iter().map(|it| (hero.to_owned(), it)));
            self.close_offer();
        }
    }
}

/// Asking things of the host.
impl Store {
    pub(super) fn place_of(self, subject: &str, command: &Command) -> Result<Place, Refusal> {
        let (seated, vault) = (self.table.seated.read_value(), self.vault.read_untracked());
        seated
            .as_ref()
            .map_or(Ok(Place::Here), |it| it.seat.place_of(&vault.library, subject, command))
    }

    pub fn ask_host(self, deed: Deed) {
        // What was typed here goes first, since the deed may rest on it.
        if self.table.seat.read_untracked().as_ref().is_some_and(|seat| seat.last_step_is_here) {
            self.follow_host();
        }
        let (mut deed, mut sent) = (Some(deed), Ok(()));
        self.with_seat(&mut |seated| {
            sent = deed.take().map_or(Ok(()), |deed| seated.seat.send(deed))
        });
        match sent {
            Ok(()) => self.table.stepped(false),
            Err(refusal) => self.alert(refusal.message),
        }
    }

    /// Sends a command with its dice. The faces for one question are gathered here first.
    pub(super) fn sending(self, subject: String, command: Command, asked: Option<Question>) -> Job {
        Arc::new(move |transcript: &Transcript| {
            asked.iter().try_for_each(|question| transcript.check_answer(question))?;
            if !transcript.is_put_off() {
                self.ask_host(Deed::Do(subject.clone(), command.clone(), transcript.clone()));
            }
            Ok(())
        })
    }

    /// Sends a command to the host with the player's own dice, whichever they use otherwise.
    pub fn send_with_own_dice(self, subject: &str, command: Command) {
        self.run(self.sending(subject.to_owned(), command, None), Transcript::own_dice(0));
    }

    /// A hero who is finished on a seat that has none joins the party.
    pub fn bring_to_the_table(self, hero: &str) {
        let Some(seat) = self.table.seat.get_untracked().filter(|seat| seat.role == Role::Choosing)
        else {
            return;
        };
        let shared = self.library(|library| {
            library
                .card(hero)
                .ok()
                .filter(|card| card.mode == Mode::Ready && card.campaign == seat.campaign)?;
            library.share(hero).ok()
        });
        shared.into_iter().for_each(|shared| self.ask_host(Deed::Join(shared)));
    }
}
