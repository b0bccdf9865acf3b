//! The path from a changeset to storage, and from storage back to this tab.

use std::cell::RefCell;

use tableside_rules::campaign::{
    Applied, CampaignCard, Changeset, Deletion, Key, Library, RestorePoint,
};

use super::disk::{Disk, Write};
use super::keepsakes::Keepsakes;
use super::recent::{Making, Recent, Rerun};
use super::saves::Saves;
use super::steps::{Direction, Step, Steps};
use super::{favourites, journal};
use crate::formats::record;

/// A changeset, and what goes with it.
#[derive(Default)]
pub struct Act {
    pub changes: Changeset,
    /// What Undo calls it. Without one it is no step.
    pub label: Option<String>,
    pub rerun: Option<Rerun>,
    /// Beyond those that the changes call for by themselves.
    pub restore_points: Vec<RestorePoint>,
    /// What goes to Deleted lately, if that is not whatever the changes delete.
    pub deletions: Option<Vec<Deletion>>,
    /// It only reverses a step, so it calls for no restore point.
    pub is_reversal: bool,
}

impl Act {
    pub fn of(applied: Applied, rerun: Option<Rerun>) -> Self {
        let Applied { changes, label, restore_points, .. } = applied;
        Self { changes, label: Some(label), rerun, restore_points, ..Self::default() }
    }
}

/// One tab's library, and all that keeps it.
pub struct Vault {
    pub library: Library,
    pub saves: Saves,
    /// The players have the device, so the GM's steps are out of reach.
    pub is_handed_over: bool,
    pub(super) disk: Box<dyn Disk>,
    pub(super) keepsakes: Keepsakes,
    pub(super) steps: Steps,
    pub(super) recent: Recent,
    /// What is saved with the records, or not at all.
    pub(super) beside: Vec<Write>,
    /// Unsaved deletions of whole records, which may go ahead of other changes to make room.
    freeing: Vec<Key>,
    /// The campaigns found at the start whose games are not loaded yet. One that another tab makes
    /// later is not listed until it opens, since a screen may be up by then.
    unopened: Vec<CampaignCard>,
}

impl Vault {
    /// Settle any leftover journal first.
    pub fn open(disk: Box<dyn Disk>) -> Self {
        let mut vault = Self {
            library: Library::default(),
            saves: Saves::default(),
            is_handed_over: false,
            keepsakes: Keepsakes::default(),
            steps: Steps::open(&*disk),
            recent: Recent::new(&*disk),
            beside: Vec::new(),
            freeing: Vec::new(),
            unopened: Vec::new(),
            disk,
        };
        vault.refresh();
        vault.unopened = Library::campaigns_among(&vault.saves.waiting());
        vault
    }

    /// Every campaign, with those that wait for their games. The one played most lately is first.
    pub fn campaigns(&self) -> Vec<CampaignCard> {
        let mut campaigns = self.library.campaigns();
        campaigns.extend_from_slice(&self.unopened);
        campaigns.sort_by_cached_key(|campaign| self.saves.saved_at(&campaign.id));
        campaigns.reverse();
        campaigns
    }

    /// Takes in other tabs' changes, and says whether there were any. Every command starts here.
    pub fn refresh(&mut self) -> bool {
        let Self { library, saves, disk, recent, .. } = self;
        let is_waiting = !saves.all_saved();
        let reloaded = saves.read_into(&**disk, library, recent.tab);
        recent.repair(&**disk, library, saves, &reloaded);
        if !self.unopened.is_empty() && !reloaded.is_empty() {
            let mut waiting = Library::campaigns_among(&saves.waiting());
            waiting.retain(|card| self.unopened.iter().any(|listed| listed.id == card.id));
            self.unopened = waiting;
        }
        if !is_waiting && !saves.all_saved() {
            self.save();
        }
        !reloaded.is_empty()
    }

    /// Makes and saves a change, and says whether it was a step for Undo.
    pub fn commit(&mut self, act: Act) -> bool {
        let step = self.make(act);
        self.save();
        step.map(|step| self.add_step(step)).is_some()
    }

    /// Makes a change only if it can be saved, and says whether it could.
    /// `beside` is what else to write with it, which may give way.
    pub(super) fn commit_if_it_fits(&mut self, act: Act, beside: Vec<Write>, bins: bool) -> bool {
        let before = (self.library.clone(), self.saves.unsaved.clone(), self.keepsakes.clone());
        let latest = self.recent.latest;
        beside.into_iter().for_each(|(key, text)| self.keepsakes.put(key, text));
        let step = self.make(act);
        // Where storage is blocked altogether, the app works from memory and says so.
        if !self.save() && !self.disk.is_blocked() {
            (self.library, self.saves.unsaved, self.keepsakes) = before;
            if self.recent.latest != latest {
                self.recent.forget_last();
            }
            return false;
        }
        step.into_iter().for_each(|step| self.add_step(Step { bins, ..step }));
        true
    }

    pub(super) fn add_step(&mut self, step: Step) {
        while self.steps.pop(&*self.disk, Direction::Redo).is_some() {}
        self.steps.push(&*self.disk, step);
    }

    /// Changes the library, but not yet storage.
    pub(super) fn make(&mut self, act: Act) -> Option<Step> {
        let Act { changes, label, rerun, restore_points, deletions, is_reversal } = act;
        let Self { library, keepsakes, .. } = self;
        let disk = &*self.disk;
        let deletions = deletions.unwrap_or_else(|| library.deletions(&changes));
        let asked = RefCell::new(&mut *keepsakes);
        let starts_play = |hero: &str| asked.borrow_mut().starts_play(disk, hero);
        let mut points =
            if is_reversal { Vec::new() } else { library.restore_points(&changes, &starts_play) };
        points.retain(|own| restore_points.iter().all(|given| given.hero != own.hero));
        let is_merge = changes.is_merge();
        let undo = library.commit(changes);
        let keys: Vec<Key> = undo.keys().cloned().collect();
        if keys.is_empty() {
            return None;
        }
        let records = deletions.iter().flat_map(|deletion| &deletion.records);
        self.freeing.extend(records.map(|(key, _)| key.clone()));
        let binned = keepsakes.add_to_bin(disk, deletions);
        points.into_iter().chain(restore_points).for_each(|point| keepsakes.add_point(disk, point));
        self.saves.note_changed(keys.iter());
        let (delta, by_players) = (undo.delta(), self.is_handed_over);
        let step = label.map(|label| Step {
            label,
            by_players,
            binned,
            delta: delta.text(),
            ..Step::default()
        });
        let record = |key: &Key| Some((key.clone(), library.json(key)?));
        let making = match is_merge {
            true => Making::Merge(keys.iter().filter_map(record).collect()),
            false => Making::Patches(delta, rerun),
        };
        self.recent.add(disk, keys, making);
        step
    }

    /// Saves whatever waits, and says whether every record now is saved.
    pub fn save(&mut self) -> bool {
        let writer = (self.recent.tab, self.recent.latest);
        let mut writes = self.saves.writes(&*self.disk, &self.library, writer);
        writes.extend_from_slice(&self.beside);
        let records = writes.len();
        writes.extend_from_slice(&self.keepsakes.pending);
        if self.keepsakes.write_making_room(&*self.disk, &writes) {
            self.keepsakes.pending.clear();
        } else {
            // The living come first: deletions make room for them, and keepsakes take what is left.
            writes.truncate(records);
            let frees = |(name, text): &Write| {
                text.is_none() && self.freeing.iter().any(|key| record::storage_key(key) == *name)
            };
            let (freeing, rest): (Vec<Write>, _) = writes.into_iter().partition(frees);
            if !journal::write_all(&*self.disk, &freeing) {
                return false;
            }
            self.note_saved(&freeing);
            let is_as_tried = freeing.is_empty() && self.keepsakes.pending.is_empty();
            if is_as_tried || !self.keepsakes.write_making_room(&*self.disk, &rest) {
                return false;
            }
            self.keepsakes.write_what_fits(&*self.disk);
            writes = rest;
        }
        self.note_saved(&writes);
        self.freeing.clear();
        self.beside.clear();
        self.recent.note_saved(&*self.disk);
        true
    }

    fn note_saved(&mut self, writes: &[Write]) {
        self.saves.note_saved(&*self.disk, writes);
        let removed = writes.iter().filter(|(_, text)| text.is_none());
        for key in removed.filter_map(|(name, _)| record::record_key(name)) {
            self.recent.note_removed(&key);
        }
    }

    pub fn favourites(&self) -> Vec<String> {
        favourites::list(&*self.disk)
    }

    /// Keeps or forgets a favourite roll, and says whether that could be saved.
    pub fn set_favourite(&mut self, dice: &str, is_kept: bool) -> bool {
        let writes = match is_kept {
            true => favourites::adding(&*self.disk, &[dice.to_owned()]),
            false => favourites::removing(&*self.disk, dice),
        };
        self.keepsakes.write_making_room(&*self.disk, &writes)
    }

    /// How many deletions and restore points have given way for lack of room.
    pub fn given_way(&self) -> [usize; 2] {
        self.keepsakes.given_way
    }

    pub fn dismiss_given_way(&mut self) {
        self.keepsakes.given_way = [0; 2];
    }
}
