//! Edit build: a hero's build is reopened on a copy, so that play goes on and finishing is one step.

use serde_json::{Value, json};

use crate::records::{Character, Draft, HouseRules, Patch};
use crate::shelf::{Key, Kind, Work, open};

/// The part of a hero that is reopened.
fn editable(hero: &Character) -> Value {
    json!({ "name": hero.name, "build": hero.build })
}

/// Opens the hero's unfinished edit, or else a new one.
pub(super) fn start(work: &mut Work, hero: &Character) {
    let draft = Some(Draft::Rework(hero.id.clone()));
    let earlier =
        work.shelf.characters(&hero.campaign).into_iter().find(|other| other.draft == draft);
    let id = earlier.map_or_else(|| work.play.record_id(), |earlier| earlier.id.clone());
    work.opened = Some(Key::new(Kind::Character, &id));
    work.label = "Edit build".to_owned();
    // An earlier edit is carried over to the hero as they now are, if it can be.
    let from = match earlier {
        Some(earlier) => match onto(hero, earlier) {
            Some(edited) => edited,
            None => return,
        },
        None => hero.clone(),
    };
    work.save_character(Character {
        id,
        draft,
        notes: String::new(),
        gm_notes: String::new(),
        base: editable(hero),
        written: earlier.map(|earlier| earlier.written.clone()).unwrap_or_default(),
        typed: earlier.map(|earlier| earlier.typed.clone()).unwrap_or_default(),
        effects: earlier
            .filter(|earlier| !earlier.typed.is_empty())
            .unwrap_or(hero)
            .effects
            .clone(),
        ..from
    });
}

/// The hero with just what the draft has changed. `None` if they have since changed the same thing.
pub(super) fn onto(hero: &Character, draft: &Character) -> Option<Character> {
    if draft.base.is_null() {
        return Some(overwritten(hero, draft));
    }
    // Taking back the way from the draft to its base makes the draft's changes.
    let Some(back) = Patch::between(Some(&editable(draft)), Some(&draft.base)) else {
        return Some(hero.clone());
    };
    let mut merged = back.reverted(Some(editable(hero))).ok()??;
    let (name, build) = (merged["name"].as_str()?.to_owned(), merged["build"].take().into());
    let edited = Character { name, build, ..hero.clone() };
    open(&HouseRules::NONE, &edited).is_ok().then_some(edited)
}

/// The hero with the draft's whole name and build.
pub(super) fn overwritten(hero: &Character, draft: &Character) -> Character {
    Character { name: draft.name.clone(), build: draft.build.clone(), ..hero.clone() }
}
