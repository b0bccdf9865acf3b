//! Arda in the tracker.

use super::*;
use crate::campaign::testing::Ring;
use crate::campaign::{Stop, Transcript};
use crate::sheet::Standing;

/// A hero who acts first, an ally, and a foe of this stat block.
pub fn ring(making: &str, block: &str) -> Ring {
    let mut ring = Ring::new(Game::Arda);
    ring.hero("Hero", making);
    ring.hero("Ally", "");
    ring.run(format!("add-block name=Foe health=200 {block}").trim());
    ring.run("initiative of:@Hero=30 of:@Foe=20 of:@Ally=10");
    ring
}

pub fn left(ring: &Ring, name: &str) -> Vec<i32> {
    ring.get(name).left.iter().map(|allowance| allowance.left).collect()
}

pub fn next_round(ring: &mut Ring) {
    (0..3).for_each(|_| drop(ring.next()));
}

#[test]
fn initiative_is_d10_plus_speed_and_ties_go_to_the_faster() {
    let mut ring = Ring::new(Game::Arda);
    ring.hero("Slow", "points Strength=14 Dexterity=14");
    ring.hero("Quick", "");
    ring.rolled(&ring.fight.clone(), &command("initiative"), &[6, 4]);
    assert_eq!(
        (ring.order(), ring.get("Slow").initiative),
        (vec!["Quick".to_owned(), "Slow".to_owned()], Some(20))
    );
}

#[test]
fn x14_in_a_fight_size_counts_and_a_blades_critical_bleeds() {
    let mut ring = ring("take model=Longsword", "ac=21 size=Large");
    let sword =
        ring.table.library.moves(&ring.fight, &ring.get("Hero").id).unwrap().remove(0).command;
    let weapon = format!("weapon={}", sword.get("weapon").unwrap());
    let card = ring.aim("Hero", &weapon, "Foe");
    // +13 hits on 8 or more: 11 faces of 10.5 and 2 of 23.
    assert_near(card.chance, 0.65);
    assert_near(card.mean, (11.0 * 10.5 + 2.0 * 23.0) / 20.0);
    ring.strike("Hero", &format!("{weapon} targets=@Foe"), &[19, 5]);
    assert_eq!(
        (ring.health("Foe"), ring.chips("Foe"), left(&ring, "Hero")),
        (176, vec!["Bleeding".to_owned()], vec![2, 1])
    );
    ring.next();
    ring.next();
    ring.rolled(&ring.fight.clone(), &command("next"), &[8]);
    assert_eq!(ring.health("Foe"), 176 - 8 + 5);
}

#[test]
fn line_308_a_monster_takes_the_whole_total_and_the_gm_can_override() {
    for (block, damage) in [("will=18", 18), ("will=18 monster", 36)] {
        let mut ring = ring("about level=7; feat name=Myy; ranks Make=4 Fire=2", block);
        ring.strike("Hero", "school=Verbal targets=@Foe", &[10, 3, 7]);
        assert_eq!(ring.health("Foe"), 200 - damage);
    }
    let mut ring = ring("feat name=Kao", "monster");
    ring.strike("Hero", "school=Chaos targets=@Foe result:@Hero=1 amount:@Foe=9", &[2, 3, 1, 1]);
    assert_eq!(ring.health("Foe"), 191);
}

#[test]
fn a_long_spell_runs_into_the_next_turn_and_a_quick_one_is_minor() {
    let mut ring = ring("feat name=Myy; feat name=Kao; ranks Make=17", "monster");
    ring.strike("Hero", "school=Verbal targets=@Foe", &[1, 3]);
    assert_eq!(left(&ring, "Hero"), [3, 0]);
    ring.strike("Hero", "school=Chaos actions=5 targets=@Foe", &[3, 3]);
    assert_eq!(left(&ring, "Hero"), [0, 0]);
    next_round(&mut ring);
    assert_eq!(left(&ring, "Hero"), [1, 1]);
}

#[test]
fn a_miscast_finds_its_target_in_the_fight() {
    for (face, aimed_at, victim) in [(1, "Foe", "Hero"), (2, "Ally", "Foe"), (3, "Foe", "Ally")] {
        let mut ring = ring("feat name=Weaving", "");
        ring.on_sheet("Hero", "trauma amount=15", &[]);
        assert_eq!(ring.tracker().prompts.len(), 1);
        let strike = ring.within(&format!("strike school=Weaving targets=@{aimed_at}"));
        let dice = crate::campaign::Transcript::faces(3, &[15, 1, 1, face, 4, 1]);
        let cast = ring.table.attempt(&ring.get("Hero").id, &strike, &dice).unwrap();
        assert_eq!(line(&cast, "Miscast").1, format!("Hits {victim}"));
        assert_eq!(cast.entries.last().unwrap().who, victim);
    }
}

#[test]
fn x13_a_lasting_spell_counts_rounds_in_a_fight() {
    let mut ring = ring("about level=11; feat name=Faith; worship aspect=Sun", "");
    ring.strike("Hero", "school=Faith actions=2 intent=Other targets=@Ally", &[10, 2, 3, 5, 8]);
    assert_eq!(ring.get("Ally").summary.chips[0].detail, "3 rounds");
}

#[test]
fn a_dodge_spends_an_action_and_a_counter_may_faze() {
    let mut ring = ring("", "ac=10 speed=12");
    assert_near(ring.aim("Hero", "defence=Dodge", "Foe").chance, 1.0 - 0.55);
    ring.strike("Hero", "defence=Dodge targets=@Foe", &[10, 10]);
    ring.next();
    assert_eq!((ring.health("Foe"), left(&ring, "Foe")[0]), (200, 1));
    ring.strike("Foe", "weapon=attack1 defence=Counter targets=@Ally", &[15, 7, 2, 1]);
    next_round(&mut ring);
    assert_eq!((ring.chips("Foe"), left(&ring, "Foe")), (vec!["Fazed".to_owned()], vec![0, 0]));
    next_round(&mut ring);
    assert_eq!(left(&ring, "Foe"), [2, 1]);
}

#[test]
fn incinerating_kills_a_bloodied_non_elemental_and_immunity_stops_it() {
    for (block, standing) in [
        ("monster", Standing::Dead),
        ("monster elemental", Standing::Up),
        ("monster immune=Fire", Standing::Up),
    ] {
        let mut ring = ring("feat name=Myy; feat name=Forcecraft", block);
        ring.on_sheet("Foe", "damage amount=97", &[99]);
        ring.strike("Hero", "school=Forcecraft incinerate targets=@Foe", &[10, 3, 3]);
        assert_eq!(ring.get("Foe").standing, standing, "{block}");
    }
}

#[test]
fn a_stat_block_falls_at_zero_and_a_hero_one_hit_later() {
    let mut ring = ring("", "");
    ring.on_sheet("Foe", "damage amount=200", &[]);
    ring.on_sheet("Ally", "damage amount=200", &[99]);
    assert_eq!(["Foe", "Ally"].map(|name| ring.get(name).standing), [Standing::Down, Standing::Up]);
    ring.on_sheet("Ally", "damage amount=1", &[]);
    assert_eq!(ring.get("Ally").standing, Standing::Down);
}

#[test]
fn a_forecast_sees_a_chaos_caster_go_insane() {
    let mut ring =
        ring("about level=10; feat name=Kao; points Strength=4 Dexterity=4; favourite", "monster");
    ring.on_sheet("Hero", "trauma amount=13", &[]);
    let results = ring.table.library.forecast(&ring.fight).unwrap().play(1, 200).clone();
    // The first cast alone does it half the time.
    assert!(results.fates[0].broke > 100 && results.fates[1].broke == 0, "{results:?}");
}

#[test]
fn a_player_calls_out_totals_with_their_bonuses() {
    let mut ring = ring("take model=Longsword", "ac=21 size=Large");
    ring.on("Hero", "player-run on");
    let (hero, foe) = (ring.get("Hero").id, ring.get("Foe").id);
    let library = &ring.table.library;
    let strike = library.moves(&ring.fight, &hero).unwrap().remove(0).command.with("targets", foe);
    let mut dice = Transcript::app_dice(1);
    // The sword is +13 to hit and deals 1d8+6, as in example 14.
    for (bonus, too_high, called) in [(13, "34", "21"), (6, "15", "10")] {
        let Err(Stop::Ask(question)) = library.apply(&hero, &strike, &dice) else { panic!() };
        assert_eq!(question.bonus, Some(bonus));
        assert!(question.read(too_high).is_err());
        dice.answer(&question, question.read(called).unwrap());
    }
    let applied = library.apply(&hero, &strike, &dice).unwrap();
    ring.table.library.commit(applied.changes);
    assert_eq!(ring.health("Foe"), 190);
}

#[test]
fn a_forecast_lets_the_fallen_bleed_to_death() {
    let mut ring = ring("take model=Longsword", "ac=21");
    let sword =
        ring.table.library.moves(&ring.fight, &ring.get("Hero").id).unwrap().remove(0).command;
    ring.strike(
        "Hero",
        &format!("weapon={} targets=@Ally", sword.get("weapon").unwrap()),
        &[20, 1],
    );
    ring.on_sheet("Ally", "damage amount=200", &[99]);
    ring.on_sheet("Ally", "damage amount=1", &[]);
    assert_eq!(ring.get("Ally").standing, Standing::Down);
    // A foe of 200 health outlasts the round, and one round of bleeding kills at −1.
    let results = ring.table.library.forecast(&ring.fight).unwrap().play(1, 50).clone();
    assert_eq!(results.fates[1].died, 50);
}

#[test]
fn the_forecast_of_a_duel_agrees_with_its_exact_odds() {
    let mut ring = Ring::new(Game::Arda);
    let block = "health=1 regains=0 ac=21 dice1=100 bonus1=5";
    ring.run(&format!("add-block name=A allies {block}"));
    ring.run(&format!("add-block name=B {block}"));
    ring.run("initiative of:@A=2 of:@B=1");
    // Either falls to one hit, and each action misses on 15 faces of the d20.
    let survives_a_turn = 0.75_f64.powi(left(&ring, "A")[0]);
    let wins = ring.table.library.forecast(&ring.fight).unwrap().play(7, 5_000).wins;
    assert!((f64::from(wins) / 5_000.0 - 1.0 / (1.0 + survives_a_turn)).abs() < 0.02, "{wins}");
}
