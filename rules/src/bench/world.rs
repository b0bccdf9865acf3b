//! Duels under one set of rules, played in heats.
//!
//! Each heat rolls a new character for every contender, and plays each pair's duels with those.
//! So heats are independent of one another, though the duels within one are not.

use std::collections::BTreeMap;

use super::contenders::{Contender, Source};
use super::question::seed_for;
use super::scratch::{Gift, Scratch, preparing};
use crate::content;
use crate::fights::{Arena, Duellist};
use crate::records::{Character, Foe};
use crate::sheet::{Category, Entry, Manner, Refusal};

/// Half of them in each seat.
pub(super) const DUELS_A_HEAT: u32 = 10;

/// A level, and the places of two contenders.
pub(super) type Pairing = (i32, usize, usize);

/// One heat of one pair, as means over its duels, seen from the first of the two.
#[derive(Clone, Copy, Default)]
pub(super) struct Heat {
    /// A stalemate is half a win.
    pub wins: f64,
    pub rounds: f64,
    pub dealt: f64,
    pub taken: f64,
    pub stalemates: u32,
}

pub(super) struct World {
    scratch: Scratch,
    arena: Arena,
    contenders: Vec<Contender>,
    seed: u64,
    /// Each contender as they were last made, with the level and the heat.
    made: Vec<Option<((i32, usize), Duellist)>>,
    heats: BTreeMap<Pairing, Vec<Heat>>,
    pub manner: Manner,
    pub duels: u32,
}

impl World {
    pub fn new(scratch: Scratch, contenders: &[Contender], seed: u64) -> Result<Self, Refusal> {
        let arena = Arena::new(scratch.game, scratch.shelf.house(&scratch.campaign))?;
        let made = contenders.iter().map(|_| None).collect();
        let (contenders, heats, manner) = (contenders.to_vec(), BTreeMap::new(), Manner::default());
        Ok(Self { scratch, arena, contenders, seed, made, heats, manner, duels: 0 })
    }

    /// A pair is played in one order, whichever way it is asked for.
    fn ordered(&self, (level, one, other): Pairing) -> Pairing {
        let is_in_order = self.contenders[one].key < self.contenders[other].key;
        if is_in_order { (level, one, other) } else { (level, other, one) }
    }

    pub fn played(&self, pairing: Pairing) -> usize {
        self.heats.get(&self.ordered(pairing)).map_or(0, Vec::len)
    }

    pub fn heats(&self, pairing: Pairing) -> Vec<Heat> {
        let ordered = self.ordered(pairing);
        let seen = |&heat: &Heat| match ordered == pairing {
            true => heat,
            false => Heat { wins: 1.0 - heat.wins, dealt: heat.taken, taken: heat.dealt, ..heat },
        };
        self.heats.get(&ordered).into_iter().flatten().map(seen).collect()
    }

    pub fn play_a_heat(&mut self, pairing: Pairing) -> Result<(), Refusal> {
        let pairing = self.ordered(pairing);
        let (seed, mut heat) = (self.stage(pairing, self.played(pairing))?, Heat::default());
        for nth in 0..DUELS_A_HEAT {
            let duel = self.arena.duel(seed_for(seed, &[], &[nth.into()]), nth % 2 == 1, None);
            heat.wins += duel.winner.map_or(0.5, |winner| f64::from(u8::from(winner == 0)));
            heat.stalemates += u32::from(duel.winner.is_none());
            heat.rounds += f64::from(duel.rounds);
            heat.dealt += f64::from(duel.dealt[0]);
            heat.taken += f64::from(duel.dealt[1]);
            self.manner.add(&duel.manner);
        }
        for sum in [&mut heat.wins, &mut heat.rounds, &mut heat.dealt, &mut heat.taken] {
            *sum /= f64::from(DUELS_A_HEAT);
        }
        self.duels += DUELS_A_HEAT;
        self.heats.entry(pairing).or_default().push(heat);
        Ok(())
    }

    /// The log of a heat's first duel.
    pub fn sample(&mut self, pairing: Pairing, heat: usize) -> Result<Vec<Entry>, Refusal> {
        let (seed, mut log) = (self.stage(self.ordered(pairing), heat)?, Vec::new());
        self.arena.duel(seed_for(seed, &[], &[0]), false, Some(&mut log));
        Ok(log)
    }

    /// Brings a heat's two into the arena, and gives the seed of their duels.
    fn stage(&mut self, (level, one, other): Pairing, heat: usize) -> Result<u64, Refusal> {
        let pair = [self.duellist(one, level, heat)?, self.duellist(other, level, heat)?];
        self.arena.stage(pair)?;
        let keys = [one, other].map(|at| self.contenders[at].key.as_str());
        Ok(seed_for(self.seed, &keys, &[level.unsigned_abs().into(), heat as u64]))
    }

    fn duellist(&mut self, at: usize, level: i32, heat: usize) -> Result<Duellist, Refusal> {
        let Contender { name, key, source } = &self.contenders[at];
        let when = if matches!(source, Source::Own(_)) { (0, 0) } else { (level, heat) };
        if let Some((_, made)) = self.made[at].as_ref().filter(|made| made.0 == when) {
            return Ok(made.clone());
        }
        let mut made = match source {
            Source::Rolled { choices, weapon } => {
                let seed = seed_for(self.seed, &[key], &[level.unsigned_abs().into(), heat as u64]);
                self.arena.roll(level, choices, weapon.as_ref(), seed)?
            }
            Source::Own(id) => {
                let (scratch, fight) = self.scratch.with_fight(&preparing(false, id, 1))?;
                let foe = scratch.shelf.fight(&fight)?.foes.first().cloned();
                let foe = foe.ok_or_else(|| Refusal::new(format!("{name} cannot fight.")))?;
                Foe::clone(&foe).into()
            }
        };
        if let Some(Gift { entry, .. }) = self.scratch.gift.as_ref().filter(|gift| gift.to == *key)
        {
            let Scratch { shelf, campaign, .. } = &self.scratch;
            let give = |holder: &mut Character| content::give_copy(shelf, campaign, entry, holder);
            let is_item = entry.category == Category::Item;
            if !(is_item && self.arena.rearm(&mut made, &entry.title(), &give)?) {
                give(&mut made.foe.character)?;
            }
        }
        made.foe.character.name.clone_from(name);
        self.made[at] = Some((when, made.clone()));
        Ok(made)
    }
}
