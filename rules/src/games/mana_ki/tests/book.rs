//! The book's tables, and the sheet that shows them.

use super::{Solo, cells};
use crate::campaign::Game;
use crate::campaign::testing::Table;
use crate::games::mana_ki::tables::Pool;
use crate::games::mana_ki::tables::book::{self, LEVELS, PATRONS};
use crate::sheet::Block;

#[test]
fn the_stat_totals_follow_each_levels_gain_and_the_cap_rises_every_five() {
    let gains = [1, 2, 2, 3, 2, 2, 3, 3, 4, 3, 3, 4, 4, 6, 5, 5, 6, 8, 8];
    let steps: Vec<i32> =
        LEVELS.windows(2).map(|pair| pair[1].stat_total - pair[0].stat_total).collect();
    assert_eq!((LEVELS[0].stat_total, steps), (52, gains.to_vec()));
    assert_eq!([4, 5, 9, 10, 15, 19, 20].map(book::stat_cap), [20, 30, 30, 40, 50, 50, 60]);
}

#[test]
fn all_thirteen_tiers_take_1756_points_and_the_last_costs_999() {
    assert_eq!([2, 3, 4, 13].map(book::price_up_to), [3, 7, 13, 1756]);
    assert_eq!(book::cost(13), 2 * 999);
}

#[test]
fn a_tier_begins_at_its_threshold() {
    for (max, tier) in [(24, 1), (25, 2), (514, 8), (515, 9), (3999, 17), (4000, 18)] {
        let solo = Solo::made(&format!("adjust number=ki amount={}", max - 11));
        assert_eq!(solo.read(|hero| hero.tier(Pool::Ki)), tier, "{max}");
    }
}

#[test]
fn fifteen_classes_have_their_dice() {
    let classes = "Fighter 10 6 6,Paladin 10 6 6,Cleric 8 8 4,Monk 8 4 8,Barbarian 12 4 8,\
        Martial_master 10 2 10,Bard 8 8 4,Rogue 8 6 6,Blood_Hunter 10 6 6,Ranger 10 6 4,\
        Artificer 8 6 4,Druid 8 8 6,Warlock 8 8 4,Wizard 6 10 2,Sorcerer 6 10 2";
    let mut solo = Solo::draft("");
    for (name, dice) in classes.split(',').filter_map(|class| class.split_once(' ')) {
        solo.run(&format!("class class={name}"));
        assert_eq!(
            solo.read(|hero| Pool::ALL.map(|pool| hero.die(pool).to_string()).join(" ")),
            dice
        );
    }
}

#[test]
fn there_are_44_gods_and_23_devils_in_four_ranks() {
    let count =
        |(_, members): (&str, &str)| members.split(';').filter(|one| one.contains(':')).count();
    assert_eq!(PATRONS.map(count), [44, 2, 3, 5, 13]);
}

#[test]
fn the_first_tab_shows_each_of_the_five_meters_once() {
    let solo = Solo::made("");
    let sheet = solo.table.sheet(&solo.id);
    let mut meters: Vec<&str> = sheet.summary.pools.iter().map(|pool| pool.label).collect();
    for block in sheet.tabs[0].sections.iter().flat_map(|section| &section.blocks) {
        if let Block::Trauma(trauma) = block {
            meters.extend(trauma.steps.as_ref().map(|_| trauma.label));
        }
    }
    assert_eq!(meters, ["HP", "Mana", "Ki", "Madness", "Exhaustion"]);
}

#[test]
fn roll_everything_is_legal_at_every_level_whether_stats_are_rolled_or_bought() {
    for level in 1..=20 {
        let mut table = Table::seeded(Game::ManaKi, level);
        let id = table.draft();
        table.run(&id, &format!("level level={level}"));
        table.run(&id, &format!("method buy={}", level % 3 == 1));
        table.run(&id, "roll-everything");
        let draft = table.library.creation(&id).unwrap();
        assert_eq!(draft.problems, [""; 0], "level {level}");
        assert!(draft.summary.line.ends_with(&format!("Level {level}")));
    }
}

#[test]
fn broken_budgets_caps_and_slots_are_named() {
    let solo = Solo::draft("method buy; points strength=21 dexterity=32");
    let problems = solo.problems();
    for problem in [
        "1 stat point too many.",
        "Strength is over the cap of 20 for level 1.",
        "Wisdom must be at least 1.",
    ] {
        assert!(problems.iter().any(|named| named == problem), "{problems:?}");
    }
    let mut solo = Solo::made("level level=10");
    solo.run("add kind=ability name=Heart_strike; add kind=ability name=Stunning_palm; add kind=passive name=Iron_body");
    assert_eq!(solo.problems(), ["Passives of tier B or better: level 10 allows 0."]);
    solo.run("remove id=@Iron_body; add kind=ability name=Quaking_stamp");
    assert_eq!(solo.problems(), ["From level 10, one ability must be a mana ability."]);
    assert_eq!(
        solo.refusal("add kind=ability name=Hush"),
        "Level 10 has no room for another ability."
    );
}

#[test]
fn the_best_worn_armour_counts_and_bonuses_add() {
    let mut solo = Solo::made(
        "level level=5; add kind=armour name=Chain_shirt; add kind=armour name=Warded_robe",
    );
    solo.run("add kind=item name=Shield; add kind=passive name=Tough_hide");
    assert_eq!(solo.number("ac"), 13 + 2 + 1);
    assert_eq!(solo.number("sac"), 12 + solo.number("spell-modifier"));
    solo.run("edit id=@Chain_shirt worn=No; edit id=@Shield worn=No");
    assert_eq!(solo.number("ac"), 10 + 1);
}

#[test]
fn house_defaults_can_be_rewritten() {
    let mut solo = Solo::made("race race=Centaur; add kind=magic name=Fire_magic tier=2");
    solo.rewrite("races", "Centaur|50|2");
    solo.rewrite("classes", "Fighter|10|6|6|Wisdom|3|1");
    assert_eq!(["speed", "actions", "spell-modifier"].map(|key| solo.number(key)), [50, 3, 5]);
    let defaults = crate::games::mana_ki::tables::defaults::NUMBERS;
    solo.rewrite("numbers", &defaults.replace("\nAC without armour|10", "\nAC without armour|8"));
    assert_eq!(solo.number("ac"), 8);
    solo.rewrite(
        "power",
        &crate::games::mana_ki::tables::defaults::POWER.replace("Tier 2|2", "Tier 2|3"),
    );
    assert_eq!(
        solo.roll("roll-damage with=@Fire_magic tier=2", &[1, 2, 3]).entries[0].total,
        Some(6)
    );
}

#[test]
fn a_faulty_table_is_told_what_is_wrong() {
    let table = Table::new(Game::ManaKi);
    for (id, row, fault) in [
        ("classes", "Bard|8|8|4|Luck|0|0", "casting stat"),
        ("weapons", "Whip|1d4|Stinging|Either|9", "“Stinging” is not one of"),
        ("numbers", "Speed in feet|30", "There must be a row called “Actions a turn”"),
    ] {
        let review = table.library.review_table(&table.campaign, id, &cells(row)).unwrap();
        assert!(format!("{:?}", review.problems).contains(fault), "{:?}", review.problems);
    }
}
