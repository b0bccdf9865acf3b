//! How a foe fights when the app plays them.

use serde::{Deserialize, Serialize};

use super::json::is_default;
use super::limits::{check_name, within};
use crate::sheet::{Choice, Command, Field, Input, Refusal, no_such};

const GOES_FOR: &str = "goes-for";
const OPENS_WITH: &str = "opens-with";
const FLEES_AT: &str = "flees-at";
const NOTE: &str = "note";
const MAX_NOTE: usize = 500;
const QUARRIES: [(Option<Quarry>, &str, &str); 4] = [
    (None, "", "anyone"),
    (Some(Quarry::Weakest), "weakest", "the weakest"),
    (Some(Quarry::Toughest), "toughest", "the toughest"),
    (Some(Quarry::Deadliest), "deadliest", "the deadliest"),
];

/// The default leaves every choice to the forecast.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tactics {
    /// With none, the party goes for the weakest, and foes for anyone.
    pub goes_for: Option<Quarry>,
    /// The name of the move that they make first, if they can.
    pub opens_with: String,
    /// They flee once no more than this percentage of their health is left. With 0 they stay.
    pub flees_at: u8,
    /// For the GM, who can do more than the forecast.
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
}

/// Whom to go for, among the enemies who stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quarry {
    Anyone,
    /// With the least health left.
    Weakest,
    /// With the most health left.
    Toughest,
    /// Who deals most in a turn.
    Deadliest,
}

impl Tactics {
    pub fn check(&self) -> Result<(), Refusal> {
        within("A note on tactics", self.note.chars().count(), MAX_NOTE, "characters")?;
        check_name(&self.opens_with)
    }

    fn quarry(&self) -> (&'static str, &'static str) {
        let row = QUARRIES.iter().find(|row| row.0 == self.goes_for).unwrap_or(&QUARRIES[0]);
        (row.1, row.2)
    }

    /// "Opens with Web. Goes for the weakest." Empty where all is left to the forecast.
    pub fn told(&self) -> String {
        let parts = [
            (!self.opens_with.is_empty(), format!("Opens with {}.", self.opens_with)),
            (self.goes_for.is_some(), format!("Goes for {}.", self.quarry().1)),
            (self.flees_at > 0, format!("Flees at {}% health.", self.flees_at)),
            (!self.note.is_empty(), self.note.clone()),
        ];
        parts.into_iter().filter(|part| part.0).map(|part| part.1).collect::<Vec<_>>().join(" ")
    }

    /// `moves` are the names of those that they could open with.
    pub fn fields(&self, moves: &[String]) -> Vec<Field> {
        let quarries = QUARRIES.iter().map(|row| Choice::new(row.1, row.2)).collect();
        let mut openers = vec![Choice::new("", "whatever does most")];
        openers.extend(moves.iter().map(|name| Choice::new(name, name)));
        let flees = Field::new(FLEES_AT, "Flees at", Input::Number(0, 99), &self.flees_at);
        vec![
            Field::new(OPENS_WITH, "Opens with", Input::One(openers), &self.opens_with),
            Field::new(GOES_FOR, "Goes for", Input::One(quarries), &self.quarry().0),
            flees.hint("Per cent of its health. With 0 it never flees"),
            Field::line(NOTE, "Note on tactics", &self.note).hint("For you, not the forecast"),
        ]
    }

    /// Takes whichever of those fields a command has.
    pub fn edit(&mut self, command: &Command) -> Result<(), Refusal> {
        if let Some(id) = command.get(GOES_FOR) {
            let row = QUARRIES.iter().find(|row| row.1 == id);
            self.goes_for = row.ok_or_else(|| no_such("quarry", id))?.0;
        }
        if command.get(FLEES_AT).is_some() {
            self.flees_at = command.number(FLEES_AT, 0..=99)?.unwrap_or(0) as u8;
        }
        for (text, key) in [(&mut self.opens_with, OPENS_WITH), (&mut self.note, NOTE)] {
            if let Some(typed) = command.text(key)? {
                *text = typed;
            }
        }
        Ok(())
    }
}
