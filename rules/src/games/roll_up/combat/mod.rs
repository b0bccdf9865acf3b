//! Roll-Up in the tracker. The book has no combat, so all of this is a house default.

mod bestiary;
mod foes;
mod strike;

use std::hash::Hasher;

use super::hero::{Hero, RollUp};
use super::sheet::RESERVES;
use super::tables::scores::*;
use super::verbs::Verb;
use crate::kit::combat::{Combat, FightRules, Order, Prospect, Strike};
use crate::kit::effects::ACTING;
use crate::kit::words::dotted;
use crate::kit::{Scene, Stage};
use crate::play::{Play, Stop, Who};
use crate::records::Fight;
use crate::sheet::{Command, Field, Move, Offer, Refusal, Standing};

const RULES: FightRules = FightRules {
    order: Order::Fixed,
    stances: &[],
    bestiary: bestiary::BESTIARY,
    levels: 1,
    xp: None,
    sample: (
        "The toll bridge",
        "add-foe foe=bandit count=2 together=true; add-foe foe=hedge-caster; add-foe foe=sellsword;
         start; next; next; next; next; next; next; next;
         #4 lose score=life amount=33; #7 lose score=life amount=29; #5 add-condition name=Off_balance;
         #4 edit-block fight=#fight attack=55;
         #5 edit-block fight=#fight attack=55;
         #6 edit-block fight=#fight magic-attack=62;
         #7 edit-block fight=#fight attack=67",
    ),
};

impl Combat for Scene<RollUp> {
    fn rules(&self) -> &'static FightRules {
        &RULES
    }

    fn standing(&self, who: Who) -> Standing {
        if Hero::of(self, who).is_out() { Standing::Down } else { Standing::Up }
    }

    fn vitality(&self, who: Who) -> (i32, i32) {
        let hero = Hero::of(self, who);
        (hero.current(LIFE), hero.total(LIFE))
    }

    fn worst_hurt(&self, who: Who) -> (i32, i32) {
        self.summary(who).weakest().map_or((0, 0), |pool| (pool.current, pool.max))
    }

    fn brief(&self, who: Who) -> String {
        let hero = Hero::of(self, who);
        let told = |score, total: i32| format!("{} {total}", name(score));
        let guard = |attack| told(defense_against(attack), strike::defense(hero, attack, false));
        let mut parts: Vec<String> = ATTACKS.map(guard).collect();
        if hero.is_block() {
            parts.insert(0, hero.reading(WILL));
        } else {
            parts.extend([MOBILITY, RESPONSE].map(|score| told(score, hero.total(score))));
            parts.extend(RESERVES.map(|pool| hero.reading(pool)));
        }
        dotted(&[&parts.join(" · "), hero.temper().map_or("", |(word, _)| word)])
    }

    fn allowances(&self, who: Who) -> Vec<(&'static str, i32)> {
        vec![("Action", Hero::of(self, who).held().forbids(ACTING).is_none().into())]
    }

    /// It was rolled once, with the character.
    fn initiative(&mut self, who: Who, _: &mut Play) -> Result<i32, Stop> {
        Ok(Hero::of(self, who).total(INITIATIVE))
    }

    fn tie_break(&self, who: Who) -> i32 {
        Hero::of(self, who).total(LUCK)
    }

    fn is_due(&self, _: &Fight, _: Who, _: &Command) -> bool {
        false
    }

    fn moves(&self, _: &Fight, who: Who) -> Vec<Move> {
        strike::moves(Hero::of(self, who))
    }

    fn prospect(&self, _: &Fight, strike: &Strike, target: Who) -> Result<Prospect, Refusal> {
        strike::prospect(self, strike, target)
    }

    fn lay_out(&self, _: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
        strike::offer(self, strike)
    }

    fn strike(&mut self, _: &mut Fight, strike: &Strike, play: &mut Play) -> Result<i32, Stop> {
        strike::resolve(self, strike, play)
    }

    fn block_fields(&self, block: &Command) -> Vec<Field> {
        foes::fields(block)
    }

    fn embody(&mut self, who: Who, block: &Command) -> Result<(), Refusal> {
        self.cast[who].build.block = foes::scores(block)?;
        Ok(())
    }

    fn npc(&self, _: i32) -> Vec<Command> {
        vec![Verb::RollEverything.into()]
    }

    fn footing(&self, who: Who, hasher: &mut dyn Hasher) {
        let hero = Hero::of(self, who);
        hero.gear
            .items
            .iter()
            .for_each(|item| hasher.write_u8(hero.lacks_for(item).is_some().into()));
    }

    fn left_in(&self, who: Who, pool: &str) -> i32 {
        Hero::of(self, who).current(called(pool).unwrap_or(WILL))
    }
}
