//! From one turn to the next.

use super::bout::Bout;
use crate::kit::affecting::Event;
use crate::play::{NOBODY, Play, Stop, Who};
use crate::records::{Place, Presence};
use crate::sheet::{Entry, Side};

impl Bout {
    /// The slot that [`Bout::next_turn`] would come to as things stand, by its first member.
    pub fn up_next(&self) -> Option<&Place> {
        let mut able = self.fight.places.iter().filter(|place| self.takes_turns(&place.id));
        let first = able.next()?;
        let waits = |place: &&Place| place.turn < self.fight.round;
        Some(first).filter(waits).or_else(|| able.find(waits)).or(Some(first))
    }

    /// What a slot is called: "Gorm", "Rat 1 and 2 more", "The foes".
    pub fn slot_name(&self, place: &Place) -> String {
        let members = self.combatants().filter(|(_, other)| other.slot == place.slot);
        match members.filter(|(_, other)| self.takes_turns(&other.id)).count() {
            _ if place.slot == Side::Party.slot() => "The party".to_owned(),
            _ if place.slot == Side::Foes.slot() => "The foes".to_owned(),
            0 | 1 => self.name(&place.id).to_owned(),
            count => format!("{} and {} more", self.name(&place.id), count - 1),
        }
    }

    /// Ends the turn, and begins the next that anyone can take.
    pub fn next_turn(&mut self, play: &mut Play) -> Result<(), Stop> {
        loop {
            self.end_turn(play)?;
            if !self.fight.places.iter().any(|place| self.takes_turns(&place.id)) {
                return Ok(());
            }
            let Some(slot) = self.fight.waiting() else {
                self.next_round(play)?;
                continue;
            };
            if self.begin_turn(&slot, play)? {
                return Ok(());
            }
        }
    }

    /// Moves on if everyone whose turn it is has left.
    pub fn close_ranks(&mut self, play: &mut Play) -> Result<(), Stop> {
        let acting = || self.fight.places.iter().filter(|place| place.acting);
        let left =
            |place: &Place| place.presence != Presence::Here || self.find(&place.id).is_none();
        if acting().next().is_some() && acting().all(left) { self.next_turn(play) } else { Ok(()) }
    }

    fn end_turn(&mut self, play: &mut Play) -> Result<(), Stop> {
        for at in 0..self.fight.places.len() {
            self.fight.places[at].done = false;
            if std::mem::take(&mut self.fight.places[at].acting) {
                let id = self.fight.places[at].id.clone();
                self.announce(Event::TurnEnds(&id), play)?;
                if let Some(who) = self.find(&id) {
                    self.combat.end_turn(&mut self.fight, who, play);
                }
            }
        }
        Ok(())
    }

    fn next_round(&mut self, play: &mut Play) -> Result<(), Stop> {
        self.fight.round += 1;
        self.forget_the_gone();
        let round = self.fight.round;
        play.recount(NOBODY, &|| Entry { heading: true, ..Entry::new(format!("Round {round}")) });
        let all: Vec<Who> =
            self.combatants().map(|(who, _)| who).filter(|_| self.fight.round > 1).collect();
        all.into_iter().try_for_each(|who| self.combat.start_round(who, play))
    }

    /// Gives a slot its turn, and says whether anyone in it can take it. The turns of those who
    /// can't still start and end, for whatever is timed by them.
    fn begin_turn(&mut self, slot: &str, play: &mut Play) -> Result<bool, Stop> {
        let round = self.fight.round;
        let mut ids = Vec::new();
        for place in &mut self.fight.places {
            if place.slot == slot && place.turn < round {
                (place.turn, place.acting, place.late) = (round, true, false);
                place.spent.clear();
                ids.push(place.id.clone());
            }
        }
        let first = ids.iter().find(|id| !play.is_headless() && self.takes_turns(id));
        if let Some(place) = first.and_then(|id| self.fight.place(id)) {
            play.log(NOBODY, Entry::new(format!("{} to act", self.slot_name(place))));
        }
        for id in &ids {
            self.announce(Event::TurnStarts(id), play)?;
        }
        for id in &ids {
            let here = self.fight.place(id).is_some_and(|place| place.presence == Presence::Here);
            if let Some(who) = self.find(id).filter(|_| here) {
                self.begun.push(who);
                self.stage_mut().take_turn(who, play)?;
                self.combat.start_turn(&mut self.fight, who, play)?;
                self.ask_turn_roll(who, play);
            }
        }
        Ok(ids.iter().any(|id| self.takes_turns(id)))
    }
}

impl Side {
    /// The slot that a whole side shares, where sides alternate.
    pub(crate) fn slot(self) -> &'static str {
        if self == Self::Party { "party" } else { "foes" }
    }
}
