//! The words that a game's effects are written in.

use crate::kit::names::same;
pub use crate::records::Condition;
use crate::records::{OwnEntries, Unit};

/// The keys under which effects change every attack roll, all damage dealt, and every roll.
pub const TO_HIT: &str = "to-hit";
pub const DAMAGE_DEALT: &str = "damage-dealt";
pub const ALL_ROLLS: &str = "all-rolls";
/// What is forbidden to someone who loses their action.
pub const ACTING: &str = "action";
/// The same for their reaction, which powers that are used at any time need.
pub const REACTING: &str = "reaction";

/// A game honours all that it lists here, since people can write any of it.
#[derive(Clone, Default)]
pub struct Vocabulary {
    /// How many seconds a round lasts.
    pub round: i32,
    pub conditions: Vec<Condition>,
    /// The scene fills it in.
    pub own: OwnEntries,
    /// The first is the one that a ward would raise.
    pub subjects: Vec<Subject>,
    /// The cases that a change can be kept to: an id, and "against ranged attacks".
    pub tags: &'static [(&'static str, &'static str)],
    /// What a better and a worse roll are called, in a game that has them.
    pub edges: Option<[&'static str; 2]>,
    /// The kinds of damage: an id and a name.
    pub kinds: Vec<(&'static str, &'static str)>,
    /// The labels of the pools and meters that can be spent, raised and lowered.
    pub pools: &'static [&'static str],
    /// The saves: an id, and "Will save".
    pub saves: Vec<(&'static str, String)>,
    /// The word before a save's difficulty, its range, and its usual value.
    pub against: (&'static str, [i32; 2], i32),
    /// What can be forbidden: an id, and a verb such as "move". A pool's label stops powers paid from it.
    pub forbidden: &'static [(&'static str, &'static str)],
}

/// A number or a roll that an effect can change.
#[derive(Clone)]
pub struct Subject {
    pub key: String,
    /// As it stands inside a sentence: "Defence", "attack rolls".
    pub label: String,
    /// It has a total of its own, which can be scaled and capped.
    pub is_number: bool,
    /// It can be made at an advantage.
    pub is_rolled: bool,
    /// The ids of the tags that can hold when it is used.
    pub tags: &'static [&'static str],
}

impl Subject {
    pub fn number(key: &str, label: &str) -> Self {
        let (key, label) = (key.to_owned(), label.to_owned());
        Self { key, label, is_number: true, is_rolled: false, tags: &[] }
    }

    /// Something that is only added to, such as damage dealt.
    pub fn bonus(key: &str, label: &str) -> Self {
        Self { is_number: false, ..Self::number(key, label) }
    }

    pub fn rolled(self) -> Self {
        Self { is_rolled: true, ..self }
    }

    pub fn tagged(self, tags: &'static [&'static str]) -> Self {
        Self { tags, ..self }
    }
}

impl Vocabulary {
    /// The condition that an effect's key refers to.
    pub fn condition(&self, key: &str) -> Option<&Condition> {
        let conditions = || self.conditions.iter().filter(|_| !key.is_empty());
        let by_id = conditions().find(|known| known.id == key);
        let by_id = by_id.or_else(|| conditions().find(|known| same(&known.id, key)));
        let own = if key.is_empty() { &[] } else { self.own.conditions() };
        by_id.or_else(|| own.iter().find(|known| known.id == key))
    }

    /// The condition that a command names, by its present name or its id.
    pub fn condition_called(&self, text: &str) -> Option<&Condition> {
        let by_name = self.listed().find(|known| same(&known.name, text));
        by_name.or_else(|| self.condition(text).filter(|known| !known.unlisted))
    }

    pub fn listed(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().chain(self.own.conditions()).filter(|known| !known.unlisted)
    }

    pub fn subject(&self, key: &str) -> Option<&Subject> {
        self.subjects.iter().find(|subject| subject.key == key)
    }

    pub fn seconds_in(&self, unit: Unit) -> i32 {
        match unit {
            Unit::Rounds => self.round.max(1),
            Unit::Minutes => 60,
            Unit::Hours => 3_600,
            Unit::Days => 86_400,
        }
    }
}
