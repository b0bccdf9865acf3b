//! The rules of a roll: a d20 and a bonus, against a difficulty or another d20.

use super::tables::scores::{MAX_AMOUNT, Score};
use crate::sheet::{Bar, Odds, Outcome, Tone};

/// The chance that a d20 and `bonus` come to more than a d20 and `against`, for one face.
pub fn beats(face: i32, bonus: i32, against: i32) -> f64 {
    f64::from((face + bonus - against - 1).clamp(0, 20)) / 20.0
}

/// The odds of a d20 and a bonus, where `success` gives each face's chance.
pub fn odds(bonus: i32, label: &str, needs: String, success: &dyn Fn(i32) -> f64) -> Odds {
    let bar =
        |face: i32| Bar { total: (face + bonus).into(), chance: 0.05, success: success(face) };
    let chance = (1..=20).map(success).sum::<f64>() / 20.0;
    let headline = (!label.is_empty()).then(|| Outcome::new(label, chance, Tone::Good));
    Odds { headline, needs, bars: (1..=20).map(bar).collect(), ..Odds::default() }
}

pub fn roll_label(bonus: i32) -> String {
    format!("Roll d20{}{}", if bonus < 0 { "−" } else { "+" }, bonus.unsigned_abs())
}

/// A check on what is left of Mutation Points, Fear or Shock.
#[derive(Clone, Copy)]
pub struct Ordeal {
    pub bonus: i32,
    pub difficulty: i32,
}

impl Ordeal {
    pub fn passes(self, face: i32) -> bool {
        face > 1 && face + self.bonus >= self.difficulty
    }

    pub fn chance_to_fail(self) -> f64 {
        (1..=20).filter(|&face| !self.passes(face)).count() as f64 / 20.0
    }
}

/// An attack with its numbers worked out.
#[derive(Clone, Copy)]
pub struct Blow {
    pub attack: Score,
    pub bonus: i32,
    /// What effects add to its damage.
    pub extra: i32,
    /// The item's tech is beyond its user.
    pub fails: bool,
}

impl Blow {
    /// The defender wins a tie.
    pub fn hits(self, face: i32, their_total: i32) -> bool {
        !self.fails && face + self.bonus > their_total
    }

    pub fn damage(self, face: i32) -> i32 {
        (face + self.bonus + self.extra).clamp(0, MAX_AMOUNT)
    }

    pub fn chance(self, face: i32, defense: i32) -> f64 {
        if self.fails { 0.0 } else { beats(face, self.bonus, defense) }
    }

    /// The chance to hit, and the mean damage with misses counted. `through` gives the mean of
    /// what a hit for so much takes off the target.
    pub fn expectation(self, defense: i32, through: &dyn Fn(i32) -> f64) -> (f64, f64) {
        let (mut chance, mut mean) = (0.0, 0.0);
        for face in 1..=20 {
            chance += self.chance(face, defense);
            mean += self.chance(face, defense) * through(self.damage(face));
        }
        (chance / 20.0, mean / 20.0)
    }
}
