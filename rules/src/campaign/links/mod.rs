//! What a link does to the device that opens it: a hero saved or updated, or a campaign joined.

mod facts;
mod heroes;
pub(super) mod invites;
mod merge;
#[cfg(test)]
mod tests;

use serde_json::Value;

use super::library::Library;
use super::work::Work;
use super::{Applied, Game, fights};
use crate::play::{Stop, Transcript};
use crate::sheet::{Button, Command, Difference, Field, Refusal};

/// A link laid out before it is taken in. It is worked out afresh as its choices change.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrival {
    /// The game that it is for.
    pub game: Game,
    /// The name of the hero, or of the campaign that it invites to.
    pub name: String,
    /// It is an invite, and holds no hero.
    pub invite: bool,
    /// What it is, in a sentence or two.
    pub note: String,
    /// It is older than what this device has.
    pub older: bool,
    /// The campaign that a new hero goes into, where there is a choice.
    pub home: Option<Field>,
    /// What differs. If nothing does, the first of `confirm` needs no preview.
    pub comparisons: Vec<Comparison>,
    /// The ways to take it in, each a command for [`Library::receive`].
    pub confirm: Vec<Button>,
}

/// One part in which a link and this device differ.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// The part: "Gear".
    pub heading: String,
    /// A few words beside the heading.
    pub note: &'static str,
    /// What the two sides of each difference are: "Here", "In the link".
    pub sides: [&'static str; 2],
    /// What differs on the sheet. Some details do not show there.
    pub differences: Vec<Difference>,
    /// Which side to keep, if that can be chosen. It is empty until a clash is settled.
    pub choice: Option<Field>,
}

const HERE_AND_THERE: [&str; 2] = ["Here", "In the link"];

impl Library {
    /// Lays out a hero's link or an invite.
    ///
    /// `choices` holds what has been set in its fields, and `saved` tells when the record with an
    /// id was last saved here, in milliseconds since 1970.
    pub fn arrival(
        &self,
        shared: &Value,
        choices: &Command,
        saved: &dyn Fn(&str) -> u64,
    ) -> Result<Arrival, Refusal> {
        match shared.get(invites::INVITE) {
            Some(_) => invites::arrival(self, shared, saved),
            None => heroes::arrival(self, shared, choices, saved),
        }
    }

    /// Works out taking a link in, by one of its [`Arrival::confirm`].
    pub fn receive(&self, shared: &Value, command: &Command, seed: u64) -> Result<Applied, Stop> {
        let transcript = Transcript::app_dice(seed);
        let mut work = Work::new(self, command, &transcript);
        let outcome = match shared.get(invites::INVITE) {
            Some(_) => invites::receive(&mut work, shared, command),
            None => heroes::receive(&mut work, shared, command),
        };
        let outcome = outcome.and_then(|()| fights::follow(&mut work, "", command));
        work.finish(outcome)
    }

    /// Saves a shared character without replacing anyone: beside their other copy, if it differs.
    pub fn adopt(&self, shared: &Value, seed: u64) -> Result<Applied, Stop> {
        self.receive(shared, &Command::new(heroes::SAVE), seed)
    }
}

/// When what a link holds was last saved on the sender's device, or 0 if it does not say.
fn saved_in(shared: &Value) -> u64 {
    shared["saved"].as_u64().unwrap_or(0)
}
