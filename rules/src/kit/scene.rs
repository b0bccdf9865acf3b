//! A game's own types, and the heroes whom an action can touch.

use std::cell::OnceCell;
use std::ops::{Deref, DerefMut, Index, IndexMut};
use std::ptr;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::memo::Memo;
use super::vocabulary::Vocabulary;
use crate::play::{Play, Stop, Who};
use crate::records::{Crest, Effect, OwnEntries};
use crate::sheet::{Command, Mark, Mode, Offer, Refusal, Section, Step, Verbs};

/// How many events a trauma meter remembers.
const HISTORY_LENGTH: usize = 12;

/// A part of a character that a game saves. Its default is a draft with nothing chosen.
/// Entries of a list should have a field `id`, so that undo and other tabs can tell them apart.
pub trait Saved: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static> Saved for T {}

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
    pub cast: Cast<G>,
    pub(super) own: OwnEntries,
    pub(super) vocabulary: Rc<OnceCell<Vocabulary>>,
    /// `None` in a scene that is only read.
    pub(super) conduct: Option<&'static Conduct<G>>,
}

/// The doors to a game's actions and creation. Behind pointers, a shared sheet need not fetch them.
pub(super) struct Conduct<G: Parts> {
    pub offer: fn(&Scene<G>, Who, &Command) -> Result<Offer, Refusal>,
    pub act: fn(&mut Scene<G>, Who, &Command, &mut Play) -> Outcome,
    pub settle: fn(&mut Scene<G>, Who),
    pub steps: fn(Hero<G>) -> Vec<Step>,
    pub preview: fn(Hero<G>) -> Vec<Section>,
}

type Outcome = Result<(), Stop>;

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
    pub memo: Memo,
}

/// A scene's actors. Whoever is reached in order to be changed loses their [`Memo`].
#[derive(Clone)]
pub struct Cast<G: Parts>(Vec<Actor<G>>);

impl<G: Parts> Deref for Cast<G> {
    type Target = Vec<Actor<G>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<G: Parts> DerefMut for Cast<G> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.0.iter_mut().for_each(|actor| actor.memo.forget());
        &mut self.0
    }
}

impl<G: Parts> Index<Who> for Cast<G> {
    type Output = Actor<G>;

    fn index(&self, who: Who) -> &Actor<G> {
        &self.0[who]
    }
}

impl<G: Parts> IndexMut<Who> for Cast<G> {
    fn index_mut(&mut self, who: Who) -> &mut Actor<G> {
        self.0[who].memo.forget();
        &mut self.0[who]
    }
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

    /// A number that rests on this actor alone, and that a forecast asks for again and again. A
    /// game gives each such number a `slot` of its own, below 64.
    pub fn remembered(self, slot: usize, work_out: &dyn Fn() -> i32) -> i32 {
        let Actor { memo, build, gear, state, .. } = self.actor;
        let is_as_they_are =
            ptr::eq(self.build, build) && ptr::eq(self.gear, gear) && ptr::eq(self.state, state);
        if memo.keeps_numbers && is_as_they_are { memo.number(slot, work_out) } else { work_out() }
    }

    pub fn is_draft(self) -> bool {
        self.actor.mode != Mode::Ready
    }
}

impl<G: Parts> Scene<G> {
    pub fn new(house: G::House, cast: Vec<Actor<G>>) -> Self {
        Self {
            house,
            cast: Cast(cast),
            own: OwnEntries::NONE,
            vocabulary: Rc::default(),
            conduct: None,
        }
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
