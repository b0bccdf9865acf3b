//! What the party owns together.

use serde::{Deserialize, Serialize};

use super::effect::Effect;
use super::good::Good;
use super::limits::within;
use crate::sheet::Refusal;

/// The most coins that the stash or a merchant can hold or owe.
pub(crate) const MAX_COINS: i32 = 1_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stash {
    /// In the game's smallest coin. It is below 0 if two copies paid out the same coins.
    pub coins: i32,
    pub items: Vec<Good>,
    /// How many times something has passed between it and a hero.
    pub trades: i32,
    /// The latest payments to heroes, from which an overdraft is made good.
    pub paid: Vec<Payout>,
    /// A player's copy has changed it, so their heroes' links have to carry it.
    pub by_players: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Payout {
    pub id: String,
    pub hero: String,
    pub sum: i32,
}

impl Stash {
    pub fn check(&self) -> Result<(), Refusal> {
        for sum in self.paid.iter().map(|payout| payout.sum).chain([self.coins]) {
            check_coins("The stash", sum)?;
        }
        check_goods("The stash", &self.items)
    }
}

pub(super) fn check_coins(owner: &str, sum: i32) -> Result<(), Refusal> {
    within(owner, sum.unsigned_abs() as usize, MAX_COINS as usize, "of the smallest coin")
}

pub(super) fn check_goods(owner: &str, goods: &[Good]) -> Result<(), Refusal> {
    const MAX_GOODS: usize = 300;
    const MAX_COUNT: i32 = 1_000_000;
    within(owner, goods.len(), MAX_GOODS, "items")?;
    goods.iter().try_for_each(|good| Effect::check_all(&good.effects))?;
    let is_sound = |good: &&Good| (1..=MAX_COUNT).contains(&good.count) && good.worth >= 0;
    match goods.iter().find(|good| !is_sound(good)) {
        Some(good) => {
            Err(Refusal::new(format!("“{}” has an impossible count or price.", good.name)))
        }
        None => Ok(()),
    }
}
