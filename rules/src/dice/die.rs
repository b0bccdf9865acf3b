//! One die, and the face that it shows.

use std::fmt;
use std::ops::RangeInclusive;

use rand::distr::{Distribution, Uniform};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A kind of die. It is written, read and saved as `d6`, `d05` or `dF`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Die {
    /// Numbered from 1 up to this.
    Sides(u32),
    /// `d05`: a six-sided die whose 6 reads 0.
    ZeroToFive,
    /// `dF`: -1, 0 or 1.
    Fudge,
}

impl Die {
    /// The values that the die can show, all equally likely. Never empty.
    pub fn faces(self) -> RangeInclusive<i32> {
        match self {
            Self::Sides(sides) => 1..=i32::try_from(sides.max(1)).unwrap_or(i32::MAX),
            Self::ZeroToFive => 0..=5,
            Self::Fudge => -1..=1,
        }
    }

    pub(crate) fn throw(self, rng: &mut impl rand::Rng) -> i32 {
        let (lowest, highest) = self.faces().into_inner();
        // `Uniform` is exactly fair, whereas `random_range` trades a slight bias for speed.
        Uniform::new_inclusive(lowest, highest).map_or(lowest, |faces| faces.sample(rng))
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sides(sides) => write!(f, "d{sides}"),
            Self::ZeroToFive => f.write_str("d05"),
            Self::Fudge => f.write_str("dF"),
        }
    }
}

impl Serialize for Die {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// One throw of one die. It is saved as `d6:4`, or as `d6:4x` if dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Face {
    /// The die that was thrown.
    pub die: Die,
    /// What it showed.
    pub value: i32,
    /// Whether it was left out: by keep or drop, by a reroll, or on the losing side of `max` or `min`.
    pub dropped: bool,
}

impl Face {
    fn from_saved(text: &str) -> Option<Self> {
        let unmarked = text.strip_suffix('x');
        let (die, value) = unmarked.unwrap_or(text).split_once(':')?;
        let (die, value): (Die, i32) = (die.parse().ok()?, value.parse().ok()?);
        die.faces().contains(&value).then_some(Self { die, value, dropped: unmarked.is_some() })
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mark = if self.dropped { "x" } else { "" };
        serializer.serialize_str(&format!("{}:{}{mark}", self.die, self.value))
    }
}

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_saved(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("expected a die and one of its faces, such as d6:4"))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    /// The chi-squared value that a fair die exceeds about once in 300,000 tries (Wilson-Hilferty).
    fn critical_value(degrees_of_freedom: f64) -> f64 {
        let variance = 2.0 / (9.0 * degrees_of_freedom);
        degrees_of_freedom * (1.0 - variance + 4.5 * variance.sqrt()).powi(3)
    }

    #[test]
    fn s20_every_die_size_is_fair() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(20);
        let numbered = (2..=100).chain([1_000, 10_000]).map(|sides| (Die::Sides(sides), 1, sides));
        for (die, lowest, sides) in numbered.chain([(Die::ZeroToFive, 0, 6), (Die::Fudge, -1, 3)]) {
            let per_face = (20_000 / sides).max(20);
            let mut seen = vec![0.0; sides as usize];
            for _ in 0..per_face * sides {
                seen[(die.throw(&mut rng) - lowest) as usize] += 1.0;
            }
            let expected = f64::from(per_face);
            let chi_squared: f64 = seen.iter().map(|n| (n - expected).powi(2) / expected).sum();
            assert!(chi_squared < critical_value(f64::from(sides - 1)), "{die}: {chi_squared}");
            assert!(!seen.contains(&0.0), "{die} has a face that never comes up");
        }
    }

    #[test]
    fn dice_outside_the_limits_still_throw_one_of_their_faces() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(20);
        assert_eq!(Die::Sides(0).throw(&mut rng), 1);
        assert!(Die::Sides(u32::MAX).throw(&mut rng) >= 1);
    }
}
