//! How two copies of a hero are merged.

use super::hero::{Hero, ManaKi, Turn};
use super::saved::{MAX_EXHAUSTION, MAX_GOLD, MAX_LOST, MAX_MADNESS};
use super::tables::Pool;
use crate::kit::merging::Rule::{Amount, Choice, Fields, List, Toll};
use crate::kit::merging::{Merging, Shape, hero_shape};

impl Merging for ManaKi {
    const SHAPE: Shape = hero_shape(
        &[
            ("state.damage state.mana_halves_spent state.ki_halves_spent", Toll(0, MAX_LOST)),
            ("gear.gold", Amount(-MAX_GOLD, MAX_GOLD)),
            ("state.madness", Toll(0, MAX_MADNESS)),
            ("state.exhaustion", Toll(0, MAX_EXHAUSTION)),
            ("build.things gear.things state.held", List),
            ("build.things.*.traits gear.things.*.traits", Fields),
            ("build.rolls.* build.points.* state.traded", Choice),
            (
                "state.held.*.amount state.held.*.rounds state.held.*.grip build.other_points",
                Choice,
            ),
        ],
        &[("build", "level faces copied_at points_on_paper")],
    );

    fn reconcile(turn: &mut Turn, _: [Hero; 2]) {
        for pool in [Pool::Hp, Pool::Mana, Pool::Ki] {
            let halves = turn.view().max(pool).total() * 2;
            let lost = turn.state().lost(pool).min(halves);
            turn.state().set_lost(pool, lost);
        }
        let state = turn.state();
        state.lashing_out &= state.madness > 0;
        // One side may have ended a Time Freeze while the other held a hit. Landing it refuses nothing.
        if !state.held.is_empty() {
            drop(turn.thaw());
        }
    }
}
