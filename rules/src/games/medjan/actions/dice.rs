//! The dice that the book builds out of d6 and d05.

use super::Turn;
use crate::dice::{Die, Expression};
use crate::games::medjan::hero::Hero;
use crate::games::medjan::peoples::d6;
use crate::games::medjan::resolve::from_digits;
use crate::play::{Ask, Stop};
use crate::sheet::{Bar, Button, Command, Entry, Odds, Offer, Refusal};

/// Each die's sides, and what it is made of.
pub(crate) const DICE: [(i32, &str); 7] = [
    (2, "d6, odd or even"),
    (3, "half a d6"),
    (11, "d05 + d6"),
    (16, "2d05 + d6"),
    (21, "3d05 + d6"),
    (60, "d05, then 2d05"),
    (100, "percentage"),
];

pub(crate) fn buttons() -> Vec<Button> {
    let button = |(sides, made_of)| {
        Button::opens(format!("d{sides}"), Command::new("roll-die").with("sides", sides))
            .caption(made_of)
    };
    DICE.map(button).to_vec()
}

fn die_in(command: &Command) -> Result<(i32, &'static str), Refusal> {
    let sides = command.number("sides", 2..=100)?;
    let die = DICE.into_iter().find(|die| Some(die.0) == sides);
    die.ok_or_else(|| Refusal::new("The book’s dice are the d2, d3, d11, d16, d21, d60 and d100."))
}

/// A d11, d16 or d21.
fn summed(sides: i32) -> Expression {
    Expression::pool(sides as u32 / 5 - 1, Die::ZeroToFive).and(Expression::dice(1, 6))
}

pub(crate) fn offer(hero: Hero, command: &Command) -> Result<Offer, Refusal> {
    let (sides, made_of) = die_in(command)?;
    let chance = |total: i32| match sides {
        100 => hero.house.lands.d100_chance(total as u32),
        _ => {
            (0..216).filter(|n| from_digits(&[n / 36, n / 6 % 6, n % 6], 60) == total).count()
                as f64
                / 216.0
        }
    };
    let odds = match sides {
        2 | 3 => Odds::spread(&Expression::dice(1, sides as u32)),
        60 | 100 => {
            let bars = (1..=sides).map(|total| Bar {
                total: total.into(),
                chance: chance(total),
                success: 1.0,
            });
            Odds { bars: bars.collect(), ..Odds::default() }
        }
        _ => Odds::spread(&summed(sides)),
    };
    let offer = Offer { odds: Some(odds), ..Offer::new(format!("d{sides}")) };
    Ok(offer.note(made_of).confirm(format!("Roll d{sides}"), command.clone()))
}

pub(super) fn roll(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let (sides, _) = die_in(command)?;
    let (play, who) = (&mut *turn.play, turn.who);
    let total: i64 = match sides {
        2 => (2 - d6(play, who, "Dice")? % 2).into(),
        3 => ((d6(play, who, "Dice")? + 1) / 2).into(),
        60 => {
            let roll = play.ask(&Ask::faces(who, "Dice", &Expression::pool(3, Die::ZeroToFive)))?;
            from_digits(&roll.faces.iter().map(|face| face.value).collect::<Vec<_>>(), 60).into()
        }
        100 => turn.scene.house.lands.d100(play, who, "Dice")?.into(),
        _ => play.roll(who, "Dice", &summed(sides))?,
    };
    turn.log(Entry::new(format!("d{sides}")).total(total, 0))
}
