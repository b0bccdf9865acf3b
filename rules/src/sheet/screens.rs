use super::blocks::{Block, Section};
use super::button::Button;
use super::command::Command;
use super::looks::Icon;
use super::meters::{Chip, Pool, Trauma};

/// Where a character is in its making.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Finished, and in play.
    #[default]
    Ready,
    /// Being made by the book.
    New,
    /// Being copied from paper, as they stand and without their history.
    Paper,
    /// A finished hero's build, reopened. Only the build is kept when it is finished.
    Rework,
}

/// A hero at a glance: the top of their sheet, and their card in the party.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The picture on their seal.
    pub icon: Icon,
    /// Which of twelve colours is behind it, from 0.
    pub tint: usize,
    /// What they are: "Human Knight · Level 6".
    pub line: String,
    /// A standing worth setting off: "Copper, 2nd degree". It may be empty.
    pub rank: String,
    /// What they spend and regain, the one that keeps them alive first.
    pub pools: Vec<Pool>,
    /// What is true of them for now.
    pub chips: Vec<Chip>,
    /// Adds a condition.
    pub add_condition: Button,
    /// Labelled with their money, in a game that has it. It opens paying and receiving.
    pub purse: Option<Button>,
    /// Things waiting to be done, shown above the tabs: "Level up".
    pub calls: Vec<Button>,
    /// Their trauma meter, when they have one to show.
    pub trauma: Option<Trauma>,
}

/// One tab of a sheet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tab {
    /// Its name.
    pub label: &'static str,
    /// What it holds.
    pub sections: Vec<Section>,
}

/// A character's whole sheet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// The character's name.
    pub name: String,
    /// What stays above the tabs.
    pub summary: Summary,
    /// The game's tabs, then Notes.
    pub tabs: Vec<Tab>,
    /// They belong to a fight, so they cannot be rebuilt, duplicated, exported or deleted from here.
    pub is_foe: bool,
    /// The rules that the character breaks.
    pub problems: Vec<String>,
}

/// One step of creation.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// Its name in the list of steps: "Race". No two steps share one.
    pub label: &'static str,
    /// Its heading, usually a question: "Who were you born to?".
    pub title: &'static str,
    /// A sentence on what to do.
    pub intro: String,
    /// What was chosen, in a few words, or empty.
    pub result: String,
    /// Nothing more is needed here.
    pub done: bool,
    /// What it holds.
    pub sections: Vec<Section>,
}

/// A character in the making.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Creation {
    /// The name so far.
    pub name: String,
    /// How the character is being made.
    pub mode: Mode,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The top of the sheet so far.
    pub summary: Summary,
    /// The rest of the sheet so far.
    pub preview: Vec<Section>,
    /// What is missing or breaks a rule.
    pub problems: Vec<String>,
    /// What may still be chosen or rolled, though the hero is legal without it.
    pub owed: Vec<String>,
    /// Earlier choices that the present ones have no room for. Finishing lets go of them.
    pub going: Vec<String>,
    /// "Roll everything" has filled in something that can be rolled again.
    pub can_reroll: bool,
    /// For a reopened build, what finishing would change.
    pub differences: Vec<Difference>,
}

/// Something on a sheet that a change would alter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// What it is.
    pub label: String,
    /// As it stands.
    pub before: String,
    /// As it would be.
    pub after: String,
}

impl Summary {
    /// Leaves out what only a whole character has.
    pub(crate) fn trim_to_stat_block(&mut self, emblem: &str) {
        let icon = emblem.parse().unwrap_or(Icon::Skull);
        self.pools.retain(|pool| pool.icon == Icon::Heart);
        (self.line, self.rank) = ("Stat block".to_owned(), String::new());
        (self.icon, self.tint, self.trauma, self.calls) = (icon, 0, None, Vec::new());
    }

    /// Of the pools that keep them going, the one with the least of itself left.
    pub fn weakest(&self) -> Option<&Pool> {
        let share = |pool: &&Pool| i64::from(pool.current) * 1_000_000 / i64::from(pool.max.max(1));
        self.pools.iter().filter(|pool| pool.icon == Icon::Heart).min_by_key(share)
    }
}

impl Step {
    /// A step that is done once it has a result.
    pub(crate) fn new(
        label: &'static str,
        title: &'static str,
        intro: &str,
        result: &str,
        blocks: Vec<Block>,
    ) -> Self {
        Self::of(label, title, intro, result, vec![Section::bare(blocks)])
    }

    /// As [`Step::new`], from whole sections.
    pub(crate) fn of(
        label: &'static str,
        title: &'static str,
        intro: &str,
        result: &str,
        sections: Vec<Section>,
    ) -> Self {
        let intro = intro.to_owned();
        Self { label, title, intro, result: result.to_owned(), done: !result.is_empty(), sections }
    }

    /// The step that offers to roll a name.
    pub(crate) fn name(name: &str, roll: impl Into<Command>) -> Self {
        let blocks = vec![Block::roll("Roll a name", roll)];
        Self::new("Name", "What do they call you?", "Type a name above, or roll one.", name, blocks)
    }
}
