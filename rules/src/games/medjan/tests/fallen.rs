//! New maxima, the fallen, and the defaults that could hurt them.

use super::{Seat, last, the_knight};
use crate::campaign::Transcript;

/// A Human Knight of level 2 with no modifiers: 12 + 8 HP, and 12 + 4 MP.
fn knight() -> Seat {
    Seat::human("knight", 2, [0; 6])
}

#[test]
fn a_level_leaves_the_dying_dying_and_the_fainted_fainted() {
    let mut dying = knight().then("damage amount=20");
    assert!(dying.offer("life-check").note.starts_with("Nameless hero · "));
    dying.roll("life-check", &[2, 2, 2]);
    let level = dying.run("level-up anyway");
    assert_eq!((dying.left(), dying.number("hp"), dying.state()), ((0, 20), 28, "Slipping"));
    assert_eq!(last(&level).title, "Still has no HP left");
    assert_eq!(dying.then("heal amount=3").left().0, 3);
    assert_eq!(knight().then("set-mp amount=0; level-up anyway").left(), (28, 0));
}

#[test]
fn a_frailer_class_leaves_the_standing_standing_and_says_so_first() {
    let mut hero = knight().then("damage amount=18");
    let draft = hero.run("rework").opened.unwrap().id;
    hero.table.run(&draft, "class class=illusionist");
    let creation = hero.table.library.creation(&draft).unwrap();
    let told = creation.differences.last().unwrap();
    assert_eq!(
        [&told.label, &told.before, &told.after],
        ["HP left", "2", "1 (the last point stays)"]
    );
    assert_eq!((creation.summary.pools[0].current, creation.summary.chips.len()), (1, 0));
    hero.table.run(&draft, "finish anyway");
    assert_eq!((hero.left().0, hero.number("hp"), hero.state()), (1, 16, ""));
}

#[test]
fn mr15_an_adjustment_counts_only_for_the_levels_gained_under_it() {
    let mut hero = the_knight().then("adjust number=stoutness amount=2");
    assert_eq!(hero.number("hp"), 63);
    assert_eq!(hero.clone().switched("MR15", "current").number("hp"), 72 + 5 * 2);
    hero.run("level-up anyway");
    assert_eq!(hero.number("hp"), 63 + 8 + 4 + 2);
    let id = hero.table.saved(&hero.id)["effects"][0]["id"].as_str().unwrap().to_owned();
    let hero = hero.then(&format!("unadjust id={id}; level-up anyway"));
    assert_eq!(hero.number("hp"), 77 + 8 + 4);
}

#[test]
fn healing_rolled_for_someone_else_can_still_go_to_a_hero() {
    let mut hero = knight().then("learn spell=knit-flesh anyway; damage amount=9");
    let rolled = hero.roll("roll-damage spell=knit-flesh", &[4]);
    assert_eq!(hero.left().0, 11);
    hero.table
        .attempt(&rolled.next[0].0, &rolled.next[0].1.command, &Transcript::app_dice(0))
        .unwrap();
    assert_eq!(hero.left().0, 15);
}

#[test]
fn a_spell_that_spends_the_last_mp_rolls_its_damage_before_waking() {
    let mut hero = Seat::human("illusionist", 1, [0; 6]);
    let spell = hero.write_spell("magic=inborn delivery=shot cost=2 dice=1d6");
    let cost = hero.offer(&format!("cast spell={spell}")).numbers[1].total();
    hero.run(&format!("set-mp amount={cost}"));
    let cast = hero.roll(&format!("cast spell={spell} against=5"), &[4, 4, 4]);
    assert_eq!((hero.left().1, cast.prompts.len(), cast.next.len()), (0, 0, 1));
    let dice = Transcript::faces(0, &[5]);
    let damage = hero.table.attempt(&hero.id, &cast.next[0].1.command, &dice).unwrap();
    assert_eq!((last(&damage).total, damage.next[0].1.label.as_str()), (Some(5), "Roll to wake"));
}

#[test]
fn the_dead_gain_nothing_without_the_gms_leave() {
    let mut hero = knight().then("xp amount=9000; damage amount=20");
    hero.roll("life-check", &[1, 1, 1]);
    assert!(hero.table.sheet(&hero.id).summary.calls.is_empty());
    for line in ["xp amount=5", "level-up", "regain-mp amount=1", "heal amount=4", "rest"] {
        let refusal = hero.refusal(line);
        assert!(refusal.can_override && refusal.message.ends_with("is dead."), "{line}");
    }
    assert_eq!(hero.then("heal amount=4 anyway").left().0, 4);
}
