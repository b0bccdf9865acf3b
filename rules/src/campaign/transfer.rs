//! Records out to a backup, and back in.

use serde_json::Value;

use super::library::{Key, Kind, Library, Record};
use super::{Changeset, Game};

/// What taking in some records would do.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Import {
    /// What is new here: "Maren Holt (Medjan hero)".
    pub adds: Vec<String>,
    /// What is here already, and differs.
    pub replaces: Vec<String>,
    /// What is here already, just as it is.
    pub unchanged: Vec<String>,
    /// What cannot be taken in, each with the reason. The changes leave these out.
    pub faults: Vec<String>,
    /// Commit these to make it so.
    pub changes: Changeset,
}

impl Library {
    /// The records in a backup: of a campaign and all in it, of a character and their campaign,
    /// or of everything if `id` is empty.
    pub fn keys_of(&self, id: &str) -> Vec<Key> {
        let home = self.character(id).map_or("", |character| &character.campaign);
        let belongs = |key: &Key, record: &Record| match record {
            _ if id.is_empty() || key.id == id => true,
            Record::Campaign(_) => key.id == home,
            Record::Character(character) => character.campaign == id,
            Record::Fight(fight) => fight.campaign == id,
            Record::Log(_) => false,
        };
        self.records()
            .filter(|(key, record)| belongs(key, record))
            .map(|(key, _)| key.clone())
            .collect()
    }

    /// Works out an import, without changing anything. Records keep their ids.
    ///
    /// With `keep_campaigns`, a campaign that is here stays as it is: one hero's backup should not
    /// put their whole table's house rules back.
    pub fn import(&self, records: &[(Key, Value)], keep_campaigns: bool) -> Import {
        let mut import = Import::default();
        let mut after = self.clone();
        // Campaigns first, so that everything else can be checked against them.
        let campaigns = records.iter().filter(|(key, _)| key.kind == Kind::Campaign);
        for (key, json) in
            campaigns.chain(records.iter().filter(|(key, _)| key.kind != Kind::Campaign))
        {
            let ours = self.get(key.kind, &key.id);
            if keep_campaigns && key.kind == Kind::Campaign && ours.is_some() {
                continue;
            }
            let read = Record::read(key, json).map_err(|refusal| refusal.message);
            let record = match read.and_then(|record| after.room_for(key, record)) {
                Ok(record) => record,
                Err(why) => {
                    import.faults.push(format!("{}: {why}", after.title(key, json)));
                    continue;
                }
            };
            let list = match ours {
                None => &mut import.adds,
                Some(ours) if *ours == record => &mut import.unchanged,
                Some(_) => &mut import.replaces,
            };
            list.push(after.title(key, json));
            after.put(key.clone(), Some(record.clone()));
            import.changes.writes.push((key.clone(), Some(record)));
        }
        import
    }

    /// Refuses a record that would be mistaken for another, or would mix two games.
    fn room_for(&self, key: &Key, record: Record) -> Result<Record, String> {
        let (campaign, game) = match &record {
            Record::Campaign(campaign) => (&key.id, &campaign.game),
            Record::Character(character) => (&character.campaign, &character.game),
            Record::Fight(fight) => (&fight.campaign, &fight.game),
            Record::Log(_) => return Ok(record),
        };
        let clashes =
            |other: &Key| other.id == key.id && ![key.kind, Kind::Log].contains(&other.kind);
        if !is_id(&key.id) || self.records().any(|(other, _)| clashes(other)) {
            Err("Its id is not valid, or belongs to something else.".to_owned())
        } else if self.campaign_record(campaign).is_ok_and(|campaign| campaign.game != *game) {
            Err("Its campaign is of another game.".to_owned())
        } else {
            Ok(record)
        }
    }

    /// Names a record, however damaged it is.
    fn title(&self, key: &Key, json: &Value) -> String {
        let game =
            json["game"].as_str().and_then(Game::with_id).map_or("", |game| game.info().name);
        let name = json["name"].as_str().filter(|name| !name.is_empty()).unwrap_or("No name");
        let (name, kind) = match key.kind {
            Kind::Log => {
                (self.campaign_record(&key.id).map_or(name, |campaign| &campaign.name), "log")
            }
            kind => (name, kind.into()),
        };
        let name: String = name.chars().take(80).collect();
        format!("{name} ({})", format!("{game} {kind}").trim_start())
    }
}

/// An id becomes part of a storage key and an address, so only ids like our own are taken.
pub(super) fn is_id(id: &str) -> bool {
    (12..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
