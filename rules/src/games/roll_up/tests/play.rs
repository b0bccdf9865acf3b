//! The sheet in play: rolls, trauma, rest, Training and the Gaervol.

use super::{Seat, assert_near};
use crate::campaign::testing::{Table, command};
use crate::campaign::{Game, Key, Kind, Library};

/// Attack 22, Defense 14, 137 lb, Fear 12, Life 108 and Energy 28.
fn hero() -> Seat {
    Seat::hero(
        "dice luck=20 weight=13 attack=14 defense=6 fear=4 life=10 life-2=10 energy=4 energy-2=5 persona=5 initiative=10",
    )
}

#[test]
fn the_odds_shown_are_those_of_the_dice() {
    let seat = hero();
    for (line, word, expected) in [
        ("check score=attack against=30", "Succeeds", 13.0 / 20.0),
        ("check score=attack against=22 opposed", "Succeeds", 190.0 / 400.0),
        ("trauma-check score=fear", "Passes", 13.0 / 20.0),
        ("trauma-check score=fear against=2", "Passes", 19.0 / 20.0),
    ] {
        assert_near(seat.offer(line).odds.unwrap().headline.unwrap().chance, expected);
        let chances =
            seat.table.chances(&seat.id, &command(line), |one| one.entries[0].verdict.clone());
        assert_near(chances[word], expected);
    }
    assert_near(seat.trauma().risks[0].chance, 7.0 / 20.0);
}

#[test]
fn a_trauma_score_at_0_is_overwhelmed_until_it_is_restored() {
    let mut seat = hero();
    seat.run("set-pool score=fear amount=1");
    assert_eq!(seat.verdict("trauma-check score=fear cause=The_pit", &[18]), "Overwhelmed");
    assert_eq!(seat.sheet().summary.chips[0].label, "Overwhelmed");
    assert_eq!(seat.trauma().history[0].cause, "The pit · Fear check · Fear 1 → 0");
    seat.run("regain score=fear amount=1");
    assert!(seat.sheet().summary.chips.is_empty());
}

#[test]
fn persona_moves_along_its_track_and_initiative_stays() {
    let mut seat = hero();
    seat.run("persona by=1; persona step=20 cause=The_crown");
    let meter = seat.trauma();
    assert_eq!((meter.value, meter.state, seat.get("initiative")), (20, "Terra Tolmion", 10));
    let history: Vec<_> =
        meter.history.iter().map(|mark| (mark.cause.as_str(), mark.from, mark.to)).collect();
    assert_eq!(history, [("Becomes Unbiased", 11, 12), ("The crown", 12, 20)]);
    assert_eq!(seat.refusal("persona by=1").message, "Persona is Terra Tolmion already.");
    seat.run("adjust number=persona amount=-50; persona by=1");
    assert_eq!(seat.trauma().value, 2);
}

#[test]
fn pools_stop_at_their_ends_and_overspending_needs_the_gm() {
    let mut seat = hero();
    assert!(seat.refusal("lose score=energy amount=29").can_override);
    assert!(!seat.refusal("regain score=life amount=1").can_override);
    assert_eq!(seat.verdict("lose score=life amount=500", &[]), "Out");
    seat.run("regain score=life amount=5");
    assert_eq!(seat.left("life"), 5);
}

#[test]
fn a_party_rests_together_and_trauma_waits_for_the_gm() {
    let mut table = Table::sample(Game::RollUp);
    let campaign = table.campaign.clone();
    let short = |table: &Table| {
        let pools = table.library.party(&campaign).into_iter().flat_map(|hero| hero.summary.pools);
        pools.filter(|pool| pool.current < pool.max).map(|pool| pool.label).collect::<Vec<_>>()
    };
    assert_eq!(short(&table), ["Life", "Will", "Fear", "Shock"]);
    table.run(&campaign, "party action=rest");
    assert_eq!(short(&table), ["Fear", "Shock"]);
    table.run(&campaign, "party action=rest trauma");
    assert_eq!(short(&table), [""; 0]);
}

#[test]
fn strength_stays_until_a_gaervol_is_paid() {
    let mut seat = hero();
    seat.run("earn amount=4000 brik=500");
    assert_eq!(seat.refusal("gaervol").message, "Strength is up to date.");
    seat.run("adjust number=attack amount=4");
    assert!(seat.get("strength") == 217 && seat.says("would make it 222"));
    seat.run("gaervol brik");
    assert_eq!((seat.get("strength"), seat.purse(), seat.says("stale")), (222, (4_000, 0), false));
    seat.run("train score=weight by=-3");
    assert_eq!((seat.get("weight"), seat.get("strength"), seat.purse().0), (134, 222, 1_000));
    assert!(seat.refusal("gaervol brik").can_override);
    seat.run("gaervol");
    assert_eq!((seat.get("strength"), seat.purse()), (218, (0, 0)));
}

#[test]
fn tech_goes_down_at_the_same_price_which_stops_at_0() {
    let mut seat = hero();
    assert!(seat.refusal("train score=tech by=-1").message.contains("49,920 Training"));
    seat.run("adjust number=understanding amount=12000; train score=tech by=-1");
    assert_eq!((seat.get("tech"), seat.purse().0), (0, 0));
    assert!(!seat.refusal("train score=tech by=-1").can_override);
}

#[test]
fn debt_is_repaid_by_hand_from_the_pool() {
    let mut seat = hero();
    assert!(seat.refusal("to-pool amount=1").message.contains("player first"));
    seat.run("player name=Ada; purse pool=700 debt=642; repay amount=600");
    assert_eq!(seat.players(), ["Ada 100 42"]);
    seat.run("repay amount=100");
    assert_eq!(seat.players(), ["Ada 58 0"]);
    assert_eq!(seat.refusal("repay amount=1").message, "Nothing is owed.");
}

#[test]
fn undo_gives_back_both_the_training_and_the_pool() {
    let mut seat = hero();
    seat.run("player name=Ada; earn amount=200");
    let dice = crate::campaign::Transcript::app_dice(0);
    let library = &mut seat.table.library;
    let undo = library
        .commit(library.apply(&seat.id, &command("to-pool amount=100"), &dice).unwrap().changes);
    library.commit(library.undo(&undo).unwrap());
    assert_eq!((seat.purse().0, seat.players()), (200, vec!["Ada 3000 0".into()]));
}

#[test]
fn absurd_saved_values_are_refused() {
    let seat = hero();
    for (part, field) in
        [("build", "dice"), ("build", "bought"), ("gear", "trained"), ("state", "lost")]
    {
        let mut saved = seat.table.saved(&seat.id);
        saved[part][field]["life"] = i32::MAX.into();
        let refusal =
            Library::default().load(Key::new(Kind::Character, &seat.id), &saved).unwrap_err();
        assert!(refusal.message.contains("must be from"), "{field}");
    }
}
