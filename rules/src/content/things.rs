//! An item, spell or ability as its game saves it, and on a hero's list.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::craft::{Desk, body_of};
use crate::kit::stocking::Sort;
use crate::records::{Article, Character, Effect, EffectKind, Good, written};
use crate::sheet::Refusal;

/// The body of an entry that its game has a list for. One without is had as a trait.
#[derive(Serialize, Deserialize)]
pub(super) struct Thing {
    /// The label of its [`Sort`].
    pub sort: String,
    pub saved: Value,
}

impl Thing {
    pub fn body(sort: &str, saved: Value) -> Value {
        written(&Self { sort: sort.to_owned(), saved })
    }
}

/// Sets the field at a pointer whose object is there, or with null removes it.
pub(super) fn set(thing: &mut Value, pointer: &str, value: Value) {
    let Some((holder, field)) = pointer.rsplit_once('/') else { return };
    if let Some(fields) = thing.pointer_mut(holder).and_then(Value::as_object_mut) {
        match value {
            Value::Null => fields.remove(field),
            value => fields.insert(field.to_owned(), value),
        };
    }
}

pub(super) fn text_at(thing: &Value, pointer: &str) -> String {
    thing.pointer(pointer).and_then(Value::as_str).unwrap_or_default().to_owned()
}

pub(super) fn find<'a>(hero: &'a Character, sort: &Sort, id: &str) -> Option<&'a Value> {
    let [part, field] = sort.list;
    let list = if part == "build" { &hero.build } else { &hero.gear }[field].as_array()?;
    list.iter().find(|one| one["id"] == id && (sort.kind.is_empty() || one["kind"] == sort.kind))
}

/// Puts a thing on its list, in place of any with its id.
pub(super) fn place(hero: &mut Character, sort: &Sort, thing: Value) {
    let [part, field] = sort.list;
    let part = if part == "build" { &mut hero.build } else { &mut hero.gear };
    let Some(fields) = part.as_object_mut() else { return };
    let list = fields.entry(field).or_insert_with(|| Value::Array(Vec::new()));
    let Some(list) = list.as_array_mut() else { return };
    match list.iter_mut().find(|held| held["id"] == thing["id"]) {
        Some(held) => *held = thing,
        None => list.push(thing),
    }
}

/// What an entry does, as the trait of the thing with the id `source`, or as one of its own.
pub(super) fn trait_of(article: &Article, id: String, source: &str) -> Effect {
    let (name, note) =
        if source.is_empty() { (article.title(), article.told()) } else { Default::default() };
    Effect {
        id,
        kind: EffectKind::Trait,
        name,
        note,
        source: source.to_owned(),
        does: article.does.clone(),
        entry: article.mark(),
        ..Effect::default()
    }
}

impl Desk<'_> {
    /// An entry as one of its game's things, under this id.
    pub fn thing(&self, article: &Article, id: &str) -> Result<Option<(&Sort, Value)>, Refusal> {
        if article.body.is_null() {
            return Ok(None);
        }
        let Thing { sort, mut saved } = body_of(article)?;
        let is_its = |one: &&Sort| {
            (one.category, one.label) == (article.category, &*sort)
                && saved.is_object()
                && (one.kind.is_empty() || saved["kind"] == one.kind)
        };
        let sort = self.sorts().iter().find(is_its).ok_or_else(|| {
            let (name, game) = (article.title(), self.game.cover().name);
            Refusal::new(format!("“{name}” is no {} that {game} has.", article.category.noun()))
        })?;
        set(&mut saved, "/id", id.into());
        set(&mut saved, sort.name, article.title().into());
        let note = article.told().replace('\n', " ");
        set(&mut saved, sort.note, note.chars().take(Article::MAX_TEXT).collect::<String>().into());
        if let Some(worth) = article.worth {
            self.stage.price(&mut saved, worth);
        }
        Ok(Some((sort, saved)))
    }

    /// An item as it is handed over, without an id.
    pub fn good(&self, article: &Article) -> Option<Good> {
        let good = self.stage.good(&self.thing(article, "").ok()??.1)?;
        let is_plain = article.is_the_games() && article.does.is_empty();
        let effects = (!is_plain)
            .then(|| Effect { source: String::new(), ..trait_of(article, String::new(), "item") });
        let worth = article.worth.unwrap_or(good.worth);
        Some(Good { worth, count: 1, effects: effects.into_iter().collect(), ..good })
    }
}
