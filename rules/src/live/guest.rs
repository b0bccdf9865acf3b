//! One connection to a host: how much it may say, and the picture that it was last sent.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Value, json};

use super::difference;
use super::messages::{FromHost, LIBRARY, PAGES, to_text};
use crate::content::Catalogue;
use crate::journal::Bulletin;
use crate::records::{Campaign, Character};
use crate::sync;

/// A guest may send this many messages at once, and then one every `PAUSE` milliseconds.
const BURST: u64 = 100;
const PAUSE: u64 = 50;
/// A long message counts as one more for each so many bytes.
const BYTES_A_MESSAGE: usize = 16_000;

#[derive(Default)]
pub(super) struct Guest {
    pub peer: String,
    /// Empty until it has said hello.
    pub key: String,
    pub name: String,
    /// Its own changes have been taken in since it connected.
    pub has_brought: bool,
    /// How long it would have to keep quiet to have a whole burst again, and since when.
    debt: (u64, u64),
    /// The number of the last picture sent, or 0 if the next must go whole.
    sent: u64,
    /// What `sent` was at its last hello.
    due: u64,
    picture: Value,
    /// What its records were packed from. They seldom change, and can be large.
    sources: Option<(Campaign, Option<Character>)>,
    /// The volumes of the journal that its picture holds.
    pages: BTreeMap<String, Arc<Value>>,
    /// The same of the library.
    entries: Arc<Value>,
}

impl Guest {
    pub fn new(peer: &str) -> Self {
        Self { peer: peer.to_owned(), picture: json!({}), ..Self::default() }
    }

    /// Makes it a stranger again, with no more right to be heard than it had.
    pub fn forget(&mut self) {
        *self = Self { debt: self.debt, ..Self::new(&self.peer) };
    }

    /// Whether it may be heard now.
    pub fn may_send(&mut self, bytes: usize, now: u64) -> bool {
        // Either way, since a clock may be set back.
        let owed = self.debt.0.saturating_sub(now.abs_diff(self.debt.1));
        let with_this = owed + (1 + bytes / BYTES_A_MESSAGE) as u64 * PAUSE;
        let may = with_this <= BURST * PAUSE;
        self.debt = (if may { with_this } else { owed }, now);
        may
    }

    /// Notes which picture it holds, and says whether it has to be sent a whole one. A change that
    /// was sent since its last hello may only be on its way.
    pub fn has_fallen_behind(&mut self, has: u64) -> bool {
        if has == 0 || has < self.due {
            self.sent = 0;
        }
        self.due = self.sent;
        self.sent == 0
    }

    /// What brings it up to date, as the picture with this number.
    pub fn update(
        &mut self,
        number: u64,
        table: Value,
        sources: Option<(&Campaign, Option<&Character>)>,
        journal: &Bulletin,
        library: &Catalogue,
    ) -> Option<String> {
        let mut parts = vec![("table".to_owned(), table)];
        if sources != self.sources.as_ref().map(|(campaign, hero)| (campaign, hero.as_ref())) {
            let records = sources.map(|(campaign, hero)| sync::for_seat(campaign, hero));
            parts.push(("records".to_owned(), records.unwrap_or_default()));
            self.sources = sources.map(|(campaign, hero)| (campaign.clone(), hero.cloned()));
        }
        for (id, now) in journal.volumes().filter(|_| sources.is_some()) {
            if self.pages.get(id).is_none_or(|was| !Arc::ptr_eq(was, now)) {
                parts.push((format!("{PAGES}{id}"), Value::clone(now)));
                self.pages.insert(id.clone(), now.clone());
            }
        }
        if sources.is_some()
            && !library.sent.is_null()
            && !Arc::ptr_eq(&self.entries, &library.sent)
        {
            parts.push((LIBRARY.to_owned(), Value::clone(&library.sent)));
            self.entries = library.sent.clone();
        }
        let mut changes = serde_json::Map::new();
        for (name, now) in parts {
            changes.extend(
                difference::between(&self.picture[&name], &now).map(|how| (name.clone(), how)),
            );
            self.picture[name] = now;
        }
        let message = match self.sent {
            0 => FromHost::Whole(number, self.picture.clone()),
            _ if changes.is_empty() => return None,
            sent => FromHost::Change(sent, number, changes.into()),
        };
        self.sent = number;
        Some(to_text(&message))
    }
}
