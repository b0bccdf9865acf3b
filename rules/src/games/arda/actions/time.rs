//! Time passing: a round of battle, or minutes and hours outside it.

use super::harm::{self, Harm};
use super::trauma;
use crate::games::arda::hero::{Form, Hero, Planned, Turn};
use crate::games::arda::resolve::{DEAD, dice};
use crate::games::arda::saved::{State, Track};
use crate::games::arda::tables::{DAILY_REST, MINUTE, REGENERATION, ROUND, SLOWED};
use crate::games::arda::verbs::{Verb, arg};
use crate::games::arda::words::RECOVERING;
use crate::kit::affecting::Event;
use crate::kit::words::{change, counted, dotted, when};
use crate::kit::{Done, Stage, refuse};
use crate::records::{Ends, Op};
use crate::sheet::Command;

const WAYS: [&str; 3] = ["Awake", "Resting", "Asleep"];
const DAY: i32 = 24 * 60;
/// A house default: the minutes of sleep that refill energy and bring back daily uses.
const NIGHT: i32 = DAILY_REST;

pub fn passing(way: &str, hours: i32, minutes: i32) -> Command {
    Verb::Time.with(arg::WAY, way).with(arg::HOURS, hours).with(arg::MINUTES, minutes)
}

/// Rolls for a Slowed that has no seconds yet, as one from a fight of format 1 may not.
pub fn roll_slowness(turn: &mut Turn) -> Done {
    if let Some(place) = turn.effects().iter().position(|one| one.key == SLOWED && one.amount == 0)
    {
        turn.effects()[place].amount = turn.dice().die("Seconds slower", 6)?;
        turn.tell(SLOWED, &format!("{} seconds an action", turn.view().seconds_per_action()))?;
    }
    Ok(())
}

/// What the end of a round does: bleeding, then recovery.
pub fn bleed_and_recover(turn: &mut Turn) -> Done {
    if let Some(dice) = turn.view().bleeding().filter(|_| !turn.view().is_dead()) {
        let amount = turn.dice().roll("Bleeding", &dice)?;
        turn.tell("Bleeding", &dice.to_string())?;
        harm::deal(turn, amount, &Harm::default())?;
    }
    let hero = turn.view();
    let monstrous = hero.has(REGENERATION[2]);
    if hero.health() > 0 && hero.recovers() && (monstrous || hero.state.get(Track::Damage) > 0) {
        let mut amount = hero.figure(Hero::recovery);
        if let count @ 1.. = hero.regeneration() {
            amount += turn.dice().roll("Regeneration", &dice(count, 10))?;
        }
        if amount > 0 {
            let change = harm::restore(turn, amount, monstrous);
            turn.tell("Recovers", &change)?;
        }
    }
    Ok(())
}

/// A round's end, for a sheet that is in no tracker.
pub fn round_by_hand(turn: &mut Turn, _: &Command) -> Done {
    turn.done("A round passes")?;
    turn.hear(Event::Time(ROUND))
}

/// What time does that was not spent in any particular way, once their effects have heard of it.
pub fn passed_awake(turn: &mut Turn, seconds: i32) -> Done {
    match seconds / MINUTE {
        0 => (0..seconds / ROUND).try_for_each(|_| bleed_and_recover(turn)),
        minutes => spend(turn, [minutes; 2], 0, "Time passes"),
    }
}

/// How many spans of `each` minutes this much rest completes, with what earlier rests left over.
fn spans(state: &mut State, left_over: Track, minutes: i32, each: i32) -> i32 {
    let all = state.get(left_over) + minutes;
    state.set(left_over, all % each);
    all / each
}

/// Takes `points` off a track for each span of rest. Nothing is left over once it is clear.
fn rest_off(
    state: &mut State,
    [track, left_over]: [Track; 2],
    minutes: i32,
    each: i32,
    points: i32,
) {
    let cleared = points * spans(state, left_over, minutes, each);
    state.add(track, -cleared);
    if state.get(track) == 0 {
        state.set(left_over, 0);
    }
}

/// Whether this much rest makes up `needed` minutes, with earlier ones. If so, the count restarts.
fn completes(state: &mut State, count: Track, minutes: i32, needed: i32) -> bool {
    let is_complete = spans(state, count, minutes, needed) > 0;
    if is_complete {
        state.set(count, 0);
    }
    is_complete
}

fn hunger(turn: &mut Turn, minutes: i32, resting: bool) -> String {
    let state = turn.state();
    let (unfed, before) = (state.get(Track::Unfed), state.get(Track::Hunger));
    let past_twelve = |minutes: i32| (minutes / 60 - 12).clamp(0, 12);
    let fed_rest = if resting { minutes.min(12 * 60 - unfed).max(0) } else { 0 };
    rest_off(state, [Track::Hunger, Track::RestedFed], fed_rest, 60, 2);
    state.add(Track::Hunger, past_twelve(unfed + minutes) - past_twelve(unfed));
    state.add(Track::Unfed, minutes);
    let told = change("Hunger", before, state.get(Track::Hunger));
    if unfed + minutes < DAY {
        return told;
    }
    turn.set_health(DEAD);
    "starves to death".to_owned()
}

/// How many of the coming minutes they recover in: those after whatever stops it has run out.
fn minutes_of_recovery(hero: Hero, minutes: i32) -> i32 {
    let mut lost = 0;
    hero.held().each(&mut |one| {
        if one.change.op == Op::Forbid && one.change.on == RECOVERING {
            lost = lost.max(match one.effect.map(|effect| &effect.ends) {
                Some(Ends::Timed(timer)) => (timer.seconds + MINUTE - 1) / MINUTE,
                _ => minutes,
            });
        }
    });
    (minutes - lost).max(0)
}

fn pass(turn: &mut Turn, minutes: i32, way: usize, title: &str) -> Done {
    let (first, recovering) = (turn.play.entries.len(), minutes_of_recovery(turn.view(), minutes));
    <dyn Stage>::run_down(turn.scene, turn.who, minutes * MINUTE, turn.play)?;
    if way > 0 {
        turn.hear(Event::Rest)?;
    }
    spend(turn, [minutes, recovering], way, title)?;
    // The line that says how the time was spent comes before what ran out in it.
    turn.play.entries[first..].rotate_right(1);
    Ok(())
}

/// What so many minutes do to body and mind, of which so many bring back health.
fn spend(turn: &mut Turn, [minutes, recovering]: [i32; 2], way: usize, title: &str) -> Done {
    let hero = turn.view();
    if hero.is_dead() {
        return turn.tell(title, "They are dead");
    }
    let (resting, asleep) = (way > 0, way == 2);
    let (health, energy, bled) = (hero.health(), hero.energy(), hero.bleeding().is_some());
    let (recovers, count, rate) =
        (hero.recovers(), hero.regeneration(), hero.figure(Hero::recovery));
    turn.close_cuts();

    let state = turn.state();
    state.set(Track::SecondWind, 0);
    state.set(Track::Shock, 0);
    state.add(Track::Day, minutes);
    state.add(Track::Awake, minutes);
    if resting {
        rest_off(state, [Track::Nonlethal, Track::RestedSapped], minutes, 10, 1);
        state.set(Track::Damage, state.get(Track::Damage).max(0));
    }
    if resting && completes(state, Track::Rested, minutes, DAILY_REST) {
        state.set(Track::Awake, 0);
    }
    // Sleep heals a point in two minutes, so an odd one waits for the next.
    let odd_minute = state.get(Track::Slept) % 2;
    let slept_a_night = asleep && completes(state, Track::Slept, minutes, NIGHT);
    if slept_a_night {
        state.set(Track::EnergySpent, 0);
    }
    let new_day = state.get(Track::Day) >= DAY || slept_a_night;
    if new_day && !resting {
        // Yesterday's naps do not count toward today's rest.
        state.set(Track::Rested, 0);
        state.set(Track::Slept, 0);
    }
    if new_day {
        state.set(Track::Day, if slept_a_night { 0 } else { state.get(Track::Day) % DAY });
        state.set(Track::Surges, 0);
        turn.gear().items.iter_mut().for_each(|item| item.used_today = 0);
        turn.hear(Event::Dawn)?;
    }

    if recovers && recovering > 0 {
        let minutes = recovering;
        harm::restore(
            turn,
            if asleep { (odd_minute + minutes) / 2 } else { rate * minutes },
            false,
        );
        // Nobody is asked for dice that could only fill them up.
        let owed = turn.view().state.get(Track::Damage);
        if count > 0 && owed > 0 {
            let rolled = if owed <= count * minutes {
                owed
            } else {
                turn.dice().roll("Regeneration", &dice(count * minutes, 10))?
            };
            harm::restore(turn, rolled, false);
        }
    }
    let hungry =
        if turn.view().needs_food() { hunger(turn, minutes, resting) } else { String::new() };
    let faded = trauma::fade(turn, minutes, title);
    let hero = turn.view();
    let (health, energy) =
        (change("Health", health, hero.health()), change("Energy", energy, hero.energy()));
    let (bound, renewed) = (when(bled, "cuts are bound"), when(new_day, "daily uses return"));
    turn.tell(title, &dotted(&[&faded, &health, &energy, &hungry, bound, renewed]))
}

pub fn plan(hero: Hero, mut form: Form) -> Planned {
    let way = form.one(arg::WAY, "Spent", &WAYS, 0)?;
    let hours = form.number(arg::HOURS, "Hours", [0, 240], 0)?;
    let minutes = form.number(arg::MINUTES, "Minutes", [0, 600], 0)?;
    let note = [
        "Trauma fades by 1 an hour, and health returns by 5 a minute.",
        "As awake, and tiredness, negative energy and extra health wear off.",
        "Trauma fades by 1 an hour, and health returns by 30. House default: four hours in all refill energy and bring back daily uses.",
    ];
    form.titled("Time passes", note[way]);
    let all = hours * 60 + minutes;
    if hero.bleeding().is_some() {
        form.offer.warnings.push("Their cuts are bound first.".to_owned());
    }
    if hero.needs_food() && hero.state.get(Track::Unfed) + all >= DAY {
        form.offer.warnings.push("Without food, they will starve in this time.".to_owned());
    }
    let span =
        [when(hours > 0, &counted(hours, "hour")), when(minutes > 0, &counted(minutes, "minute"))]
            .join(" ");
    let title = [["Awake for ", "Rested ", "Slept "][way], span.trim()].concat();
    form.plan("Let it pass", move |turn| match all {
        0 => refuse("Give the hours or minutes first."),
        _ => pass(turn, all, way, &title),
    })
}
