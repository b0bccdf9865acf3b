//! Choosing a new item, for the stash or for a merchant's stock.

use super::holdings::{Holdings, count_in};
use super::verbs::arg;
use crate::content::verbs::arg::ENTRY;
use crate::kit::words::{dotted, no_such, when};
use crate::play::Play;
use crate::records::{Effect, Good};
use crate::sheet::{Block, Button, Command, Field, Refusal, Row, Section};
use crate::shelf::name_in;

const MOST_LISTED: usize = 100;

pub(super) fn row(holdings: &Holdings, good: &Good, title: String, detail: &str) -> Row {
    Row::new(title, dotted(&[detail, &holdings.about(good)])).icon(good.picture())
}

/// The id of a ware's entry in the library. One of the book's has none.
fn entry_of(ware: &Good) -> &str {
    ware.effects.first().map_or("", Effect::entry_id)
}

pub(super) fn find_field(command: &Command) -> Field {
    Field::line(arg::FIND, "Item", command.get(arg::FIND).unwrap_or_default())
        .hint("Find one below, or name one of your own")
}

/// The items that fit what was typed, each with a button that sends `add` for it.
pub(super) fn catalogue(holdings: &Holdings, add: &Command) -> Section {
    let typed = add.given(arg::FIND).unwrap_or_default();
    let (mut wares, wanted) = (holdings.stage.wares(), typed.to_ascii_lowercase());
    wares.retain(|ware| ware.name.to_ascii_lowercase().contains(&wanted));
    wares.splice(..0, holdings.own_wares(typed));
    let line = |ware: &Good| {
        let price = holdings.money().told(ware.worth);
        let (add, entry) = (add.clone().with(arg::WARE, &ware.name), entry_of(ware));
        let add = Button::does("Add", if entry.is_empty() { add } else { add.with(ENTRY, entry) });
        let row = row(holdings, ware, ware.name.clone(), when(ware.worth > 0, &price));
        row.badge(when(!entry.is_empty(), "Own")).button(add)
    };
    let mut rows: Vec<Row> = wares.iter().take(MOST_LISTED).map(line).collect();
    if !typed.is_empty() && wares.iter().all(|ware| !ware.name.eq_ignore_ascii_case(typed)) {
        let add = Button::does("Add", add.clone().with(arg::NAME, typed));
        rows.insert(0, Row::new(typed, "An item of your own").button(add));
    }
    Section::new("Items", vec![Block::Rows(rows)])
        .note(when(wares.len() > MOST_LISTED, "Type to find the rest"))
}

/// The new item that a command names.
pub(super) fn chosen(
    holdings: &Holdings,
    command: &Command,
    play: &mut Play,
) -> Result<Good, Refusal> {
    let good = match command.given(arg::WARE) {
        Some(name) => {
            let mut wares = holdings.stage.wares().into_iter().chain(holdings.own_wares(name));
            let is_meant = |ware: &Good| command.given(ENTRY).is_none_or(|id| id == entry_of(ware));
            wares
                .find(|ware| ware.name.eq_ignore_ascii_case(name) && is_meant(ware))
                .ok_or_else(|| no_such("item", name))?
        }
        None => holdings.stage.plain(&name_in(command, false)?),
    };
    Ok(Good { id: play.id(), count: count_in(command)?, ..good })
}
