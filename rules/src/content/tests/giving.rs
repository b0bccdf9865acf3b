//! Copies on heroes: what they change, and what becomes of them.

use super::shelves::rows;
use crate::campaign::testing::Table;
use crate::campaign::{Game, Library, Transcript};
use crate::sheet::{Block, Category};

#[test]
fn every_kind_of_entry_changes_its_holders_number_under_its_own_name_here_and_in_a_link() {
    for &game in Game::ALL {
        let sample = Table::sample(game);
        for kind in ["item", "spell", "ability", "condition", "race"] {
            let mut table = sample.clone();
            let (hero, id) =
                (table.first_hero(), table.write_ward(&format!("kind={kind} name=Ember"), 2));
            let before = table.ward(&hero).total();
            table.gm(&format!("give-entry entry={id} to={hero}"));
            table.gm(&format!("delete-entry entry={id}"));
            let mut visitor = table.clone();
            (visitor.library, _) =
                Library::from_shared(&table.library.share(&hero).unwrap()).unwrap();
            for ward in [table.ward(&hero), visitor.ward(&hero)] {
                assert_eq!(ward.total(), before + 2, "{game:?} {kind}");
                assert!(format!("{ward:?}").contains("Ember"), "{game:?} {kind}: {ward:?}");
            }
        }
    }
}

#[test]
fn a_change_is_shown_for_each_holder_and_reaches_them_only_when_it_is_confirmed() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let (hero, id) = (table.first_hero(), table.write_ward("kind=item name=Charm", 1));
        let (before, name) = (table.ward(&hero).total(), table.sheet(&hero).name);
        table.gm(&format!("give-entry entry={id} to={hero}"));
        assert!(table.page(&id).uses.is_empty());
        table.set_ward(&id, 3);
        table.gm(&format!("edit-entry entry={id} name=Great_charm"));
        assert_eq!(table.ward(&hero).total(), before + 1, "{game:?}");
        let [row] = &rows(&table.page(&id).uses)[..] else { panic!("{game:?}") };
        assert_eq!(row.title, name);
        assert!(row.detail.contains(&format!("{} → {}", before + 1, before + 3)), "{}", row.detail);
        table.gm(&format!("update-holders entry={id}"));
        assert_eq!(table.ward(&hero).total(), before + 3, "{game:?}");
        assert!(table.page(&id).uses.is_empty());
        let titles: Vec<_> = table.sheet_rows(&hero).into_iter().map(|row| row.title).collect();
        assert!(
            titles.contains(&"Great charm".to_owned()) && !titles.contains(&"Charm".to_owned())
        );
    }
}

#[test]
fn a_sword_stays_in_hand_when_its_entry_changes() {
    let mut table = Table::sample(Game::Medjan);
    let (hero, id) = (table.first_hero(), table.write("kind=item"));
    table.gm(&format!("edit-entry entry={id} part=body base=item-sword"));
    assert_eq!(table.page(&id).name, "Sword");
    table.gm(&format!("give-entry entry={id} to={hero}"));
    let sword = |table: &Table| {
        table.saved(&hero)["gear"]["items"].as_array().unwrap().last().unwrap().clone()
    };
    let hold = table.sheet_rows(&hero).into_iter().flat_map(|row| row.buttons);
    let hold = hold.filter(|one| one.command.get("item") == sword(&table)["id"].as_str());
    let hold = hold.filter(|one| one.pressed == Some(false)).map(|one| one.command).last().unwrap();
    let held = table.library.apply(&hero, &hold, &Transcript::app_dice(1)).unwrap();
    table.library.commit(held.changes);
    let grip = sword(&table)["grip"].clone();
    table.gm(&format!("edit-entry entry={id} part=body parry=4"));
    table.gm(&format!("update-holders entry={id}"));
    assert_eq!(
        (&sword(&table)["grip"], &sword(&table)["what"]["own"]["parry"]),
        (&grip, &4.into())
    );
}

#[test]
fn what_was_typed_on_a_sheet_is_kept_and_given_to_someone_else() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let (hero, first) =
            (table.first_hero(), table.write_ward("kind=item name=Locket description=Old", 2));
        table.gm(&format!("give-entry entry={first} to={hero}"));
        table.gm(&format!("delete-entry entry={first}"));
        let lockets = table.sheet_rows(&hero).into_iter().filter(|row| row.title == "Locket");
        let buttons = lockets.flat_map(|row| row.drawer).flat_map(|block| match block {
            Block::Buttons(buttons) => buttons,
            _ => Vec::new(),
        });
        let keep = buttons.into_iter().find(|one| one.label == "Keep in the library").unwrap();
        let kept = table.library.apply(&hero, &keep.command, &Transcript::app_dice(77)).unwrap();
        table.library.commit(kept.changes);
        let id = kept.opened.unwrap().id;
        let page = table.page(&id);
        assert_eq!(
            (page.category, &*page.name, &*page.told),
            (Category::Item, "Locket", "Old"),
            "{game:?}"
        );
        assert!(page.uses.is_empty());
        let other = table.library.party(&table.campaign)[1].id.clone();
        let before = table.ward(&other).total();
        table.gm(&format!("give-entry entry={id} to={other}"));
        assert_eq!(table.ward(&other).total(), before + 2, "{game:?}");
    }
}

#[test]
fn an_item_keeps_its_effects_through_the_stash() {
    let mut table = Table::sample(Game::Medaevum);
    let (hero, id) = (table.first_hero(), table.write_ward("kind=item name=Relic", 5));
    let before = table.ward(&hero).total();
    table.gm(&format!("give-entry entry={id} to=stash"));
    let stash = &table.library.shelf.campaign_record(&table.campaign).unwrap().stash;
    let item = stash.items.last().unwrap().id.clone();
    table.gm(&format!("give-from-stash item={item} to={hero}"));
    assert_eq!(table.ward(&hero).total(), before + 5);
}

#[test]
fn an_own_condition_is_added_and_ended_as_the_books_are() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let (hero, id) = (table.first_hero(), table.write_ward("kind=condition name=Mired", -1));
        let before = table.ward(&hero).total();
        table.run(&hero, "add-condition condition=Mired");
        assert_eq!(table.ward(&hero).total(), before - 1, "{game:?}");
        assert!(table.sheet(&hero).summary.chips.iter().any(|chip| chip.label == "Mired"));
        table.run(&hero, &format!("end-condition condition={id}"));
        assert_eq!(table.ward(&hero).total(), before, "{game:?}");
    }
}
