//! Five years of weekly play fit in storage, and leave the players' link short.

use super::party::{Party, TODAY};
use crate::campaign::{Game, Kind};

/// Of the storage budget of 2,000,000 characters. The rest is for a party and its library.
const ALLOWED: usize = 1_200_000;

#[test]
fn a_journal_of_260_sessions_and_500_people_fits() {
    let mut party = Party::new(Game::ALL[0]);
    let words = |count: usize| "marsh_".repeat(count);
    // A tenth of it is written, field by field as a GM would. It grows no faster than that.
    for week in 1..=26 {
        for _ in 0..if week == 1 { 0 } else { 2 } {
            let page = party.opens("new-person");
            for (key, count) in [
                ("name", 2),
                ("role", 4),
                ("people", 1),
                ("place", 1),
                ("notes", 20),
                ("secret", 8),
            ] {
                party.gm(&format!("edit-person page={page} {key}={}", words(count)));
            }
            party.gm(&format!("edit-person page={page} met"));
        }
        (0..4).for_each(|_| party.find_coins(100));
        let page = party.opens(&format!("new-session {TODAY}"));
        for (key, count) in [("title", 4), ("notes", 300), ("secret", 20)] {
            party.gm(&format!("edit-session page={page} {key}={}", words(count)));
        }
        party.gm(&format!("share-recap page={page}"));
    }
    let volumes = party.backup().into_iter().filter(|(key, _)| key.kind == Kind::Journal);
    let size = 10 * volumes.map(|(_, json)| json.to_string().encode_utf16().count()).sum::<usize>();
    println!("260 sessions and 500 people take {size} characters");
    assert!(size <= ALLOWED, "{size}");
    let sent = party.player(1).library().journal(&party.id, true);
    assert_eq!((sent.sessions.len(), sent.people.len()), (2, 12));
}
