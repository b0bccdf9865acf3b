//! How large a record may be. What is typed is held to these too, so whatever is saved opens again.

use serde_json::Value;

use crate::sheet::Refusal;

/// Bytes in a record, as compact JSON.
const MAX_BYTES: usize = 1_000_000;
/// Lists and objects inside one another. A backup nests a record further, and JSON stops at 128.
const MAX_DEPTH: usize = 20;
/// Characters in a name. That leaves room after a typed one for " (copy)" or a foe's number.
const MAX_NAME: usize = 200;
/// Characters in a character's notes.
pub(crate) const MAX_NOTES: usize = 50_000;
/// Characters in any other text.
pub(super) const MAX_TEXT: usize = 5_000;
/// Entries in any list, and fields in any object.
pub(super) const MAX_ENTRIES: usize = 1_000;
/// The largest whole number that JavaScript, which writes the backup files, keeps exact.
const MAX_NUMBER: f64 = 9_007_199_254_740_991.0;

pub(crate) fn within(owner: &str, count: usize, limit: usize, things: &str) -> Result<(), Refusal> {
    if count > limit {
        return Err(Refusal::new(format!(
            "{owner} can have at most {limit} {things}, not {count}."
        )));
    }
    Ok(())
}

pub(crate) fn check_name(name: &str) -> Result<(), Refusal> {
    within("A name", name.chars().count(), MAX_NAME, "characters")
}

/// The limits that hold for every part of every record, a game's own included.
pub(crate) fn check_size<'a>(
    mut fields: impl Iterator<Item = (&'a String, &'a Value)>,
    bytes: usize,
) -> Result<(), Refusal> {
    fields.try_for_each(|(name, part)| check_part(name, part, 1))?;
    within("A hero, fight or campaign", bytes, MAX_BYTES, "bytes")
}

fn check_part(field: &str, part: &Value, depth: usize) -> Result<(), Refusal> {
    let characters = |text: &str, limit| if text.len() > limit { text.chars().count() } else { 0 };
    let fits = |count: usize, limit: usize, things: &str| match count > limit {
        true => within(&format!("The field “{field}”"), count, limit, things),
        false => Ok(()),
    };
    fits(depth, MAX_DEPTH, "levels of nesting")?;
    match part {
        Value::String(text) => {
            let limit = if matches!(field, "notes" | "gm_notes") { MAX_NOTES } else { MAX_TEXT };
            fits(characters(text, limit), limit, "characters")?;
        }
        Value::Number(number) if number.as_f64().is_none_or(|size| size.abs() > MAX_NUMBER) => {
            return Err(Refusal::new(format!("The number in the field “{field}” is too large.")));
        }
        Value::Array(entries) => {
            fits(entries.len(), MAX_ENTRIES, "entries")?;
            for entry in entries {
                check_part(field, entry, depth + 1)?;
            }
        }
        Value::Object(fields) => {
            fits(fields.len(), MAX_ENTRIES, "entries")?;
            for (name, value) in fields {
                fits(characters(name, MAX_TEXT), MAX_TEXT, "characters in a key")?;
                check_part(name, value, depth + 1)?;
            }
        }
        _ => {}
    }
    Ok(())
}
