//! Health, energy, trauma and the speed count.

use super::numbers::Score::{Constitution, Intelligence, Speed};
use super::parts::Hero;
use crate::dice::Expression;
use crate::games::arda::resolve::DEAD;
use crate::games::arda::saved::Track;
use crate::games::arda::tables::gear::RUBY_IOUN;
use crate::games::arda::tables::magic::{ENERGY, PLAIN_WEAPONS, WEAPONS};
use crate::games::arda::tables::{FAZED, REGENERATION, ROUND, SLOWED, TIRED, UNCONSCIOUS};
use crate::games::arda::words::{INITIATIVE, RECOVERING};
use crate::kit::Lifeline;
use crate::kit::effects::ACTING;
use crate::records::{Degree, Op};
use crate::sheet::Explained;

/// The extra that holds the d100 of rolled energy.
pub const ENERGY_DIE: &str = "energy-die";

fn named(label: &'static str) -> Explained {
    Explained::new(label, label)
}

impl Hero<'_> {
    pub fn full_health(self) -> Explained {
        let number = named("Health")
            .term("base", if self.rules().modern { 150 } else { 100 })
            .plus("Constitution × level", self.modifier(Constitution) * self.level());
        self.adjusted(number).at_least(1)
    }

    pub fn health(self) -> i32 {
        match self.state.get(Track::Fallen) {
            0 => self.lifeline().left(),
            below => (-below).max(DEAD),
        }
    }

    pub fn lifeline(self) -> Lifeline {
        Lifeline {
            label: "Health",
            max: self.figure(Self::full_health),
            lost: self.state.get(Track::Damage),
        }
    }

    pub fn is_dead(self) -> bool {
        self.health() == DEAD
    }

    pub fn is_bloodied(self) -> bool {
        self.health() <= self.figure(Self::full_health) / 2
    }

    /// A stat block's foe is beaten at 0, where a hero fights on.
    pub fn has_fallen(self) -> bool {
        self.health() < i32::from(self.is_stat_block())
    }

    /// Dead or unconscious.
    pub fn is_out(self) -> bool {
        self.has_fallen() || self.is(UNCONSCIOUS)
    }

    /// Why they cannot act, or nothing.
    pub fn unable(self) -> String {
        match self.held().forbids(ACTING) {
            _ if self.is_dead() => "They are dead.".to_owned(),
            _ if self.is_out() => "They are unconscious.".to_owned(),
            Some(FAZED) => "They are fazed.".to_owned(),
            Some(by) => format!("{by}: they have no action."),
            None => String::new(),
        }
    }

    pub fn shock_value(self) -> Explained {
        let fifth = self.figure(Self::full_health) / 5;
        self.adjusted(named("Shock value").term("a fifth of full health", fifth)).at_least(1)
    }

    pub fn surge(self) -> Explained {
        let quarter = self.figure(Self::full_health) / 4;
        self.adjusted(named("Healing surge").term("a quarter of full health", quarter))
    }

    pub fn surges_left(self) -> Explained {
        let a_day = self.with(named("Surges left").term("base", 9), Constitution);
        self.adjusted(a_day.plus("used today", -self.state.get(Track::Surges))).at_least(0)
    }

    /// Health regained each round or waking minute.
    pub fn recovery(self) -> Explained {
        self.adjusted(named("Recovery").term("base", 5)).at_least(0)
    }

    pub fn recovers(self) -> bool {
        self.held().forbids(RECOVERING).is_none() && !self.is_dead()
    }

    pub fn needs_food(self) -> bool {
        let bodiless = ["Etherealness", "Gaseous form", "Energy body"];
        self.rules().hunger && !bodiless.iter().any(|form| self.has(form))
    }

    /// How many d10 they regain each round or minute, besides their recovery.
    pub fn regeneration(self) -> i32 {
        let is_fast =
            self.has(REGENERATION[1]) || self.has(REGENERATION[2]) || self.wears_bioarmor();
        if is_fast { 2 } else { self.has(REGENERATION[0]).into() }
    }

    pub fn bleeding(self) -> Option<Expression> {
        self.rules().bleeding(Track::CUTS.map(|cuts| self.state.get(cuts)))
    }

    pub fn max_energy(self) -> Explained {
        let number = named("Energy").term("base", 100);
        let number = if self.rules().rolled_energy {
            number.term("d100", self.extra(ENERGY_DIE))
        } else {
            number.plus("Intelligence × 10", 10 * self.modifier(Intelligence))
        };
        self.adjusted(number).at_least(0)
    }

    pub fn owes_energy_die(self) -> bool {
        self.rules().rolled_energy && self.extra(ENERGY_DIE) == 0 && !self.is_stat_block()
    }

    pub fn energy(self) -> i32 {
        (self.figure(Self::max_energy) - self.state.get(Track::EnergySpent)).max(0)
    }

    pub fn fatigue(self) -> Explained {
        self.adjusted(self.with(self.with(named("Fatigue"), Intelligence), Constitution))
    }

    pub fn is_tired(self) -> bool {
        self.is(TIRED) || !self.is_stat_block() && self.health() - self.fatigue().total() <= 50
    }

    pub fn trauma(self) -> i32 {
        self.state.get(Track::Trauma)
    }

    pub fn trauma_limit(self) -> Explained {
        let mut number = named("Trauma limit").term("base", 15);
        for (feat, amount) in [("Resilience", 10), ("Prescience", 15)] {
            number = number.plus(feat, if self.has(feat) { amount } else { 0 });
        }
        self.adjusted(number).at_least(1)
    }

    pub fn is_insane(self) -> bool {
        self.trauma() >= self.figure(Self::trauma_limit) || self.state.get(Track::Forced) > 0
    }

    /// Whether a failed trauma test miscasts.
    pub fn miscasts(self) -> bool {
        self.is_insane() || self.rules().sane_miscasts
    }

    pub fn seconds_per_action(self) -> i32 {
        let slowed = self.effects(SLOWED).map(|held| held.amount.max(0)).max();
        (60 / self.value(Speed)).max(1) + slowed.unwrap_or(0)
    }

    pub fn actions(self) -> Explained {
        let seconds = self.seconds_per_action();
        let number = if self.rules().one_action {
            named("Actions").term("a round", 1)
        } else {
            named("Actions").term(format!("at {seconds} seconds each"), (ROUND / seconds).max(1))
        };
        self.adjusted(number).at_least(1)
    }

    pub fn initiative(self) -> Explained {
        self.adjusted(named(INITIATIVE).term("Speed", self.value(Speed)))
    }

    pub fn resistance(self) -> Explained {
        self.adjusted(named("Resistance").plus(RUBY_IOUN, 10 * i32::from(self.wears(RUBY_IOUN))))
    }

    /// The kinds of damage that cannot hurt them.
    pub fn immunities(self) -> String {
        let mut kinds = Vec::new();
        self.held().each(&mut |one| {
            let kind = if one.change.on.is_empty() { "Everything" } else { &one.change.on };
            if one.change.op == Op::Takes(Degree::Immune) && !kinds.contains(&kind) {
                kinds.push(kind);
            }
        });
        kinds.join(", ")
    }

    /// Whether they take a kind of weapon, or a spell's elements, in this degree. A blend needs it
    /// for each of its elements.
    pub fn takes(self, degree: Degree, source: &str) -> bool {
        let mut kinds = Vec::new();
        self.held().each(&mut |one| {
            kinds.extend((one.change.op == Op::Takes(degree)).then_some(&one.change.on));
        });
        let to = |name: &str| kinds.iter().any(|kind| kind.eq_ignore_ascii_case(name));
        match source {
            _ if to("") => true,
            "" => false,
            PLAIN_WEAPONS => to(WEAPONS) || to(PLAIN_WEAPONS),
            WEAPONS => to(WEAPONS),
            _ => to(ENERGY) || source.split(", ").all(to),
        }
    }
}
