//! Scores, budgets, gear and growth.

use super::super::actions::vitals::gold_for;
use super::super::resolve::stretched;
use super::super::tables::gear::{MODELS, Sort};
use super::super::tables::{level_at, xp_for};
use super::*;
use crate::sheet::Mode;

const X2: &str =
    "about level=10; points Strength=18 Intelligence=14 Charisma=12 Dexterity=17 Constitution=22;
    take model=Plate; take model=Heavy_shield";

fn numbers<const N: usize>(player: &Player, keys: [&str; N]) -> [i32; N] {
    keys.map(|key| player.number(key))
}

const DERIVED: [&str; 5] = ["Luck", "Will", "Fortitude", "Speed", "Reflex"];
const SAVES: [&str; 3] = ["Fortitude save", "Reflex save", "Will save"];

#[test]
fn x1_a_first_level_hero_of_sixteens() {
    assert_eq!(Player::new("").read(|hero| hero.load_left().total()), 160);
    let player = Player::new("take model=Leather");
    assert_eq!((numbers(&player, DERIVED), numbers(&player, SAVES)), ([16; 5], [13; 3]));
    assert_eq!(numbers(&player, ["AC", "Health", "Energy"]), [18, 103, 130]);
    player.read(|hero| {
        assert_eq!(
            (hero.shock_value().total(), hero.fatigue().total(), hero.load_left().total()),
            (20, 6, 145)
        );
        assert_eq!(
            (hero.skill_points().of, hero.rank_cap(), hero.magic_points().of, hero.feat_slots().of),
            (36, 4, 6, 4)
        );
    });
    assert_eq!(player.switched("AR4", "footnotes").number("AC"), 15);
}

#[test]
fn x2_a_tenth_level_hero_in_plate() {
    let player = Player::new(X2);
    assert_eq!(
        (numbers(&player, DERIVED), numbers(&player, SAVES)),
        ([14, 16, 20, 17, 15], [21, 18, 17])
    );
    assert_eq!(numbers(&player, ["AC", "Health"]), [28, 160]);
    player.read(|hero| {
        assert_eq!(
            (hero.shock_value().total(), hero.surge().total(), hero.surges_left().total()),
            (32, 40, 15)
        );
        assert_eq!((hero.skill_points().of, hero.magic_points().of), (104, 22));
        assert_eq!(
            (hero.skill_total("stealth").total(), hero.skill_total("arcana").total()),
            (3 - 4, 2)
        );
    });
    assert_eq!(player.switched("AR4", "footnotes").number("AC"), 25);
}

#[test]
fn x3_slow_heroes_and_the_luck_bonus() {
    let slow = Player::new("points Strength=5 Dexterity=5");
    assert_eq!(slow.read(|hero| (hero.seconds_per_action(), hero.actions().total())), (12, 1));
    let bonus = |luck| {
        Player::new(&format!("points Dexterity={luck} Charisma={luck}"))
            .read(|hero| hero.luck_bonus())
    };
    assert_eq!([7, 9, 10, 11, 13].map(bonus), [-1, 0, 0, 1, 1]);
}

#[test]
fn x4_levels_by_experience() {
    assert_eq!([3_999, 4_000, 34_999, 35_000, 170_000].map(level_at), [1, 2, 10, 11, 20]);
    assert_eq!([18, 21].map(xp_for), [140_000, 185_000]);
    let mut player = Player::new("");
    assert_eq!(line(&player.roll("xp amount=8,000", &[]), "Experience").1, "Level 4");
    assert_eq!(player.table.sheet(&player.id).summary.calls[0].label, "Raise a score");
    player.does("points source=raises Strength=1");
    assert_has(&player.refusal("points source=raises Strength=2"), "Too many score raises");
}

#[test]
fn line_48_energy_and_its_optional_die() {
    let player = Player::new("points Intelligence=14");
    assert_eq!(player.number("Energy"), 120);
    let mut rolled = player.switched("A9", "on");
    rolled.roll("energy-die", &[63]);
    assert_eq!(
        (rolled.number("Energy"), rolled.switched("A9", "off").number("Energy")),
        (163, 120)
    );
}

#[test]
fn lines_54_to_60_what_energy_and_dexterity_stretch() {
    assert_eq!((stretched(6, 50), stretched(12, 10 * 6), gold_for(5, 30)), (90, 192, 7));
    let mut player =
        Player::new("points Strength=20 Dexterity=10; take name=Maul; take model=Sling");
    let (maul, sling) = (player.item("Maul"), player.item("Sling"));
    player.does(&format!("item item={maul} dice=20"));
    assert_eq!(
        line(&player.roll(&format!("attack weapon={maul} energy=15"), &[10]), "Damage").0,
        40
    );
    assert_eq!(player.energy(), 115);
    assert_has(
        &player.offer(&format!("attack weapon={sling} energy=50 far")).note,
        "reaches 30 squares",
    );
    let mut lucky = Player::new("points Charisma=20 Dexterity=20");
    assert_eq!(lucky.does("energy way=Draw_gold amount=30").read(|hero| hero.gear.gold), 2_007);
}

#[test]
fn lines_168_to_212_health_by_level() {
    let health = |level, constitution| {
        Player::new(&format!("about level={level}; points Constitution={constitution}"))
    };
    assert_eq!(
        [(1, 16), (3, 16), (5, 18), (10, 24)].map(|(level, score)| health(level, score).health()),
        [103, 109, 120, 170]
    );
    assert_eq!(
        (health(10, 20).health(), health(10, 20).switched("A49", "on").health()),
        (150, 200)
    );
}

#[test]
fn line_586_a_trained_skill_check() {
    let mut player = Player::new("skill skill=awareness ranks=3 trained");
    assert_eq!(
        line(&player.roll("check what=awareness situation=3", &[1]), "Awareness"),
        (15, "Passed")
    );
}

#[test]
fn ability_derived_and_wisdom_checks_add_what_the_book_says() {
    let mut player = Player::new("about level=5; skill skill=arcana ranks=4 trained");
    let checks = ["Strength", "Will", "Will dc=25", "Wisdom"];
    assert_eq!(
        checks
            .map(|what| player.roll(&format!("check what={what}"), &[5]).entries[0].total.unwrap()),
        [13, 8, 21, 9]
    );
    player.roll("check what=Tiring dc=12", &[8]);
    assert!(player.has_chip("Tired until a rest"));
}

#[test]
fn lines_622_and_698_feats_and_the_speed_count() {
    assert_eq!(Player::new("about level=10").read(|hero| hero.feat_slots().of), 12);
    let player = Player::new("points Strength=17 Dexterity=15");
    assert_eq!(
        (
            player.number("Speed"),
            player.read(|hero| hero.seconds_per_action()),
            player.number("Actions")
        ),
        (16, 3, 3)
    );
    assert_eq!(player.switched("AR2", "one").number("Actions"), 1);
    let mut slowed = player.clone();
    slowed.roll("add-condition condition=Slowed", &[2]);
    assert_eq!(slowed.number("Actions"), 2);
}

#[test]
fn lines_706_and_710_one_bonus_for_attack_and_damage() {
    let mut player = Player::new("points Strength=24 Dexterity=22 Charisma=1; take model=Rapier");
    let rapier = player.item("Rapier");
    let attack = format!("attack weapon={rapier}");
    assert_eq!(
        player.does(&format!("item item={rapier} bonus=5 dice=1d10")).offer(&attack).note,
        "1d10+21"
    );
    let offer = player.does(&format!("item item={rapier} bonus=7 dice=")).offer(&attack);
    // Luck 11 adds 1 to hit.
    assert_eq!((offer.note.as_str(), offer.numbers[0].total()), ("1d8+23", 24));
    let again = player.switched("AR3", "again").offer(&attack);
    assert_eq!((again.note.as_str(), again.numbers[0].total()), ("1d8+23", 31));
}

#[test]
fn budgets_warn_a_draft_and_stop_a_finished_hero() {
    let mut table = Table::new(Game::Arda);
    let id = table.draft();
    let problems = |table: &Table| table.library.creation(&id).unwrap().problems;
    assert_eq!(problems(&table), [""; 0]);
    table.run(&id, "points Strength=18");
    table.run(&id, "feat name=Forcecraft");
    assert_eq!(
        problems(&table),
        ["Forcecraft needs Myy.", "Too many score points: 2 over the 80 allowed."]
    );

    let four = ["arcana", "focus", "stealth", "cooking"]
        .map(|id| format!("skill skill={id} trained"))
        .join(";");
    assert_has(&Player::new(&four).refusal("skill skill=survival trained"), "Too many trained");
    Player::new(&format!("about race=Human;{four}")).does("skill skill=survival trained");
    assert_eq!(Player::new("about level=5; feat name=Skill").read(|hero| hero.trained().of), 10);
    assert_has(&Player::new("").refusal("skill skill=arcana ranks=5"), "more than 4 ranks");
}

#[test]
fn the_optional_cap_on_ranks() {
    let player = Player::new("about level=30");
    let cap = |position| player.switched("A11", position).read(|hero| hero.rank_cap());
    assert_eq!(["off", "20", "25"].map(cap), [33, 20, 25]);
}

#[test]
fn gold_buys_five_score_points_a_level_and_four_slots_a_level_gained() {
    let mut player = Player::new("about level=2; gold gold=20000");
    player.does("train buy=A_feat; train buy=A_skill_point");
    assert_has(&player.refusal("train buy=A_feat"), "No more");
    (0..10).for_each(|_| drop(player.roll("train buy=Strength", &[])));
    assert_has(&player.refusal("train buy=Charisma"), "No more");
    assert_eq!(
        player.read(|hero| (hero.gear.gold, hero.feat_slots().of, hero.skill_points().of)),
        (8_000, 5, 46)
    );
    assert_eq!(player.number("Strength"), 26);
}

#[test]
fn five_acts_move_an_alignment_one_step() {
    let after = |alignment: &str, act: &str, count| {
        let mut player = Player::new(&format!("about alignment={alignment}"));
        (0..count).for_each(|_| drop(player.roll(act, &[])));
        player.read(|hero| hero.word("alignment").to_owned())
    };
    assert_eq!(after("Neutral", "act good", 4), "Neutral");
    assert_eq!(after("Neutral", "act good", 5), "Lawful neutral");
    assert_eq!(after("Neutral", "act", 10), "Lawful evil");
    assert_eq!(after("Chaotic_evil", "act", 5), "Chaotic evil");
    assert_eq!(after("True_good", "act good", 5), "True good");
}

#[test]
fn titles_and_tabs_follow_the_schools() {
    let title = |feats: &str| Player::new(feats).read(|hero| hero.title());
    assert_eq!(title("feat name=Kao"), "Fighter sorceror");
    assert_eq!(
        title("feat name=Myy; feat name=Kao; feat name=Faith; feat name=Weaving"),
        "Fighter sorcere priest weaver"
    );
    let has_magic =
        |player: Player| player.table.sheet(&player.id).tabs.iter().any(|tab| tab.label == "Magic");
    assert!(has_magic(Player::new("feat name=Faith")) && !has_magic(Player::new("")));
    assert_has(&Player::new("feat name=Faith").refusal("cast school=Chaos"), "They lack");
}

#[test]
fn armour_goes_by_strength_size_haste_and_level() {
    let mut weak = Player::new("points Strength=12 Charisma=20; take model=Leather");
    assert_eq!(weak.number("AC"), 13);
    assert_has(
        &weak.refusal(&format!("item item={} equipped", weak.item("Leather"))),
        "Strength 13",
    );
    assert_eq!(weak.does("take model=Cloth").number("AC"), 14);
    let mut tiny = Player::new("about size=Tiny; take model=Plate");
    assert_eq!((tiny.number("AC"), tiny.read(|hero| hero.load_left().total())), (16, 155));
    assert_eq!(tiny.does(&format!("item item={} hasty", tiny.item("Plate"))).number("AC"), 14);
    let alive = |level| {
        numbers(
            &Player::new(&format!("about level={level}; take model=Polymorphic_bioarmor")),
            ["AC", "Strength"],
        )
    };
    assert_eq!([10, 11].map(alive), [[18, 16], [38, 18]]);
}

#[test]
fn treasure_changes_the_sheet_and_counts_its_daily_uses() {
    let names = [
        "Ruby_Ioun_stone",
        "Diamond_Ioun_stone",
        "Scroll_of_chaos",
        "Book_of_improvement",
        "Ambience_stone",
        "Rod_of_plumes",
        "Energy_stones",
    ];
    let mut player = Player::new(&names.map(|name| format!("take model={name}")).join(";"));
    assert_eq!(numbers(&player, ["AC", "Resistance", "Constitution"]), [26, 10, 21]);
    player.does("damage amount=15");
    for name in ["Scroll of chaos", "Book of improvement", "Ambience stone"] {
        player.does(&format!("use item={} score=Dexterity", player.item(name)));
    }
    assert_eq!((numbers(&player, ["Intelligence", "Dexterity"]), player.health()), ([17, 17], 105));
    assert!(
        player
            .read(|hero| hero.has("Kao") && hero.has("Regeneration") && hero.gear.items.len() == 4)
    );
    let rod = format!("use item={}", player.item("Rod of plumes"));
    (0..3).for_each(|_| assert_eq!(line(&player.roll(&rod, &[1, 2, 3]), "Uses").0, 20));
    assert_has(&player.refusal(&rod), "spent");
    player.does("time way=Asleep hours=8; about level=6").roll(&rod, &[1, 2, 3]);
    player.roll(&format!("use item={}", player.item("Energy stones")), &[1; 6]);
}

#[test]
fn the_tables_have_the_books_rows() {
    let count = |is: fn(&Sort) -> bool| MODELS.iter().filter(|model| is(&model.sort)).count();
    // Two of the 33 treasures are weapons; two crystals and two kinds of coin stand with the rest.
    assert_eq!(count(|sort| matches!(sort, Sort::Weapon(_))), 26 + 2);
    assert_eq!(count(|sort| matches!(sort, Sort::Armour(_))), 10);
    assert_eq!(count(|sort| matches!(sort, Sort::Treasure)), 33 - 2 + 4);
}

#[test]
fn a_hero_from_paper_keeps_their_numbers_and_an_edited_build_keeps_their_wounds() {
    let mut table = Table::new(Game::Arda);
    let id = table.run(&table.campaign.clone(), "new-character paper").opened.unwrap().id;
    for line in [
        "name name=Joe",
        "about level=20",
        "points Charisma=24 Strength=30",
        "standing damage=26 trauma=7",
        "paper Health=226",
        "finish",
    ] {
        table.run(&id, line);
    }
    let mut player = Player { table, id };
    assert_eq!(
        (player.health(), player.mind(), player.table.sheet(&player.id).problems.len()),
        (200, (7, false), 0)
    );
    let draft = player.roll("rework", &[]).opened.unwrap().id;
    player.table.run(&draft, "points Constitution=18");
    assert_eq!(player.table.library.creation(&draft).unwrap().mode, Mode::Rework);
    player.table.run(&draft, "finish");
    assert_eq!((player.number("Health"), player.health()), (246, 220));
}

#[test]
fn roll_everything_is_legal_at_any_level_and_under_every_optional_rule() {
    for seed in 0..12 {
        let mut table = Table::seeded(Game::Arda, seed);
        if seed % 2 == 1 {
            ["A9", "A44", "A46", "A49", "A51"].iter().for_each(|rule| table.switch(rule, "on"));
        }
        let player =
            Player::at(table, "Any", &format!("about level={}; roll-everything", 1 + seed * 9));
        assert_eq!(player.table.sheet(&player.id).problems, [""; 0], "seed {seed}");
        assert_eq!(
            player.read(|hero| (hero.point_buy().left(), hero.gear.favourites.len())),
            (0, 1)
        );
    }
}

#[test]
fn absurd_saved_values_are_refused() {
    let player = Player::new("take model=Dagger; add-condition condition=Fazed rounds=2");
    let key = crate::campaign::Key::new(crate::campaign::Kind::Character, &player.id);
    for pointer in [
        "/build/xp",
        "/build/scores/point buy/0",
        "/build/skills/0/ranks",
        "/gear/gold",
        "/gear/items/0/count",
        "/effects/0/ends/timed/seconds",
    ] {
        for absurd in [i32::MIN, i32::MAX] {
            let mut saved = player.table.saved(&player.id);
            *saved.pointer_mut(pointer).unwrap() = absurd.into();
            let mut library = player.table.library.clone();
            assert!(
                library.load(key.clone(), &saved).is_err() || library.sheet(&player.id).is_err(),
                "{pointer}"
            );
        }
    }
}

#[test]
fn lines_1046_to_1054_the_rules_pages_say_how_big_each_size_is() {
    let mut pages = crate::kit::reference::Pages::default();
    crate::games::arda::reference::write(&mut pages);
    let sizes = pages.chapters.iter().find(|chapter| chapter.heading == "Sizes").unwrap();
    let crate::sheet::Block::Rows(rows) = &sizes.blocks[0] else { panic!("no rows") };
    let detail = |size: &str| &rows.iter().find(|row| row.title == size).unwrap().detail;
    assert_has(detail("Small"), "4 ft and 60 lb");
    assert_has(detail("Large"), "16 ft and 2 tons");
    assert_has(detail("Colossal"), "From 64 ft and 125 tons");
}

#[test]
fn experience_outlasts_a_look_at_another_level() {
    let mut player = Player::new("about xp=8700");
    let draft = player.roll("rework", &[]).opened.unwrap().id;
    player.table.run(&draft, "about level=5");
    let going = player.table.library.creation(&draft).unwrap().going;
    assert_eq!(going, ["8,700 XP, which becomes 10,000"]);
    for line in ["about level=3", "about level=4", "finish"] {
        player.table.run(&draft, line);
    }
    assert_eq!(player.read(|hero| hero.build.xp), 8_700);
}

#[test]
fn roll_everything_builds_on_the_scores_feats_ranks_and_gear_that_were_chosen() {
    let player = Player::new(
        "about race=Elf territory=The_Weald; points Strength=9; feat name=Kao;
         skill skill=arcana ranks=1; take model=Dagger; roll-everything; reroll",
    );
    assert_eq!(player.table.sheet(&player.id).problems, [""; 0]);
    player.read(|hero| {
        assert_eq!([hero.word("race"), hero.word("territory")], ["Elf", "The Weald"]);
        assert_eq!((hero.points_from("point buy")[0], hero.point_buy().left()), (9, 0));
        assert_eq!((hero.has("Kao"), hero.feat_slots().left()), (true, 0));
        assert_eq!((hero.build.skills[0].ranks, hero.gear.items.len()), (1, 1));
    });
}

#[test]
fn a_draft_says_what_it_has_left_to_spend() {
    let mut table = Table::new(Game::Arda);
    let draft = table.draft();
    let owed = table.library.creation(&draft).unwrap().owed;
    assert!(owed.contains(&"4 of 4 feats left.".to_owned()), "{owed:?}");
    table.run(&draft, "roll-everything");
    assert_eq!(table.library.creation(&draft).unwrap().owed, [""; 0]);
}
