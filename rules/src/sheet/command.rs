use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::dice::Expression;

/// The longest text that a command may carry in one argument, notes aside.
const MAX_TEXT: usize = 2_000;
const ANYWAY: &str = "anyway";

/// A change that someone asks for: a stable verb, and arguments as they were typed or tapped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Command(Arc<Parts>);

/// Shared, since commands are copied and moved about in every view.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(expecting = "struct Command")]
struct Parts {
    verb: String,
    /// In the order of their keys. There are too few for a map to pay.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(serialize_with = "as_map", deserialize_with = "from_map")]
    args: Vec<(String, String)>,
}

fn as_map<S: Serializer>(args: &[(String, String)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(args.iter().map(|(key, value)| (key, value)))
}

fn from_map<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, String)>, D::Error> {
    Ok(BTreeMap::<String, String>::deserialize(from)?.into_iter().collect())
}

/// Why nothing was changed, as a sentence for the person who asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// What happened and how to fix it.
    pub message: String,
    /// Only a rule stands in the way, so [`Command::anyway`] goes through.
    pub can_override: bool,
}

impl Refusal {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), can_override: false }
    }

    /// A [part](crate::parts) that it needs has yet to come.
    pub(crate) fn not_loaded() -> Self {
        Self::new("Tableside is still loading. Try again.")
    }

    pub(crate) fn unknown(command: &Command) -> Self {
        Self::new(format!("There is no action called “{}” here.", command.0.verb))
    }
}

impl Command {
    /// A command with no arguments yet.
    pub fn new(verb: &str) -> Self {
        Self(Arc::new(Parts { verb: verb.to_owned(), args: Vec::new() }))
    }

    /// Sets one argument. A toggle is `true` or `false`; several choices are joined with commas.
    #[must_use]
    pub fn with(self, key: &str, value: impl Display) -> Self {
        self.with_text(key, value.to_string())
    }

    fn with_text(mut self, key: &str, value: String) -> Self {
        let args = &mut Arc::make_mut(&mut self.0).args;
        let place = args.partition_point(|(other, _)| other.as_str() < key);
        match args.get_mut(place).filter(|(other, _)| other == key) {
            Some((_, old)) => *old = value,
            None => args.insert(place, (key.to_owned(), value)),
        }
        self
    }

    /// The same command with the GM's leave to break a rule.
    #[must_use]
    pub fn anyway(self) -> Self {
        self.with(ANYWAY, true)
    }

    pub(crate) fn is_insisted(&self) -> bool {
        self.flag(ANYWAY)
    }

    /// What the command does.
    pub fn verb(&self) -> &str {
        &self.0.verb
    }

    /// One argument, exactly as it was given.
    pub fn get(&self, key: &str) -> Option<&str> {
        #[cfg(test)]
        super::watch::note_read(key);
        self.0.args.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.args.iter().map(|(key, _)| key.as_str())
    }

    /// The same arguments under another verb.
    pub(crate) fn renamed(&self, verb: &str) -> Self {
        Self(Arc::new(Parts { verb: verb.to_owned(), args: self.0.args.clone() }))
    }

    /// The same command, with another's arguments laid over its own.
    pub(crate) fn under(&self, other: &Self) -> Self {
        other.0.args.iter().fold(self.clone(), |command, (key, value)| command.with(key, value))
    }

    /// The same command without the GM's overrides of its results, whose keys have a colon.
    pub(crate) fn without_overrides(mut self) -> Self {
        Arc::make_mut(&mut self.0).args.retain(|(key, _)| !key.contains(':'));
        self
    }

    /// The same command without the GM's leave to break a rule.
    pub(crate) fn by_the_rules(self) -> Self {
        self.without(ANYWAY)
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &str> {
        self.0.args.iter().map(|(_, value)| value.as_str())
    }

    pub(crate) fn without(mut self, key: &str) -> Self {
        Arc::make_mut(&mut self.0).args.retain(|(other, _)| other != key);
        self
    }

    /// The same command, where each key that ends in `suffix` also stands without it.
    pub(crate) fn narrowed(&self, suffix: &str) -> Self {
        let own = self.keys().filter_map(|key| key.strip_suffix(suffix).zip(self.get(key)));
        own.fold(self.clone(), |command, (key, value)| command.with(key, value))
    }

    /// The same command with `suffix` after each key.
    pub(crate) fn suffixed(&self, suffix: &str) -> Self {
        let add =
            |all: Self, (key, value): &(String, String)| all.with(&[key, suffix].concat(), value);
        self.0.args.iter().fold(Self::new(self.verb()), add)
    }

    /// Just the arguments whose keys end in `suffix`, each without it.
    pub(crate) fn only_ending(&self, suffix: &str) -> Self {
        let own = self.keys().filter_map(|key| key.strip_suffix(suffix).zip(self.get(key)));
        own.fold(Self::default(), |command, (key, value)| command.with(key, value))
    }

    /// An argument without its outer spaces, unless that leaves nothing.
    pub(crate) fn given(&self, key: &str) -> Option<&str> {
        self.get(key).map(str::trim).filter(|text| !text.is_empty())
    }

    pub(crate) fn flag(&self, key: &str) -> bool {
        self.get(key) == Some("true")
    }

    pub(crate) fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        self.get(key).unwrap_or_default().split(',').filter(|item| !item.is_empty())
    }

    /// Free text, which may be empty. `None` if the argument is absent.
    pub(crate) fn text(&self, key: &str) -> Result<Option<String>, Refusal> {
        match self.get(key) {
            Some(text) if text.chars().count() > MAX_TEXT => Err(Refusal::new(format!(
                "That text is too long. Keep it to {MAX_TEXT} characters."
            ))),
            text => Ok(text.map(|text| text.trim().to_owned())),
        }
    }

    /// A whole number as people type it. `None` if the argument is absent or blank.
    pub(crate) fn number(
        &self,
        key: &str,
        range: RangeInclusive<i32>,
    ) -> Result<Option<i32>, Refusal> {
        self.given(key).map(|text| read_number(text, range)).transpose()
    }

    /// What a box that held `held` comes to: a bare number replaces that, and a signed one changes it.
    pub(crate) fn amount(
        &self,
        key: &str,
        range: RangeInclusive<i32>,
        held: i32,
    ) -> Result<Option<i32>, Refusal> {
        let (Some(text), Some(_)) = (self.given(key), self.sign(key)) else {
            return self.number(key, range);
        };
        let change = whole_number(text).ok_or_else(|| not_in(text, &range))?;
        match held.saturating_add(change) {
            sum if range.contains(&sum) => Ok(Some(sum)),
            sum => Err(Refusal::new(format!(
                "“{text}” would make it {sum}. It must stay from {} to {}.",
                range.start(),
                range.end()
            ))),
        }
    }

    /// 1 or −1, if an argument was typed with a sign.
    pub(crate) fn sign(&self, key: &str) -> Option<i32> {
        split_sign(self.given(key)?).0
    }

    /// How much an argument is, whichever way its sign points.
    pub(crate) fn size(&self, key: &str, most: i32) -> Result<Option<i32>, Refusal> {
        let size = |text| {
            let size = whole_number(text).map(i32::abs).filter(|&size| size <= most);
            size.ok_or_else(|| not_in(text, &(0..=most)))
        };
        self.given(key).map(size).transpose()
    }

    pub(crate) fn dice(&self, key: &str) -> Result<Option<Expression>, Refusal> {
        read_dice(self.get(key).unwrap_or_default())
    }

    /// One of a fixed set of ids. `None` if the argument is absent or blank.
    pub(crate) fn choice<T: FromStr>(&self, key: &str) -> Result<Option<T>, Refusal> {
        self.given(key).map(|id| id.parse().map_err(|_| no_such(key, id))).transpose()
    }

    /// Turns an absent argument into a refusal: `command.need("amount", command.number(..)?)?`.
    pub(crate) fn need<T>(&self, key: &str, value: Option<T>) -> Result<T, Refusal> {
        value.ok_or_else(|| missing(key))
    }
}

pub(crate) fn no_such(key: &str, id: &str) -> Refusal {
    Refusal::new(format!("There is no {key} called “{id}”."))
}

fn missing(key: &str) -> Refusal {
    Refusal::new(format!("Give the {key} first."))
}

/// `None` if the text is blank.
pub(crate) fn read_dice(text: &str) -> Result<Option<Expression>, Refusal> {
    let parsed = Some(text.trim()).filter(|text| !text.is_empty()).map(Expression::from_str);
    parsed.transpose().map_err(|error| Refusal::new(error.message))
}

/// Reads `12`, `+2`, `−3`, `6,000` and `3.000`.
pub(crate) fn read_number(text: &str, range: RangeInclusive<i32>) -> Result<i32, Refusal> {
    whole_number(text).filter(|number| range.contains(number)).ok_or_else(|| not_in(text, &range))
}

fn not_in(text: &str, range: &RangeInclusive<i32>) -> Refusal {
    let (least, most) = (range.start(), range.end());
    Refusal::new(format!("“{text}” won’t do here. Enter a whole number from {least} to {most}."))
}

fn split_sign(text: &str) -> (Option<i32>, &str) {
    let text = text.trim();
    match (text.strip_prefix('+'), text.strip_prefix(['-', '−', '–'])) {
        (Some(rest), _) => (Some(1), rest.trim_start()),
        (_, Some(rest)) => (Some(-1), rest.trim_start()),
        _ => (None, text),
    }
}

fn whole_number(text: &str) -> Option<i32> {
    let (sign, mut digits) = split_sign(text);
    let ungrouped;
    if let Some(mark) = digits.chars().find(|letter| !letter.is_ascii_digit()) {
        // Anything but thousands under one kind of mark may be a fraction: `0.125`, `1,000.500`.
        let (first, rest) = digits.split_once(mark)?;
        let in_thousands = ",. '’\u{a0}\u{202f}".contains(mark)
            && (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && rest.split(mark).all(|group| group.len() == 3);
        ungrouped = in_thousands.then(|| digits.replace(mark, ""))?;
        digits = &ungrouped;
    }
    Some(digits.parse::<i32>().ok()? * sign.unwrap_or(1))
}

#[cfg(test)]
mod tests {
    use super::{Command, read_number};

    #[test]
    fn a_command_is_one_pointer_wide_and_is_saved_as_its_verb_and_arguments() {
        assert_eq!(size_of::<Command>(), size_of::<usize>());
        for (command, json) in [
            (Command::new("rest"), r#"{"verb":"rest"}"#),
            (Command::new("heal").with("amount", 3), r#"{"verb":"heal","args":{"amount":"3"}}"#),
        ] {
            assert_eq!(serde_json::to_string(&command).unwrap(), json);
            assert_eq!(serde_json::from_str::<Command>(json).unwrap(), command);
        }
    }

    #[test]
    fn numbers_read_as_people_type_them() {
        for (text, number) in [
            ("12", 12),
            (" +2 ", 2),
            ("−3", -3),
            ("6,000", 6000),
            ("007", 7),
            ("3.000", 3000),
            ("+ 1 500", 1500),
        ] {
            assert_eq!(read_number(text, -10..=10_000), Ok(number));
        }
    }

    #[test]
    fn a_signed_amount_changes_what_was_held_and_a_bare_one_replaces_it() {
        let over_2000 =
            |text| Command::default().with("gold", text).amount("gold", 0..=9_999, 2_000);
        for (text, gold) in [("+50", 2_050), ("−50", 1_950), ("-2.000", 0), ("50", 50)] {
            assert_eq!(over_2000(text), Ok(Some(gold)), "{text}");
        }
        let short = over_2000("-2001").unwrap_err().message;
        assert_eq!(short, "“-2001” would make it -1. It must stay from 0 to 9999.");
        assert!(over_2000("+").is_err() && over_2000("+2147483647").is_err());
    }

    #[test]
    fn letters_fractions_and_values_out_of_range_are_refused() {
        for text in [
            "12a",
            "1,5",
            "1.5",
            "0.125",
            "3.00",
            ".500",
            "--3",
            "+-3",
            "-",
            "10001",
            "99999999999999999999",
        ] {
            let refusal = read_number(text, -10..=10_000).unwrap_err();
            assert!(refusal.message.contains("from -10 to 10000"), "{text}");
        }
    }
}
