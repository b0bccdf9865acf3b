//! A hero's scores, saves and skills, and what they have.

use super::parts::Hero;
use crate::games::arda::house::Rules;
use crate::games::arda::saved::{Skill, Track};
use crate::games::arda::tables::gear::DIAMOND_IOUN;
use crate::games::arda::tables::lasting::{self, COMFORT};
use crate::games::arda::tables::{ALIGNMENTS, MEDIUM, SCORES, SIZES, level_at};
use crate::games::arda::verbs::arg;
use crate::kit::effects::ALL_ROLLS;
use crate::records::{Effect, OwnRegion};
use crate::sheet::Explained;

/// In the order of [`SCORES`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Score {
    Strength,
    Intelligence,
    Charisma,
    Dexterity,
    Constitution,
    Luck,
    Will,
    Fortitude,
    Speed,
    Reflex,
}

use Score::*;

impl Score {
    #[rustfmt::skip]
    pub const ALL: [Self; 10] = [
        Strength, Intelligence, Charisma, Dexterity, Constitution, Luck, Will, Fortitude, Speed, Reflex,
    ];

    pub fn name(self) -> &'static str {
        SCORES[self as usize]
    }

    /// The two scores whose mean a derived one is.
    fn pair(self) -> Option<[Self; 2]> {
        Some(match self {
            Luck => [Dexterity, Charisma],
            Will => [Strength, Intelligence],
            Fortitude => [Strength, Constitution],
            Speed => [Strength, Dexterity],
            Reflex => [Speed, Intelligence],
            _ => return None,
        })
    }
}

/// The word that holds the id of the region that gave them their territory.
pub const BORN_IN: &str = "born-in";

impl<'a> Hero<'a> {
    pub fn rules(self) -> Rules {
        self.house.rules
    }

    pub fn level(self) -> i32 {
        level_at(self.build.xp)
    }

    pub fn word(self, key: &str) -> &'a str {
        let region = if key == arg::TERRITORY { self.territory() } else { None };
        region
            .map(|region| &region.name)
            .or_else(|| self.build.words.get(key))
            .map_or("", String::as_str)
    }

    /// The region that their territory was filled in from, unless it has been typed over.
    fn territory(self) -> Option<&'a OwnRegion> {
        let words = &self.build.words;
        let written = words.get(arg::TERRITORY)?;
        let region = OwnRegion::known(&self.house.regions, words.get(BORN_IN).unwrap_or(written));
        region.filter(|region| region.was_called(written))
    }

    pub fn extra(self, key: &str) -> i32 {
        self.build.extras.get(key).copied().unwrap_or(0)
    }

    /// Ranks in a verbal method or form.
    pub fn ranks(self, name: &str) -> i32 {
        self.build.ranks.get(name).copied().unwrap_or(0)
    }

    pub fn size(self) -> usize {
        let place = || SIZES.iter().position(|size| *size == self.word(arg::SIZE));
        self.remembered("size", &place).unwrap_or(MEDIUM)
    }

    pub fn alignment(self) -> usize {
        let place = ALIGNMENTS.iter().position(|name| *name == self.word(arg::ALIGNMENT));
        place.unwrap_or(ALIGNMENTS.len() - 1)
    }

    /// A monster's Will does not blunt magic.
    pub fn is_monster(self) -> bool {
        self.word(arg::MONSTER) == "true"
    }

    /// Made from a stat block, with no sheet of their own behind it.
    pub fn is_stat_block(self) -> bool {
        self.build.words.contains_key(arg::MONSTER)
    }

    /// Whether they have a feat or an ability, of their own or through their gear.
    pub fn has(self, name: &str) -> bool {
        let mut gear = self.gear.items.iter().filter(|item| self.rules().modern && !item.broken);
        self.build.feats.iter().any(|feat| feat.name.eq_ignore_ascii_case(name))
            || gear.any(|item| item.grants.eq_ignore_ascii_case(name))
    }

    pub fn effects(self, key: &'a str) -> impl Iterator<Item = &'a Effect> {
        self.actor.effects.iter().filter(move |effect| effect.key == key)
    }

    pub fn is(self, condition: &str) -> bool {
        self.held().has(condition)
    }

    /// The element of the elemental form that they are in, and that form.
    pub fn form(self) -> Option<(&'a str, &'a Effect)> {
        self.actor.effects.iter().find_map(|effect| Some((lasting::element_of(effect)?, effect)))
    }

    pub fn attunement(self, school: &str, element: &str) -> i32 {
        let mut held = self.actor.effects.iter();
        held.find(|held| lasting::is_attunement(held, school, element))
            .map_or(0, |held| held.amount)
    }

    pub fn score(self, score: Score) -> Explained {
        let mut number = Explained::new(score.name(), score.name());
        if let Some([one, other]) = score.pair() {
            let mean = (self.value(one) + self.value(other)) / 2;
            let label = format!("{} and {}, halved", one.name(), other.name());
            return self.adjusted(number.term(label, mean)).at_least(1);
        }
        for (source, points) in &self.build.scores {
            if points[score as usize] != 0 {
                number = number.term(source.clone(), points[score as usize]);
            }
        }
        if score == Strength {
            number = number.plus("Bioarmor", 2 * i32::from(self.wears_bioarmor()));
        } else if score == Constitution {
            number = number
                .plus(DIAMOND_IOUN, 5 * i32::from(self.wears(DIAMOND_IOUN)))
                .plus("negative energy", -(self.state.get(Track::Nonlethal) / 3));
        }
        if self.rules().hunger && matches!(score, Strength | Constitution) {
            number = number.plus("hunger", -2 * self.state.get(Track::Hunger));
        }
        self.adjusted(number).at_least(1)
    }

    pub fn value(self, score: Score) -> i32 {
        self.remembered(("score", score as u32), &|| self.score(score).total())
    }

    pub fn modifier(self, score: Score) -> i32 {
        (self.value(score) - 10).div_euclid(2)
    }

    /// A number with a score's modifier as one more term.
    pub fn with(self, number: Explained, score: Score) -> Explained {
        number.plus(score.name(), self.modifier(score))
    }

    /// What Luck adds to hit: half of its lead over 10, rounded up while that is below 1.
    pub fn luck_bonus(self) -> i32 {
        match self.value(Luck) - 10 {
            1 => 1,
            lead => lead / 2,
        }
    }

    /// A fixed target, from the better of two modifiers.
    pub fn save(self, save: Score) -> Explained {
        let (label, one, other) = match save {
            Fortitude => ("Fortitude save", Strength, Constitution),
            Reflex => ("Reflex save", Dexterity, Intelligence),
            _ => ("Will save", Intelligence, Charisma),
        };
        let better = if self.modifier(other) > self.modifier(one) { other } else { one };
        self.adjusted(self.with(self.ten_and_half_level(label), better))
    }

    pub(super) fn ten_and_half_level(self, label: &'static str) -> Explained {
        Explained::new(label, label).term("base", 10).plus("half level", self.level() / 2)
    }

    pub fn skill(self, id: &str) -> Option<&'a Skill> {
        self.build.skills.iter().find(|skill| skill.id == id)
    }

    pub fn skill_ranks(self, id: &str) -> i32 {
        self.skill(id).map_or(0, |skill| skill.ranks)
    }

    pub fn skill_total(self, id: &str) -> Explained {
        let untaught = Skill::default();
        let skill = self.skill(id).unwrap_or(&untaught);
        let mut number =
            Explained::new(["skill:", id].concat(), skill.name.clone()).term("ranks", skill.ranks);
        if let Some(score) = Score::ALL.into_iter().find(|score| score.name() == skill.score) {
            let physical = matches!(score, Strength | Dexterity | Constitution);
            number = self
                .with(number, score)
                .plus("armour", if physical { self.check_penalty() } else { 0 });
        }
        self.adjusted(number.plus("trained", 5 * i32::from(skill.trained)))
    }

    /// A bonus to a d20, with what effects and low morale do to every one.
    pub fn on_d20(self, mut bonus: Explained) -> Explained {
        bonus.terms.extend(self.held().terms(&[ALL_ROLLS], &[]));
        bonus.plus("morale", if self.rules().morale { (self.morale() - 5).min(0) } else { 0 })
    }

    pub fn morale(self) -> i32 {
        5 + self.effects(COMFORT).count() as i32 - self.state.get(Track::Mishaps)
    }

    /// "Fighter mage priest".
    pub fn title(self) -> String {
        let arcane = match (self.has("Myy") || self.has("Forcecraft"), self.has("Kao")) {
            (true, true) => " sorcere",
            (true, false) => " mage",
            (false, true) => " sorceror",
            (false, false) => "",
        };
        let if_has = |feat, word| if self.has(feat) { word } else { "" };
        ["Fighter", arcane, if_has("Faith", " priest"), if_has("Weaving", " weaver")].concat()
    }

    pub fn numbers(self) -> Vec<Explained> {
        let mut numbers = Score::ALL.map(|score| self.score(score)).to_vec();
        numbers.extend([self.full_health(), self.max_energy(), self.ac(), self.actions()]);
        numbers.extend([Fortitude, Reflex, Will].map(|save| self.save(save)));
        numbers.extend([self.resistance(), self.trauma_limit()]);
        numbers
    }
}
