//! How items and money change hands.

use super::hero::RollUp;
use super::house::House;
use super::saved::{Gear, Item};
use super::tables::Table;
use crate::kit::goods::{Goods, Label, Money};
use crate::kit::words::dotted;
use crate::sheet::{Icon, Refusal};

impl Goods for RollUp {
    type Item = Item;

    const MONEY: Money = Money { coins: &[("Brik", 1)], purse: "gear.brik", has_debts: false };

    const EVENING: &[&str] = &["Training and Brik", "Time passes", "Rest"];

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
        Some(Label {
            name: item.title().to_owned(),
            detail: dotted(&[&item.describe(), &item.note]),
            icon: if item.score.is_empty() { Icon::Bag } else { Icon::Sword },
            worth: (10 * item.bonus.max(0)).saturating_mul(item.tech.max(1)),
        })
    }

    fn stow(item: &mut Item) {
        item.stowed = true;
    }

    fn wares(house: &House) -> Vec<Item> {
        house.tables.rows(Table::Gear).iter().map(Item::in_row).collect()
    }

    fn plain(name: &str) -> Item {
        Item { name: name.to_owned(), ..Item::default() }
    }

    fn coins(gear: &Gear) -> i32 {
        gear.brik
    }

    fn add_coins(gear: &mut Gear, sum: i32) -> Result<(), Refusal> {
        gear.brik = gear.brik.saturating_add(sum);
        Ok(())
    }
}
