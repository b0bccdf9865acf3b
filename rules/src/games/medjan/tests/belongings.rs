//! The purse, weapons and their grips, armour and foci.

use super::*;
use crate::games::medjan::tables::{ItemKind, Ware};

#[test]
fn the_shop_has_the_books_wares() {
    let shelf = |kind| Ware::ALL.iter().filter(|ware| ware.kind == kind).count();
    let count = |is: fn(ItemKind) -> bool| Ware::ALL.iter().filter(|ware| is(ware.kind)).count();
    assert_eq!(
        [ItemKind::Light, ItemKind::Medium, ItemKind::Heavy, ItemKind::Ranged, ItemKind::Focus]
            .map(shelf),
        [9, 13, 11, 7, 12]
    );
    assert_eq!([count(ItemKind::is_shield), count(ItemKind::is_armour)], [3, 11]);
    assert_eq!(Ware::ALL.iter().filter(|ware| ware.noisy).count(), 6);
}

#[test]
fn paying_makes_change() {
    let hero =
        Seat::human("scout", 1, [0; 6]).then("receive amount=1 coin=platinum; buy ware=dart");
    assert_eq!(hero.coins(), [0, 9, 9, 90]);
    let hero = hero.then("buy ware=quarterstaff");
    assert_eq!(hero.coins(), [0, 8, 1, 90]);
    assert_eq!(
        hero.refusal("buy ware=sword").message,
        "That costs 12 GC, and the purse holds 8 GC 1 SC 90 BC."
    );
}

#[test]
fn a_grip_sets_the_dice_and_two_hands_put_the_shield_away() {
    let knight = Seat::human("knight", 1, [3, 0, 0, 0, 0, 0]).holding("longsword medium-shield");
    assert_eq!((knight.damage(""), knight.bonus("defend")), ("1d6+3".to_owned(), 3));
    let knight = knight.then("grip item=longsword grip=two-hands");
    assert_eq!((knight.damage(""), knight.bonus("defend")), ("1d6+5".to_owned(), 1));
    assert!(
        knight
            .holding("halberd")
            .refusal("grip item=halberd grip=one-hand")
            .message
            .contains("can’t be used")
    );
}

#[test]
fn a_light_pair_strikes_once_for_1d6() {
    let rogue = Seat::human("scout", 1, [1, 0, 0, 0, 0, 0]).holding("dagger");
    let beside = |ware| {
        rogue.clone().holding(ware).then(&format!("grip item={ware} grip=one-hand")).damage("")
    };
    assert_eq!(
        ["handaxe", "buckler", "whip", "javelin"].map(beside),
        ["1d6+1", "1d6+1", "1d3+1", "1d3+1"]
    );
}

#[test]
fn a_weapon_under_its_minimum_attacks_at_disadvantage() {
    let edge = |ware, scores| Seat::human("warrior", 1, scores).holding(ware).edge("attack");
    assert_eq!(
        [edge("maul", [2, 0, 0, 0, 5, 0]), edge("maul", [3, 0, 0, 0, 0, 0])],
        ["disadvantage", "plain"]
    );
    assert_eq!(
        [edge("longbow", [5, 0, 0, 0, 1, 0]), edge("longbow", [0, 0, 0, 0, 2, 0])],
        ["disadvantage", "plain"]
    );
    assert_eq!(edge("sword tower-shield", [1, 0, 0, 0, 0, 0]), "plain");
}

#[test]
fn each_people_has_its_own_unarmed_attacks() {
    let ungulian = Seat::hero("race race=ungulian");
    assert_eq!(ungulian.damage("weapon=hoof"), "1d3+1");
    assert!(ungulian.refusal("attack weapon=claw").message.contains("no longer to hand"));
    assert_eq!(Seat::hero("race race=therian").damage("weapon=claw"), "1d3");
    assert_eq!(Seat::hero("race race=giant").damage("weapon=punch"), "3");
}

#[test]
fn fixed_damage_is_the_average_rounded_up() {
    let fixed =
        |ware| Seat::human("knight", 1, [0; 6]).holding(ware).result("roll-damage fixed", &[]).0;
    assert_eq!(["dagger", "sword", "pike"].map(fixed), [2, 4, 7]);
}

#[test]
fn heavy_armour_costs_dexterity_and_casting_but_not_techniques() {
    let paladin = Seat::human("paladin", 1, [1, 0, 1, 0, 4, 0])
        .then("learn spell=randoras-sweat")
        .holding("chain-mail");
    assert_eq!(
        ["move", "initiative", "defence", "known-martial"].map(|key| paladin.number(key)),
        [13, 2, 14, 5]
    );
    assert!(paladin.refusal("cast spell=randoras-sweat").message.contains("too heavy"));
    assert_eq!(paladin.edge("test of=stealth"), "disadvantage");
    assert_eq!(paladin.then("grip item=chain-mail grip=stowed").edge("test of=stealth"), "plain");
}

#[test]
fn a_focus_sets_the_cost_and_brings_the_expertise() {
    let cast = |class, ware: &str| {
        let mut caster =
            Seat::human(class, 1, [0, 0, 2, 0, 0, 0]).then("learn spell=randoras-sweat");
        if !ware.is_empty() {
            caster = caster.holding(ware);
        }
        caster.run("cast spell=randoras-sweat");
        (12 - caster.left().1, caster.bonus("cast spell=randoras-sweat"))
    };
    assert_eq!(
        ["orb", "totem", "", "instrument"].map(|ware| cast("priest", ware)),
        [(2, 1), (4, 1), (6, 0), (6, 0)]
    );
    assert_eq!(cast("bard", "instrument"), (2, 1));

    let novice = Seat::human("priest", 1, [0, 0, 1, 0, 0, 0]).then("learn spell=randoras-sweat");
    assert!(
        novice
            .clone()
            .holding("orb")
            .refusal("cast spell=randoras-sweat")
            .message
            .contains("more Intellect")
    );
    assert!(
        novice
            .then("set-mp amount=5")
            .refusal("cast spell=randoras-sweat")
            .message
            .contains("costs 6 MP")
    );
}

#[test]
fn an_own_weapon_is_rolled_like_any_other() {
    let knight = Seat::human("knight", 1, [2, 0, 0, 0, 0, 0])
        .then("add-item name=Oar kind=medium one-hand=2d4+1");
    assert_eq!((knight.damage(""), knight.bonus("attack")), ("2d4+3".to_owned(), 1));
    assert!(knight.refusal("add-item one-hand=lots").message.contains("won’t do"));
}
