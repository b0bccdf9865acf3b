//! The difference between two versions of a record, kept so that undo touches nothing else.

use serde_json::{Map, Value};

/// What changed in one value. `None` stands for a value that is absent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Patch {
    Replaced {
        before: Option<Value>,
        after: Option<Value>,
    },
    /// The changed fields of an object.
    Fields(Vec<(String, Patch)>),
    /// The changed entries of a list whose entries have ids, each with the place that it had.
    Entries(Vec<(Value, usize, Patch)>),
}

/// The value has changed again since the patch was made.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Conflict;

impl Patch {
    pub fn between(before: Option<&Value>, after: Option<&Value>) -> Option<Self> {
        if before == after {
            return None;
        }
        Some(match (before, after) {
            (Some(Value::Object(before)), Some(Value::Object(after))) => fields(before, after),
            (Some(Value::Array(before)), Some(Value::Array(after)))
                if keyed_alike(before, after) =>
            {
                entries(before, after)
            }
            _ => Self::Replaced { before: before.cloned(), after: after.cloned() },
        })
    }

    /// Entries added to the list in one field, for a list too long to compare on every change.
    pub fn appended(field: &str, entries: Vec<Value>) -> Self {
        let added = |entry: Value| {
            (entry["id"].clone(), 0, Self::Replaced { before: None, after: Some(entry) })
        };
        Self::Fields(vec![(
            field.to_owned(),
            Self::Entries(entries.into_iter().map(added).collect()),
        )])
    }

    /// `current` with this patch taken back.
    pub fn reverted(&self, current: Option<Value>) -> Result<Option<Value>, Conflict> {
        match (self, current) {
            (Self::Replaced { before, after }, current)
                if current == *after || current == *before =>
            {
                Ok(before.clone())
            }
            (Self::Fields(patches), Some(Value::Object(mut object))) => {
                for (name, patch) in patches {
                    if let Some(value) = patch.reverted(object.remove(name))? {
                        object.insert(name.clone(), value);
                    }
                }
                Ok(Some(Value::Object(object)))
            }
            (Self::Entries(patches), Some(Value::Array(mut list))) => {
                for (id, old_place, patch) in patches {
                    let place = place_of(&list, id);
                    if let Some(entry) = patch.reverted(place.map(|place| list.remove(place)))? {
                        list.insert(place.unwrap_or(*old_place).min(list.len()), entry);
                    }
                }
                Ok(Some(Value::Array(list)))
            }
            _ => Err(Conflict),
        }
    }
}

fn fields(before: &Map<String, Value>, after: &Map<String, Value>) -> Patch {
    let added = after.keys().filter(|name| !before.contains_key(*name));
    let changed =
        |name: &String| Some((name.clone(), Patch::between(before.get(name), after.get(name))?));
    Patch::Fields(before.keys().chain(added).filter_map(changed).collect())
}

// Additions come first, so that undo has taken them out before it puts old entries back in place.
fn entries(before: &[Value], after: &[Value]) -> Patch {
    let added = after.iter().filter(|entry| place_of(before, &entry["id"]).is_none());
    let added = added.map(|entry| (&entry["id"], 0, None, Some(entry)));
    let old = before.iter().enumerate().map(|(place, entry)| {
        let now = place_of(after, &entry["id"]).and_then(|place| after.get(place));
        (&entry["id"], place, Some(entry), now)
    });
    let changed = |(id, place, was, now): (&Value, _, _, _)| {
        Some((id.clone(), place, Patch::between(was, now)?))
    };
    Patch::Entries(added.chain(old).filter_map(changed).collect())
}

/// Whether every entry has an id of its own, and those in both lists kept their order.
fn keyed_alike(before: &[Value], after: &[Value]) -> bool {
    let keyed = |list: &[Value]| {
        list.iter().enumerate().all(|(place, entry)| {
            entry.get("id").is_some_and(|id| place_of(list, id) == Some(place))
        })
    };
    keyed(before)
        && keyed(after)
        && before.iter().filter_map(|entry| place_of(after, &entry["id"])).is_sorted()
}

fn place_of(list: &[Value], id: &Value) -> Option<usize> {
    list.iter().position(|entry| entry.get("id") == Some(id))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::{Conflict, Patch};

    fn undo(before: Value, after: Value, current: Value) -> Result<Value, Conflict> {
        let patch = Patch::between(Some(&before), Some(&after)).unwrap();
        patch.reverted(Some(current)).map(Option::unwrap)
    }

    #[test]
    fn undo_keeps_a_later_change_to_another_field() {
        let undone =
            undo(json!({"hp": 9, "mp": 4}), json!({"hp": 5, "mp": 4}), json!({"hp": 5, "mp": 1}));
        assert_eq!(undone, Ok(json!({"hp": 9, "mp": 1})));
    }

    #[test]
    fn undo_refuses_when_the_same_field_changed_again() {
        assert_eq!(undo(json!({"hp": 9}), json!({"hp": 5}), json!({"hp": 2})), Err(Conflict));
    }

    #[test]
    fn a_dropped_entry_returns_to_its_place_and_a_later_one_stays() {
        let [a, b, c, d] = ["a", "b", "c", "d"].map(|id| json!({ "id": id }));
        assert_eq!(
            undo(json!([a, b, c]), json!([a, c]), json!([a, c, d])),
            Ok(json!([a, b, c, d]))
        );
    }

    #[test]
    fn a_reordered_list_gets_its_old_order_back() {
        let [a, b, c] = ["a", "b", "c"].map(|id| json!({ "id": id }));
        assert_eq!(
            undo(json!([a, b, c]), json!([c, a, b]), json!([c, a, b])),
            Ok(json!([a, b, c]))
        );
    }
}
