//! What a roll table says of itself as an entry: its editor, its card, and its result.

use super::rolling::{self, Haul};
use super::{layout, starters};
use crate::content::craft::{Craft, Desk, body_of, editing, using};
use crate::content::giving::{MOST_AT_ONCE, takers};
use crate::content::lots::{PICK, refuse_circle};
use crate::content::sending::{self, SEND};
use crate::content::verbs::arg;
use crate::dice::Expression;
use crate::fights::verbs::arg::FOE;
use crate::kit::words::{capitalised, counted, counted_name, dotted, gone, span};
use crate::play::{NOBODY, Play, Stop};
use crate::records::{Article, Lot, RollRow, RollTable, written};
use crate::sheet::{
    Block, Button, Category, Choice, Command, Entry, EntryCard, Field, Icon, Input, Offer, Refusal,
    Row, Section, Taker,
};
use crate::shelf::Work;

const DICE: &str = "dice";
const DROP: &str = "drop";
/// The ids of the items that came up, as the argument [`FOE`] has foes.
const ITEMS: &str = "items";
const NEW: &str = "new";
const PASTE: &str = "paste";
const RESULT: &str = "result";
const ROW: &str = "row";
const TEXT: &str = "text";
const WEIGHT: &str = "weight";

pub(in crate::content) struct Tables;

fn blank_row(id: String) -> RollRow {
    RollRow { id, weight: 1, ..RollRow::default() }
}

fn row_told(desk: &Desk, row: &RollRow) -> String {
    capitalised(&dotted(&[&row.text, &desk.lots_told(&row.lots)]))
}

fn line(table: &RollTable) -> String {
    let rows = counted(table.rows.len() as i32, "row");
    if table.rows.is_empty() { rows } else { dotted(&[&layout::dice_told(table), &rows]) }
}

fn row_editor(desk: &Desk, article: &Article, nth: usize, own: (u32, u32, &RollRow)) -> Row {
    let (from, to, row) = own;
    let place = Command::default().with(ROW, &row.id);
    let (edit, weights) = (editing(article).under(&place), RollTable::MAX_WEIGHT as i32);
    let fields = vec![
        Field::line(TEXT, &format!("Result, row {nth}"), &row.text).hint("Dice in it are rolled"),
        Field::new(WEIGHT, &format!("Weight, row {nth}"), Input::Number(1, weights), &row.weight),
    ];
    let mut drawer = vec![Block::Fields(edit.clone(), fields)];
    drawer.extend(desk.lots_editor(article, &place, &row.lots));
    let remove = Button::does(format!("Remove row {nth}"), edit.with(DROP, true));
    drawer.push(Block::Buttons(vec![remove]));
    let told = row_told(desk, row);
    let title = if told.is_empty() { format!("Row {nth}") } else { told.clone() };
    Row { open: told.is_empty(), ..Row::new(title, "").badge(span(from, to)).drawer(drawer) }
}

fn edit_row(
    desk: &Desk,
    row: &mut RollRow,
    command: &Command,
    play: &mut Play,
) -> Result<(), Refusal> {
    if let Some(text) = command.text(TEXT)? {
        row.text = text;
    }
    if let Some(weight) = command.number(WEIGHT, 1..=RollTable::MAX_WEIGHT as i32)? {
        row.weight = weight as u32;
    }
    desk.edit_lots(Category::Table, &mut row.lots, command, play)
}

fn packed(counts: &[(String, i32)]) -> String {
    counts.iter().map(|(id, count)| format!("{id}*{count}")).collect::<Vec<_>>().join(",")
}

fn haul_told(desk: &Desk, haul: &Haul) -> String {
    let named = |(id, count): &(String, i32)| Some((desk.find(id)?.title(), *count));
    let all = haul.foes.iter().chain(&haul.items).filter_map(named).chain(haul.things.clone());
    let all = all.map(|(name, count)| counted_name(&name, count));
    let parts: Vec<String> = haul.told.iter().cloned().chain(all).collect();
    if parts.is_empty() { "Nothing".to_owned() } else { parts.join(" · ") }
}

fn roll(work: &mut Work, desk: &Desk, article: &Article) -> Result<(), Stop> {
    let once = Lot::of(String::new(), &article.id, Expression::constant(1));
    let haul = rolling::roll(desk, &[once], &mut work.play)?;
    let (told, total) = (haul_told(desk, &haul), haul.total.unwrap_or(1));
    // Players see a roll, and not the line after it, which may name what is hidden.
    let title = if article.hidden { "A table".to_owned() } else { article.title() };
    work.play.log(NOBODY, Entry::new(title).total(total, 0));
    work.play.log(NOBODY, Entry::new(article.title()).detail(&told));
    work.label = format!("Roll on {}", article.title());
    let result = using(article).with(RESULT, told).with(DICE, total);
    work.play.prompt(NOBODY, result.with(FOE, packed(&haul.foes)).with(ITEMS, packed(&haul.items)));
    Ok(())
}

/// What came up, and the tap that brings it into play.
fn result_offer(desk: &Desk, article: &Article, command: &Command) -> Offer {
    let mut offer = Offer::new(article.title());
    offer.note = command.given(DICE).map(|total| format!("Rolled {total}")).unwrap_or_default();
    let parts = command.get(RESULT).unwrap_or_default().split(" · ");
    let rows = parts.map(|part| Row::new(capitalised(part), "")).collect();
    offer = offer.section(Section::bare(vec![Block::Rows(rows)]));
    let items = command.list(ITEMS).filter_map(|part| part.split_once('*'));
    for (item, count) in items.filter_map(|(id, count)| desk.find(id).zip(count.parse().ok())) {
        let count = MOST_AT_ONCE.min(count);
        let give = |one: Taker| {
            Button::does(format!("Give to {}", one.name), one.give.with(arg::COUNT, count))
        };
        let buttons = takers(desk, item).into_iter().map(give).collect();
        offer = offer.section(Section::new(
            counted_name(&item.title(), count),
            vec![Block::Buttons(buttons)],
        ));
    }
    if let Some(foes) = command.given(FOE) {
        offer = sending::with_fights(desk, offer, &using(article).with(FOE, foes));
    }
    offer.confirm("Roll again", using(article))
}

impl Craft for Tables {
    fn blank(&self, _: &Desk) -> Result<Article, Refusal> {
        let table = RollTable { dice: String::new(), rows: vec![blank_row("first".to_owned())] };
        Ok(Article { hidden: true, body: written(&table), ..Article::new(Category::Table, "") })
    }

    fn book(&self, desk: &Desk) -> Vec<Article> {
        starters::all(desk)
    }

    fn glance(&self, _: &Desk, article: &Article) -> (Icon, String) {
        (Icon::Dice, line(&body_of(article).unwrap_or_default()))
    }

    fn card(&self, desk: &Desk, article: &Article) -> Result<EntryCard, Refusal> {
        let table: RollTable = body_of(article)?;
        table.check()?;
        let rule = |(from, to, row)| (span(from, to), row_told(desk, row));
        let rules = layout::spans(&table).into_iter().map(rule).collect();
        Ok(EntryCard { icon: Icon::Dice, line: line(&table), figures: Vec::new(), rules })
    }

    fn effects_note(&self) -> Option<&'static str> {
        None
    }

    fn editor(&self, desk: &Desk, article: &Article) -> Result<Vec<Section>, Refusal> {
        let table: RollTable = body_of(article)?;
        table.check()?;
        let spans = (1..).zip(layout::spans(&table));
        let rows = spans.map(|(nth, own)| row_editor(desk, article, nth, own)).collect();
        let buttons = vec![
            Button::does("Add a row", editing(article).with(NEW, true)).icon(Icon::Plus),
            Button::opens("Paste rows", using(article).with(arg::DEED, PASTE)),
        ];
        let mut blocks = vec![Block::Rows(rows), Block::Buttons(buttons)];
        let several = layout::fitting(&table).map(|dice| dice.to_string());
        let names: Vec<String> =
            [format!("d{}", table.faces())].into_iter().chain(several).collect();
        if names.len() > 1 {
            let choices = Input::One(names.iter().map(|name| Choice::new(name, name)).collect());
            let dice = Field::new(DICE, "Rolled with", choices, &layout::dice_told(&table));
            blocks.push(Block::Fields(editing(article), vec![dice]));
        }
        Ok(vec![Section::new("Rows", blocks).note(line(&table))])
    }

    fn edit(
        &self,
        desk: &Desk,
        article: &mut Article,
        command: &Command,
        play: &mut Play,
    ) -> Result<(), Stop> {
        let mut table: RollTable = body_of(article)?;
        if let Some(id) = command.given(ROW) {
            let place =
                table.rows.iter().position(|row| row.id == id).ok_or_else(|| gone("row"))?;
            match command.flag(DROP) {
                true => drop(table.rows.remove(place)),
                false => edit_row(desk, &mut table.rows[place], command, play)?,
            }
        } else if let Some(text) = command.get(PASTE) {
            layout::paste(&mut table, text, play)?;
        } else if let Some(dice) = command.text(DICE)? {
            table.dice = dice;
        } else if command.flag(NEW) {
            table.rows.push(blank_row(play.id()));
        }
        article.body = written(&table);
        Ok(())
    }

    fn check(&self, desk: &Desk, article: &Article) -> Result<(), Refusal> {
        body_of::<RollTable>(article)?.check()?;
        refuse_circle(article, &|id| desk.find(id))
    }

    fn uses(&self, _: &Desk, article: &Article) -> Result<Vec<Section>, Refusal> {
        let roll = Button::does("Roll", using(article)).icon(Icon::Dice).primary();
        Ok(vec![Section::bare(vec![Block::Buttons(vec![roll])])])
    }

    fn offer(&self, desk: &Desk, article: &Article, command: &Command) -> Result<Offer, Refusal> {
        Ok(match command.get(arg::DEED) {
            Some(PICK) => desk.lots_offer(article, command),
            Some(PASTE) => {
                let text = command.get(PASTE).unwrap_or_default();
                let field = Field::new(PASTE, "Pasted rows", Input::Lines, &text);
                let offer =
                    Offer::new("Paste rows").note("One on each line, with or without rolls.");
                offer.field(field).confirm("Add the rows", editing(article).with(PASTE, text))
            }
            _ => result_offer(desk, article, command),
        })
    }

    fn apply(
        &self,
        work: &mut Work,
        desk: &Desk,
        article: &Article,
        command: &Command,
    ) -> Result<(), Stop> {
        match command.get(arg::DEED) {
            Some(SEND) => sending::send(work, desk, article, command),
            _ => roll(work, desk, article),
        }
    }
}
