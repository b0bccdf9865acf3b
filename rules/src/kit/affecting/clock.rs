//! The one clock. Turns, time passing and rests are events that every effect hears.

use super::verbs::{EffectVerb, arg};
use crate::kit::stage::Stage;
use crate::kit::turn::Done;
use crate::play::{Play, Who};
use crate::records::{Deed, Effect, Ends, Op, Period, Timer};

/// The most rounds for which an effect does its deed when time passes outside a fight.
const MAX_ROUNDS_PLAYED: usize = 100;
const DAY: i32 = 86_400;

#[derive(Clone, Copy, PartialEq)]
pub enum Event<'a> {
    /// The turn of the combatant with this id, whoever hears it.
    TurnStarts(&'a str),
    TurnEnds(&'a str),
    /// So many seconds, outside a fight.
    Time(i32),
    Rest,
    Dawn,
    FightEnds,
}

fn timer(effect: &Effect) -> Option<&Timer> {
    if let Ends::Timed(timer) = &effect.ends { Some(timer) } else { None }
}

impl dyn Stage + '_ {
    pub fn hear(&mut self, who: Who, event: Event, play: &mut Play) -> Done {
        let round = self.vocabulary().round;
        match event {
            Event::TurnStarts(of) | Event::TurnEnds(of) => {
                self.mark_turn(who, of, event == Event::TurnStarts(of), play)
            }
            Event::Time(seconds) => {
                self.run_down(who, seconds, play)?;
                self.time_passed(who, seconds, play)
            }
            Event::Rest => {
                self.renew(who, &[Period::Round, Period::Fight, Period::Rest]);
                self.end(who, &|effect| effect.ends == Ends::Rest, play)
            }
            Event::Dawn => {
                self.renew(who, &[Period::Round, Period::Fight, Period::Day]);
                self.end(who, &|effect| effect.ends == Ends::Dawn, play)
            }
            Event::FightEnds => {
                self.renew(who, &[Period::Round, Period::Fight]);
                self.retime(who, &mut |timer| timer.of.clear());
                // What is in its last round goes with the fight. The rest carries on as time.
                let is_spent =
                    |effect: &Effect| timer(effect).is_some_and(|left| left.seconds <= round);
                self.end(who, &|effect| effect.ends == Ends::Fight || is_spent(effect), play)
            }
        }
    }

    pub fn retime(&mut self, who: Who, change: &mut dyn FnMut(&mut Timer)) {
        for place in 0..self.effects(who).len() {
            // Effects that are not reached to be changed keep what is remembered of them.
            let Some(was) = timer(&self.effects(who)[place]) else { continue };
            let mut now = was.clone();
            change(&mut now);
            if now != *was {
                self.effects_mut(who)[place].ends = Ends::Timed(now);
            }
        }
    }

    fn mark_turn(&mut self, who: Who, of: &str, starts: bool, play: &mut Play) -> Done {
        let (round, is_own) = (self.vocabulary().round, self.id(who) == of);
        let counts = |timer: &Timer| timer.of == of || is_own && timer.of.is_empty();
        if starts {
            self.retime(who, &mut |timer| {
                timer.seconds = (timer.seconds - if counts(timer) { round } else { 0 }).max(0);
            });
        }
        let is_now =
            |timer: &Timer| counts(timer) && timer.seconds == 0 && (timer.early || !starts);
        self.end(who, &|effect| timer(effect).is_some_and(is_now), play)?;
        match (is_own, starts) {
            (true, true) => self.renew(who, &[Period::Round]),
            (true, false) if self.is_up(who) => {
                for effect in
                    self.effects(who).iter().filter(|one| matches!(one.ends, Ends::Save(_)))
                {
                    play.prompt(who, EffectVerb::ShakeOff.with(arg::EFFECT, &effect.id));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Does what their effects do each turn.
    pub fn take_turn(&mut self, who: Who, play: &mut Play) -> Done {
        let deeds = self.turn_deeds(who, false);
        self.undergo(who, deeds, play)
    }

    fn turn_deeds(&self, who: Who, only_timed: bool) -> Vec<(String, Deed)> {
        let mut deeds = Vec::new();
        self.held(who).each(&mut |one| {
            let is_running = one.effect.and_then(timer).is_some_and(|left| left.seconds > 0);
            if let Op::EachTurn(deed) = &one.change.op
                && (is_running || !only_timed)
            {
                let mut deed = deed.clone();
                let known = one.effect.and_then(|held| self.vocabulary().condition(&held.key));
                if let (Deed::Damage(_, kind), Some(known)) = (&mut deed, known)
                    && kind.is_empty()
                {
                    known.harms.clone_into(kind);
                }
                deeds.push((one.name.to_owned(), deed));
            }
        });
        deeds
    }

    fn undergo(&mut self, who: Who, deeds: Vec<(String, Deed)>, play: &mut Play) -> Done {
        for (cause, deed) in deeds {
            let Some(dice) = deed.dice().filter(|_| self.is_up(who)) else { continue };
            let what =
                if matches!(deed, Deed::Damage(..)) { "Damage over time" } else { "Each turn" };
            let rolled = play.roll_unless_fixed(who, what, dice)?;
            self.suffer(who, (&cause, &deed), rolled.clamp(0, i32::MAX.into()) as i32, play)?;
        }
        Ok(())
    }

    /// A single round plays every effect's turn. Over longer, only those that will run out play theirs.
    /// Unlike [`Event::Time`], it does not tell the game, which may be spending the time its own way.
    pub fn run_down(&mut self, who: Who, seconds: i32, play: &mut Play) -> Done {
        let (round, mut left) = (self.vocabulary().round, seconds);
        for _ in 0..MAX_ROUNDS_PLAYED {
            let deeds = self.turn_deeds(who, seconds != round);
            if left < round || deeds.is_empty() {
                break;
            }
            self.undergo(who, deeds, play)?;
            self.count_off(who, round, play)?;
            left -= round;
        }
        if left > 0 {
            self.count_off(who, left, play)?;
        }
        self.renew(who, &[Period::Round]);
        if seconds >= DAY {
            self.hear(who, Event::Dawn, play)?;
        }
        Ok(())
    }

    fn count_off(&mut self, who: Who, seconds: i32, play: &mut Play) -> Done {
        self.retime(who, &mut |timer| timer.seconds = (timer.seconds - seconds).max(0));
        self.end(who, &|effect| timer(effect).is_some_and(|left| left.seconds == 0), play)
    }

    /// Gives back the uses of the powers that are counted by these periods.
    fn renew(&mut self, who: Who, periods: &[Period]) {
        for place in 0..self.effects(who).len() {
            let effect = &self.effects(who)[place];
            if effect.used.is_empty() {
                continue;
            }
            let mut used = effect.used.clone();
            for (nth, power) in self.powers_of(effect).enumerate() {
                if power.uses.is_none_or(|(_, per)| periods.contains(&per)) {
                    used.remove(&nth.to_string());
                }
            }
            if used.len() < effect.used.len() {
                self.effects_mut(who)[place].used = used;
            }
        }
    }
}
