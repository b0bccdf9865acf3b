//! What makes no sense for someone who is out, or whom an effect holds back.

use crate::games::roll_up::hero::Hero;
use crate::games::roll_up::tables::scores::{ATTACKS, DEFENSES, LUCK, POISON, Score, called, name};
use crate::games::roll_up::verbs::{Verb, arg};
use crate::games::roll_up::words::{ATTACKING, kind_of};
use crate::kit::effects::ACTING;
use crate::sheet::Command;

/// Why they cannot act, if they are out.
fn out(hero: Hero) -> Option<String> {
    hero.is_out().then(|| format!("{} is out, and cannot act.", hero.actor.name))
}

/// Why they cannot roll a score.
pub fn rolling(hero: Hero, score: Score) -> Option<String> {
    // A defense is rolled for them all the same.
    if DEFENSES.contains(&score) {
        return None;
    }
    let forbids = |what| hero.held().forbids(what);
    let is_save = [LUCK, POISON].contains(&score);
    let idle = || forbids(ACTING).filter(|_| !is_save).map(|by| format!("{by}: they cannot act."));
    let disarmed = || {
        let by = ATTACKS.contains(&score).then(|| forbids(ATTACKING).or(forbids(kind_of(score))));
        by.flatten().map(|by| format!("{by}: they cannot use {}.", name(score)))
    };
    out(hero).or_else(idle).or_else(disarmed)
}

pub fn why(hero: Hero, verb: Verb, command: &Command) -> Option<String> {
    match verb {
        Verb::Check => rolling(hero, command.given(arg::SCORE).and_then(called).unwrap_or(LUCK)),
        Verb::TraumaCheck | Verb::Train | Verb::Gaervol => out(hero),
        _ => None,
    }
}
