//! What each game's own amounts come to.

use super::*;
use crate::campaign::Transcript;

fn step_down(table: &mut Table, hero: &str, place: usize, times: i32) {
    for _ in 0..times {
        let decrease = table.sheet(hero).summary.pools[place].decrease.clone();
        table.attempt(hero, &decrease, &Transcript::app_dice(table.seed())).unwrap();
    }
}

#[test]
fn damage_from_both_sides_adds_and_is_told_as_a_sum_in_every_game() {
    for &game in Game::ALL {
        let (mut player, mut gm, hero) = sent(game);
        let (full, label) = (pool(&gm, &hero, 0), gm.sheet(&hero).summary.pools[0].label);
        step_down(&mut gm, &hero, 0, 1);
        step_down(&mut player, &hero, 0, 2);
        player.run(&hero, "name name=Wren");
        let hurt = link(&player, &hero);
        assert_row(
            &preview(&gm, &hurt, "").merges,
            &format!("{label}: {full} −1 −2 = {}", full - 3),
        );
        accept(&mut gm, &hurt, "");
        assert_eq!((&*gm.sheet(&hero).name, pool(&gm, &hero, 0)), ("Wren", full - 3));
    }
}

#[test]
fn two_full_heals_are_one_with_no_question_in_every_game() {
    for &game in Game::ALL {
        let (mut player, mut gm, hero) = sent(game);
        let full = pool(&gm, &hero, 0);
        step_down(&mut gm, &hero, 0, 2);
        accept(&mut player, &link(&gm, &hero), "");
        for table in [&mut gm, &mut player] {
            let increase = table.sheet(&hero).summary.pools[0].increase.clone();
            (0..2).for_each(|_| {
                _ = table.attempt(&hero, &increase, &Transcript::app_dice(1)).unwrap()
            });
        }
        accept(&mut gm, &link(&player, &hero), "");
        step_down(&mut gm, &hero, 0, 1);
        accept(&mut player, &link(&gm, &hero), "");
        assert_eq!([pool(&gm, &hero, 0), pool(&player, &hero, 0)], [full - 1; 2], "{game:?}");
    }
}

#[test]
fn medaevums_stress_adds_from_its_minimum() {
    let (mut player, mut gm, hero) = sent(Game::Medaevum);
    let stress = |table: &Table| table.sheet(&hero).summary.trauma.unwrap().value;
    let least = stress(&gm);
    gm.run(&hero, "stress amount=1");
    player.run(&hero, "stress amount=2");
    accept(&mut gm, &link(&player, &hero), "");
    assert_eq!(stress(&gm), least + 3);
}

#[test]
fn medaevums_health_that_runs_out_only_as_a_sum_is_one_wound_on_both_devices() {
    let (mut player, mut gm, hero) = sent(Game::Medaevum);
    let full = pool(&gm, &hero, 0);
    step_down(&mut gm, &hero, 0, full - 1);
    step_down(&mut player, &hero, 0, 2);
    for _ in 0..2 {
        let (to_gm, to_player) = (link(&player, &hero), link(&gm, &hero));
        accept(&mut gm, &to_gm, "");
        accept(&mut player, &to_player, "");
        for table in [&gm, &player] {
            assert_eq!(table.saved(&hero)["state"]["wounds"].as_array().unwrap().len(), 1);
        }
    }
}

#[test]
fn a_level_of_mana_and_ki_clashes_together_with_its_rolls() {
    let (mut player, mut gm, hero) = sent(Game::ManaKi);
    gm.run(&hero, "level-up");
    player.run(&hero, "level-up");
    player.run(&hero, "level-up");
    answer(&mut gm, &link(&player, &hero), "there");
    assert_eq!(gm.saved(&hero)["build"], player.saved(&hero)["build"]);
}

fn pools_of_training(table: &Table) -> Vec<Vec<String>> {
    let campaign = &table.library.campaigns()[0].id;
    table.library.shelf.house(campaign).tables["players"]
        .iter()
        .map(|row| row.cells.clone())
        .collect()
}

#[test]
fn a_roll_up_players_pool_travels_with_their_hero_and_no_other_pool_does() {
    let (mut gm, mut player) = (Table::sample(Game::RollUp), device(1));
    let hero = gm.library.party(&gm.campaign).remove(0).id;
    gm.run(&hero, "earn amount=700");
    accept(&mut player, &link(&gm, &hero), "");
    let [own] = &pools_of_training(&player)[..] else { panic!("it holds other pools") };
    for other in pools_of_training(&gm).iter().filter(|row| row[0] != own[0]) {
        assert!(
            !link(&gm, &hero)["campaign"]
                .to_string()
                .to_ascii_lowercase()
                .contains(&other[0].to_ascii_lowercase())
        );
    }
    let worth = |table: &Table| {
        let row = pools_of_training(table).into_iter().find(|row| row[0] == own[0]).unwrap();
        row[1].parse::<i32>().unwrap() - row[2].parse::<i32>().unwrap()
    };
    let before = worth(&gm);
    player.run(&hero, "to-pool amount=500");
    gm.run(&hero, "to-pool amount=100");
    let stale = gm.library.invite(&gm.campaign).unwrap();
    accept(&mut gm, &link(&player, &hero), "");
    accept(&mut player, &stale, "");
    assert_eq!([worth(&gm), worth(&player)], [before + 600; 2]);
}

#[test]
fn a_level_gained_on_one_device_revives_nobody_who_fell_on_another() {
    for game in [Game::Medjan, Game::ManaKi] {
        let (mut one, mut other, hero) = sent(game);
        one.run(&hero, "damage amount=999");
        other.run(&hero, "level-up anyway");
        let (fell, levelled) = (link(&one, &hero), link(&other, &hero));
        accept(&mut one, &levelled, "");
        accept(&mut other, &fell, "");
        let again = link(&one, &hero);
        accept(&mut other, &again, "");
        assert_eq!([pool(&one, &hero, 0), pool(&other, &hero, 0)], [0, 0], "{game:?}");
        assert_eq!(one.number(&hero, "hp"), other.number(&hero, "hp"));
    }
}

#[test]
fn damage_after_a_full_heal_that_both_sides_wrote_down_stays_in_every_game() {
    for &game in Game::ALL {
        let (mut player, mut gm, hero) = sent(game);
        let full = pool(&gm, &hero, 0);
        step_down(&mut gm, &hero, 0, 1);
        accept(&mut player, &link(&gm, &hero), "");
        for table in [&mut gm, &mut player] {
            let increase = table.sheet(&hero).summary.pools[0].increase.clone();
            table.attempt(&hero, &increase, &Transcript::app_dice(1)).unwrap();
        }
        step_down(&mut gm, &hero, 0, 3);
        cross(&mut player, &mut gm, &hero);
        assert_eq!([pool(&gm, &hero, 0), pool(&player, &hero, 0)], [full - 3; 2], "{game:?}");
    }
}

#[test]
fn a_heal_that_overshot_in_one_merge_leaves_no_damage_in_the_next() {
    let (mut player, mut gm, hero) = sent(Game::Medjan);
    let full = pool(&gm, &hero, 0);
    gm.run(&hero, "damage amount=5");
    accept(&mut player, &link(&gm, &hero), "");
    gm.run(&hero, "heal amount=99");
    for amount in [2, 99] {
        player.run(&hero, &format!("heal amount={amount}"));
        accept(&mut gm, &link(&player, &hero), "");
        assert_eq!(pool(&gm, &hero, 0), full);
    }
}

#[test]
fn an_entry_that_both_sides_added_is_asked_about_and_once_leaves_the_same_one_on_both() {
    for (game, line, list, row) in [
        (Game::Medjan, "add-item name=Lantern", "/gear/items", "Lantern"),
        (Game::Medaevum, "add-wound", "/state/wounds", "A fresh wound"),
        (Game::Medaevum, "learn name=Juggling", "/build/skills", "Juggling"),
    ] {
        for (times, more) in [("once", 0), ("twice", 1)] {
            let (mut player, mut gm, hero) = sent(game);
            let entries = |table: &Table| table.saved(&hero).pointer(list).unwrap().clone();
            gm.run(&hero, line);
            player.run(&hero, line);
            let count = entries(&gm).as_array().unwrap().len();
            let (to_gm, to_player) = (link(&player, &hero), link(&gm, &hero));
            assert_row(&preview(&gm, &to_gm, "").merges, &format!("{row}? Once: One / Twice: Two"));
            answer(&mut gm, &to_gm, times);
            answer(&mut player, &to_player, times);
            cross(&mut player, &mut gm, &hero);
            assert_eq!(entries(&gm), entries(&player));
            assert_eq!(entries(&gm).as_array().unwrap().len(), count + more);
        }
    }
}

#[test]
fn ardas_hours_and_experience_are_asked_about_in_words() {
    let (mut player, mut gm, hero) = sent(Game::Arda);
    for table in [&mut gm, &mut player] {
        table.run(&hero, "time hours=2");
        table.run(&hero, "xp amount=13");
    }
    let merges = preview(&gm, &link(&player, &hero), "").merges;
    assert_row(&merges, "Minutes awake? Once: 120 / Twice: 240");
    assert_row(&merges, "XP? Once: 13 / Twice: 26");
}

/// A Roll-Up hero of Sam's, whom the GM has saved into a campaign of their own.
fn sams_hero() -> (Table, Table, String) {
    let (mut player, mut gm) = (Table::new(Game::RollUp), Table::seeded(Game::RollUp, 1));
    let hero = rolled_hero(&mut player);
    player.run(&hero, "player name=Sam");
    player.run(&hero, "earn amount=1000");
    accept(&mut gm, &link(&player, &hero), "");
    (player, gm, hero)
}

#[test]
fn a_roll_up_pool_follows_a_hero_who_moves_into_the_gms_campaign() {
    let (mut player, mut gm, hero) = sams_hero();
    player.run(&hero, "to-pool amount=500");
    accept(&mut player, &gm.library.send_to_players(&gm.campaign, None).unwrap(), "");
    accept(&mut gm, &link(&player, &hero), "");
    assert_eq!(pools_of_training(&gm), [["Sam", "3500", "0"]]);
}

#[test]
fn a_roll_up_pool_that_one_side_removed_and_the_other_used_is_a_clash() {
    for (side, rows) in [("here", vec![]), ("there", vec![["Sam", "3500", "0"]])] {
        let (mut player, mut gm, hero) = sams_hero();
        player.run(&hero, "to-pool amount=200");
        accept(&mut gm, &link(&player, &hero), "");
        gm.run(&gm.campaign.clone(), "reset-table table=players");
        player.run(&hero, "to-pool amount=300");
        answer(&mut gm, &link(&player, &hero), side);
        let house = gm.library.shelf.house(&gm.campaign);
        let left = house.tables.get("players").into_iter().flatten().map(|row| &row.cells[..]);
        assert_eq!(left.collect::<Vec<_>>(), rows);
    }
}

#[test]
fn medaevums_wound_that_happened_once_brings_its_condition_once() {
    let (mut player, mut gm, hero) = sent(Game::Medaevum);
    let count = |table: &Table, list: &str| {
        table.saved(&hero).pointer(list).unwrap().as_array().unwrap().len()
    };
    for table in [&mut gm, &mut player] {
        let wound = table.run(&hero, "add-wound").prompts.remove(0).1;
        table.attempt(&hero, &wound.with("row", 4), &Transcript::app_dice(table.seed())).unwrap();
        assert_eq!(count(table, "/effects"), 1);
    }
    answer(&mut gm, &link(&player, &hero), "once");
    assert_eq!([count(&gm, "/state/wounds"), count(&gm, "/effects")], [1, 1]);
}
