//! A spell being composed, and the choices that every school shares.

use super::spell::{Intent, School, Spell, Test};
use crate::games::arda::hero::{Form, Hero, Score};
use crate::games::arda::resolve::dice;
use crate::games::arda::tables::gear::AMULET_OF_POWER;
use crate::games::arda::tables::magic::{DURATION_DC, MATERIALS};
use crate::games::arda::tables::names;
use crate::games::arda::verbs::arg;
use crate::kit::effects::DAMAGE_DEALT;
use crate::kit::words::counted;
use crate::sheet::{Explained, Refusal};

/// What a school's composer has to go on.
pub struct Draft<'a, 'form> {
    pub hero: Hero<'a>,
    pub form: &'a mut Form<'form>,
    pub spell: Spell,
}

impl Draft<'_, '_> {
    /// The choices that every school shares, after its own.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        let Self { hero, form, spell } = self;
        let mut bonus = std::mem::take(&mut spell.bonus);
        if spell.pool.0 > 0 && spell.has_total() {
            let crystals = form.number(arg::CRYSTALS, "Focusing crystals", [0, 2], 0)?;
            form.forbid(crystals > hero.crystals(), "They do not have that many crystals.");
            spell.pool.0 += crystals;
            let (material, amount) =
                MATERIALS[form.one(arg::MATERIAL, "Material", &names(&MATERIALS), 0)?];
            bonus = bonus.plus(material, amount);
            if hero.wears(AMULET_OF_POWER) {
                spell.more_dice =
                    Some(spell.more_dice.take().unwrap_or(dice(0, 1)).and(dice(2, 10)));
            }
        }
        if spell.intent == Intent::Harm {
            bonus.terms.extend(hero.adjusted(Explained::new(DAMAGE_DEALT, "")).terms);
        }
        spell.bonus = hero.adjusted(bonus);
        let sources =
            ["Their own magic", "A feat", "Psionics", "A magic device", "Programmed quartz"];
        if hero.wears(AMULET_OF_POWER) {
            spell.test = Test::Exempt(AMULET_OF_POWER);
        } else if hero.form().is_some_and(|(element, _)| element == spell.harm.source) {
            spell.test = Test::Exempt("Their own element");
        }
        if spell.test == Test::Rolled {
            let source = form.one(arg::SOURCE, "Cast through", &sources, 0)?;
            let scenarios = ["Roll it", "Scenario passed", "Scenario failed"];
            let scenario = form.one(arg::TEST, "Trauma test", &scenarios, 0)?;
            let by_actions =
                if spell.school == School::Forcecraft { spell.actions / 2 * 2 } else { 0 };
            let dc = hero.value(Score::Will) + hero.modifier(Score::Intelligence) + by_actions;
            form.hint(arg::TEST, &format!("A scenario’s DC is {dc}"));
            spell.test = match (source, scenario) {
                (1.., _) => Test::Exempt(sources[source]),
                (_, 0) => Test::Rolled,
                _ => Test::Judged { passed: scenario == 1 },
            };
        }
        Ok(())
    }

    /// Puts the rarer choices behind a toggle, and gives the DC that the first of them make.
    pub fn fold_and_read_dc(&mut self, usual: i32) -> Result<i32, Refusal> {
        self.form.fold();
        let dc = self.form.number(arg::DC, "Base DC", [0, 999], usual)?;
        let chaos_dc = 5 * self.hero.figure(Hero::actions);
        self.form.hint(arg::DC, &format!("In a melee the GM may use the chaos DC, {chaos_dc}"));
        if self.spell.intent == Intent::Other {
            self.spell.stretch = self.form.number(arg::STRETCH, "Times as long", [1, 7], 1)?;
        }
        Ok(dc + DURATION_DC[self.spell.stretch as usize - 1])
    }

    pub fn takes(&mut self, actions: i32) {
        (self.spell.actions, self.spell.timing) = (actions, counted(actions, "action"));
    }

    pub fn add(&mut self, label: &'static str, amount: i32) {
        self.spell.bonus = std::mem::take(&mut self.spell.bonus).plus(label, amount);
    }
}
