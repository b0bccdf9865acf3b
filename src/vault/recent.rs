//! This tab's latest changes, kept so that they can be made again.
//!
//! Storage has no lock, so another tab may write over a change that it has not seen yet. And a
//! change that did not fit has to go on top of whatever was saved while it waited.

use std::collections::VecDeque;
use std::rc::Rc;

use serde_json::Value;
use tableside_rules::campaign::{Changeset, Command, Delta, Key, Library, Transcript, Undo};

use super::disk::Disk;
use super::saves::{Reloaded, Saves};

/// In milliseconds. Tabs see each other's writes within a few, unless one is busy.
const WATCHED_FOR: u64 = 5 * 60_000;
const MOST_WATCHED: usize = 1_000;

/// Works a change out afresh, on the library as it has become.
pub type Rerun = Rc<dyn Fn(&Library) -> Option<Changeset>>;

/// A command, with the dice that it has rolled already.
pub fn rerun(subject: &str, command: &Command, dice: &Transcript) -> Rerun {
    let (subject, command, dice) =
        (subject.to_owned(), command.clone(), dice.clone().rest_by_app());
    Rc::new(move |library| Some(library.apply(&subject, &command, &dice).ok()?.changes))
}

#[derive(Clone)]
pub(super) enum Making {
    Patches(Delta, Option<Rerun>),
    /// The records as a merge left them. Patches would pass off others' changes as this device's.
    Merge(Vec<(Key, Value)>),
}

impl Making {
    fn again(&self, library: &mut Library, lost: &[Key], seed: u64) -> Undo {
        let changes = match self {
            Self::Patches(delta, rerun) => {
                library.replay(delta, lost, &|| rerun.as_ref()?(library), seed)
            }
            Self::Merge(records) => {
                let records = records.iter().filter(|(key, _)| lost.contains(key));
                library.merge_again(&records.cloned().collect::<Vec<_>>(), seed)
            }
        };
        library.commit(changes)
    }
}

struct Change {
    number: u64,
    /// The records that should hold it.
    keys: Vec<Key>,
    making: Making,
    /// Always [`Making::again`]. Held here, merging stays out of the first download.
    again: fn(&Making, &mut Library, &[Key], u64) -> Undo,
    is_saved: bool,
}

pub(super) struct Recent {
    /// The id of this tab, until it is reloaded.
    pub tab: u64,
    /// The number of the last change. Numbers rise, and follow the clock.
    pub latest: u64,
    changes: VecDeque<Change>,
}

impl Recent {
    pub fn new(disk: &dyn Disk) -> Self {
        Self { tab: disk.seed() >> 32, latest: 0, changes: VecDeque::new() }
    }

    pub fn add(&mut self, disk: &dyn Disk, keys: Vec<Key>, making: Making) {
        self.latest = disk.now().max(self.latest + 1);
        if !disk.is_blocked() {
            self.changes.push_back(Change {
                number: self.latest,
                keys,
                making,
                again: Making::again,
                is_saved: false,
            });
        }
    }

    pub fn forget_last(&mut self) {
        self.changes.pop_back();
    }

    pub fn note_saved(&mut self, disk: &dyn Disk) {
        self.changes.iter_mut().for_each(|change| change.is_saved = true);
        self.let_go(disk);
    }

    /// A deleted record that another tab has since changed stays, since that loses nothing.
    pub fn note_removed(&mut self, key: &Key) {
        self.changes.iter_mut().for_each(|change| change.keys.retain(|held| held != key));
    }

    fn let_go(&mut self, disk: &dyn Disk) {
        let now = disk.now();
        while let Some(oldest) = self.changes.front()
            && oldest.is_saved
            && (now.saturating_sub(oldest.number) > WATCHED_FOR
                || self.changes.len() > MOST_WATCHED)
        {
            self.changes.pop_front();
        }
    }

    /// Makes each change again in those of the reloaded records that lack it.
    pub fn repair(
        &mut self,
        disk: &dyn Disk,
        library: &mut Library,
        saves: &mut Saves,
        reloaded: &[Reloaded],
    ) {
        self.let_go(disk);
        for change in &mut self.changes {
            let mut lost = Vec::new();
            for Reloaded { key, holds } in reloaded {
                match holds {
                    _ if !change.keys.contains(key) => {}
                    None if change.is_saved => change.keys.retain(|held| held != key),
                    Some(latest) if *latest >= change.number => {}
                    _ => lost.push(key.clone()),
                }
            }
            if lost.is_empty() {
                continue;
            }
            saves.note_changed((change.again)(&change.making, library, &lost, disk.seed()).keys());
        }
    }
}
