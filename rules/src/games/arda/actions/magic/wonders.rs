//! What an elemental's power or a weave does when it neither wounds nor heals.

use crate::games::arda::actions::{check, trauma};
use crate::games::arda::hero::{Hero, Turn};
use crate::games::arda::saved::Item;
use crate::games::arda::tables::lasting::{GASEOUS, PROTECTION, SIGIL, SPELL};
use crate::games::arda::tables::magic::Wonder;
use crate::games::arda::words::takes_out;
use crate::kit::Done;
use crate::play::Who;
use crate::records::{Effect, Ends};

fn is_of_a_spell(effect: &Effect) -> bool {
    [PROTECTION, SIGIL, SPELL].contains(&&*effect.key)
}

/// A stat block's attacks may be its teeth, so only a sheet's weapons melt.
fn meltable(target: Hero) -> Option<usize> {
    let melts = |item: &Item| {
        let is_plain = item.weapon().is_some() && !item.is_enchanted() && item.element.is_empty();
        is_plain && item.equipped && !item.broken
    };
    target.gear.items.iter().position(melts).filter(|_| !target.is_stat_block())
}

impl Wonder {
    /// The check that resists it, or nothing.
    fn resisted_by(self) -> &'static str {
        match self {
            Self::Inflict(_, check) => check,
            Self::Madden => "Will",
            Self::Melt => "Luck",
            _ => "",
        }
    }

    pub fn is_friendly(self) -> bool {
        self == Self::Disperse
    }

    /// The chance that a target does not resist it.
    pub fn chance(self, target: Hero) -> f64 {
        match self.resisted_by() {
            "" => 1.0,
            what => 1.0 - check::chance(target, what),
        }
    }

    pub fn told(self) -> String {
        let does = match self {
            Self::Inflict(condition, _) => {
                format!("leaves the target {}", condition.to_ascii_lowercase())
            }
            Self::Drain => "takes its total from the target’s energy".to_owned(),
            Self::Madden => "gives 1d4 trauma".to_owned(),
            Self::Negate => "ends the target’s spells, sigils and protection".to_owned(),
            Self::Melt => "ruins a plain weapon".to_owned(),
            Self::Disperse => "AC is halved, and no weapon hurts".to_owned(),
        };
        match self.resisted_by() {
            "" => does,
            check => format!("{does}, unless a {check} check passes"),
        }
    }

    /// What it is worth against a target, in turns of theirs.
    pub fn turns(self, target: Hero) -> f64 {
        match self {
            Self::Inflict(key, _) if !target.is(key) && !target.shrugs_off_effects() => {
                if takes_out(key) { 2.0 } else { 0.5 }
            }
            Self::Negate if target.actor.effects.iter().any(is_of_a_spell) => 0.5,
            Self::Melt if meltable(target).is_some() => 1.0,
            _ => 0.0,
        }
    }

    pub fn work(self, turn: &mut Turn, target: Who, total: i32, ends: &Ends) -> Done {
        let target = &mut turn.of(target);
        let resists = self.resisted_by();
        if !resists.is_empty() && check::passes(target, resists)? {
            return target.done("Resists it");
        }
        match self {
            Self::Inflict(key, _) => target.afflict(Effect::condition(key, ends.clone())),
            Self::Drain => {
                let told = target.add_energy(-total);
                target.tell("Is drained", &told)
            }
            Self::Madden => {
                let gained = target.dice().die("Trauma gained", 4)?;
                let told =
                    trauma::set(target, "An elemental", target.view().trauma() + gained, false);
                target.tell("Is shaken", &told)
            }
            Self::Negate => target.end(&is_of_a_spell),
            Self::Melt => {
                let Some(place) = meltable(target.view()) else {
                    return target.done("Has no plain weapon to lose");
                };
                target.gear().items[place].broken = true;
                let name = target.gear().items[place].name.clone();
                target.done(name + " is ruined")
            }
            Self::Disperse => {
                let had = target.give(Effect::condition(GASEOUS, Ends::Removed))?;
                target.done(had)
            }
        }
    }
}
