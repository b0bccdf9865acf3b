//! What a hero's record holds: choices, rolls and what has befallen them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::tables::{SKILLS, STARTING_GOLD};
use crate::dice::Expression;
use crate::kit::limits::{all_within, lists_fit, within};
use crate::records::is_default;
use crate::sheet::Command;

/// The most of anything that is typed in.
pub const MAX_AMOUNT: i32 = 9_999;
/// The most experience or gold, and the furthest that any count goes.
pub const MAX_COUNT: i32 = 2_000_000;
/// The most points, ranks or bonus in one place.
pub const MAX_RANKS: i32 = 999;
/// The source of the points that are spent at creation.
pub const POINT_BUY: &str = "point buy";

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    /// Race, size, alignment and the rest of who they are.
    pub words: BTreeMap<String, String>,
    pub xp: i32,
    /// What each source gives to Strength, Intelligence, Charisma, Dexterity and Constitution.
    pub scores: BTreeMap<String, [i32; 5]>,
    /// Ranks in verbal methods and forms, by name.
    pub ranks: BTreeMap<String, i32>,
    /// Feats and skill points bought, magic points awarded, and the energy die.
    pub extras: BTreeMap<String, i32>,
    pub skills: Vec<Skill>,
    pub feats: Vec<Feat>,
    pub spells: Vec<Learned>,
    /// Copied from paper or a stat block, so held to no budget.
    pub copied: bool,
    /// In a draft: the experience that it had before it looked at another level, or 0.
    #[serde(skip_serializing_if = "is_default")]
    pub xp_before: i32,
    /// In a draft: the feats that were unpicked, so that picking one again brings back its note.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unpicked: Vec<Feat>,
}

impl Default for Build {
    fn default() -> Self {
        let skill = |&(name, score): &(&str, &str)| Skill {
            id: name.to_ascii_lowercase(),
            name: name.to_owned(),
            score: score.to_owned(),
            ..Skill::default()
        };
        Self {
            words: BTreeMap::new(),
            xp: 0,
            scores: [(POINT_BUY.to_owned(), [16; 5])].into(),
            ranks: BTreeMap::new(),
            extras: BTreeMap::new(),
            skills: SKILLS.iter().map(skill).collect(),
            feats: Vec::new(),
            spells: Vec::new(),
            copied: false,
            xp_before: 0,
            unpicked: Vec::new(),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    pub id: String,
    pub name: String,
    /// The name of the score whose modifier it adds, or `None`.
    pub score: String,
    pub ranks: i32,
    pub trained: bool,
}

/// A feat or a special ability.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Feat {
    pub id: String,
    pub name: String,
    /// What one of the player's own does, or the weapon of a proficiency or a focus.
    pub note: String,
    /// Racial or a gift, so it fills no slot.
    pub free: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learned {
    pub id: String,
    pub name: String,
    /// 0 for an invented ability, which has none.
    pub rank: i32,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Gear {
    pub gold: i32,
    pub items: Vec<Item>,
    pub favourites: Vec<Favourite>,
}

impl Default for Gear {
    fn default() -> Self {
        Self { gold: STARTING_GOLD, items: Vec::new(), favourites: Vec::new() }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Item {
    pub id: String,
    pub name: String,
    /// Its name in the book's tables, or empty for the player's own.
    pub model: String,
    pub note: String,
    pub count: i32,
    pub equipped: bool,
    /// Armour that was put on in a hurry.
    pub hasty: bool,
    /// Added to a weapon's attack and damage, and to AC by anything else that is equipped.
    pub bonus: i32,
    /// In pounds, for the player's own.
    pub weight: i32,
    /// In place of the model's. They make a weapon of the player's own.
    pub dice: Option<Expression>,
    /// The element of a weapon whose damage is magical.
    pub element: String,
    pub used_today: i32,
    /// Uses that count toward breakage.
    pub wear: i32,
    pub broken: bool,
    /// The ability that is tied to it in a modern campaign.
    pub grants: String,
    pub implant: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Favourite {
    pub id: String,
    pub name: String,
    pub spell: Command,
    /// The id of the friend whom it is cast on, or empty to ask.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub target: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// By [`Track`]. One that is absent is 0.
    pub tracks: BTreeMap<String, i32>,
    pub aspects: Vec<Aspect>,
}

/// One side of a god, and the faith ranks that worship has earned in it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Aspect {
    pub id: String,
    pub name: String,
    pub ranks: i32,
}

/// A count that a hero's state keeps.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Track {
    /// Negative while they are over full health.
    Damage,
    /// How far below 0 their health is: 1 is unconscious, 2 dead.
    Fallen,
    /// Damage taken since the last shock roll.
    Shock,
    EnergySpent,
    StaminaSpent,
    Trauma,
    /// 1 while they are insane whatever their trauma.
    Forced,
    /// Minutes toward the next point of trauma that fades.
    Calm,
    Surges,
    SecondWind,
    Nonlethal,
    Inspiration,
    GoodActs,
    BadActs,
    /// Checks still owed to a demon.
    Lashes,
    /// 1 once a summoned spirit's time is up.
    Departed,
    Mishaps,
    Hunger,
    /// Minutes since they ate, since four hours' rest, and since daily uses came back.
    Unfed,
    Awake,
    Day,
    /// Minutes of rest toward the next hunger cleared, the next nonlethal point cleared, and the
    /// day's four hours, and of sleep toward a night's.
    RestedFed,
    RestedSapped,
    Rested,
    Slept,
    MinorCuts,
    MediumCuts,
    MajorCuts,
    ExtremeCuts,
    DeadlyCuts,
}

impl Track {
    /// How many wounds of each severity are bleeding.
    pub const CUTS: [Self; 5] =
        [Self::MinorCuts, Self::MediumCuts, Self::MajorCuts, Self::ExtremeCuts, Self::DeadlyCuts];
}

impl State {
    pub fn get(&self, track: Track) -> i32 {
        self.tracks.get(<&str>::from(track)).copied().unwrap_or(0)
    }

    pub fn set(&mut self, track: Track, value: i32) {
        let signed = matches!(track, Track::Damage | Track::EnergySpent | Track::StaminaSpent);
        let least = if signed { -MAX_AMOUNT } else { 0 };
        set_count(&mut self.tracks, track.into(), value.clamp(least, MAX_COUNT));
    }

    pub fn add(&mut self, track: Track, amount: i32) {
        self.set(track, self.get(track) + amount);
    }
}

/// Sets a count in a map that keeps no zeros.
pub fn set_count(counts: &mut BTreeMap<String, i32>, key: &str, value: i32) {
    if value == 0 {
        counts.remove(key);
    } else {
        counts.insert(key.to_owned(), value);
    }
}

pub fn check(build: &Build, gear: &Gear, state: &State) -> Result<(), String> {
    within("earlier experience", build.xp_before, 0, MAX_COUNT)?;
    within("experience", build.xp, 0, MAX_COUNT)?;
    within("gold", gear.gold, -MAX_COUNT, MAX_COUNT)?;
    all_within("score points", build.scores.values().flatten(), -MAX_RANKS, MAX_RANKS)?;
    all_within("ranks", build.ranks.values().chain(build.extras.values()), 0, MAX_RANKS)?;
    all_within("skill ranks", build.skills.iter().map(|skill| &skill.ranks), 0, MAX_RANKS)?;
    all_within("spell rank", build.spells.iter().map(|spell| &spell.rank), 0, MAX_RANKS)?;
    for item in &gear.items {
        item.dice.iter().try_for_each(Expression::check_as_damage)?;
        within("item’s bonus", item.bonus, -MAX_RANKS, MAX_RANKS)?;
        let counts = [item.count, item.weight, item.used_today, item.wear];
        all_within("item’s count, weight and uses", &counts, 0, MAX_RANKS)?;
    }
    for (track, &count) in &state.tracks {
        let signed = track == "damage" || track.ends_with("-spent");
        within("counts", count, if signed { -MAX_AMOUNT } else { 0 }, MAX_COUNT)?;
    }
    all_within("faith ranks", state.aspects.iter().map(|aspect| &aspect.ranks), 0, MAX_AMOUNT)?;
    lists_fit(&[build.scores.len(), build.skills.len(), build.feats.len(), build.spells.len()])?;
    lists_fit(&[build.ranks.len(), gear.items.len(), gear.favourites.len(), state.aspects.len()])
}
