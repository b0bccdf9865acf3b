//! The shape of an expression, and the check that it is within the limits.

use std::ops::RangeInclusive;

use super::die::Die;
use super::limits::{MAX_DICE, MAX_PARTS, MAX_TOTAL};
use super::pool::Pool;

/// Dice and arithmetic, such as `3d6+2` or `max(2d20kh1,1d12)*2`.
///
/// It is always valid: within the limits, and unable to overflow or divide by zero.
/// It is read with [`str::parse`], and printed and saved in a form that reads back the same.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Expression {
    pub(super) term: Term,
    /// Held apart from the term so that the common `NdM+k` needs no allocation.
    pub(super) bonus: i64,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(super) enum Term {
    Zero,
    Pool(Pool),
    Negated(Box<Expression>),
    Joined(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Max,
    Min,
}

/// Why an expression under construction is not valid.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    TooManyDice,
    TooManyParts,
    TooLarge,
    DivisorReachesZero,
}

impl Operator {
    /// Saturates, so that [`Expression::check`] can use it on operands that prove too large.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            // `div_euclid` rounds down only when the divisor is positive.
            Self::Divide => {
                left.saturating_mul(right.signum()).div_euclid(right.saturating_abs().max(1))
            }
            Self::Max => left.max(right),
            Self::Min => left.min(right),
        }
    }

    /// Every operator is monotonic in each operand, so the extremes lie at the corners.
    pub fn bounds(self, left: (i64, i64), right: (i64, i64)) -> (i64, i64) {
        let [a, b, c, d] = [
            self.apply(left.0, right.0),
            self.apply(left.0, right.1),
            self.apply(left.1, right.0),
            self.apply(left.1, right.1),
        ];
        (a.min(b).min(c).min(d), a.max(b).max(c).max(d))
    }
}

impl Term {
    pub fn bounds(&self) -> (i64, i64) {
        match self {
            Self::Zero => (0, 0),
            Self::Pool(pool) => pool.bounds(),
            Self::Negated(inner) => Operator::Subtract.bounds((0, 0), inner.extremes()),
            Self::Joined(operator, pair) => operator.bounds(pair[0].extremes(), pair[1].extremes()),
        }
    }
}

impl From<Term> for Expression {
    fn from(term: Term) -> Self {
        Self { term, bonus: 0 }
    }
}

impl Expression {
    /// The lowest and the highest total. Both can be rolled, but not always everything between.
    pub fn bounds(&self) -> RangeInclusive<i64> {
        let (least, most) = self.extremes();
        least..=most
    }

    /// The dice that [`roll`](Self::roll) asks for first, in order.
    /// Rerolls and explosions come after all of them.
    pub fn planned_dice(&self) -> Vec<Die> {
        let mut dice = Vec::new();
        self.visit(&mut |term| {
            if let Term::Pool(pool) = term {
                dice.resize(dice.len() + pool.count as usize, pool.die);
            }
        });
        dice
    }

    pub(super) fn extremes(&self) -> (i64, i64) {
        let (least, most) = self.term.bounds();
        (least.saturating_add(self.bonus), most.saturating_add(self.bonus))
    }

    /// Calls `visitor` on every term, meeting pools in the order that they are written.
    pub(super) fn visit(&self, visitor: &mut dyn FnMut(&Term)) {
        visitor(&self.term);
        match &self.term {
            Term::Zero | Term::Pool(_) => {}
            Term::Negated(inner) => inner.visit(visitor),
            Term::Joined(_, pair) => pair.iter().for_each(|side| side.visit(visitor)),
        }
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let (mut dice, mut parts) = (0, 0);
        self.visit(&mut |term| {
            parts += 1;
            if let Term::Pool(pool) = term {
                dice += pool.count;
            }
        });
        if dice > MAX_DICE {
            Err(Fault::TooManyDice)
        } else if parts > MAX_PARTS {
            Err(Fault::TooManyParts)
        } else {
            self.checked_extremes().map(drop)
        }
    }

    fn checked_extremes(&self) -> Result<(i64, i64), Fault> {
        let (least, most) = match &self.term {
            Term::Zero | Term::Pool(_) => self.term.bounds(),
            Term::Negated(inner) => Operator::Subtract.bounds((0, 0), inner.checked_extremes()?),
            Term::Joined(operator, pair) => {
                let (left, right) = (pair[0].checked_extremes()?, pair[1].checked_extremes()?);
                if *operator == Operator::Divide && right.0 <= 0 && right.1 >= 0 {
                    return Err(Fault::DivisorReachesZero);
                }
                operator.bounds(left, right)
            }
        };
        let fits = |value: i64| (-MAX_TOTAL..=MAX_TOTAL).contains(&value);
        let bonus = self.bonus;
        if fits(least) && fits(most) && fits(bonus) && fits(least + bonus) && fits(most + bonus) {
            Ok((least + bonus, most + bonus))
        } else {
            Err(Fault::TooLarge)
        }
    }
}
