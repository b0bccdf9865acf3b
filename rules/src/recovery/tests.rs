use serde_json::Value;

use super::Deletion;
use crate::campaign::testing::{Ring, Table, command};
use crate::campaign::{Command, Game, Key, Kind, RestorePoint, Transcript};
use crate::sheet::Category;
use crate::shelf::without_ledger;

/// Applies a command, and gives what it deleted, as that reads back from storage.
#[track_caller]
fn deleting(table: &mut Table, subject: &str, command: &Command) -> Vec<Deletion> {
    let dice = Transcript::app_dice(table.seed());
    let changes = table.library.apply(subject, command, &dice).unwrap().changes;
    let found = table.library.deletions(&changes);
    table.library.commit(changes);
    found.iter().map(|one| Deletion::read(one.records.clone(), &one.about()).unwrap()).collect()
}

#[track_caller]
fn restore(table: &mut Table, deletion: &Deletion) -> Vec<Deletion> {
    assert!(table.library.lacks(deletion));
    let restored = table.library.restore(deletion, &[], &Command::default(), table.seed()).unwrap();
    table.library.commit(restored.changes);
    restored.displaced
}

/// Every record but the log.
fn state(table: &Table) -> Vec<(String, Value)> {
    let keys = table.library.keys_of("").into_iter().filter(|key| key.kind != Kind::Log);
    let json = |key: Key| (key.id.clone(), without_ledger(table.library.json(&key).unwrap()));
    let mut state: Vec<_> = keys.map(json).collect();
    state.sort_by(|one, other| one.0.cmp(&other.0));
    state
}

/// Gives the name that it was listed under.
#[track_caller]
fn comes_back(table: &mut Table, subject: &str, command: &Command) -> String {
    let before = state(table);
    let found = deleting(table, subject, command);
    let [deletion] = &found[..] else { panic!("{command:?} deleted {found:?}") };
    assert_ne!(state(table), before);
    assert_eq!(restore(table, deletion), []);
    assert_eq!(state(table), before);
    assert!(!table.library.lacks(deletion));
    deletion.name.clone()
}

fn saving(table: &Table, id: &str, lines: &[Vec<String>]) -> Command {
    let review = table.library.review_table(&table.campaign, id, lines).unwrap();
    assert_eq!(review.problems, [""; 0], "{id}");
    review.save
}

fn lines(rows: &[[&str; 3]]) -> Vec<Vec<String>> {
    rows.iter().map(|row| row.map(str::to_owned).to_vec()).collect()
}

#[test]
fn a_hero_a_draft_and_a_fight_come_back_in_every_game() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        for fight in table.library.fights(&table.campaign) {
            let ended = table.library.json(&Key::new(Kind::Fight, &fight.id));
            assert_eq!(
                Some(deleting(&mut table, &fight.id, &command("end"))[0].records[0].1.clone()),
                ended
            );
        }
        let hero = table.library.party(&table.campaign).remove(0);
        table.run(&hero.id, "rework");
        assert_eq!(comes_back(&mut table, &hero.id, &command("delete")), hero.name);
        let draft = table.draft();
        table.run(&draft, "name name=Wren");
        assert_eq!(comes_back(&mut table, &draft, &command("delete")), "Wren");
        let Ring { mut table, fight } = Ring::at(table);
        comes_back(&mut table, &fight, &command("end"));
    }
}

#[test]
fn a_blank_draft_and_a_finished_or_untouched_edit_are_not_listed() {
    let mut table = Table::sample(Game::Medjan);
    let (draft, hero) = (table.draft(), table.library.party(&table.campaign).remove(0).id);
    assert_eq!(deleting(&mut table, &draft, &command("delete")), []);
    for (name, verb, listed) in [("", "delete", 0), ("A", "finish anyway", 0), ("B", "delete", 1)] {
        let edit = table.run(&hero, "rework").opened.unwrap().id;
        if !name.is_empty() {
            table.run(&edit, &format!("name name={name}"));
        }
        assert_eq!(deleting(&mut table, &edit, &command(verb)).len(), listed);
    }
}

#[test]
fn foes_whose_names_end_in_numbers_are_both_kept_and_a_forgotten_one_comes_back() {
    let mut ring = Ring::new(Game::Medjan);
    for (name, health) in [("Unit 7", 7), ("Unit 9", 9), ("Guard 1", 1), ("Guard 2", 2)] {
        ring.run(&format!("add-block name={} hp={health}", name.replace(' ', "_")));
    }
    ["Unit 7", "Unit 9", "Guard 1", "Guard 2"].iter().for_each(|name| _ = ring.on(name, "keep"));
    let Ring { mut table, fight } = ring;
    let kept = table.library.shelf.articles_of(&table.campaign, Category::Foe);
    let names: Vec<_> = kept.iter().map(|foe| &foe.name).collect();
    assert_eq!(names, ["Guard", "Guard 2", "Unit 7", "Unit 9"]);
    let forget = command("forget").with("foe", &kept[3].id);
    assert_eq!(comes_back(&mut table, &fight, &forget), "Unit 9");
}

#[test]
fn a_region_and_its_rows_come_back_and_what_they_displace_is_kept() {
    let mut table = Table::new(Game::Medjan);
    let campaign = table.campaign.clone();
    table.run(&campaign, "add-region name=Fens");
    let id = table.library.tables(&campaign).pop().unwrap().spec.id;
    let first = saving(&table, &id, &lines(&[["1-40", "Elf", ""], ["41-100", "Dwarf", "Few"]]));
    assert_eq!(deleting(&mut table, &campaign, &first), []);
    let delete = command("delete-region").with("table", &id);
    assert_eq!(comes_back(&mut table, &campaign, &delete), "Fens");

    let with_dwarves = state(&table);
    let second = saving(&table, &id, &lines(&[["1-100", "Elf", "All"]]));
    let earlier = deleting(&mut table, &campaign, &second).remove(0);
    let elves_only = state(&table);
    let displaced = restore(&mut table, &earlier).remove(0);
    assert_eq!(state(&table), with_dwarves);
    restore(&mut table, &displaced);
    assert_eq!(state(&table), elves_only);

    let region = deleting(&mut table, &campaign, &delete).remove(0);
    let orphan = table.library.restore(&earlier, &[], &Command::default(), 1);
    assert!(orphan.unwrap_err().message.contains("Restore that first"));
    table.run(&campaign, "add-region name=Fens");
    restore(&mut table, &region);
    let names = table.library.shelf.house(&campaign).regions.iter().map(|one| &one.name);
    assert_eq!(names.collect::<Vec<_>>(), ["Fens (restored)", "Fens"]);
}

#[test]
fn every_table_comes_back_from_a_reset_and_every_list_from_a_removed_row() {
    let mut tried = [0; 2];
    for &game in Game::ALL {
        let unedited = Table::new(game);
        let campaign = unedited.campaign.clone();
        for card in unedited.library.tables(&campaign) {
            let mut table = unedited.clone();
            let (id, mut lines) = (&card.spec.id, card.lines.clone());
            let is_rolled = card.spec.die != crate::sheet::TableDie::None;
            let Some(name) = lines.last_mut().map(|line| &mut line[usize::from(is_rolled)]) else {
                continue;
            };
            name.push('x');
            if !table.rewrite(id, &lines).is_empty() {
                continue;
            }
            comes_back(&mut table, &campaign, &command("reset-table").with("table", id));
            tried[0] += 1;
            lines.pop();
            let review = table.library.review_table(&campaign, id, &lines).unwrap();
            if !is_rolled && review.problems.is_empty() {
                comes_back(&mut table, &campaign, &review.save);
                tried[1] += 1;
            }
        }
    }
    assert!(tried[0] >= 5 && tried[1] >= 1, "{tried:?}");
}

fn points_before(table: &mut Table, subject: &str, line: &str) -> Vec<RestorePoint> {
    let dice = Transcript::app_dice(table.seed());
    let changes = table.library.apply(subject, &command(line), &dice).unwrap().changes;
    let points = table.library.restore_points(&changes, &|_| false);
    table.library.commit(changes);
    points
}

#[test]
fn a_level_and_an_edit_build_keep_a_restore_point_and_a_wound_does_not() {
    for (game, gains_a_level) in [
        (Game::Medjan, "level-up anyway"),
        (Game::ManaKi, "level-up anyway"),
        (Game::Arda, "xp amount=100000 anyway"),
    ] {
        let mut table = Table::sample(game);
        let hero = table.library.party(&table.campaign).remove(0).id;
        assert_eq!(points_before(&mut table, &hero, "damage amount=1"), []);
        let before = without_ledger(table.saved(&hero));
        let level = points_before(&mut table, &hero, gains_a_level);
        assert_eq!(level.len(), 1, "{game:?}");

        let edit = table.run(&hero, "rework").opened.unwrap().id;
        table.run(&edit, "name name=Wren");
        let rebuilt = points_before(&mut table, &edit, "finish anyway");
        assert_eq!(rebuilt[0].label, "Before Edit build");
        assert!(table.library.changes_back_to(&rebuilt[0])[0].starts_with("Name: Wren → "));

        table.library.commit(table.library.go_back(&level[0], 1).unwrap().changes);
        assert_eq!(without_ledger(table.saved(&hero)), before);
    }
}
