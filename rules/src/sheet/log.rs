use serde::{Deserialize, Serialize};

use super::journal::Happening;
use super::looks::Tone;
use crate::dice::Face;

/// One line of a campaign's log. The dice tray draws the newest one large.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Entry {
    /// Tells entries apart for undo.
    pub id: String,
    /// The name of whoever it happened to, if anyone.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub who: String,
    /// What happened, without the name: "Sword", "Takes 7 damage".
    pub title: String,
    /// How it came out: "against Defence 14", "HP 48 to 41".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub detail: String,
    /// Every face rolled for it, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<Face>,
    /// The arithmetic that leads to the total: "12 + 3".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub sum: String,
    /// The roll's result, bonuses included.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<i64>,
    /// The upshot in a word or two: "Hit", "−7 HP".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub verdict: String,
    /// Whether the upshot is good or bad.
    pub tone: Tone,
    /// It only heads the entries after it: "Round 3".
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub heading: bool,
    /// It is no line of the log, but waits beside it for a recap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) happening: Option<Happening>,
    /// It was rolled with a player's own dice, at a live table.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub own_dice: bool,
    /// It belongs to the same action as the last entry that the players saw.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub follows: bool,
    #[serde(skip_serializing_if = "Sight::is_nothing")]
    pub(crate) sight: Sight,
    /// It is the roll that its action is about, though others were rolled first. It is not saved.
    #[serde(skip)]
    pub(crate) leads: bool,
}

/// How much of an entry the players see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sight {
    /// The GM rolled it in secret.
    Secret,
    #[default]
    Nothing,
    /// Its title, and a verdict that holds no figure.
    Words,
    /// Also its total, and any verdict.
    Total,
    /// Also its dice and their sum.
    Dice,
    Whole,
}

impl Sight {
    fn is_nothing(&self) -> bool {
        *self == Self::Nothing
    }
}

impl Entry {
    /// As much of it as the players see.
    pub(crate) fn for_players(&self) -> Option<Self> {
        let mut seen = Self { sight: Sight::Nothing, ..self.clone() };
        if self.sight < Sight::Whole {
            seen.detail.clear();
        }
        if self.sight < Sight::Dice {
            (seen.faces, seen.sum) = Default::default();
        }
        if self.sight < Sight::Total {
            seen.total = None;
            if seen.verdict.contains(char::is_numeric) {
                seen.verdict.clear();
            }
        }
        (self.sight > Sight::Nothing).then_some(seen)
    }

    /// Whether the GM rolled it in secret.
    pub fn is_secret(&self) -> bool {
        self.sight == Sight::Secret
    }

    /// Whether dice were rolled for it.
    pub fn is_roll(&self) -> bool {
        self.total.is_some() || !self.faces.is_empty()
    }

    /// The place of the roll that an action's entries are about, which is drawn large.
    pub fn leading(entries: &[Self]) -> Option<usize> {
        let marked = entries.iter().position(|entry| entry.leads && entry.is_roll());
        marked.or_else(|| entries.iter().position(Self::is_roll))
    }

    pub(crate) fn leads(self) -> Self {
        Self { leads: true, ..self }
    }

    /// Lets the players see all of a line that is about nobody.
    pub(crate) fn public(self) -> Self {
        Self { sight: Sight::Whole, ..self }
    }

    pub(crate) fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub(crate) fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Sets the total from what the dice showed and what was added.
    pub(crate) fn total(self, dice: i64, bonus: i32) -> Self {
        let sum = match bonus {
            0 => String::new(),
            1.. => format!("{dice} + {bonus}"),
            _ => format!("{dice} − {}", bonus.unsigned_abs()),
        };
        Self { sum, total: Some(dice.saturating_add(bonus.into())), ..self }
    }

    pub(crate) fn verdict(self, verdict: impl Into<String>, tone: Tone) -> Self {
        Self { verdict: verdict.into(), tone, ..self }
    }
}
