//! Every game's items and money can change hands.

use super::hero_ids;
use crate::campaign::Game;
use crate::campaign::testing::Table;
use crate::records::Good;
use crate::shelf::open;

#[test]
fn every_ware_goes_onto_a_sheet_and_comes_off_it_unchanged() {
    for &game in Game::ALL {
        let table = Table::sample(game);
        let shelf = &table.library.shelf;
        let hero = shelf.character(&hero_ids(&table)[0]).unwrap();
        let mut stage = open(shelf.house(&table.campaign), hero).unwrap();
        let (mut wares, mut saved) = (stage.wares(), hero.clone());
        assert!(wares.iter().any(|ware| ware.worth > 0), "{game:?}");
        wares.push(stage.plain("Sealed letter"));
        for ware in wares {
            let ware = Good { id: "new".to_owned(), ..ware };
            stage.put_in(0, &ware).unwrap();
            stage.store(0, &mut saved).unwrap();
            assert_eq!(stage.goods(0).last(), Some(&ware), "{game:?}");
            stage.take_out(0, "new");
        }
        let before = stage.coins(0);
        stage.add_coins(0, 1_234).unwrap();
        assert_eq!(stage.coins(0), before + 1_234, "{game:?}");
        stage.add_coins(0, -1_234).unwrap();
        assert_eq!(stage.coins(0), before, "{game:?}");
    }
}
