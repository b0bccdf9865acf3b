//! The journal, as its screen shows it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::button::Button;
use super::command::{Command, Refusal};
use super::fields::Field;
use super::looks::Icon;

/// A kind of thing that a recap is drafted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Happening {
    Fight,
    Down,
    Trauma,
    Met,
    Loot,
    Growth,
}

impl Happening {
    /// Its heading, and the name of its picture.
    pub fn looks(self) -> (&'static str, &'static str) {
        match self {
            Self::Fight => ("Fight", "fight"),
            Self::Down => ("Down", "skull"),
            Self::Trauma => ("Trauma", "drop"),
            Self::Met => ("Met", "party"),
            Self::Loot => ("Loot", "bag"),
            Self::Growth => ("Growth", "star"),
        }
    }
}

/// A day of the calendar. It is written as `2026-11-28`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
#[non_exhaustive]
pub struct Day {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// Refuses a day that the calendar lacks.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let parts: Vec<u32> =
            text.trim().split('-').map(|part| part.parse().unwrap_or(0)).collect();
        if let [year @ 1_000..=9_999, month @ 1..=12, day @ 1..=31] = parts[..] {
            let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let length = match month {
                2 => 28 + u32::from(is_leap),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if day <= length {
                return Ok(Self { year, month, day });
            }
        }
        Err(Refusal::new("That is not a date. Write it like 2026-11-28."))
    }

    /// "November".
    pub fn month_name(self) -> &'static str {
        let names =
            "January February March April May June July August September October November December";
        names.split(' ').nth((self.month as usize).saturating_sub(1)).unwrap_or_default()
    }

    /// "Saturday 28 November 2026".
    pub fn in_words(self) -> String {
        // Sakamoto's method.
        let year = self.year.saturating_sub((self.month < 3).into());
        let shift = [0, 3, 2, 5, 0, 3, 5, 1, 4, 6, 2, 4][(self.month as usize + 11) % 12];
        let weekday = (year + year / 4 - year / 100 + year / 400 + shift + self.day) % 7;
        let name = ["Sun", "Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur"][weekday as usize];
        format!("{name}day {} {} {}", self.day, self.month_name(), self.year)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// What a journal holds, at a glance. Its commands take the campaign as their subject.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Contents {
    /// Newest first.
    pub sessions: Vec<SessionCard>,
    /// Newest first.
    pub people: Vec<PersonCard>,
}

/// A session at a glance.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SessionCard {
    /// Its id.
    pub id: String,
    /// Its title, or its number in words until it has one.
    pub title: String,
    /// When it is played.
    pub day: Day,
    /// Its place among the sessions, from 1.
    pub number: u32,
    /// The players may read its recap.
    pub shared: bool,
}

/// A session, open.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SessionPage {
    /// Its heading.
    pub card: SessionCard,
    /// Markdown, in which `[[a name]]` is a link.
    pub recap: String,
    /// The same, for the GM alone.
    pub secret: String,
    /// What those links lead to.
    pub links: Vec<(String, Mention)>,
    /// What happened in it.
    pub facts: Vec<(Happening, String)>,
    /// Each is sent with `edit`.
    pub fields: Vec<Field>,
    /// Sent with one field's key set.
    pub edit: Command,
}

/// What a link or a search leads to, by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Mention {
    Hero(String),
    /// A session or a person.
    Page(String),
    /// One of the library's.
    Entry(String),
    Stash,
}

/// A person at a glance.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PersonCard {
    /// Their id.
    pub id: String,
    /// Their name.
    pub name: String,
    /// Who they are.
    pub line: String,
    /// Their emblem.
    pub icon: Icon,
    /// Which of twelve colours is behind it, from 0.
    pub tint: usize,
}

/// A person, open.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PersonPage {
    /// Their heading.
    pub card: PersonCard,
    /// What is known of them, each under a label.
    pub traits: Vec<(&'static str, String)>,
    /// The same for the GM alone.
    pub secrets: Vec<(&'static str, String)>,
    /// What is done with them most.
    pub buttons: Vec<Button>,
    /// What else can be.
    pub more: Vec<Button>,
    /// Each is sent with `edit`.
    pub fields: Vec<Field>,
    /// Sent with one field's key set.
    pub edit: Command,
}

/// What the party owns together.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct StashView {
    /// How many of each coin.
    pub coins: Vec<(String, &'static str)>,
    /// What a split would give each hero, or why there is none.
    pub each: String,
    /// Its items, with those that are alike on one line.
    pub items: Vec<StashLine>,
}

/// One kind of item in the stash.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct StashLine {
    /// What it is.
    pub name: String,
    /// Its effects, in words.
    pub does: String,
    /// Its picture.
    pub icon: Icon,
    /// How many there are.
    pub count: i32,
    /// Opens the choice of who gets it.
    pub give: Command,
}

/// Something that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// What it is called.
    pub title: String,
    /// What it is: "Session 6".
    pub kind: String,
    /// The words around the match.
    pub excerpt: String,
    /// Where it is.
    pub at: Mention,
}
