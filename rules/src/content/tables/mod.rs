//! The campaign's own roll tables, and the loot that foes roll.

mod crafts;
mod layout;
mod rolling;
mod starters;
#[cfg(test)]
mod tests;

pub(super) use crafts::Tables;
pub(crate) use rolling::loot_of;
