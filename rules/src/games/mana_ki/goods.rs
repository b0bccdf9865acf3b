//! How items and money change hands.

use super::hero::ManaKi;
use super::house::House;
use super::saved::{Gear, Thing};
use super::tables::{Kind, Trait};
use crate::dice::Expression;
use crate::kit::goods::{Goods, Label, Money};
use crate::kit::words::{dotted, when};
use crate::sheet::Refusal;

impl Goods for ManaKi {
    type Item = Thing;

    const MONEY: Money = Money { coins: &[("gold", 1)], purse: "gear.gold", has_debts: false };

    const EVENING: &[&str] = &["Go up a level", "Time passes", "Rest"];

    fn items(gear: &Gear) -> &[Thing] {
        &gear.things
    }

    fn items_mut(gear: &mut Gear) -> &mut Vec<Thing> {
        &mut gear.things
    }

    fn tag(item: &mut Thing) -> (&mut String, Option<&mut i32>) {
        (&mut item.id, None)
    }

    /// The book has no money, so gold and these prices are house defaults.
    fn label(thing: &Thing) -> Option<Label> {
        let number = |what| thing.number(what).unwrap_or(0);
        let (dice, ac) = (thing.text(Trait::Dice), number(Trait::Ac));
        let most = dice.parse().map_or(0, |dice: Expression| *dice.bounds().end());
        let worth = match thing.kind {
            Kind::Weapon => 2 * most.clamp(0, 9_999) as i32,
            Kind::Armour => 10 * (ac.max(number(Trait::Sac)) - 10).max(1).pow(2),
            Kind::Item => 10 * (number(Trait::AcBonus) + number(Trait::SacBonus)).max(0),
            _ => return None,
        };
        let detail = dotted(&[dice, when(ac > 0, &format!("AC {ac}")), thing.text(Trait::Note)]);
        Some(Label { name: thing.title(), detail, icon: thing.kind.icon(), worth })
    }

    fn stow(thing: &mut Thing) {
        if thing.kind.traits().contains(&Trait::Worn) {
            thing.traits.insert(Trait::Worn.key().to_owned(), "No".to_owned());
        }
    }

    fn wares(house: &House) -> Vec<Thing> {
        let of = |kind| house.starters(kind).iter().flat_map(move |row| Thing::from_row(kind, row));
        [Kind::Weapon, Kind::Armour, Kind::Item].into_iter().flat_map(of).collect()
    }

    fn plain(name: &str) -> Thing {
        Thing { name: name.to_owned(), ..Thing::default() }
    }

    fn coins(gear: &Gear) -> i32 {
        gear.gold
    }

    fn add_coins(gear: &mut Gear, sum: i32) -> Result<(), Refusal> {
        gear.gold = gear.gold.saturating_add(sum);
        Ok(())
    }
}
