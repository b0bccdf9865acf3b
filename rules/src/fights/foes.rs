//! Adding foes to a fight, and changing their stat blocks there.

use super::creatures::Lair;
use super::numbering::numbering;
use super::turns::Bout;
use super::verbs::{FightVerb, arg};
use super::{roster, session};
use crate::kit::combat::{BlockNumber, FightRules, Order};
use crate::play::{NOBODY, Play, Stop, Transcript};
use crate::records::{Character, Creature, Draft, Fight, Foe, within};
use crate::sheet::{Command, Entry, Field, Input, Offer, Refusal, read_number};
use crate::shelf::{Shelf, Work, name_in};

pub(super) const COUNT: BlockNumber = BlockNumber::new(arg::COUNT, "How many", [1, 30], 1);
pub(super) const MIGHT: BlockNumber =
    BlockNumber::new(arg::MIGHT, "Might", [-Creature::MAX_MIGHT, Creature::MAX_MIGHT], 0);

fn level(rules: &FightRules) -> BlockNumber {
    BlockNumber::new(arg::LEVEL, "Level", [1, rules.levels], 1)
}

impl Lair<'_> {
    /// The foe of a stat block's form. If it started as another foe's, it has their traits too.
    pub fn typed(&self, form: &Command) -> Result<Foe, Refusal> {
        let like = form.given(arg::FOE).map(|id| self.creature(id)).transpose()?;
        let like = like.map(|(_, creature)| creature).unwrap_or_default();
        let (block, might) = (form.clone(), MIGHT.read(form, "")?);
        self.embody(&name_in(form, true)?, &Creature { block, might, character: None, ..like })
    }

    /// Nobody rolls a whole crowd's attributes by hand, so these always use the app's dice.
    fn random(&self, level: i32, seed: usize) -> Result<Foe, Stop> {
        let transcript = Transcript::app_dice(seed as u64);
        let mut play = Play::new(&transcript, true);
        let mut character = Character { draft: Some(Draft::New), ..self.blank()? };
        let mut combat = self.stage(&character)?;
        combat.npc(level).iter().try_for_each(|command| combat.act(0, command, &mut play))?;
        combat.store(0, &mut character)?;
        character.draft = None;
        let mut combat = self.stage(&character)?;
        combat.settle(0);
        combat.store(0, &mut character)?;
        Ok(Foe::new(String::new(), None, character))
    }

    /// Those of the argument `foe`: ids of foes or groups, each with a `*` and a count if need be.
    fn called(&self, command: &Command, play: &mut Play) -> Result<Vec<(Foe, i32)>, Stop> {
        let (times, might) = (COUNT.read(command, "")?, MIGHT.read(command, "")?);
        let (mut kinds, mut total, mut told) = (Vec::new(), 0, Vec::new());
        for part in command.list(arg::FOE) {
            let (id, each) = part.split_once('*').unwrap_or((part, "1"));
            let each = read_number(each, 1..=Fight::MAX_PLACES as i32)?;
            let is_rolled = self.band(id)?.is_some_and(|band| band.is_rolled());
            for (id, count) in self.muster(id, play)? {
                let (foe, count) = (self.model(&id, might)?, count * each * times);
                total += count as usize;
                within("A fight", total, Fight::MAX_PLACES, "combatants")?;
                told.extend(is_rolled.then(|| format!("{} × {count}", foe.character.name)));
                kinds.push((foe, count));
            }
        }
        if !told.is_empty() {
            // The dice are everyone's, and who comes is the GM's.
            play.log(NOBODY, Entry::new("How many"));
            play.log(NOBODY, Entry::new("A group comes").detail(told.join(", ")));
        }
        match kinds.is_empty() {
            true => Err(Refusal::new("Nobody comes. Choose a foe, or a group with some.").into()),
            false => Ok(kinds),
        }
    }
}

/// The game's first foe, under this name and id.
pub(super) fn stand_in(shelf: &Shelf, fight: &Fight, name: &str) -> Result<Foe, Refusal> {
    let lair = Lair::open(shelf, &fight.campaign)?;
    let (_, creature) = lair.creature(lair.bestiary().foes.first().map_or("", |foe| foe.id))?;
    let Foe { block, character, .. } = lair.embody(name, &creature)?;
    Ok(Foe::new(name.to_owned(), block, character))
}

pub(super) fn add(
    work: &mut Work,
    fight: &Fight,
    verb: FightVerb,
    command: &Command,
) -> Result<(), Stop> {
    let (lair, count) = (Lair::open(work.shelf, &fight.campaign)?, COUNT.read(command, "")?);
    let kinds = match verb {
        FightVerb::AddFoe => lair.called(command, &mut work.play)?,
        FightVerb::AddNpcs => {
            let level = level(lair.combat.rules()).read(command, "")?;
            let one = |_| Ok((lair.random(level, work.play.below(usize::MAX))?, 1));
            (0..count).map(one).collect::<Result<_, Stop>>()?
        }
        _ => vec![(name_in(command, false).and_then(|_| lair.typed(command))?, count)],
    };
    let cast = session::bout(work.shelf, fight)?.cast;
    let mut names: Vec<String> = cast.into_iter().map(|member| member.name).collect();
    let mut foes = Vec::new();
    for (model, count) in kinds {
        for _ in 0..count {
            let (mut foe, kind) = (model.clone(), &model.character.name);
            let alike = |name: &String| match numbering(name) {
                _ if name.eq_ignore_ascii_case(kind) => Some(1),
                (other, number) => other.eq_ignore_ascii_case(kind).then_some(number),
            };
            let last = names.iter().filter_map(alike).max();
            if last.is_some() || count > 1 {
                foe.character.name += &format!(" {}", last.unwrap_or(0).saturating_add(1));
            }
            names.push(foe.character.name.clone());
            foe.id = work.play.record_id();
            foe.character.id.clone_from(&foe.id);
            foes.push(foe);
        }
    }
    roster::join(work, fight.clone(), Vec::new(), foes, command)
}

/// How many come, and how. A group shares its initiative unless told otherwise.
pub(super) fn arrival(bout: &Bout, command: &Command) -> Result<(Command, Vec<Field>), Refusal> {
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
    let fault = Lair::open(shelf, &bout.fight.campaign)?.typed(&command).err();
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
