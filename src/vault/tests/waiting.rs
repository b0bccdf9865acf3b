//! Records whose game is not loaded are listed and exported, and open whole once it is.

use tableside_rules::campaign::Game;

use super::device::Device;
use crate::formats::backup::Backup;
use crate::vault::Direction;

#[test]
fn a_campaign_is_listed_and_exported_before_its_game_is_loaded() {
    for &game in Game::ALL {
        let device = Device::new();
        let mut first = device.open();
        let [_, hero, _] = first.sample(game.cover().id);
        let stored = device.stored.borrow().clone();

        device.lacks.set(Some(game));
        let mut tab = device.open();
        assert_eq!(tab.vault.saves.awaited_games(), [game]);
        assert!(tab.vault.library.campaigns().is_empty());
        assert!(tab.vault.saves.unreadable().is_empty());
        assert_eq!(tab.vault.campaigns(), first.vault.campaigns());
        assert_eq!(Backup::read(&tab.export()), Backup::read(&first.export()));

        device.lacks.set(None);
        assert!(tab.vault.refresh());
        assert_eq!(tab.vault.campaigns(), first.vault.campaigns());
        assert_eq!(tab.vault.library.sheet(&hero), first.vault.library.sheet(&hero));
        assert_eq!(*device.stored.borrow(), stored);
    }
}

#[test]
fn what_another_tab_saves_meanwhile_is_what_opens() {
    let device = Device::new();
    let mut first = device.open();
    let [_, hero, _] = first.sample("arda");
    device.lacks.set(Game::with_id("arda"));
    let mut tab = device.open();
    first.write_notes(&hero, "Owes the ferryman");
    tab.hear(usize::MAX);

    device.lacks.set(None);
    tab.vault.refresh();
    assert_eq!(tab.notes(&hero), "Owes the ferryman");
}

#[test]
fn a_campaign_that_another_tab_makes_is_listed_only_once_it_opens() {
    let device = Device::new();
    device.lacks.set(Game::with_id("arda"));
    let mut tab = device.open();
    device.open().run("arda", "new-campaign");
    tab.hear(usize::MAX);
    assert!(tab.vault.campaigns().is_empty());

    device.lacks.set(None);
    tab.vault.refresh();
    assert_eq!(tab.vault.campaigns().len(), 1);
}

#[test]
fn undoing_a_deletion_asks_for_its_game() {
    let device = Device::new();
    let mut tab = device.open();
    let campaign = tab.run("arda", "new-campaign");
    tab.run(&campaign, "delete");
    device.lacks.set(Game::with_id("arda"));
    assert_eq!(tab.reloaded().vault.games_of_step(Direction::Undo), [Game::Arda]);
}
