//! How each field of a part merges.

use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::records::Ledger;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// Something that is set, whole. Any field without a rule is one.
    Choice,
    /// Changes to it add up, and their sum stays from the least to the most. Absent is 0.
    Amount(i32, i32),
    /// An amount that builds up and is cleared, as damage is by a rest. Two clearings are one.
    Toll(i32, i32),
    /// An object, each of whose fields merges alone. Any object with a rule inside it is one.
    Fields,
    /// A list of fixed length, each of whose places merges alone.
    Slots,
    /// A list of objects that each have an `id`.
    List,
    /// A list whose entries come and go, and never change.
    Set,
    /// A set that only records what happened, so it is never asked about.
    Events,
    /// A list of texts in which each counts as often as it is repeated, up to a most.
    Tally(i32),
    /// Merged line by line. Inside a part it has no record of its lines, so where both sides have
    /// changed it, every line of either is kept.
    Text,
}

impl Rule {
    pub(super) fn is_cleared_at(self, amount: i64) -> bool {
        amount == 0 && matches!(self, Self::Toll(..))
    }
}

/// A path has a `.` between its steps, and a `*` stands for any one field, id or place.
#[derive(Debug)]
pub(crate) struct Shape {
    /// Paths, with spaces between them, and their rule. The first that fits is used.
    pub rules: &'static [(&'static str, Rule)],
    /// A path, and the paths inside it that make sense only together. Choices among them clash as
    /// one, and amounts are one sum, as the coins of a purse are.
    pub together: &'static [(&'static str, &'static str)],
    /// Rules that follow these.
    pub also: Option<&'static Shape>,
}

/// What is left of `pattern` after the steps of `path`, if those fit it.
fn beyond<'a>(pattern: &'a str, path: &str) -> Option<&'a str> {
    let mut rest = pattern;
    for step in path.split_terminator('.') {
        let (wanted, after) = rest.split_once('.').unwrap_or((rest, ""));
        if wanted != step && wanted != "*" {
            return None;
        }
        rest = after;
    }
    Some(rest)
}

impl Shape {
    pub const fn of(rules: &'static [(&'static str, Rule)]) -> Self {
        Self { rules, together: &[], also: None }
    }

    fn patterns(&self) -> impl Iterator<Item = (&'static str, Rule)> {
        let rules = self.rules.iter().chain(self.also.map_or(&[][..], |also| also.rules));
        rules.flat_map(|&(paths, rule)| paths.split(' ').map(move |path| (path, rule)))
    }

    pub(super) fn rule(&self, path: &str) -> Rule {
        let mut otherwise = Rule::Choice;
        for (pattern, rule) in self.patterns() {
            match beyond(pattern, path) {
                Some("") => return rule,
                Some(_) => otherwise = Rule::Fields,
                None => {}
            }
        }
        otherwise
    }

    /// The name under which the field at `path` is asked about, if it goes with others.
    pub(super) fn group(&self, path: &str) -> Option<String> {
        self.together.iter().enumerate().find_map(|(place, (scope, members))| {
            let depth = scope.split('.').count();
            let (end, _) = path.match_indices('.').nth(depth - 1)?;
            let (outer, inner) = (&path[..end], &path[end + 1..]);
            let is_member = beyond(scope, outer) == Some("")
                && members.split(' ').any(|member| beyond(member, inner) == Some(""));
            is_member.then(|| format!("{outer}#{place}"))
        })
    }

    /// The paths of the numbers in `value` that no rule names, so that nobody has decided whether
    /// they add up.
    #[cfg(test)]
    pub fn undeclared(&self, path: &str, value: &Value) -> Vec<String> {
        fn has_number(value: &Value) -> bool {
            match value {
                Value::Array(entries) => entries.iter().any(has_number),
                Value::Object(fields) => fields.values().any(has_number),
                other => other.is_number(),
            }
        }
        let named = self.patterns().any(|(pattern, _)| beyond(pattern, path) == Some(""));
        match self.rule(path) {
            Rule::List => {
                let inside = |entry| self.undeclared(&inside(path, "*"), entry);
                value.as_array().into_iter().flatten().flat_map(inside).collect()
            }
            rule @ (Rule::Fields | Rule::Slots) => {
                let parts = children(rule, value).into_iter();
                parts.flat_map(|(key, part)| self.undeclared(&inside(path, &key), &part)).collect()
            }
            Rule::Choice if !named && self.group(path).is_none() && has_number(value) => {
                vec![path.to_owned()]
            }
            _ => Vec::new(),
        }
    }

    /// The rule of something inside the value at `path`, which has the rule `outer`.
    pub(super) fn rule_inside(&self, outer: Rule, path: &str) -> Rule {
        match outer {
            Rule::Tally(most) => Rule::Toll(0, most),
            Rule::List => Rule::Fields,
            Rule::Set | Rule::Events => Rule::Choice,
            _ => self.rule(path),
        }
    }
}

/// The path of `key` inside the value at `path`.
pub(super) fn inside(path: &str, key: &str) -> String {
    // A step is never empty, and holds none of the signs that paths are built with.
    let mut step = key.replace('%', "%25").replace('.', "%2e").replace('!', "%21");
    if step.is_empty() {
        step.push('%');
    }
    if path.is_empty() { step } else { format!("{path}.{step}") }
}

/// What a value holds, by the key that names each in a path.
pub(super) fn children(rule: Rule, value: &Value) -> IndexMap<String, Value> {
    let mut found = IndexMap::new();
    for (key, field) in value.as_object().into_iter().flatten() {
        found.insert(key.clone(), field.clone());
    }
    for (place, entry) in value.as_array().into_iter().flatten().enumerate() {
        let key = match (rule, entry["id"].as_str()) {
            (Rule::Slots, _) => place.to_string(),
            (Rule::Tally(_), _) => {
                let count = found.entry(entry.as_str().unwrap_or_default().to_owned()).or_default();
                *count = (Value::as_i64(count).unwrap_or(0) + 1).into();
                continue;
            }
            (Rule::List, Some(id)) => id.to_owned(),
            _ => format!("{:x}", Ledger::id_from(entry.to_string().bytes())),
        };
        let numbered = (2..).map(|count| format!("{key}~{count}"));
        let mut keys = std::iter::once(key.clone()).chain(numbered);
        found.insert(keys.find(|key| !found.contains_key(key)).unwrap_or_default(), entry.clone());
    }
    found
}

/// The reverse of [`children`].
pub(super) fn gathered(rule: Rule, children: IndexMap<String, Value>) -> Value {
    match rule {
        Rule::Fields => Value::Object(Map::from_iter(children)),
        Rule::Tally(_) => {
            let repeated = |(key, count): (String, Value)| {
                std::iter::repeat_n(Value::from(key), count.as_u64().unwrap_or(0) as usize)
            };
            Map::from_iter(children).into_iter().flat_map(repeated).collect()
        }
        _ => children.into_values().collect(),
    }
}
