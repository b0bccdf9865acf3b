//! The race editor, and carrying a race to another table as text.

use super::basics::name_in;
use super::race_preview::preview;
use super::race_traits;
use crate::dice::Expression;
use crate::games::roll_up::hero::{FREE_PERSONA, Form, Hero, Planned, Turn};
use crate::games::roll_up::house::{House, charts};
use crate::games::roll_up::saved::Build;
use crate::games::roll_up::tables::race::{self, *};
use crate::games::roll_up::tables::scores::{
    self, PARTS, PERSONA, SCORES, Score, WEIGHT, persona_choices,
};
use crate::games::roll_up::tables::{Table, place_of};
use crate::games::roll_up::verbs::{Verb, arg};
use crate::kit::names::{same, tagged, unused_id};
use crate::kit::words::{gone, option_in, when};
use crate::kit::{Done, refuse};
use crate::records::{read, written};
use crate::sheet::{
    Block, Button, Choice, Command, Field, Input, Mode, Refusal, Row, Section, TableRow,
};

const WHOSE: [&str; 3] = ["Both", "Male", "Female"];
const NO_BASE: &str = "none";
/// The keys of the editor's fields that hold a whole cell, and their columns.
const CELLS: [(&str, usize); 7] = [
    (arg::NAME, NAME),
    (arg::ABOUT, ABOUT),
    (arg::BASE_PERSONA, BASE_PERSONA),
    (arg::ABILITY_ROLLS, ABILITY_ROLLS),
    (arg::DISABILITY_ROLLS, ABILITY_ROLLS + 1),
    (arg::ABILITIES, EXTRAS),
    (arg::DISABILITIES, EXTRAS + 1),
];

impl Turn<'_, '_> {
    /// A race that the table lacks starts blank. A draft sets aside the rolls that it does not use.
    pub fn be_of_race(&mut self, name: &str) {
        let hero = self.view();
        let (old, former, is_draft) =
            (hero.weight_dice(), hero.race().row.clone(), hero.is_draft());
        let is_stranger = hero.listed_race().is_none();
        let earlier =
            hero.race_aside().map(|race| race.row).filter(|row| same(row.cell(NAME), name));
        let row = match hero.house.tables.called(Table::Races, name).or(earlier.as_ref()) {
            Some(row) => row.clone(),
            None if same(former.cell(NAME), name) => return,
            None => Race::blank(name),
        };
        let build = self.build();
        if earlier.is_some() {
            build.aside.race = None;
        }
        if is_draft && is_stranger {
            build.aside.race = Some(former);
        }
        build.keep_race(&row);
        let (mut used, mut unused) = (scores::id(PERSONA), FREE_PERSONA);
        if self.view().race().base_persona().is_none() {
            std::mem::swap(&mut used, &mut unused);
        }
        let Build { dice, aside, .. } = self.build();
        dice.extend(aside.persona.remove_entry(used));
        aside.persona.extend(dice.remove_entry(unused).filter(|_| is_draft));
        self.change_weight_dice(&old);
    }

    /// Sets aside a weight roll if its dice, `old`, are no longer the hero's.
    pub fn change_weight_dice(&mut self, old: &Expression) {
        let (new, is_draft) = (self.view().weight_dice(), self.view().is_draft());
        if new == *old {
            return;
        }
        let (Build { dice, aside, .. }, key) = (self.build(), scores::id(WEIGHT));
        let roll = dice.remove(key).filter(|_| is_draft);
        aside.weights.extend(roll.map(|roll| (old.to_string(), roll)));
        dice.extend(aside.weights.remove(&new.to_string()).map(|roll| (key.to_owned(), roll)));
    }
}

/// The race that a command names by its id, or by its place in the table.
fn place_in(house: &House, command: &Command) -> Result<usize, Refusal> {
    let named = command.get(arg::ROW).unwrap_or_default();
    let place = house.races.iter().position(|race| race.row.id() == named);
    let place = place.or_else(|| named.parse().ok());
    place.filter(|&place| place < house.races.len()).ok_or_else(|| gone("race"))
}

/// Opens a race's editor, which remembers the race as it is now.
pub fn opening(race: &TableRow) -> Command {
    Verb::RaceEditor.with(arg::ROW, race.id()).with(arg::WAS, written(&race.cells))
}

/// The race as it was when its editor was opened.
fn as_it_was(race: &TableRow, command: &Command) -> Option<TableRow> {
    let mut cells: Vec<String> = read(&serde_json::from_str(command.get(arg::WAS)?).ok()?).ok()?;
    cells.truncate(COLUMNS.len());
    Some(TableRow { cells, ..TableRow::default() }.known_as(race.id()))
}

pub fn editor(hero: Hero, mut form: Form) -> Planned {
    form.titled("Race editor", "Changes are saved as you type, and reach every hero of this race.");
    let place = place_in(hero.house, form.command)?;
    let whose = form.one(arg::WHOSE, "Numbers for", &WHOSE, 0)?;
    let edit = Verb::EditRace
        .with(arg::ROW, hero.house.races[place].row.id())
        .with(arg::WHOSE, WHOSE[whose]);
    let (race, trial) = (&hero.house.races[place], form.line(arg::TRY, "Try first")?);
    form.hint(
        arg::TRY,
        "See what numbers such as “Luck +2, Weight 90” would do, without saving them",
    );
    let was = as_it_was(&race.row, form.command).unwrap_or_else(|| race.row.clone());
    let apply = edit.clone().with(arg::TRY, &trial);
    let tried = edited(race, &apply);
    let effect = match &tried {
        Ok(tried) if !trial.is_empty() => {
            form.confirm("Apply these numbers", apply);
            Section::new("What it would do", vec![preview(hero, place, [&race.row, tried])])
        }
        _ => {
            let mut blocks = vec![preview(hero, place, [&was, &race.row])];
            let back = edit.clone().with(arg::WAS, written(&was.cells));
            let back = Block::Buttons(vec![Button::does("Put it back as it was", back)]);
            blocks.extend((was != race.row).then_some(back));
            Section::new("What your changes do", blocks)
        }
    };
    form.offer.warnings.extend(tried.err().map(|fault| fault.message));
    form.sections(|| {
        [editor_sections(race, whose, &edit), race_traits::sections(hero, race), vec![effect]]
            .concat()
    });
    form.menu()
}

fn editor_sections(race: &Race, whose: usize, edit: &Command) -> Vec<Section> {
    let form = |fields| Block::Fields(edit.clone(), fields);
    let [name, text, persona, ability_rolls, disability_rolls, abilities, disabilities] =
        CELLS.map(|(key, column)| Field::line(key, COLUMNS[column].label, race.row.cell(column)));
    let steps = [Choice::new(NO_BASE, "None: roll a d20")].into_iter().chain(persona_choices());
    let value = race.base_persona().map_or(NO_BASE.to_owned(), |base| base.to_string());
    let persona = Field { input: Input::One(steps.collect()), value, ..persona };
    let mut sections = vec![Section::bare(vec![form(vec![name, persona, text])])];

    let shown = &race.sexes[whose.saturating_sub(1)];
    let female = &race.sexes[1];
    let differs = |theirs: String, ours: &str| match whose == 0 && theirs != ours {
        true => format!("Female: {theirs}"),
        false => String::new(),
    };
    let number = |score: Score| {
        let label = match score {
            WEIGHT => "Base weight",
            PERSONA => "Persona, with no base",
            _ => scores::name(score),
        };
        let input = Input::Number(Physique::least(score), Physique::most(score));
        let field = Field::new(scores::id(score), label, input, &shown.numbers[score]);
        Field { hint: differs(female.numbers[score].to_string(), &field.value), ..field }
    };
    for part in &PARTS {
        let held = part.scores.clone().filter(|&score| Physique::holds(score));
        let mut fields: Vec<Field> = held.map(number).collect();
        if part.bonus == 0 {
            let dice = shown.dice.to_string();
            let hint = differs(female.dice.to_string(), &dice);
            fields.insert(3, Field::line(arg::DICE, "Weight dice", &dice).hint(hint));
        }
        let heading = format!("{} numbers", part.label);
        sections.push(Section::new(heading, vec![form(fields)]).folded(true));
    }

    // One blank pair waits after the last that is filled in.
    let pairs = pairs(&race.row);
    let count = pairs.iter().rposition(|pair| *pair != [""; 3]).map_or(1, |last| last + 2);
    let mut blocks = vec![Block::note(
        "Each ability comes with a disability from the same section, in up to five pairs.",
    )];
    for (number, pair) in (1..=count).zip(pairs) {
        let field = |(part, text): (&&str, &str)| {
            Field::line(&format!("{part}-{number}"), &format!("Pair {number} {part}"), text)
        };
        blocks.push(form(arg::PAIR_PARTS.iter().zip(pair).map(field).collect()));
    }
    blocks.extend(unpaired(&race.row).into_iter().map(Block::warning));
    let rolls = |field: Field, chart| Field {
        input: Input::Number(0, MAX_CHART_ROLLS),
        value: race.chart_rolls(chart).to_string(),
        ..field.hint("Among the tables, the race then has a chart of its own to fill")
    };
    let extras = [abilities, disabilities].map(|one| one.hint("Separate with ;"));
    blocks.push(form([extras, [rolls(ability_rolls, 0), rolls(disability_rolls, 1)]].concat()));
    sections.push(Section::new("Abilities and disabilities", blocks).folded(true));
    sections
}

/// Puts a row in the table under the id of its place, and brings along the heroes of the race that it replaces.
fn save(turn: &mut Turn, place: usize, mut row: TableRow) -> Done {
    while row.cells.last().is_some_and(String::is_empty) {
        row.cells.pop();
    }
    race::check(&row)?;
    let mut rows = turn.rows(Table::Races);
    if place_of(&rows, row.cell(NAME)).is_some_and(|other| other != place) {
        return refuse(format!("There is already a race called “{}”.", row.cell(NAME)));
    }
    if let Some(old) = rows.get_mut(place) {
        row = row.known_as(old.id());
        for who in 0..turn.scene.cast.len() {
            let hero = Hero::of(turn.scene, who);
            if !hero.build.race.is_empty() && hero.race().row == *old {
                turn.of(who).build().keep_race(&row);
            }
        }
        *old = row;
    } else {
        let id = unused_id(row.id(), &|id| rows.iter().any(|other| same(other.id(), id)));
        rows.push(row.known_as(&id));
    }
    turn.rewrite(Table::Races, rows);
    Ok(())
}

pub fn edit(turn: &mut Turn, command: &Command) -> Done {
    let place = place_in(&turn.scene.house, command)?;
    let race = &turn.scene.house.races[place].clone();
    let row = as_it_was(&race.row, command).map_or_else(|| edited(race, command), Ok)?;
    race_traits::follow_renaming(turn, race, &Race::read(&row));
    save(turn, place, row)?;
    turn.quietly("Edit a race")
}

pub fn edit_trait(turn: &mut Turn, command: &Command) -> Done {
    let race = turn.scene.house.races[place_in(&turn.scene.house, command)?].clone();
    race_traits::edit(turn, &race, command)
}

/// A race's row with the changes that a command gives.
fn edited(race: &Race, command: &Command) -> Result<TableRow, Refusal> {
    let Race { mut row, mut sexes, .. } = race.clone();
    for (key, column) in CELLS {
        if let Some(text) = command.get(key) {
            set_cell(&mut row, column, when(column != BASE_PERSONA || text != NO_BASE, text));
        }
    }
    let whose = option_in(command, arg::WHOSE, &WHOSE)?.unwrap_or(0);
    for (sex, physique) in sexes.iter_mut().enumerate().filter(|(sex, _)| whose != 2 - sex) {
        for score in (0..SCORES.len()).filter(|&score| Physique::holds(score)) {
            command.get(scores::id(score)).map_or(Ok(()), |text| physique.set(score, text))?;
        }
        command.get(arg::DICE).map_or(Ok(()), |text| physique.set_dice(text))?;
        physique.amend(command.get(arg::TRY).unwrap_or_default()).map_or(Ok(()), Err)?;
        set_cell(&mut row, MALE + sex, &physique.written());
    }
    let mut written = String::new();
    for (number, pair) in (1..).zip(pairs(&row)) {
        let mut parts = pair.map(str::to_owned);
        for (part, key) in parts.iter_mut().zip(arg::PAIR_PARTS) {
            if let Some(text) = command.get(&format!("{key}-{number}")) {
                *part = text.trim().replace(['|', ';'], ",");
            }
        }
        written += &format!("{}; ", parts.join(" | ").trim_end_matches([' ', '|']));
    }
    set_cell(&mut row, PAIRS, written.trim_end_matches([' ', ';']));
    Ok(row.known_as(race.row.id()))
}

/// Adds a race to the table, and to a new character, who is most likely meant to have it.
fn welcome(turn: &mut Turn, place: usize, row: TableRow, how: &str) -> Done {
    let name = row.cell(NAME).to_owned();
    save(turn, place, row)?;
    if matches!(turn.mode(), Mode::New | Mode::Paper) {
        turn.be_of_race(&name);
    }
    turn.done(format!("Race {how}: {name}"))
}

/// The wanted name, with a number after it if it is taken.
fn unused_name(races: &[TableRow], wanted: &str) -> String {
    let numbered = |count| if count == 1 { wanted.to_owned() } else { format!("{wanted} {count}") };
    (1..).map(numbered).find(|name| place_of(races, name).is_none()).unwrap_or_default()
}

pub fn add(turn: &mut Turn, command: &Command) -> Done {
    let races = turn.rows(Table::Races);
    let name = unused_name(&races, name_in(command, arg::NAME)?.unwrap_or("New race"));
    let own = command.flag(arg::OWN).then(|| turn.view().race().row.clone());
    // Every new race starts under one name, so that cannot tell it from one that was deleted.
    let row = own.unwrap_or_else(|| Race::blank(&name).known_as(&tagged(&name, &turn.play.id())));
    welcome(turn, races.len(), row, "added")?;
    turn.play.prompt(turn.who, opening(&turn.scene.house.races[races.len()].row));
    Ok(())
}

pub fn delete(turn: &mut Turn, command: &Command) -> Done {
    let (place, mut rows) = (place_in(&turn.scene.house, command)?, turn.rows(Table::Races));
    if rows.len() == 1 {
        return refuse("Keep at least one race.");
    }
    let race = rows.remove(place);
    turn.rewrite(Table::Races, rows);
    turn.done(format!("Race deleted: {}", race.cell(NAME)))
}

/// With no row, it is the hero's own race, which the campaign may no longer have.
pub fn export(hero: Hero, mut form: Form) -> Planned {
    let race = match form.command.get(arg::ROW) {
        Some(_) => &hero.house.races[place_in(hero.house, form.command)?],
        None => &*hero.race(),
    };
    let note = "Copy this text. At the other table, use “Paste a race” in the race editor.";
    form.titled(&format!("Export {}", race.name()), note);
    // The field is only there to be copied from, so whatever is typed over it is dropped.
    let _typed = form.command.get(arg::TEXT);
    let own = charts::OWN.map(|chart| match chart {
        Table::Traits => charts::exported(chart, &race_traits::to_export(hero.house, race)),
        _ => charts::exported(chart, hero.house.own_chart(chart, race)),
    });
    let text = race.exported() + &own.concat();
    form.show(Field::new(arg::TEXT, "Race as text", Input::Lines, &text));
    form.menu()
}

pub fn paste(hero: Hero, mut form: Form) -> Planned {
    form.titled("Paste a race", "Paste the text that “Export” gave at the other table.");
    let (command, races) = (form.command, hero.house.tables.rows(Table::Races));
    let shown = command.get(arg::TEXT).unwrap_or_default();
    form.show(Field::new(arg::TEXT, "Race as text", Input::Lines, &shown));
    let (text, own_charts) = match command.need("race’s text", command.given(arg::TEXT)) {
        Ok(text) => charts::imported(text)?,
        Err(blank) => return form.plan("Add race", move |_| Err(blank.into())),
    };
    let race = Race::read(&imported(&text)?);
    let (name, ours) = (race.name(), place_of(races, race.name()));
    form.sections(|| vec![Section::bare(vec![Block::Rows(vec![Row::new(name, race.describe())])])]);
    form.offer.warnings = unpaired(&race.row);
    if let Some(place) = ours {
        let theirs = race.row.clone().known_as(races[place].id());
        let effect = || preview(hero, place, [&races[place], &theirs]);
        form.sections(|| vec![Section::new("What replacing ours would do", vec![effect()])]);
        let warning = format!("There is already a race called “{name}”. Adding keeps both.");
        form.offer.warnings.push(warning);
        form.confirm("Replace ours", command.clone().with(arg::REPLACE, true));
    }
    let (replaced, end) = (ours.filter(|_| command.flag(arg::REPLACE)), races.len());
    let (name, mut row) = (unused_name(races, name), race.row);
    form.plan("Add race", move |turn| {
        if replaced.is_none() {
            set_cell(&mut row, NAME, &name);
        }
        let (place, how) = replaced.map_or((end, "added"), |place| (place, "replaced"));
        welcome(turn, place, row, how)?;
        let (house, tables) = (&turn.scene.house, &mut turn.play.tables);
        for (chart, rows) in charts::OWN.into_iter().zip(own_charts) {
            if house.own_chart(chart, &house.races[place]) != rows {
                tables.push((charts::id(chart, &house.races[place].row), rows));
            }
        }
        Ok(())
    })
}
