//! The optional rules, each off and on.

use super::super::resolve::Roller;
use super::*;
use crate::campaign::Transcript;
use crate::play::Play;

#[test]
fn morale_follows_comforts_and_mishaps() {
    let mut player = Player::under(&[("A44", "on")], "");
    player.does("step what=Mishaps by=2");
    assert_eq!(player.offer("check what=Luck").numbers[0].total(), 1);
    assert_eq!(player.switched("A44", "off").offer("check what=Luck").numbers[0].total(), 3);
    player.does("step what=Mishaps by=-2; eat; eat; eat; eat kind=Drink; eat kind=Song; eat kind=Song; xp amount=100");
    assert!(player.has_chip("Morale 10"));
    assert_eq!(player.switched("A44", "off").does("xp amount=100").read(|hero| hero.build.xp), 300);
    assert!(player.does("eat kind=Drug").has_chip("Morale 11 · euphoric"));
    assert_eq!(player.does("time hours=8").chips(), [""; 0]);
}

#[test]
fn breakage_checks_every_tenth_use_and_destroys_at_ten_life() {
    let mut player = Player::new("take model=Mace");
    let miss = format!("attack weapon={} ac=99", player.item("Mace"));
    (0..10).for_each(|_| drop(player.roll(&miss, &[1])));
    let mut player = player.switched("A45", "on");
    for used in 1..=45 {
        if used == 10 {
            assert_eq!(player.clone().roll(&miss, &[1, 6]).entries[2].title, "Mace breaks");
        }
        player.roll(&miss, if used % 10 == 0 { &[1, 7] } else { &[1] });
    }
    assert_has(&player.refusal(&miss), "broken");
}

#[test]
fn hunger_weakens_after_twelve_hours_and_kills_at_twenty_four() {
    let scores = |player: &Player| (player.number("Strength"), player.number("Constitution"));
    assert_eq!(scores(Player::new("").does("time hours=30")), (16, 16));
    let mut player = Player::under(&[("A46", "on")], "");
    assert_eq!(scores(player.clone().does("feat name=Energy_body; time hours=30")), (16, 16));
    assert_eq!(scores(player.does("time hours=17")), (6, 6));
    assert_eq!(scores(player.clone().does("time hours=6")), (1, 1));
    assert!(player.clone().does("time hours=7").has_chip("Dead"));
    assert_eq!(scores(player.does("eat plant=1 meat=1")), (10, 10));
    assert_eq!(player.health(), 120);
    assert_eq!(scores(player.does("time way=Resting hours=1")), (14, 14));
}

#[test]
fn lines_222_to_230_no_dice() {
    let halves = |making: &str| Player::under(&[("A47", "halves")], making);
    let (rules, transcript) = (halves("").read(|hero| hero.rules()), Transcript::own_dice(0));
    let mut roller = Roller { rules, who: 0, play: &mut Play::new(&transcript, false) };
    assert_eq!(roller.roll("", &"10d8+2d6".parse().unwrap()), Ok(46));
    let check = |making: &str, what: &str| {
        halves(making).roll(&format!("check what={what}"), &[]).entries.remove(0).verdict
    };
    assert_eq!(
        [6, 4].map(|ranks| check(&format!("skill skill=focus ranks={ranks}"), "focus")),
        ["Passed", "Failed"]
    );
    assert_eq!(
        [20, 18].map(|score| check(
            &format!("points Strength={score} Constitution={score}"),
            "Fortitude"
        )),
        ["Passed", "Failed"]
    );
    assert_eq!(line(&halves("").roll("attack ac=15", &[]), "Unarmed"), (19, "Hit"));
    // A coin decides the test, and the gain is half a d4.
    let mut weaver = halves("feat name=Weaving");
    weaver.roll("cast", &[1]);
    weaver.roll("cast", &[2]);
    assert_eq!(weaver.mind().0, 2);
}

#[test]
fn a_coin_makes_dice_their_highest_or_one() {
    let mut player = Player::under(&[("A47", "coin")], "");
    assert_eq!(
        [2, 1].map(|side| line(&player.roll("check what=Luck", &[side]), "Luck").0),
        [23, 4]
    );
    assert_near(player.offer("check what=Luck").odds.unwrap().headline.unwrap().chance, 0.5);
    assert_near(
        player
            .switched("A47", "off")
            .offer("check what=Luck")
            .odds
            .unwrap()
            .headline
            .unwrap()
            .chance,
        0.7,
    );
}

#[test]
fn fate_is_3d9_or_a_lucky_d100() {
    assert_has(&Player::new("").refusal("fate roll=Fate"), "optional rule");
    let mut player = Player::under(&[("A48", "on")], "");
    let mut verdict = |roll: &str, faces: &[i32]| {
        player.roll(&format!("fate roll={roll}"), faces).entries.remove(0).verdict
    };
    assert_eq!(
        [[5, 5, 6], [5, 6, 6], [7, 7, 7]].map(|faces| verdict("Fate", &faces)),
        ["Failure", "Success", "Critical"]
    );
    assert_eq!([47, 48].map(|face| verdict("Lucky_fate", &[face])), ["Failure", "Success"]);
    assert_eq!(
        [9, 10]
            .map(|used| player.roll(&format!("fate roll=Fate rerolls={used}"), &[1; 3]).next.len()),
        [1, 0]
    );
}

#[test]
fn in_a_modern_campaign_gear_holds_abilities_and_is_wrecked_to_survive() {
    let mut player = Player::under(&[("A49", "on")], "take name=Chip; take name=Visor");
    let (chip, visor) = (player.item("Chip"), player.item("Visor"));
    player.does(&format!(
        "item item={chip} grants=Kao implant; item item={visor} grants=Faith; add-condition condition=Unconscious"
    ));
    assert!(!player.switched("A49", "off").read(|hero| hero.has("Kao")));
    assert_eq!(line(&player.roll("fate roll=Hacking anyway", &[48]), "Hacking"), (51, "Success"));
    let mut hit = || {
        (
            player.does("damage amount=999").health(),
            player.read(|hero| (hero.has("Faith"), hero.has("Kao"))),
        )
    };
    assert_eq!(
        [hit(), hit(), hit()],
        [(1, (false, true)), (1, (false, false)), (0, (false, false))]
    );
}

#[test]
fn a_moving_target_is_hit_by_a_bare_d6() {
    let mut player = Player::under(&[("A50", "on")], "");
    let mut verdict =
        |faces: &[i32]| player.roll("attack ac=99 moving", faces).entries.remove(0).verdict;
    assert_eq!([verdict(&[3]), verdict(&[4, 1]), verdict(&[6, 1])], ["Miss", "Hit", "Critical"]);
    assert_eq!(line(&Player::new("").roll("attack ac=99 moving", &[6]), "Unarmed").1, "Miss");
}

#[test]
fn line_72_freestyle_gives_37_more_points_at_level_21() {
    let player = Player::new("about level=21");
    assert_has(&player.refusal("points Strength=53"), "Edit build");
    let mut freestyle = player.switched("A51", "on");
    assert_eq!(
        (
            player.read(|hero| hero.point_buy().left()),
            freestyle.read(|hero| hero.point_buy().left())
        ),
        (0, 37)
    );
    assert_eq!(freestyle.does("points Strength=53").number("Strength"), 53);
}
