//! The fight's part in effects: telling the clock of its turns, and powers among the moves.

use super::bout::Bout;
use crate::kit::Stage;
use crate::kit::affecting::Event;
use crate::kit::combat::{Prospect, Strike};
use crate::play::{Play, Stop, Who};
use crate::records::{Change, Deed, Effect, EffectKind, Ends, Op, Presence, Timer};
use crate::sheet::{Move, Offer, Refusal};

impl Bout {
    pub fn stage(&self) -> &dyn Stage {
        self.combat.as_ref()
    }

    pub fn stage_mut(&mut self) -> &mut dyn Stage {
        self.combat.as_mut()
    }

    /// Tells everyone in the fight.
    pub fn announce(&mut self, event: Event, play: &mut Play) -> Result<(), Stop> {
        for who in 0..self.cast.len() {
            let is_idle =
                |effect: &Effect| matches!(effect.ends, Ends::Removed) && effect.used.is_empty();
            if self.combat.effects(who).iter().all(is_idle) || !self.holds(who) {
                continue;
            }
            let (stage, fight): (&mut dyn Stage, _) = (self.combat.as_mut(), &self.fight);
            // What was timed by someone who is not here goes by its bearer's turns.
            stage.retime(who, &mut |timer| {
                if !timer.of.is_empty() && fight.place(&timer.of).is_none() {
                    timer.of.clear();
                }
            });
            stage.hear(who, event, play)?;
        }
        Ok(())
    }

    /// Drops the places of those who were removed, unless an effect is timed by them.
    pub fn forget_the_gone(&mut self) {
        let effects = || (0..self.cast.len()).flat_map(|who| self.combat.effects(who));
        let times = |id: &str| {
            effects().any(|one| matches!(&one.ends, Ends::Timed(timer) if timer.of == id))
        };
        self.fight.places.retain(|place| place.presence != Presence::Gone || times(&place.id));
    }

    /// The game's moves, and their powers.
    pub fn moves(&self, who: Who) -> Vec<Move> {
        let mut moves = self.combat.moves(&self.fight, who);
        let place = moves.iter().position(|one| one.spare).unwrap_or(moves.len());
        moves.splice(place..place, self.stage().power_moves(who));
        moves
    }

    pub fn prospect(&self, strike: &Strike, target: Who) -> Result<Prospect, Refusal> {
        match strike.is_power() {
            true => self.stage().power_prospect(strike, target),
            false => self.combat.prospect(&self.fight, strike, target),
        }
    }

    pub fn lay_out(&self, strike: &Strike) -> Result<Offer, Refusal> {
        match strike.is_power() {
            true => self.stage().power_offer(strike.who, strike.command, false),
            false => self.combat.lay_out(&self.fight, strike),
        }
    }

    /// Moves the timers that a fight of format 1 kept onto their bearers.
    pub fn adopt_timers(&mut self) {
        for old in std::mem::take(&mut self.fight.timers) {
            let Some(who) = self.find(&old.on) else { continue };
            let (words, is_own) = (self.combat.vocabulary(), old.condition.is_empty());
            let ends = old.until.map(|until| {
                let turn = self.fight.place(&until.of).map_or(self.fight.round, |place| place.turn);
                let seconds = until.round.saturating_sub(turn).min(999) as i32 * words.round;
                Ends::Timed(Timer { seconds, of: until.of, early: !until.end, ..Timer::default() })
            });
            let key = |key: &str| words.condition(key).map(|known| &known.id);
            let is_it = |one: &Effect| match is_own {
                true => one.id == old.id,
                false => {
                    key(&one.key) == key(&old.condition)
                        && one.source.is_empty()
                        && one.ends != Ends::Rest
                }
            };
            let place = self.combat.effects(who).iter().position(is_it);
            let held = self.combat.effects_mut(who);
            if place.is_none() && is_own {
                held.push(Effect { name: old.name, ..Effect::default() });
            }
            // One that is missing was ended on the sheet.
            let Some(place) = place.or(held.len().checked_sub(1).filter(|_| is_own)) else {
                continue;
            };
            let effect = &mut held[place];
            (effect.id, effect.kind) = (old.id, EffectKind::Condition);
            effect.ends = ends.or(is_own.then_some(Ends::Fight)).unwrap_or(effect.ends.clone());
            let deed = old.damage.map(|dice| Deed::Damage(dice, String::new()));
            effect.does.changes.extend(deed.map(|deed| Change::new("", Op::EachTurn(deed))));
        }
    }
}
