//! Weapons, armour, other belongings and pence.

use super::basics::toggle_or;
use crate::games::medaevum::hero::{Form, Hero, Planned, Turn};
use crate::games::medaevum::house::House;
use crate::games::medaevum::resolve::repair_cost;
use crate::games::medaevum::saved::{
    Gear, Item, Kind, MAX_FIGURE, MAX_PENCE, Range, is_sane_damage,
};
use crate::games::medaevum::tables::Table;
use crate::games::medaevum::verbs::{Verb, arg};
use crate::kit::Done;
use crate::kit::words::{change, dotted, gone, option_in, row_named, when};
use crate::sheet::{Block, Button, Command, Refusal, Section, TableRow};

/// In the order of [`Kind`].
pub const KIND_NAMES: [&str; 4] = ["Weapon", "Armour", "Shield", "Other"];
const KINDS: [Kind; 4] = [Kind::Weapon, Kind::Armour, Kind::Shield, Kind::Other];

/// "1d8 · Far · anti-armour", or "AV 5 of 7 · DR 3".
pub fn describe(item: &Item) -> String {
    match item.kind {
        Kind::Weapon => {
            let dice = item.damage.as_ref().map(ToString::to_string).unwrap_or_default();
            dotted(&[&dice, item.range.name(), when(item.anti_armour, "anti-armour")])
        }
        Kind::Armour | Kind::Shield => {
            let av = format!(
                "AV {}{}",
                item.av(),
                when(item.lost_av > 0, &format!(" of {}", item.max_av))
            );
            dotted(&[
                &av,
                when(item.kind == Kind::Armour && item.dr > 0, &format!("DR {}", item.dr)),
            ])
        }
        Kind::Other => String::new(),
    }
}

/// The item that a command names, by id or by name.
pub fn place(gear: &Gear, command: &Command) -> Result<usize, Refusal> {
    let named = command.given(arg::ITEM);
    let is_it = |item: &Item| named == Some(&item.id) || named == Some(&item.name);
    gear.items.iter().position(is_it).ok_or_else(|| gone("item"))
}

/// The starter weapon or armour of this name, or else a plain belonging. It has no id yet.
pub fn starter(house: &House, name: &str) -> Item {
    let mut item = Item { name: name.to_owned(), ..Item::default() };
    if let Some(row) = row_named(house.tables.rows(Table::Weapons), name) {
        item.kind = Kind::Weapon;
        item.damage = row.cell(1).parse().ok().filter(is_sane_damage);
        item.range = Range::named(row.cell(2)).unwrap_or_default();
        item.anti_armour = row.cell(3).eq_ignore_ascii_case("yes");
        row.cell(4).clone_into(&mut item.skill);
    } else if let Some(row) = row_named(house.tables.rows(Table::Armour), name) {
        item.kind =
            if row.cell(3).eq_ignore_ascii_case("yes") { Kind::Shield } else { Kind::Armour };
        [item.max_av, item.dr] = [1, 2].map(|column| row.number(column).clamp(0, MAX_FIGURE));
    }
    item
}

fn put_on(gear: &mut Gear, place: usize) {
    let kind = gear.items[place].kind;
    for (other, item) in gear.items.iter_mut().enumerate().filter(|(_, item)| item.kind == kind) {
        item.in_use = other == place;
    }
}

/// Adds an item, and puts it on if nothing of its kind is doing any good.
pub fn give(turn: &mut Turn, name: &str) {
    let item = Item { id: turn.play.id(), ..starter(&turn.scene.house, name) };
    let gear = turn.gear();
    let is_needed =
        item.protects() && gear.in_use(item.kind).is_none_or(|old| old.av() + old.dr == 0);
    gear.items.push(item);
    if is_needed {
        put_on(gear, gear.items.len() - 1);
    }
}

pub fn starter_list(hero: Hero) -> Vec<Section> {
    let tile = |row: &TableRow| {
        let name = row.cell(0);
        Button::does(name, Verb::Take.with(arg::NAME, name))
            .caption(describe(&starter(hero.house, name)))
    };
    let shelf = |(heading, table)| {
        let tiles = hero.house.tables.rows(table).iter().map(tile).collect();
        Section::new(heading, vec![Block::Tiles(tiles)]).note("House defaults")
    };
    [("Weapons", Table::Weapons), ("Armour", Table::Armour)].map(shelf).to_vec()
}

pub fn take(hero: Hero, mut form: Form) -> Planned {
    form.titled("Weapons and armour", "Tap to take one. The GM names any price.");
    form.sections(|| starter_list(hero));
    let name = form.command.text(arg::NAME)?.unwrap_or_default();
    form.plan("", move |turn| {
        give(turn, &name);
        turn.done(if name.is_empty() { "New item".to_owned() } else { format!("Takes {name}") })
    })
}

pub fn edit(turn: &mut Turn, command: &Command) -> Done {
    let hero = turn.view();
    let skill = command.text(arg::SKILL)?.map(|name| match hero.skill_named(&name) {
        Some(skill) => skill.key().to_owned(),
        None => hero.house.tables.id(Table::Skills, &name),
    });
    let gear = turn.gear();
    let place = place(gear, command)?;
    let item = &mut gear.items[place];
    if let Some(skill) = skill {
        item.skill = skill;
    }
    for (key, text) in [(arg::NAME, &mut item.name), (arg::NOTE, &mut item.note)] {
        if let Some(typed) = command.text(key)? {
            *text = typed;
        }
    }
    for (key, figure) in [(arg::MAX_AV, &mut item.max_av), (arg::DR, &mut item.dr)] {
        *figure = command.amount(key, 0..=MAX_FIGURE, *figure)?.unwrap_or(*figure);
    }
    let av = command.amount(arg::AV, 0..=item.max_av, item.av())?;
    item.lost_av = av.map_or(item.lost_av.min(item.max_av), |av| item.max_av - av);
    if command.get(arg::DAMAGE).is_some() {
        item.damage = command.dice(arg::DAMAGE)?;
    }
    if command.get(arg::ANTI_ARMOUR).is_some() {
        item.anti_armour = command.flag(arg::ANTI_ARMOUR);
    }
    if let Some(range) = option_in(command, arg::RANGE, &Range::NAMES)? {
        item.range = Range::ALL[range];
    }
    if let Some(kind) = option_in(command, arg::KIND, &KIND_NAMES)? {
        (item.kind, item.in_use) = (KINDS[kind], false);
        if item.protects() && gear.in_use(KINDS[kind]).is_none() {
            put_on(gear, place);
        }
    }
    if command.get(arg::IN_USE).is_none() {
        return Ok(());
    }
    gear.items[place].in_use = false;
    if command.flag(arg::IN_USE) {
        put_on(gear, place);
    }
    let verb = if command.flag(arg::IN_USE) { "Puts on" } else { "Takes off" };
    let title = format!("{verb} {}", gear.items[place].title());
    turn.done(title)
}

pub fn discard(turn: &mut Turn, command: &Command) -> Done {
    let place = place(turn.gear(), command)?;
    let item = turn.gear().items.remove(place);
    turn.done(format!("Drops {}", item.title()))
}

pub fn repair(hero: Hero, mut form: Form) -> Planned {
    let place = place(hero.gear, form.command)?;
    let (item, pence) = (&hero.gear.items[place], hero.gear.pence);
    if item.lost_av == 0 {
        return Err(Refusal::new("It has lost no AV, so there is nothing to repair."));
    }
    let note = format!("{}. The purse holds {pence} pence.", describe(item));
    form.titled(&format!("Repair {}", item.title()), &note);
    let points = form.number(arg::POINTS, "AV to restore", [1, item.lost_av], item.lost_av)?;
    let (has_craft, hint) = (hero.skill_for("Craft").is_some(), "10 pence for each AV, not 20");
    let cost = repair_cost(points, toggle_or(&mut form, arg::CRAFT, "With Craft", has_craft, hint));
    form.forbid(item.kind == Kind::Shield && item.av() == 0, "A destroyed shield is past repair.");
    form.breaks.extend(shortfall(pence, cost));
    form.plan(&format!("Repair for {cost} pence"), move |turn| {
        let item = &mut turn.gear().items[place];
        let (title, before) = (format!("Repairs {}", item.title()), item.av());
        item.lost_av -= points;
        let detail = dotted(&[&change("AV", before, item.av()), &spend(turn, cost)]);
        turn.tell(&title, &detail)
    })
}

fn shortfall(pence: i32, cost: i32) -> Option<String> {
    (cost > pence).then(|| format!("That costs {cost} pence, and the purse holds {pence}."))
}

/// Takes pence from the purse, or adds them, and says how it changed.
fn spend(turn: &mut Turn, cost: i32) -> String {
    let before = turn.gear().pence;
    turn.gear().pence = (before - cost).max(0);
    change("Pence", before, turn.gear().pence)
}

pub fn set_pence(turn: &mut Turn, command: &Command) -> Done {
    let pence = &mut turn.gear().pence;
    *pence = command.amount(arg::AMOUNT, 0..=MAX_PENCE, *pence)?.unwrap_or(0);
    let emptied = *pence == 0 && turn.view().is_draft();
    turn.gear().emptied = emptied;
    turn.quietly("Change the pence")
}

pub fn trade(hero: Hero, mut form: Form) -> Planned {
    let (command, pence) = (form.command, hero.gear.pence);
    form.titled("Pay or receive", &format!("The purse holds {pence} pence."));
    let amount = form.amount(MAX_PENCE)?;
    let amount = command.need("amount", amount.filter(|&amount| amount > 0));
    let pays = form.pay_or_receive(Verb::Pay, Verb::Receive)? == Verb::Pay;
    form.plan("", move |turn| {
        let amount = amount?;
        let (verb, cost) = if pays { ("Pays", amount) } else { ("Receives", -amount) };
        // The offer does not warn of this, since the amount may be one to receive.
        turn.allow(shortfall(pence, cost).as_slice())?;
        let moved = spend(turn, cost);
        let amount = (turn.gear().pence - pence).abs();
        turn.tell(&format!("{verb} {amount} pence"), &moved)
    })
}
