//! Turns the conditions and defences that format 1 kept into effects.

use serde_json::Value;
use std::collections::BTreeMap;

use super::things::Thing;
use crate::games::mana_ki::tables::ROUND;
use crate::games::mana_ki::tables::book::Condition;
use crate::records::{Character, Effect, EffectKind, Ends, Shared, read};

fn take(part: &mut Shared<Value>, field: &str) -> Value {
    let taken = part.get(field).is_some().then(|| part.as_object_mut()?.remove(field));
    taken.flatten().unwrap_or_default()
}

pub fn upgrade(character: &mut Character) {
    conditions(character);
    defences(character);
}

fn conditions(Character { state, effects, .. }: &mut Character) {
    let grip = read::<i32>(&take(state, "grip")).unwrap_or(0).clamp(-99, 99);
    let had: BTreeMap<String, i32> = read(&take(state, "conditions")).unwrap_or_default();
    for condition in Condition::ALL {
        let Some(&rounds) = had.get(condition.name()) else { continue };
        let ends = if rounds > 0 { Ends::rounds(rounds.min(99), ROUND) } else { Ends::Removed };
        effects.push(Effect {
            id: format!("condition-{}", condition as usize),
            amount: if condition == Condition::Grapple { grip } else { 0 },
            ..Effect::condition(condition.name(), ends)
        });
    }
    if grip != 0 {
        let held = state.get_mut("held").and_then(Value::as_array_mut);
        for hit in held.into_iter().flatten() {
            if hit["condition"] == Condition::Grapple.name() {
                hit["grip"] = grip.into();
            }
        }
    }
}

fn defences(Character { gear, effects, .. }: &mut Character) {
    let is_defence = |thing: &Value| thing["kind"] == "defence";
    if !gear["things"].as_array().is_some_and(|things| things.iter().any(is_defence)) {
        return;
    }
    let Some(things) = gear["things"].as_array_mut() else { return };
    things.retain(|saved| {
        let Some(thing) = read::<Thing>(saved).ok().filter(|_| is_defence(saved)) else {
            return true;
        };
        // A stat block gave its defences ids such as `immune:Fire`.
        let kind = if thing.id.contains(':') { EffectKind::Block } else { EffectKind::Trait };
        effects.push(thing.to_effect(kind));
        false
    });
}
