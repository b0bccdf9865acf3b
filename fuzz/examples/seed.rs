//! Fills `corpus/` with real samples from every game.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tableside_fuzz::formats::backup::Backup;
use tableside_fuzz::formats::pack;
use tableside_fuzz::formats::record::storage_key;
use tableside_fuzz::support::mutate::DICE;
use tableside_fuzz::support::played::{PLAYED, Played};
use tableside_fuzz::support::stocked::{IN_ROWS, STOCKED};
use tableside_fuzz::support::sitting::Sitting;

const REAL_TABLES: &str = include_str!("../../rules/src/campaign/tests/real_tables.txt");

fn main() {
    let mut count = 0;
    let mut write = |target: &str, text: String| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
        count += 1;
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("sample-{count}")), text).unwrap();
    };
    DICE.iter().for_each(|&dice| write("dice", dice.to_owned()));
    for played @ Played { device, campaign, heroes, .. } in PLAYED.iter() {
        let mut host = device.clone();
        let mut sitting = Sitting::new(&mut host, played);
        for text in [sitting.seats_messages(), sitting.hosts_messages()].concat() {
            write("message", text);
        }
        let library = &device.library;
        write("backup", device.backup());
        write("link", format!("https://example.org/#/share/{}", device.link(&heroes[0])));
        heroes
            .iter()
            .for_each(|hero| write("link", library.share_as(hero, true).unwrap().to_string()));
        write("link", library.invite(campaign).unwrap().to_string());
        for key in library.keys_of("") {
            let mut saved: Value = serde_json::from_str(&device.stored(&key).unwrap()).unwrap();
            saved["key"] = storage_key(&key).into();
            write("record", saved.to_string());
            write("backup", Backup::of(library, vec![key], false, 0).write(Vec::new()));
        }
        let tables = library.tables(campaign);
        if let Some(place) = tables.iter().position(|table| table.spec.takes_any_dice()) {
            for case in REAL_TABLES.split("=== ").skip(1) {
                let text = case.split_once('\n').and_then(|(_, it)| it.split("\n==> ").next());
                write(
                    "pasted",
                    format!("{campaign} {place}\n{}", text.unwrap().replace('⇥', "\t")),
                );
            }
        }
        for (place, table) in tables.iter().enumerate() {
            for separator in ["\t", ",", " | "] {
                let lines: Vec<_> = table.lines.iter().map(|line| line.join(separator)).collect();
                write("pasted", format!("{campaign} {place}\n{}", lines.join("\n")));
            }
        }
    }
}
