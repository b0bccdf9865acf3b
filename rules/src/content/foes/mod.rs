//! Foes and their groups.

mod card;
mod crafts;
mod editor;
mod kept;
#[cfg(test)]
mod tests;

pub(crate) use card::foe_card;
pub(super) use crafts::{Foes, Groups};
pub(crate) use kept::{keep, keeps};
