//! One entry of a hero’s lists: a name and some traits, so that one editor serves every kind.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::mana_ki::tables::book::EFFECTS;
use crate::games::mana_ki::tables::{DEFENCES, Kind, NOTHING, SAC, Shape, Trait};
use crate::kit::words::one_of;
use crate::sheet::{Field, Icon, Input, Refusal, TableRow};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Thing {
    pub id: String,
    pub kind: Kind,
    pub name: String,
    /// Those that are not blank, by key.
    pub traits: BTreeMap<String, String>,
}

impl Thing {
    pub fn from_row(kind: Kind, row: &TableRow) -> Result<Self, Refusal> {
        let mut thing = Self { kind, name: row.cell(0).to_owned(), ..Self::default() };
        for (place, &what) in kind.traits().iter().enumerate() {
            thing.set(what, row.cell(place + 1))?;
        }
        Ok(thing)
    }

    pub fn set(&mut self, what: Trait, typed: &str) -> Result<(), Refusal> {
        match what.read(typed)? {
            Some(value) => self.traits.insert(what.key().to_owned(), value),
            None => self.traits.remove(what.key()),
        };
        Ok(())
    }

    pub fn check(&self) -> Result<(), Refusal> {
        self.kind.traits().iter().try_for_each(|&what| what.read(self.text(what)).map(drop))
    }

    pub fn title(&self) -> String {
        match self.name.as_str() {
            _ if self.kind == Kind::Defence => {
                let defence = DEFENCES[self.place(Trait::Defence)];
                format!("{defence}: {}", EFFECTS[self.place(Trait::Resists)])
            }
            "" => format!("New {}", self.kind.noun()),
            name => name.to_owned(),
        }
    }

    /// A trait that its kind lacks is blank, whatever a link may hold.
    pub fn text(&self, what: Trait) -> &str {
        let text = self.traits.get(what.key()).filter(|_| self.kind.traits().contains(&what));
        text.map_or("", String::as_str)
    }

    pub fn number(&self, what: Trait) -> Option<i32> {
        let Shape::Number(min, max) = what.shape() else { return None };
        self.text(what).parse().ok().filter(|number| (min..=max).contains(number))
    }

    /// Which of a trait's options it has.
    pub fn place(&self, what: Trait) -> usize {
        let Shape::One(options) = what.shape() else { return 0 };
        let chosen = options.iter().position(|&option| option == self.text(what));
        chosen.unwrap_or_else(|| usize::from(what == Trait::Range && self.seems_ranged()))
    }

    /// The starter lists and stat blocks give no range, so it is guessed until someone sets it.
    fn seems_ranged(&self) -> bool {
        let name = self.name.to_ascii_lowercase();
        self.place(Trait::Against) == SAC || ["bow", "shot"].iter().any(|end| name.ends_with(end))
    }

    /// It does something to a target, by its own dice, roll or condition.
    pub fn is_aimed(&self) -> bool {
        let has_dice = !self.text(Trait::Dice).is_empty();
        self.kind.attacks()
            && (has_dice
                || self.place(Trait::Against) != NOTHING
                || self.place(Trait::Condition) > 0)
    }

    /// Bare hands are the one attack with no id.
    pub fn icon(&self) -> Icon {
        if self.id.is_empty() { Icon::Fist } else { self.kind.icon() }
    }

    pub fn tier(&self) -> i32 {
        self.number(Trait::Tier).unwrap_or(1)
    }

    pub fn is_worn(&self) -> bool {
        self.place(Trait::Worn) == 0
    }

    pub fn field(&self, what: Trait) -> Field {
        let (key, label) = (what.key(), what.label());
        match what.shape() {
            Shape::One(options) => one_of(key, label, options, self.place(what)),
            Shape::Number(min, max) => {
                Field::new(key, label, Input::Number(min, max), &self.text(what))
            }
            Shape::Text => Field::line(key, label, self.text(what)),
            Shape::Dice => Field::line(key, label, self.text(what)).saying_its_dice(),
        }
    }
}
