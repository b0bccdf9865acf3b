//! The players' part of the library. It goes one way, so their copy takes whichever is the later.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::records::{Article, Character, OwnEntries, Volume, is_default, read, within, written};
use crate::sheet::{Category, Refusal};
use crate::shelf::{Key, Kind, Record, Shelf, Work};

/// About how much JSON a link holds of the library, so that it can still be sent as a message.
const BYTES_IN_A_LINK: usize = 40_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Sent {
    /// How many changes the GM's library had seen. A hero's link has none, and neither has
    /// the live table, whose word is always the latest.
    #[serde(skip_serializing_if = "is_default")]
    edition: u32,
    /// What it lacks is gone.
    #[serde(skip_serializing_if = "is_default")]
    whole: bool,
    entries: Vec<Article>,
}

fn edition(shelf: &Shelf, campaign: &str) -> u32 {
    let volumes = shelf.library_volumes(campaign);
    let seen = volumes
        .iter()
        .flat_map(|(_, one)| one.ledger.parts.values())
        .flat_map(|trail| trail.seen.iter());
    let taken = volumes.iter().map(|(_, one)| one.edition).max().unwrap_or(0);
    seen.fold(taken, |sum, stamp| sum.saturating_add(stamp.count))
}

/// All that players may have, or null if there has never been any. A player's copy passes nothing on.
pub(crate) fn entries_to_send(shelf: &Shelf, campaign: &str, is_for_a_link: bool) -> Value {
    if shelf.is_players(campaign) || shelf.library_volumes(campaign).is_empty() {
        return Value::Null;
    }
    let mut entries: Vec<Article> =
        shelf.articles(campaign).filter_map(Article::for_players).collect();
    let count = entries.len();
    if is_for_a_link {
        // What creation and the rules lean on goes first.
        let is_leant_on =
            |one: &Article| matches!(one.category, Category::Condition | Category::Race);
        entries.sort_by_cached_key(|one| {
            (!is_leant_on(one), !one.starter, one.category, one.id.clone())
        });
        let mut bytes = 0;
        entries.retain(|one| {
            bytes += if bytes <= BYTES_IN_A_LINK { written(one).to_string().len() } else { 0 };
            bytes <= BYTES_IN_A_LINK
        });
    }
    written(&Sent { edition: edition(shelf, campaign), whole: entries.len() == count, entries })
}

/// The conditions that a hero's powers inflict, or null. All else that they use, they have copies of.
pub(crate) fn entries_used_by(shelf: &Shelf, hero: &Character) -> Value {
    let mut ids: Vec<&str> =
        hero.effects.iter().flat_map(|effect| effect.does.conditions()).collect();
    ids.sort_unstable();
    ids.dedup();
    let used = ids.into_iter().filter_map(|id| shelf.article(&hero.campaign, id)?.for_players());
    let entries: Vec<Article> = used.collect();
    if entries.is_empty() { Value::Null } else { written(&Sent { entries, ..Sent::default() }) }
}

/// The volumes that change on a player's device when these entries arrive.
pub(crate) fn entries_taken(
    shelf: &Shelf,
    campaign: &str,
    sent: &Value,
) -> Result<Vec<(Key, Record)>, Refusal> {
    if sent.is_null() {
        return Ok(Vec::new());
    }
    let Sent { edition: sent_at, whole, entries } =
        read(sent).map_err(|why| Refusal::new(format!("Its library is damaged: {why}")))?;
    let held_at = edition(shelf, campaign);
    let is_later = sent_at >= held_at || whole && sent_at == 0;
    if whole && !is_later {
        return Ok(Vec::new());
    }
    let held = shelf.articles(campaign).filter(|_| !whole);
    let mut all: BTreeMap<String, Article> =
        held.map(|one| (one.id.clone(), one.clone())).collect();
    for one in entries.iter().filter_map(Article::for_players) {
        if is_later || !all.contains_key(&one.id) && sent_at == 0 {
            all.insert(one.id.clone(), one);
        }
    }
    within("A campaign’s library", all.len(), Article::MAX_COUNT, "entries")?;
    let mut volumes = vec![Vec::new(); Volume::LIBRARY_COUNT as usize];
    for one in all.into_values() {
        volumes[Volume::library_number_of(&one.id) as usize].push(one);
    }
    let mut changed = Vec::new();
    for (number, entries) in (0..).zip(volumes) {
        let key = Key::new(Kind::Library, &Volume::library_id(campaign, number));
        let is_same = match shelf.get(key.kind, &key.id) {
            Some(Record::Journal(held)) => *held.entries == entries,
            _ => entries.is_empty(),
        };
        if !is_same {
            let volume = Volume {
                entries: entries.into(),
                edition: sent_at.max(held_at),
                ..Volume::blank(campaign)
            };
            let record = Record::read(&key, &written(&volume))?;
            changed.push((key, record));
        }
    }
    Ok(changed)
}

/// Saves what a link holds of the library. The GM's own copy takes none of it.
pub(crate) fn take_entries(work: &mut Work, sent: &Value) -> Result<(), Refusal> {
    if work.shelf.campaign_record(&work.campaign).is_ok_and(|ours| !ours.player) {
        return Ok(());
    }
    for (key, record) in entries_taken(work.shelf, &work.campaign, sent)? {
        work.merged(key.clone(), record.clone());
        work.write(key.kind, &key.id, Some(record));
    }
    Ok(())
}

/// What a live table's seats are sent of a library. It is packed once for each change to that.
#[derive(Clone, Default)]
pub(crate) struct Catalogue {
    packed_from: OwnEntries,
    pub sent: Arc<Value>,
}

impl Catalogue {
    pub fn refresh(&mut self, shelf: &Shelf, campaign: &str) {
        let now = &shelf.house(campaign).library;
        if !self.packed_from.is_same(now) {
            let mut sent = entries_to_send(shelf, campaign, false);
            // Seats are told nothing of a change that they cannot see.
            if let Some(fields) = sent.as_object_mut() {
                fields.remove("edition");
            }
            *self = Self { packed_from: now.clone(), sent: sent.into() };
        }
    }
}
