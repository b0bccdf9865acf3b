//! Records, links, backups, pasted tables and dice text, read as the app reads them.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod capacity;
mod fixtures;
mod limits;
mod link_size;
mod mutated;
mod packs;
mod rows;
mod support;

use tableside::formats;
