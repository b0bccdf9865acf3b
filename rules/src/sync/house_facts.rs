//! A campaign's settings, tables, regions and kept foes, each as a label and a value.

use crate::house::ANY_REGION;
use crate::kit::links::{self, REGION};
use crate::kit::words::{counted, dotted};
use crate::records::Campaign;
use crate::registry::Game;
use crate::sheet::{Refusal, TableRow};

pub(super) fn of(campaign: &Campaign) -> Result<Vec<[String; 2]>, Refusal> {
    let (game, house) = (Game::saved_as(&campaign.game)?, &campaign.house);
    let mut facts = Vec::new();
    let mut add = |label: &str, value: &str| facts.push([label.to_owned(), value.to_owned()]);
    add("Name", &campaign.name);
    add("Region", if campaign.region.is_empty() { ANY_REGION } else { campaign.region_name() });
    add("Starting level", &campaign.level.max(1).to_string());
    for ruling in game.info().rulings {
        let chosen = ruling.switch.iter().find(|position| house.is(ruling.id, position.id));
        if let Some(position) = chosen.or(ruling.switch.first()) {
            add(ruling.title, position.label);
        }
    }
    let shown =
        |table: &str, rows: &[TableRow]| links::shown(game.rules().links(), house, table, rows);
    let accounts = game.rules().accounts().map(|accounts| accounts.table);
    for spec in game.rules().tables_in(house) {
        let rows = house.tables.get(&spec.id).unwrap_or(&spec.default);
        for row in &game.rules().in_words(house, &spec, &shown(&spec.id, rows)) {
            if accounts == Some(&spec.id) {
                for (column, heading) in spec.columns.iter().enumerate().skip(1) {
                    add(&format!("{}: {}", row.cell(0), heading.label), row.cell(column));
                }
            } else {
                add(&format!("{}: {}", spec.title, row.cell(0)), &told(row));
            }
        }
    }
    for region in &house.regions {
        add(&region.name, &format!("Own region, {}", counted(region.rows.len() as i32, "row")));
        for row in &shown(REGION, &region.rows) {
            add(&format!("{}: {}", region.name, row.cell(0)), &told(row));
        }
    }
    for foe in &campaign.foes {
        add(&format!("Kept foe: {}", foe.character.name), "");
    }
    Ok(facts)
}

fn told(row: &TableRow) -> String {
    let rolls = match (row.from, row.to) {
        (0, _) => String::new(),
        (from, to) if from == to => from.to_string(),
        (from, to) => format!("{from}–{to}"),
    };
    let cells = row.cells.iter().skip(1).map(String::as_str);
    dotted(&[rolls.as_str()].into_iter().chain(cells).collect::<Vec<_>>())
}
