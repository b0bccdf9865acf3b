//! A hero's numbers, worked out from what is saved.

use super::house::House;
use super::resolve::{Body, Cover, Fate, Guard};
use super::saved::{Build, Gear, Item, Kind, MAX_AMOUNT, Skill, State};
use super::tables::{Score, Start, Table, class};
use super::verbs::Verb;
use super::verbs::arg::{DR, HEALTH};
use super::words::SHIELD;
use crate::kit::effects::ACTING;
use crate::kit::memo::fingerprint;
use crate::kit::names::same;
use crate::kit::{self, Parts};
use crate::sheet::{Explained, Mode, TableRow};

/// More wounds than this are not counted, whatever the adjustments say.
pub const MAX_WOUNDS: i32 = 30;

#[derive(Clone)]
pub struct Medaevum;

impl Parts for Medaevum {
    type Verb = Verb;
    type House = House;
    type Build = Build;
    type Gear = Gear;
    type State = State;

    fn bearing(state: &State) -> u64 {
        fingerprint(state.scars)
    }
}

pub type Hero<'a> = kit::Hero<'a, Medaevum>;
pub type Turn<'a, 'play> = kit::Turn<'a, 'play, Medaevum>;
pub type Form<'a> = kit::Form<'a, Medaevum>;
pub type Planned = kit::Planned<Medaevum>;

impl<'a> Hero<'a> {
    pub fn is_copied(self) -> bool {
        self.build.copied || self.actor.mode == Mode::Paper
    }

    pub fn class(self) -> Option<&'a TableRow> {
        self.house.tables.find(Table::Classes, &self.build.class)
    }

    pub fn class_name(self) -> &'a str {
        self.house.tables.name(Table::Classes, &self.build.class)
    }

    pub fn class_gives(self, column: usize) -> i32 {
        self.class().map_or(0, |class| class.number(column))
    }

    fn rolled(self, key: &'static str, label: &'static str, base: Start, mean: i32) -> Explained {
        let number = Explained::new(key, label).term("base", self.house.start(base));
        match self.build.rolls.get(key) {
            Some(&roll) => number.term("rolled", roll),
            None if self.actor.mode != Mode::New => number.term("average roll", mean),
            None => number,
        }
    }

    pub fn score(self, score: Score) -> Explained {
        let base = if score.is_save() { Start::Saves } else { Start::Attributes };
        let mut number = self
            .rolled(score.id(), score.name(), base, 11)
            .plus(self.class_name().to_owned(), self.class_gives(score.column()));
        if self.build.chosen == score.id() {
            number = number.plus("class choice", self.class_gives(class::ANY_ONE));
        }
        self.adjusted(number)
    }

    pub fn worst_save(self) -> Score {
        let saves = Score::SAVES.iter().copied();
        saves.min_by_key(|&save| self.score(save).total()).unwrap_or(Score::Sanity)
    }

    pub fn max_health(self) -> Explained {
        let number = self.rolled(HEALTH, "Max health", Start::Health, 5);
        self.adjusted(number.plus("death table", -self.state.scars)).at_least(1)
    }

    pub fn max_wounds(self) -> Explained {
        let number = Explained::new("wounds", "Max wounds")
            .term("base", self.house.start(Start::Wounds))
            .plus(self.class_name().to_owned(), self.class_gives(class::WOUNDS));
        self.adjusted(number).at_least(1)
    }

    pub fn minimum_stress(self) -> Explained {
        let number = Explained::new("minimum-stress", "Minimum stress");
        let number = match self.class().filter(|class| !class.cell(class::STRESS).is_empty()) {
            Some(own) => number.term(self.class_name().to_owned(), own.number(class::STRESS)),
            None => number.term("base", self.house.start(Start::Stress)),
        };
        self.adjusted(number).at_least(0)
    }

    pub fn numbers(self) -> Vec<Explained> {
        let limits = [self.max_health(), self.max_wounds(), self.minimum_stress()];
        Score::all().map(|score| self.score(score)).chain(limits).collect()
    }

    pub fn stress(self) -> i32 {
        let minimum = self.figure(Self::minimum_stress);
        let stress = (self.state.stress.unwrap_or(minimum) + self.state.stress_gained).max(0);
        if self.house.rest_reaches_zero { stress } else { stress.max(minimum) }.min(MAX_AMOUNT)
    }

    /// The lowest that stress can be brought, short of a critical rest.
    pub fn stress_floor(self) -> i32 {
        self.figure(Self::minimum_stress).min(self.stress())
    }

    pub fn body(self) -> Body {
        let max_health = self.figure(Self::max_health).min(MAX_AMOUNT);
        Body {
            // A lower maximum keeps the damage taken, but only a hit can wound.
            health: (max_health - self.state.damage).max(1),
            max_health,
            wounds: self.state.wounds.len() as i32,
            max_wounds: self.figure(Self::max_wounds).min(MAX_WOUNDS),
        }
    }

    /// The fallen have none, until they wake with what their body holds.
    pub fn health(self) -> i32 {
        if self.state.down.is_some() { 0 } else { self.body().health }
    }

    /// What comes off every hit. `tags` say what kind of hit it is.
    pub fn dr(self, tags: &[&str]) -> Explained {
        let worn = self.gear.in_use(Kind::Armour).map_or(0, |worn| worn.dr);
        let number = self.adjusted(Explained::new(DR, "DR").term("armour", worn));
        self.held().in_case(number, tags).at_least(0)
    }

    /// What is left of damage that has passed every layer, and why if that is not all of it.
    pub fn resisted(self, damage: i32) -> (i32, String) {
        let takes = || self.held().takes("").map(|(degree, by)| (degree, by.to_owned()));
        let Some((degree, by)) = self.remembered("takes", &takes) else {
            return (damage, String::new());
        };
        let left = degree.of(damage).min(MAX_AMOUNT);
        (left, format!("{by}: {damage} → {left}"))
    }

    pub fn guard(self, cover: Cover) -> Guard {
        self.guard_against(cover, &[])
    }

    pub fn guard_against(self, cover: Cover, tags: &[&str]) -> Guard {
        let (dr, can_block) = self.remembered(("guard", tags), &|| {
            (self.dr(tags).total(), self.held().forbids(SHIELD).is_none())
        });
        let av = self.gear.in_use(Kind::Armour).map_or(0, Item::av);
        let shield = self.gear.in_use(Kind::Shield).filter(|_| can_block).map_or(0, Item::av);
        Guard { cover, shield, dr, av }
    }

    pub fn fate(self) -> Option<Fate> {
        self.state.down.map(|down| down.fate)
    }

    pub fn is_dead(self) -> bool {
        self.fate() == Some(Fate::Dead)
    }

    pub fn skill_name(self, skill: &'a Skill) -> &'a str {
        match skill.known_as.as_str() {
            "" => self.house.tables.name(Table::Skills, &skill.name),
            _ => &skill.name,
        }
    }

    /// The skill that their sheet shows under this name.
    pub fn skill_named(self, name: &str) -> Option<&'a Skill> {
        self.build.skills.iter().find(|skill| same(self.skill_name(skill), name))
    }

    /// The skill that a weapon, a kit or a rule calls for, whatever it has been renamed.
    pub fn skill_for(self, key: &str) -> Option<&'a Skill> {
        let by_key = self.build.skills.iter().find(|skill| same(skill.key(), key));
        by_key.or_else(|| self.skill_named(self.house.tables.name(Table::Skills, key)))
    }

    pub fn bonus(self, skill: &Skill) -> i32 {
        self.house.tables.find(Table::Tiers, &skill.tier).map_or(0, |tier| tier.number(1))
    }

    /// Says so, if a condition takes their action away.
    pub fn lost_action(self) -> Option<String> {
        let rule = || self.held().forbids(ACTING).map(|by| format!("{by}: they have no action."));
        self.remembered("lost action", &rule)
    }

    pub fn problems(self) -> Vec<String> {
        let mut problems = Vec::new();
        let rolled = Score::all().map(|score| (score.id(), score.name()));
        let rolled = rolled.chain([(HEALTH, "health")]);
        let missing: Vec<&str> =
            rolled.filter(|(id, _)| !self.build.rolls.contains_key(*id)).map(|one| one.1).collect();
        if !missing.is_empty() && !self.is_copied() {
            problems.push(format!("Roll or enter the dice for {}.", missing.join(", ")));
        }
        let name = self.class_name();
        if name.is_empty() {
            problems.push("Choose a class.".to_owned());
        } else if self.class().is_none() {
            problems.push(format!("This campaign has no class called “{name}”. Choose another."));
        } else if self.class_gives(class::ANY_ONE) != 0 && self.build.chosen.is_empty() {
            problems.push(format!("Choose the attribute that the {name} class changes."));
        }
        for skill in &self.build.skills {
            if self.house.tables.find(Table::Tiers, &skill.tier).is_none() {
                let (name, tier) =
                    (self.skill_name(skill), self.house.tables.name(Table::Tiers, &skill.tier));
                problems
                    .push(format!("This campaign has no tier called “{tier}”, so {name} adds 0."));
            }
        }
        problems
    }
}
