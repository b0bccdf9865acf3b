//! Faults that other trackers have had.

use super::{line_up, with_a_hero};
use crate::campaign::testing::Ring;
use crate::campaign::{Applied, Game, Stop, Transcript};
use crate::sheet::Standing;

fn prompted(applied: &Applied) -> Vec<&str> {
    applied.prompts.iter().map(|(_, command)| command.verb()).collect()
}

#[test]
fn s10_removing_someone_moves_no_other_turn() {
    let mut ring = line_up(&["A", "B", "C"]);
    ring.next();
    let mut without_c = ring.clone();
    ring.on("A", "remove");
    assert_eq!([ring.turn(), ring.next()], ["1: B", "1: C"]);

    assert_eq!(without_c.next(), "1: C");
    without_c.on("C", "remove");
    assert_eq!(without_c.turn(), "2: A");
}

#[test]
fn s11_changing_the_order_does_not_start_a_turn_again() {
    let mut ring = line_up(&["A", "B", "C"]);
    ring.on("B", "condition condition= name=Burning damage=2");
    ring.next();
    ring.run("add-block name=D");
    ring.run("initiative of:@C=99");
    assert_eq!((ring.turn(), ring.health("B")), ("1: B".into(), 18));
    assert_eq!(ring.order()[0], "C");
    assert_eq!(ring.next(), "1: C", "C has not had this round’s turn");
}

#[test]
fn s12_the_defeated_are_passed_over_and_the_dying_are_not() {
    let mut ring = line_up(&["A", "B"]);
    ring.next();
    ring.on_sheet("A", "damage amount=20", &[]);
    assert_eq!((ring.get("A").standing, ring.next()), (Standing::Down, "2: B".into()));

    let mut ring = with_a_hero();
    ring.run("each action=damage amount=99 targets=@Hero");
    assert_eq!(prompted(&ring.run("next")), ["life-check"]);
    assert_eq!(ring.turn(), "1: Hero");
}

#[test]
fn s13_a_condition_ends_as_the_chosen_turn_starts_even_if_its_owner_has_left() {
    for leaves in [None, Some("remove"), Some("flee"), Some("fall")] {
        let mut ring = line_up(&["A", "B", "C", "D"]);
        ring.next();
        ring.next();
        ring.on("A", "condition condition=blind ends=start whose=@C");
        ring.next();
        if let Some(verb) = leaves {
            ring.on("C", verb);
        }
        for turn in ["2: A", "2: B"] {
            assert_eq!((ring.next(), ring.chips("A")), (turn.into(), vec!["Blind".into()]));
        }
        assert_eq!(ring.next(), if leaves.is_some() { "2: D" } else { "2: C" });
        assert_eq!(ring.chips("A"), [""; 0], "{leaves:?}");
    }
}

#[test]
fn a_condition_until_the_end_of_a_turn_outlasts_the_turn_in_which_it_began() {
    let mut ring = line_up(&["A", "B"]);
    ring.on("B", "condition condition=deaf ends=end whose=@A");
    let held: Vec<usize> = (0..3).map(|_| (ring.next(), ring.chips("B").len()).1).collect();
    assert_eq!(held, [1, 1, 0]);
}

#[test]
fn s14_numbered_foes_keep_their_names_and_health() {
    let mut ring = Ring::new(Game::Medjan);
    ring.run("add-block name=Rat hp=6 count=3");
    ring.run("add-block name=Nib hp=6");
    assert_eq!(ring.order(), ["Rat 1", "Rat 2", "Rat 3", "Nib"]);
    ring.on_sheet("Rat 3", "damage amount=2", &[]);
    ring.on("Rat 2", "remove");
    assert_eq!(ring.order(), ["Rat 1", "Rat 3", "Nib"]);
    assert_eq!(["Rat 1", "Rat 3", "Nib"].map(|name| ring.health(name)), [6, 4, 6]);
    ring.run("add-block name=Rat");
    assert_eq!(ring.order()[3], "Rat 4");
}

#[test]
fn s15_falling_prompts_one_life_check_by_button_by_typed_value_and_by_an_attack() {
    let ways: [fn(&mut Ring) -> Applied; 3] = [
        |ring| ring.send(&ring.get("Hero").id, &ring.get("Hero").summary.pools[0].decrease),
        |ring| ring.on_sheet("Hero", "set-hp amount=0", &[]),
        |ring| ring.strike("A", "weapon=attack1 targets=@Hero", &[6, 6, 5, 1, 1, 2, 4]),
    ];
    for fall in ways {
        let mut ring = with_a_hero();
        ring.on_sheet("Hero", "set-hp amount=1", &[]);
        let mut asked = 0;
        let mut answer = |ring: &mut Ring, applied: Applied| {
            for (who, command) in applied.prompts {
                ring.rolled(&who, &command, &[3, 3, 3]);
                asked += 1;
            }
            asked
        };
        let applied = fall(&mut ring);
        answer(&mut ring, applied);
        let mut after_each_turn = Vec::new();
        for _ in 0..4 {
            let applied = ring.run("next");
            after_each_turn.push(answer(&mut ring, applied));
        }
        assert_eq!(after_each_turn, [1, 1, 1, 2], "one on each of their turns");
        assert_eq!(ring.tracker().prompts, []);
    }
}

#[test]
fn s16_the_next_turn_is_one_short_button_however_crowded_the_fight() {
    let mut ring = Ring::new(Game::Medjan);
    ring.run("add-foe foe=wolf count=30 together");
    ring.run("add-foe foe=troll");
    ring.run("initiative of:@Troll=20 of:@Wolf_1=3");
    let next = ring.tracker().next.unwrap();
    assert_eq!((next.label.as_str(), next.opens), ("Next turn", false));
    assert_eq!(next.caption, "Up next: Wolf 1 and 29 more");
}

#[test]
fn a_prompt_that_is_put_off_survives_a_reload_until_it_is_answered_or_pointless() {
    let mut ring = with_a_hero();
    ring.run("each action=damage amount=99 targets=@Hero");
    ring.next();
    ring.next();
    ring.reload();
    let prompt = ring.tracker().prompts.pop().unwrap();
    assert_eq!((prompt.open.label.as_str(), prompt.open.caption.as_str()), ("Life check", "Hero"));
    let endings: [&dyn Fn(&mut Ring) -> Applied; 3] = [
        &|ring| ring.rolled(&prompt.who, &prompt.open.command, &[4, 4, 4]),
        &|ring| ring.send(&prompt.who, &prompt.dismiss),
        &|ring| ring.on_sheet("Hero", "heal amount=1", &[]),
    ];
    for ending in endings {
        let mut ring = ring.clone();
        ending(&mut ring);
        assert_eq!(ring.tracker().prompts, []);
    }
}

#[test]
fn a_player_run_hero_calls_out_their_dice_and_keeps_their_prompts() {
    let mut ring = with_a_hero();
    ring.on("Hero", "player-run on");
    let (foe, attack) = (ring.get("A").id, ring.within("strike weapon=attack1 targets=@Hero"));
    let apply = |dice: &Transcript| ring.table.library.apply(&foe, &attack, dice);
    let Err(Stop::Ask(question)) = apply(&Transcript::app_dice(1)) else { panic!("not asked") };
    assert_eq!((question.who.as_str(), &*question.what), ("Hero", "Defence roll"));
    assert_eq!(question.total, Some(3..=18));
    assert_eq!((question.bonus, &*question.hint), (None, "Enter what the player’s dice show."));
    assert!(apply(&Transcript::app_dice(1).rest_by_app()).is_ok());

    ring.run("each action=damage amount=99 targets=@Hero");
    assert_eq!(prompted(&ring.run("next")), [""; 0]);
    assert_eq!((ring.turn(), ring.tracker().prompts), ("1: Hero".into(), vec![]));
}

#[test]
fn an_own_condition_changes_a_number_until_it_ends_with_the_fight() {
    let mut ring = with_a_hero();
    let hero = ring.get("Hero").id;
    ring.on("Hero", "condition condition= name=Warded number=defence amount=2 ends=fight");
    ring.on("Hero", "condition condition=deaf");
    ring.on("Hero", "condition condition=blind ends=end");
    assert_eq!(ring.table.number(&hero, "defence"), 11);
    assert_eq!(ring.chips("Hero"), ["Warded", "Deaf", "Blind"]);
    ring.run("end");
    assert_eq!(ring.table.number(&hero, "defence"), 9);
    let chips = ring.table.sheet(&hero).summary.chips;
    assert_eq!(chips.iter().map(|chip| &chip.label).collect::<Vec<_>>(), ["Deaf"]);
}

#[test]
fn ending_a_condition_on_the_sheet_ends_its_damage_too() {
    let mut ring = with_a_hero();
    ring.on("Hero", "condition condition=poisoned damage=3");
    ring.on_sheet("Hero", "end-condition condition=poisoned", &[]);
    assert_eq!((ring.next(), ring.health("Hero")), ("1: Hero".into(), 12));
}

#[test]
fn a_foe_who_falls_to_damage_over_time_loses_the_turn() {
    let mut ring = line_up(&["A", "B", "C"]);
    ring.on("B", "condition condition=poisoned damage=20");
    assert_eq!(ring.next(), "1: C");
}
