//! What a link holds: someone's sheet, an invite, a whole party, or a pack.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use serde_json::Value;
use tableside_rules::campaign::{Arrival, Command, Comparison, Game, Library, Refusal, Stop};
use tableside_rules::parts::{Need, Part, part};
use tableside_rules::sheet::{Button, Difference, Field};

use crate::browser::{self, address};
use crate::components::character_sheet::character_sheet;
use crate::components::dead_end::dead_end;
use crate::components::library::pack_in_a_link;
use crate::components::loading::when_loaded;
use crate::components::merges::merges;
use crate::components::share_dialog::{Copied, copy_button, copy_receipt};
use crate::components::shell::tinted;
use crate::components::{Scope, alerts, overlays};
use crate::formats::{link, pack};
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

/// A sheet shows without waiting for the code that saves it.
static RECEIVE: &Part<fn(&Incoming, &Command)> =
    part!(commands: fn(&Incoming, &Command) = Incoming::receive);

static PACK: &Part<fn(Store, Arc<Value>) -> AnyView> =
    part!(pack: fn(Store, Arc<Value>) -> AnyView = pack_in_a_link);

fn needs_to_take(store: Store) -> Vec<Need> {
    [vec![RECEIVE as Need], overlays::needs(store)].concat()
}

pub fn page(store: Store, data: &str) -> AnyView {
    let refused = |why: &str| dead_end("This link won’t open", why);
    let shared = match link::unpack(data) {
        Ok(shared) => Arc::new(shared),
        Err(fault) => return refused(&fault.to_string()),
    };
    let games = Game::named_in(&shared).into_iter().map(Game::code).collect();
    if pack::is_pack(&shared) {
        let needs = [games, vec![PACK as Need], overlays::needs(store)].concat();
        return when_loaded(store, needs, move || {
            PACK.get().map_or_else(nothing, |draw| draw(store, shared.clone()))
        });
    }
    when_loaded(store, games, move || {
        store.load_quietly(needs_to_take(store));
        opened(store, shared.clone()).unwrap_or_else(|why| refused(&why))
    })
}

fn opened(store: Store, shared: Arc<Value>) -> Result<AnyView, String> {
    let unusable =
        |refusal| format!("This link is damaged, or needs a newer version of Tableside. {refusal}");
    let link = Incoming { store, shared, choices: RwSignal::default(), fault: RwSignal::default() };
    let first = untrack(|| link.arrival()).map_err(unusable)?;
    let parts = if first.invite {
        let copied = Copied::default();
        vec![title(&first.name), link.drawn(move |link, arrival| invite(link, arrival, copied))]
    } else if first.party.is_some() {
        offered(&link, vec![title(&first.name)], link.drawn(|_, arrival| party(arrival)))
    } else {
        offered(&link, Vec::new(), hero(&link).map_err(unusable)?)
    };
    Ok(tinted(first.game, "leaf lit shared", parts))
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

fn hero(link: &Incoming) -> Result<AnyView, Refusal> {
    let (library, id) = Library::from_shared(&link.shared)?;
    let (sheet, card, store) = (library.sheet(&id)?, library.card(&id)?, link.store);
    store.lend_rulebook(library, card);
    let tab = RwSignal::new(0);
    Ok(live(move || character_sheet(&Scope::locked(store), &sheet, tab, Vec::new())))
}

/// What a link holds, under the button that saves it and after whatever stands `above` that.
fn offered(link: &Incoming, mut above: Vec<AnyView>, body: AnyView) -> Vec<AnyView> {
    let (previewing, copied) = (RwSignal::new(false), Copied::default());
    let top = link.drawn(move |link, arrival| {
        let here = address::absolute(&address::hash());
        let at_once = arrival.confirm.first().filter(|_| !arrival.needs_preview());
        let (saving, at_once) = (link.clone(), at_once.map(|button| button.command.clone()));
        let save =
            Tap::new("btn go", "Save to this device").icon("open").on(move || match &at_once {
                Some(command) => saving.take(command),
                None => saving
                    .store
                    .once_loaded(needs_to_take(saving.store), move || previewing.set(true)),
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
    above.extend([top, body, dialog(preview, close)]);
    above
}

impl Incoming {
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
        let (link, command) = (self.clone(), command.clone());
        self.store.once_loaded(needs_to_take(self.store), move || {
            RECEIVE.get().into_iter().for_each(|receive| receive(&link, &command));
        });
    }

    fn receive(&self, command: &Command) {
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
