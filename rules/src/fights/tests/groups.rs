//! Like foes attacking together.

use std::collections::BTreeSet;

use crate::campaign::testing::{Ring, Table};
use crate::campaign::{Command, Game, Transcript};
use crate::kit::combat::StockFoe;
use crate::sheet::{Move, Side, Standing};

fn moves(ring: &Ring, name: &str) -> Vec<Move> {
    ring.table.library.moves(&ring.fight, &ring.get(name).id).unwrap()
}

fn for_a_group(ring: &Ring, name: &str) -> Option<Move> {
    moves(ring, name).into_iter().find(|one| one.command.get("group").is_some())
}

fn actions_left(ring: &Ring) -> [i32; 3] {
    ["Rat 1", "Rat 2", "Rat 3"].map(|name| ring.get(name).left[0].left)
}

/// Three rats, at 3d6 + 2 for 1d6, whose turn it is against a fixed Defence of 11.
fn rats(hp: i32) -> Ring {
    let mut ring = Ring::new(Game::Medjan);
    ring.table.switch("MR33", "all-fixed");
    ring.run("add-block name=Rat count=3 together attack1=Bite bonus1=2 dice1=1d6");
    ring.run(&format!("add-block name=Ann hp={hp} defence=11 allies"));
    ring.run("add-block name=Bo hp=20 defence=11 allies");
    ring.run("initiative of:@Rat_1=20 of:@Ann=10 of:@Bo=5");
    ring
}

fn bites(ring: &Ring, arguments: &str) -> Command {
    let together = for_a_group(ring, "Rat 1").unwrap();
    assert_eq!(together.name, "All 3: Bite");
    together.command.under(&ring.command(&format!("strike {arguments}")))
}

/// A hit for 4, a miss, and a hit for 3.
const FACES: [i32; 11] = [4, 4, 4, 4, 1, 2, 2, 3, 3, 3, 3];

#[test]
fn each_rolls_its_own_real_dice_and_spends_its_action() {
    let mut ring = rats(20);
    let applied = ring.rolled(&ring.get("Rat 1").id, &bites(&ring, "targets=@Ann"), &FACES);
    assert_eq!((ring.health("Ann"), actions_left(&ring)), (13, [0; 3]));
    assert_eq!(applied.label, "Rat 1 and 2 more: Bite ×3");
    assert_eq!(applied.entries[0].detail, "2 of 3 did damage · 7 in all");
    assert_eq!(for_a_group(&ring, "Rat 1"), None);
}

#[test]
fn an_override_reaches_one_blow_and_no_other() {
    let mut ring = rats(20);
    let (rat, command) = (ring.get("Rat 1").id, bites(&ring, "targets=@Ann"));
    let review = ring.clone().rolled(&rat, &command, &FACES).review;
    let key = |label: &str| &review.iter().find(|field| field.label == label).expect(label).key;
    let command = command.with(key("Rat 1 · Damage to Ann"), 9).with(key("Rat 3 · Ann"), 0);
    ring.rolled(&rat, &command, &FACES[..10]);
    assert_eq!(ring.health("Ann"), 11);
}

#[test]
fn targets_are_dealt_out_in_turn_or_chosen_and_one_can_stay_out() {
    for (arguments, faces, health, left) in [
        ("targets=@Ann,@Bo", &FACES[..], [13, 20], [0, 0, 0]),
        ("targets=@Ann,@Bo at:@Rat_3=@Bo", &FACES, [16, 17], [0, 0, 0]),
        ("targets=@Bo group=@Rat_2,@Rat_3", &FACES[..7], [20, 16], [1, 0, 0]),
    ] {
        let mut ring = rats(20);
        ring.rolled(&ring.get("Rat 1").id, &bites(&ring, arguments), faces);
        assert_eq!([ring.health("Ann"), ring.health("Bo")], health, "{arguments}");
        assert_eq!(actions_left(&ring), left, "{arguments}");
    }
    let ring = rats(20);
    let nobody = ring.refusal(&ring.get("Rat 1").id, &bites(&ring, "targets=@Bo group="));
    assert_eq!(nobody.message, "Choose at least one attacker.");
}

#[test]
fn nobody_strikes_a_target_who_has_just_fallen() {
    let mut ring = rats(4);
    ring.rolled(&ring.get("Rat 1").id, &bites(&ring, "targets=@Ann"), &FACES[..4]);
    assert_eq!((ring.health("Ann"), actions_left(&ring)), (0, [0, 1, 1]));
    assert_eq!(for_a_group(&ring, "Rat 2").unwrap().name, "Both: Bite");

    let mut ring = rats(4);
    ring.rolled(&ring.get("Rat 1").id, &bites(&ring, "targets=@Ann,@Bo"), &FACES);
    assert_eq!([ring.health("Ann"), ring.health("Bo")], [0, 17]);
}

#[test]
fn the_fallen_and_those_whose_turn_it_is_not_are_no_part_of_a_group() {
    let mut ring = rats(20);
    ring.on("Rat 3", "fall");
    assert_eq!(for_a_group(&ring, "Rat 1").unwrap().name, "Both: Bite");
    ring.next();
    assert_eq!(for_a_group(&ring, "Rat 1"), None);
}

#[test]
fn those_with_two_actions_can_spend_both_at_once() {
    let mut ring = Ring::new(Game::Arda);
    ring.run("add-block name=Rat count=3 together speed=12 dice1=1d4");
    ring.run("add-block name=Ann health=900 ac=0 allies");
    ring.run("initiative of:@Rat_1=20 of:@Ann=10");
    assert_eq!(actions_left(&ring), [2; 3]);
    let twice = ring.command("strike targets=@Ann times=2");
    let command = for_a_group(&ring, "Rat 1").unwrap().command.under(&twice);
    let applied = ring.send(&ring.get("Rat 1").id, &command);
    assert_eq!(actions_left(&ring), [0; 3]);
    let keys: BTreeSet<_> = applied.review.iter().map(|field| &field.key).collect();
    assert_eq!(keys.iter().filter(|key| key.starts_with("result:")).count(), 6);
}

#[test]
fn every_built_in_foe_of_every_game_attacks_as_a_group() {
    for &game in Game::ALL {
        let mut empty = Ring::at(Table::sample(game));
        let sample = empty.table.library.fights(&empty.table.campaign).remove(0).id;
        empty.table.run(&sample, "end");
        empty.run("add-party");
        let foes = game.rules().combat(&Default::default(), &[]).unwrap().rules().bestiary.foes;
        for StockFoe { id, name, .. } in foes {
            let mut ring = empty.clone();
            ring.run(&format!("add-foe foe={id} count=3 together"));
            let first = ring.get(&format!("{name} 1"));
            ring.run(&format!("initiative first=foes of:{}=999", first.id));
            let before = ring.tracker().combatants;
            let heroes = before.iter().filter(|one| one.side == Side::Party);
            let heroes = heroes.filter(|one| one.standing == Standing::Up).map(|one| &*one.id);
            let command = for_a_group(&ring, &first.name).expect(name).command;
            let command = command.with("targets", heroes.collect::<Vec<_>>().join(","));
            let offer = ring.table.library.offer(&first.id, &command).unwrap();
            let dice = Transcript::app_dice(1);
            let applied = ring.table.attempt(&first.id, &offer.confirm[0].command, &dice).unwrap();
            for foe in before.iter().filter(|one| one.side == Side::Foes) {
                assert_eq!(ring.get(&foe.name).left[0].left, foe.left[0].left - 1, "{}", foe.name);
                assert!(applied.review.iter().any(|field| field.label.starts_with(&foe.name)));
            }
        }
    }
}
