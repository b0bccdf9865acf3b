//! Rolled initiative, and its ties.

use super::bout::Bout;
use crate::kit::combat::Order;
use crate::play::{Play, Stop, Who};

/// Initiative, the game's tie-break, and more new rolls than any honest dice will need.
const LONGEST_RANK: usize = 10;

impl Bout {
    /// The first member of each slot, who rolls for it.
    pub fn leaders(&self) -> Vec<(Who, String)> {
        let mut leaders: Vec<(Who, String)> = Vec::new();
        for (who, place) in self.combatants() {
            if leaders.iter().all(|(_, slot)| *slot != place.slot) {
                leaders.push((who, place.slot.clone()));
            }
        }
        leaders
    }

    pub fn rank(&self, who: Who) -> &[i32] {
        self.fight.place(&self.cast[who].id).map_or(&[], |place| &place.rank)
    }

    /// Gives slots the initiative that `typed` has for their leaders, rolls for those who still
    /// have none, and puts them in order. The others stay where they are.
    pub fn roll_initiative(&mut self, typed: &[(Who, i32)], play: &mut Play) -> Result<(), Stop> {
        let reroll = match self.combat.rules().order {
            Order::Rolled { reroll } => reroll,
            Order::Fixed => false,
            Order::Sides => return Ok(()),
        };
        let leaders = self.leaders();
        let mut moved = Vec::new();
        for (who, slot) in &leaders {
            let typed = typed.iter().find(|(of, _)| of == who).map(|&(_, total)| total);
            let total = match (typed, self.rank(*who).first().copied()) {
                (None, None) => self.combat.initiative(*who, play)?,
                (Some(total), had) if had != Some(total) => total,
                _ => continue,
            };
            self.set_rank(slot, &[total, self.combat.tie_break(*who)]);
            moved.push(slot.clone());
        }
        while let Some((who, slot)) = leaders.iter().find(|(who, _)| reroll && self.owes_roll(*who))
        {
            let again = self.combat.initiative(*who, play)?;
            let rank = [self.rank(*who), &[again]].concat();
            self.set_rank(slot, &rank);
        }
        // They all leave the order first, so that none is measured against one out of place.
        let waiting: Vec<_> =
            self.fight.places.extract_if(.., |place| moved.contains(&place.slot)).collect();
        for slot in &moved {
            self.fight.places.extend(waiting.iter().filter(|place| place.slot == *slot).cloned());
            self.fight.sort_in(slot);
        }
        Ok(())
    }

    /// Whether another slot has matched everything that they have rolled so far.
    fn owes_roll(&self, who: Who) -> bool {
        let Some(own) = self.fight.place(&self.cast[who].id) else { return false };
        let mut others = self.fight.places.iter().filter(|other| other.slot != own.slot);
        own.rank.len() < LONGEST_RANK
            && others.any(|other| other.rank.starts_with(&own.rank) && self.fight.holds(&other.id))
    }

    pub fn set_rank(&mut self, slot: &str, rank: &[i32]) {
        for place in self.fight.places.iter_mut().filter(|place| place.slot == slot) {
            place.rank = rank.to_vec();
        }
    }
}
