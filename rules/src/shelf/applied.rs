//! What a command comes to.

use super::changes::Changeset;
use super::key::Key;
use super::restore_point::RestorePoint;
use crate::play::{Answer, Question, Stop, Transcript};
use crate::sheet::{Button, Command, Entry, Field, Sight};

/// What a command comes to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Applied {
    /// What it did, in a few words, for an Undo button.
    pub label: String,
    /// Commit these to make it so.
    pub changes: Changeset,
    /// What happened, in order.
    pub entries: Vec<Entry>,
    /// Likely next steps, each with its subject.
    pub next: Vec<(String, Button)>,
    /// Offers to open now, each with its subject.
    pub prompts: Vec<(String, Command)>,
    /// Results that the GM may override. If there are any, show the entries before committing;
    /// to override one, set it on the command and apply that with the same transcript.
    pub review: Vec<Field>,
    /// The record to show next, if it made or finished one. In a journal, the id is a page's.
    pub opened: Option<Key>,
    /// What it opened is to be sent to the players now.
    pub sends: bool,
    /// Versions of heroes to keep in their histories.
    pub restore_points: Vec<RestorePoint>,
}

impl Applied {
    /// Keeps its entries out of the players' log.
    pub fn keep_secret(&mut self) {
        self.mark(&|entry| entry.sight = Sight::Secret);
    }

    /// Changes each entry, both as it is shown and as it is logged.
    pub(crate) fn mark(&mut self, change: &dyn Fn(&mut Entry)) {
        let logged = self.changes.logged.iter_mut().flat_map(|(_, entries)| entries);
        self.entries.iter_mut().chain(logged).for_each(change);
    }
}

/// Fills in what the rules will add to a roll that a player calls out. Trying its lowest and
/// highest totals shows that in any game.
pub(crate) fn with_called_bonus(
    transcript: &Transcript,
    work_out: &dyn Fn(&Transcript) -> Result<Applied, Stop>,
) -> Result<Applied, Stop> {
    let bonus_to = |question: &Question| {
        let entries_with = |total: i64| {
            let mut trial = transcript.clone().rest_by_app();
            trial.answer(question, Answer::Total(total));
            work_out(&trial).ok().map(|applied| applied.entries)
        };
        let (least, most) = question.total.clone()?.into_inner();
        let mut pairs = entries_with(least)?.into_iter().zip(entries_with(most)?);
        let (low, high) = pairs.find(|(low, high)| low.total != high.total)?;
        let bonus = low.total? - least;
        (bonus != 0 && high.total? - most == bonus).then_some(bonus)
    };
    let mut outcome = work_out(transcript);
    if let Err(Stop::Ask(question)) = &mut outcome
        && question.called
    {
        question.bonus = bonus_to(question);
        if question.bonus.is_none() && question.hint.is_empty() {
            question.hint = "Enter what the player’s dice show.".into();
        }
    }
    outcome
}
