//! The journal's screen: its sessions, the open one, people, the stash, search and paper.

mod markdown;
pub mod paper;
pub mod people;
mod reader;
pub mod search;
pub mod session;
pub mod sessions;
pub mod stash;

pub use reader::Reader;
