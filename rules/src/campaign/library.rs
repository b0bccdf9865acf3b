//! The records, and the commands that change them. The files beside this one add its views.

use serde_json::Value;

use super::routing;
use crate::parts::{Need, Part, part};
use crate::play::{Stop, Transcript};
use crate::sheet::{Command, Entry, Offer, Refusal, Sender};
use crate::shelf::{Applied, Changeset, Key, Kind, Record, Shelf, Undo};

/// Campaigns, their characters, fights and logs. Only [`Library::commit`] changes one by the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Library {
    pub(crate) shelf: Shelf,
}

type Apply = fn(&Shelf, &str, &Command, &Transcript) -> Result<Applied, Stop>;
type LayOut = fn(&Shelf, &str, &Command) -> Result<Offer, Refusal>;

/// These two reach nearly every room, and neither a list of campaigns nor a shared sheet needs them.
static COMMANDS: &Part<(Apply, LayOut)> =
    part!(commands: (Apply, LayOut) = (routing::apply, routing::offer));

fn commands() -> Result<(Apply, LayOut), Refusal> {
    COMMANDS.get().ok_or_else(Refusal::not_loaded)
}

/// Commands.
impl Library {
    /// The part without which [`Library::apply`] and [`Library::offer`] refuse.
    pub fn commands() -> Need {
        COMMANDS
    }

    /// Works out what a command would change, without changing anything.
    ///
    /// The `subject` is the id of a character, a fight, a campaign or a game. The views give the commands
    /// that suit each; a game takes `new-campaign` and `sample`. Any subject, even an empty one,
    /// takes `roll-dice` with the argument `dice`.
    pub fn apply(
        &self,
        subject: &str,
        command: &Command,
        transcript: &Transcript,
    ) -> Result<Applied, Stop> {
        commands()?.0(&self.shelf, subject, command, transcript)
    }

    /// Lays out a command before it is applied: its arguments, odds and warnings.
    pub fn offer(&self, subject: &str, command: &Command) -> Result<Offer, Refusal> {
        commands()?.1(&self.shelf, subject, command)
    }

    /// Who may send a command's verb to this subject.
    pub fn sender(&self, subject: &str, command: &Command) -> Result<Sender, Refusal> {
        routing::sender(&self.shelf, subject, command)
    }

    /// Makes the changes.
    pub fn commit(&mut self, changes: Changeset) -> Undo {
        self.shelf.commit(changes)
    }
}

/// Records, in and out of storage.
impl Library {
    /// Takes in a saved record, in place of any with the same key.
    pub fn load(&mut self, key: Key, json: &Value) -> Result<(), Refusal> {
        self.shelf.load(key, json)
    }

    /// Lets go of a record that is no longer saved.
    pub fn unload(&mut self, key: &Key) {
        self.shelf.put(key.clone(), None);
    }

    /// A record as it is to be saved.
    pub fn json(&self, key: &Key) -> Option<Value> {
        self.shelf.json(key)
    }

    /// The records from which another library can play out a campaign's fights and its bench.
    pub fn to_play_out(&self, campaign: &str) -> Vec<(Key, Value)> {
        let is_needed = |(key, record): &(&Key, &Record)| {
            record.campaign().unwrap_or(&key.id) == campaign
                && ![Kind::Log, Kind::Journal].contains(&key.kind)
        };
        self.shelf
            .records()
            .filter(is_needed)
            .map(|(key, record)| (key.clone(), record.json()))
            .collect()
    }

    /// A record as compact text, which is much quicker for a large fight.
    pub fn text(&self, key: &Key) -> Option<String> {
        self.shelf.get(key.kind, &key.id).map(Record::text)
    }

    /// What happened lately in a campaign, oldest first.
    pub fn log(&self, campaign: &str) -> &[Entry] {
        self.shelf.log(campaign)
    }
}
