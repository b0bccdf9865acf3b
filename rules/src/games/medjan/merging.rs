//! How two copies of a hero are merged.

use super::hero::{Hero, Medjan, Turn, Vital};
use super::saved::{Gear, MAX_AMOUNT, Purse};
use super::tables::Grip;
use super::verbs::Verb;
use crate::kit::merging::Rule::{Amount, Choice, Fields, List, Set, Slots, Tally, Toll};
use crate::kit::merging::{Merging, Shape, hero_shape};

impl Merging for Medjan {
    const SHAPE: Shape = hero_shape(
        &[
            ("state.xp gear.items.*.count", Amount(0, MAX_AMOUNT)),
            ("state.damage state.mana_spent", Toll(0, MAX_AMOUNT)),
            // Both sides may spend the same coin. Change is made afterwards.
            ("gear.purse.*", Amount(-Purse::MAX_COINS, Purse::MAX_COINS)),
            ("gear.purse build.uncommon.modifiers", Slots),
            ("gear.items build.spells build.adjusted_levels", List),
            ("gear.items.*.what gear.items.*.what.own build.spells.*.own", Fields),
            ("build.training", Set),
            ("state.used", Tally(9)),
            ("build.level build.copied build.uncommon.* build.uncommon.modifiers.*", Choice),
            ("build.adjusted_levels.*.stoutness build.adjusted_levels.*.will", Choice),
            ("gear.wealth gear.items.*.paid gear.items.*.weight build.aside", Choice),
            ("gear.items.*.what.own.* build.spells.*.own.*", Choice),
        ],
        &[
            ("gear.purse", "*"),
            ("build", "region region_name"),
            ("build", "race sub_race people race_dice gift"),
            ("build", "class archetype school element free_skill expertises"),
            ("state", "passes failures stable"),
        ],
    );

    fn worn(gear: &Gear) -> Vec<(&'static str, String)> {
        let worn = gear.items.iter().filter(|owned| owned.grip == Grip::Worn);
        let armour = worn.filter(|owned| owned.item().kind.is_armour());
        armour.map(|owned| ("armour", owned.id.clone())).collect()
    }

    fn take_off(gear: &mut Gear, id: &str) {
        gear.items
            .iter_mut()
            .filter(|owned| owned.id == id)
            .for_each(|owned| owned.grip = Grip::Stowed);
    }

    fn reconcile(turn: &mut Turn, sides: [Hero; 2]) {
        turn.gear().purse.make_change();
        turn.gear().items.retain(|owned| owned.count > 0);
        let [hp, mp] = [Vital::Hp, Vital::Mp].map(|vital| turn.view().max(vital));
        let state = turn.state();
        (state.damage, state.mana_spent) = (state.damage.min(hp), state.mana_spent.min(mp));
        if turn.view().is_dead() {
            return;
        }
        // Healing ends life checks, and so does a new hurt once they are stable.
        let state = turn.state();
        let has_moved =
            sides.iter().all(|side| side.state.damage != state.damage || !side.state.stable);
        if state.damage != hp - i32::from(state.stable) && (has_moved || state.damage == hp) {
            (state.passes, state.failures, state.stable) = (0, 0, false);
        }
        if turn.view().is_dying() && !sides.iter().any(|side| side.is_dying()) {
            turn.play.prompt(turn.who, Verb::LifeCheck.command());
        } else if turn.view().has_fainted() && !sides.iter().any(|side| side.has_fainted()) {
            turn.play.prompt(turn.who, Verb::Wake.command());
        }
    }
}
