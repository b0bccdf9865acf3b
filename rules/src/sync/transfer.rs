//! Records out to a backup, and back in.

use serde_json::Value;

use super::arrival::Merges;
use super::copies::Copies;
use super::meeting::{LINK, Source, meet, merges};
use crate::journal;
use crate::registry::Game;
use crate::sheet::Command;
use crate::shelf::{Changeset, Key, Kind, Part, Record, RestorePoint, Shelf, admit};

/// About how many questions a whole backup may ask, since each takes two trial merges.
const MOST_QUESTIONS: usize = 400;

/// What taking in some records would do.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Import {
    /// What is new here: "Maren Holt (Medjan hero)".
    pub adds: Vec<String>,
    /// What is here already, and gains something.
    pub updates: Vec<String>,
    /// What is here already, just as it is.
    pub unchanged: Vec<String>,
    /// What cannot be taken in, each with the reason. The changes leave these out.
    pub faults: Vec<String>,
    /// What arrives and what stays, in whatever is here already.
    pub merges: Merges,
    /// The heroes as they were, for their histories.
    pub restore_points: Vec<RestorePoint>,
    /// Commit these to make it so. There are none while a clash waits for its answer.
    pub changes: Changeset,
}

pub(crate) fn keys_of(shelf: &Shelf, id: &str) -> Vec<Key> {
    let home = shelf.character(id).map_or("", |character| &character.campaign);
    let belongs = |key: &Key, record: &Record| match record {
        _ if id.is_empty() || key.id == id => true,
        Record::Campaign(_) => key.id == home,
        Record::Character(character) => character.campaign == id,
        Record::Fight(fight) => fight.campaign == id,
        Record::Journal(volume) => volume.campaign == id,
        Record::Log(_) => false,
    };
    shelf
        .records()
        .filter(|(key, record)| belongs(key, record))
        .map(|(key, _)| key.clone())
        .collect()
}

pub(crate) fn import(
    shelf: &Shelf,
    records: &[(Key, Value)],
    keep_campaigns: bool,
    choices: &Command,
    seed: u64,
) -> Import {
    let mut import =
        Import { changes: Changeset { seed, ..Changeset::default() }, ..Import::default() };
    let (mut after, mut meanings, mut meetings) = (shelf.clone(), shelf.meanings(), Vec::new());
    // Campaigns come first, so that all else can be checked against them, and logs last.
    let mut records: Vec<_> = records.iter().collect();
    records.sort_by_key(|(key, _)| (key.kind != Kind::Campaign, key.kind == Kind::Log));
    let known = records.iter().filter(|(key, _)| shelf.get(key.kind, &key.id).is_some()).count();
    let source = Source {
        noun: "backup",
        inside: "In the backup",
        most_questions: (MOST_QUESTIONS / known.max(1)).clamp(2, LINK.most_questions),
    };
    for (key, json) in records {
        let (ours, name) = (shelf.get(key.kind, &key.id), title(&after, key, json));
        let merged =
            admit(&after, &mut meanings, key, json).and_then(|theirs| match (ours, theirs) {
                (None, theirs) => Ok(theirs),
                (Some(Record::Log(ours)), Record::Log(theirs)) => {
                    let has_news = !(import.adds.is_empty() && import.updates.is_empty());
                    Ok(Record::Log(ours.followed_by(&theirs, has_news)))
                }
                // A finished hero has no more to learn from their draft.
                (Some(Record::Character(ours)), Record::Character(theirs))
                    if ours.draft.is_none() != theirs.draft.is_none() =>
                {
                    Ok(Record::Character(if ours.draft.is_none() { ours.clone() } else { theirs }))
                }
                (Some(ours), theirs) => {
                    let house = after.house(ours.campaign().unwrap_or_default());
                    let mut copies = Copies::new(key.clone(), [ours, &theirs], house, seed);
                    if keep_campaigns && key.kind == Kind::Campaign {
                        copies.parts.retain(|part| matches!(part, Part::Account(_) | Part::Stash));
                    }
                    let meeting = meet(&copies, choices, source)?;
                    let record = meeting.record.clone();
                    meetings.push(meeting);
                    Ok(record)
                }
            });
        let record = match merged {
            Ok(record) => record,
            Err(why) => {
                import.faults.push(format!("{name}: {why}"));
                continue;
            }
        };
        let list = match ours {
            None => &mut import.adds,
            Some(ours) if ours.differs_from(&record) => &mut import.updates,
            Some(_) => &mut import.unchanged,
        };
        // A journal or a library is several records, and is named once.
        if !matches!(key.kind, Kind::Journal | Kind::Library) || !list.contains(&name) {
            list.push(name);
        }
        after.put(key.clone(), Some(record.clone()));
        import.changes.merged.push((key.clone(), record.clone()));
        import.changes.writes.push((key.clone(), Some(record)));
    }
    import.merges = merges(&meetings, choices, source);
    import.restore_points =
        meetings.into_iter().flat_map(|meeting| meeting.restore_points).collect();
    if !import.merges.waiting.is_empty() {
        import.changes = Changeset::default();
    }
    journal::balance(shelf, &mut import.changes);
    import
}

/// Names a record, however damaged it is.
fn title(shelf: &Shelf, key: &Key, json: &Value) -> String {
    let game = json["game"].as_str().and_then(Game::with_id).map_or("", |game| game.cover().name);
    let name = json["name"].as_str().filter(|name| !name.is_empty()).unwrap_or("No name");
    let (name, kind) = match key.kind {
        Kind::Log => {
            (shelf.campaign_record(&key.id).map_or(name, |campaign| &campaign.name), "log")
        }
        Kind::Journal | Kind::Library => {
            let campaign = shelf.campaign_record(json["campaign"].as_str().unwrap_or_default());
            (campaign.map_or(name, |campaign| &campaign.name), key.kind.into())
        }
        kind => (name, kind.into()),
    };
    let name: String = name.chars().take(80).collect();
    format!("{name} ({})", format!("{game} {kind}").trim_start())
}
