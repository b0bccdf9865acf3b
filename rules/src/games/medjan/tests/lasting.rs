//! Effects on a sheet: the clock, treatment, weight, and what format 1 kept.

use serde_json::json;

use super::*;
use crate::kit::effects::Effects;
use crate::records::{Character, EffectKind};

fn chips(hero: &Seat) -> Vec<String> {
    hero.table.sheet(&hero.id).summary.chips.into_iter().map(|chip| chip.label).collect()
}

#[test]
fn a_sprint_lasts_an_hour_and_comes_back_with_the_dawn() {
    let mut hero = Seat::human("warrior", 1, [0; 6]).then("grant skill=sprinter");
    hero.roll("use skill=sprinter", &[4]);
    let hero = hero.then(&"pass-time span=minutes;".repeat(5));
    assert_eq!(hero.number("dexterity"), 4);
    let hero = hero.then("pass-time span=minutes");
    assert_eq!(hero.number("dexterity"), 0);
    assert!(hero.refusal("use skill=sprinter").can_override);
    assert_eq!(chips(&hero.then("pass-time span=dawn; use skill=sprinter")), ["Sprinting"]);
}

#[test]
fn wounds_mend_only_once_they_are_treated_and_a_new_one_undoes_that() {
    let (mut knight, treat) =
        (the_knight().then("damage amount=20"), "test of=medic-knowledge patient=");
    knight.roll(treat, &[2, 3, 3]);
    assert!(knight.refusal("recover").can_override);
    knight.roll(treat, &[3, 3, 3]);
    assert_eq!(chips(&knight), ["Treated"]);
    assert!(
        knight.clone().then("damage amount=1").refusal("recover").message.contains("untreated")
    );
    let mended = knight.then("heal amount=1; recover");
    assert_eq!((mended.left().0, chips(&mended).len()), (63, 0));
}

#[test]
fn a_load_over_carry_halves_move() {
    let hero = Seat::human("warrior", 1, [0; 6])
        .holding("fullplate javelin")
        .then("grip item=fullplate grip=stowed");
    let with =
        |edit: &str| hero.clone().then(&format!("edit-item item=javelin {edit}")).number("move");
    assert_eq!(["count=20", "count=21", "weight=10", "weight=10,1"].map(with), [9, 5, 9, 5]);
    for weight in ["-1", "heavy", "0.25", "10001", "99999999999", ".-"] {
        assert!(
            hero.refusal(&format!("edit-item item=javelin weight={weight}"))
                .message
                .contains("weight")
        );
    }
}

#[test]
fn the_blind_and_the_deaf_make_no_test_by_that_sense() {
    for (condition, lost, kept) in [("blind", "sight", "hearing"), ("deaf", "hearing", "sight")] {
        let mut hero = the_knight().then(&format!("add-condition condition={condition}"));
        assert!(hero.refusal(&format!("test of=watch with=by-{lost}")).can_override);
        assert_eq!(hero.verdict(&format!("test of=watch with=by-{kept}"), &[4, 4, 4]), "Success");
    }
}

#[test]
fn a_passing_effect_changes_neither_the_levels_gained_nor_what_can_be_learnt() {
    let knight = the_knight().then(
        "add-condition name=Vigour number=stoutness amount=3; add-condition name=Haste number=dexterity amount=2",
    );
    assert_eq!(["stoutness", "hp", "known-martial"].map(|key| knight.number(key)), [7, 63, 4]);
}

#[test]
fn format_1s_conditions_sprint_and_resistances_become_effects_once() {
    let state = json!({
        "damage": 3, "conditions": [{"id": "deaf", "note": "war horn"}, {"id": "blind"}], "sprint": 4,
        "weak": ["burning"], "resistant": ["blunt", "burning"], "immune": [],
    });
    let mut hero = Character { state: state.into(), ..Character::default() };
    Medjan::upgrade(&mut hero);
    let once = hero.clone();
    Medjan::upgrade(&mut hero);
    assert_eq!((&hero, &*hero.state), (&once, &json!({"damage": 3})));
    let words = crate::games::medjan::words::vocabulary();
    let told = hero.effects.iter().map(|one| {
        let parts = [
            words.name_of(one),
            words.lasts(&one.ends, ""),
            words.tell(&one.does),
            one.note.clone(),
        ];
        (parts.join("|"), one.kind == EffectKind::Trait)
    });
    let expected = [
        ("Deaf|||war horn", false),
        ("Blind|||", false),
        ("Sprinting|1 hour|+4 to Dexterity|", false),
        ("Weak to burning||weak to burning damage|", true),
        ("Resistant to blunt||resists blunt damage|", true),
        ("Resistant to burning||resists burning damage|", true),
    ];
    assert_eq!(
        told.collect::<Vec<_>>(),
        expected.map(|(text, is_trait)| (text.to_owned(), is_trait))
    );
}
