//! What Medaevum's effects can change, and its conditions.

use super::house::House;
use super::saved::{MAX_FIGURE, ROUND};
use super::tables::{Score, Table, condition};
use super::verbs::arg::{DR, HEALTH};
use crate::kit::effects::{
    ACTING, ALL_ROLLS, Condition, DAMAGE_DEALT, Subject, TO_HIT, Vocabulary,
};
use crate::records::{Change, Op};
use crate::sheet::TableRow;

pub const MOVEMENT: &str = "movement";
pub const SHIELD: &str = "shield";
pub const CARE: &str = "care";
pub const STRESS: &str = "Stress";
/// Marks a condition that a panic brought.
pub const PANIC_NOTE: &str = "from panic";
/// Each pair is for a blow, and then for a shot.
pub const ATTACKS: [&str; 2] = ["melee", "ranged"];
pub const DEFENCES: [&str; 2] = ["against-melee", "against-ranged"];

fn condition(row: &TableRow) -> Condition {
    let mut changes = Vec::new();
    for (column, op) in [
        (condition::ADVANTAGE, Op::Advantage),
        (condition::DISADVANTAGE, Op::Disadvantage),
        (condition::LOSES, Op::Forbid),
    ] {
        for word in condition::words(row.cell(column)).map(str::to_ascii_lowercase) {
            let all: &[&str] = if op == Op::Forbid { &[ACTING, MOVEMENT] } else { &[ALL_ROLLS] };
            let keys = if word == "all" { all } else { &[&*word] };
            changes.extend(keys.iter().map(|key| Change::new(key, op.clone())));
        }
    }
    let boon =
        !row.cell(condition::ADVANTAGE).is_empty() && row.cell(condition::DISADVANTAGE).is_empty();
    let mut does = row.workings(condition::EFFECTS);
    does.changes.splice(..0, changes);
    Condition { boon, does, ..Condition::new(row.id(), row.cell(0), row.cell(1), Vec::new()) }
}

pub fn vocabulary(house: &House) -> Vocabulary {
    let mut subjects = vec![
        Subject::number(DR, "DR").tagged(&DEFENCES),
        Subject::bonus(TO_HIT, "attack rolls").rolled().tagged(&ATTACKS),
        Subject::bonus(DAMAGE_DEALT, "damage dealt").tagged(&ATTACKS),
        Subject::bonus(ALL_ROLLS, "every check").rolled(),
    ];
    subjects.extend(Score::all().map(|score| Subject::number(score.id(), score.name()).rolled()));
    let limits =
        [(HEALTH, "Max health"), ("wounds", "Max wounds"), ("minimum-stress", "Minimum stress")];
    subjects.extend(limits.map(|(key, label)| Subject::number(key, label)));
    Vocabulary {
        round: ROUND,
        conditions: house.tables.rows(Table::Conditions).iter().map(condition).collect(),
        subjects,
        tags: &[
            (ATTACKS[0], "in melee"),
            (ATTACKS[1], "at range"),
            (DEFENCES[0], "against melee attacks"),
            (DEFENCES[1], "against ranged attacks"),
        ],
        edges: Some(["advantage", "disadvantage"]),
        kinds: Vec::new(),
        pools: &[STRESS, "Health"],
        saves: Score::SAVES
            .iter()
            .map(|save| (save.id(), format!("{} save", save.name())))
            .collect(),
        against: ("at", [-MAX_FIGURE, MAX_FIGURE], 0),
        own: Default::default(),
        forbidden: &[
            (ACTING, "act"),
            (MOVEMENT, "move"),
            (SHIELD, "use a shield"),
            (CARE, "accept help"),
        ],
    }
}
