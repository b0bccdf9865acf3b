use std::borrow::Cow;

/// A number that is its terms, so it cannot disagree with its explanation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explained {
    /// The stable id under which the GM's adjustments to this number are saved.
    pub key: Cow<'static, str>,
    /// The number's name.
    pub label: Cow<'static, str>,
    /// What adds up to it.
    pub terms: Vec<Term>,
}

/// One part of an [`Explained`] number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// Where the amount comes from.
    pub label: Cow<'static, str>,
    /// What it adds.
    pub amount: i32,
}

impl Explained {
    pub(crate) fn new(
        key: impl Into<Cow<'static, str>>,
        label: impl Into<Cow<'static, str>>,
    ) -> Self {
        Self { key: key.into(), label: label.into(), terms: Vec::new() }
    }

    /// Adds a term, even one of 0.
    pub(crate) fn term(mut self, label: impl Into<Cow<'static, str>>, amount: i32) -> Self {
        self.terms.push(Term { label: label.into(), amount });
        self
    }

    /// Adds a term unless it is 0.
    pub(crate) fn plus(self, label: impl Into<Cow<'static, str>>, amount: i32) -> Self {
        if amount == 0 { self } else { self.term(label, amount) }
    }

    /// Raises the total to `floor` with a term of its own, where it is lower.
    pub(crate) fn at_least(self, floor: i32) -> Self {
        let shortfall = floor.saturating_sub(self.total()).max(0);
        self.plus("minimum", shortfall)
    }

    /// The sum of the terms.
    pub fn total(&self) -> i32 {
        self.terms.iter().fold(0, |sum, term| sum.saturating_add(term.amount))
    }
}

/// A modifier as a sheet prints it: `+3`, `0`, `−1`.
pub fn signed(amount: i32) -> String {
    match amount {
        1.. => format!("+{amount}"),
        0 => "0".to_owned(),
        _ => format!("−{}", amount.unsigned_abs()),
    }
}
