//! How items and money change hands.

use super::hero::Medjan;
use super::house::House;
use super::saved::{Gear, Owned, Thing};
use super::tables::*;
use crate::kit::goods::{Goods, Label, Money};
use crate::kit::words::{dotted, when};
use crate::sheet::Refusal;

impl Goods for Medjan {
    type Item = Owned;

    const MONEY: Money = Money {
        coins: &[("GC", GC), ("SC", SC), ("BC", 1)],
        purse: "gear.purse",
        has_debts: false,
    };

    const EVENING: &[&str] = &["Award XP", "Time passes", "Short rest", "New day"];

    fn items(gear: &Gear) -> &[Owned] {
        &gear.items
    }

    fn items_mut(gear: &mut Gear) -> &mut Vec<Owned> {
        &mut gear.items
    }

    fn tag(owned: &mut Owned) -> (&mut String, Option<&mut i32>) {
        (&mut owned.id, Some(&mut owned.count))
    }

    fn label(owned: &Owned) -> Option<Label> {
        let item = owned.item();
        let detail = dotted(&[when(item.kind != ItemKind::Other, item.kind.name), &owned.note]);
        Some(Label { name: owned.name().to_owned(), detail, icon: item.icon(), worth: item.price })
    }

    fn stow(owned: &mut Owned) {
        (owned.grip, owned.paid) = (Grip::Stowed, 0);
    }

    fn wares(_: &House) -> Vec<Owned> {
        let owned = |&ware| Owned::new(String::new(), Thing::Ware(ware), Grip::Stowed);
        Ware::ALL.iter().map(owned).collect()
    }

    fn plain(name: &str) -> Owned {
        let mut item = Item::plain("", ItemKind::Other, 0, &[], "1");
        item.name = name.to_owned().into();
        Owned::new(String::new(), Thing::Own(item), Grip::Stowed)
    }

    fn coins(gear: &Gear) -> i32 {
        gear.purse.worth()
    }

    fn add_coins(gear: &mut Gear, sum: i32) -> Result<(), Refusal> {
        if sum < 0 { gear.purse.pay(-sum) } else { gear.purse.receive(sum) }
    }
}
