//! What is saved. A game's own part of a character stays JSON here, so this knows no game.

mod campaign;
mod character;
mod fight;
mod patch;

pub(crate) use campaign::{Campaign, HouseRules, Log, OwnRegion};
pub(crate) use character::{Adjustment, Character, Draft};
pub(crate) use fight::{Due, Effect, Fight, Foe, Place, Presence, Until};
pub(crate) use patch::Patch;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
