use std::collections::HashMap;

use super::held::Shelf;
use super::key::{Key, Kind};
use super::record::Record;
use crate::records::{Log, Volume};
use crate::sheet::Entry;

/// Everything that one command changes. Nothing has changed until it is committed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changeset {
    /// `None` deletes the record.
    pub(crate) writes: Vec<(Key, Option<Record>)>,
    /// A campaign's id, and the entries for its log.
    pub(crate) logged: Option<(String, Vec<Entry>)>,
    /// Records as they came from a merge, with their ledgers. What differs in `writes` is new.
    pub(crate) merged: Vec<(Key, Record)>,
    /// A record that has no id for this device's copy yet makes one from this.
    pub(crate) seed: u64,
}

impl Changeset {
    /// Whether it takes in records from another copy.
    pub fn is_merge(&self) -> bool {
        !self.merged.is_empty()
    }
}

/// What a commit did, with whole records. Its [`delta`](Self::delta) is small enough to keep.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undo {
    pub(super) steps: Vec<(Key, Step)>,
}

/// What happened to one record.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Step {
    Rewritten(Box<[Option<Record>; 2]>),
    Logged(Vec<Entry>),
}

impl Undo {
    /// The records that were changed, and so need saving. None if the command changed nothing.
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.steps.iter().map(|(key, _)| key)
    }

    /// Makes one step of this and a later change.
    #[cfg(test)]
    pub(crate) fn absorb(&mut self, later: Self) {
        self.steps.extend(later.steps);
    }
}

impl Shelf {
    /// Makes the changes.
    pub fn commit(&mut self, changes: Changeset) -> Undo {
        let mut undo = Undo::default();
        let mut merged: HashMap<Key, Record> = changes.merged.into_iter().collect();
        for (key, mut record) in changes.writes {
            let merged = merged.remove(&key);
            // A volume starts blank, so that its first entries are stamped and Undo keeps its ledger.
            if let Some(Record::Journal(volume)) = &record
                && merged.is_none()
                && self.get(key.kind, &key.id).is_none()
                && volume.ledger.is_empty()
                && volume.edition == 0
            {
                self.put(
                    key.clone(),
                    Some(Record::Journal(Volume::blank(&volume.campaign).into())),
                );
            }
            if let Some(record) = &mut record
                && let Some(before) = merged.as_ref().or(self.get(key.kind, &key.id))
            {
                record.follow(before, changes.seed);
            }
            if self.get(key.kind, &key.id) != record.as_ref() {
                let before = self.put(key.clone(), record.clone());
                undo.steps.push((key, Step::Rewritten(Box::new([before, record]))));
            }
        }
        if let Some((campaign, entries)) =
            changes.logged.filter(|(id, _)| self.campaign_record(id).is_ok())
        {
            let key = Key::new(Kind::Log, &campaign);
            let mut log = match self.put(key.clone(), Some(Record::Log(Log::default()))) {
                Some(Record::Log(log)) => log,
                _ => Log::default(),
            };
            log.append(&entries);
            undo.steps.push((key.clone(), Step::Logged(entries)));
            self.put(key, Some(Record::Log(log)));
        }
        undo
    }
}
