//! A character at a glance, and their whole sheet.

use super::drafts::is_blank;
use super::verbs::{HeroVerb, arg};
use crate::kit::arg::HEALING;
use crate::records::Character;
use crate::registry::Game;
use crate::sheet::{
    Block, Button, Field, Icon, Input, Mode, Refusal, Section, Sheet, Standing, Summary, Tab,
};
use crate::shelf::Shelf;

/// The tabs that are about levels, training and birth, which a stat block has none of.
const BUILDING_TABS: [&str; 6] = ["Level", "Patron", "Powers", "Race", "Skills", "Training"];

/// A character at a glance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeroCard {
    /// Their id.
    pub id: String,
    /// Their campaign's id.
    pub campaign: String,
    /// Their game.
    pub game: Game,
    /// Their name, which a draft may lack.
    pub name: String,
    /// Whether they are finished.
    pub mode: Mode,
    /// They are a draft with nothing chosen.
    pub blank: bool,
    /// The top of their sheet.
    pub summary: Summary,
    /// What is done to them from their card: damage, healing, a condition and money.
    pub at_hand: Vec<Button>,
}

pub(crate) fn party(shelf: &Shelf, campaign: &str) -> Vec<HeroCard> {
    shelf
        .characters(campaign)
        .into_iter()
        .filter_map(|character| card_of(shelf, character).ok())
        .collect()
}

pub(crate) fn card(shelf: &Shelf, id: &str) -> Result<HeroCard, Refusal> {
    card_of(shelf, shelf.character(id)?)
}

fn card_of(shelf: &Shelf, character: &Character) -> Result<HeroCard, Refusal> {
    let game = Game::saved_as(&character.game)?;
    let stage = game.rules().combat(shelf.house(&character.campaign), &[character])?;
    let summary = stage.summary(0);
    Ok(HeroCard {
        id: character.id.clone(),
        campaign: character.campaign.clone(),
        game,
        name: character.name.clone(),
        mode: character.mode(),
        blank: is_blank(shelf, character),
        at_hand: at_hand(&summary, stage.standing(0)),
        summary,
    })
}

fn at_hand(summary: &Summary, standing: Standing) -> Vec<Button> {
    let mut buttons = Vec::new();
    if let Some(health) = summary.pools.first().filter(|_| standing != Standing::Dead) {
        buttons.extend([
            Button::opens("Damage", health.open.clone()).icon(Icon::Sword),
            Button::opens("Heal", health.open.clone().with(HEALING, true)).icon(Icon::Heart),
            summary.add_condition.clone(),
        ]);
    }
    buttons.extend(summary.purse.clone());
    buttons
}

pub(crate) fn sheet(shelf: &Shelf, id: &str) -> Result<Sheet, Refusal> {
    let character = shelf.character(id)?;
    let stage = shelf.stage(character)?;
    let notes = Field::new(arg::NOTES, "Notes", Input::Lines, &character.notes);
    let mut tabs = stage.tabs(0);
    let mut blocks = vec![Block::Fields(HeroVerb::Notes.command(), vec![notes])];
    let is_players = shelf.campaign_record(&character.campaign).is_ok_and(|home| home.player);
    if !is_players || !character.gm_notes.is_empty() {
        let secret = Field::new(arg::NOTES, "GM's notes", Input::Secret, &character.gm_notes);
        blocks.push(Block::Fields(
            HeroVerb::GmNotes.command(),
            vec![secret.hint("No link or printed sheet holds these.")],
        ));
    }
    tabs.push(Tab { label: "Notes", sections: vec![Section::bare(blocks)] });
    let mut summary = stage.summary(0);
    let is_stat_block = character.foe
        && shelf
            .fight_records(&character.campaign)
            .iter()
            .any(|fight| fight.foe(id).is_some_and(|foe| foe.block.is_some()));
    if is_stat_block {
        summary.trim_to_stat_block(&character.crest.emblem);
        tabs.retain(|tab| !BUILDING_TABS.contains(&tab.label));
    }
    let problems = if is_stat_block { Vec::new() } else { stage.problems(0) };
    Ok(Sheet { name: character.name.clone(), summary, tabs, is_foe: character.foe, problems })
}
