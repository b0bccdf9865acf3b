//! Effects in Arda's terms, and what format 1 kept in their place.

use serde_json::json;

use super::fights::ring;
use super::*;
use crate::campaign::{Key, Kind};

#[test]
fn format_1_keeps_every_number_and_timer() {
    let mut player = Player::new("feat name=Faith; feat name=Myy");
    let mut saved = player.table.saved(&player.id);
    let sigil = "Lasts until it is unwanted, or an Arcana check reaches 18.";
    saved["build"]["words"]["immune"] = json!("ice, Death");
    saved["state"] = json!({ "tracks": {}, "effects": [
        { "id": "a", "kind": "condition", "name": "Slowed", "amount": 4, "seconds": 30 },
        { "id": "b", "kind": "condition", "name": "Burning", "seconds": 20, "dice": "1d4" },
        { "id": "c", "kind": "condition", "name": "Hexed", "seconds": null },
        { "id": "d", "kind": "attunement", "name": "Fire", "note": "Verbal", "amount": 6, "seconds": 10790 },
        { "id": "e", "kind": "protection", "name": "Mana, Fire", "amount": 19 },
        { "id": "f", "kind": "sigil", "name": "AC", "note": sigil, "amount": 7 },
        { "id": "g", "kind": "sigil", "name": "AC", "note": sigil, "amount": 7 },
        { "id": "h", "kind": "form", "name": "Time", "note": "Trauma", "amount": 2 },
        { "id": "i", "kind": "spell", "name": "Spark", "amount": 12, "seconds": 420 },
        { "id": "j", "kind": "comfort", "name": "Food", "seconds": 28800 },
        { "id": "k", "kind": "aspect", "name": "Sun", "amount": 4 },
    ] });
    player.table.library.load(Key::new(Kind::Character, &player.id), &saved).unwrap();
    let chips = [
        "Slowed 3 rounds",
        "Burning 2 rounds · takes 1d4 damage each turn",
        "Hexed",
        "Fire attunement +6 3 hours",
        "Protection 19/Mana, Fire",
        "Sigil: AC +7",
        "Sigil: AC +7 (2)",
        "Time elemental",
        "Spark 7 minutes",
        "Food 8 hours",
    ];
    assert_eq!(player.chips(), chips);
    assert_eq!((player.number("AC"), player.number("Actions")), (13 + 14 + 5, 1));
    let kept = player.read(|hero| {
        (hero.attunement("Verbal", "Fire"), hero.morale(), hero.state.aspects[0].ranks)
    });
    assert_eq!((kept, &*player.needs("dispel")), ((6, 6, 4), "needs 18 or more"));
    player.does("damage amount=9 source=Ice").roll("round", &[4]);
    assert_eq!(player.health(), 103);
}

#[test]
fn a_ward_and_an_edge_count_in_their_own_cases_alone() {
    let mut ring = ring("take model=Longbow", "ac=21");
    ring.on("Foe", "condition op=add number=AC amount=4 when=against-ranged");
    ring.on_sheet("Hero", "add-condition condition=Blinded", &[]);
    let bow =
        ring.table.library.moves(&ring.fight, &ring.get("Hero").id).unwrap().remove(0).command;
    let bow = format!("weapon={}", bow.get("weapon").unwrap());
    // +11 less 3 needs 17 against AC 25, and 13 against 21.
    assert_near(ring.aim("Hero", &bow, "Foe").chance, 0.2);
    assert_near(ring.aim("Hero", &format!("{bow} reach=In_melee"), "Foe").chance, 0.4);
    assert_near(ring.aim("Hero", &format!("{bow} edge=Advantage"), "Foe").chance, 0.35);
}

#[test]
fn further_dice_meet_their_own_immunity_in_one_wound() {
    for (block, mean, health) in [("ac=1", 8.5 + 3.5, 200 - 13), ("ac=1 immune=fire", 8.5, 200 - 7)]
    {
        let mut ring = ring("", block);
        ring.on_sheet("Hero", "add-condition op=dice dice=1d6 kind=Fire", &[]);
        // A natural 20 doubles all but the further dice.
        assert_near(ring.aim("Hero", "", "Foe").mean, mean + 8.5 / 20.0);
        ring.strike("Hero", "targets=@Foe", &[10, 1, 6]);
        assert_eq!(ring.health("Foe"), health);
    }
}

#[test]
fn recovery_starts_again_when_a_poison_runs_out() {
    let mut player = Player::new("");
    player.does("damage amount=19; add-condition condition=Poisoned rounds=12; time minutes=3");
    assert_eq!(player.health(), 103 - 19 + 5);
    assert_eq!(player.does("pass-time span=minute").health(), 103 - 19 + 10);
}

#[test]
fn a_forecast_sees_a_knockout_end() {
    let mut ring = crate::campaign::testing::Ring::new(Game::Arda);
    ring.run("add-block name=A allies health=9999 dice1=100 bonus1=20");
    ring.run("add-block name=B health=1 dice1=1d4");
    ring.run("initiative of:@A=1 of:@B=2");
    ring.on("A", "condition condition=Unconscious rounds=1");
    assert_eq!(ring.table.library.forecast(&ring.fight).unwrap().play(1, 20).wins, 20);
}
