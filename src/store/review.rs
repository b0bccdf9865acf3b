//! A blow that has been rolled, while the GM may still overrule it.

use std::sync::Arc;

use leptos::prelude::*;
use serde_json::{Value, json};
use tableside_rules::campaign::{Applied, Command, Transcript};

use super::desk::{Place, Review, spoken};
use super::state::Store;
use crate::browser::{self, preferences};
use crate::vault::Direction;

fn held_as(fight: &str) -> String {
    format!("review-{fight}")
}

impl Store {
    pub(super) fn hold_for_review(
        self,
        subject: &str,
        command: &Command,
        transcript: &Transcript,
        applied: Applied,
    ) {
        let fight = self.fight().map(|fight| fight.id).unwrap_or_default();
        preferences::hold(&held_as(&fight), &json!([subject, command, transcript]));
        let mut desk = self.desk.write();
        if desk.review.is_none() {
            browser::reveal_soon(".review");
            browser::focus_soon(".review .confirm .go");
        }
        desk.spoken = applied.entries.iter().map(spoken).collect();
        desk.review = Some(Review {
            fight,
            subject: subject.to_owned(),
            command: command.clone(),
            transcript: transcript.clone(),
            entries: applied.entries,
            fields: applied.review,
        });
    }

    /// Brings back the blow that waits in this fight, as it would land now.
    pub fn resume_review(self, fight: &str) {
        self.desk.maybe_update(|desk| desk.review.take_if(|held| held.fight != fight).is_some());
        let in_hand = self.desk.read_untracked().review.clone();
        let waiting = in_hand
            .map(|review| (review.subject, review.command, review.transcript))
            .or_else(|| serde_json::from_value(preferences::held(&held_as(fight))?).ok());
        let Some((subject, command, transcript)) = waiting else { return };
        if let Ok(applied) = self.library(|library| library.apply(&subject, &command, &transcript))
        {
            self.hold_for_review(&subject, &command, &transcript, applied);
        }
    }

    /// What a seat's blow is called, for as long as it is the last step and so can be overruled.
    pub fn blow_to_overrule(self) -> Option<String> {
        let label = self.table.landed.read().as_ref().filter(|it| it.blow.is_some())?.label.clone();
        (self.vault.read().next_step(Direction::Undo) == Some(&label)).then_some(label)
    }

    /// Takes that blow back, and holds it for review with the same dice.
    pub fn overrule_blow(self) {
        let blow = self.table.landed.write().take().and_then(|landed| landed.blow);
        let Some((subject, command, transcript)) = blow else { return };
        self.refresh();
        let undone = self.vault.write().step(Direction::Undo);
        let again =
            undone.map(|_| self.library(|library| library.apply(&subject, &command, &transcript)));
        match again {
            Ok(Ok(applied)) => self.hold_for_review(&subject, &command, &transcript, applied),
            Ok(Err(_)) => self.alert("That blow is undone, but cannot be made again.".to_owned()),
            Err(message) => self.alert(message),
        }
    }

    /// Lets go of the blow under review, and says whether there was one.
    pub fn drop_review(self) -> bool {
        let mut desk = self.desk.write();
        let Some(review) = desk.review.take() else { return false };
        desk.alert = None;
        preferences::hold(&held_as(&review.fight), &Value::Null);
        true
    }

    /// Overrules one part of the blow under review. Its dice stand.
    pub fn overrule(self, key: &str, value: &str) {
        if let Some(review) = &mut self.desk.write().review {
            review.command = review.command.clone().with(key, value);
        }
        self.replay_review(false);
    }

    pub fn apply_review(self) {
        self.replay_review(true);
    }

    fn replay_review(self, for_good: bool) {
        let Some(Review { subject, command, transcript, .. }) =
            self.desk.read_untracked().review.clone()
        else {
            return;
        };
        let job = Arc::new(move |transcript: &Transcript| {
            self.refresh();
            let applied = self.library(|library| library.apply(&subject, &command, transcript))?;
            if for_good {
                self.drop_review();
                self.desk.write().clear_table();
                self.settle_with(applied, None, Some((&subject, &command, transcript)));
                browser::reveal_soon(".focus .masthead");
                // Its dice have been seen, so the tray need not show them again.
                let mut desk = self.desk.write();
                let is_prompting =
                    desk.offer.as_ref().is_some_and(|open| open.place == Place::Tray);
                (desk.rolled, desk.tray_out) = (None, is_prompting);
            } else {
                self.hold_for_review(&subject, &command, transcript, applied);
            }
            Ok(())
        });
        self.run(job, transcript);
    }
}
