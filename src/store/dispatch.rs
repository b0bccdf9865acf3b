//! From a tap to a command, and on to a question, a review, a refusal or an outcome.

use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::{Command, Library, Stop};
use tableside_rules::live::Place;
use tableside_rules::parts::{Part, part};

use super::desk::Alert;
use super::state::Store;

type Dispatch = fn(Store, String, Command, bool);

pub(super) static DISPATCH: &Part<Dispatch> = part!(commands: Dispatch = Store::carry_out);

impl Store {
    /// Applies a command, asking for real dice first if they are in use.
    pub fn send(self, subject: &str, command: Command) {
        self.dispatch(subject.to_owned(), command, false);
    }

    /// Applies a command of the open offer, and closes the offer.
    pub fn confirm(self, subject: &str, command: Command) {
        self.dispatch(subject.to_owned(), command, true);
    }

    fn dispatch(self, subject: String, command: Command, closes_offer: bool) {
        self.once_loaded(vec![Library::commands(), DISPATCH], move || {
            if let Some(carry_out) = DISPATCH.get() {
                carry_out(self, subject.clone(), command.clone(), closes_offer);
            }
        });
    }

    fn carry_out(self, subject: String, command: Command, closes_offer: bool) {
        match self.place_of(&subject, &command) {
            Ok(Place::Here) => {}
            Ok(Place::Host) => {
                self.desk.write().offer.take_if(|_| closes_offer);
                return self.roll(self.sending(subject, command, None));
            }
            Err(refusal) => return self.alert(refusal.message),
        }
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
                    let odds = offer.flatten().and_then(|offer| offer.odds);
                    self.settle_with(applied, odds, Some((&subject, &command, transcript)));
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
