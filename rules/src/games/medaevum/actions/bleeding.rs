//! Bleeding, and the passing of rounds.

use crate::games::medaevum::hero::{Form, Hero, Planned, Turn};
use crate::games::medaevum::resolve::Down;
use crate::games::medaevum::saved::{MAX_AMOUNT, MAX_FIGURE, ROUND};
use crate::games::medaevum::verbs::arg;
use crate::kit::Done;
use crate::kit::affecting::Event;
use crate::kit::words::change;
use crate::sheet::{Command, Entry};

impl Turn<'_, '_> {
    /// Loses health to any bleeding, as their side starts its turn.
    pub fn bleed(&mut self) {
        let bleeding = self.state().bleeding;
        if bleeding > 0 && self.view().fate().is_none() {
            self.lose_health(Entry::new("Bleeds"), bleeding);
        }
    }

    /// Counts more rounds since their fall, in which they may die or wake.
    pub fn lie(&mut self, rounds: i32) -> Done {
        let Some(down) = self.state().down else { return Ok(()) };
        let later = Down { rounds: (down.rounds + rounds).min(MAX_AMOUNT), ..down };
        if later.settled() != Some(later) {
            return self.meet_fate(Entry::new("The rounds run out"), later.settled());
        }
        self.state().down = Some(later);
        Ok(())
    }
}

pub fn pass_round(turn: &mut Turn, _: &Command) -> Done {
    turn.done("A round passes")?;
    turn.hear(Event::Time(ROUND))
}

pub fn set(hero: Hero, mut form: Form) -> Planned {
    let (command, before) = (form.command, hero.state.bleeding);
    let note = "House default: it costs its level in health each round, past armour, until first aid ends it.";
    form.titled("Bleeding", note);
    let level = form.number(arg::LEVEL, "Level", [0, MAX_FIGURE], before)?;
    form.confirm("Set the level", command.clone().with(arg::LEVEL, level));
    form.confirm("End it", command.clone().with(arg::LEVEL, 0));
    let given = command.need("level", command.given(arg::LEVEL).and(Some(level)));
    form.plan("", move |turn| {
        turn.state().bleeding = given?;
        turn.tell("Bleeding", &change("Level", before, level))
    })
}
