//! What has been worked out about an actor, kept for as long as what it rests on stands.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::rc::Rc;

use crate::sheet::Standing;

/// Past this many, [`Notes`] start afresh.
const MOST_NOTES: usize = 4_096;

/// The [`Cast`](super::scene::Cast) empties it whenever it lends its actor out to be changed.
#[derive(Default)]
pub struct Memo {
    /// Stands for their build and gear. It is 0 unless a fight is being played out, when no house
    /// rule can change.
    pub(super) edition: u64,
    /// Stands for their effects.
    pub(super) effects: Cell<Option<u64>>,
    /// Stands for all that they remember by, and holds what they remember.
    pub(super) page: OnceCell<(u64, Rc<Notes>)>,
    pub standing: Cell<Option<Standing>>,
    pub vitality: Cell<Option<(i32, i32)>>,
    /// The first of their allowances.
    pub action: Cell<Option<(&'static str, i32)>>,
    pub footing: Cell<Option<u64>>,
    /// Their lifelines have been noted as they now stand.
    pub is_noted: Cell<bool>,
    /// They are still just as their record has them.
    pub is_as_read: Cell<bool>,
}

impl Memo {
    pub(super) fn of_edition(edition: u64) -> Self {
        Self { edition, ..Self::default() }
    }
}

/// A copy of an actor is made to be changed, so it remembers nothing.
impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// What a cell of a [`Memo`] holds, which is worked out if it is empty.
pub fn recalled<T: Copy>(cell: &Cell<Option<T>>, work_out: impl FnOnce() -> T) -> T {
    let value = cell.get().unwrap_or_else(work_out);
    cell.set(Some(value));
    value
}

/// Values of any type, each under the [`fingerprint`] of what it rests on.
#[derive(Default)]
pub struct Notes(RefCell<HashMap<u64, Rc<dyn Any>, BuildHasherDefault<Mixer>>>);

impl Notes {
    pub fn get<T: Clone + 'static>(&self, key: u64, work_out: &dyn Fn() -> T) -> T {
        let note = self.note(key, &|| Rc::new(work_out()));
        note.downcast_ref().cloned().unwrap_or_else(work_out)
    }

    fn note(&self, key: u64, work_out: &dyn Fn() -> Rc<dyn Any>) -> Rc<dyn Any> {
        if let Some(note) = self.0.borrow().get(&key) {
            return Rc::clone(note);
        }
        // Working it out may add others.
        let note = work_out();
        let mut all = self.0.borrow_mut();
        if all.len() >= MOST_NOTES {
            all.clear();
        }
        all.insert(key, Rc::clone(&note));
        note
    }

    pub fn clear(&self) {
        self.0.borrow_mut().clear();
    }
}

impl Clone for Notes {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Sixty-four bits that stand for a value.
pub fn fingerprint(value: impl Hash) -> u64 {
    let mut mixer = Mixer::default();
    value.hash(&mut mixer);
    mixer.finish()
}

/// Many times quicker on short keys than the standard hasher, and as wide on WebAssembly as elsewhere.
pub struct Mixer(u64);

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

impl Default for Mixer {
    fn default() -> Self {
        Self(GOLDEN_RATIO)
    }
}

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_le_bytes(word));
        }
        self.write_u64(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
    }

    fn write_u8(&mut self, byte: u8) {
        self.write_u64(byte.into());
    }

    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn write_u64(&mut self, word: u64) {
        let mixed = (self.0 ^ word).wrapping_mul(GOLDEN_RATIO);
        self.0 = mixed ^ mixed >> 29;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
