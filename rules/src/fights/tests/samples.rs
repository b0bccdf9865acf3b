//! What every game's fights must do, tried on its sample.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::campaign::testing::{Ring, command};
use crate::campaign::{Applied, Command, Game, Stop, Transcript};
use crate::sheet::{Block, Button, Combatant, Side, Standing};

fn samples() -> impl Iterator<Item = (Game, Ring)> {
    Game::ALL.iter().filter_map(|&game| Some((game, Ring::sample(game)?)))
}

/// A GM who takes only what the views offer.
struct Gm {
    ring: Ring,
    real_dice: Option<Xoshiro256PlusPlus>,
    faces_typed: usize,
}

impl Gm {
    fn apply(&mut self, subject: &str, command: &Command) -> Applied {
        let seed = self.ring.table.seed();
        let mut dice = if self.real_dice.is_some() {
            Transcript::own_dice(seed)
        } else {
            Transcript::app_dice(seed)
        };
        loop {
            match self.ring.table.attempt(subject, command, &dice) {
                Err(Stop::Ask(question)) => {
                    let face =
                        self.real_dice.as_mut().unwrap().random_range(question.wanted.faces());
                    dice.answer(&question, question.with_face(face));
                    self.faces_typed += 1;
                }
                outcome => return outcome.unwrap(),
            }
        }
    }

    fn confirm(&mut self, subject: &str, command: &Command) -> Applied {
        let offer = self.ring.table.library.offer(subject, command).unwrap();
        self.apply(subject, &offer.confirm[0].command.clone().anyway())
    }

    /// Attack, target, roll, apply.
    fn attack(&mut self, one: &Combatant) {
        let library = &self.ring.table.library;
        let moves = library.moves(&self.ring.fight, &one.id).unwrap();
        let attack = moves.iter().find(|attack| attack.aimed).unwrap();
        let targets = library.targets(&one.id, &attack.command).unwrap();
        if let Some(target) = targets.iter().find(|target| target.likely) {
            let odds = library.offer(&one.id, &target.only).unwrap().odds.unwrap();
            assert!((odds.headline.unwrap().chance - target.chance).abs() < 1e-12);
            assert!(!self.confirm(&one.id, &target.only).review.is_empty());
        }
    }

    fn play_out(&mut self) {
        while self.ring.tracker().notice.is_empty() {
            let tracker = self.ring.tracker();
            assert!(tracker.round < 60, "the fight does not end");
            let acting = tracker.combatants.iter().filter(|one| one.acting);
            acting.filter(|one| one.standing == Standing::Up).for_each(|one| self.attack(one));
            while let Some(prompt) = self.ring.tracker().prompts.pop() {
                self.confirm(&prompt.who, &prompt.open.command);
            }
            if let Some(next) = self.ring.tracker().next {
                self.apply(&self.ring.fight.clone(), &next.command);
            }
        }
    }
}

#[test]
fn each_sample_fight_plays_to_its_end_with_app_dice_and_with_real_dice() {
    assert!(samples().count() >= 2);
    for (game, ring) in samples() {
        for real_dice in [None, Some(Xoshiro256PlusPlus::seed_from_u64(4))] {
            let mut gm = Gm { ring: ring.clone(), real_dice, faces_typed: 0 };
            assert_eq!(
                (gm.ring.tracker().round > 0, gm.ring.tracker().notice),
                (true, String::new())
            );
            gm.play_out();
            assert_eq!(gm.faces_typed > 0, gm.real_dice.is_some(), "{game:?}");
            let tracker = gm.ring.tracker();
            gm.confirm(&ring.fight, &tracker.end.command);
            let table = &gm.ring.table;
            assert_eq!(table.library.fights(&table.campaign), []);
            for hero in tracker.combatants.iter().filter(|one| one.side == Side::Party) {
                assert_eq!(table.sheet(&hero.id).summary.pools, hero.summary.pools);
            }
        }
    }
}

#[test]
fn a_reload_resumes_mid_round() {
    for (_, mut ring) in samples() {
        ring.run("add-npcs");
        ring.next();
        let before = ring.tracker();
        ring.reload();
        assert_eq!(ring.tracker(), before);
    }
}

#[test]
fn every_button_and_move_of_a_sample_fight_works() {
    for (game, ring) in samples() {
        let (library, tracker) = (&ring.table.library, ring.tracker());
        let press = |subject: &str, button: &Button| {
            let command = &button.command;
            let outcome = match button.opens {
                true => library.offer(subject, command).map(drop).map_err(Stop::from),
                false => library.apply(subject, command, &Transcript::app_dice(1)).map(drop),
            };
            assert_eq!(outcome, Ok(()), "{game:?}: {}", button.label);
        };
        let buttons = tracker.add.iter().chain(&tracker.tools).chain([&tracker.end]);
        buttons.for_each(|button| press(&ring.fight, button));
        for one in &tracker.combatants {
            let chips = one.summary.chips.iter().map(|chip| Button::opens("", chip.open.clone()));
            let buttons = one.menu.iter().chain([&one.summary.add_condition]).cloned();
            buttons.chain(chips).for_each(|button| press(&one.id, &button));
            for action in library.moves(&ring.fight, &one.id).unwrap() {
                let mut command = action.command;
                if action.aimed {
                    let targets = library.targets(&one.id, &command).unwrap();
                    command = targets.into_iter().find(|target| target.likely).unwrap().only;
                }
                let offer = library.offer(&one.id, &command).unwrap();
                press(
                    &one.id,
                    &Button::does(action.name, offer.confirm[0].command.clone().anyway()),
                );
            }
        }
    }
}

#[test]
fn each_game_has_about_eight_house_default_foes_who_can_all_attack() {
    for (game, _) in samples() {
        let mut ring = Ring::new(game);
        let offer = ring.table.library.offer(&ring.fight, &command("foes")).unwrap();
        let Block::Rows(rows) = &offer.sections[0].blocks[0] else { panic!("no foes") };
        assert!(rows.len() >= 7 && rows.iter().all(|row| row.badge == "House default"));
        for row in rows {
            ring.send(&ring.fight.clone(), &row.buttons[0].command);
            let moves = ring.table.library.moves(&ring.fight, &ring.get(&row.title).id).unwrap();
            assert!(moves[0].aimed, "{}", row.title);
        }
    }
}

#[test]
fn a_forecast_is_the_same_for_a_seed_and_adds_up() {
    for (game, ring) in samples() {
        let play = |seed| ring.table.library.forecast(&ring.fight).unwrap().play(seed, 40).clone();
        let results = play(1);
        assert_eq!(results, play(1));
        assert_ne!(results, play(2));
        assert_eq!((results.fights, results.stalemates, results.fates.len()), (40, 0, 4));
        assert!(results.wins > 20, "{game:?}: a sample should favour the party: {results:?}");
        let lost = results.fights - results.wins;
        assert!(results.fates.iter().all(|fate| fate.died <= fate.fell && lost <= fate.fell));
    }
}

#[test]
fn these_samples_favour_the_party_but_can_be_lost() {
    for game in [Game::Medjan, Game::Medaevum, Game::RollUp] {
        let ring = Ring::sample(game).unwrap();
        let wins = ring.table.library.forecast(&ring.fight).unwrap().play(1, 300).wins;
        assert!((210..270).contains(&wins), "{game:?}: {wins}");
    }
}
