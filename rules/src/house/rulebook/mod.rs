//! A game's rules pages, and finding things in them.

mod everyday;
mod foes;
mod folding;
mod index;
mod pages;
mod search;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use folding::folded;
pub use pages::Rulebook;
pub(crate) use pages::{rulebook, still_plays_by};
