//! An attack in four taps: the move, the target, the roll, and applying it.

use std::rc::Rc;

use leptos::prelude::*;
use tableside_rules::sheet::{Command, Field, Move, Odds, Target, percent};

use super::screen::Screen;
use crate::browser;
use crate::components::alerts::{self, Layer};
use crate::components::scope::Scope;
use crate::components::{log, offer};
use crate::store::{Place, Review, SEVERAL, Store};
use crate::widgets::field::{Edit, field};
use crate::widgets::{Tap, bar, group, heading, icon, nothing, small, span, strong};

pub(super) fn steps(screen: Screen, scope: &Scope) -> AnyView {
    let (store, who) = (scope.store, &scope.subject);
    if let Some(review) = &store.desk.read().review {
        let attacker = screen.name_of(&review.subject).filter(|_| review.subject != *who);
        let whose = attacker.map(|name| format!("{name}’s attack")).unwrap_or_default();
        return step("4", "Apply", small("", &whose), self::review(store, review));
    }
    let moves = screen.watch.read_value().moves(who);
    from_moves(scope, &moves, &|chosen, command| aiming(scope, chosen, command))
}

/// The steps from choosing one of these moves. `aiming` draws the rest, given the move that is
/// chosen and the same with its targets.
pub fn from_moves(
    scope: &Scope,
    moves: &[Move],
    aiming: &dyn Fn(&Command, &Command) -> [AnyView; 2],
) -> AnyView {
    if moves.is_empty() {
        return nothing();
    }
    let aim = scope.store.desk.read().offer.clone().and_then(|open| match open.place {
        Place::Stage(chosen) if open.subject == scope.subject => Some((chosen, open.command)),
        _ => None,
    });
    let is_chosen = |each: &Move| aim.as_ref().is_some_and(|(chosen, _)| *chosen == each.command);
    let (all, more) = more(scope, "moves", moves.iter().any(|each| each.spare));
    let shown = moves.iter().filter(|each| all || !each.spare || is_chosen(each));
    let cards = shown.map(|each| move_card(scope, each, is_chosen(each))).collect();
    let mut parts = vec![step("1", "Attack", more, group("picks", cards))];
    if let Some((chosen, command)) = &aim {
        parts.extend(aiming(chosen, command));
    }
    group("blocks", parts)
}

/// Whether a tap adds a target to the others, and the button that says so.
pub fn several(scope: &Scope) -> (bool, AnyView) {
    let (several, toggle) = scope.fold(SEVERAL.to_owned(), false);
    let tap = Tap::new("btn bare", "Several").named("Several targets".to_owned());
    (several, tap.pressed(several).on_boxed(toggle))
}

pub fn step(number: &str, title: &str, aside: AnyView, body: AnyView) -> AnyView {
    let head =
        group("step-head", vec![group("mark", vec![span("", number)]), heading(title, aside)]);
    group("section", vec![head, body])
}

/// Whether the seldom wanted cards are on show, and the button that says so.
pub fn more(scope: &Scope, what: &str, are_any: bool) -> (bool, AnyView) {
    let (open, toggle) = scope.fold(format!("all {what}"), false);
    let word = if open { "Fewer" } else { "More" };
    let tap = Tap::new("btn bare", word).named(format!("{word} {what}"));
    (open, if are_any { tap.expanded(open).on_boxed(toggle) } else { nothing() })
}

fn move_card(scope: &Scope, each: &Move, is_chosen: bool) -> AnyView {
    let title = group("pick-title", vec![icon(each.icon.into()), span("name", &each.name)]);
    let tap = Tap::holding("pick move", vec![title, small("", &each.detail), icon("check")]);
    if !each.aimed {
        return tap.on_boxed(scope.opens(&each.command));
    }
    let (store, who, command) = (scope.store, scope.subject.clone(), each.command.clone());
    tap.pressed(is_chosen).on(move || {
        store.aim(&who, &command, command.clone());
        browser::reveal_soon(".targets");
    })
}

fn aiming(scope: &Scope, chosen: &Command, command: &Command) -> [AnyView; 2] {
    let store = scope.store;
    let targets_of = |command| store.library(|library| library.targets(&scope.subject, command));
    let targets = targets_of(command).or_else(|_| targets_of(chosen)).unwrap_or_default();
    let are_likely = targets.iter().any(|each| each.likely);
    let (all, more) = more(scope, "targets", are_likely && targets.iter().any(|each| !each.likely));
    let (several, toggle) = several(scope);
    let shown = targets.iter().filter(|each| all || each.likely || each.selected || !are_likely);
    let cards = shown.map(|each| target_card(scope, chosen, each, several)).collect();
    let names: Vec<&str> =
        targets.iter().filter(|each| each.selected).map(|each| each.name.as_str()).collect();
    let roll =
        offer::open_offer(store, &Place::Stage(chosen.clone())).filter(|_| !names.is_empty());
    let roll = roll.map_or_else(nothing, |(title, body)| {
        let aside = small("", &format!("{title} on {}", names.join(", ")));
        step("3", "Roll", aside, group("felt offered", vec![body]))
    });
    [step("2", "Target", group("buttons", vec![toggle, more]), group("picks targets", cards)), roll]
}

fn target_card(scope: &Scope, chosen: &Command, target: &Target, several: bool) -> AnyView {
    let Target { name, health: (health, max), .. } = target;
    let title = group("pick-title", vec![span("name", name), strong("", &percent(target.chance))]);
    let detail = format!("{} · mean {}", target.detail, Odds::rounded(target.mean));
    let content = vec![
        title,
        small("", detail.trim_start_matches([' ', '·'])),
        bar(name, "heart", *health, *max),
        icon("check"),
    ];
    let (scope, chosen) = (scope.clone(), chosen.clone());
    let command = if several { target.toggle.clone() } else { target.only.clone() };
    Tap::holding("pick target", content).pressed(target.selected).on(move || {
        scope.store.aim(&scope.subject, &chosen, command.clone());
        if !several {
            browser::reveal_soon(".stage .offer > .fields");
            browser::focus_soon(".stage .confirm .go");
        }
    })
}

fn review(store: Store, review: &Review) -> AnyView {
    let overrule = |each: &Field| {
        let key = each.key.clone();
        let on = Rc::new(move |edit| match edit {
            Edit::Typed(value) | Edit::Chosen(value) => store.overrule(&key, &value),
            Edit::Entered => store.apply_review(),
            Edit::Left => {}
        });
        field(&offer::as_typed(each, &review.command), false, nothing(), on)
    };
    let buttons = vec![
        Tap::new("btn big", "Cancel").on(move || _ = store.drop_review()),
        Tap::new("btn go big", "Apply").icon("check").on(move || store.apply_review()),
    ];
    let parts = vec![
        log::thrown(&review.entries),
        group("fields", review.fields.iter().map(overrule).collect()),
        group("confirm", vec![alerts::of_layer(store, Layer::Offer), group("buttons", buttons)]),
    ];
    group("felt offered review", parts)
}
