//! The turn order, and the button that moves it on.

use leptos::prelude::*;
use tableside_rules::sheet::{Combatant, Side, Standing, Tone, Tracker};

use super::screen::Screen;
use super::tools::Tools;
use crate::browser;
use crate::components::scope::Scope;
use crate::components::{pools, trauma_meter};
use crate::widgets::{
    Tap, bar, face, group, icon, live, nothing, small, span, status, strong, title,
};

pub fn column(screen: Screen, tools: Tools) -> AnyView {
    let head = screen.draws(move |_, tracker| {
        let round = match tracker.round {
            0 => "Setting up".to_owned(),
            round => format!("Round {round}"),
        };
        let round = status("round", "Round", tracker.round.into(), round);
        group("order-head", vec![group("grow", vec![round, title(&tracker.name)]), tools.buttons()])
    });
    let focus = Memo::new(move |_| {
        let Some((_, tracker)) = &*screen.fight.read() else { return None };
        let is_shown = tracker.round > 0 || !screen.picked.read().is_empty();
        screen.focus(tracker).filter(|_| is_shown).map(|focus| focus.id.clone())
    });
    Effect::new(move || {
        if focus.read().is_some() {
            browser::reveal_soon(".order .focused");
        }
    });
    let places = move || 0..screen.fight.read().as_ref().map_or(0, |(_, all)| all.combatants.len());
    let rows = view! {
        <For each=places key=|place| *place children=move |place| row_at(screen, place, focus) />
    };
    group("order", vec![head, view! { <ol aria-label="Turn order">{rows}</ol> }.into_any()])
}

/// A row that is drawn again only when its own combatant changes, since a fight can hold 200.
fn row_at(screen: Screen, place: usize, focus: Memo<Option<String>>) -> AnyView {
    let shown = Memo::new(move |_| {
        let fight = screen.fight.read();
        let id = &fight.as_ref()?.1.combatants.get(place)?.id;
        Some((id.clone(), screen.watch.read_value().edition(id), focus.read().as_ref() == Some(id)))
    });
    live(move || {
        let in_focus = shown.read().as_ref().is_some_and(|shown| shown.2);
        let fight = screen.fight.read_untracked();
        let combatant = fight.as_ref().and_then(|(_, all)| all.combatants.get(place));
        combatant.map_or_else(nothing, |combatant| row(screen, combatant, in_focus))
    })
}

fn row(screen: Screen, combatant: &Combatant, in_focus: bool) -> AnyView {
    let Combatant { name, summary, .. } = combatant;
    let mark = match combatant.initiative {
        Some(initiative) => strong("", &initiative.to_string()),
        None if combatant.side == Side::Foes => icon(summary.icon.into()),
        None => face("face", summary.icon, summary.tint),
    };
    let has_acted = combatant.acting && combatant.left.first().is_some_and(|first| first.left <= 0);
    let mark = if has_acted && combatant.initiative.is_none() { icon("check") } else { mark };
    let is_foe = combatant.side == Side::Foes;
    let id = combatant.id.clone();
    let pick = Tap::new("name", name).pressed(in_focus).on(move || screen.pick(&id));
    let needs_none = is_foe || combatant.initiative.is_none();
    let emblem = if needs_none { nothing() } else { face("face", summary.icon, summary.tint) };
    let mut top = vec![emblem, pick, small("", if is_foe { "foe" } else { "" })];
    top.push(span("badge now", if combatant.acting && in_focus { "Now" } else { "" }));
    let health = summary.weakest();
    top.push(health.map_or_else(nothing, |pool| {
        let max = span("dim", &format!(" / {}", pool.max));
        group("left", vec![strong("", &pool.current.to_string()), max])
    }));
    let meter =
        health.map_or_else(nothing, |pool| bar(pool.label, "heart", pool.current, pool.max));
    let mut marks: Vec<AnyView> =
        combatant.badges.iter().map(|badge| span("badge", badge)).collect();
    for chip in summary.chips.iter().filter(|chip| !combatant.badges.contains(&&*chip.label)) {
        marks.push(pools::tag(chip.tone, &chip.label, &chip.detail));
    }
    if let Some(trauma) = summary.trauma.as_ref().filter(|_| !is_foe) {
        let reading = format!("{} of {}", trauma.value, trauma.limit);
        marks.push(pools::tag(Tone::Plain, trauma.label, &reading));
    }
    if !combatant.tallies.is_empty() {
        marks.push(trauma_meter::tallies(&combatant.tallies));
    }
    let parts = vec![
        group(if is_foe { "initiative foe" } else { "initiative" }, vec![mark]),
        group("grow", vec![group("who", top), meter, group("tags", marks)]),
    ];
    let is_out = !matches!(combatant.standing, Standing::Up | Standing::Dying);
    let class = match (is_out, in_focus) {
        (true, true) => "out focused",
        (true, false) => "out",
        (false, true) => "focused",
        (false, false) => "",
    };
    view! { <li class=class aria-current=combatant.acting.then_some("true")>{parts}</li> }
        .into_any()
}

pub fn next_turn(screen: Screen, scope: &Scope, tracker: &Tracker) -> AnyView {
    let Some(next) = tracker.next.as_ref().or(tracker.start.first()) else { return nothing() };
    let words = vec![span("name", &next.label), icon("right")];
    let tap = Tap::holding("next-turn", words).noted(&next.caption).repeats();
    let (scope, next) = (scope.clone(), next.clone());
    group("turn-over", vec![tap.on(move || screen.move_on(&scope, &next)), span("kbd", "N")])
}
