//! What Roll-Up's effects can change.

use super::house::House;
use super::tables::scores::*;
use super::tables::{EFFECTS, Table};
use crate::kit::effects::{
    ACTING, ALL_ROLLS, Condition, DAMAGE_DEALT, Subject, TO_HIT, Vocabulary,
};
use crate::sheet::TableRow;

/// A house default, in seconds.
pub const ROUND: i32 = 6;
pub const EVERY_DEFENSE: &str = "defenses";
pub const ATTACKING: &str = "attacking";
/// The kind of damage that each attack deals.
const KINDS: [&str; 4] = ["physical", "magic", "mental", "energy"];
/// Each pair is for a blow, and then for a shot.
pub const RANGES: [&str; 2] = ["melee", "ranged"];
pub const AGAINST: [&str; 2] = ["against-melee", "against-ranged"];
const ATTACK_TAGS: [&str; 6] = [KINDS[0], KINDS[1], KINDS[2], KINDS[3], RANGES[0], RANGES[1]];
const POOL_LABELS: [&str; 10] = [
    "Energy",
    "Magic",
    "Soulmere",
    "Stamina",
    "Imbue",
    "Life",
    "Will",
    "Fear",
    "Shock",
    "Mutation Points",
];

pub fn kind_of(attack: Score) -> &'static str {
    KINDS[attack - ATTACK]
}

/// The pool that a kind of damage comes off.
pub fn pool_hurt_by(kind: &str) -> Score {
    if kind == kind_of(MENTAL_ATTACK) { WILL } else { LIFE }
}

fn subject(score: Score) -> Subject {
    let (key, label) = SCORES[score];
    match score {
        _ if ATTACKS.contains(&score) => Subject::number(key, label).tagged(&RANGES),
        _ if DEFENSES.contains(&score) => Subject::number(key, label).tagged(&AGAINST),
        _ if POOLS.contains(&score) => Subject::number(key, &format!("Max {label}")),
        TECH => Subject::bonus(key, label),
        _ => Subject::number(key, label),
    }
}

fn condition(id: &str, row: &TableRow) -> Condition {
    let does = row.workings(EFFECTS);
    let boon = !does.is_empty() && does.changes.iter().all(|change| change.op.helps());
    Condition { boon, does, ..Condition::new(id, row.cell(0), row.cell(1), Vec::new()) }
}

pub fn vocabulary(house: &House) -> Vocabulary {
    let listed = house.tables.rows(Table::Conditions).iter().map(|row| condition(row.id(), row));
    let traits =
        house.traits.all().map(|one| Condition { unlisted: true, ..condition(&one.key, &one.row) });
    let mut subjects = vec![
        subject(DEFENSE),
        Subject::bonus(EVERY_DEFENSE, "every defense").tagged(&AGAINST),
        Subject::bonus(TO_HIT, "attack rolls").tagged(&ATTACK_TAGS),
        Subject::bonus(DAMAGE_DEALT, "damage dealt").tagged(&ATTACK_TAGS),
        Subject::bonus(ALL_ROLLS, "every roll"),
    ];
    subjects.extend((0..SCORES.len()).filter(|&score| score != DEFENSE).map(subject));
    let saves = [LUCK, POISON].into_iter().chain(DEFENSES).chain(TRAUMAS);
    Vocabulary {
        round: ROUND,
        conditions: listed.chain(traits).collect(),
        subjects,
        tags: &[
            (KINDS[0], "with physical attacks"),
            (KINDS[1], "with magic attacks"),
            (KINDS[2], "with mental attacks"),
            (KINDS[3], "with energy attacks"),
            (RANGES[0], "in melee"),
            (RANGES[1], "at range"),
            (AGAINST[0], "against melee attacks"),
            (AGAINST[1], "against ranged attacks"),
        ],
        edges: None,
        kinds: KINDS.map(|kind| (kind, kind)).into(),
        pools: &POOL_LABELS,
        saves: saves.map(|score| (id(score), format!("{} save", name(score)))).collect(),
        against: ("against", [0, MAX_AMOUNT], 20),
        own: Default::default(),
        forbidden: &[
            (ACTING, "act"),
            (ATTACKING, "attack"),
            (KINDS[0], "make physical attacks"),
            (KINDS[1], "make magic attacks"),
            (KINDS[2], "make mental attacks"),
            (KINDS[3], "make energy attacks"),
        ],
    }
}
