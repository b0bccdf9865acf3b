//! What a link holds, and what it never holds. The same is taken out of one that arrives.

use serde_json::{Map, Value, json};

use crate::content::{entries_taken, entries_to_send, entries_used_by};
use crate::journal::pages_to_send;
use crate::records::{Campaign, Character, Ledger, Stash, written};
use crate::registry::Game;
use crate::sheet::Refusal;
use crate::shelf::{Key, Kind, Meanings, Part, Record, Shelf, admit};

/// The field of a link that makes it a campaign's. It holds the campaign's id.
pub(super) const INVITE: &str = "invite";
/// In a link for a party: its heroes, by id.
pub(super) const HEROES: &str = "heroes";
/// In the same: the players' part of the journal, by the ids of its volumes.
pub(super) const JOURNAL: &str = "journal";
/// In any link: the library's entries that go with it.
pub(super) const LIBRARY: &str = "library";

fn with_entries(mut link: Value, entries: Value) -> Value {
    if !entries.is_null() {
        link[LIBRARY] = entries;
    }
    link
}

fn trails_of(ledger: &Ledger, is_sent: &dyn Fn(&str) -> bool) -> Ledger {
    let mut parts = ledger.parts.clone();
    parts.retain(|name, _| is_sent(name));
    Ledger { me: 0, parts }
}

pub(super) fn hero_to_send(hero: &Character, with_notes: bool) -> Character {
    let is_sent =
        |name: &str| name == Part::Sheet.name() || with_notes && name == Part::Notes.name();
    let notes = if with_notes { hero.notes.clone() } else { String::new() };
    Character {
        notes,
        gm_notes: String::new(),
        ledger: trails_of(&hero.ledger, &is_sent),
        ..hero.clone()
    }
}

/// A sent hero's place in the GM's party. A player's copy takes it, since it gives them their tint.
pub(super) fn place_in_party(sent: &Value) -> Option<u32> {
    sent["order"].as_u64()?.try_into().ok()
}

/// With `only`, it holds no account but that hero's.
pub(super) fn campaign_to_send(campaign: &Campaign, only: Option<&Character>) -> Campaign {
    let own = only.map(|hero| Part::account_of(hero).map(|part| part.name()));
    let is_sent = |name: &str| match &own {
        Some(own) if Part::is_account(name) => own.as_deref() == Some(name),
        _ => name != Part::Foes.name(),
    };
    let ledger = trails_of(&campaign.ledger, &is_sent);
    let mut sent = Campaign { sample: false, foes: Vec::new(), ledger, ..campaign.clone() };
    if let Some(accounts) = Game::with_id(&sent.game).and_then(|game| game.rules().accounts())
        && let Some(rows) = sent.house.tables.get_mut(accounts.table)
    {
        rows.retain(|row| is_sent(&Part::Account(row.id().to_ascii_lowercase()).name()));
    }
    sent
}

fn leave_out_the_stash(campaign: &mut Campaign) {
    campaign.stash = Stash::default();
    campaign.ledger.parts.remove(&Part::Stash.name());
}

/// A hero, with the house rules behind their numbers.
pub(crate) fn share(shelf: &Shelf, id: &str, with_notes: bool) -> Result<Value, Refusal> {
    let hero = shelf.character(id)?;
    let lost = Campaign {
        game: hero.game.clone(),
        name: "Shared heroes".to_owned(),
        ..Campaign::default()
    };
    let home = shelf.campaign_record(&hero.campaign).unwrap_or(&lost);
    let mut campaign = campaign_to_send(home, Some(hero));
    (campaign.region, campaign.level, campaign.player) = Default::default();
    campaign.house.regions.clear();
    let is_sent = |name: &str| {
        name == Part::Rules.name() || name == Part::Stash.name() || Part::is_account(name)
    };
    campaign.ledger.parts.retain(|name, _| is_sent(name));
    // What a player has put in the stash, or taken from it, goes back with their hero.
    if !(home.player && home.stash.by_players) {
        leave_out_the_stash(&mut campaign);
    }
    // Saved under a foe's own id, they would clash with their fight in a later import.
    let id = format!("{id}{}", if hero.foe { "foe" } else { "" });
    let character = written(&hero_to_send(hero, with_notes));
    let link = json!({ "id": id, "character": character, "campaign": written(&campaign) });
    Ok(with_entries(link, entries_used_by(shelf, hero)))
}

pub(crate) fn invite(shelf: &Shelf, id: &str) -> Result<Value, Refusal> {
    let mut campaign = campaign_to_send(shelf.campaign_record(id)?, None);
    leave_out_the_stash(&mut campaign);
    let link = json!({ INVITE: id, "campaign": written(&campaign) });
    Ok(with_entries(link, entries_to_send(shelf, id, true)))
}

/// The house rules with every finished hero, or with `only` one, and the latest recaps or one `session`'s.
pub(crate) fn send_to_players(
    shelf: &Shelf,
    id: &str,
    only: Option<&str>,
    session: Option<&str>,
) -> Result<Value, Refusal> {
    let only = only.map(|hero| shelf.character(hero)).transpose()?;
    let campaign = campaign_to_send(shelf.campaign_record(id)?, only);
    let mut party = shelf.heroes(id);
    party.retain(|hero| only.is_none_or(|only| only.id == hero.id));
    let sent = |hero: &Character| (hero.id.clone(), written(&hero_to_send(hero, false)));
    let heroes: Map<_, _> = party.into_iter().map(sent).collect();
    let mut sent = json!({ INVITE: id, "campaign": written(&campaign), HEROES: heroes });
    let pages = pages_to_send(shelf, id, session);
    if !pages.is_empty() {
        sent[JOURNAL] = pages.into();
    }
    Ok(with_entries(sent, entries_to_send(shelf, id, true)))
}

/// A shelf of just what a hero's link holds, as a visitor sees it, and the hero's id.
pub(crate) fn from_shared(shared: &Value) -> Result<(Shelf, String), Refusal> {
    if shared.get(INVITE).is_some() {
        return Err(Refusal::new("It is for a whole campaign, and not one character."));
    }
    let (mut shelf, mut meanings) = (Shelf::default(), Meanings::new());
    let id = shared["id"].as_str().unwrap_or_default();
    let campaign = shared["character"]["campaign"].as_str().unwrap_or_default();
    for key in [Key::new(Kind::Character, id), Key::new(Kind::Campaign, campaign)] {
        let record = match admit(&shelf, &mut meanings, &key, &shared[<&str>::from(key.kind)])? {
            Record::Character(hero) => Record::Character(hero_to_send(&hero, true).into()),
            Record::Campaign(sent) => {
                Record::Campaign(Campaign { player: true, ..campaign_to_send(&sent, None) })
            }
            other => other,
        };
        shelf.put(key, Some(record));
    }
    for (key, volume) in entries_taken(&shelf, campaign, &shared[LIBRARY])? {
        shelf.put(key, Some(volume));
    }
    if shelf.character(id)?.draft.is_some() {
        return Err(Refusal::new("It does not hold a finished character and their campaign."));
    }
    Ok((shelf, id.to_owned()))
}
