//! What rolls come to. These know only numbers, so they serve heroes and foes alike.

use std::cmp::Ordering;

use super::tables::{Affinity, Edge};
use crate::dice::Expression;

/// What life checks, recharging and waking must meet.
pub const SET_DIFFICULTY: i32 = 9;
/// What stands in for the dice in a fixed defence.
pub const FIXED_DEFENCE: i32 = 9;
/// Life checks that settle it, either way.
pub const LIFE_CHECKS: i32 = 3;

/// The kept 3d6 of a roll, and all that is added to it.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    pub natural: i32,
    pub bonus: i32,
}

impl Throw {
    pub fn total(self) -> i32 {
        self.natural.saturating_add(self.bonus)
    }
}

/// What a roll is measured against.
#[derive(Clone, Copy, Debug)]
pub enum Against {
    Number(i32),
    Roll(Throw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    CriticalFailure,
    Failure,
    /// Only between two rolls in a test, which are then made again.
    Tie,
    Success,
    Critical,
}

impl Outcome {
    pub fn succeeds(self) -> bool {
        self >= Self::Success
    }

    fn on_a_tie(self, outcome: Self) -> Self {
        if self == Self::Tie { outcome } else { self }
    }
}

impl Edge {
    /// Any advantage and any disadvantage cancel, and neither stacks.
    pub fn of(advantage: bool, disadvantage: bool) -> Self {
        match (advantage, disadvantage) {
            (true, false) => Self::Advantage,
            (false, true) => Self::Disadvantage,
            _ => Self::Plain,
        }
    }

    pub fn dice(self) -> Expression {
        let dice = Expression::dice(3, 6);
        match self {
            Self::Disadvantage => dice.worst_of_two(),
            Self::Plain => dice,
            Self::Advantage => dice.best_of_two(),
        }
    }
}

impl Affinity {
    /// Weakness and resistance cancel, and immunity beats both.
    pub fn of(weak: bool, resistant: bool, immune: bool) -> Self {
        match (weak, resistant) {
            _ if immune => Self::Immune,
            (true, false) => Self::Weak,
            (false, true) => Self::Resistant,
            _ => Self::Plain,
        }
    }
}

/// A natural 18 or 3 decides, unless the other side rolled the same.
fn compare(own: Throw, against: Against) -> Outcome {
    let (their_natural, their_total) = match against {
        Against::Number(number) => (None, number),
        Against::Roll(theirs) => (Some(theirs.natural), theirs.total()),
    };
    let matched = their_natural == Some(own.natural);
    match (own.natural, their_natural) {
        (3, _) if !matched => Outcome::CriticalFailure,
        (18, _) if !matched => Outcome::Critical,
        (_, Some(18)) if !matched => Outcome::Failure,
        (_, Some(3)) if !matched => Outcome::Success,
        _ => match own.total().cmp(&their_total) {
            Ordering::Less => Outcome::Failure,
            Ordering::Equal => Outcome::Tie,
            Ordering::Greater => Outcome::Success,
        },
    }
}

/// Meeting a difficulty passes.
pub fn test(own: Throw, against: Against) -> Outcome {
    match against {
        Against::Number(_) => compare(own, against).on_a_tie(Outcome::Success),
        Against::Roll(_) => compare(own, against),
    }
}

/// The attacker wins ties, and a defence of natural 3 doubles the damage as a natural 18 does.
pub fn attack(own: Throw, defence: Against) -> Outcome {
    match defence {
        Against::Roll(Throw { natural: 3, .. }) if own.natural != 3 => Outcome::Critical,
        _ => compare(own, defence).on_a_tie(Outcome::Success),
    }
}

/// The same exchange as the defender sees it. A critical failure means double damage.
pub fn defend(own: Throw, attack: Against) -> Outcome {
    match attack {
        Against::Roll(Throw { natural: 18, .. }) if own.natural != 18 => Outcome::CriticalFailure,
        _ => compare(own, attack).on_a_tie(Outcome::Failure),
    }
}

pub fn parries(parry: Throw, attack: Throw) -> bool {
    defend(parry, Against::Roll(attack)).succeeds()
}

/// A resisted spell, as its caster sees it.
pub fn spell(own: Throw, save: Against, caster_wins_ties: bool) -> Outcome {
    compare(own, save).on_a_tie(if caster_wins_ties { Outcome::Success } else { Outcome::Failure })
}

/// An outcome after a Miracle, and after a skill that makes any hit critical.
pub fn improved(outcome: Outcome, miracle: bool, always_critical: bool) -> Outcome {
    match if miracle { outcome.max(Outcome::Success) } else { outcome } {
        Outcome::Success if always_critical => Outcome::Critical,
        outcome => outcome,
    }
}

/// Damage as it lands: never below 0, then halved by a save, then changed by its type.
pub fn damage(rolled: i32, saved: bool, affinity: Affinity) -> i32 {
    let half = |amount: i32| amount - amount / 2;
    let amount = if saved { half(rolled.max(0)) } else { rolled.max(0) };
    match affinity {
        Affinity::Plain => amount,
        Affinity::Weak => amount.saturating_mul(2),
        Affinity::Resistant => half(amount),
        Affinity::Immune => 0,
    }
}

/// What plain dice count for when they aren't rolled: their average, rounded up.
pub fn fixed_damage(dice: &Expression) -> i64 {
    let bounds = dice.bounds();
    (bounds.start() + bounds.end() + 1) / 2
}

/// The passes and failures after one more life check.
pub fn life_check((passes, failures): (i32, i32), outcome: Outcome) -> (i32, i32) {
    match outcome {
        Outcome::Critical => (LIFE_CHECKS, failures),
        Outcome::CriticalFailure => (passes, LIFE_CHECKS),
        _ if outcome.succeeds() => (passes + 1, failures),
        _ => (passes, failures + 1),
    }
}

/// The chance of becoming stable, given the chance of each outcome of one life check.
pub fn pulls_through(count: (i32, i32), chances: &[(Outcome, f64)]) -> f64 {
    match count {
        (LIFE_CHECKS.., _) => 1.0,
        (_, LIFE_CHECKS..) => 0.0,
        _ => chances
            .iter()
            .map(|&(outcome, chance)| chance * pulls_through(life_check(count, outcome), chances))
            .sum(),
    }
}

/// Days of rest that heal a treated hero.
pub fn recovery_days(d6: i32, stoutness: i32) -> i32 {
    (d6 - stoutness).max(1)
}

/// A digit made of two d05, on which 10 reads 0. A 6 is a d05's 0.
fn digit(faces: &[i32]) -> i32 {
    faces.iter().map(|face| face % 6).sum::<i32>() % 10
}

/// A d100 from four d05 or a d60 from three, tens first. All zeros read as `top`.
pub fn from_digits(faces: &[i32], top: i32) -> i32 {
    let (tens, units) = faces.split_at(faces.len().saturating_sub(2));
    match 10 * digit(tens) + digit(units) {
        0 => top,
        number => number,
    }
}
