//! Own entries where the book's are found.

use super::shelves::rows;
use crate::campaign::Game;
use crate::campaign::testing::Table;

fn shop(game: Game) -> &'static str {
    match game {
        Game::Medjan | Game::Arda => "shop",
        Game::ManaKi => "add kind=item",
        _ => "take",
    }
}

#[test]
fn the_shop_sells_what_is_not_hidden_at_its_worth() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let (hero, id) = (table.first_hero(), table.write("kind=item name=Ferry_token"));
        table.gm(&format!("edit-entry entry={id} part=body worth=9000"));
        let hidden = table.write("kind=item name=Crown hidden");
        let shelves = rows(&table.offer(&hero, shop(game)).sections);
        assert_eq!(
            (&*shelves[0].title, &*shelves[0].buttons[0].label),
            ("Ferry token", "Buy"),
            "{game:?}"
        );
        assert!(shelves.iter().all(|row| row.title != "Crown"));
        assert!(!table.refusal(&hero, &format!("take-entry entry={hidden}")).can_override);
        assert!(table.refusal(&hero, &format!("take-entry entry={id}")).can_override, "{game:?}");
    }
    let mut table = Table::sample(Game::Medaevum);
    let (hero, id) = (table.first_hero(), table.write("kind=item name=Bread"));
    table.gm(&format!("edit-entry entry={id} part=body worth=3"));
    table.run(&hero, "pence amount=10");
    table.run(&hero, &format!("take-entry entry={id}"));
    assert_eq!(table.saved(&hero)["gear"]["pence"], 7);
}

#[test]
fn a_draft_takes_an_own_race_and_loses_its_trait_with_another() {
    for &game in Game::ALL {
        let mut table = Table::sample(game);
        let id = table.write_ward("kind=race name=Marshfolk", 2);
        let draft = table.draft();
        assert!(
            format!("{:?}", table.library.creation(&draft).unwrap().steps).contains("Marshfolk")
        );
        table.run(&draft, &format!("take-entry entry={id}"));
        let mut changed = table.clone();
        table.run(&draft, "roll-everything");
        table.run(&draft, "finish anyway");
        assert!(table.sheet(&draft).summary.line.contains("Marshfolk"), "{game:?}");
        assert!(format!("{:?}", table.ward(&draft)).contains("Marshfolk"), "{game:?}");
        changed
            .run(&draft, if game == Game::Medjan { "race race=giant" } else { "race race=Human" });
        assert_eq!(changed.saved(&draft)["effects"], serde_json::json!([]), "{game:?}");
    }
}

#[test]
fn a_race_that_a_regions_table_names_is_rolled_with_its_trait() {
    let mut table = Table::sample(Game::Medaevum);
    table.write_ward("kind=race name=Changeling", 5);
    let line = ["1-100", "Changeling", ""].map(str::to_owned).to_vec();
    assert_eq!(table.rewrite("homeland", &[line]), [""; 0]);
    let draft = table.draft();
    table.run(&draft, "roll-everything");
    assert_eq!(table.saved(&draft)["effects"][0]["name"], "Changeling");
}

#[test]
fn roll_everything_gives_one_of_those_that_are_for_new_heroes_however_often_it_is_rolled() {
    for &game in Game::ALL {
        let mut table = Table::new(game);
        table.write("kind=item name=Keepsake starter");
        table.write("kind=item name=Emberfang");
        let draft = table.draft();
        for verb in ["roll-everything", "reroll", "finish anyway"] {
            table.run(&draft, verb);
            let gear = table.saved(&draft)["gear"].to_string();
            assert_eq!(
                (gear.matches("Keepsake").count(), gear.contains("Emberfang")),
                (1, false),
                "{game:?} {verb}"
            );
        }
    }
}

#[test]
fn the_rules_hold_an_entry_as_players_have_it() {
    let mut table = Table::new(Game::ManaKi);
    let before = table.library.rulebook(Game::ManaKi, &table.campaign);
    table.write("kind=spell name=Marsh_light description=A_green_flame secret=Xyzzy");
    table.write("kind=spell name=Xyzzy hidden");
    assert!(!table.library.still_plays_by(&before, Game::ManaKi, &table.campaign));
    let rules = table.library.rulebook(Game::ManaKi, &table.campaign);
    assert!(
        rules.knows("Marsh light")
            && table.library.still_plays_by(&rules, Game::ManaKi, &table.campaign)
    );
    assert!(!format!("{:?}", rules.chapters()).contains("Xyzzy"));
}
