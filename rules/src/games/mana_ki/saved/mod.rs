//! What a hero's record holds: choices, rolls and what has befallen them.

pub mod defences;
pub mod former;
mod things;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::things::Thing;
use super::tables::book::MAX_LEVEL;
use super::tables::{MAX_AMOUNT, Pool};
use crate::kit::limits::{all_within, lists_fit, within};
use crate::records::is_default;

pub const ON_PAPER: &str = "paper-";
pub const MAX_GOLD: i32 = 9_999_999;
pub const MAX_LOST: i32 = 99_999;
pub const MAX_ROUNDS: i32 = 99;
pub const MAX_POINTS: i32 = 200;
pub const MAX_MADNESS: i32 = 4;
pub const MAX_EXHAUSTION: i32 = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    pub region: String,
    /// Its id in the table of races, or any name.
    pub race: String,
    /// Its id in the table of classes.
    pub class: String,
    /// Saved by format 1, and kept as it was.
    pub class_rolled: bool,
    /// 0 counts as 1.
    pub level: i32,
    /// The level at which they were copied from paper, or 0. Rolls up to it count as average.
    pub copied_at: i32,
    /// Stats are bought rather than rolled.
    pub bought: bool,
    /// What the dice showed, and the points put in, by a stat's id.
    pub rolls: BTreeMap<String, i32>,
    pub points: BTreeMap<String, i32>,
    /// In a draft: the points of the method that is not chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub other_points: BTreeMap<String, i32>,
    /// The points that had been put in when a draft went over to paper.
    #[serde(skip_serializing_if = "is_default")]
    pub points_on_paper: i32,
    /// The faces rolled for a pool on one size of die, oldest first: `hp-d8`.
    /// Those rolled before a draft went over to paper have [`ON_PAPER`] in front.
    pub faces: BTreeMap<String, Vec<i32>>,
    pub things: Vec<Thing>,
    pub patron: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    #[serde(skip_serializing_if = "is_default")]
    pub gold: i32,
    pub things: Vec<Thing>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub damage: i32,
    pub mana_halves_spent: i32,
    pub ki_halves_spent: i32,
    pub madness: i32,
    pub exhaustion: i32,
    /// They have reached madness 1, and have not yet attacked an ally for it.
    pub lashing_out: bool,
    /// What waits for the end of a Time Freeze.
    pub held: Vec<Hit>,
    /// Actions given up for reactions since their turn began.
    pub traded: i32,
}

/// A hit that has got past every defence.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hit {
    pub id: String,
    /// How it came to its amount.
    pub detail: String,
    pub amount: i32,
    /// The name of the condition that it brings, or empty.
    pub condition: String,
    pub rounds: i32,
    /// For a grapple, the Strength modifier of whoever holds them.
    #[serde(skip_serializing_if = "is_default")]
    pub grip: i32,
}

impl State {
    /// What is gone from a pool, in half points.
    pub fn lost(&self, pool: Pool) -> i32 {
        [self.damage * 2, self.mana_halves_spent, self.ki_halves_spent][pool as usize]
    }

    pub fn set_lost(&mut self, pool: Pool, halves: i32) {
        match pool {
            Pool::Hp => self.damage = halves / 2,
            Pool::Mana => self.mana_halves_spent = halves,
            Pool::Ki => self.ki_halves_spent = halves,
        }
    }
}

pub fn check(build: &Build, gear: &Gear, state: &State) -> Result<(), String> {
    lists_fit(&[build.things.len(), gear.things.len(), state.held.len()])?;
    build.faces.values().try_for_each(|faces| lists_fit(&[faces.len()]))?;
    for (what, value, most) in [
        ("level", build.level, MAX_LEVEL),
        ("level on paper", build.copied_at, MAX_LEVEL),
        ("points on paper", build.points_on_paper, 6 * MAX_POINTS),
        ("gold", gear.gold, MAX_GOLD),
        ("damage", state.damage, MAX_LOST),
        ("spent mana", state.mana_halves_spent, MAX_LOST),
        ("spent ki", state.ki_halves_spent, MAX_LOST),
        ("madness", state.madness, MAX_MADNESS),
        ("exhaustion", state.exhaustion, MAX_EXHAUSTION),
        ("traded actions", state.traded, 99),
    ] {
        within(what, value, 0, most)?;
    }
    all_within("stat roll", build.rolls.values(), 0, 18)?;
    let points = build.points.values().chain(build.other_points.values());
    all_within("points in a stat", points, 0, MAX_POINTS)?;
    all_within("die face", build.faces.values().flatten(), 0, 100)?;
    for hit in &state.held {
        within("held damage", hit.amount, 0, MAX_AMOUNT)?;
        within("rounds", hit.rounds, 0, MAX_ROUNDS)?;
        within("grappler’s modifier", hit.grip, -99, 99)?;
    }
    let mut things = build.things.iter().chain(&gear.things);
    things.try_for_each(Thing::check).map_err(|refusal| refusal.message)
}
