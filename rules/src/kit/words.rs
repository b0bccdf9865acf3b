//! Small pieces of wording, fields and blocks that the games share.

use super::verbs::{Common, arg};
pub(crate) use crate::sheet::no_such;
use crate::sheet::{
    Block, Button, Choice, Command, Field, Icon, Input, Refusal, Row, Section, TableRow,
};

/// Joins the parts that aren't empty with a middle dot.
pub fn dotted(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at_checked(1).unwrap_or(("", text));
    let is_a_die = first == "d" && rest.starts_with(|next: char| next.is_ascii_digit());
    if is_a_die { text.to_owned() } else { first.to_ascii_uppercase() + rest }
}

/// "1 round", "3 rounds".
pub fn counted(count: i32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "6,000".
pub fn thousands(number: i32) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        above => format!("{},{:03}", thousands(above), number % 1_000),
    }
}

/// "4", "4–6".
pub fn span(from: u32, to: u32) -> String {
    if from == to { from.to_string() } else { format!("{from}–{to}") }
}

/// `text` if `shown`, or nothing.
pub fn when(shown: bool, text: &str) -> &str {
    if shown { text } else { "" }
}

/// "Stress 4 → 5", or nothing if it did not change.
pub fn change(label: &str, from: i32, to: i32) -> String {
    if from == to { String::new() } else { format!("{label} {from} → {to}") }
}

/// "Takes 7 damage". It counts what was lost, which may be less than was dealt.
pub fn takes(lost: i32, kind: &str) -> String {
    if lost == 0 { "Takes no damage".to_owned() } else { format!("Takes {lost} {kind}") }
}

/// "20 dealt", where only `made` of the `asked` came about. Otherwise nothing.
pub fn out_of(made: i32, asked: i32, how: &str) -> String {
    if made == asked { String::new() } else { format!("{asked} {how}") }
}

/// A number field that holds the command's argument, which may be blank.
pub fn typed(command: &Command, key: &str, label: &str, least: i32, most: i32) -> Field {
    Field::new(key, label, Input::Number(least, most), &command.given(key).unwrap_or_default())
}

/// A line of text that holds the command's argument.
pub fn typed_line(command: &Command, key: &str, label: &str) -> Field {
    Field::line(key, label, command.get(key).unwrap_or_default())
}

/// A toggle that holds the command's argument.
pub fn ticked(command: &Command, key: &str, label: &str) -> Field {
    Field::toggle(key, label, command.flag(key))
}

/// A field for one of a few options, whose ids are their labels.
pub fn one_of(key: &str, label: &str, options: &[&str], chosen: usize) -> Field {
    let choices = options.iter().map(|&option| Choice::new(option, option)).collect();
    Field::new(key, label, Input::One(choices), &options.get(chosen).unwrap_or(&""))
}

/// The place of the option that an argument names, in any case.
pub fn option_in(command: &Command, key: &str, options: &[&str]) -> Result<Option<usize>, Refusal> {
    let Some(given) = command.given(key) else { return Ok(None) };
    let place = options.iter().position(|option| option.eq_ignore_ascii_case(given));
    place.map(Some).ok_or_else(|| no_such(key, given))
}

pub fn gone(what: &str) -> Refusal {
    Refusal::new(format!("That {what} is no longer here."))
}

/// The buttons of actions that several heroes take at once.
pub fn together(actions: &[(&str, Command, Icon)]) -> Vec<Button> {
    let button = |(label, command, icon): &(&str, Command, Icon)| {
        Button::opens(*label, command.clone().with(arg::TOGETHER, true)).icon(*icon)
    };
    actions.iter().map(button).collect()
}

/// The button that shows a hero's money, and opens paying and receiving.
pub fn purse(holds: String, open: impl Into<Command>) -> Option<Button> {
    Some(Button::opens(holds, open).icon(Icon::Coin))
}

/// A hero's items. `starter` labels the button that opens the starter list, unless it is empty.
pub fn items_section(rows: Vec<Row>, starter: &str) -> Section {
    let items = if rows.is_empty() { Block::note("Nothing yet.") } else { Block::Rows(rows) };
    let mut buttons = vec![Button::does("Add your own item", Common::Take).icon(Icon::Quill)];
    if !starter.is_empty() {
        buttons.insert(0, Button::opens(starter, Common::Take).icon(Icon::Sword));
    }
    Section::new("Belongings", vec![items, Block::Buttons(buttons)])
}

/// The row whose first cell is this name, in any case.
pub fn row_named<'a>(rows: &'a [TableRow], name: &str) -> Option<&'a TableRow> {
    rows.iter().find(|row| !name.is_empty() && row.cell(0).eq_ignore_ascii_case(name))
}

/// "Healing draught × 3".
pub fn counted_name(name: &str, count: i32) -> String {
    if count == 1 { name.to_owned() } else { format!("{name} × {count}") }
}

/// What people wrote, in any alphabet, for comparing whatever its capitals.
#[expect(clippy::disallowed_methods, reason = "neither Home nor a shared sheet reaches it")]
pub fn caseless(text: &str) -> String {
    text.to_lowercase()
}
