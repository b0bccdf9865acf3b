//! What Medjan's effects can change, and its conditions as changes.

use super::resolve::SET_DIFFICULTY;
use super::tables::{Attribute, Condition, DamageType, Expertise, Skill, Table};
use super::verbs::arg::{DEFENCE, HP, MP};
use crate::kit::effects::{self, ACTING, ALL_ROLLS, DAMAGE_DEALT, Subject, TO_HIT, Vocabulary};
use crate::records::{Change, Degree, Effect, EffectKind, Ends, Op, Timer, Unit};

/// The book's round is 2 to 10 seconds.
pub const ROUND: i32 = 6;
pub const HOUR: i32 = 3_600;
/// The hours after which daily skills are back.
pub const NIGHT: i32 = 8;

pub const SAVES: &str = "saves";
pub const MOVING: &str = "move";
pub const ATTACKING: &str = "attack";
pub const CASTING: &str = "cast";
pub const SPRINTING: &str = "sprinting";
pub const AIMING: &str = "aiming";
pub const PREPARED: &str = "prepared";
pub const TREATED: &str = "treated";

/// The skills that trade an attack action for an advantage, and the effect that holds it meanwhile.
pub const READYING: [(Skill, &str); 2] =
    [(Skill::AccurateAim, AIMING), (Skill::ThoroughPreparation, PREPARED)];

/// How an attack arrives.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Melee,
    Ranged,
}

const ATTACKS: [&str; 3] = ["melee", "ranged", "spell"];
const DEFENCES: [&str; 3] = ["against-melee", "against-ranged", "against-spells"];
pub const WITH_SPELLS: &str = ATTACKS[2];
pub const AGAINST_SPELLS: &str = DEFENCES[2];

impl Reach {
    pub fn tag(self) -> &'static str {
        ATTACKS[self as usize]
    }

    pub fn defence_tag(self) -> &'static str {
        DEFENCES[self as usize]
    }
}

/// What it does to a defence, and to other people's rolls, is played by the rolls themselves.
fn changes(condition: Condition) -> Vec<Change> {
    use Condition::*;
    let (op, keys): (Op, &[&str]) = match condition {
        Frightened | Poisoned => (Op::Disadvantage, &[ALL_ROLLS]),
        Blind | KnockedDown | Immobile => (Op::Disadvantage, &[TO_HIT]),
        Flanking => (Op::Advantage, &[TO_HIT]),
        Invisible | Untraceable => (Op::Advantage, &[TO_HIT, "stealth"]),
        Stunned | Unconscious | Petrified => (Op::Forbid, &[ACTING]),
        Immobilized | Paralyzed => (Op::Forbid, &[ATTACKING]),
        Hypnotized | Deaf => return Vec::new(),
    };
    let stays = condition.stops_movement().then(|| Change::new(MOVING, Op::Forbid));
    keys.iter().map(|key| Change::new(key, op.clone())).chain(stays).collect()
}

fn conditions() -> Vec<effects::Condition> {
    let of_the_book = |&one: &Condition| effects::Condition {
        gist: one.gist.to_owned(),
        boon: one.is_boon(),
        harms: if one == Condition::Poisoned { DamageType::Poisonous.id() } else { "" },
        ..effects::Condition::new(one.id(), one.name, one.effect, changes(one))
    };
    let mut all: Vec<_> = Condition::ALL.iter().map(of_the_book).collect();
    let boons = [
        (SPRINTING, "Sprinting", ""),
        (AIMING, "Aiming", "advantage on the next attack"),
        (PREPARED, "Prepared", "advantage on the next test, attack or spell"),
        (TREATED, "Treated", "ready to mend with days of rest"),
    ];
    all.extend(boons.map(|(id, name, gist)| effects::Condition {
        gist: gist.to_owned(),
        boon: true,
        unlisted: true,
        ..effects::Condition::new(id, name, gist, Vec::new())
    }));
    all
}

fn subjects() -> Vec<Subject> {
    let mut all = vec![
        Subject::number(DEFENCE, "Defence").rolled().tagged(&DEFENCES),
        Subject::bonus(TO_HIT, "attack rolls").rolled().tagged(&ATTACKS),
        Subject::bonus(DAMAGE_DEALT, "damage dealt").tagged(&ATTACKS),
        Subject::bonus(SAVES, "saves").rolled().tagged(&[AGAINST_SPELLS]),
        Subject::bonus(ALL_ROLLS, "every roll").rolled(),
    ];
    all.extend(Attribute::ALL.iter().map(|one| Subject::number(one.id(), one.name).rolled()));
    let plain = [(HP, "Max HP"), (MP, "Max MP"), (MOVING, "Move"), ("carry", "Carry")];
    all.extend(plain.map(|(key, label)| Subject::number(key, label)));
    all.push(Subject::number("recharge-gain", "MP regained by a recharge"));
    let rolls = [
        ("spell-attack", "Spell attack"),
        ("spell-difficulty", "Magic difficulty"),
        ("auxiliary-parry", "Auxiliary parry"),
        ("recharge", "Recharge"),
        ("life-check", "life checks"),
        ("wake", "rolls to wake"),
    ];
    all.extend(rolls.map(|(key, label)| Subject::bonus(key, label).rolled()));
    let listed = Expertise::ALL.iter().filter(|&&one| one != Expertise::MagicFocus);
    all.extend(listed.map(|one| match one.attribute {
        Some(_) => Subject::number(one.id(), one.name).rolled(),
        None => Subject::bonus(one.id(), one.name).rolled(),
    }));
    all
}

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        round: ROUND,
        conditions: conditions(),
        subjects: subjects(),
        tags: &[
            (ATTACKS[0], "in melee"),
            (ATTACKS[1], "at range"),
            (ATTACKS[2], "with spells"),
            (DEFENCES[0], "against melee attacks"),
            (DEFENCES[1], "against ranged attacks"),
            (DEFENCES[2], "against spells"),
        ],
        edges: Some(["advantage", "disadvantage"]),
        kinds: DamageType::ALL.iter().map(|kind| (kind.id(), kind.id())).collect(),
        pools: &["MP", "HP"],
        saves: Attribute::ALL.iter().map(|one| (one.id(), format!("{} save", one.name))).collect(),
        against: ("against", [1, 99], SET_DIFFICULTY),
        own: Default::default(),
        forbidden: &[(ACTING, "act"), (MOVING, "move"), (ATTACKING, "attack"), (CASTING, "cast")],
    }
}

/// An hour of Sprinter.
pub fn sprint(dexterity: i32) -> Effect {
    let hour = Ends::Timed(Timer { seconds: HOUR, unit: Unit::Hours, ..Timer::default() });
    let change = Change::new(Attribute::Dexterity.id(), Op::Add(dexterity));
    Effect { does: vec![change].into(), ..Effect::condition(SPRINTING, hour) }
}

/// The key of each list of damage types on a sheet or a stat block, its label, and what it means.
pub const RESISTANCES: [(&str, &str, Degree); 3] = [
    ("weak", "Weak to", Degree::Weak),
    ("resistant", "Resistant to", Degree::Resistant),
    ("immune", "Immune to", Degree::Immune),
];

/// One entry of such a list. Its id is the same on every device, so two copies merge into one.
pub fn resistance(list: (&str, &str, Degree), to: DamageType, kind: EffectKind) -> Effect {
    let (id, name) = (format!("{}:{}", list.0, to.id()), format!("{} {}", list.1, to.id()));
    Effect::changing(id, kind, &name, Change::new(to.id(), Op::Takes(list.2)))
}
