//! Writing several keys so that a page killed at any point leaves all of them, or none.
//!
//! The longest text is set last, and decides. A journal written first says how to take back the
//! others if that text is not there, and which keys to remove if it is. So the journal copies
//! neither a large fight nor anything that is being deleted.

use serde_json::{Value, json};

use super::disk::{Disk, Write};

const PREFIX: &str = "tableside:write-journal:";

/// Spelt out here, since a journal may be read by the next release.
fn fingerprint(text: &str) -> String {
    let step =
        |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    let (words, rest) = text.as_bytes().as_chunks();
    let mut hash = text.len() as u64;
    for &word in words {
        hash = step(hash, u64::from_le_bytes(word));
    }
    format!("{:x}", rest.iter().fold(hash, |hash, &byte| step(hash, byte.into())))
}

/// Makes every write, or none if they do not fit. Says which.
pub fn write_all(disk: &dyn Disk, writes: &[Write]) -> bool {
    if let [] | [_] = writes {
        return writes.iter().all(|(key, text)| disk.put(key, text.as_deref()));
    }
    let mut sets: Vec<(&str, &str)> =
        writes.iter().filter_map(|(key, text)| Some((key.as_str(), text.as_deref()?))).collect();
    let longest = (0..sets.len()).max_by_key(|&place| sets[place].1.len());
    let last = longest.map(|place| sets.remove(place));
    let removals = writes.iter().filter(|(_, text)| text.is_none()).map(|(key, _)| key.as_str());
    let removals: Vec<&str> = removals.collect();
    let earlier = |&(key, text): &(&str, &str)| json!([key, fingerprint(text), disk.get(key)]);
    let journal = json!({
        "sets": sets.iter().map(earlier).collect::<Value>(),
        "last": last.map(|(key, text)| json!([key, fingerprint(text)])),
        "removals": removals,
    });
    let key = format!("{PREFIX}{}", disk.seed());
    if !disk.put(&key, Some(&journal.to_string())) {
        // Removals alone must get through full storage, and the first makes room for the journal.
        return last.is_none() && write_all(disk, &writes[..1]) && write_all(disk, &writes[1..]);
    }
    let fitted = sets.into_iter().chain(last).all(|(key, text)| disk.put(key, Some(text)));
    if settle(disk, &journal, fitted) {
        disk.put(&key, None);
    }
    fitted
}

fn holds(disk: &dyn Disk, set: &Value) -> bool {
    let text = set[0].as_str().and_then(|key| disk.get(key));
    text.is_some_and(|text| set[1] == fingerprint(&text))
}

/// Finishes a journal or takes it back, and says whether that worked.
fn settle(disk: &dyn Disk, journal: &Value, is_made: bool) -> bool {
    let list = |name: &str| journal[name].as_array().into_iter().flatten();
    if is_made {
        return list("removals").filter_map(Value::as_str).all(|key| disk.put(key, None));
    }
    // Backwards through states that each fitted a moment ago, and over nobody's later text.
    let mut made = list("sets").rev().filter(|set| holds(disk, set));
    made.all(|set| disk.put(set[0].as_str().unwrap_or_default(), set[2].as_str()))
}

/// The keys of the journals in storage. One may belong to a tab that is writing this very moment.
pub fn leftovers(disk: &dyn Disk) -> Vec<String> {
    disk.keys(PREFIX)
}

/// Settles those of these journals that are still there, whose pages must have been killed.
pub fn finish(disk: &dyn Disk, keys: &[String]) {
    for key in keys {
        let Some(text) = disk.get(key) else { continue };
        let journal: Value = serde_json::from_str(&text).unwrap_or_default();
        let is_made = journal["last"].is_null() || holds(disk, &journal["last"]);
        // Other sites may have taken the room since, and the journal's own is enough.
        if !settle(disk, &journal, is_made) && disk.put(key, None) {
            settle(disk, &journal, is_made);
        }
        disk.put(key, None);
    }
}
