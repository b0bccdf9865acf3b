//! The GM's tracker: the turn order, and beside it whoever is in focus.

use leptos::prelude::*;

use super::screen::Screen;
use super::{combatant, forecast, keys, order, players, rating, set_up, tools};
use crate::browser;
use crate::components::dice_tray::with_tray;
use crate::store::Store;
use crate::widgets::group;

pub fn tracker(store: Store) -> AnyView {
    let screen = Screen::new(store);
    let fight = screen.fight;
    let turn = Memo::new(move |_| {
        let Some((id, tracker)) = &*fight.read() else { return String::new() };
        let acting = tracker.combatants.iter().filter(|each| each.acting);
        acting.fold(format!("{id} {}", tracker.round), |turn, each| turn + &each.id)
    });
    Effect::new(move || {
        // A memo that is only tracked is never worked out, and so never changes.
        turn.with(|_| ());
        if let Some((id, _)) = fight.read_untracked().as_ref().filter(|(_, all)| all.round > 0) {
            players::show(id);
        }
        screen.picked.maybe_update(|picked| !std::mem::take(picked).is_empty());
        browser::reveal_soon(".stage .masthead");
    });
    Effect::new(move || {
        if let Some((id, _)) = &*fight.read() {
            untrack(|| store.resume_review(id));
        }
    });
    let (tools, help) = (tools::Tools::new(), RwSignal::new(false));
    keys::listen(screen, help);
    let forecast = forecast::Forecaster::new(screen);
    rating::keep_rating(screen);
    let order = order::column(screen, tools);
    let stage = screen.draws(move |scope, tracker| match screen.focus(tracker) {
        Some(focus) if tracker.round > 0 || !screen.picked.read().is_empty() => {
            combatant::panel(screen, scope, tracker, focus)
        }
        _ => set_up::guide(scope, tracker),
    });
    let stage = group("stage lit", vec![stage, forecast.view()]);
    let next = screen.draws(move |scope, tracker| order::next_turn(screen, scope, tracker));
    with_tray(
        store,
        "fight",
        vec![order, stage, next, tools.dialog(screen, help), keys::help(help)],
    )
}
