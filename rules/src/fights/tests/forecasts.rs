//! The forecast plays the tracker's own fight, and plays it sensibly.

use crate::campaign::testing::Ring;
use crate::campaign::{Game, PlayedStep};
use crate::fights::session;
use crate::records::{Quarry, Tactics};
use crate::sheet::Results;
use crate::shelf::{Key, Kind, Record};

fn results(ring: &Ring, fights: u32) -> Results {
    ring.table.library.forecast(&ring.fight).unwrap().play(1, fights).clone()
}

fn steps(ring: &Ring, seed: u64) -> Vec<PlayedStep> {
    ring.table.library.forecast(&ring.fight).unwrap().steps(seed)
}

/// The sample's party against rolled NPCs, before the fight starts.
fn prepared(mut ring: Ring) -> Ring {
    ring.run("end");
    let mut ring = Ring::at(ring.table);
    ring.run("add-party");
    (0..4).for_each(|_| drop(ring.run("add-npcs")));
    ring
}

#[test]
fn a_forecast_and_the_public_commands_play_the_same_fight_from_a_seed() {
    for &game in Game::ALL {
        let sample = Ring::sample(game).unwrap();
        for (seed, mut ring) in (1..).zip([sample.clone(), prepared(sample)]) {
            let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
            // What it remembers of earlier playings must not change this one.
            forecast.play(0, 30);
            forecast.take_results();
            let played = forecast.steps(seed);
            assert!(played.iter().any(|step| step.command.verb() == "strike"), "{game:?}");
            for PlayedStep { subject, command, dice } in &played {
                let applied = ring.table.attempt(subject, command, dice);
                assert!(applied.is_ok(), "{game:?}: {command:?}: {applied:?}");
            }
            let shelf = &ring.table.library.shelf;
            let real = session::bout(shelf, shelf.fight(&ring.fight).unwrap()).unwrap();
            let headless = forecast.bout();
            assert_eq!(headless.fight.round, real.fight.round, "{game:?}");
            assert_eq!(headless.fight.places, real.fight.places, "{game:?}");
            for (who, member) in real.cast.iter().enumerate() {
                let mut record = shelf.character(&member.id).unwrap().clone();
                headless.combat.store(who, &mut record).unwrap();
                let mut saved = record.clone();
                real.combat.store(who, &mut saved).unwrap();
                assert_eq!(record, saved, "{game:?}: {}", member.name);
            }
            let won = ring.tracker().notice.starts_with("No foe");
            assert_eq!(forecast.play(seed, 1).wins, u32::from(won), "{game:?}");
        }
    }
}

#[test]
fn a_prepared_fight_is_forecast_in_the_order_that_it_will_have() {
    let mut ring = Ring::new(Game::RollUp);
    let even = "life=1 attack=10 defense=10";
    ring.run(&format!("add-block name=Ally allies initiative=1 {even}"));
    ring.run(&format!("add-block name=Foe initiative=20 {even}"));
    // Each blow ends it 190 times in 400, so whoever strikes second wins 0.525 / 1.525.
    let wins = f64::from(results(&ring, 3_000).wins) / 3_000.0;
    assert!((wins - 0.525 / 1.525).abs() < 0.03, "{wins}");
}

#[test]
fn a_prepared_fight_rolls_its_initiative_each_time() {
    for (game, block) in [
        (Game::Medjan, "hp=1 defence=1 bonus1=20"),
        (Game::Medaevum, "health=1 combat=95"),
        (Game::Arda, "health=1 ac=1 dice1=100 bonus1=20"),
    ] {
        let mut ring = Ring::new(game);
        ring.run(&format!("add-block name=A allies {block}"));
        ring.run(&format!("add-block name=B {block}"));
        // Whoever goes first all but surely wins. In Arda a tie, one in ten, goes to A.
        let wins = results(&ring, 600).wins;
        assert!((250..380).contains(&wins), "{game:?}: {wins}");
    }
}

#[test]
fn a_condition_for_one_turn_ends_in_the_forecast() {
    for condition in ["Unconscious", "Fazed"] {
        let mut ring = Ring::new(Game::Arda);
        ring.run("add-block name=A allies health=500 ac=1 dice1=100 bonus1=20");
        ring.run("add-block name=B health=1 ac=1 dice1=1");
        ring.run("initiative of:@A=1 of:@B=2");
        ring.on("A", &format!("condition condition={condition} ends=end whose=@A"));
        let results = results(&ring, 20);
        assert_eq!(results.wins, 20, "{condition}");
        assert!(results.rounds >= 40, "{condition}: A loses a turn");
    }
}

#[test]
fn life_checks_go_on_after_the_fight() {
    let mut ring = Ring::new(Game::Medjan);
    ring.run("add-block name=A allies hp=9 dice1=100 bonus1=30");
    ring.run("add-block name=Fallen allies hp=9");
    ring.run("add-block name=B hp=1 defence=1 dice1=0");
    ring.run("initiative of:@A=3 of:@Fallen=2 of:@B=1");
    ring.on_sheet("Fallen", "damage amount=9", &[]);
    let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
    for PlayedStep { subject, command, dice } in forecast.steps(1) {
        ring.table.attempt(&subject, &command, &dice).unwrap();
    }
    assert_ne!(ring.get("Fallen").standing, crate::sheet::Standing::Dying);
    // The fight is over before a single check, and three failures are far from rare.
    let died = forecast.play(1, 500).fates[1].died;
    assert!((30..300).contains(&died), "{died}");
}

/// A foe with two attacks, the first the better, faces a frail and a stout ally.
fn with_tactics(tactics: Tactics) -> Ring {
    let mut ring = Ring::new(Game::Medjan);
    ring.run("add-block name=Frail allies hp=50 dice1=30 bonus1=30");
    ring.run("add-block name=Stout allies hp=90 dice1=1");
    ring.run("add-block name=Foe hp=100 attack1=Bite dice1=9 attack2=Spit dice2=1");
    ring.run("initiative of:@Foe=3 of:@Frail=2 of:@Stout=1");
    let shelf = &mut ring.table.library.shelf;
    let mut fight = shelf.fight(&ring.fight).unwrap().clone();
    fight.foes[2].tactics = tactics;
    shelf.put(Key::new(Kind::Fight, &ring.fight), Some(Record::Fight(Box::new(fight))));
    ring.reload();
    ring
}

#[test]
fn a_foe_goes_for_whom_its_tactics_say() {
    for (quarry, name) in
        [(Quarry::Weakest, "Frail"), (Quarry::Toughest, "Stout"), (Quarry::Deadliest, "Frail")]
    {
        let ring = with_tactics(Tactics { goes_for: Some(quarry), ..Tactics::default() });
        for seed in 0..4 {
            assert_eq!(steps(&ring, seed)[0].command.get("targets"), Some(&*ring.get(name).id));
        }
    }
}

#[test]
fn a_foe_opens_with_the_move_that_its_tactics_name_and_then_makes_its_best() {
    let ring = with_tactics(Tactics { opens_with: "Spit".to_owned(), ..Tactics::default() });
    let foe = ring.get("Foe").id;
    let moves = ring.table.library.moves(&ring.fight, &foe).unwrap();
    let name = |step: PlayedStep| {
        let is_it = |weapon| weapon == step.command.get("weapon");
        moves.iter().find(|one| is_it(one.command.get("weapon"))).unwrap().name.clone()
    };
    let made = steps(&ring, 1).into_iter().filter(|step| step.subject == foe).map(name);
    assert_eq!(made.take(2).collect::<Vec<_>>(), ["Spit", "Bite"]);
}

#[test]
fn a_foe_flees_when_its_tactics_say() {
    let results = results(&with_tactics(Tactics { flees_at: 75, ..Tactics::default() }), 20);
    assert_eq!((results.wins, results.manner.flights), (20, 20));
}
