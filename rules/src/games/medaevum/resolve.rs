//! The rules as arithmetic. Nothing here allocates or rolls, so a simulation can call it freely.

use serde::{Deserialize, Serialize};

/// The sides of the panic die, and so the stress at which panic is certain.
pub const PANIC_DIE: i32 = 20;

/// How a d100 check ends, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    CriticalSuccess,
    Success,
    Failure,
    CriticalFailure,
}

impl Outcome {
    pub const ALL: [Self; 4] =
        [Self::CriticalSuccess, Self::Success, Self::Failure, Self::CriticalFailure];

    pub fn of(roll: i32, target: i32) -> Self {
        let doubles = roll % 11 == 0;
        match (roll, roll < target) {
            (..=5, _) => Self::CriticalSuccess,
            (95.., _) => Self::CriticalFailure,
            (_, true) if doubles => Self::CriticalSuccess,
            (_, false) if doubles => Self::CriticalFailure,
            (_, true) => Self::Success,
            (_, false) => Self::Failure,
        }
    }

    pub fn succeeds(self) -> bool {
        self <= Self::Success
    }

    pub fn name(self) -> &'static str {
        ["Critical success", "Success", "Failure", "Critical failure"][self as usize]
    }
}

/// Whether a check is rolled twice, and which roll counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edge {
    #[default]
    Even,
    Advantage,
    Disadvantage,
}

impl Edge {
    pub fn of(advantage: bool, disadvantage: bool) -> Self {
        match (advantage, disadvantage) {
            (true, false) => Self::Advantage,
            (false, true) => Self::Disadvantage,
            _ => Self::Even,
        }
    }

    /// The roll that counts. The outcome comes before the number, since 44 can beat 12.
    pub fn keep(self, first: i32, second: i32, target: i32) -> i32 {
        let rank = |roll| (Outcome::of(roll, target), roll);
        match self {
            Self::Even => first,
            Self::Advantage => rank(first).min(rank(second)).1,
            Self::Disadvantage => rank(first).max(rank(second)).1,
        }
    }

    /// In how many of the 10,000 pairs of d100 each roll counts, from 1 up.
    pub fn weights(self, target: i32) -> [i32; 100] {
        let mut weights = [100; 100];
        let mut better = 0;
        for outcome in Outcome::ALL {
            for roll in (1..=100).filter(|&roll| Outcome::of(roll, target) == outcome) {
                weights[roll as usize - 1] = match self {
                    Self::Even => 100,
                    Self::Advantage => 199 - 2 * better,
                    Self::Disadvantage => 1 + 2 * better,
                };
                better += 1;
            }
        }
        weights
    }

    /// The chance of each of [`Outcome::ALL`].
    pub fn chances(self, target: i32) -> [f64; 4] {
        let mut pairs = [0; 4];
        for (roll, weight) in (1..).zip(self.weights(target)) {
            pairs[Outcome::of(roll, target) as usize] += weight;
        }
        pairs.map(|count| f64::from(count) / 10_000.0)
    }

    pub fn chance_to_succeed(self, target: i32) -> f64 {
        let [critical, plain, ..] = self.chances(target);
        critical + plain
    }
}

/// Stress after a rest save. `wiped` is what a critical success leaves.
pub fn after_rest(stress: i32, roll: i32, save: i32, minimum: i32, wiped: i32) -> i32 {
    match Outcome::of(roll, save) {
        Outcome::CriticalSuccess => wiped.min(stress),
        Outcome::Success => (stress - (save - roll)).max(minimum.min(stress)),
        Outcome::Failure => stress + 1,
        Outcome::CriticalFailure => stress + 2,
    }
}

pub fn panics(roll: i32, stress: i32) -> bool {
    roll <= stress
}

pub fn chance_to_panic(stress: i32) -> f64 {
    f64::from(stress.clamp(0, PANIC_DIE)) / f64::from(PANIC_DIE)
}

pub fn repair_cost(points: i32, craft: bool) -> i32 {
    points * if craft { 10 } else { 20 }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cover {
    #[default]
    None,
    Light,
    Heavy,
    Wall,
}

impl Cover {
    /// Its AV, or a wall's DR.
    pub fn value(self) -> i32 {
        [0, 5, 10, 5][self as usize]
    }
}

/// What stands between a hit and a body, outermost first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Guard {
    pub cover: Cover,
    /// The shield's AV, or 0.
    pub shield: i32,
    pub dr: i32,
    pub av: i32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hit {
    pub damage: i32,
    pub anti_armour: bool,
    /// Cover and shield count: it is ranged, or the GM says that they block this blow.
    pub blockable: bool,
    pub ranged: bool,
}

/// How much of a hit is left after each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    pub past_cover: i32,
    pub past_shield: i32,
    pub past_dr: i32,
    pub to_health: i32,
}

impl Guard {
    /// Takes a hit, and wears or loses the layers that it pierces.
    pub fn take(&mut self, hit: Hit, shields_wear: bool) -> Passage {
        let pierces = |damage: i32, av: i32| av > 0 && damage >= av;
        let mut left = hit.damage.max(0);
        let mut past_cover = left;
        if hit.blockable {
            past_cover = (left - self.cover.value()).max(0);
            if self.cover != Cover::Wall && pierces(left, self.cover.value()) {
                self.cover = Cover::None;
            }
            left = (past_cover - self.shield).max(0);
            if pierces(past_cover, self.shield) {
                self.shield = if shields_wear { self.shield - 1 } else { 0 };
            }
        }
        let past_dr = (left - self.dr).max(0);
        let (to_health, wears) = if hit.anti_armour {
            (past_dr, left > 0 && self.av > 0)
        } else {
            ((past_dr - self.av).max(0), pierces(past_dr, self.av))
        };
        self.av -= i32::from(wears);
        Passage { past_cover, past_shield: left, past_dr, to_health }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Body {
    pub health: i32,
    pub max_health: i32,
    pub wounds: i32,
    pub max_wounds: i32,
}

impl Body {
    /// Loses health, with a wound and a refill at 0. True if that incapacitates them.
    pub fn lose(&mut self, mut damage: i32, excess_carries: bool) -> bool {
        while damage >= self.health {
            damage = if excess_carries { damage - self.health } else { 0 };
            self.health = self.max_health.max(1);
            self.wounds += i32::from(self.wounds < self.max_wounds);
            if self.wounds >= self.max_wounds {
                return true;
            }
        }
        self.health -= damage.max(0);
        false
    }
}

/// What has become of someone who fell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// Nobody has checked the body, so the death table is not rolled yet.
    #[default]
    Unknown,
    Dead,
    Coma,
    Dying,
    Waking,
    /// Was dying, and had first aid in time.
    Stable,
}

impl Fate {
    /// The death table.
    pub fn of(d10: i32) -> Self {
        match d10 {
            ..=2 => Self::Dead,
            3..=4 => Self::Coma,
            5..=9 => Self::Dying,
            _ => Self::Waking,
        }
    }
}

/// An incapacitated character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Down {
    pub fate: Fate,
    /// Rounds since the fall.
    pub rounds: i32,
    /// In rounds since the fall: the last for first aid, or the one in which they wake.
    pub limit: i32,
}

impl Down {
    /// Where this stands once the rounds are counted. `None` if they have woken.
    pub fn settled(self) -> Option<Self> {
        match self.fate {
            Fate::Dying if self.rounds > self.limit => Some(Self { fate: Fate::Dead, ..self }),
            Fate::Waking if self.rounds >= self.limit => None,
            _ => Some(self),
        }
    }
}
