//! How items and money change hands.

use super::actions::shop::shelved;
use super::hero::Arda;
use super::house::House;
use super::saved::{Gear, Item};
use super::tables::gear::{MODELS, Model};
use crate::kit::goods::{Goods, Label, Money};
use crate::kit::words::{dotted, when};
use crate::sheet::{Icon, Refusal, signed};

impl Goods for Arda {
    type Item = Item;

    const MONEY: Money = Money { coins: &[("gold", 1)], purse: "gear.gold", has_debts: true };

    const EVENING: &[&str] = &["Award experience", "Time passes", "Rest", "Sleep"];

    fn items(gear: &Gear) -> &[Item] {
        &gear.items
    }

    fn items_mut(gear: &mut Gear) -> &mut Vec<Item> {
        &mut gear.items
    }

    fn tag(item: &mut Item) -> (&mut String, Option<&mut i32>) {
        (&mut item.id, Some(&mut item.count))
    }

    fn label(item: &Item) -> Option<Label> {
        let about = item.book().map(|model| shelved(model).1).unwrap_or_default();
        let bonus = signed(item.bonus);
        let detail = dotted(&[when(item.bonus != 0, &bonus), &about, when(item.broken, "broken")]);
        let price = item.book().map_or(0, |model| model.price.into());
        // The book prices only weapons, so armour has a house default.
        let (icon, worth) = match (item.weapon(), item.armour()) {
            (Some(_), _) => (Icon::Sword, price),
            (_, Some(armour)) => (Icon::Armour, (5 * i32::from(armour.bonus).pow(2)).max(1)),
            _ => (Icon::Bag, price),
        };
        Some(Label { name: item.name.clone(), detail, icon, worth })
    }

    fn stow(item: &mut Item) {
        (item.equipped, item.hasty) = (false, false);
    }

    fn wares(_: &House) -> Vec<Item> {
        let item = |model: &Model| Item { model: model.name.to_owned(), ..Self::plain(model.name) };
        MODELS[1..].iter().map(item).collect()
    }

    fn plain(name: &str) -> Item {
        Item { name: name.to_owned(), count: 1, ..Item::default() }
    }

    fn coins(gear: &Gear) -> i32 {
        gear.gold
    }

    fn add_coins(gear: &mut Gear, sum: i32) -> Result<(), Refusal> {
        gear.gold = gear.gold.saturating_add(sum);
        Ok(())
    }
}
