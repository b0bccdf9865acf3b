//! How a target meets an attack, a spell or an item's power: a dodge, or a counter.

use super::check;
use crate::games::arda::hero::{Form, Turn};
use crate::games::arda::verbs::arg;
use crate::games::arda::words::{COUNTER, DODGE};
use crate::play::{Stop, Who};
use crate::sheet::{Entry, Refusal, Tone};

/// The check that is chosen, or nothing. Its field goes above any that are folded away.
pub fn read(form: &mut Form) -> Result<&'static str, Refusal> {
    let fields = &form.offer.fields;
    let place = fields.iter().position(|field| field.key == arg::MORE).unwrap_or(fields.len());
    let folded = std::mem::take(&mut form.folded);
    let chosen = form.one(arg::DEFENCE, "The target’s answer", &["None", DODGE, COUNTER], 0)?;
    form.folded = folded;
    form.offer.fields[place..].rotate_right(1);
    Ok(["", DODGE, COUNTER][chosen])
}

/// Rolls a target's answer, if they have one, and says whether it saves them.
pub fn saves(turn: &mut Turn, target: Who, answer: &str) -> Result<bool, Stop> {
    let attacker = turn.who;
    let target = &mut turn.of(target);
    if answer.is_empty() || !check::passes(target, answer)? {
        return Ok(false);
    }
    if answer == COUNTER {
        check::faze(target, Some(attacker))?;
    } else {
        target.note(Entry::new("Dodges").verdict("No damage", Tone::Good));
    }
    Ok(true)
}

/// Those whom one action still reaches. A dodge saves the dodger, and a counter everyone.
pub fn reached(turn: &mut Turn, targets: &[Who], answer: &str) -> Result<Vec<Who>, Stop> {
    let mut left = Vec::new();
    for &target in targets {
        if !saves(turn, target, answer)? {
            left.push(target);
        } else if answer == COUNTER {
            return Ok(Vec::new());
        }
    }
    Ok(left)
}
