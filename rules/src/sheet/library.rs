//! A campaign's library, as its screen shows it.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::blocks::Section;
use super::button::Button;
use super::command::Command;
use super::fields::Field;
use super::looks::Icon;

/// The kinds of entry. As a string it is its noun.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Category {
    #[default]
    Item,
    Spell,
    Ability,
    Condition,
    Foe,
    /// Several foes who come together.
    Group,
    Race,
    Table,
}

impl Category {
    /// Those that have a tab, in order.
    pub const TABS: [Self; 7] = [
        Self::Item,
        Self::Spell,
        Self::Ability,
        Self::Condition,
        Self::Foe,
        Self::Race,
        Self::Table,
    ];

    /// "item".
    pub fn noun(self) -> &'static str {
        self.into()
    }

    /// "Items".
    pub fn heading(self) -> &'static str {
        match self {
            Self::Item => "Items",
            Self::Spell => "Spells",
            Self::Ability => "Abilities",
            Self::Condition => "Conditions",
            Self::Foe => "Foes",
            Self::Group => "Groups",
            Self::Race => "Races",
            Self::Table => "Tables",
        }
    }

    /// Whether its entries can be a spreadsheet's rows.
    pub fn has_rows(self) -> bool {
        matches!(self, Self::Item | Self::Spell | Self::Ability | Self::Foe)
    }

    /// The one on whose tab it is listed.
    pub fn tab(self) -> Self {
        if self == Self::Group { Self::Foe } else { self }
    }

    /// Those that are listed on its tab.
    pub fn on_its_tab(self) -> Vec<Self> {
        if self.tab() == Self::Foe { vec![Self::Foe, Self::Group] } else { vec![self] }
    }
}

/// One line of the library's list.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Listed {
    /// The entry's id.
    pub id: String,
    /// What it is called.
    pub name: String,
    /// "Sword · Pip has it".
    pub line: String,
    /// Its picture.
    pub icon: Icon,
    /// It is the campaign's, and not the game's.
    pub is_own: bool,
    /// It is hidden, or has a secret that is not revealed.
    pub is_locked: bool,
}

/// An entry as a card to show.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct EntryCard {
    /// Its picture.
    pub icon: Icon,
    /// What it is, in a few words: "Sword · one hand · 120 GC".
    pub line: String,
    /// Its chief numbers, each as a value and a label.
    pub figures: Vec<(String, String)>,
    /// What it does, each as a lead that may be empty, and the rest.
    pub rules: Vec<(String, String)>,
}

/// One entry, open in the library. Every command's subject is the campaign.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct EntryPage {
    /// What kind it is.
    pub category: Category,
    /// What it is called.
    pub name: String,
    /// Its description as players have it.
    pub told: String,
    /// None of it is shown to players.
    pub is_hidden: bool,
    /// What changes it, if it can be changed here. Each field sends it with just its own key set.
    pub edit: Option<Command>,
    /// Its name and description.
    pub head: Vec<Field>,
    /// Its own numbers, and its effects.
    pub editor: Vec<Section>,
    /// Its secret, and who may see it.
    pub secrecy: Vec<Field>,
    /// What it comes to.
    pub card: EntryCard,
    /// Whom it can be given to.
    pub takers: Vec<Taker>,
    /// What else can be done with it, and whom a change would reach.
    pub uses: Vec<Section>,
    /// Copying and deleting.
    pub tools: Vec<Button>,
}

/// A hero, or the stash, to give an entry to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Taker {
    /// Their name.
    pub name: String,
    /// Their emblem.
    pub icon: Icon,
    /// The colour behind it, by its place in [`TINTS`](super::TINTS). The stash has none.
    pub tint: Option<usize>,
    /// What gives it to them.
    pub give: Command,
}
