//! The library's screen: its list, the open entry, and that entry's card.

mod browsing;
mod card;
mod entry;
mod foe;
mod list;
mod packs;
mod screen;

pub use packs::pack_in_a_link;
pub use screen::screen;
