//! What the balance bench compares. Roll-Up has no classes, and one race until a table adds more.

use super::hero::RollUp;
use super::house::House;
use super::tables::Table;
use super::tables::scores::{ATTACKS, rolled_score};
use super::verbs::{Verb, arg};
use crate::kit::lineups::{Lineup, Lineups, RACES, WEAPONS};

impl Lineups for RollUp {
    fn lineups(house: &House) -> Vec<Lineup> {
        let races = house.races.iter().map(|race| race.name());
        let gear = house.tables.rows(Table::Gear).iter();
        let weapons = gear
            .filter(|row| rolled_score(row.cell(2)).is_some_and(|score| ATTACKS.contains(&score)));
        vec![
            Lineup::new(RACES, races, &|name| Verb::Race.with(arg::RACE, name)),
            Lineup::new(WEAPONS, weapons.map(|row| row.cell(0)), &|name| {
                Verb::Take.with(arg::NAME, name)
            }),
        ]
    }
}
