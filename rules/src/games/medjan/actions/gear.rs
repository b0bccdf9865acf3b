//! Buying, selling, holding and inventing things, and the purse.

use super::resistances::types_in;
use crate::games::medjan::hero::{Form, Hero, Planned, Turn};
use crate::games::medjan::saved::{Gear, MAX_AMOUNT, MAX_WEIGHT, Owned, Purse, Thing, room_in};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::effects::ACTING;
use crate::kit::words::{dotted, when};
use crate::kit::{Done, refuse};
use crate::sheet::{Command, Refusal};

/// How far an own item's parry and minimums may go either way.
pub const MAX_FIGURE: i32 = 99;

pub fn purse_note(hero: Hero) -> String {
    format!("The purse holds {}.", money(hero.gear.purse.worth()))
}

/// Pays for a ware and adds it, in use if nothing has to make way. Gives the grip it is in.
pub fn acquire(turn: &mut Turn, ware: Ware, price: i32) -> Result<Grip, Refusal> {
    room_in(turn.view().gear.items.len())?;
    let purse = turn.view().gear.purse;
    turn.allow(purse.shortfall(price).as_slice())?;
    turn.gear().purse.pay(price)?;
    let paid = price.min(purse.worth());
    let mut owned = Owned { paid, ..Owned::new(turn.play.id(), Thing::Ware(ware), Grip::Stowed) };
    let grip = turn.view().ready_grip(&owned).unwrap_or(Grip::Stowed);
    owned.grip = grip;
    turn.gear().items.push(owned);
    Ok(grip)
}

pub fn buy(turn: &mut Turn, command: &Command) -> Done {
    let (ware, free) = (Ware::needed(command, arg::WARE)?, command.flag(arg::FREE));
    let grip = acquire(turn, ware, if free { 0 } else { ware.price })?;
    let title =
        format!("{} {}", if free { "Gains" } else { "Buys" }, ware.name.to_ascii_lowercase());
    let left = format!("{} left", money(turn.gear().purse.worth()));
    turn.tell(&title, &dotted(&[grip.name, when(!free, &left)]))
}

/// The item that a command names: by its id, or else the first of a ware.
fn item_in(gear: &Gear, command: &Command) -> Result<usize, Refusal> {
    let id = command.given(arg::ITEM).unwrap_or_default();
    let of_ware = |ware| gear.items.iter().position(|owned| owned.what == Thing::Ware(ware));
    gear.find(id).or_else(|lost| Ware::from_id(id).and_then(of_ware).ok_or(lost))
}

pub fn grip(turn: &mut Turn, command: &Command) -> Done {
    let (place, grip) = (item_in(turn.gear(), command)?, Grip::needed(command, arg::GRIP)?);
    let owned = &turn.view().gear.items[place];
    let name = owned.name().to_ascii_lowercase();
    if grip != Grip::Stowed && !owned.item().grips().contains(&grip) {
        return refuse(format!("{} can’t be used like that.", owned.name()));
    }
    turn.gear().take(place, grip);
    turn.done(match grip {
        Grip::Stowed => format!("Stows {name}"),
        Grip::Worn => format!("Wears {name}"),
        _ => format!("Takes {name} in {}", grip.name.to_ascii_lowercase()),
    })
}

/// Takes a stowed weapon in its usual grip, as a deed of its own.
pub fn draw(hero: Hero, mut form: Form) -> Planned {
    let place = item_in(hero.gear, form.command)?;
    let (owned, note) = (&hero.gear.items[place], "In a fight it takes the attack action.");
    let name = owned.name().to_ascii_lowercase();
    let grip = owned.item().grips().first().filter(|_| owned.item().kind.is_weapon());
    let &grip = grip.ok_or_else(|| Refusal::new(format!("{} is no weapon.", owned.name())))?;
    form.titled(&format!("Draw {name}"), note);
    let stopped = hero.stopped_from(&[ACTING]);
    form.breaks.extend(stopped.map(|cause| format!("Nobody can do that while {cause}.")));
    form.plan("Draw it", move |turn| {
        turn.gear().take(place, grip);
        turn.tell(&format!("Draws {name}"), grip.name)
    })
}

/// An amount, which may be blank, and its coin.
fn sum(form: &mut Form) -> Result<(Option<i32>, Coin), Refusal> {
    let coin = Coin::given(form.command, arg::COIN)?.unwrap_or(Coin::Gold);
    let amount = form.amount(Purse::MAX_COINS)?;
    form.show(coin.field(arg::COIN, "Coin"));
    Ok((amount, coin))
}

/// Takes in what an item fetched, and logs it.
fn part_with(turn: &mut Turn, verb: &str, name: &str, bronze: i32) -> Done {
    turn.gear().purse.receive(bronze)?;
    let title = format!("{verb} {}", name.to_ascii_lowercase());
    turn.tell(&title, when(bronze > 0, &format!("for {}", money(bronze))))
}

/// Sells one of an item.
pub fn sell(hero: Hero, mut form: Form) -> Planned {
    let place = item_in(hero.gear, form.command)?;
    let owned = &hero.gear.items[place];
    let name = owned.name().to_ascii_lowercase();
    let note = "It fetches half its price, as a house default, unless you type another.";
    form.titled(&format!("Sell {name}"), note);
    let (amount, coin) = sum(&mut form)?;
    let price = amount.map_or(owned.item().price / 2, |amount| amount * coin.worth);
    form.plan(&format!("Sell for {}", money(price)), move |turn| {
        let items = &mut turn.gear().items;
        items[place].count -= 1;
        items.retain(|owned| owned.count > 0);
        part_with(turn, "Sells", &name, price)
    })
}

pub fn discard(turn: &mut Turn, command: &Command) -> Done {
    let place = item_in(turn.gear(), command)?;
    let owned = turn.gear().items.remove(place);
    part_with(turn, "Drops", owned.name(), 0)
}

pub fn give_back(turn: &mut Turn, command: &Command) -> Done {
    let place = item_in(turn.gear(), command)?;
    let unpaid = if turn.view().is_draft() { turn.gear().overspent() } else { 0 };
    let owned = turn.gear().items.remove(place);
    part_with(turn, "Returns", owned.name(), (owned.paid - unpaid).max(0))
}

pub fn trade(hero: Hero, mut form: Form) -> Planned {
    form.titled("Pay or receive", &format!("{} Change is made for you.", purse_note(hero)));
    let (amount, coin) = sum(&mut form)?;
    let verb = form.pay_or_receive(Verb::Pay, Verb::Receive)?;
    if verb == Verb::Coins {
        return form.menu();
    }
    let (amount, pays) = (form.command.need("amount", amount)?, verb == Verb::Pay);
    form.breaks.extend(hero.gear.purse.shortfall(amount * coin.worth).filter(|_| pays));
    form.plan("", move |turn| {
        let purse = &mut turn.gear().purse;
        let sum = match purse.worth() {
            worth if pays && worth < amount * coin.worth => money(worth),
            _ => format!("{amount} {}", coin.short),
        };
        if pays { purse.pay(amount * coin.worth) } else { purse.add(coin, amount) }?;
        let title = format!("{} {sum}", if pays { "Pays" } else { "Receives" });
        let detail = format!("the purse holds {}", money(purse.worth()));
        turn.tell(&title, &detail)
    })
}

pub fn count_coins(turn: &mut Turn, command: &Command) -> Done {
    for &coin in Coin::ALL.iter().filter(|coin| command.get(coin.id()).is_some()) {
        let coins = &mut turn.gear().purse.0[coin as usize];
        *coins = command.amount(coin.id(), 0..=Purse::MAX_COINS, *coins)?.unwrap_or(0);
    }
    turn.done(format!("Purse set to {}", money(turn.view().gear.purse.worth())))
}

pub fn add_own(turn: &mut Turn, command: &Command) -> Done {
    room_in(turn.view().gear.items.len())?;
    let what = Thing::Own(Item::plain("", ItemKind::Other, 0, &[], "1"));
    let mut owned = Owned::new(turn.play.id(), what, Grip::Stowed);
    write(&mut owned, command)?;
    let title = format!("Gains {}", owned.name().to_ascii_lowercase());
    turn.gear().items.push(owned);
    turn.done(title)
}

pub fn edit(turn: &mut Turn, command: &Command) -> Done {
    let place = item_in(turn.gear(), command)?;
    let owned = &mut turn.gear().items[place];
    if command.flag(arg::OWN) {
        owned.what = Thing::Own(owned.item().clone());
    }
    write(owned, command)?;
    let label = format!("Edit {}", owned.name().to_ascii_lowercase());
    turn.quietly(label)
}

/// Tenths of a kilogram, from `1.5`, `1,5 kg` or nothing.
fn read_weight(text: &str) -> Result<i32, Refusal> {
    let plain = text.trim_end_matches("kg").trim().replace(',', ".");
    let (whole, part) = plain.split_once('.').unwrap_or((&plain, ""));
    let digits = format!("0{whole}{part:0<1}");
    let tenths = digits.parse().ok().filter(|&tenths| part.len() < 2 && tenths <= MAX_WEIGHT);
    tenths.ok_or_else(|| {
        Refusal::new(format!(
            "“{text}” won’t do as a weight. Write kilograms like 2 or 0.5, up to {}.",
            MAX_WEIGHT / 10
        ))
    })
}

/// Changes the parts of an item that the command gives. A ware has only its count, note and weight.
fn write(owned: &mut Owned, command: &Command) -> Result<(), Refusal> {
    let has = |key: &str| command.get(key).is_some();
    let figure = |key: &str| {
        Ok::<_, Refusal>(command.number(key, -MAX_FIGURE..=MAX_FIGURE)?.map(|figure| figure as i8))
    };
    owned.count = command.amount(arg::COUNT, 1..=MAX_AMOUNT, owned.count)?.unwrap_or(owned.count);
    if let Some(note) = command.text(arg::NOTE)? {
        owned.note = note;
    }
    if let Some(text) = command.text(arg::WEIGHT)? {
        owned.weight = read_weight(&text)?;
    }
    let Thing::Own(item) = &mut owned.what else { return Ok(()) };
    let kind = ItemKind::given(command, arg::KIND)?.unwrap_or(item.kind);
    if kind != item.kind {
        (item.kind, owned.grip) = (kind, Grip::Stowed);
        if kind.is_weapon() && item.one_hand.is_none() && item.two_hands.is_none() {
            item.one_hand = D6;
        }
    }
    for (key, text) in [(arg::NAME, &mut item.name), (arg::REACH, &mut item.reach)] {
        if let Some(typed) = command.text(key)? {
            *text = typed.into();
        }
    }
    for (key, dice) in [(arg::ONE_HAND, &mut item.one_hand), (arg::TWO_HANDS, &mut item.two_hands)]
    {
        if let Some(text) = command.text(key)? {
            *dice = Dice::read(&text)?;
        }
    }
    for (key, number) in [(arg::PARRY, &mut item.parry), (arg::INTELLECT, &mut item.min_intellect)]
    {
        if has(key) {
            *number = figure(key)?.unwrap_or(0);
        }
    }
    for (key, flag) in [(arg::GEM, &mut item.gem), (arg::NOISY, &mut item.noisy)] {
        if has(key) {
            *flag = command.flag(key);
        }
    }
    if has(arg::MINIMUM) {
        item.minimum = figure(arg::MINIMUM)?;
    }
    if has(arg::THROWN) {
        item.thrown =
            command.amount(arg::THROWN, 0..=MAX_FIGURE, item.thrown.into())?.unwrap_or(0) as u8;
    }
    if let Some(types) = types_in(command, arg::TYPES)? {
        item.types = types.into();
    }
    if !item.grips().contains(&owned.grip) {
        owned.grip = Grip::Stowed;
    }
    Ok(())
}
