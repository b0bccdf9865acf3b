//! The turn order. The next turn goes to the first slot that has not had one this round, so no
//! change to the order can skip a turn or repeat one.

use crate::records::{Fight, Place};

impl Fight {
    /// The slot whose turn is next, unless the round is over.
    pub fn waiting(&self) -> Option<String> {
        self.places.iter().find(|place| place.turn < self.round).map(|place| place.slot.clone())
    }

    /// Adds a place to the end of its slot, or of the order.
    pub fn seat(&mut self, place: Place) {
        let last = self.places.iter().rposition(|other| other.slot == place.slot);
        let place = Place { turn: self.round.saturating_sub(1), ..place };
        let at = last.map_or(self.places.len(), |last| last + 1);
        self.places.insert(at, place);
    }

    /// Lets a newcomer act with a slot that is acting, and makes them wait for the next round if
    /// their place has gone by.
    pub fn fall_in(&mut self, id: &str) {
        let Some(at) = self.places.iter().position(|place| place.id == id) else { return };
        let acting = || self.places.iter().enumerate().filter(|(_, place)| place.acting);
        let joins = acting().any(|(_, place)| place.slot == self.places[at].slot);
        if joins || acting().any(|(now, _)| now > at) {
            (self.places[at].acting, self.places[at].turn) = (joins, self.round);
            self.places[at].late = !joins;
        }
    }

    /// Gives this round's turn back to latecomers whose place is now still to come.
    pub fn readmit(&mut self) {
        let Some(now) = self.places.iter().rposition(|place| place.acting) else { return };
        for place in
            self.places[now..].iter_mut().filter(|place| place.late && place.turn == self.round)
        {
            (place.turn, place.late) = (self.round.saturating_sub(1), false);
        }
    }

    /// Moves a slot to before the first one that it outranks.
    pub fn sort_in(&mut self, slot: &str) {
        let members = self.take(slot);
        let outranked = |place: &Place| members.iter().any(|member| member.rank > place.rank);
        let at = self.places.iter().position(outranked).unwrap_or(self.places.len());
        self.places.splice(at..at, members);
    }

    /// Swaps a slot with the nearest one above or below it that has someone `shown`.
    pub fn shift(&mut self, slot: &str, up: bool, shown: &[String]) {
        let Some(from) = self.places.iter().position(|place| place.slot == slot) else { return };
        let members = self.take(slot);
        let (above, below) = self.places.split_at(from);
        let is_shown = |place: &&Place| shown.contains(&place.id);
        let passed = if up { above.iter().rfind(is_shown) } else { below.iter().find(is_shown) };
        let at = passed.and_then(|passed| {
            let mut places = self.places.iter().map(|place| place.slot == passed.slot);
            if up { places.position(|is| is) } else { places.rposition(|is| is).map(|at| at + 1) }
        });
        let at = at.unwrap_or(from);
        self.places.splice(at..at, members);
    }

    fn take(&mut self, slot: &str) -> Vec<Place> {
        self.places.extract_if(.., |place| place.slot == slot).collect()
    }
}
