//! Which entries of a list stay, and in what order. A removal leaves no record: an entry is gone
//! if the side that lacks it has seen its birth.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde_json::Value;

use super::merger::{Merger, Outer, Side, Take, TopicKind};
use super::shape::{Rule, inside};
use crate::records::{Stamp, Stamps};

/// Starts the id of an entry that is never taken for another, however alike they are.
pub(crate) const DISTINCT: char = '@';

/// The path of the stamp that an entry gets when it is kept against a removal.
pub(super) fn kept_at(path: &str) -> String {
    format!("{path}!")
}

impl Merger<'_> {
    /// Whether a side has done something to an entry that the other has not seen.
    pub(super) fn has_news_within(&self, path: &str, side: Side) -> bool {
        let (own, other) = (self.trails[side.at()], self.trails[side.other().at()]);
        own.paths_within(path).iter().any(|path| {
            let moves = own.sums.get(path).into_iter().flat_map(|sum| &sum.by).map(|by| by.0);
            let stamps = own.stamps.get(path).into_iter().flat_map(Stamps::iter);
            stamps.chain(moves).any(|stamp| !other.has_seen(stamp))
        })
    }

    /// Takes an entry's stamps and sums from one side, as they are.
    pub(super) fn carry(&mut self, path: &str, side: Side, outer: &Outer) {
        let own = self.trails[side.at()];
        for path in own.paths_within(path) {
            self.merged.stamps.extend(own.stamps.get(&path).map(|at| (path.clone(), at.clone())));
            self.merged.sums.extend(own.sums.get(&path).map(|sum| (path, sum.clone())));
        }
        self.merged.stamps.remove(path);
        self.set(path, self.stamps_at(path, outer)[side.at()].clone(), outer);
    }

    /// Decides on an entry that only `side` has, and says whether it stays.
    pub(super) fn lone(
        &mut self,
        path: &str,
        rule: Rule,
        (side, entry): (Side, &Value),
        outer: &Outer,
    ) -> bool {
        let (own, other) = (self.trails[side.at()], self.trails[side.other().at()]);
        let mut held = self.stamps_at(path, outer)[side.at()].clone();
        if let Some(kept) = own.stamps.get(&kept_at(path)) {
            held = held.iter().chain(kept.iter()).collect();
        }
        let unseen: Stamps = held.iter().filter(|&stamp| !other.has_seen(stamp)).collect();
        // Copies with no common origin cannot tell an addition from a removal.
        let is_from_stranger = unseen.latest().count == 0 && !other.origins().is_empty();
        let (added, removed) = match unseen.is_empty() {
            false => (true, is_from_stranger && rule != Rule::Events),
            true => (self.has_news_within(path, side), other.is_ahead_of(own, 0)),
        };
        let stays = if (self.terms.defers)(path) {
            side == Side::There || added && !removed && self.shape.group(path).is_none()
        } else {
            let (mut news, mut values) = ([removed; 2], [&Value::Null; 2]);
            (news[side.at()], values[side.at()]) = (added, entry);
            let (winner, chosen) = self.settle(path, news, values);
            if chosen {
                let kept = self.renewed();
                if winner == side {
                    self.carry(path, side, outer);
                    self.merged.stamps.insert(kept_at(path), kept);
                }
                return winner == side;
            }
            winner == side
        };
        if stays {
            self.carry(path, side, outer);
        }
        stays
    }

    /// Asks about each new entry that is, but for its id, one that the other side has added.
    pub(super) fn pair_twins(
        &mut self,
        path: &str,
        sides: &[IndexMap<String, Value>; 2],
        entries: &mut IndexMap<String, Value>,
    ) {
        let born = |key: &String| {
            let side = (0..2).find(|side| !sides[1 - side].contains_key(key))?;
            let birth = self.trails[side].stamps.get(&inside(path, key))?.latest();
            let is_new = birth.count > 0 && !self.trails[1 - side].has_seen(birth);
            is_new.then(|| (birth, key.clone(), side))
        };
        let mut new: Vec<_> =
            entries.keys().filter(|key| !key.starts_with(DISTINCT)).filter_map(born).collect();
        // Whichever device is asked, the later of the two is the one that goes.
        new.sort();
        let mut unpaired: BTreeMap<String, [usize; 2]> = BTreeMap::new();
        for (_, key, side) in new {
            let (path, mut entry) = (inside(path, &key), entries[&key].clone());
            entry.as_object_mut().and_then(|fields| fields.remove("id"));
            let counts = unpaired.entry(entry.to_string()).or_default();
            counts[side] += 1;
            if counts[side] <= counts[1 - side]
                && !(self.terms.defers)(&path)
                && self.ask(&path, TopicKind::Double, &path, [&entry; 2]) != Take::Both
            {
                entries.shift_remove(&key);
                self.merged.forget(&path);
                self.renewed();
            }
        }
    }

    /// Puts the entries in the order that was last set by hand, and then in the order of birth.
    pub(super) fn order(
        &mut self,
        path: &str,
        sides: &[IndexMap<String, Value>; 2],
        entries: &mut IndexMap<String, Value>,
        outer: &Outer,
    ) {
        let stamps = self.stamps_at(path, outer);
        self.set(path, self.standing(&stamps), outer);
        let rank = |side: usize| {
            let is_ahead = self.trails[side].is_ahead_of(self.trails[1 - side], 0);
            (is_ahead, stamps[side].latest(), sides[side].keys().collect::<Vec<_>>())
        };
        let first = usize::from(rank(1).0 && rank(1) > rank(0));
        let settled = if rank(1 - first).0 { stamps[first].latest().count } else { u32::MAX };
        let key = |key: &String| -> (Stamp, usize) {
            let birth = self.merged.stamps.get(&inside(path, key)).unwrap_or(&outer.merged);
            let birth = birth.iter().next().unwrap_or_default();
            match sides[first].get_index_of(key) {
                Some(place) if birth.count <= settled => (Stamp::default(), place),
                place => (birth, place.or(sides[1 - first].get_index_of(key)).unwrap_or(0)),
            }
        };
        entries.sort_by_cached_key(|name, _| key(name));
    }
}
