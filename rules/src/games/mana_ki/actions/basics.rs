//! What many actions share: a d20 under an edge, and sitting out.

use crate::games::mana_ki::hero::{Form, Hero, Roll, Turn};
use crate::games::mana_ki::resolve::Edge;
use crate::games::mana_ki::verbs::arg;
use crate::kit::words::when;
use crate::kit::{Done, refuse};
use crate::play::Stop;
use crate::sheet::{Entry, Tone, signed};

/// A hero's edge on a roll, with the table's own toggles.
pub fn tilt(hero: Hero, roll: Roll, form: &mut Form) -> Edge {
    let (own, causes) = hero.edge(roll);
    for (edge, causes) in ["Advantage", "Disadvantage"].into_iter().zip(causes) {
        if !causes.is_empty() {
            form.offer.warnings.push(format!("{edge} from {}.", causes.join(", ")));
        }
    }
    let advantage = form.toggle(arg::ADVANTAGE, "Advantage") || own.advantage;
    let asked = form.toggle(arg::DISADVANTAGE, "Disadvantage");
    Edge { advantage, disadvantage: own.disadvantage.max(asked.into()) }
}

pub fn roll_label(bonus: i32) -> String {
    format!("Roll d20{}", when(bonus != 0, &signed(bonus)))
}

pub fn verdict(entry: Entry, passed: bool, words: [&str; 2]) -> Entry {
    if passed { entry.verdict(words[0], Tone::Good) } else { entry.verdict(words[1], Tone::Bad) }
}

impl Turn<'_, '_> {
    /// Rolls a d20 under an edge, and gives the total with its line for the log.
    pub fn throw(
        &mut self,
        what: &'static str,
        edge: Edge,
        bonus: i32,
    ) -> Result<(i32, Entry), Stop> {
        let roll = self.play.roll(self.who, what, &edge.dice())?;
        Ok((roll as i32 + bonus, Entry::new(what).total(roll, bonus).detail(edge.name())))
    }

    /// Leaves a hero out of what the party does together. Alone, they are refused.
    pub fn sits_out(&mut self, together: bool, why: &str) -> Done {
        if together { self.tell("Takes no part", why) } else { refuse(why) }
    }
}
