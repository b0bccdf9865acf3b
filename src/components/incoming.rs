//! Taking in what a link holds: a hero, an invite or a whole party.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;
use tableside_rules::campaign::{Arrival, Command, Comparison, Refusal, Stop};
use tableside_rules::sheet::{Button, Difference, Field};

use super::alerts;
use super::dead_end::broken_link;
use super::merges::merges;
use super::share_dialog::{Copied, copy_button, copy_receipt};
use super::shell::tinted;
use crate::browser::{self, address};
use crate::store::Store;
use crate::widgets::dialog::dialog;
use crate::widgets::field::{Edit, field};
use crate::widgets::{
    Tap, decoration, group, heading, line, live, nothing, small, span, strong, title,
};

/// A link on its way in.
#[derive(Clone)]
struct Incoming {
    store: Store,
    shared: Arc<Value>,
    choices: RwSignal<Command>,
    /// Why it could not be taken in.
    fault: RwSignal<String>,
}

/// The bar over a shared sheet.
pub fn hero_in_a_link(store: Store, shared: Arc<Value>) -> AnyView {
    group("", offered(&Incoming::new(store, shared)))
}

/// The page of a link that holds no sheet to show.
pub fn campaign_in_a_link(store: Store, shared: Arc<Value>) -> AnyView {
    let link = Incoming::new(store, shared);
    let first = match untrack(|| link.arrival()) {
        Ok(first) => first,
        Err(why) => {
            return broken_link(&format!(
                "This link is damaged, or needs a newer version of Tableside. {why}"
            ));
        }
    };
    let mut parts = vec![title(&first.name)];
    if first.invite {
        let copied = Copied::default();
        parts.push(link.drawn(move |link, arrival| invite(link, arrival, copied)));
    } else {
        parts.extend(offered(&link));
        parts.push(link.drawn(|_, arrival| party(arrival)));
    }
    tinted(first.game, "leaf lit shared", parts)
}

fn invite(link: &Incoming, arrival: &Arrival, copied: Copied) -> AnyView {
    let here = address::absolute(&address::hash());
    let copy = copy_button("btn big", &here, copied);
    let parts = vec![
        line("note", &arrival.note),
        link.preview(arrival, copy),
        copy_receipt(&here, copied),
        small("", "If Tableside is installed on this device, copy the link and paste it there."),
    ];
    group("offer", parts)
}

fn party(arrival: &Arrival) -> AnyView {
    let row =
        |(name, fate): &(String, &str)| group("fate", vec![span("name", name), small("", fate)]);
    group("", arrival.party.iter().flatten().map(row).collect())
}

/// The button that saves what a link holds, and its preview.
fn offered(link: &Incoming) -> Vec<AnyView> {
    let (previewing, copied) = (RwSignal::new(false), Copied::default());
    let top = link.drawn(move |link, arrival| {
        let here = address::absolute(&address::hash());
        let at_once = arrival.confirm.first().filter(|_| !arrival.needs_preview());
        let (saving, at_once) = (link.clone(), at_once.map(|button| button.command.clone()));
        let save =
            Tap::new("btn go", "Save to this device").icon("open").on(move || match &at_once {
                Some(command) => saving.take(command),
                None => previewing.set(true),
            });
        let parts = vec![
            line("note", &arrival.note),
            link.choice(arrival.choice.as_ref()),
            group("buttons", vec![save, copy_button("btn", &here, copied)]),
            copy_receipt(&here, copied),
            if previewing.get() { nothing() } else { link.problem() },
        ];
        group("shared-top", parts)
    });
    let (link, fault) = (link.clone(), link.fault);
    let preview = move || {
        let arrival = previewing.get().then(|| link.arrival())?.ok()?;
        let told = if arrival.merges.each.is_empty() { "" } else { &arrival.note };
        let body = group("offer", vec![line("note", told), link.preview(&arrival, nothing())]);
        Some((arrival.name, body))
    };
    let close = move || {
        previewing.set(false);
        fault.set(String::new());
    };
    vec![top, dialog(preview, close)]
}

impl Incoming {
    fn new(store: Store, shared: Arc<Value>) -> Self {
        Self { store, shared, choices: RwSignal::default(), fault: RwSignal::default() }
    }

    fn arrival(&self) -> Result<Arrival, Refusal> {
        self.store.library(|library| library.arrival(&self.shared, &self.choices.read()))
    }

    /// A part of the page that follows the choices, and whatever another tab saves.
    fn drawn(&self, draw: impl Fn(&Self, &Arrival) -> AnyView + Send + 'static) -> AnyView {
        let link = self.clone();
        live(move || match link.arrival() {
            Ok(arrival) => draw(&link, &arrival),
            Err(refusal) => alerts::problem(&refusal.message, nothing()),
        })
    }

    fn take(&self, command: &Command) {
        let store = self.store;
        store.refresh();
        match store.library(|library| library.receive(&self.shared, command, browser::seed())) {
            Ok(applied) => store.settle(applied, None),
            Err(Stop::Refused(refusal)) => self.fault.set(refusal.message),
            Err(_) => {}
        }
    }

    fn problem(&self) -> AnyView {
        let fault = self.fault.read();
        if fault.is_empty() { nothing() } else { alerts::problem(&fault, nothing()) }
    }

    fn choice(&self, choice: Option<&Field>) -> AnyView {
        let Some(choice) = choice else { return nothing() };
        let (choices, fault, key) = (self.choices, self.fault, choice.key.clone());
        let on = move |edit| {
            if let Edit::Chosen(value) = edit {
                choices.set(choices.get_untracked().with(&key, value));
                fault.set(String::new());
            }
        };
        field(choice, false, nothing(), Rc::new(on))
    }

    /// What differs, and the ways to take the link in.
    fn preview(&self, arrival: &Arrival, last_button: AnyView) -> AnyView {
        let confirm = |button: &Button| {
            let (link, command) = (self.clone(), button.command.clone());
            // Keeping both copies needs no answers.
            let waits = !arrival.merges.waiting.is_empty() && (button.primary || arrival.invite);
            Tap::new(if button.primary { "btn go big" } else { "btn big" }, &button.label)
                .unless(waits)
                .on(move || link.take(&command))
        };
        let mut buttons: Vec<AnyView> = arrival.confirm.iter().map(confirm).collect();
        buttons.push(last_button);
        let mut parts = vec![merges(&arrival.merges, self.choices)];
        parts.extend(arrival.comparisons.iter().map(comparison));
        let waiting = small("waiting", &arrival.merges.waiting);
        parts.push(group("confirm", vec![self.problem(), waiting, group("buttons", buttons)]));
        group("offer", parts)
    }
}

fn comparison(comparison: &Comparison) -> AnyView {
    let row = |Difference { label, before, after, .. }: &Difference| {
        let [ours, theirs] = comparison.sides.map(|side| span("unseen", side));
        group(
            "compared",
            vec![span("dim", label), ours, span("", before), theirs, strong("", after)],
        )
    };
    let [before, after] = comparison.sides.map(decoration);
    let mut rows = vec![group("compared cap", vec![group("", Vec::new()), before, after])];
    rows.extend(comparison.differences.iter().map(row));
    group(
        "comparison",
        vec![heading(&comparison.heading, small("", comparison.note)), group("", rows)],
    )
}
