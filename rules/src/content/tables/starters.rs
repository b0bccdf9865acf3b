//! The tables that every campaign has, to roll and to copy.

use crate::content::craft::{Desk, book_id};
use crate::dice::Expression;
use crate::records::{Article, Lot, RollRow, RollTable, written};
use crate::sheet::Category;

const WEATHER: [(u32, &str); 7] = [
    (3, "Clear and still"),
    (3, "Grey, with a steady wind"),
    (2, "Rain for 1d6 hours"),
    (1, "Fog that hides all beyond 3d10 paces"),
    (1, "Bitter cold"),
    (1, "Heavy heat"),
    (1, "A storm that breaks in 1d4 hours"),
];
/// A name, the places in the bestiary of its first and last foes, and how many come.
const ENCOUNTERS: [(&str, usize, usize, &str); 3] = [
    ("Easy encounters", 0, 5, "1d4+1"),
    ("Hard encounters", 6, 11, "1d3"),
    ("Deadly encounters", 12, 17, "1"),
];

fn table(name: &str, description: &str, rows: impl Iterator<Item = RollRow>) -> Article {
    let rows = rows.enumerate().map(|(nth, row)| RollRow { id: format!("row{nth}"), ..row });
    Article {
        id: book_id(Category::Table, name),
        description: description.to_owned(),
        body: written(&RollTable { dice: String::new(), rows: rows.collect() }),
        ..Article::new(Category::Table, name)
    }
}

pub(super) fn all(desk: &Desk) -> Vec<Article> {
    let encounters = ENCOUNTERS.map(|(name, first, last, count)| {
        let count = count.parse().unwrap_or(Expression::constant(1));
        let row = |foe: &Article| {
            let lots = vec![Lot::of("foe".to_owned(), &foe.id, count.clone())];
            RollRow { weight: 1, lots, ..RollRow::default() }
        };
        let foes = desk.book(Category::Foe).iter().take(last + 1).skip(first);
        Article {
            hidden: true,
            ..table(name, "A house default, from the game’s foes.", foes.map(row))
        }
    });
    let row =
        |(weight, text): (u32, &str)| RollRow { weight, text: text.into(), ..RollRow::default() };
    let weather = table("Weather", "A house default.", WEATHER.into_iter().map(row));
    encounters.into_iter().chain([weather]).collect()
}
