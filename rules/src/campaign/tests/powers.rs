//! Powers: their triggers, costs, uses and saves.

use super::effects::{duel, until_turn_of, words};
use crate::campaign::testing::{Ring, assert_near};
use crate::campaign::{Command, Game};
use crate::sheet::Move;

/// Gives someone a trait called Gaze, with the power that these arguments describe.
fn empower(ring: &mut Ring, name: &str, power: &str) {
    let id = ring.get(name).id;
    ring.table.run(&id, &format!("edit-effect line=0 op=power {power}"));
    let effect =
        ring.table.library.shelf.character(&id).unwrap().effects.last().unwrap().id.clone();
    ring.table.run(&id, &format!("edit-effect effect={effect} name=Gaze"));
}

fn gaze(ring: &Ring, name: &str) -> Move {
    let moves = ring.table.library.moves(&ring.fight, &ring.get(name).id).unwrap();
    moves.into_iter().find(|one| one.name == "Gaze").unwrap()
}

fn at(ring: &Ring, command: Command, name: &str) -> Command {
    command.with("targets", ring.get(name).id)
}

#[test]
fn a_power_takes_an_action_and_a_use_that_comes_back_at_dawn() {
    for &game in Game::ALL {
        let mut ring = duel(game);
        empower(&mut ring, "Ada", "uses=1 per=day deed=damage dice=2");
        until_turn_of(&mut ring, "Ada");
        let (ada, before, actions) =
            (ring.get("Ada").id, ring.health("Brute"), ring.get("Ada").left[0].left);
        let command = at(&ring, gaze(&ring, "Ada").command, "Brute");
        ring.send(&ada, &command);
        assert_eq!(
            (ring.health("Brute"), ring.get("Ada").left[0].left),
            (before - 2, actions - 1),
            "{game:?}"
        );
        let refusal = ring.refusal(&ada, &command);
        assert!(refusal.can_override && refusal.message == "Gaze has no use left.", "{game:?}");
        ring.table.run(&ada, "pass-time span=hour");
        assert!(gaze(&ring, "Ada").detail.ends_with("0 left"));
        ring.table.run(&ada, "pass-time span=dawn");
        assert!(gaze(&ring, "Ada").detail.ends_with("1 left"));
    }
}

#[test]
fn a_power_lands_as_often_as_its_odds_say_and_the_gm_can_overrule_the_save() {
    for &game in Game::ALL {
        let mut ring = duel(game);
        let save = words(game, |words| words.saves[0].0);
        empower(
            &mut ring,
            "Brute",
            &format!("uses= save={save} deed=bonus amount=-2 ends=for count=1"),
        );
        let (brute, command) =
            (ring.get("Brute").id, at(&ring, gaze(&ring, "Brute").command, "Ada"));
        let shown =
            ring.table.library.offer(&brute, &command).unwrap().odds.unwrap().headline.unwrap();
        let chances = ring.table.chances(&brute, &command, |applied| {
            applied.entries.iter().any(|entry| entry.title == "Gaze, 1 round")
        });
        assert_near(*chances.get(&true).unwrap_or(&0.0), shown.chance);
        let result = format!("result:{}", ring.get("Ada").id);
        for (word, is_had) in [(1, false), (0, true)] {
            ring.send(&brute, &command.clone().with(&result, word));
            assert_eq!(ring.chips("Ada").contains(&"Gaze".to_owned()), is_had, "{game:?}");
        }
    }
}

#[test]
fn a_power_is_paid_for_from_its_pool() {
    for &game in Game::ALL {
        let mut ring = duel(game);
        let (ada, pool) = (ring.get("Ada").id, words(game, |words| words.pools[0]));
        empower(
            &mut ring,
            "Ada",
            &format!("uses= pays={} cost=1 whom=bearer deed=bonus", pool.replace(' ', "_")),
        );
        let paid = |ring: &Ring| {
            let summary = ring.table.sheet(&ada).summary;
            let pools = summary.pools.iter().map(|pool| pool.current);
            pools.chain(summary.trauma.map(|meter| meter.value)).collect::<Vec<_>>()
        };
        let (before, own) = (paid(&ring), gaze(&ring, "Ada"));
        assert!(!own.aimed);
        let applied = ring.send(&ada, &own.command.anyway());
        let is_logged = applied
            .entries
            .iter()
            .any(|entry| format!("{}{}", entry.title, entry.detail).contains(pool));
        assert!(is_logged || paid(&ring) != before, "{game:?}: {:?}", applied.entries);
        assert!(ring.chips("Ada").contains(&"Gaze".to_owned()), "{game:?}");
    }
}

#[test]
fn a_hit_sets_off_a_free_power_and_offers_a_counted_one() {
    for &game in Game::ALL {
        for uses in ["", "1"] {
            let mut ring = duel(game);
            empower(&mut ring, "Brute", &format!("uses={uses} trigger=hit deed=bonus amount=-1"));
            until_turn_of(&mut ring, "Brute");
            let (brute, ada) = (ring.get("Brute").id, ring.get("Ada").id);
            let attack = ring.table.library.moves(&ring.fight, &brute).unwrap().remove(0).command;
            let hit = at(&ring, attack, "Ada")
                .with(&format!("result:{ada}"), 1)
                .with(&format!("amount:{ada}"), 1);
            ring.send(&brute, &hit);
            let prompt =
                ring.tracker().prompts.into_iter().find(|prompt| prompt.open.label == "Gaze");
            assert_eq!(ring.chips("Ada").contains(&"Gaze".to_owned()), uses.is_empty(), "{game:?}");
            assert_eq!(prompt.is_some(), !uses.is_empty(), "{game:?}");
            if let Some(prompt) = prompt {
                ring.send(&brute, &prompt.open.command);
                assert!(ring.chips("Ada").contains(&"Gaze".to_owned()), "{game:?}");
                assert!(ring.tracker().prompts.iter().all(|prompt| prompt.open.label != "Gaze"));
            }
        }
    }
}

#[test]
fn a_forecast_uses_a_power_that_pays() {
    for &game in Game::ALL {
        let mut ring = duel(game);
        empower(&mut ring, "Ada", "uses= deed=damage dice=900");
        until_turn_of(&mut ring, "Ada");
        let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
        let results = forecast.play(1, 20);
        assert_eq!((results.wins, results.manner.moves <= 60), (20, true), "{game:?}");
    }
}
