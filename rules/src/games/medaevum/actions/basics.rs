//! What many actions share: dice, stress, and a toggle with a default.

use crate::dice::TableDice;
use crate::games::medaevum::hero::{Form, Turn};
use crate::games::medaevum::saved::MAX_AMOUNT;

use crate::kit::words::change;
use crate::play::Stop;
use crate::sheet::Field;

impl Turn<'_, '_> {
    pub fn roll(&mut self, what: &'static str, count: u32, sides: u32) -> Result<i32, Stop> {
        self.play.plain(self.who, what, count, sides)
    }

    pub fn on_table(&mut self, what: &'static str, dice: TableDice) -> Result<i32, Stop> {
        Ok(self.play.on_table(self.who, what, dice)? as i32)
    }

    /// Moves stress, notes why in the meter's history, and says how it changed.
    pub fn set_stress(&mut self, cause: &str, to: i32) -> String {
        let (from, to) = (self.view().stress(), to.clamp(0, MAX_AMOUNT));
        if to != from {
            let state = self.state();
            state.stress_gained = to - *state.stress.get_or_insert(from);
        }
        self.mark(cause, from, to);
        self.play.words(&|| change("Stress", from, to))
    }

    /// Adds or removes stress, stopping at the minimum. With 0 it only marks the history.
    pub fn add_stress(&mut self, cause: &str, amount: i32) -> String {
        let hero = self.view();
        self.set_stress(cause, (hero.stress() + amount).max(hero.stress_floor()))
    }
}

/// A toggle that stands at `usual` until someone says otherwise.
pub fn toggle_or(form: &mut Form, key: &str, label: &str, usual: bool, hint: &str) -> bool {
    let on = form.command.get(key).map_or(usual, |_| form.command.flag(key));
    form.show(Field::toggle(key, label, on).hint(hint));
    on
}
