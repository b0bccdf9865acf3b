//! Tones and pictures.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// Whether something is good or bad news for the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// Worth a look, neither good nor bad.
    Accent,
}

/// A picture that the app can draw. As a string it is the picture's name.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Icon {
    #[default]
    Dice,
    Armour,
    Axe,
    Bag,
    Bow,
    Coin,
    Drop,
    Fist,
    Flame,
    Hat,
    Heart,
    Helm,
    Hood,
    Hourglass,
    Moon,
    Plus,
    Quill,
    Shield,
    Skull,
    Spark,
    Star,
    Sword,
    Wand,
    Anchor,
    Claw,
    Crown,
    Eye,
    Harp,
    Horn,
    Key,
    Leaf,
    Owl,
    Scales,
    Serpent,
    Stag,
    Tower,
    Waves,
    Wolf,
}

impl Icon {
    /// What a hero or a person may take as their emblem.
    #[rustfmt::skip]
    pub const EMBLEMS: &[Self] = &[
        Self::Sword, Self::Axe, Self::Bow, Self::Shield, Self::Helm, Self::Fist, Self::Hood,
        Self::Hat, Self::Wand, Self::Flame, Self::Moon, Self::Star, Self::Skull, Self::Crown,
        Self::Tower, Self::Key, Self::Scales, Self::Anchor, Self::Waves, Self::Harp, Self::Horn,
        Self::Eye, Self::Leaf, Self::Claw, Self::Wolf, Self::Stag, Self::Owl, Self::Serpent,
    ];
}

/// The names of the colours behind an emblem, which are the first of a table's twelve.
pub const TINTS: [&str; 11] =
    ["Sand", "Amber", "Moss", "Rose", "Sky", "Gold", "Rust", "Stone", "Teal", "Lime", "Violet"];
