//! A fight with its combatants on the stage.

use std::cell::Cell;

use crate::kit::Lifeline;
use crate::kit::combat::Combat;
use crate::kit::memo::recalled;
use crate::play::{Play, Who};
use crate::records::{Character, Fight, Foe, Place, Presence};
use crate::sheet::{Refusal, Side, Standing};

/// A fight, opened with its combatants on a game's stage.
pub(crate) struct Bout {
    pub fight: Fight,
    pub combat: Box<dyn Combat>,
    /// Everyone on the stage, by [`Who`]. Some may be no part of the fight.
    pub cast: Vec<Member>,
    /// The records of the last of the cast, who have been summoned since it was opened.
    pub summoned: Vec<Foe>,
    /// Those whose turn began during this command.
    pub(super) begun: Vec<Who>,
    /// Everyone's lifelines as the command began, by [`Who`]. A view has none.
    pub lifelines: Vec<Vec<Lifeline>>,
    /// Who was last found. Like foes follow one another, both here and in the order.
    last_found: Cell<Who>,
}

pub(crate) struct Member {
    pub id: String,
    pub name: String,
    pub player_run: bool,
    /// How they stood when the game was last told.
    pub noticed: Standing,
    /// Where in the order their place was last found.
    seat: Cell<usize>,
}

impl Member {
    pub fn new(character: &Character, combat: &dyn Combat, who: Who) -> Self {
        let (id, name) = (character.id.clone(), character.name.clone());
        let (player_run, noticed) = (character.player_run, combat.standing(who));
        Self { id, name, player_run, noticed, seat: Cell::new(0) }
    }
}

impl Bout {
    pub fn new(fight: Fight, combat: Box<dyn Combat>, cast: Vec<Member>) -> Self {
        let (summoned, begun, lifelines, last_found) = Default::default();
        Self { fight, combat, cast, summoned, begun, lifelines, last_found }
    }

    /// Notes how everyone stands before a command.
    pub fn begin_command(&mut self) {
        self.begun.clear();
        self.lifelines.resize(self.cast.len(), Vec::new());
        for (who, lifelines) in self.lifelines.iter_mut().enumerate() {
            if !self.combat.memo(who).is_noted.replace(true) {
                *lifelines = self.combat.lifelines(who);
            }
        }
    }

    /// Leaves everyone standing or fallen as they were, whatever has been done to a maximum.
    pub fn keep_lives(&mut self, play: &mut Play) {
        for (who, before) in self.lifelines.iter().enumerate() {
            if !self.combat.memo(who).is_noted.get() {
                play.log_all(who, self.combat.keep_life(who, before));
            }
        }
    }

    pub fn place(&self, who: Who) -> Option<&Place> {
        let (Member { id, seat, .. }, places) = (&self.cast[who], &self.fight.places);
        if places.get(seat.get()).is_none_or(|place| place.id != *id) {
            let from = who.checked_sub(1).map_or(0, |before| self.cast[before].seat.get());
            let from = from.min(places.len());
            seat.set((from..places.len()).chain(0..from).find(|&at| places[at].id == *id)?);
        }
        places.get(seat.get())
    }

    /// Whether they are in the fight, standing or not.
    pub fn holds(&self, who: Who) -> bool {
        self.place(who).is_some_and(|place| place.presence != Presence::Gone)
    }

    /// The combatant with this id, unless they were removed or their sheet is gone.
    pub fn find(&self, id: &str) -> Option<Who> {
        let from = self.last_found.get().min(self.cast.len());
        let who = (from..self.cast.len()).chain(0..from).find(|&who| self.cast[who].id == id)?;
        self.last_found.set(who);
        self.holds(who).then_some(who)
    }

    pub fn need(&self, id: &str) -> Result<Who, Refusal> {
        self.find(id).ok_or_else(|| Refusal::new("That combatant is no longer in the fight."))
    }

    /// Everyone in the fight, in turn order.
    pub fn combatants(&self) -> impl Iterator<Item = (Who, &Place)> {
        self.fight.places.iter().filter_map(|place| Some((self.find(&place.id)?, place)))
    }

    pub fn name(&self, id: &str) -> &str {
        self.cast.iter().find(|member| member.id == id).map_or("", |member| &member.name)
    }

    /// How they stand by their sheet, whatever their place in the fight.
    pub fn own_standing(&self, who: Who) -> Standing {
        recalled(&self.combat.memo(who).standing, || self.combat.standing(who))
    }

    pub fn vitality(&self, who: Who) -> (i32, i32) {
        recalled(&self.combat.memo(who).vitality, || self.combat.vitality(who))
    }

    /// The first of their allowances, and how much of it a turn gives.
    pub fn action(&self, who: Who) -> (&'static str, i32) {
        let first = || self.combat.allowances(who).first().copied().unwrap_or_default();
        recalled(&self.combat.memo(who).action, first)
    }

    pub fn standing(&self, who: Who) -> Standing {
        match (self.place(who).map(|place| (place.presence, place.side)), self.own_standing(who)) {
            (_, Standing::Dead) => Standing::Dead,
            (Some((Presence::Fled | Presence::Gone, _)) | None, _) => Standing::Fled,
            // Nobody rolls life checks for the other side.
            (Some((Presence::Beaten, _)), _) | (Some((_, Side::Foes)), Standing::Dying) => {
                Standing::Down
            }
            (_, standing) => standing,
        }
    }

    pub fn takes_turns(&self, id: &str) -> bool {
        self.find(id)
            .is_some_and(|who| matches!(self.standing(who), Standing::Up | Standing::Dying))
    }
}
