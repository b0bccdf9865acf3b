//! Listing, copying, changing and deleting entries.

use crate::campaign::testing::{Table, command};
use crate::campaign::{Command, Filter, Game, Transcript};
use crate::content::keeping;
use crate::records::Article;
use crate::sheet::{Block, Category, Input};
use crate::shelf::Work;

const HAD: [Category; 5] =
    [Category::Item, Category::Spell, Category::Ability, Category::Condition, Category::Race];

#[test]
fn the_first_and_last_of_each_of_a_games_lists_can_be_copied_and_given() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let hero = table.first_hero();
        assert!(table.found(Category::Item, Filter::Games, "").len() > 5, "{game:?}");
        for tab in HAD {
            let index = table.library.entry_index(&table.campaign, tab, Filter::Games);
            let ids = index.search("");
            for id in ids.first().into_iter().chain(ids.last()) {
                let copy = table.gm(&format!("copy-entry entry={id}")).opened.unwrap().id;
                let (book, own) = (table.page(id), table.page(&copy));
                assert!(book.edit.is_none() && own.edit.is_some());
                assert_eq!(
                    (&own.name, &own.card.figures),
                    (&book.name, &book.card.figures),
                    "{game:?}"
                );
                table.gm(&format!("give-entry entry={copy} to={hero}"));
                assert!(table.found(tab, Filter::Held, "").contains(&own.name), "{game:?} {id}");
            }
        }
    }
}

#[test]
fn every_number_of_an_item_is_changed_in_its_games_own_field() {
    for &game in Game::ALL {
        let mut table = Table::new(game);
        let first = table.library.entry_index(&table.campaign, Category::Item, Filter::Games);
        let id = table.gm(&format!("copy-entry entry={}", first.search("")[1])).opened.unwrap().id;
        let numbers = |table: &Table| {
            let Block::Fields(edit, mut fields) = table.page(&id).editor[1].blocks[0].clone()
            else {
                panic!()
            };
            fields.retain(|field| {
                matches!(field.input, Input::Number(..)) || field.label == "Damage"
            });
            (edit, fields)
        };
        let (edit, fields) = numbers(&table);
        assert!(!fields.is_empty(), "{game:?}");
        for field in &fields {
            let applied = table.library.apply(
                &table.campaign,
                &edit.clone().with(&field.key, 7),
                &Transcript::app_dice(1),
            );
            table.library.commit(applied.unwrap().changes);
        }
        assert!(
            numbers(&table).1.iter().all(|field| field.value == "7"),
            "{game:?} {:?}",
            numbers(&table)
        );
    }
}

#[test]
fn worth_is_read_in_the_games_coins() {
    let mut table = Table::new(Game::Medjan);
    let id = table.write("kind=item");
    for (typed, told) in [("120", "120 GC"), ("1_gc_8_sc", "1 GC 8 SC"), ("15_SC", "1 GC 5 SC")] {
        table.gm(&format!("edit-entry entry={id} part=body worth={typed}"));
        assert_eq!(table.page(&id).card.line, format!("Item · {told}"));
    }
    for typed in ["lots", "-3", "5_doubloons", "99999999999"] {
        let refusal = table
            .refusal(&table.campaign, &format!("edit-entry entry={id} part=body worth={typed}"));
        assert!(refusal.message.contains("like 12 GC"), "{typed}");
    }
}

#[test]
fn search_finds_names_before_descriptions_and_filters_narrow_it() {
    let mut table = Table::new(Game::Medjan);
    table.write("kind=item name=Amulet description=Taken_from_a_bog_hag");
    table.write("kind=item name=Bög-iron_ring secret=Cursed");
    table.write("kind=spell name=Bog_light");
    assert_eq!(table.found(Category::Item, Filter::All, "BOG"), ["Bög-iron ring", "Amulet"]);
    assert_eq!(table.found(Category::Item, Filter::Locked, ""), ["Bög-iron ring"]);
    assert!(table.found(Category::Item, Filter::Games, "bog").is_empty());
}

#[test]
fn a_deleted_entry_can_be_restored() {
    let mut table = Table::new(Game::Arda);
    let id = table.write("kind=spell name=Hush secret=Shh");
    let delete = command(&format!("delete-entry entry={id}"));
    let delete = table.library.apply(&table.campaign, &delete, &Transcript::app_dice(1)).unwrap();
    let [deletion] = &table.library.deletions(&delete.changes)[..] else { panic!() };
    let before = table.page(&id);
    table.library.commit(delete.changes);
    assert!(table.library.lacks(deletion) && deletion.name == "Hush");
    let restored = table.library.restore(deletion, &[], &Command::default(), 2).unwrap();
    table.library.commit(restored.changes);
    assert_eq!(table.page(&id), before);
}

#[test]
fn two_copies_of_a_library_merge_field_by_field_through_a_backup() {
    let mut laptop = Table::new(Game::RollUp);
    let id = laptop.write("kind=item name=Lamp");
    let backup = |table: &Table| -> Vec<_> {
        let keys = table.library.keys_of(&table.campaign).into_iter();
        keys.map(|key| (key.clone(), table.library.json(&key).unwrap())).collect()
    };
    let mut tablet = Table::seeded(Game::RollUp, 5);
    let import = tablet.library.import(&backup(&laptop), false, &Command::default(), 3);
    tablet.library.commit(import.changes);
    tablet.campaign.clone_from(&laptop.campaign);
    laptop.gm(&format!("edit-entry entry={id} name=Marsh_lamp"));
    tablet.gm(&format!("edit-entry entry={id} description=Green"));
    tablet.write("kind=item name=Rope");
    let import = laptop.library.import(&backup(&tablet), false, &Command::default(), 4);
    laptop.library.commit(import.changes);
    assert_eq!(laptop.found(Category::Item, Filter::Own, ""), ["Marsh lamp", "Rope"]);
    assert_eq!(laptop.page(&id).told, "Green");
}

#[test]
fn a_library_holds_three_thousand_entries_and_refuses_the_next() {
    let mut table = Table::new(Game::Medaevum);
    let (dice, shelf) = (Transcript::app_dice(9), table.library.shelf.clone());
    let mut work = Work::new(&shelf, &Command::default(), &dice);
    work.campaign.clone_from(&table.campaign);
    for number in 0..3_000 {
        let entry = Article::new(Category::Ability, &format!("Knack {number}"));
        keeping::save(&mut work, &Article { id: format!("k{number}"), ..entry });
    }
    table.library.commit(work.finish(Ok(())).unwrap().changes);
    assert_eq!(table.found(Category::Ability, Filter::All, "knack 2999"), ["Knack 2999"]);
    let refusal = table.refusal(&table.campaign, "new-entry kind=item");
    assert_eq!(refusal.message, "A campaign’s library can have at most 3000 entries, not 3001.");
    assert!(table.library.invite(&table.campaign).unwrap().to_string().len() < 50_000);
}
