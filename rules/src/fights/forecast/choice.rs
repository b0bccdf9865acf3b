//! What a sensible table would do now. Every move is weighed in points of damage.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::repertoire::{Repertoire, Repertoires};
use crate::fights::turns::Bout;
use crate::kit::combat::Prospect;
use crate::play::Who;
use crate::records::Quarry;
use crate::sheet::Standing;

/// A point healed on someone about to fall is worth this many dealt.
const RESCUE: f64 = 2.0;
/// A move that takes all that is left of a pool loses this share of its worth.
const THRIFT: f64 = 0.3;
/// What is left of a move's worth if its target must first be brought within reach.
const AFTER_MOVING: f64 = 0.9;
/// A free blow that can do nothing is still better than standing idle.
const FUTILE: f64 = 1e-9;
/// A foe's opening move is worth this much more than any other.
const OPENING: f64 = 1e6;

/// A way, by its place in the repertoire, and its targets.
#[derive(Default)]
pub(super) struct Choice {
    pub way: usize,
    pub targets: Vec<Who>,
    pub out_of_reach: bool,
    pub heals: bool,
    pub costs: bool,
    pub hinders: bool,
    worth: f64,
}

/// One combatant's view of the fight, for one choice.
pub(super) struct Chooser<'a> {
    pub bout: &'a Bout,
    pub known: &'a mut Repertoires,
    pub who: Who,
    /// Everyone on their side, standing or not.
    pub friends: &'a [Who],
    /// The enemies who stand, their quarry first. There is at least one.
    pub enemies: &'a [Who],
    /// The name of the move to make if it can be made.
    pub opener: &'a str,
    /// They may still move this turn.
    pub may_move: bool,
    /// The ids of the ways that are no use for the rest of this turn.
    pub spent: &'a [u64],
}

/// The most damage that someone deals this target in a turn, on average.
fn output(bout: &Bout, known: &mut Repertoires, who: Who, target: Who) -> f64 {
    let own = known.of(bout, who);
    let prospects = known.prospects(bout, &own, target, false);
    let harms = prospects.iter().flatten();
    let best = harms.map(|one| one.mean / f64::from(one.actions.max(1))).fold(0.0, f64::max);
    best * f64::from(bout.action(who).1.max(1))
}

/// The place among `enemies` of the one whom `who` goes for.
pub(super) fn quarry(
    (bout, known): (&Bout, &mut Repertoires),
    (who, enemies): (Who, &[Who]),
    quarry: Quarry,
    chance: &mut Xoshiro256PlusPlus,
) -> usize {
    let places = 0..enemies.len();
    let health = |&place: &usize| bout.vitality(enemies[place]).0;
    let found = match quarry {
        _ if enemies.len() < 2 => None,
        Quarry::Anyone => Some(chance.random_range(0..enemies.len() as u32) as usize),
        Quarry::Weakest => places.min_by_key(health),
        Quarry::Toughest => places.max_by_key(health),
        Quarry::Deadliest => {
            places.max_by_key(|&place| (output(bout, known, enemies[place], who) * 100.0) as i64)
        }
    };
    found.unwrap_or(0)
}

impl Chooser<'_> {
    /// Nothing, if no move is worth anything.
    pub fn choose(&mut self, own: &Repertoire) -> Option<Choice> {
        let mut best = Choice::default();
        // They turn to another enemy only if they can do nothing to their quarry.
        for &enemy in self.enemies {
            self.weigh(own, enemy, false, &mut best);
            if best.worth > FUTILE {
                break;
            }
        }
        for &friend in self.friends.iter().filter(|_| own.helps) {
            self.weigh(own, friend, true, &mut best);
        }
        for (place, way) in own.ways.iter().enumerate() {
            if !way.aimed && !self.is_spent(own, place) {
                let turn = output(self.bout, self.known, self.who, self.enemies[0]).max(1.0);
                let worth = self.preferred(&way.name, way.worth * turn);
                if worth > best.worth {
                    best = Choice { way: place, worth, ..Choice::default() };
                }
            }
        }
        (best.worth > 0.0).then_some(best)
    }

    fn is_spent(&self, own: &Repertoire, place: usize) -> bool {
        self.spent.contains(&own.ways[place].id)
    }

    fn preferred(&self, name: &str, worth: f64) -> f64 {
        if !self.opener.is_empty() && name.eq_ignore_ascii_case(self.opener) {
            worth + OPENING
        } else {
            worth
        }
    }

    /// Weighs every way against one target, and keeps the best so far.
    fn weigh(&mut self, own: &Repertoire, target: Who, is_friend: bool, best: &mut Choice) {
        if is_friend && matches!(self.bout.standing(target), Standing::Dead | Standing::Fled) {
            return;
        }
        let health = self.bout.vitality(target);
        for (way, one) in self.known.prospects(self.bout, own, target, is_friend).iter().enumerate()
        {
            let Some(one) = one else { continue };
            if one.shunned || (one.out_of_reach && !self.may_move) || self.is_spent(own, way) {
                continue;
            }
            let mut worth = self.worth(one, target, health);
            let mut targets = Vec::new();
            let beside = if is_friend { self.friends } else { self.enemies };
            for &other in beside.iter().filter(|&&other| other != target && one.targets > 1) {
                let theirs = self.known.prospects(self.bout, own, other, is_friend);
                let Some(theirs) = theirs[way].as_ref().filter(|one| !one.out_of_reach) else {
                    continue;
                };
                let more = self.worth(theirs, other, self.bout.vitality(other));
                if more > 0.0 && targets.len() + 1 < one.targets {
                    targets.push(other);
                    worth += more;
                }
            }
            if !is_friend && one.cost.is_none_or(|(_, cost)| cost == 0) {
                worth = worth.max(FUTILE);
            }
            worth *= if one.out_of_reach { AFTER_MOVING } else { 1.0 };
            worth = self.preferred(&own.ways[way].name, worth / f64::from(one.actions.max(1)));
            if worth <= best.worth {
                continue;
            }
            if let Some((pool, cost)) = one.cost.filter(|&(_, cost)| cost > 0) {
                let left = self.bout.combat.left_in(self.who, pool);
                let share = f64::from(cost) / f64::from(left.max(1));
                worth *= if cost > left { 0.0 } else { 1.0 - THRIFT * share };
            }
            if worth > best.worth {
                targets.insert(0, target);
                *best = Choice {
                    way,
                    targets,
                    out_of_reach: one.out_of_reach,
                    heals: one.heals > 0.0,
                    costs: one.cost.is_some_and(|(_, cost)| cost > 0),
                    hinders: one.turns > 0.0,
                    worth,
                };
            }
        }
    }

    fn worth(&mut self, one: &Prospect, target: Who, (left, whole): (i32, i32)) -> f64 {
        let (bout, health) = (self.bout, f64::from(left.max(1)));
        let is_up = !one.friendly || bout.standing(target) == Standing::Up;
        let mut worth = 0.0;
        if one.turns > 0.0 && is_up {
            let at = if one.friendly { self.enemies[0] } else { self.who };
            worth += one.chance * one.turns * output(bout, self.known, target, at);
        }
        if !one.friendly {
            // Damage beyond what fells them is wasted.
            let pool = one.drains.map_or(left, |pool| bout.combat.left_in(target, pool));
            return worth + health * f64::min(one.mean / f64::from(pool.max(1)), one.chance);
        }
        if one.heals > 0.0 && left < whole && (!is_up || self.is_about_to_fall(target, left, whole))
        {
            worth += RESCUE * one.heals.min(f64::from(whole) - f64::from(left));
            if !is_up {
                worth += RESCUE * one.chance * output(bout, self.known, target, self.enemies[0]);
            }
        }
        worth
    }

    /// Badly hurt, and either barely standing or within one enemy's turn of falling.
    fn is_about_to_fall(&mut self, who: Who, left: i32, whole: i32) -> bool {
        let fells = |&enemy: &Who| output(self.bout, self.known, enemy, who) >= f64::from(left);
        left <= whole / 4 || (left <= whole / 2 && self.enemies.iter().any(fells))
    }
}
