//! How items and money change hands.

use super::actions::gear::{describe, starter};
use super::hero::Medaevum;
use super::house::House;
use super::saved::{Gear, Item, Kind};
use super::tables::Table;
use crate::kit::goods::{Goods, Label, Money};
use crate::kit::words::dotted;
use crate::sheet::{Icon, Refusal};

impl Goods for Medaevum {
    type Item = Item;

    const MONEY: Money = Money { coins: &[("pence", 1)], purse: "gear.pence", has_debts: false };

    const EVENING: &[&str] = &["Money", "Time passes", "Rest save", "Long break"];

    fn items(gear: &Gear) -> &[Item] {
        &gear.items
    }

    fn items_mut(gear: &mut Gear) -> &mut Vec<Item> {
        &mut gear.items
    }

    fn tag(item: &mut Item) -> (&mut String, Option<&mut i32>) {
        (&mut item.id, None)
    }

    /// The book has no prices, so these are house defaults.
    fn label(item: &Item) -> Option<Label> {
        let most = item.damage.as_ref().map_or(0, |dice| *dice.bounds().end()).clamp(0, 9_999);
        let (icon, worth) = match item.kind {
            Kind::Weapon => (Icon::Sword, 5 * most as i32),
            Kind::Armour => (Icon::Armour, 30 * item.av() + 100 * item.dr),
            Kind::Shield => (Icon::Shield, 10 * item.av()),
            Kind::Other => (Icon::Bag, 0),
        };
        let detail = dotted(&[&describe(item), &item.note]);
        Some(Label { name: item.title().to_owned(), detail, icon, worth })
    }

    fn stow(item: &mut Item) {
        item.in_use = false;
    }

    fn wares(house: &House) -> Vec<Item> {
        let rows = [Table::Weapons, Table::Armour].map(|table| house.tables.rows(table));
        rows.into_iter().flatten().map(|row| starter(house, row.cell(0))).collect()
    }

    fn plain(name: &str) -> Item {
        Item { name: name.to_owned(), ..Item::default() }
    }

    fn coins(gear: &Gear) -> i32 {
        gear.pence
    }

    fn add_coins(gear: &mut Gear, sum: i32) -> Result<(), Refusal> {
        gear.pence = gear.pence.saturating_add(sum);
        Ok(())
    }
}
