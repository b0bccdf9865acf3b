//! The house-default combat rules, as the tracker plays them.

use super::assert_near;
use crate::campaign::Game;
use crate::campaign::testing::Ring;
use crate::sheet::Standing;

/// Ann has Attack 22 and Mental Attack 18. Bo has Defense 14, Life 210 and Will 28.
fn duel(gear: &str) -> Ring {
    let mut ring = Ring::new(Game::RollUp);
    ring.hero("Ann", &format!("dice luck=20 attack=14 mental-attack=10 initiative=12; {gear}"));
    let bo =
        "dice luck=14 defense=11 mental-defense=2 life=12 life-2=17 will=5 will-2=5 initiative=9";
    ring.hero("Bo", &format!("edit-race row=0 life=3; {bo}; {gear}"));
    ring.run("start");
    ring
}

#[test]
fn example_18_a_tie_misses_and_a_hit_deals_its_total() {
    let mut ring = duel("");
    ring.strike("Ann", "score=attack targets=@Bo", &[6, 14]);
    assert_eq!(ring.health("Bo"), 210);
    ring.strike("Ann", "score=attack targets=@Bo", &[6, 13]);
    assert_eq!(ring.health("Bo"), 182);
}

#[test]
fn the_gm_can_override_the_result_and_the_damage() {
    let mut ring = duel("");
    ring.strike("Ann", "score=attack targets=@Bo result:@Bo=1 amount:@Bo=5", &[1, 20]);
    assert_eq!(ring.health("Bo"), 205);
}

#[test]
fn a_mental_attack_drains_will_and_0_is_out() {
    let mut ring = duel("");
    ring.strike("Ann", "score=mental-attack targets=@Bo", &[10, 20]);
    let bo = ring.get("Bo");
    assert_eq!((bo.summary.pools[0].current, bo.summary.pools[1].current), (210, 0));
    assert_eq!(bo.standing, Standing::Down);
}

#[test]
fn the_chance_and_the_mean_shown_are_those_of_the_dice() {
    let ring = duel("");
    let card = ring.aim("Ann", "score=attack", "Bo");
    // With 8 in hand, Ann misses only when Bo's die is 8 or more above hers: 78 ways in 400.
    assert_near(card.chance, 322.0 / 400.0);
    let dealt = |applied: &crate::campaign::Applied| {
        applied.review.get(1).map_or(0, |damage| damage.value.parse::<i32>().unwrap())
    };
    let chances = ring.table.chances(&ring.get("Ann").id, &card.only, dealt);
    assert_near(1.0 - chances[&0], card.chance);
    assert_near(
        chances.iter().map(|(&damage, chance)| f64::from(damage) * chance).sum(),
        card.mean,
    );
}

#[test]
fn gear_and_tech_count_on_both_sides() {
    let mut ring = duel("take name=Crossbow; take name=Leather_coat; take name=Arc_pistol");
    assert_eq!(ring.aim("Ann", "score=attack", "Bo").detail, "Defense 16");
    // The crossbow's +7 is a point of tech short, which takes 5 off.
    ring.strike("Ann", "score=attack targets=@Bo", &[10, 1]);
    assert_eq!(ring.health("Bo"), 210 - 34);
    let moves = ring.table.library.moves(&ring.fight, &ring.get("Ann").id).unwrap();
    let pistol = moves.iter().find(|one| one.name == "Arc pistol").unwrap();
    let at_bo = pistol.command.clone().with("targets", ring.get("Bo").id);
    ring.rolled(&ring.get("Ann").id, &at_bo, &[20, 1]);
    assert_eq!(ring.health("Bo"), 210 - 34);
}

#[test]
fn initiative_is_not_rolled_and_luck_breaks_its_ties() {
    let mut ring = Ring::new(Game::RollUp);
    for block in
        ["Slow initiative=3 luck=16", "Plain initiative=12 luck=2", "Lucky initiative=12 luck=9"]
    {
        ring.run(&format!("add-block name={block}"));
    }
    ring.rolled(&ring.fight.clone(), &ring.command("start"), &[]);
    assert_eq!(ring.order(), ["Lucky", "Plain", "Slow"]);
}

#[test]
fn the_tracker_shows_every_pool_and_the_trauma_meter() {
    let mut ring = duel("dice energy=10 energy-2=10");
    ring.on_sheet("Bo", "lose score=energy amount=13", &[]);
    let bo = ring.get("Bo");
    assert!(
        bo.brief.contains("Mobility 1 · Response 2 · Energy 90/103 · Magic 3/3"),
        "{}",
        bo.brief
    );
    assert_eq!(bo.summary.trauma.unwrap().label, "Persona");
}

#[test]
fn a_forecast_follows_the_same_rules() {
    let mut ring = Ring::new(Game::RollUp);
    let even = "life=1 attack=10 defense=10";
    ring.run(&format!("add-block name=Ally allies initiative=20 {even}"));
    ring.run(&format!("add-block name=Foe initiative=1 {even}"));
    ring.run("start");
    let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
    let wins = f64::from(forecast.play(1, 5_000).wins) / 5_000.0;
    // Each blow ends it 190 times in 400, so whoever strikes first wins 1 / (2 − 0.475).
    assert!((wins - 1.0 / 1.525).abs() < 0.02, "{wins}");
}
