//! A campaign's parts as JSON to merge. A table that was never edited stands there with its
//! default rows, so that two first edits of it merge row by row.

use serde_json::{Value, json};

use super::part::Part;
use crate::kit::merging::Accounts;
use crate::merge::{Rule, Shape};
use crate::records::{Campaign, MAX_COINS, OwnRegion, read, written};
use crate::registry::Game;
use crate::sheet::{TableDie, TableRow, TableSpec, read_number};

/// Rows that share out a die's faces make sense only together.
const LAYOUT: &str = "* *.from *.to";
const MAX_AMOUNT: i32 = 1_000_000_000;

const RULES: Shape = Shape {
    rules: &[
        ("switches", Rule::Fields),
        ("rolled.* listed.*", Rule::List),
        ("rolled.*.*.cells listed.*.*.cells", Rule::Slots),
    ],
    together: &[("rolled.*", LAYOUT)],
    also: None,
};
const REGIONS: Shape = Shape {
    rules: &[("", Rule::List), ("*.rows", Rule::List), ("*.rows.*.cells", Rule::Slots)],
    together: &[("*", "name formerly"), ("*.rows", LAYOUT)],
    also: None,
};
const FOES: Shape = Shape::of(&[("", Rule::List)]);
const STASH: Shape = Shape::of(&[
    ("coins", Rule::Amount(-MAX_COINS, MAX_COINS)),
    ("trades", Rule::Amount(0, i32::MAX)),
    ("items paid", Rule::List),
]);
const ACCOUNT: Shape =
    Shape::of(&[("amounts", Rule::Slots), ("amounts.*", Rule::Amount(0, MAX_AMOUNT))]);

pub(super) fn shape(part: &Part) -> &'static Shape {
    match part {
        Part::Regions => &REGIONS,
        Part::Foes => &FOES,
        Part::Stash => &STASH,
        Part::Account(_) => &ACCOUNT,
        _ => &RULES,
    }
}

fn accounts(campaign: &Campaign) -> Option<&'static Accounts> {
    Game::with_id(&campaign.game)?.rules().accounts()
}

fn account_rows(campaign: &Campaign) -> &[TableRow] {
    let rows = accounts(campaign).and_then(|accounts| campaign.house.tables.get(accounts.table));
    rows.map_or(&[], Vec::as_slice)
}

pub(super) fn account_ids(campaign: &Campaign) -> impl Iterator<Item = String> {
    account_rows(campaign).iter().map(|row| row.id().to_ascii_lowercase())
}

/// The game's tables, less its accounts, each with the field that it stands under.
fn tables(campaign: &Campaign) -> impl Iterator<Item = (&'static str, TableSpec)> + use<> {
    let apart = accounts(campaign).map(|accounts| accounts.table);
    let specs = Game::with_id(&campaign.game).map(|game| game.rules().tables()).unwrap_or_default();
    let kept = specs.into_iter().filter(move |spec| apart != Some(&spec.id));
    kept.map(|spec| (if spec.die == TableDie::None { "listed" } else { "rolled" }, spec))
}

/// Whether a table is one that the campaign's rows have added to the game's.
fn is_added(campaign: &Campaign) -> impl Fn(&str) -> bool + use<> {
    let specs = Game::with_id(&campaign.game).map(|game| game.rules().tables()).unwrap_or_default();
    move |id| specs.iter().all(|spec| spec.id != id)
}

fn spelled_out(rows: &[TableRow], columns: usize) -> Value {
    let row = |row: &TableRow| {
        let cells: Vec<_> = (0..columns.max(row.cells.len())).map(|at| row.cell(at)).collect();
        json!({ "id": row.id(), "from": row.from, "to": row.to, "cells": cells })
    };
    rows.iter().map(row).collect()
}

fn rows_in(value: &Value) -> Result<Vec<TableRow>, String> {
    let rows: Vec<TableRow> = read(value)?;
    let mut rows: Vec<_> = rows.iter().map(|row| row.clone().known_as(row.id())).collect();
    rows.sort_by_key(|row| row.from);
    Ok(rows)
}

pub(super) fn part(campaign: &Campaign, part: &Part) -> Value {
    let Campaign { name, region, level, house, foes, .. } = campaign;
    match part {
        Part::Foes => written(foes),
        Part::Stash => written(&campaign.stash),
        Part::Start => json!({ "region": region, "level": level }),
        Part::Regions => {
            let own = |OwnRegion { id, name, rows, formerly }: &OwnRegion| {
                let rows = spelled_out(rows, 2);
                json!({ "id": id, "name": name, "formerly": formerly, "rows": rows })
            };
            house.regions.iter().map(own).collect()
        }
        Part::Account(id) => {
            let row =
                account_rows(campaign).iter().find(|row| row.id().to_ascii_lowercase() == *id);
            let starts = accounts(campaign).map_or(&[][..], |accounts| accounts.starts);
            let amount = |(column, &start): (usize, &i32)| {
                row.map_or(start, |row| read_number(row.cell(column), 0..=MAX_AMOUNT).unwrap_or(0))
            };
            let amounts: Vec<i32> = (1..).zip(starts).map(amount).collect();
            json!({ "name": row.map(|row| row.cell(0)), "amounts": amounts })
        }
        _ => {
            let switches = &house.switches;
            let mut all = json!({ "name": name, "switches": switches });
            for (field, spec) in tables(campaign) {
                let rows = house.tables.get(&spec.id).unwrap_or(&spec.default);
                all[field][&spec.id] = spelled_out(rows, spec.columns.len());
            }
            let is_added = is_added(campaign);
            for (id, rows) in house.tables.iter().filter(|(id, _)| is_added(id)) {
                all["rolled"][id] = spelled_out(rows, 2);
            }
            all
        }
    }
}

pub(super) fn set_part(campaign: &mut Campaign, part: &Part, value: &Value) -> Result<(), String> {
    match part {
        Part::Foes => campaign.foes = read(value)?,
        Part::Stash => campaign.stash = read(value)?,
        Part::Regions => {
            campaign.house.regions = read(value)?;
            for region in &mut campaign.house.regions {
                region.rows = rows_in(&written(&region.rows))?;
            }
        }
        Part::Start => {
            (campaign.region, campaign.level) = (read(&value["region"])?, read(&value["level"])?);
        }
        Part::Account(id) => set_account(campaign, id, value)?,
        _ => {
            campaign.name = read(&value["name"])?;
            campaign.house.switches = read(&value["switches"])?;
            for (field, spec) in tables(campaign) {
                let rows = &value[field][&spec.id];
                if *rows == spelled_out(&spec.default, spec.columns.len()) {
                    campaign.house.tables.remove(&spec.id);
                } else {
                    campaign.house.tables.insert(spec.id, rows_in(rows)?);
                }
            }
            let is_added = is_added(campaign);
            campaign.house.tables.retain(|id, _| !is_added(id));
            for (id, rows) in value["rolled"].as_object().into_iter().flatten() {
                if is_added(id) && rows.as_array().is_some_and(|rows| !rows.is_empty()) {
                    campaign.house.tables.insert(id.clone(), rows_in(rows)?);
                }
            }
        }
    }
    Ok(())
}

fn set_account(campaign: &mut Campaign, id: &str, value: &Value) -> Result<(), String> {
    let Some(accounts) = accounts(campaign) else { return Ok(()) };
    let (name, amounts): (Option<String>, Vec<i32>) =
        (read(&value["name"])?, read(&value["amounts"])?);
    let mut rows = account_rows(campaign).to_vec();
    let place = rows.iter().position(|row| row.id().to_ascii_lowercase() == id);
    if let Some(place) = place {
        rows.remove(place);
    }
    if let Some(name) = name {
        let cells = [name].into_iter().chain(amounts.iter().map(i32::to_string)).collect();
        let row = TableRow { cells, ..TableRow::default() };
        let row = if row.id().to_ascii_lowercase() == id { row } else { row.known_as(id) };
        rows.insert(place.unwrap_or(rows.len()), row);
    }
    match rows.is_empty() {
        true => campaign.house.tables.remove(accounts.table),
        false => campaign.house.tables.insert(accounts.table.to_owned(), rows),
    };
    Ok(())
}
