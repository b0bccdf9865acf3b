//! What befalls a hero: pools that move, hits that land, and conditions that come and go.

use crate::games::mana_ki::hero::Turn;
use crate::games::mana_ki::resolve::points;
use crate::games::mana_ki::saved::Hit;
use crate::games::mana_ki::tables::Pool;
use crate::games::mana_ki::tables::book::Condition;
use crate::games::mana_ki::words::SUSPENDED;
use crate::kit::Done;
use crate::kit::words::{counted, dotted, out_of, takes, when};
use crate::records::Effect;
use crate::sheet::{Entry, Tone, signed};

impl Turn<'_, '_> {
    /// Moves a pool by so many half points, within its bounds, and says how it changed.
    pub fn shift(&mut self, pool: Pool, by: i32) -> String {
        let (from, max) = (self.view().left(pool), self.view().most(pool) * 2);
        let to = (from + by).clamp(0, max);
        self.state().set_lost(pool, max - to);
        let moved = || format!("{} {} → {}", pool.name(), points(from), points(to));
        if from == to { String::new() } else { self.play.words(&moved) }
    }

    /// Deals a hit and its condition, or holds them while time is frozen.
    pub fn land(&mut self, hit: Hit) -> Done {
        if self.view().has(Condition::TimeFreeze) {
            let what = format!("{} damage", hit.amount);
            let what =
                dotted(&[when(hit.amount > 0 || hit.condition.is_empty(), &what), &hit.condition]);
            let entry = Entry::new(format!("{what} waits for the thaw")).detail(&hit.detail);
            self.note(entry.verdict("Held", Tone::Accent));
            let id = self.play.id();
            self.state().held.push(Hit { id, ..hit });
            return Ok(());
        }
        if hit.amount > 0 || hit.condition.is_empty() {
            let lost = hit.amount.min(self.view().left(Pool::Hp) / 2);
            let moved = self.shift(Pool::Hp, -2 * lost);
            let is_down = self.view().left(Pool::Hp) == 0;
            self.recount(&|| {
                let verdict =
                    if is_down { "Down".to_owned() } else { format!("{} HP", signed(-lost)) };
                let detail = dotted(&[&hit.detail, &out_of(lost, hit.amount, "dealt"), &moved]);
                Entry::new(takes(lost, "damage")).detail(detail).verdict(verdict, Tone::Bad)
            });
        }
        if hit.condition.is_empty() {
            return Ok(());
        }
        let condition = Effect::condition(&hit.condition, self.view().for_rounds(hit.rounds));
        self.give(Effect { amount: hit.grip, ..condition })?;
        self.tell(&hit.condition, when(hit.rounds > 0, &counted(hit.rounds, "round")))
    }

    pub fn heal(&mut self, amount: i32) -> Done {
        let before = self.view().left(Pool::Hp);
        let moved = self.shift(Pool::Hp, if self.view().is_dead() { 0 } else { amount * 2 });
        let gain = (self.view().left(Pool::Hp) - before) / 2;
        let detail = dotted(&[&out_of(gain, amount, "healing"), &moved]);
        let entry = Entry::new(format!("Heals {gain}")).detail(detail);
        self.log(entry.verdict(format!("+{gain} HP"), Tone::Good))
    }

    /// Lands the hits that were held, once time runs again.
    pub fn thaw(&mut self) -> Done {
        if self.view().has(Condition::TimeFreeze) {
            return Ok(());
        }
        if let Some(cast) = self.view().held().find(SUSPENDED) {
            let entry = Entry::new(format!("{} can be finished", cast.name));
            self.note(entry.detail("It is paid for, and takes no action"));
        }
        // They land together, so one that freezes time anew must not hold back the others.
        let mut held = std::mem::take(&mut self.state().held);
        let freezes: Vec<_> =
            held.extract_if(.., |hit| hit.condition == Condition::TimeFreeze.name()).collect();
        held.into_iter().chain(freezes).try_for_each(|hit| self.land(hit))
    }
}
