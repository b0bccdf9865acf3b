//! A hero's numbers, worked out from their race, faces and choices.

use std::borrow::Cow;

use super::parts::Hero;
use crate::dice::Expression;
use crate::games::roll_up::house::Account;
use crate::games::roll_up::rulings::{LUCK_TEST, PERSONA_WAY};
use crate::games::roll_up::saved::{Item, count};
use crate::games::roll_up::tables::Table;
use crate::games::roll_up::tables::race::{Race, SEXES};
use crate::games::roll_up::tables::scores::*;
use crate::kit::effects::Affected;
use crate::records::{Effect, EffectKind, Op};
use crate::sheet::{Explained, Mode, Refusal};

/// The key of the Persona die of a race that has no base.
pub const FREE_PERSONA: &str = "persona-d20";
/// What a kept face is called among a score's terms.
pub const ROLLED_UP: &str = "rolled up";
/// The adjustment that holds a Strength copied from paper, until a Gaervol works it out afresh.
pub const PAPER_STRENGTH: &str = "paper-strength";

const MAX_INITIATIVE: i32 = 25;

/// The key of the second of a score's two dice.
pub fn second_die(score: Score) -> String {
    format!("{}-2", id(score))
}

/// Keeps a rolled score from 1 to `most`, with a term that says so.
fn held(number: Explained, most: i32) -> Explained {
    let total = number.total();
    number.plus("raised to 1", (1 - total).max(0)).plus("upper limit", total.min(most) - total)
}

/// A quarter more than the sum, rounded up.
fn with_a_quarter(sum: i32) -> i32 {
    (sum * 5 + 3).div_euclid(4)
}

impl<'a> Hero<'a> {
    /// The campaign's first until one is chosen, and the build's own if the campaign lacks it.
    pub fn race(&self) -> Cow<'a, Race> {
        let kept = || Cow::Owned(Race::read(&self.build.kept_race()));
        self.listed_race().map_or_else(kept, Cow::Borrowed)
    }

    /// Their race, if the campaign has it.
    pub fn listed_race(&self) -> Option<&'a Race> {
        match (self.build.race.first(), &self.build.race_id) {
            (Some(name), id) if !name.is_empty() => {
                self.house.race(if id.is_empty() { name } else { id }, name)
            }
            _ => self.house.races.first(),
        }
    }

    pub fn player_name(&self) -> &'a str {
        self.house.tables.name(Table::Players, &self.gear.player)
    }

    /// The race that the campaign lacks and that a draft has left to look at another.
    pub fn race_aside(&self) -> Option<Race> {
        let row = self.build.aside.race.as_ref()?;
        self.house.race(row.id(), row.cell(0)).is_none().then(|| Race::read(row))
    }

    pub fn is_copied(&self) -> bool {
        self.build.copied || self.actor.mode == Mode::Paper
    }

    /// They come from a stat block, and have no race or roll-up.
    pub fn is_block(&self) -> bool {
        !self.build.block.is_empty()
    }

    /// A place in [`SEXES`].
    pub fn sex(&self) -> usize {
        usize::from(self.build.sex == SEXES[1])
    }

    pub fn weight_dice(&self) -> Expression {
        self.race().sexes[self.sex()].dice.clone()
    }

    /// "Female Baseline".
    pub fn lineage(&self) -> String {
        let sex = SEXES.iter().position(|sex| *sex == self.build.sex);
        format!("{}{}", sex.map_or("", |sex| ["Male ", "Female "][sex]), self.race().name())
    }

    /// Whether enough has been rolled for a score to be worth showing.
    pub fn knows(&self, score: Score) -> bool {
        if self.is_block() {
            return self.build.block.contains_key(id(score));
        }
        let has = |key| self.face(key).is_some();
        let is_rolled = match score {
            PERSONA => has(id(score)) || has(FREE_PERSONA),
            MOBILITY | RESPONSE | STRENGTH | TECH => has(id(WEIGHT)),
            _ => has(id(score)),
        };
        is_rolled || self.is_copied() || !self.is_draft()
    }

    pub fn face(&self, key: &str) -> Option<i32> {
        self.build.dice.get(key).copied()
    }

    /// A d20 that may not have been rolled yet.
    fn d20(&self, key: &str) -> i32 {
        self.face(key).unwrap_or(if self.is_copied() { 10 } else { 0 })
    }

    fn reads(&self, ruling: &str) -> bool {
        self.build.readings.iter().any(|own| own == ruling)
    }

    pub fn takes_bonus(&self, score: Score) -> bool {
        let is_named = score == LUCK || (SHOCK..MOBILITY).contains(&score);
        is_named || (score < SHOCK && score != PERSONA && !self.house.bonus_only_where_named)
    }

    pub fn bought(&self, score: Score) -> i32 {
        if self.takes_bonus(score) { count(&self.build.bought, score) } else { 0 }
    }

    /// A die that was rolled keeps its kind, even if the race later gains or loses its base.
    pub fn rolls_persona_freely(&self) -> bool {
        self.face(id(PERSONA)).is_none()
            && (self.face(FREE_PERSONA).is_some() || self.race().base_persona().is_none())
    }

    /// A score as it stands in play.
    pub fn score(&self, score: Score) -> Explained {
        let mut number = self.formula(score, Self::total);
        number = number.plus("trained", count(&self.gear.trained, score));
        if score == PERSONA {
            number = number.plus("moved in play", self.state.drift);
        }
        let own = number.total();
        number = self.adjusted(number);
        if score == INITIATIVE {
            // Only the GM's own word takes it past the book's limit.
            let is_gms =
                |one: &&Effect| matches!(one.kind, EffectKind::Adjustment | EffectKind::Built);
            let added = self.actor.effects.iter().filter(is_gms).map(|one| one.adds(id(score)));
            let (most, total) = (MAX_INITIATIVE.max(own + added.sum::<i32>()), number.total());
            number = number.plus("upper limit", total.min(most) - total);
        }
        number.at_least(i32::from(score != TECH))
    }

    pub fn total(&self, score: Score) -> i32 {
        self.remembered(("score", score), &|| self.score(score).total())
    }

    /// A score as the roll-up left it, without what play has added to it or to its parts.
    fn rolled(&self, score: Score) -> i32 {
        self.formula(score, Self::rolled).total()
    }

    /// `other` gives the earlier scores that this one rests on.
    fn formula(&self, score: Score, other: fn(&Self, Score) -> i32) -> Explained {
        let (key, label) = SCORES[score];
        let number = Explained::new(key, label);
        if self.is_block() {
            return number.term("stat block", self.build.block.get(key).copied().unwrap_or(10));
        }
        let (first, race) = (self.d20(key), self.race().sexes[self.sex()].numbers[score]);
        let is_average = self.is_copied() && self.face(key).is_none();
        let die = if is_average { "average die" } else { ROLLED_UP };
        // Whole parts are terms of their own, and what their fractions add up to is one more.
        let with_luck = |number: Explained, twentieths: i32| {
            let luck = other(self, LUCK);
            number.plus("half Luck", luck / 2).plus("fractions", (luck % 2 * 10 + twentieths) / 20)
        };
        let number = match score {
            LUCK if first > if self.reads(LUCK_TEST) { 30 } else { 15 } => {
                number.term(format!("face of {first}"), 15 + first / 20)
            }
            LUCK => number.term(format!("half of {first}"), first / 2),
            PERSONA => return held(self.persona_roll(number, race), LAST_PERSONA),
            WILL..STAMINA => {
                let second = self.d20(&second_die(score));
                with_luck(number.term(format!("{first} × {second}"), first * second), 0)
            }
            STAMINA | IMBUE => {
                let source = if score == STAMINA { LIFE } else { SOULMERE };
                let pool = other(self, source);
                let dice = number.term(die, first).term(die, self.d20(&second_die(score)));
                with_luck(dice.plus(format!("{} ÷ 20", name(source)), pool / 20), pool % 20)
            }
            UNDERSTANDING => number
                .term(die, first)
                .plus("Will ÷ 200", other(self, WILL) / 200)
                .plus("Luck", other(self, LUCK)),
            MOBILITY | RESPONSE => number
                .term("base", if score == MOBILITY { 1 } else { 2 })
                .plus("Luck ÷ 100", other(self, LUCK) / 100),
            INITIATIVE => {
                let steps = self.rolled(PERSONA) - NON_VIABLE;
                let half = (steps + 1).div_euclid(2);
                let persona = if self.house.full_point_a_step { steps } else { half };
                return held(
                    number.term(die, first).plus("Persona as rolled", persona),
                    MAX_INITIATIVE,
                );
            }
            WEIGHT => {
                let roll = self.face(key).unwrap_or(0);
                let (label, sign) = if roll % 2 == 0 { ("even roll", 1) } else { ("odd roll", -1) };
                return held(number.term("race", race).plus(label, sign * roll), i32::MAX);
            }
            STRENGTH => return self.strength(number),
            TECH => return number.term("race", race),
            _ => with_luck(number.term(die, first), 0),
        };
        held(number.plus("race", race).plus("bonus", self.bought(score)), i32::MAX)
    }

    fn persona_roll(&self, number: Explained, race: i32) -> Explained {
        if self.rolls_persona_freely() {
            return number.term(ROLLED_UP, self.d20(FREE_PERSONA)).plus("race", race);
        }
        let number = number.term("race base", self.race().base_persona().unwrap_or(NON_VIABLE));
        let Some(face) = self.face(id(PERSONA)) else { return number };
        let steps = if self.reads(PERSONA_WAY) { 5 - face } else { face - 5 };
        number.term(format!("d10 of {face}"), steps)
    }

    fn strength(&self, mut number: Explained) -> Explained {
        for score in [WEIGHT, ATTACK, DEFENSE] {
            number = number.term(format!("{} as rolled", name(score)), self.rolled(score));
        }
        let gained = self.gear.measured.unwrap_or_else(|| self.gained());
        number = number.plus("gained by the last reckoning", gained);
        let sum = number.total();
        number.term("a quarter more", with_a_quarter(sum) - sum)
    }

    /// What play has added for good to the three numbers that Strength rests on.
    pub fn gained(&self) -> i32 {
        let passes =
            |one: &Effect| one.kind == EffectKind::Condition || self.item(&one.source).is_some();
        let mut actor = Cow::Borrowed(self.actor);
        if actor.effects.iter().any(passes) {
            actor.to_mut().effects.retain(|one| !passes(one));
        }
        let hero = self.as_if(&actor);
        [WEIGHT, ATTACK, DEFENSE].map(|score| hero.total(score) - hero.rolled(score)).iter().sum()
    }

    /// What a Gaervol would make their Strength, if that is not what it is.
    pub fn fresh_strength(&self) -> Option<i32> {
        let mut actor = self.actor.clone();
        actor.gear.measured = Some(self.gained());
        actor.effects.retain(|one| one.id != PAPER_STRENGTH);
        let fresh = self.as_if(&actor).total(STRENGTH);
        (fresh != self.total(STRENGTH) && !self.is_block()).then_some(fresh)
    }

    pub fn persona(&self) -> i32 {
        self.total(PERSONA).min(LAST_PERSONA)
    }

    /// What is left of a pool.
    pub fn current(&self, pool: Score) -> i32 {
        (self.total(pool) - count(&self.state.lost, pool)).max(0)
    }

    pub fn is_out(&self) -> bool {
        self.current(LIFE) == 0 || self.current(WILL) == 0
    }

    pub fn account(&self) -> Result<Account, Refusal> {
        match self.gear.player.as_str() {
            "" => Err(Refusal::new("Name this character’s player first.")),
            player => Ok(Account::in_row(self.house.tables.find(Table::Players, player))),
        }
    }

    /// "Life 182/210".
    pub fn reading(&self, pool: Score) -> String {
        format!("{} {}/{}", name(pool), self.current(pool), self.total(pool))
    }

    /// What their Initiative says of them, as a word and a line.
    pub fn temper(&self) -> Option<(&'static str, &'static str)> {
        match self.total(INITIATIVE) {
            ..=5 => Some(("Reluctant", "Starts no fight, unless Personas clash")),
            21.. => Some(("Quick to fight", "Fights for little or no reason")),
            _ => None,
        }
    }

    pub fn item(&self, id: &str) -> Option<&'a Item> {
        self.gear.items.iter().find(|item| item.id == id)
    }

    /// Whether their tech is up to an item. Its effects hang on this, so it cannot ask `adjusted`.
    pub fn can_work(&self, item: &Item) -> bool {
        let counts = |one: &&Effect| self.item(&one.source).is_none_or(|its| !its.stowed);
        let (effects, words) = (self.actor.effects.iter().filter(counts), self.scene.vocabulary());
        let mut keys: Vec<&str> = self.traits().into_iter().map(|one| &*one.key).collect();
        keys.extend(effects.clone().map(|one| &*one.key));
        keys.sort_unstable();
        keys.dedup();
        let known = keys.into_iter().filter_map(|key| words.condition(key)).map(|one| &one.does);
        let changes = known.chain(effects.map(|one| &one.does)).flat_map(|does| &does.changes);
        let added =
            changes.filter(|change| change.on == id(TECH)).fold(0, |sum: i32, change| match change
                .op
            {
                Op::Add(by) => sum.saturating_add(by),
                _ => sum,
            });
        let own = self.rolled(TECH) + count(&self.gear.trained, TECH);
        own.saturating_add(added).max(0) >= item.tech - 1
    }

    /// The Training that moves their tech by a point.
    pub fn tech_price(&self) -> i32 {
        (50_000 - 5 * self.total(UNDERSTANDING)).max(0)
    }
}
