//! What a race's abilities and disabilities do, as the race editor writes it.

use crate::games::roll_up::hero::{Hero, Turn};
use crate::games::roll_up::house::{House, charts};
use crate::games::roll_up::tables::race::{Race, set_cell};
use crate::games::roll_up::tables::{EFFECTS, Table, place_of};
use crate::games::roll_up::verbs::{Verb, arg};
use crate::kit::Done;
use crate::kit::words::gone;
use crate::sheet::{Command, Section, TableRow};

/// The row that a race's trait goes by, as a row of the race's own table.
fn row_for(house: &House, race: &Race, name: &str) -> TableRow {
    let written = house.traits.find(race, name, Table::Traits);
    let cell = |column| written.map_or("", |one| one.row.cell(column));
    TableRow::new(0, 0, &[name, cell(1), cell(EFFECTS)])
}

/// The race's own table, and whatever its traits take from the campaign's, which another may lack.
pub fn to_export(house: &House, race: &Race) -> Vec<TableRow> {
    let mut rows = house.own_chart(Table::Traits, race).to_vec();
    for row in race.trait_names().map(|name| row_for(house, race, name)) {
        if !row.cell(EFFECTS).is_empty() && place_of(&rows, row.cell(0)).is_none() {
            rows.push(row);
        }
    }
    rows
}

/// The sentences of each of its traits.
pub fn sections(hero: Hero, race: &Race) -> Vec<Section> {
    let (words, mut sections) = (hero.stage().vocabulary(), Vec::<Section>::new());
    let names: Vec<&str> = race.trait_names().collect();
    for (_, name) in names.iter().enumerate().filter(|(at, name)| !names[..*at].contains(name)) {
        let edit = Verb::EditTrait.with(arg::ROW, race.row.id()).with(arg::TRAIT, name);
        let blocks = words.editor(&row_for(hero.house, race, name).workings(EFFECTS), &edit);
        sections.push(Section::new(format!("What “{name}” does"), blocks).folded(true));
    }
    sections
}

pub fn edit(turn: &mut Turn, race: &Race, command: &Command) -> Done {
    let name = race.trait_names().find(|name| command.get(arg::TRAIT) == Some(name));
    let (name, hero) = (name.ok_or_else(|| gone("trait"))?, turn.view());
    let mut rows = hero.house.own_chart(Table::Traits, race).to_vec();
    let place = place_of(&rows, name).unwrap_or_else(|| {
        rows.push(row_for(hero.house, race, name));
        rows.len() - 1
    });
    let cell = hero.stage().vocabulary().edit_cell(rows[place].cell(EFFECTS), command)?;
    set_cell(&mut rows[place], EFFECTS, &cell);
    turn.play.tables.push((charts::id(Table::Traits, &race.row), rows));
    turn.quietly("Edit a race")
}

/// Lets a trait keep its effects when an edit gives it a new name.
pub fn follow_renaming(turn: &mut Turn, old: &Race, new: &Race) {
    fn only_in<'a>(race: &'a Race, other: &Race) -> Vec<&'a str> {
        race.trait_names().filter(|name| other.trait_names().all(|its| its != *name)).collect()
    }
    let (&[from], &[to]) = (&only_in(old, new)[..], &only_in(new, old)[..]) else { return };
    let mut rows = turn.scene.house.own_chart(Table::Traits, old).to_vec();
    if let (Some(place), None) = (place_of(&rows, from), place_of(&rows, to)) {
        let id = rows[place].id().to_owned();
        set_cell(&mut rows[place], 0, to);
        rows[place] = rows[place].clone().known_as(&id);
        turn.play.tables.push((charts::id(Table::Traits, &old.row), rows));
    }
}
