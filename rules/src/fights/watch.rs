//! Keeping a tracker up to date, for the price of what has changed.

use std::collections::HashMap;

use super::tracker::{combatant, tracker_of};
use super::turns::Bout;
use super::{groups, session};
use crate::play::Who;
use crate::records::{Character, Fight, HouseRules, Place};
use crate::sheet::{Combatant, Move, Refusal, Tracker};
use crate::shelf::Shelf;

/// What a [`Tracker`] was last drawn from.
#[derive(Default)]
pub struct Watch {
    fight: Fight,
    heroes: Vec<Character>,
    house: HouseRules,
    /// By each combatant's id.
    editions: HashMap<String, u64>,
    edition: u64,
    bout: Option<Bout>,
}

impl Watch {
    /// A number that is the same for as long as this combatant's line is.
    pub fn edition(&self, combatant: &str) -> Option<u64> {
        self.editions.get(combatant).copied()
    }

    /// As [`Library::moves`](crate::campaign::Library::moves), without opening the fight again.
    pub fn moves(&self, combatant: &str) -> Vec<Move> {
        let moves = |bout| groups::moves_in(bout, combatant).ok();
        self.bout.as_ref().and_then(moves).unwrap_or_default()
    }

    /// A line rests on its own record and place, but a condition may name someone else.
    fn still_holds(&self, line: &Combatant, now: &Fight, place: usize) -> bool {
        line.summary.chips.is_empty() && self.fight.places.get(place) == now.places.get(place)
    }

    pub(crate) fn follow(
        &mut self,
        shelf: &Shelf,
        fight: &str,
        tracker: &mut Tracker,
    ) -> Result<bool, Refusal> {
        let fight = shelf.fight(fight)?;
        let (house, heroes) = (shelf.house(&fight.campaign), shelf.heroes(&fight.campaign));
        let is_alike = (&self.fight.id, self.fight.round > 0) == (&fight.id, fight.round > 0)
            && self.house == *house
            && self.house.library.is_same(&house.library);
        let is_same_party = self.heroes.iter().eq(heroes.iter().copied());
        if is_alike && is_same_party && self.fight == *fight {
            return Ok(false);
        }
        let bout = session::bout(shelf, fight)?;
        let first_foe = bout.cast.len() - fight.foes.len();
        let mut old: HashMap<_, _> =
            tracker.combatants.drain(..).map(|line| (line.id.clone(), line)).collect();
        let mut editions = std::mem::take(&mut self.editions);
        self.edition += 1;
        let mut line = |bout: &Bout, at: usize, who: Who, place: &Place| {
            let old = old.remove(&place.id);
            let is_same_foe = |foe| self.fight.foes.get(foe) == fight.foes.get(foe);
            let is_same = is_alike && who.checked_sub(first_foe).map_or(is_same_party, is_same_foe);
            match old {
                Some(old) if is_same && self.still_holds(&old, fight, at) => old,
                old => {
                    let new = combatant(bout, who, place);
                    if old.as_ref() != Some(&new) {
                        editions.insert(place.id.clone(), self.edition);
                    }
                    new
                }
            }
        };
        let places = bout.fight.places.iter().enumerate();
        let lines =
            places.filter_map(|(at, place)| Some(line(&bout, at, bout.find(&place.id)?, place)));
        *tracker = tracker_of(shelf, &bout, lines.collect());
        editions.retain(|id, _| !old.contains_key(id));
        (self.editions, self.fight, self.bout) = (editions, fight.clone(), Some(bout));
        if !is_same_party {
            self.heroes = heroes.into_iter().cloned().collect();
        }
        if !is_alike {
            self.house = house.clone();
        }
        Ok(true)
    }
}
