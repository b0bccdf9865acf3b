//! From a tap to a saved change: questions, and what comes of them.

use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::{Answer, Applied, Command, Kind, Refusal, Stop, Transcript};
use tableside_rules::sheet::{Entry, Odds};

use super::Store;
use super::desk::{Alert, Asking, Job, Place, Rolled};
use crate::browser;
use crate::route::Route;

impl Store {
    pub fn alert(self, message: String) {
        self.desk.write().alert = Some(Alert { message, anyway: None });
    }

    /// Applies a command, asking for real dice first if they are in use.
    pub fn send(self, subject: &str, command: Command) {
        self.dispatch(subject.to_owned(), command, false);
    }

    /// Applies a command of the open offer, and closes the offer.
    pub fn confirm(self, subject: &str, command: Command) {
        self.dispatch(subject.to_owned(), command, true);
    }

    fn dispatch(self, subject: String, command: Command, closes_offer: bool) {
        self.roll(Arc::new(move |transcript| {
            self.refresh();
            let offer = closes_offer
                .then(|| self.library(|library| library.offer(&subject, &command).ok()));
            match self.library(|library| library.apply(&subject, &command, transcript)) {
                Ok(applied) if !applied.review.is_empty() => {
                    self.hold_for_review(&subject, &command, transcript, applied)
                }
                Ok(applied) => {
                    if closes_offer {
                        self.desk.write().offer = None;
                    }
                    self.settle(applied, offer.flatten().and_then(|offer| offer.odds));
                }
                Err(Stop::Refused(refusal)) if refusal.can_override => {
                    let mut desk = self.desk.write();
                    (desk.alert, desk.asking) =
                        (Some(Alert::of(refusal, &subject, &command)), None);
                }
                Err(stop) => return Err(stop),
            }
            Ok(())
        }));
    }

    /// Runs something that needs dice, with the app's or the table's.
    pub fn roll(self, job: Job) {
        let dice =
            if self.own_dice.get_untracked() { Transcript::own_dice } else { Transcript::app_dice };
        self.desk.write().typing = None;
        self.run(job, dice(browser::seed()));
    }

    pub fn answer(self, answer: Answer) {
        let Some(Asking { question, mut transcript, job }) =
            self.desk.read_untracked().asking.clone()
        else {
            return;
        };
        transcript.answer(&question, answer);
        self.run(job, transcript);
    }

    /// Lets the app roll this question and all that follow it.
    pub fn answer_rest_with_app_dice(self) {
        let Some(Asking { question, mut transcript, job }) =
            self.desk.read_untracked().asking.clone()
        else {
            return;
        };
        transcript.answer(&question, Answer::AppDice);
        self.run(job, transcript.rest_by_app());
    }

    pub(super) fn run(self, job: Job, transcript: Transcript) {
        self.desk.write().alert = None;
        match job(&transcript) {
            Err(Stop::Ask(question)) => {
                self.desk.write().asking = Some(Asking { question: *question, transcript, job })
            }
            // A wrong face leaves its question open, to be answered again.
            Err(Stop::Refused(refusal)) => self.alert(refusal.message),
            _ => self.desk.write().asking = None,
        }
    }

    /// Commits what a command came to, and shows it.
    pub fn settle(self, applied: Applied, odds: Option<Odds>) {
        let Applied { label, changes, entries, next, prompts, opened, .. } = applied;
        if let Some(offer) = &mut self.desk.write().offer {
            offer.done.clone_from(&label);
        }
        self.commit(changes, Some(label));
        if let Some(key) = opened {
            self.show(key.kind, &key.id);
        }
        let has_log = self.campaign().is_some();
        let mut desk = self.desk.write();
        if !has_log {
            desk.unlogged.extend_from_slice(&entries);
        }
        desk.spoken = entries.iter().map(spoken).collect();
        desk.prompts.extend(prompts);
        if !next.is_empty() || entries.iter().any(Entry::is_roll) {
            (desk.rolled, desk.tray_out) = (Some(Rolled { entries, next, odds }), true);
        }
        let is_free = desk
            .offer
            .as_ref()
            .is_none_or(|offer| offer.place != Place::Dialog && !desk.prompts.is_empty());
        drop(desk);
        if is_free {
            self.close_offer();
        }
    }

    fn show(self, kind: Kind, id: &str) {
        if kind == Kind::Campaign {
            self.choose_campaign(id);
            self.go(Route::Party);
        } else if kind == Kind::Fight {
            self.choose_fight(id);
            self.go(Route::Fight);
        } else if let Ok(hero) = self.library(|library| library.card(id)) {
            self.choose_campaign(&hero.campaign);
            let route = Route::of(&hero);
            if route != self.route.get_untracked() {
                self.go(route);
            }
        }
    }

    /// Sends the command that the alert refused, with the GM's leave.
    pub fn insist(self, subject: &str, command: Command) {
        let confirms = self
            .desk
            .read_untracked()
            .offer
            .as_ref()
            .is_some_and(|open| open.command.verb() == command.verb());
        self.dispatch(subject.to_owned(), command, confirms);
    }
}

impl Alert {
    pub(super) fn of(refusal: Refusal, subject: &str, command: &Command) -> Self {
        let anyway = refusal.can_override.then(|| (subject.to_owned(), command.clone().anyway()));
        Self { message: refusal.message, anyway }
    }
}

pub(super) fn spoken(entry: &Entry) -> String {
    let total = entry.total.map(|total| total.to_string()).unwrap_or_default();
    let parts = [&entry.title, &total, &entry.verdict, &entry.detail];
    parts.into_iter().filter(|part| !part.is_empty()).map(|part| format!("{part}. ")).collect()
}
