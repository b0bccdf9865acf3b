use super::library::{Key, Kind, Library, Record};
use crate::engine::written;
use crate::records::Patch;
use crate::sheet::{Entry, Refusal};

/// Everything that one command changes. Nothing has changed until it is committed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changeset {
    /// `None` deletes the record.
    pub(super) writes: Vec<(Key, Option<Record>)>,
    /// A campaign's id, and the entries for its log.
    pub(super) logged: Option<(String, Vec<Entry>)>,
}

impl Changeset {
    /// The records that it deletes.
    pub fn deleted(&self) -> impl Iterator<Item = &Key> {
        self.writes.iter().filter(|(_, record)| record.is_none()).map(|(key, _)| key)
    }
}

/// What it takes to reverse a committed changeset.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undo {
    patches: Vec<(Key, Patch)>,
}

impl Undo {
    /// The records that were changed, and so need saving. None if the command changed nothing.
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.patches.iter().map(|(key, _)| key)
    }

    /// Makes one step of this and a later change.
    #[cfg(test)]
    pub(super) fn absorb(&mut self, later: Self) {
        self.patches.extend(later.patches);
    }
}

impl Library {
    /// Makes the changes.
    pub fn commit(&mut self, changes: Changeset) -> Undo {
        let mut undo = Undo::default();
        for (key, record) in changes.writes {
            if self.get(key.kind, &key.id) != record.as_ref() {
                let patch = Patch::between(
                    self.json(&key).as_ref(),
                    record.as_ref().map(Record::json).as_ref(),
                );
                undo.patches.extend(patch.map(|patch| (key.clone(), patch)));
                self.put(key, record);
            }
        }
        if let Some((campaign, entries)) =
            changes.logged.filter(|(id, _)| self.campaign_record(id).is_ok())
        {
            let key = Key::new(Kind::Log, &campaign);
            let mut log = self.log_record(&campaign).cloned().unwrap_or_default();
            log.append(&entries);
            undo.patches.push((
                key.clone(),
                Patch::appended("entries", entries.iter().map(written).collect()),
            ));
            self.put(key, Some(Record::Log(log)));
        }
        undo
    }

    /// The changes that take back just the fields that an earlier changeset changed.
    /// It is refused if one of those has changed again since, as from another tab.
    pub fn undo(&self, undo: &Undo) -> Result<Changeset, Refusal> {
        let changed_since =
            || Refusal::new("That can’t be undone: the same thing has been changed since.");
        let mut reverted = Vec::new();
        for (key, patch) in undo.patches.iter().rev() {
            let place = reverted.iter().position(|(seen, _)| *seen == key);
            let current = place.map_or_else(|| self.json(key), |place| reverted.remove(place).1);
            reverted.push((key, patch.reverted(current).map_err(|_| changed_since())?));
        }
        let mut changes = Changeset::default();
        for (key, json) in reverted {
            if json.is_none() && key.kind == Kind::Campaign {
                let kept = |id: &str| undo.keys().all(|key| key.id != id);
                if self.characters(&key.id).iter().any(|character| kept(&character.id)) {
                    return Err(Refusal::new(
                        "That can’t be undone: the campaign has new characters in it.",
                    ));
                }
            }
            let record = json
                .map(|json| Record::read(key, &json))
                .transpose()
                .map_err(|_| changed_since())?;
            changes.writes.push((key.clone(), record));
        }
        Ok(changes)
    }
}
