//! Typing a sum of money, and sharing the stash's out.

use super::holdings::{Holder, Holdings};
use super::verbs::arg;
use crate::kit::goods::Money;
use crate::kit::words::typed;
use crate::play::{NOBODY, Play, Who};
use crate::records::MAX_COINS;
use crate::sheet::{Command, Entry, Field, Input, Refusal};

fn most(worth: i32) -> i32 {
    MAX_COINS / 4 / worth
}

fn label(coin: &str) -> String {
    let mut label = coin.to_owned();
    label.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    label
}

/// A box for each of the game's coins.
pub(super) fn fields(money: &Money, command: &Command) -> Vec<Field> {
    let field = |(key, &(coin, worth)): (&str, &(&str, i32))| {
        typed(command, key, &label(coin), 0, most(worth))
    };
    arg::COINS.into_iter().zip(money.coins).map(field).collect()
}

/// What those boxes come to.
pub(super) fn sum_in(money: &Money, command: &Command) -> Result<i32, Refusal> {
    let part = |(key, &(_, worth)): (&str, &(&str, i32))| {
        Ok(command.number(key, 0..=most(worth))?.unwrap_or(0) * worth)
    };
    arg::COINS.into_iter().zip(money.coins).map(part).sum()
}

pub(super) fn needed_sum(money: &Money, command: &Command) -> Result<i32, Refusal> {
    command.need("amount", Some(sum_in(money, command)?).filter(|&sum| sum > 0))
}

/// A command with a sum in those boxes, unless it has its own.
pub(super) fn or_holding(money: &Money, command: Command, mut sum: i32) -> Command {
    arg::COINS.into_iter().zip(money.coins).fold(command, |command, (key, &(_, worth))| {
        let count = (sum / worth).min(most(worth));
        sum %= worth;
        if count > 0 && command.get(key).is_none() { command.with(key, count) } else { command }
    })
}

/// One box for a price, in the smallest coin.
pub(super) fn price_field(money: &Money, worth: i32) -> Field {
    let coin = money.coins.last().map_or("", |coin| coin.0);
    Field::new(arg::COINS[0], &format!("Worth in {coin}"), Input::Number(0, most(1)), &worth)
}

pub(super) fn price_in(command: &Command) -> Result<i32, Refusal> {
    Ok(command.number(arg::COINS[0], 0..=most(1))?.unwrap_or(0))
}

/// The heroes whom a command names, or else all who live.
pub(super) fn sharers(holdings: &Holdings, command: &Command) -> Vec<Who> {
    let is_named = |who: &Who| command.list(arg::HEROES).any(|id| id == holdings.heroes[*who].id);
    match command.get(arg::HEROES) {
        Some(_) => (0..holdings.heroes.len()).filter(is_named).collect(),
        None => holdings.living(),
    }
}

/// What each of so many gets from the stash.
pub(super) fn share(holdings: &Holdings, among: usize) -> i32 {
    holdings.stash.coins.max(0).checked_div(among as i32).unwrap_or(0)
}

/// The remainder stays in the stash.
pub(super) fn split(
    holdings: &mut Holdings,
    among: &[Who],
    play: &mut Play,
) -> Result<(), Refusal> {
    let (each, money) = (share(holdings, among.len()), holdings.money());
    if each == 0 {
        return Err(Refusal::new(match among {
            [] => "There is no hero to share the coins among.",
            _ => "The stash holds too few coins to split.",
        }));
    }
    for &who in among {
        holdings.pay_out(who, each, &play.id())?;
    }
    let left = money.told(holdings.coins(Holder::Stash));
    let detail = format!("{} each · {left} left in the stash", money.told(each));
    play.log(NOBODY, Entry::new("Coins split").detail(detail).public());
    Ok(())
}
