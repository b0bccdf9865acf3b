//! What the balance bench compares.

use super::hero::ManaKi;
use super::house::House;
use super::tables::{Kind, Table};
use super::verbs::{Verb, arg};
use crate::kit::lineups::{CLASSES, Lineup, Lineups, RACES, WEAPONS};

impl Lineups for ManaKi {
    fn lineups(house: &House) -> Vec<Lineup> {
        let names = |table: Table| house.tables.rows(table).iter().map(|row| row.cell(0));
        let weapons = house.starters(Kind::Weapon).iter().map(|row| row.cell(0));
        let take =
            |name: &str| Verb::Add.with(arg::KIND, Kind::Weapon.noun()).with(arg::NAME, name);
        vec![
            Lineup::new(CLASSES, names(Table::Classes), &|name| Verb::Class.with(arg::CLASS, name)),
            Lineup::new(RACES, names(Table::Races), &|name| Verb::Race.with(arg::RACE, name)),
            Lineup::new(WEAPONS, weapons, &take),
        ]
    }
}
