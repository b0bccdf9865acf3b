//! Falling, fainting and getting up again.

use super::*;

fn prompts(applied: &Applied) -> Vec<&str> {
    applied.prompts.iter().map(|(_, command)| command.verb()).collect()
}

/// Taps a pool's minus button.
fn tap(seat: &mut Seat, pool: usize) -> Applied {
    let minus = seat.table.sheet(&seat.id).summary.pools[pool].decrease.clone();
    seat.table.attempt(&seat.id, &minus, &Transcript::app_dice(seat.table.seed())).unwrap()
}

#[test]
fn s15_falling_prompts_one_life_check_however_it_comes() {
    let ways: [fn(&mut Seat) -> Applied; 3] = [
        |seat| tap(seat, 0),
        |seat| seat.run("set-hp amount=0"),
        |seat| seat.run("damage amount=9 type=blunt"),
    ];
    for fall in ways {
        let mut knight = the_knight().then("set-hp amount=2");
        assert_eq!(prompts(&tap(&mut knight, 0)), [""; 0]);
        assert_eq!(prompts(&fall(&mut knight)), ["life-check"]);
        assert_eq!((knight.left().0, knight.state()), (0, "Dying"));
        for again in ways {
            assert_eq!(prompts(&again(&mut knight)), [""; 0]);
        }
        knight.run("heal amount=1");
        assert_eq!(prompts(&fall(&mut knight)), ["life-check"]);
    }
}

#[test]
fn s15_fainting_prompts_one_roll_to_wake_however_it_comes() {
    let ways: [fn(&mut Seat) -> Applied; 3] = [
        |seat| tap(seat, 1),
        |seat| seat.run("set-mp amount=0"),
        |seat| seat.roll("attack technique=quick-jab degree=1", &[1, 1, 1]),
    ];
    for faint in ways {
        let mut knight = the_knight().then("learn spell=quick-jab; set-mp amount=1");
        assert_eq!(prompts(&faint(&mut knight)), ["wake"]);
        assert_eq!(prompts(&knight.run("set-mp amount=0")), [""; 0]);
    }
}

#[test]
fn healing_clears_the_count_and_hp_stops_at_both_ends() {
    let mut knight = the_knight().then("damage amount=500");
    knight.roll("life-check", &[2, 2, 2]);
    knight.roll("life-check", &[2, 2, 2]);
    let mut knight = knight.then("heal amount=5");
    assert_eq!((knight.left().0, knight.state()), (5, ""));
    knight.run("damage amount=5");
    assert_eq!(knight.verdict("life-check", &[2, 2, 2]), "Failed");
    assert_eq!(knight.then("heal amount=500").left().0, 63);
}

#[test]
fn only_the_gm_brings_back_the_dead() {
    let mut knight = the_knight().then("set-hp amount=0");
    knight.roll("life-check", &[1, 1, 1]);
    for line in ["heal amount=5", "rest", "recover", "life-check", "test of=will"] {
        assert!(knight.refusal(line).message.contains("dead"), "{line}");
    }
    assert_eq!(knight.clone().switched("MR15", "current").state(), "Dead");
    assert_eq!(knight.then("heal amount=5 anyway").left().0, 5);
}

#[test]
fn a_stable_hero_whose_maximum_falls_stays_stable() {
    let mut knight = the_knight().switched("MR15", "current").then("set-hp amount=0");
    knight.roll("life-check", &[6, 6, 6]);
    let mut knight = knight.switched("MR15", "then");
    assert_eq!((knight.left().0, knight.state()), (1, "Stable"));
    knight.run("damage amount=1");
    assert_eq!(knight.verdict("life-check", &[2, 2, 2]), "Failed");
}

#[test]
fn a_stoutness_test_wakes_the_fainted_with_1_mp() {
    let mut knight = the_knight().then("set-mp amount=0");
    assert!(knight.refusal("recharge").message.contains("Unconscious"));
    assert_eq!((knight.result("wake", &[1, 1, 2]).0, knight.left().1), (8, 0));
    assert_eq!((knight.result("wake", &[1, 2, 2]).0, knight.left().1), (9, 1));
    assert!(knight.refusal("spend-mp amount=2").message.contains("Only 1 MP"));
}

#[test]
fn recharging_gives_the_degree_up_to_the_maximum() {
    let mut knight = the_knight().then("spend-mp amount=3");
    let mut mana_after = |faces: [i32; 3]| {
        knight.roll("recharge", &faces);
        knight.left().1
    };
    assert_eq!([mana_after([2, 3, 3]), mana_after([3, 3, 3]), mana_after([3, 3, 3])], [29, 31, 32]);
}

#[test]
fn a_short_rest_restores_mana_and_wounds_take_days() {
    let mut knight = the_knight().then("damage amount=20; spend-mp amount=20; rest");
    assert_eq!(knight.left(), (43, 32));
    knight.roll("test of=medic-knowledge patient=", &[3, 3, 3]);
    assert_eq!(
        [knight.verdict("recover", &[6]), knight.verdict("recover", &[2])],
        ["2 days", "1 day"]
    );
    assert_eq!(knight.left(), (63, 32));
}
