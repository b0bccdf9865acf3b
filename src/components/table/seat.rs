//! A player's phone at the table: the turn order while they wait, and their moves on their turn.

use leptos::prelude::*;
use tableside_rules::campaign::{Command, HeroCard};
use tableside_rules::live::{Aim, OwnTurn, Picture};
use tableside_rules::sheet::{Pool, Seen, Summary, Tone};

use crate::browser;
use crate::components::fight::attack::{self, step};
use crate::components::fight::{allowance, players};
use crate::components::scope::Scope;
use crate::components::{dice_tray, fields, log, offer, pools, table_notices, trauma_meter};
use crate::route::Route;
use crate::store::{Place, SeatView, Store};
use crate::widgets::likeness::{likeness, likeness_of};
use crate::widgets::{
    Tap, bar, group, heading, icon, line, link, nothing, small, span, strong, title, tone,
};

pub fn seat_screen(store: Store, seat: &SeatView, hero: &HeroCard) -> AnyView {
    let (scope, picture) = (Scope::new(store, &hero.id), &seat.picture);
    let turn = store.library(|library| picture.own_turn(library)).filter(|_| seat.is_present);
    let is_now = turn.as_ref().is_some_and(|turn| turn.is_now);
    let (is_open, toggle) = scope.fold("out of turn".to_owned(), false);
    let mut own = vec![
        masthead(picture, hero, is_now),
        group("meters", hero.summary.pools.iter().map(meter).collect()),
    ];
    own.extend([marks(&hero.summary), landed(store)]);
    let mut shared = vec![if seat.is_present { order(picture, &hero.id) } else { away() }];
    match &turn {
        Some(turn) if is_now => own.push(moves(&scope, picture, turn)),
        Some(turn) => {
            let fold =
                Tap::holding("rule fold", vec![span("name", "Act out of turn"), icon("down")]);
            shared.push(just_now(picture));
            shared.push(fold.expanded(is_open).on_boxed(toggle));
            shared.extend(is_open.then(|| moves(&scope, picture, turn)));
        }
        None => {}
    }
    if !picture.view.log.is_empty() {
        shared.push(group(
            "tray-log",
            vec![heading("Log", nothing()), log::lines(&mut picture.view.log.iter().rev())],
        ));
    }
    let mut foot = table_notices::for_a_player(store, seat);
    foot.extend(turn.filter(|_| is_now).map(|turn| end_turn(&scope, picture, &turn)));
    let foot = view! { <div class="seat-foot" aria-live="polite">{foot}</div> }.into_any();
    let parts = vec![group("seat-own", own), group("seat-shared", shared), foot];
    group(if is_now { "leaf seat now" } else { "leaf seat" }, parts)
}

fn masthead(picture: &Picture, hero: &HeroCard, is_now: bool) -> AnyView {
    let words = match is_now {
        true => vec![
            title("Your turn"),
            small("", &format!("{} · Round {}", hero.name, picture.view.round)),
        ],
        false => vec![title(&hero.name), small("", &hero.summary.line)],
    };
    let words = view! { <div class="grow" aria-live="polite">{words}</div> }.into_any();
    let sheet = link("btn", Route::of(hero).to_string(), false, vec![span("", "Sheet")]);
    group(
        "seat-head",
        vec![likeness(hero.summary.icon.into(), Some(hero.summary.tint)), words, sheet],
    )
}

fn meter(pool: &Pool) -> AnyView {
    let kind: &str = pool.icon.into();
    let figure = format!("{}{}", pool.current, if pool.and_a_half { "½" } else { "" });
    let reading = vec![
        icon(kind),
        span("cap", pool.label),
        strong("figure", &figure),
        span("dim", &format!("/ {}", pool.max)),
    ];
    group("vital", vec![group("", reading), bar(pool.label, kind, pool.current, pool.max)])
}

/// What else the hero's life hangs on: their trauma and their wounds.
fn marks(summary: &Summary) -> AnyView {
    let Some(trauma) = &summary.trauma else { return nothing() };
    let reading = format!("{} of {}", trauma.value, trauma.limit);
    let mut marks = vec![pools::tag(Tone::Plain, trauma.label, &reading)];
    marks.extend((!trauma.tallies.is_empty()).then(|| trauma_meter::tallies(&trauma.tallies)));
    group("tags", marks)
}

fn away() -> AnyView {
    let way = link("btn", Route::Live.to_string(), false, vec![span("", "About the table")]);
    let about = "The turn order shows here while you are at the table. Your sheet works meanwhile.";
    group("doorway", vec![line("note", about), way])
}

fn order(picture: &Picture, hero: &str) -> AnyView {
    let view = &picture.view;
    let row = |seen: &Seen| {
        let name = span("name", if seen.id == hero { "You" } else { &seen.name });
        let state =
            group("faring", vec![span("", &seen.conditions.join(", ")), players::health(seen)]);
        vec![likeness_of(seen), name, players::turn_badge(seen), state]
    };
    let head = match view.round {
        0 => heading("The party", small("", "No fight is under way")),
        _ => group("rule", vec![players::round(view), small("", &view.name)]),
    };
    group("section", vec![head, players::order("turns", view, &row)])
}

fn just_now(picture: &Picture) -> AnyView {
    let latest = picture.view.latest();
    let Some(first) = latest.first().filter(|entry| !entry.heading) else { return nothing() };
    let upshot = latest.iter().rfind(|entry| !entry.verdict.is_empty()).unwrap_or(first);
    let mut words = vec![small("", "Just now"), line("name", &log::titled(first))];
    words.extend((upshot.id != first.id).then(|| small("", &log::titled(upshot))));
    let figure =
        if upshot.verdict.is_empty() { log::figure(upshot.total) } else { upshot.verdict.clone() };
    group("just-now", vec![group("grow", words), strong(tone(upshot.tone), &figure)])
}

/// The player's own last roll, until they choose another move.
fn landed(store: Store) -> AnyView {
    let desk = store.desk.read();
    let Some(rolled) = desk.rolled.as_ref().filter(|_| desk.offer.is_none()) else {
        return nothing();
    };
    let next = rolled
        .next
        .iter()
        .map(|(subject, button)| Scope::new(store, subject).button("btn go", button, ""));
    let shut =
        Tap::glyph("shut", "x", "Put the roll away").on(move || store.desk.write().rolled = None);
    group("felt landed", vec![log::thrown(&rolled.entries), group("buttons", next.collect()), shut])
}

fn moves(scope: &Scope, picture: &Picture, turn: &OwnTurn) -> AnyView {
    let steps = attack::from_moves(scope, &turn.moves, &|chosen, command| {
        aiming(scope, picture, chosen, command)
    });
    let mut left: Vec<AnyView> = turn.left.iter().map(|each| allowance(scope, each)).collect();
    left.push(Tap::new("btn bare", "Flee").on_boxed(scope.sends(&turn.flee)));
    group(
        "blocks",
        vec![
            steps,
            fields::in_place(scope, &turn.set_stance, &turn.stance),
            group("chips unspent", left),
        ],
    )
}

fn aiming(scope: &Scope, picture: &Picture, chosen: &Command, command: &Command) -> [AnyView; 2] {
    let store = scope.store;
    let aims = store.library(|library| picture.aims(library, command));
    let are_likely = aims.iter().any(|aim| aim.likely);
    let (all, more) =
        attack::more(scope, "targets", are_likely && aims.iter().any(|aim| !aim.likely));
    let (several, toggle) = attack::several(scope);
    let card = |aim: &Aim| {
        let about = [aim.seen.state.clone()]
            .into_iter()
            .chain(aim.seen.conditions.iter().map(|it| it.to_ascii_lowercase()));
        let about = about.collect::<Vec<_>>().join(", ");
        let content = vec![
            likeness_of(&aim.seen),
            span("name", &aim.seen.name),
            small("", &about),
            icon("check"),
        ];
        let (scope, chosen) = (scope.clone(), chosen.clone());
        let command = if several { aim.toggle.clone() } else { aim.only.clone() };
        Tap::holding("pick aim", content)
            .named(format!("{} {about}", aim.seen.name))
            .pressed(aim.selected)
            .on(move || {
                store.aim(&scope.subject, &chosen, command.clone());
                browser::reveal_soon(".seat .confirm");
            })
    };
    let cards = aims
        .iter()
        .filter(|aim| all || aim.likely || aim.selected || !are_likely)
        .map(card)
        .collect();
    let roll = offer::open_offer(store, &Place::Stage(chosen.clone()))
        .filter(|_| aims.iter().any(|aim| aim.selected));
    let roll = roll
        .map_or_else(nothing, |(_, body)| step("3", "Roll", dice_tray::dice_choice(store), body));
    [step("2", "Target", group("buttons", vec![toggle, more]), group("picks targets", cards)), roll]
}

fn end_turn(scope: &Scope, picture: &Picture, turn: &OwnTurn) -> AnyView {
    let is_shared = picture.view.combatants.iter().filter(|one| one.acting).count() > 1;
    let next = match players::named(&picture.view, |seen| seen.next) {
        _ if is_shared => "It passes on once all are done".to_owned(),
        next => next.map(|(_, name)| format!("Up next: {name}")).unwrap_or_default(),
    };
    let has_acted = turn.left.first().is_none_or(|action| action.left == 0);
    let (store, end) = (scope.store, scope.sends(&turn.end));
    let tap = Tap::holding("next-turn", vec![span("name", "End turn"), icon("right")])
        .noted(&next)
        .on(move || {
            store.desk.write().clear_table();
            end();
        });
    group(if has_acted { "turn-over" } else { "turn-over early" }, vec![tap])
}
