//! Starting a fight, moving it on, and plain damage for several at once.

use super::aiming::{named_targets, some_targets, targets_field};
use super::roster;
use super::turns::Bout;
use super::verbs::{FightVerb, arg};
use crate::heroes::for_each_hero;
use crate::kit::combat::Order;
use crate::play::{Play, Stop, Who};
use crate::records::Place;
use crate::sheet::{Command, Entry, Field, Input, Offer, Refusal, Side};
use crate::shelf::Work;

const MAX_INITIATIVE: i32 = 999;

fn key(bout: &Bout, who: Who) -> String {
    format!("of:{}", bout.cast[who].id)
}

fn typed(bout: &Bout, command: &Command) -> Result<Vec<(Who, i32)>, Refusal> {
    let mut typed = Vec::new();
    for (who, _) in bout.leaders() {
        let had = bout.rank(who).first().copied().unwrap_or(0);
        let total = command.amount(&key(bout, who), -MAX_INITIATIVE..=MAX_INITIATIVE, had)?;
        typed.extend(total.map(|total| (who, total)));
    }
    Ok(typed)
}

pub(super) fn initiative_offer(bout: &Bout, command: &Command) -> Result<Offer, Refusal> {
    typed(bout, command)?;
    let mut offer = Offer::new("Initiative").note("Type the totals. Blank ones are rolled.");
    for (who, _) in bout.leaders() {
        let had = bout.rank(who).first().map(i32::to_string).unwrap_or_default();
        let name = bout.fight.place(&bout.cast[who].id).map(|place| bout.slot_name(place));
        let (key, input) = (key(bout, who), Input::Number(-MAX_INITIATIVE, MAX_INITIATIVE));
        let shown = command.get(&key).unwrap_or(&had);
        offer = offer.field(Field::new(&key, &name.unwrap_or_default(), input, &shown));
    }
    let label = if bout.fight.round == 0 { "Start the fight" } else { "Set initiative" };
    Ok(offer.confirm(label, command.clone()))
}

/// Settles the order, and starts the fight if it has not started.
pub(super) fn start(work: &mut Work, bout: &mut Bout, command: &Command) -> Result<(), Stop> {
    let (starts, play) = (bout.fight.round == 0, &mut work.play);
    if starts {
        if bout.up_next().is_none() {
            return Err(Refusal::new("Add someone who can fight first.").into());
        }
        for (_, place) in bout.combatants() {
            roster::check_free(work.shelf, play, &bout.fight, &place.id)?;
        }
    }
    let typed = typed(bout, command)?;
    for &(who, total) in typed.iter().filter(|(who, total)| bout.rank(*who).first() != Some(total))
    {
        play.log(who, Entry::new(format!("Initiative {total}")));
    }
    bout.roll_initiative(&typed, play)?;
    work.label = if starts { "Start the fight" } else { "Set initiative" }.to_owned();
    if !starts {
        bout.fight.readmit();
        return Ok(());
    }
    let first = if command.get(arg::FIRST) == Some("foes") { Side::Foes } else { Side::Party };
    begin(bout, first, play)
}

/// Begins the first turn, which is that of the side `first` where sides take turns.
pub(super) fn begin(bout: &mut Bout, first: Side, play: &mut Play) -> Result<(), Stop> {
    if bout.combat.rules().order == Order::Sides {
        bout.fight.sort_in(if first == Side::Foes { Side::Party } else { Side::Foes }.slot());
    }
    bout.next_turn(play)
}

pub(super) fn next(work: &mut Work, bout: &mut Bout) -> Result<(), Stop> {
    if bout.fight.round == 0 {
        return Err(Refusal::new("Start the fight first.").into());
    }
    if bout.up_next().is_none() {
        return Err(Refusal::new("Nobody is left to act. End the fight, or add someone.").into());
    }
    work.label = "Next turn".to_owned();
    bout.next_turn(&mut work.play)
}

/// Where several share the turn, it passes on once the last of them has ended their part.
pub(super) fn end_own_turn(
    work: &mut Work,
    bout: &mut Bout,
    id: &str,
    _: &Command,
) -> Result<(), Stop> {
    let place = bout.fight.place_mut(id).filter(|place| place.acting && !place.done);
    place.ok_or_else(|| Refusal::new("It isn’t your turn."))?.done = true;
    let waits = |place: &Place| place.acting && !place.done && bout.takes_turns(&place.id);
    if !bout.fight.places.iter().any(waits) {
        next(work, bout)?;
    }
    work.label = "End turn".to_owned();
    Ok(())
}

/// Rolls for one combatant, and does not start the fight.
pub(super) fn own_initiative(
    work: &mut Work,
    bout: &mut Bout,
    id: &str,
    _: &Command,
) -> Result<(), Stop> {
    let who = bout.need(id)?;
    if !matches!(bout.combat.rules().order, Order::Rolled { .. }) {
        return Err(Refusal::new("This game does not roll initiative.").into());
    }
    let rank = vec![bout.combat.initiative(who, &mut work.play)?, bout.combat.tie_break(who)];
    let slot = bout.fight.place(id).map(|place| place.slot.clone()).unwrap_or_default();
    bout.set_rank(&slot, &rank);
    bout.fight.sort_in(&slot);
    bout.fight.readmit();
    Ok(())
}

/// The offer of the pool that keeps a combatant alive, for several of them.
pub(super) fn each_offer(bout: &Bout, command: &Command) -> Result<Offer, Refusal> {
    let anyone = || bout.combatants().next().map(|(who, _)| who);
    let nobody = || Refusal::new("Add someone to the fight first.");
    let who = named_targets(bout, command)?.first().copied().or_else(anyone).ok_or_else(nobody)?;
    let pool = bout.combat.summary(who).pools.into_iter().next().ok_or_else(nobody)?;
    let own = bout.combat.offer(who, &pool.open.under(command))?;
    let mut offer = Offer::new("Damage or heal several").field(targets_field(bout, command));
    offer.fields.extend(own.fields.into_iter().map(|field| field.hint("")));
    for button in own.confirm {
        let action = button.command.verb();
        offer = offer.confirm(
            button.label,
            FightVerb::Each.taking(&button.command).with(arg::ACTION, action),
        );
    }
    Ok(offer)
}

pub(super) fn each(bout: &mut Bout, command: &Command, play: &mut Play) -> Result<(), Stop> {
    let action = for_each_hero(command);
    some_targets(bout, command)?.into_iter().try_for_each(|who| bout.combat.act(who, &action, play))
}
