//! Taking, changing and dropping items.

use crate::games::roll_up::hero::{Form, Hero, Planned, Turn};
use crate::games::roll_up::saved::Item;
use crate::games::roll_up::tables::Table;
use crate::games::roll_up::tables::scores::{MAX_FIGURE, POOLS, TECH, called, id, rolled_score};
use crate::games::roll_up::verbs::{Verb, arg};
use crate::kit::Done;
use crate::kit::words::{gone, no_such};
use crate::sheet::{Block, Button, Command, Refusal, Section, TableRow};

pub fn starter_list(hero: Hero) -> Section {
    let tile = |row: &TableRow| {
        let take = Verb::Take.with(arg::NAME, row.cell(0));
        Button::does(row.cell(0), take).caption(Item::in_row(row).describe())
    };
    let tiles = hero.house.tables.rows(Table::Gear).iter().map(tile).collect();
    Section::new("Starter gear", vec![Block::Tiles(tiles)]).note("House defaults")
}

impl Turn<'_, '_> {
    pub fn carry(&mut self, item: Item) {
        let id = self.play.id();
        self.gear().items.push(Item { id, ..item });
    }
}

pub fn take(hero: Hero, mut form: Form) -> Planned {
    form.titled("Take gear", "");
    form.sections(|| vec![starter_list(hero)]);
    let listed =
        |name| hero.house.tables.called(Table::Gear, name).ok_or_else(|| no_such("item", name));
    let item = match form.command.given(arg::NAME) {
        Some(name) => Item::in_row(listed(name)?),
        None => Item { tech: hero.total(TECH).min(MAX_FIGURE), ..Item::default() },
    };
    form.plan("", move |turn| {
        let title = format!("Takes {}", item.title());
        turn.carry(item);
        turn.done(title)
    })
}

fn place_in(turn: &mut Turn, command: &Command) -> Result<usize, Refusal> {
    let place = turn.gear().items.iter().position(|item| command.get(arg::ITEM) == Some(&item.id));
    place.ok_or_else(|| gone("item"))
}

pub fn edit(turn: &mut Turn, command: &Command) -> Done {
    let place = place_in(turn, command)?;
    let item = &mut turn.gear().items[place];
    for (key, text) in [(arg::NAME, &mut item.name), (arg::NOTE, &mut item.note)] {
        if let Some(typed) = command.text(key)? {
            *text = typed;
        }
    }
    item.tech = command.amount(arg::TECH, 0..=MAX_FIGURE, item.tech)?.unwrap_or(item.tech);
    item.bonus = command.number(arg::BONUS, -MAX_FIGURE..=MAX_FIGURE)?.unwrap_or(item.bonus);
    if let Some(score) = command.get(arg::SCORE) {
        item.score = rolled_score(score).map_or("", id).to_owned();
    }
    if let Some(pool) = command.get(arg::POOL) {
        item.pool = called(pool).filter(|pool| POOLS.contains(pool)).map_or("", id).to_owned();
        item.cost = if item.pool.is_empty() { 0 } else { item.cost.max(1) };
    }
    item.cost = command.amount(arg::COST, 0..=MAX_FIGURE, item.cost)?.unwrap_or(item.cost);
    for (key, flag) in [(arg::STOWED, &mut item.stowed), (arg::RANGED, &mut item.ranged)] {
        if command.get(key).is_some() {
            *flag = command.flag(key);
        }
    }
    turn.quietly("Edit an item")
}

pub fn discard(turn: &mut Turn, command: &Command) -> Done {
    let place = place_in(turn, command)?;
    let item = turn.gear().items.remove(place);
    turn.done(format!("Drops {}", item.title()))
}
