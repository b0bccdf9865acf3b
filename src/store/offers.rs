//! The action that is laid out and not yet taken.

use leptos::prelude::*;
use tableside_rules::campaign::{Command, FightVerb, Library, Refusal};
use tableside_rules::live::Picture;
use tableside_rules::parts::{Part, part};
use tableside_rules::sheet::{Field, Input, Offer};

use super::desk::{OpenOffer, Place};
use super::state::Store;
use crate::browser;

type LayOut = fn(&Picture, &Library, &Command) -> Option<Result<Offer, Refusal>>;

pub(super) static LAY_OUT_AT_SEAT: &Part<LayOut> = part!(live: LayOut = Picture::offer);

impl Store {
    /// A seat lays out its hero's actions without the fight or the party, which are on the host.
    pub fn lay_out(self, subject: &str, command: &Command) -> Result<Offer, Refusal> {
        let is_strike = FightVerb::Strike.is(command);
        if is_strike {
            self.table.seat.track();
        }
        let seat = self.table.seat.read_untracked();
        let own = seat.as_ref().filter(|seat| seat.role.hero() == Some(subject));
        self.library(|library| {
            own.filter(|seat| seat.is_present || is_strike)
                .and_then(|seat| LAY_OUT_AT_SEAT.get()?(&seat.picture, library, command))
                .unwrap_or_else(|| library.offer(subject, command))
        })
    }

    pub fn open_offer(self, subject: &str, command: Command) {
        match self.lay_out(subject, &command) {
            Ok(offer) => {
                let is_roll = offer.odds.is_some() && browser::exists(".tray");
                let mut desk = self.desk.write();
                desk.offer = Some(OpenOffer {
                    subject: subject.to_owned(),
                    sound: command.clone(),
                    command,
                    done: String::new(),
                    place: if is_roll { Place::Tray } else { Place::Dialog },
                });
                desk.alert = None;
                desk.tray_out |= is_roll;
                if is_roll {
                    browser::focus_soon(".tray .confirm .go");
                } else if let Some(selector) = first_to_type(&offer) {
                    browser::focus_soon(selector);
                }
            }
            Err(refusal) => self.alert(refusal.message),
        }
    }

    /// Lays out `chosen`, one of a combatant's moves, with the targets that `command` gives it.
    pub fn aim(self, who: &str, chosen: &Command, command: Command) {
        let (subject, place) = (who.to_owned(), Place::Stage(chosen.clone()));
        let mut desk = self.desk.write();
        desk.offer = Some(OpenOffer {
            subject,
            sound: command.clone(),
            command,
            place,
            done: String::new(),
        });
        (desk.alert, desk.tray_out) = (None, false);
    }

    /// Sets one argument of the open offer.
    pub fn amend_offer(self, key: &str, value: &str) {
        let Some(mut offer) = self.desk.read_untracked().offer.clone() else { return };
        offer.command = offer.command.with(key, value);
        if self.lay_out(&offer.subject, &offer.command).is_ok() {
            offer.sound = offer.command.clone();
        }
        let mut desk = self.desk.write();
        (desk.offer, desk.alert) = (Some(offer), None);
    }

    /// Closes the open offer without taking it.
    pub fn put_off(self) {
        self.desk.write().alert = None;
        self.close_offer();
    }

    /// Closes the open offer, and opens the next prompt that still applies.
    pub(super) fn close_offer(self) {
        self.desk.write().offer = None;
        while !self.desk.read_untracked().prompts.is_empty() {
            let (subject, command) = self.desk.write().prompts.remove(0);
            if self.library(|library| library.offer(&subject, &command)).is_ok() {
                return self.open_offer(&subject, command);
            }
        }
    }
}

/// An empty field that comes first, or after a sentence whose blanks are all chosen from lists.
fn first_to_type(offer: &Offer) -> Option<&'static str> {
    let is_chosen = |field: &Field| field.phrase.is_some() && matches!(field.input, Input::One(_));
    let (place, field) = offer.fields.iter().enumerate().find(|(_, field)| !is_chosen(field))?;
    (field.value.is_empty() && field.phrase.is_none()).then_some(match place {
        0 => "dialog[open] .offer > .fields > :first-of-type input",
        _ => "dialog[open] .offer > .fields input[aria-label=Name]",
    })
}
