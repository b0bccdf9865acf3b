//! The small things that are done to one combatant.

use super::foes;
use crate::campaign::work::{Work, name_in};
use crate::play::{Play, Stop, Who};
use crate::records::{Place, Presence};
use crate::sheet::{Command, Entry, Refusal};
use crate::turns::Bout;

pub(super) fn apply(
    work: &mut Work,
    bout: &mut Bout,
    id: &str,
    command: &Command,
) -> Result<(), Stop> {
    if id == bout.fight.id {
        return Err(Refusal::unknown(command).into());
    }
    let who = bout.need(id)?;
    let (name, play) = (bout.cast[who].name.clone(), &mut work.play);
    work.label = match command.verb() {
        "earlier" | "later" => {
            let shown: Vec<String> = bout.combatants().map(|(_, place)| place.id.clone()).collect();
            let slot = place(bout, id)?.slot.clone();
            bout.fight.shift(&slot, command.verb() == "earlier", &shown);
            format!("Move {name} {}", command.verb())
        }
        "hide" => {
            place(bout, id)?.hidden = command.flag("on");
            format!("{} {name}", if command.flag("on") { "Hide" } else { "Reveal" })
        }
        "player-run" => {
            (work.cast[who].player_run, bout.cast[who].player_run) = [command.flag("on"); 2].into();
            format!("Change who runs {name}")
        }
        "dismiss" => {
            bout.fight.due.retain(|due| command.get("id") != Some(&due.id));
            "Dismiss a prompt".to_owned()
        }
        "edit-block" => {
            let block = foes::edited(bout, id, command)?;
            bout.combat.embody(who, &block)?;
            bout.combat.rename(who, name_in(&block, false)?);
            let saved = foes::only_the_block(&bout.combat.block_fields(&block));
            if let Some(foe) = bout.fight.foes.iter_mut().find(|foe| foe.id == id) {
                foe.block = Some(saved);
            }
            format!("Change {name}")
        }
        "spend" => spend(bout, who, command)?,
        "stance" => stance(bout, who, command, play)?,
        _ => presence(bout, who, command, play)?,
    };
    Ok(())
}

fn place<'a>(bout: &'a mut Bout, id: &str) -> Result<&'a mut Place, Refusal> {
    bout.fight.place_mut(id).ok_or_else(|| Refusal::new("That combatant has left the fight."))
}

fn spend(bout: &mut Bout, who: Who, command: &Command) -> Result<String, Refusal> {
    let mut allowances = bout.combat.allowances(who).into_iter();
    let found = allowances.find(|(label, _)| command.get("what") == Some(label));
    let (label, of) = command.need("action to spend", found)?;
    let place = place(bout, &bout.cast[who].id.clone())?;
    if place.used(label) < of {
        place.spent.push(label.to_owned());
        return Ok(format!("Spend {}", label.to_ascii_lowercase()));
    }
    place.spent.retain(|spent| spent != label);
    Ok(format!("Regain {}", label.to_ascii_lowercase()))
}

fn stance(
    bout: &mut Bout,
    who: Who,
    command: &Command,
    play: &mut Play,
) -> Result<String, Refusal> {
    let id = bout.cast[who].id.clone();
    for stance in bout.combat.rules().stances {
        let chosen = command.number(stance.key, 0..=stance.options.len() as i32 - 1)?;
        let Some(chosen) = chosen.filter(|&now| now != bout.fight.mark(&id, stance.key)) else {
            continue;
        };
        bout.fight.set_mark(&id, stance.key, chosen);
        let place = place(bout, &id)?;
        if place.acting && !stance.spends.is_empty() && place.used(stance.spends) == 0 {
            place.spent.push(stance.spends.to_owned());
        }
        play.log(who, Entry::new(format!("{}: {}", stance.label, stance.options[chosen as usize])));
    }
    Ok(String::new())
}

fn presence(bout: &mut Bout, who: Who, command: &Command, play: &mut Play) -> Result<String, Stop> {
    let (id, name) = (bout.cast[who].id.clone(), bout.cast[who].name.clone());
    let (presence, title) = match command.verb() {
        "flee" => (Presence::Fled, "Flees"),
        "fall" => (Presence::Beaten, "Is out of the fight"),
        "return" => (Presence::Here, "Is back in the fight"),
        "remove" => (Presence::Gone, "Is removed"),
        _ => return Err(Refusal::unknown(command).into()),
    };
    if presence == Presence::Gone {
        bout.end_effects(&|effect| effect.on == id, play);
        bout.fight.foes.retain(|foe| foe.id != id);
    }
    place(bout, &id)?.presence = presence;
    if bout.fight.round > 0 {
        play.log(who, Entry::new(title));
    } else {
        bout.fight.forget_the_gone();
    }
    bout.close_ranks(play)?;
    Ok(format!("{name} {}", title.to_ascii_lowercase()))
}
