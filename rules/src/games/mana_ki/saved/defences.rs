//! A resistance or an immunity is saved as an effect, and edited as an entry of the Gear tab.

use super::things::Thing;
use crate::games::mana_ki::tables::book::{EFFECTS, TRUE};
use crate::games::mana_ki::tables::{DAMAGE_TAKEN, DEFENCES, Kind, Trait};
use crate::records::{Change, Degree, Effect, EffectKind, Op};

impl Thing {
    pub fn to_effect(&self, kind: EffectKind) -> Effect {
        let against = EFFECTS[self.place(Trait::Resists)];
        let scaled = |percent| Change::new(DAMAGE_TAKEN, Op::Scale(percent)).when(against);
        let change = match (self.place(Trait::Defence), self.number(Trait::Percent)) {
            (0, Some(percent @ ..50)) => scaled(100 - percent),
            (0, _) => Change::new(against, Op::Takes(Degree::Resistant)),
            (1, _) => Change::new(against, Op::Takes(Degree::Immune)),
            _ => scaled(0),
        };
        Effect::changing(self.id.clone(), kind, &self.title(), change)
    }

    /// The entry for an effect that is one lasting defence of their own, and nothing else.
    pub fn of_effect(effect: &Effect) -> Option<Self> {
        let [Change { on, when, op, .. }] = &effect.does.changes[..] else { return None };
        let (against, defence, percent) = match *op {
            Op::Takes(Degree::Resistant) => (on, 0, 50),
            Op::Takes(Degree::Immune) => (on, 1, 50),
            Op::Scale(0) if on == DAMAGE_TAKEN => (when, 2, 50),
            Op::Scale(left @ 50..100) if on == DAMAGE_TAKEN => (when, 0, 100 - left),
            _ => return None,
        };
        let mut thing = Self { id: effect.id.clone(), kind: Kind::Defence, ..Self::default() };
        thing.set(Trait::Resists, against).ok()?;
        thing.set(Trait::Defence, DEFENCES[defence]).ok()?;
        thing.set(Trait::Percent, &percent.to_string()).ok()?;
        let is_own = effect.kind != EffectKind::Condition && effect.source.is_empty();
        (is_own && effect.does.powers.is_empty() && !against.is_empty()).then_some(thing)
    }
}

pub fn check(effects: &[Effect]) -> Result<(), String> {
    let mut changes = effects.iter().flat_map(|effect| &effect.does.changes);
    let resists = |op: &Op| matches!(op, Op::Takes(Degree::Resistant | Degree::Immune));
    match changes.any(|change| resists(&change.op) && change.on == EFFECTS[TRUE]) {
        true => Err("That could never apply, since True damage ignores every defence.".to_owned()),
        false => Ok(()),
    }
}
