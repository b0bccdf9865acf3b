//! Where foes come from: house defaults, kept foes, stat blocks, heroes' sheets and chance.

use super::numbering::numbering;
use super::turns::Bout;
use super::verbs::{FightVerb, arg};
use super::{roster, session};
use crate::kit::combat::{BlockNumber, FightRules, Order, line};
use crate::play::{Play, Stop, Transcript};
use crate::records::{Character, Draft, Fight, Foe};
use crate::registry::Game;
use crate::sheet::{Block, Button, Command, Field, Input, Offer, Refusal, Row, Section};
use crate::shelf::{Shelf, Work, name_in};

const COUNT: BlockNumber = BlockNumber::new(arg::COUNT, "How many", [1, 30], 1);
/// A stat block is saved as a command, under this verb, which nothing takes.
const BLOCK: &str = "block";
const MAX_KEPT: usize = Foe::MAX_COUNT;

fn level(rules: &FightRules) -> BlockNumber {
    BlockNumber::new(arg::LEVEL, "Level", [1, rules.levels], 1)
}

fn blank(fight: &Fight) -> Result<Character, Refusal> {
    let blank = Game::saved_as(&fight.game)?.rules().blank();
    Ok(Character { campaign: fight.campaign.clone(), ..blank })
}

fn from_block(shelf: &Shelf, fight: &Fight, block: &Command) -> Result<Foe, Refusal> {
    let mut character = Character { name: name_in(block, true)?, ..blank(fight)? };
    let mut combat = session::combat(shelf, fight, &[&character])?;
    combat.embody(0, block)?;
    combat.store(0, &mut character)?;
    Ok(Foe::new(String::new(), Some(only_the_block(&combat.block_fields(block))), character))
}

/// A stat block as it is saved: its form's values, and none of the command's other arguments.
pub(crate) fn only_the_block(form: &[Field]) -> Command {
    form.iter().fold(Command::new(BLOCK), |block, field| block.with(&field.key, &field.value))
}

fn house_default(name: &str, block: &str) -> Command {
    line(&format!("{BLOCK} {block}")).with(arg::NAME, name)
}

/// Nobody rolls a whole crowd's attributes by hand, so these always use the app's dice.
fn random(shelf: &Shelf, fight: &Fight, level: i32, seed: usize) -> Result<Foe, Stop> {
    let transcript = Transcript::app_dice(seed as u64);
    let mut play = Play::new(&transcript, true);
    let mut character = Character { draft: Some(Draft::New), ..blank(fight)? };
    let mut combat = session::combat(shelf, fight, &[&character])?;
    combat.npc(level).iter().try_for_each(|command| combat.act(0, command, &mut play))?;
    combat.store(0, &mut character)?;
    character.draft = None;
    let mut combat = session::combat(shelf, fight, &[&character])?;
    combat.settle(0);
    combat.store(0, &mut character)?;
    Ok(Foe::new(String::new(), None, character))
}

fn kept<'a>(shelf: &'a Shelf, fight: &Fight) -> &'a [Foe] {
    shelf.campaign_record(&fight.campaign).map_or(&[], |campaign| &campaign.foes)
}

/// Someone as they are between fights: unhurt, and free of any fight's conditions.
fn unhurt(shelf: &Shelf, fight: &Fight, character: &Character) -> Result<Character, Refusal> {
    let mut fresh = Character { player_run: false, ..character.clone() };
    let mut combat = session::combat(shelf, fight, &[character])?;
    combat.refresh(0);
    combat.store(0, &mut fresh)?;
    Ok(fresh)
}

/// The house default, kept foe or hero with this id.
fn model(shelf: &Shelf, fight: &Fight, rules: &FightRules, id: &str) -> Result<Foe, Refusal> {
    if let Some((_, name, block)) = rules.foes.iter().find(|foe| foe.0 == id) {
        return from_block(shelf, fight, &house_default(name, block));
    }
    if let Some(hero) = shelf.heroes(&fight.campaign).into_iter().find(|hero| hero.id == id) {
        let copy = Character { notes: String::new(), ..unhurt(shelf, fight, hero)? };
        return Ok(Foe::new(String::new(), None, copy));
    }
    let kept = kept(shelf, fight).iter().find(|foe| foe.id == id).cloned();
    kept.ok_or_else(|| Refusal::new("That foe is no longer in the campaign."))
}

/// The game's first plain foe, under this name and id.
pub(super) fn stand_in(shelf: &Shelf, fight: &Fight, name: &str) -> Result<Foe, Refusal> {
    let plain = session::combat(shelf, fight, &[])?.rules().foes.first().map_or("", |foe| foe.2);
    let Foe { block, character, .. } = from_block(shelf, fight, &house_default(name, plain))?;
    Ok(Foe::new(name.to_owned(), block, character))
}

pub(super) fn add(
    work: &mut Work,
    fight: &Fight,
    verb: FightVerb,
    command: &Command,
) -> Result<(), Stop> {
    let shelf = work.shelf;
    let bout = session::bout(shelf, fight)?;
    let (rules, count) = (bout.combat.rules(), COUNT.read(command, "")?);
    let same = match verb {
        FightVerb::AddNpcs => None,
        FightVerb::AddFoe => {
            Some(model(shelf, fight, rules, command.get(arg::FOE).unwrap_or_default())?)
        }
        _ => name_in(command, false).and_then(|_| from_block(shelf, fight, command)).map(Some)?,
    };
    if let Some(foe) = same.clone().filter(|_| command.flag(arg::KEEP)) {
        save(work, fight, foe)?;
    }
    let mut names: Vec<String> = bout.cast.into_iter().map(|member| member.name).collect();
    let mut foes = Vec::new();
    for _ in 0..count {
        let Foe { block, mut character, .. } = match &same {
            Some(foe) => foe.clone(),
            None => {
                let level = level(rules).read(command, "")?;
                random(shelf, fight, level, work.play.below(usize::MAX))?
            }
        };
        let alike = |name: &String| match numbering(name) {
            _ if name.eq_ignore_ascii_case(&character.name) => Some(1),
            (kind, number) => kind.eq_ignore_ascii_case(&character.name).then_some(number),
        };
        let last = names.iter().filter_map(alike).max();
        if last.is_some() || (count > 1 && same.is_some()) {
            character.name += &format!(" {}", last.unwrap_or(0).saturating_add(1));
        }
        names.push(character.name.clone());
        character.campaign.clone_from(&fight.campaign);
        character.game.clone_from(&fight.game);
        foes.push(Foe::new(work.play.record_id(), block, character));
    }
    roster::join(work, fight.clone(), Vec::new(), foes, command)
}

/// Keeps a foe in the campaign. Another of the same name stays, unless the two are alike.
fn save(work: &mut Work, fight: &Fight, foe: Foe) -> Result<(), Refusal> {
    let mut campaign = work.shelf.campaign_record(&fight.campaign)?.clone();
    let is_alike = |old: &Foe| {
        let (one, other) = (&old.character, &foe.character);
        (&one.build, &one.gear, &one.effects) == (&other.build, &other.gear, &other.effects)
    };
    let mut name = foe.character.name.clone();
    for nth in 2.. {
        match campaign.foes.iter().find(|old| old.character.name == name) {
            Some(old) if is_alike(old) => return Ok(()),
            Some(_) => name = format!("{} ({nth})", foe.character.name),
            None => break,
        }
    }
    if campaign.foes.len() >= MAX_KEPT {
        return Err(Refusal::new(format!("A campaign keeps {MAX_KEPT} foes. Forget one first.")));
    }
    // As it will be read back from storage.
    let character = Character { id: String::new(), name, foe: false, ..foe.character };
    campaign.foes.push(Foe { id: work.play.record_id(), character, ..foe });
    work.save_campaign(&fight.campaign, campaign);
    Ok(())
}

pub(super) fn forget(work: &mut Work, fight: &Fight, command: &Command) -> Result<(), Refusal> {
    let mut campaign = work.shelf.campaign_record(&fight.campaign)?.clone();
    campaign.foes.retain(|foe| command.get(arg::FOE) != Some(&foe.id));
    work.save_campaign(&fight.campaign, campaign);
    work.label = "Forget a foe".to_owned();
    Ok(())
}

pub(super) fn keep(work: &mut Work, fight: &Fight, subject: &str) -> Result<(), Refusal> {
    let shelf = work.shelf;
    let foe = fight.foe(subject).ok_or_else(|| Refusal::new("Only a foe can be kept."))?;
    let mut foe = Foe { character: unhurt(shelf, fight, &foe.character)?, ..foe.clone() };
    if let Some(block) = &foe.block {
        let named = block.clone().with(arg::NAME, &foe.character.name);
        foe = from_block(shelf, fight, &named)?;
    }
    foe.character.name = name_to_keep(fight, kept(shelf, fight), &foe);
    work.label = format!("Keep {}", foe.character.name);
    save(work, fight, foe)
}

/// The third of a pack of rats is kept as "Rat". Any other number is part of a name, and stays, as
/// does one without which the foe would replace a different one.
fn name_to_keep(fight: &Fight, kept: &[Foe], foe: &Foe) -> String {
    let name = &foe.character.name;
    let kind = numbering(name).0;
    let pack = fight.foes.iter().map(|other| numbering(&other.character.name));
    let numbers: Vec<u32> = pack.filter(|other| other.0 == kind).map(|other| other.1).collect();
    let is_of_a_pack = numbers.len() > 1 && numbers.contains(&1);
    let differs = |old: &Foe| old.block != foe.block || old.character.build != foe.character.build;
    let is_taken = kept.iter().any(|old| old.character.name == kind && differs(old));
    if is_of_a_pack && !is_taken { kind } else { name }.to_owned()
}

/// How many come, and how. A group shares its initiative unless told otherwise.
fn arrival(bout: &Bout, command: &Command) -> Result<(Command, Vec<Field>), Refusal> {
    COUNT.read(command, "")?;
    let command = command.clone().with(arg::TOGETHER, command.get(arg::TOGETHER) != Some("false"));
    let mut fields = vec![COUNT.field(&command, "")];
    let toggles = [
        (arg::TOGETHER, "Share one initiative"),
        (arg::HIDDEN, "Hidden from the players"),
        (arg::ALLIES, "On the party’s side"),
    ];
    let skipped = usize::from(bout.combat.rules().order == Order::Sides);
    for (key, label) in &toggles[skipped..] {
        fields.push(Field::toggle(key, label, command.flag(key)));
    }
    Ok((command, fields))
}

pub(super) fn catalogue(shelf: &Shelf, bout: &Bout, command: &Command) -> Result<Offer, Refusal> {
    let fight = &bout.fight;
    let (command, fields) = arrival(bout, command)?;
    let count = COUNT.read(&command, "")?;
    let label = if count > 1 { format!("Add ×{count}") } else { "Add".to_owned() };
    let row = |id: &str, character: &Character| {
        let combat = session::combat(shelf, fight, &[character])?;
        let health = combat.summary(0).pools.into_iter().take(1);
        let mut parts: Vec<_> = health.map(|pool| format!("{} {}", pool.label, pool.max)).collect();
        parts.push(combat.brief(0));
        let moves = combat.moves(fight, 0).into_iter().filter(|one| one.aimed).take(1);
        parts.extend(moves.map(|one| format!("{}: {}", one.name, one.detail)));
        let add = Button::does(&label, FightVerb::AddFoe.taking(&command).with(arg::FOE, id));
        Ok::<_, Refusal>(Row::new(&character.name, parts.join(" · ")).button(add))
    };
    let (mut own, mut defaults, mut heroes) = (Vec::new(), Vec::new(), Vec::new());
    for foe in kept(shelf, fight) {
        let forget = Button::does("Forget", FightVerb::Forget.with(arg::FOE, &foe.id));
        let damaged = |why: Refusal| Row::new(&foe.character.name, why.message);
        own.push(row(&foe.id, &foe.character).unwrap_or_else(damaged).button(forget));
    }
    for (id, name, block) in bout.combat.rules().foes {
        let foe = from_block(shelf, fight, &house_default(name, block))?;
        let edit = FightVerb::AddBlock.taking(&house_default(name, block)).under(&command);
        let row = row(id, &foe.character)?.badge("House default");
        defaults.push(row.button(Button::opens("Change", edit)));
    }
    for hero in shelf.heroes(&fight.campaign) {
        let mut row = row(&hero.id, &unhurt(shelf, fight, hero)?)?;
        row.buttons[0].label = "Add a copy".to_owned();
        let join = Button::does("Join the party", FightVerb::AddHero.with(arg::HERO, &hero.id));
        row.buttons.extend(Some(join).filter(|_| !fight.holds(&hero.id)));
        heroes.push(row);
    }
    let mut offer = Offer { fields, ..Offer::new("Add foes") };
    for (heading, rows) in [("Kept foes", own), ("Plain foes", defaults), ("Characters", heroes)] {
        if !rows.is_empty() {
            offer = offer.section(Section::new(heading, vec![Block::Rows(rows)]));
        }
    }
    Ok(offer)
}

/// A foe's stat block, with a command's changes to it.
pub(super) fn edited(bout: &Bout, id: &str, command: &Command) -> Result<Command, Refusal> {
    let block = bout.fight.foe(id).and_then(|foe| foe.block.as_ref());
    let block = block.ok_or_else(|| Refusal::new("Only a stat block can be changed here."))?;
    let mut edited =
        command.clone().with(arg::NAME, command.get(arg::NAME).unwrap_or(bout.name(id)));
    for field in bout.combat.block_fields(block) {
        let changed = match (&field.input, field.value.parse()) {
            (&Input::Number(least @ 0.., most), Ok(held)) if command.sign(&field.key).is_some() => {
                command.amount(&field.key, least..=most, held).ok().flatten()
            }
            _ => None,
        };
        edited = match changed {
            Some(now) => edited.with(&field.key, now),
            None => edited.with(&field.key, command.get(&field.key).unwrap_or(&field.value)),
        };
    }
    Ok(edited)
}

pub(super) fn block_offer(
    shelf: &Shelf,
    bout: &Bout,
    subject: &str,
    command: &Command,
) -> Result<Offer, Refusal> {
    let (command, more, label) = if FightVerb::EditBlock.is(command) {
        (edited(bout, subject, command)?, Vec::new(), "Save")
    } else {
        let (command, mut more) = arrival(bout, command)?;
        more.push(Field::toggle(arg::KEEP, "Keep for later fights", command.flag(arg::KEEP)));
        (command, more, "Add")
    };
    let name = Field::line(arg::NAME, "Name", command.get(arg::NAME).unwrap_or_default());
    let fields = [vec![name], bout.combat.block_fields(&command), more].concat();
    // A half-typed field is a warning, so that the form stays as it was typed.
    let fault = from_block(shelf, &bout.fight, &command).err();
    let warnings = fault.map(|refusal| refusal.message).into_iter().collect();
    Ok(Offer { fields, warnings, ..Offer::new("Stat block") }.confirm(label, command))
}

pub(super) fn npc_offer(bout: &Bout, command: &Command) -> Result<Offer, Refusal> {
    let (command, mut fields) = arrival(bout, command)?;
    let level = level(bout.combat.rules());
    level.read(&command, "")?;
    if level.most > 1 {
        fields.insert(0, level.field(&command, ""));
    }
    let offer = Offer { fields, ..Offer::new("Random NPCs") };
    Ok(offer.note("Each is a whole character, rolled by the app.").confirm("Add", command))
}
