//! What gear and effects add to a hero's rolls, and take off the damage that they are dealt.

use super::parts::Hero;
use crate::games::roll_up::resolve::Ordeal;
use crate::games::roll_up::saved::Item;
use crate::games::roll_up::tables::Setting;
use crate::games::roll_up::tables::scores::*;
use crate::games::roll_up::words::{AGAINST, EVERY_DEFENSE, RANGES, kind_of};
use crate::kit::effects::{ALL_ROLLS, TO_HIT};
use crate::records::Degree;
use crate::sheet::Explained;

/// The tags that hold for an attack.
pub fn attack_tags(attack: Score, item: Option<&Item>, ranged: bool) -> [&str; 3] {
    [kind_of(attack), RANGES[usize::from(ranged)], item.map_or("", |item| &item.id)]
}

impl<'a> Hero<'a> {
    /// A trauma check, before the GM changes it.
    pub fn ordeal(&self, score: Score) -> Ordeal {
        let bonus = self.nerve(score).total();
        Ordeal { bonus, difficulty: self.house.setting(Setting::Difficulty) }
    }

    /// What is added to the die of a trauma check.
    pub fn nerve(&self, score: Score) -> Explained {
        let mut number = Explained::new("", name(score)).term("points left", self.current(score));
        number.terms.extend(self.held().terms(&[ALL_ROLLS], &[]));
        number
    }

    /// What their tech adds to an item's use and abilities, or `None` if it is beyond them.
    pub fn tech_bonus(&self, item: &Item) -> Option<i32> {
        let spare = self.total(TECH) - item.tech;
        (spare >= -1).then_some(5 * spare)
    }

    /// Why they cannot pay for a roll with an item.
    pub fn lacks_for(&self, item: &Item) -> Option<String> {
        let (pool, _) = item.price().filter(|&(pool, cost)| self.current(pool) < cost)?;
        Some(format!(
            "{} costs {}, and they have {}.",
            item.title(),
            item.price_told(),
            self.current(pool)
        ))
    }

    /// The items that are used on a score's rolls.
    pub fn tools(&self, score: Score) -> impl Iterator<Item = &'a Item> + use<'a> {
        self.gear.items.iter().filter(move |item| item.score == id(score))
    }

    /// The item at hand that adds most to a score's rolls, if any adds something.
    pub fn best_tool(&self, score: Score) -> Option<&'a Item> {
        let worth = |item: &Item| self.tech_bonus(item).map_or(0, |tech| tech + item.bonus);
        self.tools(score)
            .filter(|item| !item.stowed && worth(item) > 0 && self.lacks_for(item).is_none())
            .max_by_key(|item| worth(item))
    }

    pub fn best_attack(&self) -> Score {
        let with_gear = |&attack: &Score| self.using(attack, self.best_tool(attack)).total();
        ATTACKS.rev().max_by_key(with_gear).unwrap_or(ATTACK)
    }

    /// A score as it is rolled, with an item's bonus and tech unless the item is beyond them.
    pub fn using(&self, score: Score, item: Option<&Item>) -> Explained {
        self.using_at(score, item, item.is_some_and(|item| item.ranged && item.is_weapon()))
    }

    /// The same in an attack that is `ranged` or not, whether they make it or meet it.
    pub fn using_at(&self, score: Score, item: Option<&Item>, ranged: bool) -> Explained {
        let (key, tags) = match score {
            _ if ATTACKS.contains(&score) => (TO_HIT, attack_tags(score, item, ranged)),
            _ if DEFENSES.contains(&score) => (EVERY_DEFENSE, [AGAINST[usize::from(ranged)]; 3]),
            _ => (ALL_ROLLS, [""; 3]),
        };
        let mut number = self.held().in_case(self.score(score), &tags);
        if let Some((item, tech)) = item.and_then(|item| Some((item, self.tech_bonus(item)?))) {
            number = number.plus(item.title().to_owned(), item.bonus).plus("tech", tech);
        }
        number.terms.extend(self.held().terms(&[key, ALL_ROLLS], &tags));
        number
    }

    /// What is left of so much damage of a kind, and why it differs if it does.
    pub fn resisted(&self, damage: i32, kind: &str) -> (i32, String) {
        let Some((degree, by)) = self.held().takes(kind) else { return (damage, String::new()) };
        let word = match degree {
            Degree::Weak => "doubles",
            Degree::Resistant => "halves",
            Degree::Immune => "stops",
        };
        (degree.of(damage).min(MAX_AMOUNT), format!("{by} {word} {damage}"))
    }
}
