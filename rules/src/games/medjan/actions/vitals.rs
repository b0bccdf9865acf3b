//! Damage, healing, mana, rests, conditions and daily uses.

use super::Turn;
use crate::games::medjan::hero::{Hero, MAX_AMOUNT, Suffered, Vital};
use crate::games::medjan::peoples::d6;
use crate::games::medjan::resolve::{self, LIFE_CHECKS, Outcome};
use crate::games::medjan::tables::*;
use crate::games::medjan::words::{counted, dotted, when};
use crate::play::Stop;
use crate::sheet::{Command, Entry, Refusal, Tone, signed};

/// Moves a pool to a new level, and says what happened. Every change to HP or MP comes through
/// here, so falling and fainting each happen once however they come about.
pub(crate) fn set(turn: &mut Turn, vital: Vital, to: i32) -> String {
    let (before, max) = (turn.hero().current(vital), turn.hero().max(vital));
    let after = to.clamp(0, max);
    if after == before {
        return format!("{} stays at {before}", vital.name());
    }
    let actor = &mut turn.scene.cast[turn.who];
    match vital {
        Vital::Hp => {
            let failures = actor.state.failures;
            if after == 0 {
                actor.history.clear();
                actor.mark("Fell at 0 HP", 0, 0);
            } else if before == 0 {
                actor.mark("Healed", failures, 0);
            }
            let state = &mut actor.state;
            (state.damage, state.passes, state.failures, state.stable) = (max - after, 0, 0, false);
        }
        Vital::Mp => actor.state.mana_spent = max - after,
    }
    if after == 0 && !turn.hero().is_dead() {
        turn.play.prompt(turn.who, Command::new(vital.pick("life-check", "wake")));
    }
    let falls = when(after == 0, vital.pick("falls unconscious", "faints"));
    dotted(&[&format!("{} {before} to {after}", vital.name()), falls])
}

fn death(hero: Hero) -> Option<String> {
    hero.is_dead().then(|| format!("{} is dead.", hero.actor.name))
}

pub(crate) fn heal(turn: &mut Turn, amount: i32) -> Result<String, Refusal> {
    turn.obey(death(turn.hero()))?;
    Ok(set(turn, Vital::Hp, turn.hero().current(Vital::Hp) + amount))
}

pub(crate) fn amount_in(command: &Command) -> Result<Option<i32>, Refusal> {
    command.number("amount", 0..=MAX_AMOUNT)
}

/// The damage that a hero takes from an amount of the command's type, and why it differs.
pub(crate) fn damage_taken(
    hero: Hero,
    command: &Command,
    amount: i32,
) -> Result<(i32, String), Refusal> {
    let Some(kind) = DamageType::given(command, "type")? else {
        return Ok((amount, String::new()));
    };
    let affinity = hero.affinity(kind);
    let why = format!("{} to {}", affinity.name, kind.id());
    Ok((
        resolve::damage(amount, false, affinity),
        when(affinity != Affinity::Plain, &why).to_owned(),
    ))
}

pub(super) fn change(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let amount = command.need("amount", amount_in(command)?)?;
    let vital = if command.verb().ends_with("mp") { Vital::Mp } else { Vital::Hp };
    let before = turn.hero().current(vital);
    let mut why = String::new();
    let (title, to) = match command.verb() {
        "damage" => {
            let taken;
            (taken, why) = damage_taken(turn.hero(), command, amount)?;
            (format!("Takes {taken} damage"), before - taken)
        }
        "heal" => (format!("Heals {amount}"), before + amount),
        "spend-mp" => {
            turn.obey((amount > before).then(|| format!("Only {before} MP is left to spend.")))?;
            (format!("Spends {amount} MP"), before - amount)
        }
        "regain-mp" => (format!("Regains {amount} MP"), before + amount),
        _ => (format!("{} set to {amount}", vital.name()), amount),
    };
    if vital == Vital::Hp && to > before {
        turn.obey(death(turn.hero()))?;
    }
    let mut entry = Entry::new(title).detail(dotted(&[&why, &set(turn, vital, to)]));
    let change = turn.hero().current(vital) - before;
    if change != 0 {
        entry = entry.verdict(
            format!("{} {}", signed(change), vital.name()),
            if change < 0 { Tone::Bad } else { Tone::Good },
        );
    }
    turn.log(entry)
}

/// Counts a dying hero's life check, and finishes its entry in the log.
pub(super) fn count_life_check(turn: &mut Turn, outcome: Outcome, mut entry: Entry) -> Entry {
    let (max, (passes, before)) = (turn.hero().max(Vital::Hp), turn.hero().life_checks());
    let actor = &mut turn.scene.cast[turn.who];
    let (passes, failures) = resolve::life_check((passes, before), outcome);
    let passes = passes.min(LIFE_CHECKS);
    (actor.state.passes, actor.state.failures, actor.state.stable) = (passes, failures, false);
    entry.verdict = match (passes, failures) {
        (LIFE_CHECKS, _) => {
            (actor.state.stable, actor.state.damage) = (true, max - 1);
            "Stable"
        }
        (_, LIFE_CHECKS) => "Dead",
        _ if outcome.succeeds() => "Passed",
        _ => "Failed",
    }
    .to_owned();
    entry.detail = dotted(&[&entry.detail, &format!("{passes} passed, {failures} failed")]);
    actor.mark(&format!("{} on {}", entry.verdict, entry.total.unwrap_or(0)), before, failures);
    entry
}

/// Why a hero can't rest, if they can't.
pub(crate) fn no_rest(hero: Hero) -> Option<String> {
    death(hero).or(hero
        .is_dying()
        .then(|| format!("{} is dying, and needs life checks or healing first.", hero.actor.name)))
}

pub(super) fn rest(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    turn.obey(no_rest(turn.hero()))?;
    let mut entry = Entry::new(if command.verb() == "rest" { "Short rest" } else { "A new day" });
    if command.verb() == "recover" {
        let (face, stoutness) =
            (d6(turn.play, turn.who, "Days of rest")?, turn.hero().score(Attribute::Stoutness));
        let days = resolve::recovery_days(face, stoutness);
        entry = Entry::new("Recovers from wounds")
            .total(face.into(), days - face)
            .verdict(counted(days, "day"), Tone::Good);
        entry.detail = set(turn, Vital::Hp, MAX_AMOUNT);
    }
    entry.detail = dotted(&[&entry.detail, &set(turn, Vital::Mp, MAX_AMOUNT)]);
    turn.state().sprint = 0;
    if command.verb() != "rest" {
        turn.state().used.clear();
    }
    turn.log(entry)
}

/// Someone wakes a hero who has pulled through.
pub(super) fn rouse(turn: &mut Turn, _: &Command) -> Result<(), Stop> {
    let state = turn.state();
    if !state.stable {
        return Err(Refusal::new(
            "Only a hero who has pulled through their life checks can be woken like that.",
        )
        .into());
    }
    (state.stable, state.passes, state.failures) = (false, 0, 0);
    turn.done("Is woken")
}

pub(super) fn add_condition(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let (id, note) =
        (Condition::needed(command, "condition")?, command.text("note")?.unwrap_or_default());
    turn.note(Entry::new(id.name).detail(if note.is_empty() { id.gist } else { &note }));
    let conditions = &mut turn.state().conditions;
    match conditions.iter_mut().find(|held| held.id == id) {
        Some(held) => held.note = note,
        None => conditions.push(Suffered { id, note }),
    }
    Ok(())
}

pub(super) fn end_condition(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let condition = Condition::needed(command, "condition")?;
    turn.state().conditions.retain(|held| held.id != condition);
    turn.done(format!("No longer {}", condition.name))
}

/// The damage types in a command's argument, each once, unless it is absent.
pub(crate) fn types_in(command: &Command, key: &str) -> Result<Option<Vec<DamageType>>, Refusal> {
    let mut types = Vec::new();
    for id in command.list(key) {
        let kind = DamageType::parse(id)?;
        if !types.contains(&kind) {
            types.push(kind);
        }
    }
    Ok(command.get(key).map(|_| types))
}

pub(super) fn resistances(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let state = turn.state();
    for (key, list) in [
        ("weak", &mut state.weak),
        ("resistant", &mut state.resistant),
        ("immune", &mut state.immune),
    ] {
        if let Some(types) = types_in(command, key)? {
            *list = types;
        }
    }
    turn.done("Resistances changed")
}

pub(super) fn use_skill(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let skill = Skill::needed(command, "skill")?;
    if !turn.hero().has(skill) || skill.daily_uses() == 0 {
        return Err(
            Refusal::new(format!("{} isn’t one of this hero’s daily skills.", skill.name)).into()
        );
    }
    match turn.hero().uses_left(skill) {
        0 => turn.play.unless_anyway(format!("{} has no uses left today.", skill.name))?,
        _ => turn.state().used.push(skill),
    }
    let mut entry =
        Entry::new(skill.name).detail(format!("{} left today", turn.hero().uses_left(skill)));
    if skill == Skill::Sprinter {
        let face = d6(turn.play, turn.who, skill.name)?;
        turn.state().sprint = face;
        entry = entry.total(face.into(), 0).verdict(format!("Dexterity +{face}"), Tone::Good);
    }
    turn.log(entry)
}

pub(super) fn regain_use(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let skill = Skill::needed(command, "skill")?;
    let used = &mut turn.state().used;
    if let Some(place) = used.iter().position(|&used| used == skill) {
        used.remove(place);
    }
    turn.done(format!("Regains a use of {}", skill.name))
}

pub(super) fn end_sprint(turn: &mut Turn, _: &Command) -> Result<(), Stop> {
    turn.state().sprint = 0;
    turn.done("Stops sprinting")
}
