//! The library at a live table.

use super::room::Room;
use crate::campaign::Game;
use crate::campaign::testing::command;
use crate::live::Outcome;

#[test]
fn a_seat_follows_the_players_part_of_the_library_and_takes_from_it() {
    let mut room = Room::seated(Game::Medjan, 1);
    let campaign = room.gm.table.campaign.clone();
    let made = room.gm.table.run(&campaign, "new-entry kind=item name=Plugh secret=Xyzzy hidden");
    let id = made.opened.unwrap().id;
    let take = command("take-entry").with("entry", &id);
    room.settle();
    assert!(!room.phones[0].heard.concat().contains("Plugh"));
    assert!(matches!(room.act(0, &take), Outcome::Refused(_)));
    room.rule(&campaign, &command("edit-entry hidden=false").with("entry", &id));
    room.settle();
    assert_eq!(room.phones[0].library.entry(&campaign, &id).unwrap().name, "Plugh");
    assert!(matches!(room.act(0, &take), Outcome::Done(..)));
    assert!(room.agrees(0) && !room.phones[0].heard.concat().contains("Xyzzy"));
    room.rule(&campaign, &command("delete-entry").with("entry", &id));
    room.settle();
    assert!(room.phones[0].library.entry(&campaign, &id).is_none());
}
