//! The journal and the stash at a live table.

use super::room::Room;
use crate::campaign::Game;
use crate::campaign::testing::command;
use crate::live::Outcome;
use crate::sheet::{Block, Command};

/// Gives the id of the page that the GM's command opens, if any.
fn gm(room: &mut Room, line: &str) -> String {
    let campaign = room.gm.table.campaign.clone();
    let opened = room.gm.table.run(&campaign, line).opened;
    room.settle();
    opened.map(|key| key.id).unwrap_or_default()
}

/// The first button with this label in an offer on the first seat's own device.
fn offered(room: &Room, line: &str, label: &str) -> Command {
    let offer = room.phones[0].library.offer(&room.hero(0), &command(line)).unwrap();
    let rows =
        offer.sections.iter().flat_map(|section| &section.blocks).flat_map(|block| match block {
            Block::Rows(rows) => &rows[..],
            _ => &[],
        });
    rows.flat_map(|row| &row.buttons).find(|button| button.label == label).unwrap().command.clone()
}

#[test]
fn a_seat_buys_and_sells_from_its_own_phone() {
    for &game in Game::ALL {
        let mut room = Room::seated(game, 1);
        let page = gm(&mut room, "new-person name=Bartol met");
        gm(&mut room, &format!("open-shop page={page}"));
        gm(&mut room, &format!("add-stock page={page} name=Lantern"));
        let (id, browse) = (room.gm.table.campaign.clone(), format!("browse page={page}"));
        let item = offered(&room, &browse, "Buy").get("item").unwrap().to_owned();
        gm(&mut room, &format!("edit-stock page={page} item={item} coins=10"));
        gm(&mut room, "add-coins coins=40");
        gm(&mut room, "split-coins");
        let held = |room: &Room| {
            let shelf = &room.phones[0].library.shelf;
            let stage = shelf.stage(shelf.character(&room.hero(0)).unwrap()).unwrap();
            (
                stage.coins(0),
                stage.goods(0).into_iter().find(|good| good.name == "Lantern").map(|good| good.id),
            )
        };
        let (before, buy) = (held(&room).0, offered(&room, &browse, "Buy"));
        assert!(matches!(room.act(0, &buy), Outcome::Done(..)), "{game:?}");
        assert!(matches!(room.act(0, &buy), Outcome::Refused(_)), "{game:?}: there was only one");
        let (coins, lantern) = held(&room);
        assert_eq!(coins, before - 10, "{game:?}");
        room.act(0, &command("to-stash").with("item", lantern.unwrap()));
        assert_eq!(room.phones[0].library.stash(&id).unwrap().items[0].name, "Lantern");
        let sell = offered(&room, &browse, "Sell");
        room.act(0, &sell);
        assert!(held(&room).0 > coins && room.agrees(0), "{game:?}");
        let hand = command("hand-over").with("to", &room.heroes()[1]);
        assert!(matches!(room.act(0, &hand), Outcome::Refused(_)));
    }
}

#[test]
fn a_seat_follows_the_players_part_and_is_sent_none_of_it_twice() {
    let mut room = Room::seated(Game::ALL[0], 1);
    let id = room.gm.table.campaign.clone();
    let pages: Vec<String> =
        (0..4).map(|_| gm(&mut room, "new-session date=2026-11-28 notes=Plugh shared")).collect();
    let person = gm(&mut room, "new-person name=Bartol met");
    gm(&mut room, &format!("give-stats page={person} attack1=Xyzzy"));
    gm(&mut room, &format!("edit-session page={} shared=false", pages[0]));
    let seen = room.phones[0].library.journal(&id, true);
    assert_eq!((seen.sessions.len(), &seen), (3, &room.library().journal(&id, true)));
    assert!(!room.phones[0].heard.concat().contains("Xyzzy"));
    room.phones[0].heard.clear();
    room.gm.run("next");
    gm(&mut room, &format!("edit-session page={} secret=Hush", pages[1]));
    assert!(!room.phones[0].heard.concat().contains("pages "));
}

#[test]
fn what_a_seat_stashes_while_away_reaches_the_table() {
    let mut room = Room::seated(Game::ALL[0], 1);
    let (hero, stash) = (room.hero(0), offered(&room, "belongings", "To the stash"));
    room.disconnect(0);
    room.act_away(0, &hero, &stash);
    room.connect(0);
    room.settle();
    assert_eq!(room.library().stash(&room.gm.table.campaign).unwrap().items.len(), 1);
    assert!(room.agrees(0));
}
