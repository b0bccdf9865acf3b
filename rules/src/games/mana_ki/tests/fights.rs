//! The tracker.

use super::{PLAIN, assert_near};
use crate::campaign::Game;
use crate::campaign::testing::Ring;
use crate::sheet::Standing;

/// Ada, a level 10 Fighter with average pools and every stat 10, acts before a Post with 100 HP,
/// AC 15 and SAC 20. She has proficiency 4.
pub(super) fn duel(ada: &str, post: &str) -> Ring {
    let mut ring = Ring::new(Game::ManaKi);
    ring.hero("Ada", &format!("{PLAIN}; level level=10; dice hp=90 mana=50 ki=50; {ada}"));
    ring.run(format!("add-block name=Post hp=100 ac=15 sac=20 {post}").trim_end());
    ring.run("initiative of:@Ada=20 of:@Post=10");
    ring
}

/// The arguments of Ada's first move, aimed at the Post.
pub(super) fn first(ring: &Ring) -> String {
    let moves = ring.table.library.moves(&ring.fight, &ring.get("Ada").id).unwrap();
    format!("with={} targets=@Post", moves[0].command.get("with").unwrap())
}

pub(super) fn left(ring: &Ring, name: &str) -> Vec<i32> {
    ring.get(name).left.iter().map(|allowance| allowance.left).collect()
}

#[test]
fn a_weapon_must_beat_ac_and_its_card_gives_exact_odds() {
    let mut ring = duel("dice strength=13; add kind=weapon name=Longsword", "");
    let card = ring.aim("Ada", &first(&ring), "Post");
    assert_eq!(card.detail, "AC 15");
    assert_near(card.chance, 0.6);
    assert_near(card.mean, 0.6 * 7.5);
    ring.strike("Ada", &first(&ring), &[8]);
    assert_eq!(ring.health("Post"), 100);
    ring.strike("Ada", &first(&ring), &[9, 5]);
    assert_eq!(ring.health("Post"), 92);
    ring.strike("Ada", &format!("{} result:@Post=1 amount:@Post=2", first(&ring)), &[1, 5]);
    assert_eq!(ring.health("Post"), 90);
}

#[test]
fn magic_pays_and_goes_against_sac_or_another_number_or_none() {
    // Mana is 6 + 50 + 90, which is tier 5: the spell modifier is 4 + 4.
    let mut ring = duel("add kind=magic name=Fire_magic tier=2", "resistant=Fire");
    let cast = first(&ring);
    for (how, chance) in
        [("against=SAC", 0.4), ("against=AC", 0.65), ("number=27", 0.05), ("against=Nothing", 1.0)]
    {
        assert_near(ring.aim("Ada", &format!("{cast} {how}"), "Post").chance, chance);
    }
    ring.strike("Ada", &cast, &[12]);
    ring.strike("Ada", &cast, &[13, 8, 7]);
    ring.strike("Ada", &format!("{cast} against=Nothing tier=1"), &[6]);
    let mana = &ring.get("Ada").summary.pools[1];
    assert_eq!((ring.health("Post"), mana.current, mana.and_a_half), (100 - 7 - 3, 139, true));
}

#[test]
fn an_attack_on_an_item_must_beat_its_mc_and_spares_its_owner() {
    let mut ring = duel("add kind=item name=Shield", "bonus1=5");
    let blow = "with=attack1 against=MC targets=@Ada";
    assert_eq!(ring.aim("Post", blow, "Ada").detail, "Shield · MC 15");
    assert_eq!(ring.strike("Post", blow, &[10]).entries.len(), 1);
    assert_eq!(ring.strike("Post", blow, &[11]).entries[1].title, "Shield is damaged");
    assert_eq!(ring.health("Ada"), 100);
    assert_near(ring.aim("Ada", "against=MC", "Post").chance, 0.0);
}

#[test]
fn the_prone_are_attacked_with_advantage() {
    let mut ring = duel("add kind=style name=Sweeping_leg", "");
    ring.strike("Ada", &first(&ring), &[12, 3]);
    assert_eq!((ring.chips("Post"), ring.health("Post")), (vec!["Prone".to_owned()], 97));
    assert_near(ring.aim("Ada", &first(&ring), "Post").chance, 1.0 - 0.55 * 0.55);
    assert_eq!(ring.get("Ada").summary.pools[2].current, 99);
}

#[test]
fn a_time_freeze_costs_a_turn_and_its_held_hits_land_when_it_ends() {
    let mut ring = duel("add kind=magic name=Time_magic", "");
    ring.strike("Ada", &first(&ring), &[20]);
    ring.strike("Ada", "targets=@Post", &[20, 4]);
    ring.on_sheet("Post", "damage amount=10", &[]);
    assert_eq!((ring.next(), ring.health("Post")), ("1: Post".to_owned(), 100));
    assert_eq!(left(&ring, "Post"), [0, 0, 0]);
    ring.reload();
    let titles: Vec<String> =
        ring.run("next").entries.into_iter().map(|entry| entry.title).collect();
    assert_eq!(titles[..3], ["Time Freeze ends", "Takes 4 damage", "Takes 10 damage"]);
    assert_eq!((ring.health("Post"), ring.chips("Post").len()), (86, 0));
}

#[test]
fn rounds_set_on_a_sheet_run_out_in_the_fight() {
    let mut ring = duel("", "");
    ring.on_sheet("Post", "add-condition condition=Slow rounds=2", &[]);
    for slowed in [1, 1, 1, 0] {
        ring.next();
        assert_eq!(ring.chips("Post").len(), slowed, "{}", ring.turn());
    }
}

#[test]
fn an_unused_action_becomes_a_reaction_until_the_next_turn() {
    let mut ring = duel("", "");
    let can_trade = |ring: &Ring| {
        let moves = ring.table.library.moves(&ring.fight, &ring.get("Ada").id).unwrap();
        moves.iter().any(|one| one.command.verb() == "trade")
    };
    assert!(can_trade(&ring));
    ring.on_sheet("Ada", "trade", &[]);
    assert_eq!((left(&ring, "Ada"), can_trade(&ring)), (vec![0, 2, 1], false));
    ring.next();
    ring.strike("Ada", "targets=@Post", &[1]);
    assert_eq!(left(&ring, "Ada"), [0, 1, 1]);
    ring.next();
    assert_eq!(left(&ring, "Ada"), [1, 1, 1]);
    ring.strike("Ada", "targets=@Post", &[1]);
    assert_eq!((left(&ring, "Ada"), can_trade(&ring)), (vec![0, 1, 1], false));
}

#[test]
fn e15_a_failed_madness_save_turns_the_attack_on_an_ally() {
    let mut ring = duel("dice wisdom=14; add kind=weapon name=Greataxe", "");
    ring.hero("Bo", PLAIN);
    ring.on_sheet("Ada", "stack track=Madness amount=4", &[]);
    assert_eq!(ring.tracker().prompts.len(), 1);
    ring.strike("Ada", &first(&ring), &[18, 11, 20, 20, 9]);
    assert_eq!((ring.health("Bo"), ring.health("Post")), (15 - 13, 100));
    assert!(ring.tracker().prompts.is_empty());
    ring.strike("Ada", &first(&ring), &[18, 12, 20, 20, 9]);
    assert_eq!(ring.health("Post"), 87);
}

#[test]
fn madness_frostbite_and_resistance_round_down_once() {
    let mut ring = duel("add kind=weapon name=Icicle dice=1d12 type=Ice", "resistant=Ice");
    ring.on_sheet("Ada", "stack track=Madness amount=4", &[]);
    ring.on("Post", "condition condition=Frostbite");
    ring.strike("Ada", &first(&ring), &[20, 20, 20, 20, 9]);
    // 9 × 1.5 × 1.2 × 0.5 is 8.1, where rounding each step would give 7.
    assert_eq!(ring.health("Post"), 92);
}

#[test]
fn a_grappler_is_the_opponent_in_the_escape() {
    let mut ring = duel("", "strength=5 condition1=Grapple");
    ring.strike("Post", "with=attack1 targets=@Ada", &[20, 1]);
    assert_eq!(ring.on_sheet("Ada", "check kind=Escape", &[10, 14]).entries[1].verdict, "Failure");
}

#[test]
fn healing_needs_no_roll_to_hit_and_raises_the_fallen() {
    let mut ring = duel("add kind=magic name=Healing_magic", "");
    ring.on_sheet("Post", "damage amount=500", &[]);
    assert_eq!(ring.get("Post").standing, Standing::Down);
    ring.strike("Ada", &first(&ring), &[5]);
    assert_eq!((ring.health("Post"), ring.get("Post").standing), (5, Standing::Up));
}

#[test]
fn initiative_is_d20_and_dexterity_with_ties_to_the_higher_score() {
    let mut ring = Ring::new(Game::ManaKi);
    ring.hero("Ada", PLAIN);
    ring.hero("Bo", &format!("{PLAIN}; dice dexterity=14"));
    ring.rolled(&ring.fight.clone(), &ring.command("start"), &[12, 8]);
    assert_eq!(
        (ring.order(), ring.get("Bo").initiative),
        (vec!["Bo".to_owned(), "Ada".to_owned()], Some(12))
    );
}

#[test]
fn a_default_foe_has_its_blocks_numbers_and_a_random_npc_its_level() {
    let mut ring = Ring::new(Game::ManaKi);
    ring.table.switch("KR2", "ends");
    ring.run("add-foe foe=ki-master");
    assert_eq!(
        (ring.health("Ki master"), &*ring.get("Ki master").brief),
        (120, "AC 24 · SAC 24 · 40 ft")
    );
    assert_eq!(left(&ring, "Ki master")[0], 2);
    ring.run("add-npcs level=17");
    assert!(ring.tracker().combatants[1].summary.line.ends_with("Level 17"));
}

#[test]
fn the_forecast_matches_a_duel_that_can_be_worked_out() {
    // Either falls to one hit. Ada hits 45% of the time and goes first, and the Post 50%.
    let ring = duel("add kind=weapon name=Maul dice=100", "bonus1=0 dice1=100");
    let results = ring.table.library.forecast(&ring.fight).unwrap().play(1, 5_000).clone();
    let expected = 0.45 / (1.0 - 0.55 * 0.5);
    assert!((f64::from(results.wins) / 5_000.0 - expected).abs() < 0.02, "{}", results.wins);
}

#[test]
fn the_sample_opens_mid_fight_with_the_party_ahead_but_not_safe() {
    let ring = Ring::sample(Game::ManaKi).unwrap();
    assert_eq!((ring.turn(), ring.order().len()), ("2: Daichi Reed".to_owned(), 8));
    let wins = ring.table.library.forecast(&ring.fight).unwrap().play(1, 200).wins;
    assert!((110..190).contains(&wins), "{wins}");
}

#[test]
fn a_forecast_counts_a_frenzy_but_no_lesser_madness() {
    for (stacks, broke) in [(3, 0), (4, 20)] {
        let ring = duel(&format!("standing madness={stacks}"), "");
        let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
        assert_eq!(forecast.play(1, 20).fates[0].broke, broke);
    }
}

#[test]
fn a_cards_chance_and_mean_are_those_of_every_way_that_the_dice_can_fall() {
    let ring = duel("dice strength=13; add kind=weapon name=Longsword", "");
    let card = ring.aim("Ada", &first(&ring), "Post");
    let ways = ring.table.chances(&ring.get("Ada").id, &card.only, |applied| {
        applied.review.get(1).map_or(0, |damage| damage.value.parse::<i32>().unwrap())
    });
    assert_near(1.0 - ways[&0], card.chance);
    assert_near(ways.iter().map(|(&damage, chance)| f64::from(damage) * chance).sum(), card.mean);
}
