use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::effect::{Effect, FormerAdjustment};
use super::json::is_default;
use super::ledger::Ledger;
use super::limits::{check_name, within};
use super::shared::Shared;
use crate::sheet::{Icon, Mark, Mode, Refusal, TINTS};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Character {
    /// Saved in the record's key, not in the record.
    #[serde(skip)]
    pub id: String,
    /// It is saved inside a fight, and is no record of its own.
    #[serde(skip)]
    pub foe: bool,
    pub game: String,
    pub campaign: String,
    /// Its place in the party.
    #[serde(default)]
    pub order: u32,
    pub name: String,
    /// A draft's name was typed, so "Start over" keeps it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name_typed: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub notes: String,
    /// No link holds these.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub gm_notes: String,
    /// Their player rolls for them in fights, and sees to their prompts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub player_run: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub draft: Option<Draft>,
    /// In a reopened build: the hero's name and build as it began.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub base: Value,
    /// In a draft: what "Roll everything" filled in and nobody has changed since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub filled: Vec<Filled>,
    /// In a draft: what was written by hand, and has since made way for a listed option.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub written: Vec<Written>,
    /// The totals typed from paper in a reopened build, or in a draft that has since left paper.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub typed: BTreeMap<String, i32>,
    #[serde(default)]
    pub effects: Shared<Vec<Effect>>,
    /// From format 1. They become effects as the record is read.
    #[serde(default, skip_serializing)]
    pub adjustments: Vec<FormerAdjustment>,
    #[serde(default)]
    pub history: Vec<Mark>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub crest: Crest,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trading: Trading,
    pub build: Shared<Value>,
    pub gear: Shared<Value>,
    pub state: Shared<Value>,
    #[serde(default, skip_serializing_if = "Ledger::is_empty")]
    pub ledger: Ledger,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Draft {
    New,
    /// The totals typed from the paper sheet, by each number's key.
    Paper(BTreeMap<String, i32>),
    /// The id of the hero whose build this reopens.
    Rework(String),
}

/// An emblem and a tint, by their names. Either is empty until it is chosen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Crest {
    pub emblem: String,
    pub tint: String,
}

impl Crest {
    pub fn choose(&mut self, emblem: Option<&str>, tint: Option<&str>) -> Result<(), Refusal> {
        let is_drawn = |name: &str| Icon::EMBLEMS.iter().any(|&icon| <&str>::from(icon) == name);
        if !emblem.is_none_or(is_drawn) || !tint.is_none_or(|name| TINTS.contains(&name)) {
            return Err(Refusal::new("There is no such emblem or tint."));
        }
        emblem.into_iter().for_each(|name| name.clone_into(&mut self.emblem));
        tint.into_iter().for_each(|name| name.clone_into(&mut self.tint));
        Ok(())
    }

    /// The picture and the colour. Until a tint is chosen, neighbours in a list differ in theirs.
    pub fn shown(&self, usual: Icon, order: u32) -> (Icon, usize) {
        const IN_TURN: [usize; 10] = [4, 2, 6, 10, 5, 8, 3, 1, 9, 7];
        let tint = TINTS.iter().position(|name| *name == self.tint);
        (self.emblem.parse().unwrap_or(usual), tint.unwrap_or(IN_TURN[order as usize % 10]))
    }
}

/// A hero's account with the party, by which a merge keeps every coin.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Trading {
    /// How many times coins have passed between them and the stash or a merchant.
    pub trades: i32,
    /// What they have paid in all.
    pub handed: i32,
    /// What two copies of them paid from the same coins, until the stash gives that up.
    pub overdrawn: i32,
}

/// A value of a draft that was left to chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Filled {
    /// The fields that lead to it: `build`, `dice`, `luck`.
    pub path: Vec<String>,
    /// What was there before. Null stands for nothing.
    pub was: Value,
}

/// Text in a field of creation, with the verb and key of that field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Written {
    pub verb: String,
    pub key: String,
    pub text: String,
}

impl Written {
    /// `None` if the text is blank, or is one of the `listed` options.
    pub fn unless_listed(verb: &str, key: &str, text: &str, listed: bool) -> Option<Self> {
        let [verb, key, text] = [verb, key, text].map(str::to_owned);
        (!listed && !text.is_empty()).then_some(Self { verb, key, text })
    }
}

impl Character {
    const MAX_HISTORY: usize = 100;
    const MAX_ON_PAPER: usize = 100;
    const MAX_FILLED: usize = 500;

    /// Refuses what is absurd in any game. The game checks its own parts as it opens them.
    pub fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        within("A trauma history", self.history.len(), Self::MAX_HISTORY, "events")?;
        if let Some(Draft::Paper(typed)) = &self.draft {
            within("A paper sheet", typed.len(), Self::MAX_ON_PAPER, "numbers")?;
        }
        within("A paper sheet", self.typed.len(), Self::MAX_ON_PAPER, "numbers")?;
        within("A draft", self.filled.len() + self.written.len(), Self::MAX_FILLED, "kept values")?;
        Effect::check_all(&self.effects)
    }

    pub fn mode(&self) -> Mode {
        match self.draft {
            None => Mode::Ready,
            Some(Draft::New) => Mode::New,
            Some(Draft::Paper(_)) => Mode::Paper,
            Some(Draft::Rework(_)) => Mode::Rework,
        }
    }
}
