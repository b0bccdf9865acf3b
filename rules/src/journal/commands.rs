//! Sends each of the room's verbs to where it is carried out.

use super::book::person_in;
use super::holdings::{Holder, Holdings};
use super::verbs::{JournalVerb, TradeVerb, arg};
use super::{evening, merchants, people, purses, sessions, stash, stats};
use crate::fights;
use crate::kit::words::gone;
use crate::play::Stop;
use crate::records::{Campaign, Character};
use crate::sheet::{Command, Offer, Refusal, Verbs};
use crate::shelf::{Shelf, Work};

fn only_the_gm() -> Refusal {
    Refusal::new("This is a player’s copy, and only the GM can do that.")
}

pub(crate) fn apply(work: &mut Work, campaign: &Campaign, command: &Command) -> Result<(), Stop> {
    let verb = JournalVerb::of(command)?;
    if campaign.player {
        return Err(only_the_gm().into());
    }
    match verb {
        JournalVerb::NewSession => sessions::start(work, command)?,
        JournalVerb::EditSession => sessions::edit(work, command)?,
        JournalVerb::DraftRecap => sessions::draft(work, command)?,
        JournalVerb::ShareRecap => sessions::share(work, command)?,
        JournalVerb::DeleteSession => sessions::delete(work, command)?,
        JournalVerb::NewPerson => people::keep(work, campaign, command)?,
        JournalVerb::EditPerson => people::edit(work, command)?,
        JournalVerb::DeletePerson => people::delete(work, command)?,
        JournalVerb::BecomeHero => people::become_hero(work, campaign, command)?,
        JournalVerb::GiveStats => stats::give(work, campaign, command)?,
        JournalVerb::JoinFight => stats::join(work, command)?,
        JournalVerb::OpenShop => merchants::open_shop(work, command)?,
        JournalVerb::CloseShop => merchants::close_shop(work, command)?,
        JournalVerb::EndEvening => {
            evening::end(work, campaign, command)?;
            return follow(work, command);
        }
        _ => {
            let mut holdings = Holdings::open(work.shelf, &work.campaign)?;
            apply_to_holdings(work, &mut holdings, verb, command)?;
            holdings.save(work)?;
            return follow(work, command);
        }
    }
    Ok(())
}

/// Lets the fights follow what has happened to the heroes.
fn follow(work: &mut Work, command: &Command) -> Result<(), Stop> {
    work.keep_lives()?;
    fights::follow(work, "", command)
}

fn apply_to_holdings<'a>(
    work: &mut Work<'a>,
    holdings: &mut Holdings<'a>,
    verb: JournalVerb,
    command: &Command,
) -> Result<(), Refusal> {
    let hero = holdings.hero(command.get(arg::TO).unwrap_or_default());
    match verb {
        JournalVerb::AddToStash => stash::add(work, holdings, command),
        JournalVerb::AddCoins => stash::add_coins(work, holdings, command),
        JournalVerb::Discard => stash::discard(work, holdings, command),
        JournalVerb::GiveFromStash => {
            stash::pass(work, holdings, [Holder::Stash, Holder::Hero(hero?)], command)
        }
        JournalVerb::SplitCoins => {
            work.label = "Split coins".to_owned();
            purses::split(holdings, &purses::sharers(holdings, command), &mut work.play)
        }
        _ => {
            let at = holdings.visit(person_in(work.shelf, &work.campaign, command)?)?;
            match verb {
                JournalVerb::Visit => {
                    merchants::deal(work, holdings, (at, hero?), command.flag(arg::SELL), command)
                }
                _ => merchants::manage(work, holdings, at, command),
            }
        }
    }
}

pub(crate) fn offer(shelf: &Shelf, id: &str, command: &Command) -> Result<Offer, Refusal> {
    let at_a_shop = |lay_out: fn(&Holdings, usize, &Command) -> Result<Offer, Refusal>| {
        let mut holdings = Holdings::open(shelf, id)?;
        let at = holdings.visit(person_in(shelf, id, command)?)?;
        lay_out(&holdings, at, command)
    };
    match JournalVerb::of(command)? {
        _ if shelf.is_players(id) => Err(only_the_gm()),
        JournalVerb::EndEvening => evening::offer(shelf, id, command),
        JournalVerb::GiveStats => stats::offer(shelf, id, command),
        JournalVerb::JoinFight => stats::join_offer(shelf, id, command),
        JournalVerb::AddToStash => stash::add_offer(&Holdings::open(shelf, id)?, command),
        JournalVerb::AddCoins => stash::coins_offer(&Holdings::open(shelf, id)?, command),
        JournalVerb::GiveFromStash => stash::give_offer(&Holdings::open(shelf, id)?, command),
        JournalVerb::AddStock => at_a_shop(merchants::stock_offer),
        JournalVerb::Visit => at_a_shop(merchants::visit_offer),
        _ => Err(Refusal::unknown(command)),
    }
}

/// A hero trades only with a merchant whom the party has met.
fn enter<'a>(
    shelf: &'a Shelf,
    holdings: &mut Holdings<'a>,
    hero: &Character,
    command: &Command,
) -> Result<usize, Refusal> {
    let person = person_in(shelf, &hero.campaign, command).ok().filter(|person| person.met);
    holdings.visit(person.ok_or_else(|| gone("merchant"))?)
}

pub(crate) fn apply_to_hero(
    work: &mut Work,
    hero: &Character,
    command: &Command,
) -> Result<(), Stop> {
    let shelf = work.shelf;
    work.campaign.clone_from(&hero.campaign);
    let (holdings, is_players) =
        (&mut Holdings::open(shelf, &hero.campaign)?, shelf.is_players(&hero.campaign));
    let who = holdings.hero(&hero.id)?;
    let [putting, taking] =
        [[Holder::Hero(who), Holder::Stash], [Holder::Stash, Holder::Hero(who)]];
    match TradeVerb::of(command)? {
        TradeVerb::ToStash => stash::pass(work, holdings, putting, command),
        TradeVerb::FromStash => stash::pass(work, holdings, taking, command),
        TradeVerb::CoinsToStash => stash::pay(work, holdings, putting, command),
        TradeVerb::CoinsFromStash => stash::pay(work, holdings, taking, command),
        // A player's link carries only their own hero and the stash.
        TradeVerb::HandOver if is_players => Err(only_the_gm()),
        TradeVerb::BuyFrom | TradeVerb::SellTo if is_players => {
            Err(Refusal::new("A merchant trades only at the live table, or on the GM’s device."))
        }
        TradeVerb::HandOver => {
            let to = holdings.hero(command.get(arg::TO).unwrap_or_default())?;
            stash::pass(work, holdings, [Holder::Hero(who), Holder::Hero(to)], command)
        }
        verb @ (TradeVerb::BuyFrom | TradeVerb::SellTo) => {
            let at = enter(shelf, holdings, hero, command)?;
            merchants::deal(work, holdings, (at, who), verb == TradeVerb::SellTo, command)
        }
        TradeVerb::Belongings | TradeVerb::Browse => Err(Refusal::unknown(command)),
    }?;
    holdings.save(work)?;
    follow(work, command)
}

pub(crate) fn offer_to_hero(
    shelf: &Shelf,
    hero: &Character,
    command: &Command,
) -> Result<Offer, Refusal> {
    let mut holdings = Holdings::open(shelf, &hero.campaign)?;
    let who = holdings.hero(&hero.id)?;
    match TradeVerb::of(command)? {
        TradeVerb::Belongings => stash::belongings(shelf, &holdings, who, command),
        TradeVerb::CoinsToStash | TradeVerb::CoinsFromStash => {
            stash::pooling_offer(&holdings, who, command)
        }
        TradeVerb::Browse => {
            let at = enter(shelf, &mut holdings, hero, command)?;
            merchants::browse_offer(&holdings, at, who, command)
        }
        _ => Err(Refusal::unknown(command)),
    }
}
