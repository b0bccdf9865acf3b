//! A race: one row of the campaign's table of races, which is also how it is written as text.

use super::scores::{
    self, ADJUSTED, LAST_PERSONA, MAX_FIGURE, SCORES, Score, TECH, WEIGHT, figure,
};
use crate::dice::Expression;
use crate::games::roll_up::verbs::arg;
use crate::kit::words::{no_such, when};
use crate::sheet::{Column, ColumnKind, Command, Refusal, TableRow, signed};

pub const NAME: usize = 0;
pub const ABOUT: usize = 1;
pub const BASE_PERSONA: usize = 2;
/// Rolls on the chart of abilities. Those for disabilities come next.
pub const ABILITY_ROLLS: usize = 3;
/// The male's numbers. The female's come next.
pub const MALE: usize = 5;
pub const PAIRS: usize = 7;
/// Abilities outside the pairs. Disabilities come next.
pub const EXTRAS: usize = 8;

pub const MAX_PAIRS: usize = 5;
pub const MAX_CHART_ROLLS: i32 = 10;
pub const SEXES: [&str; 2] = ["male", "female"];
const DICE: &str = "Weight dice ";
const HEADING: &str = "Roll-Up race";

pub const COLUMNS: &[Column] = &[
    Column::new("Race", ColumnKind::Name),
    Column::new("About", ColumnKind::Text),
    Column::new("Base Persona", ColumnKind::Number(1, LAST_PERSONA)),
    Column::new("Ability rolls", ColumnKind::Name),
    Column::new("Disability rolls", ColumnKind::Name),
    Column::new("Male", ColumnKind::Text),
    Column::new("Female", ColumnKind::Text),
    Column::new("Pairs", ColumnKind::Text),
    Column::new("Extra abilities", ColumnKind::Text),
    Column::new("Extra disabilities", ColumnKind::Text),
];

#[derive(Clone)]
pub struct Race {
    pub row: TableRow,
    pub sexes: [Physique; 2],
    /// Its abilities, then its disabilities.
    pub traits: [Vec<Trait>; 2],
}

/// An ability or disability that everyone of a race has.
#[derive(Clone)]
pub struct Trait {
    pub name: String,
    /// Empty for an extra.
    pub section: String,
}

/// The numbers of one sex of a race.
#[derive(Clone, PartialEq)]
pub struct Physique {
    /// By score: its adjustment, or for weight and tech their base.
    pub numbers: [i32; SCORES.len()],
    pub dice: Expression,
}

impl Physique {
    /// Reads "Luck +1, Weight 90, Weight dice 2d6". What it leaves out is as in the blank race.
    /// A fault is reported, and the rest is still read.
    fn read(text: &str) -> (Self, Option<Refusal>) {
        let mut physique = Self { numbers: [0; SCORES.len()], dice: Expression::dice(1, 20) };
        (physique.numbers[WEIGHT], physique.numbers[TECH]) = (150, 1);
        let fault = physique.amend(text);
        (physique, fault)
    }

    /// Sets the numbers that such a text gives, and tells its first fault.
    pub fn amend(&mut self, text: &str) -> Option<Refusal> {
        let parts = text.split([',', ';']).map(str::trim).filter(|part| !part.is_empty());
        parts.fold(None, |fault, part| fault.or(self.read_part(part).err()))
    }

    fn read_part(&mut self, part: &str) -> Result<(), Refusal> {
        if let Some((label, dice)) = part.split_at_checked(DICE.len())
            && label.eq_ignore_ascii_case(DICE)
        {
            return self.set_dice(dice);
        }
        let unread = || Refusal::new(format!("Write “{part}” as a score and a number: Luck +1."));
        let (name, value) = part.rsplit_once(' ').ok_or_else(unread)?;
        let score = scores::called(name.trim()).filter(|&score| Self::holds(score));
        self.set(score.ok_or_else(|| no_such("racial score", name))?, value)
    }

    pub fn holds(score: Score) -> bool {
        ADJUSTED.contains(&score) || score == WEIGHT || score == TECH
    }

    pub fn least(score: Score) -> i32 {
        if ADJUSTED.contains(&score) { -MAX_FIGURE } else { i32::from(score == WEIGHT) }
    }

    pub fn most(score: Score) -> i32 {
        if score == WEIGHT { 9_999 } else { MAX_FIGURE }
    }

    pub fn set(&mut self, score: Score, text: &str) -> Result<(), Refusal> {
        let least = Self::least(score);
        self.numbers[score] = figure(text, least, Self::most(score))?.unwrap_or(least.max(0));
        Ok(())
    }

    pub fn set_dice(&mut self, text: &str) -> Result<(), Refusal> {
        let fits = |dice: &Expression| {
            let (bounds, written) = (dice.bounds(), dice.to_string());
            *bounds.start() >= 0
                && *bounds.end() <= MAX_FIGURE.into()
                && written.len() <= 30
                && !written.contains([',', ';'])
        };
        let dice = Command::default().with(arg::DICE, text).dice(arg::DICE)?.filter(fits);
        self.dice = dice.ok_or_else(|| {
            Refusal::new("Give weight dice such as 1d20 or 2d6, which come to from 0 to 999.")
        })?;
        Ok(())
    }

    pub fn written(&self) -> String {
        let mut text = String::new();
        for score in ADJUSTED.filter(|&score| self.numbers[score] != 0) {
            text += &format!("{} {}, ", scores::name(score), signed(self.numbers[score]));
        }
        let (weight, tech) = (self.numbers[WEIGHT], self.numbers[TECH]);
        format!("{text}Weight {weight}, {DICE}{}, Tech {tech}", self.dice)
    }
}

impl Race {
    pub fn read(row: &TableRow) -> Self {
        let sexes = [MALE, MALE + 1].map(|column| Physique::read(row.cell(column)).0);
        let traits = [0, 1].map(|kind| {
            let paired = pairs(row).map(|pair| (pair[kind + 1], pair[0]));
            let extras = row.cell(EXTRAS + kind).split(';').map(|extra| (extra.trim(), ""));
            let named = paired.into_iter().chain(extras).filter(|(name, _)| !name.is_empty());
            named
                .map(|(name, section)| Trait { name: name.into(), section: section.into() })
                .collect()
        });
        Self { row: row.clone(), sexes, traits }
    }

    pub fn trait_names(&self) -> impl Iterator<Item = &str> {
        self.traits.iter().flatten().map(|one| one.name.as_str())
    }

    /// A race with every adjustment at 0.
    pub fn blank(name: &str) -> TableRow {
        let numbers = Physique::read("").0.written();
        TableRow::new(0, 0, &[name, "", "11", "", "", &numbers, &numbers])
    }

    pub fn name(&self) -> &str {
        self.row.cell(NAME)
    }

    pub fn base_persona(&self) -> Option<i32> {
        figure(self.row.cell(BASE_PERSONA), 1, LAST_PERSONA).ok().flatten()
    }

    /// Rolls on the chart of abilities (0) or disabilities (1). The book writes none as X.
    pub fn chart_rolls(&self, chart: usize) -> usize {
        self.row.number(ABILITY_ROLLS + chart).clamp(0, MAX_CHART_ROLLS) as usize
    }

    /// What the race is like, in a line or two.
    pub fn describe(&self) -> String {
        let [male, female] = self.sexes.each_ref().map(Physique::written);
        let numbers = if male == female { male } else { format!("Male: {male}. Female: {female}") };
        format!("{} {numbers}.", self.row.cell(ABOUT)).trim().to_owned()
    }

    /// The race as lines that another table can paste in.
    pub fn exported(&self) -> String {
        let mut text = HEADING.to_owned();
        for (place, column) in COLUMNS.iter().enumerate() {
            let cell = self.row.cell(place).replace('\n', " ");
            text += when(!cell.is_empty(), &format!("\n{}: {cell}", column.label));
        }
        text
    }
}

/// Each pair's section, ability and disability. A `;` ends a pair, and a `|` a part.
pub fn pairs(row: &TableRow) -> [[&str; 3]; MAX_PAIRS] {
    let mut pairs = row.cell(PAIRS).split(';');
    [(); MAX_PAIRS].map(|()| {
        let mut parts = pairs.next().unwrap_or_default().splitn(3, '|');
        [(); 3].map(|()| parts.next().unwrap_or_default().trim())
    })
}

pub fn set_cell(row: &mut TableRow, column: usize, text: &str) {
    row.cells.resize(row.cells.len().max(column + 1), String::new());
    row.cells[column] = text.trim().replace(['\n', '\r', '\t'], " ");
}

/// Reads what [`Race::exported`] wrote, even if a chat has put marks around it.
pub fn imported(text: &str) -> Result<TableRow, Refusal> {
    let mut row = TableRow::default();
    for line in text.lines().map(|line| line.trim_start_matches(['>', '`', ' ']).trim_end()) {
        if line.is_empty() || line.eq_ignore_ascii_case(HEADING) {
            continue;
        }
        let (label, cell) = line.split_once(':').unwrap_or_default();
        let column = COLUMNS.iter().position(|own| own.label.eq_ignore_ascii_case(label.trim()));
        let Some(column) = column.filter(|&column| row.cell(column).is_empty()) else {
            let start: String = line.chars().take(40).collect();
            return Err(Refusal::new(format!(
                "“{start}” doesn’t belong here. Paste one race, just as “Export” gives it."
            )));
        };
        set_cell(&mut row, column, cell);
    }
    check(&row).map(|()| row)
}

/// Refuses a row that cannot be read as a race.
pub fn check(row: &TableRow) -> Result<(), Refusal> {
    if row.cell(NAME).is_empty() {
        return Err(Refusal::new("A race needs a name."));
    }
    for (place, column) in COLUMNS.iter().enumerate() {
        let cell = row.cell(place);
        let limit = if column.kind == ColumnKind::Name { 120 } else { 600 };
        let fault = match place {
            _ if cell.chars().count() > limit => {
                Some(Refusal::new(format!("Keep it to {limit} characters.")))
            }
            ABILITY_ROLLS..MALE if cell.eq_ignore_ascii_case("x") => None,
            ABILITY_ROLLS..MALE => figure(cell, 0, MAX_CHART_ROLLS).err(),
            MALE..PAIRS => Physique::read(cell).1,
            PAIRS if cell.trim_end_matches(';').split(';').count() > MAX_PAIRS => {
                Some(Refusal::new("A race starts with at most 5. Write the rest as extras."))
            }
            _ => column.check(cell).err(),
        };
        if let Some(fault) = fault {
            return Err(Refusal::new(format!("{}: {}", column.label, fault.message)));
        }
    }
    Ok(())
}

/// A line for each pair that lacks its ability or its disability.
pub fn unpaired(row: &TableRow) -> Vec<String> {
    let mut faults = Vec::new();
    for (number, [_, ability, disability]) in (1..).zip(pairs(row)) {
        if ability.is_empty() != disability.is_empty() {
            faults.push(format!(
                "Pair {number} of {} needs both an ability and a disability from its section.",
                row.cell(NAME)
            ));
        }
    }
    faults
}
