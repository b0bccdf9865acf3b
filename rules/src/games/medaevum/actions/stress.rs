//! What moves stress: events, rest and panic.

use super::check::{Check, ROLL};
use crate::dice::TableDice;
use crate::games::medaevum::hero::{Form, Hero, Planned, Turn};
use crate::games::medaevum::resolve::{PANIC_DIE, after_rest, chance_to_panic, panics};
use crate::games::medaevum::saved::MAX_AMOUNT;
use crate::games::medaevum::tables::Table;
use crate::games::medaevum::verbs::{Verb, arg};
use crate::games::medaevum::words::PANIC_NOTE;
use crate::kit::affecting::Event;
use crate::kit::words::{change, dotted, typed_line, when};
use crate::kit::{Done, refuse};
use crate::records::{Effect, Ends};
use crate::sheet::{Bar, Command, Entry, Odds, Outcome, Tone, signed};

pub fn by(amount: i32) -> Command {
    Verb::Stress.with(arg::AMOUNT, amount)
}

pub fn change_by_hand(hero: Hero, mut form: Form) -> Planned {
    let (command, adds) =
        (form.command, form.verb == Verb::Stress || form.command.sign(arg::AMOUNT).is_some());
    let note = "For something dreadful, or the price of pushing on. A minus takes stress off.";
    form.titled("Stress", note);
    form.offer.numbers.push(hero.minimum_stress());
    let amount =
        command.need("amount", form.maybe(arg::AMOUNT, "Amount", -MAX_AMOUNT, MAX_AMOUNT)?);
    form.show(typed_line(command, arg::CAUSE, "Cause").hint("Such as “the thing in the well”"));
    form.confirm("Add stress", Verb::Stress.taking(command));
    form.confirm("Set stress", Verb::SetStress.taking(command));
    let (cause, together) = (command.text(arg::CAUSE), command.flag(arg::TOGETHER));
    let (stress, floor) = (hero.stress(), hero.stress_floor());
    form.plan("", move |turn| {
        let wanted = amount? + if adds { stress } else { 0 };
        let to = wanted.clamp(floor, MAX_AMOUNT);
        if to == stress && !together {
            let why = when(wanted < to, ", its minimum");
            return refuse(format!("Stress is {stress} already{why}."));
        }
        let cause = cause?.unwrap_or_default();
        let unexplained = if to > stress { "Strain" } else { "Relief" };
        let moved = turn.set_stress(if cause.is_empty() { unexplained } else { &cause }, to);
        turn.tell(&format!("Stress {}", signed(to - stress)), &dotted(&[&cause, &moved]))
    })
}

/// What any rest does, however it goes.
fn rested(turn: &mut Turn, seconds: i32) -> Done {
    let state = turn.state();
    (state.has_healed, state.was_healed) = (false, false);
    state.wounds.iter_mut().for_each(|wound| wound.rested = wound.tended);
    turn.hear(Event::Time(seconds))?;
    turn.hear(Event::Rest)
}

pub fn rest(hero: Hero, mut form: Form) -> Planned {
    let note = "On the worst save. Success takes its margin off stress, and a critical clears it. Failure adds 1, or 2 if critical.";
    form.titled("Rest save", note);
    let at_leisure = form.toggle(arg::LEISURE, "At leisure");
    form.hint(arg::LEISURE, "Drink, prayer and the like give advantage");
    let mut check = Check::read(hero, hero.worst_save(), "", &mut form)?;
    if at_leisure {
        check.advantage = true;
        form.offer.fields.retain(|field| field.key != arg::ADVANTAGE);
    }
    check.show_odds(&mut form);
    let (stress, minimum) = (hero.stress(), hero.minimum_stress().total());
    let wiped = if hero.house.rest_reaches_zero { 0 } else { minimum };
    form.plan(ROLL, move |turn| {
        let rolled = check.throw(turn, "Rest save")?;
        let to = after_rest(stress, rolled.roll, check.target.total(), minimum, wiped);
        let cause = if rolled.outcome.succeeds() { "Rested" } else { "Rest failed" };
        let moved = turn.set_stress(cause, to);
        turn.note(check.entry("Rest save", &rolled, &dotted(&[check.score.name(), &moved])));
        rested(turn, 3_600)
    })
}

pub fn long_break(_: Hero, mut form: Form) -> Planned {
    let note =
        "A long stay somewhere safe brings stress back to its minimum, and counts as a rest.";
    form.titled("Long break", note);
    let keeps = form.toggle(arg::KEEP, "Keep the stress");
    form.hint(arg::KEEP, "For someone who would not calm down");
    form.plan("Take the break", move |turn| {
        let moved = turn.add_stress("Long break", if keeps { 0 } else { -MAX_AMOUNT });
        turn.tell("Long break", &moved)?;
        rested(turn, 86_400)
    })
}

pub fn panic(hero: Hero, mut form: Form) -> Planned {
    let (stress, why) = (hero.stress(), form.command.given(arg::WHY));
    // Several heroes can be prompted in a row, so a prompt says whose check it is.
    let title = dotted(&["Panic check", when(why.is_some(), &hero.actor.name)]);
    form.titled(&title, why.unwrap_or("A d20 at or below stress is panic."));
    let bar = |roll: i32| Bar {
        total: roll.into(),
        chance: 1.0 / f64::from(PANIC_DIE),
        success: f64::from(!panics(roll, stress)),
    };
    form.odds(|| Odds {
        headline: Some(Outcome::new("chance of panic", chance_to_panic(stress), Tone::Bad)),
        needs: format!("needs more than {stress}"),
        bars: (1..=PANIC_DIE).map(bar).collect(),
        ..Odds::default()
    });
    form.plan("Roll d20", move |turn| {
        let roll = turn.roll("Panic check", 1, PANIC_DIE as u32)?;
        let entry = Entry::new("Panic check").total(roll.into(), 0);
        if !panics(roll, stress) {
            turn.add_stress("Panic check passed", 0);
            let entry = entry.detail(format!("above stress {stress}"));
            return turn.log(entry.verdict("Holds", Tone::Good));
        }
        turn.play.panicked.push(turn.who);
        // Only a d20 table can be read with the die that failed the check.
        let dice = turn.scene.house.dice_for(Table::Panic);
        let (roll, entry) = if dice == TableDice::Flat(PANIC_DIE as u32) {
            (roll, entry)
        } else {
            turn.note(
                entry.detail(format!("not above stress {stress}")).verdict("Fails", Tone::Bad),
            );
            let roll = turn.on_table("Panic table", dice)?;
            (roll, Entry::new("Panic table").total(roll.into(), 0))
        };
        let row = turn.scene.house.row_for(Table::Panic, roll).clone();
        let verdict = format!("Panic: {}", row.cell(0));
        turn.add_stress(&verdict, row.number(2));
        let moved = change("Stress", stress, turn.view().stress());
        let ends =
            if row.number(4) > 0 { turn.view().for_rounds(row.number(4)) } else { Ends::Rest };
        let condition = turn.afflict(
            (&row, 5),
            Effect { ends, note: PANIC_NOTE.to_owned(), ..Effect::default() },
        )?;
        let detail = dotted(&[row.cell(1), &moved, &condition]);
        turn.log(entry.detail(detail).verdict(verdict, Tone::Bad))
    })
}
