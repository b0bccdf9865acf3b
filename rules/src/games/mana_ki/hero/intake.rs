//! What gets past a hero's resistances and immunities.

use super::parts::Hero;
use crate::games::mana_ki::resolve::Intake;
use crate::games::mana_ki::saved::{Hit, Thing};
use crate::games::mana_ki::tables::book::{EFFECTS, HEALING, TRUE};
use crate::games::mana_ki::tables::{DAMAGE_TAKEN, MAX_AMOUNT};
use crate::kit::words::{dotted, when};
use crate::records::{Change, Degree, Op};

impl<'a> Hero<'a> {
    pub fn defences(self) -> Vec<Thing> {
        self.actor.effects.iter().filter_map(Thing::of_effect).collect()
    }

    /// Damage of no type has the place of healing, which no defence is kept to.
    pub fn intake(self, effect: usize) -> Intake<'a> {
        let mut intake =
            Intake { defence: 1.0, worse: Vec::new(), flat: 0, least: 0, most: MAX_AMOUNT };
        let (mut resisted, mut immune) = (1.0_f64, 1.0_f64);
        let fits = |kind: &str| kind.is_empty() || kind == EFFECTS[effect];
        self.held().each(&mut |one| {
            let Change { on, when, op, .. } = one.change;
            let percent = match *op {
                Op::Takes(Degree::Weak) if fits(on) => 200,
                Op::Takes(Degree::Resistant) if fits(on) => 50,
                Op::Takes(Degree::Immune) if fits(on) => 10,
                _ if on != DAMAGE_TAKEN || !fits(when) => return,
                Op::Scale(percent) => percent,
                Op::Add(by) if by > 0 || effect != TRUE => return intake.flat += by,
                Op::Floor(least) => return intake.least = intake.least.max(least),
                Op::Cap(most) if effect != TRUE => return intake.most = intake.most.min(most),
                _ => return,
            };
            let share = f64::from(percent) / 100.0;
            match percent {
                101.. => intake.worse.push((one.name, percent)),
                _ if effect == TRUE => {}
                50.. if self.house.resistances_multiply => resisted *= share,
                50.. => resisted = (resisted + share - 1.0).max(0.5),
                _ => immune = immune.min(share),
            }
        });
        Intake { defence: resisted.min(immune), ..intake }
    }

    /// What they would take of so much damage that no attack deals.
    pub fn hit_by(self, rolled: i32, effect: usize) -> Hit {
        let (intake, source) = (self.intake(effect), format!("{rolled} {}", EFFECTS[effect]));
        let detail = dotted(&[when(effect != HEALING, &source), &intake.explain()]);
        Hit { detail, amount: intake.of(rolled.into(), 1.0), ..Hit::default() }
    }
}
