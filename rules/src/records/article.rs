//! An entry of a campaign's library. A log's lines have the name `Entry` already.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json::{is_default, written};
use super::ledger::Ledger;
use super::limits::{check_name, within};
use super::stash::MAX_COINS;
use super::workings::Workings;
use crate::sheet::{Category, Refusal};

/// An item, spell, ability, condition, foe, race or table: the GM's own, or one of the game's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Article {
    pub id: String,
    #[serde(rename = "kind")]
    pub category: Category,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    /// Only the GM sees it, until it is `revealed`.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: String,
    #[serde(skip_serializing_if = "is_default")]
    pub revealed: bool,
    /// None of it leaves the GM's device.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// "Roll everything" may give it to a new hero.
    #[serde(skip_serializing_if = "is_default")]
    pub starter: bool,
    /// What an item costs in the game's smallest coin, in place of what its game makes of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<i32>,
    #[serde(skip_serializing_if = "Workings::is_empty")]
    pub does: Workings,
    /// Whatever its category saves besides, such as an item as its game has it.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub body: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

/// Where an imported entry came from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Origin {
    /// The pack's name.
    pub pack: String,
    /// The later is the greater.
    pub version: u64,
    /// A hash of the entry as it arrived.
    pub print: u32,
}

impl Article {
    /// In one campaign.
    pub const MAX_COUNT: usize = 3_000;
    /// Characters in a description, and in a secret.
    pub const MAX_TEXT: usize = 2_000;

    pub fn new(category: Category, name: &str) -> Self {
        Self { category, name: name.to_owned(), ..Self::default() }
    }

    /// Its name, or "New item" until it has one.
    pub fn title(&self) -> String {
        match self.name.trim() {
            "" => format!("New {}", self.category.noun()),
            name => name.to_owned(),
        }
    }

    /// Its description, and its secret once that is revealed.
    pub fn told(&self) -> String {
        let secret = if self.revealed { &self.secret } else { "" };
        format!("{}\n{secret}", self.description.trim()).trim().to_owned()
    }

    /// No id of a campaign's own has a dash.
    pub fn is_the_games(&self) -> bool {
        self.id.contains('-')
    }

    /// What a copy remembers it by: its id, and what changes whenever a new copy would differ.
    pub fn mark(&self) -> String {
        let copied =
            written(&(&self.name, self.told(), &self.does, &self.body["saved"], self.worth));
        format!("{}@{:x}", self.id, Ledger::id_from(copied.to_string().bytes()))
    }

    /// What players may have of it. Each field is named, so that a new one must be decided on.
    pub fn for_players(&self) -> Option<Self> {
        let Self { id, category, name, starter, worth, does, body, .. } =
            Some(self).filter(|_| !self.hidden)?.clone();
        let description = self.description.clone();
        let secret = if self.revealed { self.secret.clone() } else { String::new() };
        let revealed = !secret.is_empty();
        let (hidden, origin) = (false, None);
        Some(Self {
            id,
            category,
            name,
            description,
            secret,
            revealed,
            hidden,
            starter,
            worth,
            does,
            body,
            origin,
        })
    }

    /// Its body is checked by the `content` room, wherever it is used.
    pub fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        within("A description", self.description.chars().count(), Self::MAX_TEXT, "characters")?;
        within("A secret", self.secret.chars().count(), Self::MAX_TEXT, "characters")?;
        if self.worth.is_some_and(|worth| !(0..=MAX_COINS).contains(&worth)) {
            return Err(Refusal::new(format!("An item’s worth must be from 0 to {MAX_COINS}.")));
        }
        self.does.check()
    }
}
