//! What one turn allows, and what each deed takes of it.

use crate::games::medjan::actions::check::{Check, Request, STOWED};
use crate::games::medjan::hero::Hero;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::games::medjan::words::READYING;
use crate::kit::affecting::EffectVerb;
use crate::records::Fight;
use crate::sheet::{Command, Verbs};

pub(super) const ACTION: &str = "Attack action";
pub(super) const MOVE: &str = "Move";
pub(super) const REACTION: &str = "Reaction";
/// It is spent like an allowance, and so comes back with their turn.
const RECHARGE: &str = "Recharge";
/// The marks for which of its blows a turn has come to, and for a Cleave that is owed.
pub(super) const BLOWS: &str = "blows";
pub(super) const CLEAVE: &str = "cleave";

pub(super) fn is_spent(fight: &Fight, hero: Hero, what: &str) -> bool {
    fight.place(&hero.actor.id).is_some_and(|place| place.used(what) > 0)
}

pub(super) fn is_acting(fight: &Fight, hero: Hero) -> bool {
    fight.place(&hero.actor.id).is_some_and(|place| place.acting)
}

pub(super) fn spend(fight: &mut Fight, id: &str, what: &str) {
    if let Some(place) = fight.place_mut(id).filter(|place| place.used(what) == 0) {
        place.spent.push(what.to_owned());
    }
}

/// What one of a sheet's commands takes. Only on their own turn does it take an action.
pub(super) fn price(fight: &Fight, hero: Hero, command: &Command) -> &'static [&'static str] {
    let saves = command.list(arg::WITH).any(|id| id == Situation::Saving.id());
    match Verb::of(command) {
        Ok(Verb::Recharge) => &[RECHARGE],
        Ok(Verb::Parry) => &[REACTION],
        _ if !is_acting(fight, hero) => &[],
        Ok(Verb::Attack | Verb::Cast) if command.get(arg::NTH).is_none() => &[ACTION],
        Ok(Verb::Ready | Verb::Draw) => &[ACTION],
        // Nobody is refused a save for having attacked already.
        Ok(Verb::Test) if saves && !is_spent(fight, hero, ACTION) => &[ACTION],
        _ if EffectVerb::EndCondition.is(command) && command.flag(arg::STANDS) => &[ACTION, MOVE],
        _ => &[],
    }
}

/// The rule that paying a price would break.
pub(super) fn lacking(fight: &Fight, hero: Hero, price: &[&str]) -> Option<String> {
    let (what, name) = (price.iter().find(|what| is_spent(fight, hero, what))?, &hero.actor.name);
    Some(match *what {
        RECHARGE => format!("{name} has tried a recharge this turn."),
        _ => format!("{name} has no {} left.", what.to_ascii_lowercase()),
    })
}

/// The rules of the turn that a strike breaks, but for wanting an action.
pub(super) fn broken_by(fight: &Fight, check: &Check, request: &Request) -> Vec<String> {
    let (hero, mut broken) = (check.hero, Vec::new());
    let (id, nth) = (&hero.actor.id, request.nth);
    if check.attack.as_ref().is_some_and(|attack| attack.is_stowed()) {
        broken.push(STOWED.to_owned());
    }
    for (skill, _) in READYING.iter().filter(|row| check.uses(row.0)) {
        broken.push(format!("{} takes an attack action first.", skill.name));
    }
    let several = [Skill::MultipleTargets, Skill::MultipleMagic].iter().any(|&one| check.uses(one));
    let most = if several { hero.degree() } else { 1 + i32::from(check.uses(Skill::DualWielding)) };
    if request.command.flag(arg::CLEAVE) {
        if fight.mark(id, CLEAVE) == 0 || check.attack.is_none() {
            broken.push("Cleave is one attack, straight after felling a foe.".to_owned());
        }
    } else if nth > 1 && (nth > most || fight.mark(id, BLOWS) != nth - 1) {
        broken.push("No skill allows that further attack this turn.".to_owned());
    }
    broken
}

/// The rule that a strike breaks if their turn's attack has been made.
pub(super) fn wanting_action(fight: &Fight, hero: Hero, request: &Request) -> Option<String> {
    let is_first = request.nth == 1 && !request.command.flag(arg::CLEAVE);
    lacking(fight, hero, &[ACTION]).filter(|_| is_first && is_acting(fight, hero))
}
