//! Entries that hold other entries: editing those lists, and refusing circles.

use std::collections::{BTreeMap, VecDeque};

use super::craft::{Desk, body_of, editing, using};
use super::verbs::arg::{self, FIND};
use crate::dice::Expression;
use crate::kit::words::{caseless, gone, typed_line};
use crate::play::Play;
use crate::records::{Article, Band, Creature, Lot, RollTable};
use crate::sheet::{
    Block, Button, Category, Command, Field, Icon, Offer, Phrase, Refusal, Row, Section,
};

/// The value of [`arg::DEED`] that opens the list to choose from.
pub(super) const PICK: &str = "pick";
const ADD: &str = "add";
const COUNT: &str = "count";
const LOT: &str = "lot";
const REMOVE: &str = "remove";
const THING: &str = "thing";
/// Of each category, in the list to choose from.
const MAX_LISTED: usize = 24;

/// What an entry of this category can hold.
fn held_by(category: Category) -> &'static [Category] {
    match category {
        Category::Group => &[Category::Foe],
        Category::Foe => &[Category::Item, Category::Table],
        _ => &[Category::Group, Category::Foe, Category::Table, Category::Item],
    }
}

/// Every lot in an entry's body.
fn lots_in(article: &Article) -> Vec<Lot> {
    let rows = |table: RollTable| table.rows.into_iter().flat_map(|row| row.lots).collect();
    let lots = match article.category {
        Category::Table => body_of(article).map(rows),
        Category::Group => body_of(article).map(|band: Band| band.lots),
        Category::Foe => body_of(article).map(|foe: Creature| foe.loot.lots),
        _ => Ok(Vec::new()),
    };
    lots.unwrap_or_default()
}

pub(super) fn in_a_circle(names: &[String]) -> Refusal {
    let names: Vec<String> = names.iter().map(|name| format!("“{name}”")).collect();
    Refusal::new(format!(
        "Tables can’t roll on each other in a circle: {}. Take one of those links out.",
        names.join(" → ")
    ))
}

/// Refuses a table that leads back to itself, among those that `find` gives by their ids.
pub(super) fn refuse_circle<'a>(
    table: &'a Article,
    find: &dyn Fn(&str) -> Option<&'a Article>,
) -> Result<(), Refusal> {
    let mut reached_from = BTreeMap::<&str, &Article>::new();
    let mut waiting = VecDeque::from([table]);
    while let Some(from) = waiting.pop_front() {
        for lot in lots_in(from).iter().filter(|lot| !lot.entry.is_empty()) {
            if lot.entry == table.id {
                let back = |one: &&'a Article| reached_from.get(one.id.as_str()).copied();
                let way = std::iter::successors(Some(from), back).map(Article::title);
                let mut names: Vec<String> = [table.title()].into_iter().chain(way).collect();
                names.reverse();
                return Err(in_a_circle(&names));
            }
            let next = find(&lot.entry).filter(|next| next.category == Category::Table);
            if let Some(next) = next.filter(|next| !reached_from.contains_key(next.id.as_str())) {
                reached_from.insert(&next.id, from);
                waiting.push_back(next);
            }
        }
    }
    Ok(())
}

impl Desk<'_> {
    fn lot_name(&self, lot: &Lot) -> String {
        match self.find(&lot.entry) {
            _ if lot.entry.is_empty() => lot.thing.clone(),
            Some(table) if table.category == Category::Table => {
                format!("a roll on {}", table.title())
            }
            Some(found) => found.title(),
            None => "a missing entry".to_owned(),
        }
    }

    /// "2d6 × Wolf, a roll on Weather".
    pub fn lots_told(&self, lots: &[Lot]) -> String {
        let told = |lot: &Lot| match lot.count == Expression::constant(1) {
            true => self.lot_name(lot),
            false => format!("{} × {}", lot.count, self.lot_name(lot)),
        };
        lots.iter().map(told).collect::<Vec<_>>().join(", ")
    }

    /// `place` has the arguments that tell this list from the rest of the entry.
    pub fn lots_editor(&self, article: &Article, place: &Command, lots: &[Lot]) -> Vec<Block> {
        let sentence = |lot: &Lot| {
            let name = self.lot_name(lot);
            let count = Field::line(COUNT, &format!("How many, {name}"), &lot.count.to_string());
            let phrase = Some(Phrase { after: format!(" × {name}"), ..Phrase::opening() });
            let remove = Field::toggle(REMOVE, &format!("Remove {name}"), false).inline();
            let edit = editing(article).under(place).with(LOT, &lot.id);
            Block::Fields(edit, vec![Field { phrase, ..count }, remove])
        };
        let label = match article.category {
            Category::Group => "Add a foe",
            Category::Foe => "Add an item or a table",
            _ => "Add foes, an item or a table",
        };
        let pick = Button::opens(label, using(article).under(place).with(arg::DEED, PICK));
        lots.iter().map(sentence).chain([Block::Buttons(vec![pick.icon(Icon::Plus)])]).collect()
    }

    /// The list to choose from.
    pub fn lots_offer(&self, article: &Article, command: &Command) -> Offer {
        let typed = command.given(FIND).unwrap_or_default();
        let place = command.clone().without(FIND).without(arg::DEED);
        let (sought, edit) = (caseless(typed), editing(article).under(&place));
        let row = |name: &str, key: &str, value: &str| {
            Row::new(name, "").button(Button::does("Add", edit.clone().with(key, value)))
        };
        let mut offer = Offer::new(format!("Add to {}", article.title()));
        for &category in held_by(article.category) {
            let mut all = self.all(category);
            all.retain(|one| one.id != article.id && caseless(&one.title()).contains(&sought));
            let found = all.iter().take(MAX_LISTED).map(|one| row(&one.title(), ADD, &one.id));
            let mut rows: Vec<Row> = found.collect();
            if category == Category::Item && !typed.is_empty() {
                rows.push(row(typed, THING, typed).badge("Just a name"));
            }
            let note = if all.len() > MAX_LISTED { "Type a name to find more" } else { "" };
            if !rows.is_empty() {
                let section = Section::new(category.heading(), vec![Block::Rows(rows)]);
                offer = offer.section(section.note(note));
            }
        }
        offer.field(typed_line(command, FIND, "Find an entry"))
    }

    /// Carries out a command of the editor's or the list's, if it is one.
    pub fn edit_lots(
        &self,
        holder: Category,
        lots: &mut Vec<Lot>,
        command: &Command,
        play: &mut Play,
    ) -> Result<(), Refusal> {
        let one = Expression::constant(1);
        if let Some(id) = command.given(ADD) {
            let found = self.find(id).filter(|found| held_by(holder).contains(&found.category));
            found.ok_or_else(|| gone("entry"))?;
            match lots.iter_mut().find(|lot| lot.entry == id) {
                Some(lot) => lot.count = lot.count.clone().plus(1),
                None => lots.push(Lot::of(play.id(), id, one)),
            }
        } else if let Some(thing) = command.given(THING).filter(|_| holder != Category::Group) {
            lots.push(Lot { thing: thing.to_owned(), ..Lot::of(play.id(), "", one) });
        } else if let Some(id) = command.given(LOT) {
            let place = lots.iter().position(|lot| lot.id == id).ok_or_else(|| gone("part"))?;
            match command.flag(REMOVE) {
                true => drop(lots.remove(place)),
                false => lots[place].count = command.need(COUNT, command.dice(COUNT)?)?,
            }
        }
        Ok(())
    }
}
