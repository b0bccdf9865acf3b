//! A game's own types, and the heroes whom an action can touch.

use std::cell::OnceCell;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::vocabulary::Vocabulary;
use crate::play::Who;
use crate::records::{Crest, Effect};
use crate::sheet::{Mark, Mode, Refusal, Verbs};

/// How many events a trauma meter remembers.
const HISTORY_LENGTH: usize = 12;

/// A part of a character that a game saves. Its default is a draft with nothing chosen.
/// Entries of a list should have a field `id`, so that undo and other tabs can tell them apart.
pub trait Saved: Clone + Default + Serialize + DeserializeOwned {}
impl<T: Clone + Default + Serialize + DeserializeOwned> Saved for T {}

/// The types that a game is made of.
pub trait Parts: Clone + 'static {
    type Verb: Verbs;
    /// The campaign's switches and tables, read once.
    type House: Clone;
    /// Choices and rolls: who the hero is. "Edit build" replaces this part and no other.
    type Build: Saved;
    /// What they own.
    type Gear: Saved;
    /// How they are now. Keep damage taken rather than HP left, so a new maximum keeps it.
    /// A field `xp`, here or in the build, is merged on its own when a link updates a hero.
    type State: Saved;
}

/// Everyone whom an action can touch, and the rules that they play under.
#[derive(Clone)]
pub struct Scene<G: Parts> {
    pub house: G::House,
    /// Whoever acts, and the campaign's finished heroes. Any [`Who`] given to a game is in range.
    pub cast: Vec<Actor<G>>,
    pub(super) vocabulary: Rc<OnceCell<Vocabulary>>,
}

#[derive(Clone)]
pub struct Actor<G: Parts> {
    pub id: String,
    pub name: String,
    pub mode: Mode,
    pub effects: Vec<Effect>,
    /// Their place in the party.
    pub order: u32,
    pub crest: Crest,
    pub history: Vec<Mark>,
    pub build: G::Build,
    pub gear: G::Gear,
    pub state: G::State,
}

/// One actor, read under a campaign's rules. Each game adds the numbers of its own.
pub struct Hero<'a, G: Parts> {
    pub scene: &'a Scene<G>,
    pub who: Who,
    pub house: &'a G::House,
    pub actor: &'a Actor<G>,
    pub build: &'a G::Build,
    pub gear: &'a G::Gear,
    pub state: &'a G::State,
}

impl<G: Parts> Clone for Hero<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Parts> Copy for Hero<'_, G> {}

impl<'a, G: Parts> Hero<'a, G> {
    pub fn of(scene: &'a Scene<G>, who: Who) -> Self {
        let actor = &scene.cast[who];
        let Actor { build, gear, state, .. } = actor;
        Self { scene, who, house: &scene.house, actor, build, gear, state }
    }

    /// The hero as they would be if they were `actor`, for a preview.
    pub fn as_if(self, actor: &'a Actor<G>) -> Self {
        Self { actor, build: &actor.build, gear: &actor.gear, state: &actor.state, ..self }
    }

    pub fn is_draft(self) -> bool {
        self.actor.mode != Mode::Ready
    }
}

impl<G: Parts> Scene<G> {
    pub fn new(house: G::House, cast: Vec<Actor<G>>) -> Self {
        Self { house, cast, vocabulary: Rc::default() }
    }

    /// Finds the actor whom a command's argument names.
    pub fn find(&self, id: &str) -> Result<Who, Refusal> {
        let who = self.cast.iter().position(|actor| actor.id == id);
        who.ok_or_else(|| Refusal::new("That character is no longer here."))
    }
}

impl<G: Parts> Actor<G> {
    /// Notes an event in the trauma meter's history.
    pub fn mark(&mut self, cause: &str, from: i32, to: i32) {
        let id = self.history.last().map_or(0, |last| last.id.wrapping_add(1));
        self.history.push(Mark { id, cause: cause.to_owned(), from, to });
        let excess = self.history.len().saturating_sub(HISTORY_LENGTH);
        self.history.drain(..excess);
    }
}
