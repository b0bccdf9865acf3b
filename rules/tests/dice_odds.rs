//! Exact odds, against known values and against brute force.
#![cfg(test)]

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;
use tableside_rules::dice::{Distribution, Expression, TooHeavy};

fn odds(text: &str) -> Distribution {
    text.parse::<Expression>().unwrap().distribution().unwrap()
}

/// To a relative 1e-9. The known values have ten digits, which uses up to half of that.
#[track_caller]
fn assert_close(found: f64, expected: f64, what: &str) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs(), "{what}: {found}, not {expected}");
}

#[test]
fn known_odds_hold() {
    #[derive(Deserialize)]
    struct Known {
        expr: String,
        min: i64,
        max: i64,
        mean: f64,
        at_least: BTreeMap<i64, f64>,
    }
    let known: Vec<Known> = serde_json::from_str(include_str!("data/dice_odds.json")).unwrap();
    assert_eq!(known.len(), 37);
    for Known { expr, min, max, mean, at_least } in known {
        let odds = odds(&expr);
        assert_eq!((odds.min(), odds.max()), (min, max), "{expr}");
        assert_eq!(expr.parse::<Expression>().unwrap().bounds(), min..=max, "{expr}");
        if mean == 0.0 {
            assert!(odds.mean().abs() < 1e-12, "{expr}");
        } else {
            assert_close(odds.mean(), mean, &expr);
        }
        for (total, chance) in at_least {
            assert_close(odds.at_least(total), chance, &format!("{expr} at least {total}"));
        }
    }
}

#[test]
fn far_tails_keep_their_precision() {
    assert_close(odds("100d20").at_least(1999), 101.0 * 20f64.powi(-100), "100d20");
    assert_close(odds("-50d10kh25").at_least(-25), 1e-50, "50d10kh25");
    assert_close(odds("1000d20kl1").at_least(2), 0.95f64.powi(1000), "1000d20kl1");
    assert_close(odds("min(20d6,20d6)").at_least(120), 6f64.powi(-40), "min");
}

#[test]
fn totals_too_rare_for_a_float_are_still_possible() {
    for (text, min, max) in [
        ("1000d6", 1_000, 6_000),
        ("2000d20kh3", 3, 60),
        ("50d6!/7", 7, 471),
        ("max(1000d6,1000d6)", 1_000, 6_000),
    ] {
        let odds = odds(text);
        assert_eq!((odds.min(), odds.max()), (min, max), "{text}");
        assert_close(odds.chances().map(|(_, chance)| chance).sum(), 1.0, text);
    }
}

#[test]
fn far_apart_totals_list_only_what_can_happen() {
    let chances: Vec<_> = odds("1d2*1000000000000*1d2").chances().collect();
    let trillion = 1_000_000_000_000;
    assert_eq!(chances, [(trillion, 0.25), (2 * trillion, 0.5), (4 * trillion, 0.25)]);
}

#[test]
fn heavy_odds_are_refused_but_still_roll() {
    for (text, all_ones) in [
        ("1000d1000", 1_000),
        ("2000d10000!kh1000", 1_000),
        ("1000d6dl1", 999),
        ("1d1000*1d1000*1d1000", 1),
    ] {
        let expression: Expression = text.parse().unwrap();
        assert_eq!(expression.distribution(), Err(TooHeavy), "{text}");
        assert_eq!(expression.roll(&mut |_| Some(1)).unwrap().total, all_ones, "{text}");
    }
}

/// Rolls every sequence of faces, or gives up if there are too many.
fn brute_force(expression: &Expression) -> Option<BTreeMap<i64, f64>> {
    let mut chances = BTreeMap::new();
    let mut pending = vec![(Vec::new(), 1.0)];
    for _ in 0..10_000 {
        let Some((values, chance)) = pending.pop() else { return Some(chances) };
        let mut script = values.iter().copied();
        match expression.roll(&mut |_| script.next()) {
            Ok(roll) => *chances.entry(roll.total).or_default() += chance,
            Err(die) => {
                let chance = chance / die.faces().count() as f64;
                pending.extend(die.faces().map(|face| ([&values[..], &[face]].concat(), chance)));
            }
        }
    }
    None
}

#[track_caller]
fn assert_agrees(expression: &Expression, expected: &BTreeMap<i64, f64>) {
    let odds = expression.distribution().unwrap();
    let totals: Vec<i64> = odds.chances().map(|(total, _)| total).collect();
    assert_eq!(totals, expected.keys().copied().collect::<Vec<_>>(), "{expression}");
    assert_eq!(expression.bounds(), odds.min()..=odds.max(), "{expression}");
    for (total, chance) in odds.chances() {
        assert_close(chance, expected[&total], &format!("{expression} = {total}"));
    }
}

#[test]
fn every_mix_of_modifiers_agrees_with_brute_force() {
    for dice in ["2d1", "2d2", "2d3", "2dF", "1d05"] {
        for modifiers in ["", "ro1", "!", "ro1!"] {
            for selection in ["", "kh", "kl"] {
                let expression = format!("{dice}{modifiers}{selection}").parse().unwrap();
                assert_agrees(&expression, &brute_force(&expression).unwrap());
            }
        }
    }
}

/// Small expressions, less those that the parser refuses (such as a divisor that can be zero).
fn small_expression() -> impl Strategy<Value = Expression> {
    let leaf = prop_oneof![
        "[0-9]|1000",
        "[12]?d([1-6]|05|F)(ro1)?",
        "[3-5]d([1-4]|F)(ro1)?(kh|kl|dh|dl)[1-3]",
        "[12]d[1-3](ro[12])?!(kh|kl)?",
    ];
    let text = leaf.prop_recursive(3, 5, 2, |inner| {
        prop_oneof![
            (inner.clone(), "[-+*/]-?", inner.clone()).prop_map(|(a, op, b)| format!("{a}{op}{b}")),
            ("max|min", inner.clone(), inner.clone()).prop_map(|(f, a, b)| format!("{f}({a},{b})")),
            ("-?", inner).prop_map(|(sign, a)| format!("{sign}({a})")),
        ]
    });
    text.prop_filter_map("refused", |text| text.parse().ok())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn small_expressions_agree_with_brute_force(expression in small_expression()) {
        let expected = brute_force(&expression);
        prop_assume!(expected.is_some());
        assert_agrees(&expression, &expected.unwrap());
    }

    #[test]
    fn printed_expressions_read_back_the_same(expression in small_expression()) {
        prop_assert_eq!(expression.to_string().parse(), Ok(expression));
    }
}
