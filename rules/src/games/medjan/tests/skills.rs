//! The skills that the app applies, offers as toggles or counts by the day.

use super::*;

/// A level 5 Warrior with Str +2, Sto 0, Int +3, Will +1, Dex +1 and Per 0.
fn with(skill: &str) -> Seat {
    Seat::human("warrior", 5, [2, 0, 3, 1, 1, 0]).then(&format!("grant skill={skill}"))
}

fn caster(skill: &str) -> Seat {
    with(skill)
        .holding("amulet")
        .then("grant skill=primal-magic; learn spell=sunlance; learn spell=wither")
}

#[test]
fn skills_that_swap_an_attribute_use_the_better_one() {
    assert_eq!(with("troglodyte-attack").bonus("attack"), 2);
    assert_eq!(caster("coordinated-magic-attack").bonus("cast spell=sunlance"), 3);
    let precise = with("precise-attack").holding("spear");
    assert_eq!(precise.damage(""), "1d6+2");
    let nimble = precise.then("adjust number=dexterity amount=3");
    assert_eq!([nimble.damage(""), nimble.damage("thrown")], ["1d6+4", "1d6+2"]);
}

#[test]
fn skills_add_to_damage_and_defence() {
    assert_eq!(with("unarmed-attack").damage("weapon=punch"), "4");
    assert_eq!(with("shrewd-attack").holding("sword").damage(""), "1d6+5");
    assert_eq!(with("dodge").bonus("defend"), 2);
    assert_eq!(with("natural-defence").bonus("defend"), 1 + 3);
    let natural = |armour| with("natural-defence").holding(armour).bonus("defend");
    assert_eq!(["leather", "breastplate", "ring-mail"].map(natural), [1 + 1 + 2, 1 + 2 + 1, 1 + 3]);
    assert_eq!(
        with("auxiliary-parry").holding("sword medium-shield ring-mail").bonus("parry"),
        1 + 2
    );
}

#[test]
fn skills_tilt_rolls() {
    for (skill, line, without, edge) in [
        ("sentinel", "test of=watch", "plain", "advantage"),
        ("guidance", "test of=insight with=guidance", "plain", "advantage"),
        ("blessing", "defend with=blessing", "plain", "advantage"),
        ("accurate-aim", "attack with=accurate-aim", "plain", "advantage"),
        ("mounted-combat", "attack with=mounted", "disadvantage", "plain"),
        ("blind-fighting", "attack with=unseen", "disadvantage", "plain"),
    ] {
        assert_eq!([with("cleave").edge(line), with(skill).edge(line)], [without, edge], "{skill}");
    }
    assert_eq!(with("cleave").edge("test of=effort with=thorough-preparation"), "advantage");
}

#[test]
fn skills_add_a_d6_that_is_no_part_of_a_critical() {
    for (skill, of, bonus) in [
        ("watchman", "perception", 0),
        ("knock-down", "strength", 2),
        ("disarm", "dexterity", 1),
        ("epiphany", "insight", 3),
        ("good-trick", "acting", 1),
        ("animal-handling", "will", 1),
    ] {
        let result = with(skill).result(&format!("test of={of} with={skill}"), &[4, 4, 4, 6]);
        assert_eq!(result, (18 + bonus, "Success".to_owned()), "{skill}");
    }
}

#[test]
fn wrath_and_surprise_make_any_hit_critical_but_never_twice() {
    for (skill, faces) in
        [("wrathful-attack", [4, 4, 4, 6, 6, 6]), ("surprise-attack", [1, 1, 1, 6, 6, 6])]
    {
        let mut hero = with(skill).holding("sword");
        let hit = hero.roll(&format!("attack with={skill}"), &faces);
        assert_eq!(hero.damage_after(&hit, &[3, 4]), 7 + 2, "{skill}");
    }
}

#[test]
fn jousting_triples_a_spears_damage() {
    let mut champion = with("jousting-champion").holding("spear");
    let hit = champion.roll("attack with=jousting-champion", &[4, 4, 4]);
    assert_eq!(champion.damage_after(&hit, &[3]), 15);
}

#[test]
fn further_attacks_and_castings_follow_up_to_their_limit() {
    for (mut hero, line) in [
        (with("dual-wielding").holding("sword mace"), "attack against=99 with=dual-wielding"),
        (with("multiple-targets").holding("sling"), "attack against=99 with=multiple-targets"),
        (caster("multiple-magic"), "cast spell=sunlance degree=1 against=99 with=multiple-magic"),
    ] {
        let again = hero.roll(line, &[2, 2, 2]).next.remove(0).1.command;
        let second = hero.table.attempt(&hero.id, &again, &Transcript::faces(1, &[2, 2, 2]));
        assert_eq!(second.unwrap().next, [], "{line}");
    }
}

#[test]
fn superior_and_ulterior_magic_cast_above_the_degree_at_its_cost() {
    assert!(caster("cleave").refusal("cast spell=sunlance degree=3").message.contains("above"));
    assert!(
        caster("superior-magic").refusal("cast spell=sunlance degree=4").message.contains("above")
    );
    for (skill, degree) in [("superior-magic", 3), ("ulterior-magic", 6)] {
        let mut hero = caster(skill);
        let (mana, hit) =
            (hero.left().1, hero.roll(&format!("cast spell=sunlance degree={degree}"), &[5, 5, 5]));
        assert_eq!(mana - hero.left().1, 2 * degree);
        assert_eq!(hero.damage_after(&hit, &vec![1; degree as usize]), i64::from(degree) + 3);
    }
}

#[test]
fn a_resisted_spell_does_half_its_damage_unless_it_says_none() {
    let mut hero = caster("cleave");
    let fumbled = hero.roll("cast spell=wither", &[3, 3, 3, 1, 1, 1]);
    assert_eq!(
        (last(&fumbled).verdict.as_str(), hero.damage_after(&fumbled, &[3, 3])),
        ("Resisted", 5)
    );
    let spell = hero.write_spell("magic=elemental delivery=resisted negates");
    assert_eq!(hero.roll(&format!("cast spell={spell}"), &[6, 6, 5, 2, 2, 2]).next, []);
}

#[test]
fn daily_skills_run_out_until_a_new_day() {
    for (skill, line, uses) in [
        ("blessing", "test of=will with=blessing", 3),
        ("curse", "defend opposed with=curse", 3),
        ("inescapable-magic", "cast spell=wither with=inescapable-magic", 3),
        ("miracle", "use skill=miracle", 1),
        ("sprinter", "use skill=sprinter", 1),
    ] {
        let spent = caster(skill).then(&format!("{line};").repeat(uses)).then("rest");
        assert!(spent.refusal(line).message.contains("no uses left"), "{skill}");
        assert!(!spent.then("new-day").run(line).entries.is_empty());
    }
}

#[test]
fn a_miracle_is_spent_only_on_a_failure() {
    let (mut hero, line) = (with("miracle"), "test of=will with=miracle");
    assert_eq!(
        [hero.verdict(line, &[5, 5, 5]), hero.verdict(line, &[1, 1, 1])],
        ["Success", "Success"]
    );
    assert!(hero.refusal(line).message.contains("no uses left"));
}

#[test]
fn a_sprint_raises_every_use_of_dexterity_but_learning() {
    let mut hero = with("sprinter");
    hero.roll("use skill=sprinter", &[4]);
    assert_eq!(
        ["dexterity", "move", "defence", "known-martial"].map(|key| hero.number(key)),
        [5, 19, 14, 3]
    );
    assert_eq!(hero.then("rest").number("dexterity"), 1);
}
