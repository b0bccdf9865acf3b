//! How two copies of a hero are merged.

use super::hero::{Hero, RollUp, Turn};
use super::house::FIRST_POOL;
use super::saved::MAX_SCORE;
use super::tables::scores::*;
use crate::kit::merging::Rule::{Amount, Choice, List, Toll};
use crate::kit::merging::{Accounts, Merging, Shape, hero_shape};

impl Merging for RollUp {
    const SHAPE: Shape = hero_shape(
        &[
            ("gear.training", Amount(0, MAX_PURSE)),
            ("gear.brik", Amount(-MAX_PURSE, MAX_PURSE)),
            ("gear.trained.*", Amount(-MAX_AMOUNT, MAX_AMOUNT)),
            ("state.lost.*", Toll(0, MAX_SCORE)),
            ("state.drift", Amount(-MAX_SCORE, MAX_SCORE)),
            ("build.draws gear.items", List),
            ("build.dice.* build.bought.* build.block.* gear.measured", Choice),
            (
                "gear.items.*.tech gear.items.*.bonus gear.items.*.cost build.aside gear.bills",
                Choice,
            ),
        ],
        &[("build", "race race_id")],
    );
    const ACCOUNTS: Option<Accounts> =
        Some(Accounts { table: "players", holder: "player", starts: &[FIRST_POOL, 0] });

    fn reconcile(turn: &mut Turn, _: [Hero; 2]) {
        POOLS.for_each(|pool| _ = turn.shift(pool, 0));
    }
}
