//! Each switch both ways, and the house numbers.

use super::Seat;

#[test]
fn ur4_tests_the_face_or_half_of_it() {
    let luck = |position, face| {
        let mut seat = Seat::switched("UR4", position, "");
        seat.rewrite("numbers", &[&["Luck die", "100"]]);
        seat.run(&format!("dice luck={face}"));
        seat.get("luck")
    };
    assert_eq!([16, 20, 30, 31, 100].map(|face| luck("face", face)), [15, 16, 16, 16, 20]);
    assert_eq!([16, 20, 30, 31, 100].map(|face| luck("half", face)), [8, 10, 15, 16, 20]);
}

#[test]
fn ur5_lets_bonus_points_raise_any_score_or_only_those_named() {
    let dice = "dice luck-bonus=20 trauma-bonus=20 vitality-bonus=30 combat-bonus=20";
    let scores =
        ["luck", "attack", "persona", "mutation", "fear", "shock", "life", "understanding"];
    let raised = |position| {
        let mut seat = Seat::switched("UR5", position, dice);
        scores.map(|score| seat.send("bonus", "score", score).is_ok())
    };
    assert_eq!(raised("any"), [true, true, false, true, true, true, true, true]);
    assert_eq!(raised("named"), [true, false, false, false, false, true, true, true]);
}

#[test]
fn ur5_takes_back_what_it_no_longer_allows_and_keeps_damage() {
    let mut seat = Seat::hero("dice luck=4 fear=10 trauma-bonus=8; bonus score=fear by=4");
    seat.run("lose score=fear amount=3");
    assert_eq!((seat.left("fear"), seat.get("fear")), (12, 15));
    seat.table.switch("UR5", "named");
    assert_eq!((seat.left("fear"), seat.get("fear")), (8, 11));
    seat.table.switch("UR5", "any");
    assert_eq!((seat.left("fear"), seat.get("fear")), (12, 15));
}

#[test]
fn ur10_sends_a_high_die_up_the_numbers_or_up_the_page() {
    let persona = |position| Seat::switched("UR10", position, "dice persona=8").get("persona");
    assert_eq!(["number", "page"].map(persona), [14, 8]);
}

#[test]
fn ur11_gives_half_a_point_or_a_whole_one_for_each_step() {
    let script = "dice persona=10 initiative=10";
    let initiative = |position| Seat::switched("UR11", position, script).get("initiative");
    assert_eq!(["half", "full"].map(initiative), [13, 15]);
}

#[test]
fn a_switch_never_rereads_a_die_that_is_already_rolled() {
    let mut seat = Seat::hero("dice luck=18 persona=8");
    seat.table.switch("UR4", "half");
    seat.table.switch("UR10", "page");
    seat.run("edit-race row=0 base-persona=none");
    assert_eq!((seat.get("luck"), seat.get("persona")), (15, 14));
}

#[test]
fn the_house_numbers_can_be_changed() {
    let mut seat = Seat::hero("dice luck=14 fear=9 life=10 life-2=10");
    let numbers: &[&[&str]] = &[
        &["Interest die", "100"],
        &["Trauma difficulty", "25"],
        &["Cost of a failed trauma check", "3"],
        &["Percent that a rest restores", "10"],
    ];
    assert_eq!(seat.rewrite("numbers", numbers), [""; 0]);
    assert_eq!(
        (seat.verdict("trauma-check score=fear", &[12]), seat.left("fear")),
        ("Fails".into(), 9)
    );
    seat.run("lose score=life amount=50; rest; player name=Ada; purse pool=0");
    assert_eq!(seat.left("life"), 103 - 50 + 11);
    seat.roll("player name=Ada pay", &[50]);
    assert_eq!(seat.players(), ["Ada 0 1500"]);
    assert_eq!(seat.rewrite("numbers", &[&["Luck die", "1"], &["Luk", "9"]]).len(), 2);
}
