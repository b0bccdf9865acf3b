//! The fight as the players may see it, large enough for a television.

use leptos::prelude::*;
use tableside_rules::sheet::{Entry, PlayersView, Seen, Standing};

use crate::browser::{self, preferences};
use crate::components::{log, table_status};
use crate::store::Store;
use crate::widgets::likeness::likeness_of;
use crate::widgets::{bar, group, icon, line, nothing, small, span, status, strong, title};

const ON_SHOW: &str = "on-show";
/// With more than this, each is drawn smaller.
const MOST_IN_A_ROW: usize = 8;
/// How many lines follow the last roll.
const MOST_UPSHOTS: usize = 2;

/// Turns every players' view on this device to this fight.
pub(super) fn show(fight: &str) {
    if preferences::latest(ON_SHOW).as_deref() != Some(fight) {
        preferences::remember(ON_SHOW, fight);
    }
}

/// What a seat has been sent, or else what this device holds.
pub fn board(store: Store, campaign: &str) -> AnyView {
    if let Some(seat) =
        store.table.seat.get().filter(|seat| seat.is_open || seat.campaign == campaign)
    {
        return drawn(&seat.picture.view, table_status::of_seat(store, &seat));
    }
    let view = store.library(|library| {
        let mut fights = library.fights(campaign);
        fights.retain(|fight| fight.round > 0);
        // The one that was handed over or is on the GM's screen, or else the one that moved last.
        let handed = store.fight().filter(|_| store.is_handed_over()).map(|fight| fight.id);
        let wanted = handed.or_else(|| preferences::latest(ON_SHOW));
        let fight = fights.iter().max_by_key(|fight| {
            (wanted.as_ref() == Some(&fight.id), store.saves(|saves| saves.saved_at(&fight.id)))
        });
        fight.map_or_else(|| library.party_view(campaign), |fight| library.players_view(&fight.id))
    });
    drawn(&view.unwrap_or_default(), nothing())
}

fn drawn(view: &PlayersView, connection: AnyView) -> AnyView {
    browser::reveal_soon(".board [aria-current]");
    let name = if view.name.is_empty() { "All is quiet" } else { &view.name };
    let head = group("rule", vec![title(name), connection, round(view)]);
    let class = if view.combatants.len() > MOST_IN_A_ROW { "company many" } else { "company" };
    group("board", vec![head, acting(view), last_roll(view), order(class, view, &card)])
}

pub fn round(view: &PlayersView) -> AnyView {
    match view.round {
        0 => nothing(),
        round => status("round", "Round", round.into(), format!("Round {round}")),
    }
}

/// Everyone in view, each as `parts` draws them.
pub fn order(
    class: &'static str,
    view: &PlayersView,
    parts: &dyn Fn(&Seen) -> Vec<AnyView>,
) -> AnyView {
    let item = |seen: &Seen| {
        let is_out = !matches!(seen.standing, Standing::Up | Standing::Dying);
        view! { <li class=is_out.then_some("out") aria-current=seen.acting.then_some("true")>{parts(seen)}</li> }
            .into_any()
    };
    let items: Vec<AnyView> = view.combatants.iter().map(item).collect();
    let name = if view.round > 0 { "Turn order" } else { "At the table" };
    view! { <ol class=class aria-label=name>{items}</ol> }.into_any()
}

pub fn turn_badge(seen: &Seen) -> AnyView {
    match (seen.acting, seen.next) {
        (true, _) => span("badge now", "Now"),
        (_, true) => span("badge now next", "Next"),
        _ => nothing(),
    }
}

/// A hero's bar and figure, or a foe's word.
pub fn health(seen: &Seen) -> AnyView {
    let parts = match seen.health {
        Some((health, max)) => {
            vec![bar(&seen.name, "heart", health, max), strong("", &health.to_string())]
        }
        None => vec![span("", &seen.state)],
    };
    group("health", parts)
}

fn card(seen: &Seen) -> Vec<AnyView> {
    vec![
        turn_badge(seen),
        likeness_of(seen),
        span("name", &seen.name),
        health(seen),
        small("", &seen.conditions.join(", ")),
    ]
}

/// The first of some, and what they are called together.
pub fn named(view: &PlayersView, is_one: fn(&Seen) -> bool) -> Option<(&Seen, String)> {
    let mut all = view.combatants.iter().filter(|seen| is_one(seen));
    let first = all.next()?;
    Some(match all.count() {
        0 => (first, first.name.clone()),
        more => (first, format!("{} and {more} more", first.name)),
    })
}

fn acting(view: &PlayersView) -> AnyView {
    let Some((first, name)) = named(view, |seen| seen.acting) else {
        let hint = line("dim", "The turn order shows here once a fight starts.");
        return group("acting quiet", vec![group("actor", vec![icon("candle"), hint])]);
    };
    let actor =
        group("actor", vec![likeness_of(first), span("cap", "Now acting"), line("name", &name)]);
    let next = named(view, |seen| seen.next).map_or_else(nothing, |(first, name)| {
        group("up-next", vec![span("cap", "Next"), likeness_of(first), span("name", &name)])
    });
    group("acting", vec![actor, next])
}

/// The latest action that had a roll or an upshot: that drawn large, and what came of it.
fn last_roll(view: &PlayersView) -> AnyView {
    let is_news = |entry: &Entry| entry.is_roll() || !entry.verdict.is_empty();
    let Some(last) = view.log.iter().rposition(is_news) else {
        return group("felt idle", vec![icon("dice"), line("dim", "Rolls land here.")]);
    };
    let start = view.log[..=last].iter().rposition(|entry| !entry.follows).unwrap_or(0);
    let action = &view.log[start..=last];
    let has_dice =
        action.iter().position(|entry| !entry.faces.is_empty() && !entry.verdict.is_empty());
    let first = has_dice.filter(|&at| action[at].who == action[0].who);
    let first = first.or_else(|| action.iter().position(is_news)).unwrap_or(0);
    let large = Entry::clone(&action[first]);
    let upshot = |entry: &Entry| group("", vec![span("dim", &entry.who), span("", &entry.title)]);
    let rest = action[first + 1..]
        .iter()
        .filter(|entry| entry.who != large.who && !entry.verdict.is_empty());
    let upshots: Vec<_> = rest.rev().take(MOST_UPSHOTS).map(upshot).collect();
    let who = span("cap", &large.who);
    group(
        "felt",
        vec![who, log::large(large), group("upshots", upshots.into_iter().rev().collect())],
    )
}
