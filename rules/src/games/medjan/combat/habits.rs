//! The skills that a sensible table uses without being asked, for the forecast.

use super::aid::{can_use, side_of};
use crate::games::medjan::actions::check::lent;
use crate::games::medjan::hero::{Hero, Vital};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::records::Fight;
use crate::sheet::Command;

/// Attackers take every further blow and any Blessing. Defenders parry blows, curse whoever
/// attacks someone badly hurt, and keep a Miracle for someone who is about to fall.
pub(super) fn embellished(
    fight: &Fight,
    command: &Command,
    [hero, target]: [Hero; 2],
) -> Option<Command> {
    if fight.side(&hero.actor.id) == fight.side(&target.actor.id) {
        return None;
    }
    let lender = |of: Hero, skill| {
        side_of(fight, of)
            .find(|&one| can_use(fight, one, skill, of.who))
            .map(|one| if one.who == hero.who { skill.id().to_owned() } else { lent(skill, one) })
    };
    let further = [Skill::DualWielding, Skill::MultipleTargets];
    let further = further.into_iter().filter(|&skill| hero.has(skill)).map(Table::id);
    let mut with: Vec<String> = further.map(str::to_owned).collect();
    with.extend(lender(hero, Skill::Blessing));
    let is_under = |share: i32| target.current(Vital::Hp) * share <= target.max(Vital::Hp);
    let guard: Vec<String> = [
        (Skill::AuxiliaryParry, command.given(arg::SPELL).is_none()),
        (Skill::Curse, is_under(2)),
        (Skill::Miracle, is_under(4)),
    ]
    .into_iter()
    .filter_map(|(skill, is_called_for)| is_called_for.then(|| lender(target, skill))?)
    .collect();
    if with.is_empty() && guard.is_empty() {
        return None;
    }
    with.extend(command.list(arg::WITH).map(str::to_owned));
    Some(command.clone().with(arg::WITH, with.join(",")).with(arg::GUARD, guard.join(",")))
}

/// The same move in a rage, or at the first degree to save mana.
pub(super) fn other_ways(hero: Hero, command: &Command) -> Vec<Command> {
    let is_spell = command.given(arg::SPELL).is_some();
    let rages =
        !is_spell && command.given(arg::WEAPON).is_some() && hero.has(Skill::WrathfulAttack);
    let wrath = rages.then(|| command.clone().with(arg::WITH, Skill::WrathfulAttack.id()));
    let cheap = (is_spell && hero.degree() > 1).then(|| command.clone().with(arg::DEGREE, 1));
    wrath.into_iter().chain(cheap).collect()
}
