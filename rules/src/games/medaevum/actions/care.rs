//! A healer's two checks: first aid, and restoring health between fights.

use super::check::{Check, ROLL};
use super::death;
use crate::games::medaevum::hero::{Form, Hero, Planned, Turn};
use crate::games::medaevum::resolve::{Down, Fate};
use crate::games::medaevum::saved::MAX_FIGURE;
use crate::games::medaevum::tables::Score;
use crate::games::medaevum::verbs::{Verb, arg};
use crate::games::medaevum::words::CARE;
use crate::kit::Done;
use crate::kit::words::change;
use crate::play::Who;
use crate::sheet::{Choice, Entry, Field, Input, Tone};

/// The starter skill that a healer uses unless they pick another.
const HEALERS_SKILL: &str = "Physic";

/// Why this care is against the rules, if it is.
fn objection(healer: Hero, patient: Hero, is_first_aid: bool) -> Option<String> {
    let (name, body) = (&patient.actor.name, patient.body());
    Some(if patient.is_dead() {
        format!("{name} is dead.")
    } else if let Some(by) = patient.held().forbids(CARE).filter(|_| patient.who != healer.who) {
        format!("{by}: {name} refuses all help.")
    } else if is_first_aid {
        if patient.state.bleeding > 0 || patient.fate() == Some(Fate::Dying) {
            return None;
        }
        format!("{name} is neither bleeding nor known to be dying.")
    } else if let Some(fallen) = death::unable(patient) {
        fallen
    } else if healer.house.one_try_per_patient && patient.state.was_healed {
        format!("{name} has been treated since their last rest.")
    } else if !healer.house.one_try_per_patient && healer.state.has_healed {
        format!("{} has tried healing since their last rest.", healer.actor.name)
    } else if body.health == body.max_health {
        format!("{name} is at full health.")
    } else {
        return None;
    })
}

/// The patient is the one named, or else the first who needs it.
pub fn care(hero: Hero, mut form: Form) -> Planned {
    let (scene, is_first_aid) = (hero.scene, form.verb == Verb::FirstAid);
    let (title, note) = if is_first_aid {
        (
            "First aid",
            "Success stops bleeding and saves the dying. Failure makes bleeding worse by 1.",
        )
    } else {
        (
            "Healing",
            "Out of combat, once per rest. Success restores 1d10 health, and failure costs 1.",
        )
    };
    form.titled(title, note);
    let objection = |who: Who| objection(hero, Hero::of(scene, who), is_first_aid);
    let patient = match form.command.given(arg::PATIENT) {
        Some(id) => scene.find(id)?,
        None => (0..scene.cast.len()).find(|&who| objection(who).is_none()).unwrap_or(hero.who),
    };
    let choices = scene.cast.iter().map(|actor| Choice::new(&actor.id, &actor.name)).collect();
    form.show(Field::new(arg::PATIENT, "Patient", Input::One(choices), &scene.cast[patient].id));
    let in_combat = is_first_aid && !form.toggle(arg::CALM, "Out of combat");
    form.hint(arg::CALM, "Intellect in place of Combat");
    form.breaks.extend(objection(patient));
    let score = if in_combat { Score::Combat } else { Score::Intellect };
    let check = Check::read(hero, score, HEALERS_SKILL, &mut form)?;
    check.show_odds(&mut form);
    form.plan(ROLL, move |turn| {
        let succeeds = check.make(turn, title)?.succeeds();
        if is_first_aid {
            first_aid(&mut turn.of(patient), succeeds)
        } else {
            treat(turn, patient, succeeds)
        }
    })
}

fn first_aid(patient: &mut Turn, succeeds: bool) -> Done {
    let state = patient.state();
    let before = state.bleeding;
    state.bleeding = if succeeds || before == 0 { 0 } else { (before + 1).min(MAX_FIGURE) };
    let (moved, down) = (change("Bleeding", before, state.bleeding), state.down);
    if !moved.is_empty() {
        let title = if succeeds { "Bleeding stopped" } else { "Bleeds worse" };
        patient.tell(title, &moved)?;
    }
    match down {
        Some(down) if succeeds && down.fate == Fate::Dying => {
            patient.meet_fate(Entry::new("Saved"), Some(Down { fate: Fate::Stable, ..down }))
        }
        _ => Ok(()),
    }
}

fn treat(turn: &mut Turn, patient: Who, succeeds: bool) -> Done {
    turn.state().has_healed = true;
    turn.of(patient).state().was_healed = true;
    if !succeeds {
        turn.of(patient).lose_health(Entry::new("Hurt by the healer"), 1);
        return Ok(());
    }
    let roll = turn.roll("Health restored", 1, 10)?;
    let patient = &mut turn.of(patient);
    let moved = patient.regain(roll);
    patient
        .log(Entry::new("Heals").total(roll.into(), 0).detail(moved).verdict("Healed", Tone::Good))
}
