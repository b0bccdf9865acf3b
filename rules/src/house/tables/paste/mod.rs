//! Reads a table pasted from a document or a spreadsheet. `reading` takes the steps in order.

mod cells;
mod columns;
mod false_rolls;
mod grid;
mod halves;
mod header;
mod layout;
mod line;
mod markup;
mod named_dice;
mod numbering;
mod prose;
mod reading;
mod roll_column;
mod runs;
mod split;
mod stacks;
mod strays;
mod turning;
mod weights;
mod wrapping;

pub(crate) use grid::Grid;
pub use reading::Pasted;
