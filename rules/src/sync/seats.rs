//! Records between a live table's host and one seat. They hold what a link for that player would,
//! and merge as it would, but with nothing told unless there is something to ask.

use serde_json::{Value, json};

use super::arrival::Merges;
use super::copies::Copies;
use super::links::receive;
use super::meeting::{LINK, Source, meet, merges};
use super::packing::{INVITE, campaign_to_send, hero_to_send, place_in_party};
use super::verbs::{LinkVerb, arg};
use crate::merge::Take;
use crate::play::Stop;
use crate::records::{Campaign, Character, Log, written};
use crate::sheet::{Command, Refusal};
use crate::shelf::{Applied, Changeset, Key, Kind, Part, Record, RestorePoint, Shelf, admit};

const HOST: Source = Source { noun: "GM’s copy", inside: "At the table", ..LINK };

/// What taking in the host's records comes to.
#[derive(Default)]
pub(crate) struct Followed {
    /// Empty while a clash waits for its answer.
    pub changes: Changeset,
    pub restore_points: Vec<RestorePoint>,
    pub prompts: Vec<Command>,
    /// What there is to ask, if anything.
    pub merges: Option<Merges>,
    /// The seat has changes that the host lacks.
    pub is_ahead: bool,
}

/// A campaign and the seat's own hero, by their kinds.
pub(crate) fn for_seat(campaign: &Campaign, hero: Option<&Character>) -> Value {
    let character = hero.map(|hero| written(&hero_to_send(hero, true)));
    json!({ "campaign": written(&campaign_to_send(campaign, hero)), "character": character })
}

/// Merges what [`for_seat`] gave into a seat's own copies.
pub(crate) fn follow_host(
    shelf: &Shelf,
    records: &Value,
    [campaign, hero]: [&str; 2],
    choices: &Command,
    seed: u64,
) -> Result<Followed, Refusal> {
    let mut followed = Followed::default();
    let (mut meanings, mut meetings) = (shelf.meanings(), Vec::new());
    let (mut house, mut account) = (shelf.house(campaign).clone(), None);
    let mut arrived = Vec::new();
    for (kind, id) in [(Kind::Campaign, campaign), (Kind::Character, hero)] {
        if !id.is_empty() {
            let key = Key::new(kind, id);
            let theirs = admit(shelf, &mut meanings, &key, &records[<&str>::from(kind)])?;
            if let Record::Character(hero) = &theirs {
                account = Part::account_of(hero);
            }
            arrived.push((key, theirs));
        }
    }
    for (key, theirs) in arrived {
        let ours = shelf.get(key.kind, &key.id);
        let mut record = match ours {
            None => theirs.clone(),
            Some(ours) => {
                let from_gm = matches!(ours, Record::Campaign(ours) if ours.player);
                let copies =
                    Copies { from_gm, ..Copies::new(key.clone(), [ours, &theirs], &house, seed) };
                let merged = copies.merged(&|_| Take::Both)?;
                if merged.topics.is_empty() {
                    followed.prompts.extend(merged.prompts);
                    merged.record
                } else {
                    let meeting = meet(&copies, choices, HOST)?;
                    followed.prompts.extend(meeting.prompts.clone());
                    followed.restore_points.extend(meeting.restore_points.clone());
                    let record = meeting.record.clone();
                    meetings.push(meeting);
                    record
                }
            }
        };
        let own_parts = match &mut record {
            Record::Campaign(merged) => {
                merged.player |= ours.is_none();
                house.clone_from(&merged.house);
                account.clone().into_iter().chain([Part::Stash]).collect()
            }
            Record::Character(merged) => {
                campaign.clone_into(&mut merged.campaign);
                merged.order = place_in_party(&records["character"]).unwrap_or(merged.order);
                vec![Part::Sheet, Part::Notes]
            }
            _ => Vec::new(),
        };
        let trail = |record: &Record, part| record.trail(part, &record.part(part));
        followed.is_ahead |=
            own_parts.iter().any(|part| trail(&record, part).is_ahead_of(&trail(&theirs, part), 0));
        if ours.is_none() && key.kind == Kind::Campaign {
            let log = Some(Record::Log(Log::default()));
            followed.changes.writes.push((Key::new(Kind::Log, campaign), log));
        }
        if ours != Some(&record) {
            followed.changes.merged.push((key.clone(), record.clone()));
            followed.changes.writes.push((key, Some(record)));
        }
    }
    followed.changes.seed = seed;
    let merges = merges(&meetings, choices, HOST);
    Ok(match merges.waiting.is_empty() {
        true => followed,
        false => Followed { merges: Some(merges), ..Followed::default() },
    })
}

/// Works out taking in a hero's link from their seat: as someone new, or else merged.
/// It is refused at any clash, which is the seat's to answer.
pub(crate) fn take_from_seat(
    shelf: &Shelf,
    shared: &Value,
    campaign: &str,
    seed: u64,
) -> Result<Applied, Stop> {
    let (home, hero) = (shelf.campaign_record(campaign)?, &shared["character"]);
    if shared.get(INVITE).is_some() || hero["game"] != home.game || hero["campaign"] != campaign {
        return Err(Refusal::new("That hero is not of this campaign.").into());
    }
    receive(shelf, shared, &LinkVerb::Update.with(arg::INTO, campaign), seed)
}
