//! A game's own types, and the heroes whom an action can touch.

use std::cell::OnceCell;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, Index, IndexMut};
use std::ptr;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::memo::{Memo, Mixer, Notes, fingerprint, recalled};
use super::vocabulary::Vocabulary;
use crate::dice::Expression;
use crate::play::{Play, Stop, Who};
use crate::records::{Crest, Effect, OwnEntries, Shared};
use crate::sheet::{Command, Explained, Mark, Mode, Offer, Refusal, Section, Step, Verbs};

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

    /// The [`fingerprint`] of whatever in a state bears on what [`Hero::remembered`] keeps.
    fn bearing(_state: &Self::State) -> u64 {
        0
    }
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
    pub effects: Shared<Vec<Effect>>,
    /// Their place in the party.
    pub order: u32,
    pub crest: Crest,
    pub history: Vec<Mark>,
    pub build: Shared<G::Build>,
    pub gear: Shared<G::Gear>,
    pub state: Shared<G::State>,
    pub memo: Memo,
}

/// A scene's actors. Whoever is reached in order to be changed loses their [`Memo`].
#[derive(Clone)]
pub struct Cast<G: Parts> {
    actors: Vec<Actor<G>>,
    /// The last edition that a [`Memo`] was given, or 0 if no fight is being played out.
    editions: u64,
    /// What each actor remembers, for each way that they have been. It outlasts a rewind.
    pages: Notes,
    /// What rests on no actor.
    common: Notes,
}

/// Every actor as they were, with their edition.
pub(super) struct Snapshot<G: Parts>(Vec<(Actor<G>, u64)>);

impl<G: Parts> Deref for Cast<G> {
    type Target = [Actor<G>];

    fn deref(&self) -> &Self::Target {
        &self.actors
    }
}

impl<G: Parts> Index<Who> for Cast<G> {
    type Output = Actor<G>;

    fn index(&self, who: Who) -> &Actor<G> {
        &self.actors[who]
    }
}

impl<G: Parts> IndexMut<Who> for Cast<G> {
    fn index_mut(&mut self, who: Who) -> &mut Actor<G> {
        self.actors[who].memo = Memo::of_edition(self.next_edition());
        &mut self.actors[who]
    }
}

impl<G: Parts> Cast<G> {
    fn next_edition(&mut self) -> u64 {
        self.editions += u64::from(self.editions > 0);
        self.editions
    }

    pub(super) fn push(&mut self, mut actor: Actor<G>) {
        actor.memo.edition = self.next_edition();
        self.actors.push(actor);
    }

    pub(super) fn replace(&mut self, actors: Vec<Actor<G>>) {
        (self.actors, self.editions) = (actors, 0);
        self.pages.clear();
    }

    /// Lends an actor to have their state, their history or the wear of their gear changed.
    pub(super) fn in_play(&mut self, who: Who) -> &mut Actor<G> {
        let actor = &mut self.actors[who];
        let effects = actor.memo.effects.clone();
        actor.memo = Memo { effects, ..Memo::of_edition(actor.memo.edition) };
        actor
    }

    pub(super) fn effects_mut(&mut self, who: Who) -> &mut Vec<Effect> {
        let actor = self.in_play(who);
        actor.memo.effects.set(None);
        &mut actor.effects
    }

    /// From now on, actors remember.
    pub(super) fn snapshot(&mut self) -> Snapshot<G> {
        let first = self.editions + 1;
        self.editions = first + self.actors.len() as u64;
        Snapshot(self.actors.iter().cloned().zip(first..).collect())
    }

    pub(super) fn rewind(&mut self, Snapshot(all): &Snapshot<G>) {
        self.actors.truncate(all.len());
        for (actor, (was, edition)) in self.actors.iter_mut().zip(all) {
            if actor.memo.edition != *edition {
                (actor.name, actor.build) = (was.name.clone(), was.build.clone());
            }
            (actor.gear, actor.state) = (was.gear.clone(), was.state.clone());
            (actor.effects, actor.history) = (was.effects.clone(), was.history.clone());
            actor.memo = Memo::of_edition(*edition);
        }
    }
}

/// Stands for what effects are and do, but not for how long they last or how much is used of them.
fn fingerprint_of(effects: &[Effect]) -> u64 {
    let mut mixer = Mixer::default();
    for Effect { kind, key, name, source, entry, amount, note, does, .. } in effects {
        (*kind as u32, [key, name, source, entry, note], amount, &does.changes).hash(&mut mixer);
    }
    mixer.finish()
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

    /// Their page, if a fight is being played out and they are seen as they are.
    fn page(self) -> Option<&'a (u64, Rc<Notes>)> {
        let Actor { memo, build, gear, state, effects, .. } = self.actor;
        let is_as_they_are = ptr::eq(self.build, &**build)
            && ptr::eq(self.gear, &**gear)
            && ptr::eq(self.state, &**state);
        let find = || {
            let effects = recalled(&memo.effects, || fingerprint_of(effects));
            let stamp = fingerprint((memo.edition, effects, G::bearing(state)));
            (stamp, self.scene.cast.pages.get(stamp, &Rc::default))
        };
        (memo.edition > 0 && is_as_they_are).then(|| memo.page.get_or_init(find))
    }

    /// Stands for this actor's build, gear and effects, and their state's [`Parts::bearing`].
    pub fn stamp(self) -> u64 {
        self.page().map_or(0, |page| page.0)
    }

    /// Something that a forecast asks for again and again. The `key` names it, and holds all that
    /// it rests on besides their [`Hero::stamp`].
    pub fn remembered<T: Clone + 'static>(self, key: impl Hash, work_out: &dyn Fn() -> T) -> T {
        match self.page() {
            Some((_, notes)) => notes.get(fingerprint(key), work_out),
            None => work_out(),
        }
    }

    /// The total of one of their numbers, remembered.
    pub fn figure(self, number: fn(Self) -> Explained) -> i32 {
        self.remembered(number as usize, &|| number(self).total())
    }

    pub fn is_draft(self) -> bool {
        self.actor.mode != Mode::Ready
    }
}

impl<G: Parts> Scene<G> {
    pub fn new(house: G::House, cast: Vec<Actor<G>>) -> Self {
        let (pages, common) = Default::default();
        let cast = Cast { actors: cast, editions: 0, pages, common };
        Self { house, cast, own: OwnEntries::NONE, vocabulary: Rc::default(), conduct: None }
    }

    /// As [`Hero::remembered`], for what rests on its `key` and the house rules alone.
    pub fn remembered<T: Clone + 'static>(&self, key: impl Hash, work_out: &dyn Fn() -> T) -> T {
        match self.cast.editions {
            0 => work_out(),
            _ => self.cast.common.get(fingerprint(key), work_out),
        }
    }

    /// The mean of whatever a roll's total comes to, or 0 if it has too many dice for exact odds.
    pub fn mean(&self, dice: &Expression, worth: &dyn Fn(i64) -> f64) -> f64 {
        let odds = self.remembered(dice, &|| dice.distribution().map(Rc::new));
        odds.map_or(0.0, |odds| odds.chances().map(|(total, chance)| chance * worth(total)).sum())
    }

    /// Finds the actor whom a command's argument names.
    pub fn find(&self, id: &str) -> Result<Who, Refusal> {
        let who = self.cast.iter().position(|actor| actor.id == id);
        who.ok_or_else(|| Refusal::new("That character is no longer here."))
    }
}
