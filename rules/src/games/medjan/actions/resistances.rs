//! The lists of damage types that someone is weak, resistant or immune to.

use crate::games::medjan::hero::Turn;
use crate::games::medjan::tables::*;
use crate::games::medjan::words::{RESISTANCES, resistance};
use crate::kit::Done;
use crate::records::{Effect, EffectKind};
use crate::sheet::{Command, Refusal};

/// The damage types in a command's argument, each once, unless it is absent.
pub fn types_in(command: &Command, key: &str) -> Result<Option<Vec<DamageType>>, Refusal> {
    let mut types = Vec::new();
    for id in command.list(key) {
        let kind = DamageType::parse(id)?;
        if !types.contains(&kind) {
            types.push(kind);
        }
    }
    Ok(command.get(key).map(|_| types))
}

/// Writes the lists that a command gives as effects of this kind.
pub fn write(
    effects: &mut Vec<Effect>,
    command: &Command,
    kind: EffectKind,
) -> Result<(), Refusal> {
    for list in RESISTANCES {
        let Some(types) = types_in(command, list.0)? else { continue };
        for &to in DamageType::ALL {
            let effect = resistance(list, to, kind);
            if !types.contains(&to) {
                effects.retain(|held| held.id != effect.id);
            } else if effects.iter().all(|held| held.id != effect.id) {
                effects.push(effect);
            }
        }
    }
    Ok(())
}

pub fn mark(turn: &mut Turn, command: &Command) -> Done {
    let kind = if turn.view().is_from_block() { EffectKind::Block } else { EffectKind::Trait };
    write(turn.effects(), command, kind)?;
    turn.quietly("Change resistances")
}
