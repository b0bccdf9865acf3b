//! Which fight this tab shows, and a blow from its aim to its review.

use std::sync::Arc;

use leptos::prelude::*;
use tableside_rules::campaign::{Applied, CampaignCard, Command, Transcript};
use tableside_rules::sheet::FightCard;

use super::Store;
use super::desk::{OpenOffer, Place, Review};
use super::dispatch::spoken;
use crate::browser::{self, preferences};
use crate::route::Route;

impl Store {
    /// The current campaign's fights, those under way first.
    pub fn fights(self) -> Vec<FightCard> {
        let campaign = self.campaign().map(|campaign| campaign.id).unwrap_or_default();
        self.library(|library| library.fights(&campaign))
    }

    pub fn fight(self) -> Option<FightCard> {
        let fights = self.fights();
        let chosen = fights.iter().position(|fight| fight.id == *self.fight.read());
        fights.into_iter().nth(chosen.unwrap_or(0))
    }

    pub fn choose_fight(self, id: &str) {
        preferences::remember("fight", id);
        self.fight.set(id.to_owned());
        self.desk.write().clear_table();
    }

    /// Shows this fight in the tracker, if that is open on another.
    pub(super) fn turn_to_fight(self, id: &str) {
        let is_shown = self.fight().is_some_and(|shown| shown.id == id);
        if is_shown || *self.route.read_untracked() != Route::Fight {
            return;
        }
        let holds = |campaign: &CampaignCard| {
            self.library(|library| library.fights(&campaign.id)).iter().any(|fight| fight.id == id)
        };
        if let Some(campaign) = self.campaigns().into_iter().find(holds) {
            self.choose_campaign(&campaign.id);
            self.choose_fight(id);
        }
    }

    pub fn is_handed_over(self) -> bool {
        self.handed.read().is_some()
    }

    /// Hides the GM's material from this tab, or shows it again.
    pub fn hand_over(self, handed: bool) {
        preferences::hold("handed", &handed.into());
        self.handed.set(handed.then(|| self.records.read_untracked().history.len()));
        self.desk.write().clear_table();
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
        (desk.review, desk.alert, desk.tray_out) = (None, None, false);
    }

    pub(super) fn hold_for_review(
        self,
        subject: &str,
        command: &Command,
        transcript: &Transcript,
        applied: Applied,
    ) {
        let mut desk = self.desk.write();
        if desk.review.is_none() {
            browser::reveal_soon(".review");
            browser::focus_soon(".review .confirm .go");
        }
        desk.spoken = applied.entries.iter().map(spoken).collect();
        desk.review = Some(Review {
            subject: subject.to_owned(),
            command: command.clone(),
            transcript: transcript.clone(),
            entries: applied.entries,
            fields: applied.review,
        });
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
                self.desk.write().clear_table();
                self.settle(applied, None);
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
