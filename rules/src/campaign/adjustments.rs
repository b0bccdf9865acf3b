//! The GM's labelled changes to a number.

use super::work::Work;
use crate::records::{Adjustment, Character};
use crate::sheet::{
    Block, Button, Command, Entry, Explained, Field, Input, Offer, Refusal, Row, Section, signed,
};

impl Explained {
    /// Opens the offer that adds and removes this number's adjustments.
    pub fn adjust(&self) -> Command {
        Command::new("adjust").with("number", &self.key).with("called", &self.label)
    }
}

pub(super) fn offer(character: &Character, command: &Command) -> Result<Offer, Refusal> {
    let number = command.get("number").unwrap_or_default();
    let amount = amount_in(command)?;
    let row = |adjustment: &Adjustment| {
        let remove = Button::does("Remove", Command::new("unadjust").with("id", &adjustment.id));
        Row::new(format!("{} {}", signed(adjustment.amount), adjustment.label), "").button(remove)
    };
    let rows: Vec<Row> =
        character.adjustments.iter().filter(|held| held.number == number).map(row).collect();
    let limit = Adjustment::LIMIT;
    let mut offer = Offer::new(format!("Adjust {}", command.get("called").unwrap_or(number)))
        .note("An adjustment stays among the number’s terms until it is removed.")
        .field(Field::new("amount", "Amount", Input::Number(-limit, limit), &amount))
        .field(
            Field::line("reason", "Reason", command.get("reason").unwrap_or_default())
                .hint("Such as “blessed sword”"),
        )
        .confirm(format!("Add {}", signed(amount)), command.clone());
    if !rows.is_empty() {
        offer = offer.section(Section::new("Adjusted already", vec![Block::Rows(rows)]));
    }
    Ok(offer)
}

pub(super) fn add(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let number = command.need("number", command.text("number")?)?;
    let amount = amount_in(command)?;
    if amount == 0 {
        return Err(Refusal::new(
            "An adjustment of 0 changes nothing. Enter an amount above or below it.",
        ));
    }
    let label = command
        .text("reason")?
        .filter(|reason| !reason.is_empty())
        .unwrap_or_else(|| "adjustment".to_owned());
    let title =
        format!("{} {}", command.text("called")?.as_ref().unwrap_or(&number), signed(amount));
    work.play.log(0, Entry::new(title).detail(&label));
    let adjustment = Adjustment { id: work.play.id(), number, label, amount };
    work.cast[0].adjustments.push(adjustment);
    Adjustment::check(&work.cast[0].adjustments)
}

pub(super) fn remove(work: &mut Work, command: &Command) -> Result<(), Refusal> {
    let adjustments = &mut work.cast[0].adjustments;
    let place = adjustments.iter().position(|held| Some(held.id.as_str()) == command.get("id"));
    let removed =
        adjustments.remove(place.ok_or_else(|| Refusal::new("That adjustment is already gone."))?);
    work.play.log(
        0,
        Entry::new("Adjustment removed").detail(format!(
            "{} {}",
            signed(removed.amount),
            removed.label
        )),
    );
    Ok(())
}

fn amount_in(command: &Command) -> Result<i32, Refusal> {
    Ok(command.number("amount", -Adjustment::LIMIT..=Adjustment::LIMIT)?.unwrap_or(1))
}
