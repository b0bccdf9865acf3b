//! What one turn allows.

use super::*;
use crate::sheet::Command;

const SWORD: &str = "adjust number=strength amount=1; buy ware=sword free";
const MISS: &[i32] = &[1, 1, 2];

#[track_caller]
fn move_of(ring: &Ring, name: &str) -> Command {
    let moves = ring.table.library.moves(&ring.fight, &ring.get("Hero").id).unwrap();
    moves.into_iter().find(|one| one.name == name).expect(name).command
}

#[track_caller]
fn make(ring: &mut Ring, name: &str, faces: &[i32]) -> Applied {
    let (id, command) = (ring.get("Hero").id, move_of(ring, name));
    ring.table.library.offer(&id, &command).unwrap();
    ring.rolled(&id, &command, faces)
}

#[test]
fn a_turn_has_one_attack_unless_the_gm_says_so() {
    let mut ring = duel(FIXED, SWORD, "");
    ring.strike("Hero", "targets=@Foe", MISS);
    assert!(overruled(&ring, "Hero", "strike targets=@Foe").contains("no attack action"));
    assert!(overruled(&ring, "Hero", "strike targets=@Foe nth=2").contains("No skill"));
    assert!(ring.refusal(&ring.get("Hero").id, &ring.command("attack")).can_override);
    ring.strike("Hero", "targets=@Foe anyway", MISS);
    next_round(&mut ring);
    ring.strike("Hero", "targets=@Foe", MISS);
}

#[test]
fn dual_wielding_makes_it_two_and_no_more() {
    let hero = format!("grant skill=dual-wielding anyway; {SWORD}; buy ware=mace free");
    let mut ring = duel(FIXED, &hero, "");
    let (id, again) = ring.strike("Hero", "targets=@Foe with=dual-wielding", MISS).next.remove(0);
    assert_eq!(ring.rolled(&id, &again.command, MISS).next, []);
    assert!(ring.refusal(&id, &again.command).can_override);
}

#[test]
fn a_recharge_is_tried_once_a_turn_and_takes_no_action() {
    let mut ring = duel(FIXED, "", "");
    make(&mut ring, "Recharge", MISS);
    let refusal = ring.refusal(&ring.get("Hero").id, &ring.command("recharge"));
    assert!(refusal.can_override && refusal.message.contains("this turn"));
    ring.strike("Hero", "targets=@Foe", MISS);
    next_round(&mut ring);
    ring.on_sheet("Hero", "recharge", MISS);
}

#[test]
fn drawing_saving_and_standing_up_take_the_attack_action() {
    let mut ring = duel(FIXED, &format!("{SWORD}; grip item=sword grip=stowed"), "");
    assert!(overruled(&ring, "Hero", "strike targets=@Foe").contains("stowed"));
    ring.on("Hero", "condition condition=knocked-down");
    for (name, faces) in [("Draw sword", &[][..]), ("Save", MISS), ("Stand up", &[])] {
        make(&mut ring, name, faces);
        assert!(overruled(&ring, "Hero", "strike targets=@Foe").contains("no attack action"));
        next_round(&mut ring);
    }
    ring.strike("Hero", "targets=@Foe", &[4, 4, 4, 3]);
    assert_eq!((ring.health("Foe"), ring.chips("Hero").len()), (50 - 4, 0));
}

#[test]
fn a_forecast_draws_a_stowed_weapon_once_and_then_strikes_with_it() {
    let ring = duel(FIXED, &format!("{SWORD}; grip item=sword grip=stowed"), "");
    let (hero, mut forecast) =
        (ring.get("Hero").id, ring.table.library.forecast(&ring.fight).unwrap());
    let own = forecast.steps(1).into_iter().filter(|step| step.subject == hero);
    let own: Vec<_> = own.map(|step| step.command).take(2).collect();
    assert_eq!([own[0].verb(), own[1].verb()], ["draw", "strike"]);
    assert_eq!(own[1].get("weapon"), own[0].get("item"));
}

#[test]
fn aiming_takes_an_attack_and_gives_the_next_turns_an_advantage() {
    let mut ring = duel(FIXED, "grant skill=accurate-aim anyway", "");
    assert!(overruled(&ring, "Hero", "strike targets=@Foe with=accurate-aim").contains("first"));
    make(&mut ring, "Take aim", &[]);
    overruled(&ring, "Hero", "strike targets=@Foe");
    next_round(&mut ring);
    let mut unused = ring.clone();
    let miss = ring.strike("Hero", "targets=@Foe", &[1, 1, 2, 2, 2, 2]);
    assert_eq!((miss.entries[0].total, ring.chips("Hero").len()), (Some(6), 0));
    assert_eq!(unused.chips("Hero"), ["Aiming"]);
    unused.next();
    assert_eq!(unused.chips("Hero"), [""; 0]);
}

#[test]
fn a_preparation_waits_for_the_heros_own_next_roll() {
    let mut ring = duel(None, "grant skill=thorough-preparation anyway", "");
    make(&mut ring, "Prepare", &[]);
    ring.next();
    ring.strike("Foe", "targets=@Hero", &[1, 1, 2, 5, 5, 5]);
    let test = ring.on_sheet("Hero", "test of=will", &[1, 1, 2, 4, 4, 4]);
    assert_eq!((test.entries[0].total, ring.chips("Hero").len()), (Some(12), 0));
}

#[test]
fn cleave_gives_one_more_attack_for_each_foe_felled() {
    let mut ring = duel(FIXED, &format!("grant skill=cleave; {SWORD}"), "");
    ring.run("add-block name=Rat hp=2");
    ring.run("add-block name=Bat hp=2");
    assert!(overruled(&ring, "Hero", "strike targets=@Foe cleave").contains("Cleave"));
    let felled = ring.strike("Hero", "targets=@Rat", &[4, 4, 4, 1]);
    let mut labels: Vec<&str> = felled.next.iter().map(|next| next.1.label.as_str()).collect();
    labels.sort_unstable();
    assert_eq!(labels, ["Cleave: Bat", "Cleave: Foe"]);
    let (id, at_bat) = felled.next.iter().find(|next| next.1.label.ends_with("Bat")).unwrap();
    ring.rolled(id, &at_bat.command, &[4, 4, 4, 1]);
    let at_foe = move_of(&ring, "Cleave").with("targets", ring.get("Foe").id);
    assert_eq!(ring.rolled(id, &at_foe, &[4, 4, 4, 5]).next, []);
    assert_eq!(["Bat", "Foe"].map(|name| ring.health(name)), [0, 50 - 6]);
    assert!(ring.refusal(id, &at_foe).can_override);
}
