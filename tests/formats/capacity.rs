//! Ten times a usual table's data fits in the storage that every browser gives.

use tableside_rules::campaign::{Game, Key, Kind, Library};

use crate::formats::record::storage_key;
use crate::support::device::{Device, command};
use crate::support::played::{Played, take_a_turn};

/// UTF-16 code units, keys included, as browsers count them.
const BUDGET: usize = 2_000_000;
const FULL_LOG: usize = 150;

fn size(device: &Device, kind: Kind) -> usize {
    let size = |key: &Key| (storage_key(key) + &device.stored(key).unwrap()).encode_utf16().count();
    device.keys(kind).iter().map(size).sum()
}

/// Six heroes with a page of notes each, five fights of six foes, and a log of real turns.
/// Half of the foes are whole characters, which are several times the size of a stat block.
fn campaign(game: Game) -> Device {
    let Played { mut device, campaign, fight, mut heroes } = Played::sample(game);
    for _ in 0..2 {
        heroes.push(device.run(&campaign, "new-character then=roll-everything"));
        device.run(heroes.last().unwrap(), "finish");
    }
    for hero in &heroes {
        device.must(hero, &command("notes").with("notes", "A line of notes.\n".repeat(120)));
    }
    device.run(&fight, "end");
    let mut fight = String::new();
    for _ in 0..5 {
        fight = device.run(&campaign, "new-fight party");
        device.run(&fight, "add-block name=Bandit count=3");
        device.run(&fight, "add-npcs count=3");
    }
    while device.library.log(&campaign).len() < FULL_LOG {
        take_a_turn(&mut device, &fight);
    }
    device
}

#[test]
fn sixty_heroes_ten_campaigns_fifty_fights_and_full_logs_fit_in_any_game() {
    for &game in Game::ALL {
        let device = campaign(game);
        let kinds = [Kind::Character, Kind::Campaign, Kind::Fight, Kind::Log];
        assert_eq!(kinds.map(|kind| device.keys(kind).len()), [6, 1, 5, 1]);
        // Records share nothing, so ten such campaigns are ten times the size.
        let sizes = kinds.map(|kind| 10 * size(&device, kind));
        let total: usize = sizes.iter().sum();
        println!("{game:?}: {total} characters; {kinds:?} take {sizes:?}");
        assert!(total <= BUDGET, "{game:?} takes {total} characters");
    }
}

#[test]
fn huge_rolls_cannot_fill_the_storage() {
    let mut device = Device::new(0);
    let campaign = device.run(Game::ALL[0].info().id, "new-campaign");
    for _ in 0..20 {
        device.run(&campaign, "roll-dice dice=2000d10000");
    }
    assert!(size(&device, Kind::Log) < BUDGET / 15);
    let key = Key::new(Kind::Log, &campaign);
    Library::default().load(key.clone(), &device.library.json(&key).unwrap()).unwrap();
}
