//! All that one seat is told, but for its records.

use serde::{Deserialize, Serialize};

use crate::campaign::{Command, Question, Transcript};
use crate::fights::Footing;
use crate::sheet::{Button, Icon, PlayersView};

/// What a device is at the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It waits to be let in, and is told nothing.
    #[default]
    Knocking,
    /// It has been let in, and has yet to choose.
    Choosing,
    /// It plays the hero with this id.
    Playing(String),
    /// It is the television.
    Watching,
}

impl Role {
    /// The id of the hero that it plays.
    pub fn hero(&self) -> Option<&str> {
        match self {
            Self::Playing(hero) => Some(hero),
            _ => None,
        }
    }
}

/// The table as one seat sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Picture {
    /// What the seat is.
    pub role: Role,
    /// The campaign's id.
    pub campaign: String,
    /// The fight or the party, and the public log.
    pub view: PlayersView,
    /// While it is choosing: the heroes whom nobody plays.
    pub free: Vec<FreeHero>,
    /// The rolls that its hero owes.
    pub calls: Vec<Call>,
    /// The GM's notes to it, each with its number.
    pub notes: Vec<(u32, String)>,
    /// What it has asked the GM to allow, and the rule in the way.
    pub request: Option<(String, String)>,
    /// The step that it can take back.
    pub undo: Option<String>,
    /// The step that it can make again.
    pub redo: Option<String>,
    pub(super) footing: Option<Footing>,
    /// The number of its last deed that the host has dealt with.
    pub(super) done: u32,
    /// How its last command came out, with a number that counts up.
    pub(super) reply: Option<(u32, Outcome)>,
}

/// A hero whom nobody plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FreeHero {
    /// Their id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// What they are: "Human Knight · Level 6".
    pub line: String,
    /// Their picture.
    pub icon: Icon,
    /// Its tint.
    pub tint: usize,
}

/// A roll that a hero owes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Call {
    /// What it is: "Perception".
    pub title: String,
    /// The GM asks for it, with these words or none. Otherwise the rules do.
    pub asked: Option<String>,
    /// Its subject is the hero.
    pub command: Command,
}

/// How a seat's command came out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It is applied. These are the ids of its entries in the public log, and likely next steps.
    Done(Vec<String>, Vec<Button>),
    /// It needs the player's own dice. Send the subject and command again, with the answer added.
    Ask(Box<Question>, String, Command, Transcript),
    /// It waits for the GM's leave.
    Requested,
    /// Why nothing was changed.
    Refused(String),
}
