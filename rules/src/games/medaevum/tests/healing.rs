use super::{Seat, add_knight, knight};

/// Ada, whose Intellect is 45 and Combat 40, and a patient with 9 of 13 health.
fn with_a_patient() -> (Seat, String) {
    let mut ada = knight(&[]);
    let bran = add_knight(&mut ada.table, "Bran", &["dice health=3"]);
    ada.table.run(&bran, "set-health amount=9");
    (ada, bran)
}

#[test]
fn example_15_healing_restores_a_d10_or_costs_the_patient_1_and_the_healer_stress() {
    let (mut ada, bran) = with_a_patient();
    ada.table.run(&bran, "take name=Plate");
    for (faces, health, stress) in [(&[30, 8][..], 13, 2), (&[44, 2], 11, 2), (&[60], 8, 3)] {
        let mut ada = ada.fork();
        ada.roll("treat", faces);
        assert_eq!((ada.of(&bran).health(), ada.stress()), (health, stress));
    }
}

#[test]
fn switch_vr18_one_try_per_rest_for_each_healer_or_each_patient() {
    for position in ["healer", "patient"] {
        let (mut ada, bran) = with_a_patient();
        ada.table.switch("VR18", position);
        ada.run("damage amount=5");
        let (treat_bran, treat_ada) =
            (format!("treat patient={bran}"), format!("treat patient={}", ada.id));
        ada.roll(&treat_bran, &[60]);
        let (mut same_healer, mut same_patient) = (ada.fork(), ada.of(&bran));
        if position == "healer" {
            assert!(same_healer.refusal(&treat_ada).can_override);
            same_patient.roll(&treat_bran, &[60]);
            ada.roll("rest", &[90]);
        } else {
            same_healer.roll(&treat_ada, &[60]);
            assert!(same_patient.refusal(&treat_bran).can_override);
            ada.table.run(&bran, "long-break");
        }
        ada.roll(&treat_bran, &[30, 2]);
        assert_eq!(ada.of(&bran).health(), 10);
    }
}

#[test]
fn bleeding_costs_its_level_each_round_past_armour() {
    let mut ada = knight(&["take name=Plate"]);
    ada.run("bleeding level=3");
    ada.run("round");
    ada.run("round");
    assert_eq!((ada.health(), ada.guard().av), (6, 7));
}

#[test]
fn first_aid_checks_combat_in_a_fight_and_ends_bleeding_or_worsens_it() {
    let (mut ada, bran) = with_a_patient();
    ada.table.run(&bran, "bleeding level=2");
    for (line, roll, bleeding) in
        [("first-aid", 39, 0), ("first-aid", 42, 3), ("first-aid calm", 42, 0)]
    {
        let mut ada = ada.fork();
        ada.roll(line, &[roll]);
        assert_eq!((ada.of(&bran).state().bleeding, ada.of(&bran).health()), (bleeding, 9));
    }
}

#[test]
fn first_aid_in_time_saves_the_dying() {
    let mut ada = knight(&[]);
    let bran = add_knight(&mut ada.table, "Bran", &[]);
    ada.fall();
    ada.roll("death-table rounds=2", &[5, 1]);
    ada.table.roll(&bran, "first-aid", &[70]);
    assert_eq!(ada.chips(), ["Dying"]);
    ada.table.roll(&bran, "first-aid", &[10]);
    ada.run("round");
    assert_eq!(ada.chips(), ["Stable"]);
}
