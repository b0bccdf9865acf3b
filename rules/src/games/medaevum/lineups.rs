//! What the balance bench compares. A lineage changes no number.

use super::hero::Medaevum;
use super::house::House;
use super::tables::Table;
use super::verbs::{Verb, arg};
use crate::kit::lineups::{CLASSES, Lineup, Lineups, WEAPONS};

impl Lineups for Medaevum {
    fn lineups(house: &House) -> Vec<Lineup> {
        let names = |table: Table| house.tables.rows(table).iter().map(|row| row.cell(0));
        vec![
            Lineup::new(CLASSES, names(Table::Classes), &|name| Verb::Class.with(arg::CLASS, name)),
            Lineup::new(WEAPONS, names(Table::Weapons), &|name| Verb::Take.with(arg::NAME, name)),
        ]
    }
}
