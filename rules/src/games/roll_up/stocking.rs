//! How the library's entries become part of a hero.

use super::hero::{Hero, RollUp};
use super::house::House;
use super::saved::Build;
use super::tables::race::ABOUT;
use super::tables::{EFFECTS, Table};
use super::verbs::Verb;
use crate::kit::Scene;
use crate::kit::goods::Goods;
use crate::kit::stocking::{Sort, Stock, Stocking};
use crate::play::Who;
use crate::records::written;
use crate::sheet::{Category, Command, TableRow};

impl Stocking for RollUp {
    const OWNERS: &[&str] = &["/stowed"];

    fn sorts() -> Vec<Sort> {
        vec![Sort::new(Category::Item, "Item", ["gear", "items"], written(&Self::plain("")))]
    }

    fn stock(house: &House) -> Vec<Stock> {
        let ability = |row: &TableRow| Stock {
            does: row.workings(EFFECTS),
            ..Stock::new(Category::Ability, row.cell(0), row.cell(1))
        };
        let race = |row: &TableRow| Stock {
            thing: row.cell(0).into(),
            ..Stock::new(Category::Race, row.cell(0), row.cell(ABOUT))
        };
        let charts = [Table::Abilities, Table::Disabilities, Table::Traits];
        let abilities = charts.into_iter().flat_map(|chart| house.tables.rows(chart)).map(ability);
        abilities.chain(house.tables.rows(Table::Races).iter().map(race)).collect()
    }

    fn shop(command: &Command) -> Option<(Category, &'static str)> {
        Verb::Take.is(command).then_some((Category::Item, ""))
    }

    fn fit(scene: &mut Scene<Self>, who: Who, _: i32) {
        if let Some(new) = scene.cast[who].gear.items.last_mut() {
            new.stowed = false;
        }
    }

    fn race(hero: Hero) -> String {
        hero.build.race.first().cloned().unwrap_or_default()
    }

    /// The row that they keep serves for a race that the campaign's table lacks.
    fn call_race(build: &mut Build, name: &str) {
        build.race.splice(..build.race.len().min(1), [name.to_owned()]);
        build.race_id.clear();
    }
}
