//! From pasted text to lines for the editor.
//!
//! Whatever is left out or inferred gets a note, and what cannot be read is refused by its line.

use super::layout::Layout;
use super::split::Separator;
use super::{markup, split};
use crate::dice::TableDice;
use crate::house::tables::rolls;
use crate::house::tables::wording::row_count;
use crate::records::MAX_ROWS;
use crate::sheet::{ColumnKind, Refusal, TableSpec};

/// Characters in one paste.
const MAX_PASTE: usize = 200_000;
/// Cells in a pasted line, blank ones included.
const MAX_WIDTH: usize = 100;
/// Lines that are not blank. A row may take several.
const MAX_LINES: usize = MAX_ROWS * 6;

/// What was understood of pasted text. Gaps, overlaps and bad cells are left for the review.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Pasted {
    /// The rows, laid out as in [`TableCard::lines`](crate::campaign::TableCard::lines).
    pub lines: Vec<Vec<String>>,
    /// The dice that the text names or its rolls show. `None` is one die, as large as they need.
    pub dice: Option<TableDice>,
    /// How the text was read: "20 rows, separated by tabs."
    pub notes: Vec<String>,
}

impl TableSpec {
    /// Reads rows for this table from text, which may have up to 200,000 characters.
    pub fn read_pasted(&self, text: &str) -> Result<Pasted, Refusal> {
        let typed =
            self.columns.iter().take_while(|column| column.kind != ColumnKind::Effects).count();
        let mut pasted =
            Self { columns: &self.columns[..typed], ..self.clone() }.read_typed(text)?;
        for line in &mut pasted.lines {
            line.extend(self.columns[typed..].iter().map(|_| String::new()));
        }
        Ok(pasted)
    }

    fn read_typed(&self, text: &str) -> Result<Pasted, Refusal> {
        if text.chars().count() > MAX_PASTE {
            return Err(Refusal::new(format!(
                "That is too much text. Paste just the table, in at most {MAX_PASTE} characters."
            )));
        }
        let mut layout = self.lines_of(&markup::plain(text))?;
        layout.take_surroundings();
        if self.is_rolled() {
            layout.turn_upright();
            layout.drop_row_numbers(self);
        }
        layout.take_header(self)?;
        layout.unfold_halves(self);
        check_count(layout.rows.len(), MAX_LINES)?;
        if self.is_rolled() {
            layout.take_false_rolls();
            if layout.roll_column().is_none() {
                layout.detach_rolls(self);
                layout.find_rolls(self);
            }
        }
        layout.take_titles(self);
        layout.take_total();
        layout.join_wrapped_lines();
        layout.take_total();
        layout.join_digits();
        check_count(layout.rows.len(), MAX_ROWS)?;
        layout.place_columns(self)?;
        let (mut lines, mut dice) = (layout.cells(self), None);
        if self.is_rolled() {
            let spans;
            (spans, dice) = layout.numbering(self)?;
            for (line, span) in lines.iter_mut().zip(spans) {
                line.insert(0, span.map(|(from, to)| rolls::written(from, to)).unwrap_or_default());
            }
        }
        layout.notes.insert(0, format!("{}, {}.", row_count(lines.len()), layout.separator.told()));
        Ok(Pasted { lines, dice, notes: layout.notes })
    }

    /// The text's lines, with at most one row on each.
    fn lines_of(&self, text: &str) -> Result<Layout, Refusal> {
        let opening: String = text.chars().filter(|it| !it.is_whitespace()).take(2).collect();
        if matches!(opening.as_str(), "[{" | "[\"" | "{\"") {
            return Err(Refusal::new(
                "That is JSON, which cannot be read here. Paste the table with one row on each line.",
            ));
        }
        let filled = text.lines().filter(|line| line.contains(char::is_alphanumeric));
        check_count(filled.count(), MAX_LINES)?;
        let (separator, lines) = split::split(text, self.is_rolled());
        check_count(lines.len(), MAX_LINES)?;
        let mut layout = Layout::new(separator, lines);
        layout.take_furniture();
        if !matches!(separator, Separator::Tab | Separator::Pipe) {
            // Commas may belong to sentences, or stand between whole rows.
            let mut plain = Layout::new(Separator::None, split::lines(text, Separator::None));
            plain.take_furniture();
            let is_plain = plain.rows.iter().all(|row| row.is_one_cell());
            if is_plain
                && (plain.gather_stacks(self) || self.is_rolled() && plain.cut_runs(self)?)
            {
                layout = plain;
            }
        }
        match layout.rows.iter().find(|line| line.cells.len() > MAX_WIDTH) {
            Some(line) => {
                Err(line.refusal("It has too many cells. Put each row on a line of its own."))
            }
            None => check_count(layout.rows.len(), MAX_LINES).map(|()| layout),
        }
    }
}

fn check_count(count: usize, limit: usize) -> Result<(), Refusal> {
    match count {
        0 => {
            Err(Refusal::new("There are no rows in that. Paste a table with one row on each line."))
        }
        _ if count <= limit => Ok(()),
        _ => Err(Refusal::new(format!(
            "That has {count} lines, and a table can have at most {MAX_ROWS} rows. Paste fewer."
        ))),
    }
}
