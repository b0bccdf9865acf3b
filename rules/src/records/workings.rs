//! What an effect does. It is closed data, so it can be checked, put into words and sent in a link.

use serde::{Deserialize, Serialize};

use super::json::{is_default, read};
use super::limits::within;
use crate::dice::Expression;
use crate::sheet::{Refusal, TableRow};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Workings {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<Power>,
}

/// "+2 to Defence against ranged attacks".
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Change {
    /// The key of a number or a roll, a kind of damage, or what is forbidden.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub on: String,
    /// The name of a number that its game does not list.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub called: String,
    /// One of the game's tags, or empty for always.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub when: String,
    pub op: Op,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Op {
    Add(i32),
    /// More damage, of a kind or of the attack's own.
    Dice(Expression, String),
    /// In per cent, rounded down.
    Scale(i32),
    Floor(i32),
    Cap(i32),
    Advantage,
    Disadvantage,
    Takes(Degree),
    Forbid,
    EachTurn(Deed),
    /// What a stat block says that the number is, and what had to be added to make it so.
    Stated(Option<i32>, i32),
}

/// The greater of two outweighs the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Degree {
    Weak,
    Resistant,
    Immune,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Deed {
    /// Of a kind, or of none.
    Damage(Expression, String),
    Heal(Expression),
    /// Takes from a pool or a meter, by its label.
    Lower(Expression, String),
    Raise(Expression, String),
    Condition(String, Ends),
    /// Adds to the number with this key.
    Bonus(String, i32, Ends),
}

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ends {
    #[default]
    Removed,
    Timed(Timer),
    Rest,
    Dawn,
    Fight,
    Save(Check),
}

/// Time left. In a fight a round comes off as one combatant's turn starts.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Timer {
    pub seconds: i32,
    /// What it was given in, and so is told in.
    #[serde(skip_serializing_if = "is_default")]
    pub unit: Unit,
    /// The id of the combatant whose turns count, or empty for the bearer.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub of: String,
    /// It ends as the last of those turns starts, rather than as that ends.
    #[serde(skip_serializing_if = "is_default")]
    pub early: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Unit {
    #[default]
    Rounds,
    Minutes,
    Hours,
    Days,
}

/// One of a game's saves, and its difficulty in that game's terms.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Check {
    pub roll: String,
    pub against: i32,
}

/// "Once a day, on a hit: the target is Blinded for 2 rounds".
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Power {
    pub trigger: Trigger,
    /// How much, of the pool with this label.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<(i32, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses: Option<(i32, Period)>,
    pub whom: Whom,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<Check>,
    /// Whoever saves still takes half of its damage.
    #[serde(skip_serializing_if = "is_default")]
    pub halves: bool,
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Trigger {
    #[default]
    Action,
    /// At any time, and for no action.
    Free,
    Hit,
    Struck,
}

/// When uses come back. Each also brings back those before it, but for a rest at dawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Period {
    Round,
    Fight,
    Rest,
    Day,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Whom {
    #[default]
    One,
    Several,
    Bearer,
}

impl Change {
    pub fn new(on: &str, op: Op) -> Self {
        Self { on: on.to_owned(), called: String::new(), when: String::new(), op }
    }

    pub fn when(self, tag: &str) -> Self {
        Self { when: tag.to_owned(), ..self }
    }
}

impl Op {
    /// Whether its bearer would be glad of it.
    pub fn helps(&self) -> bool {
        match *self {
            Op::Add(by) => by > 0,
            Op::Scale(percent) => percent > 100,
            Op::Dice(..) | Op::Floor(_) | Op::Advantage | Op::EachTurn(Deed::Heal(_)) => true,
            Op::Takes(degree) => degree != Degree::Weak,
            _ => false,
        }
    }
}

impl From<Vec<Change>> for Workings {
    fn from(changes: Vec<Change>) -> Self {
        Self { changes, powers: Vec::new() }
    }
}

impl Ends {
    /// Ten years.
    pub const MAX_SECONDS: i32 = 315_360_000;

    /// Until the end of so many of the bearer's turns, in a game whose round has so many seconds.
    pub fn rounds(rounds: i32, round: i32) -> Self {
        Self::Timed(Timer { seconds: rounds.saturating_mul(round), ..Timer::default() })
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        match self {
            Self::Timed(timer) => between("time", timer.seconds, 0, Self::MAX_SECONDS),
            Self::Save(save) => save.check(),
            _ => Ok(()),
        }
    }
}

impl Check {
    fn check(&self) -> Result<(), Refusal> {
        between("save", self.against, -Workings::MAX_FIGURE, Workings::MAX_FIGURE)
    }
}

impl Workings {
    pub const MAX_LINES: usize = 24;
    pub const MAX_DEEDS: usize = 3;
    /// The most of any number in a sentence, but for a bonus.
    pub const MAX_FIGURE: i32 = 9_999;
    /// The most that effects may add to one number or take from it, so that no sum overflows.
    pub const MAX_BONUS: i32 = 20_000;
    /// A forecast rolls them thousands of times.
    const MAX_DICE: usize = 100;

    /// What a table's cell of effects holds.
    pub fn in_cell(cell: &str) -> Result<Self, Refusal> {
        let json =
            serde_json::from_str(if cell.is_empty() { "{}" } else { cell }).unwrap_or_default();
        let does: Self = read(&json)
            .map_err(|_| Refusal::new("Its effects cannot be read. Write them again."))?;
        does.check().map(|()| does)
    }

    /// The keys of the conditions that it inflicts.
    pub fn conditions(&self) -> impl Iterator<Item = &str> {
        let each_turn = self.changes.iter().filter_map(|change| match &change.op {
            Op::EachTurn(deed) => Some(deed),
            _ => None,
        });
        let deeds = each_turn.chain(self.powers.iter().flat_map(|power| &power.deeds));
        deeds
            .filter_map(|deed| if let Deed::Condition(key, _) = deed { Some(&**key) } else { None })
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.powers.is_empty()
    }

    pub fn check(&self) -> Result<(), Refusal> {
        within("An effect", self.changes.len() + self.powers.len(), Self::MAX_LINES, "sentences")?;
        for Change { op, .. } in &self.changes {
            match *op {
                Op::Add(by) | Op::Stated(_, by) => bonus(by)?,
                Op::Scale(percent) => between("share", percent, 0, 1_000)?,
                Op::Floor(limit) | Op::Cap(limit) => {
                    between("limit", limit, -Self::MAX_FIGURE, Self::MAX_FIGURE)?;
                }
                Op::Dice(ref dice, _) => check_dice(dice)?,
                Op::EachTurn(ref deed) => deed.check()?,
                Op::Advantage | Op::Disadvantage | Op::Takes(_) | Op::Forbid => {}
            }
            if let Op::Stated(Some(total), _) = *op {
                between("stat block", total, -1_000_000, 1_000_000)?;
            }
        }
        for Power { cost, uses, save, deeds, .. } in &self.powers {
            within("A power", deeds.len(), Self::MAX_DEEDS, "deeds")?;
            for &count in cost.iter().map(|cost| &cost.0).chain(uses.iter().map(|uses| &uses.0)) {
                between("cost or count of uses", count, 1, Self::MAX_FIGURE)?;
            }
            save.iter().try_for_each(Check::check)?;
            deeds.iter().try_for_each(Deed::check)?;
        }
        Ok(())
    }
}

impl TableRow {
    pub(crate) fn workings(&self, column: usize) -> Workings {
        Workings::in_cell(self.cell(column)).unwrap_or_default()
    }
}

impl Deed {
    pub fn dice(&self) -> Option<&Expression> {
        match self {
            Self::Damage(dice, _) | Self::Heal(dice) => Some(dice),
            Self::Lower(dice, _) | Self::Raise(dice, _) => Some(dice),
            Self::Condition(..) | Self::Bonus(..) => None,
        }
    }

    fn check(&self) -> Result<(), Refusal> {
        match self {
            Self::Condition(_, ends) => ends.check(),
            Self::Bonus(_, by, ends) => bonus(*by).and(ends.check()),
            _ => self.dice().into_iter().try_for_each(check_dice),
        }
    }
}

fn bonus(by: i32) -> Result<(), Refusal> {
    between("bonus", by, -Workings::MAX_BONUS, Workings::MAX_BONUS)
}

pub(super) fn between(what: &str, value: i32, least: i32, most: i32) -> Result<(), Refusal> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    Err(Refusal::new(format!("An effect’s {what} must be from {least} to {most}, not {value}.")))
}

pub(super) fn check_dice(dice: &Expression) -> Result<(), Refusal> {
    within("An effect", dice.planned_dice().len(), Workings::MAX_DICE, "dice")
}
