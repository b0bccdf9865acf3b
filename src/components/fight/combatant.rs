//! The combatant in focus: how they are, and what they can do.

use leptos::prelude::*;
use tableside_rules::sheet::{Allowance, Combatant, Prompt, Tone, Tracker};

use super::attack;
use super::screen::Screen;
use crate::components::scope::Scope;
use crate::components::{fields, pools, trauma_meter};
use crate::route::Route;
use crate::widgets::{Tap, group, heading, icon, line, link, note, nothing, small, span};

pub fn panel(screen: Screen, fight: &Scope, tracker: &Tracker, combatant: &Combatant) -> AnyView {
    let Combatant { id, name, summary, .. } = combatant;
    let scope = Scope::new(screen.store, id);
    let (is_managing, toggle) = scope.fold("combatant's menu".to_owned(), false);
    let is_managing = is_managing || tracker.round == 0;
    let more = if tracker.round == 0 {
        Tap::new("btn", "Done").on(move || screen.pick(""))
    } else {
        Tap::glyph("btn", "dots", &format!("Manage {name}")).expanded(is_managing).on_boxed(toggle)
    };
    let sheet = vec![span("", "Sheet"), span("unseen", &format!(" of {name}"))];
    let sheet = link("btn", Route::Character(id.clone()).to_string(), false, sheet);
    let about = [summary.line.as_str(), &combatant.brief].join(" · ");
    let words =
        group("grow", vec![line("hero-name", name), small("", about.trim_matches([' ', '·']))]);
    let left = combatant.left.iter().map(|each| allowance(&scope, each)).collect();
    let stance = fields::in_place(&scope, &combatant.set_stance, &combatant.stance);
    let trauma = summary.trauma.as_ref().map_or_else(nothing, |trauma| {
        group("in-brief", vec![trauma_meter::glance(trauma), scope.buttons(&trauma.actions)])
    });
    let parts = vec![
        notice(fight, tracker),
        seats_blow(screen),
        group("blocks", tracker.prompts.iter().map(|each| prompt(fight, each)).collect()),
        group("masthead", vec![pools::seal(summary), words, group("buttons", vec![sheet, more])]),
        if is_managing { group("drawer", vec![scope.buttons(&combatant.menu)]) } else { nothing() },
        pools::pools(&scope, &summary.pools),
        group("state-line", vec![pools::conditions(&scope, summary), group("chips", left)]),
        tactics(&combatant.tactics),
        if tracker.round > 0 { attack::steps(screen, &scope) } else { nothing() },
        titled("Position", !combatant.stance.is_empty(), stance),
        trauma,
    ];
    group("sections focus", parts)
}

/// How a foe fights, marked as the GM's.
pub fn tactics(told: &str) -> AnyView {
    if told.is_empty() {
        return nothing();
    }
    group("tactics", vec![group("cap", vec![icon("lock"), span("", "Tactics")]), line("", told)])
}

fn titled(title: &str, has_content: bool, content: AnyView) -> AnyView {
    if has_content { group("section", vec![heading(title, nothing()), content]) } else { nothing() }
}

fn notice(fight: &Scope, tracker: &Tracker) -> AnyView {
    if tracker.notice.is_empty() || tracker.round == 0 {
        return nothing();
    }
    group("due", vec![note(Tone::Plain, &tracker.notice), fight.button("btn go", &tracker.end, "")])
}

fn seats_blow(Screen { store, seats_blow, .. }: Screen) -> AnyView {
    seats_blow.get().map_or_else(nothing, |blow| {
        let overrule = Tap::new("btn", "Overrule").on(move || store.overrule_blow());
        group("due", vec![line("note", &blow), overrule])
    })
}

fn prompt(fight: &Scope, prompt: &Prompt) -> AnyView {
    let scope = Scope::new(fight.store, &prompt.who);
    let skip = Tap::new("btn", "Skip").named(format!("Skip {}", prompt.open.label));
    let parts = vec![
        line("note", "Still to settle."),
        scope.button("btn go", &prompt.open, ""),
        skip.on_boxed(scope.sends(&prompt.dismiss)),
    ];
    group("due", parts)
}

pub fn allowance(scope: &Scope, allowance: &Allowance) -> AnyView {
    let Allowance { label, left, of, .. } = *allowance;
    let pip = |place: i32| group(if place < left { "pip on" } else { "pip" }, Vec::new());
    let mut content = vec![span("", label)];
    content.extend((0..of.min(8)).map(pip));
    Tap::holding("allowance", content)
        .named(format!("{label}: {left} of {of} left"))
        .repeats()
        .on_boxed(scope.sends(&allowance.spend))
}
