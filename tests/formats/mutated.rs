//! Damaged input is refused whole, or else works on every screen.
//!
//! `TABLESIDE_SEEDS=100..200` runs other seeds, such as the one that a failure names.

use std::ops::Range;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tableside_rules::campaign::{Key, Kind, Library};

use crate::formats::backup::Backup;
use crate::formats::{link, pack};
use crate::support::device::{Device, command};
use crate::support::played::{PLAYED, Played};
use crate::support::sitting::Sitting;
use crate::support::stocked::{IN_ROWS, STOCKED, Stocked};
use crate::support::{Rng, mutate, pick, readers};

/// Far longer than any case takes, even in a debug build on a busy machine.
const HANG: Duration = Duration::from_secs(60);

fn seeds(usual: u64) -> Range<u64> {
    let Ok(asked) = std::env::var("TABLESIDE_SEEDS") else { return 0..usual };
    let (from, to) = asked.split_once("..").expect("seeds such as 100..200");
    from.parse().unwrap()..to.parse().unwrap()
}

/// Runs a case for each seed, taking the games in turn. A case says whether its input was accepted.
fn for_each_seed(usual: u64, case: fn(&mut Rng, &mut Device, &Played) -> bool) {
    let (played, seeds) = (&*PLAYED, seeds(usual));
    let (report, reports) = channel();
    let own = seeds.clone();
    std::thread::spawn(move || {
        for seed in own {
            let played = &played[seed as usize % played.len()];
            let mut device =
                Device { library: played.device.library.clone(), ..Device::new(!seed) };
            report.send(case(&mut Rng::seed_from_u64(seed), &mut device, played)).unwrap();
        }
    });
    let mut accepted = 0;
    for seed in seeds.clone() {
        match reports.recv_timeout(HANG) {
            Ok(was) => accepted += usize::from(was),
            Err(RecvTimeoutError::Timeout) => panic!("seed {seed} hangs"),
            Err(RecvTimeoutError::Disconnected) => panic!("seed {seed} panics"),
        }
    }
    let all = seeds.count();
    println!("{accepted} of {all} were accepted");
    assert!(all < 20 || accepted >= all / 10, "too few cases got past the reader");
}

/// A record that is mostly of the same game, and sometimes of another.
fn donor(rng: &mut Rng, played: &Played, kind: Kind) -> Value {
    let device = if rng.random_ratio(1, 6) { &pick(rng, &PLAYED).device } else { &played.device };
    device.library.json(pick(rng, &device.keys(kind))).unwrap()
}

fn any_key(rng: &mut Rng, device: &Device) -> Key {
    use Kind::{Campaign, Character, Fight, Log};
    let kinds = [Character, Character, Character, Fight, Fight, Campaign, Campaign, Log];
    let keys = device.keys(*pick(rng, &kinds));
    pick(rng, &keys).clone()
}

fn damage(rng: &mut Rng, record: &mut Value, played: &Played, kind: Kind) {
    let donor = donor(rng, played, kind);
    mutate::json(rng, record, &donor);
}

/// Now and then the text is damaged too.
fn garbled(rng: &mut Rng, text: String) -> String {
    if rng.random_ratio(1, 10) { mutate::text(rng, &text) } else { text }
}

#[test]
fn records() {
    for_each_seed(150, |rng, device, played| {
        let key = any_key(rng, device);
        let mut saved: Value = serde_json::from_str(&device.stored(&key).unwrap()).unwrap();
        damage(rng, &mut saved["record"], played, key.kind);
        readers::record(device, &key, &garbled(rng, saved.to_string()))
    });
}

#[test]
fn records_at_their_limits() {
    for_each_seed(15, |rng, device, played| {
        let key = match rng.random_range(0..6) {
            0 => Key::new(Kind::Fight, &played.fight),
            1 => Key::new(Kind::Campaign, &played.campaign),
            _ => Key::new(Kind::Character, pick(rng, &played.heroes).as_str()),
        };
        let mut saved: Value = serde_json::from_str(&device.stored(&key).unwrap()).unwrap();
        let accepts = |record: &Value| Library::default().load(key.clone(), record).is_ok();
        mutate::to_the_limits(rng, &mut saved["record"], &accepts);
        readers::record(device, &key, &saved.to_string())
    });
}

/// Gives a ledger counts and totals at the ends of their ranges, on any of its paths.
fn mutate_ledger(rng: &mut Rng, record: &mut Value) {
    let parts = record.pointer_mut("/ledger/parts").and_then(Value::as_object_mut);
    for trail in parts.into_iter().flat_map(|parts| parts.values_mut()) {
        let stamp = *pick(rng, &["0000010", "ffffff4294967295", "0000011 0000024294967294", ""]);
        let path = *pick(rng, &["", ".", "é.é!", "state.damage", "gear.items", "gear.items.x!"]);
        trail["seen"] = stamp.into();
        trail["stamps"][path] = stamp.into();
        trail["sums"][path] = "ffffff9:2147483647 up:2147483647 down:-2147483648".into();
        trail["lines"] = serde_json::json!([[stamp, u32::MAX]]);
    }
}

#[test]
fn deletions() {
    for_each_seed(60, |rng, device, played| {
        let tables = device.library.tables(&played.campaign);
        let table = &pick(rng, &Vec::from_iter(tables.iter().filter(|table| table.edited))).spec.id;
        let (subject, verb) = match rng.random_range(0..5) {
            0 => (pick(rng, &played.heroes), "delete"),
            1 => (&played.fight, "end"),
            _ if table.starts_with("region-") => (&played.campaign, "delete-region"),
            _ => (&played.campaign, "reset-table"),
        };
        let (command, dice) = (command(verb).with("table", table), device.dice());
        let changes = device.library.apply(subject, &command, &dice).unwrap().changes;
        let Some(deletion) = device.library.deletions(&changes).pop() else { return false };
        device.library.commit(changes);
        let (mut about, mut records) = (deletion.about(), deletion.records);
        match records.first_mut().filter(|_| rng.random()) {
            Some((key, record)) => damage(rng, record, played, key.kind),
            None => damage(rng, &mut about, played, Kind::Campaign),
        }
        let text = Backup { records, deletion: about, ..Backup::default() }.write(Vec::new());
        readers::deletion(device, &garbled(rng, text))
    });
}

#[test]
fn links() {
    for_each_seed(100, |rng, device, played| {
        let hero = pick(rng, &played.heroes);
        let (mut shared, kind, id) = match rng.random_range(0..5) {
            0 => (device.library.invite(&played.campaign), Kind::Campaign, "invite"),
            4 => (device.library.send_to_players(&played.campaign, None), Kind::Campaign, "invite"),
            1 => (device.library.share_as(hero, false), Kind::Campaign, "id"),
            _ => (device.library.share_as(hero, true), Kind::Character, "id"),
        };
        let shared = shared.as_mut().unwrap();
        if rng.random_ratio(1, 4) {
            // It was taken in once before, so the two copies have something in common.
            *device = Device::new(rng.random());
            let adopted = device.library.adopt(shared, 0).unwrap();
            device.library.commit(adopted.changes);
            device.tour(&adopted.opened.unwrap(), 6);
        } else if rng.random_ratio(1, 3) {
            *device = Device::new(rng.random());
        }
        match shared.get_mut("heroes").filter(|_| rng.random()) {
            Some(party) => damage(rng, &mut party[hero], played, Kind::Character),
            None => damage(rng, &mut shared[<&str>::from(kind)], played, kind),
        }
        match rng.random_range(0..10) {
            0 => shared[id] = any_key(rng, &played.device).id.into(),
            1 => mutate_ledger(rng, &mut shared[<&str>::from(kind)]),
            _ => {}
        }
        let message = format!("Look: https://example.org/#/share/{}", link::pack(shared));
        readers::link(device, &garbled(rng, message))
    });
}

#[test]
fn backups() {
    for_each_seed(40, |rng, device, played| {
        let mut file: Value = serde_json::from_str(&device.backup()).unwrap();
        let [key, other] = [any_key(rng, device), any_key(rng, device)];
        let name = |id| crate::formats::record::storage_key(&Key::new(key.kind, id));
        let mut saved = file["records"][name(&key.id)].clone();
        damage(rng, &mut saved["record"], played, key.kind);
        // Sometimes it comes under another record's id, or as a second copy.
        let copy = "copy0copy0copy".to_owned();
        file["records"][name(*pick(rng, &[&key.id, &key.id, &key.id, &other.id, &copy]))] = saved;
        if rng.random_ratio(1, 8) {
            *device = Device::new(rng.random());
        }
        readers::backup(device, &garbled(rng, file.to_string()))
    });
}

#[test]
fn pasted_tables() {
    for_each_seed(100, |rng, device, played| {
        let tables = device.library.tables(&played.campaign);
        let table = rng.random_range(0..tables.len());
        let mut lines = tables[table].lines.clone();
        if lines.is_empty() || rng.random_ratio(1, 8) {
            lines.clone_from(&pick(rng, &tables).lines);
        }
        for cell in lines.iter_mut().flatten() {
            if rng.random_ratio(1, 40) {
                *cell = (*pick(rng, mutate::WORDS)).to_owned();
            }
        }
        let separator = *pick(rng, &["\t", "\t", "\t", ",", ";", " | ", "  "]);
        let mut text = lines.iter().map(|line| line.join(separator) + "\n").collect::<String>();
        if rng.random_ratio(2, 3) {
            text = mutate::text(rng, &text);
        }
        readers::pasted(device, &played.campaign, table, &text)
    });
}

#[test]
fn packs() {
    for_each_seed(60, |rng, _, _| {
        let (author, other) = (pick(rng, &STOCKED), pick(rng, &STOCKED));
        let mut sent = author.pack(&author.everything(true));
        let donor = other.pack(&other.everything(true));
        let all = sent["entries"].as_array_mut().unwrap();
        *all = vec![pick(rng, all).clone()];
        let part = if rng.random_ratio(1, 8) { &mut sent } else { &mut sent["entries"][0] };
        mutate::json(rng, part, &donor);
        let file = if sent.is_object() { pack::write(&sent) } else { sent.to_string() };
        readers::pack(&mut Stocked::empty(author.game, 2), &garbled(rng, file))
    });
}

#[test]
fn pasted_entries() {
    for_each_seed(60, |rng, _, _| {
        let (author, category) = (pick(rng, &STOCKED), *pick(rng, &IN_ROWS));
        let mut text = author.csv(category, true).unwrap();
        if rng.random() {
            // Without Data, each entry is built from its cells alone.
            text = text.replacen("\"Data\"", "\"Spare\"", 1);
        }
        let mut cell = |own| if rng.random_ratio(1, 30) { *pick(rng, mutate::WORDS) } else { own };
        let mut text = text.split("\",\"").map(&mut cell).collect::<Vec<_>>().join("\",\"");
        if rng.random() {
            text = mutate::text(rng, &text);
        }
        readers::rows(&mut Stocked::empty(author.game, 2), category, &text)
    });
}

#[test]
fn dice_text() {
    for_each_seed(300, |rng, device, played| {
        let dice = *pick(rng, mutate::DICE);
        readers::dice(device, &played.campaign, &mutate::text(rng, dice))
    });
}

/// One of the messages, with values from itself or another.
fn damaged_message(rng: &mut Rng, messages: &[String]) -> String {
    let [mut message, donor] =
        [(); 2].map(|()| serde_json::from_str::<Value>(pick(rng, messages).as_str()).unwrap());
    mutate::json(rng, &mut message, &donor);
    garbled(rng, message.to_string())
}

#[test]
fn messages_from_a_seat() {
    for_each_seed(60, |rng, device, played| {
        let mut sitting = Sitting::new(device, played);
        let message = damaged_message(rng, &sitting.seats_messages());
        sitting.tell_host(&message)
    });
}

#[test]
fn messages_from_a_host() {
    for_each_seed(60, |rng, device, played| {
        let mut sitting = Sitting::new(device, played);
        let message = damaged_message(rng, &sitting.hosts_messages());
        sitting.tell_seat(&message)
    });
}
