//! Reading dice notation.

mod dialects;
mod doubts;
mod grammar;

pub(super) use grammar::{Parsing, parse};
