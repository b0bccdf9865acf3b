//! The combat tracker: the turn order, and beside it whoever is in focus.

mod attack;
mod combatant;
mod forecast;
mod keys;
mod order;
pub mod players;
mod set_up;
mod tools;

use leptos::prelude::*;
use tableside_rules::sheet::{Combatant, Standing, Tracker};

use super::Scope;
use super::dice_tray::with_tray;
use crate::browser;
use crate::store::Store;
use crate::widgets::{group, live, nothing};

/// The tracker's state, shared by its parts.
#[derive(Clone, Copy)]
struct Screen {
    store: Store,
    /// The fight's id, and the fight.
    fight: Memo<Option<(String, Tracker)>>,
    /// Whom the GM has picked out this turn.
    picked: RwSignal<String>,
}

pub fn tracker(store: Store) -> AnyView {
    let fight = Memo::new(move |_| {
        let id = store.fight()?.id;
        store.library(|library| library.tracker(&id)).ok().map(|tracker| (id, tracker))
    });
    let screen = Screen { store, fight, picked: RwSignal::default() };
    let turn = Memo::new(move |_| {
        let Some((id, tracker)) = &*fight.read() else { return String::new() };
        let acting = tracker.combatants.iter().filter(|each| each.acting);
        acting.fold(format!("{id} {}", tracker.round), |turn, each| turn + &each.id)
    });
    Effect::new(move || {
        // A memo that is only tracked is never worked out, and so never changes.
        turn.with(|_| ());
        screen.picked.maybe_update(|picked| !std::mem::take(picked).is_empty());
        browser::reveal_soon(".stage .masthead");
    });
    let (tools, help) = (tools::Tools::new(), RwSignal::new(false));
    keys::listen(screen, help);
    let forecast = forecast::Forecaster::new(screen);
    let order = order::column(screen, tools);
    let stage = screen.draws(move |scope, tracker| match screen.focus(tracker) {
        Some(focus) if tracker.round > 0 || !screen.picked.read().is_empty() => {
            combatant::panel(screen, scope, tracker, focus)
        }
        _ => set_up::guide(scope, tracker),
    });
    let stage = group("stage lit", vec![stage, live(move || forecast.view())]);
    let next = screen.draws(order::next_turn);
    with_tray(
        store,
        "fight",
        vec![order, stage, next, tools.dialog(screen, help), keys::help(help)],
    )
}

impl Screen {
    fn draws(self, draw: impl Fn(&Scope, &Tracker) -> AnyView + Send + 'static) -> AnyView {
        live(move || match &*self.fight.read() {
            Some((id, tracker)) => draw(&Scope::new(self.store, id), tracker),
            None => nothing(),
        })
    }

    /// Whoever was picked, or else the next who has something left to do.
    fn focus(self, tracker: &Tracker) -> Option<&Combatant> {
        let picked = self.picked.read();
        let is_ready = |each: &Combatant| {
            each.standing == Standing::Up && each.left.first().is_none_or(|first| first.left > 0)
        };
        let all = &tracker.combatants;
        (all.iter().find(|each| each.id == *picked))
            .or_else(|| all.iter().find(|each| each.acting && is_ready(each)))
            .or_else(|| all.iter().find(|each| each.acting))
            .or(all.first())
    }

    fn pick(self, id: &str) {
        self.store.desk.write().clear_table();
        self.picked.set(id.to_owned());
        browser::reveal_soon(".stage .masthead");
    }
}
