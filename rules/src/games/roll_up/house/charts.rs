//! A race's own charts and table of traits, which stand in for the campaign's.

use crate::games::roll_up::tables::race::{NAME, Race, set_cell};
use crate::games::roll_up::tables::{EFFECTS, TABLES, Table};
use crate::kit::words::{span, when};
use crate::records::{HouseRules, MAX_ROLL, Workings};
use crate::sheet::{Refusal, TableRow, TableSpec};

/// The tables that a race may have its own of: first the charts, in the order of [`Race::chart_rolls`].
pub const OWN: [Table; 3] = [Table::Abilities, Table::Disabilities, Table::Traits];
/// In an exported race, it labels a line that belongs to the row above.
const ITS_EFFECTS: &str = "Effects";

/// The same on every device, and for a name in any case.
pub fn hash(name: &str) -> u64 {
    let mix = |hash: u64, byte: u8| {
        (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0000_01b3)
    };
    name.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// A race's id may be long and hold any sign, and a table's is part of an address.
pub fn id(chart: Table, race: &TableRow) -> String {
    format!("{}-{:016x}", chart.id(), hash(race.id()))
}

/// The [`hash`] of the id of the race whose table this is.
pub fn owner(table: &str) -> Option<u64> {
    u64::from_str_radix(table.split_once('-')?.1, 16).ok()
}

/// Which chart a table is some race's own of.
pub fn kind_of(table: &str) -> Option<Table> {
    let is_it = |chart: &Table| table.split_once('-').is_some_and(|(kind, _)| kind == chart.id());
    OWN.into_iter().find(is_it)
}

pub fn title(chart: Table, race: &str) -> String {
    format!("{} of {race}", chart.title())
}

/// A chart for each race that rolls on one, and any other that has been filled in.
pub fn specs(rules: &HouseRules) -> Vec<TableSpec> {
    let spec = |chart: Table, id: String, race: &str| TableSpec {
        id,
        title: title(chart, race),
        note: match chart {
            Table::Traits => "What this race’s abilities and disabilities do, by name.".to_owned(),
            _ => format!("While it is empty, this race rolls on the campaign’s {}.", chart.title()),
        },
        ..TABLES[chart as usize].spec()
    };
    let mut specs = Vec::new();
    for race in TABLES[Table::Races as usize].rows(rules).iter().map(Race::read) {
        for (place, chart) in OWN.into_iter().enumerate() {
            let id = id(chart, &race.row);
            if chart != Table::Traits && race.chart_rolls(place) > 0
                || rules.tables.contains_key(&id)
            {
                specs.push(spec(chart, id, race.row.cell(NAME)));
            }
        }
    }
    for id in rules.tables.keys() {
        if let Some(chart) = kind_of(id).filter(|_| specs.iter().all(|spec| spec.id != *id)) {
            specs.push(spec(chart, id.clone(), "a deleted race"));
        }
    }
    specs
}

/// Its rows as lines of an exported race.
pub fn exported(chart: Table, rows: &[TableRow]) -> String {
    let line = |row: &TableRow| {
        let (name, text) = (row.cell(0).replace('|', "/"), row.cell(1));
        let rolls =
            if chart == Table::Traits { String::new() } else { span(row.from, row.to) + " | " };
        let cells = format!("{rolls}{name} | {text}").replace('\n', " ");
        let effects = format!("\n{ITS_EFFECTS}: {}", row.cell(EFFECTS));
        let effects = when(!row.cell(EFFECTS).is_empty(), &effects);
        format!("\n{}: {}{effects}", chart.title(), cells.trim_end_matches([' ', '|']))
    };
    rows.iter().map(line).collect()
}

/// Takes those lines out of a pasted race, and gives the rest of it with each chart's rows.
pub fn imported(text: &str) -> Result<(String, [Vec<TableRow>; 3]), Refusal> {
    let (mut rest, mut charts, mut last) = (String::new(), OWN.map(|_| Vec::new()), 0);
    for line in text.lines() {
        let (label, cells) =
            line.trim_start_matches(['>', '`', ' ']).split_once(':').unwrap_or_default();
        if let Some(row) = charts[last].last_mut().filter(|_| label == ITS_EFFECTS) {
            if Workings::in_cell(cells.trim())?.is_empty() {
                return Err(Refusal::new(
                    "A row’s effects are missing. Paste the race as it was exported.",
                ));
            }
            set_cell(row, EFFECTS, cells);
            continue;
        }
        let Some(place) = OWN.iter().position(|chart| chart.title().eq_ignore_ascii_case(label))
        else {
            rest += &[line, "\n"].concat();
            continue;
        };
        let rows: &mut Vec<TableRow> = &mut charts[place];
        last = place;
        if OWN[place] == Table::Traits {
            let cells: Vec<&str> = cells.splitn(2, '|').map(str::trim).collect();
            if cells[0].is_empty() {
                return Err(Refusal::new(format!("{label}: row {} needs a name.", rows.len() + 1)));
            }
            rows.push(TableRow::new(0, 0, &cells));
            continue;
        }
        let row = read_row(cells).filter(|row| rows.last().is_none_or(|last| last.to < row.from));
        rows.push(row.ok_or_else(|| {
            Refusal::new(format!(
                "{label}: write row {} as “1–3 | Name | Description”, with rolls after the last row’s.",
                rows.len() + 1
            ))
        })?);
    }
    Ok((rest, charts))
}

fn read_row(text: &str) -> Option<TableRow> {
    let cells: Vec<&str> = text.splitn(3, '|').map(str::trim).collect();
    let (from, to) = cells[0].split_once(['–', '-']).unwrap_or((cells[0], cells[0]));
    let (from, to) = (from.trim().parse().ok()?, to.trim().parse().ok()?);
    let is_sound = (1..=to).contains(&from) && to <= MAX_ROLL && !cells.get(1)?.is_empty();
    is_sound.then(|| TableRow::new(from, to, &cells[1..]))
}
