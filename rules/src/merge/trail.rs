//! What a part has seen, and the arithmetic of its sums.

use std::collections::BTreeMap;

use serde_json::Value;

use super::shape::Rule;
use crate::records::{Ledger, Stamp, Stamps, Sum, Trail};

impl Trail {
    /// The trail of a part that has never changed. Copies that start out alike get the same one,
    /// so sharing a record need not write to it.
    pub(crate) fn starting_at(value: &Value) -> Self {
        let origin = Stamp { copy: Ledger::id_from(value.to_string().bytes()), count: 0 };
        Self { seen: origin.into(), ..Self::default() }
    }

    pub(super) fn origins(&self) -> Stamps {
        self.seen.iter().take_while(|stamp| stamp.count == 0).collect()
    }

    pub(super) fn has_seen(&self, stamp: Stamp) -> bool {
        self.seen.iter().any(|seen| seen.copy == stamp.copy && seen.count >= stamp.count)
    }

    pub(super) fn has_seen_all(&self, stamps: &Stamps) -> bool {
        stamps.iter().all(|stamp| self.has_seen(stamp))
    }

    /// Whether it holds a change that `other` lacks, by any copy but `except`.
    pub(crate) fn is_ahead_of(&self, other: &Self, except: u32) -> bool {
        self.seen.iter().any(|stamp| stamp.copy != except && !other.has_seen(stamp))
    }

    /// Whether both have a past, and none of it in common.
    pub(crate) fn is_stranger_to(&self, other: &Self) -> bool {
        let origins = self.origins();
        !origins.is_empty() && !origins.iter().any(|origin| other.has_seen(origin))
    }

    /// Whether it holds a change by this copy that `other` lacks.
    pub(crate) fn knows_more_of(&self, copy: u32, other: &Self) -> bool {
        self.seen.iter().any(|stamp| stamp.copy == copy && !other.has_seen(stamp))
    }

    /// Whether it has moved the amount at `path` in a way that `other` has not seen.
    pub(crate) fn has_added_to(&self, path: &str, other: &Self) -> bool {
        self.sums.get(path).is_some_and(|sum| sum.by.iter().any(|by| !other.has_seen(by.0)))
    }

    /// The stamp for this copy's next change.
    pub(super) fn next(&self, me: u32) -> Stamp {
        Stamp { copy: me, count: self.seen.latest().count.saturating_add(1) }
    }

    pub(super) fn see(&mut self, stamps: &Stamps) {
        let all: Stamps = self.seen.iter().chain(stamps.iter()).collect();
        let last: BTreeMap<u32, Stamp> = all.iter().map(|stamp| (stamp.copy, stamp)).collect();
        self.seen = last.into_values().collect();
    }

    /// Counts a change to a part that merges only as a whole.
    pub(crate) fn count_change(&mut self, me: u32) {
        let stamp = self.next(me).into();
        self.see(&stamp);
        self.stamps.insert(String::new(), stamp);
    }

    /// The paths of the stamps and sums of an entry and of all inside it.
    pub(super) fn paths_within(&self, path: &str) -> Vec<String> {
        let (from, to) = (path.to_owned(), format!("{path}/"));
        let near = self.stamps.range(from.clone()..to.clone()).map(|(path, _)| path);
        let near = near.chain(self.sums.range(from..to).map(|(path, _)| path));
        let is_within = |other: &&String| {
            other[path.len()..].chars().next().is_none_or(|next| matches!(next, '.' | '!'))
        };
        near.filter(is_within).cloned().collect()
    }

    /// The paths one step inside `path` that have a stamp or a sum, or hold something that has.
    pub(super) fn steps_inside(&self, path: &str) -> Vec<String> {
        let all = match path {
            "" => self.stamps.keys().chain(self.sums.keys()).cloned().collect(),
            _ => self.paths_within(path),
        };
        let start = if path.is_empty() { 0 } else { path.len() + 1 };
        let step = |mut known: String| {
            let rest = known.get(start..)?;
            let length = rest.find(['.', '!']).unwrap_or(rest.len());
            known.truncate(start + length);
            // Only a damaged ledger has an empty step, which would lead back to `path`.
            (length > 0).then_some(known)
        };
        all.into_iter().filter_map(step).collect()
    }

    pub(super) fn forget(&mut self, path: &str) {
        for path in self.paths_within(path) {
            self.stamps.remove(&path);
            self.sums.remove(&path);
        }
    }
}

fn narrowed(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// An amount as it is saved. One that is absent is 0.
pub(super) fn amount_in(value: &Value) -> i64 {
    narrowed(value.as_i64().unwrap_or(0)).into()
}

type Totals = [(Stamp, i32)];

fn place(totals: &Totals, copy: u32) -> Result<usize, usize> {
    totals.binary_search_by_key(&copy, |(stamp, _)| stamp.copy)
}

/// Each copy's total from whichever side has seen more of it.
fn latest(ours: &Totals, theirs: &Totals) -> Vec<(Stamp, i32)> {
    let mut all = ours.to_vec();
    for &total in theirs {
        match place(&all, total.0.copy) {
            Ok(at) => all[at] = all[at].max(total),
            Err(at) => all.insert(at, total),
        }
    }
    all
}

impl Sum {
    pub(super) fn total(&self) -> i64 {
        let of = |totals: &Totals| totals.iter().map(|&(_, total)| i64::from(total)).sum::<i64>();
        of(&self.by) - of(&self.cleared) + i64::from(self.raised) - i64::from(self.lowered)
    }

    pub(super) fn add(&mut self, stamp: Stamp, change: i64) {
        match place(&self.by, stamp.copy) {
            Ok(at) => self.by[at] = (stamp, narrowed(i64::from(self.by[at].1) + change)),
            Err(at) => self.by.insert(at, (stamp, narrowed(change))),
        }
    }

    /// Moves it in a way that counts once, however many copies do the same.
    pub(super) fn correct(&mut self, rule: Rule, [from, to]: [i64; 2]) {
        let wanted = self.total() + to - from;
        if rule.is_cleared_at(to) {
            self.cleared = self.by.clone();
        }
        let change = wanted - self.total();
        let grown = if change > 0 { &mut self.raised } else { &mut self.lowered };
        *grown = narrowed(i64::from(*grown) + change.abs());
    }

    pub(super) fn joined(&self, other: &Self) -> Self {
        Self {
            by: latest(&self.by, &other.by),
            cleared: latest(&self.cleared, &other.cleared),
            raised: self.raised.max(other.raised),
            lowered: self.lowered.max(other.lowered),
        }
    }

    /// Whether they give one change two totals, as two devices with the same copied storage can.
    pub(super) fn contradicts(&self, other: &Self) -> bool {
        other.by.iter().any(|&(stamp, total)| {
            let ours = place(&self.by, stamp.copy).map(|at| self.by[at]);
            ours.is_ok_and(|ours| ours.0 == stamp && ours.1 != total)
        })
    }
}
