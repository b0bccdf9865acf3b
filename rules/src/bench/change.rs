//! A change to the rules, as two copies of the campaign: before it, and after it.

use super::contenders::Contender;
use super::question::{Sentence, by_name};
use super::scratch::{Gift, Scratch};
use crate::house::verbs::arg;
use crate::house::{self, HouseVerb, TableCard};
use crate::kit::words::gone;
use crate::sheet::{Category, Choice, Field, Refusal, Ruling};

const VALUE: &str = "value";
const GIVEN: [Category; 5] =
    [Category::Item, Category::Spell, Category::Ability, Category::Condition, Category::Race];

/// A change that cannot be made, which the sentence can still show and mend.
pub(super) type Tried = Result<[Scratch; 2], Refusal>;

type Read = fn(Scratch, &mut Sentence) -> Tried;

pub(super) fn read(scratch: &Scratch, sentence: &mut Sentence) -> Tried {
    let has_edits = tables(scratch).iter().any(|card| card.edited);
    let kinds: [(bool, &str, &str, Read); 4] = [
        (!switches(scratch).is_empty(), "switch", "a rule switch", switch),
        (!tables(scratch).is_empty(), "cell", "a change to a table", cell),
        (has_edits, "table", "this campaign’s edits", edits),
        (!scratch.entries(&GIVEN).is_empty(), "entry", "a library entry", entry),
    ];
    let kinds: Vec<_> = kinds.into_iter().filter(|kind| kind.0).collect();
    let choices: Vec<Choice> = kinds.iter().map(|kind| Choice::new(kind.1, kind.2)).collect();
    sentence.say("Try");
    let chosen = kinds.get(sentence.one("change", "Kind of change", &choices, 0));
    let (_, _, label, read) =
        chosen.ok_or_else(|| Refusal::new("This game has nothing to change."))?;
    sentence.blank(*label);
    read(scratch.clone(), sentence)
}

fn switches(scratch: &Scratch) -> Vec<&'static Ruling> {
    scratch.game.info().rulings.iter().filter(|ruling| !ruling.switch.is_empty()).collect()
}

fn tables(scratch: &Scratch) -> Vec<TableCard> {
    let mut cards = house::tables(&scratch.shelf, &scratch.campaign);
    cards.retain(|card| !card.lines.is_empty() && !card.own_region);
    cards
}

fn switch(before: Scratch, sentence: &mut Sentence) -> Tried {
    let rulings = switches(&before);
    let choices: Vec<_> = rulings.iter().map(|one| Choice::new(one.id, one.title)).collect();
    sentence.say(":");
    let ruling = rulings[sentence.one(arg::RULING, "Ruling", &choices, 0)];
    sentence.blank(ruling.title);
    let house = before.shelf.house(&before.campaign);
    let now = ruling.switch.iter().position(|one| house.is(ruling.id, one.id)).unwrap_or(0);
    let choices: Vec<_> = ruling.switch.iter().map(|one| Choice::new(one.id, one.label)).collect();
    sentence.say(&format!("from “{}” to", choices[now].label));
    let to = &choices[sentence.one(arg::POSITION, "Position", &choices, usize::from(now == 0))];
    sentence.blank(&to.label);
    let mut after = before.clone();
    let command = HouseVerb::Switch.with(arg::RULING, ruling.id).with(arg::POSITION, &to.id);
    after.tell_campaign(&command)?;
    Ok([before, after])
}

fn table(mut cards: Vec<TableCard>, sentence: &mut Sentence) -> TableCard {
    let choices: Vec<_> =
        cards.iter().map(|card| Choice::new(&card.spec.id, &card.spec.title)).collect();
    let usual = cards.iter().position(|card| card.spec.id == "weapons").unwrap_or(0);
    let card = cards.swap_remove(sentence.one(arg::TABLE, "Table", &choices, usual));
    sentence.blank(&card.spec.title);
    card
}

/// The table as the game has it, and as the campaign has.
fn edits(after: Scratch, sentence: &mut Sentence) -> Tried {
    sentence.say("to");
    let card = table(tables(&after).into_iter().filter(|card| card.edited).collect(), sentence);
    let mut before = after.clone();
    before.tell_campaign(&HouseVerb::ResetTable.with(arg::TABLE, &card.spec.id))?;
    Ok([before, after])
}

fn cell(before: Scratch, sentence: &mut Sentence) -> Tried {
    sentence.say(": in");
    let TableCard { spec, mut lines, .. } = table(tables(&before), sentence);
    // A rolled table's lines start with the roll.
    let first = usize::from(spec.is_rolled());
    let text = |line: &[String], at: usize| line.get(first + at).cloned().unwrap_or_default();
    let rows: Vec<_> = lines.iter().map(|line| by_name(&text(line, 0))).collect();
    sentence.say(", give");
    let row = sentence.one("row", "Row", &rows, 0);
    sentence.blank(&rows[row].label);
    let columns: Vec<_> = spec.columns.iter().map(|column| by_name(column.label)).collect();
    let column = sentence.one("column", "Column", &columns, usize::from(columns.len() > 1));
    sentence.blank(&columns[column].label);
    let was = text(&lines[row], column);
    let value = sentence.question.text(VALUE)?.unwrap_or_else(|| was.clone());
    sentence.field(Field::line(VALUE, "New value", &value).hint(format!("It is now “{was}”")));
    sentence.blank(if value.is_empty() { "nothing" } else { &value });
    let width = lines[row].len().max(first + column + 1);
    lines[row].resize(width, String::new());
    lines[row][first + column] = value;
    let review = house::review_table(&before.shelf, &before.campaign, &spec.id, &lines, None)?;
    let mut after = before.clone();
    after.tell_campaign(&review.save)?;
    Ok([before, after])
}

/// Without one of the library's entries, and with it. [`read_holder`] says who has it.
fn entry(before: Scratch, sentence: &mut Sentence) -> Tried {
    let choices = before.entries(&GIVEN);
    sentence.say(":");
    let chosen = &choices[sentence.one("entry", "Entry", &choices, 0)];
    sentence.blank(&chosen.label);
    let entry = before.shelf.article(&before.campaign, &chosen.id).ok_or_else(|| gone("entry"))?;
    let mut after = before.clone();
    after.gift = Some(Gift { entry: entry.clone(), to: String::new() });
    Ok([before, after])
}

/// Reads ", give it to Knight", once the contenders are known.
pub(super) fn read_holder(gift: &mut Gift, contenders: &[Contender], sentence: &mut Sentence) {
    let choices: Vec<_> = contenders.iter().map(|one| by_name(&one.name)).collect();
    if let Some(holder) = contenders.get(sentence.one("holder", "Who has it", &choices, 0)) {
        sentence.say(", give it to");
        sentence.blank(&holder.name);
        gift.to.clone_from(&holder.key);
    }
}
