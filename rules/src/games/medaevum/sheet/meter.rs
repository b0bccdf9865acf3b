//! Stress, panic and wounds, as the trauma meter.

use crate::games::medaevum::actions::check::Check;
use crate::games::medaevum::actions::{death, stress};
use crate::games::medaevum::hero::Hero;
use crate::games::medaevum::resolve::{Fate, PANIC_DIE, chance_to_panic};
use crate::games::medaevum::verbs::Verb;
use crate::sheet::{Button, Icon, Risk, Tally, Tone, Trauma};

fn in_words(stress: i32) -> (&'static str, &'static str) {
    match stress {
        ..=4 => ("Steady", "Master of their fear"),
        5..=8 => ("Uneasy", "Starting at shadows"),
        9..=12 => ("Shaken", "Prayers come unbidden"),
        13..=16 => ("Fraying", "Holding on by habit"),
        17..PANIC_DIE => ("Breaking", "One more horror will do it"),
        _ => ("Undone", "Any panic check fails"),
    }
}

fn risks(hero: Hero) -> Vec<Risk> {
    let risk = |before: &str, chance: f64, tone: Tone| Risk {
        before: before.to_owned(),
        chance,
        after: "of the time.".to_owned(),
        tone,
    };
    match hero.state.down {
        Some(down) if down.fate == Fate::Unknown => {
            vec![risk("Checked now, they are dead", death::chances(down.rounds)[0], Tone::Bad)]
        }
        Some(_) => Vec::new(),
        None => {
            let panic = risk("A panic check fails", chance_to_panic(hero.stress()), Tone::Bad);
            let rest = Check::plain(hero, hero.worst_save(), None, None).chance();
            vec![panic, risk("A rest save succeeds", rest, Tone::Good)]
        }
    }
}

fn actions(hero: Hero) -> Vec<Button> {
    let opens = |label: &str, verb: Verb, icon| Button::opens(label, verb).icon(icon);
    let long_break = opens("Long break", Verb::LongBreak, Icon::Moon);
    let decree = opens("Change their fate", Verb::Fate, Icon::Quill);
    match hero.fate() {
        Some(Fate::Dead) => vec![decree],
        Some(_) => vec![decree, long_break],
        None => vec![
            opens("Panic check", Verb::Panic, Icon::Skull).primary(),
            opens("Rest save", Verb::Rest, Icon::Flame),
            long_break,
            Button::opens("Add stress", stress::by(1)).icon(Icon::Plus),
        ],
    }
}

pub fn meter(hero: Hero) -> Trauma {
    let (value, body) = (hero.stress(), hero.body());
    let (word, line) = in_words(value);
    let (state, note) = hero.state.down.map_or((word, line.to_owned()), death::describe);
    let wounds =
        Tally { label: "Wounds", filled: body.wounds, of: body.max_wounds, tone: Tone::Bad };
    Trauma {
        label: "Stress",
        value,
        limit: PANIC_DIE,
        at_limit: "sure panic",
        state,
        note,
        risks: risks(hero),
        tallies: vec![wounds],
        steps: Some((stress::by(-1), stress::by(1))),
        actions: actions(hero),
        history: hero.actor.history.clone(),
    }
}
