//! Hands a fuzzer's text to the readers that `tests/formats` also uses.

// By path, since depending on the app would compile all of its UI under instrumentation.
#[path = "../../src/formats"]
pub mod formats {
    pub mod backup;
    pub mod link;
    pub mod pack;
    pub mod record;
}
#[path = "../../tests/formats/support/mod.rs"]
pub mod support;

use std::hash::{DefaultHasher, Hash, Hasher};

use rand::SeedableRng;
use serde_json::Value;
use support::device::Device;
use support::played::{PLAYED, Played};
use support::sitting::Sitting;
use support::stocked::{IN_ROWS, Stocked};
use support::{Rng, mutate, readers};
use tableside_rules::campaign::{Game, Key};

/// The campaign whose id the text has, or else any, with dice that depend only on the text.
fn setting(text: &str) -> (Device, &'static Played) {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let seed = hasher.finish();
    let named = PLAYED.iter().find(|played| [&played.campaign, &played.heroes[0]].iter().any(|id| text.contains(*id)));
    let played = named.unwrap_or(&PLAYED[seed as usize % PLAYED.len()]);
    (Device { library: played.device.library.clone(), ..Device::new(seed) }, played)
}

/// A stored record, with its storage key in a further field, `key`.
pub fn record(text: &str) {
    let (mut device, played) = setting(text);
    let json: Value = serde_json::from_str(text).unwrap_or_default();
    let key = json["key"].as_str().and_then(formats::record::record_key);
    let held = |key: &Key| device.library.json(key).is_some();
    let key = key.filter(held).unwrap_or_else(|| played.device.library.keys_of("").remove(0));
    readers::record(&mut device, &key, text);
}

/// JSON is packed first, as no mutation would get past the checksum. Other text is a message.
pub fn link(text: &str) {
    let packed = serde_json::from_str(text).map(|shared| formats::link::pack(&shared));
    let message = packed.map_or_else(|_| text.to_owned(), |data| format!("#/share/{data}"));
    readers::link(&mut setting(text).0, &message);
}

/// A live table's message, which each end is handed in turn.
pub fn message(text: &str) {
    let (mut device, played) = setting(text);
    let mut sitting = Sitting::new(&mut device, played);
    sitting.tell_seat(text);
    sitting.tell_host(text);
}

pub fn backup(text: &str) {
    readers::backup(&mut setting(text).0, text);
}

/// The first line holds a campaign's id, a space, and the place of one of its tables.
pub fn pasted(text: &str) {
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    let table = first.rsplit(' ').next().and_then(|place| place.parse().ok());
    let (mut device, played) = setting(text);
    readers::pasted(&mut device, &played.campaign, table.unwrap_or(0), rest);
}

/// An empty campaign of the game that the text names.
fn library(text: &str) -> Stocked {
    let named = Game::ALL.iter().find(|game| text.contains(game.cover().id));
    Stocked::empty(*named.unwrap_or(&Game::ALL[0]), 2)
}

pub fn pack(text: &str) {
    readers::pack(&mut library(text), text);
}

/// The first line holds a game's id and a kind of entry.
pub fn rows(text: &str) {
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    let category = IN_ROWS.into_iter().find(|one| first.contains(one.noun()));
    readers::rows(&mut library(first), category.unwrap_or_default(), rest);
}

pub fn dice(text: &str) {
    let (mut device, played) = setting(text);
    readers::dice(&mut device, &played.campaign, text);
}

/// Changes values half of the time, since changing bytes seldom leaves JSON whole.
pub fn mutate_json(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    if let Ok(donor) = serde_json::from_slice::<Value>(&data[..size])
        && seed.is_multiple_of(2)
    {
        let mut json = donor.clone();
        mutate::json(&mut Rng::seed_from_u64(seed.into()), &mut json, &donor);
        let text = json.to_string();
        if text.len() <= most {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, most)
}
