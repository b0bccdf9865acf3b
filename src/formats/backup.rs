//! A backup: records as one JSON file.

use serde_json::{Map, Value};
use tableside_rules::campaign::{Game, Key, Library};

use super::record::{self, FORMAT, Saved, Unreadable};

/// Several times what a browser can store, even when the file is indented.
pub const MAX_BYTES: usize = 50_000_000;
const MAX_RECORDS: usize = 5_000;
const MAX_FAVOURITES: usize = 1_000;
/// In bytes. It is well over the longest roll that can be typed.
const MAX_FAVOURITE: usize = 4_000;

/// Why a file cannot be imported.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBackup {
    #[error("This file is too large to be a backup. The limits are 50 MB and 5,000 records.")]
    TooLarge,
    #[error("This file is not in UTF-8. Open it in an editor, and save it as UTF-8.")]
    NotUtf8,
    #[error(
        "This file is not a backup, or is damaged: {0}. If it was cut short, export or copy it again."
    )]
    NotJson(String),
    #[error("This file is JSON, but not a Tableside backup. Choose one made by Export backup.")]
    NotOurs,
    #[error("This file is a pack, not a backup. Use Import pack, in a campaign’s Library.")]
    Pack,
    #[error("This backup is damaged: its “{0}” is missing, or was changed.")]
    Damaged(&'static str),
    #[error("This backup was made by a newer version of Tableside. Go online and update first.")]
    TooNew,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    /// Milliseconds since 1970.
    pub at: u64,
    /// It is of heroes, so any campaign in it is only there in case theirs is missing.
    pub of_heroes: bool,
    pub records: Vec<(Key, Value)>,
    /// Why each of its other records cannot be read.
    pub faults: Vec<String>,
    /// What is in Deleted lately: each storage key with its text, which is itself a backup.
    pub bin: Vec<(String, String)>,
    pub favourites: Vec<String>,
    /// In one of those: what was deleted, beyond the records.
    pub deletion: Value,
}

impl Backup {
    pub fn of(library: &Library, keys: Vec<Key>, of_heroes: bool, at: u64) -> Self {
        let records = keys.into_iter().filter_map(|key| library.json(&key).map(|json| (key, json)));
        Self { at, of_heroes, records: records.collect(), ..Self::default() }
    }

    /// The games that must be loaded before it is imported.
    pub fn games(&self) -> Vec<Game> {
        let named: Vec<Game> =
            self.records.iter().flat_map(|(_, record)| Game::named_in(record)).collect();
        Game::ALL.iter().copied().filter(|game| named.contains(game)).collect()
    }

    /// `unreadable` is stored text that could not be opened, by its key. It is kept, and never imported.
    pub fn write(self, unreadable: Vec<(String, String)>) -> String {
        let (mut file, mut records) = (Value::Null, Map::new());
        for (key, record) in self.records {
            records.insert(record::storage_key(&key), record::wrap(Saved { at: self.at, record }));
        }
        file["backup"] = if self.of_heroes { "heroes" } else { "campaigns" }.into();
        (file["format"], file["saved"], file["records"]) =
            (FORMAT.into(), self.at.into(), records.into());
        for (key, text) in self.bin {
            file["deleted"][key] = serde_json::from_str(&text).unwrap_or_default();
        }
        if !self.favourites.is_empty() {
            file["favourites"] = self.favourites.into();
        }
        if !self.deletion.is_null() {
            file["deletion"] = self.deletion;
        }
        for (key, text) in unreadable {
            file["unreadable"][key] = text.into();
        }
        text_of(&file)
    }

    pub fn read(text: &str) -> Result<Self, BadBackup> {
        if text.len() > MAX_BYTES {
            return Err(BadBackup::TooLarge);
        }
        // What the browser puts for bytes that it could not decode. Our own files escape it.
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(BadBackup::NotUtf8);
        }
        let file: Value =
            serde_json::from_str(text).map_err(|fault| BadBackup::NotJson(fault.to_string()))?;
        let other = if super::pack::is_pack(&file) { BadBackup::Pack } else { BadBackup::NotOurs };
        let kind = file["backup"].as_str().ok_or(other)?;
        let entries = match (file["format"].as_u64(), file["records"].as_object()) {
            (Some(format), _) if format > FORMAT => return Err(BadBackup::TooNew),
            (Some(1..=FORMAT), Some(entries)) if entries.len() > MAX_RECORDS => {
                return Err(BadBackup::TooLarge);
            }
            (Some(1..=FORMAT), Some(entries)) => entries,
            (Some(1..=FORMAT), None) => return Err(BadBackup::Damaged("records")),
            _ => return Err(BadBackup::Damaged("format")),
        };
        if !matches!(kind, "heroes" | "campaigns") {
            return Err(BadBackup::Damaged("backup"));
        }
        let at = file["saved"].as_u64().unwrap_or(0);
        let mut backup = Self { at, of_heroes: kind == "heroes", ..Self::default() };
        for (name, envelope) in entries {
            let key = record::record_key(name).ok_or(Unreadable::Damaged);
            match key.and_then(|key| Ok((key, record::unwrap(envelope.clone())?.record))) {
                Ok(record) => backup.records.push(record),
                Err(fault) => backup.faults.push(format!("{name}: {fault}")),
            }
        }
        let bin = file["deleted"].as_object().into_iter().flatten().take(MAX_RECORDS);
        backup.bin = bin.map(|(key, deletion)| (key.clone(), text_of(deletion))).collect();
        let favourites = file["favourites"].as_array().into_iter().flatten().take(MAX_FAVOURITES);
        let favourites =
            favourites.filter_map(Value::as_str).filter(|dice| dice.len() <= MAX_FAVOURITE);
        backup.favourites = favourites.map(str::to_owned).collect();
        backup.deletion = file["deletion"].clone();
        Ok(backup)
    }
}

fn text_of(file: &Value) -> String {
    // A bare one is how `read` knows a file that was saved in another encoding.
    file.to_string().replace(char::REPLACEMENT_CHARACTER, "\\ufffd")
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tableside_rules::campaign::Kind;

    use super::*;

    fn backup() -> Backup {
        let hero = (Key::new(Kind::Character, "abc"), json!({ "name": "Žofia \"Ёж\" 🐉\u{fffd}" }));
        Backup { at: 1_700_000_000_000, of_heroes: true, records: vec![hero], ..Backup::default() }
    }

    #[test]
    fn a_backup_reads_back_however_it_is_indented() {
        let text = backup().write(vec![("tableside:character:bad".into(), "{".into())]);
        let json: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(json["unreadable"]["tableside:character:bad"], "{");
        assert_eq!(Backup::read(&text), Ok(backup()));
        let resaved = format!("{json:#}\n").replace('\u{fffd}', "\\ufffd");
        assert_eq!(Backup::read(&resaved.replace('\n', "\r\n")), Ok(backup()));
    }

    #[test]
    fn each_kind_of_wrong_file_is_named() {
        let text = backup().write(Vec::new());
        assert!(matches!(Backup::read(&text[..text.len() - 1]), Err(BadBackup::NotJson(_))));
        assert!(matches!(Backup::read(&"[".repeat(100_000)), Err(BadBackup::NotJson(_))));
        assert_eq!(Backup::read(r#"{"name":"x"}"#), Err(BadBackup::NotOurs));
        assert_eq!(Backup::read(r#"{"backup":"heroes","format":3}"#), Err(BadBackup::TooNew));
        for (from, to, field) in [
            (":2,", ":2.0,", "format"),
            ("records", "x", "records"),
            ("heroes", "Heroes", "backup"),
        ] {
            assert_eq!(Backup::read(&text.replace(from, to)), Err(BadBackup::Damaged(field)));
        }
        assert_eq!(Backup::read(&text.replace('Ž', "\u{fffd}")), Err(BadBackup::NotUtf8));
    }

    #[test]
    fn a_damaged_record_is_a_fault_beside_the_sound_ones() {
        let text = backup()
            .write(Vec::new())
            .replace(r#""records":{"#, r#""records":{"tableside:log:x":"{","#);
        let read = Backup::read(&text).unwrap();
        assert_eq!(read.records, backup().records);
        assert_eq!(read.faults, ["tableside:log:x: It is damaged."]);
    }
}
