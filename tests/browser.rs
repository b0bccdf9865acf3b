//! Saving, against a real localStorage.

#![cfg(target_arch = "wasm32")]
#![allow(clippy::unwrap_used)]

use tableside::browser::{preferences, storage};
use tableside::store::saves::Saves;
use tableside_rules::campaign::{Command, Library, Transcript};
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Storage;

/// One tab's view of storage.
#[derive(Default)]
struct Tab {
    library: Library,
    saves: Saves,
}

impl Tab {
    fn opened() -> Self {
        let mut tab = Self::default();
        tab.saves.read_into(&mut tab.library);
        tab
    }

    /// Sends a command as the app does, and gives the id of whatever it opened.
    fn send(&mut self, subject: &str, command: &Command) -> String {
        self.saves.read_into(&mut self.library);
        let dice = Transcript::app_dice(tableside::browser::seed());
        let applied = self.library.apply(subject, command, &dice).unwrap();
        let undo = self.library.commit(applied.changes);
        self.saves.write_from(&self.library, undo.keys());
        applied.opened.map(|key| key.id).unwrap_or_default()
    }

    fn roll_hero(&mut self) -> String {
        let campaign = self.send("medjan", &Command::new("new-campaign"));
        let hero = self.send(&campaign, &Command::new("new-character"));
        self.send(&hero, &Command::new("roll-everything"));
        self.send(&hero, &Command::new("finish").anyway());
        hero
    }

    fn rename(&mut self, hero: &str, name: &str) {
        self.send(hero, &Command::new("name").with("name", name));
    }

    fn name(&self, hero: &str) -> String {
        self.library.sheet(hero).unwrap().name
    }
}

fn empty_storage() -> Storage {
    let storage = storage::available().unwrap();
    storage.clear().unwrap();
    storage
}

fn fill(storage: &Storage) {
    for power in (0..23).rev() {
        _ = storage.set_item(&format!("filler {power}"), &"x".repeat(1 << power));
    }
}

#[wasm_bindgen_test]
fn a_new_tab_opens_the_same_sheet() {
    let storage = empty_storage();
    let mut tab = Tab::opened();
    let hero = tab.roll_hero();
    assert!(storage.get_item(&format!("tableside:character:{hero}")).unwrap().is_some());
    assert_eq!(Tab::opened().library.sheet(&hero), tab.library.sheet(&hero));
}

#[wasm_bindgen_test]
fn a_stale_tab_keeps_the_other_tabs_change() {
    empty_storage();
    let mut first = Tab::opened();
    let hero = first.roll_hero();
    let mut stale = Tab::opened();
    let pool = first.library.sheet(&hero).unwrap().summary.pools.remove(0);
    first.send(&hero, &pool.decrease);
    stale.rename(&hero, "Maren");

    let sheet = Tab::opened().library.sheet(&hero).unwrap();
    assert_eq!((sheet.name.as_str(), sheet.summary.pools[0].current), ("Maren", pool.max - 1));
}

#[wasm_bindgen_test]
fn full_storage_keeps_the_old_save_and_takes_the_change_later() {
    let storage = empty_storage();
    let mut tab = Tab::opened();
    let hero = tab.roll_hero();
    tab.rename(&hero, "Al");
    fill(&storage);
    let long_name = "Maren of the very long name ".repeat(4).trim().to_owned();
    tab.rename(&hero, &long_name);
    assert!(!tab.saves.all_saved());
    assert_eq!((tab.name(&hero), Tab::opened().name(&hero)), (long_name.clone(), "Al".to_owned()));

    storage.remove_item("filler 22").unwrap();
    tab.saves.write_from(&tab.library, [].iter());
    assert!(tab.saves.all_saved());
    assert_eq!(Tab::opened().name(&hero), long_name);
}

#[wasm_bindgen_test]
fn unreadable_records_and_other_sites_keys_are_left_alone() {
    let storage = empty_storage();
    let strangers = [
        ("tableside:character:torn", "{\"format\":1,\"rec"),
        ("tableside:character:future", "{\"format\":99,\"record\":{}}"),
        ("another-site", "not JSON"),
    ];
    for (key, text) in strangers {
        storage.set_item(key, text).unwrap();
    }
    let mut tab = Tab::opened();
    let hero = tab.roll_hero();

    assert!(Tab::opened().library.sheet(&hero).is_ok());
    assert_eq!(tab.saves.unreadable().len(), 2);
    for (key, text) in strangers {
        assert_eq!(storage.get_item(key).unwrap().as_deref(), Some(text));
    }
}

#[wasm_bindgen_test]
fn a_tabs_own_choice_outranks_the_devices() {
    let storage = empty_storage();
    preferences::remember("campaign", "mine");
    storage.set_item("tableside:campaign", "\"another tab's\"").unwrap();
    assert_eq!(preferences::recall("campaign").as_deref(), Some("mine"));
}
