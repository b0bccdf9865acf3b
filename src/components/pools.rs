//! A hero's pools and conditions, wherever the hero is shown.

use leptos::prelude::*;
use tableside_rules::sheet::{Chip, Pool, Summary, Tone};

use super::scope::Scope;
use crate::widgets::{Tap, bar_reading, face, group, icon, nothing, span, stepper, strong};

pub fn seal(summary: &Summary) -> AnyView {
    face("seal tinted", summary.icon, summary.tint)
}

/// "Human Knight · Level 6", then the rank set off in the game's colour.
pub fn standing(summary: &Summary) -> AnyView {
    let separator = if summary.rank.is_empty() || summary.line.is_empty() { "" } else { " · " };
    group(
        "standing",
        vec![span("", &format!("{}{separator}", summary.line)), span("accent", &summary.rank)],
    )
}

pub fn pools(scope: &Scope, pools: &[Pool]) -> AnyView {
    let class = match pools.len() {
        3 => "pools three",
        4 => "pools four",
        _ => "pools",
    };
    group(class, pools.iter().map(|each| pool(scope, each)).collect())
}

fn pool(scope: &Scope, pool: &Pool) -> AnyView {
    let Pool { label, current, max, .. } = *pool;
    let kind: &str = pool.icon.into();
    let (shown, exact) = if pool.and_a_half { ("½", ".5") } else { ("", "") };
    let left = vec![icon(kind), span("cap", label), strong("figure", &format!("{current}{shown}"))];
    let reading = |left: AnyView| group("reading", vec![left, span("dim", &format!("/ {max}"))]);
    let meter = bar_reading(label, kind, current, max, format!("{current}{exact}"));
    let class = if kind == "heart" { "pool heart" } else { "pool" };
    if scope.locked {
        return group(class, vec![reading(group("left", left)), meter]);
    }
    let open =
        Tap::holding("left", left).named(format!("Change {label}, {current}{shown} of {max}"));
    let between = group(class, vec![reading(open.on_boxed(scope.opens(&pool.open))), meter]);
    stepper(label, between, Some(scope.sends(&pool.decrease)), Some(scope.sends(&pool.increase)))
}

pub fn chips(scope: &Scope, chips: &[Chip]) -> Vec<AnyView> {
    let draw = |chip: &Chip| {
        let (class, picture) = match chip.tone {
            Tone::Good => ("chip boon", "boon"),
            Tone::Bad => ("chip bane", "bane"),
            _ => ("chip", ""),
        };
        Tap::holding(class, vec![icon(picture), strong("", &chip.label), span("dim", &chip.detail)])
            .unless(scope.locked)
            .on_boxed(scope.opens(&chip.open))
    };
    chips.iter().map(draw).collect()
}

/// A condition in little, to be read rather than tapped.
pub fn tag(tone: Tone, label: &str, detail: &str) -> AnyView {
    let (class, picture) = match tone {
        Tone::Good => ("tag boon", "boon"),
        Tone::Bad => ("tag bane", "bane"),
        _ => ("tag", ""),
    };
    group(class, vec![icon(picture), span("", label), span("dim", detail)])
}

/// The chips, the way to add one, and whatever is waiting to be done.
pub fn conditions(scope: &Scope, summary: &Summary) -> AnyView {
    let mut all = chips(scope, &summary.chips);
    if !scope.locked {
        all.push(
            Tap::new("chip new", &summary.add_condition.label)
                .icon("plus")
                .on_boxed(scope.presses(&summary.add_condition)),
        );
        all.extend(summary.calls.iter().map(|call| scope.button("chip call", call, "")));
    }
    if all.is_empty() { nothing() } else { group("chips", all) }
}
