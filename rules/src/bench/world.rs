//! Duels under one set of rules, played in heats.
//!
//! Each heat rolls a new character for every contender, and plays each pair's duels with those.
//! So heats are independent of one another, though the duels within one are not.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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

/// The same as sums, which travel between threads exactly.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    wins: u32,
    stalemates: u32,
    rounds: u32,
    dealt: [i64; 2],
    manner: Manner,
}

impl Tally {
    fn means(&self) -> Heat {
        let mean = |sum: f64| sum / f64::from(DUELS_A_HEAT);
        Heat {
            wins: mean(f64::from(self.wins) + f64::from(self.stalemates) / 2.0),
            rounds: mean(self.rounds.into()),
            dealt: mean(self.dealt[0] as f64),
            taken: mean(self.dealt[1] as f64),
            stalemates: self.stalemates,
        }
    }
}

pub(super) struct World {
    scratch: Scratch,
    arena: Arena,
    contenders: Vec<Contender>,
    seed: u64,
    /// Each contender as they were last made, with the level and the heat.
    made: Vec<Option<((i32, usize), Duellist)>>,
    /// Heats may come in out of order.
    heats: BTreeMap<Pairing, Vec<Option<Heat>>>,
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

    pub fn has(&self, pairing: Pairing, heat: usize) -> bool {
        self.heats.get(&self.ordered(pairing)).and_then(|heats| *heats.get(heat)?).is_some()
    }

    pub fn heats(&self, pairing: Pairing) -> Vec<Heat> {
        let ordered = self.ordered(pairing);
        let seen = |&heat: &Heat| match ordered == pairing {
            true => heat,
            false => Heat { wins: 1.0 - heat.wins, dealt: heat.taken, taken: heat.dealt, ..heat },
        };
        self.heats.get(&ordered).into_iter().flatten().flatten().map(seen).collect()
    }

    pub fn play(&mut self, pairing: Pairing, heat: usize) -> Result<Tally, Refusal> {
        let (seed, mut tally) = (self.stage(self.ordered(pairing), heat)?, Tally::default());
        for nth in 0..DUELS_A_HEAT {
            let duel = self.arena.duel(seed_for(seed, &[], &[nth.into()]), nth % 2 == 1, None);
            tally.wins += u32::from(duel.winner == Some(0));
            tally.stalemates += u32::from(duel.winner.is_none());
            tally.rounds += duel.rounds;
            tally.dealt = [0, 1].map(|by| tally.dealt[by] + i64::from(duel.dealt[by]));
            tally.manner.add(&duel.manner);
        }
        Ok(tally)
    }

    pub fn count(&mut self, pairing: Pairing, heat: usize, tally: &Tally) {
        let heats = self.heats.entry(self.ordered(pairing)).or_default();
        heats.resize(heats.len().max(heat + 1), None);
        heats[heat] = Some(tally.means());
        self.manner.add(&tally.manner);
        self.duels += DUELS_A_HEAT;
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
