//! No move, split, sale or merge makes or destroys a coin or an item.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::party::Party;
use crate::campaign::testing::command;
use crate::campaign::{Game, Transcript};
use crate::journal::holdings::Holder::{self, Hero, Merchant, Stash};

/// Each takes in what the other had done before they met, and then the result.
fn swap(one: &mut Party, other: &mut Party) {
    let backups = [one.backup(), other.backup()];
    one.import(&backups[1]);
    other.import(&backups[0]);
    one.import(&other.backup());
    other.import(&one.backup());
}

#[test]
fn one_item_given_to_two_heroes_stays_with_one() {
    for &game in Game::ALL {
        let mut laptop = Party::new(game);
        laptop.gm("add-to-stash name=Emberfang");
        let (mut tablet, item) = (laptop.copy(1), laptop.item(Stash, "Emberfang"));
        laptop.hero(0, &format!("from-stash item={item}"));
        tablet.hero(1, &format!("from-stash item={item}"));
        swap(&mut laptop, &mut tablet);
        let held =
            |party: &Party| [Stash, Hero(0), Hero(1)].map(|one| party.count(one, "Emberfang"));
        assert!(matches!(held(&laptop), [0, 1, 0] | [0, 0, 1]), "{game:?}: {:?}", held(&laptop));
        assert_eq!(held(&laptop), held(&tablet));
    }
}

#[test]
fn two_heroes_who_each_take_one_of_three_both_have_one() {
    let mut laptop = Party::new(Game::Medjan);
    laptop.gm("add-to-stash name=Draught count=3");
    let (mut tablet, item) = (laptop.copy(1), laptop.item(Stash, "Draught"));
    laptop.hero(0, &format!("from-stash item={item}"));
    tablet.hero(1, &format!("from-stash item={item}"));
    swap(&mut laptop, &mut tablet);
    assert_eq!([Stash, Hero(0), Hero(1)].map(|one| tablet.count(one, "Draught")), [1, 1, 1]);
}

#[test]
fn coins_split_on_two_devices_are_split_once() {
    for &game in Game::ALL {
        let mut laptop = Party::new(game);
        let before = laptop.purses();
        laptop.find_coins(100);
        let mut tablet = laptop.copy(1);
        laptop.gm("split-coins");
        tablet.gm("split-coins");
        laptop.import(&tablet.backup());
        tablet.import(&laptop.backup());
        let after: Vec<i32> = before.iter().map(|purse| purse + 25).collect();
        assert_eq!((tablet.purses(), tablet.coins(Stash)), (after, 0), "{game:?}");
    }
}

#[test]
fn what_a_player_puts_in_the_stash_comes_back_with_their_hero() {
    for &game in Game::ALL {
        let mut gm = Party::new(game);
        gm.gm("add-to-stash name=Horn");
        gm.gm("add-to-stash name=Ring");
        gm.hero(0, &format!("from-stash item={}", gm.item(Stash, "Horn")));
        let (mut player, wealth) = (gm.player(1), gm.wealth());
        player.hero(0, &format!("to-stash item={}", player.item(Hero(0), "Horn")));
        player.hero(0, &format!("from-stash item={}", player.item(Stash, "Ring")));
        gm.hero(1, &format!("from-stash item={}", gm.item(Stash, "Ring")));
        gm.open_link(&player.library().share(&gm.heroes[0]).unwrap());
        player.open_link(&gm.players_link());
        assert_eq!(gm.count(Stash, "Horn"), 1, "{game:?}");
        assert_eq!([gm.wealth(), player.wealth()], [wealth.clone(), wealth], "{game:?}");
    }
}

#[test]
fn a_duplicated_heros_things_are_their_own() {
    let mut laptop = Party::new(Game::Medjan);
    laptop.gm("add-to-stash name=Horn");
    laptop.hero(0, &format!("from-stash item={}", laptop.item(Stash, "Horn")));
    let tablet = laptop.copy(1);
    laptop.hero(0, "duplicate");
    laptop.hero(0, &format!("to-stash item={}", laptop.item(Hero(0), "Horn")));
    laptop.import(&tablet.backup());
    assert_eq!(laptop.wealth().1["Horn"], 2);
}

/// One move of any kind, which may be refused. Says whether it was made.
fn trade(party: &mut Party, page: &str, rng: &mut Xoshiro256PlusPlus) -> bool {
    let (who, holdings) = (rng.random_range(0..3), party.holdings());
    let coin = crate::journal::verbs::arg::COINS[holdings.money().coins.len() - 1];
    let [own, shared, stock] = [Hero(who), Stash, Merchant(0)].map(|holder: Holder| {
        let id = holdings.goods(holder).choose(rng).map(|good| good.id.clone());
        format!("item={} count={} page={page}", id.unwrap_or_default(), rng.random_range(1..3))
    });
    let (hero, purse) = (party.heroes[who].clone(), holdings.coins(Hero(who)));
    let (subject, line) = match rng.random_range(0..9) {
        0 => (hero, format!("to-stash {own}")),
        1 | 2 => (hero, format!("from-stash {shared}")),
        3 => (hero, format!("hand-over {own} to={}", party.heroes[(who + 1) % 3])),
        4 => (hero, format!("buy-from {stock}")),
        5 => (hero, format!("sell-to {own}")),
        6 => (hero, format!("coins-to-stash {coin}={purse}")),
        7 => (hero, format!("coins-from-stash {coin}={}", holdings.coins(Stash) / 2)),
        _ => (party.id.clone(), "split-coins".to_owned()),
    };
    drop(holdings);
    party
        .table
        .attempt(&subject, &command(&line), &Transcript::app_dice(party.table.seed()))
        .is_ok()
}

fn walk(game: Game, seed: u64, steps: usize) {
    let (mut first, rng) = (Party::new(game), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let (page, _) = first.merchant();
    first.gm("add-to-stash name=Draught count=5");
    first.gm("add-to-stash name=Emberfang");
    first.find_coins(1_003);
    let (wealth, mut made) = (first.wealth(), 0);
    let mut devices = [first.copy(1), first.copy(2), first];
    let mut backups = vec![devices[0].backup()];
    for step in 0..steps {
        let device = &mut devices[rng.random_range(0..3)];
        match rng.random_range(0..10) {
            0..7 => made += usize::from(trade(device, &page, rng)),
            7 => backups.push(device.backup()),
            _ => {
                device.import(backups[backups.len().saturating_sub(3)..].choose(rng).unwrap());
                backups.push(device.backup());
            }
        }
        assert_eq!(device.wealth(), wealth, "{game:?}, seed {seed}, step {step}");
    }
    assert!(made > steps / 4, "{game:?}: only {made} moves were made");
    for [from, to] in [[1, 0], [2, 0], [0, 1], [0, 2]] {
        let backup = devices[from].backup();
        devices[to].import(&backup);
        assert_eq!(devices[to].wealth(), wealth, "{game:?}, seed {seed}");
    }
    let held = devices.each_ref().map(|one| (one.purses(), one.library().stash(&one.id).unwrap()));
    assert_eq!([&held[1], &held[2]], [&held[0]; 2], "{game:?}, seed {seed}");
}

#[test]
fn three_devices_that_trade_and_merge_in_any_order_keep_every_coin_and_item() {
    Game::ALL.iter().for_each(|&game| walk(game, 0, 60));
}

#[test]
#[ignore = "takes minutes; run it after changing how things are handed over"]
fn many_more_seeds_keep_every_coin_and_item() {
    (1..8).for_each(|seed| Game::ALL.iter().for_each(|&game| walk(game, seed, 100)));
}
