//! What follows from a hero's wounds and numbers, and shows beside their effects.

use crate::games::arda::hero::{Form, Hero, Planned};
use crate::games::arda::saved::Track;
use crate::games::arda::tables::{DAILY_REST, TIRED};
use crate::games::arda::verbs::arg;
use crate::kit::refuse;
use crate::kit::words::{dotted, gone, when};
use crate::sheet::Tone;

pub fn treat(hero: Hero, mut form: Form) -> Planned {
    let note = hero.bleeding().map(|dice| format!("{dice} a round, until the cuts are treated."));
    form.titled("Bleeding", &note.unwrap_or_default());
    form.plan("Treat the cuts", |turn| {
        turn.close_cuts();
        turn.done("The bleeding stops")
    })
}

/// What follows from a hero's numbers, and so cannot simply be ended: a name, a few words,
/// an explanation and a tone.
pub fn statuses(hero: Hero) -> Vec<(&'static str, String, &'static str, Tone)> {
    let (state, morale, mut all) = (hero.state, hero.morale(), Vec::new());
    let mut add = |holds: bool, name, detail: &str, about, tone| {
        all.extend(holds.then(|| (name, detail.to_owned(), about, tone)));
    };
    let (nonlethal, hunger) = (state.get(Track::Nonlethal), state.get(Track::Hunger));
    let awake = hero.health() > 0;
    add(awake && hero.is_bloodied(), "Bloodied", "", "At half health or less.", Tone::Bad);
    let tired = awake && hero.is_tired() && !hero.is(TIRED);
    add(tired, TIRED, "", "Health less fatigue is 50 or under.", Tone::Bad);
    let aged = format!("{nonlethal} · aged {} months", 6 * nonlethal);
    let about = "Constitution −1 for every 3 points. Rest clears 1 in 10 minutes, and healing all.";
    add(nonlethal > 0, "Negative energy", &aged, about, Tone::Bad);
    let starving = hero.needs_food() && (hunger > 0 || state.get(Track::Unfed) >= 12 * 60);
    let about = "Each point takes 2 off Strength and Constitution. 24 hours unfed kill.";
    add(starving, "Hunger", when(hunger > 0, &hunger.to_string()), about, Tone::Bad);
    let weary = state.get(Track::Awake) > 24 * 60 - DAILY_REST;
    add(weary, "Needs rest", "", "Everyone needs 4 hours of rest a day.", Tone::Accent);
    let about = "Carrying more than 10 lb for each point of Strength.";
    add(hero.load_left().total() < 0, "Overloaded", "", about, Tone::Bad);
    let about = "Each point under 5 is −1 on a d20. From 7 alcohol does no harm, 10 doubles experience, and 11 is euphoria.";
    let tone = if morale < 5 { Tone::Bad } else { Tone::Good };
    let detail = dotted(&[&morale.to_string(), when(morale > 10, "euphoric")]);
    add(hero.rules().morale && morale != 5, "Morale", &detail, about, tone);
    all
}

pub fn status(hero: Hero, mut form: Form) -> Planned {
    let held =
        statuses(hero).into_iter().find(|status| form.command.get(arg::NAME) == Some(status.0));
    let (name, detail, about, _) = held.ok_or_else(|| gone("condition"))?;
    form.titled(&dotted(&[name, &detail]), about);
    form.plan("", |_| refuse("That follows from their numbers, and ends when those change."))
}
