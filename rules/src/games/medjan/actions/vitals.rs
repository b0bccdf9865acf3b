//! Damage, healing, mana, rests and daily uses.

use crate::games::medjan::hero::{Form, Hero, Planned, Turn, Vital};
use crate::games::medjan::house::lands::d6;
use crate::games::medjan::resolve::{self, LIFE_CHECKS, Outcome};
use crate::games::medjan::saved::MAX_AMOUNT;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::games::medjan::words::{AIMING, HOUR, NIGHT, READYING, SPRINTING, TREATED, sprint};
use crate::kit::affecting::Event;
use crate::kit::effects::ACTING;
use crate::kit::words::{counted, dotted, no_such, out_of, takes, when};
use crate::kit::{Done, refuse};
use crate::records::{Effect, Ends};
use crate::sheet::{Bar, Command, Entry, Odds, Refusal, Tone, signed};

/// Moves a pool to a new level, and says what happened. Every change to HP or MP comes through
/// here, so falling and fainting each happen once however they come about.
pub fn set(turn: &mut Turn, vital: Vital, to: i32) -> String {
    let (before, max) = (turn.view().current(vital), turn.view().max(vital));
    let after = to.clamp(0, max);
    if after == before {
        return String::new();
    }
    match vital {
        Vital::Hp => {
            // A new wound wants treating again.
            turn.shed(&|held| held.key == TREATED && !(before..max).contains(&after));
            let failures = turn.view().state.failures;
            if after == 0 {
                turn.history().clear();
                turn.mark("Fell at 0 HP", 0, 0);
            } else if before == 0 {
                turn.mark("Healed", failures, 0);
            }
            let state = turn.state();
            (state.damage, state.passes, state.failures, state.stable) = (max - after, 0, 0, false);
        }
        Vital::Mp => turn.state().mana_spent = max - after,
    }
    if after == 0 && vital.pick(true, !turn.view().is_dying()) && !turn.view().is_dead() {
        turn.play.prompt(turn.who, vital.pick(Verb::LifeCheck, Verb::Wake).command());
    }
    let falls = when(after == 0, vital.pick("falls unconscious", "faints"));
    turn.play.words(&|| dotted(&[&format!("{} {before} to {after}", vital.name()), falls]))
}

pub fn death(hero: Hero) -> Option<String> {
    hero.is_dead().then(|| format!("{} is dead.", hero.actor.name))
}

pub fn heal(turn: &mut Turn, amount: i32) -> Result<String, Refusal> {
    turn.allow(death(turn.view()).as_slice())?;
    Ok(set(turn, Vital::Hp, turn.view().current(Vital::Hp) + amount))
}

/// Raises or lowers a pool for an effect, which does nothing for the dead.
pub fn shift(turn: &mut Turn, vital: Vital, by: i32) -> Done {
    let (before, name) = (turn.view().current(vital), vital.name());
    let moved = if turn.view().is_dead() { String::new() } else { set(turn, vital, before + by) };
    let change = turn.view().current(vital) - before;
    let (title, tone) = match by < 0 {
        true => (format!("Loses {} {name}", -change), Tone::Bad),
        false => {
            (vital.pick(format!("Heals {change}"), format!("Regains {change} MP")), Tone::Good)
        }
    };
    turn.log(Entry::new(title).detail(moved).verdict(format!("{} {name}", signed(change)), tone))
}

/// The damage that a hero takes from an amount of the chosen type, and why it differs.
fn damage_taken(hero: Hero, form: &mut Form, amount: i32) -> Result<(i32, String), Refusal> {
    let kind = DamageType::given(form.command, arg::TYPE)?;
    form.show(DamageType::optional(arg::TYPE, "Damage type", DamageType::ALL, "Any", kind));
    if hero.affinity(kind) == Affinity::Plain {
        return Ok((amount, String::new()));
    }
    let taken = resolve::damage(amount, false, hero.affinity(kind));
    let why = format!("{} to {}", hero.affinity(kind).name, kind.map_or("all damage", Table::id));
    form.hint(arg::TYPE, &format!("{why}: {amount} becomes {taken}"));
    Ok((taken, why))
}

pub fn hp(hero: Hero, form: Form) -> Planned {
    pool(hero, form, Vital::Hp)
}

pub fn mp(hero: Hero, form: Form) -> Planned {
    pool(hero, form, Vital::Mp)
}

fn pool(hero: Hero, mut form: Form, vital: Vital) -> Planned {
    let (command, before, name) = (form.command, hero.current(vital), vital.name());
    let note = format!("{before} of {} {name}", hero.max(vital));
    form.titled(vital.pick("Damage or heal", "Spend or regain MP"), &note);
    form.offer.numbers.push(hero.maximum(vital));
    let typed = form.amount(MAX_AMOUNT)?;
    let amount = typed.unwrap_or(0);
    let (taken, why) = match vital {
        Vital::Hp => damage_taken(hero, &mut form, amount)?,
        Vital::Mp => (amount, String::new()),
    };
    let ways = vital.pick(
        [("Take damage", Verb::Damage), ("Heal", Verb::Heal), ("Set HP", Verb::SetHp)],
        [("Spend", Verb::SpendMp), ("Regain", Verb::RegainMp), ("Set MP", Verb::SetMp)],
    );
    let verb = form.ways(&ways, false)?;
    let to = match verb {
        Verb::Damage | Verb::SpendMp => before - taken,
        Verb::Heal | Verb::RegainMp => before + amount,
        Verb::SetHp | Verb::SetMp => amount,
        _ => return form.menu(),
    };
    command.need("amount", typed)?;
    form.forbid(vital == Vital::Mp && to < 0, &format!("Only {before} MP is left to spend."));
    form.plan("", move |turn| {
        let moved = set(turn, vital, to);
        let change = turn.view().current(vital) - before;
        let (title, note) = match verb {
            Verb::Damage => {
                (takes(-change, "damage"), dotted(&[&why, &out_of(-change, taken, "dealt")]))
            }
            _ if change == 0 => return turn.quietly(name),
            Verb::Heal => (format!("Heals {change}"), out_of(change, amount, "healing")),
            Verb::SpendMp => (format!("Spends {} MP", -change), String::new()),
            Verb::RegainMp => (format!("Regains {change} MP"), String::new()),
            _ => (format!("{name} set to {}", before + change), String::new()),
        };
        let mut entry = Entry::new(title).detail(dotted(&[&note, &moved]));
        if change != 0 {
            let tone = if change < 0 { Tone::Bad } else { Tone::Good };
            entry = entry.verdict(format!("{} {name}", signed(change)), tone);
        }
        turn.log(entry)
    })
}

/// Counts a dying hero's life check, and finishes its entry in the log.
pub fn count_life_check(turn: &mut Turn, outcome: Outcome, mut entry: Entry) -> Entry {
    let (max, (passes, before)) = (turn.view().max(Vital::Hp), turn.view().life_checks());
    let state = turn.state();
    let (passes, failures) = resolve::life_check((passes, before), outcome);
    let passes = passes.min(LIFE_CHECKS);
    (state.passes, state.failures, state.stable) = (passes, failures, false);
    entry.verdict = match (passes, failures) {
        (LIFE_CHECKS, _) => {
            (state.stable, state.damage) = (true, max - 1);
            "Stable"
        }
        (_, LIFE_CHECKS) => "Dead",
        _ if outcome.succeeds() => "Passed",
        _ => "Failed",
    }
    .to_owned();
    let count = format!("{passes} passed, {failures} failed");
    entry.detail = dotted(&[&entry.detail, &count, when(state.stable, "HP 0 to 1")]);
    turn.mark(&format!("{} on {}", entry.verdict, entry.total.unwrap_or(0)), before, failures);
    entry
}

/// Any rest gives back all MP. One of eight hours or more lasts past a dawn.
fn rested(turn: &mut Turn, hours: i32, mut entry: Entry) -> Done {
    entry.detail = dotted(&[&entry.detail, &set(turn, Vital::Mp, MAX_AMOUNT)]);
    turn.note(entry);
    turn.hear(Event::Time(hours.saturating_mul(HOUR)))?;
    turn.hear(Event::Rest)?;
    if hours >= NIGHT {
        turn.hear(Event::Dawn)?;
    }
    Ok(())
}

pub fn short_rest(_: Hero, mut form: Form) -> Planned {
    let note = "Three hours bring back all MP. Wounds need healing, or days of rest.";
    form.titled("Short rest", note);
    form.plan("Rest", |turn| rested(turn, 3, Entry::new("Short rest")))
}

pub fn new_day(_: Hero, mut form: Form) -> Planned {
    let note = "All MP and daily uses come back. Wounds need healing, or days of rest.";
    form.titled("A new day", note);
    form.plan("Start the day", |turn| rested(turn, NIGHT, Entry::new("A new day")))
}

pub fn recover(hero: Hero, mut form: Form) -> Planned {
    let note =
        "Once treated with a Medic knowledge test, rest for 1d6 − Stoutness days to regain all HP.";
    form.titled("Mend wounds", note);
    let is_untreated = hero.state.damage > 0 && !hero.held().has(TREATED);
    form.forbid(is_untreated, "The wounds are untreated. Someone must pass “Treat wounds” first.");
    let stoutness = hero.score(Attribute::Stoutness);
    form.odds(|| {
        let days = [1, 2, 3, 4, 5, 6].map(|face| resolve::recovery_days(face, stoutness));
        let bar = |same: &[i32]| Bar {
            total: same[0].into(),
            chance: same.len() as f64 / 6.0,
            success: 1.0,
        };
        let mean = Odds::rounded(f64::from(days.iter().sum::<i32>()) / 6.0);
        let bars = days.chunk_by(i32::eq).map(bar).collect();
        Odds { needs: format!("{mean} days on average"), bars, ..Odds::default() }
    });
    form.plan("Roll the days", move |turn| {
        let face = d6(turn.play, turn.who, "Days of rest")?;
        let days = resolve::recovery_days(face, stoutness);
        let entry = Entry::new("Recovers from wounds").total(face.into(), days - face);
        let entry = entry.detail(set(turn, Vital::Hp, MAX_AMOUNT));
        rested(turn, 24 * days, entry.verdict(counted(days, "day"), Tone::Good))
    })
}

/// Someone wakes a hero who has pulled through.
pub fn rouse(_: Hero, mut form: Form) -> Planned {
    form.titled("Stable", "Out of danger, but unconscious until someone wakes or heals them.");
    form.plan("Wake them", |turn| {
        let state = turn.state();
        if !state.stable {
            return refuse(
                "Only a hero who has pulled through their life checks can be woken like that.",
            );
        }
        (state.stable, state.passes, state.failures) = (false, 0, 0);
        turn.done("Is woken")
    })
}

/// A Medic knowledge test has been passed for them.
pub fn treat(turn: &mut Turn) -> Done {
    let had = turn.give(Effect::condition(TREATED, Ends::Removed))?;
    turn.tell(&had, "days of rest will now mend the wounds")
}

/// Takes aim, or prepares. An aim holds through their next turn.
pub fn get_ready(hero: Hero, mut form: Form) -> Planned {
    let skill = Skill::needed(form.command, arg::SKILL)?;
    let known = READYING.iter().find(|row| row.0 == skill && hero.has(skill));
    let &(_, key) = known.ok_or_else(|| no_such("way to get ready", skill.name))?;
    form.titled(skill.name, skill.effect);
    let stopped = hero.stopped_from(&[ACTING]);
    form.breaks.extend(stopped.map(|cause| format!("Nobody can do that while {cause}.")));
    let effect = Effect::condition(key, hero.for_rounds((key == AIMING).into()));
    form.plan("Spend the action", move |turn| {
        let had = turn.give(effect)?;
        turn.tell(&had, skill.name)
    })
}

pub fn use_skill(turn: &mut Turn, command: &Command) -> Done {
    let skill = Skill::needed(command, arg::SKILL)?;
    if !turn.view().has(skill) || skill.daily_uses() == 0 {
        return refuse(format!("{} isn’t one of this hero’s daily skills.", skill.name));
    }
    match turn.view().uses_left(skill) {
        0 => turn.play.unless_anyway(format!("{} has no uses left today.", skill.name))?,
        _ => turn.state().used.push(skill),
    }
    let mut entry =
        Entry::new(skill.name).detail(format!("{} left today", turn.view().uses_left(skill)));
    if skill == Skill::Sprinter {
        let face = d6(turn.play, turn.who, skill.name)?;
        turn.effects().retain(|held| held.key != SPRINTING);
        turn.give(sprint(face))?;
        entry = entry.total(face.into(), 0).verdict(format!("Dexterity +{face}"), Tone::Good);
    }
    turn.log(entry)
}

pub fn regain_use(turn: &mut Turn, command: &Command) -> Done {
    let skill = Skill::needed(command, arg::SKILL)?;
    let used = &mut turn.state().used;
    let Some(place) = used.iter().position(|&used| used == skill) else {
        return turn.quietly(skill.name);
    };
    used.remove(place);
    turn.done(format!("Regains a use of {}", skill.name))
}
