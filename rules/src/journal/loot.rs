//! The end of a fight: what the fallen leave, and how it is remembered.

use super::chronicle::listed;
use super::holdings::{Holder, Holdings, gathered};
use super::lots::Claim;
use super::purses;
use super::verbs::arg;
use crate::content;
use crate::fights::{self, Aftermath};
use crate::kit::words::{counted, counted_name};
use crate::play::{NOBODY, Stop};
use crate::records::{Campaign, Fight, Good};
use crate::sheet::{Choice, Command, Entry, Field, Happening, Input, Offer, Refusal};
use crate::shelf::{Shelf, Work, open};

/// Each fallen foe's items, with the foe's id, and all their coins.
type Spoils<'a> = (Vec<(&'a str, Good)>, i32);

fn spoils<'a>(
    shelf: &Shelf,
    fight: &Fight,
    aftermath: &Aftermath<'a>,
) -> Result<Spoils<'a>, Refusal> {
    let (mut items, mut coins) = (Vec::new(), 0_i32);
    for foe in &aftermath.fallen {
        let stage = open(shelf.house(&fight.campaign), &foe.character)?;
        let mut goods = stage.goods(0);
        if foe.block.is_some() {
            // An attack may be a bite, so only one that is named for a real item leaves that item.
            let wares = stage.wares();
            let real = |attack: Good| {
                let ware =
                    wares.iter().find(|ware| ware.name.eq_ignore_ascii_case(&attack.name))?;
                Some(Good { id: attack.id, ..ware.clone() })
            };
            goods = goods.into_iter().filter_map(real).collect();
        } else {
            coins = coins.saturating_add(stage.coins(0).max(0));
        }
        let (left, sum) = content::loot_of(shelf, foe)?;
        goods.extend(left);
        coins = coins.saturating_add(sum);
        items.extend(goods.into_iter().map(|good| (foe.id.as_str(), good)));
    }
    Ok((items, coins))
}

fn kinds(items: &[(&str, Good)]) -> Vec<Good> {
    gathered(&items.iter().map(|(_, good)| good.clone()).collect::<Vec<_>>())
}

/// Adds the loot to the offer that ends a fight. All of it starts ticked.
pub(crate) fn offer_loot(
    shelf: &Shelf,
    fight: &Fight,
    command: &Command,
    mut offer: Offer,
) -> Result<Offer, Refusal> {
    let aftermath = fights::aftermath(shelf, fight)?;
    let holdings = Holdings::open(shelf, &fight.campaign).ok();
    let Some(holdings) = holdings.filter(|_| !aftermath.fallen.is_empty()) else {
        return Ok(offer);
    };
    let ((items, coins), money) = (spoils(shelf, fight, &aftermath)?, holdings.money());
    let mut command = purses::or_holding(money, command.clone(), coins);
    purses::sum_in(money, &command)?;
    let choice = |(place, kind): (usize, &Good)| {
        Choice::new(place.to_string(), counted_name(&kind.name, kind.count))
    };
    let choices: Vec<Choice> = kinds(&items).iter().enumerate().map(choice).collect();
    if !choices.is_empty() {
        let all = choices.iter().map(|choice| choice.id.as_str()).collect::<Vec<_>>().join(",");
        let chosen = command.get(arg::LOOT).map_or(all, str::to_owned);
        offer.fields.push(Field::new(
            arg::LOOT,
            "Loot for the stash",
            Input::Many(choices),
            &chosen,
        ));
        command = command.with(arg::LOOT, chosen);
    }
    let found = |field: Field| Field { label: format!("{} found", field.label), ..field };
    offer.fields.extend(purses::fields(money, &command).into_iter().map(found));
    offer.confirm.iter_mut().for_each(|button| button.command = button.command.under(&command));
    Ok(offer)
}

/// Notes how a fight that is ending went, and puts the loot that was chosen in the stash.
pub(crate) fn end_fight(work: &mut Work, fight: &Fight, command: &Command) -> Result<(), Stop> {
    let (shelf, aftermath) = (work.shelf, fights::aftermath(work.shelf, fight)?);
    let holdings = Holdings::open(shelf, &fight.campaign).ok();
    let Some(mut holdings) = holdings.filter(|_| fight.round > 0) else { return Ok(()) };
    work.note_happening(Happening::Fight, told(fight, &aftermath));
    let (items, _) = spoils(shelf, fight, &aftermath)?;
    let (sum, mut names) = (purses::sum_in(holdings.money(), command)?, Vec::new());
    names.extend((sum > 0).then(|| holdings.money().told(sum)));
    holdings.stash.coins = holdings.stash.coins.saturating_add(sum);
    for (place, kind) in kinds(&items).iter().enumerate() {
        if command.list(arg::LOOT).any(|chosen| chosen == place.to_string()) {
            names.push(counted_name(&kind.name, kind.count));
            content::come_across(work, kind);
            for (foe, good) in items.iter().filter(|(_, good)| good.is_like(kind)) {
                let claim = Claim::to_move(foe, good);
                let claim = claim.passed(holdings.id(Holder::Stash), claim.units.clone());
                holdings.put(Holder::Stash, good, &claim)?;
            }
        }
    }
    if !names.is_empty() {
        work.note_happening(Happening::Loot, format!("They took {}.", listed(&names)));
        work.play.log(NOBODY, Entry::new("Loot for the stash").detail(names.join(", ")).public());
        let campaign = shelf.campaign_record(&fight.campaign)?.clone();
        work.save_campaign(&fight.campaign, Campaign { stash: holdings.stash, ..campaign });
    }
    if let Some(xp) = aftermath.xp(command) {
        work.note_happening(Happening::Growth, format!("Each hero earned {xp} XP."));
    }
    Ok(())
}

/// "The party fought Orc raider × 3 and Orc archer, and won in 5 rounds. Of the foes, 3 fell and 1 fled."
fn told(fight: &Fight, aftermath: &Aftermath) -> String {
    let Aftermath { faced, fallen, fled, standing, party_stands, .. } = aftermath;
    let names: Vec<String> = faced.iter().map(|(name, count)| counted_name(name, *count)).collect();
    let rounds = counted(fight.round as i32, "round");
    let outcome = match (party_stands, standing) {
        (false, _) => format!("was beaten in {rounds}"),
        (true, 0) => format!("won in {rounds}"),
        (true, _) => format!("broke off after {rounds}"),
    };
    let foes = if names.is_empty() { String::new() } else { format!(" {},", listed(&names)) };
    let mut told = format!("The party fought{foes} and {outcome}.");
    if *fled > 0 || *standing > 0 && !fallen.is_empty() {
        let counts = [(fallen.len() as i32, "fell"), (*fled, "fled")].into_iter();
        let fates: Vec<String> = counts
            .filter(|fate| fate.0 > 0)
            .map(|(count, fate)| format!("{count} {fate}"))
            .collect();
        told += &format!(" Of the foes, {}.", listed(&fates));
    }
    told
}
