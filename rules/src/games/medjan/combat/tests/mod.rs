//! The worked examples, as the tracker plays them.

mod aid;
mod effects;
mod limits;

use crate::campaign::testing::{Ring, Table};
use crate::campaign::{Applied, Game};
use crate::sheet::Standing;

/// A hero, and a foe with 50 HP. The hero goes first.
fn duel(switch: Option<(&str, &str)>, hero: &str, foe: &str) -> Ring {
    let mut table = Table::new(Game::Medjan);
    if let Some((ruling, position)) = switch {
        table.switch(ruling, position);
    }
    let mut ring = Ring::at(table);
    ring.hero("Hero", &format!("race race=human; {hero}"));
    ring.run(format!("add-block name=Foe hp=50 {foe}").trim());
    ring.run("initiative of:@Hero=20 of:@Foe=10");
    ring
}

const FIXED: Option<(&str, &str)> = Some(("MR33", "all-fixed"));

/// Strength 1, a dagger and attack points 5.
const DAGGER: &str =
    "adjust number=strength amount=1; adjust number=light-melee amount=5; buy ware=dagger free";

/// Magic difficulty 6 and Intellect 4, with Forked bolt: 1d6, resisted with Dexterity, for 3 MP.
const CASTER: &str = "class class=sorcerer; adjust number=intellect amount=4; \
    adjust number=spell-difficulty amount=1; buy ware=orb free; learn spell=forked-bolt; \
    learn spell=rising-sap; learn spell=mind-spike";

/// The message of a fight's command that only the GM's leave would let through.
#[track_caller]
fn overruled(ring: &Ring, name: &str, line: &str) -> String {
    let refusal = ring.refusal(&ring.get(name).id, &ring.within(line));
    assert!(refusal.can_override, "{}", refusal.message);
    refusal.message
}

/// Comes round to the same turn of a duel.
fn next_round(ring: &mut Ring) {
    ring.next();
    ring.next();
}

fn verdict(applied: &Applied) -> &str {
    &applied.entries[0].verdict
}

#[test]
fn w15_a_tie_with_fixed_defence_hits() {
    let mut ring = duel(FIXED, DAGGER, "defence=16");
    // The book's die of 5 on 1d6/2 is a 3.
    let hit = ring.strike("Hero", "targets=@Foe", &[3, 4, 4, 5]);
    assert_eq!((verdict(&hit), hit.entries[0].total, ring.health("Foe")), ("Hit", Some(16), 46));
}

#[test]
fn w16_the_kept_18_doubles_the_dice_and_not_the_bonuses() {
    let mut ring = duel(FIXED, "adjust number=hp amount=20", "dice1=1d6+4");
    ring.on("Foe", "condition condition=flanking");
    let hit = ring.strike("Foe", "targets=@Hero", &[2, 3, 4, 6, 6, 6, 3, 5]);
    assert_eq!((verdict(&hit), ring.health("Hero")), ("Critical hit", 32 - 12));
    assert!(hit.entries[0].detail.contains("advantage: Flanking"));
}

#[test]
fn w17_disadvantage_drops_the_18() {
    let mut ring = duel(FIXED, "adjust number=defence amount=3", "bonus1=4");
    ring.on("Foe", "condition condition=frightened");
    let miss = ring.strike("Foe", "targets=@Hero", &[6, 6, 6, 2, 2, 3]);
    assert_eq!((verdict(&miss), miss.entries[0].total), ("Miss", Some(11)));
}

#[test]
fn w18_a_defence_of_3_is_hit_for_double_dice() {
    let mut ring = duel(None, "adjust number=strength amount=1; buy ware=sword free", "defence=16");
    ring.strike("Hero", "targets=@Foe", &[1, 1, 2, 1, 1, 1, 4, 2]);
    assert_eq!(ring.health("Foe"), 50 - 7);
}

#[test]
fn w19_two_18s_compare_totals() {
    let mut ring = duel(None, "adjust number=defence amount=3", "bonus1=2");
    let miss = ring.strike("Foe", "targets=@Hero", &[6; 6]);
    let totals: Vec<_> = miss.entries.iter().map(|entry| entry.total).collect();
    assert_eq!((verdict(&miss), totals), ("Miss", vec![Some(20), Some(21)]));
}

#[test]
fn w20_a_tied_save_halves_the_damage_unless_the_caster_wins_ties() {
    for (switch, damage) in [(None, 5), (Some(("MR18", "caster")), 9)] {
        let mut ring = duel(switch, CASTER, "dexterity=2");
        let mana = |ring: &Ring| ring.get("Hero").summary.pools[1].current;
        let before = mana(&ring);
        let cast = ring.strike("Hero", "spell=forked-bolt targets=@Foe", &[3, 3, 4, 5, 5, 4, 5]);
        assert_eq!((cast.entries[0].total, cast.entries[1].total), (Some(16), Some(16)));
        assert_eq!((ring.health("Foe"), mana(&ring)), (50 - damage, before - 3));
    }
}

#[test]
fn w21_damage_stops_at_0_and_then_meets_its_type() {
    let mut ring = duel(FIXED, "adjust number=strength amount=-2; buy ware=dagger free", "");
    ring.strike("Hero", "edge=plain targets=@Foe", &[6, 6, 5, 1]);
    assert_eq!(ring.health("Foe"), 50);
    for (affinity, damage) in
        [("resistant=blunt", 4), ("weak=blunt", 14), ("weak=blunt resistant=blunt", 7)]
    {
        let mut ring = duel(FIXED, "", affinity);
        ring.run("add-block name=Ally allies dice1=7 type1=blunt");
        ring.strike("Ally", "targets=@Foe", &[6, 6, 5]);
        assert_eq!(ring.health("Foe"), 50 - damage, "{affinity}");
    }
}

#[test]
fn w22_life_checks_come_on_each_turn_until_they_are_settled() {
    let stable: &[[i32; 3]] = &[[3, 3, 3], [3, 3, 2], [4, 4, 4], [1, 2, 2], [3, 3, 4]];
    for (checks, end) in
        [(stable, (Standing::Down, 1)), (&[[3, 3, 4], [1, 1, 1]], (Standing::Dead, 0))]
    {
        let mut ring = duel(None, "", "");
        ring.next();
        ring.on("Foe", "strike targets=@Hero result:@Hero=1 amount:@Hero=30");
        for faces in checks {
            let (who, check) = ring.run("next").prompts.remove(0);
            ring.rolled(&who, &check, faces);
            ring.next();
        }
        assert_eq!((ring.get("Hero").standing, ring.health("Hero")), end);
        assert!(ring.next().ends_with("Foe"));
    }
}

#[test]
fn w23_recharging_is_one_of_the_moves() {
    let hero = "level level=5; adjust number=will amount=3; grant skill=mana-recharge anyway";
    let mut ring = duel(None, hero, "");
    ring.on_sheet("Hero", "set-mp amount=1", &[]);
    let id = ring.get("Hero").id;
    let moves = ring.table.library.moves(&ring.fight, &id).unwrap();
    let recharge = moves.into_iter().find(|one| one.name == "Recharge").unwrap();
    ring.rolled(&id, &recharge.command, &[1, 2, 3, 3, 3, 3]);
    assert_eq!(ring.get("Hero").summary.pools[1].current, 6);
}

#[test]
fn w24_only_a_positive_dexterity_leaves_the_defence_of_the_immobile() {
    for (block, defence) in [("dexterity=3 defence=15", 12), ("dexterity=-2 defence=10", 10)] {
        let mut ring = duel(FIXED, DAGGER, block);
        ring.on("Foe", "condition condition=immobile");
        assert_eq!(ring.aim("Hero", "targets=", "Foe").detail, format!("Defence {defence}"));
    }
}

#[test]
fn the_helpless_are_hit_without_a_roll_but_only_from_close_by() {
    let mut ring = duel(None, "", "attack2=Bow dice2=1d6 ranged2");
    ring.on("Hero", "condition condition=paralyzed");
    assert!(ring.aim("Foe", "weapon=attack2", "Hero").chance < 1.0);
    assert_eq!(verdict(&ring.strike("Foe", "weapon=attack1 targets=@Hero", &[4])), "Hit");
    assert_eq!(ring.health("Hero"), 8);
}

#[test]
fn the_chance_and_mean_are_those_of_every_way_that_the_dice_can_fall() {
    let cases = [
        (FIXED, "", "targets=@Foe"),
        (None, "condition condition=blind", "targets=@Foe"),
        (None, "condition condition=poisoned", "spell=forked-bolt targets=@Foe"),
    ];
    for (switch, condition, arguments) in cases {
        let mut ring = duel(switch, CASTER, "dexterity=1 defence=12 resistant=blunt,electric");
        if !condition.is_empty() {
            ring.on("Foe", condition);
        }
        let card = ring.aim("Hero", arguments, "Foe");
        let ways = ring.table.chances(&ring.get("Hero").id, &card.only, |applied| {
            let value = |place: usize| {
                applied.review.get(place).map_or(0, |field| field.value.parse().unwrap())
            };
            (value(0) > 0, value(1))
        });
        let lands: f64 = ways.iter().filter(|(way, _)| way.0).map(|(_, chance)| chance).sum();
        let mean: f64 = ways.iter().map(|(way, chance)| f64::from(way.1) * chance).sum();
        assert!((card.chance - lands).abs() + (card.mean - mean).abs() < 1e-9, "{arguments}");
    }
}

#[test]
fn the_gm_can_turn_a_miss_into_a_hit_and_change_its_damage() {
    let ring = duel(FIXED, DAGGER, "defence=16");
    let after = |overrides: &str, faces: &[i32]| {
        let mut ring = ring.clone();
        let review = ring.strike("Hero", &format!("targets=@Foe{overrides}"), faces).review;
        (review.len(), ring.health("Foe"))
    };
    assert_eq!(after("", &[1, 2, 2]), (1, 50));
    assert_eq!(after(" result:@Foe=1", &[1, 2, 2, 5]), (2, 46));
    assert_eq!(after(" result:@Foe=2", &[1, 2, 2, 5, 4]), (2, 44));
    assert_eq!(after(" result:@Foe=1 amount:@Foe=9", &[1, 2, 2, 5]), (2, 41));
}

#[test]
fn one_spell_is_rolled_and_paid_for_once_and_each_target_saves() {
    let mut ring = duel(None, CASTER, "");
    ring.run("add-block name=Other hp=50");
    let before = ring.get("Hero").summary.pools[1].current;
    ring.strike("Hero", "spell=forked-bolt targets=@Foe,@Other", &[3, 3, 3, 2, 2, 2, 6, 6, 5, 6]);
    assert_eq!([ring.health("Foe"), ring.health("Other")], [40, 45]);
    assert_eq!(ring.get("Hero").summary.pools[1].current, before - 3);
}

#[test]
fn a_stunning_spell_takes_its_targets_next_turn() {
    let mut ring = duel(None, CASTER, "");
    ring.on("Hero", "strike spell=mind-spike targets=@Foe result:@Foe=1");
    ring.next();
    let refusal = ring.refusal(&ring.get("Foe").id, &ring.within("strike targets=@Hero"));
    assert!(refusal.can_override && refusal.message.contains("Stunned"));
    ring.next();
    assert_eq!(ring.chips("Foe"), [""; 0]);
}

#[test]
fn healing_is_meant_for_friends_and_needs_mana() {
    let mut ring = duel(None, CASTER, "");
    ring.on_sheet("Hero", "set-hp amount=2", &[]);
    let likely = |name| ring.aim("Hero", "spell=rising-sap", name).likely;
    assert_eq!([likely("Hero"), likely("Foe")], [true, false]);
    ring.strike("Hero", "spell=rising-sap targets=@Hero", &[3]);
    assert_eq!(ring.health("Hero"), 9);
    ring.on_sheet("Hero", "set-mp amount=2", &[]);
    let again = ring.within("strike spell=rising-sap targets=@Hero");
    assert!(ring.refusal(&ring.get("Hero").id, &again).can_override);
}

#[test]
fn own_conditions_change_attack_rolls_and_damage() {
    let mut ring = duel(FIXED, DAGGER, "defence=16");
    ring.on("Hero", "condition condition= name=Inspired number=to-hit amount=1");
    ring.on("Hero", "condition condition= name=Raging number=damage-dealt amount=2");
    let hit = ring.strike("Hero", "targets=@Foe", &[3, 3, 4, 5]);
    assert_eq!(ring.health("Foe"), 44);
    assert!(hit.entries[0].detail.contains("Inspired +1"));
}

/// Either dies to one hit. At 3d6 against 11 each hits half the time, so whoever strikes first
/// wins 1/2 + 1/8 + ... = 2/3 of the time.
#[test]
fn the_forecast_of_a_duel_agrees_with_its_exact_odds() {
    let mut table = Table::new(Game::Medjan);
    table.switch("MR33", "all-fixed");
    let mut ring = Ring::at(table);
    ring.run("add-block name=A hp=1 defence=11 bonus1=0 allies");
    ring.run("add-block name=B hp=1 defence=11 bonus1=0");
    ring.run("initiative of:@A=2 of:@B=1");
    let wins = |ring: &Ring| {
        let mut forecast = ring.table.library.forecast(&ring.fight).unwrap();
        f64::from(forecast.play(7, 5_000).wins) / 5_000.0
    };
    assert!((wins(&ring) - 2.0 / 3.0).abs() < 0.02);
    // Stunned for one turn, B lets A strike twice first: 1/2 + 1/2 × 2/3.
    ring.on("B", "condition condition=stunned ends=end whose=@B");
    assert!((wins(&ring) - 5.0 / 6.0).abs() < 0.02);
}
