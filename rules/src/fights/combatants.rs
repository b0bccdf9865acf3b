//! The small things that are done to one combatant.

use super::creatures::only_the_block;
use super::foes;
use super::turns::Bout;
use super::verbs::{FightVerb, arg};
use crate::play::{Play, Stop};
use crate::records::{Place, Presence};
use crate::sheet::{Command, Entry, Refusal};
use crate::shelf::{Work, name_in};

type Done = Result<(), Stop>;

fn place<'a>(bout: &'a mut Bout, id: &str) -> Result<&'a mut Place, Refusal> {
    bout.need(id)?;
    bout.fight.place_mut(id).ok_or_else(|| Refusal::new("That combatant has left the fight."))
}

pub(super) fn shift(work: &mut Work, bout: &mut Bout, id: &str, command: &Command) -> Done {
    let shown: Vec<String> = bout.combatants().map(|(_, place)| place.id.clone()).collect();
    let slot = place(bout, id)?.slot.clone();
    bout.fight.shift(&slot, FightVerb::Earlier.is(command), &shown);
    bout.fight.readmit();
    work.label = format!("Move {} {}", bout.name(id), command.verb());
    Ok(())
}

pub(super) fn hide(work: &mut Work, bout: &mut Bout, id: &str, command: &Command) -> Done {
    let hidden = command.flag(arg::ON);
    let is_prepared = bout.fight.round == 0;
    let place = place(bout, id)?;
    (place.hidden, place.unseen) = (hidden, hidden && (is_prepared || place.unseen));
    work.label = format!("{} {}", if hidden { "Hide" } else { "Reveal" }, bout.name(id));
    Ok(())
}

pub(super) fn hand_over(work: &mut Work, bout: &mut Bout, id: &str, command: &Command) -> Done {
    let who = bout.need(id)?;
    (work.cast[who].player_run, bout.cast[who].player_run) = [command.flag(arg::ON); 2].into();
    work.label = format!("Change who runs {}", bout.name(id));
    Ok(())
}

pub(super) fn dismiss(work: &mut Work, bout: &mut Bout, id: &str, command: &Command) -> Done {
    bout.need(id)?;
    bout.fight.due.retain(|due| command.get(arg::ID) != Some(&due.id));
    work.label = "Dismiss a prompt".to_owned();
    Ok(())
}

pub(super) fn edit_block(work: &mut Work, bout: &mut Bout, id: &str, command: &Command) -> Done {
    let (who, block) = (bout.need(id)?, foes::edited(bout, id, command)?);
    bout.combat.embody(who, &block)?;
    let name = name_in(&block, false)?;
    work.shelf.check_foe_name(&work.cast[who], &name)?;
    bout.combat.rename(who, name);
    let saved = only_the_block(&bout.combat.block_fields(&block));
    if let Some(foe) = bout.fight.foes.iter_mut().find(|foe| foe.id == id) {
        foe.block = Some(saved);
    }
    work.label = format!("Change {}", bout.name(id));
    Ok(())
}

pub(super) fn spend(work: &mut Work, bout: &mut Bout, id: &str, command: &Command) -> Done {
    let label = command.get(arg::WHAT).unwrap_or_default();
    let done = if use_up(id, bout, label)? { "Spend" } else { "Regain" };
    work.label = format!("{done} {}", label.to_ascii_lowercase());
    Ok(())
}

/// Spends one of an allowance, or gives all of it back if none is left. Says whether it spent one.
pub(super) fn use_up(id: &str, bout: &mut Bout, what: &str) -> Result<bool, Stop> {
    let mut allowances = bout.combat.allowances(bout.need(id)?).into_iter();
    let found = allowances.find(|&(label, _)| label == what);
    let (label, of) = found.ok_or_else(|| Refusal::new("Give the action to spend first."))?;
    let place = place(bout, id)?;
    let spends = place.used(label) < of;
    if spends {
        place.spent.push(label.to_owned());
    } else {
        place.spent.retain(|spent| spent != label);
    }
    Ok(spends)
}

pub(super) fn stance(work: &mut Work, bout: &mut Bout, id: &str, command: &Command) -> Done {
    stand(id, bout, command, &mut work.play)
}

pub(super) fn stand(id: &str, bout: &mut Bout, command: &Command, play: &mut Play) -> Done {
    let who = bout.need(id)?;
    for stance in bout.combat.rules().stances {
        let chosen = command.number(stance.key, 0..=stance.options.len() as i32 - 1)?;
        let Some(chosen) = chosen.filter(|&now| now != bout.fight.mark(id, stance.key)) else {
            continue;
        };
        bout.fight.set_mark(id, stance.key, chosen);
        let place = place(bout, id)?;
        if place.acting && !stance.spends.is_empty() && place.used(stance.spends) == 0 {
            place.spent.push(stance.spends.to_owned());
        }
        play.log(who, Entry::new(format!("{}: {}", stance.label, stance.options[chosen as usize])));
    }
    Ok(())
}

pub(super) fn be(work: &mut Work, bout: &mut Bout, id: &str, presence: Presence) -> Done {
    work.label = format!("{} {}", bout.name(id), told(presence).to_ascii_lowercase());
    become_so(id, bout, presence, &mut work.play)
}

fn told(presence: Presence) -> &'static str {
    match presence {
        Presence::Fled => "Flees",
        Presence::Beaten => "Is out of the fight",
        Presence::Here => "Is back in the fight",
        Presence::Gone => "Is removed",
    }
}

pub(super) fn become_so(id: &str, bout: &mut Bout, presence: Presence, play: &mut Play) -> Done {
    let who = bout.need(id)?;
    if presence == Presence::Gone {
        bout.fight.foes.retain(|foe| foe.id != id);
    }
    place(bout, id)?.presence = presence;
    if bout.fight.round > 0 {
        play.log(who, Entry::new(told(presence)));
    } else {
        bout.forget_the_gone();
    }
    bout.close_ranks(play)
}
