//! A forecast of a fight that nobody has set up: the party, rested, against a foe or a group.

use super::tally::Forecast;
use crate::fights::creatures::Lair;
use crate::fights::{roster, session};
use crate::kit::combat::Order;
use crate::records::{Character, Foe, Lot, Place};
use crate::sheet::{Refusal, Side};

/// As many as come on average, and at least one.
fn usual_count(lot: &Lot) -> i64 {
    let (least, most) = lot.count.bounds().into_inner();
    ((least.max(0) + most + 1) / 2).max(1)
}

impl Lair<'_> {
    pub fn forecast(&self, id: &str) -> Result<Forecast, Refusal> {
        let (shelf, mut fight) = (self.shelf, self.fight.clone());
        let kinds = match self.band(id)? {
            Some(band) => {
                band.lots.iter().map(|lot| (lot.entry.clone(), usual_count(lot))).collect()
            }
            None => vec![(id.to_owned(), 1)],
        };
        let rested = |id: &String| self.unhurt(shelf.character(id)?);
        let party = roster::party(shelf, &fight);
        let party: Vec<Character> = party.iter().map(rested).collect::<Result<_, _>>()?;
        if party.is_empty() || kinds.is_empty() {
            return Err(Refusal::new("A forecast needs a hero and a foe."));
        }
        for (id, count) in kinds {
            let model = self.model(&id, 0)?;
            for _ in 0..count {
                fight
                    .foes
                    .push(Foe { id: format!("foe{}", fight.foes.len()), ..model.clone() }.into());
            }
            Foe::check_all(&fight.foes, &fight.game)?;
        }
        fight.name_foes();
        let by_sides = self.combat.rules().order == Order::Sides;
        let foes: Vec<Character> = fight.foes.iter().map(|foe| foe.character.clone()).collect();
        let cast: Vec<&Character> = party.iter().chain(&foes).collect();
        for Character { id, foe, .. } in &cast {
            let side = if *foe { Side::Foes } else { Side::Party };
            let slot = if by_sides { side.slot() } else { id }.to_owned();
            fight.seat(Place { id: id.clone(), side, slot, ..Place::default() });
        }
        fight.check()?;
        Ok(Forecast::new(session::bout_of(shelf, fight, &cast)?))
    }
}
