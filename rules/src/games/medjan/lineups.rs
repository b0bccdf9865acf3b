//! What the balance bench compares.

use super::hero::Medjan;
use super::house::House;
use super::saved::Gear;
use super::tables::{Class, Grip, Race, Table, Ware};
use super::verbs::{Verb, arg};
use crate::kit::lineups::{CLASSES, Lineup, Lineups, RACES, WEAPONS};
use crate::sheet::Command;

impl Lineups for Medjan {
    fn lineups(_: &House) -> Vec<Lineup> {
        let class =
            |class: &Class| (class.name.to_owned(), Verb::Class.with(arg::CLASS, class.id()));
        let race = |race: &Race| (race.name.to_owned(), Verb::Race.with(arg::RACE, race.id()));
        let buy = |ware: &Ware| {
            (ware.name.to_string(), Verb::Buy.with(arg::WARE, ware.id()).with(arg::FREE, true))
        };
        let of = |words| Lineup::new(words, [].into_iter(), &|_| Command::default());
        vec![
            Lineup {
                options: Class::ALL.iter().map(class).collect(),
                usual: &["Barbarian", "Knight", "Paladin", "Ranger", "Rogue", "Sorcerer", "Priest"],
                plain: "Warrior",
                ..of(CLASSES)
            },
            Lineup {
                options: Race::ALL
                    .iter()
                    .filter(|&&race| race != Race::Uncommon)
                    .map(race)
                    .collect(),
                plain: "Human",
                ..of(RACES)
            },
            Lineup {
                options: Ware::ALL.iter().filter(|ware| ware.kind.is_weapon()).map(buy).collect(),
                usual: &[
                    "Dagger",
                    "Whip",
                    "Sword",
                    "Battle axe",
                    "Waraxe",
                    "Sling",
                    "Light crossbow",
                ],
                ..of(WEAPONS)
            },
        ]
    }

    fn disarm(gear: &mut Gear) {
        let held = gear.items.iter_mut().filter(|owned| !owned.item().kind.is_armour());
        held.for_each(|owned| owned.grip = Grip::Stowed);
    }
}
