//! The ways in which text reaches the app. Each panics at a broken promise, and otherwise
//! says whether the text was accepted.

use rand::RngExt;
use tableside_rules::campaign::{Command, Deletion, Intake, Key, Kind, Library};
use tableside_rules::dice::{Expression, Reading};
use tableside_rules::sheet::Category;

use super::device::Device;
use super::pick;
use super::stocked::Stocked;
use super::tour::value_for;
use crate::formats::backup::Backup;
use crate::formats::{link, pack};

const TAPS: usize = 6;

/// A record without its ledger, which even an Undo adds to.
fn content(library: &Library, key: &Key) -> Option<serde_json::Value> {
    let mut record = library.json(key)?;
    record.as_object_mut()?.remove("ledger");
    Some(record)
}

/// A record's text in storage.
pub fn record(device: &mut Device, key: &Key, text: &str) -> bool {
    let before = device.library.clone();
    if let Err(why) = device.load(key, text) {
        assert!(!why.is_empty() && device.library == before, "a refused record changed something");
        return false;
    }
    device.tour(key, TAPS);
    true
}

/// A message with a hero's link or an invite in it, taken in by any of the ways on offer.
pub fn link(device: &mut Device, message: &str) -> bool {
    let Some(shared) = link::data_in(message).and_then(|data| link::unpack(&data).ok()) else {
        return false;
    };
    let Device { library, rng } = device;
    let Ok(first) = library.arrival(&shared, &Command::default()) else {
        assert!(library.adopt(&shared, 0).is_err(), "a link that does not open was saved");
        return false;
    };
    if !first.invite && first.party.is_none() {
        let (theirs, id) = Library::from_shared(&shared).unwrap();
        theirs.sheet(&id).unwrap();
    }
    let mut choices = Command::default();
    if let Some(field) = &first.choice {
        choices = choices.with(&field.key, value_for(rng, field));
    }
    for clash in first.merges.each.iter().flat_map(|merge| &merge.clashes) {
        choices = choices.with(&clash.key, pick(rng, &clash.answers).0);
    }
    let Ok(arrival) = library.arrival(&shared, &choices) else { return false };
    let command = &pick(rng, &arrival.confirm).command;
    let Ok(applied) = library.receive(&shared, command, rng.random()) else { return false };
    let before = library.clone();
    let undo = library.commit(applied.changes);
    let replaces = |key: &Key| {
        key.kind == Kind::Character
            && before.json(key).is_some()
            && content(&before, key) != content(library, key)
    };
    assert!(command.verb() != "save" || !undo.keys().any(replaces), "saving replaced a hero");
    device.assert_reopens(&undo, "taking in a link");
    device.tour(&applied.opened.unwrap(), TAPS);
    true
}

/// An entry of Deleted lately, which a backup may bring. It counts as accepted if it is restored.
pub fn deletion(device: &mut Device, text: &str) -> bool {
    let Ok(Backup { records, deletion, .. }) = Backup::read(text) else { return false };
    let deletion = Deletion::read(records, &deletion).filter(|one| device.library.lacks(one));
    let Some(deletion) = deletion else { return false };
    let Ok(restored) = device.library.restore(&deletion, &[], &Command::default(), 0) else {
        return false;
    };
    let undo = device.library.commit(restored.changes);
    device.assert_reopens(&undo, "restoring");
    assert_eq!(Device::new(0).plan(&device.backup()).unwrap().faults, [""; 0]);
    undo.keys().next().is_some()
}

/// A backup file. It counts as accepted if it changes anything.
pub fn backup(device: &mut Device, file: &str) -> bool {
    let Ok(import) = device.plan(file) else { return false };
    if !import.merges.waiting.is_empty() {
        return false;
    }
    let before = device.library.clone();
    let undo = device.library.commit(import.changes);
    let differs = |key: &&Key| content(&before, key) != content(&device.library, key);
    let keys: Vec<Key> = undo.keys().filter(differs).cloned().collect();
    assert_eq!(keys.len(), import.adds.len() + import.updates.len(), "the preview is untrue");
    if keys.is_empty() {
        return false;
    }
    device.assert_reopens(&undo, "an import");
    let mut undone = device.library.clone();
    undone.commit(device.library.undo(&undo).unwrap());
    assert!(
        keys.iter().all(|key| content(&undone, key) == content(&before, key)),
        "undo left a change"
    );
    assert_eq!(Device::new(0).plan(&device.backup()).unwrap().faults, [""; 0]);
    let key = pick(&mut device.rng, &keys);
    device.tour(key, TAPS);
    true
}

/// Text pasted into one of a campaign's tables. It counts as accepted if it is saved.
pub fn pasted(device: &mut Device, campaign: &str, table: usize, text: &str) -> bool {
    let tables = device.library.tables(campaign);
    let spec = &tables[table % tables.len()].spec;
    let Ok(pasted) = spec.read_pasted(text) else { return false };
    let review =
        device.library.review_table_on(campaign, &spec.id, &pasted.lines, pasted.dice).unwrap();
    let Ok((_, undo)) = device.send(campaign, &review.save) else { return false };
    assert_eq!(review.problems, [""; 0], "a table with problems was saved");
    device.assert_reopens(&undo, "saving a table");
    device.tour(&Key::new(Kind::Campaign, campaign), TAPS);
    true
}

/// Takes in entries as they were previewed. Each must then open, and leave again.
fn entries(own: &mut Stocked, intake: Intake) -> bool {
    let before = own.everything(true).ids.len();
    let intake = own.take(intake);
    let all = own.everything(true);
    assert_eq!(all.ids.len(), before + intake.adds.len(), "the preview is untrue");
    if intake.applied.is_none() {
        return false;
    }
    let ids: Vec<&str> = all.ids.iter().map(String::as_str).collect();
    assert_eq!(own.library().entries(&own.campaign, &ids).len(), ids.len());
    for id in ids {
        own.library().entry(&own.campaign, id).expect("an imported entry does not open");
    }
    let again = own.library().plan_pack(&own.campaign, &own.pack(&all), &[], 0).unwrap();
    assert_eq!(again.applied, None, "a library differs from its own pack");
    true
}

/// A pack's file. It counts as accepted if it changes anything.
pub fn pack(own: &mut Stocked, file: &str) -> bool {
    let Ok(pack) = pack::read(file) else { return false };
    let plan = |own: &Stocked| own.library().plan_pack(&own.campaign, &pack, &[], 0);
    let Ok(intake) = plan(own) else { return false };
    let is_taken = entries(own, intake);
    assert_eq!(plan(own).unwrap().applied, None, "a second import changed something");
    is_taken
}

/// A spreadsheet's rows. They count as accepted if they change anything.
pub fn rows(own: &mut Stocked, category: Category, text: &str) -> bool {
    let plan = |own: &Stocked, text| own.library().plan_rows(&own.campaign, category, text, 0);
    if !plan(own, text).is_ok_and(|intake| entries(own, intake)) {
        return false;
    }
    let csv = own.csv(category, true).unwrap();
    let again = plan(own, &csv).unwrap_or_else(|why| panic!("{why}\n{csv}"));
    assert_eq!(again.applied, None, "a library differs from its own rows: {csv}");
    true
}

/// Dice notation, rolled into a campaign's log.
pub fn dice(device: &mut Device, campaign: &str, text: &str) -> bool {
    let rolled = device.send(campaign, &Command::new("roll-dice").with("dice", text));
    let Ok(dice) = text.trim().parse::<Expression>() else {
        assert!(rolled.is_err(), "dice that cannot be read were rolled");
        return false;
    };
    let reading = Reading::of(text.trim()).unwrap();
    assert!(reading.dice == dice && reading.to_string().starts_with("Read as"));
    let printed = dice.to_string();
    assert_eq!(printed.parse::<Expression>().map(|again| again.to_string()), Ok(printed));
    let (applied, undo) = rolled.unwrap();
    assert!(dice.bounds().contains(&applied.entries[0].total.unwrap()));
    device.assert_reopens(&undo, text);
    if let Ok(odds) = dice.distribution() {
        assert!(dice.bounds().contains(&odds.min()) && dice.bounds().contains(&odds.max()));
        assert!((odds.chances().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-6);
    }
    true
}
