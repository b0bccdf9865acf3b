//! Trauma: the test after a cast, insanity, and the ways back.

use crate::games::arda::hero::{Form, Hero, Planned, Turn};
use crate::games::arda::resolve::dice;
use crate::games::arda::saved::{MAX_AMOUNT, Track};
use crate::games::arda::tables::lasting;
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::words::{change, dotted, when};
use crate::sheet::{Command, Entry, Odds, Outcome, Tone};

/// The way of taking an elemental form that lasts as long as the trauma does.
pub const BY_TRAUMA: &str = "Trauma";

pub fn by(amount: i32) -> Command {
    Verb::Trauma.with(arg::AMOUNT, amount)
}

/// The chance that a failed test takes a sane hero to their limit.
pub fn chance_to_break(hero: Hero, doubled: bool) -> f64 {
    let room = hero.figure(Hero::trauma_limit) - hero.trauma();
    hero.rules().mean(&dice(1, 4), &|gain| f64::from(gain * (1 + i32::from(doubled)) >= room))
}

/// Moves trauma, notes why in the meter's history, and says how it changed.
/// With `forced` they go insane wherever it stands.
pub fn set(turn: &mut Turn, cause: &str, to: i32, forced: bool) -> String {
    let (from, to, was_insane) =
        (turn.view().trauma(), to.clamp(0, MAX_AMOUNT), turn.view().is_insane());
    turn.state().set(Track::Trauma, to);
    if forced {
        turn.state().set(Track::Forced, 1);
    }
    let mut reverted = false;
    if to == 0 {
        turn.state().set(Track::Forced, 0);
        turn.state().set(Track::Calm, 0);
        reverted = turn.shed(&|held| lasting::element_of(held).is_some() && held.note == BY_TRAUMA);
        turn.shed(&|held| reverted && lasting::is_of_a_form(held));
    }
    turn.mark(cause, from, to);
    let turned = match (was_insane, turn.view().is_insane()) {
        (false, true) => {
            turn.play.prompt(turn.who, Verb::Sanity.with(arg::NEWS, true));
            "insane"
        }
        (true, false) => "sane again",
        _ => "",
    };
    dotted(&[&change("Trauma", from, to), turned, when(reverted, "the elemental form ends")])
}

/// Takes off a point for each full hour, counting minutes from earlier waits.
pub fn fade(turn: &mut Turn, minutes: i32, cause: &str) -> String {
    let (trauma, calm) = (turn.view().trauma(), turn.view().state.get(Track::Calm) + minutes);
    if trauma == 0 {
        return String::new();
    }
    turn.state().set(Track::Calm, calm % 60);
    if calm < 60 { String::new() } else { set(turn, cause, trauma - calm / 60, false) }
}

pub fn by_hand(hero: Hero, mut form: Form) -> Planned {
    let amount = form.number(arg::AMOUNT, "Change", [-MAX_AMOUNT, MAX_AMOUNT], -1)?;
    let cause = form.line(arg::CAUSE, "Why")?;
    form.titled("Change trauma", "When an issue is resolved, the GM may take off any amount.");
    form.offer.numbers = vec![hero.trauma_limit()];
    form.plan("Change it", move |turn| {
        let cause = if cause.is_empty() { "The GM’s word" } else { &cause };
        let told = set(turn, cause, turn.view().trauma() + amount, false);
        turn.tell(cause, &told)
    })
}

pub fn sanity(hero: Hero, mut form: Form) -> Planned {
    form.forbid(!hero.is_insane(), "Only the insane make a sanity check.");
    if form.command.flag(arg::NEWS) {
        let note = "Every failed test now miscasts. A sanity check takes an action, and clears all trauma half the time; waiting takes off 1 an hour.";
        form.titled(&[&hero.actor.name, " goes insane"].concat(), note);
        form.confirm("Carry on", form.command.clone().with(arg::LATER, true));
        form.confirm("Sanity check now", Verb::Sanity.command());
    } else {
        form.titled("Sanity check", "It takes an action.");
        let headline = Some(Outcome::new("chance to come back", 0.5, Tone::Good));
        form.odds(|| Odds {
            headline,
            needs: "a pass clears all trauma".to_owned(),
            ..Odds::default()
        });
        form.confirm("Roll", form.command.clone());
    }
    let later = form.command.flag(arg::LATER);
    form.plan("", move |turn| {
        if later {
            return turn.done("Is insane");
        }
        let passed = turn.dice().test("Sanity check")?;
        let (cause, verdict, tone, to) = match passed {
            true => ("Sanity check passed", "Sane", Tone::Good, 0),
            false => ("Sanity check failed", "Still insane", Tone::Bad, turn.view().trauma()),
        };
        let told = set(turn, cause, to, false);
        turn.log(Entry::new("Sanity check").detail(told).verdict(verdict, tone))
    })
}

pub fn can_convert(hero: Hero) -> bool {
    hero.has("Resilience") || hero.crystals() >= 2
}

pub fn convert(hero: Hero, mut form: Form) -> Planned {
    let trauma = hero.trauma();
    let note = format!("With the GM’s leave, {trauma} trauma becomes {trauma} energy.");
    form.titled("Convert trauma", &note);
    form.forbid(!can_convert(hero), "It takes Resilience or two crystals.");
    form.plan("Convert", move |turn| {
        let told = dotted(&[&set(turn, "Converted to energy", 0, false), &turn.add_energy(trauma)]);
        turn.tell("Converts trauma", &told)
    })
}
