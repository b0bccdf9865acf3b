//! Cuts text into lines and cells, at whichever separator suits it best.

use csv_core::{Reader, ReaderBuilder};

use super::line::Line;
use super::{markup, prose};
use crate::house::tables::rolls;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Each line is one cell.
    None,
    Tab,
    Pipe,
    Semicolon,
    Comma,
    /// Columns that are lined up with spaces.
    Spaces,
}

impl Separator {
    pub fn told(self) -> &'static str {
        match self {
            Self::None => "one on each line",
            Self::Tab => "separated by tabs",
            Self::Pipe => "separated by pipes",
            Self::Semicolon => "separated by semicolons",
            Self::Comma => "separated by commas",
            Self::Spaces => "lined up with spaces",
        }
    }

    /// Whether sentences have it too.
    pub fn is_punctuation(self) -> bool {
        matches!(self, Self::Semicolon | Self::Comma)
    }

    fn byte(self) -> u8 {
        match self {
            Self::None | Self::Tab | Self::Spaces => b'\t',
            Self::Pipe => b'|',
            Self::Semicolon => b';',
            Self::Comma => b',',
        }
    }
}

pub(super) fn split(text: &str, rolled: bool) -> (Separator, Vec<Line>) {
    let (mut best, mut best_score) = (Separator::None, 0);
    for separator in [Separator::Tab, Separator::Pipe, Separator::Semicolon, Separator::Comma] {
        let score = score(&lines(text, separator), separator, rolled);
        if score > best_score {
            (best, best_score) = (separator, score);
        }
    }
    if !matches!(best, Separator::Tab | Separator::Pipe) {
        let spaced = lines(&gaps_as_tabs(text), Separator::Spaces);
        let has_columns = |line: &&Line| {
            let first = usize::from(prose::is_roll(line.first()));
            line.filled().count() > first + 1
                && !line.filled().any(|cell| cell.ends_with([',', ';']))
        };
        if spaced.iter().filter(has_columns).count() * 2 > spaced.len() {
            return (Separator::Spaces, spaced);
        }
    }
    (best, lines(text, best))
}

/// Two spaces are a gap too, unless they follow the end of a sentence or a name.
fn gaps_as_tabs(text: &str) -> String {
    let mut tabbed = String::new();
    for line in text.lines() {
        let mut spaces = 0;
        for letter in line.trim().chars() {
            if letter == ' ' {
                spaces += 1;
                continue;
            }
            match spaces {
                0 => {}
                2 if tabbed.ends_with(['.', ':', '!', '?']) => tabbed.push(' '),
                _ => tabbed.push(if spaces == 1 { ' ' } else { '\t' }),
            }
            spaces = 0;
            tabbed.push(letter);
        }
        tabbed.push('\n');
    }
    tabbed
}

/// How much like a table the lines look.
fn score(lines: &[Line], separator: Separator, rolled: bool) -> usize {
    let (mut divided, mut numbered, mut written_out) = (0, 0, 0);
    for line in lines {
        let first = line.first();
        let is_rolled_prose =
            rolled && prose::leading_roll(first).is_some_and(|(_, rest)| !rest.is_empty());
        let has_number = line.filled().any(prose::is_roll);
        let runs_on = first.starts_with(char::is_uppercase)
            && line.cell(1).starts_with(char::is_lowercase)
            && prose::is_sentence(&line.text());
        let is_sentence = is_rolled_prose
            || prose::has_label(first)
            || rolled && !has_number && (runs_on || line.bullet.is_some());
        let counts = match separator {
            Separator::Semicolon | Separator::Comma => line.width > 1 && !is_sentence,
            Separator::Pipe => line.width > 1,
            Separator::Tab | Separator::None | Separator::Spaces => !line.is_one_cell(),
        };
        written_out += usize::from(is_rolled_prose);
        if counts {
            divided += 1;
            numbered += usize::from(has_number);
        }
    }
    match separator {
        Separator::Tab => divided * 3,
        Separator::Pipe if lines.iter().any(|line| line.is_ruled) => lines.len() * 3 + 1,
        _ if separator.is_punctuation() && written_out > numbered.max(1) => 0,
        _ if divided * 2 < lines.len() && numbered < 2 => 0,
        Separator::Pipe => divided * 2 + numbered,
        _ => divided + numbered,
    }
}

pub(super) fn lines(text: &str, separator: Separator) -> Vec<Line> {
    match separator {
        Separator::None => {
            lines_with(text, separator, |cell| markup::tidied(&markup::with_name_set_off(cell)))
        }
        _ => lines_with(text, separator, |cell| markup::tidied(&cell)),
    }
}

/// Each cell is put through `tidy`.
pub(super) fn lines_with(
    text: &str,
    separator: Separator,
    tidy: fn(String) -> String,
) -> Vec<Line> {
    let mut reader = ReaderBuilder::new().delimiter(separator.byte()).build();
    let mut buffer = vec![0; text.len() + 1];
    let mark = char::from(separator.byte());
    let (mut lines, mut rest, mut number) = (Vec::<Line>::new(), text, 1);
    let mut is_apart = false;
    while !rest.is_empty() {
        let raw = rest.split('\n').next().unwrap_or_default();
        let indent = raw.len() - raw.trim_start().len();
        let bullet = markup::after_bullet(raw.trim().replace('\t', " ").as_str()).map(|_| indent);
        let is_heading = markup::is_heading(raw);
        let mut line = Line { number, bullet, is_heading, is_apart, ..Line::default() };
        loop {
            rest = rest.trim_start_matches(' ');
            let (cell, length) = quoted_cell(rest, mark, &mut reader, &mut buffer)
                .unwrap_or_else(|| bare_cell(rest, mark));
            number += rest[..length].matches('\n').count();
            line.cells.push(tidy(cell));
            let mut after = rest[length..].chars();
            let goes_on = after.next() == Some(mark);
            rest = after.as_str();
            if !goes_on {
                break;
            }
        }
        number += 1;
        line.width = line.cells.len();
        while line.cells.last().is_some_and(String::is_empty) {
            line.cells.pop();
        }
        let is_drawn = |letter| {
            rolls::DASHES.contains(&letter)
                || ":=+|_*{} ".contains(letter)
                || ('─'..='╿').contains(&letter)
        };
        is_apart = line.cells.is_empty();
        if !raw.starts_with("```") && !line.filled().all(|cell| cell.chars().all(is_drawn)) {
            lines.push(line);
        } else if let Some(above) = lines.last_mut() {
            let is_rule = raw.contains('|') && raw.contains("--") || raw.contains("-|");
            above.is_ruled |= is_rule && above.width > 1;
        }
    }
    lines
}

/// The cell at the start of `text` and its length there, if quotation marks enclose all of it.
/// A document's cell may merely open with speech, and then its marks are part of its text.
fn quoted_cell(
    text: &str,
    mark: char,
    reader: &mut Reader,
    buffer: &mut [u8],
) -> Option<(String, usize)> {
    if !text.starts_with('"') {
        return None;
    }
    reader.reset();
    let (_, read, length) = reader.read_field(text.as_bytes(), buffer);
    let raw = text.get(..read)?;
    let raw = raw.strip_suffix([mark, '\n']).unwrap_or(raw);
    let padding = raw.len() - raw.trim_end_matches(' ').len();
    let cell = str::from_utf8(buffer.get(..length.checked_sub(padding)?)?).ok()?;
    let is_enclosed = raw.trim_end_matches(' ') == format!("\"{}\"", cell.replace('"', "\"\""));
    is_enclosed.then(|| (cell.to_owned(), raw.len()))
}

fn bare_cell(text: &str, mark: char) -> (String, usize) {
    let is_escaped = |place: usize| text[place..].starts_with('|') && text[..place].ends_with('\\');
    let mut ends = text.match_indices([mark, '\n']).map(|(place, _)| place);
    let length = ends.find(|&place| !is_escaped(place)).unwrap_or(text.len());
    (text[..length].replace("\\|", "|"), length)
}
