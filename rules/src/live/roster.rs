//! What a host saves: who was let in, how far each has got, and what is asked of them.

use serde::{Deserialize, Serialize};

use super::picture::{Outcome, Role};
use crate::campaign::{Command, Transcript};
use crate::sheet::Entry;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Roster {
    pub campaign: String,
    /// How often it has been opened, so that a later picture always has a higher number.
    pub openings: u32,
    /// The last number given to a member, an ask or a note.
    pub counter: u32,
    pub members: Vec<Member>,
    pub asks: Vec<Ask>,
}

/// A device that was let in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Member {
    pub id: u32,
    pub key: String,
    pub name: String,
    pub role: Role,
    /// When it last came or went, in milliseconds since 1970. It is only shown.
    pub seen_at: u64,
    pub done: u32,
    pub reply: Option<(u32, Outcome)>,
    /// The app's dice for its next command. They stand until one is applied, so that asking again
    /// rolls nothing anew. 0 until they are needed.
    pub seed: u64,
    pub step: Option<Step>,
    pub request: Option<Request>,
    /// The command with which the GM has allowed it to break a rule, once.
    pub leave: Option<Command>,
    pub notes: Vec<(u32, String)>,
    pub heroes_added: u32,
}

/// A member's last step, or the taking back of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    pub label: String,
    pub is_taken_back: bool,
    pub delta: String,
    /// Whose turn it left it. Once the turn has moved on, only the GM can take it back.
    pub turn: String,
}

/// A command that breaks a rule, waiting for the GM.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Request {
    pub title: String,
    pub rule: String,
    pub subject: String,
    pub command: Command,
    pub dice: Transcript,
}

/// A roll that is wanted of some heroes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Ask {
    pub id: u32,
    pub title: String,
    /// The GM's words, which may be none. A prompt of the rules has no such thing.
    pub words: Option<String>,
    pub command: Command,
    /// Each hero's id, and their roll once it is made.
    pub answers: Vec<(String, Option<Entry>)>,
}

impl Roster {
    pub fn number(&mut self) -> u32 {
        self.counter = self.counter.wrapping_add(1);
        self.counter
    }

    pub fn with_key(&self, key: &str) -> Option<usize> {
        self.members.iter().position(|member| member.key == key)
    }

    pub fn with_id(&self, id: u32) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    pub fn player_of(&self, hero: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.role.hero() == Some(hero))
    }
}

impl Member {
    pub fn tell(&mut self, outcome: Outcome) {
        let last = self.reply.as_ref().map_or(0, |(number, _)| *number);
        self.reply = Some((last.wrapping_add(1), outcome));
    }

    /// Nothing that it did or asked for as one hero goes with it to another.
    pub fn take_role(&mut self, role: Role) {
        (self.role, self.step, self.request, self.leave) = (role, None, None, None);
    }
}

impl Ask {
    pub fn awaits(&self, hero: &str) -> bool {
        self.answers.iter().any(|(of, answer)| of == hero && answer.is_none())
    }
}
