//! The worked examples, as the tracker plays them.

use crate::campaign::testing::{Ring, Table};
use crate::campaign::{Applied, Game};
use crate::sheet::Standing;

/// An ally with Combat 50, whose first attack is a blade, second a mace, and third a bow.
const ALLY: &str =
    "add-block name=Ally allies combat=50 dice1=1d30 dice2=1d30 anti2 dice3=1d30 range3=Far";

fn against(foe: &str) -> Ring {
    let mut ring = Ring::new(Game::Medaevum);
    ring.run(ALLY);
    ring.run(&format!("add-block name=Foe {foe}"));
    ring.run("start");
    ring
}

/// Ann has 14 health and Bo 15. Both can take two wounds.
fn with_heroes(table: Table) -> Ring {
    let mut ring = Ring::at(table);
    ring.hero("Ann", "dice health=4");
    ring.hero("Bo", "dice health=5");
    ring.run("add-block name=Foe combat=50 dice1=1d30");
    ring.run("start");
    ring
}

fn hit(ring: &mut Ring, attack: usize, damage: i32) -> (String, i32) {
    ring.strike("Ally", &format!("item=attack{attack} targets=@Foe"), &[20, damage]);
    (ring.get("Foe").brief.replace("Combat 40 · ", ""), ring.health("Foe"))
}

fn prompted(ring: &Ring, applied: &Applied) -> Vec<String> {
    let name = |id: &str| ring.table.sheet(id).name;
    applied
        .prompts
        .iter()
        .map(|(who, command)| format!("{} {}", name(who), command.verb()))
        .collect()
}

/// Two blows, each a wound that she describes.
fn fell_ann(ring: &mut Ring) {
    for _ in 0..2 {
        ring.strike("Foe", "item=attack1 targets=@Ann", &[20, 14]);
        ring.on_sheet("Ann", "wound name=Gash", &[]);
    }
}

fn go_to_round(ring: &mut Ring, round: u32) {
    while ring.tracker().round < round {
        ring.next();
    }
}

#[test]
fn example_8_armour_wears_as_it_is_pierced() {
    let mut ring = against("av=5 health=14");
    let after = [4, 5, 9].map(|damage| hit(&mut ring, 1, damage));
    assert_eq!(after, [("AV 5".into(), 14), ("AV 4".into(), 14), ("AV 3".into(), 9)]);
}

#[test]
fn example_9_anti_armour_skips_av_but_not_dr() {
    assert_eq!(hit(&mut against("av=7 dr=3 health=15"), 2, 10), ("AV 6 · DR 3".into(), 8));
}

#[test]
fn example_10_a_shot_goes_through_cover_shield_and_armour() {
    let mut ring = against("shield=5 dr=1 av=4 health=12");
    ring.on("Foe", "stance cover=2");
    assert_eq!(hit(&mut ring, 3, 24), ("AV 3 · DR 1".into(), 8));
    assert_eq!(ring.get("Foe").badges, [""; 0]);
}

#[test]
fn example_11_a_wall_stands() {
    let mut ring = against("av=4 health=12");
    ring.on("Foe", "stance cover=3");
    assert_eq!(hit(&mut ring, 3, 8), ("AV 4".into(), 12));
    assert_eq!(ring.get("Foe").badges, ["Wall (DR 5)"]);
    assert_eq!(hit(&mut ring, 1, 8).1, 8, "cover does not stop a blade");
}

#[test]
fn example_12_excess_damage_is_lost_unless_it_carries() {
    let mut ring = against("health=12 wounds=3");
    hit(&mut ring, 1, 8);
    let mut carrying = ring.clone();
    assert_eq!(hit(&mut ring, 1, 18), ("AV 0 · Wounds 1 of 3".into(), 12));
    let carries = Game::Medaevum.info().rulings.iter().find(|ruling| ruling.id == "VR9").unwrap();
    carrying.table.switch("VR9", carries.switch[1].id);
    assert_eq!(hit(&mut carrying, 1, 18), ("AV 0 · Wounds 2 of 3".into(), 10));
}

#[test]
fn example_13_the_tracker_counts_the_rounds_since_the_fall() {
    for (round, standing, prompts) in
        [(5, Standing::Down, vec![]), (6, Standing::Dead, vec!["Bo panic"])]
    {
        let mut ring = with_heroes(Table::new(Game::Medaevum));
        go_to_round(&mut ring, 2);
        fell_ann(&mut ring);
        go_to_round(&mut ring, round);
        let check = ring.tracker().prompts.remove(0);
        let found = ring.rolled(&check.who, &check.open.command, &[6, 2]);
        assert_eq!(
            (ring.get("Ann").standing, prompted(&ring, &found)),
            (standing, prompts.iter().map(|one| one.to_string()).collect())
        );
        if round == 5 {
            assert_eq!(ring.get("Ann").summary.chips[0].detail, "First aid is due this round");
            ring.next();
            let too_late = ring.run("next");
            assert_eq!(prompted(&ring, &too_late), ["Bo panic"]);
        }
        assert_eq!(ring.tracker().prompts.len(), 1);
    }
}

#[test]
fn example_14_the_unconscious_wake_by_themselves() {
    let mut ring = with_heroes(Table::new(Game::Medaevum));
    fell_ann(&mut ring);
    ring.on_sheet("Ann", "death-table", &[10, 7, 3]);
    assert_eq!(ring.get("Ann").summary.pools[0].max, 11);
    go_to_round(&mut ring, 7);
    assert_eq!(ring.turn(), "7: Bo");
    go_to_round(&mut ring, 8);
    assert_eq!(ring.turn(), "8: Ann, Bo");
}

#[test]
fn s15_a_wound_prompts_once_by_button_by_typed_value_by_an_attack_and_by_bleeding() {
    let ways: [fn(&mut Ring) -> Applied; 4] = [
        |ring| ring.send(&ring.get("Ann").id, &ring.get("Ann").summary.pools[0].decrease),
        |ring| ring.on_sheet("Ann", "set-health amount=0", &[]),
        |ring| ring.strike("Foe", "item=attack1 targets=@Ann", &[20, 3]),
        |ring| {
            ring.on_sheet("Ann", "bleeding level=1", &[]);
            ring.next();
            ring.run("next")
        },
    ];
    for wound in ways {
        let mut ring = with_heroes(Table::new(Game::Medaevum));
        ring.on_sheet("Ann", "set-health amount=1", &[]);
        let applied = wound(&mut ring);
        assert_eq!(prompted(&ring, &applied), ["Ann wound"]);
        assert!((0..2).all(|_| ring.run("next").prompts.is_empty()));
        assert_eq!(ring.tracker().prompts.len(), 1);
    }
}

#[test]
fn an_unchecked_body_is_checked_when_the_fight_ends_and_a_dead_foe_frightens_nobody() {
    let mut ring = with_heroes(Table::new(Game::Medaevum));
    fell_ann(&mut ring);
    assert_eq!(ring.on_sheet("Foe", "fate fate=Dead", &[]).prompts, []);
    let end = ring.run("end");
    assert_eq!(prompted(&ring, &end), ["Ann death-table"]);
}

#[test]
fn sides_alternate_from_the_one_that_the_gm_picks() {
    let mut ring = Ring::new(Game::Medaevum);
    ring.run("add-block name=A allies");
    ring.run("add-block name=X");
    ring.run("add-block name=B allies");
    ring.run("start first=foes");
    ring.run("add-block name=Y");
    assert_eq!([ring.turn(), ring.next(), ring.next()], ["1: X, Y", "1: A, B", "2: X, Y"]);
}

#[test]
fn a_miss_adds_stress() {
    let mut ring = with_heroes(Table::new(Game::Medaevum));
    ring.on_sheet("Ann", "take name=Sword", &[]);
    let ann = ring.get("Ann").id;
    let sword = ring.table.library.moves(&ring.fight, &ann).unwrap().remove(0).command;
    ring.rolled(&ann, &sword.with("targets", ring.get("Foe").id), &[90]);
    assert_eq!(ring.get("Ann").summary.trauma.unwrap().value, 3);
}

#[test]
fn shooting_gives_up_cover_until_the_next_turn() {
    let mut ring = against("dice1=1d4 range1=Far");
    ring.on("Ally", "stance cover=2");
    let mean = |ring: &Ring| ring.aim("Foe", "item=attack1", "Ally").mean;
    assert_eq!(mean(&ring), 0.0);
    hit(&mut ring, 3, 1);
    ring.next();
    // Combat 40 hits on 1 to 39, for 2.5 on average.
    assert!((mean(&ring) - 0.39 * 2.5).abs() < 1e-12);
    ring.next();
    assert_eq!(mean(&ring), 0.0);
}

#[test]
fn a_blade_does_not_reach_a_foe_at_close_range_and_moving_spends_the_movement() {
    let mut ring = against("health=12");
    ring.on("Ally", "stance range=1");
    assert_eq!(ring.get("Ally").left[1].left, 0);
    let refusal =
        ring.refusal(&ring.get("Ally").id, &ring.within("strike item=attack1 targets=@Foe"));
    assert!(refusal.can_override && refusal.message.contains("out of reach"));
    assert_eq!(hit(&mut ring, 3, 2).1, 10);
}

#[test]
fn a_condition_of_one_round_takes_one_whole_turn() {
    let mut ring = with_heroes(Table::new(Game::Medaevum));
    ring.on_sheet("Ann", "add-condition condition=Frozen rounds=1", &[]);
    go_to_round(&mut ring, 2);
    assert_eq!(ring.get("Ann").left[0].left, 0);
    ring.next();
    assert_eq!(ring.chips("Ann"), [""; 0]);
}

/// Either falls to one hit. Under 51 hits half the time, so the first side wins 2/3 of the time.
#[test]
fn the_forecast_of_a_duel_agrees_with_its_exact_odds() {
    let mut ring = Ring::new(Game::Medaevum);
    ring.run("add-block name=A health=1 combat=51 allies");
    ring.run("add-block name=B health=1 combat=51");
    ring.run("start");
    let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
    let results = forecast.play(7, 5_000);
    let share = |count: u32| f64::from(count) / 5_000.0;
    assert!((share(results.wins) - 2.0 / 3.0).abs() < 0.02);
    // The loser is checked in the round of the fall, when only a 1 or 2 on the d10 is death.
    assert!((share(results.fates[0].died) - 0.2 / 3.0).abs() < 0.01);
}

/// Ann, with this much stress, stands over a fallen ally. The foe can neither hurt nor be hurt.
fn bereaved(stress: i32) -> Ring {
    let mut ring = Ring::new(Game::Medaevum);
    ring.hero("Ann", "dice health=4 combat=2");
    ring.on_sheet("Ann", "take name=Sword", &[]);
    ring.run("add-block name=Ally allies health=1");
    ring.run("add-block name=Foe health=1 dr=99 dice1=0");
    ring.run("start");
    ring.on_sheet("Ann", &format!("set-stress amount={stress}"), &[]);
    ring.on_sheet("Ally", "damage amount=1 attack=Direct", &[]);
    ring
}

/// How often Ann panics, and how often the ally dies.
fn panics_and_deaths(ring: &Ring, fights: u32) -> (u32, u32) {
    let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
    let fates = &forecast.play(7, fights).fates;
    (fates[0].broke, fates[1].died)
}

#[test]
fn a_forecast_checks_for_panic_at_each_death() {
    let mut ring = bereaved(10);
    ring.on_sheet("Foe", "damage amount=200 attack=Direct", &[]);
    // The ally is dead on 2 faces of the d10, and Ann then panics on 10 of the d20.
    let (panics, _) = panics_and_deaths(&ring, 5_000);
    assert!((f64::from(panics) / 5_000.0 - 0.1).abs() < 0.013, "{panics}");
}

#[test]
fn a_forecast_rolls_wounds_with_the_tables_own_dice() {
    let mut table = Table::new(Game::Medaevum);
    let row = |cells: &str| cells.split('|').map(str::to_owned).collect();
    table.rewrite("wounds", &[row("2-4|Gushing||99"), row("5-12|Bruised")]);
    let mut ring = Ring::at(table);
    ring.hero("Ann", "dice health=4");
    ring.run("add-block name=Foe health=4 dr=99 dice1=0");
    ring.run("start");
    ring.on("Foe", "condition condition= name=Burning damage=1");
    ring.on_sheet("Ann", "damage amount=13 attack=Direct", &[]);
    ring.on_sheet("Ann", "bleeding level=1", &[]);
    // She bleeds into one wound, and falls before the foe only if it gushes: 6 times in 36.
    let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
    let fell = forecast.play(7, 1_500).fates[0].fell;
    assert!((200..300).contains(&fell), "{fell}");
}

#[test]
fn a_forecast_adds_the_stress_of_misses() {
    // A hundred rounds of mostly missing take stress past 20, where every check fails.
    let (panics, deaths) = panics_and_deaths(&bereaved(3), 20);
    assert!(deaths > 0 && panics == deaths, "{panics} panics at {deaths} deaths");
}

#[test]
fn a_forecast_counts_a_panic_that_still_holds() {
    let mut ring = bereaved(10);
    ring.on_sheet("Ann", "panic", &[4]);
    assert_eq!(panics_and_deaths(&ring, 20).0, 20);
}
