//! Where the rest of the store meets the live table, whose code is loaded only when it is wanted.

use leptos::prelude::*;
use tableside_rules::campaign::Command;
use tableside_rules::parts::{Need, Part, part};
use tableside_rules::sheet::Entry;

use super::line::End;
use super::offers::LAY_OUT_AT_SEAT;
use super::state::Store;
use crate::route::Route;

/// What the live table has to hear of.
pub(super) enum Cue<'a> {
    Started,
    Changed,
    ChoseInAClash,
    /// A subject's command was committed, with these entries and prompts.
    Applied(&'a str, &'a Command, &'a [Entry], &'a mut Vec<(String, Command)>),
    /// The record with this id was made or finished.
    Opened(&'a str),
}

type Heed = fn(Store, Cue);

static HEED: &Part<Heed> = part!(live: Heed = Store::heed);

impl Store {
    /// What hosting or a seat needs, beside [`Store::needs_to_act`].
    pub fn needs_for_a_table(self) -> Vec<Need> {
        vec![HEED, LAY_OUT_AT_SEAT]
    }

    pub(super) fn follow_the_table(self) {
        if End::Host.left_open().is_some() || !End::Seat.all_saved().is_empty() {
            let needs = [self.needs_for_a_table(), self.needs_to_act()].concat();
            self.load(
                &needs,
                Box::new(move |came| {
                    if came {
                        self.cue(Cue::Started);
                    }
                }),
            );
        }
        Effect::new(move || {
            self.vault.track();
            self.fight.track();
            self.cue(Cue::Changed);
        });
        Effect::new(move || {
            self.table.choices.track();
            self.cue(Cue::ChoseInAClash);
        });
    }

    pub(super) fn cue(self, cue: Cue) {
        if let Some(heed) = HEED.get() {
            untrack(|| heed(self, cue));
        }
    }

    fn heed(self, cue: Cue) {
        match cue {
            Cue::Started => self.return_to_the_table(),
            Cue::Changed => {
                self.publish();
                self.note_change_at_seat();
            }
            Cue::ChoseInAClash => self.follow_host(),
            Cue::Applied(subject, command, entries, prompts) => {
                self.with_host(&mut |host, vault| {
                    host.follow(&vault.library, subject, command, entries, prompts);
                    true
                })
            }
            Cue::Opened(id) => self.bring_to_the_table(id),
        }
    }

    /// A tab that was at a live table goes back to it. Any other stands by, in case that one closes.
    fn return_to_the_table(self) {
        let route = self.route.get_untracked();
        let was = [End::Host, End::Seat].into_iter().find(|end| end.was_here());
        // A second window starts with a copy of all that its opener held.
        let may_host = !matches!(route, Route::Players(_) | Route::Join(_));
        let is_hosted = End::Host.left_open().is_some();
        if is_hosted && may_host && was != Some(End::Seat) {
            self.resume_hosting(was == Some(End::Host));
        } else if was == Some(End::Seat) || !is_hosted {
            self.resume_seat(was == Some(End::Seat) || matches!(route, Route::Join(_)));
        }
    }
}
