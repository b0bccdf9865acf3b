//! A campaign as a whole: founding, listing, renaming and deleting.

use serde_json::Value;

use super::verbs::arg;
use crate::records::{Campaign, Character, Log, Volume};
use crate::registry::Game;
use crate::sheet::{Command, Refusal};
use crate::shelf::{Key, Kind, Record, Shelf, Work, name_in};

/// A campaign at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CampaignCard {
    /// Its id.
    pub id: String,
    /// Its game.
    pub game: Game,
    /// Its name.
    pub name: String,
    /// It began as the game's sample.
    pub sample: bool,
    /// It is a player's copy, which takes the GM's house rules.
    pub player: bool,
    /// The id and name of each of its finished heroes.
    pub heroes: Vec<(String, String)>,
}

pub(crate) fn campaigns(shelf: &Shelf) -> Vec<CampaignCard> {
    let mut cards: Vec<CampaignCard> = Vec::new();
    for (key, record) in shelf.records() {
        let (id, game) = match record {
            Record::Campaign(campaign) => (&key.id, &campaign.game),
            Record::Character(character) => (&character.campaign, &character.game),
            _ => continue,
        };
        if let Some(game) = Game::with_id(game).filter(|_| cards.iter().all(|card| card.id != *id))
        {
            let campaign = shelf.campaign_record(id).ok();
            cards.push(CampaignCard {
                id: id.clone(),
                game,
                name: campaign.map_or("Recovered heroes", |campaign| &campaign.name).to_owned(),
                sample: campaign.is_some_and(|campaign| campaign.sample),
                player: campaign.is_some_and(|campaign| campaign.player),
                heroes: shelf
                    .heroes(id)
                    .iter()
                    .map(|hero| (hero.id.clone(), hero.name.clone()))
                    .collect(),
            });
        }
    }
    cards
}

pub(crate) fn campaigns_among(records: &[(&Key, &Value)]) -> Vec<CampaignCard> {
    let mut outlines = Shelf::default();
    for &(key, json) in records {
        let text = |field: &str| json[field].as_str().unwrap_or_default().to_owned();
        let (game, name) = (text("game"), text("name"));
        let outline = match key.kind {
            Kind::Campaign => {
                let (sample, player) = (json["sample"] == true, json["player"] == true);
                Record::Campaign(Campaign { game, name, sample, player, ..Campaign::default() })
            }
            Kind::Character if json["draft"].is_null() => {
                let (id, campaign) = (key.id.clone(), text("campaign"));
                let order = json["order"].as_u64().unwrap_or(0) as u32;
                let hero = Character { id, game, name, campaign, order, ..Character::default() };
                Record::Character(Box::new(hero))
            }
            _ => continue,
        };
        outlines.put(key.clone(), Some(outline));
    }
    campaigns(&outlines)
}

pub(crate) fn found(work: &mut Work, game: Game, command: &Command) -> Result<(), Refusal> {
    let name = match name_in(command, true)? {
        typed if typed.is_empty() => format!("{} campaign", game.cover().name),
        typed => typed,
    };
    let name = unused_name(work.shelf, &name);
    let id = work.play.record_id();
    begin(work, &id, Campaign { game: game.cover().id.to_owned(), name, ..Campaign::default() });
    Ok(())
}

/// Saves a campaign that is founded here, and opens it.
pub(crate) fn begin(work: &mut Work, id: &str, campaign: Campaign) {
    work.label = format!("Start {}", campaign.name);
    work.opened = Some(Key::new(Kind::Campaign, id));
    save_new(work, id, campaign);
}

pub(crate) fn save_new(work: &mut Work, id: &str, campaign: Campaign) {
    work.save_campaign(id, campaign);
    work.write(Kind::Log, id, Some(Record::Log(Log::default())));
}

pub(crate) fn unused_name(shelf: &Shelf, wanted: &str) -> String {
    let numbered =
        |count: usize| if count == 1 { wanted.to_owned() } else { format!("{wanted} {count}") };
    let unused =
        |name: &String| shelf.campaign_records().all(|(_, campaign)| campaign.name != *name);
    (1..).map(numbered).find(unused).unwrap_or_default()
}

pub(super) fn rename(
    work: &mut Work,
    campaign: &Campaign,
    command: &Command,
) -> Result<(), Refusal> {
    let renamed = Campaign { name: name_in(command, false)?, ..campaign.clone() };
    work.save_campaign(&work.campaign.clone(), renamed);
    work.label = "Rename campaign".to_owned();
    Ok(())
}

pub(super) fn set_role(work: &mut Work, campaign: &Campaign, command: &Command) {
    let player = command.flag(arg::PLAYER);
    work.save_campaign(&work.campaign.clone(), Campaign { player, ..campaign.clone() });
    work.label = if player { "Play as a player" } else { "Play as the GM" }.to_owned();
}

pub(super) fn delete(work: &mut Work, campaign: &Campaign) {
    let id = work.campaign.clone();
    for character in work.shelf.characters(&id) {
        work.write(Kind::Character, &character.id, None);
    }
    for fight in work.shelf.fight_records(&id) {
        work.write(Kind::Fight, &fight.id, None);
    }
    for (number, _) in work.shelf.volumes(&id) {
        work.write(Kind::Journal, &Volume::id(&id, number), None);
    }
    for (volume, _) in work.shelf.library_volumes(&id) {
        work.write(Kind::Library, volume, None);
    }
    work.write(Kind::Log, &id, None);
    work.write(Kind::Campaign, &id, None);
    work.label = format!("Delete {}", campaign.name);
}
