//! How the library's entries become part of a hero.

use serde_json::Value;

use super::hero::{Hero, ManaKi};
use super::house::House;
use super::saved::{Build, Thing};
use super::tables::{Kind, Table, Trait};
use super::verbs::{Verb, arg};
use crate::kit::Scene;
use crate::kit::stocking::{Sort, Stock, Stocking};
use crate::play::Who;
use crate::records::written;
use crate::sheet::{Category, Command, TableRow};

const SORTS: [(Kind, Category, &str); 7] = [
    (Kind::Item, Category::Item, "Item"),
    (Kind::Weapon, Category::Item, "Weapon"),
    (Kind::Armour, Category::Item, "Armour"),
    (Kind::Magic, Category::Spell, "Magic"),
    (Kind::Ability, Category::Ability, "Ability"),
    (Kind::Style, Category::Ability, "Fighting style"),
    (Kind::Passive, Category::Ability, "Passive"),
];

fn thing(kind: Kind, row: &TableRow) -> Option<Thing> {
    let mut thing = Thing::from_row(kind, row).ok()?;
    if kind.has_tiers() {
        thing.set(Trait::Tier, "1").ok()?;
    }
    Some(thing)
}

impl Stocking for ManaKi {
    const OWNERS: &[&str] = &["/traits/worn", "/traits/damaged", "/traits/tier"];
    const OWNERS_FIELDS: &[&str] = &["damaged", "tier"];

    fn sorts() -> Vec<Sort> {
        let sort = |(kind, category, label): (Kind, _, _)| {
            let list = [if kind.is_learned() { "build" } else { "gear" }, "things"];
            let blank = thing(kind, &kind.blank()).map_or(Value::Null, |blank| written(&blank));
            Sort {
                kind: kind.noun(),
                note: "/traits/note",
                ..Sort::new(category, label, list, blank)
            }
        };
        SORTS.map(sort).into()
    }

    fn stock(house: &House) -> Vec<Stock> {
        let mut all = Vec::new();
        for (kind, category, sort) in SORTS.into_iter().filter(|sort| sort.0.is_learned()) {
            for one in house.starters(kind).iter().filter_map(|row| thing(kind, row)) {
                let stock = Stock::new(category, &one.name, one.text(Trait::Note));
                all.push(Stock { sort, thing: written(&one), ..stock });
            }
        }
        all
    }

    fn shop(command: &Command) -> Option<(Category, &'static str)> {
        let kind = command.get(arg::KIND).filter(|_| Verb::Add.is(command))?;
        SORTS.iter().find(|sort| sort.0.noun() == kind).map(|sort| (sort.1, sort.2))
    }

    fn fit(scene: &mut Scene<Self>, who: Who, _: i32) {
        let Some((new, rest)) = scene.cast[who].gear.things.split_last_mut() else { return };
        let is_suited = rest.iter().any(|worn| worn.kind == Kind::Armour && worn.is_worn());
        if new.kind == Kind::Armour && is_suited {
            new.traits.insert(Trait::Worn.key().to_owned(), "No".to_owned());
        } else {
            new.traits.remove(Trait::Worn.key());
        }
    }

    fn race(hero: Hero) -> String {
        hero.house.tables.name(Table::Races, &hero.build.race).to_owned()
    }

    fn call_race(build: &mut Build, name: &str) {
        name.clone_into(&mut build.race);
    }
}
