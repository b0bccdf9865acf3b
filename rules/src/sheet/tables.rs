use serde::{Deserialize, Serialize};

use super::command::{Refusal, read_number};
use crate::dice::TableDice;

/// A table that a campaign may rewrite.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TableSpec {
    /// Its stable id, under which the campaign's rows are saved.
    pub id: String,
    /// Its name.
    pub title: String,
    /// When it is used, and what its columns mean.
    pub note: String,
    /// How a row is picked.
    pub die: TableDie,
    /// What each row holds.
    pub columns: &'static [Column],
    /// The house default, which may have no rows.
    pub default: Vec<TableRow>,
}

/// How a table's row is picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableDie {
    /// The rows must cover each face of this die once.
    Fixed(u32),
    /// As `Fixed`, until the GM gives the table other dice.
    Usual(u32),
    /// The dice are whichever the rows cover, up to a d100.
    Weighted,
    /// A plain list: nothing is rolled, and the rows' ranges are 0.
    None,
}

/// One column of a table.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its heading.
    pub label: &'static str,
    /// What its cells hold. Only the first column's may not be blank.
    pub kind: ColumnKind,
}

/// What the cells of a column hold.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColumnKind {
    /// A few words.
    Name,
    /// A sentence or two.
    Text,
    /// A whole number between these two.
    Number(i32, i32),
    /// Sentences with blanks, from `Library::cell_sentences`. It comes last, and is never pasted.
    Effects,
}

/// One row of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableRow {
    /// The first roll that picks it.
    pub from: u32,
    /// The last.
    pub to: u32,
    /// One text for each column; missing ones are blank.
    pub cells: Vec<String>,
    /// Its [`id`](Self::id), once that is no longer its name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(crate) id: String,
}

impl TableRow {
    pub(crate) fn new(from: u32, to: u32, cells: &[&str]) -> Self {
        let cells = cells.iter().map(|&cell| cell.to_owned()).collect();
        Self { from, to, cells, id: String::new() }
    }

    /// What heroes and other copies know it by. It is its first name, and outlasts a renaming.
    pub fn id(&self) -> &str {
        if self.id.is_empty() { self.cell(0) } else { &self.id }
    }

    /// The same row under this id.
    pub fn known_as(self, id: &str) -> Self {
        Self { id: if id == self.cell(0) { String::new() } else { id.to_owned() }, ..self }
    }

    pub(crate) fn covers(&self, roll: u32) -> bool {
        (self.from..=self.to).contains(&roll)
    }

    /// The text in a column, or nothing.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// A cell of a number column; a blank one is 0.
    pub(crate) fn number(&self, column: usize) -> i32 {
        read_number(self.cell(column), -10_000..=10_000).unwrap_or(0)
    }
}

impl TableDice {
    /// The dice that these rows cover.
    pub(crate) fn of(rows: &[TableRow]) -> Self {
        let lowest = rows.iter().map(|row| row.from).min().unwrap_or(1);
        Self::spanning(lowest, rows.iter().map(|row| row.to).max().unwrap_or(1))
    }
}

impl Column {
    pub(crate) const fn new(label: &'static str, kind: ColumnKind) -> Self {
        Self { label, kind }
    }

    pub(crate) fn check(&self, cell: &str) -> Result<(), Refusal> {
        match self.kind {
            ColumnKind::Number(min, max) if !cell.is_empty() => {
                read_number(cell, min..=max).map(drop)
            }
            _ => Ok(()),
        }
    }
}
