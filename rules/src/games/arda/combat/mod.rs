//! Arda in the tracker: the speed count, rounds that bleed and heal, and actions that run over.

mod bestiary;
mod foes;
mod moves;
mod prospects;
mod strike;

use std::hash::Hasher;

use self::strike::{ACTIONS, MINOR, spend};
use super::actions::{check, time};
use super::hero::{Arda, Hero, Score, Turn};
use super::saved::Track;
use super::tables::lasting;
use super::tables::{CONTROLLED, MINUTE, ROUND, TIRED};
use super::verbs::{Verb, arg};
use super::words::INITIATIVE;
use crate::kit::Scene;
use crate::kit::combat::{Combat, FightRules, Order, Prospect, Strike};
use crate::kit::words::{dotted, when};
use crate::play::{Play, Stop, Who};
use crate::records::{Fight, Presence};
use crate::sheet::{Command, Entry, Field, Move, Offer, Refusal, Standing};

const RULES: FightRules = FightRules {
    order: Order::Rolled { reroll: false },
    stances: &[],
    bestiary: bestiary::BESTIARY,
    levels: 40,
    xp: Some("xp"),
    sample: ("The ninth landing", SAMPLE),
};

const SAMPLE: &str =
    "add-foe foe=glass-hound count=2 together=true; add-foe foe=cinder-wisp; add-foe foe=ogre;
    initiative of:#0=24 of:#1=22 of:#2=17 of:#3=25 of:#4=20 of:#6=19 of:#7=13;
    #4 damage amount=8; #7 damage amount=14";

/// The check that is owed as each full minute of a fight has passed, if it could be failed.
fn tiring(hero: Hero, round: u32) -> Option<Command> {
    let seconds = (round as i32 - 1) * ROUND;
    let minutes = (seconds / MINUTE).min(999);
    let is_owed = seconds > 0 && seconds % MINUTE == 0 && !hero.is_stat_block();
    let could_fail = || {
        let bonus = check::bonus(hero, check::TIRING, false).total();
        check::chance_of(hero.rules(), bonus, minutes) < 0.999
    };
    (is_owed && could_fail()).then(|| check::of(check::TIRING).with(arg::DC, minutes))
}

impl Combat for Scene<Arda> {
    fn rules(&self) -> &'static FightRules {
        &RULES
    }

    fn standing(&self, who: Who) -> Standing {
        match Hero::of(self, who) {
            hero if hero.state.get(Track::Departed) > 0 => Standing::Fled,
            hero if hero.is_dead() => Standing::Dead,
            hero if hero.has_fallen() => Standing::Down,
            _ => Standing::Up,
        }
    }

    fn vitality(&self, who: Who) -> (i32, i32) {
        let hero = Hero::of(self, who);
        (hero.health(), hero.figure(Hero::full_health))
    }

    fn brief(&self, who: Who) -> String {
        let hero = Hero::of(self, who);
        let (ac, will, speed) =
            (hero.ac().total(), hero.value(Score::Will), hero.value(Score::Speed));
        let immune = hero.immunities();
        dotted(&[
            &format!("AC {ac} · Will {will} · Speed {speed}"),
            when(!immune.is_empty(), &["Immune: ", &immune].concat()),
        ])
    }

    fn allowances(&self, who: Who) -> Vec<(&'static str, i32)> {
        let hero = Hero::of(self, who);
        let able = i32::from(hero.unable().is_empty());
        vec![(ACTIONS, able * hero.figure(Hero::actions).min(99)), (MINOR, able)]
    }

    fn counts_actions(&self) -> bool {
        true
    }

    fn initiative(&mut self, who: Who, play: &mut Play) -> Result<i32, Stop> {
        let mut turn = Turn { scene: self, who, play };
        let (speed, rolled) = (turn.view().initiative().total(), turn.dice().die(INITIATIVE, 10)?);
        turn.note(Entry::new("Initiative").total(rolled.into(), speed));
        Ok(rolled + speed)
    }

    fn tie_break(&self, who: Who) -> i32 {
        Hero::of(self, who).value(Score::Speed)
    }

    fn is_due(&self, _: &Fight, who: Who, prompt: &Command) -> bool {
        let hero = Hero::of(self, who);
        !hero.has_fallen()
            && match prompt.get(arg::WHAT) {
                Some(check::TIRING) => !hero.is(TIRED),
                Some(_) => hero.is(CONTROLLED),
                None => hero.is_insane(),
            }
    }

    fn start_turn(&mut self, fight: &mut Fight, who: Who, play: &mut Play) -> Result<(), Stop> {
        let mut turn = Turn { scene: self, who, play };
        if fight.round == 1 {
            turn.state().set(Track::SecondWind, 0);
        }
        time::roll_slowness(&mut turn)?;
        spend(fight, turn.view(), 0);
        if turn.view().is(CONTROLLED) {
            turn.play.prompt(who, check::of("Will"));
        }
        if let Some(check) = tiring(turn.view(), fight.round) {
            turn.play.prompt(who, check);
        }
        Ok(())
    }

    fn start_round(&mut self, who: Who, play: &mut Play) -> Result<(), Stop> {
        let mut turn = Turn { scene: self, who, play };
        // Nobody rolls for a beaten stat block's cuts.
        if turn.view().is_stat_block() && turn.view().has_fallen() {
            Ok(())
        } else {
            time::bleed_and_recover(&mut turn)
        }
    }

    fn standing_changed(&mut self, fight: &mut Fight, who: Who, _: &mut Play) {
        let id = &self.cast[who].id;
        if let Some(place) = fight.place_mut(id).filter(|_| self.standing(who) == Standing::Fled) {
            place.presence = Presence::Gone;
            fight.foes.retain(|foe| foe.id != *id);
        }
    }

    fn arrived(&mut self, who: Who, by: Who, block: &Command, play: &mut Play) -> Result<(), Stop> {
        let (ends, summoner) = (block.number(arg::ROUNDS, 1..=9_999)?, self.cast[by].name.clone());
        let mut spirit = Turn { scene: self, who, play };
        let ends = spirit.view().for_rounds(ends.unwrap_or(1));
        spirit.give(lasting::summoned(&summoner, ends)).map(drop)
    }

    fn is_turned(&self, who: Who) -> bool {
        Hero::of(self, who).is(CONTROLLED)
    }

    fn moves(&self, _: &Fight, who: Who) -> Vec<Move> {
        moves::moves(Hero::of(self, who))
    }

    fn prospect(&self, _: &Fight, strike: &Strike, target: Who) -> Result<Prospect, Refusal> {
        prospects::prospect(Hero::of(self, strike.who), strike.command, Hero::of(self, target))
    }

    fn lay_out(&self, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
        strike::lay_out(self, fight, strike)
    }

    fn strike(&mut self, fight: &mut Fight, strike: &Strike, play: &mut Play) -> Result<i32, Stop> {
        strike::make(&mut Turn { scene: self, who: strike.who, play }, fight, strike)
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

    fn is_broken(&self, who: Who) -> bool {
        Hero::of(self, who).is_insane()
    }

    fn left_in(&self, who: Who, _: &str) -> i32 {
        Hero::of(self, who).energy()
    }

    fn other_ways(&self, who: Who, command: &Command) -> Vec<Command> {
        moves::other_ways(Hero::of(self, who), command)
    }

    /// A sanity check takes an action, so it waits for their turn.
    fn reply(&self, prompt: &Command) -> Command {
        prompt.clone().with(arg::LATER, true)
    }

    fn footing(&self, who: Who, hasher: &mut dyn Hasher) {
        let hero = Hero::of(self, who);
        hasher.write_u8(hero.is_insane().into());
        hasher.write_i32(hero.state.get(Track::SecondWind));
        for item in &hero.gear.items {
            hasher.write_u8(item.broken.into());
        }
        // Spirits who are summoned in different playings share a place on the stage.
        hasher.write(hero.actor.name.as_bytes());
    }
}
