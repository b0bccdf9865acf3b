//! What a hero's record holds: choices, rolls and what has befallen them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::resolve::Down;
use crate::dice::Expression;
use crate::kit::limits::{all_within, lists_fit, within};

/// The most of anything that is typed in, and of stress, which the rules leave uncapped.
pub const MAX_AMOUNT: i32 = 9_999;
pub const MAX_PENCE: i32 = 999_999;
/// The most AV, DR, bleeding or rounds of a condition.
pub const MAX_FIGURE: i32 = 99;
/// Seconds. The book gives no length, so it is a house default.
pub const ROUND: i32 = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    pub region: String,
    pub lineage: String,
    /// What the dice showed, by the id of an attribute or save, or `health`.
    pub rolls: BTreeMap<String, i32>,
    /// Copied from paper, so no roll is owed. One that is missing counts as an average one.
    pub copied: bool,
    /// Its id in the table of classes.
    pub class: String,
    /// The id of the attribute that takes the class's "any one".
    pub chosen: String,
    /// In a draft: what was chosen for each other class that it has looked at.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub chosen_before: BTreeMap<String, String>,
    pub skills: Vec<Skill>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    pub id: String,
    /// Its id in the table of starter skills, or any name.
    pub name: String,
    /// The same from before its owner renamed it, which weapons and the rules still know it by.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub known_as: String,
    /// Its id in the table of tiers.
    pub tier: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    pub pence: i32,
    /// A draft's purse was emptied by hand, so it is not waiting for its roll.
    #[serde(skip_serializing_if = "crate::records::is_default")]
    pub emptied: bool,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Weapon,
    Armour,
    Shield,
    #[default]
    Other,
}

/// How far a weapon reaches. As a number, the movements that it takes to close the gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Range {
    #[default]
    Adjacent,
    Close,
    Far,
    Extreme,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub kind: Kind,
    pub note: String,
    pub damage: Option<Expression>,
    pub range: Range,
    pub anti_armour: bool,
    /// The [`Skill::key`] of the skill that its attacks use unless another is picked.
    pub skill: String,
    pub max_av: i32,
    pub lost_av: i32,
    pub dr: i32,
    /// Armour that is worn, or a shield that is carried ready.
    pub in_use: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub damage: i32,
    /// Maximum health lost for good on the death table.
    pub scars: i32,
    /// Where stress stood before it first moved. Until then it follows their minimum.
    pub stress: Option<i32>,
    /// How far it has moved since.
    pub stress_gained: i32,
    pub wounds: Vec<Wound>,
    pub bleeding: i32,
    pub down: Option<Down>,
    /// Since their last rest, they have tried to heal someone.
    pub has_healed: bool,
    /// Since their last rest, someone has tried to heal them.
    pub was_healed: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Wound {
    pub id: String,
    /// Empty until it is rolled, chosen or described.
    pub name: String,
    pub text: String,
    pub tended: bool,
    /// They have rested since it was tended.
    pub rested: bool,
}

impl Range {
    pub const ALL: [Self; 4] = [Self::Adjacent, Self::Close, Self::Far, Self::Extreme];
    pub const NAMES: [&str; 4] = ["Adjacent", "Close", "Far", "Extreme"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|range| range.name().eq_ignore_ascii_case(name))
    }
}

impl Skill {
    /// What a weapon or a rule calls for it by.
    pub fn key(&self) -> &str {
        if self.known_as.is_empty() { &self.name } else { &self.known_as }
    }
}

impl Item {
    pub fn av(&self) -> i32 {
        (self.max_av - self.lost_av).max(0)
    }

    pub fn title(&self) -> &str {
        if self.name.is_empty() { "New item" } else { &self.name }
    }

    pub fn protects(&self) -> bool {
        matches!(self.kind, Kind::Armour | Kind::Shield)
    }
}

impl Gear {
    /// The place of the armour or shield that counts.
    pub fn place_in_use(&self, kind: Kind) -> Option<usize> {
        self.items.iter().position(|item| item.kind == kind && item.in_use)
    }

    pub fn in_use(&self, kind: Kind) -> Option<&Item> {
        self.items.get(self.place_in_use(kind)?)
    }
}

fn check_damage(dice: &Expression) -> Result<(), String> {
    let (least, most) = dice.bounds().into_inner();
    if most.max(-least) > MAX_AMOUNT.into() {
        return Err(format!("A weapon can deal at most {MAX_AMOUNT} damage."));
    }
    dice.check_as_damage()
}

pub fn is_sane_damage(dice: &Expression) -> bool {
    check_damage(dice).is_ok()
}

pub fn check(build: &Build, gear: &Gear, state: &State) -> Result<(), String> {
    lists_fit(&[build.skills.len(), gear.items.len(), state.wounds.len()])?;
    all_within("creation roll", build.rolls.values(), 0, 20)?;
    within("pence", gear.pence, 0, MAX_PENCE)?;
    for item in &gear.items {
        within("AV", item.max_av, 0, MAX_FIGURE)?;
        within("lost AV", item.lost_av, 0, MAX_FIGURE)?;
        within("DR", item.dr, 0, MAX_FIGURE)?;
        item.damage.iter().try_for_each(check_damage)?;
    }
    within("damage", state.damage, 0, MAX_AMOUNT)?;
    within("lost health", state.scars, 0, MAX_AMOUNT)?;
    within("stress", state.stress.unwrap_or(0), 0, MAX_AMOUNT)?;
    within("stress gained", state.stress_gained, -MAX_AMOUNT, MAX_AMOUNT)?;
    within("bleeding", state.bleeding, 0, MAX_FIGURE)?;
    let down = state.down.unwrap_or_default();
    within("rounds since the fall", down.rounds, 0, MAX_AMOUNT)?;
    within("limit in rounds", down.limit, 0, MAX_AMOUNT + 10)
}
