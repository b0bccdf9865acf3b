//! Something that changes a character's numbers and rolls until it ends.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::json::is_default;
use super::limits::{check_name, within};
use super::workings::{Change, Ends, Op, Workings, between};
use crate::sheet::Refusal;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Effect {
    pub id: String,
    pub kind: EffectKind,
    /// The id of one of the game's conditions, or of a rule that the game plays by its own code.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub key: String,
    /// A condition goes by its game's name for it, if it still has one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The id of the item, ability or wound that it goes with, and ends with.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub source: String,
    /// The mark of the library's entry that it is a copy of.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub entry: String,
    /// What the rule of its `key` counts, such as protection left.
    #[serde(skip_serializing_if = "is_default")]
    pub amount: i32,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(skip_serializing_if = "is_default")]
    pub ends: Ends,
    /// What it does besides what its condition does.
    #[serde(skip_serializing_if = "Workings::is_empty")]
    pub does: Workings,
    /// How often each of its powers has been used, by its place.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub used: BTreeMap<String, i32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EffectKind {
    /// It has befallen them, and shows as a chip.
    #[default]
    Condition,
    /// It is part of them, or of something that they have.
    Trait,
    /// The GM's change to a finished hero's number. It has no say in what their past levels gave.
    Adjustment,
    /// The same on a draft, or what a paper sheet has more than the rules give.
    Built,
    /// It brings a number to what a foe's stat block says.
    Block,
    /// It only counts the uses of the powers that their build grants. Its id is their condition's.
    Uses,
}

/// How format 1 saved an adjustment.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct FormerAdjustment {
    id: String,
    number: String,
    label: String,
    amount: i32,
}

impl From<FormerAdjustment> for Effect {
    fn from(FormerAdjustment { id, number, label, amount }: FormerAdjustment) -> Self {
        let (kind, op) = match id.starts_with("block:") {
            true => (EffectKind::Block, Op::Stated(None, amount)),
            false => (EffectKind::Built, Op::Add(amount)),
        };
        Self::changing(id, kind, &label, Change::new(&number, op))
    }
}

impl Effect {
    pub const MAX_COUNT: usize = 400;
    pub const MAX_AMOUNT: i32 = 1_000_000;

    /// One of a game's conditions. It gets its id as it is given.
    pub fn condition(key: &str, ends: Ends) -> Self {
        Self { key: key.to_owned(), ends, ..Self::default() }
    }

    pub fn uses_of(granted: &str) -> Self {
        Self { id: granted.to_owned(), kind: EffectKind::Uses, ..Self::default() }
    }

    /// The id of the condition whose powers it has, if there is one.
    pub fn powers_key(&self) -> &str {
        if self.kind == EffectKind::Uses { &self.id } else { &self.key }
    }

    pub fn changing(id: String, kind: EffectKind, name: &str, change: Change) -> Self {
        Self { id, kind, name: name.to_owned(), does: vec![change].into(), ..Self::default() }
    }

    /// The id of the entry that it is a copy of, or nothing.
    pub fn entry_id(&self) -> &str {
        self.entry.split_once('@').map_or("", |(id, _)| id)
    }

    /// As much of a description as a chip has room for.
    pub fn brief_note(description: &str) -> String {
        let line = description.replace('\n', " ");
        line.char_indices().nth(160).map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]))
    }

    /// What it always adds to a number by its own sentences.
    pub fn adds(&self, number: &str) -> i32 {
        let changes = self.does.changes.iter();
        changes.filter(|change| change.on == number && change.when.is_empty()).map(added).sum()
    }

    pub fn check_all(all: &[Self]) -> Result<(), Refusal> {
        within("A character", all.len(), Self::MAX_COUNT, "effects and adjustments")?;
        let mut sums = BTreeMap::<&str, i32>::new();
        for effect in all {
            check_name(&effect.name)?;
            between("amount", effect.amount, -Self::MAX_AMOUNT, Self::MAX_AMOUNT)?;
            for &used in effect.used.values() {
                between("count of uses", used, 0, Workings::MAX_FIGURE)?;
            }
            effect.ends.check()?;
            effect.does.check()?;
            for change in &effect.does.changes {
                let sum = sums.entry(&change.on).or_default();
                *sum += added(change).abs();
                if *sum > Workings::MAX_BONUS {
                    return Err(Refusal::new(format!(
                        "A number’s adjustments can come to at most {}.",
                        Workings::MAX_BONUS
                    )));
                }
            }
        }
        Ok(())
    }
}

fn added(change: &Change) -> i32 {
    match change.op {
        Op::Add(by) | Op::Stated(_, by) => by,
        _ => 0,
    }
}
