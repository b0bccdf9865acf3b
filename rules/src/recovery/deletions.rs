//! What a changeset deletes, found by comparing, so that no command has to say so.

use serde_json::{Value, json};

use super::pieces::{self, Piece};
use crate::content;
use crate::kit::words::capitalised;
use crate::play::{Stop, Transcript};
use crate::records::{Campaign, Character, Draft, Volume, read, written};
use crate::registry::Game;
use crate::sheet::{Command, Refusal};
use crate::shelf::{Changeset, Key, Kind, Record, RestorePoint, Shelf, Work, without_ledger};
use crate::{heroes, journal, sync};

/// One deleted thing, with all that went with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deletion {
    /// Its name.
    pub name: String,
    /// What it was: "Hero in The Road North".
    pub detail: String,
    /// The records that went.
    pub records: Vec<(Key, Value)>,
    campaign: String,
    /// What went from inside the campaign's record.
    piece: Option<Piece>,
    /// It is in format 1, which kept heroes only, with a spare copy of their campaign.
    is_format_1: bool,
}

/// What bringing a deletion back comes to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Restoration {
    /// Commit these to make it so. There are none while a clash waits for its answer.
    pub changes: Changeset,
    /// What it does to any copies of it that are here again.
    pub merges: sync::Merges,
    /// What it pushes out, such as the table that was written since.
    pub displaced: Vec<Deletion>,
    /// Versions of heroes to keep in their histories.
    pub restore_points: Vec<RestorePoint>,
}

impl Deletion {
    /// All of it but the records, as it is to be saved.
    pub fn about(&self) -> Value {
        let Self { name, detail, campaign, piece, is_format_1, .. } = self;
        match is_format_1 {
            true => Value::Null,
            false => {
                json!({ "name": name, "detail": detail, "campaign": campaign, "piece": piece })
            }
        }
    }

    /// From what was saved. `None` if that is damaged.
    pub fn read(records: Vec<(Key, Value)>, about: &Value) -> Option<Self> {
        const MAX_TEXT: usize = 600;
        let text = |value: &Value| Some(value.as_str()?.chars().take(MAX_TEXT).collect::<String>());
        if about.is_null() {
            let heroes = || records.iter().filter(|(key, _)| key.kind == Kind::Character);
            let names: Vec<_> = heroes().filter_map(|(_, hero)| text(&hero["name"])).collect();
            let campaign = text(&heroes().next()?.1["campaign"])?;
            let (name, detail) = (listed(&names), "Hero".to_owned());
            return Some(Self { name, detail, records, campaign, piece: None, is_format_1: true });
        }
        let piece: Option<Option<Piece>> = read(&about["piece"]).ok();
        Some(Self {
            name: text(&about["name"])?,
            detail: text(&about["detail"])?,
            records,
            campaign: text(&about["campaign"])?,
            piece: piece.filter(|piece| piece.as_ref().is_none_or(Piece::is_within_limits))?,
            is_format_1: false,
        })
    }

    /// The ids of the characters in it.
    pub fn characters(&self) -> impl Iterator<Item = &str> {
        let keys = self.records.iter().map(|(key, _)| key);
        keys.filter(|key| key.kind == Kind::Character).map(|key| key.id.as_str())
    }

    /// Whether it is only a leftover beside a later deletion: format 1 kept one even after Undo.
    pub fn is_outdone_by(&self, later: &Self) -> bool {
        self.is_format_1 && self.characters().all(|id| later.characters().any(|again| again == id))
    }

    fn of_piece(campaign: &str, home: &Campaign, found: pieces::Found) -> Self {
        Self {
            name: listed(&found.names),
            detail: format!("{} in {}", found.what, home.name),
            campaign: campaign.to_owned(),
            piece: Some(found.piece),
            ..Self::default()
        }
    }
}

fn listed(names: &[String]) -> String {
    const MOST: usize = 4;
    match names.split_at_checked(MOST) {
        Some((first, rest)) if rest.len() > 1 => {
            format!("{} and {} more", first.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}

pub(crate) fn deletions(shelf: &Shelf, changes: &Changeset) -> Vec<Deletion> {
    let (mut found, mut gone) = (Vec::new(), Vec::new());
    for (key, after) in &changes.writes {
        match (shelf.get(key.kind, &key.id), after) {
            (Some(before), None) => gone.push((key, before)),
            (Some(Record::Campaign(before)), Some(Record::Campaign(after))) if before != after => {
                // What leaves the stash in a trade or a merge is with someone else.
                let has_moved = changes.is_merge() || before.stash.trades != after.stash.trades;
                let stash = if has_moved { &before.stash } else { &after.stash }.clone();
                let mut after = Campaign { stash, ..after.clone() };
                after
                    .foes
                    .extend(before.foes.iter().filter(|foe| is_shelved(changes, &foe.id)).cloned());
                let lost = pieces::lost(shelf, &key.id, before, &after).into_iter();
                found.extend(lost.map(|piece| Deletion::of_piece(&key.id, before, piece)));
            }
            (Some(Record::Journal(before)), Some(Record::Journal(after))) => {
                found.extend(torn_out(shelf, key, before, after));
            }
            _ => {}
        }
    }
    // A record goes with its campaign, or an unfinished edit with its hero, if that goes too.
    let owner = |key: &Key, record: &Record| -> Key {
        let (campaign, hero) = match record {
            Record::Character(character) => (&character.campaign, reworked(character)),
            Record::Fight(fight) => (&fight.campaign, None),
            Record::Journal(volume) => (&volume.campaign, None),
            _ => (&key.id, None),
        };
        let owners =
            [Some((Kind::Campaign, campaign.as_str())), hero.map(|id| (Kind::Character, id))];
        let mut owners = owners.into_iter().flatten().map(|(kind, id)| Key::new(kind, id));
        owners
            .find(|owner| gone.iter().any(|(key, _)| *key == owner))
            .unwrap_or_else(|| key.clone())
    };
    let owners: Vec<Key> = gone.iter().map(|(key, record)| owner(key, record)).collect();
    for (&(key, record), _) in gone.iter().zip(&owners).filter(|((key, _), owner)| key == owner) {
        let Some(deletion) = described(shelf, changes, key, record) else { continue };
        let owned = gone.iter().zip(&owners).filter(|(_, owner)| *owner == key);
        let records = owned.map(|(&(key, record), _)| (key.clone(), record.json())).collect();
        found.push(Deletion { records, ..deletion });
    }
    found
}

/// Whether the changes put an entry with this id in the library.
fn is_shelved(changes: &Changeset, id: &str) -> bool {
    changes.writes.iter().any(|(_, record)| match record {
        Some(Record::Journal(volume)) => volume.entries.iter().any(|entry| entry.id == id),
        _ => false,
    })
}

/// Each session, person and entry that went, as a volume that holds nothing else.
fn torn_out(shelf: &Shelf, key: &Key, before: &Volume, after: &Volume) -> Vec<Deletion> {
    let Some(home) = shelf.campaign_record(&before.campaign).ok().filter(|home| !home.player)
    else {
        return Vec::new();
    };
    let is_gone = |id: &String| after.entry_ids().all(|kept| kept != id);
    let blank = || Volume::blank(&before.campaign);
    let deletion = |name: &str, what: &str, alone: Volume| Deletion {
        name: if name.is_empty() { what } else { name }.to_owned(),
        detail: format!("{what} in {}", home.name),
        records: vec![(key.clone(), written(&alone))],
        campaign: before.campaign.clone(),
        ..Deletion::default()
    };
    let sessions = before.sessions.iter().filter(|one| is_gone(&one.id));
    let sessions = sessions.map(|one| {
        deletion(&one.title, "Session", Volume { sessions: vec![one.clone()], ..blank() })
    });
    let people = before.people.iter().filter(|one| is_gone(&one.id));
    let people = people
        .map(|one| deletion(&one.name, "Person", Volume { people: vec![one.clone()], ..blank() }));
    let entries = before.entries.iter().filter(|one| is_gone(&one.id)).map(|one| {
        let alone = Volume { entries: vec![one.clone()].into(), ..blank() };
        deletion(&one.title(), &capitalised(one.category.noun()), alone)
    });
    sessions.chain(people).chain(entries).collect()
}

/// The page of a journal that a deletion is, if it is one.
fn page_in(deletion: &Deletion) -> Option<Box<Volume>> {
    match &deletion.records[..] {
        [(key, json)] if matches!(key.kind, Kind::Journal | Kind::Library) => {
            match Record::read(key, json) {
                Ok(Record::Journal(page)) => Some(page),
                _ => None,
            }
        }
        _ => None,
    }
}

pub(super) fn reworked(draft: &Character) -> Option<&str> {
    match &draft.draft {
        Some(Draft::Rework(hero)) => Some(hero),
        _ => None,
    }
}

/// `None` for what nobody would miss.
fn described(shelf: &Shelf, changes: &Changeset, key: &Key, record: &Record) -> Option<Deletion> {
    let (name, what, campaign) = match record {
        Record::Log(_) | Record::Journal(_) => return None,
        Record::Campaign(campaign) => {
            let heroes: Vec<_> = shelf.heroes(&key.id).iter().map(|one| one.name.clone()).collect();
            let game = Game::with_id(&campaign.game)?.cover().name;
            let with = if heroes.is_empty() { "no heroes".to_owned() } else { listed(&heroes) };
            return Some(Deletion {
                name: campaign.name.clone(),
                detail: format!("{game} campaign, with {with}"),
                campaign: key.id.clone(),
                ..Deletion::default()
            });
        }
        Record::Fight(fight) => (&fight.name, "Fight", &fight.campaign),
        Record::Character(character) => {
            let what = match (&character.draft, reworked(character)) {
                (None, _) => "Hero",
                // An edit that is finished lives on in its hero.
                (_, Some(hero)) if changes.writes.iter().any(|(key, _)| key.id == hero) => {
                    return None;
                }
                (_, Some(_)) if is_untouched(character) => return None,
                (_, Some(_)) => "Unfinished Edit build",
                _ if heroes::card(shelf, &key.id).is_ok_and(|card| card.blank) => return None,
                _ => "Draft",
            };
            (&character.name, what, &character.campaign)
        }
    };
    let home = shelf.campaign_record(campaign).map(|home| format!(" in {}", home.name));
    Some(Deletion {
        name: if name.is_empty() { "Nameless hero" } else { name }.to_owned(),
        detail: format!("{what}{}", home.unwrap_or_default()),
        campaign: campaign.clone(),
        ..Deletion::default()
    })
}

fn is_untouched(edit: &Character) -> bool {
    edit.base["name"] == edit.name && edit.base["build"] == *edit.build && edit.typed.is_empty()
}

pub(crate) fn lacks(shelf: &Shelf, deletion: &Deletion) -> bool {
    if let Some(piece) = &deletion.piece {
        let campaign = shelf.campaign_record(&deletion.campaign);
        return !campaign.is_ok_and(|campaign| piece.is_in(campaign));
    }
    if let Some(page) = page_in(deletion) {
        let is_gone = |id: &String| {
            shelf.session(&page.campaign, id).is_none()
                && shelf.person(&page.campaign, id).is_none()
                && shelf.article(&page.campaign, id).is_none()
        };
        return page.entry_ids().any(is_gone);
    }
    if deletion.is_format_1 {
        return deletion.characters().any(|id| shelf.character(id).is_err());
    }
    let differs = |(key, was): &(Key, Value)| {
        shelf.json(key).map(without_ledger) != Some(without_ledger(was.clone()))
    };
    deletion.records.iter().filter(|(key, _)| key.kind != Kind::Log).any(differs)
}

pub(crate) fn restore(
    shelf: &Shelf,
    deletion: &Deletion,
    others: &[Deletion],
    choices: &Command,
    seed: u64,
) -> Result<Restoration, Refusal> {
    if let Some(piece) = &deletion.piece {
        return restore_piece(shelf, deletion, piece, seed);
    }
    if let Some(page) = page_in(deletion) {
        return restore_page(shelf, &page, seed);
    }
    let mut records = deletion.records.clone();
    let home = Key::new(Kind::Campaign, &deletion.campaign);
    let holds_home = |one: &&Deletion| one.records.iter().any(|(key, _)| *key == home);
    let is_here = |key: &Key| shelf.get(key.kind, &key.id).is_some();
    if deletion.is_format_1 {
        records.retain(|(key, _)| key.kind == Kind::Character && !is_here(key));
    }
    // Discarding a draft gave back its price, which is due again once it is worked on.
    if !holds_home(&deletion) {
        for (_, saved) in records.iter_mut().filter(|(key, _)| !is_here(key)) {
            if let Some(gear) = heroes::refunded_gear(shelf, saved) {
                saved["gear"] = gear;
            }
        }
    }
    if !is_here(&home) && records.iter().all(|(key, _)| *key != home) {
        match others.iter().chain([deletion]).find(holds_home) {
            Some(holder) => {
                let own = holder.records.iter().filter(|(key, _)| key.id == home.id);
                records.extend(own.cloned());
            }
            None => {
                let game = records.first().and_then(|(_, json)| json["game"].as_str());
                let (game, name) = (game.unwrap_or_default().into(), "Recovered heroes".into());
                records.push((home, written(&Campaign { game, name, ..Campaign::default() })));
            }
        }
    }
    let import = sync::import(shelf, &records, false, choices, seed);
    if let Some(fault) = import.faults.into_iter().next() {
        return Err(Refusal::new(fault));
    }
    let (changes, merges, restore_points) = (import.changes, import.merges, import.restore_points);
    Ok(Restoration { changes, merges, restore_points, displaced: Vec::new() })
}

fn campaign_is_gone(_: Refusal) -> Refusal {
    Refusal::new("Its campaign has been deleted. Restore that first.")
}

fn changes_of(work: Work, outcome: Result<(), Stop>) -> Result<Changeset, Refusal> {
    match work.finish(outcome) {
        Ok(applied) => Ok(applied.changes),
        Err(Stop::Refused(refusal)) => Err(refusal),
        Err(_) => Err(Refusal::new("That can’t be restored.")),
    }
}

fn restore_page(shelf: &Shelf, page: &Volume, seed: u64) -> Result<Restoration, Refusal> {
    shelf.campaign_record(&page.campaign).map_err(campaign_is_gone)?;
    let dice = Transcript::app_dice(seed);
    let mut work = Work::new(shelf, &Command::default(), &dice);
    work.campaign.clone_from(&page.campaign);
    journal::put_back(&mut work, page);
    content::put_back(&mut work, page);
    Ok(Restoration { changes: changes_of(work, Ok(()))?, ..Restoration::default() })
}

fn restore_piece(
    shelf: &Shelf,
    deletion: &Deletion,
    piece: &Piece,
    seed: u64,
) -> Result<Restoration, Refusal> {
    let id = &deletion.campaign;
    let campaign = shelf.campaign_record(id).map_err(campaign_is_gone)?;
    let dice = Transcript::app_dice(seed);
    let mut work = Work::new(shelf, &Command::default(), &dice);
    work.campaign.clone_from(id);
    let displaced = piece.restore(&mut work, campaign, &deletion.name);
    let outcome = displaced.as_ref().map(|_| ()).map_err(Stop::clone);
    let changes = changes_of(work, outcome)?;
    let displaced = displaced.ok().flatten().map(|found| Deletion::of_piece(id, campaign, found));
    Ok(Restoration { changes, displaced: displaced.into_iter().collect(), ..Default::default() })
}
