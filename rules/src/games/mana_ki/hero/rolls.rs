//! What stacks and effects do to a hero's d20s.

use super::parts::Hero;
use crate::games::mana_ki::resolve::Edge;
use crate::games::mana_ki::words::{CHECKS, SAVES, STAT_ROLLS};
use crate::kit::effects::{ALL_ROLLS, TO_HIT};
use crate::records::Op;
use crate::sheet::Explained;

/// The kinds of d20 roll, which effects and stacks tell apart.
#[derive(Clone, Copy)]
pub enum Roll<'a> {
    /// With the tags that hold for it.
    Attack(&'a [&'a str]),
    /// Of a stat.
    Check(usize),
    Save(usize),
    Initiative,
}

impl<'a> Roll<'a> {
    /// The key under which effects change it, and its tags.
    fn case(self) -> (&'static str, &'a [&'a str]) {
        match self {
            Self::Attack(tags) => (TO_HIT, tags),
            Self::Check(stat) => (STAT_ROLLS[stat], &[CHECKS]),
            Self::Save(stat) => (STAT_ROLLS[stat], &[SAVES]),
            Self::Initiative => ("initiative", &[]),
        }
    }
}

impl<'a> Hero<'a> {
    /// What is added to the d20. An attack's own terms come before these.
    pub fn bonus(self, roll: Roll) -> Explained {
        let (key, tags) = roll.case();
        let (mut bonus, keys) = match roll {
            Roll::Attack(_) => (Explained::default(), [key, ALL_ROLLS]),
            Roll::Check(stat) | Roll::Save(stat) => (self.modifier(stat), [key, ALL_ROLLS]),
            Roll::Initiative => (self.initiative(), [ALL_ROLLS; 2]),
        };
        bonus.terms.extend(self.held().terms(&keys, tags));
        bonus
    }

    /// Their edge, with the causes of its advantage and of its disadvantage.
    pub fn edge(self, roll: Roll) -> (Edge, [Vec<&'a str>; 2]) {
        let (key, tags) = roll.case();
        let from = if matches!(roll, Roll::Attack(_)) { 2 } else { 3 };
        let stacks = [(self.state.exhaustion, "Exhaustion"), (self.state.madness, "Madness")];
        let mut worse: Vec<&str> = stacks.iter().filter(|it| it.0 >= from).map(|it| it.1).collect();
        let mut better = Vec::new();
        self.held().each(&mut |one| match one.change.op {
            _ if ![key, ALL_ROLLS].contains(&&*one.change.on) || !one.holds(tags) => {}
            Op::Advantage => better.push(one.name),
            Op::Disadvantage => worse.push(one.name),
            _ => {}
        });
        let double = self.state.exhaustion >= 4 && matches!(roll, Roll::Attack(_) | Roll::Check(_));
        let disadvantage = i32::from(!worse.is_empty()) + i32::from(double);
        (Edge { advantage: !better.is_empty(), disadvantage }, [better, worse])
    }
}
