//! Effects live on their bearer, and hear one clock.

use super::hero_ids;
use crate::campaign::testing::{Ring, Table};
use crate::campaign::{Applied, Game};
use crate::kit::effects::Vocabulary;
use crate::records::{Effect, EffectKind, Ends, HouseRules};

pub(super) fn words<T>(game: Game, read: impl FnOnce(&Vocabulary) -> T) -> T {
    read(game.rules().open(&HouseRules::NONE, &[]).unwrap().vocabulary())
}

/// A started fight between a rolled hero, Ada, and a stat block, Brute.
pub(super) fn duel(game: Game) -> Ring {
    let mut ring = Ring::new(game);
    ring.hero("Ada", "roll-everything");
    ring.run("add-block name=Brute");
    ring.run("start");
    ring
}

/// Moves on until this combatant's next turn has begun.
pub(super) fn until_turn_of(ring: &mut Ring, name: &str) {
    ring.next();
    while !ring.get(name).acting {
        ring.next();
    }
}

fn conditions(table: &Table, id: &str) -> Vec<Effect> {
    let held = table.library.shelf.character(id).unwrap().effects.iter();
    held.filter(|effect| effect.kind == EffectKind::Condition).cloned().collect()
}

fn chips(table: &Table, hero: &str) -> Vec<(String, String)> {
    table.sheet(hero).summary.chips.into_iter().map(|chip| (chip.label, chip.detail)).collect()
}

fn has(table: &Table, hero: &str, label: &str) -> bool {
    chips(table, hero).iter().any(|chip| chip.0 == label)
}

/// A listed condition that leaves its bearer their turn, in a game that has one.
fn mild_condition(game: Game) -> Option<String> {
    words(game, |words| {
        let mild = words.listed().find(|known| !words.tell(&known.does).contains("can’t"))?;
        Some(mild.id.replace(' ', "_"))
    })
}

#[test]
fn a_timed_condition_does_not_cure_a_lasting_one() {
    for &game in Game::ALL {
        let (Some(condition), mut ring) = (mild_condition(game), duel(game)) else { continue };
        let ada = ring.get("Ada").id;
        ring.table.run(&ada, &format!("add-condition condition={condition}"));
        ring.on("Ada", &format!("condition condition={condition} ends=start whose=@Brute"));
        assert_eq!(conditions(&ring.table, &ada).len(), 2, "{game:?}");
        until_turn_of(&mut ring, "Brute");
        let left: Vec<Ends> =
            conditions(&ring.table, &ada).into_iter().map(|one| one.ends).collect();
        assert_eq!(left, [Ends::Removed], "{game:?}");
    }
}

#[test]
fn a_plain_condition_leaves_the_damage_and_timer_of_the_same_one() {
    for &game in Game::ALL {
        let (Some(condition), mut ring) = (mild_condition(game), duel(game)) else { continue };
        ring.on("Brute", &format!("condition condition={condition} damage=1 rounds=5"));
        ring.on("Brute", &format!("condition condition={condition}"));
        let details: Vec<_> =
            ring.get("Brute").summary.chips.into_iter().map(|chip| chip.detail).collect();
        let is_kept = |detail: &String| detail.starts_with("5 rounds · takes 1 ");
        assert!(details.iter().any(is_kept), "{game:?}: {details:?}");
    }
}

#[test]
fn an_own_condition_shows_on_the_sheet_and_outlasts_leaving_the_fight() {
    for &game in Game::ALL {
        let mut ring = duel(game);
        let ada = ring.get("Ada").id;
        ring.on("Ada", "condition condition= name=Marked ends=end whose=@Brute turns=3");
        assert!(
            chips(&ring.table, &ada).contains(&("Marked".into(), "3 rounds".into())),
            "{game:?}"
        );
        ring.on("Ada", "remove");
        ring.run(&format!("add-hero hero={ada}"));
        assert!(ring.chips("Ada").contains(&"Marked".to_owned()), "{game:?}");
    }
}

#[test]
fn rounds_count_whole_turns_of_the_bearer() {
    for &game in Game::ALL {
        let mut ring = duel(game);
        until_turn_of(&mut ring, "Ada");
        ring.on("Ada", "condition condition= name=Marked rounds=2");
        for _ in 0..2 {
            until_turn_of(&mut ring, "Ada");
            assert!(ring.chips("Ada").contains(&"Marked".to_owned()), "{game:?}");
        }
        ring.next();
        assert!(!ring.chips("Ada").contains(&"Marked".to_owned()), "{game:?}");
    }
}

#[test]
fn time_carries_into_a_fight_and_out_of_it() {
    for &game in Game::ALL {
        let mut ring = Ring::new(game);
        ring.hero("Ada", "roll-everything");
        let ada = ring.get("Ada").id;
        ring.table.run(&ada, "add-condition name=Long rounds=5");
        ring.table.run(&ada, "pass-time span=round");
        ring.run("add-block name=Brute");
        ring.run("start");
        if !ring.get("Ada").acting {
            until_turn_of(&mut ring, "Ada");
        }
        ring.on("Ada", "condition name=Short rounds=1");
        ring.on("Ada", "condition name=Rage ends=fight");
        ring.run("end");
        assert!(chips(&ring.table, &ada).contains(&("Long".into(), "3 rounds".into())), "{game:?}");
        assert!(!has(&ring.table, &ada, "Short") && !has(&ring.table, &ada, "Rage"), "{game:?}");
        ring.table.run(&ada, "pass-time span=minute");
        assert!(!has(&ring.table, &ada, "Long"), "{game:?}");
    }
}

#[test]
fn a_ward_on_the_party_is_one_action_and_a_term_until_dawn() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let (campaign, heroes) = (table.campaign.clone(), hero_ids(&table));
        let defence = words(game, |words| words.subjects[0].key.clone());
        let warded = |table: &Table, hero: &str| {
            format!("{:?}", table.sheet(hero).tabs).contains(r#"label: "Ward", amount: 2"#)
        };
        let ward = "party action=add-condition together op=add amount=2 name=Ward ends=dawn";
        let fields = table.offer(&campaign, ward).fields;
        assert!(
            fields.iter().any(|field| field.key == "number" && field.value == defence),
            "{game:?}"
        );
        table.run(&campaign, ward);
        assert!(heroes.iter().all(|hero| warded(&table, hero)), "{game:?}");
        assert!(
            chips(&table, &heroes[0]).iter().any(|chip| chip.1.starts_with("until dawn · +2 to"))
        );
        table.run(&heroes[0], "pass-time span=hour");
        assert!(warded(&table, &heroes[0]), "{game:?}");
        table.run(&heroes[0], "pass-time span=dawn");
        assert!(!warded(&table, &heroes[0]), "{game:?}");
        table.run(&campaign, "party action=end-condition together condition=Ward");
        assert!(heroes.iter().all(|hero| !warded(&table, hero)), "{game:?}");
    }
}

#[test]
fn a_save_is_asked_for_as_the_bearers_turn_ends() {
    for &game in Game::ALL {
        let mut ring = duel(game);
        until_turn_of(&mut ring, "Ada");
        ring.on("Ada", "condition name=Webbed ends=save");
        ring.next();
        let prompt = ring
            .tracker()
            .prompts
            .into_iter()
            .find(|one| one.open.label == "Shake off Webbed")
            .unwrap();
        let shown = ring.table.library.offer(&prompt.who, &prompt.open.command).unwrap();
        let ends =
            |applied: &Applied| applied.entries.iter().any(|entry| entry.title == "Webbed ends");
        let chances = ring.table.chances(&prompt.who, &prompt.open.command, ends);
        let shown = shown.odds.unwrap().headline.unwrap().chance;
        assert!((chances.get(&true).unwrap_or(&0.0) - shown).abs() < 1e-9, "{game:?}");
    }
}

#[test]
fn sums_come_before_shares_and_limits() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let hero = &hero_ids(&table)[0];
        let numbers = table
            .library
            .shelf
            .stage(table.library.shelf.character(hero).unwrap())
            .unwrap()
            .numbers(0);
        let is_listed =
            |key: &str| words(game, |words| words.subject(key).is_some_and(|one| one.is_number));
        let number =
            numbers.iter().find(|number| is_listed(&number.key) && number.total() > 0).unwrap();
        let (key, total) = (&number.key, number.total());
        table.run(hero, &format!("add-condition op=scale number={key} percent=200"));
        table.run(hero, &format!("add-condition op=add number={key} amount=1"));
        assert_eq!(table.number(hero, key), 2 * (total + 1), "{game:?} {key}");
        table.run(hero, &format!("add-condition op=cap number={key} limit={total}"));
        assert_eq!(table.number(hero, key), total, "{game:?} {key}");
    }
}
