//! Rolling with given faces.
#![cfg(test)]

use tableside_rules::dice::{Die, Expression, Roll};

fn parsed(text: &str) -> Expression {
    text.parse().unwrap()
}

fn roll(text: &str, values: &[i32]) -> Result<Roll, Die> {
    let mut values = values.iter().copied();
    parsed(text).roll(&mut |_| values.next())
}

/// The total, and the places of the dropped faces. Every value must be asked for, in order.
#[track_caller]
fn outcome(text: &str, values: &[i32]) -> (i64, Vec<usize>) {
    let roll = roll(text, values).unwrap();
    assert_eq!(roll.faces.iter().map(|face| face.value).collect::<Vec<_>>(), values);
    (roll.total, (0..values.len()).filter(|&place| roll.faces[place].dropped).collect())
}

#[test]
fn s19_notation_that_other_rollers_get_wrong() {
    for (text, total) in
        [("2d1!", 22), ("5d1dl2", 3), ("9-3+1d1", 7), ("11d1/3", 3), ("d1+d1+d1+d1", 4)]
    {
        assert_eq!(parsed(text).roll(&mut |_| Some(1)).unwrap().total, total, "{text}");
        assert_eq!(parsed(text).bounds(), total..=total, "{text}");
    }
    assert_eq!(parsed("1d12+-3").bounds(), -2..=9);
    assert_eq!(parsed("1d8−3").bounds(), -2..=5);
    assert!("2d0".parse::<Expression>().is_err());
    assert!("4294967297d6".parse::<Expression>().is_err());
}

#[test]
fn division_rounds_down_and_unary_minus_binds_tightest() {
    for (text, total) in
        [("7/2", 3), ("-7/2", -4), ("-(7/2)", -3), ("7/-2", -4), ("-7/-2", 3), ("2+3*4-8/2/2", 12)]
    {
        assert_eq!(outcome(text, &[]).0, total, "{text}");
    }
}

#[test]
fn keep_and_drop_mark_the_dice_left_out() {
    assert_eq!(outcome("4d6kh2", &[3, 6, 1, 4]), (10, vec![0, 2]));
    assert_eq!(outcome("4d6kl1", &[3, 6, 1, 4]), (1, vec![0, 1, 3]));
    assert_eq!(outcome("4d6dh1", &[3, 6, 1, 4]), (8, vec![1]));
    assert_eq!(outcome("4d6dl1", &[3, 6, 1, 4]), (13, vec![2]));
}

#[test]
fn a_tie_keeps_the_first() {
    assert_eq!(outcome("2d20kh", &[9, 9]), (9, vec![1]));
    assert_eq!(outcome("2d20kl", &[9, 9]), (9, vec![1]));
    assert_eq!(outcome("max(2d6,2d6)", &[1, 6, 3, 4]), (7, vec![2, 3]));
    assert_eq!(outcome("min(2d6,2d6)", &[1, 6, 3, 4]), (7, vec![2, 3]));
}

#[test]
fn a_die_is_rerolled_then_explodes_then_is_kept_or_dropped() {
    assert_eq!(outcome("1d6ro1", &[1, 1]), (1, vec![0]));
    // The 1 is rerolled to a 6, which explodes into a 1 that stands: 7 beats the 5.
    assert_eq!(outcome("2d6ro1!kh1", &[1, 5, 6, 1]), (7, vec![0, 1]));
    assert_eq!(outcome("2d6ro1!kl1", &[1, 5, 6, 1]), (5, vec![0, 2, 3]));
    assert_eq!(outcome("1d6!", &[6; 11]), (66, vec![]));
}

#[test]
fn planned_dice_come_before_any_explosion() {
    let text = "min(1d4!,1d8)+1dF";
    assert_eq!(parsed(text).planned_dice(), [Die::Sides(4), Die::Sides(8), Die::Fudge]);
    assert_eq!(roll(text, &[4, 5, -1]), Err(Die::Sides(4)));
    assert_eq!(outcome(text, &[4, 5, -1, 2]), (4, vec![0, 3]));
}

#[test]
fn a_missing_or_impossible_face_stops_the_roll() {
    assert_eq!(roll("1d6+1d8", &[3]), Err(Die::Sides(8)));
    assert_eq!(roll("1d6+1d8", &[7, 3]), Err(Die::Sides(6)));
    assert_eq!(roll("1d05", &[6]), Err(Die::ZeroToFive));
}
