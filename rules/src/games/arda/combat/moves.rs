//! What a combatant can do, and reading which of it a command means.

use std::rc::Rc;

use crate::games::arda::actions::answer;
use crate::games::arda::actions::attack::{self, Attack};
use crate::games::arda::actions::items::Power;
use crate::games::arda::actions::magic;
use crate::games::arda::actions::magic::dispel::{self, Dispelling};
use crate::games::arda::actions::magic::spell::{COST, School, Spell};
use crate::games::arda::hero::{Form, Hero};
use crate::games::arda::sheet::{self, play};
use crate::games::arda::tables::lasting::SIGIL;
use crate::games::arda::tables::magic::ELEMENTAL_POWERS;
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::Common;
use crate::kit::arg::TARGETS;
use crate::play::Who;
use crate::sheet::{Command, Icon, Move, Refusal, Verbs};

pub enum Act {
    Attack(Box<Attack>),
    Cast(Box<Spell>),
    Use(Power),
    Dispel(Dispelling),
    /// One of their sheet's commands that takes an action.
    Own(Command),
}

/// A sheet's command as a move, so that it spends its action.
fn as_move(hero: Hero, own: &Command) -> Command {
    Common::Strike.taking(own).with(arg::DEED, own.verb()).with(TARGETS, &hero.actor.id)
}

pub fn moves(hero: Hero) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut add = |icon, name: &str, detail: &str, command: &Command, aimed, spare| {
        let command = if aimed { Common::Strike.taking(command) } else { command.clone() };
        let (name, detail) = (name.to_owned(), detail.to_owned());
        moves.push(Move { icon, name, detail, aimed, spare, command, ..Move::default() });
    };
    for (place, item) in hero.weapons().iter().enumerate() {
        let (line, spare) = (play::weapon_line(hero, item), place > 0 && item.id == "unarmed");
        add(play::weapon_icon(item), &item.name, &line, &attack::with(item), true, spare);
    }
    for kept in &hero.gear.favourites {
        let command = magic::kept::casting(hero, kept);
        if let Ok(spell) = magic::spell_in(hero, &command) {
            let line = sheet::magic::spell_line(hero, &command).unwrap_or_default();
            add(
                Icon::Spark,
                &spell.title,
                &line,
                &command,
                spell.school != School::Transform,
                false,
            );
        }
    }
    for (place, school) in School::of(hero).into_iter().enumerate() {
        let spare = place > 0 || school != School::Elemental && !hero.gear.favourites.is_empty();
        let aimed = school != School::Transform;
        add(Icon::Wand, school.name(), "Compose a spell", &school.command(), aimed, spare);
    }
    for item in hero.equipped() {
        if let Some(dice) = Power::of(hero, item).and_then(|power| power.dice) {
            let command = Verb::Use.with(arg::ITEM, &item.id);
            add(Icon::Flame, &item.name, &dice.to_string(), &command, true, true);
        }
    }
    if dispel::is_possible(hero) {
        let command = Verb::Dispel.with(arg::DEED, <&str>::from(Verb::Dispel));
        add(Icon::Wand, dispel::TITLE, "Arcana against its caster’s Will", &command, true, true);
    }
    if hero.is_insane() {
        let sanity = as_move(hero, &Verb::Sanity.command());
        add(Icon::Dice, "Sanity check", "50% to clear all trauma", &sanity, false, false);
    }
    for deed in play::deeds(hero).into_iter().take(if hero.is_stat_block() { 0 } else { 2 }) {
        add(Icon::Heart, &deed.label, &deed.caption, &as_move(hero, &deed.command), false, true);
    }
    moves
}

/// The same move with each of an elemental's other powers.
pub fn other_ways(hero: Hero, command: &Command) -> Vec<Command> {
    let is_lash = command.get(arg::SCHOOL) == Some(School::Elemental.name())
        && command.get(arg::POWER).is_none();
    let element = hero.form().filter(|_| is_lash).map_or("", |form| form.0);
    let own = ELEMENTAL_POWERS.iter().filter(|row| row.0.contains(&element));
    own.map(|row| command.clone().with(arg::POWER, row.1)).collect()
}

/// Gives the move, and the check with which its targets meet it, or nothing.
pub fn read(hero: Hero, form: &mut Form, targets: &[Who]) -> Result<(Act, &'static str), Refusal> {
    let command = form.command;
    Ok(if let Some(deed) = command.given(arg::DEED) {
        let own = command.renamed(deed).without(arg::DEED).without(TARGETS);
        match Verb::of(&own)? {
            Verb::Dispel => (Act::Dispel(dispel::read(hero, form, targets)?), ""),
            Verb::Surge | Verb::Sanity => (Act::Own(own), ""),
            _ => return Err(Refusal::unknown(&own)),
        }
    } else if command.get(arg::SCHOOL).is_some() {
        let spell = magic::compose(hero, form)?;
        let answer = if spell.is_friendly() { "" } else { answer::read(form)? };
        (Act::Cast(Box::new(spell)), answer)
    } else if command.get(arg::ITEM).is_some() {
        (Act::Use(Power::read(hero, form)?), answer::read(form)?)
    } else {
        let attack = attack::read(hero, form, true)?;
        let answer = attack.defence;
        (Act::Attack(Box::new(attack)), answer)
    })
}

/// A move with its targets' answer, and the rules that it breaks.
pub type Reading = Rc<((Act, &'static str), Vec<String>)>;

/// As [`read`], where nobody will see it laid out.
pub fn recall(hero: Hero, command: &Command, targets: &[Who]) -> Result<Reading, Refusal> {
    let needed = if command.get(arg::ENERGY).is_some() { i32::MAX } else { COST };
    let plight = (hero.is_dead(), hero.is_out(), hero.energy().min(needed), hero.trauma() > 0);
    let uses = command.get(arg::ITEM).and_then(|id| hero.item(id)).map(|item| item.used_today);
    // Only dispelling looks at whom it is aimed at.
    let bearers = targets.iter().filter(|_| command.get(arg::DEED).is_some());
    let sigils = bearers.flat_map(|&who| Hero::of(hero.scene, who).effects(SIGIL));
    let sigils: Vec<_> = sigils.map(|sigil| (&sigil.id, sigil.amount)).collect();
    Form::recall(hero, (Verb::Attack, command), (plight, uses, sigils), &|form| {
        read(hero, form, targets)
    })
}
