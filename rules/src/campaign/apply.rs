use super::library::{Key, Library};
use super::work::Work;
use super::{Changeset, Game, campaigns, characters, fights};
use crate::play::{Answer, NOBODY, Question, Stop, Transcript};
use crate::sheet::{Button, Command, Entry, Field, Offer, Refusal};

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
    /// The record to show next, if it made or finished one.
    pub opened: Option<Key>,
}

impl Library {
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
        let mut outcome = self.work_out(subject, command, transcript);
        if let Err(Stop::Ask(question)) = &mut outcome
            && question.called
        {
            question.bonus = self.bonus_to(question, subject, command, transcript);
            if question.bonus.is_none() && question.hint.is_empty() {
                question.hint = "Enter what the player’s dice show.";
            }
        }
        outcome
    }

    /// What the rules will add to a roll. Trying its lowest and highest totals shows that in any game.
    fn bonus_to(
        &self,
        question: &Question,
        subject: &str,
        command: &Command,
        transcript: &Transcript,
    ) -> Option<i64> {
        let entries_with = |total: i64| {
            let mut trial = transcript.clone().rest_by_app();
            trial.answer(question, Answer::Total(total));
            self.work_out(subject, command, &trial).ok().map(|applied| applied.entries)
        };
        let (least, most) = question.total.clone()?.into_inner();
        let mut pairs = entries_with(least)?.into_iter().zip(entries_with(most)?);
        let (low, high) = pairs.find(|(low, high)| low.total != high.total)?;
        let bonus = low.total? - least;
        (bonus != 0 && high.total? - most == bonus).then_some(bonus)
    }

    fn work_out(
        &self,
        subject: &str,
        command: &Command,
        transcript: &Transcript,
    ) -> Result<Applied, Stop> {
        let mut work = Work::new(self, command, transcript);
        let outcome = if command.verb() == "roll-dice" {
            let campaign = self.fight(subject).map_or(subject, |fight| &fight.campaign);
            work.campaign =
                self.character(subject).map_or(campaign, |hero| &hero.campaign).to_owned();
            roll_dice(&mut work, command)
        } else if let Some(game) = Game::with_id(subject) {
            campaigns::found(&mut work, game, command)
        } else if let Some(fight) = fights::addressed(self, subject, command) {
            fights::apply(&mut work, fight?, subject, command)
        } else if let Ok(campaign) = self.campaign_record(subject) {
            subject.clone_into(&mut work.campaign);
            campaigns::apply(&mut work, campaign, command)
                .and_then(|()| fights::follow(&mut work, subject, command))
        } else {
            characters::apply(&mut work, self.character(subject)?, command)
                .and_then(|()| fights::follow(&mut work, subject, command))
        };
        work.finish(outcome)
    }

    /// Lays out a command before it is applied: its arguments, odds and warnings.
    pub fn offer(&self, subject: &str, command: &Command) -> Result<Offer, Refusal> {
        if let Some(fight) = fights::addressed(self, subject, command) {
            return fights::offer(self, fight?, subject, command);
        }
        match self.campaign_record(subject) {
            Ok(campaign) => campaigns::offer(self, subject, campaign, command),
            Err(_) => characters::offer(self, self.character(subject)?, command),
        }
    }
}

fn roll_dice(work: &mut Work, command: &Command) -> Result<(), Stop> {
    let dice = command.need("dice", command.dice("dice")?)?;
    let total = work.play.roll(NOBODY, "Dice", &dice)?;
    work.play.log(NOBODY, Entry::new(dice.to_string()).total(total, 0));
    Ok(())
}
