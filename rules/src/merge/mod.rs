//! Stamping the changes to a piece of JSON, and merging two copies of it by their stamps.
//!
//! It imports `records`, and knows no game and no kind of record: a [`Shape`] says what adds up.

mod amounts;
mod combine;
mod lists;
mod merger;
mod shape;
mod stamping;
mod text;
mod trail;

pub(crate) use combine::combine;
pub(crate) use lists::DISTINCT;
pub(crate) use merger::{Combined, Side, Take, Terms, Topic, TopicKind};
pub(crate) use shape::{Rule, Shape};
pub(crate) use stamping::{Change, stamp};
