use super::{Seat, knight, rows};
use crate::games::medaevum::resolve::{Cover, Guard, Hit};

fn armoured(health: i32, av: i32, dr: i32) -> Seat {
    let mut ada = knight(&[&format!("dice health={}", health - 10)]);
    ada.wear(av, dr);
    ada
}

#[test]
fn example_8_armour_stops_less_than_its_av_and_wears_at_or_above_it() {
    let mut ada = armoured(14, 5, 0);
    let after = [4, 5, 9].map(|hit| {
        ada.run(&format!("damage amount={hit}"));
        (ada.guard().av, ada.health())
    });
    assert_eq!(after, [(5, 14), (4, 14), (3, 9)]);
}

#[test]
fn example_9_anti_armour_skips_av_but_not_dr() {
    let mut ada = armoured(15, 7, 3);
    ada.run("damage amount=10 anti-armour");
    assert_eq!((ada.guard().av, ada.health()), (6, 8));
}

#[test]
fn example_10_a_shot_passes_cover_shield_dr_and_armour_in_turn() {
    let mut ada = armoured(12, 4, 1);
    ada.run("take name=Shield");
    let line = "damage amount=24 attack=ranged cover=Tree_(AV_10)";
    let layers = [
        "Cover AV 10: 24 → 14 (destroyed)",
        "Shield AV 5: 14 → 9 (destroyed)",
        "Armour DR 1: 9 → 8",
        "Armour AV 4: 8 → 4 (AV 4 → 3)",
        "Health: 12 → 8",
    ];
    assert_eq!(rows(&ada.offer(line)), layers);
    let logged = layers.map(|layer| layer.replace(" (", ", ").replace(')', "")).join(" · ");
    assert_eq!(ada.run(line).entries[0].detail, logged);
    assert_eq!((ada.guard().shield, ada.guard().av, ada.health()), (0, 3, 8));
}

#[test]
fn example_11_a_wall_takes_five_off_and_stands() {
    let mut ada = armoured(12, 4, 0);
    let line = "damage amount=8 attack=ranged cover=Wall_(DR_5)";
    let layers = ["Cover DR 5: 8 → 3", "Armour AV 4: stops 3", "Health: stays at 12"];
    assert_eq!(rows(&ada.offer(line)), layers);
    ada.run(line);
    assert_eq!((ada.guard().av, ada.health()), (4, 12));
}

#[test]
fn example_12_and_switch_vr9_excess_damage_is_lost_or_carries() {
    for (position, wounds, health) in [("lost", 1, 12), ("carries", 2, 10)] {
        let mut ada = knight(&[]);
        ada.table.switch("VR9", position);
        ada.run("set-health amount=4");
        let prompts = ada.run("damage amount=18").prompts.len() as i32;
        assert_eq!((ada.wounds(), ada.health(), prompts), (wounds, health, wounds));
    }
}

#[test]
fn switch_vr12_a_pierced_shield_breaks_or_wears() {
    for (position, left) in [("breaks", 0), ("wears", 4)] {
        let mut ada = knight(&["take name=Shield"]);
        ada.table.switch("VR12", position);
        ada.run("damage amount=4 attack=ranged");
        assert_eq!((ada.guard().shield, ada.health()), (5, 12));
        ada.run("damage amount=7 attack=ranged");
        assert_eq!((ada.guard().shield, ada.health()), (left, 10));
    }
}

#[test]
fn cover_and_shield_meet_a_melee_blow_only_if_the_gm_says_so() {
    let mut ada = knight(&["take name=Shield"]);
    ada.run("damage amount=4 cover=Tree_(AV_10)");
    assert_eq!(ada.health(), 8);
    ada.run("damage amount=4 blocked");
    assert_eq!(ada.health(), 8);
}

#[test]
fn anti_armour_wears_armour_only_once_it_is_past_cover() {
    let guard = Guard { cover: Cover::Light, shield: 0, dr: 3, av: 7 };
    for (damage, cover, av) in [(4, Cover::Light, 7), (5, Cover::None, 7), (7, Cover::None, 6)] {
        let mut after = guard;
        let way =
            after.take(Hit { ranged: false, damage, anti_armour: true, blockable: true }, false);
        assert_eq!((after.cover, after.av, way.to_health), (cover, av, 0), "{damage}");
    }
}

#[test]
fn ruined_armour_keeps_its_dr_and_direct_damage_skips_both() {
    let mut ada = armoured(12, 1, 2);
    ada.run("damage amount=1 attack=direct");
    assert_eq!((ada.guard().av, ada.health()), (1, 11));
    ada.run("damage amount=5");
    ada.run("damage amount=5");
    assert_eq!((ada.guard().av, ada.health()), (0, 6));
}

#[test]
fn only_one_suit_of_armour_counts() {
    let mut ada = knight(&["take name=Gambeson", "take name=Plate"]);
    assert_eq!(ada.guard().av, 3);
    ada.run("edit-item item=Plate in-use");
    assert_eq!((ada.guard().av, ada.guard().dr), (7, 3));
    ada.run("edit-item item=Plate in-use=false");
    assert_eq!(ada.guard(), Guard::default());
}

#[test]
fn example_16_repair_costs_20_pence_an_av_or_10_with_craft() {
    for (skill, cost) in [("learn name=Riding", 100), ("learn name=Craft", 50)] {
        let mut ada = knight(&[skill, "pence amount=130", "take name=Plate"]);
        ada.run("edit-item item=Plate av=2");
        let label = &ada.offer("repair item=Plate").confirm[0].label;
        assert_eq!(*label, format!("Repair for {cost} pence"));
        assert!(!ada.refusal("repair item=Plate points=6").can_override);
        ada.run("repair item=Plate");
        assert_eq!(ada.guard().av, 7);
        assert_eq!(ada.table.saved(&ada.id)["gear"]["pence"], 130 - cost);
    }
}

#[test]
fn a_repair_beyond_the_purse_needs_the_gms_leave() {
    let mut ada = knight(&["pence amount=19", "take name=Mail"]);
    ada.run("damage amount=5");
    assert!(ada.refusal("repair item=Mail").can_override);
    ada.run("repair item=Mail craft");
    assert_eq!(ada.guard().av, 5);
}
