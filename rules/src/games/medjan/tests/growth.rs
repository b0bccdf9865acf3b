//! Experience, levels, training points, and how much magic each class knows.

use super::*;
use crate::games::medjan::tables::{Calling, Class, MAGIC_SKILLS};

#[test]
fn each_level_begins_at_the_books_xp() {
    let in_hundreds = [
        3, 6, 9, 30, 60, 90, 120, 300, 400, 500, 600, 900, 1100, 1300, 1500, 2000, 2400, 2800,
        3200, 4800, 5200, 5600, 6000,
    ];
    let mut hero = Seat::human("scout", 1, [0; 6]);
    for (level, hundreds) in (2..).zip(in_hundreds) {
        hero.run(&format!("set-xp xp={}", hundreds * 100 - 1));
        assert_eq!(hero.refusal("level-up").message, format!("Level {level} is still 1 XP away."));
        hero.run("xp amount=1");
        let brings_points = !hero.run("level-up").prompts.is_empty();
        assert_eq!(brings_points, [5, 9, 13, 17, 21].contains(&level), "level {level}");
    }
    assert_eq!(hero.left(), (12 + 23 * 6, 12 + 23 * 6));
    assert!(hero.refusal("level-up anyway").message.contains("highest"));
}

#[test]
fn degrees_are_metals_or_for_mages_gems() {
    let ranks = |class| {
        [4, 5, 12, 13, 20, 21].map(|level| {
            let hero = Seat::human(class, level, [0; 6]);
            hero.table.sheet(&hero.id).summary.rank.split(',').next().unwrap().to_owned()
        })
    };
    assert_eq!(ranks("rogue"), ["Brass", "Copper", "Bronze", "Silver", "Gold", "Platinum"]);
    assert_eq!(ranks("bard"), ["Glass", "Quartz", "Beryl", "Chrysoberyl", "Corundum", "Diamond"]);
}

#[test]
fn a_level_gives_at_least_1_and_carrying_and_moving_stop_at_0() {
    let frail = Seat::human("priest", 3, [-4, -5, 0, 0, -5, 0]);
    assert_eq!(["hp", "mp", "carry", "move"].map(|key| frail.number(key)), [14, 28, 0, 0]);
}

#[test]
fn the_first_points_buy_only_attributes_and_skills_need_their_prerequisites() {
    let novice = Seat::human("knight", 4, [0; 6]);
    for line in ["train expertise=stealth", "train skill=cleave"] {
        assert!(novice.refusal(line).message.contains("after the first"), "{line}");
    }
    let veteran = Seat::human("knight", 5, [0, 0, 0, 0, 1, 1]);
    assert_eq!(veteran.refusal("train skill=dodge").message, "Dodge needs Dexterity +2.");
    assert_eq!(veteran.refusal("train skill=sentinel").message, "Sentinel needs Watchman.");
    assert!(
        veteran
            .clone()
            .then("train skill=watchman")
            .refusal("train expertise=stealth")
            .message
            .contains("unspent")
    );
    let stealthy = veteran.then("train expertise=stealth");
    assert_eq!(stealthy.bonus("test of=stealth"), 1 + 2);
    assert!(stealthy.refusal("train skill=watchman").message.contains("3 unspent points"));
}

#[test]
fn of_34_classes_27_cast_and_7_of_those_know_by_intellect_alone() {
    let count = |calling| Class::ALL.iter().filter(|class| class.calling == calling).count();
    assert_eq!([Calling::Warrior, Calling::Scout, Calling::Mage].map(count), [8, 14, 12]);
    let casters = Class::ALL
        .iter()
        .filter(|class| class.skills.iter().any(|skill| MAGIC_SKILLS.contains(skill)));
    assert_eq!(casters.clone().count(), 27);
    let by_intellect = [
        "Martial Artist",
        "Warden",
        "Witcher",
        "Elemental Swordsman",
        "Elemental Rogue",
        "Elemental Archer",
        "Sorcerer",
    ];
    for class in casters {
        let known = Seat::human(class.id(), 9, [0, 0, 2, 0, 0, 0]).may_know().0;
        assert_eq!(known, if by_intellect.contains(&class.name) { 2 } else { 2 + 3 }, "{class:?}");
    }
}

#[test]
fn a_wizards_extra_place_is_for_their_own_school() {
    let wizard = Seat::human("illusionist", 1, [0; 6]).then("learn spell=acid-burst");
    assert!(wizard.refusal("learn spell=glimpse").message.contains("no room"));
    assert!(wizard.refusal("learn spell=fireball").message.contains("kind of magic"));
    assert!(
        wizard
            .then("learn spell=veil")
            .refusal("learn spell=waking-nightmare")
            .message
            .contains("no room")
    );
}

#[test]
fn clever_draggenfolk_and_gorgons_may_learn_a_breath_or_a_gaze() {
    for (sub_race, power) in [("draggenfolk", "elemental-breath"), ("gorgon", "petrifying-look")] {
        let dull = Seat::hero(&format!(
            "race sub-race={sub_race}; class class=warrior; train attribute=intellect"
        ));
        assert!(dull.refusal(&format!("learn spell={power}")).message.contains("kind of magic"));
        let clever = dull.then(&format!("train attribute=intellect; learn spell={power}"));
        assert_eq!(clever.bonus(&format!("cast spell={power}")), 1);
    }
}
