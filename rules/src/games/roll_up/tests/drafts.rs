//! A draft that changes its mind: its bills, its dice and what it is owed.

use super::Seat;
use crate::campaign::testing::command;
use crate::campaign::{Key, Kind, Question, Stop, Transcript};

/// Worked example 17: Ada's pool of 400 leaves her 642 in debt.
fn in_debt() -> Seat {
    let mut seat = Seat::draft("");
    seat.rewrite("players", &[&["Ada", "400", "0"]]);
    seat.roll("player name=Ada", &[7]);
    assert_eq!(seat.players(), ["Ada 0 642"]);
    seat
}

#[test]
fn starting_over_discarding_and_going_over_to_paper_give_back_all_that_was_paid() {
    for line in ["start-over", "start-over paper", "delete", "switch-mode paper"] {
        let mut seat =
            Seat::draft("player name=Ada; draw kind=startup name=A; draw kind=startup name=B");
        assert_eq!(seat.players(), ["Ada 1500 0"]);
        seat.run(line);
        assert_eq!(seat.players(), ["Ada 3000 0"], "{line}");
        let mut seat = in_debt();
        seat.run(line);
        assert_eq!(seat.players(), ["Ada 400 0"], "{line}");
    }
    let seat = Seat::draft("player name=Ada; start-over; player name=Ada; roll-everything; reroll");
    assert_eq!(seat.players(), ["Ada 2000 0"]);
}

#[test]
fn another_player_takes_over_the_interest_too_and_it_is_rolled_once() {
    let mut seat = in_debt();
    seat.run("player name=Ben");
    assert_eq!(seat.players(), ["Ada 400 0", "Ben 2000 0"]);
    seat.roll("player name=Ada", &[]);
    assert_eq!(seat.players(), ["Ada 0 642", "Ben 3000 0"]);
    seat.run("switch-mode paper");
    seat.roll("switch-mode paper=false", &[]);
    assert_eq!(seat.players(), ["Ada 0 642", "Ben 3000 0"]);
}

#[test]
fn a_paid_startup_is_refunded_while_luck_is_8() {
    let mut seat = Seat::draft(
        "player name=Ada; dice luck=14 luck-bonus=4; draw kind=startup name=A; draw kind=startup name=B",
    );
    for (line, account) in [
        ("", "Ada 1500 0"),
        ("bonus score=luck", "Ada 2000 0"),
        ("bonus score=luck by=-1", "Ada 1500 0"),
        ("roll-everything; finish", "Ada 2000 0"),
        ("delete", "Ada 2000 0"),
    ] {
        seat.run(line);
        assert_eq!(seat.players(), [account], "{line}");
    }
}

#[test]
fn a_draft_that_was_saved_without_its_bills_is_not_charged_again() {
    let mut seat = Seat::draft("player name=Ada");
    let mut saved = seat.table.saved(&seat.id);
    saved["gear"].as_object_mut().unwrap().remove("bills").unwrap();
    seat.table.library.load(Key::new(Kind::Character, &seat.id), &saved).unwrap();
    seat.run("sex sex=male");
    assert_eq!(seat.players(), ["Ada 2000 0"]);
    seat.run("delete");
    assert_eq!(seat.players(), ["Ada 3000 0"]);
}

#[test]
fn a_discarded_draft_that_is_restored_is_paid_for_once() {
    for (line, account) in [("finish anyway", "Ada 2000 0"), ("delete", "Ada 3000 0")] {
        let mut seat = Seat::draft("player name=Ada");
        let (library, dice) = (&mut seat.table.library, Transcript::app_dice(0));
        let changes = library.apply(&seat.id, &command("delete"), &dice).unwrap().changes;
        let deletions = library.deletions(&changes);
        library.commit(changes);
        let draft = deletions.iter().find(|one| one.characters().count() == 1).unwrap();
        library.commit(library.restore(draft, &[], &command("restore"), 1).unwrap().changes);
        seat.run(line);
        assert_eq!(seat.players(), [account], "{line}");
    }
}

#[test]
fn a_draft_that_has_only_been_paid_for_is_not_taken_for_a_blank_one() {
    let mut seat = Seat::draft("player name=Ada");
    assert_ne!(seat.table.draft(), seat.id);
}

#[test]
fn rolls_that_another_race_or_bonus_die_has_no_use_for_come_back() {
    let mut seat = Seat::draft(
        "new-race name=Sylph; edit-race row=1 base-persona=none dice=2d6; race race=Baseline;
         dice persona=9 weight=14 luck=10 luck-bonus=12; bonus score=luck by=3;
         race race=Sylph; dice luck-bonus=5",
    );
    let going = |seat: &Seat| seat.table.library.creation(&seat.id).unwrap().going;
    assert_eq!(
        going(&seat),
        ["The Persona roll of 9", "The weight roll of 14 on 1d20", "A bonus of 2 to Luck"]
    );
    seat.run("race race=Baseline; dice luck-bonus=12");
    assert_eq!(
        (["persona", "weight", "luck"].map(|id| seat.get(id)), going(&seat)),
        ([15, 164, 8], vec![])
    );
}

#[test]
fn a_racial_ability_is_owed_even_when_its_chart_is_empty() {
    let mut seat = Seat::draft("edit-race row=0 ability-rolls=1; roll-everything");
    assert!(matches!(&seat.problems()[..], [only] if only.contains("the race gives 1 more")));
    seat.run("draw kind=ability name=Glides");
    let view = seat.table.library.creation(&seat.id).unwrap();
    assert_eq!(view.problems, [""; 0]);
    assert!(view.owed[0].starts_with("Startups: "));
}

fn vitality(seat: &Seat, dice: &Transcript) -> Question {
    match seat.table.library.apply(&seat.id, &command("roll-section section=vitality"), dice) {
        Err(Stop::Ask(question)) => *question,
        other => panic!("no question: {other:?}"),
    }
}

fn answered(seat: &Seat, faces: impl IntoIterator<Item = i32>) -> Transcript {
    let mut dice = Transcript::own_dice(0);
    for face in faces {
        let question = vitality(seat, &dice);
        dice.answer(&question, question.with_face(face));
    }
    dice
}

#[test]
fn a_sections_real_dice_outlast_putting_it_off() {
    let mut seat = Seat::draft("dice luck=2");
    assert_eq!(Transcript::own_dice(0).put_off(), None);
    let dice = answered(&seat, 1..=11).put_off().unwrap();
    seat.table.attempt(&seat.id, &command("roll-section section=vitality"), &dice).unwrap();
    seat.roll("roll-section section=vitality", &[12, 13, 14, 15, 16]);
    // Stamina is 11 + 12 + 12 ÷ 20 + half of Luck 1.
    assert_eq!(["will", "life", "soulmere", "stamina"].map(|id| seat.get(id)), [2, 12, 90, 24]);
}

#[test]
fn the_last_die_of_a_score_can_be_taken_back() {
    let seat = Seat::draft("");
    let mut dice = answered(&seat, [5, 6, 7]);
    for (what, given) in [("Life", &[][..]), ("Will", &[5]), ("Will", &[])] {
        dice = dice.one_taken_back().unwrap();
        let question = vitality(&seat, &dice);
        assert_eq!((&*question.what, &question.given[..]), (what, given));
    }
    assert_eq!(dice.one_taken_back(), None);
}
