//! How two copies of a hero are merged.

use super::hero::{Hero, Medaevum, Turn};
use super::saved::{Gear, Kind, MAX_AMOUNT, MAX_FIGURE, MAX_PENCE};
use crate::kit::merging::Rule::{Amount, Choice, List, Toll};
use crate::kit::merging::{Merging, Shape, hero_shape};
use crate::sheet::Entry;

impl Merging for Medaevum {
    const SHAPE: Shape = hero_shape(
        &[
            ("gear.pence", Amount(-MAX_PENCE, MAX_PENCE)),
            ("state.damage", Toll(0, MAX_AMOUNT)),
            ("state.scars", Amount(0, MAX_AMOUNT)),
            ("state.stress_gained", Amount(-MAX_AMOUNT, MAX_AMOUNT)),
            ("state.bleeding gear.items.*.lost_av", Toll(0, MAX_FIGURE)),
            ("build.skills gear.items state.wounds", List),
            ("build.rolls.* gear.items.*.max_av gear.items.*.dr", Choice),
            ("state.stress state.down", Choice),
        ],
        &[("build", "class chosen"), ("build.skills.*", "name known_as")],
    );

    fn worn(gear: &Gear) -> Vec<(&'static str, String)> {
        let slot = |kind| if kind == Kind::Shield { "shield" } else { "armour" };
        let worn = gear.items.iter().filter(|item| item.protects() && item.in_use);
        worn.map(|item| (slot(item.kind), item.id.clone())).collect()
    }

    fn take_off(gear: &mut Gear, id: &str) {
        gear.items.iter_mut().filter(|item| item.id == id).for_each(|item| item.in_use = false);
    }

    fn reconcile(turn: &mut Turn, sides: [Hero; 2]) {
        for item in &mut turn.gear().items {
            item.lost_av = item.lost_av.min(item.max_av);
        }
        let floor = sides[0].stress_floor().min(sides[1].stress_floor());
        if let Some(start) = turn.state().stress {
            let gained = &mut turn.state().stress_gained;
            *gained = (*gained).clamp(floor - start, MAX_AMOUNT - start);
        }
        let (body, damage) = (turn.view().body(), turn.state().damage);
        if turn.state().down.is_some() {
            return;
        }
        if damage >= body.max_health && sides.iter().all(|side| side.state.damage < damage) {
            turn.state().damage = 0;
            turn.lose_health(Entry::new(""), damage);
        } else if body.wounds >= body.max_wounds
            && sides.iter().all(|side| side.body().wounds < body.wounds)
        {
            turn.fall();
        }
    }
}
