//! The parts of a screen. Each draws what the rules describe, and none asks which game it is.
//! It may import `widgets`, `store`, `route`, `formats` and `browser`.

pub mod alerts;
pub mod asking;
pub mod blocks;
pub mod character_sheet;
pub mod connection;
pub mod creation;
pub mod crest;
pub mod crowd;
pub mod dead_end;
pub mod dice_pad;
pub mod dice_tray;
pub mod effects_cell;
mod fields;
pub mod fight;
pub mod history;
pub mod importer;
pub mod journal;
pub mod keeping;
pub mod link_reader;
pub mod loading;
pub mod log;
mod look_up;
pub mod merges;
pub mod navigation;
pub mod new_campaign;
pub mod offer;
pub mod overlays;
pub mod pairing;
pub mod paper;
pub mod pools;
pub mod race_roller;
pub mod rows;
pub mod rules_search;
pub mod safekeeping;
mod scanner;
mod scope;
pub mod share_dialog;
pub mod shell;
pub mod stats;
pub mod table;
pub mod table_editor;
pub mod table_notices;
pub mod table_status;
pub mod trauma_meter;

pub use scope::Scope;
