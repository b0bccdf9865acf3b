//! Those whom a move brings into the running fight.

use std::ops::Range;

use super::bout::{Bout, Member};
use crate::play::{Play, Stop, Who};
use crate::records::{Character, Foe, Place};
use crate::registry::Game;
use crate::sheet::Entry;
use crate::shelf::name_in;

impl Bout {
    /// Seats whoever has been summoned on their summoner's side, to act with their next turn.
    pub fn admit(&mut self, play: &mut Play) -> Result<(), Stop> {
        for (summoner, block) in std::mem::take(&mut play.summoned) {
            let Some(by) = self.fight.place(&self.cast[summoner].id).cloned() else { continue };
            let (id, name) = (play.record_id(), self.unused_name(name_in(&block, false)?));
            let blank = Game::saved_as(&self.fight.game)?.rules().blank();
            let campaign = self.fight.campaign.clone();
            let character = Character { name, campaign, ..blank };
            let foe = Foe::new(id.clone(), Some(block.clone()), character);
            let who = self.combat.enlist(&foe.character)?;
            self.combat.embody(who, &block)?;
            let member = Member::new(&foe.character, &*self.combat, who);
            self.cast.push(member);
            self.summoned.push(foe);
            play.cast.push(id.clone());
            let Place { side, slot, rank, hidden, turn, .. } = by;
            self.fight.seat(Place { id: id.clone(), side, slot, rank, hidden, ..Place::default() });
            self.fight.place_mut(&id).into_iter().for_each(|place| place.turn = turn);
            play.log(who, Entry::new("Joins the fight"));
            self.combat.arrived(who, summoner, &block, play)?;
        }
        Ok(())
    }

    fn unused_name(&self, name: String) -> String {
        let nth = |nth| if nth == 1 { name.clone() } else { format!("{name} {nth}") };
        let is_free = |name: &String| self.cast.iter().all(|member| member.name != *name);
        (1..).map(nth).find(is_free).unwrap_or_default()
    }

    /// Those who have been summoned since it was opened.
    pub fn newcomers(&self) -> Range<Who> {
        self.cast.len() - self.summoned.len()..self.cast.len()
    }

    /// Forgets them, for a stage that has gone back to how it was.
    pub fn forget_newcomers(&mut self) {
        self.cast.truncate(self.newcomers().start);
        self.summoned.clear();
    }
}
