//! Between JSON and the types that are saved.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::reader;

/// The one path from JSON to a type, so that serde's code is compiled once for each.
pub(crate) fn read<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    T::deserialize(reader::Reader(json)).map_err(|error| error.to_string())
}

pub(crate) fn written<T: Serialize>(value: &T) -> Value {
    // Only a map whose keys are not text can fail, and no record has one.
    serde_json::to_value(value).unwrap_or_default()
}

pub(crate) fn text_of<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
