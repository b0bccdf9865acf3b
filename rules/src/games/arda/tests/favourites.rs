//! A favourite stays the spell that it was, and the composer never jams.

use serde_json::json;

use super::*;
use crate::campaign::{Command, Key, Kind, Transcript};
use crate::sheet::{Block, Row};

impl Player {
    fn favourites(&self) -> Vec<Row> {
        let mut sections = self.table.sheet(&self.id).tabs.remove(0).sections.into_iter();
        match sections.find(|section| section.heading == "Favourite spells").unwrap().blocks.pop() {
            Some(Block::Rows(rows)) => rows,
            other => panic!("{other:?}"),
        }
    }

    fn send(&mut self, command: &Command, faces: &[i32]) -> Applied {
        self.table.attempt(&self.id, command, &Transcript::faces(7, faces)).unwrap()
    }

    /// What the composer holds when the first favourite is opened to be changed.
    fn choice(&self, key: &str) -> String {
        let change = &self.favourites()[0].buttons[1].command;
        let fields = self.table.library.offer(&self.id, change).unwrap().fields;
        fields.into_iter().find(|field| field.key == key).expect(key).value
    }
}

#[test]
fn a_favourite_keeps_the_choices_that_nobody_touched() {
    let mut mage = Player::new("feat name=Myy; ranks Make=2 Fire=2");
    mage.does("favourite name=Bolt; ranks Water=9 anyway");
    assert_eq!(mage.choice("forms"), "Fire");
    let mut priest = Player::new("feat name=Faith");
    priest.does("favourite name=Balm; worship aspect=Sun");
    assert_eq!(priest.choice("power"), "Own power");
}

#[test]
fn a_format_1_favourite_does_not_drift_or_keep_a_scenario() {
    for (name, water) in [("Make Fire", 9), ("Bolt", 0)] {
        let mut mage = Player::new(&format!("feat name=Myy; ranks Fire=2 Water={water} anyway"));
        let mut saved = mage.table.saved(&mage.id);
        let spell =
            json!({ "verb": "cast", "args": { "school": "Verbal", "test": "Scenario passed" } });
        saved["gear"]["favourites"] = json!([{ "id": "old", "name": name, "spell": spell }]);
        mage.table.library.load(Key::new(Kind::Character, &mage.id), &saved).unwrap();
        assert_has(&mage.favourites()[0].detail, "chance of insanity");
        mage.does("ranks Water=10 anyway");
        assert_eq!(mage.choice("forms"), "Fire");
    }
}

#[test]
fn a_favourite_does_not_keep_how_one_test_went() {
    let mut mage = Player::new("feat name=Kao");
    mage.does("favourite test=Scenario_passed");
    assert_has(&mage.favourites()[0].detail, "chance of insanity");
}

#[test]
fn a_heal_goes_to_the_friend_it_was_kept_for_or_asks_whom() {
    let mut friend = Player::new("");
    friend.does("damage amount=9");
    let mut priest = Player::at(friend.table.clone(), "Priest", "feat name=Faith");
    priest.does(&format!("damage amount=9; favourite target={}; favourite", friend.id));
    let rows = priest.favourites();
    assert!(rows[0].detail.starts_with("On Hero · ") && rows[1].buttons[0].opens);
    let asked = priest.table.library.offer(&priest.id, &rows[1].buttons[0].command).unwrap();
    assert_eq!(
        asked.fields.iter().map(|field| &field.key).collect::<Vec<_>>(),
        ["target", "change"]
    );

    let hurt = priest.health();
    priest.send(&rows[0].buttons[0].command, &[10, 4]);
    friend.table = priest.table.clone();
    // The d4's 4, and +3 for a Charisma of 16.
    assert_eq!((priest.health(), friend.health()), (hurt, hurt + 7));
}

#[test]
fn a_favourite_is_changed_in_place_and_is_never_doubled_or_nameless() {
    let mut mage = Player::new("feat name=Kao");
    mage.does("favourite name=Unravel; favourite actions=2; favourite actions=3");
    assert_has(&mage.refusal("favourite actions=1 intent=Harm"), "already, as “Unravel”");
    let change = mage.favourites()[0].buttons[1].command.clone().with("actions", 4);
    let confirm = mage.table.library.offer(&mage.id, &change).unwrap().confirm;
    let labels: Vec<_> = confirm.iter().map(|button| &button.label).collect();
    assert_eq!(labels, ["Cast", "Save favourite", "Favourite"]);
    mage.send(&confirm[1].command, &[]);
    let names: Vec<_> = mage.favourites().into_iter().map(|row| row.title).collect();
    assert_eq!(
        (names, mage.choice("actions")),
        (["Unravel", "Chaos", "Chaos 2"].map(String::from).to_vec(), "4".to_owned())
    );

    let edit = format!("edit-favourite favourite={}", change.get("favourite").unwrap());
    assert_has(&mage.refusal(&format!("{edit} name=_")), "Give it a name");
    assert_has(&mage.refusal(&format!("{edit} name=chaos")), "Another favourite");
}

#[test]
fn any_purpose_survives_a_change_to_any_school() {
    let mage = Player::new("feat name=Myy; learn name=Blink invented");
    for school in ["Forcecraft", "Chaos", "Faith", "Weaving", "Learned"] {
        let fields = mage.offer(&format!("cast intent=Protect shield school={school}")).fields;
        assert_eq!(fields.iter().find(|field| field.key == "intent").unwrap().value, "Other");
    }
}

#[test]
fn in_a_fight_a_favourite_is_only_aimed_and_rolled() {
    let table = Table::sample(Game::Arda);
    let library = &table.library;
    let fight = library.fights(&table.campaign).remove(0).id;
    let sefa = library.party(&table.campaign).into_iter().find(|hero| hero.name == "Sefa Orrin");
    let sefa = sefa.unwrap().id;
    let bolt = library.moves(&fight, &sefa).unwrap().into_iter().find(|one| one.name == "Firebolt");
    let aimed = library.targets(&sefa, &bolt.unwrap().command).unwrap().pop().unwrap().only;
    let keys = |command: &Command| -> Vec<String> {
        library.offer(&sefa, command).unwrap().fields.into_iter().map(|field| field.key).collect()
    };
    assert_eq!(keys(&aimed), ["change", "defence"]);
    assert!(keys(&aimed.with("change", true)).contains(&"forms".to_owned()));
}
