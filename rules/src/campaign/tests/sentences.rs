//! Effects are written as sentences, and a game honours every one that can be written.

use super::effects::{duel, until_turn_of, words};
use super::hero_ids;
use super::moves::{Move, Moves};
use crate::campaign::testing::{Table, command};
use crate::campaign::{Command, Game, Transcript};
use crate::kit::effects::Vocabulary;
use crate::records::{Workings, read, written};
use crate::sheet::{Block, Field, Input};

fn sentence(words: &Vocabulary, does: &Workings) -> (Command, Vec<Field>) {
    match words.editor(does, &Command::default()).remove(0) {
        Block::Fields(edit, blanks) => (edit, blanks),
        other => panic!("{other:?}"),
    }
}

#[test]
fn any_choice_in_any_blank_is_kept_and_reads_back() {
    for &game in Game::ALL {
        words(game, |words| {
            let (mut does, mut state) = (Workings::default(), 7_usize);
            words.edit(&mut does, &command("edit line=0")).unwrap();
            for _ in 0..1_500 {
                let mut pick = |count: usize| {
                    state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345) % (1 << 31);
                    (state >> 8) % count
                };
                let (edit, blanks) = sentence(words, &does);
                let blank = &blanks[pick(blanks.len() - 1)];
                let value = match &blank.input {
                    Input::One(choices) => choices[pick(choices.len())].id.clone(),
                    &Input::Number(least, most) => {
                        (1 + pick(20) as i32).clamp(least, most).to_string()
                    }
                    _ => format!("{}d8", 1 + pick(4)),
                };
                let before = does.clone();
                if let Err(why) = words.edit(&mut does, &edit.with(&blank.key, &value)) {
                    assert!(why.message.starts_with("That could never apply"), "{game:?}: {why}");
                    assert_eq!(does, before);
                    continue;
                }
                let now = sentence(words, &does).1.into_iter().find(|now| now.key == blank.key);
                assert_eq!(now.unwrap().value.trim_start_matches('+'), value, "{game:?}: {does:?}");
                assert_eq!(read::<Workings>(&written(&does)).as_ref(), Ok(&does));
            }
        });
    }
}

#[test]
fn an_effect_that_could_never_apply_is_refused_with_the_reason() {
    for &game in Game::ALL {
        let table = Table::sample(game);
        let hero = &hero_ids(&table)[0];
        let (plain, tag, has_edges) = words(game, |words| {
            let plain = words.subjects.iter().find(|one| one.tags.is_empty() && !one.is_rolled);
            (plain.unwrap().key.clone(), words.tags[0].0, words.edges.is_some())
        });
        let why = |line: &str| table.refusal(hero, &format!("add-condition {line}")).message;
        assert!(why("op=add amount=0").contains("changes nothing"));
        assert!(why(&format!("op=add number={plain} when={tag}")).contains("could never apply"));
        assert!(why("op=scale number=to-hit").contains("has no total"));
        assert!(why("op=dice dice=1d4-9").contains("would do nothing"));
        assert!(why("condition=").contains("Give it a name"));
        assert!(
            !has_edges || why(&format!("op=advantage roll={plain}")).contains("is never rolled")
        );
    }
}

/// All that a sheet and the tracker show of the sample's heroes, but for chips.
fn shown(table: &Table) -> String {
    let (library, mut all) = (&table.library, String::new());
    let fight = &library.fights(&table.campaign)[0].id;
    for one in library.tracker(fight).unwrap().combatants {
        let sheet = table.sheet(&one.id);
        all += &format!(
            "{:?}{:?}{:?}{:?}",
            sheet.tabs, sheet.summary.pools, sheet.summary.trauma, one.left
        );
        let mut moves = Moves::default();
        moves.0.extend(sheet.summary.calls.iter().map(|call| Move::Opens(call.command.clone())));
        moves.sections(&sheet.tabs[0].sections);
        let opened = moves.0.into_iter().filter_map(|one| match one {
            Move::Opens(command) if command.verb() != "adjust" => Some(command),
            _ => None,
        });
        for command in opened.take(if sheet.is_foe { 0 } else { 30 }) {
            all += &format!(
                "{:?}",
                library.offer(&one.id, &command).map(|offer| (offer.odds, offer.numbers))
            );
        }
        for own in library.moves(fight, &one.id).unwrap().into_iter().filter(|own| own.aimed) {
            all += &format!("{:?}", library.targets(&one.id, &own.command));
        }
    }
    all
}

/// Keeps the numbers to which a bonus for the whole party changes nothing that is shown.
fn keep_idle(table: &Table, keys: &mut Vec<String>) {
    let before = shown(table);
    keys.retain(|key| {
        let mut table = table.clone();
        let boon =
            command("party action=add-condition together op=add amount=3").with("number", key);
        table.attempt(&table.campaign.clone(), &boon, &Transcript::app_dice(1)).unwrap();
        let is_a_term = |hero: &String| {
            format!("{:?}", table.sheet(hero).tabs).contains(r#""effect", amount: 3"#)
        };
        !hero_ids(&table).iter().any(is_a_term) && shown(&table) == before
    });
}

#[test]
fn every_number_that_a_game_lists_changes_something_that_is_shown() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let mut idle =
            words(game, |words| Vec::from_iter(words.subjects.iter().map(|one| one.key.clone())));
        keep_idle(&table, &mut idle);
        // Some rolls are made only by the fallen.
        if !idle.is_empty() {
            for (hero, line) in
                hero_ids(&table).iter().zip(["damage amount=999", "set-mp amount=0"])
            {
                table.attempt(hero, &command(line), &Transcript::app_dice(1)).ok();
            }
            keep_idle(&table, &mut idle);
        }
        assert_eq!(idle, [""; 0], "{game:?}");
    }
}

#[test]
fn bonuses_dice_and_immunity_count_in_an_attacks_odds() {
    for &game in Game::ALL {
        let mut ring = duel(game);
        until_turn_of(&mut ring, "Brute");
        let brute = ring.get("Brute").id;
        let attack = ring.table.library.moves(&ring.fight, &brute).unwrap().remove(0).command;
        let aim = |on: &str, effect: &str| {
            let mut ring = ring.clone();
            ring.on(on, &format!("condition name=Test {effect}"));
            let targets = ring.table.library.targets(&brute, &attack).unwrap();
            targets
                .into_iter()
                .find(|one| one.name == "Ada")
                .map(|ada| (ada.chance, ada.mean))
                .unwrap()
        };
        let (chance, mean) = aim("Brute", "op=");
        assert!(aim("Brute", "op=add number=to-hit amount=-3").0 < chance, "{game:?}");
        assert!(aim("Brute", "op=add number=damage-dealt amount=20").1 > mean, "{game:?}");
        assert!(aim("Brute", "op=dice dice=4d8").1 > mean, "{game:?}");
        assert!(aim("Ada", "op=add amount=5").1 < mean, "{game:?}");
        assert_eq!(aim("Ada", "op=immune").1, 0.0, "{game:?}");
    }
}
