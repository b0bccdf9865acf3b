//! A campaign's switches, and what changing a house rule does to its heroes.

use super::Game;
use super::library::{Library, open};
use super::views::differences;
use super::work::Work;
use crate::play::{NOBODY, Stop};
use crate::records::{Campaign, HouseRules};
use crate::sheet::{
    Block, Button, Command, Difference, Entry, Offer, Refusal, Row, Ruling, Section, Switch,
};

impl Library {
    /// A campaign's rule switches, then the rulings that have none.
    pub fn settings(&self, id: &str) -> Result<Vec<Section>, Refusal> {
        let campaign = self.campaign_record(id)?;
        Ok(rulings(Game::saved_as(&campaign.game)?, &campaign.house).into())
    }

    /// What other house rules would do to each hero, as a section for a preview.
    pub(super) fn effect_on_heroes(
        &self,
        id: &str,
        house: &HouseRules,
    ) -> Result<Section, Refusal> {
        let mut rows = Vec::new();
        for hero in self.heroes(id) {
            let mut after = open(house, hero)?;
            after.settle(0);
            let changes = differences(open(self.house(id), hero)?.as_ref(), after.as_ref());
            let told = |change: &Difference| {
                format!("{} {} → {}", change.label, change.before, change.after)
            };
            if !changes.is_empty() {
                rows.push(Row::new(
                    &hero.name,
                    changes.iter().map(told).collect::<Vec<_>>().join(" · "),
                ));
            }
        }
        let blocks = if rows.is_empty() {
            vec![Block::note("No number on any hero’s sheet changes.")]
        } else {
            vec![
                Block::Rows(rows),
                Block::note("Damage taken and creation rolls stay as they are."),
            ]
        };
        Ok(Section::new("What it does to the party", blocks))
    }
}

/// The rulings that have a switch, then the rest.
pub(super) fn rulings(game: Game, house: &HouseRules) -> [Section; 2] {
    let switch_row = |ruling: &Ruling| {
        let mut row = Row::new(ruling.title, format!("{} {}", ruling.unclear, ruling.ruling));
        let chosen = ruling.switch.iter().position(|position| house.is(ruling.id, position.id));
        for (place, position) in ruling.switch.iter().enumerate() {
            let command =
                Command::new("switch").with("ruling", ruling.id).with("position", position.id);
            let on = place == chosen.unwrap_or(0);
            let button = if on {
                Button::does(position.label, command)
            } else {
                Button::opens(position.label, command)
            };
            row = row.button(button.pressed(on));
        }
        row
    };
    let (switched, fixed): (Vec<Row>, Vec<Row>) =
        game.info().rulings.iter().map(switch_row).partition(|row| !row.buttons.is_empty());
    [
        Section::new("Rule switches", vec![Block::Rows(switched)])
            .note("Where the book can be read two ways"),
        Section::new("Other rulings", vec![Block::Rows(fixed)]).folded(true),
    ]
}

pub(super) fn offer(
    library: &Library,
    id: &str,
    campaign: &Campaign,
    command: &Command,
) -> Result<Offer, Refusal> {
    let (ruling, position, house) = switched(campaign, command)?;
    Ok(Offer::new(ruling.title)
        .note(ruling.unclear)
        .section(library.effect_on_heroes(id, &house)?)
        .confirm(format!("Switch to “{}”", position.label), command.clone()))
}

pub(super) fn apply(work: &mut Work, campaign: &Campaign, command: &Command) -> Result<(), Stop> {
    let (ruling, position, house) = switched(campaign, command)?;
    adopt(
        work,
        campaign,
        house,
        Entry::new(format!("House rule: {}", ruling.title)).detail(position.label),
    )
}

/// Puts a campaign under other house rules.
pub(super) fn adopt(
    work: &mut Work,
    campaign: &Campaign,
    house: HouseRules,
    entry: Entry,
) -> Result<(), Stop> {
    if house == campaign.house {
        return Ok(());
    }
    let id = work.campaign.clone();
    work.cast = work.library.heroes(&id).into_iter().cloned().collect();
    work.settle(&house, 0..work.cast.len())?;
    work.play.log(NOBODY, entry);
    work.save_campaign(&id, Campaign { house, ..campaign.clone() });
    Ok(())
}

fn switched(
    campaign: &Campaign,
    command: &Command,
) -> Result<(&'static Ruling, &'static Switch, HouseRules), Refusal> {
    let rulings = Game::saved_as(&campaign.game)?.info().rulings;
    let ruling = rulings
        .iter()
        .find(|ruling| command.verb() == "switch" && command.get("ruling") == Some(ruling.id));
    let ruling = ruling.ok_or_else(|| Refusal::unknown(command))?;
    let place =
        ruling.switch.iter().position(|position| command.get("position") == Some(position.id));
    let place =
        place.ok_or_else(|| Refusal::new(format!("“{}” has no such position.", ruling.title)))?;
    let mut house = campaign.house.clone();
    if place == 0 {
        house.switches.remove(ruling.id);
    } else {
        house.switches.insert(ruling.id.to_owned(), ruling.switch[place].id.to_owned());
    }
    Ok((ruling, &ruling.switch[place], house))
}
