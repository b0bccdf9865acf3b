//! An attack or a spell in the tracker, before it is rolled: its prospect and its offer.

use super::exchange::{Aim, Guard, Harm, request};
use super::{aid, limits};
use crate::games::medjan::actions::check::{Check, Contest};
use crate::games::medjan::hero::{Form, Hero, Medjan, value};
use crate::games::medjan::resolve::FIXED_DEFENCE;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::Scene;
use crate::kit::combat::{BlockNumber, Prospect, Strike};
use crate::kit::words::{dotted, ticked, when};
use crate::play::Who;
use crate::records::Fight;
use crate::sheet::{self, Choice, Field, Input, Odds, Offer, Refusal, Tone, signed};

pub(super) fn imposed(check: &Check) -> Option<Condition> {
    check.casting.and_then(|(known, _)| known.spell().condition)
}

/// A house default: a stun or a blinding takes one turn, poison three, and the rest last until
/// they are ended.
pub(super) fn lasting(condition: Condition) -> BlockNumber {
    let turns = match condition {
        Condition::Stunned | Condition::Blind => 1,
        Condition::Poisoned => 3,
        _ => 0,
    };
    BlockNumber::new(arg::TURNS, "Lasts for the target’s turns", [0, 999], turns)
}

pub(super) fn prospect(
    scene: &Scene<Medjan>,
    fight: &Fight,
    strike: &Strike,
    target: Who,
) -> Result<Prospect, Refusal> {
    let request = request(Hero::of(scene, strike.who), fight, strike.command, false)?;
    let aim = Aim::new(scene, fight, (strike, target), &request)?;
    let (chance, mean) = aim.expectation();
    let harm = aim.exchange.harm.as_ref();
    let guard = match aim.check.contest {
        Contest::Unrolled => String::new(),
        Contest::Save => format!("{} {}", aim.guard.label, signed(value(&aim.guard))),
        _ if matches!(aim.exchange.guard, Guard::None) => "Helpless".to_owned(),
        _ => format!("Defence {}", FIXED_DEFENCE + value(&aim.guard)),
    };
    let brought = imposed(&aim.check).filter(|&one| !Hero::of(scene, target).suffers(one));
    Ok(Prospect {
        detail: dotted(&[&guard, &harm.map(affinity).unwrap_or_default()]),
        chance,
        mean,
        friendly: harm.is_some_and(|harm| harm.heals)
            || imposed(&aim.check).is_some_and(Condition::is_boon),
        heals: if harm.is_some_and(|harm| harm.heals) { mean } else { 0.0 },
        turns: brought.map_or(0.0, turns_swayed),
        cost: Some(("MP", aim.exchange.cost)),
        shunned: aim.check.attack.as_ref().is_some_and(|attack| attack.is_stowed())
            || strike.command.flag(arg::CLEAVE)
            || target != strike.who && aim.check.casting.is_some_and(|cast| cast.0.is_personal()),
        ..Prospect::default()
    })
}

/// A rough worth of a condition. One with no end set is counted for two turns.
fn turns_swayed(condition: Condition) -> f64 {
    let share = match condition {
        Condition::Deaf => 0.0,
        Condition::Blind | Condition::Poisoned => 0.6,
        _ if condition == Condition::Stunned || condition.is_helpless() => 1.0,
        _ => 0.3,
    };
    share * if lasting(condition).usual == 1 { 1.0 } else { 2.0 }
}

/// "resistant to burning", or nothing.
pub(super) fn affinity(harm: &Harm) -> String {
    let kind = harm.kind.filter(|_| harm.affinity != Affinity::Plain);
    kind.map(|kind| format!("{} to {}", harm.affinity.id(), kind.id())).unwrap_or_default()
}

/// It is laid out against the first target.
pub(super) fn offer(
    scene: &Scene<Medjan>,
    fight: &Fight,
    strike: &Strike,
) -> Result<Offer, Refusal> {
    let (command, target) = (strike.command, strike.targets.first().copied().unwrap_or(strike.who));
    let request = request(Hero::of(scene, strike.who), fight, command, true)?;
    let Aim { check, exchange, points, types, .. } =
        Aim::new(scene, fight, (strike, target), &request)?;
    let (contest, condition) = (check.contest, imposed(&check));
    let mut form = Form::to_lay_out(Verb::Attack, command);
    check.lay_out(&mut form);
    let mut warnings = limits::unready(&check);
    warnings.extend(limits::Pace::of(&check, &request).too_many(fight, check.hero));
    let reminders = check.reminders.iter().filter(|one| !warnings.contains(one)).cloned().collect();
    warnings = [check.broken, warnings, reminders].concat();
    let mut offer = Offer { warnings, ..form.offer };
    let applies = |skill| exchange.guard.is_aided_by(skill, contest);
    offer.fields.extend(aid::field(fight, command, Hero::of(scene, target), &applies));
    if contest == Contest::Attack && matches!(exchange.guard, Guard::None) {
        let headline = Some(sheet::Outcome::new(
            "chance to hit",
            f64::from(u8::from(!exchange.foils.miracle)),
            Tone::Good,
        ));
        let needs = "no roll against the helpless".to_owned();
        offer.odds = Some(Odds { headline, needs, ..Odds::default() });
    }
    if let Some(harm) = &exchange.harm {
        if types.len() > 1 {
            let choices = [vec![Choice::new("", "Best")], DamageType::choices(&types)].concat();
            let chosen = command.get(arg::TYPE).unwrap_or_default();
            offer.fields.push(Field::new(arg::TYPE, "Damage type", Input::One(choices), &chosen));
        }
        let label = if harm.heals { "Take average healing" } else { "Take average damage" };
        offer.fields.push(ticked(command, arg::FIXED, label));
        let extras =
            harm.extras.iter().map(|(kind, _, dice)| format!("+{} {}", dice[0], kind.id()));
        offer.note = dotted(&[&offer.note, &extras.collect::<Vec<_>>().join(", ")]);
        offer.numbers.push(points);
    }
    if let Some(condition) = condition {
        lasting(condition).read(command, "")?;
        let hint = format!("{}. With 0 it lasts until you end it.", condition.name);
        offer.fields.push(lasting(condition).field(command, "").hint(hint));
    }
    let verb = if contest == Contest::Attack { "Roll to hit" } else { "Cast" };
    let label = format!("{verb}{}", when(exchange.cost > 0, &format!(" for {} MP", exchange.cost)));

    Ok(offer.confirm(label, command.clone()))
}
