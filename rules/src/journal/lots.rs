//! The id of an item that has changed hands says which things it is, and how often they have moved.
//!
//! So two copies that make the same move make the same entry, and after different moves each thing
//! can be found in both places, and left in one.

use std::ops::Range;

use crate::merge::DISTINCT;
use crate::records::{Good, Ledger};

/// A holder's claim to some of the things that were first one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub lot: String,
    /// The things of a lot are numbered from 0.
    pub units: Range<i32>,
    /// Of two claims to a thing, the greater stands: by its moves, and then by a hash of the last.
    pub rank: (u32, u32),
}

fn hash(text: &str) -> u32 {
    Ledger::id_from(text.bytes())
}

impl Claim {
    /// An entry that was never moved is a lot of its own. So is a copy, on a duplicated hero.
    pub fn of(holder: &str, good: &Good) -> Self {
        Self::read(holder, &good.id).unwrap_or_else(|| Self::first(holder, &good.id, good.count))
    }

    fn first(holder: &str, id: &str, count: i32) -> Self {
        let lot =
            format!("{:06x}{:06x}", hash(&[holder, id].concat()), hash(&[id, holder].concat()));
        Self { lot, units: 0..count, rank: (0, 0) }
    }

    fn read(holder: &str, id: &str) -> Option<Self> {
        let mut parts = id.strip_prefix(DISTINCT)?.split('-');
        let lot = parts.next()?.to_owned();
        let mut number = || u32::from_str_radix(parts.next()?, 16).ok().filter(|n| n >> 24 == 0);
        let (units, rank) = (number()? as i32..number()? as i32, (number()?, number()?));
        (number()? == hash(holder) && !units.is_empty()).then_some(Self { lot, units, rank })
    }

    pub fn id(&self, holder: &str) -> String {
        let Self { lot, units: Range { start, end }, rank: (moves, last) } = self;
        format!("{DISTINCT}{lot}-{start:x}-{end:x}-{moves:x}-{last:x}-{:x}", hash(holder))
    }

    /// The claim to what an entry holds now, of which some may have been used up or added.
    pub fn to_move(holder: &str, good: &Good) -> Self {
        let claim = Self::of(holder, good);
        match claim.units.start + good.count {
            end if end <= claim.units.end => Self { units: claim.units.start..end, ..claim },
            _ => Self::first(holder, &good.id, good.count),
        }
    }

    /// The claim that a holder has to some of these things after a move.
    pub fn passed(&self, holder: &str, units: Range<i32>) -> Self {
        let last = hash(&format!("{holder} {units:?}"));
        Self { lot: self.lot.clone(), units, rank: (self.rank.0 + 1, last) }
    }
}

/// What is left of `units` without any of `taken`.
pub(super) fn without(units: Range<i32>, taken: &[Range<i32>]) -> Vec<Range<i32>> {
    let mut left = vec![units];
    for gone in taken {
        let around = |own: Range<i32>| {
            [own.start..own.end.min(gone.start), own.start.max(gone.end)..own.end]
        };
        left = left.into_iter().flat_map(around).filter(|part| !part.is_empty()).collect();
    }
    left
}
