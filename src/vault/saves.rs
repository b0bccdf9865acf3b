//! The records as they stand in storage, and which of the library's differ from that.

use std::collections::HashMap;

use serde_json::Value;
use tableside_rules::campaign::{Game, Key, Kind, Library};

use super::disk::{Disk, Write};
use crate::formats::marks::Marks;
use crate::formats::record::{self, Saved, Unreadable};

/// In milliseconds. It is well over the time for which a tab watches its changes.
const MARKS_LAST: u64 = 10 * 60_000;

/// A record as it was last seen in storage.
#[derive(Default)]
struct Seen {
    saved_at: u64,
    marks: Marks,
}

#[derive(Default)]
pub struct Saves {
    seen: HashMap<Key, Seen>,
    /// These are never written over.
    faulty: Vec<Faulty>,
    /// These stay out of the library until their games are loaded.
    waiting: Vec<(Key, Stored)>,
    /// Changed here, and not yet in storage.
    pub(super) unsaved: Vec<Key>,
}

/// A record as storage gave it.
struct Stored {
    text: String,
    saved: Result<Saved, Unreadable>,
    games: Vec<Game>,
}

impl Stored {
    fn read(text: String) -> Self {
        let saved = record::read(&text);
        let games = saved.as_ref().map(|saved| Game::named_in(&saved.record)).unwrap_or_default();
        Self { text, saved, games }
    }

    fn can_open(&self, disk: &dyn Disk) -> bool {
        self.games.iter().all(|&game| disk.has_game(game))
    }
}

/// A record that could not be opened.
#[derive(Clone)]
pub struct Faulty {
    pub key: Key,
    pub why: String,
    pub text: String,
}

/// A record that someone else has written or removed.
pub(super) struct Reloaded {
    pub key: Key,
    /// The latest of this tab's changes that it holds. `None` if it is no later version of the
    /// record that they were made to.
    pub holds: Option<u64>,
}

impl Saves {
    /// Takes in whatever has changed in storage.
    pub(super) fn read_into(
        &mut self,
        disk: &dyn Disk,
        library: &mut Library,
        tab: u64,
    ) -> Vec<Reloaded> {
        let mut reloaded = Vec::new();
        for (key, stored) in self.incoming(disk) {
            let life = self.seen.remove(&key).unwrap_or_default().marks.life;
            self.faulty.retain(|faulty| faulty.key != key);
            self.unsaved.retain(|unsaved| *unsaved != key);
            let mut holds = None;
            let stored = match stored {
                Some(stored) if !stored.can_open(disk) => {
                    let saved_at = stored.saved.as_ref().map_or(0, |saved| saved.at);
                    self.seen.insert(key.clone(), Seen { saved_at, ..Seen::default() });
                    self.waiting.push((key.clone(), stored));
                    None
                }
                stored => stored,
            };
            match stored.map(|stored| (load(library, &key, stored.saved), stored.text)) {
                Some((Ok(saved_at), text)) => {
                    let marks = Marks::of(&text);
                    let same_life = marks.as_ref().filter(|marks| marks.life == life);
                    holds = same_life.map(|marks| marks.latest_of(tab));
                    let marks = marks.unwrap_or_default();
                    self.seen.insert(key.clone(), Seen { saved_at, marks });
                }
                Some((Err(why), text)) => {
                    library.unload(&key);
                    self.faulty.push(Faulty { key: key.clone(), why, text });
                }
                None => library.unload(&key),
            }
            reloaded.push(Reloaded { key, holds });
        }
        reloaded
    }

    /// What has changed in storage, after what has no more need to wait.
    fn incoming(&mut self, disk: &dyn Disk) -> Vec<(Key, Option<Stored>)> {
        let read = |(name, text): Write| Some((record::record_key(&name)?, text.map(Stored::read)));
        let changes = disk.changes(|name| record::record_key(name).is_some());
        let changes: Vec<_> = changes.into_iter().filter_map(read).collect();
        self.waiting.retain(|(key, _)| changes.iter().all(|(changed, _)| changed != key));
        let ready = self.waiting.extract_if(.., |(_, stored)| stored.can_open(disk));
        ready.map(|(key, stored)| (key, Some(stored))).chain(changes).collect()
    }

    /// The records that wait for a game.
    pub fn waiting(&self) -> Vec<(&Key, &Value)> {
        let waiting = self.waiting.iter();
        waiting
            .filter_map(|(key, stored)| Some((key, &stored.saved.as_ref().ok()?.record)))
            .collect()
    }

    pub fn awaited_games(&self) -> Vec<Game> {
        let is_awaited = |game: &Game| self.waiting.iter().any(|(_, one)| one.games.contains(game));
        Game::ALL.iter().copied().filter(is_awaited).collect()
    }

    pub(super) fn note_changed<'a>(&mut self, keys: impl Iterator<Item = &'a Key>) {
        for key in keys {
            if self.faulty.iter().all(|faulty| faulty.key != *key) && !self.unsaved.contains(key) {
                self.unsaved.push(key.clone());
            }
        }
    }

    /// What would save the unsaved records, as holding this tab's changes up to `latest`.
    pub(super) fn writes(
        &self,
        disk: &dyn Disk,
        library: &Library,
        (tab, latest): (u64, u64),
    ) -> Vec<Write> {
        let at = disk.now();
        let text = |key: &Key| {
            let text = library.text(key)?;
            let mut marks =
                self.seen.get(key).map(|seen| seen.marks.clone()).unwrap_or_else(|| {
                    // Two tabs may each start one of these, and its entries have ids that tell them apart.
                    let life = if matches!(key.kind, Kind::Log | Kind::Journal | Kind::Library) {
                        0
                    } else {
                        disk.seed() >> 40
                    };
                    Marks { life, tabs: Vec::new() }
                });
            marks.tabs.retain(|mark| mark.0 != tab && at.saturating_sub(mark.1) < MARKS_LAST);
            marks.tabs.push((tab, latest));
            Some(marks.on(record::write(at, &text)))
        };
        self.unsaved.iter().map(|key| (record::storage_key(key), text(key))).collect()
    }

    pub(super) fn note_saved(&mut self, disk: &dyn Disk, writes: &[Write]) {
        for (name, text) in writes {
            let Some(key) = record::record_key(name) else { continue };
            disk.expect(name, text.as_deref());
            self.unsaved.retain(|unsaved| *unsaved != key);
            match text.as_deref().and_then(Marks::of) {
                Some(marks) => self.seen.insert(key, Seen { saved_at: disk.now(), marks }),
                None => self.seen.remove(&key),
            };
        }
    }

    pub fn all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// When a record with this id was last saved, in milliseconds since 1970.
    pub fn saved_at(&self, id: &str) -> u64 {
        let kinds = [Kind::Campaign, Kind::Log, Kind::Character, Kind::Fight];
        let seen = kinds.into_iter().filter_map(|kind| self.seen.get(&Key::new(kind, id)));
        seen.map(|seen| seen.saved_at).max().unwrap_or(0)
    }

    pub fn unreadable(&self) -> Vec<Faulty> {
        self.faulty.clone()
    }
}

/// Gives the time at which it was saved.
fn load(library: &mut Library, key: &Key, saved: Result<Saved, Unreadable>) -> Result<u64, String> {
    let saved = saved.map_err(|fault| fault.to_string())?;
    library.load(key.clone(), &saved.record).map_err(|fault| format!("It is damaged: {fault}"))?;
    Ok(saved.at)
}
