//! Entries on their way out of a library, or into one.

use serde_json::Value;

use super::library::Category;

/// One of a campaign's own entries, to choose for a pack.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Packable {
    /// The entry's id.
    pub id: String,
    /// What kind it is.
    pub category: Category,
    /// What it is called.
    pub name: String,
}

/// What the GM has chosen to export.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Packing {
    /// What the pack is called. Without a name it has the campaign's.
    pub name: String,
    /// The ids of the entries.
    pub ids: Vec<String>,
    /// Whether their secrets go too.
    pub secrets: bool,
    /// The later is the greater, so the time will do.
    pub version: u64,
}

/// A pack, ready to be written down.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Packed {
    /// What it is called.
    pub name: String,
    /// The pack itself.
    pub json: Value,
    /// What it holds, and what it leaves out.
    pub told: String,
}

/// An arriving entry whose copy here may be the better one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rival {
    /// The entry's id.
    pub id: String,
    /// What it is called here.
    pub name: String,
    /// What speaks for the one here.
    pub why: &'static str,
    /// The one that arrives takes its place.
    pub replaces: bool,
}
