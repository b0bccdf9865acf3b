//! The party's stash, and what passes between it and the heroes.

use super::holdings::{Holder, Holdings, count_field, count_in, gathered};
use super::people::shown_name;
use super::verbs::{JournalVerb, TradeVerb, arg};
use super::{purses, wares};
use crate::kit::words::counted_name;
use crate::play::{NOBODY, Who};
use crate::records::{Character, Good, Person};
use crate::sheet::{Block, Button, Command, Entry, Happening, Icon, Offer, Refusal, Row, Section};
use crate::shelf::{Shelf, Work};

type Done = Result<(), Refusal>;

pub(super) fn add_offer(holdings: &Holdings, command: &Command) -> Result<Offer, Refusal> {
    count_in(command)?;
    let offer = Offer::new("Add to the stash").field(wares::find_field(command));
    Ok(offer.field(count_field(command)).section(wares::catalogue(holdings, command)))
}

pub(super) fn add(work: &mut Work, holdings: &mut Holdings, command: &Command) -> Done {
    let good = wares::chosen(holdings, command, &mut work.play)?;
    let name = counted_name(&good.name, good.count);
    work.note_happening(Happening::Loot, format!("The party gained {name}."));
    work.play.log(NOBODY, Entry::new(format!("Into the stash: {name}")).public());
    holdings.stash.items.push(good);
    Ok(())
}

pub(super) fn coins_offer(holdings: &Holdings, command: &Command) -> Result<Offer, Refusal> {
    let money = holdings.money();
    purses::sum_in(money, command)?;
    let offer =
        Offer { fields: purses::fields(money, command), ..Offer::new("The party’s coins") };
    Ok(offer
        .note(format!("The stash holds {}.", money.told(holdings.stash.coins)))
        .confirm("Add to the stash", command.clone())
        .confirm("Spend from the stash", command.clone().with(arg::SPEND, true)))
}

pub(super) fn add_coins(work: &mut Work, holdings: &mut Holdings, command: &Command) -> Done {
    let (money, held) = (holdings.money(), holdings.stash.coins);
    let sum = purses::needed_sum(money, command)?;
    let title = if !command.flag(arg::SPEND) {
        holdings.stash.coins = held.saturating_add(sum);
        work.note_happening(Happening::Loot, format!("The party gained {}.", money.told(sum)));
        "Into the stash"
    } else if sum <= held {
        holdings.stash.coins = held - sum;
        "Spent from the stash"
    } else {
        return Err(Refusal::new(format!("The stash holds only {}.", money.told(held))));
    };
    work.play.log(NOBODY, Entry::new(format!("{title}: {}", money.told(sum))).public());
    Ok(())
}

/// The stash's line for the item that a command names.
fn kind_in(holdings: &Holdings, command: &Command) -> Result<Good, Refusal> {
    let good = holdings.good(Holder::Stash, command)?;
    Ok(gathered(&holdings.stash.items).into_iter().find(|kind| kind.is_like(&good)).unwrap_or(good))
}

pub(super) fn give_offer(holdings: &Holdings, command: &Command) -> Result<Offer, Refusal> {
    let kind = kind_in(holdings, command)?;
    count_in(command)?;
    let mut offer = Offer::new(counted_name(&kind.name, kind.count)).note(holdings.about(&kind));
    offer.fields.extend((kind.count > 1).then(|| count_field(command)));
    for hero in &holdings.heroes {
        offer.confirm.push(Button::does(
            format!("Give to {}", hero.name),
            command.clone().with(arg::TO, &hero.id),
        ));
    }
    offer.confirm.push(Button::does("Throw away", JournalVerb::Discard.taking(command)));
    Ok(offer)
}

pub(super) fn discard(work: &mut Work, holdings: &mut Holdings, command: &Command) -> Done {
    let (kind, count) = (kind_in(holdings, command)?, count_in(command)?);
    let thrown = holdings.set_aside(&kind, count);
    work.play.log(
        NOBODY,
        Entry::new(format!("Thrown away: {}", counted_name(&kind.name, thrown))).public(),
    );
    Ok(())
}

/// Moves the item that a command names, and logs it for the hero.
pub(super) fn pass(
    work: &mut Work,
    holdings: &mut Holdings,
    way: [Holder; 2],
    command: &Command,
) -> Done {
    if way[0] == way[1] {
        return Err(Refusal::new("They have it already."));
    }
    let good = holdings.good(way[0], command)?;
    let name = counted_name(&good.name, holdings.pass(way, &good, count_in(command)?)?);
    log(work, holdings, way, &name);
    Ok(())
}

pub(super) fn pay(
    work: &mut Work,
    holdings: &mut Holdings,
    way: [Holder; 2],
    command: &Command,
) -> Done {
    let sum = purses::needed_sum(holdings.money(), command)?;
    match way {
        [Holder::Stash, Holder::Hero(who)] => holdings.pay_out(who, sum, &work.play.id())?,
        _ => holdings.pay(way, sum)?,
    }
    log(work, holdings, way, &holdings.money().told(sum));
    Ok(())
}

fn log(work: &mut Work, holdings: &Holdings, way: [Holder; 2], what: &str) {
    let (who, title) = match way {
        [Holder::Hero(who), to] => (who, format!("Gives {what} to {}", holdings.name(to))),
        [from, Holder::Hero(who)] => (who, format!("Takes {what} from {}", holdings.name(from))),
        _ => (NOBODY, format!("Moved: {what}")),
    };
    work.play.log(who, Entry::new(title));
}

fn section(heading: &str, rows: Vec<Row>, if_empty: &str) -> Section {
    Section::new(
        heading,
        vec![if rows.is_empty() { Block::note(if_empty) } else { Block::Rows(rows) }],
    )
}

/// All that one hero can hand over or take.
pub(super) fn belongings(
    shelf: &Shelf,
    holdings: &Holdings,
    who: Who,
    command: &Command,
) -> Result<Offer, Refusal> {
    let (hero, money, count) = (&holdings.heroes[who], holdings.money(), count_in(command)?);
    purses::sum_in(money, command)?;
    let is_gm = !shelf.is_players(&hero.campaign);
    let [own, shared] =
        [Holder::Hero(who), Holder::Stash].map(|holder| gathered(&holdings.goods(holder)));
    let moving =
        |verb: TradeVerb, good: &Good| verb.with(arg::ITEM, &good.id).with(arg::COUNT, count);
    let line = |good: &Good| wares::row(holdings, good, counted_name(&good.name, good.count), "");
    let own_line = |good: &Good| {
        let others = holdings.heroes.iter().filter(|other| is_gm && other.id != hero.id);
        let to = |other: &Character| {
            Button::does(
                format!("To {}", other.name),
                moving(TradeVerb::HandOver, good).with(arg::TO, &other.id),
            )
        };
        let others: Vec<Button> = others.map(to).collect();
        let drawer = if others.is_empty() { Vec::new() } else { vec![Block::Buttons(others)] };
        line(good)
            .button(Button::does("To the stash", moving(TradeVerb::ToStash, good)))
            .drawer(drawer)
    };
    let shared_line =
        |good: &Good| line(good).button(Button::does("Take", moving(TradeVerb::FromStash, good)));
    let mut offer = Offer::new(format!("{} and the stash", hero.name));
    offer
        .fields
        .extend(own.iter().chain(&shared).any(|good| good.count > 1).then(|| count_field(command)));
    let mut shops = shelf.people(&hero.campaign);
    shops.retain(|person| person.met && person.shop.is_some());
    let visit = |person: &&Person| {
        Button::opens(shown_name(person), TradeVerb::Browse.with(arg::PAGE, &person.id))
            .icon(Icon::Scales)
    };
    let shops: Vec<Button> = shops.iter().rev().map(visit).collect();
    let [purse, pooled] =
        [Holder::Hero(who), Holder::Stash].map(|holder| money.told(holdings.coins(holder)));
    let coins = Button::opens("Put in or take out coins", TradeVerb::CoinsToStash).icon(Icon::Coin);
    let mut stash =
        section("Party stash", shared.iter().map(shared_line).collect(), "No items yet.")
            .note(pooled);
    stash.blocks.push(Block::Buttons(vec![coins]));
    offer.sections.extend(
        (!shops.is_empty()).then(|| Section::new("Merchants", vec![Block::Buttons(shops)])),
    );
    let carried = section("Carried", own.iter().map(own_line).collect(), "No items.").note(purse);
    Ok(offer.section(carried).section(stash))
}

pub(super) fn pooling_offer(
    holdings: &Holdings,
    who: Who,
    command: &Command,
) -> Result<Offer, Refusal> {
    let money = holdings.money();
    purses::sum_in(money, command)?;
    let [purse, pooled] =
        [Holder::Hero(who), Holder::Stash].map(|holder| money.told(holdings.coins(holder)));
    let offer =
        Offer { fields: purses::fields(money, command), ..Offer::new("Coins and the stash") };
    Ok(offer
        .note(format!("The purse holds {purse}, and the stash {pooled}."))
        .confirm("Put in", TradeVerb::CoinsToStash.taking(command))
        .confirm("Take out", TradeVerb::CoinsFromStash.taking(command)))
}
