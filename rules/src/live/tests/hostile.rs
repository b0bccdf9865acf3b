//! Peers that say too much, or too often. `tests/formats` damages what they say.

use serde_json::json;

use super::room::Room;
use crate::campaign::testing::command;
use crate::campaign::{Game, Transcript};
use crate::live::{Deed, Outcome, Shut, difference};

#[test]
fn a_flood_is_dropped_and_other_seats_are_still_heard() {
    let mut room = Room::seated(Game::Medjan, 2);
    room.now += 10_000;
    let (peer, now) = (room.phones[0].peer.clone(), room.now);
    let deed =
        |number: u32| json!({ "deed": { "number": number, "is_first": true, "deed": "withdraw" } });
    let heard = (2..1_000)
        .filter(|&number| room.host.hear(&peer, &deed(number).to_string(), now, &mut room.gm));
    assert_eq!(heard.count(), 100);
    assert!(matches!(room.act(1, &command("damage amount=1")), Outcome::Done(..)));
    assert!(room.host.hear(&peer, &deed(2_000).to_string(), now + 50, &mut room.gm));
}

#[test]
fn what_is_too_large_is_neither_sent_nor_heard() {
    let mut room = Room::seated(Game::Medjan, 1);
    let deed = Deed::Do(
        room.hero(0),
        command("notes").with("notes", "x".repeat(1_000_000)),
        Transcript::app_dice(0),
    );
    let text = json!({ "deed": { "number": 2, "is_first": true, "deed": deed } }).to_string();
    assert!(room.phones[0].seat.send(deed).is_err());
    assert!(!room.host.hear(&room.phones[0].peer.clone(), &text, room.now, &mut room.gm));
}

#[test]
fn strangers_neither_crowd_the_gm_nor_keep_a_player_out() {
    let mut room = Room::seated(Game::Medjan, 1);
    let last = (0..9).fold(0, |_, _| room.knock());
    assert_eq!(room.host.overview(room.library()).knocks.len(), 8);
    assert_eq!(room.phones[last].seat.shut(), Some(Shut::Full));
    (0..500).for_each(|count| room.host.joined(&count.to_string()));
    room.reload_phone(0);
    room.settle();
    assert!(room.phones[0].seat.is_present());
}

#[test]
fn a_difference_leads_from_any_value_to_any_other() {
    let values = [
        json!(null),
        json!([]),
        json!([1, 2, 3]),
        json!([2, 3, 4]),
        json!([1, [], 3, 4]),
        json!([{ "a": 1 }, 2, [3]]),
        json!({ "a": [1], "b": null }),
        json!({ "a": [], "c": { "d": {} } }),
    ];
    for (before, after) in
        values.iter().flat_map(|one| values.iter().map(move |other| (one, other)))
    {
        let mut value = before.clone();
        if let Some(how) = difference::between(before, after) {
            difference::apply(&mut value, &how).unwrap();
        }
        assert_eq!(value, *after);
    }
    assert_eq!(difference::between(&values[2], &values[3]), Some(json!([1, 2, [4]])));
}
