//! What format 1 kept in a hero's state and words, as effects.

use serde::Deserialize;

use crate::dice::Expression;
use crate::games::arda::saved::{Aspect, MAX_AMOUNT};
use crate::games::arda::tables::lasting;
use crate::games::arda::tables::{CONDITIONS, MINUTE, TIRED};
use crate::games::arda::verbs::arg;
use crate::records::{Change, Character, Deed, Effect, EffectKind, Ends, Op, Timer, read, written};

#[derive(Default, Deserialize)]
#[serde(default)]
struct FormerEffect {
    id: String,
    kind: String,
    name: String,
    note: String,
    amount: i32,
    seconds: Option<i32>,
    dice: Option<Expression>,
}

impl FormerEffect {
    fn effect(self, held: &[Effect]) -> Effect {
        let Self { id, kind, name, note, amount, seconds, dice } = self;
        let amount = amount.clamp(0, MAX_AMOUNT);
        let ends = match seconds {
            Some(seconds) if seconds > 2 * MINUTE => lasting::for_seconds(seconds),
            Some(seconds) => Ends::Timed(Timer { seconds, ..Timer::default() }),
            None if name == TIRED => Ends::Rest,
            None => Ends::Removed,
        };
        let mut effect = match &*kind {
            "attunement" => lasting::attunement(&note, &name, amount, ends),
            "protection" => lasting::protection(&name, amount),
            "sigil" => {
                // Only its note told the caster's Will.
                let will = note.trim_matches(|letter: char| !letter.is_ascii_digit()).parse();
                let will = will.unwrap_or(0).min(MAX_AMOUNT);
                lasting::one_more(lasting::sigil(&name, amount, will), held)
            }
            "form" => lasting::form(&name, &note, amount, ends),
            "spell" => lasting::spell(&name, amount, ends),
            "comfort" => lasting::one_more(lasting::comfort(&name, ends), held),
            _ if CONDITIONS.iter().any(|known| known.0 == name) => {
                Effect { amount, ..Effect::condition(&name, ends) }
            }
            _ => Effect { name, ends, ..Effect::default() },
        };
        let burns = |dice| Change::new("", Op::EachTurn(Deed::Damage(dice, String::new())));
        effect.does.changes.extend(dice.map(burns));
        Effect { id, ..effect }
    }
}

pub fn upgrade(character: &mut Character) {
    if let Some(kinds) = character.build["words"][arg::IMMUNE].as_str() {
        let mut immunities = lasting::block_immunities(kinds);
        // A hero had typed theirs, and can go on changing them as a trait.
        if character.effects.iter().all(|held| held.kind != EffectKind::Block) {
            for effect in &mut immunities {
                (effect.kind, effect.name) = (EffectKind::Trait, "Immunity".to_owned());
                effect.id = effect.id.replace("block:", "had:");
            }
        }
        character.effects.extend(immunities);
        let words = character.build["words"].as_object_mut();
        words.map(|words| words.remove(arg::IMMUNE));
    }
    let Ok(former) = read::<Vec<FormerEffect>>(&character.state["effects"]) else { return };
    let mut aspects = Vec::new();
    for old in former {
        match &*old.kind {
            "aspect" => aspects.push(Aspect { id: old.id, name: old.name, ranks: old.amount }),
            _ => {
                let effect = old.effect(&character.effects);
                character.effects.push(effect);
            }
        }
    }
    if let Some(state) = character.state.as_object_mut() {
        state.remove("effects");
        state.insert("aspects".to_owned(), written(&aspects));
    }
}
