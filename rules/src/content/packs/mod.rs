//! Entries leaving and entering a library: as packs, and as a spreadsheet's rows.

mod cells;
mod csv;
mod forms;
mod intake;
mod pack;
mod plain_effects;
mod rows;

pub(crate) use csv::{as_csv, quoted};
pub use intake::Intake;
pub(crate) use pack::{pack, packable, plan_pack};
pub(crate) use rows::{plan_rows, row_headings};
