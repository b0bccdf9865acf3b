//! The trauma meter.

use super::*;

const WEAVER: &str = "feat name=Weaving";
/// Its check fails on a 1, so no effect is rolled.
const WEAVE: &str = "cast school=Weaving";

#[test]
fn x5_and_x6_insanity_a_miscast_and_the_way_back() {
    let friend = Player::at(Table::new(Game::Arda), "Friend", "");
    let mut player = Player::at(friend.table, "Hero", WEAVER);
    let cast = player.does("trauma amount=12").roll(WEAVE, &[15, 2, 3, 4]);
    assert_eq!((player.mind(), cast.prompts.len()), ((15, true), 1));
    assert!(cast.entries.iter().all(|entry| entry.title != "Miscast"));

    let cast = player.roll(WEAVE, &[15, 1, 2, 3, 4]);
    assert_eq!(
        (player.mind(), line(&cast, "Miscast").1, cast.prompts.len()),
        ((17, true), "Hits Friend", 0)
    );
    assert!(cast.entries.iter().any(|entry| entry.who == "Friend"));
    player.roll("sanity", &[2]);
    assert_eq!(player.mind(), (17, true));
    assert_eq!(player.does("time hours=3").mind(), (14, false));
}

#[test]
fn x7_chaos_doubles_the_trauma_and_a_sanity_check_clears_it() {
    let mut player = Player::new("feat name=Kao; feat name=Resilience");
    player.does("trauma amount=20").roll("cast school=Chaos", &[3, 1, 3]);
    assert_eq!(player.mind(), (26, true));
    player.roll("sanity", &[3]);
    assert_eq!(player.mind(), (0, false));
    assert_has(&player.refusal("sanity"), "Only the insane");
    assert_eq!(player.does("feat name=Prescience").meter().limit, 40);
}

#[test]
fn x8_a_failed_chaos_sigil_forces_insanity_and_control() {
    let mut player = Player::new("about level=9; feat name=Kao; skill skill=arcana trained");
    player.roll("cast school=Chaos_sigil", &[2, 1, 4, 5]);
    assert_eq!(player.mind(), (2, true));
    assert!(player.has_chip("Controlled 2 rounds") && player.has_chip("Sigil: Damage +9"));
    player.roll("check what=Will", &[7]);
    assert!(!player.has_chip("Controlled 2 rounds"));
    assert_eq!(player.does("time hours=1").mind(), (1, true));
    assert_eq!(player.does("time hours=1").mind(), (0, false));
}

#[test]
fn line_80_each_full_hour_takes_off_one() {
    let mut player = Player::new("");
    assert_eq!(player.does("trauma amount=8; time way=Resting hours=5").mind().0, 3);
    assert_eq!(player.does("time minutes=40").mind().0, 3);
    assert_eq!(player.does("time minutes=20").mind().0, 2);
}

#[test]
fn ar1_the_sane_miscast_only_when_switched() {
    let mut player = Player::new(WEAVER);
    let mut always = player.switched("AR1", "always");
    player.roll(WEAVE, &[15, 1, 1, 4]);
    assert_eq!(player.health(), 103);
    // The caster fails their own Will check.
    assert_eq!(line(&always.roll(WEAVE, &[15, 1, 1, 1, 4, 1]), "Miscast").1, "Hits Hero");
    assert_eq!(always.health(), 103 - 7);
}

#[test]
fn a_pass_changes_nothing_even_when_insane_and_a_failed_spell_is_still_tested() {
    let mut player = Player::new(WEAVER);
    player.does("trauma amount=16").roll(WEAVE, &[1, 3]);
    assert_eq!((player.mind(), player.energy()), ((16, true), 125));
    assert_eq!(line(&player.roll(WEAVE, &[15, 2, 1, 4, 2]), "Miscast").1, "As intended");
    assert_has(line(&player.roll(WEAVE, &[15, 2, 1, 2, 2]), "Miscast").1, "outsider");
}

#[test]
fn exempt_casts_and_scenarios_roll_no_test() {
    let mut player =
        Player::new("feat name=Weaving; feat name=Faith; feat name=Myy; feat name=Forcecraft");
    for source in ["A_feat", "Psionics", "A_magic_device", "Programmed_quartz"] {
        player.roll(&format!("{WEAVE} source={source}"), &[1]);
    }
    player.roll("cast school=Faith", &[1]);
    player.roll(&format!("{WEAVE} test=Scenario_passed"), &[1]);
    player.roll(&format!("{WEAVE} test=Scenario_failed"), &[1, 4]);
    assert_eq!(player.mind().0, 4);
    let fields = player.offer("cast school=Forcecraft actions=5 more").fields;
    assert_eq!(
        fields.iter().find(|field| field.key == "test").unwrap().hint,
        "A scenario’s DC is 23"
    );
    let cast = player.does("take model=Amulet_of_power").roll(WEAVE, &[15, 1, 5, 6]);
    assert_eq!((line(&cast, "Effect").0, player.meter().risks.len()), (15, 0));
}

#[test]
fn the_chance_of_insanity_shown_is_the_chance_that_happens() {
    let goes_insane = |applied: &Applied| !applied.prompts.is_empty();
    for (feat, school, trauma, chance, shown) in [
        ("Weaving", "Weaving dc=99", 10, 0.0, " 0% chance"),
        ("Weaving", "Weaving dc=99", 12, 0.25, "25% chance"),
        ("Kao", "Chaos", 7, 0.125, "12.5% chance"),
        ("Kao", "Chaos", 13, 0.5, "50% chance"),
    ] {
        let mut player = Player::new(&format!("feat name={feat}"));
        player.does(&format!("trauma amount={trauma}"));
        let cast = format!("cast school={school}");
        assert_near(player.meter().risks[0].chance, chance);
        assert_near(player.chance(&cast, goes_insane), chance);
        assert_has(&player.needs(&cast), shown);
    }
}

#[test]
fn crossing_the_limit_prompts_once_by_button_or_typed_value() {
    let mut player = Player::new("");
    player.does("trauma amount=14");
    assert_eq!(player.clone().roll("trauma amount=9", &[]).prompts.len(), 1);
    assert_eq!([1, 1].map(|_| player.roll("trauma amount=1", &[]).prompts.len()), [1, 0]);
}

#[test]
fn converting_takes_resilience_or_two_crystals() {
    let mut player = Player::new("take model=Focusing_crystal");
    assert_has(&player.does("trauma amount=9").refusal("convert"), "two crystals");
    player.does("take model=Focusing_crystal; convert");
    assert_eq!((player.mind().0, player.energy()), (0, 139));
}
