//! Fights in storage, and undo.

use serde_json::{Value, json};

use super::line_up;
use crate::campaign::testing::{Ring, command};
use crate::campaign::{Game, Key, Kind, Library, Transcript};

#[test]
fn a_hundred_and_twenty_steps_undo_one_by_one_turn_changes_included() {
    let mut ring = Ring::sample(Game::Medjan).unwrap();
    let mut steps = Vec::new();
    for step in 0..120 {
        let (subject, command) = match step % 3 {
            0 => (ring.get("Gorm").id, ring.command("heal amount=1")),
            1 => (ring.get("Orc captain").id, ring.within("strike targets=@Gorm amount:@Gorm=1")),
            _ => (ring.fight.clone(), command("next")),
        };
        let before = ring.tracker();
        let applied = ring.table.library.apply(&subject, &command, &Transcript::app_dice(step));
        steps.push((before, ring.table.library.commit(applied.unwrap().changes)));
    }
    assert!(ring.tracker().round > 6);
    while let Some((before, undo)) = steps.pop() {
        ring.table.library.commit(ring.table.library.undo(&undo).unwrap());
        assert_eq!(ring.tracker(), before);
    }
}

#[test]
fn a_hero_whose_record_is_lost_is_left_out() {
    let mut ring = Ring::sample(Game::Medjan).unwrap();
    assert_eq!(ring.turn(), "2: Maren Holt");
    ring.table.library.unload(&Key::new(Kind::Character, &ring.get("Maren Holt").id));
    assert_eq!([ring.turn(), ring.next()], ["2: ", "2: Orc captain"]);
}

#[test]
fn deleting_a_campaign_deletes_its_fights() {
    let mut ring = line_up(&["A"]);
    ring.table.run(&ring.table.campaign.clone(), "delete");
    assert_eq!(ring.table.library, Library::default());
}

#[test]
fn a_damaged_fight_is_refused_or_plays_without_a_panic() {
    let ring = Ring::sample(Game::Medjan).unwrap();
    let key = Key::new(Kind::Fight, &ring.fight);
    let mut saved = ring.table.library.json(&key).unwrap();
    let timer =
        json!({ "on": saved["foes"][0]["id"], "name": "Old", "until": null, "damage": null });
    saved["effects"] = json!([timer, timer]);
    let damage: [(&str, Value, bool); 9] = [
        ("/round", json!(u32::MAX), false),
        ("/places/0/turn", json!(99), false),
        ("/places/0/id", saved["places"][1]["id"].clone(), false),
        ("/foes/0/character/state/damage", json!(-1), false),
        ("/game", json!("chess"), false),
        ("/places/0/rank", json!([i32::MIN, i32::MAX]), true),
        ("/places/2/dealt", json!(i32::MAX), true),
        ("/effects/0/until", json!({"of": "nobody", "round": u32::MAX, "end": true}), true),
        ("/effects/1/damage", json!("100d10000"), true),
    ];
    for (path, value, opens) in damage {
        let (mut ring, mut json) = (ring.clone(), saved.clone());
        *json.pointer_mut(path).unwrap() = value;
        assert_eq!(ring.table.library.load(key.clone(), &json).is_ok(), opens, "{path}");
        ring.on("Maren Holt", "strike targets=@Orc_captain result:@Orc_captain=1");
        (0..8).for_each(|_| drop(ring.next()));
        assert_eq!(ring.table.library.forecast(&ring.fight).unwrap().play(1, 3).fights, 3);
    }
}
