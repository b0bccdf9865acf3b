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
    let rows = rows(screen, focus);
    group("order", vec![head, view! { <ol aria-label="Turn order">{rows}</ol> }.into_any()])
}

/// Each row is drawn again only when its own combatant changes, since a fight can hold 200.
/// One effect tells them, because a signal's every change costs the square of its readers.
fn rows(screen: Screen, focus: Memo<Option<String>>) -> AnyView {
    /// A combatant's id and edition, and whether they are in focus.
    type Shown = (String, Option<u64>, bool);
    let rows = RwSignal::new(Vec::<ArcRwSignal<Shown>>::new());
    Effect::new(move || {
        let (fight, focus, watch) = (screen.fight.read(), focus.read(), screen.watch.read_value());
        let all = fight.as_ref().map_or(&[][..], |(_, tracker)| &tracker.combatants);
        rows.maybe_update(|rows| {
            let had = rows.len();
            rows.resize_with(all.len(), ArcRwSignal::default);
            for (row, Combatant { id, .. }) in rows.iter().zip(all) {
                let now = (id.clone(), watch.edition(id), focus.as_ref() == Some(id));
                row.maybe_update(|shown| std::mem::replace(shown, now) != *shown);
            }
            had != rows.len()
        });
    });
    let row_at = move |(place, shown): (usize, ArcRwSignal<Shown>)| {
        live(move || {
            let (in_focus, fight) = (shown.read().2, screen.fight.read_untracked());
            let combatant = fight.as_ref().and_then(|(_, all)| all.combatants.get(place));
            combatant.map_or_else(nothing, |combatant| row(screen, combatant, in_focus))
        })
    };
    let each = move || rows.get().into_iter().enumerate();
    view! { <For each=each key=|(place, _)| *place children=row_at /> }.into_any()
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
