//! A foe, as its page in a bestiary.

use super::looks::Icon;

/// All that a GM needs of a foe or a group at the table. Each pair is a label and its text.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct FoeCard {
    /// Its picture.
    pub icon: Icon,
    /// "Defence 13 · Move 11 m".
    pub line: String,
    /// Its health, and what guards it.
    pub shields: Vec<(String, String)>,
    /// Its attributes.
    pub scores: Vec<(String, String)>,
    /// Its traits, attacks and powers, each kind under a heading.
    pub lists: Vec<(&'static str, Vec<(String, String)>)>,
    /// How it fights, for the GM alone. It may be empty.
    pub tactics: String,
    /// Its XP and its loot.
    pub spoils: Vec<(String, String)>,
}
