//! The regions that a GM makes.

use super::limits::MAX_REGIONS;
use crate::campaign::work::{Work, name_in};
use crate::campaign::{Game, house_rules};
use crate::play::Stop;
use crate::records::{Campaign, HouseRules, OwnRegion};
use crate::sheet::{
    Column, ColumnKind, Command, Entry, Field, Offer, Refusal, TableDie, TableRow, TableSpec,
};

const PREFIX: &str = "region-";
const COLUMNS: &[Column] =
    &[Column::new("Race", ColumnKind::Name), Column::new("Note", ColumnKind::Text)];

pub(super) fn spec(region: &OwnRegion) -> TableSpec {
    TableSpec {
        id: format!("{PREFIX}{}", region.id),
        title: region.name.clone(),
        note: "Who lives here. The more rolls a race covers, the more common it is.".to_owned(),
        die: TableDie::Weighted,
        columns: COLUMNS,
        default: first_rows(),
    }
}

fn first_rows() -> Vec<TableRow> {
    vec![TableRow::new(1, 100, &["Human"])]
}

/// Where a table stands among the campaign's own regions, if it is one.
pub(super) fn place(house: &HouseRules, table: &str) -> Option<usize> {
    let id = table.strip_prefix(PREFIX)?;
    house.regions.iter().position(|region| region.id == id)
}

fn place_in(house: &HouseRules, command: &Command) -> Result<usize, Refusal> {
    let table = command.need("table", command.given("table"))?;
    place(house, table)
        .ok_or_else(|| Refusal::new("That is not one of this campaign’s own regions."))
}

pub(crate) fn offer(campaign: &Campaign, command: &Command) -> Result<Offer, Refusal> {
    let (title, current) = match command.verb() {
        "add-region" => ("Add region", ""),
        _ => ("Rename region", &*campaign.house.regions[place_in(&campaign.house, command)?].name),
    };
    let name = command.get("name").unwrap_or(current);
    let confirm = command.clone().with("name", name);
    Ok(Offer::new(title).field(Field::line("name", "Name", name)).confirm(title, confirm))
}

pub(in crate::campaign) fn apply(
    work: &mut Work,
    campaign: &Campaign,
    command: &Command,
) -> Result<(), Stop> {
    let mut house = campaign.house.clone();
    let title = match command.verb() {
        "add-region" => {
            if house.regions.len() >= MAX_REGIONS {
                return Err(Refusal::new(format!(
                    "A campaign can have at most {MAX_REGIONS} regions of its own. Delete one first."
                ))
                .into());
            }
            let name = unused_name(work, campaign, command, None)?;
            let title = format!("Region added: {name}");
            house.regions.push(OwnRegion { id: work.play.id(), name, rows: first_rows() });
            title
        }
        "rename-region" => {
            let place = place_in(&house, command)?;
            let region = &mut house.regions[place];
            region.name = unused_name(work, campaign, command, Some(&region.name))?;
            format!("Region renamed: {}", region.name)
        }
        _ => {
            let place = place_in(&house, command)?;
            format!("Region deleted: {}", house.regions.remove(place).name)
        }
    };
    house_rules::adopt(work, campaign, house, Entry::new(title))
}

/// Addresses and commands name a region by its name, so no two may share one.
fn unused_name(
    work: &Work,
    campaign: &Campaign,
    command: &Command,
    own: Option<&str>,
) -> Result<String, Refusal> {
    let name = name_in(command, false)?;
    for region in work.library.regions(Game::saved_as(&campaign.game)?, &work.campaign) {
        if region.name.eq_ignore_ascii_case(&name) && own != Some(&region.name) {
            return Err(Refusal::new(format!(
                "There is already a region called “{}”. Choose another name.",
                region.name
            )));
        }
    }
    Ok(name)
}
