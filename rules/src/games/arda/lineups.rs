//! What the balance bench compares. Arda has no classes, and its races change no number.

use super::hero::Arda;
use super::house::House;
use super::tables::gear::{MODELS, Sort};
use super::tables::{FEATS, SCHOOL_FEATS};
use super::verbs::{Verb, arg};
use crate::kit::lineups::{Lineup, Lineups, WEAPONS};

impl Lineups for Arda {
    fn lineups(_: &House) -> Vec<Lineup> {
        let schools = FEATS[..SCHOOL_FEATS].iter().map(|feat| feat.0);
        let weapons = MODELS.iter().filter(|model| matches!(model.sort, Sort::Weapon(_))).skip(1);
        let take = |name: &str| Verb::Take.with(arg::MODEL, name).with(arg::PRICE, 0);
        vec![
            Lineup::new(["school", "schools"], schools, &|name| Verb::Feat.with(arg::NAME, name)),
            Lineup {
                usual: &[
                    "Dagger",
                    "Mace",
                    "Spear",
                    "Rapier",
                    "Longsword",
                    "Great axe",
                    "Greatsword",
                ],
                ..Lineup::new(WEAPONS, weapons.map(|model| model.name), &take)
            },
        ]
    }
}
