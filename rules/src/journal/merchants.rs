//! A person with things to sell.

use super::book::{self, person_in};
use super::holdings::{Holder, Holdings, count_field, count_in, gathered};
use super::people::shown_name;
use super::verbs::{JournalVerb, TradeVerb, arg};
use super::{purses, wares};
use crate::kit::words::{counted_name, dotted, gone, when};
use crate::play::{NOBODY, Who};
use crate::records::{Good, MAX_COINS, Person, Shop};
use crate::sheet::{
    Block, Button, Choice, Command, Entry, Field, Input, Offer, Refusal, Row, Section,
};
use crate::shelf::Work;

type Done = Result<(), Refusal>;

const USUAL_PERCENT: i32 = 100;

/// What they charge for one, rounded up.
fn price(shop: &Shop, good: &Good) -> i32 {
    ((i64::from(good.worth) * i64::from(shop.percent) + 99) / 100).min(MAX_COINS.into()) as i32
}

/// What they pay for one: half its worth, and never more than they would charge.
fn bid(shop: &Shop, good: &Good) -> i32 {
    let own = shop.stock.iter().find(|own| own.item == good.item).unwrap_or(good);
    (own.worth / 2).min(price(shop, own))
}

pub(super) fn open_shop(work: &mut Work, command: &Command) -> Done {
    let person = person_in(work.shelf, &work.campaign, command)?;
    let shop = person.shop.clone().unwrap_or(Shop { percent: USUAL_PERCENT, ..Shop::default() });
    work.label = format!("Make {} a merchant", shown_name(person));
    work.play.prompt(NOBODY, JournalVerb::AddStock.with(arg::PAGE, &person.id));
    book::save_person(work, &Person { shop: Some(shop), ..person.clone() });
    Ok(())
}

pub(super) fn close_shop(work: &mut Work, command: &Command) -> Done {
    let person = person_in(work.shelf, &work.campaign, command)?;
    work.label = format!("Close {}’s shop", shown_name(person));
    book::save_person(work, &Person { shop: None, ..person.clone() });
    Ok(())
}

/// Changes the price factor, adds stock, or changes what a line of it is worth.
pub(super) fn manage(
    work: &mut Work,
    holdings: &mut Holdings,
    at: usize,
    command: &Command,
) -> Done {
    let name = holdings.name(Holder::Merchant(at)).to_owned();
    work.label = format!("Change {name}’s shop");
    if JournalVerb::AddStock.is(command) {
        let good = wares::chosen(holdings, command, &mut work.play)?;
        work.label = format!("Stock {}", counted_name(&good.name, good.count));
        holdings.merchants[at].1.stock.push(good);
    } else if JournalVerb::EditStock.is(command) {
        let kind = holdings.good(Holder::Merchant(at), command)?;
        let stock = &mut holdings.merchants[at].1.stock;
        if command.flag(arg::REMOVE) {
            work.label = format!("Remove {}", kind.name);
            stock.retain(|good| !good.is_like(&kind));
        } else {
            let worth = purses::price_in(command)?;
            stock.iter_mut().filter(|good| good.is_like(&kind)).for_each(|good| good.worth = worth);
        }
    } else {
        let percent = command.number(arg::PERCENT, 0..=Shop::MAX_PERCENT)?;
        holdings.merchants[at].1.percent = percent.unwrap_or(USUAL_PERCENT);
    }
    Ok(())
}

pub(super) fn stock_offer(
    holdings: &Holdings,
    at: usize,
    command: &Command,
) -> Result<Offer, Refusal> {
    let ((person, shop), money) = (&holdings.merchants[at], holdings.money());
    count_in(command)?;
    let line = |good: &Good| {
        let edit = JournalVerb::EditStock.with(arg::PAGE, &person.id).with(arg::ITEM, &good.id);
        wares::row(
            holdings,
            good,
            counted_name(&good.name, good.count),
            &money.told(price(shop, good)),
        )
        .button(Button::does("Remove", edit.clone().with(arg::REMOVE, true)))
        .drawer(vec![Block::Fields(edit, vec![purses::price_field(money, good.worth)])])
    };
    let factor = Field::new(
        arg::PERCENT,
        "Prices, in percent",
        Input::Number(0, Shop::MAX_PERCENT),
        &shop.percent,
    );
    let blocks = vec![
        Block::Fields(JournalVerb::EditShop.with(arg::PAGE, &person.id), vec![factor]),
        Block::Rows(gathered(&shop.stock).iter().map(line).collect()),
    ];
    let till = format!("Takings: {}", money.told(shop.till));
    let mut sections =
        vec![Section::new("In stock", blocks).note(till), wares::catalogue(holdings, command)];
    sections.rotate_left(command.given(arg::FIND).is_some().into());
    let fields = vec![wares::find_field(command), count_field(command)];
    Ok(Offer { fields, sections, ..Offer::new(format!("{}’s stock", shown_name(person))) })
}

/// The counter, as one hero sees it. `buy` and `sell` are the commands to send, less the item.
pub(super) fn counter(
    holdings: &Holdings,
    at: usize,
    who: Who,
    [buy, sell]: [Command; 2],
) -> Result<Offer, Refusal> {
    let ((person, shop), money) = (&holdings.merchants[at], holdings.money());
    let (count, purse) = (count_in(&buy)?, holdings.coins(Holder::Hero(who)));
    let line = |good: &Good, label: &str, command: &Command, each: i32| {
        let sum = each.saturating_mul(count.min(good.count));
        let button =
            Button::does(label, command.clone().with(arg::ITEM, &good.id)).caption(money.told(sum));
        (wares::row(holdings, good, counted_name(&good.name, good.count), "").button(button), sum)
    };
    let for_sale = |good: &Good| {
        let (row, sum) = line(good, "Buy", &buy, price(shop, good));
        row.badge(when(sum > purse, "Too dear"))
    };
    let (stock, mut own) = (gathered(&shop.stock), gathered(&holdings.goods(Holder::Hero(who))));
    own.retain(|good| bid(shop, good) > 0);
    let section = |heading, rows: Vec<Row>, if_empty| {
        Section::new(
            heading,
            vec![if rows.is_empty() { Block::note(if_empty) } else { Block::Rows(rows) }],
        )
    };
    let wanted = own.iter().map(|good| line(good, "Sell", &sell, bid(shop, good)).0).collect();
    let note = format!("{} has {}", holdings.heroes[who].name, money.told(purse));
    let mut offer = Offer::new(shown_name(person)).note(dotted(&[&person.role, &note]));
    offer
        .fields
        .extend(stock.iter().chain(&own).any(|good| good.count > 1).then(|| count_field(&buy)));
    Ok(offer
        .section(section("For sale", stock.iter().map(for_sale).collect(), "Nothing today."))
        .section(section("They will buy", wanted, "Nothing that this hero carries.")))
}

/// The same from the journal, where the GM says who is at the counter.
pub(super) fn visit_offer(
    holdings: &Holdings,
    at: usize,
    command: &Command,
) -> Result<Offer, Refusal> {
    let first = holdings.heroes.first().ok_or_else(|| gone("hero"))?;
    let hero = command.get(arg::TO).unwrap_or(&first.id);
    let visit = command.clone().with(arg::TO, hero);
    let ways = [visit.clone(), visit.with(arg::SELL, true)];
    let mut offer = counter(holdings, at, holdings.hero(hero)?, ways)?;
    let choices = holdings.heroes.iter().map(|hero| Choice::new(&hero.id, &hero.name)).collect();
    offer.fields.insert(0, Field::new(arg::TO, "Who", Input::One(choices), &hero));
    Ok(offer)
}

pub(super) fn browse_offer(
    holdings: &Holdings,
    at: usize,
    who: Who,
    command: &Command,
) -> Result<Offer, Refusal> {
    counter(
        holdings,
        at,
        who,
        [TradeVerb::BuyFrom, TradeVerb::SellTo].map(|verb| verb.taking(command)),
    )
}

/// A hero buys the item that a command names, or sells it.
pub(super) fn deal(
    work: &mut Work,
    holdings: &mut Holdings,
    (at, who): (usize, Who),
    sells: bool,
    command: &Command,
) -> Done {
    let (hero, merchant) = (Holder::Hero(who), Holder::Merchant(at));
    let [from, to] = if sells { [hero, merchant] } else { [merchant, hero] };
    let (good, shop) = (holdings.good(from, command)?, &holdings.merchants[at].1);
    let each = if sells { bid(shop, &good) } else { price(shop, &good) };
    let count = holdings.pass([from, to], &good, count_in(command)?)?;
    let sum = each.saturating_mul(count);
    holdings.pay([to, from], sum)?;
    let (verb, way) = if sells { ("Sells", "to") } else { ("Buys", "from") };
    let detail = format!("{way} {}, for {}", holdings.name(merchant), holdings.money().told(sum));
    work.play
        .log(who, Entry::new(format!("{verb} {}", counted_name(&good.name, count))).detail(detail));
    Ok(())
}
