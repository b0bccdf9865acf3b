//! What every game must do. A new game is held to it as soon as it is in [`Game::ALL`].

use std::collections::BTreeSet;

use super::census::Census;
use super::moves::assert_sums_to_one;
use super::walk::Walk;
use super::{hero_ids, reloaded, rolled_hero, through_text};
use crate::campaign::testing::{Table, command};
use crate::campaign::{
    Command, DiceVerb, FightVerb, Game, GameVerb, HeroVerb, HouseVerb, Key, Kind, Library,
    NewFightVerb, PartyVerb, Sender, Transcript,
};
use crate::sheet::{ColumnKind, Mode, RaceRoll, Verbs};

/// The hero comes back the same from storage, and from a link opened on another device.
fn assert_survives(table: &Table, hero: &str) {
    let sheet = table.sheet(hero);
    let keys = [Key::new(Kind::Campaign, &table.campaign), Key::new(Kind::Character, hero)];
    let mut party: Vec<Key> =
        hero_ids(table).iter().map(|id| Key::new(Kind::Character, id)).collect();
    party.extend([keys[0].clone(), Key::new(Kind::Log, &table.campaign)]);
    let loaded = reloaded(&table.library, &party);
    assert_eq!(loaded.json(&keys[1]), table.library.json(&keys[1]));
    assert_eq!(loaded.sheet(hero).unwrap(), sheet);
    assert_eq!(loaded.log(&table.campaign), table.library.log(&table.campaign));

    // A link leaves the rest of the party behind, and a sheet may name them as targets.
    let mut alone = reloaded(&table.library, &keys);
    let as_player = alone.apply(&table.campaign, &command("role player"), &Transcript::app_dice(0));
    alone.commit(as_player.unwrap().changes);
    let no_secret = alone.apply(hero, &command("gm-notes"), &Transcript::app_dice(0));
    alone.commit(no_secret.unwrap().changes);
    let (sent, alone) = (alone.without_ledgers().json(&keys[1]), alone.sheet(hero).unwrap());
    let link = through_text(&table.library.share(hero).unwrap());
    let (visitor, id) = Library::from_shared(&link).unwrap();
    assert_eq!(visitor.sheet(&id).unwrap(), alone);
    let mut elsewhere = Library::default();
    let adopted = elsewhere.adopt(&link, 1).unwrap();
    elsewhere.commit(adopted.changes);
    let adopted = elsewhere.card(&adopted.opened.unwrap().id).unwrap();
    // A campaign that is made for one hero is nobody's copy, so it has the GM's notes and library.
    assert_ne!(elsewhere.sheet(&adopted.id).unwrap(), alone);
    let as_player =
        elsewhere.apply(&adopted.campaign, &command("role player"), &Transcript::app_dice(0));
    elsewhere.commit(as_player.unwrap().changes);
    let mut sheet = elsewhere.sheet(&adopted.id).unwrap();
    // Until a tint is chosen, it goes by their place in the party.
    sheet.summary.tint = alone.summary.tint;
    assert_eq!(sheet, alone);
    let mut saved = elsewhere.without_ledgers().json(&keys[1]).unwrap();
    saved["order"] = table.saved(hero)["order"].clone();
    assert_eq!(Some(saved), sent);
}

fn rolled_heroes(seeds: std::ops::Range<u64>) {
    for &game in Game::ALL {
        for seed in seeds.clone() {
            let mut table = Table::seeded(game, seed);
            let hero = rolled_hero(&mut table);
            let sheet = table.sheet(&hero);
            assert!(sheet.problems.is_empty(), "{game:?}, seed {seed}: {:?}", sheet.problems);
            assert_survives(&table, &hero);
        }
    }
}

/// From a blank draft, by the book or from paper, to play, and through "Edit build" back to play.
fn walk_a_life(game: Game, seed: u64) {
    let mut walk = Walk::new(game, Table::seeded(game, seed), seed);
    let campaign = walk.table.campaign.clone();
    let hero = walk.must(
        &campaign,
        if seed.is_multiple_of(2) { "new-character" } else { "new-character paper" },
    );
    walk.character(&hero, 40);
    walk.must(&hero, "finish anyway");
    walk.character(&hero, 30);
    walk.campaign(6);
    let draft = walk.must(&hero, "rework");
    walk.character(&draft, 20);
    assert_eq!(walk.must(&draft, "finish anyway"), hero);
    walk.character(&hero, 15);
    assert_survives(&walk.table, &hero);
    assert!(walk.applied > 50, "only {} of the moves went through", walk.applied);
}

fn walk_the_sample(game: Game, seed: u64) {
    let mut walk = Walk::new(game, Table::sample(game), seed);
    let heroes = hero_ids(&walk.table);
    for hero in &heroes {
        walk.character(hero, 30);
        walk.campaign(6);
    }
    heroes.iter().for_each(|hero| assert_survives(&walk.table, hero));
    assert!(walk.applied > 60 && walk.refused > 0, "{} and {}", walk.applied, walk.refused);
}

#[test]
fn roll_everything_makes_a_legal_hero_who_survives_a_save_and_a_link() {
    rolled_heroes(0..20);
}

#[test]
fn any_moves_from_a_blank_draft_keep_the_contract() {
    for &game in Game::ALL {
        (0..2).for_each(|seed| walk_a_life(game, seed));
    }
}

#[test]
fn any_moves_in_the_sample_campaign_keep_the_contract() {
    Game::ALL.iter().for_each(|&game| walk_the_sample(game, 0));
}

#[test]
#[ignore = "takes minutes; run it after changing a game"]
fn many_more_seeds_keep_the_contract() {
    rolled_heroes(20..300);
    for seed in 2..60 {
        for &game in Game::ALL {
            walk_a_life(game, seed);
            walk_the_sample(game, seed);
        }
    }
}

#[test]
fn every_verb_is_offered_and_taken_and_every_argument_is_read() {
    // The app has buttons of its own for these.
    let by_the_app = "new-campaign sample name delete duplicate rework finish start-over roll-dice reroll switch-mode \
        crest new-fight add-region rename-region delete-region reset-table";
    let mut offered: BTreeSet<String> = by_the_app.split(' ').map(str::to_owned).collect();
    let mut faults = Vec::new();
    for &game in Game::ALL {
        let census = Census::of(game);
        let verbs = game.rules().verbs().into_iter().map(|(verb, _)| verb);
        let found = unoffered(verbs, &census.offered).chain(census.faults());
        faults.extend(found.map(|fault| format!("{game:?}: {fault}")));
        offered.extend(census.offered);
    }
    let of_rooms = [
        ids::<GameVerb>(),
        ids::<HouseVerb>(),
        ids::<DiceVerb>(),
        ids::<HeroVerb>(),
        ids::<PartyVerb>(),
        ids::<NewFightVerb>(),
        ids::<FightVerb>(),
    ];
    faults.extend(unoffered(of_rooms.concat().into_iter(), &offered));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn ids<V: Verbs>() -> Vec<&'static str> {
    V::VARIANTS.iter().map(|&verb| verb.into()).collect()
}

fn unoffered(
    verbs: impl Iterator<Item = &'static str>,
    offered: &BTreeSet<String>,
) -> impl Iterator<Item = String> {
    verbs.filter(|verb| !offered.contains(*verb)).map(|verb| format!("nothing offers “{verb}”"))
}

#[test]
fn a_player_may_step_their_own_pools_but_not_delete_or_rule() {
    for &game in Game::ALL {
        let table = Table::sample(game);
        let (hero, id) = (&hero_ids(&table)[0], &table.campaign);
        let fight = &table.library.fights(id)[0].id;
        let sender = |subject, command: &Command| table.library.sender(subject, command).ok();
        let step = &table.sheet(hero).summary.pools[0].decrease;
        assert_eq!(sender(hero, step), Some(Sender::Player), "{game:?}");
        assert_eq!(sender(hero, &command("notes")), Some(Sender::Player));
        assert_eq!(sender(hero, &command("strike").with("fight", fight)), Some(Sender::Player));
        for (subject, verb) in [(hero, "delete"), (id, "switch"), (id, "party"), (fight, "add-foe")]
        {
            assert_eq!(sender(subject, &command(verb)), Some(Sender::Gm), "{verb}");
        }
        assert_eq!(sender(hero, &command("fly")), None);
    }
}

#[test]
fn each_sample_has_four_legal_heroes() {
    for &game in Game::ALL {
        let table = Table::sample(game);
        let party = table.library.party(&table.campaign);
        assert_eq!(party.len(), 4, "{game:?}");
        for hero in party {
            assert_eq!(hero.mode, Mode::Ready, "{}", hero.name);
            assert_eq!(table.sheet(&hero.id).problems, [""; 0], "{}", hero.name);
        }
    }
}

#[test]
fn every_roll_in_every_region_is_a_race_and_their_odds_sum_to_one() {
    let library = Library::default();
    for &game in Game::ALL {
        for region in library.regions(game, "") {
            assert!(!region.races.is_empty(), "{}", region.name);
            assert_sums_to_one(&region.name, region.races.iter().map(|band| band.chance));
            assert_sums_to_one(&region.name, region.sub_races.iter().map(|band| band.chance));
            for first in region.dice.rolls() {
                let card = library.race(game, "", &region.name, RaceRoll::new(first, Some(1)));
                assert!(!card.unwrap().race.is_empty(), "{} {first}", region.name);
            }
        }
    }
}

#[test]
fn a_region_of_the_gms_own_is_rolled_on_and_reaches_creation() {
    for &game in Game::ALL {
        let mut table = Table::new(game);
        let id = table.campaign.clone();
        table.run(&id, "add-region name=The_Fens");
        let card = table.library.tables(&id).pop().unwrap();
        let lines = card.spec.read_pasted("Human 3\nElf 1").unwrap().lines;
        let save = table.library.review_table(&id, &card.spec.id, &lines).unwrap().save;
        table.attempt(&id, &save, &Transcript::app_dice(1)).unwrap();

        let fens = table.library.regions(game, &id).pop().unwrap();
        let chances: Vec<f64> = fens.races.iter().map(|band| band.chance).collect();
        assert_eq!(
            (fens.name.as_str(), fens.dice.throws(), chances),
            ("The Fens", 4, vec![0.75, 0.25])
        );
        let roll =
            table.library.roll_race(game, &id, "The Fens", &Transcript::faces(0, &[4])).unwrap();
        let make = table.library.race(game, &id, "The Fens", roll).unwrap().make;
        let draft = table.attempt(&id, &make, &Transcript::app_dice(2)).unwrap().opened.unwrap().id;
        let line = table.library.creation(&draft).unwrap().summary.line;
        assert!(line.contains("Elf"), "{game:?}: {line}");
    }
}

#[test]
fn every_default_table_passes_review_and_pastes_back_as_it_is() {
    for &game in Game::ALL {
        let table = Table::new(game);
        for card in table.library.tables(&table.campaign) {
            let (spec, lines) = (&card.spec, &card.lines);
            let review = table.library.review_table(&table.campaign, &spec.id, lines).unwrap();
            assert_eq!((review.problems, review.effect), (vec![], None), "{}", spec.title);
            assert_sums_to_one(&spec.title, review.chances.into_iter().flatten());
            // Effects are written as sentences, and are in no document that one pastes from.
            let mut lines = lines.clone();
            let effects = spec.columns.iter().position(|one| one.kind == ColumnKind::Effects);
            let typed = effects.map_or(usize::MAX, |place| place + usize::from(spec.is_rolled()));
            lines.iter_mut().flat_map(|line| line.iter_mut().skip(typed)).for_each(String::clear);
            let text: Vec<String> = lines.iter().map(|line| line.join("\t")).collect();
            if !lines.is_empty() {
                assert_eq!(spec.read_pasted(&text.join("\n")).unwrap().lines, lines);
            }
        }
    }
}
