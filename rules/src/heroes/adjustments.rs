//! The GM's labelled changes to a number.

use super::verbs::{HeroVerb, arg};
use crate::kit::Stage;
use crate::kit::effects::Blanks;
use crate::kit::words::dotted;
use crate::play::Stop;
use crate::records::{Change, Character, Effect, EffectKind, Ends, Op};
use crate::sheet::{
    Block, Button, Command, Entry, Explained, Field, Offer, Refusal, Row, Section, signed,
};
use crate::shelf::{Shelf, Work, open};

impl Explained {
    /// Opens the offer that adds and removes this number's adjustments.
    pub fn adjust(&self) -> Command {
        HeroVerb::Adjust.with(arg::NUMBER, &self.key).with(arg::CALLED, &self.label)
    }
}

/// The adjustment that a command describes, its amount, and its sentence.
fn read(
    stage: &dyn Stage,
    character: &Character,
    command: &Command,
) -> Result<(Effect, i32, Vec<Field>), Refusal> {
    let number = command.need("number", command.text(arg::NUMBER)?)?;
    let called = command.text(arg::CALLED)?.unwrap_or_default();
    let (words, is_draft) = (stage.vocabulary(), character.draft.is_some());
    let mut blanks = Blanks::new(words, command);
    let amount = blanks.bonus()?;
    blanks.say(&format!("to {}", if called.is_empty() { &number } else { &called }));
    let when = if is_draft { String::new() } else { blanks.when(&number)? };
    let ends = if is_draft { Ends::Removed } else { blanks.ends("")? };
    blanks.full_stop();
    // One that comes and goes needs a chip, since its term may not be in view.
    let kind = match is_draft {
        true => EffectKind::Built,
        false if when.is_empty() && ends == Ends::Removed => EffectKind::Adjustment,
        false => EffectKind::Condition,
    };
    let called = if words.subject(&number).is_none() { called } else { String::new() };
    let change = Change { on: number, called, when, op: Op::Add(amount) };
    let reason = command.text(arg::REASON)?.filter(|reason| !reason.is_empty());
    let name = reason.unwrap_or_else(|| {
        if kind == EffectKind::Condition { "" } else { "adjustment" }.to_owned()
    });
    Ok((
        Effect { ends, ..Effect::changing(String::new(), kind, &name, change) },
        amount,
        blanks.fields,
    ))
}

fn is_adjustment(effect: &Effect) -> bool {
    matches!(effect.kind, EffectKind::Adjustment | EffectKind::Built)
}

pub(super) fn offer(
    shelf: &Shelf,
    character: &Character,
    command: &Command,
) -> Result<Offer, Refusal> {
    let stage = open(shelf.house(&character.campaign), character)?;
    let (_, amount, fields) = read(stage.as_ref(), character, command)?;
    let number = command.get(arg::NUMBER).unwrap_or_default();
    let row = |held: &Effect| {
        let remove = Button::does("Remove", HeroVerb::Unadjust.with(arg::ID, &held.id));
        Row::new(format!("{} {}", signed(held.adds(number)), held.name), "").button(remove)
    };
    let held =
        character.effects.iter().filter(|held| is_adjustment(held) && held.adds(number) != 0);
    let rows: Vec<Row> = held.map(row).collect();
    let reason = Field::line(arg::REASON, "Reason", command.get(arg::REASON).unwrap_or_default());
    let title = format!("Adjust {}", command.get(arg::CALLED).unwrap_or(number));
    let mut offer = Offer { fields, ..Offer::new(title) }
        .note("An adjustment stays among the number’s terms until it ends or is removed.")
        .field(reason.hint("Such as “blessed sword”"))
        .confirm(format!("Add {}", signed(amount)), command.clone());
    if !rows.is_empty() {
        offer = offer.section(Section::new("Adjusted already", vec![Block::Rows(rows)]));
    }
    Ok(offer)
}

pub(super) fn add(work: &mut Work, command: &Command) -> Result<(), Stop> {
    let stage = open(&work.house(), &work.cast[0])?;
    let (effect, amount, _) = read(stage.as_ref(), &work.cast[0], command)?;
    let number = command.given(arg::CALLED).or(command.given(arg::NUMBER)).unwrap_or_default();
    let detail = dotted(&[&effect.name, &stage.lasts(&effect)]);
    work.play.log(0, Entry::new(format!("{number} {}", signed(amount))).detail(detail));
    work.cast[0].effects.push(Effect { id: work.play.id(), ..effect });
    Ok(Effect::check_all(&work.cast[0].effects)?)
}

pub(super) fn remove(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let effects = &mut work.cast[0].effects;
    let place = effects
        .iter()
        .position(|held| is_adjustment(held) && Some(&*held.id) == command.get(arg::ID));
    let removed =
        effects.remove(place.ok_or_else(|| Refusal::new("That adjustment is already gone."))?);
    let amount = removed.does.changes.first().map_or(0, |change| removed.adds(&change.on));
    let detail = format!("{} {}", signed(amount), removed.name);
    work.play.log(0, Entry::new("Adjustment removed").detail(detail));
    Ok(())
}
