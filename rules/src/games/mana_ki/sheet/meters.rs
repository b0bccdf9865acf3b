//! Madness and exhaustion, as trauma meters.

use crate::games::mana_ki::actions::trauma::{EXHAUSTION, MADNESS, Track};
use crate::games::mana_ki::hero::{Hero, Roll};
use crate::games::mana_ki::tables::book::WISDOM;
use crate::games::mana_ki::verbs::Verb;
use crate::kit::words::dotted;
use crate::sheet::{Button, Icon, Mark, Risk, Tally, Tone, Trauma};

fn risks(hero: Hero, track: &Track) -> Vec<Risk> {
    let mut risks = Vec::new();
    let mut add = |before: &str, chance: f64, tone: Tone| {
        risks.push(Risk {
            before: before.to_owned(),
            chance,
            after: "of the time.".to_owned(),
            tone,
        });
    };
    let stacks = track.stacks(hero.state);
    if track.is_madness() && stacks == track.limit {
        add("An attack turns on an ally", 1.0 - hero.restraint(), Tone::Bad);
    }
    for (from, roll, before) in [
        (2, Roll::Attack(&[]), "An even-odds attack now hits"),
        (3, Roll::Check(WISDOM), "An even-odds check now passes"),
    ] {
        if stacks >= from {
            add(before, hero.edge(roll).0.chance(11), Tone::Bad);
        }
    }
    risks
}

pub fn of(hero: Hero, track: &Track) -> Trauma {
    let (value, prefix) = (track.stacks(hero.state), track.prefix());
    let (state, note) = track.stage(value);
    let own =
        |mark: &Mark| Some(Mark { cause: mark.cause.strip_prefix(&prefix)?.to_owned(), ..*mark });
    let mut trauma = Trauma {
        label: track.name,
        value,
        limit: track.limit,
        at_limit: track.at_limit,
        state,
        note: note.to_owned(),
        risks: if hero.is_out() { Vec::new() } else { risks(hero, track) },
        tallies: Vec::new(),
        steps: Some((track.by(-1), track.by(1))),
        actions: vec![
            Button::opens(format!("Add {}", track.name.to_ascii_lowercase()), track.by(1))
                .icon(Icon::Plus),
        ],
        history: hero.actor.history.iter().filter_map(own).collect(),
    };
    if !track.is_madness() && !hero.is_dead() {
        trauma.actions.push(Button::opens("Rest", Verb::Rest).icon(Icon::Moon));
        if value > 1 {
            trauma.note = dotted(&[note, &format!("{} ft", hero.speed().total())]);
        }
    }
    trauma
}

/// For a glance: the track that is higher, with the other as pips.
pub fn worse(hero: Hero) -> Trauma {
    let is_tired = hero.state.exhaustion > hero.state.madness;
    let (shown, other) = if is_tired { (&EXHAUSTION, &MADNESS) } else { (&MADNESS, &EXHAUSTION) };
    let pips = Tally {
        label: other.name,
        filled: other.stacks(hero.state),
        of: other.limit,
        tone: Tone::Bad,
    };
    Trauma { tallies: if pips.filled > 0 { vec![pips] } else { Vec::new() }, ..of(hero, shown) }
}
