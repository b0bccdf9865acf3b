//! An aimed move, and the GM's word on how it turns out.

use std::fmt::Arguments;

use crate::kit::verbs::arg;
use crate::play::{Play, Who};
use crate::sheet::{Choice, Command, Field, Input, Refusal};

const MAX_DAMAGE: i32 = 9_999;

/// What a move can expect against one target.
pub struct Prospect {
    /// What it is up against: "Defence 14".
    pub detail: String,
    pub chance: f64,
    pub mean: f64,
    /// It is meant for one's own side.
    pub friendly: bool,
    // The rest is for the forecast's choice of move.
    /// The health that it restores on average.
    pub heals: f64,
    /// What else it does if it lands, in turns of the target's that it takes away or, if it is
    /// friendly, adds: 1 for a turn's stun, and 0 for a condition that they have already.
    pub turns: f64,
    /// A pool of the mover's, and how much of it this takes.
    pub cost: Option<(&'static str, i32)>,
    /// The target's pool that the damage comes off, where that is not their vitality.
    pub drains: Option<&'static str>,
    /// How many actions it takes.
    pub actions: i32,
    /// How many it can be aimed at for the same actions and cost.
    pub targets: usize,
    /// The target must first be brought nearer.
    pub out_of_reach: bool,
    /// The rules would let it by, but no table would choose it.
    pub shunned: bool,
}

impl Default for Prospect {
    fn default() -> Self {
        Self {
            detail: String::new(),
            chance: 1.0,
            mean: 0.0,
            friendly: false,
            heals: 0.0,
            turns: 0.0,
            cost: None,
            drains: None,
            actions: 1,
            targets: 1,
            out_of_reach: false,
            shunned: false,
        }
    }
}

/// A move aimed at one target or more.
pub struct Strike<'a> {
    pub who: Who,
    pub targets: Vec<Who>,
    pub command: &'a Command,
}

impl Strike<'_> {
    /// It uses one of their effects' powers, and is no move of the game's.
    pub fn is_power(&self) -> bool {
        self.command.get(arg::EFFECT).and(self.command.get(arg::POWER)).is_some()
    }

    /// The place among `results` of what the dice said against a target, or of the GM's word.
    pub fn result(
        &self,
        (id, name): (&str, &str),
        results: &[&str],
        rolled: usize,
        play: &mut Play,
    ) -> Result<usize, Refusal> {
        if play.is_headless() {
            return Ok(rolled);
        }
        let key = format!("result:{id}");
        let chosen = self.command.number(&key, 0..=results.len() as i32 - 1)?;
        let chosen = chosen.map_or(rolled, |place| place as usize);
        play.review.push(Field::new(&key, name, Input::One(numbered(results)), &chosen));
        Ok(chosen)
    }

    /// The damage or healing as it was rolled, or as the GM has typed it.
    pub fn amount(
        &self,
        id: &str,
        label: Arguments,
        rolled: i32,
        play: &mut Play,
    ) -> Result<i32, Refusal> {
        if play.is_headless() {
            return Ok(rolled);
        }
        let key = format!("amount:{id}");
        let typed = self.command.amount(&key, 0..=MAX_DAMAGE, rolled)?;
        let shown = self.command.get(&key).map_or_else(|| rolled.to_string(), str::to_owned);
        let field = Field::new(&key, &label.to_string(), Input::Number(0, MAX_DAMAGE), &shown);
        play.review.push(field.hint(format!("By the dice: {rolled}")));
        Ok(typed.unwrap_or(rolled))
    }
}

/// Choices whose ids are their places.
pub fn numbered(labels: &[&str]) -> Vec<Choice> {
    labels.iter().enumerate().map(|(at, &label)| Choice::new(at.to_string(), label)).collect()
}
