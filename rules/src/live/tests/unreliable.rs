//! Messages lost, repeated, delayed and reordered, while both ends reload.

use super::network::Network;
use super::room::Room;
use crate::campaign::testing::command;
use crate::campaign::{Game, Transcript};
use crate::live::{Deed, Place};

/// Each tap adds an adjustment with a label of its own, so that one lost or doubled shows.
fn play(game: Game, seed: u64) {
    let mut room = Room::seated(game, 2);
    room.network = Network { is_bad: true, ..Network::new(seed) };
    let mut made = [Vec::new(), Vec::new()];
    for step in 0..120 {
        let at = room.network.below(2);
        let (hero, tap) =
            (room.hero(at), command(&format!("adjust number=luck amount=1 reason=tap{step}")));
        match room.network.below(24) {
            0..=3 => {
                let phone = &mut room.phones[at];
                match phone.seat.place_of(&phone.library, &hero, &tap).unwrap() {
                    Place::Host => {
                        phone.seat.send(Deed::Do(hero, tap, Transcript::app_dice(0))).unwrap()
                    }
                    Place::Here => drop(room.act_away(at, &hero, &tap)),
                }
                room.flush(at);
                made[at].push(format!("tap{step}"));
            }
            4 => {
                room.gm.send(&hero, &tap);
                room.publish();
                made[at].push(format!("tap{step}"));
            }
            5 => room.reload_phone(at),
            6 if step % 2 == 0 => room.reload_host(),
            6 => room.disconnect(at),
            7..=9 if room.phones[at].peer.is_empty() => room.connect(at),
            7..=9 => room.tick(at),
            _ => (0..2).for_each(|_| room.deliver_one()),
        }
    }
    room.network.is_bad = false;
    for at in [0, 1, 0, 1, 0, 1] {
        if room.phones[at].peer.is_empty() {
            room.connect(at);
        }
        room.tick(at);
        room.settle();
    }
    for (at, mut made) in made.into_iter().enumerate() {
        let hero = room.library().shelf.character(&room.hero(at)).unwrap();
        let mut kept: Vec<String> = hero.effects.iter().map(|one| one.name.clone()).collect();
        kept.retain(|label| label.starts_with("tap"));
        kept.sort();
        made.sort();
        assert_eq!(kept, made, "{game:?}, seed {seed}");
        assert!(room.agrees(at) && room.phones[at].seat.waiting() == 0, "{game:?}, seed {seed}");
        assert_eq!(room.picture(at).view, room.library().players_view(&room.gm.fight).unwrap());
    }
}

#[test]
fn every_tap_is_applied_once_and_all_come_to_agree() {
    for (seed, &game) in (0..20).zip(Game::ALL.iter().cycle()) {
        play(game, seed);
    }
}

#[test]
fn a_command_whose_answer_was_lost_is_not_applied_again_after_both_ends_reload() {
    let mut room = Room::seated(Game::Medjan, 1);
    let (hero, wound) = (room.hero(0), command("damage amount=3"));
    let before = room.health(&hero);
    room.phones[0].seat.send(Deed::Do(hero.clone(), wound, Transcript::app_dice(0))).unwrap();
    room.flush(0);
    room.deliver_one();
    room.network.packets.clear();
    room.reload_phone(0);
    assert_eq!(room.phones[0].seat.waiting(), 1);
    room.network.packets.clear();
    room.reload_host();
    room.settle();
    assert_eq!((room.health(&hero), room.phones[0].seat.waiting()), (before - 3, 0));
}

#[test]
fn changes_made_apart_add_up_and_a_clash_waits_for_the_player() {
    let mut room = Room::seated(Game::Medjan, 1);
    let hero = room.hero(0);
    let before = room.health(&hero);
    room.disconnect(0);
    for (amount, name) in [(2, "Here"), (5, "There")] {
        for line in [format!("damage amount={amount}"), format!("name name={name}")] {
            match name {
                "Here" => room.act_away(0, &hero, &command(&line)),
                _ => room.gm.send(&hero, &command(&line)),
            };
        }
    }
    room.phones[0].choices = Some(Default::default());
    room.connect(0);
    room.settle();
    assert!(room.phones[0].is_asked);
    assert_eq!(room.health(&hero), before - 5);
    room.phones[0].choices = None;
    room.tick(0);
    room.settle();
    assert_eq!(
        (room.health(&hero), &*room.library().card(&hero).unwrap().name),
        (before - 7, "Here")
    );
    assert!(room.agrees(0));
}
