//! What makes no sense for the dead, or for those who are down.

use super::check;
use crate::games::mana_ki::hero::Hero;
use crate::games::mana_ki::tables::Pool;
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::kit::effects::ACTING;
use crate::sheet::Command;

pub fn why(hero: Hero, verb: Verb, command: &Command) -> Option<String> {
    let name = &hero.actor.name;
    let takes_action = match verb {
        Verb::Attack | Verb::Pay | Verb::Suspend | Verb::RollDamage | Verb::Trade => true,
        Verb::LashOut => !command.flag(arg::PASS),
        Verb::Check => hero.is_dead() || !check::is_passive(command),
        Verb::Spend if !hero.is_dead() => {
            command.given(arg::POOL).is_some_and(|pool| !pool.eq_ignore_ascii_case(Pool::Hp.id()))
        }
        Verb::Stack => {
            hero.is_dead() && !matches!(command.number(arg::AMOUNT, i32::MIN..=0), Ok(Some(_)))
        }
        Verb::Rest if hero.is_dead() => {
            return Some(
                "The dead do not rest. Lower their exhaustion to bring them back.".to_owned(),
            );
        }
        Verb::Spend | Verb::Regain | Verb::Set | Verb::LevelUp | Verb::RollPools | Verb::Points => {
            return hero.is_dead().then(|| format!("{name} is dead."));
        }
        _ => false,
    };
    (takes_action && hero.is_out()).then(|| hero.cannot(ACTING))?
}
