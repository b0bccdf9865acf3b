//! The ways out of conditions, what waits in a Time Freeze, and giving up an action for a reaction.

use super::check;
use crate::games::mana_ki::hero::{Form, Hero, Planned, Turn};
use crate::games::mana_ki::saved::Hit;
use crate::games::mana_ki::tables::ROUND;
use crate::games::mana_ki::tables::book::Condition;
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::games::mana_ki::words::SUSPENDED;
use crate::kit::Done;
use crate::kit::affecting::Event;
use crate::kit::words::dotted;
use crate::records::Effect;
use crate::sheet::{Block, Button, Chip, Command, Row, Section};

/// The rolls that would end the conditions that they have.
pub fn ways_out(hero: Hero) -> Vec<Button> {
    let ways = [
        (Condition::Prone, "Stand up", check::STAND),
        (Condition::Grapple, "Escape", check::ESCAPE),
    ];
    let held = ways.into_iter().filter(|way| hero.has(way.0));
    held.map(|(_, label, kind)| Button::opens(label, check::for_a(kind))).collect()
}

pub fn tell_what_waits(hero: Hero, freeze: &Effect, chip: &mut Chip) {
    let waiting: i32 = hero.state.held.iter().map(|hit| hit.amount).sum();
    if waiting > 0 {
        chip.detail = dotted(&[&hero.stage().lasts(freeze), &format!("{waiting} damage waits")]);
    }
}

/// What the offer that explains a condition shows besides its rule.
pub fn about(hero: Hero, effect: &Effect) -> Option<Section> {
    let row = |hit: &Hit| {
        Row::new(format!("{} damage", hit.amount), dotted(&[&hit.detail, &hit.condition]))
    };
    if effect.key == SUSPENDED {
        let finish = Button::opens("Finish the cast", Verb::Attack.with(arg::WITH, &effect.source));
        return Some(Section::bare(vec![Block::Buttons(vec![finish])]));
    }
    let rows: Vec<Row> = hero.state.held.iter().map(row).collect();
    (effect.key == Condition::TimeFreeze.name() && !rows.is_empty())
        .then(|| Section::new("Waiting for the thaw", vec![Block::Rows(rows)]))
}

pub fn pass_round(turn: &mut Turn, _: &Command) -> Done {
    turn.done("A round passes")?;
    turn.hear(Event::Time(ROUND))
}

pub fn trade(hero: Hero, mut form: Form) -> Planned {
    let note = "An unused action becomes one more reaction, until their next turn starts.";
    form.titled("Action for a reaction", note);
    form.forbid(hero.state.traded >= hero.actions().total(), "There is no action left to give up.");
    form.plan("Give up the action", |turn| {
        turn.state().traded += 1;
        turn.done("Gives up an action for a reaction")
    })
}
