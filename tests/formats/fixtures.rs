//! What an earlier version saved opens with the same choices, rolls, numbers and commands.
//!
//! `docs/formats.md` says what is in `tests/fixtures/`, and when it may change.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use tableside_rules::campaign::{Command, Game, Key, Kind, Library, Transcript};
use tableside_rules::sheet::{Field, Input, Offer};

use crate::formats::backup::Backup;
use crate::formats::link;
use crate::formats::record::{self, FORMAT};
use crate::support::device::{Device, NOW, command};
use crate::support::played::Played;
use crate::support::screen::{Control, Screen, Use};

const DELETED: &str = "tableside:deleted:1";

/// Choices that an earlier version offered wrongly, after the command that offered them.
const CORRECTED: &[(&str, &str)] = &[("roll-damage spell=second-wind", "patient=")];
/// Saved fields that only said what "Roll everything" might roll again. It now rerolls nothing.
const RETIRED: &[&str] = &["region_rolled", "class_rolled"];
/// Saved fields that are now a character's effects. Their numbers and timers are checked instead.
const NOW_EFFECTS: &[&str] =
    &["adjustments", "conditions", "effects", "sprint", "weak", "resistant", "immune", "grip"];
/// Verbs whose form is now a sentence. They must still be taken, but their fields are others.
const NOW_SENTENCES: &[&str] = &["condition", "add-condition"];
/// Medjan's own verbs for a sheet's conditions. Every game now has `add-condition` and `end-condition`.
const REPLACED: &[&str] = &["conditions", "condition condition=deaf"];
/// Arda's own, and how it is written now: for a condition, and for a god's aspect.
const RENAMED: &[(&str, &str)] =
    &[("end effect=", "end-condition condition="), ("end effect=", "forsake aspect=")];
/// Fields whose place a trait has taken, after the command that had them.
const NOW_TRAITS: &[(&str, &str)] = &[("about", "immune")];

/// By a record's id and the name of a number or a command: the value, or what the command offers.
type Facts = BTreeMap<[String; 2], BTreeSet<String>>;

struct Fixture(PathBuf);

impl Fixture {
    fn of(format: u64, game: Game) -> Self {
        let root = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
        Self(root.join(format!("tests/fixtures/format-{format}/{}", game.info().id)))
    }

    /// Every game has one in the current format, and in each since it was added.
    fn all() -> impl Iterator<Item = Self> {
        let wanted = |format, game| {
            Some(Self::of(format, game)).filter(|fixture| format == FORMAT || fixture.0.exists())
        };
        let formats = move |&game| (1..=FORMAT).filter_map(move |format| wanted(format, game));
        Game::ALL.iter().flat_map(formats)
    }

    /// Side by side, so that one that fails hides no other.
    fn each(check: impl Fn(Self) + Sync) {
        std::thread::scope(|scope| Self::all().for_each(|one| _ = scope.spawn(|| check(one))));
    }

    fn read(&self, file: &str) -> String {
        let path = self.0.join(file);
        fs::read_to_string(&path).unwrap_or_else(|fault| panic!("{path:?}: {fault}"))
    }

    fn storage(&self) -> BTreeMap<String, String> {
        serde_json::from_str(&self.read("storage.json")).unwrap()
    }

    fn stored_device(&self) -> Device {
        let mut device = Device::new(0);
        for (name, text) in self.storage().iter().filter(|(name, _)| *name != DELETED) {
            assert_eq!(device.load(&record::record_key(name).unwrap(), text), Ok(()), "{name}");
        }
        device
    }

    /// A later version may show and offer more, but nothing less and nothing else.
    /// With `shared`, the library holds just that hero, whose lines start with `link`.
    fn assert_shows(&self, library: &Library, facts: &Facts, shared: Option<&str>) {
        let (expected, mut lost, mut checked) = (self.read("expected.tsv"), Vec::new(), 0);
        for line in expected.lines() {
            let cells: Vec<&str> = line.split('\t').collect();
            let [id, name, values @ ..] = &cells[..] else { panic!("{line}") };
            if shared.is_some() != (*id == "link") || REPLACED.contains(name) {
                continue;
            }
            let now = facts.get(&[id.to_string(), name.to_string()]).cloned();
            let mut forms = RENAMED.iter().map(|(old, new)| name.replace(old, new));
            let taken = |form: String| still_taken(library, shared.unwrap_or(id), &form);
            let now = now.or_else(|| forms.find_map(taken));
            let is_corrected = |value: &str| {
                NOW_SENTENCES.contains(&name.split(' ').next().unwrap())
                    || CORRECTED
                        .iter()
                        .chain(NOW_TRAITS)
                        .any(|(of, start)| of == name && value.starts_with(start))
            };
            if !now.as_ref().is_some_and(|now| {
                values.iter().all(|&value| now.contains(value) || is_corrected(value))
            }) {
                lost.push(format!("{line}\n  is now {now:?}"));
            }
            checked += 1;
        }
        assert!(checked > 20 && lost.is_empty(), "{:?}:\n{}", self.0, lost.join("\n"));
    }
}

fn written(command: &Command) -> String {
    let json = serde_json::to_value(command).unwrap();
    let args = json["args"].as_object().into_iter().flatten();
    // An adjustment's `called` is a label, and so is free to change.
    let args = args.filter(|(key, _)| *key != "called");
    args.fold(command.verb().to_owned(), |line, (key, value)| {
        format!("{line} {key}={}", value.as_str().unwrap().escape_debug())
    })
}

/// What a command offers that no button sends in just that form any more, if it still works.
fn still_taken(library: &Library, subject: &str, written: &str) -> Option<BTreeSet<String>> {
    let mut words: Vec<String> = Vec::new();
    for word in written.split(' ') {
        match words.last_mut() {
            Some(value) if !word.contains('=') => *value += &format!(" {word}"),
            _ => words.push(word.to_owned()),
        }
    }
    let args = words.iter().filter_map(|word| word.split_once('='));
    let command =
        args.fold(Command::new(&words[0]), |command, (key, value)| command.with(key, value));
    match library.offer(subject, &command) {
        Ok(offer) => Some(offered(offer)),
        Err(_) => library
            .apply(subject, &command.anyway(), &Transcript::app_dice(0))
            .ok()
            .map(|_| BTreeSet::new()),
    }
}

fn offered(offer: Offer) -> BTreeSet<String> {
    let mut all: BTreeSet<String> = offer.fields.iter().flat_map(choices).collect();
    all.extend(offer.numbers.iter().map(|one| format!("#{}={}", one.key, one.total())));
    let headline = offer.odds.and_then(|odds| odds.headline);
    all.extend(headline.map(|outcome| format!("#chance={:.5}", outcome.chance)));
    all
}

fn choices(field: &Field) -> Vec<String> {
    match &field.input {
        Input::One(choices) | Input::Many(choices) => {
            choices.iter().map(|choice| format!("{}={}", field.key, choice.id)).collect()
        }
        _ => vec![field.key.clone()],
    }
}

/// The offers of those in `opened` are looked into, for their choices, numbers and odds.
fn facts_in(library: &Library, screen: Screen, opened: &str) -> Facts {
    let mut facts = Facts::new();
    for (id, name, value) in screen.numbers {
        facts.entry([id, format!("#{name}")]).or_default().insert(value.to_string());
    }
    for Control { subject, command, how } in screen.controls {
        let held = facts.entry([subject.clone(), written(&command)]).or_default();
        match how {
            Use::Types(field) => held.extend(choices(&field)),
            Use::Opens if subject == opened && command.verb() != "adjust" => {
                held.extend(offered(library.offer(&subject, &command).unwrap()));
            }
            _ => {}
        }
    }
    facts
}

fn facts(library: &Library) -> Facts {
    let mut screen = Screen::default();
    let campaign = library.campaigns().remove(0);
    screen.campaign(library, &campaign.id, &Transcript::app_dice(0));
    // Whom the race roller makes is up to the app's dice, which are no part of a format.
    screen.controls.retain(|control| control.command.get("then").is_none());
    library.party(&campaign.id).iter().for_each(|hero| screen.character(library, &hero.id));
    for fight in library.fights(&campaign.id) {
        for who in screen.fight(library, &fight.id) {
            screen.moves(library, &fight.id, &who, 1);
        }
    }
    facts_in(library, screen, &campaign.heroes[0].0)
}

fn facts_of_link(data: &str) -> Facts {
    let (library, id) = Library::from_shared(&link::unpack(data).unwrap()).unwrap();
    let mut screen = Screen::default();
    screen.character(&library, &id);
    let facts = facts_in(&library, screen, "").into_iter();
    facts.map(|([_, name], values)| (["link".to_owned(), name], values)).collect()
}

/// Every value that was saved is still there. A later version may save further fields.
#[track_caller]
fn assert_keeps(now: &Value, saved: &Value, place: &str) {
    let is_kept = |name: &str| !RETIRED.contains(&name) && !NOW_EFFECTS.contains(&name);
    match (now, saved) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, part) in fields.iter().filter(|(name, _)| is_kept(name)) {
                assert_keeps(&now[name], part, &format!("{place}/{name}"));
            }
        }
        (Value::Array(now), Value::Array(saved)) => {
            // Mana & Ki kept resistances among a hero's things, and they are effects too.
            let saved: Vec<_> = saved.iter().filter(|one| one["kind"] != "defence").collect();
            assert_eq!(now.len(), saved.len(), "{place}");
            now.iter().zip(saved).for_each(|(now, saved)| assert_keeps(now, saved, place));
        }
        _ => assert_eq!(now, saved, "{place}"),
    }
}

#[test]
fn stored_records_show_the_same_numbers_and_commands() {
    Fixture::each(|fixture| {
        let library = fixture.stored_device().library;
        fixture.assert_shows(&library, &facts(&library), None);
    });
}

#[test]
fn stored_records_keep_their_choices_and_rolls_when_saved_again() {
    Fixture::each(|fixture| {
        let mut device = fixture.stored_device();
        // A fight's commands make the game read everyone into its own types, and write them back.
        let fight = device.run(&device.keys(Kind::Campaign)[0].id, "new-fight party");
        device.run(&fight, "end");
        for fight in device.keys(Kind::Fight) {
            let name = device.library.tracker(&fight.id).unwrap().name;
            device.must(&fight.id, &Command::new("name").with("name", name));
        }
        for (name, text) in fixture.storage() {
            let Some(key) = record::record_key(&name) else { continue };
            let saved = record::read(&text).unwrap().record;
            assert_keeps(&device.library.json(&key).unwrap(), &saved, &name);
        }
    });
}

#[test]
fn the_timers_of_a_format_1_fight_move_onto_their_bearers() {
    for &game in Game::ALL {
        let fixture = Fixture::of(1, game);
        let mut device = fixture.stored_device();
        let mut fights = fixture.storage().into_iter().filter(|(name, _)| name.contains(":fight:"));
        let is_running = |(name, text): (String, String)| {
            let fight = record::read(&text).unwrap().record;
            (fight["round"] != 0).then(|| (record::record_key(&name).unwrap().id, fight))
        };
        let (id, fight) = fights.find_map(is_running).unwrap();
        device.run(&id, "name name=Renamed");
        assert!(device.library.json(&Key::new(Kind::Fight, &id)).unwrap()["effects"].is_null());
        for timer in fight["effects"].as_array().unwrap() {
            let mut places = fight["places"].as_array().unwrap().iter();
            let last = &places.find(|place| place["id"] == timer["until"]["of"]).unwrap()["turn"];
            let turns = timer["until"]["round"].as_u64().unwrap() - last.as_u64().unwrap();
            let tracker = device.library.tracker(&id).unwrap();
            let bearer = tracker.combatants.iter().find(|one| one.id == timer["on"]).unwrap();
            let chip =
                bearer.summary.chips.iter().find(|chip| chip.label == timer["name"]).unwrap();
            let lasts =
                if turns == 1 { "next turn ends".to_owned() } else { format!("{turns} rounds") };
            let hurts = timer["damage"].as_str().map(|dice| format!("takes {dice} "));
            assert!(chip.detail.contains(&lasts), "{game:?}: {chip:?}");
            assert!(chip.detail.contains(&hurts.unwrap_or_default()), "{game:?}: {chip:?}");
        }
    }
}

#[test]
fn a_backup_imports_whole() {
    Fixture::each(|fixture| {
        let (mut device, stored) = (Device::new(0), fixture.stored_device());
        let import = device.plan(&fixture.read("backup.json")).unwrap();
        assert_eq!(import.faults, [""; 0]);
        device.library.commit(import.changes);
        // Each device stamps its changes under an id of its own.
        let [imported, stored] = [device, stored].map(|one| {
            let mut file: Value = serde_json::from_str(&one.backup()).unwrap();
            for saved in file["records"].as_object_mut().unwrap().values_mut() {
                saved
                    .pointer_mut("/record/ledger")
                    .and_then(Value::as_object_mut)
                    .map(|own| own.remove("me"));
                saved["record"]
                    .as_object_mut()
                    .unwrap()
                    .retain(|_, field| *field != serde_json::json!({}));
            }
            file
        });
        assert_eq!(imported, stored);
    });
}

#[test]
fn a_link_shows_the_same_numbers_and_holds_the_same_hero() {
    Fixture::each(|fixture| {
        let data = link::data_in(&fixture.read("link.txt")).unwrap();
        let (shared, id) = Library::from_shared(&link::unpack(&data).unwrap()).unwrap();
        fixture.assert_shows(&shared, &facts_of_link(&data), Some(&id));
        let key = Key::new(Kind::Character, &id);
        let [sent, stored] = [shared, fixture.stored_device().library].map(|library| {
            let mut hero = library.json(&key).unwrap();
            hero.as_object_mut()
                .unwrap()
                .retain(|field, _| !["ledger", "gm_notes"].contains(&&**field));
            hero
        });
        assert_eq!(sent, stored);
    });
}

#[test]
fn an_invite_brings_the_same_house_rules() {
    Fixture::each(|fixture| {
        let shared = link::unpack(&link::data_in(&fixture.read("invite.txt")).unwrap()).unwrap();
        let (mut library, stored) = (Library::default(), fixture.stored_device());
        library.commit(library.receive(&shared, &Command::new("join"), 0).unwrap().changes);
        let key = &stored.keys(Kind::Campaign)[0];
        let [joined, sent] = [library, stored.library].map(|one| one.json(key).unwrap());
        for field in ["game", "name", "house", "region"] {
            assert_eq!(joined[field], sent[field]);
        }
    });
}

#[test]
fn a_deleted_hero_can_be_restored() {
    Fixture::each(|fixture| {
        let import = fixture.stored_device().plan(&fixture.storage()[DELETED]).unwrap();
        assert_eq!((import.adds.len(), import.updates.len(), import.faults), (1, 0, vec![]));
    });
}

#[test]
#[ignore = "writes the fixtures of a new game or format, and leaves the others alone"]
fn write_missing_fixtures() {
    for &game in Game::ALL {
        let Fixture(folder) = Fixture::of(FORMAT, game);
        if folder.exists() {
            continue;
        }
        let Played { mut device, campaign, heroes, .. } = Played::new(game);
        let mut phone = Device::new(1);
        let saved = phone.library.adopt(&device.library.share(&heroes[1]).unwrap(), 1);
        phone.library.commit(saved.unwrap().changes);
        phone.run(&heroes[1], "notes notes=Came_back_in_a_link.");
        device.run(&heroes[1], "gm-notes notes=Cursed.");
        let update = device.library.receive(
            &phone.library.share(&heroes[1]).unwrap(),
            &command("update"),
            0,
        );
        device.library.commit(update.unwrap().changes);
        let copy = device.run(&heroes[3], "duplicate");
        let deletion = Backup::of(&device.library, device.library.keys_of(&copy), true, NOW);
        device.run(&copy, "delete");
        let mut storage = BTreeMap::from([(DELETED.to_owned(), deletion.write(Vec::new()))]);
        for key in device.library.keys_of("") {
            storage.insert(record::storage_key(&key), device.stored(&key).unwrap());
        }
        let (data, invite) = (device.link(&heroes[0]), device.library.invite(&campaign));
        let mut expected = String::new();
        for (key, values) in facts(&device.library).into_iter().chain(facts_of_link(&data)) {
            expected += &(Vec::from_iter(key.into_iter().chain(values)).join("\t") + "\n");
        }
        fs::create_dir_all(&folder).unwrap();
        for (file, text) in [
            ("storage.json", serde_json::to_string_pretty(&storage).unwrap() + "\n"),
            ("backup.json", device.backup() + "\n"),
            ("link.txt", format!("#/share/{data}\n")),
            ("invite.txt", format!("#/share/{}\n", link::pack(&invite.unwrap()))),
            ("expected.tsv", expected),
        ] {
            fs::write(folder.join(file), text).unwrap();
        }
    }
}
