//! Reads a spreadsheet's rows under its header, for columns that no table lists in advance.

use super::header::{self, MAX_TITLES, stem};
use super::line::Line;
use super::split::{self, Separator};
use super::{markup, prose};
use crate::sheet::Refusal;

/// Cells in a line.
const MAX_WIDTH: usize = 200;
/// The header is looked for in this many bytes.
const OPENING: usize = 20_000;
const TOTALS: [&str; 4] = ["total", "sum", "summe", "grand total"];

/// Pasted rows. Each cell is as it was written, but for its outer spaces.
pub(crate) struct Grid {
    pub headings: Vec<String>,
    /// The place of the column of names.
    pub names: usize,
    /// Each with the number of its line, and as many cells as there are headings.
    pub rows: Vec<(usize, Vec<String>)>,
    /// How it was read, and what was left out.
    pub notes: Vec<String>,
}

impl Grid {
    /// `noun` can head the names too. `None` if no line names the columns.
    pub fn read(text: &str, noun: &str) -> Result<Option<Self>, Refusal> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let Some((separator, top, names)) = find_header(&text, noun) else { return Ok(None) };
        let mut lines = lines(&text, separator).into_iter().skip(top);
        let Some(header) = lines.next() else { return Ok(None) };
        let (width, mut left_out) = (header.cells.len(), Vec::new());
        if width > MAX_WIDTH {
            return Err(header.refusal(&format!("It has more than {MAX_WIDTH} columns.")));
        }
        let mut rows = Vec::new();
        for mut line in lines {
            if line.cells == header.cells || is_a_remark(&line, &header, names) {
                left_out.push(line.number.to_string());
            } else if line.cells.len() > width {
                return Err(line.refusal(
                    "It has more cells than there are headings. Give each column a heading, and \
                     put text that has a comma in \"quotation marks\".",
                ));
            } else {
                line.cells.resize(width, String::new());
                rows.push((line.number, line.cells));
            }
        }
        let mut notes = vec![format!("Its rows are {}.", separator.told())];
        if !left_out.is_empty() {
            let more = if left_out.len() > MAX_TITLES { "…" } else { "." };
            left_out.truncate(MAX_TITLES);
            let lines = left_out.join(", ");
            notes.push(format!("Left out as a heading, a remark or a total: line {lines}{more}"));
        }
        Ok(Some(Self { headings: header.cells, names, rows, notes }))
    }

    /// What is left of a heading or a label when they are compared.
    pub fn stem(heading: &str) -> String {
        stem(&heading.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// Whether a heading is one of the usual ones for a row's text.
    pub fn heads_text(heading: &str) -> bool {
        header::TEXT_WORDS.split(' ').any(|word| word == Self::stem(heading))
    }
}

/// Only a table in Markdown has marks to take off its cells.
fn lines(text: &str, separator: Separator) -> Vec<Line> {
    match separator {
        Separator::Pipe => split::lines(text, separator),
        _ => split::lines_with(text, separator, |cell| cell.trim().to_owned()),
    }
}

/// The widest of the first lines that heads a column of names: how it is cut, and its place and theirs.
fn find_header(text: &str, noun: &str) -> Option<(Separator, usize, usize)> {
    let end = (0..=OPENING.min(text.len())).rfind(|&end| text.is_char_boundary(end))?;
    let own = format!("{noun} name");
    let words = ["name", &own, noun, "title"];
    let (mut best, mut most) = (None, 0);
    for separator in [Separator::Tab, Separator::Pipe, Separator::Semicolon, Separator::Comma] {
        for (top, line) in lines(&text[..end], separator).iter().enumerate().take(MAX_TITLES) {
            let stems: Vec<String> =
                line.cells.iter().map(|it| stem(&markup::tidied(it))).collect();
            let names = words.iter().find_map(|word| stems.iter().position(|it| it == word));
            let Some(names) = names else { continue };
            let count = line.filled().count();
            if count > most {
                (best, most) = (Some((separator, top, names)), count);
            }
            // A row further down may have a cell that says "Item".
            if count > 1 {
                break;
            }
        }
    }
    best.map(|(separator, top, names)| {
        (if most > 1 { separator } else { Separator::None }, top, names)
    })
}

fn is_a_remark(line: &Line, header: &Line, names: usize) -> bool {
    let first = line.first();
    let is_total = TOTALS.contains(&stem(first).as_str())
        && line.filled().skip(1).all(|cell| !cell.contains(char::is_alphabetic));
    let is_words = first.starts_with('#')
        || first.ends_with(':')
        || first.contains(": ") && line.width == 1
        || prose::is_sentence(first) && prose::is_finished(first);
    let is_alone = line.is_one_cell() && header.cells.len() > 1;
    is_total || is_alone && !line.cell(0).is_empty() && (is_words || names > 0)
}
