//! Items and money, as they pass between heroes, the stash and merchants.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::scene::{Hero, Parts, Scene};
use super::words::thousands;
use crate::play::Who;
use crate::records::{Effect, EffectKind, Good, read, written};
use crate::sheet::{Icon, Refusal};

/// A game's money. Every sum is counted in its smallest coin.
pub struct Money {
    /// The coins that sums are told in, with their worth, the most precious first.
    pub coins: &'static [(&'static str, i32)],
    /// The path of a hero's purse, whose rule for merging must let it go below 0.
    pub purse: &'static str,
    /// A hero may be left owing.
    pub has_debts: bool,
}

impl Money {
    /// How many of each coin make a sum, leaving out those that it has none of.
    pub fn counted(&self, sum: i32) -> Vec<(String, &'static str)> {
        let (mut left, mut parts) = (sum.saturating_abs(), Vec::new());
        for &(name, worth) in self.coins {
            if left >= worth {
                let sign = if sum < 0 && parts.is_empty() { "−" } else { "" };
                parts.push((format!("{sign}{}", thousands(left / worth)), name));
            }
            left %= worth;
        }
        if parts.is_empty() { vec![("0".to_owned(), self.coins[0].0)] } else { parts }
    }

    /// "1 GC 8 SC".
    pub fn told(&self, sum: i32) -> String {
        let parts = self.counted(sum).into_iter().map(|(count, name)| format!("{count} {name}"));
        parts.collect::<Vec<_>>().join(" ")
    }
}

/// How an item is shown away from its hero's sheet.
pub struct Label {
    pub name: String,
    pub detail: String,
    pub icon: Icon,
    /// What one costs.
    pub worth: i32,
}

/// What a game declares so that its items and money can change hands.
pub trait Goods: Parts {
    type Item: Clone + Serialize + DeserializeOwned;

    const MONEY: Money;

    /// The labels of the party actions that end an evening: its reward, time passing and rests.
    const EVENING: &[&str];

    fn items(gear: &Self::Gear) -> &[Self::Item];

    fn items_mut(gear: &mut Self::Gear) -> &mut Vec<Self::Item>;

    /// An item's id, and its count in a game whose items stack.
    fn tag(item: &mut Self::Item) -> (&mut String, Option<&mut i32>);

    /// `None` for an entry of the list that is no object, and so cannot be handed over.
    fn label(item: &Self::Item) -> Option<Label>;

    /// Takes it out of use, and forgets whatever held only for its last owner.
    fn stow(item: &mut Self::Item);

    /// The book's and the campaign's starter items.
    fn wares(house: &Self::House) -> Vec<Self::Item>;

    /// An item that is only a name.
    fn plain(name: &str) -> Self::Item;

    fn coins(gear: &Self::Gear) -> i32;

    /// Adds to the purse, or with a minus takes what it is known to hold.
    fn add_coins(gear: &mut Self::Gear, sum: i32) -> Result<(), Refusal>;
}

/// [`Goods`] with the game's types hidden.
pub trait Trading {
    fn money(&self) -> &'static Money;
    fn evening(&self) -> &'static [&'static str];
    /// Whether several of a thing are one entry on a sheet.
    fn stacks(&self) -> bool;
    fn goods(&self, who: Who) -> Vec<Good>;
    fn wares(&self) -> Vec<Good>;
    fn plain(&self, name: &str) -> Good;
    fn take_out(&mut self, who: Who, id: &str);
    /// Adds it under its own id, put away. Where nothing stacks, it is one whatever its count.
    fn put_in(&mut self, who: Who, good: &Good) -> Result<(), Refusal>;
    /// Gives an item another id and count, and leaves it in use if it was.
    fn retag(&mut self, who: Who, id: &str, new_id: &str, count: i32);
    fn coins(&self, who: Who) -> i32;
    fn add_coins(&mut self, who: Who, sum: i32) -> Result<(), Refusal>;
}

pub(super) fn good<G: Goods>(item: &G::Item) -> Option<Good> {
    let Label { name, detail, icon, worth } = G::label(item)?;
    let mut item = item.clone();
    G::stow(&mut item);
    let (id, count) = G::tag(&mut item);
    let (id, count) = (std::mem::take(id), count.map_or(1, |count| std::mem::replace(count, 1)));
    let icon = <&str>::from(icon).to_owned();
    (count > 0).then(|| Good {
        id,
        name,
        detail,
        icon,
        count,
        worth,
        item: written(&item),
        effects: Vec::new(),
    })
}

fn set_tag<G: Goods>(item: &mut G::Item, id: &str, count: i32) {
    let (own_id, own_count) = G::tag(item);
    id.clone_into(own_id);
    if let Some(own_count) = own_count {
        *own_count = count;
    }
}

/// Their ids follow from the item's, so two copies that make the same move make the same effects.
fn attach(effects: &mut dyn Iterator<Item = &mut Effect>, item: &str) {
    for (place, effect) in effects.enumerate() {
        (effect.id, effect.source) = (format!("{item}:{place}"), item.to_owned());
    }
}

impl<G: Goods> Trading for Scene<G> {
    fn money(&self) -> &'static Money {
        const { &G::MONEY }
    }

    fn evening(&self) -> &'static [&'static str] {
        G::EVENING
    }

    fn stacks(&self) -> bool {
        G::tag(&mut G::plain("")).1.is_some()
    }

    fn goods(&self, who: Who) -> Vec<Good> {
        let hero = Hero::of(self, who);
        let with_effects = |good: Good| {
            let own = hero
                .actor
                .effects
                .iter()
                .filter(|one| one.kind == EffectKind::Trait && one.source == good.id);
            let loose =
                |one: &Effect| Effect { id: String::new(), source: String::new(), ..one.clone() };
            Good { effects: own.map(loose).collect(), ..good }
        };
        G::items(hero.gear).iter().filter_map(good::<G>).map(with_effects).collect()
    }

    fn wares(&self) -> Vec<Good> {
        G::wares(&self.house).iter().filter_map(good::<G>).collect()
    }

    fn plain(&self, name: &str) -> Good {
        good::<G>(&G::plain(name)).unwrap_or_default()
    }

    fn take_out(&mut self, who: Who, id: &str) {
        G::items_mut(&mut self.cast[who].gear).retain_mut(|item| G::tag(item).0 != id);
        self.cast[who].effects.retain(|effect| effect.source != id);
    }

    fn put_in(&mut self, who: Who, good: &Good) -> Result<(), Refusal> {
        let damaged = |why| Refusal::new(format!("“{}” is damaged: {why}", good.name));
        let mut item: G::Item = read(&good.item).map_err(damaged)?;
        set_tag::<G>(&mut item, &good.id, good.count);
        G::items_mut(&mut self.cast[who].gear).push(item);
        let mut effects = good.effects.clone();
        attach(&mut effects.iter_mut(), &good.id);
        self.cast[who].effects.extend(effects);
        Ok(())
    }

    fn retag(&mut self, who: Who, id: &str, new_id: &str, count: i32) {
        for item in G::items_mut(&mut self.cast[who].gear) {
            if G::tag(item).0 == id {
                set_tag::<G>(item, new_id, count);
            }
        }
        attach(&mut self.cast[who].effects.iter_mut().filter(|effect| effect.source == id), new_id);
    }

    fn coins(&self, who: Who) -> i32 {
        G::coins(&self.cast[who].gear)
    }

    fn add_coins(&mut self, who: Who, sum: i32) -> Result<(), Refusal> {
        G::add_coins(&mut self.cast[who].gear, sum)
    }
}
