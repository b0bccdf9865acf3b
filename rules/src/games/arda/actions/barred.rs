//! What makes no sense for the dead or the unconscious.

use super::vitals;
use crate::games::arda::hero::Hero;
use crate::games::arda::verbs::{Verb, arg};
use crate::sheet::Command;

/// The checks with which a body or a mind resists, awake or not.
const RESISTING: [&str; 3] = ["Constitution", "Fortitude", "Will"];

pub fn why(hero: Hero, verb: Verb, command: &Command) -> Option<String> {
    use Verb::*;
    let (is_dead, what) = (hero.is_dead(), command.get(arg::WHAT).unwrap_or_default());
    let is_barred = match verb {
        Attack | Cast | Surge | Eat | Use | Train | Act | Fate | Convert | Attune | Worship
        | Learn | Lash | Dispel => true,
        Sanity => !command.flag(arg::LATER),
        Check => is_dead || !RESISTING.contains(&what),
        Energy => is_dead || !regains_energy(command),
        Heal | Step | Time | Xp | Grow | EnergyDie => is_dead,

        _ => false,
    };
    (is_barred && hero.is_out()).then(|| hero.unable())
}

fn regains_energy(command: &Command) -> bool {
    command.given(arg::WAY).map_or(vitals::regains_unless_told(command), |way| way == "Regain")
}
