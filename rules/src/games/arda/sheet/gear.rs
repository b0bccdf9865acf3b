//! Belongings.

use super::play::{weapon_icon, weapon_line};
use crate::games::arda::actions::items::Power;
use crate::games::arda::actions::shop::qualities;
use crate::games::arda::hero::{Hero, unarmed};
use crate::games::arda::saved::{Item, MAX_COUNT, MAX_RANKS};
use crate::games::arda::tables::{PROFICIENCY, WEAPON_FOCUS};
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::words::{dotted, when};
use crate::sheet::{Block, Button, Field, Icon, Input, Row, Section, Stat};

pub fn listed(hero: Hero) -> String {
    hero.gear.items.iter().map(|item| item.name.as_str()).collect::<Vec<_>>().join(", ")
}

fn fields(hero: Hero, item: &Item) -> Vec<Field> {
    let number = |key, label, least, value: i32| {
        Field::new(key, label, Input::Number(least, MAX_RANKS), &value)
    };
    let (own, weapon) = (item.book().is_none(), item.weapon().is_some());
    let mut fields = vec![
        Field::line(arg::NAME, "Name", &item.name),
        number(arg::COUNT, "How many", 0, item.count),
        number(
            arg::BONUS,
            if weapon { "Magic bonus" } else { "Bonus to AC" },
            -MAX_RANKS,
            item.bonus,
        ),
    ];
    fields.extend(own.then(|| number(arg::WEIGHT, "Pounds each", 0, item.weight)));
    if own || weapon {
        let dice = item.dice.as_ref().map(ToString::to_string).unwrap_or_default();
        let hint = if own { "These make it a weapon" } else { "In place of the book’s" };
        fields.push(Field::line(arg::DICE, "Damage dice", &dice).hint(hint).saying_its_dice());
    }
    if weapon {
        fields.extend(skill_with(hero, item));
        fields.push(
            Field::line(arg::ELEMENT, "Element", &item.element).hint("Makes its damage magical"),
        );
    }
    fields.extend(item.is_suit().then(|| Field::toggle(arg::HASTY, "Put on hastily", item.hasty)));
    if hero.rules().modern {
        fields.extend([
            Field::line(arg::GRANTS, "Holds the ability", &item.grants),
            Field::toggle(arg::IMPLANT, "An implant", item.implant),
        ]);
    }
    fields.extend([
        Field::toggle(arg::BROKEN, "Broken", item.broken),
        Field::line(arg::NOTE, "Note", &item.note),
    ]);
    fields
}

fn skill_with(hero: Hero, item: &Item) -> [Field; 2] {
    [(PROFICIENCY, "Fills no feat slot"), (WEAPON_FOCUS, "A feat: +1, as a house default")]
        .map(|(feat, hint)| Field::toggle(feat, feat, hero.has_for(feat, item)).hint(hint))
}

fn row(hero: Hero, item: &Item) -> Row {
    let (edit, power) = (Verb::Item.with(arg::ITEM, &item.id), Power::of(hero, item));
    let attack = item.weapon().map(|_| weapon_line(hero, item)).unwrap_or_default();
    let left = power.as_ref().and_then(|power| power.left).map(|left| format!("{left} left today"));
    let [left, book] = [left, item.book().map(qualities)].map(Option::unwrap_or_default);
    let life = format!("life {}", 100 - 2 * item.wear);
    let does = hero.stage().source_line(hero.who, &item.id);
    let detail = dotted(&[&attack, &book, &does, &left, when(item.wear > 0, &life), &item.note]);
    let badge =
        dotted(&[when(item.count != 1, &format!("×{}", item.count)), when(item.broken, "Broken")]);
    let icon = match () {
        () if item.weapon().is_some() => weapon_icon(item),
        () if item.armour().is_some() => Icon::Armour,
        () => Icon::Bag,
    };
    let mut row = Row::new(&item.name, detail).icon(icon).badge(badge);
    row.buttons.push(
        Button::does("Equipped", edit.clone().with(arg::EQUIPPED, !item.equipped))
            .pressed(item.equipped),
    );
    row.buttons.extend(
        power
            .filter(|_| !hero.is_draft())
            .map(|_| Button::opens("Use", Verb::Use.with(arg::ITEM, &item.id))),
    );
    let drop = Block::Buttons(vec![Button::does("Drop", edit.clone().with(arg::DROP, true))]);
    let mut drawer = vec![Block::Fields(edit, fields(hero, item))];
    if !hero.is_draft() {
        drawer.extend(hero.stage().source_editor(hero.who, &item.id));
    }
    drawer.push(drop);
    Row { warning: hero.unfit_for(item).to_owned(), ..row.drawer(drawer) }
}

pub fn belongings(hero: Hero) -> Section {
    let gold = Field::new(arg::GOLD, "Gold", Input::Amount(-MAX_COUNT, MAX_COUNT), &hero.gear.gold);
    let rows = Block::Rows(hero.gear.items.iter().map(|item| row(hero, item)).collect());
    let load = Block::Derived(vec![Stat::plain(hero.load_left(), "lb")]);
    Section::new("Belongings", vec![rows, Block::Fields(Verb::Gold.command(), vec![gold]), load])
}

pub fn sections(hero: Hero) -> Vec<Section> {
    let fists = Block::Fields(
        Verb::Item.with(arg::ITEM, &unarmed().id),
        skill_with(hero, &unarmed()).to_vec(),
    );
    let add = Block::Buttons(vec![
        Button::opens("Add gear", Verb::Shop).icon(Icon::Plus),
        Button::opens("Pay or receive", Verb::Pay).icon(Icon::Coin),
    ]);
    vec![
        Section::bare(vec![add]),
        belongings(hero),
        Section::new("Unarmed", vec![fists]).folded(true),
    ]
}
