//! The forms that only other programs write.

use super::grammar::{Parsed, Parser};
use crate::dice::die::Die;
use crate::dice::expression::{Expression, Operator, Term};
use crate::dice::modifiers::modified;
use crate::dice::pool::{Pool, Selection};
use crate::dice::scanner::refuse;

impl Parser<'_> {
    /// Division rounds down already, so `floor` around just one changes nothing.
    pub(super) fn floor(&mut self, start: usize) -> Parsed {
        if !self.symbol("(") {
            return self.unexpected_at(self.text.since(start));
        }
        let opening = self.open()?;
        let inner = self.sum()?;
        self.close(opening, ")")?;
        let is_division = |term: &Term| matches!(term, Term::Joined(Operator::Divide, _));
        let mut divisions = 0;
        inner.visit(&mut |term| divisions += u32::from(is_division(term)));
        if divisions > u32::from(is_division(&inner.term)) {
            let message = "Each division rounds down by itself here, so floor can hold only one.";
            return refuse(self.text.since(start), message);
        }
        Ok(inner)
    }

    /// The `{1d6,1d8}kh1` of Roll20 and Foundry.
    pub(super) fn group(&mut self, start: usize) -> Parsed {
        let opening = self.open()?;
        let mut values = vec![self.sum()?];
        while self.symbol(",") {
            values.push(self.sum()?);
        }
        self.close(opening, "}")?;
        let (count, first) = (values.len() as u32, values.remove(0));
        let rolled = match first.term {
            Term::Pool(pool) if count == 1 && first.bonus == 0 && pool.is_plain() => {
                return Ok(Term::Pool(modified(&mut self.text, pool)?).into());
            }
            _ => Pool::plain(count, Die::Fudge),
        };
        let kept = modified(&mut self.text, rolled)?;
        if count == 1 || kept.kept() > 1 || (Pool { selection: None, ..kept }) != rolled {
            let message = "Of the rolls in braces, only the highest or the lowest can be kept.";
            return refuse(self.text.since(start), message);
        }
        let function = if kept.keeps_highest() { Operator::Max } else { Operator::Min };
        let join = |all: Expression, next| self.checked(all.joined(function, next), start);
        values.into_iter().try_fold(first, join)
    }

    /// AnyDice's `[highest 3 of 4d6]`, `[lowest of d6 and d8]` and `[explode d6]`.
    pub(super) fn function(&mut self, start: usize) -> Parsed {
        let opening = self.open()?;
        let explodes = self.text.take_word("explode");
        let highest = if explodes { None } else { self.text.end_of_pool() };
        let count = highest.and_then(|_| self.text.number()).map(|count| count.min(9_999) as u32);
        if !explodes && (highest.is_none() || !self.text.take_word("of")) {
            return self.unexpected_at(opening);
        }
        let inner = self.sum()?;
        let plain = match inner.term {
            Term::Pool(pool) if pool.is_plain() && inner.bonus == 0 => Some(pool),
            _ => None,
        };
        let result = match (highest, count, plain) {
            (Some(highest), None, _) if self.text.take_word("and") => {
                let function = if highest { Operator::Max } else { Operator::Min };
                Some(inner.joined(function, self.sum()?))
            }
            (Some(highest), Some(count), Some(pool)) => {
                let selection = Some(Selection { keeps: true, highest, count });
                let selection = selection.filter(|kept| kept.fault(pool.count).is_none());
                selection.map(|_| Term::Pool(Pool { selection, ..pool }).into())
            }
            // AnyDice explodes the sum of several dice, which is another roll.
            (None, _, Some(pool)) if pool.count == 1 => {
                Some(Term::Pool(Pool { explodes: true, ..pool }).into())
            }
            _ => None,
        };
        self.close(opening, "]")?;
        match result {
            Some(result) => self.checked(result, start),
            None => self.unexpected_at(self.text.since(start)),
        }
    }
}
