//! How the library's entries become part of a hero. The book has no spells or abilities.

use super::hero::{Hero, Medaevum};
use super::house::House;
use super::saved::Build;
use super::verbs::{Verb, arg};
use crate::kit::Scene;
use crate::kit::goods::Goods;
use crate::kit::stocking::{Sort, Stock, Stocking};
use crate::play::Who;
use crate::records::written;
use crate::sheet::{Category, Command};

impl Stocking for Medaevum {
    const OWNERS: &[&str] = &["/in_use", "/lost_av"];
    const OWNERS_FIELDS: &[&str] = &[arg::AV];

    fn sorts() -> Vec<Sort> {
        vec![Sort::new(Category::Item, "Item", ["gear", "items"], written(&Self::plain("")))]
    }

    fn stock(_: &House) -> Vec<Stock> {
        Vec::new()
    }

    fn shop(command: &Command) -> Option<(Category, &'static str)> {
        Verb::Take.is(command).then_some((Category::Item, ""))
    }

    fn fit(scene: &mut Scene<Self>, who: Who, _: i32) {
        if let Some((new, rest)) = scene.cast[who].gear.items.split_last_mut() {
            new.in_use =
                new.protects() && !rest.iter().any(|worn| worn.in_use && worn.kind == new.kind);
        }
    }

    fn race(hero: Hero) -> String {
        hero.build.lineage.clone()
    }

    fn call_race(build: &mut Build, name: &str) {
        name.clone_into(&mut build.lineage);
    }
}
