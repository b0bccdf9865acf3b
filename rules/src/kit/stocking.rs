//! How a library's items, spells, abilities and races become part of a hero.

use serde_json::Value;

use super::goods::{Goods, good};
use super::scene::{Hero, Scene};
use crate::play::Who;
use crate::records::{Good, Workings, read};
use crate::sheet::{Category, Command};

/// One kind of thing on one of a hero's lists. Places inside a thing are JSON pointers.
pub struct Sort {
    pub category: Category,
    /// What it is called, and saved as.
    pub label: &'static str,
    /// `build` or `gear`, and the list's field in that.
    pub list: [&'static str; 2],
    /// The `kind` that tells it from others on its list, or empty.
    pub kind: &'static str,
    pub name: &'static str,
    /// Where its description goes, or empty.
    pub note: &'static str,
    /// A new one, or null if none can be made from nothing.
    pub blank: Value,
}

impl Sort {
    pub fn new(
        category: Category,
        label: &'static str,
        list: [&'static str; 2],
        blank: Value,
    ) -> Self {
        Self { category, label, list, kind: "", name: "/name", note: "/note", blank }
    }
}

/// One of the book's or the starter spells, abilities or races.
#[derive(Default)]
pub struct Stock {
    pub category: Category,
    pub name: String,
    pub about: String,
    pub does: Workings,
    /// The label of its [`Sort`], or empty for a trait that is only its effects.
    pub sort: &'static str,
    /// As the game saves it. For a race, what the verb `race` takes, if others can be based on it.
    pub thing: Value,
}

impl Stock {
    pub fn new(category: Category, name: &str, about: &str) -> Self {
        Self { category, name: name.to_owned(), about: about.to_owned(), ..Self::default() }
    }
}

/// A spell or an ability for which a game has no [`Sort`] is had as a trait.
pub trait Stocking: Goods {
    /// What is its owner's affair in a thing, and stays when the library rewrites it.
    const OWNERS: &[&str];

    /// The keys of the fields in a thing's drawer that are no part of an entry, beside its name,
    /// note and count.
    const OWNERS_FIELDS: &[&str] = &[];

    fn sorts() -> Vec<Sort>;

    /// Its items are its [`Goods::wares`]. With no races here, they are those of its regions.
    fn stock(house: &Self::House) -> Vec<Stock>;

    /// What the offer of this command lists, if it is a shop: a category, and a sort or else all.
    fn shop(command: &Command) -> Option<(Category, &'static str)>;

    /// Makes a thing that only names one of the book's into one whose numbers can be changed.
    fn unbind(_thing: &mut Value) {}

    /// What a thing has from the book that none of its fields shows.
    fn inherited(_thing: &Value) -> String {
        String::new()
    }

    /// Notes in an item what it is worth, in a game that saves that.
    fn price(_item: &mut Value, _worth: i32) {}

    /// Puts their newest item to use, if nothing has to make way. They `paid` so much for it.
    fn fit(scene: &mut Scene<Self>, who: Who, paid: i32);

    fn race(hero: Hero<Self>) -> String;

    /// Gives their people another name, and leaves their numbers.
    fn call_race(build: &mut Self::Build, name: &str);
}

/// [`Stocking`], with the game's types hidden.
pub trait Stocked {
    fn owners(&self) -> &'static [&'static str];
    fn owners_fields(&self) -> &'static [&'static str];
    fn sorts(&self) -> Vec<Sort>;
    fn stock(&self) -> Vec<Stock>;
    fn unbind(&self, thing: &mut Value);
    fn inherited(&self, thing: &Value) -> String;
    fn price(&self, item: &mut Value, worth: i32);
    /// `None` if it is not one of the game's items.
    fn good(&self, item: &Value) -> Option<Good>;
    fn fit(&mut self, who: Who, paid: i32);
    fn race(&self, who: Who) -> String;
    fn call_race(&mut self, who: Who, name: &str);
}

impl<G: Stocking> Stocked for Scene<G> {
    fn owners(&self) -> &'static [&'static str] {
        G::OWNERS
    }

    fn owners_fields(&self) -> &'static [&'static str] {
        G::OWNERS_FIELDS
    }

    fn sorts(&self) -> Vec<Sort> {
        G::sorts()
    }

    fn stock(&self) -> Vec<Stock> {
        G::stock(&self.house)
    }

    fn unbind(&self, thing: &mut Value) {
        G::unbind(thing);
    }

    fn inherited(&self, thing: &Value) -> String {
        G::inherited(thing)
    }

    fn price(&self, item: &mut Value, worth: i32) {
        G::price(item, worth);
    }

    fn good(&self, item: &Value) -> Option<Good> {
        good::<G>(&read(item).ok()?)
    }

    fn fit(&mut self, who: Who, paid: i32) {
        G::fit(self, who, paid);
    }

    fn race(&self, who: Who) -> String {
        G::race(Hero::of(self, who))
    }

    fn call_race(&mut self, who: Who, name: &str) {
        G::call_race(&mut self.cast[who].build, name);
    }
}
