//! What a command came to: saved, said aloud, and shown where it belongs.

use leptos::prelude::*;
use tableside_rules::campaign::{Applied, Command, Kind, Transcript};
use tableside_rules::sheet::{Entry, Odds};

use super::at_the_table::Cue;
use super::desk::{Place, Rolled, spoken};
use super::state::Store;
use crate::route::Route;
use crate::vault::{Act, rerun};

impl Store {
    /// Commits what a command came to, and shows it.
    pub fn settle(self, applied: Applied, odds: Option<Odds>) {
        self.settle_with(applied, odds, None);
    }

    /// The same, with the subject, command and dice that it came from. They work it out again
    /// should another tab change the same thing.
    pub(super) fn settle_with(
        self,
        mut applied: Applied,
        odds: Option<Odds>,
        from: Option<(&str, &Command, &Transcript)>,
    ) {
        if self.table.is_secret.get_untracked() && !self.handed.get_untracked() {
            applied.keep_secret();
        }
        let rerun = from.map(|(subject, command, dice)| rerun(subject, command, dice));
        let Applied {
            label,
            changes,
            entries,
            next,
            mut prompts,
            opened,
            sends,
            restore_points,
            ..
        } = applied;
        if let Some(offer) = &mut self.desk.write().offer {
            offer.done.clone_from(&label);
        }
        self.commit(Act { changes, label: Some(label), rerun, restore_points, ..Act::default() });
        if let Some((subject, command, _)) = from {
            self.cue(Cue::Applied(subject, command, &entries, &mut prompts));
        }
        if let Some(key) = opened {
            self.show(key.kind, &key.id);
            self.cue(Cue::Opened(&key.id));
        }
        let has_log = self.campaign().is_some();
        let mut desk = self.desk.write();
        if !has_log {
            desk.unlogged.extend_from_slice(&entries);
        }
        desk.spoken = entries.iter().map(spoken).collect();
        desk.is_to_send = sends;
        desk.prompts.extend(prompts);
        if !next.is_empty() || entries.iter().any(Entry::is_roll) {
            (desk.rolled, desk.tray_out) = (Some(Rolled { entries, next, odds }), true);
        }
        let is_free = desk
            .offer
            .as_ref()
            .is_none_or(|offer| offer.place != Place::Dialog && !desk.prompts.is_empty());
        drop(desk);
        if is_free {
            self.close_offer();
        }
    }

    fn show(self, kind: Kind, id: &str) {
        if kind == Kind::Campaign {
            self.choose_campaign(id);
            self.go(Route::Party);
        } else if kind == Kind::Journal {
            self.go(Route::Journal(Some(id.to_owned())));
        } else if kind == Kind::Library {
            self.go(Route::entry(id));
        } else if kind == Kind::Fight {
            self.choose_fight(id);
            self.go(Route::Fight);
        } else if let Ok(hero) = self.library(|library| library.card(id)) {
            self.choose_campaign(&hero.campaign);
            let route = Route::of(&hero);
            if route != self.route.get_untracked() {
                self.go(route);
            }
        }
    }
}
