//! What has been worked out about an actor since they last changed.

use std::cell::Cell;

use crate::sheet::Standing;

const SLOTS: usize = 64;

/// The [`Cast`](super::scene::Cast) empties it whenever it lends its actor out to be changed.
pub struct Memo {
    /// A game's own numbers are kept only while a fight is played out, when no house rule changes.
    pub(super) keeps_numbers: bool,
    /// One bit for each of `numbers`.
    known: Cell<u64>,
    numbers: [Cell<i32>; SLOTS],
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

impl Default for Memo {
    fn default() -> Self {
        Self {
            keeps_numbers: false,
            known: Cell::new(0),
            numbers: [const { Cell::new(0) }; SLOTS],
            standing: Cell::new(None),
            vitality: Cell::new(None),
            action: Cell::new(None),
            footing: Cell::new(None),
            is_noted: Cell::new(false),
            is_as_read: Cell::new(false),
        }
    }
}

/// A copy of an actor is made to be changed, so it remembers nothing.
impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Memo {
    pub(super) fn forget(&mut self) {
        (self.known, self.standing, self.vitality) = Default::default();
        (self.action, self.footing, self.is_noted, self.is_as_read) = Default::default();
    }

    pub(super) fn number(&self, slot: usize, work_out: &dyn Fn() -> i32) -> i32 {
        let Some(number) = self.numbers.get(slot) else { return work_out() };
        if self.known.get() & 1 << slot == 0 {
            number.set(work_out());
            self.known.set(self.known.get() | 1 << slot);
        }
        number.get()
    }
}

/// What a cell of a [`Memo`] holds, which is worked out if it is empty.
pub fn recalled<T: Copy>(cell: &Cell<Option<T>>, work_out: impl FnOnce() -> T) -> T {
    let value = cell.get().unwrap_or_else(work_out);
    cell.set(Some(value));
    value
}
