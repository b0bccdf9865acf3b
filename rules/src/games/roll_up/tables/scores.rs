//! Every number of a roll-up, and the sections that they are rolled in.

use std::ops::Range;

use crate::games::roll_up::verbs::arg;
use crate::sheet::{Choice, Command, Refusal};

/// A place in [`SCORES`]. Each comes after those that its formula needs.
pub type Score = usize;

pub const LUCK: Score = 0;
pub const ATTACK: Score = 1;
pub const MENTAL_ATTACK: Score = 3;
pub const DEFENSE: Score = 5;
pub const POISON: Score = 14;
pub const PERSONA: Score = 15;
pub const MUTATION: Score = 16;
pub const FEAR: Score = 17;
pub const SHOCK: Score = 18;
pub const WILL: Score = 19;
pub const LIFE: Score = 20;
pub const ENERGY: Score = 21;
pub const MAGIC: Score = 22;
pub const SOULMERE: Score = 23;
pub const STAMINA: Score = 24;
pub const IMBUE: Score = 25;
pub const UNDERSTANDING: Score = 26;
pub const MOBILITY: Score = 27;
pub const RESPONSE: Score = 28;
pub const INITIATIVE: Score = 29;
pub const WEIGHT: Score = 30;
pub const STRENGTH: Score = 31;
pub const TECH: Score = 32;

pub const ATTACKS: Range<Score> = ATTACK..DEFENSE;
pub const DEFENSES: Range<Score> = DEFENSE..9;
/// What is added to a d20 in play.
pub const ROLLED: Range<Score> = LUCK..PERSONA;
pub const TRAUMAS: Range<Score> = MUTATION..WILL;
/// The pools that leave a hero overwhelmed or out when they are empty.
pub const LIFELINES: Range<Score> = MUTATION..ENERGY;
pub const VITALS: Range<Score> = WILL..UNDERSTANDING;
/// What is spent and regained.
pub const POOLS: Range<Score> = MUTATION..UNDERSTANDING;
/// What a race adjusts.
pub const ADJUSTED: Range<Score> = LUCK..INITIATIVE;

/// The most of a pool, a score or a roll's modifier that is typed in.
pub const MAX_AMOUNT: i32 = 9_999;
/// The most Training, Brik or debt.
pub const MAX_PURSE: i32 = 99_999_999;
/// The largest race adjustment, base weight, face, tech or item bonus.
pub const MAX_FIGURE: i32 = 999;

/// Each score's saved id and its name.
#[rustfmt::skip]
pub const SCORES: [(&str, &str); 33] = [
    ("luck", "Luck"),
    ("attack", "Attack"), ("magic-attack", "Magic Attack"),
    ("mental-attack", "Mental Attack"), ("energy-attack", "Energy Attack"),
    ("defense", "Defense"), ("magic-defense", "Magic Defense"),
    ("mental-defense", "Mental Defense"), ("energy-defense", "Energy Defense"),
    ("diplomacy", "Diplomacy"), ("leadership", "Leadership"),
    ("discern-lie", "Discern Lie"), ("catch-spy", "Catch Spy"),
    ("detect-trap", "Detect Trap"), ("poison", "Poison"),
    ("persona", "Persona"), ("mutation", "Mutation Points"), ("fear", "Fear"), ("shock", "Shock"),
    ("will", "Will"), ("life", "Life"), ("energy", "Energy"), ("magic", "Magic"),
    ("soulmere", "Soulmere"), ("stamina", "Stamina"), ("imbue", "Imbue"),
    ("understanding", "Understanding"), ("mobility", "Mobility"), ("response", "Response"),
    ("initiative", "Initiative"), ("weight", "Weight"), ("strength", "Strength"), ("tech", "Tech"),
];

#[rustfmt::skip]
const PERSONAS: [&str; 20] = [
    "Azure Impatharic", "Impatharic", "Non-Pareil", "Generous", "Sympathetic",
    "Kind", "Warm", "Fair", "Even Handed", "Open Minded",
    "Non-Viable", "Unbiased", "Impartial", "Unemotional", "Callous",
    "Sociopathic", "Psychopathic", "Afreetious", "Tolmion", "Terra Tolmion",
];
/// The step that leaves Initiative alone.
pub const NON_VIABLE: i32 = 11;
pub const LAST_PERSONA: i32 = 20;

/// One section of the roll-up.
pub struct Part {
    pub id: &'static str,
    pub label: &'static str,
    pub title: &'static str,
    pub intro: &'static str,
    pub scores: Range<Score>,
    /// The sides of its bonus die, or 0 if it has none.
    pub bonus: i32,
}

#[rustfmt::skip]
pub static PARTS: [Part; 7] = [
    Part { id: "luck", label: "Luck", title: "How lucky are you?", scores: LUCK..ATTACK, bonus: 20,
        intro: "Half the die, or 15 and over on a face above 15. Nearly every later score adds half your Luck." },
    Part { id: "combat", label: "Combat", title: "How do you fight?", scores: ATTACK..DEFENSES.end, bonus: 20,
        intro: "Four attacks and four defenses, each a d20 and half your Luck." },
    Part { id: "interaction", label: "Interaction", title: "Who listens to you?", scores: 9..11, bonus: 20,
        intro: "Each is a d20 and half your Luck." },
    Part { id: "discerning", label: "Discerning", title: "What do you notice?", scores: 11..PERSONA, bonus: 20,
        intro: "Each is a d20 and half your Luck." },
    Part { id: "trauma", label: "Trauma", title: "What can you bear?", scores: PERSONA..WILL, bonus: 20,
        intro: "Persona is a step on a track of 20. The others are a d20 and half your Luck, and high is good." },
    Part { id: "vitality", label: "Vitality", title: "What keeps you going?", scores: WILL..MOBILITY, bonus: 30,
        intro: "The five great pools multiply two d20s, so a low die here is the best one to drop." },
    Part { id: "body", label: "Body", title: "How quick, and how heavy?", scores: MOBILITY..SCORES.len(), bonus: 0,
        intro: "Initiative is rolled once, for life. An even weight roll is added and an odd one taken off. The rest follow." },
];

pub fn id(score: Score) -> &'static str {
    SCORES[score].0
}

pub fn name(score: Score) -> &'static str {
    SCORES[score].1
}

/// The score with this id or name, in any case.
pub fn called(text: &str) -> Option<Score> {
    SCORES.iter().position(|(id, name)| *id == text || name.eq_ignore_ascii_case(text))
}

/// The same, if it is one of [`ROLLED`].
pub fn rolled_score(text: &str) -> Option<Score> {
    called(text).filter(|score| ROLLED.contains(score))
}

/// The bonus points that buy +1.
pub fn price(score: Score) -> i32 {
    match score {
        LUCK => 4,
        FEAR | SHOCK | SOULMERE | UNDERSTANDING => 2,
        _ => 1,
    }
}

pub fn defense_against(attack: Score) -> Score {
    attack + DEFENSE - ATTACK
}

/// The pool that an attack drains.
pub fn pool_hit_by(attack: Score) -> Score {
    if attack == MENTAL_ATTACK { WILL } else { LIFE }
}

pub fn persona_name(step: i32) -> &'static str {
    PERSONAS[step.clamp(1, LAST_PERSONA) as usize - 1]
}

/// "11 Non-Viable".
pub fn persona_step(step: i32) -> String {
    format!("{step} {}", persona_name(step))
}

pub fn persona_choices() -> impl Iterator<Item = Choice> {
    (1..=LAST_PERSONA).map(|step| Choice::new(step.to_string(), persona_step(step)))
}

pub fn choices(among: Range<Score>) -> Vec<Choice> {
    among.map(|score| Choice::new(id(score), name(score))).collect()
}

/// A command about one score.
pub fn about(verb: impl Into<Command>, score: Score) -> Command {
    verb.into().with(arg::SCORE, id(score))
}

/// A whole number in a table's cell, read as a typed one is. `None` if the cell is blank.
pub fn figure(cell: &str, least: i32, most: i32) -> Result<Option<i32>, Refusal> {
    const KEY: &str = "cell";
    Command::default().with(KEY, cell).number(KEY, least..=most)
}
