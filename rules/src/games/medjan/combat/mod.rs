//! Medjan in the tracker: rolled initiative, opposed attacks, saves and life checks.

mod aid;
mod bestiary;
mod exchange;
mod foes;
mod habits;
mod landing;
mod limits;
mod moves;
mod reading;
mod strike;
#[cfg(test)]
mod tests;

use std::hash::Hasher;

use self::limits::{ACTION, BLOWS, CLEAVE, MOVE, REACTION};
use super::actions::check::{Request, Subject, roll};
use super::hero::{Hero, Medjan, Turn, Vital, value};
use super::tables::{Attribute, Expertise, MAX_LEVEL};
use super::verbs::{Verb, arg};
use crate::kit::Scene;
use crate::kit::combat::{Combat, FightRules, Order, Prospect, Strike};
use crate::play::{Play, Stop, Who};
use crate::records::Fight;
use crate::sheet::{Command, Field, Move, Offer, Refusal, Standing};

const RULES: FightRules = FightRules {
    order: Order::Rolled { reroll: true },
    stances: &[],
    bestiary: bestiary::BESTIARY,
    levels: MAX_LEVEL,
    xp: Some("xp"),
    sample: (
        "Ambush at the ford",
        "add-foe foe=orc-archer; add-foe foe=orc-captain; add-foe foe=orc-raider count=2 together=true;
         initiative of:#0=14 of:#1=17 of:#2=11 of:#3=7 of:#4=15 of:#5=12 of:#6=9;
         next; next; next; next; next; next; next; #4 damage amount=7; next; next;
         #5 damage amount=12; #6 damage amount=16;
         #5 condition fight=#fight condition=frightened ends=end whose=#5;
         #6 condition fight=#fight condition=poisoned damage=2 ends=end whose=#6 turns=2;
         #4 edit-block fight=#fight dice1=4d6+8 bonus1=7;
         #5 edit-block fight=#fight dice1=6d6+12 bonus1=9;
         #6 edit-block fight=#fight dice1=4d6+10 bonus1=8;
         #7 edit-block fight=#fight dice1=4d6+10 bonus1=8",
    ),
};

impl Combat for Scene<Medjan> {
    fn rules(&self) -> &'static FightRules {
        &RULES
    }

    fn standing(&self, who: Who) -> Standing {
        match Hero::of(self, who) {
            hero if hero.is_dead() => Standing::Dead,
            hero if hero.is_dying() || hero.has_fainted() => Standing::Dying,
            hero if hero.is_down() => Standing::Down,
            _ => Standing::Up,
        }
    }

    fn vitality(&self, who: Who) -> (i32, i32) {
        let hero = Hero::of(self, who);
        (hero.current(Vital::Hp), hero.max(Vital::Hp))
    }

    fn brief(&self, who: Who) -> String {
        let hero = Hero::of(self, who);
        format!("Defence {} · Move {} m", value(&hero.defence()), value(&hero.movement()))
    }

    fn allowances(&self, _: Who) -> Vec<(&'static str, i32)> {
        vec![(ACTION, 1), (MOVE, 1), ("Bonus action", 1), (REACTION, 1)]
    }

    fn initiative(&mut self, who: Who, play: &mut Play) -> Result<i32, Stop> {
        // Even the dead have a place in the order.
        let request = Request::plain(Subject::Expertise(Expertise::Initiative));
        roll(&mut Turn { scene: self, who, play }, &request)?;
        Ok(play.entries.last().and_then(|(_, entry)| entry.total).unwrap_or(0) as i32)
    }

    fn tie_break(&self, who: Who) -> i32 {
        Hero::of(self, who).score(Attribute::Dexterity)
    }

    fn turn_roll(&self, who: Who) -> Option<Command> {
        let verb = if Hero::of(self, who).is_dying() { Verb::LifeCheck } else { Verb::Wake };
        (self.standing(who) == Standing::Dying).then(|| verb.command())
    }

    fn is_due(&self, _: &Fight, who: Who, prompt: &Command) -> bool {
        self.turn_roll(who).is_some_and(|roll| roll.verb() == prompt.verb())
    }

    fn end_turn(&mut self, fight: &mut Fight, who: Who, _: &mut Play) {
        if let Some(place) = fight.place_mut(&self.cast[who].id) {
            place.marks.retain(|key, _| key != BLOWS && key != CLEAVE);
        }
    }

    fn charge(
        &self,
        fight: &mut Fight,
        who: Who,
        command: &Command,
        play: &Play,
    ) -> Result<(), Refusal> {
        let hero = Hero::of(self, who);
        let price = limits::price(fight, hero, command);
        if let Some(rule) = limits::lacking(fight, hero, price) {
            play.unless_anyway(rule)?;
        }
        price.iter().for_each(|what| limits::spend(fight, &hero.actor.id, what));
        Ok(())
    }

    fn embellished(&self, fight: &Fight, strike: &Strike) -> Option<Command> {
        let both = [strike.who, *strike.targets.first()?].map(|who| Hero::of(self, who));
        habits::embellished(fight, strike.command, both)
    }

    fn other_ways(&self, who: Who, command: &Command) -> Vec<Command> {
        habits::other_ways(Hero::of(self, who), command)
    }

    fn moves(&self, fight: &Fight, who: Who) -> Vec<Move> {
        moves::of(fight, Hero::of(self, who))
    }

    fn prospect(&self, fight: &Fight, strike: &Strike, target: Who) -> Result<Prospect, Refusal> {
        strike::prospect(self, fight, strike, target)
    }

    fn lay_out(&self, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
        strike::offer(self, fight, strike)
    }

    fn strike(&mut self, fight: &mut Fight, strike: &Strike, play: &mut Play) -> Result<i32, Stop> {
        landing::resolve(self, fight, strike, play)
    }

    fn block_fields(&self, block: &Command) -> Vec<Field> {
        foes::fields(block)
    }

    fn embody(&mut self, who: Who, block: &Command) -> Result<(), Refusal> {
        foes::embody(self, who, block)
    }

    fn npc(&self, level: i32) -> Vec<Command> {
        vec![Verb::Level.with(arg::LEVEL, level), Verb::RollEverything.command()]
    }

    fn footing(&self, who: Who, hasher: &mut dyn Hasher) {
        self.cast[who].gear.items.iter().for_each(|owned| hasher.write_u8(owned.grip as u8));
    }

    /// Nobody spends the last of their mana, which would make them faint.
    fn left_in(&self, who: Who, _: &str) -> i32 {
        Hero::of(self, who).current(Vital::Mp) - 1
    }
}
