//! Send to players.

use super::*;

fn to_players(gm: &Table) -> Value {
    gm.library.send_to_players(&gm.campaign, None).unwrap()
}

#[test]
fn one_link_updates_each_players_own_hero_and_the_rules_in_every_game() {
    for &game in Game::ALL {
        let mut gm = Table::sample(game);
        let party: Vec<String> =
            gm.library.party(&gm.campaign).into_iter().map(|card| card.id).collect();
        let mut players: Vec<Table> = (1..3).map(device).collect();
        for (player, hero) in players.iter_mut().zip(&party) {
            accept(player, &link(&gm, hero), "");
            player.run(hero, "notes notes=Mine");
            gm.run(hero, "name name=Renamed");
        }
        let ruling = game.info().rulings.iter().find(|ruling| ruling.switch.len() > 1).unwrap();
        gm.switch(ruling.id, ruling.switch[1].id);
        for (player, hero) in players.iter_mut().zip(&party) {
            assert_eq!(accept(player, &to_players(&gm), ""), *hero);
            assert_eq!(player.library.party(&gm.campaign).len(), 1);
            assert_eq!(
                [&player.saved(hero)["name"], &player.saved(hero)["notes"]],
                ["Renamed", "Mine"]
            );
            assert!(player.library.shelf.house(&gm.campaign).is(ruling.id, ruling.switch[1].id));
        }
    }
}

#[test]
fn a_hero_has_the_same_tint_on_a_device_that_holds_only_them() {
    let (gm, mut player) = (Table::sample(Game::ALL[0]), device(1));
    let hero = gm.library.party(&gm.campaign).remove(2).id;
    accept(&mut player, &gm.library.send_to_players(&gm.campaign, Some(&hero)).unwrap(), "");
    let tint = |table: &Table| table.library.card(&hero).unwrap().summary.tint;
    assert_eq!(tint(&player), tint(&gm));
}

#[test]
fn no_link_holds_a_secret_and_the_partys_holds_no_notes() {
    for &game in Game::ALL {
        let mut gm = Table::sample(game);
        let (id, hero) = (gm.campaign.clone(), gm.library.party(&gm.campaign).remove(0).id);
        gm.run(&hero, "gm-notes notes=MARKER-curse");
        gm.run(&hero, "notes notes=PRIVATE-diary");
        let foe = gm.library.shelf.fight_records(&id)[0].foes[0].id.clone();
        gm.run(&foe, "name name=MARKER-foe");
        let fight = gm.library.fights(&id).remove(0).id;
        gm.run(&foe, &format!("keep fight={fight}"));
        assert!(gm.library.shelf.articles(&id).any(|kept| kept.name.contains("MARKER")));
        let for_one = gm.library.send_to_players(&id, Some(&hero)).unwrap();
        for sent in [to_players(&gm), for_one, gm.library.invite(&id).unwrap()] {
            assert!(
                !["MARKER", "PRIVATE", "gm_notes"]
                    .iter()
                    .any(|word| sent.to_string().contains(word))
            );
        }
        assert!(!link(&gm, &hero).to_string().contains("MARKER"));
    }
}

#[test]
fn the_gms_notes_outlast_a_players_link_and_a_player_has_no_box_for_them() {
    let (mut gm, mut player) = (Table::new(Game::Medjan), device(1));
    let hero = rolled_hero(&mut gm);
    gm.run(&hero, "gm-notes notes=Cursed");
    accept(&mut player, &to_players(&gm), "");
    assert!(!format!("{:?}", player.sheet(&hero)).contains("GM's notes"));
    player.run(&hero, "damage amount=1");
    let mut forged = link(&player, &hero);
    forged["character"]["gm_notes"] = "Blessed".into();
    accept(&mut gm, &forged, "");
    assert_eq!(gm.saved(&hero)["gm_notes"], "Cursed");
}

#[test]
fn a_new_device_saves_the_whole_party_or_whoever_is_chosen() {
    let gm = Table::sample(Game::Arda);
    let hero = gm.library.party(&gm.campaign).remove(2).id;
    for (choice, count) in [(String::new(), 4), (format!("also={hero}"), 1)] {
        let mut player = device(1);
        accept(&mut player, &to_players(&gm), &choice);
        assert_eq!(player.library.party(&gm.campaign).len(), count);
        assert_eq!(player.sheet(&hero).summary.pools, gm.sheet(&hero).summary.pools);
    }
}

#[test]
fn a_hero_who_was_made_before_any_invite_moves_under_the_gms_rules() {
    let (mut player, mut gm) = (Table::new(Game::Medjan), Table::seeded(Game::Medjan, 1));
    let hero = rolled_hero(&mut player);
    accept(&mut gm, &link(&player, &hero), "");
    gm.switch("MR15", "current");
    accept(&mut player, &to_players(&gm), "");
    assert!(
        player
            .library
            .shelf
            .house(&player.library.card(&hero).unwrap().campaign)
            .is("MR15", "current")
    );
}
