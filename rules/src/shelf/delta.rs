//! What a commit changed, as patches: to take it back, or to make it again where it was lost.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::changes::{Changeset, Step, Undo};
use super::held::Shelf;
use super::key::{Key, Kind};
use super::record::Record;
use crate::records::{Fight, Patch, Way, read, written};
use crate::sheet::{Entry, Refusal};

/// The field in which a record accounts for its changes. A patch leaves it alone, so that taking
/// a change back counts as a new one.
const LEDGER: &str = "ledger";

/// Just what a commit changed. It can be saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Delta(Vec<(Key, Change)>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Change {
    Made(Value),
    Deleted(Value),
    Patched(Patch),
    Logged(Vec<Entry>),
}

impl Undo {
    /// What it changed, without the rest of each record.
    pub fn delta(&self) -> Delta {
        let change = |step: &Step| match step {
            Step::Logged(entries) => Some(Change::Logged(entries.clone())),
            Step::Rewritten(versions) => match &**versions {
                [Some(before), Some(after)] => patch(before, after).map(Change::Patched),
                [Some(before), None] => Some(Change::Deleted(before.json())),
                [None, after] => Some(Change::Made(after.as_ref()?.json())),
            },
        };
        let changes =
            self.steps.iter().filter_map(|(key, step)| Some((key.clone(), change(step)?)));
        Delta(changes.collect())
    }
}

impl Delta {
    /// The records that it changed.
    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.0.iter().map(|(key, _)| key)
    }

    /// Whether it made a draft this finished hero.
    pub fn finishes(&self, hero: &str) -> bool {
        let ends_draft =
            |(name, patch): &(String, Patch)| name == "draft" && matches!(patch, Patch::Removed(_));
        self.0.iter().any(|(key, change)| match change {
            Change::Patched(Patch::Fields(fields)) => {
                key.id == hero && fields.iter().any(ends_draft)
            }
            _ => false,
        })
    }

    /// As it is to be saved.
    pub fn text(&self) -> String {
        written(self).to_string()
    }

    /// `None` if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        read(&serde_json::from_str(text).ok()?).ok()
    }
}

fn patch(before: &Record, after: &Record) -> Option<Patch> {
    let [before, after] = match (before, after) {
        (Record::Fight(before), Record::Fight(after)) => outlines(before, after),
        _ => [before.json(), after.json()],
    }
    .map(without_ledger);
    Patch::between(Some(&before), Some(&after))
}

/// Two versions of a fight, less the foes and places that are the same in both.
/// A large fight is too slow to write out twice on every tap.
fn outlines(before: &Fight, after: &Fight) -> [Value; 2] {
    let foes = abridged([&before.foes, &after.foes], |foe| &foe.id);
    let places = abridged([&before.places, &after.places], |place| &place.id);
    let mut both = [before, after].map(|fight| written(&fight.without_combatants()));
    for ((json, foes), places) in both.iter_mut().zip(foes).zip(places) {
        (json["foes"], json["places"]) = (foes, places);
    }
    both
}

fn abridged<T: PartialEq + Serialize>(lists: [&[T]; 2], id: fn(&T) -> &String) -> [Value; 2] {
    let [before, after] = lists;
    // A patch needs the whole list only to say where an entry comes or goes.
    let is_in_step = before.iter().map(id).eq(after.iter().map(id));
    let differs = |&(place, _): &(usize, &T)| !is_in_step || before[place] != after[place];
    lists.map(|list| list.iter().enumerate().filter(differs).map(|(_, one)| written(one)).collect())
}

/// A record's JSON with only what people have put there.
pub(crate) fn without_ledger(mut json: Value) -> Value {
    json.as_object_mut().and_then(|fields| fields.remove(LEDGER));
    json
}

impl Change {
    /// The record with this taken back, or `None` if the same thing has been changed since.
    fn reversed(&self, current: Option<Value>) -> Option<Option<Value>> {
        let is =
            |now: &Value, then: &Value| without_ledger(now.clone()) == without_ledger(then.clone());
        match (self, current) {
            (Self::Made(_), None) => Some(None),
            (Self::Made(made), Some(now)) => is(&now, made).then_some(None),
            (Self::Deleted(was), None) => Some(Some(was.clone())),
            (Self::Deleted(was), Some(now)) => is(&now, was).then_some(Some(now)),
            (Self::Patched(patch), now) => patch.reverted(now).ok(),
            (Self::Logged(entries), log) => {
                let mut log = log?;
                let is_ours = |line: &Value| entries.iter().any(|entry| line["id"] == entry.id);
                log["entries"].as_array_mut()?.retain(|line| !is_ours(line));
                if let Some(Value::Array(happenings)) = log.get_mut("happenings") {
                    happenings.retain(|line| !is_ours(line));
                }
                Some(Some(log))
            }
        }
    }
}

impl Shelf {
    pub fn reverse(&self, delta: &Delta, seed: u64) -> Result<Changeset, Refusal> {
        let changed_since =
            || Refusal::new("That can’t be undone: the same thing has been changed since.");
        let mut reverted = Vec::new();
        for (key, change) in delta.0.iter().rev() {
            let place = reverted.iter().position(|(seen, _)| *seen == key);
            let current = place.map_or_else(|| self.json(key), |place| reverted.remove(place).1);
            reverted.push((key, change.reversed(current).ok_or_else(changed_since)?));
        }
        let mut changes = Changeset { seed, ..Changeset::default() };
        for (key, json) in reverted {
            if json.is_none() && key.kind == Kind::Campaign {
                let kept = |id: &str| delta.keys().all(|key| key.id != id);
                if self.characters(&key.id).iter().any(|character| kept(&character.id)) {
                    return Err(Refusal::new(
                        "That can’t be undone: the campaign has new characters in it.",
                    ));
                }
            }
            let record = json.map(|json| Record::read(key, &json)).transpose();
            changes.writes.push((key.clone(), record.map_err(|_| changed_since())?));
        }
        Ok(changes)
    }

    pub fn replay(
        &self,
        delta: &Delta,
        lost: &[Key],
        rerun: &dyn Fn() -> Option<Changeset>,
        seed: u64,
    ) -> Changeset {
        let (changes, is_whole) = self.patched(delta, lost, Way::Forward, seed);
        if is_whole {
            return changes;
        }
        let Some(mut afresh) = rerun() else {
            return self.patched(delta, lost, Way::WhereFree, seed).0;
        };
        let is_wanted = |key: &Key| lost.contains(key) || delta.keys().all(|ours| ours != key);
        // Nothing is deleted that its deleter has not seen.
        afresh.writes.retain(|(key, record)| record.is_some() && is_wanted(key));
        afresh.writes.extend(changes.writes.into_iter().filter(|(_, record)| record.is_none()));
        afresh.logged.take_if(|(id, _)| !is_wanted(&Key::new(Kind::Log, id)));
        afresh
    }

    /// Also says whether every patch could be made.
    fn patched(&self, delta: &Delta, lost: &[Key], way: Way, seed: u64) -> (Changeset, bool) {
        let (mut changes, mut is_whole) = (Changeset { seed, ..Changeset::default() }, true);
        for (key, change) in delta.0.iter().filter(|(key, _)| lost.contains(key)) {
            let json = match (change, self.get(key.kind, &key.id).map(Record::json)) {
                (Change::Logged(entries), _) => {
                    let (mut entries, log) = (entries.clone(), self.log(&key.id));
                    let held = || log.iter().chain(self.happenings(&key.id));
                    entries.retain(|entry| held().all(|line| line.id != entry.id));
                    changes.logged = Some((key.id.clone(), entries));
                    continue;
                }
                (Change::Deleted(was), Some(now)) => {
                    if without_ledger(now) == without_ledger(was.clone()) {
                        changes.writes.push((key.clone(), None));
                    }
                    continue;
                }
                (Change::Deleted(_) | Change::Patched(_), None) => continue,
                (Change::Made(_), Some(_)) => None,
                (Change::Made(made), None) => Some(made.clone()),
                (Change::Patched(patch), now) => patch.put_to(now, way).ok().flatten(),
            };
            match json.and_then(|json| Record::read(key, &json).ok()) {
                Some(record) => changes.writes.push((key.clone(), Some(record))),
                None => is_whole = false,
            }
        }
        (changes, is_whole)
    }
}
