//! Buying, selling, holding and inventing things, and the purse.

use super::vitals::types_in;
use super::{Turn, room_in};
use crate::games::medjan::hero::{Gear, MAX_AMOUNT, Owned, Purse, Thing};
use crate::games::medjan::tables::*;
use crate::games::medjan::words::{dotted, money, when};
use crate::play::Stop;
use crate::sheet::{Command, Entry, Refusal};

/// How far an own item's parry and minimums may go either way.
pub(crate) const MAX_FIGURE: i32 = 99;

fn purse_line(turn: &Turn) -> String {
    format!("{} left", money(turn.hero().gear.purse.worth()))
}

/// Pays for a ware and adds it, in use if nothing has to make way. Gives the grip it is in.
pub(crate) fn acquire(turn: &mut Turn, ware: Ware, price: i32) -> Result<Grip, Refusal> {
    room_in(turn.hero().gear.items.len())?;
    let purse = turn.hero().gear.purse;
    turn.obey(purse.shortfall(price))?;
    turn.gear().purse.pay(price)?;
    let paid = price.min(purse.worth());
    let mut owned = Owned {
        id: turn.play.id(),
        what: Thing::Ware(ware),
        grip: Grip::Stowed,
        count: 1,
        paid,
        note: String::new(),
    };
    let grip = turn.hero().ready_grip(&owned).unwrap_or(Grip::Stowed);
    owned.grip = grip;
    turn.gear().items.push(owned);
    Ok(grip)
}

pub(super) fn buy(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let (ware, free) = (Ware::needed(command, "ware")?, command.flag("free"));
    let grip = acquire(turn, ware, if free { 0 } else { ware.price })?;
    let entry = Entry::new(format!(
        "{} {}",
        if free { "Gains" } else { "Buys" },
        ware.name.to_ascii_lowercase()
    ));
    turn.log(entry.detail(dotted(&[grip.name, when(!free, &purse_line(turn))])))
}

/// The item that a command names: by its id, or else the first of a ware.
pub(crate) fn item_in(gear: &Gear, command: &Command) -> Result<usize, Refusal> {
    let id = command.given("item").unwrap_or_default();
    let of_ware = |ware| gear.items.iter().position(|owned| owned.what == Thing::Ware(ware));
    gear.find(id).or_else(|lost| Ware::from_id(id).and_then(of_ware).ok_or(lost))
}

pub(super) fn grip(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let (place, grip) = (item_in(turn.gear(), command)?, Grip::needed(command, "grip")?);
    let owned = &turn.hero().gear.items[place];
    let name = owned.name().to_ascii_lowercase();
    if grip != Grip::Stowed && !owned.item().grips().contains(&grip) {
        return Err(Refusal::new(format!("{} can’t be used like that.", owned.name())).into());
    }
    turn.gear().take(place, grip);
    turn.done(match grip {
        Grip::Stowed => format!("Stows {name}"),
        Grip::Worn => format!("Wears {name}"),
        _ => format!("Takes {name} in {}", grip.name.to_ascii_lowercase()),
    })
}

/// A command's amount and coin, in bronze.
pub(crate) fn sum_in(command: &Command) -> Result<Option<(i32, Coin)>, Refusal> {
    let coin = Coin::given(command, "coin")?.unwrap_or(Coin::Gold);
    Ok(command.number("amount", 0..=Purse::MAX_COINS)?.map(|amount| (amount, coin)))
}

/// What a sale fetches: the typed sum, or half the price as a house default.
pub(crate) fn sale_price(owned: &Owned, command: &Command) -> Result<i32, Refusal> {
    Ok(sum_in(command)?.map_or(owned.item().price / 2, |(amount, coin)| amount * coin.worth))
}

/// Sells one of an item, or drops or returns them all.
pub(super) fn part_with(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let place = item_in(turn.gear(), command)?;
    let owned = &mut turn.gear().items[place];
    let name = owned.name().to_ascii_lowercase();
    let (title, sum) = match command.verb() {
        "sell" => ("Sells", sale_price(owned, command)?),
        "return" => ("Returns", owned.paid),
        _ => ("Drops", 0),
    };
    if command.verb() == "sell" && owned.count > 1 {
        owned.count -= 1;
    } else {
        turn.gear().items.remove(place);
    }
    turn.gear().purse.receive(sum)?;
    turn.log(
        Entry::new(format!("{title} {name}")).detail(when(sum > 0, &format!("for {}", money(sum)))),
    )
}

pub(super) fn trade(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let (amount, coin) = command.need("amount", sum_in(command)?)?;
    let pays = command.verb() == "pay";
    if pays {
        turn.obey(turn.hero().gear.purse.shortfall(amount * coin.worth))?;
        turn.gear().purse.pay(amount * coin.worth)?;
    } else {
        turn.gear().purse.add(coin, amount)?;
    }
    let entry =
        Entry::new(format!("{} {amount} {}", if pays { "Pays" } else { "Receives" }, coin.short));
    turn.log(entry.detail(format!("the purse holds {}", money(turn.hero().gear.purse.worth()))))
}

pub(super) fn count_coins(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    for &coin in Coin::ALL.iter().filter(|coin| command.get(coin.id()).is_some()) {
        turn.gear().purse.0[coin as usize] =
            command.number(coin.id(), 0..=Purse::MAX_COINS)?.unwrap_or(0);
    }
    turn.done(format!("Purse set to {}", money(turn.hero().gear.purse.worth())))
}

pub(super) fn add_own(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    room_in(turn.hero().gear.items.len())?;
    let what = Thing::Own(Item::plain("", ItemKind::Other, 0, &[], "1"));
    let mut owned = Owned {
        id: turn.play.id(),
        what,
        grip: Grip::Stowed,
        count: 1,
        paid: 0,
        note: String::new(),
    };
    write(&mut owned, command)?;
    let title = format!("Gains {}", owned.name().to_ascii_lowercase());
    turn.gear().items.push(owned);
    turn.done(title)
}

pub(super) fn edit(turn: &mut Turn, command: &Command) -> Result<(), Stop> {
    let place = item_in(turn.gear(), command)?;
    let owned = &mut turn.gear().items[place];
    if command.flag("own") {
        owned.what = Thing::Own(owned.item().clone());
    }
    write(owned, command)?;
    let title = format!("Edits {}", owned.name().to_ascii_lowercase());
    turn.done(title)
}

/// Changes the parts of an item that the command gives. A ware has only its count and note.
fn write(owned: &mut Owned, command: &Command) -> Result<(), Refusal> {
    let has = |key: &str| command.get(key).is_some();
    let figure = |key: &str| {
        Ok::<_, Refusal>(command.number(key, -MAX_FIGURE..=MAX_FIGURE)?.map(|figure| figure as i8))
    };
    owned.count = command.number("count", 1..=MAX_AMOUNT)?.unwrap_or(owned.count);
    if let Some(note) = command.text("note")? {
        owned.note = note;
    }
    let Thing::Own(item) = &mut owned.what else { return Ok(()) };
    let kind = ItemKind::given(command, "kind")?.unwrap_or(item.kind);
    if kind != item.kind {
        (item.kind, owned.grip) = (kind, Grip::Stowed);
        if kind.is_weapon() && item.one_hand.is_none() && item.two_hands.is_none() {
            item.one_hand = D6;
        }
    }
    for (key, text) in [("name", &mut item.name), ("reach", &mut item.reach)] {
        if let Some(typed) = command.text(key)? {
            *text = typed.into();
        }
    }
    for (key, dice) in [("one-hand", &mut item.one_hand), ("two-hands", &mut item.two_hands)] {
        if let Some(text) = command.text(key)? {
            *dice = Dice::read(&text)?;
        }
    }
    for (key, number) in [("parry", &mut item.parry), ("intellect", &mut item.min_intellect)] {
        if has(key) {
            *number = figure(key)?.unwrap_or(0);
        }
    }
    for (key, flag) in [("gem", &mut item.gem), ("noisy", &mut item.noisy)] {
        if has(key) {
            *flag = command.flag(key);
        }
    }
    if has("minimum") {
        item.minimum = figure("minimum")?;
    }
    if has("thrown") {
        item.thrown = command.number("thrown", 0..=MAX_FIGURE)?.unwrap_or(0) as u8;
    }
    if let Some(types) = types_in(command, "types")? {
        item.types = types.into();
    }
    if !item.grips().contains(&owned.grip) {
        owned.grip = Grip::Stowed;
    }
    Ok(())
}
