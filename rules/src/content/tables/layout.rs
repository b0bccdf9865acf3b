//! Which results pick which row, and rows from pasted text.

use crate::dice::{Expression, TableDice};
use crate::play::Play;
use crate::records::{RollRow, RollTable};
use crate::sheet::{Column, ColumnKind, Refusal, TableDie, TableSpec};

/// The kinds of several dice that have as many results as the rows cover.
pub(super) fn fitting(table: &RollTable) -> impl Iterator<Item = TableDice> + use<> {
    let faces = table.faces() as usize;
    TableDice::several().filter(move |dice| dice.rolls().count() == faces)
}

fn several(table: &RollTable) -> Option<TableDice> {
    fitting(table).find(|&dice| Some(dice) == TableDice::named(&table.dice))
}

/// "d12", "2d6".
pub(super) fn dice_told(table: &RollTable) -> String {
    several(table).map_or_else(|| format!("d{}", table.faces()), |dice| dice.to_string())
}

pub(super) fn dice(table: &RollTable) -> Expression {
    several(table).map_or_else(|| Expression::dice(1, table.faces().max(1)), TableDice::expression)
}

/// Each row, with the first and the last result that pick it.
pub(super) fn spans(table: &RollTable) -> Vec<(u32, u32, &RollRow)> {
    let mut results: Box<dyn Iterator<Item = u32>> = match several(table) {
        Some(dice) => Box::new(dice.rolls()),
        None => Box::new(1..),
    };
    let spans = table.rows.iter().filter_map(|row| {
        let own: Vec<u32> = results.by_ref().take(row.weight as usize).collect();
        Some((*own.first()?, *own.last()?, row))
    });
    spans.collect()
}

/// Puts pasted rows in place of any blank ones.
pub(super) fn paste(table: &mut RollTable, text: &str, play: &mut Play) -> Result<(), Refusal> {
    let spec = TableSpec {
        id: String::new(),
        title: String::new(),
        note: String::new(),
        die: TableDie::Weighted,
        columns: &[Column { label: "Result", kind: ColumnKind::Text }],
        default: Vec::new(),
    };
    let pasted = spec.read_pasted(text)?;
    table.rows.retain(|row| !row.text.is_empty() || !row.lots.is_empty());
    if table.rows.is_empty() {
        table.dice = pasted.dice.map(|dice| dice.to_string()).unwrap_or_default();
    }
    let mut rows = Vec::new();
    for line in &pasted.lines {
        let [rolls, text, ..] = &line[..] else { continue };
        let (from, to) = rolls.split_once('–').unwrap_or((rolls, rolls));
        let (from, to) = from.parse().ok().zip(to.parse().ok()).unwrap_or((u32::MAX, u32::MAX));
        let is_a_result = |roll: &u32| pasted.dice.is_none_or(|dice| dice.has(*roll));
        let weight = (from..=to).take(1_000).filter(is_a_result).count().max(1) as u32;
        rows.push((from, RollRow { id: play.id(), weight, text: text.clone(), lots: Vec::new() }));
    }
    rows.sort_by_key(|row| row.0);
    table.rows.extend(rows.into_iter().map(|row| row.1));
    Ok(())
}
