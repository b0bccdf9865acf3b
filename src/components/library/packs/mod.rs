//! Entries leaving and entering the library: packs as files and links, and a spreadsheet's rows.

mod arrival;
mod choosing;
mod importing;
mod preview;
mod tools;

pub use arrival::pack_in_a_link;
pub(super) use tools::tools;
