//! A campaign's journal and library, which are spread over records so that an edit rewrites little.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::article::Article;
use super::character::Crest;
use super::good::Good;
use super::json::is_default;
use super::ledger::Ledger;
use super::limits::{check_name, within};
use super::stash::{check_coins, check_goods};
use crate::sheet::{Command, Day, Happening, Refusal};

/// The sessions and people, or else the library's entries, whose ids give the same number, which
/// they do on every device.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Volume {
    pub campaign: String,
    pub sessions: Vec<Session>,
    pub people: Vec<Person>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Arc<Vec<Article>>,
    /// The ids that players were once sent, and are to lose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub withdrawn: Vec<String>,
    /// In a player's copy: how many changes the GM's had seen when it was sent.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edition: u32,
    #[serde(default, skip_serializing_if = "Ledger::is_empty")]
    pub ledger: Ledger,
}

/// One evening of play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Session {
    pub id: String,
    pub title: String,
    /// As `2026-11-28`.
    pub date: String,
    /// Tells apart those of one day. In a player's copy it is the GM's number for the session.
    pub order: u32,
    /// The recap, in Markdown.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: String,
    #[serde(skip_serializing_if = "is_default")]
    pub gm_notes: String,
    /// The id that each name in the recap meant when it was typed, so that it outlasts a renaming.
    #[serde(skip_serializing_if = "is_default")]
    pub links: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub facts: Vec<Fact>,
    #[serde(skip_serializing_if = "is_default")]
    pub shared: bool,
}

/// Something that happened in a session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fact {
    pub id: String,
    #[serde(rename = "kind")]
    pub happening: Happening,
    /// A sentence, with each name that links in `[[` and `]]`.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Person {
    pub id: String,
    pub name: String,
    /// The newest is listed first.
    pub order: u32,
    /// Who they are, in a line.
    #[serde(skip_serializing_if = "is_default")]
    pub role: String,
    #[serde(skip_serializing_if = "is_default")]
    pub race: String,
    #[serde(skip_serializing_if = "is_default")]
    pub region: String,
    #[serde(skip_serializing_if = "is_default")]
    pub look: String,
    #[serde(skip_serializing_if = "is_default")]
    pub notes: String,
    #[serde(skip_serializing_if = "is_default")]
    pub crest: Crest,
    #[serde(skip_serializing_if = "is_default")]
    pub met: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub shop: Option<Shop>,
    // The rest is the GM's alone.
    #[serde(skip_serializing_if = "is_default")]
    pub want: String,
    #[serde(skip_serializing_if = "is_default")]
    pub gm_notes: String,
    /// The command that gives a draft what was rolled for them.
    #[serde(skip_serializing_if = "is_default")]
    pub make: Option<Command>,
    /// Their stat block, as its form was filled in.
    #[serde(skip_serializing_if = "is_default")]
    pub block: Option<Command>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shop {
    /// What they charge, as a share of an item's worth.
    pub percent: i32,
    /// What they have taken from heroes, less what they have paid them.
    pub till: i32,
    pub stock: Vec<Good>,
}

impl Shop {
    pub const MAX_PERCENT: i32 = 1_000;
}

impl Volume {
    pub const COUNT: u32 = 16;
    pub const LIBRARY_COUNT: u32 = 64;
    /// Characters in a recap, in a person's notes, and in the GM's part of either.
    pub const MAX_TEXT: usize = 20_000;

    pub fn blank(campaign: &str) -> Self {
        Self { campaign: campaign.to_owned(), ..Self::default() }
    }

    pub fn number_of(entry: &str) -> u32 {
        Ledger::id_from(entry.bytes()) % Self::COUNT
    }

    /// The id of a campaign's volume, which is no longer than any other id may be.
    pub fn id(campaign: &str, number: u32) -> String {
        format!("{}j{number:x}", campaign.get(..30).unwrap_or(campaign))
    }

    pub fn library_number_of(entry: &str) -> u32 {
        Ledger::id_from(entry.bytes()) % Self::LIBRARY_COUNT
    }

    pub fn library_id(campaign: &str, number: u32) -> String {
        format!("{}l{number:02x}", campaign.get(..29).unwrap_or(campaign))
    }

    pub fn entry_ids(&self) -> impl Iterator<Item = &String> {
        let people = self.people.iter().map(|person| &person.id);
        self.sessions
            .iter()
            .map(|session| &session.id)
            .chain(people)
            .chain(self.entries.iter().map(|article| &article.id))
    }

    /// Whether it may be saved under this id, where its entries will be looked for.
    pub fn belongs_at(&self, id: &str) -> bool {
        let number = (0..Self::COUNT).find(|&number| Self::id(&self.campaign, number) == id);
        number.is_some()
            && self.entries.is_empty()
            && self.entry_ids().all(|entry| Some(Self::number_of(entry)) == number)
    }

    /// The same for a volume of the library.
    pub fn belongs_in_library_at(&self, id: &str) -> bool {
        let number =
            id.get(id.len().saturating_sub(2)..).and_then(|end| u32::from_str_radix(end, 16).ok());
        let is_here = |entry: &String| {
            entry.bytes().all(|byte| byte.is_ascii_alphanumeric())
                && Some(Self::library_number_of(entry)) == number
        };
        number.is_some_and(|number| {
            number < Self::LIBRARY_COUNT && Self::library_id(&self.campaign, number) == id
        }) && self.sessions.is_empty()
            && self.people.is_empty()
            && self.entry_ids().all(is_here)
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let text =
            |what, text: &str| within(what, text.chars().count(), Self::MAX_TEXT, "characters");
        self.entries.iter().try_for_each(Article::check)?;
        for session in &self.sessions {
            check_name(&session.title)?;
            text("A recap", &session.notes)?;
            text("The GM’s part", &session.gm_notes)?;
            Day::read(&session.date)?;
        }
        for person in &self.people {
            check_name(&person.name)?;
            text("A person’s notes", &person.notes)?;
            text("A secret", &person.gm_notes)?;
            if let Some(Shop { percent, till, stock }) = &person.shop {
                within("A price", *percent as usize, Shop::MAX_PERCENT as usize, "percent")?;
                check_coins("A merchant", *till)?;
                check_goods("A merchant", stock)?;
            }
        }
        Ok(())
    }
}
