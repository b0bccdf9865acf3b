//! Everyone who can hold an item or a coin, and the one way in which those pass between them.

use std::ops::Range;

use super::book;
use super::lots::Claim;
use super::people::shown_name;
use super::verbs::arg;
use crate::content;
use crate::kit::combat::Combat;
use crate::kit::goods::Money;
use crate::kit::words::{dotted, gone};
use crate::merge::DISTINCT;
use crate::play::Who;
use crate::records::{Campaign, Character, Good, Payout, Person, Shop, Stash};
use crate::registry::Game;
use crate::sheet::{Command, Field, Input, Refusal, Standing};
use crate::shelf::{Shelf, Work};

const STASH: &str = "stash";
const PAYOUTS_KEPT: usize = 12;
/// The most that is handed over at once.
const MOST_AT_ONCE: i32 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    Stash,
    Hero(Who),
    /// By their place among [`Holdings::merchants`].
    Merchant(usize),
}

/// A scratch copy, which is thrown away if the action stops.
pub(super) struct Holdings<'a> {
    campaign: &'a Campaign,
    /// Where the campaign's library is found.
    home: (&'a Shelf, String),
    pub stash: Stash,
    pub heroes: Vec<Character>,
    pub stage: Box<dyn Combat>,
    /// Those who are concerned, each with their shop apart.
    pub merchants: Vec<(&'a Person, Shop)>,
}

pub(super) fn count_in(command: &Command) -> Result<i32, Refusal> {
    Ok(command.number(arg::COUNT, 1..=MOST_AT_ONCE)?.unwrap_or(1))
}

pub(super) fn count_field(command: &Command) -> Field {
    let shown = command.get(arg::COUNT).unwrap_or("1");
    Field::new(arg::COUNT, "How many", Input::Number(1, MOST_AT_ONCE), &shown)
}

/// Goods that are alike, each kind as its first entry with the count of them all.
pub(super) fn gathered(goods: &[Good]) -> Vec<Good> {
    let mut kinds: Vec<Good> = Vec::new();
    for good in goods {
        match kinds.iter_mut().find(|kind| kind.is_like(good)) {
            Some(kind) => kind.count = kind.count.saturating_add(good.count),
            None => kinds.push(good.clone()),
        }
    }
    kinds
}

impl<'a> Holdings<'a> {
    pub fn open(shelf: &'a Shelf, id: &str) -> Result<Self, Refusal> {
        let (campaign, heroes) = (shelf.campaign_record(id)?, shelf.heroes(id));
        let stage = Game::saved_as(&campaign.game)?.rules().combat(&campaign.house, &heroes)?;
        let (stash, heroes) = (campaign.stash.clone(), heroes.into_iter().cloned().collect());
        Ok(Self {
            campaign,
            home: (shelf, id.to_owned()),
            stash,
            heroes,
            stage,
            merchants: Vec::new(),
        })
    }

    pub fn money(&self) -> &'static Money {
        self.stage.money()
    }

    pub fn hero(&self, id: &str) -> Result<Who, Refusal> {
        let who = self.heroes.iter().position(|hero| hero.id == id);
        who.ok_or_else(|| Refusal::new("Only a finished hero of this party can trade."))
    }

    /// Those among whom things are shared.
    pub fn living(&self) -> Vec<Who> {
        (0..self.heroes.len()).filter(|&who| self.stage.standing(who) != Standing::Dead).collect()
    }

    /// Brings a merchant in, and gives their place.
    pub fn visit(&mut self, person: &'a Person) -> Result<usize, Refusal> {
        let shop = person.shop.clone().ok_or_else(|| gone("merchant"))?;
        self.merchants.push((person, shop));
        Ok(self.merchants.len() - 1)
    }

    pub fn id(&self, holder: Holder) -> &str {
        match holder {
            Holder::Stash => STASH,
            Holder::Hero(who) => &self.heroes[who].id,
            Holder::Merchant(at) => &self.merchants[at].0.id,
        }
    }

    pub fn name(&self, holder: Holder) -> &str {
        match holder {
            Holder::Stash => "the stash",
            Holder::Hero(who) => &self.heroes[who].name,
            Holder::Merchant(at) => shown_name(self.merchants[at].0),
        }
    }

    pub fn goods(&self, holder: Holder) -> Vec<Good> {
        match holder {
            Holder::Stash => self.stash.items.clone(),
            Holder::Hero(who) => self.stage.goods(who),
            Holder::Merchant(at) => self.merchants[at].1.stock.clone(),
        }
    }

    /// The entry that a command names.
    pub fn good(&self, holder: Holder, command: &Command) -> Result<Good, Refusal> {
        let named = |good: &Good| command.get(arg::ITEM) == Some(&good.id);
        self.goods(holder).into_iter().find(named).ok_or_else(|| gone("item"))
    }

    pub fn coins(&self, holder: Holder) -> i32 {
        match holder {
            Holder::Stash => self.stash.coins,
            Holder::Hero(who) => self.stage.coins(who),
            Holder::Merchant(at) => self.merchants[at].1.till,
        }
    }

    fn list(&mut self, holder: Holder) -> &mut Vec<Good> {
        match holder {
            Holder::Merchant(at) => &mut self.merchants[at].1.stock,
            _ => &mut self.stash.items,
        }
    }

    /// What an item is and does, which tells it from another of its name.
    pub fn about(&self, good: &Good) -> String {
        dotted(&[&good.detail, &self.enchantment(good)])
    }

    /// Its effects, in words.
    pub fn enchantment(&self, good: &Good) -> String {
        let told = good.effects.iter().map(|one| self.stage.vocabulary().tell(&one.does));
        told.filter(|told| !told.is_empty()).collect::<Vec<_>>().join("; ")
    }

    /// The library's items whose names hold this text.
    pub fn own_wares(&self, wanted: &str) -> Vec<Good> {
        content::wares(self.home.0, &self.home.1, wanted)
    }

    /// Gives a holder the things of a claim, as they are described by `good`.
    pub fn put(&mut self, holder: Holder, good: &Good, claim: &Claim) -> Result<(), Refusal> {
        let entry = |claim: &Claim, holder: &str| Good {
            id: claim.id(holder),
            count: claim.units.len() as i32,
            ..good.clone()
        };
        let id = self.id(holder).to_owned();
        match holder {
            Holder::Hero(who) if self.stage.stacks() => self.stage.put_in(who, &entry(claim, &id)),
            Holder::Hero(who) => claim.units.clone().try_for_each(|unit| {
                self.stage
                    .put_in(who, &entry(&Claim { units: unit..unit + 1, ..claim.clone() }, &id))
            }),
            _ => {
                self.list(holder).push(entry(claim, &id));
                Ok(())
            }
        }
    }

    /// Leaves an entry holding only the things of a claim, which may be none.
    pub fn cut_to(&mut self, holder: Holder, id: &str, claim: &Claim) {
        let (new_id, count) = (claim.id(self.id(holder)), claim.units.len() as i32);
        match holder {
            Holder::Hero(who) if count == 0 => self.stage.take_out(who, id),
            Holder::Hero(who) => self.stage.retag(who, id, &new_id, count),
            _ => self.list(holder).retain_mut(|good| {
                if good.id == id {
                    (good.id, good.count) = (new_id.clone(), count);
                }
                good.count > 0
            }),
        }
    }

    /// Hands over things of one entry, and then of any like it. Gives how many there were.
    pub fn pass(
        &mut self,
        [from, to]: [Holder; 2],
        first: &Good,
        count: i32,
    ) -> Result<i32, Refusal> {
        let mut entries = self.goods(from);
        entries.retain(|good| good.is_like(first));
        entries.sort_by_cached_key(|good| u64::from(good.id != first.id));
        let mut left = count;
        for good in entries {
            if left == 0 {
                break;
            }
            let claim = Claim::to_move(self.id(from), &good);
            let Range { start, end } = claim.units;
            let cut = (end - left).max(start);
            self.cut_to(from, &good.id, &claim.passed(self.id(from), start..cut));
            self.put(to, &good, &claim.passed(self.id(to), cut..end))?;
            left -= end - cut;
        }
        if from == Holder::Stash || to == Holder::Stash {
            self.stash.trades = self.stash.trades.saturating_add(1);
        }
        Ok(count - left)
    }

    /// Takes things of one kind out of the stash for good. Gives how many there were.
    pub fn set_aside(&mut self, kind: &Good, count: i32) -> i32 {
        let mut left = count;
        for good in self.goods(Holder::Stash).iter().filter(|good| good.is_like(kind)) {
            let (claim, gone) = (Claim::to_move(STASH, good), left.min(good.count));
            if gone > 0 {
                let rest = claim.passed(STASH, claim.units.start..claim.units.end - gone);
                self.cut_to(Holder::Stash, &good.id, &rest);
            }
            left -= gone;
        }
        count - left
    }

    /// Moves coins. Only a merchant pays more than they are known to hold.
    pub fn pay(&mut self, [from, to]: [Holder; 2], sum: i32) -> Result<(), Refusal> {
        let (held, money) = (self.coins(from), self.money());
        if sum > held.max(0) && !matches!(from, Holder::Merchant(_)) {
            let (name, [sum, held]) = (self.name(from), [sum, held].map(|sum| money.told(sum)));
            return Err(Refusal::new(format!("That takes {sum}, and {name} has {held}.")));
        }
        self.add_coins(from, -sum)?;
        self.add_coins(to, sum)
    }

    /// The same from the stash, which remembers it.
    pub fn pay_out(&mut self, who: Who, sum: i32, id: &str) -> Result<(), Refusal> {
        self.pay([Holder::Stash, Holder::Hero(who)], sum)?;
        let paid = &mut self.stash.paid;
        paid.push(Payout { id: format!("{DISTINCT}{id}"), hero: self.heroes[who].id.clone(), sum });
        paid.drain(..paid.len().saturating_sub(PAYOUTS_KEPT));
        Ok(())
    }

    fn add_coins(&mut self, holder: Holder, sum: i32) -> Result<(), Refusal> {
        let add = |number: &mut i32, amount| *number = number.saturating_add(amount);
        match holder {
            Holder::Stash => {
                add(&mut self.stash.coins, sum);
                add(&mut self.stash.trades, 1);
            }
            Holder::Hero(who) => {
                self.stage.add_coins(who, sum)?;
                add(&mut self.heroes[who].trading.trades, 1);
                add(&mut self.heroes[who].trading.handed, (-sum).max(0));
            }
            Holder::Merchant(at) => add(&mut self.merchants[at].1.till, sum),
        }
        Ok(())
    }

    /// The heroes become the work's cast, in the party's order.
    pub fn save(&mut self, work: &mut Work) -> Result<(), Refusal> {
        for (who, hero) in self.heroes.iter_mut().enumerate() {
            self.stage.store(who, hero)?;
        }
        work.cast.clone_from(&self.heroes);
        if self.stash != self.campaign.stash {
            self.stash.by_players |= self.campaign.player;
            let campaign = Campaign { stash: self.stash.clone(), ..self.campaign.clone() };
            work.save_campaign(&work.campaign.clone(), campaign);
        }
        for (person, shop) in &self.merchants {
            if person.shop.as_ref() != Some(shop) {
                book::save_person(work, &Person { shop: Some(shop.clone()), ..(*person).clone() });
            }
        }
        Ok(())
    }
}
