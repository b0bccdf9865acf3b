//! Aimed moves: what a combatant can do, at whom, and doing it.

use super::aiming::{named_targets, some_targets};
use super::session;
use super::turns::Bout;
use super::verbs::arg;
use crate::kit::combat::Strike;
use crate::play::{Play, Stop};
use crate::records::Trigger;
use crate::sheet::{Command, Odds, Offer, Refusal, Standing, Target};
use crate::shelf::{Shelf, Work};

pub(crate) fn targets(shelf: &Shelf, who: &str, command: &Command) -> Result<Vec<Target>, Refusal> {
    let bout = session::bout(shelf, shelf.fight(command.get(arg::FIGHT).unwrap_or_default())?)?;
    let strike = Strike { who: bout.need(who)?, targets: named_targets(&bout, command)?, command };
    let mut found = Vec::new();
    for (target, place) in bout.combatants() {
        let standing = bout.standing(target);
        if matches!(standing, Standing::Fled | Standing::Dead) {
            continue;
        }
        let prospect = bout.prospect(&strike, target)?;
        let selected = strike.targets.contains(&target);
        let mut ids: Vec<&str> = command.list(arg::TARGETS).filter(|id| *id != place.id).collect();
        ids.extend(Some(place.id.as_str()).filter(|_| !selected));
        let is_ally = place.side == bout.fight.side(who);
        let is_friend = target == strike.who || is_ally != bout.combat.is_turned(strike.who);
        let pool = bout.combat.summary(target).pools.into_iter().next().unwrap_or_default();
        found.push(Target {
            id: place.id.clone(),
            name: bout.cast[target].name.clone(),
            detail: prospect.detail,
            health: (pool.current, pool.max),
            chance: prospect.chance,
            mean: prospect.mean,
            likely: is_friend == prospect.friendly && (is_friend || standing == Standing::Up),
            selected,
            only: command.clone().with(arg::TARGETS, &place.id),
            toggle: command.clone().with(arg::TARGETS, ids.join(",")),
        });
    }
    Ok(found)
}

/// Whether it costs no action: a further blow that a skill allows, which is numbered `nth`, or a
/// power that something else sets off.
pub(super) fn is_free(bout: &Bout, strike: &Strike) -> bool {
    strike.command.get(arg::NTH).is_some()
        || strike.is_power()
            && bout.stage().trigger_of(strike.who, strike.command) != Some(Trigger::Action)
}

pub(super) fn offer(bout: &Bout, subject: &str, command: &Command) -> Result<Offer, Refusal> {
    let who = bout.need(subject)?;
    let strike = Strike { who, targets: some_targets(bout, command)?, command };
    let mut offer = bout.lay_out(&strike)?;
    let (mut mean, mut chances) = (0.0, Vec::new());
    for &target in &strike.targets {
        let prospect = bout.prospect(&strike, target)?;
        mean += prospect.mean;
        chances.push(prospect.chance);
    }
    // A move is laid out against its first target, whose chance the others may not share.
    if let Some(headline) = offer.odds.as_mut().and_then(|odds| odds.headline.as_mut())
        && chances.iter().any(|&chance| chance != chances[0])
    {
        headline.label += &format!(" ({})", bout.cast[strike.targets[0]].name);
    }
    if let Some(odds) = offer.odds.as_mut().filter(|odds| mean > 0.0 && odds.headline.is_some()) {
        odds.needs += &format!(" · {} damage on average", Odds::rounded(mean));
    }
    let name = &bout.cast[who].name;
    let action = bout.combat.allowances(who).first().copied();
    let is_free = is_free(bout, &strike);
    match bout.fight.place(subject).zip(action).filter(|_| !is_free) {
        Some((place, _)) if !place.acting => {
            offer.warnings.push(format!("It isn’t {name}’s turn."))
        }
        Some((place, (label, of))) if place.used(label) >= of => {
            offer.warnings.push(format!("{name} has no {} left.", label.to_ascii_lowercase()));
        }
        _ => {}
    }
    Ok(offer)
}

pub(super) fn strike(
    work: &mut Work,
    bout: &mut Bout,
    subject: &str,
    command: &Command,
) -> Result<(), Stop> {
    let who = bout.need(subject)?;
    let strike = Strike { who, targets: some_targets(bout, command)?, command };
    let title = bout.lay_out(&strike)?.title;
    work.label = format!("{}: {title}", bout.cast[who].name);
    make(bout, &strike, &mut work.play)
}

/// Makes an aimed move, and spends what it takes of the turn.
pub(super) fn make(bout: &mut Bout, strike: &Strike, play: &mut Play) -> Result<(), Stop> {
    let is_own_turn = bout.place(strike.who).is_some_and(|place| place.acting);
    let spends = if is_own_turn { 0 } else { bout.combat.out_of_turn() };
    let trigger = strike.is_power().then(|| bout.stage().trigger_of(strike.who, strike.command));
    let takes_one = trigger.map_or(!bout.combat.counts_actions(), |by| by == Some(Trigger::Action));
    let takes_one = takes_one && strike.command.get(arg::NTH).is_none();
    let action = match spends {
        _ if !takes_one => None,
        0 => Some(bout.action(strike.who)),
        _ => bout.combat.allowances(strike.who).get(spends).copied(),
    };
    let dealt = match trigger {
        Some(_) => unleash(bout, strike, play)?,
        None => bout.combat.strike(&mut bout.fight, strike, play)?,
    };
    if let Some(place) = bout.fight.place_mut(&bout.cast[strike.who].id) {
        place.dealt = place.dealt.saturating_add(dealt);
        if let Some((label, _)) = action.filter(|&(label, of)| place.used(label) < of) {
            place.spent.push(label.to_owned());
        }
    }
    bout.admit(play)
}

/// Uses a power, and gives the damage that it dealt.
fn unleash(bout: &mut Bout, strike: &Strike, play: &mut Play) -> Result<i32, Stop> {
    let left = |bout: &Bout| strike.targets.iter().map(|&one| bout.vitality(one).0).sum::<i32>();
    let before = left(bout);
    bout.stage_mut().unleash(strike, play)?;
    Ok((before - left(bout)).max(0))
}
