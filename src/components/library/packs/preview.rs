//! What an import would do, and the button that does it.

use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;
use tableside_rules::campaign::{Intake, Refusal};
use tableside_rules::sheet::{Category, Rival, Tone};

use crate::browser;
use crate::components::alerts;
use crate::store::Store;
use crate::widgets::field::toggle;
use crate::widgets::{Tap, group, line, note, nothing};

/// More names than this are counted rather than listed.
const NAMES_SHOWN: usize = 30;

#[derive(Clone)]
pub(super) enum Source {
    Pack(Arc<Value>),
    Rows(Category, String),
}

/// Entries on their way into a campaign.
#[derive(Clone)]
pub(super) struct Arriving {
    pub store: Store,
    pub campaign: String,
    pub source: Source,
    /// The ids of the rivals whose toggles were turned.
    pub overruled: RwSignal<Vec<String>>,
    /// Why they could not be saved.
    pub fault: RwSignal<String>,
}

fn names(heading: &str, names: &[String]) -> AnyView {
    if names.is_empty() {
        return nothing();
    }
    let mut shown: Vec<AnyView> = names.iter().take(NAMES_SHOWN).map(|it| line("", it)).collect();
    if names.len() > NAMES_SHOWN {
        shown.push(line("note", &format!("And {} more", names.len() - NAMES_SHOWN)));
    }
    group("", vec![line("cap", &format!("{heading} · {}", names.len())), group("names", shown)])
}

impl Arriving {
    fn plan(&self) -> Result<Intake, Refusal> {
        let (campaign, seed) = (&self.campaign, browser::seed());
        self.store.library(|library| match &self.source {
            Source::Pack(pack) => library.plan_pack(campaign, pack, &self.overruled.read(), seed),
            Source::Rows(category, text) => library.plan_rows(campaign, *category, text, seed),
        })
    }

    /// It is worked out again, since another tab may have changed the library meanwhile.
    fn take(&self) -> Result<&'static str, String> {
        self.store.refresh();
        match untrack(|| self.plan()).map_err(|why| why.message)?.applied {
            Some(applied) => self.store.take_in(applied).map(|()| "Imported. Undo takes it back."),
            None => Ok("Nothing was changed."),
        }
    }

    fn rival(&self, rival: &Rival) -> AnyView {
        let (overruled, id) = (self.overruled, rival.id.clone());
        toggle(&format!("Replace {}", rival.name), rival.why, rival.replaces).on(move || {
            let mut all = overruled.write();
            match all.iter().position(|known| *known == id) {
                Some(place) => drop(all.remove(place)),
                None => all.push(id.clone()),
            }
        })
    }

    /// `done` is told how it went, once the entries are in.
    pub fn preview(self, done: Box<dyn Fn(&'static str)>) -> AnyView {
        let intake = match self.plan() {
            Ok(intake) => intake,
            Err(why) => return alerts::problem(&format!("{why}\nNothing was changed."), nothing()),
        };
        let rivals = match &intake.rivals[..] {
            [] => nothing(),
            all => {
                let toggles = all.iter().map(|one| self.rival(one)).collect();
                group("", vec![line("cap", "To choose"), group("fields", toggles)])
            }
        };
        let fault = match self.fault.get() {
            fault if fault.is_empty() => nothing(),
            fault => alerts::problem(&fault, nothing()),
        };
        let take = Tap::new("btn go big", "Import").on(move || match self.take() {
            Ok(told) => done(told),
            Err(why) => self.fault.set(why),
        });
        let parts = vec![
            line("note", &intake.notes.join("\n")),
            names("It adds", &intake.adds),
            names("It updates", &intake.updates),
            rivals,
            names("Here already", &intake.unchanged),
            note(
                Tone::Plain,
                if intake.applied.is_none() { "It would change nothing." } else { "" },
            ),
            group("confirm", vec![fault, group("buttons", vec![take])]),
        ];
        group("offer", parts)
    }
}
