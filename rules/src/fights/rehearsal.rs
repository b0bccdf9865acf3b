//! A hero's part in a fight that another device holds. Their own device lays their moves out
//! against a stand-in, so nothing of a real foe has to reach it.

use serde::{Deserialize, Serialize};

use super::{foes, session, strikes};
use crate::kit::combat::{Order, Strike};
use crate::records::{Fight, Place};
use crate::sheet::{Command, Refusal, Side};
use crate::shelf::{Key, Kind, Record, Shelf};

/// The name and the id of the one foe in a rehearsal.
pub(crate) const STAND_IN: &str = "Stand-in";

/// All that a hero's own device is told of their place in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Footing {
    pub fight: String,
    pub place: Place,
}

impl Footing {
    pub fn of(fight: &Fight, hero: &str) -> Option<Self> {
        let place = fight.place(hero).filter(|_| fight.holds(hero))?;
        // Further rolls of initiative would tell of a tie with someone hidden.
        let place = Place { rank: Vec::new(), dealt: 0, late: false, ..place.clone() };
        Some(Self { fight: fight.id.clone(), place })
    }

    /// A shelf with just the hero, their campaign, and a fight of them against the stand-in.
    pub fn rehearsal(&self, shelf: &Shelf, round: u32) -> Result<Shelf, Refusal> {
        let hero = shelf.character(&self.place.id)?;
        let (id, slot) = (STAND_IN.to_owned(), STAND_IN.to_owned());
        let mut fight = Fight {
            id: self.fight.clone(),
            game: hero.game.clone(),
            campaign: hero.campaign.clone(),
            round,
            places: vec![
                self.place.clone(),
                Place { id, slot, side: Side::Foes, ..Place::default() },
            ]
            .into(),
            ..Fight::default()
        };
        fight.foes.push(foes::stand_in(shelf, &fight, STAND_IN)?.into());
        let mut stage = Shelf::default();
        for (kind, id) in [(Kind::Campaign, &hero.campaign), (Kind::Character, &hero.id)] {
            stage.put(Key::new(kind, id), shelf.get(kind, id).cloned());
        }
        stage.put(Key::new(Kind::Fight, &self.fight), Some(Record::Fight(Box::new(fight))));
        Ok(stage)
    }
}

/// The rule that a strike would break by its timing. The GM is only warned of it, but a player
/// needs leave.
pub(crate) fn out_of_turn(
    shelf: &Shelf,
    fight: &Fight,
    id: &str,
    command: &Command,
) -> Option<String> {
    let bout = session::bout(shelf, fight).ok()?;
    let strike = Strike { who: bout.find(id)?, targets: Vec::new(), command };
    let (place, allowances) = (fight.place(id)?, bout.combat.allowances(strike.who));
    if strikes::is_free(&bout, &strike) && (place.acting || strike.is_power()) {
        return None;
    }
    let is_left = |&(label, of): &(&str, i32)| place.used(label) < of;
    if !place.acting || place.done {
        let reaction = Some(bout.combat.out_of_turn()).filter(|&at| at > 0 && !place.acting);
        let can_react = reaction.and_then(|at| allowances.get(at)).is_some_and(is_left);
        return (!can_react).then(|| format!("It isn’t {}’s turn.", bout.name(id)));
    }
    let action = allowances.first()?;
    let is_free = is_left(action) || bout.combat.counts_actions() && allowances.iter().any(is_left);
    (!is_free).then(|| format!("{} has no {} left.", bout.name(id), action.0.to_ascii_lowercase()))
}

pub(crate) fn rolls_initiative(shelf: &Shelf, fight: &Fight) -> bool {
    let combat = session::combat(shelf, fight, &[]);
    combat.is_ok_and(|combat| matches!(combat.rules().order, Order::Rolled { .. }))
}
