//! Each rule switch, both ways. W13 and W20 hold the examples for MR15 and MR18.

use super::*;

#[test]
fn mr1_the_d100_is_flat_or_made_of_four_d05() {
    let humans = |seat: &Seat| {
        seat.table.library.regions(Game::Medjan, &seat.table.campaign)[0].races[0].chance
    };
    let mut flat = Seat::draft("region region=teudene");
    assert_near(humans(&flat), 0.51);
    assert_eq!(flat.result("race", &[72]), (72, "Forest elf".to_owned()));

    let mut printed = flat.switched("MR1", "4d05");
    // 1 to 9 have 2 × 34 ways in 1,296, 10 to 49 have 14 × 36, and 50 and 51 have 6 × 4.
    assert_near(humans(&printed), 596.0 / 1296.0);
    assert_eq!(printed.result("race", &[3, 4, 6, 2]), (72, "Forest elf".to_owned()));
    assert_near(humans(&printed.switched("MR1", "flat")), 0.51);
}

#[test]
fn mr11_night_elves_burn_in_the_light_or_only_dislike_it() {
    let lost = |sub_race: &str, position| {
        let elf = Seat::hero(&format!("race sub-race={sub_race}")).switched("MR11", position);
        9 - elf.then("damage amount=3 type=radiant").left().0
    };
    assert_eq!(
        [lost("night-elf", "weak"), lost("night-elf", "flavour"), lost("common-elf", "weak")],
        [6, 3, 3]
    );
}

#[test]
fn mr15_a_change_is_previewed_and_keeps_damage_and_creation_rolls() {
    let knight = the_knight().then("damage amount=10");
    let (table, before) = (&knight.table, knight.table.saved(&knight.id));
    let preview = table.offer(&table.campaign, "switch ruling=MR15 position=current");
    assert_eq!(rows_of(&preview.sections[0]), ["Maren: HP 63 → 72"]);

    let knight = knight.switched("MR15", "current").switched("MR1", "4d05");
    assert_eq!((knight.left().0, knight.number("hp")), (62, 72));
    assert_eq!(knight.table.saved(&knight.id), before);
    let knight = knight.switched("MR15", "then");
    assert_eq!((knight.left().0, knight.number("hp")), (53, 63));
}

#[test]
fn mr18_a_tie_against_a_typed_save_follows_the_switch() {
    let caster = Seat::human("sorcerer", 1, [0, 0, 2, 0, 0, 0]).then("learn spell=wither");
    let cast = "cast spell=wither opposed=false against=12";
    for (position, needs, verdict) in
        [("target", "needs 13 or more", "Resisted"), ("caster", "needs 12 or more", "Takes hold")]
    {
        let mut caster = caster.clone().switched("MR18", position);
        assert_eq!(caster.offer(cast).odds.unwrap().needs, needs);
        assert_eq!(caster.verdict(cast, &[3, 3, 4]), verdict);
    }
}

#[test]
fn mr33_defence_is_rolled_by_everyone_by_heroes_or_by_nobody() {
    for (position, foes_roll, heroes_roll) in
        [("rolled", true, true), ("foes-fixed", false, true), ("all-fixed", false, false)]
    {
        let mut knight = the_knight().switched("MR33", position);
        let rolls = knight.run("attack opposed").entries.len();
        assert_eq!(rolls, if foes_roll { 2 } else { 1 }, "{position}");
        if heroes_roll {
            assert_eq!(knight.result("defend against=12", &[3, 4, 4]), (13, "Defended".to_owned()));
        } else {
            assert!(knight.refusal("defend").message.contains("fixed defence, which is 11"));
        }
    }
}
