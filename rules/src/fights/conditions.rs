//! Conditions and powers in a fight, where there are several to choose from and turns to time by.

use super::aiming::{everyone, some_targets, targets_field};
use super::turns::Bout;
use super::verbs::{FightVerb, arg};
use crate::kit::affecting::EffectVerb;
use crate::kit::affecting::arg::CONDITION;
use crate::play::{Stop, Who};
use crate::records::Effect;
use crate::sheet::{Chip, Command, Offer, Refusal, no_such};
use crate::shelf::Work;

/// It is for its subject unless others are named, and is timed by whoever is acting.
fn proposed(
    bout: &Bout,
    subject: &str,
    command: &Command,
) -> Result<(Effect, Offer, Command), Refusal> {
    bout.need(subject)?;
    if let Some(unknown) = command
        .given(CONDITION)
        .filter(|id| bout.combat.vocabulary().condition_called(id).is_none())
    {
        return Err(no_such("condition", unknown));
    }
    let command = FightVerb::Condition.with(arg::TARGETS, subject).under(command);
    let acting = bout.combatants().find(|(_, place)| place.acting);
    let first = acting.map_or(subject, |(_, place)| &place.id);
    let mut people = everyone(bout);
    people.sort_by_key(|person| person.id != first);
    let (effect, offer) = bout.stage().proposed(&command, people)?;
    Ok((effect, offer, command))
}

pub(super) fn offer(bout: &Bout, subject: &str, command: &Command) -> Result<Offer, Refusal> {
    let (_, offer, command) = proposed(bout, subject, command)?;
    Ok(offer.field(targets_field(bout, &command)))
}

pub(super) fn add(
    work: &mut Work,
    bout: &mut Bout,
    subject: &str,
    command: &Command,
) -> Result<(), Stop> {
    let (effect, _, command) = proposed(bout, subject, command)?;
    let targets = some_targets(bout, &command)?;
    targets
        .into_iter()
        .try_for_each(|who| bout.stage_mut().bestow(who, effect.clone(), &mut work.play))
}

/// Sends a combatant's chips through the fight, which knows whose turns time them.
pub(super) fn mark_chips(bout: &Bout, chips: &mut [Chip]) {
    for chip in chips.iter_mut().filter(|chip| EffectVerb::EndCondition.is(&chip.open)) {
        let id = chip.open.get(CONDITION).unwrap_or_default();
        chip.open = FightVerb::EndEffect.within(&bout.fight).with(arg::ID, id);
    }
}

fn ending(bout: &Bout, subject: &str, command: &Command) -> Result<(Who, Command), Refusal> {
    let id = command.get(arg::ID).unwrap_or_default();
    let has_it = |&who: &Who| bout.combat.effects(who).iter().any(|effect| effect.id == id);
    let who = bout.find(subject).into_iter().chain(0..bout.cast.len()).find(has_it);
    let who = who.ok_or_else(|| Refusal::new("That condition has already ended."))?;
    Ok((who, EffectVerb::EndCondition.with(CONDITION, id)))
}

pub(super) fn end_offer(bout: &Bout, subject: &str, command: &Command) -> Result<Offer, Refusal> {
    let (who, end) = ending(bout, subject, command)?;
    bout.combat.offer(who, &end)
}

pub(super) fn end(
    work: &mut Work,
    bout: &mut Bout,
    subject: &str,
    command: &Command,
) -> Result<(), Stop> {
    let (who, end) = ending(bout, subject, command)?;
    bout.combat.act(who, &end, &mut work.play)
}

/// Uses a power that a hit has set off.
pub(super) fn use_power(
    work: &mut Work,
    bout: &mut Bout,
    subject: &str,
    command: &Command,
) -> Result<(), Stop> {
    bout.combat.act(bout.need(subject)?, command, &mut work.play)?;
    bout.fight.answer(subject, command);
    Ok(())
}
