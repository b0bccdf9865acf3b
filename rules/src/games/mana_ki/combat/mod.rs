//! Mana & Ki in the tracker.

mod bestiary;
mod foes;

use std::hash::Hasher;

use super::actions::trauma::{EXHAUSTION, MADNESS};
use super::actions::{attack, conditions, strike};
use super::hero::{Attack, Hero, ManaKi, Roll, Turn};
use super::sample;
use super::saved::MAX_MADNESS;
use super::tables::Pool;
use super::tables::book::{DEXTERITY, MAX_LEVEL};
use super::verbs::{Verb, arg};
use crate::kit::combat::{Combat, FightRules, Order, Prospect, Strike};
use crate::kit::effects::{Effects, REACTING};
use crate::kit::words::{dotted, when};
use crate::kit::{Common, Scene};
use crate::play::{Play, Stop, Who};
use crate::records::Fight;
use crate::sheet::{Command, Field, Icon, Move, Offer, Refusal, Standing};

/// More than any table needs, and few enough to draw.
const MAX_ALLOWANCE: i32 = 12;
const ACTION: &str = "Action";
const REACTION: &str = "Reaction";

const RULES: FightRules = FightRules {
    order: Order::Rolled { reroll: false },
    stances: &[],
    bestiary: bestiary::BESTIARY,
    levels: MAX_LEVEL,
    xp: None,
    sample: sample::FIGHT,
};

/// How many actions they have this turn.
fn actions(hero: Hero) -> i32 {
    (hero.actions().total() - hero.state.traded).clamp(0, MAX_ALLOWANCE)
}

impl Combat for Scene<ManaKi> {
    fn rules(&self) -> &'static FightRules {
        &RULES
    }

    fn standing(&self, who: Who) -> Standing {
        match Hero::of(self, who) {
            hero if hero.is_dead() => Standing::Dead,
            hero if hero.left(Pool::Hp) == 0 => Standing::Down,
            _ => Standing::Up,
        }
    }

    fn vitality(&self, who: Who) -> (i32, i32) {
        let hero = Hero::of(self, who);
        (hero.left(Pool::Hp) / 2, hero.most(Pool::Hp))
    }

    fn brief(&self, who: Who) -> String {
        let hero = Hero::of(self, who);
        format!(
            "AC {} · SAC {} · {} ft",
            hero.ac().total(),
            hero.sac().total(),
            hero.speed().total()
        )
    }

    fn allowances(&self, who: Who) -> Vec<(&'static str, i32)> {
        let hero = Hero::of(self, who);
        hero.remembered(("allowances", hero.is_out(), hero.state.traded), &|| {
            let traded = if hero.unable(REACTING).is_none() { hero.state.traded } else { 0 };
            let reactions = (hero.reactions().total() + traded).min(MAX_ALLOWANCE);
            vec![
                (ACTION, actions(hero)),
                (REACTION, reactions),
                ("Movement", hero.speed().total().min(1)),
            ]
        })
    }

    fn out_of_turn(&self) -> usize {
        1
    }

    fn initiative(&mut self, who: Who, play: &mut Play) -> Result<i32, Stop> {
        let hero = Hero::of(self, who);
        let (edge, bonus) = (hero.edge(Roll::Initiative).0, hero.bonus(Roll::Initiative).total());
        let (total, entry) = Turn { scene: self, who, play }.throw("Initiative", edge, bonus)?;
        play.log(who, entry);
        Ok(total)
    }

    fn tie_break(&self, who: Who) -> i32 {
        Hero::of(self, who).score(DEXTERITY).total()
    }

    fn is_due(&self, _: &Fight, who: Who, _: &Command) -> bool {
        self.cast[who].state.lashing_out && self.standing(who) == Standing::Up
    }

    fn start_turn(&mut self, fight: &mut Fight, who: Who, play: &mut Play) -> Result<(), Stop> {
        for other in 0..self.cast.len() {
            let actor = &self.cast[other];
            // Whoever has had no turn yet may still hold a trade from an earlier fight.
            let is_new = || fight.place(&actor.id).is_some_and(|place| place.turn == 0);
            if actor.state.traded != 0 && (other == who || is_new()) {
                Turn { scene: self, who: other, play }.state().traded = 0;
            }
        }
        Ok(())
    }

    fn moves(&self, fight: &Fight, who: Who) -> Vec<Move> {
        let (hero, mut moves) = (Hero::of(self, who), Vec::new());
        let plain = |icon, name: &str, command| Move {
            icon,
            name: name.to_owned(),
            command,
            ..Move::default()
        };
        let means = hero.means();
        for thing in &means {
            let command = attack::with(thing);
            let Ok(attack) = Attack::named_in(hero, &command) else { continue };
            let aimed = thing.is_aimed();
            let command = if aimed { Common::Strike.taking(&command) } else { command };
            let command = if attack.resumed { command.with(arg::NTH, 2) } else { command };
            let spare = thing.id.is_empty() && means.len() > 1;
            moves.push(Move {
                detail: dotted(&[
                    when(attack.tier > 0, &format!("Tier {}", attack.tier)),
                    &attack.describe(),
                ]),
                aimed,
                spare,
                ..plain(thing.icon(), &attack.name, command)
            });
        }
        for way in conditions::ways_out(hero) {
            moves.push(Move { worth: 0.3, ..plain(Icon::Dice, &way.label, way.command) });
        }
        let place = fight.place(&hero.actor.id);
        if place.is_some_and(|place| place.turn > 0 && place.used(ACTION) < actions(hero)) {
            let detail = "Give up an action for it".to_owned();
            moves
                .push(Move { detail, ..plain(Icon::Shield, "Extra reaction", Verb::Trade.into()) });
        }
        moves.push(Move {
            spare: true,
            ..plain(Icon::Dice, "Check or save", Verb::Check.with(arg::ANY, true))
        });
        for track in [MADNESS, EXHAUSTION] {
            moves.push(Move { spare: true, ..plain(Icon::Skull, track.name, track.by(1)) });
        }
        moves
    }

    fn prospect(&self, fight: &Fight, strike: &Strike, target: Who) -> Result<Prospect, Refusal> {
        strike::prospect(self, fight, strike, target)
    }

    fn lay_out(&self, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
        let mut offer = strike::lay_out(self, fight, strike)?;
        let place = fight.place(&self.cast[strike.who].id);
        if let Some(place) =
            place.filter(|place| !place.acting && strike.command.get(arg::NTH).is_none())
        {
            let is_spent = place.used(REACTION) >= self.allowances(strike.who)[1].1;
            offer
                .warnings
                .push(format!("This takes a reaction{}.", when(is_spent, ", and none is left")));
        }
        Ok(offer)
    }

    fn strike(&mut self, fight: &mut Fight, strike: &Strike, play: &mut Play) -> Result<i32, Stop> {
        strike::make(&mut Turn { scene: self, who: strike.who, play }, Some(fight), strike)
    }

    fn block_fields(&self, block: &Command) -> Vec<Field> {
        foes::fields(block)
    }

    fn embody(&mut self, who: Who, block: &Command) -> Result<(), Refusal> {
        foes::embody(self, who, block)
    }

    fn npc(&self, level: i32) -> Vec<Command> {
        vec![Verb::Level.with(arg::LEVEL, level), Verb::RollEverything.into()]
    }

    fn is_broken(&self, who: Who) -> bool {
        self.cast[who].state.madness >= MAX_MADNESS
    }

    fn left_in(&self, who: Who, pool: &str) -> i32 {
        // An attack names its pool by id and pays in halves; a power names it by label.
        let hero = Hero::of(self, who);
        let halves = Pool::ALL.into_iter().find(|one| one.id() == pool).map(|pool| hero.left(pool));
        halves.unwrap_or_else(|| ManaKi::pool(hero, pool))
    }

    fn footing(&self, who: Who, hasher: &mut dyn Hasher) {
        let state = &self.cast[who].state;
        hasher.write_i32(state.madness);
        hasher.write_i32(state.exhaustion);
    }

    fn other_ways(&self, who: Who, command: &Command) -> Vec<Command> {
        let top = Attack::named_in(Hero::of(self, who), command).ok();
        let top = top
            .filter(|top| !top.resumed && Common::Strike.is(command))
            .map_or(0, |attack| attack.tier);
        (1..top).map(|tier| command.clone().with(arg::TIER, tier)).collect()
    }
}
