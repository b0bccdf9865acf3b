//! What a combatant can do on their turn.

use crate::games::medjan::actions::check::test_of;
use crate::games::medjan::actions::damage;
use crate::games::medjan::hero::{Hero, value};
use crate::games::medjan::saved::Known;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::Common;
use crate::kit::words::{dotted, when};
use crate::sheet::{Command, Icon, Move, signed};

fn damage(hero: Hero, command: &Command) -> String {
    damage::button(hero, command.clone()).map(|button| button.label).unwrap_or_default()
}

fn spell(hero: Hero, known: &Known) -> Move {
    let spell = known.spell();
    let command = Common::Strike.with(arg::SPELL, &known.id);
    let has_dice = !spell.dice.is_none() || spell.delivery == Delivery::Strike;
    let reaches = has_dice || spell.condition.is_some() || spell.delivery != Delivery::Cast;
    let aimed = reaches && !known.is_personal();
    let dice = format!("{}{}", when(spell.heals, "heals "), damage(hero, &command));
    Move {
        icon: if spell.heals { Icon::Heart } else { Icon::Spark },
        name: known.name().to_owned(),
        detail: dotted(&[
            &format!("{} MP", value(&hero.cost(known, hero.degree()))),
            when(has_dice, &dice),
            spell.condition.map_or("", Table::label),
        ]),
        aimed,
        spare: !reaches,
        command: if aimed { command } else { Verb::Cast.taking(&command) },
        ..Move::default()
    }
}

pub(super) fn of(hero: Hero) -> Vec<Move> {
    let is_block = hero.is_from_block();
    let armed = hero.attacks().iter().any(|attack| attack.item.is_some());
    let mut moves: Vec<Move> = Vec::new();
    for attack in hero.attacks() {
        let command = Common::Strike.with(arg::WEAPON, attack.id);
        let to_hit = format!("{} to hit", signed(value(&hero.attack_points(&attack, false))));
        let detail =
            dotted(&[&to_hit, &damage(hero, &command), when(attack.is_stowed(), "stowed")]);
        let bare = attack.item.is_none() && armed;
        let listed = moves.iter().any(|old| old.name == attack.name && old.detail == detail);
        if !(listed || (bare && is_block)) {
            let spare = bare && !hero.is_expert(Expertise::Unarmed);
            moves.push(Move {
                icon: attack.icon,
                name: attack.name,
                detail,
                aimed: true,
                spare,
                command,
                ..Move::default()
            });
        }
    }
    moves.extend(hero.build.spells.iter().map(|known| spell(hero, known)));
    let others = [
        (!is_block, Icon::Drop, "Recharge", Verb::Recharge.command()),
        (hero.has(Skill::AuxiliaryParry), Icon::Shield, "Parry for an ally", Verb::Parry.command()),
        (true, Icon::Dice, "Test", test_of(Attribute::Strength.id()).with(arg::ANY, true)),
    ];
    for (_, icon, name, command) in others.into_iter().filter(|other| other.0) {
        moves.push(Move { icon, name: name.to_owned(), spare: true, command, ..Move::default() });
    }
    moves
}
