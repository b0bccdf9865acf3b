//! The Gear tab: the purse, what is in use, and the pack.

use super::shop;
use crate::games::medjan::actions::gear::MAX_FIGURE;
use crate::games::medjan::hero::{Hero, value};
use crate::games::medjan::saved::{MAX_AMOUNT, Owned, Purse, Thing};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::words::{dotted, when};
use crate::sheet::{Block, Button, Field, Icon, Input, Row, Section};

pub fn coins(hero: Hero) -> Block {
    let field = |&coin: &Coin| {
        let label = format!("{} ({})", coin.name, coin.short);
        Field::new(
            coin.id(),
            &label,
            Input::Amount(0, Purse::MAX_COINS),
            &hero.gear.purse.0[coin as usize],
        )
    };
    Block::Fields(Verb::Purse.command(), Coin::ALL.iter().map(field).collect())
}

pub fn add_own() -> Button {
    Button::does("Add your own item", Verb::AddItem).icon(Icon::Quill)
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
    let mut fields =
        vec![Field::line(arg::NAME, "Name", &item.name), kind.field(arg::KIND, "Kind")];
    if kind.expertise.is_some() {
        fields.extend([
            Field::line(arg::ONE_HAND, "Damage in one hand", &item.one_hand.to_string())
                .hint("Such as 1d6+1"),
            Field::line(arg::TWO_HANDS, "Damage in two hands", &item.two_hands.to_string()),
            DamageType::several(arg::TYPES, "Damage types", &item.types),
            Field::line(arg::REACH, "Range in metres", &item.reach),
            Field::new(arg::THROWN, "Throw in metres", Input::Number(0, MAX_FIGURE), &item.thrown),
        ]);
    }
    if kind.expertise.is_some() || kind.is_armour() {
        fields.push(figure(arg::PARRY, "Parry", Some(item.parry)));
        fields.push(figure(arg::MINIMUM, &format!("Minimum {}", item.tests().name), item.minimum));
    }
    if kind == ItemKind::Focus {
        fields.push(figure(arg::INTELLECT, "Minimum Intellect", Some(item.min_intellect)));
        fields.push(Field::toggle(arg::GEM, "Set with a gem", item.gem));
    }
    if kind.is_armour() {
        fields.push(Field::toggle(arg::NOISY, "Hampers Stealth", item.noisy));
    }
    fields
}

pub fn row(hero: Hero, owned: &Owned) -> Row {
    let item = owned.item();
    let command = |verb: Verb| verb.with(arg::ITEM, &owned.id);
    let title = format!("{}{}", owned.name(), when(owned.count > 1, &format!(" ×{}", owned.count)));
    let does = hero.stage().source_line(hero.who, &owned.id);
    let mut row =
        Row::new(title, dotted(&[&shop::describe(item), &does, &owned.note])).icon(item.icon());
    (row.warning, row.open) = (shop::warning(hero, item), item.name.is_empty());
    for &grip in item.grips() {
        let to = if owned.grip == grip { Grip::Stowed } else { grip };
        row.buttons.push(
            Button::does(grip.verb, command(Verb::Grip).with(arg::GRIP, to.id()))
                .pressed(owned.grip == grip),
        );
    }
    let mut fields = Vec::new();
    let mut buttons = Vec::new();
    match &owned.what {
        Thing::Own(item) => fields = editor(item),
        Thing::Ware(_) => buttons
            .push(Button::does("Change its numbers", command(Verb::EditItem).with(arg::OWN, true))),
    }
    fields.push(Field::new(arg::COUNT, "How many", Input::Number(1, MAX_AMOUNT), &owned.count));
    let weight = when(owned.weight > 0, &kilograms(owned.weight.into())).to_owned();
    fields.push(Field::line(arg::WEIGHT, "Weight of one, in kg", &weight));
    fields.push(Field::line(arg::NOTE, "Note", &owned.note));
    if hero.is_draft() {
        row.buttons.push(Button::does(
            if owned.paid > 0 { "Return" } else { "Remove" },
            command(Verb::Return),
        ));
    } else {
        buttons.extend([
            Button::opens("Sell", command(Verb::Sell)),
            Button::does("Drop", command(Verb::Drop)),
        ]);
    }
    let mut drawer = vec![Block::Fields(command(Verb::EditItem), fields)];
    if !hero.is_draft() {
        drawer.extend(hero.stage().source_editor(hero.who, &owned.id));
    }
    drawer.push(Block::Buttons(buttons));
    row.drawer(drawer)
}

pub fn sections(hero: Hero) -> Vec<Section> {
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
    let load = format!("{} of {} kg carried", kilograms(hero.gear.load()), value(&hero.carry()));
    let mut pack = vec![rows(true, "The pack is empty."), Block::Buttons(vec![add_own()])];
    if hero.is_overloaded() {
        pack.insert(0, Block::warning("Overloaded: Move is halved until something is put down."));
    }
    let trade = vec![
        Button::opens("Shop", Verb::Shop).icon(Icon::Bag).primary(),
        Button::opens("Pay or receive", Verb::Coins).icon(Icon::Coin),
    ];
    vec![
        Section::new("Purse", vec![coins(hero), Block::Buttons(trade)])
            .note(format!("Worth {}", money(hero.gear.purse.worth()))),
        Section::new(
            "In hand and worn",
            vec![rows(false, "Nothing yet. Choose a grip on anything in the pack.")],
        )
        .note(hands),
        Section::new("Pack", pack).note(load),
    ]
}
