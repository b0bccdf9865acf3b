//! Entries from a spreadsheet's rows. A row changes the entry that has its name, or else adds one.

use std::collections::{BTreeMap, VecDeque};

use super::cells::{is_nothing, shown, unguarded, value_for, yes_or_no};
use super::forms::{Column, DATA, DESCRIPTION, EFFECTS, Forms, HIDDEN, NAME, SECRET};
use super::intake::{Intake, open, refusal};
use super::plain_effects;
use crate::content::crafts::craft;
use crate::house::Grid;
use crate::kit::words::caseless;
use crate::play::{Play, Transcript};
use crate::records::{Article, read, within};
use crate::sheet::{Category, Input, Refusal};
use crate::shelf::Shelf;

const MAX_BYTES: usize = 10_000_000;
/// Faults, or lines in a note, that are told one by one.
const MOST_TOLD: usize = 5;
/// Of the entries that share a row's name, how many are tried for one that it leaves as it is.
const MOST_TRIED: usize = 8;

/// The headings that a new entry's row can have. Its kind may bring more.
pub(crate) fn row_headings(
    shelf: &Shelf,
    campaign: &str,
    category: Category,
) -> Result<Vec<String>, Refusal> {
    let desk = open(shelf, campaign)?;
    let columns = Forms::open(&desk, category)?.all(&craft(category).blank(&desk)?)?;
    let own = columns.into_iter().map(|column| column.field.label);
    let effects = craft(category).effects_note().map(|_| EFFECTS);
    let last = effects.into_iter().chain([SECRET, HIDDEN]).map(str::to_owned);
    Ok([NAME, DESCRIPTION].map(str::to_owned).into_iter().chain(own).chain(last).collect())
}

/// The cells of one row that have yet to be used.
struct Cells<'a> {
    headings: &'a [String],
    stems: &'a [String],
    left: Vec<Option<String>>,
}

impl Cells<'_> {
    fn take_if(&mut self, is_it: &dyn Fn(&str) -> bool) -> Option<String> {
        let mut own = self.headings.iter().zip(&mut self.left).filter(|(it, _)| is_it(it));
        own.find_map(|(_, cell)| cell.take())
    }

    fn take(&mut self, heading: &str) -> Option<String> {
        self.take_if(&|it| it.eq_ignore_ascii_case(heading))
    }

    /// The cell for a column, unless its heading suits another of `all` better.
    fn take_for(&mut self, column: &Column, all: &[Column]) -> Option<(usize, String)> {
        let suited = |place: usize| {
            self.left[place].as_ref()?;
            let (stem, is_exact) = (&self.stems[place], self.headings[place] == column.field.label);
            let rank = column.suits(stem)?;
            let mut others = all.iter().filter_map(|other| other.suits(stem));
            others.all(|other| other >= rank).then_some((!is_exact, rank, place))
        };
        let (.., place) = (0..self.left.len()).filter_map(suited).min()?;
        Some((place, self.left[place].take()?))
    }
}

/// What a row came to.
struct Read {
    article: Article,
    /// The places of the cells that it has no field for.
    unused: Vec<usize>,
    /// Some of its effects were kept only as words.
    has_words: bool,
}

struct Reader<'a> {
    forms: Forms<'a>,
    grid: &'a Grid,
    stems: &'a [String],
    play: Play<'a>,
}

fn under(heading: &str, why: &Refusal) -> Refusal {
    Refusal::new(format!("Under {heading}, {why}"))
}

impl<'a> Reader<'a> {
    /// A blank cell leaves its part of the entry as it is.
    fn read(&mut self, row: &[String], mut article: Article) -> Result<Read, Refusal> {
        let left = row.iter().map(|cell| (!cell.is_empty()).then(|| unguarded(cell))).collect();
        let mut cells = Cells { headings: &self.grid.headings, stems: self.stems, left };
        let name = cells.left[self.grid.names].take().map(|name| name.replace(['\n', '\t'], " "));
        let name =
            name.ok_or_else(|| Refusal::new("It has no name. Give it one, or remove it."))?;
        if name != article.title() || article.id.is_empty() {
            article.name = name;
        }
        if let Some(data) = cells.take(DATA) {
            article = with_data(article, &data)?;
        }
        let (mut description, effects) = (cells.take(DESCRIPTION), cells.take(EFFECTS));
        let secret = cells.take_if(&|it| Grid::stem(it) == "secret");
        if let Some(cell) = cells.take(HIDDEN) {
            article.hidden = yes_or_no(&cell).map_err(|why| under(HIDDEN, &why))?;
        }
        self.fill(&mut article, &mut cells, Forms::block)?;
        self.fill(&mut article, &mut cells, Forms::all)?;
        let effects = effects.or_else(|| cells.take_if(&|it| Grid::stem(it) == "effect"));
        let mut words = Vec::new();
        if let Some(cell) = effects.as_deref().filter(|cell| !is_nothing(cell)) {
            match craft(article.category).effects_note() {
                Some(_) => {
                    (article.does, words) =
                        plain_effects::read(self.forms.desk.words(), cell, &article.does);
                }
                None => words.push(cell),
            }
        }
        while let Some(more) = cells.take_if(&Grid::heads_text) {
            description =
                Some(description.map_or(more.clone(), |first| format!("{first}\n{more}")));
        }
        for (text, cell) in [(&mut article.description, description), (&mut article.secret, secret)]
        {
            if let Some(cell) = cell.filter(|cell| cell != text.trim()) {
                *text = cell;
            }
        }
        let (has_words, words) = (!words.is_empty(), words.join("; "));
        if !article.description.contains(&words) {
            article.description = format!("{}\n{words}", article.description).trim().to_owned();
        }
        self.forms.desk.check(&article)?;
        let is_unused =
            |&place: &usize| cells.left[place].as_deref().is_some_and(|it| !is_nothing(it));
        Ok(Read { article, unused: (0..row.len()).filter(is_unused).collect(), has_words })
    }

    /// Fills in a form from the top. A choice can change the fields below it, as can a new attack.
    fn fill(
        &mut self,
        article: &mut Article,
        cells: &mut Cells,
        form: fn(&Forms<'a>, &Article) -> Result<Vec<Column>, Refusal>,
    ) -> Result<(), Refusal> {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) && cells.left.iter().any(Option::is_some) {
            let all = form(&self.forms, article)?;
            for column in &all {
                let Some((place, cell)) = cells.take_for(column, &all) else { continue };
                if is_nothing(&cell) || cell == shown(&column.field) {
                    continue;
                }
                let told = |why: Refusal| under(&cells.headings[place], &why);
                let value = value_for(&column.field, &cell).map_err(told)?;
                if value != column.field.value {
                    let set = self.forms.set(article, column, &value, &mut self.play);
                    set.map_err(refusal).map_err(told)?;
                    has_changed = true;
                    if matches!(column.field.input, Input::One(_)) {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}

fn with_data(article: Article, data: &str) -> Result<Article, Refusal> {
    let json = serde_json::from_str(data).unwrap_or_default();
    let Ok(Article { category, starter, worth, does, body, .. }) = read(&json) else {
        return Err(Refusal::new("Its Data is damaged. Empty that cell, or export it again."));
    };
    if category != article.category {
        let tab = category.tab().heading();
        return Err(Refusal::new(format!("It was exported from {tab}. Paste it on that tab.")));
    }
    let article = Article { starter, worth, does, body, ..article };
    article.check().map(|()| article)
}

fn lines(numbers: &[usize]) -> String {
    let told: Vec<String> = numbers.iter().take(MOST_TOLD).map(usize::to_string).collect();
    let more = if numbers.len() > MOST_TOLD { " and more" } else { "" };
    format!("{} {}{more}", if numbers.len() == 1 { "line" } else { "lines" }, told.join(", "))
}

fn grid_of(text: &str, category: Category) -> Result<Grid, Refusal> {
    within("Pasted rows", text.len(), MAX_BYTES, "bytes")?;
    // What a browser puts for bytes that it could not decode, and what it makes of UTF-16.
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(Refusal::new(
            "That is not text in UTF-8. Save the sheet as “CSV UTF-8”, or copy its cells and paste them.",
        ));
    }
    let grid = Grid::read(text, category.noun())?.ok_or_else(|| {
        Refusal::new("No line names the columns. Start with a row of headings, one of them “Name”.")
    })?;
    if grid.rows.is_empty() {
        return Err(Refusal::new("There are no rows under those headings. Copy the rows too."));
    }
    within("A paste", grid.rows.len(), Article::MAX_COUNT, "rows").map(|()| grid)
}

pub(crate) fn plan_rows(
    shelf: &Shelf,
    campaign: &str,
    category: Category,
    text: &str,
    seed: u64,
) -> Result<Intake, Refusal> {
    let (desk, dice) = (open(shelf, campaign)?, Transcript::app_dice(seed));
    let (forms, grid) = (Forms::open(&desk, category)?, grid_of(text, category)?);
    let stems: Vec<_> = grid.headings.iter().map(|heading| Grid::stem(heading)).collect();
    let mut reader = Reader { forms, grid: &grid, stems: &stems, play: Play::new(&dice, false) };
    let mut named = BTreeMap::<String, VecDeque<&Article>>::new();
    for held in shelf.articles_of(campaign, category) {
        named.entry(caseless(&held.title())).or_default().push_back(held);
    }
    let blank = craft(category).blank(&desk)?;
    let mut intake = Intake { notes: grid.notes.clone(), ..Intake::default() };
    let (mut saved, mut faults, mut worded) = (Vec::new(), Vec::new(), Vec::new());
    let mut unused = BTreeMap::<usize, Vec<usize>>::new();
    for (number, row) in &grid.rows {
        let namesakes = named.entry(caseless(&unguarded(&row[grid.names]))).or_default();
        let mut is_same = |held: &&Article| {
            reader.read(row, (*held).clone()).is_ok_and(|it| it.article == **held)
        };
        let tried = if namesakes.len() > 1 { MOST_TRIED } else { 0 };
        let place = namesakes.iter().take(tried).position(&mut is_same);
        let held = namesakes.remove(place.unwrap_or(0));
        let mut read = match reader.read(row, held.unwrap_or(&blank).clone()) {
            Ok(read) => read,
            Err(why) if faults.len() < MOST_TOLD => {
                faults.push(format!("Line {number}: {why}"));
                continue;
            }
            Err(_) => {
                faults.push("More lines have faults.".to_owned());
                break;
            }
        };
        read.unused.iter().for_each(|&place| unused.entry(place).or_default().push(*number));
        worded.extend(read.has_words.then_some(*number));
        while held.is_none()
            && (read.article.id.is_empty() || shelf.article(campaign, &read.article.id).is_some())
        {
            read.article.id = reader.play.record_id();
        }
        if intake.list(held, &read.article) {
            saved.push(read.article);
        }
    }
    if !faults.is_empty() {
        return Err(Refusal::new(faults.join("\n")));
    }
    for (place, numbers) in unused {
        let column = match grid.headings[place].as_str() {
            "" => "A column with no heading".to_owned(),
            heading => format!("“{heading}”"),
        };
        intake
            .notes
            .push(format!("{column} is left out on {}: there is no such field.", lines(&numbers)));
    }
    if !worded.is_empty() {
        let lines = lines(&worded);
        intake.notes.push(format!(
            "Some effects on {lines} can’t be played, so they go in the description."
        ));
    }
    intake.saving(
        &desk,
        &saved,
        format!("Import {}", category.heading().to_ascii_lowercase()),
        seed,
    )
}
