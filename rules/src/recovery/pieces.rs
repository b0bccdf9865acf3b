//! What goes from inside a campaign's record: the entries of any of its lists, however deep.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::house::{self, TableCard};
use crate::kit::links;
use crate::play::{NOBODY, Stop};
use crate::records::{Campaign, written};
use crate::registry::Game;
use crate::sheet::{Entry, Refusal, TableDie, TableSpec};
use crate::shelf::{Key, Kind, Record, Shelf, Work, without_ledger};

/// Entries that went from one list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Piece {
    /// The way to the list, by the names of fields and the ids of entries.
    path: Vec<String>,
    /// Each with the place that it had.
    entries: Vec<(usize, Value)>,
    /// They are the whole list: a table that was reset, or rows that share out a die between them.
    whole: bool,
}

pub(super) struct Found {
    pub piece: Piece,
    pub names: Vec<String>,
    pub what: String,
}

/// An entry's id. A table's row without one goes by its first cell.
fn identity(entry: &Value) -> Option<&str> {
    entry["id"].as_str().or(entry["cells"][0].as_str())
}

fn name(entry: &Value) -> String {
    let names = [&entry["name"], &entry["title"], &entry["character"]["name"], &entry["cells"][0]];
    let name = names.into_iter().filter_map(Value::as_str).find(|name| !name.is_empty());
    name.unwrap_or("No name").chars().take(80).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn place_in(list: &[Value], entry: &Value) -> Option<usize> {
    list.iter().position(|other| identity(other) == identity(entry))
}

fn specs(campaign: &Campaign) -> Vec<TableSpec> {
    Game::with_id(&campaign.game)
        .map(|game| game.rules().tables_in(&campaign.house))
        .unwrap_or_default()
}

/// The campaign with the default rows of each table that it has not edited.
fn spelled_out(campaign: &Campaign) -> Value {
    let mut campaign = campaign.clone();
    for spec in specs(&campaign) {
        campaign.house.tables.entry(spec.id).or_insert(spec.default);
    }
    without_ledger(written(&campaign))
}

/// The table whose rows are at this path.
fn table<'a>(cards: &'a [TableCard], path: &[String]) -> Option<&'a TableCard> {
    match path {
        [_, tables, id] if tables == "tables" => cards.iter().find(|card| card.spec.id == *id),
        [_, regions, id, _] if regions == "regions" => {
            cards.iter().find(|card| card.own_region && card.spec.id.ends_with(id))
        }
        _ => None,
    }
}

fn found(cards: &[TableCard], piece: Piece) -> Found {
    let mut names = piece.entries.iter().map(|(_, entry)| name(entry)).collect();
    let what = match (table(cards, &piece.path), piece.path.last().map(String::as_str)) {
        (Some(card), _) if piece.whole => {
            names = vec![card.spec.title.clone()];
            "Earlier rows of a table".to_owned()
        }
        (Some(card), _) => format!("From the table {}", card.spec.title),
        (None, Some("foes")) => "Kept foe".to_owned(),
        (None, Some("regions")) => "Region".to_owned(),
        (None, Some("items")) => "From the stash".to_owned(),
        (None, list) => format!("From the {}", list.unwrap_or("lists").replace('_', " ")),
    };
    Found { piece, names, what }
}

struct Search<'a> {
    cards: Vec<TableCard>,
    after: &'a Campaign,
    pieces: Vec<Piece>,
}

/// What `before`, the shelf's version of a campaign, has that `after` has not.
pub(super) fn lost(shelf: &Shelf, id: &str, before: &Campaign, after: &Campaign) -> Vec<Found> {
    let mut search = Search { cards: house::tables(shelf, id), after, pieces: Vec::new() };
    search.compare(&[], &spelled_out(before), &spelled_out(after));
    search.pieces.into_iter().map(|piece| found(&search.cards, piece)).collect()
}

impl Search<'_> {
    fn compare(&mut self, path: &[String], before: &Value, after: &Value) {
        if before == after {
            return;
        }
        let into = |step: &str| [path, &[step.to_owned()]].concat();
        for (field, value) in before.as_object().into_iter().flatten() {
            self.compare(&into(field), value, &after[field]);
        }
        let (before, after) = (list(before), list(after));
        let card = table(&self.cards, path);
        let is_reset = card.is_some_and(|card| {
            card.edited && !card.own_region && !self.after.house.tables.contains_key(&card.spec.id)
        });
        let whole = is_reset || card.is_some_and(|card| card.spec.die != TableDie::None);
        // Reset brings a default table back by itself.
        if whole && card.is_some_and(|card| !card.edited) {
            return;
        }
        let mut entries = Vec::new();
        for (place, entry) in before.iter().enumerate() {
            let Some(id) = identity(entry) else { continue };
            match place_in(after, entry).map(|place| &after[place]) {
                Some(now) if !is_reset => self.compare(&into(id), entry, now),
                _ => entries.push((place, entry.clone())),
            }
        }
        if !entries.is_empty() {
            let entries =
                if whole { before.iter().cloned().enumerate().collect() } else { entries };
            self.pieces.push(Piece { path: path.to_vec(), entries, whole });
        }
    }
}

impl Piece {
    /// One from a file may be of any size.
    pub fn is_within_limits(&self) -> bool {
        const MOST_STEPS: usize = 10;
        const MOST_ENTRIES: usize = 1_000;
        self.path.len() <= MOST_STEPS && self.entries.len() <= MOST_ENTRIES
    }

    /// Its list, which a record may leave out while it is empty.
    fn list_in<'a>(&self, campaign: &'a mut Value) -> Option<&'a mut Vec<Value>> {
        let step = |value: &'a mut Value, step: &String| match value {
            Value::Array(list) => list.iter_mut().find(|entry| identity(entry) == Some(step)),
            Value::Object(_) | Value::Null => Some(&mut value[step]),
            _ => None,
        };
        let list = self.path.iter().try_fold(campaign, step)?;
        if list.is_null() {
            *list = Value::Array(Vec::new());
        }
        list.as_array_mut()
    }

    pub fn is_in(&self, campaign: &Campaign) -> bool {
        let holds_all =
            |list: &mut Vec<Value>| self.entries.iter().all(|(_, one)| list.contains(one));
        self.list_in(&mut spelled_out(campaign)).is_some_and(holds_all)
    }

    /// Puts it back, and gives whatever had taken its place.
    pub fn restore(
        &self,
        work: &mut Work,
        campaign: &Campaign,
        name: &str,
    ) -> Result<Option<Found>, Stop> {
        let (id, mut json) = (work.campaign.clone(), spelled_out(campaign));
        let list = self.list_in(&mut json).ok_or_else(|| {
            Refusal::new("What it belonged to has been deleted. Restore that first.")
        })?;
        let mut displaced = self.put_into(list);
        let cards = house::tables(work.shelf, &id);
        if let Some(card) = table(&cards, &self.path) {
            let default = written(&card.spec.default);
            let is_default = |(_, row): &(usize, Value)| self::list(&default).contains(row);
            displaced.retain(|row| if self.whole { card.edited } else { !is_default(row) });
        }
        let Record::Campaign(mut restored) = Record::read(&Key::new(Kind::Campaign, &id), &json)?
        else {
            return Ok(None);
        };
        let (specs, rules) = (specs(campaign), Game::saved_as(&campaign.game)?.rules());
        restored.house.tables.retain(|id, rows| {
            let spec = specs.iter().find(|spec| spec.id == *id);
            spec.map_or(campaign.house.tables.contains_key(id), |spec| *rows != spec.default)
        });
        links::mend(rules.links(), &rules.tables(), &campaign.house, &mut restored.house);
        work.cast = work.shelf.heroes(&id).into_iter().cloned().collect();
        work.settle(&restored.house, 0..work.cast.len())?;
        if restored.house != campaign.house {
            work.play.log(NOBODY, Entry::new(format!("Restored: {name}")));
        }
        work.save_campaign(&id, restored);
        let piece = Self { entries: displaced, ..self.clone() };
        Ok((!piece.entries.is_empty()).then(|| found(&cards, piece)))
    }

    fn put_into(&self, list: &mut Vec<Value>) -> Vec<(usize, Value)> {
        let mut displaced = Vec::new();
        if self.whole {
            displaced.extend(list.drain(..).enumerate());
        }
        for (home, entry) in &self.entries {
            let mut entry = entry.clone();
            match place_in(list, &entry).filter(|_| !self.whole) {
                Some(place) if list[place] == entry => {}
                Some(place) => displaced.push((place, std::mem::replace(&mut list[place], entry))),
                None => {
                    set_apart(&mut entry, list);
                    list.insert(list.len().min(*home), entry);
                }
            }
        }
        displaced
    }
}

/// Regions and kept foes are known by their names, so one that has been used again is changed.
fn set_apart(entry: &mut Value, list: &[Value]) {
    for field in ["/name", "/character/name"] {
        while let Some(Value::String(name)) = entry.pointer_mut(field)
            && list.iter().any(|other| other.pointer(field).is_some_and(|taken| taken == name))
        {
            name.push_str(" (restored)");
        }
    }
}
