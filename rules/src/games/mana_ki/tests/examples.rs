//! The sixteen worked examples, and each switch both ways.

use super::{Solo, assert_near, upshot};
use crate::games::mana_ki::tables::Pool;
use crate::games::mana_ki::tables::book::stat_cap;

fn modifiers(solo: &Solo) -> [i32; 6] {
    solo.read(|hero| std::array::from_fn(|stat| hero.modifier(stat).total()))
}

#[test]
fn e1_a_score_takes_the_row_that_it_starts_or_by_the_switch_ends() {
    let mut solo = Solo::made(
        "method buy; points strength=1 dexterity=2 constitution=10 intelligence=11 wisdom=20 charisma=60",
    );
    assert_eq!(modifiers(&solo), [-10, -8, 0, 1, 10, 50]);
    solo.run("points strength=99 dexterity=100");
    assert_eq!(modifiers(&solo)[..2], [89, 89]);
    solo.table.switch("KR2", "ends");
    assert_eq!(modifiers(&solo)[..2], [88, 89]);
    solo.run("points strength=1 dexterity=2");
    assert_eq!(modifiers(&solo), [-10, -8, 0, 0, 9, 49]);
}

#[test]
fn e2_a_roller_drops_the_lowest_die_and_adds_the_points_past_52() {
    let mut solo = Solo::draft("level level=5");
    solo.roll("roll-stats", &[6, 5, 2, 2].repeat(6));
    assert_eq!(solo.number("strength"), 13);
    assert_eq!((solo.read(|hero| hero.stat_points_left()), stat_cap(5)), (8, 30));
    solo.run("method buy");
    assert_eq!(solo.read(|hero| hero.stat_points_left()), 60);
}

#[test]
fn e3_a_first_level_wizard() {
    let mut solo = Solo::draft("class class=Wizard");
    solo.roll("roll-pools", &[4, 7, 1]);
    assert_eq!(solo.maximums(), [10, 17, 3]);
}

#[test]
fn e4_a_third_level_monk_rolls_each_die_or_by_the_switch_multiplies_one() {
    let mut solo = Solo::draft("class class=Monk; level level=3");
    solo.roll("roll-pools", &[5, 2, 8, 1, 4, 3, 6, 6, 2]);
    assert_eq!(solo.maximums(), [23, 12, 27]);
    assert_eq!(solo.read(|hero| [hero.tier(Pool::Mana), hero.tier(Pool::Ki)]), [1, 2]);
    solo.run("finish anyway");
    solo.table.switch("KR5", "one");
    assert_eq!(solo.maximums(), [8 + 3 * 5, 4 + 3, 8 + 3 * 6 + 5]);
    solo.roll("level-up", &[]);
    assert_eq!(solo.maximums(), [8 + 4 * 5, 4 + 4, 8 + 4 * 6 + 10]);
    solo.table.switch("KR5", "each");
    solo.roll("roll-pools", &[1, 1, 1]);
    assert_eq!(solo.maximums(), [24, 13, 33]);
}

#[test]
fn e5_a_twentieth_level_sorcerer() {
    let mut solo = Solo::draft("class class=Sorcerer; level level=20");
    solo.roll("roll-pools", &[vec![5; 88 + 89], vec![1; 89]].concat());
    assert_eq!(solo.maximums(), [446, 1115, 391]);
    assert_eq!(solo.read(|hero| hero.tier(Pool::Mana)), 12);
    // Charisma 10, proficiency 6 and the tier's +11.
    assert_eq!(solo.number("spell-modifier"), 17);
}

#[test]
fn e6_level_seven_gives_totals_or_by_the_switch_sums() {
    let mut solo = Solo::made("level level=7");
    let counts =
        |solo: &Solo| ["skill-points", "abilities", "passives"].map(|key| solo.number(key));
    assert_eq!(counts(&solo), [80, 2, 2]);
    solo.table.switch("KR6", "sum");
    assert_eq!(counts(&solo), [213, 3, 2]);
}

#[test]
fn e7_each_tier_is_paid_for() {
    let mut solo = Solo::made("level level=5; add kind=magic name=Light");
    solo.run(&"raise id=@Light;".repeat(4));
    assert_eq!(solo.read(|hero| hero.skill_points_left()), 11);
    assert_eq!(solo.refusal("raise id=@Light"), "That takes 18 skill points, with 11 left.");
    solo.run("raise id=@Light anyway");
    assert!(solo.problems().contains(&"7 skill points too many.".to_owned()));
}

#[test]
fn e8_casts_keep_half_points_and_one_that_cannot_be_paid_is_refused() {
    let mut solo = Solo::made(
        "class class=Wizard; dice hp=4 mana=7 ki=1; add kind=magic name=Light against=Nothing tier=5",
    );
    for (tier, left) in [(1, 15.5), (2, 13.0), (3, 9.0)] {
        solo.roll(&format!("attack with=@Light tier={tier}"), &[]);
        assert_eq!(solo.left()[1], left);
    }
    assert_eq!(
        solo.refusal("attack with=@Light tier=5"),
        "That costs 20 mana, and only 9 is left."
    );
    assert!(solo.refusal("attack with=@Light tier=6").contains("from 1 to 5"));
}

#[test]
fn e9_spell_modifier_and_sac() {
    let solo = Solo::made("class class=Wizard; level level=5; dice intelligence=16 mana=28");
    assert_eq!(["mana", "spell-modifier", "sac"].map(|key| solo.number(key)), [58, 11, 21]);
}

#[test]
fn e10_an_attack_must_beat_ac() {
    let mut solo = Solo::made("dice dexterity=13; add kind=armour name=Studded_leather");
    assert_eq!(solo.number("ac"), 15);
    // Dexterity +3 and proficiency 2.
    assert_eq!(upshot(&solo.roll("attack number=15", &[10])), (15, "Miss"));
    assert_eq!(upshot(&solo.roll("attack number=15", &[11])), (16, "Hit"));
    assert_near(solo.chance("attack number=15"), 0.5);
}

fn taken(solo: &mut Solo, damage: &str) -> f64 {
    solo.run("set amount=999");
    let full = solo.left()[0];
    solo.run(damage);
    full - solo.left()[0]
}

#[test]
fn e11_three_kinds_of_defence_and_true_damage() {
    let mut solo = Solo::made("level level=10");
    for (defence, left) in [("Resistance", 18.0), ("Immunity", 3.0), ("Perfect_immunity", 0.0)] {
        solo.run(&format!("add kind=defence type=Fire defence={defence}"));
        assert_eq!(taken(&mut solo, "damage amount=37 type=Fire"), left, "{defence}");
    }
    assert_eq!(taken(&mut solo, "damage amount=37 type=True"), 37.0);
    assert_eq!(taken(&mut solo, "damage amount=37 type=Heat"), 37.0);
    assert!(solo.refusal("add kind=defence type=True").contains("is not one of"));
}

#[test]
fn e12_resistances_stop_at_half_or_by_the_switch_multiply() {
    let mut solo =
        Solo::made("level level=10; add kind=defence type=Ice; add kind=defence type=Ice");
    solo.run("add kind=defence type=Fire percent=20; add kind=defence type=Fire percent=10");
    solo.run("add-condition condition=Frostbite");
    assert_eq!(taken(&mut solo, "damage amount=25 type=Ice"), 15.0);
    assert_eq!(taken(&mut solo, "damage amount=100 type=Fire"), 70.0);
    solo.table.switch("KR15", "multiply");
    assert_eq!(taken(&mut solo, "damage amount=25 type=Ice"), 7.0);
    assert_eq!(taken(&mut solo, "damage amount=100 type=Fire"), 72.0);
}

#[test]
fn e13_exhaustion_comes_off_speed_before_the_fractions() {
    let mut solo = Solo::made("");
    solo.run("stack track=Exhaustion amount=2; add-condition condition=Slow; add-condition condition=Frostbite");
    assert_eq!(solo.read(|hero| hero.speed().total()), 6);
}

#[test]
fn e14_exhaustion_four_keeps_the_worst_of_three() {
    let mut solo = Solo::made("");
    solo.run("stack track=Exhaustion amount=4");
    assert_eq!(upshot(&solo.roll("attack", &[17, 9, 4])).0, 4 + 2);
    assert_eq!(upshot(&solo.roll("attack advantage", &[17, 9])).0, 9 + 2);
}

#[test]
fn e15_madness_four_asks_a_save_and_deals_half_as_much_again() {
    let mut solo = Solo::made("dice wisdom=14; add kind=weapon name=Greataxe");
    solo.run("stack track=Madness amount=4");
    let attack = solo.roll("attack with=@Greataxe", &[18, 11, 15, 16]);
    assert_eq!(
        (attack.entries[0].total, &*attack.entries[0].verdict),
        (Some(15), "Turns on an ally")
    );
    assert_eq!(upshot(&solo.roll("roll-damage with=@Greataxe", &[9])), (9, "13 Slashing"));
    assert_eq!(solo.roll("attack", &[12, 12, 1, 1]).entries[0].verdict, "Holds");
}

#[test]
fn e16_standing_up_takes_level_plus_eight() {
    let mut solo = Solo::made("level level=6; dice dexterity=12; add-condition condition=Prone");
    let chips = |solo: &Solo| solo.table.sheet(&solo.id).summary.chips.len();
    assert_eq!((upshot(&solo.roll("check kind=Stand", &[11])), chips(&solo)), ((13, "Failure"), 1));
    assert_eq!((upshot(&solo.roll("check kind=Stand", &[12])), chips(&solo)), ((14, "Success"), 0));
}
