//! What someone's effects do to their numbers and rolls.

use super::declaring::{Affected, Effects};
use crate::dice::Expression;
use crate::kit::scene::Hero;
use crate::kit::vocabulary::{DAMAGE_DEALT, TO_HIT};
use crate::play::Who;
use crate::records::{Change, Degree, Effect, EffectKind, Op, Workings};
use crate::sheet::{Explained, Term};

/// One change that is in force.
#[derive(Clone, Copy)]
pub struct InForce<'a> {
    /// What its term is labelled.
    pub name: &'a str,
    pub change: &'a Change,
    /// The id of the weapon whose attacks it is kept to, or empty.
    weapon: &'a str,
    /// Absent if it follows from their build.
    pub effect: Option<&'a Effect>,
}

/// Someone's effects, ready to be asked.
#[derive(Clone, Copy)]
pub struct Held<'a> {
    stage: &'a dyn Affected,
    who: Who,
    effects: &'a [Effect],
}

impl InForce<'_> {
    fn is_always(&self) -> bool {
        self.change.when.is_empty() && self.weapon.is_empty()
    }

    pub fn holds(&self, tags: &[&str]) -> bool {
        [&*self.change.when, self.weapon].iter().all(|tag| tag.is_empty() || tags.contains(tag))
    }
}

impl<'a> Held<'a> {
    pub fn of(stage: &'a dyn Affected, who: Who) -> Self {
        Self { stage, who, effects: stage.effects(who) }
    }
}

impl<'a, G: Effects> Hero<'a, G> {
    pub fn held(self) -> Held<'a> {
        Held { stage: self.scene, who: self.who, effects: &self.actor.effects }
    }

    /// Adds what effects always do to a number. Every number that is shown goes through here.
    pub fn adjusted(self, number: Explained) -> Explained {
        self.held().changed(number, &|one| one.is_always())
    }
}

/// `tags` are the game's tags that hold for a roll, and the id of any weapon that it is made with.
impl<'a> Held<'a> {
    /// The first effect with this key.
    pub fn find(self, key: &str) -> Option<&'a Effect> {
        self.effects.iter().find(|effect| {
            effect.key == key || !effect.entry.is_empty() && effect.entry_id() == key
        })
    }

    pub fn has(self, key: &str) -> bool {
        self.find(key).is_some()
    }

    /// Visits every change in force. A condition that they have twice counts once.
    pub fn each(self, visit: &mut dyn FnMut(InForce<'a>)) {
        let mut tell = |name: &'a str, does: &'a Workings, weapon: &'a str, is_stowed, effect| {
            for change in &does.changes {
                let is_of_attacks =
                    !weapon.is_empty() && [TO_HIT, DAMAGE_DEALT].contains(&&*change.on);
                if is_stowed && !is_of_attacks {
                    continue;
                }
                visit(InForce {
                    name,
                    change,
                    weapon: if is_of_attacks { weapon } else { "" },
                    effect,
                });
            }
        };
        for (place, effect) in self.effects.iter().enumerate() {
            let source = Some(&*effect.source).filter(|id| !id.is_empty());
            let source = source.and_then(|id| self.stage.source(self.who, id));
            let is_stowed = source.as_ref().is_some_and(|source| !source.in_use);
            if is_stowed && source.as_ref().is_some_and(|source| !source.can_be_drawn) {
                continue;
            }
            let known =
                (!effect.key.is_empty()).then(|| self.stage.vocabulary().condition(&effect.key));
            let known = known.flatten();
            let name = match (known, &source) {
                (Some(known), _) if !known.unlisted || effect.name.is_empty() => &known.name,
                _ if !effect.name.is_empty() => &effect.name,
                (_, Some(source)) => source.name,
                _ => "effect",
            };
            let weapon =
                if source.is_some_and(|source| source.is_weapon) { &effect.source } else { "" };
            let is_first = || self.effects[..place].iter().all(|other| other.key != effect.key);
            if let Some(known) = known.filter(|_| effect.kind == EffectKind::Trait || is_first()) {
                tell(name, &known.does, weapon, is_stowed, Some(effect));
            }
            tell(name, &effect.does, weapon, is_stowed, Some(effect));
        }
        for key in self.stage.granted(self.who) {
            if let Some(known) = self.stage.vocabulary().condition(key).filter(|_| !self.has(key)) {
                tell(&known.name, &known.does, "", false, None);
            }
        }
    }

    /// Adds what holds only in this case to a number that has been [`Hero::adjusted`].
    pub fn in_case(self, number: Explained, tags: &[&str]) -> Explained {
        self.changed(number, &|one| !one.is_always() && one.holds(tags))
    }

    /// All that is added under keys that have no number of their own, such as [`TO_HIT`].
    pub fn terms(self, keys: &[&str], tags: &[&str]) -> Vec<Term> {
        let mut sum = Explained::default();
        self.each(&mut |one| match one.change.op {
            Op::Add(by) | Op::Stated(_, by)
                if keys.contains(&&*one.change.on) && one.holds(tags) =>
            {
                sum = std::mem::take(&mut sum).term(one.name.to_owned(), by);
            }
            _ => {}
        });
        sum.terms
    }

    /// The name of the first effect that gives a roll an advantage, and of one that gives a disadvantage.
    pub fn edges(self, keys: &[&str], tags: &[&str]) -> [Option<&'a str>; 2] {
        [Op::Advantage, Op::Disadvantage].map(|edge| {
            self.first(&|one| {
                one.change.op == edge && keys.contains(&&*one.change.on) && one.holds(tags)
            })
        })
    }

    /// The name of the first effect that forbids this.
    pub fn forbids(self, what: &str) -> Option<&'a str> {
        self.first(&|one| one.change.op == Op::Forbid && one.change.on == what)
    }

    /// Further damage of an attack: whose it is, its dice and its kind.
    pub fn extra_dice(self, tags: &[&str]) -> Vec<(&'a str, &'a Expression, &'a str)> {
        let mut all = Vec::new();
        self.each(&mut |one| match &one.change.op {
            Op::Dice(dice, kind) if one.holds(tags) => all.push((one.name, dice, kind.as_str())),
            _ => {}
        });
        all
    }

    /// How they take a kind of damage, and by which effect. Weakness and resistance cancel out.
    pub fn takes(self, kind: &str) -> Option<(Degree, &'a str)> {
        let by = |degree| {
            let fits = |one: &InForce| one.change.on.is_empty() || one.change.on == kind;
            Some((degree, self.first(&|one| one.change.op == Op::Takes(degree) && fits(one))?))
        };
        by(Degree::Immune).or_else(|| by(Degree::Resistant).xor(by(Degree::Weak)))
    }

    fn first(self, wanted: &dyn Fn(&InForce) -> bool) -> Option<&'a str> {
        let mut found = None;
        self.each(&mut |one| found = found.or(wanted(&one).then_some(one.name)));
        found
    }

    /// Sums come first, then shares, then floors, then caps.
    pub fn changed(self, mut number: Explained, counts: &dyn Fn(&InForce) -> bool) -> Explained {
        let mut all = Vec::new();
        self.each(&mut |one| {
            all.extend(Some(one).filter(|one| one.change.on == number.key && counts(one)))
        });
        for step in 0..4 {
            for one in &all {
                let total = number.total();
                let by = match (step, &one.change.op) {
                    (0, &Op::Add(by)) => by,
                    (0, &Op::Stated(stated, by)) => {
                        // A stat block states the whole number, so the terms that it made up for mean nothing.
                        let now = total.saturating_add(by);
                        let stated = stated.unwrap_or(now);
                        number.terms.clear();
                        number = number.term(one.name.to_owned(), stated);
                        number = number.plus("changed since", now.saturating_sub(stated));
                        continue;
                    }
                    (1, &Op::Scale(percent)) => {
                        let most = i64::from(Workings::MAX_BONUS.max(total.saturating_abs()));
                        let scaled = (i64::from(total) * i64::from(percent)).div_euclid(100);
                        (scaled.clamp(-most, most) as i32).saturating_sub(total)
                    }
                    (2, &Op::Floor(least)) => least.saturating_sub(total).max(0),
                    (3, &Op::Cap(most)) => most.saturating_sub(total).min(0),
                    _ => continue,
                };
                number = number.plus(one.name.to_owned(), by);
            }
        }
        number
    }
}

impl Degree {
    /// What is left of so much damage, in a game whose book does not say.
    pub fn of(self, damage: i32) -> i32 {
        match self {
            Self::Weak => damage.saturating_mul(2),
            Self::Resistant => damage / 2,
            Self::Immune => 0,
        }
    }
}
