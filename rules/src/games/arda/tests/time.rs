//! Recovery, and time passing for the party.

use super::*;

fn hurt(making: &str) -> Player {
    let mut player = Player::new(making);
    player.roll("damage amount=80", &[99]);
    player
}

#[test]
fn health_returns_by_the_round_the_minute_and_the_hour() {
    assert!(hurt("").has_chip("Bloodied") && hurt("").has_chip("Tired"));
    let after = |line| hurt("").does(line).health();
    assert_eq!(
        ["round", "time minutes=3", "time way=Asleep hours=2", "time hours=1"].map(after),
        [28, 38, 83, 103]
    );
    assert_eq!(after("add-condition condition=Poisoned; round; time hours=1"), 23);
    assert_has(&hurt("").refusal("time"), "hours or minutes");
}

#[test]
fn regeneration_adds_dice_and_only_the_monstrous_passes_full() {
    let mut fast = hurt("feat name=Fast_regeneration");
    fast.roll("round", &[3, 4]);
    fast.roll("time minutes=2", &[1, 2, 3, 4]);
    assert_eq!(fast.health(), 23 + 12 + 20);
    let mut monstrous = Player::new("feat name=Monstrous_regeneration");
    monstrous.roll("round", &[3, 4]);
    assert_eq!(
        (monstrous.health(), Player::new("feat name=Fast_regeneration").does("round").health()),
        (115, 103)
    );
}

#[test]
fn surges_are_daily_and_the_second_wind_is_once_an_encounter() {
    let mut player = hurt("");
    player.does("surge").roll("surge wind", &[4, 5]);
    assert_eq!(player.health(), 23 + 25 + 9);
    assert_has(&player.refusal("surge wind"), "spent");
    (0..11).for_each(|_| drop(player.roll("surge", &[])));
    assert_eq!(player.health(), 103);
    assert_has(&player.does("time hours=2").refusal("surge"), "spent");
    player.roll("surge wind", &[4, 5]);
    assert!(player.does("time hours=19").has_chip("Needs rest"));
    assert_eq!(player.does("time way=Asleep hours=4; surge").chips(), [""; 0]);
}

#[test]
fn the_party_sleeps_in_one_step() {
    let mut table = Table::sample(Game::Arda);
    let campaign = table.campaign.clone();
    let sleep = table.library.party_actions(&campaign).unwrap().remove(2);
    let confirm = table.library.offer(&campaign, &sleep.command).unwrap().confirm.remove(0);
    table.attempt(&campaign, &confirm.command, &crate::campaign::Transcript::app_dice(1)).unwrap();
    let mut trauma = Vec::new();
    for hero in table.library.party(&campaign) {
        let summary = table.sheet(&hero.id).summary;
        assert!(
            summary.pools.iter().all(|pool| pool.current == pool.max) && summary.chips.is_empty()
        );
        trauma.push(summary.trauma.unwrap().value);
    }
    assert_eq!(trauma, [12 - 8, 10 - 8, 0, 0]);
}
