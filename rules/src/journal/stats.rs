//! A person's stat block, and their joining a fight with it.

use super::book::{self, person_in};
use super::people::shown_name;
use super::verbs::arg;
use crate::fights::{self, FightVerb};
use crate::kit::combat::{Combat, line};
use crate::play::Stop;
use crate::records::{Campaign, Person};
use crate::registry::Game;
use crate::sheet::{Choice, Command, Field, Input, Offer, Refusal};
use crate::shelf::{Key, Kind, Shelf, Work};

/// A stat block's form as a command fills it in, over a plain foe's block or else the person's own.
fn form(
    campaign: &Campaign,
    person: &Person,
    command: &Command,
) -> Result<(Box<dyn Combat>, Vec<Field>), Refusal> {
    let rules = Game::saved_as(&campaign.game)?.rules();
    let combat = rules.combat(&campaign.house, &[&rules.blank()])?;
    let like = command.get(arg::LIKE).and_then(|id| combat.rules().bestiary.find(id));
    let start =
        like.map(|foe| line(&format!("block {}", foe.block))).or_else(|| person.block.clone());
    let fields = combat.block_fields(&start.unwrap_or_default().under(command));
    Ok((combat, fields))
}

pub(super) fn offer(shelf: &Shelf, id: &str, command: &Command) -> Result<Offer, Refusal> {
    let person = person_in(shelf, id, command)?;
    let (mut combat, mut fields) = form(shelf.campaign_record(id)?, person, command)?;
    // A half-typed field is a warning, so that the form stays as it was typed.
    let fault = combat.embody(0, &fights::only_the_block(&fields)).err();
    let plain = combat.rules().bestiary.foes.iter().map(|foe| Choice::new(foe.id, foe.name));
    let choices = [Choice::new("", "Their own")].into_iter().chain(plain).collect();
    let like = command.get(arg::LIKE).unwrap_or_default();
    fields.insert(0, Field::new(arg::LIKE, "Start from", Input::One(choices), &like));
    let warnings = fault.into_iter().map(|refusal| refusal.message).collect();
    let offer =
        Offer { fields, warnings, ..Offer::new(format!("Stats for {}", shown_name(person))) };
    Ok(offer.note("The players never see these.").confirm("Save", command.clone()))
}

pub(super) fn give(work: &mut Work, campaign: &Campaign, command: &Command) -> Result<(), Refusal> {
    let person = person_in(work.shelf, &work.campaign, command)?;
    let (mut combat, fields) = form(campaign, person, command)?;
    let block = fights::only_the_block(&fields);
    combat.embody(0, &block)?;
    work.label = format!("Give {} stats", shown_name(person));
    book::save_person(work, &Person { block: Some(block), ..person.clone() });
    Ok(())
}

pub(super) fn join_offer(shelf: &Shelf, id: &str, command: &Command) -> Result<Offer, Refusal> {
    let mut offer =
        Offer::new(format!("{} joins a fight", shown_name(person_in(shelf, id, command)?)));
    let fights = shelf.fight_records(id);
    let first = fights
        .first()
        .ok_or_else(|| Refusal::new("There is no fight yet. Start one under Fight."))?;
    let chosen = command.get(arg::TO).unwrap_or(&first.id);
    if fights.len() > 1 {
        let choices = fights.iter().map(|fight| Choice::new(&fight.id, &fight.name)).collect();
        offer = offer.field(Field::new(arg::TO, "Fight", Input::One(choices), &chosen));
    } else {
        offer = offer.note(&first.name);
    }
    let join = command.clone().with(arg::TO, chosen);
    let as_an_ally = join.clone().with(fights::verbs::arg::ALLIES, true);
    Ok(offer.confirm("As a foe", join).confirm("On the party’s side", as_an_ally))
}

pub(super) fn join(work: &mut Work, command: &Command) -> Result<(), Stop> {
    let person = person_in(work.shelf, &work.campaign, command)?;
    let block = person.block.as_ref().ok_or_else(|| Refusal::new("Give them stats first."))?;
    let fights = work.shelf.fight_records(&work.campaign).into_iter();
    let chosen =
        fights.into_iter().find(|fight| command.get(arg::TO).is_none_or(|id| id == fight.id));
    let fight = chosen.ok_or_else(|| Refusal::new("That fight is over."))?;
    let add = FightVerb::AddBlock.taking(block).under(command).with(arg::NAME, shown_name(person));
    work.opened = Some(Key::new(Kind::Fight, &fight.id));
    fights::apply(work, fight, &fight.id, &add)
}
