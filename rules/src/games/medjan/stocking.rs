//! How the library's entries become part of a hero.

use serde_json::Value;

use super::hero::{Hero, Medjan};
use super::house::House;
use super::saved::{Build, Known, MAX_AMOUNT, Owned, Thing};
use super::tables::*;
use super::verbs::{Verb, arg};
use crate::kit::Scene;
use crate::kit::goods::Goods;
use crate::kit::stocking::{Sort, Stock, Stocking};
use crate::play::Who;
use crate::records::{read, written};
use crate::sheet::{Category, Command, Verbs, signed};

const SPELL: &str = "Spell";

fn own(spell: &Spell) -> Value {
    written(&Known { id: String::new(), own: Some(spell.clone()) })
}

fn race_of(race: &Race) -> Stock {
    let changed = Attribute::ALL.iter().zip(race.modifiers).filter(|(_, by)| *by != 0);
    let changed: String =
        changed.map(|(one, by)| format!("{} {}, ", one.short, signed(by))).collect();
    let about = format!("{} {changed}{} HP, {} MP.", race.lore, race.hp, race.mp);
    Stock { thing: race.id().into(), ..Stock::new(Category::Race, race.name, &about) }
}

impl Stocking for Medjan {
    const OWNERS: &[&str] = &["/grip", "/count", "/paid"];
    const OWNERS_FIELDS: &[&str] = &[arg::TEXT];

    fn sorts() -> Vec<Sort> {
        let item = Sort::new(Category::Item, "Item", ["gear", "items"], written(&Self::plain("")));
        let spell = Sort::new(Category::Spell, SPELL, ["build", "spells"], own(&BLANK_SPELL));
        vec![
            Sort { name: "/what/own/name", ..item },
            Sort { name: "/own/name", note: "/own/text", ..spell },
        ]
    }

    fn stock(_: &House) -> Vec<Stock> {
        let spell = |starter: &Starter| Stock {
            sort: SPELL,
            thing: own(starter.row()),
            ..Stock::new(Category::Spell, &starter.name, &starter.text)
        };
        Starter::ALL.iter().map(spell).chain(Race::ALL.iter().map(race_of)).collect()
    }

    fn shop(command: &Command) -> Option<(Category, &'static str)> {
        match Verb::of(command).ok()? {
            Verb::Shop => Some((Category::Item, "")),
            Verb::Spellbook => Some((Category::Spell, "")),
            _ => None,
        }
    }

    fn unbind(thing: &mut Value) {
        if let Ok(owned) = read::<Owned>(thing) {
            *thing = written(&Owned { what: Thing::Own(owned.item().clone()), ..owned });
        } else if let Ok(known) = read::<Known>(thing) {
            *thing = own(known.spell());
        }
    }

    fn price(item: &mut Value, worth: i32) {
        if let Some(price) = item.pointer_mut("/what/own/price") {
            *price = worth.into();
        }
    }

    fn fit(scene: &mut Scene<Self>, who: Who, paid: i32) {
        let hero = Hero::of(scene, who);
        let grip = hero.gear.items.last().and_then(|new| hero.ready_grip(new));
        if let Some(new) = scene.cast[who].gear.items.last_mut() {
            (new.grip, new.paid) = (grip.unwrap_or(Grip::Stowed), paid.min(MAX_AMOUNT));
        }
    }

    fn race(hero: Hero) -> String {
        hero.people().to_owned()
    }

    fn call_race(build: &mut Build, name: &str) {
        name.clone_into(&mut build.people);
    }
}
