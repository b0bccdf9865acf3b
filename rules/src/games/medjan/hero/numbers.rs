//! Level, attributes, expertises, defence and movement.

use super::parts::Hero;
use crate::games::medjan::house::lands::Land;
use crate::games::medjan::resolve::FIXED_DEFENCE;
use crate::games::medjan::saved::MAX_AMOUNT;
use crate::games::medjan::tables::{Attribute::*, *};
use crate::games::medjan::words::MOVING;
use crate::records::{EffectKind, Op};
use crate::sheet::Explained;

/// The effects that a character was made with, and the lasting ones that have come in play.
pub(super) const AS_MADE: [EffectKind; 2] = [EffectKind::Built, EffectKind::Block];
pub(super) const GAINED: [EffectKind; 2] = [EffectKind::Adjustment, EffectKind::Trait];
const BASE: &str = "base";

/// A number's total, kept small enough that no adjustment can overflow what is built on it.
pub fn value(number: &Explained) -> i32 {
    number.total().clamp(-MAX_AMOUNT, MAX_AMOUNT)
}

impl<'a> Hero<'a> {
    pub fn level(self) -> i32 {
        self.build.level.unwrap_or(1)
    }

    pub fn degree(self) -> i32 {
        degree_at(self.level())
    }

    pub fn xp(self) -> i32 {
        self.state.xp.max(xp_for(self.level()))
    }

    /// In a draft, it may be too little for the level.
    pub fn xp_as_typed(self) -> i32 {
        if self.build.aside.xp_typed { self.state.xp } else { self.xp() }
    }

    /// "Copper" or "Quartz".
    pub fn degree_name(self, degree: i32) -> &'static str {
        let mage = self.build.class.is_some_and(|class| class.calling == Calling::Mage);
        of_degree(if mage { &GEMS } else { &METALS }, degree)
    }

    /// "Copper, 2nd degree".
    pub fn rank(self, degree: i32) -> String {
        format!("{}, {} degree", self.degree_name(degree), of_degree(&ORDINALS, degree))
    }

    /// What their region is called now, or was last called.
    pub fn region_name(self) -> &'a str {
        let build = self.build;
        let last = if build.region_name.is_empty() { &build.region } else { &build.region_name };
        self.house.lands.known(&build.region).map_or(last, Land::name)
    }

    /// The narrowest name for the hero's people, or nothing.
    pub fn people(self) -> &'a str {
        match (self.build.sub_race, self.build.race) {
            _ if !self.build.people.is_empty() => &self.build.people,
            (Some(sub_race), _) => sub_race.name,
            (_, race) => race.map_or("", Table::label),
        }
    }

    /// The archetype, or else the class, or nothing.
    pub fn class_name(self) -> &'static str {
        let archetype = self.build.archetype.map(Table::label);
        archetype.or(self.build.class.map(Table::label)).unwrap_or_default()
    }

    pub fn racial(self, attribute: Attribute) -> i32 {
        match self.build.race {
            Some(Race::Uncommon) => self.build.uncommon.modifiers[attribute as usize],
            race => race.map_or(0, |race| race.modifiers[attribute as usize]),
        }
    }

    /// An attribute as race, gift and training made it by a degree.
    pub fn learnt_by(self, attribute: Attribute, degree: i32) -> Explained {
        Explained::new(attribute.id(), attribute.name)
            .term(self.build.race.map_or("race", Table::label), self.racial(attribute))
            .plus("gift", if self.build.gift == Some(attribute) { GIFT } else { 0 })
            .plus("training", (1..=degree).map(|at| self.trained(attribute, at)).sum())
    }

    /// What their effects of these kinds add to an attribute.
    pub(super) fn added_by(self, kinds: [EffectKind; 2], attribute: Attribute) -> i32 {
        let mut sum = 0;
        self.held().each(&mut |one| {
            if let Op::Add(by) | Op::Stated(_, by) = one.change.op
                && one.change.on == attribute.id()
                && one.effect.is_some_and(|effect| kinds.contains(&effect.kind))
            {
                sum += by;
            }
        });
        sum
    }

    /// An attribute before armour and passing effects, which is what learning goes by.
    pub fn innate(self, attribute: Attribute) -> i32 {
        self.learnt_by(attribute, MAX_DEGREE).total()
            + self.added_by(AS_MADE, attribute)
            + self.added_by(GAINED, attribute)
    }

    pub fn attribute(self, attribute: Attribute) -> Explained {
        let shortfall = if attribute == Dexterity { self.armour_shortfall() } else { 0 };
        self.adjusted(self.learnt_by(attribute, MAX_DEGREE).plus("armour too heavy", -shortfall))
    }

    pub fn is_from_block(self) -> bool {
        self.actor.effects.iter().any(|held| held.kind == EffectKind::Block)
    }

    pub fn score(self, attribute: Attribute) -> i32 {
        self.remembered(("score", attribute as u32), &|| value(&self.attribute(attribute)))
    }

    /// Adds an attribute as a term, even if it is 0.
    pub fn with(self, number: Explained, attribute: Attribute) -> Explained {
        number.term(attribute.name, self.score(attribute))
    }

    pub fn with_expertise(self, number: Explained, expertise: Option<Expertise>) -> Explained {
        let expert = expertise.is_some_and(|expertise| self.is_expert(expertise));
        number.plus("expertise", if expert { self.degree() } else { 0 })
    }

    /// The better of two attributes, for a hero with the skill that swaps them.
    pub fn swapped(self, usual: Attribute, skill: Skill, other: Attribute) -> Attribute {
        if self.has(skill) && self.score(other) > self.score(usual) { other } else { usual }
    }

    /// What a test of an expertise adds, whether or not the hero has it.
    pub fn expertise(self, expertise: Expertise) -> Explained {
        let number = Explained::new(expertise.id(), expertise.name);
        let number = match expertise.attribute {
            Some(attribute) => self.with(number, attribute),
            None => self.with(number, self.aims_with()),
        };
        self.adjusted(self.with_expertise(number, Some(expertise)))
    }

    pub fn aims_with(self) -> Attribute {
        self.swapped(Dexterity, Skill::TroglodyteAttack, Strength)
    }

    /// Fixed defence against an attack with these tags. `unseen` is for an Invisible or
    /// Untraceable attacker.
    fn defence_against(self, unseen: bool, tags: &[&str]) -> Explained {
        let number = Explained::new("defence", "Defence").term(BASE, FIXED_DEFENCE);
        let mut number = self.with(number, Dexterity);
        let dropped = self.suffers(Condition::Unconscious);
        for owned in self.in_use().filter(|owned| !dropped || owned.grip == Grip::Worn) {
            number = number.plus(owned.name().to_ascii_lowercase(), owned.item().parry.into());
        }
        if self.has(Skill::NaturalDefence) {
            let bonus = match self.armour().map(|armour| armour.kind) {
                None => 3,
                Some(ItemKind::LightArmour) => 2,
                Some(ItemKind::MediumArmour) => 1,
                Some(_) => 0,
            };
            number = number.plus("Natural defence", bonus);
        }
        number = self.adjusted(number.plus("Dodge", self.has(Skill::Dodge).into()));
        let hindrance = self.conditions().into_iter().find(|c| c.takes_dexterity_from_defence());
        if let Some(cause) = hindrance.map(Table::label).or(unseen.then_some("unseen foe")) {
            number = number.plus(cause, -self.score(Dexterity).max(0));
        }
        self.held().in_case(number, tags)
    }

    /// Fixed defence.
    pub fn defence(self) -> Explained {
        self.defence_against(false, &[])
    }

    /// What a defence roll adds, its dice standing in for the base.
    pub fn defence_points(self, unseen: bool, tags: &[&str]) -> Explained {
        let mut number = self.defence_against(unseen, tags);
        number.label = "Defence points".into();
        if number.terms.first().is_none_or(|first| first.label != BASE) {
            return number.term("less the base", -FIXED_DEFENCE);
        }
        number.terms.remove(0);
        number
    }

    /// What Auxiliary parry adds, with the best item in hand.
    pub fn ally_parry(self) -> Explained {
        let mut number = self.with(Explained::new("auxiliary-parry", "Auxiliary parry"), Dexterity);
        if let Some(best) = self.in_hand().max_by_key(|owned| owned.item().parry) {
            number = number.term(best.name().to_ascii_lowercase(), best.item().parry.into());
        }
        self.adjusted(number)
    }

    /// In metres.
    pub fn movement(self) -> Explained {
        let number = Explained::new("move", "Move").term("base", 9);
        let number =
            self.adjusted(number.term("2 × Dexterity", 2 * self.score(Dexterity))).at_least(0);
        let lost = if self.is_overloaded() { number.total() / 2 } else { 0 };
        let number = number.plus("overloaded", -lost);
        match self.stopped_from(&[MOVING]) {
            Some(cause) => number.clone().plus(cause.to_owned(), -number.total()),
            None => number,
        }
    }

    /// With a Carry of 0 they still bear what is under a kilogram.
    pub fn is_overloaded(self) -> bool {
        let load = self.gear.load();
        load >= 10 && load > 10 * i64::from(value(&self.carry()))
    }

    /// In kilograms.
    pub fn carry(self) -> Explained {
        let number = Explained::new("carry", "Carry").term("base", 30);
        self.adjusted(number.term("10 × Strength", 10 * self.score(Strength))).at_least(0)
    }
}
