//! How the library's entries become part of a hero.

use serde_json::Value;

use super::actions::shop::{qualities, shelved};
use super::hero::{Arda, Hero};
use super::house::House;
use super::saved::{Build, Favourite, Feat, Item, Learned};
use super::tables::magic::PRESETS;
use super::tables::{FEATS, PROFICIENCY, WEAPON_FOCUS};
use super::verbs::{Verb, arg};
use crate::kit::Scene;
use crate::kit::combat::line;
use crate::kit::goods::Goods;
use crate::kit::stocking::{Sort, Stock, Stocking};
use crate::play::Who;
use crate::records::{read, written};
use crate::sheet::{Category, Command, Verbs};

const FEAT: &str = "Feat";
const CASTING: &str = "Casting";

/// What the GM gives fills no slot.
fn gift(name: &str) -> Value {
    written(&Feat { name: name.to_owned(), free: true, ..Feat::default() })
}

impl Stocking for Arda {
    const OWNERS: &[&str] =
        &["/count", "/equipped", "/hasty", "/used_today", "/wear", "/broken", "/rank", "/target"];
    const OWNERS_FIELDS: &[&str] = &[arg::BROKEN, arg::HASTY, PROFICIENCY, WEAPON_FOCUS];

    fn sorts() -> Vec<Sort> {
        let learned = written(&Learned { rank: 1, ..Learned::default() });
        vec![
            Sort::new(Category::Item, "Item", ["gear", "items"], written(&Self::plain(""))),
            Sort {
                note: "",
                ..Sort::new(Category::Spell, "Learned spell", ["build", "spells"], learned)
            },
            Sort {
                note: "",
                ..Sort::new(Category::Spell, CASTING, ["gear", "favourites"], Value::Null)
            },
            Sort::new(Category::Ability, FEAT, ["build", "feats"], gift("")),
        ]
    }

    fn stock(_: &House) -> Vec<Stock> {
        let casting = |&(name, words): &(&str, &str)| {
            let spell = line(&["cast school=Verbal ", words].concat());
            let thing = written(&Favourite { spell, ..Favourite::default() });
            Stock {
                sort: CASTING,
                thing,
                ..Stock::new(Category::Spell, name, "A common verbal spell.")
            }
        };
        let feat = |&(name, about): &(&str, &str)| Stock {
            sort: FEAT,
            thing: gift(name),
            ..Stock::new(Category::Ability, name, about)
        };
        PRESETS.iter().map(casting).chain(FEATS.iter().map(feat)).collect()
    }

    fn shop(command: &Command) -> Option<(Category, &'static str)> {
        match Verb::of(command).ok()? {
            Verb::Shop => Some((Category::Item, "")),
            _ => None,
        }
    }

    fn inherited(thing: &Value) -> String {
        let Ok(item) = read::<Item>(thing) else { return String::new() };
        match item.book() {
            Some(model) if item.dice.is_some() => qualities(model),
            model => model.map(|model| shelved(model).1).unwrap_or_default(),
        }
    }

    fn fit(scene: &mut Scene<Self>, who: Who, _: i32) {
        if let Some((new, rest)) = scene.cast[who].gear.items.split_last_mut() {
            let is_taken = rest.iter().any(|worn| {
                worn.equipped && worn.armour().is_some() && worn.is_suit() == new.is_suit()
            });
            new.equipped = new.armour().is_none() || !is_taken;
        }
    }

    fn race(hero: Hero) -> String {
        hero.build.words.get(arg::RACE).cloned().unwrap_or_default()
    }

    fn call_race(build: &mut Build, name: &str) {
        build.words.insert(arg::RACE.to_owned(), name.to_owned());
    }
}
