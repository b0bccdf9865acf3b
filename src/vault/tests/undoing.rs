//! Undo, Redo, and a hero's history.

use super::device::{DAY, Device};
use crate::vault::Act;
use crate::vault::Direction::{Redo, Undo};

#[test]
fn every_step_is_undone_and_redone_with_a_reload_between() {
    let device = Device::new();
    let mut tab = device.open();
    let [campaign, hero, fight] = tab.sample("medjan");
    let mut states = vec![device.records()];
    for (subject, line) in [
        (&hero, "notes notes=A_page\nof_notes"),
        (&hero, "damage amount=3"),
        (&fight, "add-block name=Rat count=2"),
        (&fight, "next anyway"),
        (&campaign, "delete"),
    ] {
        tab.run(subject, line);
        states.push(device.records());
    }
    let (back, forth) = (states.iter().rev().skip(1), states.iter().skip(1));
    for (direction, state) in back.map(|one| (Undo, one)).chain(forth.map(|one| (Redo, one))) {
        tab = tab.reloaded();
        tab.step(direction);
        assert_eq!(device.records(), *state);
    }
    assert_eq!(tab.vault.next_step(Redo), None);
}

#[test]
fn a_new_change_ends_redo_and_players_cannot_reach_the_gms_steps() {
    let mut tab = Device::new().open();
    let [_, hero, _] = tab.sample("medjan");
    tab.write_notes(&hero, "One");
    tab.step(Undo);
    assert_eq!(tab.vault.next_step(Redo), Some("Edit notes"));
    tab.write_notes(&hero, "Two");
    assert_eq!(tab.vault.next_step(Redo), None);

    tab.vault.is_handed_over = true;
    tab.wound(&hero);
    let mut tab = tab.reloaded();
    tab.vault.is_handed_over = true;
    tab.step(Undo);
    assert_eq!((tab.vault.step(Undo), tab.notes(&hero)), (Ok(Vec::new()), "Two".into()));
}

#[test]
fn a_step_in_a_fight_of_120_is_a_patch() {
    let mut tab = Device::new().open();
    let [_, _, fight] = tab.sample("medjan");
    (0..4).for_each(|_| _ = tab.run(&fight, "add-block name=Rat count=30 together=false"));
    let (before, foe) = (tab.vault.steps.size(), tab.vault.library.tracker(&fight).unwrap());
    tab.run(&fight, "next anyway");
    tab.wound(&foe.combatants.iter().rfind(|one| one.name.starts_with("Rat")).unwrap().id);
    assert!(tab.vault.steps.size() - before < 3_000, "{}", tab.vault.steps.size() - before);
}

#[test]
fn each_day_of_play_has_a_restore_point_and_going_back_is_a_step() {
    let device = Device::new();
    let mut tab = device.open();
    let [_, hero, _] = tab.sample("medjan");
    for day in 1..=25 {
        tab.write_notes(&hero, &format!("Day {day}, morning"));
        device.wait(DAY / 4);
        tab.write_notes(&hero, &format!("Day {day}"));
        device.wait(DAY - DAY / 4);
    }
    let mut tab = tab.reloaded();
    let history = tab.vault.history(&hero);
    let kept: Vec<_> = history.iter().map(|(_, point)| point.record["notes"].clone()).collect();
    assert_eq!(kept, (5..=24).rev().map(|day| format!("Day {day}")).collect::<Vec<_>>());

    let applied = tab.vault.library.go_back(&history[19].1, 1).unwrap();
    tab.vault.commit(Act::of(applied, None));
    assert_eq!(tab.notes(&hero), "Day 5");
    assert_eq!(tab.vault.history(&hero)[0].1.record["notes"], "Day 25");
    tab.step(Undo);
    assert_eq!(tab.notes(&hero), "Day 25");
}

#[test]
fn an_import_keeps_the_hero_as_they_were() {
    let device = Device::new();
    let mut tab = device.open();
    let [_, hero, _] = tab.sample("medjan");
    tab.write_notes(&hero, "Before");
    let mut other = Device::new().open();
    other.import(&tab.export()).unwrap();
    other.write_notes(&hero, "After");
    tab.import(&other.export()).unwrap();
    assert_eq!(tab.notes(&hero), "After");
    assert_eq!(tab.vault.history(&hero)[0].1.record["notes"], "Before");
}

#[test]
fn a_hero_at_a_table_is_not_undone_into_a_draft_and_other_steps_stay() {
    let mut tab = Device::new().open();
    let [campaign, other, _] = tab.sample("medjan");
    tab.write_notes(&other, "Earlier");
    let hero = tab.run(&campaign, "new-character");
    ["roll-everything", "finish"].into_iter().for_each(|verb| _ = tab.run(&hero, verb));
    let whole = tab.health(&hero);
    tab.wound(&hero);
    assert!(!tab.vault.forget_making(&other) && tab.vault.forget_making(&hero));

    let mut tab = tab.reloaded();
    tab.step(Undo);
    assert_eq!((tab.health(&hero), tab.vault.next_step(Undo)), (whole, Some("Edit notes")));
}
