//! Adding to a hero's lists, and changing what is on them.

use crate::games::mana_ki::hero::{Form, Hero, Planned, Turn};
use crate::games::mana_ki::saved::Thing;
use crate::games::mana_ki::tables::book::{self, MAX_TIER};
use crate::games::mana_ki::tables::{Kind, Shape, Trait};
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::kit::names::row_called;
use crate::kit::words::{counted, gone, option_in};
use crate::kit::{Done, refuse};
use crate::records::EffectKind;
use crate::sheet::{Block, Button, Command, Refusal, Row, Section};

pub fn adding(kind: Kind) -> Command {
    Verb::Add.with(arg::KIND, kind.noun())
}

pub fn list<'a>(turn: &'a mut Turn, kind: Kind) -> &'a mut Vec<Thing> {
    if kind.is_learned() { &mut turn.build().things } else { &mut turn.gear().things }
}

fn find<'a>(turn: &'a mut Turn, command: &Command) -> Result<&'a mut Thing, Refusal> {
    let actor = &mut turn.scene.cast[turn.who];
    let mut things = actor.gear.things.iter_mut().chain(&mut actor.build.things);
    things.find(|thing| command.get(arg::ID) == Some(&thing.id)).ok_or_else(|| gone("entry"))
}

fn starters(hero: Hero, kind: Kind) -> Section {
    let mut rows = Vec::new();
    for starter in hero.house.starters(kind) {
        let Ok(thing) = Thing::from_row(kind, starter) else { continue };
        let mut row = Row::new(&thing.name, hero.describe(&thing));
        if hero.all(kind).iter().any(|own| own.name == thing.name) {
            row = row.badge("Yours");
        }
        rows.push(row.button(Button::does("Add", adding(kind).with(arg::NAME, &thing.name))));
    }
    Section::new("House defaults", vec![Block::Rows(rows)])
}

/// A starter by its name, or a new entry to fill in.
pub fn give<'a>(turn: &'a mut Turn, kind: Kind, name: &str) -> Result<&'a mut Thing, Refusal> {
    let row = row_called(turn.scene.house.starters(kind), name);
    let mut thing = Thing::from_row(kind, row.unwrap_or(&kind.blank()))?;
    if thing.name.is_empty() {
        name.clone_into(&mut thing.name);
    }
    if kind.has_tiers() {
        thing.set(Trait::Tier, "1")?;
    }
    thing.id = turn.play.id();
    let list = list(turn, kind);
    let place = list.len();
    list.push(thing);
    Ok(&mut list[place])
}

/// The rule that paying so many skill points would break, if it would.
fn too_dear(hero: Hero, price: i32) -> Option<String> {
    let (left, points) = (hero.skill_points_left(), counted(price, "skill point"));
    (left < price).then(|| format!("That takes {points}, with {} left.", left.max(0)))
}

pub fn add(hero: Hero, mut form: Form) -> Planned {
    let command = form.command.clone();
    let place = option_in(&command, arg::KIND, &Kind::ALL.map(Kind::noun))?;
    let kind = Kind::ALL[command.need("kind", place)?];
    form.titled(kind.heading(), "");
    form.sections(|| vec![starters(hero, kind)]);
    form.confirm("Write your own", adding(kind));
    if kind.has_tiers() {
        form.breaks.extend(too_dear(hero, book::price_up_to(1)));
    } else if kind.is_learned() {
        let rule = format!("Level {} has no room for another {}.", hero.level(), kind.noun());
        form.forbid(hero.all(kind).len() as i32 >= hero.slots(kind).total(), &rule);
    }
    form.plan("", move |turn| {
        if kind == Kind::Defence {
            let mut thing = Thing { id: turn.play.id(), ..Thing::from_row(kind, &kind.blank())? };
            let title = rewrite(&mut thing, &command)?;
            turn.effects().push(thing.to_effect(EffectKind::Trait));
            return turn.done(format!("Gains: {title}"));
        }
        let thing = give(turn, kind, &command.text(arg::NAME)?.unwrap_or_default())?;
        let title = rewrite(thing, &command)?;
        turn.done(format!("Gains: {title}"))
    })
}

/// Sets the traits that a command gives, and says what the entry is called now.
fn rewrite(thing: &mut Thing, command: &Command) -> Result<String, Refusal> {
    for &what in thing.kind.traits() {
        let Some(typed) = command.get(what.key()) else { continue };
        // Where a number can be negative, its sign is part of it rather than a change.
        if let (Shape::Number(least @ 0.., most), Some(held)) = (what.shape(), thing.number(what)) {
            let now = command.amount(what.key(), least..=most, held)?;
            thing.set(what, &now.map(|now| now.to_string()).unwrap_or_default())?;
        } else {
            thing.set(what, typed)?;
        }
    }
    Ok(thing.title())
}

fn defence(hero: Hero, command: &Command) -> Option<Thing> {
    hero.defences().into_iter().find(|thing| command.get(arg::ID) == Some(&thing.id))
}

pub fn edit(turn: &mut Turn, command: &Command) -> Done {
    if let Some(mut thing) = defence(turn.view(), command) {
        let (was, title) = (thing.title(), rewrite(&mut thing, command)?);
        for effect in turn.effects().iter_mut().filter(|effect| effect.id == thing.id) {
            effect.does = thing.to_effect(effect.kind).does;
            if effect.name == was {
                effect.name.clone_from(&title);
            }
        }
        return turn.quietly(format!("Change {title}"));
    }
    let thing = find(turn, command)?;
    if let Some(name) = command.text(arg::NAME)? {
        thing.name = name;
    }
    let title = rewrite(thing, command)?;
    turn.quietly(format!("Change {title}"))
}

pub fn next_price(art: &Thing) -> i32 {
    book::price_up_to(art.tier() + 1) - book::price_up_to(art.tier())
}

pub fn raise(turn: &mut Turn, command: &Command) -> Done {
    let art = find(turn, command)?.clone();
    if !art.kind.has_tiers() || art.tier() >= MAX_TIER {
        return refuse("It has no higher tier.");
    }
    turn.allow(too_dear(turn.view(), next_price(&art)).as_slice())?;
    find(turn, command)?.set(Trait::Tier, &(art.tier() + 1).to_string())?;
    turn.done(format!("{} rises to tier {}", art.title(), art.tier() + 1))
}

pub fn remove(turn: &mut Turn, command: &Command) -> Done {
    let defence = defence(turn.view(), command);
    let thing = defence.map_or_else(|| find(turn, command).cloned(), Ok)?;
    list(turn, thing.kind).retain(|other| other.id != thing.id);
    turn.effects().retain(|effect| effect.id != thing.id && effect.source != thing.id);
    turn.done(format!("Loses: {}", thing.title()))
}
