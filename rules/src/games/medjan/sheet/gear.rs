//! The Gear tab: the purse, what is in use, and the pack.

use super::{damage_types, shop};
use crate::games::medjan::actions::gear::MAX_FIGURE;
use crate::games::medjan::hero::{Hero, MAX_AMOUNT, Owned, Purse, Thing};
use crate::games::medjan::tables::*;
use crate::games::medjan::words::{dotted, money, when};
use crate::sheet::{Block, Button, Command, Field, Icon, Input, Row, Section};

pub(crate) fn coins(hero: Hero) -> Block {
    let field = |&coin: &Coin| {
        let label = format!("{} ({})", coin.name, coin.short);
        Field::new(
            coin.id(),
            &label,
            Input::Number(0, Purse::MAX_COINS),
            &hero.gear.purse.0[coin as usize],
        )
    };
    Block::Fields(Command::new("purse"), Coin::ALL.iter().map(field).collect())
}

pub(crate) fn add_own() -> Button {
    Button::does("Add your own item", Command::new("add-item")).icon(Icon::Quill)
}

fn editor(item: &Item) -> Vec<Field> {
    let figure = |key: &str, label: &str, figure: Option<i8>| {
        Field::new(
            key,
            label,
            Input::Number(-MAX_FIGURE, MAX_FIGURE),
            &figure.map(|figure| figure.to_string()).unwrap_or_default(),
        )
    };
    let kind = item.kind;
    let mut fields = vec![
        Field::line("name", "Name", &item.name),
        Field::new("kind", "Kind", Input::One(ItemKind::choices(ItemKind::ALL)), &kind.id()),
    ];
    if kind.expertise.is_some() {
        fields.extend([
            Field::line("one-hand", "Damage in one hand", &item.one_hand.to_string())
                .hint("Such as 1d6+1"),
            Field::line("two-hands", "Damage in two hands", &item.two_hands.to_string()),
            damage_types("types", "Damage types", &item.types),
            Field::line("reach", "Range in metres", &item.reach),
            Field::new("thrown", "Throw in metres", Input::Number(0, MAX_FIGURE), &item.thrown),
        ]);
    }
    if kind.expertise.is_some() || kind.is_armour() {
        fields.push(figure("parry", "Parry", Some(item.parry)));
        fields.push(figure("minimum", &format!("Minimum {}", item.tests().name), item.minimum));
    }
    if kind == ItemKind::Focus {
        fields.push(figure("intellect", "Minimum Intellect", Some(item.min_intellect)));
        fields.push(Field::toggle("gem", "Set with a gem", item.gem));
    }
    if kind.is_armour() {
        fields.push(Field::toggle("noisy", "Hampers Stealth", item.noisy));
    }
    fields
}

pub(crate) fn row(hero: Hero, owned: &Owned) -> Row {
    let item = owned.item();
    let command = |verb: &str| Command::new(verb).with("item", &owned.id);
    let title = format!("{}{}", owned.name(), when(owned.count > 1, &format!(" ×{}", owned.count)));
    let mut row = Row::new(title, dotted(&[&shop::describe(item), &owned.note])).icon(item.icon());
    (row.warning, row.open) = (shop::warning(hero, item), item.name.is_empty());
    for &grip in item.grips() {
        let to = if owned.grip == grip { Grip::Stowed } else { grip };
        row.buttons.push(
            Button::does(grip.verb, command("grip").with("grip", to.id()))
                .pressed(owned.grip == grip),
        );
    }
    let mut fields = Vec::new();
    let mut buttons = Vec::new();
    match &owned.what {
        Thing::Own(item) => fields = editor(item),
        Thing::Ware(_) => {
            buttons.push(Button::does("Change its numbers", command("edit-item").with("own", true)))
        }
    }
    fields.push(Field::new("count", "How many", Input::Number(1, MAX_AMOUNT), &owned.count));
    fields.push(Field::line("note", "Note", &owned.note));
    if hero.is_draft() {
        row.buttons.push(Button::does(
            if owned.paid > 0 { "Return" } else { "Remove" },
            command("return"),
        ));
    } else {
        buttons.extend([
            Button::opens("Sell", command("sell")),
            Button::does("Drop", command("drop")),
        ]);
    }
    row.drawer(vec![Block::Fields(command("edit-item"), fields), Block::Buttons(buttons)])
}

pub(super) fn sections(hero: Hero) -> Vec<Section> {
    let rows = |stowed: bool, empty: &str| {
        let items = hero.gear.items.iter().filter(|owned| (owned.grip == Grip::Stowed) == stowed);
        let rows: Vec<Row> = items.map(|owned| row(hero, owned)).collect();
        if rows.is_empty() { Block::note(empty) } else { Block::Rows(rows) }
    };
    let hands = match hero.gear.free_hands() {
        _ if hero.attack(Some("pair")).is_ok() => "A light pair strikes as one, for 1d6",
        2.. => "Both hands free",
        1 => "One hand free",
        _ => "Both hands full",
    };
    let trade = vec![
        Button::opens("Shop", Command::new("shop")).icon(Icon::Bag).primary(),
        Button::opens("Pay or receive", Command::new("coins")).icon(Icon::Coin),
    ];
    vec![
        Section::new("Purse", vec![coins(hero), Block::Buttons(trade)])
            .note(format!("Worth {}", money(hero.gear.purse.worth()))),
        Section::new(
            "In hand and worn",
            vec![rows(false, "Nothing yet. Choose a grip on anything in the pack.")],
        )
        .note(hands),
        Section::new(
            "Pack",
            vec![rows(true, "The pack is empty."), Block::Buttons(vec![add_own()])],
        ),
    ]
}
