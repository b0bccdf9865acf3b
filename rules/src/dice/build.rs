//! Building expressions in code.
//!
//! Nothing here fails. A count or a bonus is clamped into the limits, and any other step that
//! would leave them is not taken.

use super::die::Die;
use super::expression::{Expression, Operator, Term};
use super::limits::{MAX_DICE, MAX_PARTS, MAX_SIDES, MAX_TOTAL};
use super::pool::{Pool, Selection};

impl Expression {
    pub(crate) fn dice(count: u32, sides: u32) -> Self {
        Self::pool(count, Die::Sides(sides))
    }

    /// No dice at all are the constant 0.
    pub(crate) fn pool(count: u32, die: Die) -> Self {
        let die = match die {
            Die::Sides(sides) => Die::Sides(sides.clamp(1, MAX_SIDES)),
            other => other,
        };
        match count {
            0 => Term::Zero.into(),
            _ => Term::Pool(Pool::plain(count.min(MAX_DICE), die)).into(),
        }
    }

    /// The highest or the lowest of so many dice: `2d20kh1`.
    pub(crate) fn one_of(count: u32, sides: u32, highest: bool) -> Self {
        let mut dice = Self::dice(count, sides);
        if let Term::Pool(pool) = &mut dice.term {
            pool.selection = (count > 1).then_some(Selection { keeps: true, highest, count: 1 });
        }
        dice
    }

    /// Two dice read as tens and units.
    pub(super) fn digits(die: Die) -> Self {
        let tens = Self::pool(1, die).joined(Operator::Multiply, Self::constant(10));
        tens.joined(Operator::Add, Self::pool(1, die))
    }

    pub(crate) fn is_d66(&self) -> bool {
        self.term.is_d66()
    }

    pub(crate) fn constant(value: i32) -> Self {
        Self { term: Term::Zero, bonus: value.into() }
    }

    /// `1d6+2` plus 3 is `1d6+5`.
    pub(crate) fn plus(mut self, bonus: i32) -> Self {
        let (least, most) = self.term.bounds();
        let bonus = self.bonus + i64::from(bonus);
        self.bonus = bonus.clamp(-MAX_TOTAL - least.min(0), MAX_TOTAL - most.max(0));
        self
    }

    /// The sum of both: `1d6+2` and `1d6` is `2d6+2`.
    pub(crate) fn and(self, other: Self) -> Self {
        self.clone().summed(other).or_if_invalid(self)
    }

    /// `max(x,x)`. On a tie the first is kept.
    pub(crate) fn best_of_two(self) -> Self {
        self.one_of_two(Operator::Max)
    }

    /// `min(x,x)`. On a tie the first is kept.
    pub(crate) fn worst_of_two(self) -> Self {
        self.one_of_two(Operator::Min)
    }

    /// Every pool twice and flat numbers once: `1d6+2` becomes `2d6+2`.
    pub(crate) fn dice_doubled(self) -> Self {
        self.doubled().or_if_invalid(self)
    }

    /// The same odds for a table that owns only d6: each plain d3 is a d6 halved and rounded up.
    pub(crate) fn d3s_as_halved_d6s(self) -> Self {
        self.with_halved_d6s().or_if_invalid(self)
    }

    pub(super) fn halved_d6() -> Self {
        Self::dice(1, 6).plus(1).joined(Operator::Divide, Self::constant(2))
    }

    fn with_halved_d6s(&self) -> Self {
        let term = match &self.term {
            Term::Pool(pool) if *pool == Pool::plain(pool.count, Die::Sides(3)) => {
                let one_more = |sum: Self, _| sum.joined(Operator::Add, Self::halved_d6());
                (1..pool.count.min(MAX_PARTS)).fold(Self::halved_d6(), one_more).term
            }
            Term::Joined(operator, pair) => {
                Term::Joined(*operator, Box::new(pair.each_ref().map(Self::with_halved_d6s)))
            }
            other => other.clone(),
        };
        Self { term, bonus: self.bonus }
    }

    /// Not checked against the limits.
    pub(super) fn joined(mut self, operator: Operator, right: Self) -> Self {
        if right.term == Term::Zero && matches!(operator, Operator::Add | Operator::Subtract) {
            self.bonus = operator.apply(self.bonus, right.bonus);
            return self;
        }
        Term::Joined(operator, Box::new([self, right])).into()
    }

    /// Not checked against the limits.
    pub(super) fn negated(self) -> Self {
        match self.term {
            Term::Zero => Self { term: Term::Zero, bonus: -self.bonus },
            Term::Negated(inner) if self.bonus == 0 => *inner,
            _ => Term::Negated(Box::new(self)).into(),
        }
    }

    fn or_if_invalid(self, fallback: Self) -> Self {
        if self.check().is_ok() { self } else { fallback }
    }

    fn one_of_two(self, operator: Operator) -> Self {
        if self.term == Term::Zero {
            return self;
        }
        self.clone().joined(operator, self.clone()).or_if_invalid(self)
    }

    /// Gathers the bonuses at the end, merges neighbouring pools and needs no new brackets.
    fn summed(self, other: Self) -> Self {
        let mut sum: Self = match (self.term, other.term) {
            (Term::Zero, term) | (term, Term::Zero) => term.into(),
            (Term::Pool(left), Term::Pool(right))
                if left.selection.is_none() && left == (Pool { count: left.count, ..right }) =>
            {
                Term::Pool(Pool { count: (left.count + right.count).min(MAX_DICE), ..left }).into()
            }
            (left, Term::Joined(operator @ (Operator::Add | Operator::Subtract), pair)) => {
                let [first, second] = *pair;
                Self::from(left).summed(first).joined(operator, second)
            }
            (left, Term::Negated(inner)) => Self::from(left).joined(Operator::Subtract, *inner),
            (left, right) => Self::from(left).joined(Operator::Add, right.into()),
        };
        sum.bonus += self.bonus + other.bonus;
        sum
    }

    fn doubled(&self) -> Self {
        let term = match &self.term {
            Term::Zero => Term::Zero,
            &Term::Pool(pool) => Self::from(Term::Pool(pool)).summed(Term::Pool(pool).into()).term,
            Term::Negated(inner) => Term::Negated(Box::new(inner.doubled())),
            Term::Joined(operator, pair) => {
                Term::Joined(*operator, Box::new([pair[0].doubled(), pair[1].doubled()]))
            }
        };
        Self { term, bonus: self.bonus }
    }
}

impl Term {
    pub fn is_d66(&self) -> bool {
        matches!(self, Self::Joined(Operator::Add, _))
            && *self == Expression::digits(Die::Sides(6)).term
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(text: &str) -> Expression {
        text.parse().unwrap()
    }

    #[track_caller]
    fn assert_reads(expression: Expression, text: &str) {
        assert_eq!(expression.to_string(), text);
        assert_eq!(parsed(text), expression);
    }

    #[test]
    fn built_expressions_read_as_people_write_them() {
        assert_reads(Expression::dice(3, 6).plus(2), "3d6+2");
        assert_reads(Expression::dice(1, 6).plus(-1), "1d6-1");
        assert_reads(Expression::dice(1, 3).plus(0), "1d3");
        assert_reads(Expression::dice(1, 6).plus(2).plus(3), "1d6+5");
        assert_reads(Expression::dice(0, 6), "0");
        assert_reads(Expression::one_of(3, 20, false), "3d20kl1");
        assert_reads(Expression::one_of(1, 20, true), "1d20");
        assert_reads(Expression::constant(2).plus(-5), "-3");
        assert_reads(Expression::pool(2, Die::ZeroToFive), "2d05");
        assert_reads(Expression::dice(3, 6).best_of_two().plus(4), "max(3d6,3d6)+4");
        assert_reads(Expression::dice(1, 6).plus(1).worst_of_two(), "min(1d6+1,1d6+1)");
    }

    #[test]
    fn sums_gather_like_dice_and_bonuses() {
        for (left, right, sum) in [
            ("1d6+2", "1d6", "2d6+2"),
            ("1d6+2", "1d4-3", "1d6+1d4-1"),
            ("2", "1d8", "1d8+2"),
            ("1d6", "1d6-1d4+1", "2d6-1d4+1"),
            ("1d6", "-1d4", "1d6-1d4"),
            ("1d6", "1d6!", "1d6+1d6!"),
            ("2d20kh1", "2d20kh1", "2d20kh1+2d20kh1"),
        ] {
            assert_reads(parsed(left).and(parsed(right)), sum);
        }
    }

    #[test]
    fn doubling_leaves_flat_numbers_alone() {
        for (once, twice) in [
            ("1d6+2", "2d6+2"),
            ("5", "5"),
            ("1d8+3+2d4", "2d8+3+4d4"),
            ("1d6*2-1", "2d6*2-1"),
            ("4d6kh3+1", "4d6kh3+4d6kh3+1"),
        ] {
            assert_reads(parsed(once).dice_doubled(), twice);
        }
    }

    #[test]
    fn extremes_are_clamped() {
        assert_reads(Expression::dice(u32::MAX, u32::MAX), "2000d10000");
        assert_reads(Expression::dice(1, 0), "1d1");
        assert_reads(Expression::dice(1_500, 6).dice_doubled(), "2000d6");
        assert_reads(Expression::dice(1_500, 6).best_of_two(), "1500d6");
        assert_reads(parsed("1d6+999999999999990").plus(i32::MAX), "1d6+999999999999994");
        assert_reads(parsed("12/(1d2-3)").dice_doubled(), "12/(1d2-3)");
    }

    #[test]
    fn endless_building_can_always_be_saved_and_read_back() {
        let steps: [fn(Expression) -> Expression; 5] = [
            Expression::best_of_two,
            Expression::dice_doubled,
            |x| x.plus(i32::MIN),
            |x| x.clone().and(x),
            |x| x.and(parsed("1d4*200000000000000")),
        ];
        for first in steps {
            for second in steps {
                let mut expression = parsed("3d6kh2-1d4");
                for _ in 0..60 {
                    expression = second(first(expression));
                }
                assert_eq!(parsed(&expression.to_string()), expression);
            }
        }
    }
}
