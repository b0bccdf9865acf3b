//! A campaign's settings, tables, regions and kept foes, each as a label and a value.

use indexmap::IndexMap;

use crate::house::ANY_REGION;
use crate::kit::links::{self, REGION};
use crate::kit::words::{counted, dotted, when};
use crate::records::{Campaign, Good, Ledger, Volume, written};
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
    add("Coins in the stash", &game.rules().money().told(campaign.stash.coins));
    facts.extend(held("In the stash", &campaign.stash.items));
    Ok(facts)
}

/// How many there are of each item, by its name.
fn held(place: &str, goods: &[Good]) -> Vec<[String; 2]> {
    let mut counts: IndexMap<&str, i64> = IndexMap::new();
    for good in goods {
        *counts.entry(&good.name).or_default() += i64::from(good.count);
    }
    counts
        .into_iter()
        .map(|(name, count)| [format!("{place}: {name}"), count.to_string()])
        .collect()
}

/// Each session and person, and then whatever is written of them.
pub(super) fn of_volume(volume: &Volume) -> Vec<[String; 2]> {
    let mut facts = Vec::new();
    let mut add = |name: &str, about: &str, texts: &[(&str, &str)]| {
        facts.push([name.to_owned(), about.to_owned()]);
        let written = texts.iter().filter(|(_, text)| !text.is_empty());
        facts.extend(written.map(|(label, text)| [format!("{name}: {label}"), (*text).to_owned()]));
    };
    for one in &volume.sessions {
        let about = dotted(&[&one.title, when(one.shared, "shared")]);
        add(
            &format!("Session of {}", one.date),
            &about,
            &[("recap", &one.notes), ("GM’s part", &one.gm_notes)],
        );
    }
    for one in volume.entries.iter() {
        let about = dotted(&[
            one.category.noun(),
            when(one.hidden, "hidden"),
            when(one.revealed, "revealed"),
        ]);
        // Only the game could put its numbers into words, and a mark is enough to tell two apart.
        let workings = written(&(&one.does, &one.body, one.worth, one.starter)).to_string();
        let mark = format!("version {:04x}", Ledger::id_from(workings.bytes()) % 0x1_0000);
        let texts = [
            ("description", &*one.description),
            ("secret", &one.secret),
            ("numbers and effects", &mark),
        ];
        add(&one.title(), &about, &texts);
    }
    for one in &volume.people {
        let about = dotted(&[&one.role, &one.race, &one.region, &one.look, when(one.met, "met")]);
        let prices = one.shop.as_ref().map(|shop| format!("{}%", shop.percent)).unwrap_or_default();
        let texts = [
            ("notes", &*one.notes),
            ("want", &one.want),
            ("secret", &one.gm_notes),
            ("prices", &prices),
        ];
        add(&one.name, &about, &texts);
    }
    for one in &volume.people {
        facts.extend(
            one.shop.iter().flat_map(|shop| held(&format!("{} sells", one.name), &shop.stock)),
        );
    }
    facts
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
