//! Prompts: each comes up once, and is saved until it is answered.

use super::bout::Bout;
use crate::fights::verbs::arg;
use crate::kit::affecting::EffectVerb;
use crate::play::{Play, Who};
use crate::records::{Due, Fight};
use crate::sheet::{Command, Standing, Verbs};

impl Fight {
    /// Clears the prompt that a command answers: the one that it was opened from, or else the
    /// oldest with its verb.
    pub fn answer(&mut self, who: &str, command: &Command) {
        let fits = |due: &Due| due.who == who && due.command.verb() == command.verb();
        let opened = |due: &Due| fits(due) && command.under(&due.command) == *command;
        let due = || self.due.iter();
        if let Some(place) = due().position(opened).or_else(|| due().position(fits)) {
            self.due.remove(place);
        }
    }
}

impl Bout {
    /// Asks for the roll that they owe each turn, unless they have made it ahead of time.
    pub(super) fn ask_turn_roll(&mut self, who: Who, play: &mut Play) {
        let id = &self.cast[who].id;
        let early = self.fight.place_mut(id).map(|place| std::mem::take(&mut place.asked_early));
        if let Some(roll) = self.combat.turn_roll(who)
            && (early != Some(true) || self.is_saved(who, &roll))
        {
            play.prompt(who, roll);
        }
    }

    fn is_saved(&self, who: Who, prompt: &Command) -> bool {
        let id = &self.cast[who].id;
        self.fight.due.iter().any(|due| due.who == *id && due.command == *prompt)
    }

    fn is_turn_roll(&self, who: Who, prompt: &Command) -> bool {
        self.combat.turn_roll(who).is_some_and(|roll| roll.verb() == prompt.verb())
    }

    /// Whether the GM's tracker has any use for a prompt.
    pub fn wants(&self, who: Who, prompt: &Command) -> bool {
        !self.cast[who].player_run
            && self.standing(who) != Standing::Fled
            && (self.standing(who) == Standing::Dying || !self.is_turn_roll(who, prompt))
            && self.is_due(who, prompt)
    }

    fn is_due(&self, who: Who, prompt: &Command) -> bool {
        match EffectVerb::of(prompt) {
            Ok(_) => self.combat.offer(who, prompt).is_ok_and(|offer| offer.warnings.is_empty()),
            Err(_) => self.combat.is_due(&self.fight, who, prompt),
        }
    }

    /// Whatever follows any command that the rules have taken.
    pub fn end_command(&mut self, on_sheet: bool, play: &mut Play) {
        self.keep_lives(play);
        self.follow_up(on_sheet, play);
    }

    /// Follows up whatever a command did: tells the game who fell, and saves what is now due.
    ///
    /// A turn's roll waits for that turn, but for a change made `on_sheet`, which prompts as it
    /// does outside a fight.
    fn follow_up(&mut self, on_sheet: bool, play: &mut Play) {
        if self.fight.round == 0 {
            return;
        }
        for who in 0..self.cast.len() {
            let now = self.own_standing(who);
            let was = std::mem::replace(&mut self.cast[who].noticed, now);
            if was != self.cast[who].noticed && self.fight.holds(&self.cast[who].id) {
                self.combat.standing_changed(&mut self.fight, who, play);
            }
        }
        for (who, mut prompt) in std::mem::take(&mut play.prompts) {
            // Only the fight has foes on its stage for a power to reach.
            if EffectVerb::UsePower.is(&prompt) {
                prompt = prompt.with(arg::FIGHT, &self.fight.id);
            }
            let stands = match self.cast.get(who) {
                _ if play.prompts.iter().any(|(of, other)| (*of, other) == (who, &prompt)) => false,
                Some(member) if self.fight.holds(&member.id) => {
                    self.save(who, &prompt, on_sheet, play)
                }
                Some(_) => self.is_due(who, &prompt),
                None => true,
            };
            if stands {
                play.prompt(who, prompt);
            }
        }
        let mut due = std::mem::take(&mut self.fight.due);
        due.retain(|due| self.find(&due.who).is_some_and(|who| self.wants(who, &due.command)));
        self.fight.due = due;
    }

    /// Saves a prompt if it is to come up now, and says whether it is.
    fn save(&mut self, who: Who, prompt: &Command, on_sheet: bool, play: &mut Play) -> bool {
        let early = self.is_turn_roll(who, prompt) && !self.begun.contains(&who);
        if !self.wants(who, prompt) || (early && !on_sheet) {
            return false;
        }
        let id = self.cast[who].id.clone();
        if let Some(place) = self.fight.place_mut(&id) {
            place.asked_early |= early;
        }
        if !self.is_saved(who, prompt) {
            self.fight.due.push(Due { id: play.id(), who: id, command: prompt.clone() });
        }
        true
    }
}
