use super::{Seat, add_knight, assert_near, knight, verdict};

fn stressed(amount: i32) -> Seat {
    let mut ada = knight(&[]);
    ada.run(&format!("set-stress amount={amount}"));
    ada
}

fn after(ada: &Seat, line: &str, faces: &[i32]) -> i32 {
    let mut ada = ada.fork();
    ada.roll(line, faces);
    ada.stress()
}

#[test]
fn example_3_a_rest_takes_off_the_margin_under_the_worst_save() {
    assert_eq!(after(&stressed(15), "rest", &[20]), 5);
}

#[test]
fn example_6_a_rest_stops_at_the_minimum_and_a_failure_adds_one_or_two() {
    let ada = stressed(9);
    assert_eq!([10, 22, 30, 66].map(|roll| after(&ada, "rest", &[roll])), [2, 2, 10, 11]);
}

#[test]
fn leisure_gives_a_rest_advantage() {
    assert_eq!(after(&stressed(9), "rest leisure", &[66, 27]), 6);
}

#[test]
fn switch_vr13_lets_only_a_critical_rest_reach_zero() {
    let mut ada = stressed(9);
    ada.table.switch("VR13", "zero");
    assert_eq!([22, 10].map(|roll| after(&ada, "rest", &[roll])), [0, 2]);
    ada.roll("rest", &[22]);
    assert_eq!([10, 30].map(|roll| after(&ada, "rest", &[roll])), [0, 1]);
    ada.table.switch("VR13", "minimum");
    assert_eq!(ada.stress(), 2);
}

#[test]
fn example_7_a_d20_at_or_below_stress_reads_its_own_row() {
    let mut ada = stressed(8);
    assert_eq!(verdict(&ada.roll("panic", &[9])), "Holds");
    assert_eq!((ada.stress(), ada.chips().len()), (8, 0));
    assert_eq!(verdict(&ada.roll("panic", &[8])), "Panic: Nerveless fingers");
    assert_eq!(ada.meter().history.last().unwrap().cause, "Panic: Nerveless fingers");
}

#[test]
fn a_panic_row_brings_its_stress_and_a_condition_that_runs_out() {
    let mut ada = stressed(8);
    assert_eq!(after(&ada, "panic", &[2]), 8);
    ada.roll("panic", &[8]);
    assert_eq!(ada.stress(), 9);
    for _ in 0..3 {
        assert_eq!(ada.chips(), ["Trembling", "Nerveless fingers"]);
        ada.run("round");
    }
    assert!(ada.chips().is_empty());
}

#[test]
fn a_rest_ends_what_panic_left_but_not_what_the_gm_added() {
    let mut ada = stressed(14);
    ada.roll("panic", &[14]);
    ada.run("add-condition condition=Cursed");
    ada.run("round");
    assert_eq!(ada.chips(), ["Haunted", "Cursed"]);
    ada.roll("rest", &[80, 81]);
    assert_eq!(ada.chips(), ["Cursed"]);
}

#[test]
fn the_meter_gives_the_state_and_the_odds_that_matter() {
    let meter = stressed(9).meter();
    assert_eq!((meter.label, meter.limit, meter.state), ("Stress", 20, "Shaken"));
    assert_eq!(meter.risks[0].before, "A panic check fails");
    assert_near(meter.risks[0].chance, 0.45);
    assert_near(meter.risks[1].chance, 0.29);
}

#[test]
fn stress_has_a_minimum_and_no_cap() {
    let mut ada = stressed(20);
    ada.roll("check score=body", &[90]);
    assert_eq!(ada.stress(), 21);
    assert_near(ada.meter().risks[0].chance, 1.0);
    ada.run("stress amount=-50");
    assert_eq!(ada.refusal("stress amount=-1").message, "Stress is 2 already, its minimum.");
}

#[test]
fn a_long_break_resets_stress_unless_the_player_declines() {
    let ada = stressed(13);
    assert_eq!(["long-break", "long-break keep"].map(|line| after(&ada, line, &[])), [2, 13]);
}

#[test]
fn the_party_panics_and_rests_together() {
    let mut ada = stressed(9);
    let bran = add_knight(&mut ada.table, "Bran", &[]);
    let campaign = ada.table.campaign.clone();
    let panics = ada.table.roll(&campaign, "party action=panic together", &[3, 3]).entries;
    assert_eq!([&panics[1].verdict, &panics[2].verdict], ["Panic: Cold sweat", "Holds"]);
    ada.table.roll(&campaign, "party action=rest together", &[26, 66]);
    assert_eq!((ada.stress(), ada.of(&bran).stress()), (6, 4));
}

#[test]
fn nerveless_fingers_hold_no_shield_until_the_panic_passes() {
    let mut ada = stressed(8);
    ada.run("take name=Shield");
    ada.roll("panic", &[8]);
    let shot = "damage amount=4 attack=Ranged";
    assert_eq!(ada.run(shot).entries[0].title, "Takes 4 damage");
    (0..3).for_each(|_| drop(ada.run("round")));
    assert_eq!(ada.run(shot).entries[0].title, "Takes no damage");
}
