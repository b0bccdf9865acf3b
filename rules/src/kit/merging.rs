//! What a game declares so that two copies of its hero can be merged.

use serde_json::{Map, Value};

use super::scene::{Hero, Parts};
use super::turn::Turn;
pub(crate) use crate::merge::{Rule, Shape};
use crate::records::{Workings, read};

/// The field that is added to a sheet for merging, with the id of the item in each slot.
pub const WORN: &str = "worn";

/// What every hero has, besides the game's `build`, `gear` and `state`.
const HERO: Shape = Shape::of(&[
    ("effects", Rule::List),
    ("effects.*.used.*", Rule::Toll(0, Workings::MAX_FIGURE)),
    ("effects.*.amount effects.*.ends effects.*.does", Rule::Choice),
    ("draft base filled written typed", Rule::Choice),
    ("trading.*", Rule::Amount(i32::MIN, i32::MAX)),
    ("crest", Rule::Fields),
    ("history", Rule::Events),
    ("build gear state worn", Rule::Fields),
]);

pub trait Merging: Parts {
    /// From [`hero_shape`]. Every saved number needs a rule or a group, or the contract test fails.
    const SHAPE: Shape;
    const ACCOUNTS: Option<Accounts> = None;
    /// Counts with no place of their own on a sheet: a label, and a pointer into state or build.
    const UNSHOWN: &[(&str, &str)] = &[];

    /// Each item in use that shuts out others, such as a suit of armour: its slot and its id.
    fn worn(_gear: &Self::Gear) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn take_off(_gear: &mut Self::Gear, _id: &str) {}

    /// Brings sums back into range, and prompts for a threshold that neither side had crossed.
    /// Every device that makes the same merge must come to the same, so it rolls nothing.
    fn reconcile(turn: &mut Turn<Self>, sides: [Hero<Self>; 2]);
}

pub const fn hero_shape(
    rules: &'static [(&'static str, Rule)],
    together: &'static [(&'static str, &'static str)],
) -> Shape {
    Shape { rules, together, also: Some(&HERO) }
}

/// A table with a row for each player. A hero's link carries only their own player's row.
pub struct Accounts {
    pub table: &'static str,
    /// The field of a hero's gear that holds the id of their row.
    pub holder: &'static str,
    /// What each column after the name holds for a player who has no row yet. They are amounts.
    pub starts: &'static [i32],
}

/// The value of [`WORN`].
pub fn worn<G: Merging>(gear: &Value) -> Value {
    let slots = read(gear).map(|gear| G::worn(&gear)).unwrap_or_default();
    Map::from_iter(slots.into_iter().rev().map(|(slot, id)| (slot.to_owned(), id.into()))).into()
}

/// Drops each entry that is `alike` an earlier one, such as a condition that both sides gave.
pub fn once_each<T>(list: &mut Vec<T>, alike: fn(&T, &T) -> bool) {
    for entry in std::mem::take(list) {
        if !list.iter().any(|earlier| alike(earlier, &entry)) {
            list.push(entry);
        }
    }
}
