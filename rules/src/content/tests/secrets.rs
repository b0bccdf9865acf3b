//! What reaches the players, and what never does.

use serde_json::Value;

use crate::campaign::testing::Table;
use crate::campaign::{Command, Filter, Game, Library};
use crate::sheet::Category;

fn take(player: &mut Table, link: &Value) {
    let confirm = player.library.arrival(link, &Command::default()).unwrap().confirm;
    let applied = player.library.receive(link, &confirm[0].command, player.seed()).unwrap();
    player.library.commit(applied.changes);
}

fn links(gm: &Table) -> String {
    let (library, id) = (&gm.library, &gm.campaign);
    let all =
        [library.invite(id), library.send_to_players(id, None), library.share(&gm.first_hero())];
    all.map(|link| link.unwrap().to_string()).concat()
}

#[test]
fn no_link_holds_a_secret_until_it_is_revealed_or_a_hidden_entry_until_it_is_given() {
    for &game in Game::ALL {
        let mut gm = Table::sample(game);
        let (hero, id) = (gm.first_hero(), gm.write("kind=item name=Plugh secret=Xyzzy hidden"));
        assert!(!links(&gm).contains("Plugh"));
        gm.gm(&format!("give-entry entry={id} to={hero}"));
        assert!(gm.library.invite(&gm.campaign).unwrap().to_string().contains("Plugh"));
        assert!(!links(&gm).contains("Xyzzy"), "{game:?}");
        gm.gm(&format!("edit-entry entry={id} revealed"));
        gm.gm(&format!("update-holders entry={id}"));
        assert!(gm.library.share(&hero).unwrap().to_string().contains("Xyzzy"), "{game:?}");
    }
}

#[test]
fn a_players_library_follows_the_later_invite_and_cannot_be_changed() {
    let mut gm = Table::new(Game::Medjan);
    let mut player = gm.clone();
    player.library = Library::default();
    let ring = gm.write("kind=item name=Ring");
    let earlier = gm.library.invite(&gm.campaign).unwrap();
    take(&mut player, &earlier);
    assert_eq!(player.found(Category::Item, Filter::Own, ""), ["Ring"]);
    assert!(player.page(&ring).edit.is_none());
    player.refusal(&player.campaign, &format!("delete-entry entry={ring}"));
    gm.gm(&format!("edit-entry entry={ring} hidden"));
    gm.write("kind=item name=Cloak");
    take(&mut player, &gm.library.invite(&gm.campaign).unwrap());
    take(&mut player, &earlier);
    assert_eq!(player.found(Category::Item, Filter::Own, ""), ["Cloak"]);
    take(&mut gm, &earlier);
    assert_eq!(gm.found(Category::Item, Filter::Own, ""), ["Cloak", "Ring"]);
}

#[test]
fn a_heros_link_brings_the_condition_that_their_power_inflicts() {
    let mut gm = Table::sample(Game::Medjan);
    let (mired, net) = (gm.write("kind=condition name=Mired"), gm.write("kind=item name=Net"));
    gm.write("kind=condition name=Unused");
    gm.gm(&format!(
        "edit-entry entry={net} part=effects line=0 op=power deed=condition condition={mired}"
    ));
    let hero = gm.first_hero();
    gm.gm(&format!("give-entry entry={net} to={hero}"));
    let link = gm.library.share(&hero).unwrap();
    assert!(!link.to_string().contains("Unused"));
    let (visitor, id) = Library::from_shared(&link).unwrap();
    assert!(format!("{:?}", visitor.sheet(&id).unwrap()).contains("is Mired"));
}
