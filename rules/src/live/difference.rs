//! How one JSON value differs from another, in little space.
//!
//! | Written | Means |
//! |---|---|
//! | `[value]` | It is now this |
//! | `[]` | The field is gone |
//! | `{…}` | These fields, or these places in a list, differ so |
//! | `[skip, keep, [more]]` | Of a list, skip some, keep some, and add these |

use serde_json::{Map, Value, json};

/// `None` if they are the same.
pub(super) fn between(before: &Value, after: &Value) -> Option<Value> {
    Some(match (before, after) {
        _ if before == after => return None,
        (Value::Object(before), Value::Object(after)) => {
            let gone = before.keys().filter(|name| !after.contains_key(*name));
            let mut fields: Map<_, _> = gone.map(|name| (name.clone(), json!([]))).collect();
            for (name, now) in after {
                let differs =
                    before.get(name).map_or_else(|| Some(json!([now])), |was| between(was, now));
                fields.extend(differs.map(|how| (name.clone(), how)));
            }
            fields.into()
        }
        (Value::Array(before), Value::Array(after)) => of_lists(before, after),
        _ => json!([after]),
    })
}

fn of_lists(before: &[Value], after: &[Value]) -> Value {
    let alike = |one: &[Value], other: &[Value]| {
        one.iter().zip(other).take_while(|(one, other)| one == other).count()
    };
    let skip = before.iter().position(|old| Some(old) == after.first()).unwrap_or(0);
    if skip == 0 && before.len() == after.len() {
        let places = before.iter().zip(after).enumerate();
        let differs = |(at, (was, now)): (usize, _)| Some((at.to_string(), between(was, now)?));
        return places.filter_map(differs).collect::<Map<_, _>>().into();
    }
    let keep = alike(&before[skip..], after);
    json!([skip, keep, after[keep..]])
}

/// `None` if the difference does not fit the value, which may then be partly changed.
pub(super) fn apply(value: &mut Value, difference: &Value) -> Option<()> {
    match (difference.as_array().map(Vec::as_slice), &mut *value) {
        (Some([now]), _) => *value = now.clone(),
        (Some([skip, keep, Value::Array(more)]), Value::Array(list)) => {
            let [skip, keep] = [skip, keep].map(|count| usize::try_from(count.as_u64()?).ok());
            *list = [list.get(skip?..)?.get(..keep?)?, more].concat();
        }
        (None, Value::Array(list)) => {
            for (at, how) in difference.as_object()? {
                apply(list.get_mut(at.parse::<usize>().ok()?)?, how)?;
            }
        }
        (None, Value::Object(fields)) => {
            for (name, how) in difference.as_object()? {
                match how.as_array().is_some_and(Vec::is_empty) {
                    true => drop(fields.remove(name)),
                    false => apply(fields.entry(name).or_insert(Value::Null), how)?,
                }
            }
        }
        _ => return None,
    }
    Some(())
}
