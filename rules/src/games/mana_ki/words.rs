//! What Mana & Ki’s effects can change, and its conditions.

use super::tables::book::{
    self, CONDITION_EFFECTS, CONDITIONS, EFFECTS, HEALING, ICE, STAT_IDS, STATS, TRUE,
};
use super::tables::{DAMAGE_TAKEN, Pool, ROUND};
use super::verbs::arg::{AC, ACTIONS, SAC, SPEED};
use crate::kit::effects::{
    ACTING, ALL_ROLLS, Condition, DAMAGE_DEALT, REACTING, Subject, TO_HIT, Vocabulary,
};
use crate::records::{Change, Op};

pub const USUAL_DC: i32 = 12;
pub const MAX_TARGET: i32 = 999;

/// The key of a cast that is paid for and waits. Its source is what is cast, and its amount the tier.
pub const SUSPENDED: &str = "suspended-cast";

pub const ATTACKS_ON: &str = "attacks-on";
pub const HEALING_GIVEN: &str = "healing-given";
/// By [`STATS`]: the checks, contests and saves of each.
pub const STAT_ROLLS: [&str; 6] = [
    "strength-rolls",
    "dexterity-rolls",
    "constitution-rolls",
    "intelligence-rolls",
    "wisdom-rolls",
    "charisma-rolls",
];

pub const MOVING: &str = "movement";
pub const SPEAKING: &str = "verbal-magic";
pub const DODGING: &str = "dexterity-saves";
/// What forbids all that is paid for in mana, and in ki.
pub const DRAWING: [&str; 2] = ["Mana", "Ki"];

/// In melee, at range, and then by what is paid: nothing, mana or ki.
pub const ATTACKS: [&str; 5] = ["melee", "ranged", "with-weapons", "with-mana", "with-ki"];
/// The same attacks, as their target meets them.
pub const ATTACKED: [&str; 5] =
    ["against-melee", "against-ranged", "against-weapons", "against-mana", "against-ki"];
pub const CHECKS: &str = "checks";
pub const SAVES: &str = "saves";

const TAGS: &[(&str, &str)] = &[
    (ATTACKS[0], "in melee"),
    (ATTACKS[1], "at range"),
    (ATTACKS[2], "with weapons"),
    (ATTACKS[3], "with magic"),
    (ATTACKS[4], "with ki"),
    (ATTACKED[0], "against melee attacks"),
    (ATTACKED[1], "against ranged attacks"),
    (ATTACKED[2], "against weapons"),
    (ATTACKED[3], "against magic"),
    (ATTACKED[4], "against ki"),
    (CHECKS, "in checks"),
    (SAVES, "in saves"),
    (EFFECTS[0], "from Bludgeoning"),
    (EFFECTS[1], "from Slashing"),
    (EFFECTS[2], "from Magical Slashing"),
    (EFFECTS[3], "from Piercing"),
    (EFFECTS[4], "from Magical"),
    (EFFECTS[5], "from Fire"),
    (EFFECTS[6], "from Heat"),
    (EFFECTS[7], "from Ice"),
    (EFFECTS[8], "from Unholy"),
    (EFFECTS[9], "from Psychic"),
    (EFFECTS[10], "from Poison"),
    (EFFECTS[11], "from Necrotic"),
];
const RESISTED: &[&str] = EFFECTS.split_at(TRUE).0;

/// Two thirds is no whole per cent, so Frostbite's share of speed is in the rule of speed.
fn changes(condition: book::Condition) -> Vec<Change> {
    use book::Condition::*;
    let (forbid, clumsy) =
        (|what| Change::new(what, Op::Forbid), Change::new(TO_HIT, Op::Disadvantage));
    match condition {
        Grapple => vec![forbid(MOVING), clumsy],
        Prone => vec![
            Change::new(SPEED, Op::Scale(25)),
            Change::new(ATTACKS_ON, Op::Advantage),
            forbid(DODGING),
        ],
        Slow => vec![Change::new(SPEED, Op::Scale(50))],
        Stunned | TimeFreeze => [ACTING, REACTING, MOVING].map(forbid).to_vec(),
        Blindness | Discombobulated => vec![clumsy],
        Frostbite => vec![Change::new(DAMAGE_TAKEN, Op::Scale(120)).when(EFFECTS[ICE])],
        Silence => vec![forbid(SPEAKING)],
    }
}

fn condition(which: book::Condition) -> Condition {
    let (name, about) = (CONDITIONS[which as usize], CONDITION_EFFECTS[which as usize]);
    Condition { gist: about.to_owned(), ..Condition::new(name, name, about, changes(which)) }
}

fn subjects() -> Vec<Subject> {
    let mut all = vec![
        Subject::number(AC, "AC").tagged(&ATTACKED),
        Subject::number(SAC, "SAC").tagged(&ATTACKED),
        Subject::bonus(TO_HIT, "attack rolls").rolled().tagged(&ATTACKS),
        Subject::bonus(DAMAGE_DEALT, "damage dealt").tagged(&ATTACKS),
        Subject::number(DAMAGE_TAKEN, "damage taken").tagged(RESISTED),
        Subject::bonus(ATTACKS_ON, "attacks at them").rolled().tagged(&ATTACKED),
        Subject::bonus(HEALING_GIVEN, "healing given"),
        Subject::bonus(ALL_ROLLS, "every d20").rolled().tagged(&[CHECKS, SAVES]),
        Subject::number("initiative", "Initiative").rolled(),
        Subject::number(SPEED, "Speed"),
        Subject::number(ACTIONS, "Actions"),
        Subject::number("reactions", "Reactions"),
        Subject::number("spell-modifier", "Spell modifier"),
        Subject::number("proficiency", "Proficiency"),
    ];
    all.extend(Pool::ALL.map(|pool| Subject::number(pool.id(), &format!("Max {}", pool.name()))));
    for ((id, name), rolls) in STAT_IDS.into_iter().zip(STATS).zip(STAT_ROLLS) {
        all.push(Subject::number(id, &format!("{name} score")));
        all.push(Subject::bonus(rolls, &format!("{name} rolls")).rolled().tagged(&[CHECKS, SAVES]));
    }
    all
}

pub fn vocabulary() -> Vocabulary {
    let save = |(id, name)| (id, format!("{name} save"));
    let about = "It is paid for. Once time runs again, it is finished for no action";
    let suspended = Condition {
        gist: "paid for, and waits to be finished".to_owned(),
        boon: true,
        unlisted: true,
        ..Condition::new(SUSPENDED, "Suspended cast", about, Vec::new())
    };
    Vocabulary {
        round: ROUND,
        conditions: book::Condition::ALL.into_iter().map(condition).chain([suspended]).collect(),
        subjects: subjects(),
        tags: TAGS,
        edges: Some(["advantage", "disadvantage"]),
        kinds: EFFECTS[..HEALING].iter().map(|&name| (name, name)).collect(),
        pools: &["Mana", "Ki", "HP", "Madness", "Exhaustion"],
        saves: STAT_IDS.into_iter().zip(STATS).map(save).collect(),
        against: ("against DC", [1, MAX_TARGET], USUAL_DC),
        own: Default::default(),
        forbidden: &[
            (ACTING, "act"),
            (REACTING, "react"),
            (MOVING, "move"),
            (SPEAKING, "cast verbal magic"),
            (DRAWING[0], "pay in mana"),
            (DRAWING[1], "pay in ki"),
            (DODGING, "pass Dexterity saves"),
        ],
    }
}
