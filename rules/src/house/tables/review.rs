//! What the editor's lines come to, before they are saved.

use super::cards::TableCard;
use super::references::remarks;
use super::wording::{quoted, row_count};
use super::{cards, rolls};
use crate::dice::TableDice;
use crate::house::adoption::effect_on_heroes;
use crate::house::verbs::{HouseVerb, arg};
use crate::records::{HouseRules, MAX_CELL, MAX_LABEL, MAX_ROWS, Workings, written};
use crate::registry::Game;
use crate::sheet::{
    Block, Choice, Column, ColumnKind, Command, Field, Input, Refusal, Section, TableRow, TableSpec,
};
use crate::shelf::Shelf;

/// The verdict on a table as it stands in the editor.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Each bad cell, overlap and gap, and whatever the game objects to. Rows count from 1.
    pub problems: Vec<String>,
    /// What will not stop it being saved: a row that is renamed, or a name that nothing has.
    pub notices: Vec<String>,
    /// The places, from 0 and in order, of the lines that have a bad cell or overlap.
    pub faulty: Vec<usize>,
    /// The chance of each line, where it has a roll that can be read.
    pub chances: Vec<Option<f64>>,
    /// The dice that the lines were checked against, unless the table is a plain list.
    pub dice: Option<TableDice>,
    /// The choice of dice, where the table has one. Its values are read by [`TableDice::named`].
    pub choice: Option<Field>,
    /// The table in a sentence: "20 rows cover a d20."
    pub summary: String,
    /// What saving does to the party, if there is no problem and some hero's number changes.
    pub effect: Option<Section>,
    /// Saves these lines. Its subject is the campaign, which refuses it while there is a problem.
    pub save: Command,
}

pub(crate) fn review_table(
    shelf: &Shelf,
    campaign: &str,
    table: &str,
    lines: &[Vec<String>],
    dice: Option<TableDice>,
) -> Result<Review, Refusal> {
    let record = shelf.campaign_record(campaign)?;
    let card = cards::card(record, table)?;
    let game = Game::saved_as(&record.game)?;
    let (mut review, rows) = read_lines(game, &record.house, &card, lines, dice);
    review.save = HouseVerb::SaveTable.with(arg::TABLE, table).with(arg::LINES, written(&lines));
    review.choice = card.spec.takes_any_dice().then(|| dice_choice(dice, review.dice));
    if let Some(dice) = dice {
        review.save = review.save.with(arg::DICE, dice);
    }
    if review.problems.is_empty() {
        let effect = effect_on_heroes(shelf, campaign, &card.edited(game, &record.house, rows))?;
        review.effect = matches!(effect.blocks[..], [Block::Rows(_), ..]).then_some(effect);
    }
    Ok(review)
}

fn check_cell(column: &Column, cell: &str) -> Result<(), Refusal> {
    match column.kind {
        ColumnKind::Effects => Workings::in_cell(cell).map(drop),
        _ => column.check(cell),
    }
}

fn dice_choice(chosen: Option<TableDice>, in_use: Option<TableDice>) -> Field {
    let by_the_rolls = match in_use.filter(|_| chosen.is_none()) {
        Some(dice) => format!("{dice}, going by the rolls"),
        None => "Go by the rolls".to_owned(),
    };
    let rare = chosen.into_iter().filter(|dice| matches!(dice, TableDice::Flat(_)));
    let rare = rare.chain(TableDice::several()).filter(|dice| !TableDice::COMMON.contains(dice));
    let all = TableDice::COMMON.into_iter().chain(rare).map(|dice| dice.to_string());
    let choices = all.map(|name| Choice::new(&name, &name));
    let choices = [Choice::new("", by_the_rolls)].into_iter().chain(choices).collect();
    let value = chosen.map(|dice| dice.to_string()).unwrap_or_default();
    Field::new(arg::DICE, "Rolled with", Input::One(choices), &value)
}

/// The review without its effect and command, and the rows in the order of their rolls.
pub(super) fn read_lines(
    game: Game,
    house: &HouseRules,
    card: &TableCard,
    lines: &[Vec<String>],
    chosen: Option<TableDice>,
) -> (Review, Vec<TableRow>) {
    let spec = &card.spec;
    let mut review = Review { chances: vec![None; lines.len()], ..Review::default() };
    let is_filled = |line: &[String]| line.iter().any(|cell| !cell.trim().is_empty());
    let count = lines.iter().filter(|line| is_filled(line)).count();
    review.summary = if count == 0 { "No rows.".to_owned() } else { row_count(count) + "." };
    if count > MAX_ROWS {
        review.problems.push(format!("A table can have at most {MAX_ROWS} rows, not {count}."));
        return (review, Vec::new());
    }
    if count == 0 && spec.default.is_empty() {
        return (review, Vec::new());
    }
    let dice = chosen.filter(|_| spec.takes_any_dice()).or_else(|| {
        let texts: Vec<&str> = lines.iter().filter_map(|line| Some(line.first()?.trim())).collect();
        rolls::implied_dice(spec.die, &texts, card.dice)
    });
    let filled = lines.iter().enumerate().filter(|(_, line)| is_filled(line));
    let mut read: Vec<(usize, TableRow)> = filled
        .filter_map(|(place, line)| Some((place, review.read_line(spec, dice, place, line)?)))
        .collect();
    read.sort_by_key(|(_, row)| row.from);
    let (places, rows): (Vec<usize>, Vec<TableRow>) = read.into_iter().unzip();
    let highest = rows.iter().map(|row| row.to).max().filter(|_| spec.is_rolled());
    review.dice = dice.or(highest.map(TableDice::Flat));
    if count == 0 && spec.is_rolled() {
        review.problems.push("The table has no rows. Add at least one.".to_owned());
    } else if let Some(dice) = review.dice {
        let covered = review.check_cover(dice, &places, &rows);
        let verb = if count == 1 { "covers" } else { "cover" };
        let rolls = if matches!(dice, TableDice::Flat(_)) { "faces" } else { "rolls" };
        let is_part = covered < dice.rolls().count();
        let part = if is_part { format!("{covered} of the {rolls} of ") } else { String::new() };
        review.summary = format!("{} {verb} {part}{}.", row_count(count), dice.with_article());
    }
    review.problems.extend(game.rules().table_problems(card.kind(), &rows));
    if review.faulty.is_empty() {
        let remarks = remarks(game, house, card, &rows);
        review.problems.extend(remarks.problems);
        review.notices = remarks.notices;
    }
    (review, rows)
}

impl Review {
    fn mark(&mut self, place: usize) {
        if let Err(sorted) = self.faulty.binary_search(&place) {
            self.faulty.insert(sorted, place);
        }
    }

    fn fault(&mut self, place: usize, column: &str, problem: &str) {
        self.mark(place);
        self.problems.push(format!("Row {}, {column}: {problem}", place + 1));
    }

    /// The line as a row, unless its roll cannot be read.
    fn read_line(
        &mut self,
        spec: &TableSpec,
        dice: Option<TableDice>,
        place: usize,
        line: &[String],
    ) -> Option<TableRow> {
        let mut texts = line.iter().map(|cell| cell.trim());
        let range = match spec.is_rolled().then(|| texts.next().unwrap_or_default()) {
            None => Ok((0, 0)),
            Some("") => Err("It is blank. Write a number, or a range such as 1–5.".to_owned()),
            Some(roll) => rolls::read(roll, dice),
        };
        if let Err(problem) = &range {
            self.fault(place, "Roll", problem);
        }
        let mut cells = Vec::new();
        for column in spec.columns {
            let cell = texts.next().unwrap_or_default();
            let limit = if column.kind == ColumnKind::Name { MAX_LABEL } else { MAX_CELL };
            let length = cell.chars().count();
            if length == 0 && cells.is_empty() {
                self.fault(place, column.label, "It is blank. Fill it in, or remove the row.");
            } else if length > limit {
                let problem = format!("It has {length} characters. Keep it to {limit}.");
                self.fault(place, column.label, &problem);
            } else if let Err(refusal) = check_cell(column, cell) {
                self.fault(place, column.label, &refusal.message);
            }
            cells.push(cell.to_owned());
        }
        if let Some(extra) = texts.find(|cell| !cell.is_empty()) {
            let problem = format!("The table has no column for {}. Remove it.", quoted(extra));
            self.fault(place, "last cell", &problem);
        }
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        range.ok().map(|(from, to)| TableRow { from, to, cells, ..TableRow::default() })
    }

    /// Names each gap and overlap, sets the chances, and counts the rolls that have a row.
    fn check_cover(&mut self, dice: TableDice, places: &[usize], rows: &[TableRow]) -> usize {
        let mut covered = dice.rolls().count();
        let mut gap = |problems: &mut Vec<String>, from: u32, to: u32| {
            let missed: Vec<u32> = dice.rolls().filter(|roll| (from..=to).contains(roll)).collect();
            if let Some((&from, &to)) = missed.first().zip(missed.last()) {
                covered -= missed.len();
                problems.push(format!("Gap: no row covers {}.", rolls::written(from, to)));
            }
        };
        // The highest roll covered so far, and the place of the line that covers it.
        let (mut reach, mut furthest) = (0, 0);
        for (&place, row) in places.iter().zip(rows) {
            self.chances[place] = Some(dice.chance(row.from, row.to));
            gap(&mut self.problems, reach + 1, row.from - 1);
            if row.from <= reach {
                self.mark(furthest);
                self.mark(place);
                self.problems.push(format!(
                    "Overlap: rows {} and {} both cover {}.",
                    furthest.min(place) + 1,
                    furthest.max(place) + 1,
                    rolls::written(row.from, row.to.min(reach))
                ));
            }
            if row.to > reach {
                (reach, furthest) = (row.to, place);
            }
        }
        gap(&mut self.problems, reach + 1, dice.ends().1);
        covered
    }
}
