//! What the balance bench can set against each other in a game.

use super::scene::Parts;
use crate::sheet::Command;

/// One kind of choice that a character is made with.
pub struct Lineup {
    /// "class" and "classes". They are also keys in an address.
    pub one: &'static str,
    pub many: &'static str,
    /// Each one's name, and the command that gives it to a draft.
    pub options: Vec<(String, Command)>,
    /// Those that are compared unless others are named. With none, the first few are.
    pub usual: &'static [&'static str],
    /// The one that everyone has while something else is compared, or empty to roll it.
    pub plain: &'static str,
    /// They are taken after the rest is rolled, and a move is named after each.
    pub are_weapons: bool,
}

impl Lineup {
    pub fn new<'a>(
        [one, many]: [&'static str; 2],
        names: impl Iterator<Item = &'a str>,
        command: &dyn Fn(&str) -> Command,
    ) -> Self {
        let options = names.map(|name| (name.to_owned(), command(name))).collect();
        Self { one, many, options, usual: &[], plain: "", are_weapons: [one, many] == WEAPONS }
    }
}

pub const CLASSES: [&str; 2] = ["class", "classes"];
pub const RACES: [&str; 2] = ["race", "races"];
pub const WEAPONS: [&str; 2] = ["weapon", "weapons"];

pub trait Lineups: Parts {
    /// The first is compared unless another is asked for.
    fn lineups(house: &Self::House) -> Vec<Lineup>;

    /// Frees their hands, where taking a weapon does not.
    fn disarm(_gear: &mut Self::Gear) {}
}
