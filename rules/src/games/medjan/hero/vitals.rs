//! Hit points, mana points, conditions and resistances.

use super::numbers::{AS_MADE, GAINED, value};
use super::parts::Hero;
use crate::games::medjan::resolve::LIFE_CHECKS;
use crate::games::medjan::saved::{AdjustedLevel, Build};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::records::{Degree, Op};
use crate::sheet::Explained;

#[derive(Clone, Copy, PartialEq)]
pub enum Vital {
    Hp,
    Mp,
}

impl Vital {
    /// Whichever of the two belongs to this pool.
    pub fn pick<T>(self, hp: T, mp: T) -> T {
        if self == Self::Hp { hp } else { mp }
    }

    pub fn name(self) -> &'static str {
        self.pick("HP", "MP")
    }

    pub fn id(self) -> &'static str {
        self.pick(arg::HP, arg::MP)
    }

    fn attribute(self) -> Attribute {
        self.pick(Attribute::Stoutness, Attribute::Will)
    }
}

impl<'a> Hero<'a> {
    /// What the race gives at level 1.
    pub fn starting(self, vital: Vital) -> i32 {
        let uncommon = &self.build.uncommon;
        match self.build.race.unwrap_or(Race::Human) {
            Race::Uncommon => vital
                .pick(uncommon.hp, uncommon.mp)
                .unwrap_or((12 + 3 * self.racial(vital.attribute())).max(9)),
            race => vital.pick(race.hp, race.mp),
        }
    }

    /// The Stoutness or Will that a level's gain goes by (MR15).
    fn modifier_at(self, vital: Vital, level: i32) -> i32 {
        if self.house.gains_follow_current {
            return self.innate(vital.attribute());
        }
        let then = self.build.adjusted_levels.iter().find(|held| held.id.parse() == Ok(level));
        self.learnt_by(vital.attribute(), degree_at(level)).total()
            + self.added_by(AS_MADE, vital.attribute())
            + then.map_or(0, |then| vital.pick(then.stoutness, then.will))
    }

    /// Their build once they have gained a level, under the adjustments that they have now.
    pub fn levelled_up(self) -> Build {
        let (mut build, level) = (self.build.clone(), self.level() + 1);
        let [stoutness, will] =
            [Vital::Hp, Vital::Mp].map(|vital| self.added_by(GAINED, vital.attribute()));
        let id = level.to_string();
        build.level = Some(level);
        build.adjusted_levels.retain(|held| held.id != id);
        if (stoutness, will) != (0, 0) {
            build.adjusted_levels.push(AdjustedLevel { id, stoutness, will });
        }
        build
    }

    pub fn maximum(self, vital: Vital) -> Explained {
        let mut number = Explained::new(vital.id(), vital.name())
            .term(self.build.race.map_or("race", Table::label), self.starting(vital));
        if let Some(class) = self.build.class {
            let gain = |level: i32| {
                (vital.pick(class.calling.hp, class.calling.mp) + self.modifier_at(vital, level))
                    .max(1)
            };
            let gains: Vec<i32> = (2..=self.level()).map(gain).collect();
            let mut first = 2;
            for run in gains.chunk_by(i32::eq) {
                let (each, levels) = (run[0], run.len() as i32);
                let label = match levels {
                    1 => format!("level {first}"),
                    _ => format!("levels {first}–{}, {each} each", first + levels - 1),
                };
                number = number.term(label, each * levels);
                first += levels;
            }
        }
        self.adjusted(number).at_least(1)
    }

    pub fn max(self, vital: Vital) -> i32 {
        self.remembered(("max", vital as u32), &|| value(&self.maximum(vital)))
    }

    pub fn current(self, vital: Vital) -> i32 {
        if vital == Vital::Hp && self.is_dead() {
            return 0;
        }
        (self.max(vital) - vital.pick(self.state.damage, self.state.mana_spent)).max(0)
    }

    fn is_out_of(self, vital: Vital) -> bool {
        vital.pick(self.state.damage, self.state.mana_spent) > 0 && self.current(vital) == 0
    }

    pub fn is_dead(self) -> bool {
        self.state.failures >= LIFE_CHECKS
    }

    pub fn is_dying(self) -> bool {
        !self.is_dead() && self.is_out_of(Vital::Hp)
    }

    /// Life checks passed and failed. A stable hero whose maximum falls is dying afresh.
    pub fn life_checks(self) -> (i32, i32) {
        let afresh = self.state.stable && self.is_dying();
        if afresh { (0, 0) } else { (self.state.passes, self.state.failures) }
    }

    pub fn has_fainted(self) -> bool {
        self.is_out_of(Vital::Mp)
    }

    /// Unconscious from wounds or want of mana, rather than by a condition that was added.
    pub fn is_down(self) -> bool {
        self.is_dead() || self.state.stable || self.is_dying() || self.has_fainted()
    }

    pub fn conditions(self) -> Vec<Condition> {
        let held = self.actor.effects.iter().filter_map(|held| Condition::from_id(&held.key));
        let mut conditions: Vec<_> = held.collect();
        if !conditions.contains(&Condition::Unconscious) && self.is_down() {
            conditions.insert(0, Condition::Unconscious);
        }
        conditions
    }

    pub fn suffers(self, condition: Condition) -> bool {
        self.held().has(condition.id()) || condition == Condition::Unconscious && self.is_down()
    }

    /// The name of whatever forbids one of these things.
    pub fn stopped_from(self, doing: &[&str]) -> Option<&'a str> {
        let forbidden = || doing.iter().find_map(|what| self.held().forbids(what));
        self.is_down().then_some(Condition::Unconscious.name).or_else(forbidden)
    }

    /// How they take damage of a type, or of none.
    pub fn affinity(self, to: Option<DamageType>) -> Affinity {
        let sub_race = self.build.sub_race;
        let burns = self.house.night_elves_burn && sub_race == Some(SubRace::NightElf);
        let mut weak = burns && to == Some(DamageType::Radiant);
        let mut resistant = to.is_some() && sub_race.and_then(SubRace::resists) == to;
        let mut immune = false;
        self.held().each(&mut |one| {
            if one.change.on.is_empty() || one.change.on == to.map_or("", Table::id) {
                weak |= one.change.op == Op::Takes(Degree::Weak);
                resistant |= one.change.op == Op::Takes(Degree::Resistant);
                immune |= one.change.op == Op::Takes(Degree::Immune);
            }
        });
        Affinity::of(weak, resistant, immune)
    }

    /// What a successful recharge gives back.
    pub fn recharge_gain(self) -> Explained {
        let will =
            if self.has(Skill::ManaRecharge) { self.score(Attribute::Will).max(0) } else { 0 };
        let number = Explained::new("recharge-gain", "MP regained").term("degree", self.degree());
        self.adjusted(number.plus("Will", will)).at_least(0)
    }

    pub fn uses_left(self, skill: Skill) -> i32 {
        let used = self.state.used.iter().filter(|&&used| used == skill).count();
        (skill.daily_uses() - used as i32).max(0)
    }
}
