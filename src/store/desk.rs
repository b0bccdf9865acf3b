//! What is on screen for now and is not saved: an open offer, a question, the last roll.

use std::sync::Arc;

use tableside_rules::campaign::{Command, Question, Refusal, Stop, Transcript};
use tableside_rules::sheet::{Button, Entry, Field, Odds};

#[derive(Default)]
pub struct Desk {
    pub offer: Option<OpenOffer>,
    /// Offers that wait for the open one to close, each with its subject.
    pub prompts: Vec<(String, Command)>,
    pub asking: Option<Asking>,
    pub review: Option<Review>,
    pub rolled: Option<Rolled>,
    /// What was rolled on this page with no campaign to log it.
    pub unlogged: Vec<Entry>,
    /// On a narrow screen, the dice tray is drawn over the page.
    pub tray_out: bool,
    pub alert: Option<Alert>,
    pub held: Option<Held>,
    /// What a screen reader is told of the last action.
    pub spoken: String,
    /// The last action has asked for the players' link, which the page has yet to show.
    pub is_to_send: bool,
    pub typing: Option<Typing>,
    /// Fields that were left with refused text, each after the value that it failed to replace.
    pub refused: Vec<(String, Typing)>,
    /// Drawers and terms that were opened or shut by hand.
    pub folds: Vec<(String, bool)>,
}

#[derive(Clone)]
pub struct OpenOffer {
    pub subject: String,
    /// With the arguments as they stand, which may not make sense yet.
    pub command: Command,
    /// The last arguments that did.
    pub sound: Command,
    pub place: Place,
    /// The last thing done from inside it, as in a shop.
    pub done: String,
}

/// Where an offer is shown.
#[derive(Clone, PartialEq)]
pub enum Place {
    Dialog,
    /// It is a roll.
    Tray,
    /// In the middle of the tracker: this move is being aimed.
    Stage(Command),
}

/// A blow that has been rolled, for the GM to apply or overrule. Nothing has changed yet.
#[derive(Clone)]
pub struct Review {
    /// The id of the fight that it waits in.
    pub fight: String,
    pub subject: String,
    pub command: Command,
    pub transcript: Transcript,
    pub entries: Vec<Entry>,
    pub fields: Vec<Field>,
}

/// Something that rolls dice, and can be run again once it has more answers.
pub type Job = Arc<dyn Fn(&Transcript) -> Result<(), Stop> + Send + Sync>;

#[derive(Clone)]
pub struct Asking {
    pub question: Question,
    pub transcript: Transcript,
    pub job: Job,
}

#[derive(Clone, PartialEq)]
pub struct Rolled {
    pub entries: Vec<Entry>,
    pub next: Vec<(String, Button)>,
    /// The odds that it was rolled at.
    pub odds: Option<Odds>,
}

#[derive(Clone)]
pub struct Alert {
    pub message: String,
    /// The subject and command to send for "Do it anyway".
    pub anyway: Option<(String, Command)>,
}

/// A tap that waits for a part of the app.
#[derive(Clone)]
pub enum Held {
    Loading,
    /// With the way to try again.
    Failed(Arc<dyn Fn() + Send + Sync>),
}

/// The field being typed in. Its text is shown as typed, whatever the rules make of it.
#[derive(Clone)]
pub struct Typing {
    pub field: String,
    pub text: String,
    /// The last step for Undo is this field's, so the next letter replaces it.
    pub applied: bool,
    pub fault: Option<Alert>,
}

/// What is open over the page.
#[derive(Clone)]
pub enum LookUp {
    Entry(String),
    Search(String),
}

/// The fold that lets one attack take several targets.
pub const SEVERAL: &str = "several targets";

impl Desk {
    /// Puts away what is laid out. What was rolled or typed stays.
    pub fn clear_table(&mut self) {
        self.set_fold(SEVERAL, false);
        *self = Self {
            folds: std::mem::take(&mut self.folds),
            refused: std::mem::take(&mut self.refused),
            review: self.review.take(),
            tray_out: self.tray_out,
            ..Self::default()
        };
    }

    pub fn fold(&self, key: &str) -> Option<bool> {
        self.folds.iter().find(|(held, _)| held == key).map(|(_, open)| *open)
    }

    pub fn set_fold(&mut self, key: &str, open: bool) {
        self.folds.retain(|(held, _)| held != key);
        self.folds.push((key.to_owned(), open));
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
