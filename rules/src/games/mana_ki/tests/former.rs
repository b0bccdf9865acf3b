//! Heroes as format 1 saved them.

use serde_json::{Value, json};

use super::{Hero, ManaKi};
use crate::games::mana_ki::tables::book::ICE;
use crate::kit::Scene;
use crate::kit::effects::Effects;
use crate::records::{Character, EffectKind, Ends, HouseRules, read};

const STORED: &str = include_str!("../../../../../tests/fixtures/format-1/mana-ki/storage.json");

fn upgraded(id: &str, change: impl FnOnce(&mut Value)) -> Character {
    let stored: Value = serde_json::from_str(STORED).unwrap();
    let saved = &stored[format!("tableside:character:{id}")];
    let mut saved =
        saved.as_str().map_or(saved.clone(), |text| serde_json::from_str(text).unwrap());
    change(&mut saved["record"]);
    let mut character: Character = read(&saved["record"]).unwrap();
    ManaKi::upgrade(&mut character);
    let once = character.clone();
    ManaKi::upgrade(&mut character);
    assert!(character == once);
    character
}

fn reading<T>(character: &Character, read: impl FnOnce(Hero) -> T) -> T {
    read(Hero::of(&Scene::open(&HouseRules::NONE, &[character]).unwrap(), 0))
}

#[test]
fn stored_heroes_keep_their_frostbite_and_their_resistance() {
    let [noor, bram] = ["g8rwms7nqqil", "il23gzum0b5b"].map(|id| upgraded(id, |_| ()));
    let of_ice = |hero: Hero| hero.hit_by(25, ICE).amount;
    // Two thirds of 30 ft less one stack of exhaustion.
    assert_eq!(reading(&noor, |hero| (hero.speed().total(), of_ice(hero))), (16, 30));
    assert_eq!(reading(&bram, |hero| (hero.defences().len(), of_ice(hero))), (1, 12));
    assert!(noor.state.get("conditions").is_none() && !bram.gear.to_string().contains("defence"));
}

#[test]
fn rounds_a_grip_held_hits_and_each_kind_of_defence_are_kept() {
    let defence = |id: &str, traits: Value| json!({"id": id, "kind": "defence", "traits": traits});
    let hero = upgraded("p8a7ts6acatf", |record| {
        record["state"] = json!({
            "conditions": {"Grapple": 0, "Time Freeze": 3}, "grip": 5,
            "held": [{"id": "h", "amount": 4, "condition": "Grapple"}],
        });
        record["gear"]["things"] = json!([
            defence("a", json!({"type": "Bludgeoning", "percent": "20"})),
            defence("immune:Slashing", json!({"type": "Slashing", "defence": "Immunity"})),
            defence("c", json!({"type": "Magical Slashing", "defence": "Perfect immunity"})),
        ]);
    });
    reading(&hero, |hero| {
        assert_eq!(hero.held().find("Time Freeze").unwrap().ends, Ends::rounds(3, 6));
        assert_eq!((hero.held().find("Grapple").unwrap().amount, hero.state.held[0].grip), (5, 5));
        assert_eq!([0, 1, 2, 3].map(|kind| hero.hit_by(100, kind).amount), [80, 10, 0, 100]);
    });
    assert_eq!(hero.effects.iter().filter(|one| one.kind == EffectKind::Block).count(), 1);
}
