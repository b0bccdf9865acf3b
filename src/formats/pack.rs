//! A pack of library entries as a JSON file. The rules read what it holds.

use serde_json::Value;

use super::link::{self, BadLink};
use super::record::FORMAT;

/// Several times what a browser can store, since the file is indented.
pub const MAX_BYTES: usize = 20_000_000;

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPack {
    #[error("This file is too large to be a pack. The limit is 20 MB.")]
    TooLarge,
    #[error("This file is not in UTF-8. Open it in an editor, and save it as UTF-8.")]
    NotUtf8,
    #[error(
        "This file is not a pack, or is damaged: {0}. If it was cut short, export or copy it again. A spreadsheet goes in by Paste rows."
    )]
    NotJson(String),
    #[error("This file is not a Tableside pack. Choose one made by Export pack.")]
    NotOurs,
    #[error("This file is a backup, not a pack. Import it under Backups and links.")]
    Backup,
    #[error("This pack is damaged: its “format” is missing, or was changed.")]
    NoFormat,
    #[error("This pack was made by a newer version of Tableside. Go online and update first.")]
    TooNew,
    #[error(transparent)]
    Link(#[from] BadLink),
}

/// Whether a link or a file holds a pack.
pub fn is_pack(json: &Value) -> bool {
    json.get("pack").is_some()
}

pub fn write(pack: &Value) -> String {
    let mut file = pack.clone();
    file["format"] = FORMAT.into();
    // A bare one would mean that the file was saved in another encoding.
    file.to_string().replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
}

/// The file may hold a pack's link instead.
pub fn read(text: &str) -> Result<Value, BadPack> {
    if text.len() > MAX_BYTES {
        return Err(BadPack::TooLarge);
    }
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(BadPack::NotUtf8);
    }
    let file = serde_json::from_str::<Value>(text.trim_start_matches('\u{feff}'));
    if !file.as_ref().is_ok_and(is_pack)
        && !text.contains("\"format\"")
        && let Some(data) = link::data_in(text)
    {
        return Some(link::unpack(&data)?).filter(is_pack).ok_or(BadPack::NotOurs);
    }
    let file = file.map_err(|fault| BadPack::NotJson(fault.to_string()))?;
    match file["format"].as_u64() {
        _ if file.get("backup").is_some() => Err(BadPack::Backup),
        _ if !is_pack(&file) => Err(BadPack::NotOurs),
        Some(format) if format > FORMAT => Err(BadPack::TooNew),
        Some(1..) => Ok(file),
        _ => Err(BadPack::NoFormat),
    }
}
