//! Text that reads one way here, and that its writer may have meant another way.

use super::grammar::Parser;
use crate::dice::die::Die;
use crate::dice::modifiers::modified;
use crate::dice::pool::Pool;

impl Parser<'_> {
    /// `3xd6` multiplies, but is also how people write three dice.
    pub(super) fn doubt_repetition(&mut self, times: i64, start: usize) {
        let mut ahead = Parser::new("", 0);
        ahead.text = self.text;
        if ahead.text.rest().starts_with('*') || !(ahead.text.take("x") || ahead.text.take("*")) {
            return;
        }
        let count = ahead.text.number().unwrap_or(1);
        if ahead.text.take_die()
            && let Ok(die) = ahead.die(start)
            && let Ok(pool) = modified(&mut ahead.text, Pool::plain(1, die))
            && pool.selection.is_none()
            && let Ok(count) = u32::try_from(times.saturating_mul(count))
        {
            let instead = Pool { count, ..pool }.to_string();
            self.doubts.push(("separate dice, added up", ahead.text.since(start), instead));
        }
    }

    /// `3d8x8` and `3d8x-1` multiply, but in Foundry they explode.
    pub(super) fn doubt_explosion(&mut self, die: Die) {
        let (mut ahead, start) = (self.text, self.text.position());
        let top = Some(i64::from(*die.faces().end()));
        if self.text.is_touching()
            && ahead.take("x")
            && (ahead.peek() == Some('-') || ahead.is_touching() && ahead.number() == top)
        {
            self.doubts.push(("exploding dice", ahead.since(start), "!".to_owned()));
        }
    }
}
