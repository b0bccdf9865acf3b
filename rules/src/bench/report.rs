//! What the bench has found, as plain data.

use super::estimate::Estimate;
use crate::sheet::{Command, Rating};

/// What is known so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The win chances of duels. For a change, they are those after it.
    pub grid: Option<Grid>,
    /// The chosen row's chances by level, where there are levels.
    pub chart: Option<Chart>,
    /// For a change: what it moved by more than chance, the furthest first.
    pub shifts: Option<Vec<Shift>>,
    /// What the party can take.
    pub ladder: Option<Ladder>,
    /// How the combatants played, and what the figures cannot show.
    pub notes: Vec<String>,
}

/// Every contender against every other.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// "Class against class".
    pub title: String,
    /// The contenders, in the order of the rows and of the columns.
    pub names: Vec<String>,
    /// By row and then column. There is none on the diagonal, or before a pair has fought.
    pub cells: Vec<Vec<Option<Cell>>>,
    /// Each row's chance against all the others.
    pub overall: Vec<Option<Estimate>>,
    /// The row and the column that are chosen.
    pub focus: (usize, usize),
}

/// One contender against another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cell {
    /// The row's chance to win. A stalemate is half a win for each.
    pub wins: Estimate,
    /// How many duels were played.
    pub duels: u32,
    /// How many of them were cut off with both standing.
    pub stalemates: u32,
    /// How long a duel lasts.
    pub rounds: Estimate,
    /// The damage that the row deals in one.
    pub dealt: Estimate,
    /// The damage that the column deals.
    pub taken: Estimate,
    /// For a change: how far the chance has moved, and whether that is more than chance.
    pub moved: Option<(Estimate, bool)>,
}

/// One contender's chances by level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// Whose they are.
    pub name: String,
    /// The levels that are tried, lowest first.
    pub levels: Vec<i32>,
    /// The level of the [`Grid`].
    pub level: i32,
    /// The chosen opponent first.
    pub series: Vec<Series>,
    /// What the first comes to, in words.
    pub verdict: String,
}

/// The chances against one opponent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Series {
    /// The opponent's name.
    pub against: String,
    /// Each level that has been played, and the chance to win at it.
    pub points: Vec<(i32, Estimate)>,
}

/// A figure that a change has moved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shift {
    /// "Knight against Rogue".
    pub what: String,
    /// It is a chance to win. Otherwise it is a number of rounds.
    pub is_chance: bool,
    /// The figure before the change.
    pub before: Estimate,
    /// The figure after it.
    pub after: Estimate,
    /// The difference, from the same seeded duels.
    pub by: Estimate,
}

/// The party against more and more of one foe.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ladder {
    /// The foe's name.
    pub foe: String,
    /// The fewest foes first. It ends where the party has little hope.
    pub rungs: Vec<Rung>,
    /// The places of the most that are easy, the most that are fair, and the fewest that are deadly.
    pub picks: [(Rating, Option<usize>); 3],
}

/// The party against so many.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rung {
    /// How many foes, or groups of them.
    pub count: u32,
    /// How hard it is.
    pub rating: Rating,
    /// How many fights were played.
    pub fights: u32,
    /// How many of them were cut off.
    pub stalemates: u32,
    /// The party's chance to win.
    pub wins: Estimate,
    /// The chance that a hero dies or breaks.
    pub tragedy: Estimate,
    /// How long a fight lasts.
    pub rounds: Estimate,
    /// What prepares it: a command for the campaign, then one for the fight that this opens.
    pub prepare: [Command; 2],
}
