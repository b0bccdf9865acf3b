//! Between a spreadsheet's cells and the values of fields.

use crate::house::Grid;
use crate::sheet::{Choice, Field, Input, Refusal, read_number};

/// A spreadsheet runs a cell that starts with one of these.
const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// One that expects other separators starts a new cell after each of these.
const BREAKS: [char; 4] = [';', '\t', '\n', '\r'];
const MARK: char = '\'';
const YES: [&str; 9] = ["yes", "y", "true", "x", "1", "on", "✓", "ja", "wahr"];
const NO: [&str; 8] = ["no", "n", "false", "0", "off", "nein", "falsch", ""];
const NOTHING: [&str; 7] = ["", "-", "–", "—", "n/a", "na", "null"];

/// Marks of its own are looked past, so that just the one that was added can be taken off.
fn is_a_formula(text: &str) -> bool {
    text.trim_start_matches([MARK, '"', ' ']).starts_with(SIGNS)
}

/// `3/4` would become a date, and `007` a number.
fn is_a_figure(text: &str) -> bool {
    let text = text.trim_start_matches(MARK);
    text.starts_with(|first: char| first.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_digit() || "eE+-/.,:% ".contains(letter))
}

/// Text that a spreadsheet leaves as text.
pub(super) fn guarded(text: &str) -> String {
    let mut safe = String::new();
    for piece in text.split_inclusive(BREAKS) {
        if is_a_formula(piece) || is_a_figure(text) {
            safe.push(MARK);
        }
        safe.push_str(piece);
    }
    safe
}

pub(super) fn unguarded(cell: &str) -> String {
    let is_marked = |rest: &&str| is_a_formula(rest) || is_a_figure(cell);
    let pieces = cell.split_inclusive(BREAKS);
    pieces.map(|piece| piece.strip_prefix(MARK).filter(is_marked).unwrap_or(piece)).collect()
}

/// What a field holds, in the words that its form shows.
pub(super) fn shown(field: &Field) -> String {
    let label = |choices: &[Choice], id: &str| {
        let chosen = choices.iter().find(|one| one.id == id);
        chosen.map_or(id, |one| &one.label).to_owned()
    };
    match &field.input {
        Input::Toggle => (if field.value == "true" { "yes" } else { "no" }).to_owned(),
        _ if field.value.is_empty() => String::new(),
        Input::One(choices) => label(choices, &field.value),
        Input::Many(choices) => {
            field.value.split(',').map(|id| label(choices, id)).collect::<Vec<_>>().join(", ")
        }
        _ => field.value.clone(),
    }
}

pub(super) fn is_nothing(cell: &str) -> bool {
    NOTHING.contains(&cell.to_ascii_lowercase().as_str())
}

pub(super) fn yes_or_no(cell: &str) -> Result<bool, Refusal> {
    match cell.to_ascii_lowercase().as_str() {
        word if YES.contains(&word) => Ok(true),
        word if NO.contains(&word) || is_nothing(word) => Ok(false),
        _ => Err(Refusal::new(format!("“{cell}” won’t do here. Write yes or no."))),
    }
}

fn chosen(choices: &[Choice], cell: &str) -> Result<String, Refusal> {
    let stem = Grid::stem(cell);
    let is_it = |one: &&Choice| Grid::stem(&one.label) == stem || Grid::stem(&one.id) == stem;
    let exact = choices.iter().find(|one| one.label == cell);
    exact.or_else(|| choices.iter().find(is_it)).map(|one| one.id.clone()).ok_or_else(|| {
        let labels: Vec<&str> = choices.iter().take(12).map(|one| one.label.as_str()).collect();
        let end = if labels.len() < choices.len() { "…" } else { "." };
        Refusal::new(format!("“{cell}” won’t do here. Write one of: {}{end}", labels.join(", ")))
    })
}

/// A spreadsheet's `1.2E+03` as `1200`, if it is whole.
fn without_exponent(cell: &str) -> Option<String> {
    let (digits, exponent) = cell.split_once("E+")?;
    let (units, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let decimals = decimals.trim_end_matches('0');
    let zeros = usize::from(exponent.parse::<u8>().ok()?).checked_sub(decimals.len())?;
    let number: i32 = format!("{units}{decimals}{}", "0".repeat(zeros)).parse().ok()?;
    units.ends_with(|last: char| last.is_ascii_digit()).then(|| number.to_string())
}

/// A whole number without the decimals or the exponent that a spreadsheet may show it with.
fn whole(cell: &str) -> String {
    let bare = [".0", ",0", ".00", ",00"].iter().find_map(|end| cell.strip_suffix(end));
    let bare = bare.filter(|bare| bare.ends_with(|last: char| last.is_ascii_digit()));
    without_exponent(cell).unwrap_or_else(|| bare.unwrap_or(cell).to_owned())
}

/// The value that a cell gives a field.
pub(super) fn value_for(field: &Field, cell: &str) -> Result<String, Refusal> {
    Ok(match &field.input {
        Input::Toggle => yes_or_no(cell)?.to_string(),
        Input::One(choices) => chosen(choices, cell)?,
        Input::Many(choices) => {
            let words = cell.split([',', ';', '/']).map(str::trim).filter(|word| !word.is_empty());
            words.map(|word| chosen(choices, word)).collect::<Result<Vec<_>, _>>()?.join(",")
        }
        Input::Number(least, most) => read_number(&whole(cell), *least..=*most)?.to_string(),
        Input::Amount(..) => whole(cell).trim_start_matches('+').to_owned(),
        _ if is_a_figure(cell) => whole(cell),
        _ => cell.to_owned(),
    })
}
