//! The odds that an offer shows, against sums by hand and against playing out every roll.

use std::collections::BTreeMap;

use super::*;

/// In how many of 216 ways 3d6 come to 3, 4 and so on.
const WAYS: [f64; 16] = [1., 3., 6., 10., 15., 21., 25., 27., 27., 25., 21., 15., 10., 6., 3., 1.];

fn at_least(natural: usize) -> f64 {
    WAYS[natural - 3..].iter().sum::<f64>() / 216.0
}

fn headline(seat: &Seat, line: &str) -> f64 {
    seat.offer(line).odds.unwrap().headline.unwrap().chance
}

#[track_caller]
fn assert_same<K: Ord + std::fmt::Debug>(
    line: &str,
    shown: &BTreeMap<K, f64>,
    played: &BTreeMap<K, f64>,
) {
    assert_eq!(shown.keys().collect::<Vec<_>>(), played.keys().collect::<Vec<_>>(), "{line}");
    shown.values().zip(played.values()).for_each(|(shown, played)| assert_near(*shown, *played));
}

/// The chart and the outcomes are what comes of making the roll in every way that it can fall.
#[track_caller]
fn assert_honest(seat: &Seat, line: &str) {
    let odds = seat.offer(line).odds.unwrap();
    let played = seat.table.chances(&seat.id, &command(line), |applied| {
        (last(applied).total.unwrap(), last(applied).verdict.clone())
    });
    let (mut totals, mut verdicts) = (BTreeMap::new(), BTreeMap::new());
    for ((total, verdict), chance) in played {
        *totals.entry(total).or_insert(0.0) += chance;
        *verdicts.entry(verdict).or_insert(0.0) += chance;
    }
    assert_same(line, &odds.bars.iter().map(|bar| (bar.total, bar.chance)).collect(), &totals);
    if !odds.outcomes.is_empty() {
        let shown = odds.outcomes.into_iter().map(|outcome| (outcome.label, outcome.chance));
        assert_same(line, &shown.collect(), &verdicts);
    }
}

#[test]
fn a_test_against_a_difficulty() {
    let knight = the_knight();
    let test = |arguments: &str| headline(&knight, &format!("test of=strength {arguments}"));
    let plain = at_least(11);
    assert_near(test("against=14"), plain);
    assert_near(test("against=14 edge=advantage"), 1.0 - (1.0 - plain) * (1.0 - plain));
    assert_near(test("against=14 edge=disadvantage"), plain * plain);
    // An 18 always succeeds, and a 3 always fails.
    assert_near(test("against=99"), 1.0 / 216.0);
    assert_near(test("against=-99"), 215.0 / 216.0);
}

#[test]
fn the_attacker_wins_ties_whichever_side_the_hero_is_on() {
    let hero = Seat::human("priest", 1, [0; 6]);
    let tie: f64 = WAYS.iter().map(|ways| (ways / 216.0) * (ways / 216.0)).sum();
    assert_near(headline(&hero, "attack opposed"), (1.0 + tie) / 2.0);
    assert_near(headline(&hero, "defend opposed"), (1.0 - tie) / 2.0);
    assert_near(headline(&hero, "attack against=12"), at_least(12));
    assert_near(headline(&hero, "defend against=12"), at_least(13));
}

#[test]
fn the_meter_gives_the_chance_of_pulling_through() {
    let mut fallen = the_knight().then("set-hp amount=0");
    let risks = |seat: &Seat| seat.table.sheet(&seat.id).summary.trauma.unwrap().risks;
    assert_near(risks(&fallen)[0].chance, 160.0 / 216.0);
    for faces in [[3, 3, 3], [4, 4, 4], [2, 2, 2]] {
        fallen.roll("life-check", &faces);
    }
    // One more pass will do, and there is room for one more failure that is not a 3.
    assert_near(risks(&fallen)[1].chance, 160.0 / 216.0 * (1.0 + 55.0 / 216.0));
}

#[test]
fn the_odds_of_3d6_rolls_are_those_of_playing_them() {
    let hero = Seat::human("scout", 5, [2, 0, 3, 3, 1, 1]).holding("sword").then(
        "grant skill=wrathful-attack; grant skill=miracle; grant skill=curse; grant skill=primal-magic;
         learn spell=wither; learn spell=sunlance",
    );
    for line in [
        "test of=watch against=17",
        "test of=effort opposed bonus=1",
        "test of=will against=15 with=miracle",
        "attack against=14 edge=advantage",
        "attack opposed bonus=3 with=wrathful-attack",
        "defend opposed bonus=4 with=curse",
        "cast spell=sunlance against=11",
        "cast spell=wither bonus=2",
    ] {
        assert_honest(&hero, line);
    }
    assert_honest(&hero.switched("MR18", "caster"), "cast spell=wither bonus=2");
}

#[test]
fn the_odds_of_damage_and_rest_are_those_of_playing_them() {
    let hero = Seat::human("knight", 1, [-2, 2, 0, 0, 0, 0]).holding("greatsword");
    for line in [
        "roll-damage",
        "roll-damage critical affinity=resistant",
        "roll-damage affinity=weak",
        "roll-damage fixed",
        "recover",
    ] {
        assert_honest(&hero, line);
    }
}

#[test]
fn the_books_dice_cover_their_range_with_the_odds_shown() {
    let hero = the_knight();
    for sides in [2, 3, 11, 16, 21, 60, 100] {
        let line = format!("roll-die sides={sides}");
        let totals = hero.offer(&line).odds.unwrap().bars.into_iter().map(|bar| bar.total);
        assert!(totals.eq(1..=sides), "d{sides}");
        assert_honest(&hero, &line);
    }
    assert_honest(&hero.switched("MR1", "4d05"), "roll-die sides=100");
}
