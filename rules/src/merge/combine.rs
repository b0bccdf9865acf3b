//! Two copies of a part, walked side by side.

use indexmap::IndexMap;
use serde_json::Value;

use super::lists::kept_at;
use super::merger::{Combined, Merger, Outer, Side, Terms};
use super::shape::{Rule, Shape, children, gathered, inside};
use super::text;
use crate::records::{Stamps, Trail};

/// Merges this device's copy of a part with another's.
pub(crate) fn combine(shape: &Shape, copies: [(&Value, &Trail); 2], terms: &Terms) -> Combined {
    let (values, trails) = (copies.map(|copy| copy.0), copies.map(|copy| copy.1));
    let mut both = Trail { seen: trails[0].seen.clone(), ..Trail::default() };
    both.see(&trails[1].seen);
    let rule = shape.rule("");
    if rule == Rule::Text {
        return Combined { value: text::combine(copies, &mut both), trail: both, topics: vec![] };
    }
    let root = Outer { sides: trails.map(Trail::origins), merged: both.origins(), reborn: false };
    let (fresh, merged) = (both.next(terms.me), both.clone());
    let (surveys, topics) = Default::default();
    let mut merger =
        Merger { shape, trails, terms, surveys, surveying: true, merged, topics, fresh };
    merger.value("", rule, values, &root);
    (merger.surveying, merger.merged) = (false, both);
    let value = merger.value("", rule, values, &root);
    Combined { value, trail: merger.merged, topics: merger.topics }
}

impl Merger<'_> {
    fn value(&mut self, path: &str, rule: Rule, values: [&Value; 2], outer: &Outer) -> Value {
        match rule {
            Rule::Text
                if values[0] != values[1]
                    && self.news(&self.stamps_at(path, outer)) == [true; 2] =>
            {
                let (stamps, unknown) = (self.renewed(), Trail::default());
                self.set(path, stamps, outer);
                text::combine(values.map(|text| (text, &unknown)), &mut Trail::default())
            }
            Rule::Choice | Rule::Text => self.choice(path, values, outer),
            Rule::Amount(least, most) | Rule::Toll(least, most) => {
                self.amount(path, rule, [least, most], values, outer).into()
            }
            Rule::Fields | Rule::Slots | Rule::Tally(_) => self.fields(path, rule, values, outer),
            Rule::List | Rule::Set | Rule::Events => self.entries(path, rule, values, outer),
        }
    }

    fn fields(&mut self, path: &str, rule: Rule, values: [&Value; 2], outer: &Outer) -> Value {
        let sides = values.map(|value| children(rule, value));
        let mut steps: IndexMap<String, Option<&String>> = IndexMap::new();
        steps.extend(
            sides.iter().flat_map(IndexMap::keys).map(|key| (inside(path, key), Some(key))),
        );
        // A field that both have cleared still has stamps, which tell it from one never set.
        for known in self.trails.iter().flat_map(|trail| trail.steps_inside(path)) {
            steps.entry(known).or_default();
        }
        let mut merged = IndexMap::new();
        for (path, key) in steps {
            let held = sides.each_ref().map(|side| side.get(key?));
            let inner = self.shape.rule_inside(rule, &path);
            let value =
                self.value(&path, inner, held.map(|one| one.unwrap_or(&Value::Null)), outer);
            let is_amount = matches!(inner, Rule::Amount(..) | Rule::Toll(..));
            let is_blank = value.is_null() || value == 0 && is_amount;
            if rule == Rule::Slots || !is_blank || held.iter().all(Option::is_some) {
                merged.extend(key.map(|key| (key.clone(), value)));
            }
        }
        // Neither side's value is changed for nothing, in its order or in what it leaves out.
        let same = (0..2).find(|&side| sides[side] == merged);
        same.map_or_else(|| gathered(rule, merged), |side| values[side].clone())
    }

    fn entries(&mut self, path: &str, rule: Rule, values: [&Value; 2], outer: &Outer) -> Value {
        let sides = values.map(|value| children(rule, value));
        let theirs_alone = sides[1].keys().filter(|key| !sides[0].contains_key(*key));
        let mut merged = IndexMap::new();
        for key in sides[0].keys().chain(theirs_alone) {
            let path = inside(path, key);
            let entry = match sides.each_ref().map(|side| side.get(key)) {
                [Some(ours), Some(theirs)] => Some(self.entry(&path, rule, [ours, theirs], outer)),
                [ours, theirs] => {
                    let side = if ours.is_some() { Side::Here } else { Side::There };
                    ours.or(theirs)
                        .filter(|one| self.lone(&path, rule, (side, one), outer))
                        .cloned()
                }
            };
            merged.extend(entry.map(|entry| (key.clone(), entry)));
        }
        if rule == Rule::List {
            self.pair_twins(path, &sides, &mut merged);
        }
        self.order(path, &sides, &mut merged, outer);
        match values {
            [Value::Null, Value::Null] => Value::Null,
            _ => gathered(rule, merged),
        }
    }

    /// An entry that both sides have.
    fn entry(&mut self, path: &str, list: Rule, values: [&Value; 2], outer: &Outer) -> Value {
        let births = self.stamps_at(path, outer);
        let is_alike = values[0] == values[1] && births[0] == births[1];
        if is_alike && !Side::BOTH.iter().any(|&side| self.has_news_within(path, side)) {
            self.carry(path, Side::Here, outer);
            return values[0].clone();
        }
        let merged = self.standing(&births);
        let outdone = Side::BOTH.into_iter().find(|side| {
            !merged.is_empty() && births[side.at()].iter().all(|birth| !merged.contains(birth))
        });
        if let Some(old) = outdone.filter(|&old| !self.has_news_within(path, old)) {
            self.carry(path, old.other(), outer);
            return values[old.other().at()].clone();
        }
        self.set(path, merged.clone(), outer);
        let kept = self.trails.map(|trail| trail.stamps.get(&kept_at(path)).cloned());
        let kept: Stamps = self.standing(&kept.map(Option::unwrap_or_default));
        self.merged.stamps.extend((!kept.is_empty()).then(|| (kept_at(path), kept)));
        match list {
            Rule::List => {
                let inner =
                    Outer { sides: births, merged, reborn: outer.reborn || outdone.is_some() };
                self.fields(path, Rule::Fields, values, &inner)
            }
            _ => values[0].clone(),
        }
    }
}
