//! The worked examples. A Luck die of 14 gives Luck 7. Example 18 is among the fights.

use super::Seat;

#[test]
fn example_1_moving_training_to_the_pool_drains_twice_as_much() {
    let mut seat = Seat::hero("player name=Ada; purse training=500");
    assert_eq!(seat.players(), ["Ada 2000 0"]);
    seat.run("to-pool amount=100");
    assert_eq!((seat.purse().0, seat.players()), (300, vec!["Ada 2100 0".into()]));
    assert!(seat.refusal("to-pool amount=151").can_override);
}

#[test]
fn example_2_a_generous_hero_loses_initiative() {
    let script = "edit-race row=0 base-persona=4; dice persona=5 initiative=12";
    let hero = Seat::hero(script);
    assert_eq!((hero.trauma().state, hero.get("initiative")), ("Generous", 9));
    assert_eq!(Seat::switched("UR11", "full", script).get("initiative"), 5);
}

#[test]
fn example_3_understanding_makes_tech_cheaper() {
    let mut seat = Seat::hero(
        "edit-race row=0 understanding=283; dice luck=14 understanding=10; purse training=50000",
    );
    assert_eq!(seat.get("understanding"), 300);
    assert_eq!(seat.offer("train score=tech").confirm[0].label, "Pay 48,500 Training");
    seat.run("train score=tech");
    assert_eq!((seat.get("tech"), seat.purse().0), (2, 1_500));
}

#[test]
fn example_4_an_item_of_tech_4() {
    let with_tech = |tech: i32| {
        let mut seat = Seat::hero(&format!("edit-race row=0 tech={tech}; dice attack=10; take"));
        let item =
            seat.table.saved(&seat.id)["gear"]["items"][0]["id"].as_str().unwrap().to_owned();
        seat.run(&format!("edit-item item={item} tech=4 score=attack"));
        let check = format!("check score=attack item={item} against=0");
        let faces: &[i32] = if seat.offer(&check).warnings.is_empty() { &[10] } else { &[] };
        let entry = seat.roll(&check, faces).entries.remove(0);
        (entry.total.map(|total| total - 20), entry.verdict == "Fails")
    };
    let expected = [(Some(15), false), (Some(0), false), (Some(-5), false), (None, true)];
    assert_eq!([7, 4, 3, 2].map(with_tech), expected);
}

#[test]
fn example_5_luck_by_its_face() {
    let luck = |face| Seat::draft(&format!("dice luck={face}")).get("luck");
    assert_eq!([1, 15, 16, 20].map(luck), [1, 7, 15, 16]);
}

#[test]
fn example_6_bought_luck_earns_the_second_startup() {
    let mut seat = Seat::draft("edit-race row=0 luck=1; player name=Ada; draw kind=startup name=A");
    seat.roll("roll-section section=luck", &[11, 11]);
    seat.run("bonus score=luck; bonus score=luck");
    assert_eq!(seat.get("luck"), 8);
    assert_eq!(seat.refusal("bonus score=luck").message, "That costs 4 points, and 3 are left.");
    seat.run("draw kind=startup name=B");
    assert_eq!(seat.players(), ["Ada 2000 0"]);
    seat.run("draw kind=startup name=C");
    assert_eq!(seat.players(), ["Ada 1500 0"]);
    assert!(seat.refusal("draw kind=startup name=D").message.contains("is 3"));
}

#[test]
fn example_7_attack() {
    let script =
        "edit-race row=0 attack=2; dice luck=14 attack=13 combat-bonus=4; bonus score=attack by=4";
    assert_eq!(Seat::draft(script).get("attack"), 22);
}

#[test]
fn example_8_six_points_buy_three_shock() {
    let seat = Seat::draft("dice luck=14 shock=9 trauma-bonus=6; bonus score=shock by=3");
    assert_eq!(seat.get("shock"), 15);
    assert!(seat.refusal("bonus score=mutation").message.contains("0 are left"));
}

#[test]
fn example_9_a_score_is_at_least_1() {
    assert_eq!(Seat::draft("edit-race row=0 defense=-5; dice luck=6 defense=1").get("defense"), 1);
}

#[test]
fn examples_10_and_11_life_and_stamina() {
    let seat = Seat::draft(
        "edit-race row=0 life=3; dice luck=14 life=12 life-2=17 stamina=8 stamina-2=11",
    );
    assert_eq!((seat.get("life"), seat.get("stamina")), (210, 33));
}

#[test]
fn example_12_understanding() {
    let seat = Seat::draft(
        "edit-race row=0 will=16; dice luck=14 will=19 will-2=20 understanding=10 vitality-bonus=4;
         bonus score=understanding by=2",
    );
    assert_eq!((seat.get("will"), seat.get("understanding")), (399, 20));
    assert!(seat.refusal("bonus score=life").message.contains("0 are left"));
}

#[test]
fn example_13_persona_from_a_base() {
    let script = |base, face| {
        format!("edit-race row=0 base-persona={base}; dice persona={face}; finish anyway")
    };
    let meter = |seat: Seat| (seat.trauma().value, seat.trauma().state);
    assert_eq!(meter(Seat::draft(&script(8, 9))), (12, "Unbiased"));
    assert_eq!(meter(Seat::switched("UR10", "page", &script(8, 9))), (4, "Generous"));
    assert_eq!(meter(Seat::draft(&script(2, 1))), (1, "Azure Impatharic"));
}

#[test]
fn example_14_initiative_at_its_ends() {
    let hero = |persona, face| {
        Seat::hero(&format!(
            "edit-race row=0 base-persona={persona}; dice persona=5 initiative={face}"
        ))
    };
    let (quick, reluctant) = (hero(20, 20), hero(1, 3));
    assert_eq!((quick.get("initiative"), reluctant.get("initiative")), (25, 1));
    assert!(quick.says("Quick to fight") && reluctant.says("Reluctant"));
    let flags = |face| ["Reluctant", "Quick to fight"].map(|word| hero(11, face).says(word));
    assert_eq!([5, 6, 20].map(flags), [[true, false], [false, false], [false, false]]);
}

#[test]
fn example_15_an_even_weight_roll_adds_and_an_odd_one_takes_off() {
    assert_eq!(
        [14, 13].map(|roll| Seat::draft(&format!("dice weight={roll}")).get("weight")),
        [164, 137]
    );
}

#[test]
fn example_16_strength_mobility_and_response() {
    let seat = Seat::hero("dice luck=20 weight=13 attack=14 defense=6");
    let scores = ["luck", "attack", "defense", "strength", "mobility", "response"];
    assert_eq!(scores.map(|score| seat.get(score)), [16, 22, 14, 217, 1, 2]);
}

#[test]
fn example_17_a_short_pool_goes_into_debt() {
    let mut seat = Seat::draft("");
    seat.rewrite("players", &[&["Ada", "400", "0"]]);
    seat.roll("player name=ada", &[7]);
    assert_eq!(seat.players(), ["Ada 0 642"]);
}

#[test]
fn example_19_a_fear_check() {
    let mut seat = Seat::hero("dice luck=14 fear=9");
    assert_eq!(
        (seat.verdict("trauma-check score=fear", &[8]), seat.left("fear")),
        ("Passes".into(), 12)
    );
    assert_eq!(
        (seat.verdict("trauma-check score=fear", &[7]), seat.left("fear")),
        ("Fails".into(), 11)
    );
}
