//! The Gear tab, which is also a step of creation.

use crate::games::medaevum::actions::gear::{KIND_NAMES, describe};
use crate::games::medaevum::hero::Hero;
use crate::games::medaevum::saved::{Item, Kind, MAX_FIGURE, MAX_PENCE, Range};
use crate::games::medaevum::tables::Table;
use crate::games::medaevum::verbs::{Verb, arg};
use crate::kit::words::{dotted, items_section, one_of, when};
use crate::sheet::{Block, Button, Field, Icon, Input, Row, Section};

pub fn icon(item: &Item) -> Icon {
    match item.kind {
        Kind::Weapon if item.range == Range::Adjacent => Icon::Sword,
        Kind::Weapon => Icon::Bow,
        Kind::Armour => Icon::Armour,
        Kind::Shield => Icon::Shield,
        Kind::Other => Icon::Bag,
    }
}

/// An item and its numbers, with a way to repair it if it needs one.
pub fn line(item: &Item) -> Row {
    let row = Row::new(item.title(), dotted(&[&describe(item), &item.note])).icon(icon(item));
    if !item.protects() || item.lost_av == 0 {
        row
    } else if item.kind == Kind::Shield && item.av() == 0 {
        row.badge("Destroyed")
    } else {
        row.button(Button::opens("Repair", Verb::Repair.with(arg::ITEM, &item.id)))
    }
}

fn editor(hero: Hero, item: &Item) -> Vec<Field> {
    let figure =
        |key, label, most, value: i32| Field::new(key, label, Input::Number(0, most), &value);
    let mut fields = vec![
        Field::line(arg::NAME, "Name", &item.name),
        one_of(arg::KIND, "Kind", &KIND_NAMES, item.kind as usize),
    ];
    if item.kind == Kind::Weapon {
        let dice = item.damage.as_ref().map(ToString::to_string).unwrap_or_default();
        let listed = hero.house.tables.name(Table::Skills, &item.skill);
        let skill = hero.skill_for(&item.skill).map_or(listed, |skill| hero.skill_name(skill));
        fields.extend([
            Field::line(arg::DAMAGE, "Damage", &dice).hint("Such as 2d6").saying_its_dice(),
            one_of(arg::RANGE, "Range", &Range::NAMES, item.range as usize),
            Field::line(arg::SKILL, "Skill", skill).hint("Added to its attacks"),
            Field::toggle(arg::ANTI_ARMOUR, "Anti-armour", item.anti_armour),
        ]);
    }
    if item.protects() {
        fields.push(figure(arg::MAX_AV, "Max AV", MAX_FIGURE, item.max_av));
        fields.push(figure(arg::AV, "AV now", item.max_av, item.av()));
    }
    if item.kind == Kind::Armour {
        fields.push(figure(arg::DR, "DR", MAX_FIGURE, item.dr));
    }
    fields.push(Field::line(arg::NOTE, "Note", &item.note));
    fields
}

fn row(hero: Hero, item: &Item) -> Row {
    let about = |verb: Verb| verb.with(arg::ITEM, &item.id);
    let mut row = Row { open: item.name.is_empty(), ..line(item) };
    if item.protects() {
        let label = if item.kind == Kind::Armour { "Worn" } else { "Carried" };
        let toggle = about(Verb::EditItem).with(arg::IN_USE, !item.in_use);
        row = row.button(Button::does(label, toggle).pressed(item.in_use));
    }
    let drop = Block::Buttons(vec![Button::does("Drop", about(Verb::Drop))]);
    let fields = Block::Fields(about(Verb::EditItem), editor(hero, item));
    row.detail = dotted(&[&row.detail, &hero.stage().source_line(hero.who, &item.id)]);
    row.drawer([vec![fields], hero.stage().source_editor(hero.who, &item.id), vec![drop]].concat())
}

pub fn pence(hero: Hero) -> Block {
    let field = Field::new(arg::AMOUNT, "Pence", Input::Amount(0, MAX_PENCE), &hero.gear.pence);
    Block::Fields(Verb::Pence.command(), vec![field])
}

pub fn belongings(hero: Hero) -> Section {
    let rows = hero.gear.items.iter().map(|item| row(hero, item)).collect();
    items_section(rows, when(!hero.is_draft(), "Weapons and armour"))
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let trade = Button::opens("Pay or receive", Verb::Pay).icon(Icon::Coin);
    vec![belongings(hero), Section::new("Purse", vec![pence(hero), Block::Buttons(vec![trade])])]
}
