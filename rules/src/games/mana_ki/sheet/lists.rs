//! A hero's lists, on the sheet and in creation.

use crate::games::mana_ki::actions::attack;
use crate::games::mana_ki::actions::lists::{adding, next_price};
use crate::games::mana_ki::hero::{Attack, Hero};
use crate::games::mana_ki::saved::Thing;
use crate::games::mana_ki::tables::book::{MAX_TIER, PATRONS};
use crate::games::mana_ki::tables::{Kind, NOTHING, Trait};
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::kit::words::{counted, dotted, when};
use crate::sheet::{Block, Button, Field, Icon, Pick, Row, Section, signed};

pub fn names(things: &[Thing]) -> String {
    things.iter().map(Thing::title).collect::<Vec<_>>().join(", ")
}

fn heading(hero: Hero, thing: &Thing) -> Row {
    let tier = format!("Tier {}", thing.tier());
    let badge = dotted(&[
        when(thing.kind.has_tiers(), &tier),
        when(thing.place(Trait::Damaged) == 1, "Damaged"),
    ]);
    Row::new(thing.title(), hero.describe(thing)).icon(thing.icon()).badge(badge)
}

/// An attack or a cast, ready to be made.
pub fn line(hero: Hero, thing: &Thing) -> Row {
    let (attack, command) = (Attack::of(hero, thing, thing.tier()), attack::with(thing));
    let row = heading(hero, thing);
    if attack.cost.is_some() || attack.against == NOTHING {
        return row.button(Button::opens(
            if thing.kind == Kind::Magic { "Cast" } else { "Use" },
            command,
        ));
    }
    let mut row =
        row.button(Button::opens(signed(attack.to_hit.total()), command.clone()).caption("to hit"));
    let damage = |dice| {
        Button::opens(format!("{dice}"), Verb::RollDamage.taking(&command)).caption("damage")
    };
    row.buttons.extend(attack.damage().map(damage));
    row
}

fn editable(hero: Hero, thing: &Thing) -> Row {
    let about = |verb: Verb| verb.with(arg::ID, &thing.id);
    let mut row = heading(hero, thing);
    let mut fields: Vec<Field> =
        thing.kind.traits().iter().map(|&what| thing.field(what)).collect();
    fields.retain(|field| field.key != Trait::Worn.key());
    if thing.kind != Kind::Defence {
        fields.insert(0, Field::line(arg::NAME, "Name", &thing.name));
        row.open = thing.name.is_empty();
    }
    if thing.kind.has_tiers() && thing.tier() < MAX_TIER {
        row = row.button(
            Button::does("Raise", about(Verb::Raise)).caption(counted(next_price(thing), "point")),
        );
    }
    if thing.kind.traits().contains(&Trait::Worn) {
        let toggle =
            about(Verb::Edit).with(Trait::Worn.key(), if thing.is_worn() { "No" } else { "Yes" });
        row = row.button(Button::does("Worn", toggle).pressed(thing.is_worn()));
    }
    let mut drawer = vec![Block::Fields(about(Verb::Edit), fields)];
    if thing.kind != Kind::Defence && !hero.is_draft() {
        drawer.extend(hero.stage().source_editor(hero.who, &thing.id));
    }
    drawer.push(Block::Buttons(vec![Button::does("Remove", about(Verb::Remove))]));
    row.drawer(drawer)
}

fn section(hero: Hero, kind: Kind) -> Section {
    let defences = if kind == Kind::Defence { hero.defences() } else { Vec::new() };
    let rows: Vec<Row> =
        hero.all(kind).into_iter().chain(&defences).map(|thing| editable(hero, thing)).collect();
    let note = match kind {
        _ if kind.has_tiers() => {
            format!("{} left", counted(hero.skill_points_left(), "skill point"))
        }
        _ if kind.is_learned() => format!("{} of {}", rows.len(), hero.slots(kind).total()),
        _ => String::new(),
    };
    let add = Button::does(format!("Add {}", kind.noun()), adding(kind)).icon(Icon::Plus);
    let mut blocks = vec![Block::Buttons(vec![Button { opens: kind != Kind::Defence, ..add }])];
    if !rows.is_empty() {
        blocks.insert(0, Block::Rows(rows));
    }
    Section::new(kind.heading(), blocks).note(note)
}

/// The lists of what they have learned, or those of their gear.
pub fn sections(hero: Hero, learned: bool) -> Vec<Section> {
    let kinds = Kind::ALL.into_iter().filter(|kind| kind.is_learned() == learned);
    kinds.map(|kind| section(hero, kind)).collect()
}

pub fn patrons(hero: Hero) -> Vec<Section> {
    let (patron, command) = (&hero.build.patron, Verb::Patron.command());
    let own = Field::line(arg::PATRON, "Patron", patron).hint("Choose below, or write your own");
    let mut sections = vec![Section::bare(vec![Block::Fields(command.clone(), vec![own])])];
    for (rank, members) in PATRONS {
        let pick = |(name, domain): (&str, &str)| {
            let chosen = name == patron;
            Pick::new(name, chosen, command.clone().with(arg::PATRON, when(!chosen, name)))
                .detail(domain)
        };
        let picks =
            members.split(';').filter_map(|member| member.split_once(':')).map(pick).collect();
        sections.push(
            Section::new(rank, vec![Block::Picks(picks)]).folded(sections.len() > 1).screen_only(),
        );
    }
    sections
}
