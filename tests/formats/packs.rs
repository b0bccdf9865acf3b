//! Packs, from one campaign's library to another's.

use serde_json::{Value, json};
use tableside_rules::campaign::{Game, Intake};
use tableside_rules::sheet::Packing;

use crate::formats::backup::{Backup, BadBackup};
use crate::formats::link::{self, BadLink};
use crate::formats::pack::{self, BadPack};
use crate::support::stocked::{SECRET, STOCKED, Stocked};

impl Stocked {
    #[track_caller]
    fn import(&mut self, pack: &Value, overruled: &[String]) -> Intake {
        let pack = pack::read(&pack::write(pack)).unwrap();
        self.take(self.library().plan_pack(&self.campaign, &pack, overruled, 7).unwrap())
    }

    #[track_caller]
    fn refusal(&self, pack: &Value) -> String {
        self.library().plan_pack(&self.campaign, pack, &[], 7).unwrap_err().message
    }

    fn version(&self, version: u64) -> Value {
        self.pack(&Packing { version, ..self.everything(false) })
    }

    fn first(&self) -> Value {
        self.pack(&self.everything(true))["entries"][0].take()
    }
}

/// A campaign that has written a sword, another that has imported it, and the sword's id.
fn two_tables() -> (Stocked, Stocked, String) {
    let [mut author, mut reader] = [1, 2].map(|seed| Stocked::empty(Game::Medjan, seed));
    let sword = author.run("new-entry kind=item name=Emberfang secret=Stolen");
    assert_eq!(reader.import(&author.version(10), &[]).adds, ["Emberfang"]);
    (author, reader, sword)
}

#[test]
fn every_kind_of_entry_arrives_whole_and_only_once_by_file_or_link() {
    for author in STOCKED.iter() {
        let (packing, mut reader) = (author.everything(true), Stocked::empty(author.game, 2));
        let sent = author.pack(&packing);
        assert_eq!(reader.import(&sent, &[]).adds.len(), packing.ids.len());
        assert_eq!(reader.pack(&packing), sent, "{:?}", author.game);
        let linked = pack::read(&link::file(&format!("#/share/{}", link::pack(&sent)))).unwrap();
        for again in [reader.import(&linked, &[]), author.clone().import(&sent, &[])] {
            assert_eq!((again.unchanged.len(), again.applied), (packing.ids.len(), None));
        }
    }
}

#[test]
fn secrets_leave_only_when_the_gm_chooses() {
    for author in STOCKED.iter() {
        let has_it =
            |secrets| author.pack(&author.everything(secrets)).to_string().contains(SECRET);
        assert_eq!([has_it(false), has_it(true)], [false, true]);
    }
}

#[test]
fn a_newer_pack_updates_and_leaves_what_the_campaign_hid_or_keeps_secret() {
    let (mut author, mut reader, sword) = two_tables();
    reader.run(&format!("edit-entry entry={sword} hidden"));
    author.run(&format!("edit-entry entry={sword} name=Ashfang"));
    let with_secret = author.pack(&Packing { version: 20, ..author.everything(true) });
    assert_eq!(reader.import(&with_secret, &[]).updates, ["Ashfang (was Emberfang)"]);
    author.run(&format!("edit-entry entry={sword} description=Cold"));
    assert_eq!(reader.import(&author.version(30), &[]).updates, ["Ashfang"]);
    let held = reader.first();
    assert_eq!(
        json!([held["description"], held["secret"], held["hidden"]]),
        json!(["Cold", "Stolen", true])
    );
    assert_eq!(reader.everything(false).ids, [sword]);
}

#[test]
fn an_older_pack_and_the_same_one_again_replace_nothing_unless_asked() {
    let (mut author, mut reader, sword) = two_tables();
    let old = author.version(10);
    author.run(&format!("edit-entry entry={sword} name=Ashfang"));
    reader.import(&author.version(20), &[]);
    let rival = |intake: Intake| (intake.rivals[0].why, intake.applied.is_some());
    assert_eq!(rival(reader.import(&old, &[])), ("Yours is from a newer pack", false));
    assert!(!rival(author.import(&old, &[])).1);
    reader.run(&format!("edit-entry entry={sword} name=Mine"));
    for version in [20, 30] {
        let again = reader.import(&author.version(version), &[]);
        assert_eq!(rival(again), ("You changed it since you imported it", false));
    }
    author.run(&format!("edit-entry entry={sword} name=Theirs"));
    let (newer, sword) = (author.version(40), [sword]);
    assert_eq!(
        rival(reader.import(&newer, &sword)),
        ("You changed it, and so has the pack", false)
    );
    assert_eq!(reader.first()["name"], "Mine");
    reader.import(&newer, &[]);
    assert_eq!(reader.first()["name"], "Theirs");
    reader.import(&old, &sword);
    assert_eq!(reader.first()["name"], "Emberfang");
}

#[test]
fn a_chosen_entry_brings_those_that_it_needs_and_no_others() {
    let mut author = Stocked::empty(Game::Medjan, 1);
    let [tooth, _, wolf, pack] =
        ["item name=Tooth", "item name=Spoon", "foe name=Wolf", "group name=Pack"]
            .map(|entry| author.run(&format!("new-entry kind={entry}")));
    author.run(&format!("edit-entry entry={wolf} part=body of=loot add={tooth}"));
    author.run(&format!("edit-entry entry={pack} part=body add={wolf}"));
    let sent = author.pack(&Packing { ids: vec![pack], ..author.everything(false) });
    assert_eq!(Stocked::empty(Game::Medjan, 2).import(&sent, &[]).adds, ["Tooth", "Wolf", "Pack"]);
}

fn table(id: &str, next: &str) -> Value {
    let row =
        json!({ "id": "r", "weight": 1, "lots": [{ "id": "l", "entry": next, "count": "1" }] });
    json!({ "id": id, "kind": "table", "name": id, "body": { "rows": [row] } })
}

#[test]
fn a_pack_for_another_game_a_damaged_one_and_one_past_the_limits_are_refused() {
    let (author, reader, sword) = two_tables();
    let entry = |id: usize| json!({ "id": format!("e{id}"), "kind": "condition", "name": "Damp" });
    let many = |count| Value::from_iter((0..count).map(entry));
    for (pointer, value, words) in [
        ("/game", json!("arda"), "This pack is for Arda"),
        ("/game", json!("chess"), "a game that this version lacks"),
        ("/version", json!("new"), "its “version” is missing"),
        ("/entries", json!({}), "its “entries” is missing"),
        ("/entries", json!([entry(1), entry(1)]), "entry 2 has no “id” of its own"),
        ("/entries", json!([{ "id": "a" }]), "entry 1 lacks its “kind”"),
        ("/entries", many(3_001), "at most 3000 entries, not 3001"),
        ("/entries", many(3_000), "library can have at most 3000 entries, not 3001"),
        (
            "/entries",
            json!([table("Road", "Wood"), table("Wood", "Road")]),
            "“Road” → “Wood” → “Road”",
        ),
        (
            "/entries/0",
            json!({ "id": sword, "kind": "race", "name": "" }),
            "has the id of “Emberfang”",
        ),
        ("/entries/0/id", json!("item-sword"), "has no “id”"),
        ("/entries/0/kind", json!("spoon"), "entry 1 can’t be read"),
        ("/entries/0/name", json!("n".repeat(201)), "at most 200 characters"),
        ("/entries/0/body/saved", json!(7), "“Emberfang”"),
    ] {
        let mut pack = author.version(20);
        *pack.pointer_mut(pointer).unwrap() = value;
        let why = reader.refusal(&pack);
        assert!(why.contains(words), "{pointer}: {why}");
    }
}

#[test]
fn a_file_that_is_no_pack_says_what_it_is() {
    let (author, ..) = two_tables();
    let file = pack::write(&author.version(1));
    let linked = format!("#/share/{}", link::pack(&author.version(1)));
    assert!(matches!(pack::read(&file[..file.len() - 9]), Err(BadPack::NotJson(_))));
    for (text, fault) in [
        (author.device.backup(), BadPack::Backup),
        ("[]".to_owned(), BadPack::NotOurs),
        (file.replace("\"format\":2", "\"format\":3"), BadPack::TooNew),
        (file.replace("Ember", "\u{fffd}"), BadPack::NotUtf8),
        (" ".repeat(pack::MAX_BYTES + 1), BadPack::TooLarge),
        (linked[..linked.len() - 9].to_owned(), BadPack::Link(BadLink::Damaged)),
    ] {
        assert_eq!(pack::read(&text), Err(fault));
    }
    assert_eq!(Backup::read(&file), Err(BadBackup::Pack));
}
