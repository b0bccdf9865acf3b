//! What Arda's effects can change, and its conditions.

use super::tables::lasting::{
    self, ATTUNEMENT, COMFORT, FORM, GASEOUS, PROTECTION, RECHARGING, SIGIL, SPELL, SPELL_EFFECT,
    SUMMONED,
};
use super::tables::magic::{ELEMENTALS, ENERGY, PLAIN_WEAPONS, WEAPONS};
use super::tables::{
    BLINDED, CONDITIONS, CONTROLLED, DISEASED, FAZED, FROZEN, POISONED, ROUND, SCORES, SKILLS,
    UNCONSCIOUS,
};
use crate::kit::effects::{
    ACTING, ALL_ROLLS, Condition, DAMAGE_DEALT, Subject, TO_HIT, Vocabulary,
};
use crate::records::{Change, Degree, Op};

/// Each pair is for a blow, and then for a shot.
pub const ATTACKS: [&str; 2] = ["melee", "ranged"];
pub const DEFENCES: [&str; 2] = ["against-melee", "against-ranged"];

/// What can be forbidden, besides acting.
pub const CASTING: &str = "cast";
pub const ANSWERING: &str = "answer";
pub const RECOVERING: &str = "recover";

pub const DODGE: &str = "Dodge";
pub const COUNTER: &str = "Counter";
pub const INITIATIVE: &str = "Initiative";
pub const POOLS: [&str; 4] = ["Energy", "Health", "Stamina", "Trauma"];

#[rustfmt::skip]
const NUMBERS: [(&str, &str); 13] = [
    ("Resistance", "Resistance"), ("Health", "full health"), ("Energy", "maximum energy"),
    ("Actions", "actions"), ("Recovery", "recovery"), ("Shock value", "shock value"),
    ("Healing surge", "healing surges"), ("Trauma limit", "trauma limit"), ("Fatigue", "fatigue"),
    ("Load left", "load left"), ("Fortitude save", "Fortitude save"),
    ("Reflex save", "Reflex save"), ("Will save", "Will save"),
];

#[rustfmt::skip]
const LEFT_BY_RULES: [(&str, &str, &str); 7] = [
    (PROTECTION, "Protection", "Soaks weapons and its own forms until it is spent."),
    (ATTUNEMENT, "Attunement", "Adds to the effects of its form or element."),
    (SIGIL, "Sigil", "Lasts until it is unwanted or dispelled."),
    (SPELL, "Spell", "A spell that lasts."),
    (COMFORT, "Comfort", "Morale +1."),
    (SUMMONED, "Summoned", "It leaves the fight when this ends."),
    (RECHARGING, "Recharging", "The item can’t be used until this ends."),
];

/// Whether someone with this condition does nothing for their side.
pub fn takes_out(key: &str) -> bool {
    [UNCONSCIOUS, FAZED, FROZEN, CONTROLLED].contains(&key)
}

fn condition((name, about): (&str, &str)) -> Condition {
    let changes = match name {
        BLINDED => vec![Change::new(TO_HIT, Op::Disadvantage)],
        UNCONSCIOUS | FAZED | FROZEN => vec![Change::new(ACTING, Op::Forbid)],
        POISONED | DISEASED => vec![Change::new(RECOVERING, Op::Forbid)],
        _ => Vec::new(),
    };
    Condition { gist: about.to_owned(), ..Condition::new(name, name, about, changes) }
}

fn boon(id: &str, name: &str, about: &str, changes: Vec<Change>) -> Condition {
    Condition { boon: true, unlisted: true, ..Condition::new(id, name, about, changes) }
}

fn form(element: &str) -> Condition {
    let mut changes = lasting::form_immunities(element);
    let raised: &[&str] = match element {
        "Time" => &[TO_HIT, "AC"],
        "Darkmatter" => &[TO_HIT, DODGE],
        _ => &[],
    };
    changes.extend(raised.iter().map(|key| Change::new(key, Op::Add(5))));
    changes.extend((element == "Mana").then(|| Change::new("", Op::Takes(Degree::Resistant))));
    let [id, name] = [[FORM, element], [element, " elemental"]].map(|parts| parts.concat());
    boon(&id, &name, "Ends at half health.", changes)
}

fn subjects() -> Vec<Subject> {
    let mut all = vec![
        Subject::number("AC", "AC").tagged(&DEFENCES),
        Subject::bonus(TO_HIT, "attack rolls").rolled().tagged(&ATTACKS),
        Subject::bonus(DAMAGE_DEALT, "damage dealt").tagged(&ATTACKS),
        Subject::bonus(ALL_ROLLS, "every d20"),
        Subject::bonus(SPELL_EFFECT, "spell effects"),
        Subject::bonus(DODGE, "dodges"),
        Subject::bonus(COUNTER, "counters"),
        Subject::number(INITIATIVE, "initiative"),
    ];
    all.extend(SCORES.map(|score| Subject::number(score, score)));
    all.extend(NUMBERS.map(|(key, label)| Subject::number(key, label)));
    let skill =
        |name: &str| Subject::number(&["skill:", &name.to_ascii_lowercase()].concat(), name);
    all.extend(SKILLS.map(|(name, _)| skill(name)));
    all.extend(SCORES.map(|of| Subject::bonus(&format!("{of} check"), &format!("{of} checks"))));
    all
}

pub fn vocabulary() -> Vocabulary {
    let mut conditions = CONDITIONS.map(condition).to_vec();
    conditions.extend(LEFT_BY_RULES.map(|(id, name, about)| boon(id, name, about, Vec::new())));
    conditions.extend(ELEMENTALS.map(|(element, _)| form(element)));
    let vapour = [lasting::immunities(WEAPONS), vec![Change::new("AC", Op::Scale(50))]].concat();
    conditions.push(boon(GASEOUS, "Broken apart", "Ends at will, or with the form.", vapour));
    let mut kinds = vec![(WEAPONS, "weapon"), (PLAIN_WEAPONS, "plain weapon"), (ENERGY, "magic")];
    kinds.extend(ELEMENTALS.map(|(element, _)| (element, element)));
    kinds.push(("Chaos", "Chaos"));
    let saves = ["Will", "Fortitude", "Reflex", "Luck"];
    Vocabulary {
        round: ROUND,
        conditions,
        subjects: subjects(),
        tags: &[
            (ATTACKS[0], "in melee"),
            (ATTACKS[1], "at range"),
            (DEFENCES[0], "against melee attacks"),
            (DEFENCES[1], "against ranged attacks"),
        ],
        edges: Some(["advantage", "disadvantage"]),
        kinds,
        pools: &POOLS,
        saves: saves.map(|save| (save, format!("{save} check"))).into(),
        against: ("against", [1, 99], 25),
        own: Default::default(),
        forbidden: &[
            (ACTING, "act"),
            (CASTING, "cast"),
            (ANSWERING, "dodge or counter"),
            (RECOVERING, "recover health"),
        ],
    }
}
