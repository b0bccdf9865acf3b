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

/// The rules that a strike breaks for want of something that takes an action first.
pub(super) fn unready(check: &Check) -> Vec<String> {
    let mut broken = Vec::new();
    if check.attack.as_ref().is_some_and(|attack| attack.is_stowed()) {
        broken.push(STOWED.to_owned());
    }
    for (skill, _) in READYING.iter().filter(|row| check.uses(row.0)) {
        broken.push(format!("{} takes an attack action first.", skill.name));
    }
    broken
}

/// Where a strike comes among a turn's blows.
pub(super) struct Pace {
    pub nth: i32,
    /// How many blows its skills allow.
    most: i32,
    cleaves: bool,
    is_a_blow: bool,
}

impl Pace {
    pub fn of(check: &Check, request: &Request) -> Self {
        let several = check.uses(Skill::MultipleTargets) || check.uses(Skill::MultipleMagic);
        let most = if several {
            check.hero.degree()
        } else {
            1 + i32::from(check.uses(Skill::DualWielding))
        };
        let (cleaves, is_a_blow) = (request.command.flag(arg::CLEAVE), check.attack.is_some());
        Self { nth: request.nth, most, cleaves, is_a_blow }
    }

    /// The rule that it breaks as a further blow.
    pub fn too_many(&self, fight: &Fight, hero: Hero) -> Option<String> {
        let (id, nth) = (&hero.actor.id, self.nth);
        if self.cleaves {
            let rule = "Cleave is one attack, straight after felling a foe.";
            return (fight.mark(id, CLEAVE) == 0 || !self.is_a_blow).then(|| rule.to_owned());
        }
        let is_extra = nth > 1 && (nth > self.most || fight.mark(id, BLOWS) != nth - 1);
        is_extra.then(|| "No skill allows that further attack this turn.".to_owned())
    }

    /// The rule that it breaks if their turn's attack has been made.
    pub fn wanting_action(&self, fight: &Fight, hero: Hero) -> Option<String> {
        let is_first = self.nth == 1 && !self.cleaves;
        lacking(fight, hero, &[ACTION]).filter(|_| is_first && is_acting(fight, hero))
    }
}
