//! What a combatant can do on their turn.

use super::limits::{self, CLEAVE};
use crate::games::medjan::actions::check::test_of;
use crate::games::medjan::actions::damage;
use crate::games::medjan::hero::{Hero, value};
use crate::games::medjan::saved::Known;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::Common;
use crate::kit::affecting::EffectVerb;
use crate::kit::words::{dotted, when};
use crate::records::Fight;
use crate::sheet::{Command, Icon, Move, signed};

/// What a weapon is worth to someone who has no other way to fight, in turns of bare hands.
const DRAWING: f64 = 1.5;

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
        command: match (aimed, reaches) {
            (true, _) => command,
            (false, true) => command.with(arg::TARGETS, &hero.actor.id),
            (false, false) => Verb::Cast.taking(&command),
        },
        ..Move::default()
    }
}

/// What can be done besides attacking and casting, and what each takes.
fn others(fight: &Fight, hero: Hero) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut add = |can: bool, icon, name: &str, command: Command| {
        let price = limits::price(fight, hero, &command);
        let detail = match limits::lacking(fight, hero, price) {
            Some(_) => "spent this turn".to_owned(),
            None if price == [name] => "once a turn".to_owned(),
            None => price.join(" and ").to_ascii_lowercase(),
        };
        let name = name.to_owned();
        moves.extend(can.then(|| Move {
            icon,
            name,
            detail,
            spare: true,
            command,
            ..Move::default()
        }));
    };
    add(!hero.is_from_block(), Icon::Drop, "Recharge", Verb::Recharge.command());
    add(hero.has(Skill::AuxiliaryParry), Icon::Shield, "Parry for an ally", Verb::Parry.command());
    let test = test_of(Attribute::Strength.id()).with(arg::ANY, true);
    add(true, Icon::Dice, "Test", test.clone());
    let save = test.with(arg::OF, Attribute::Will.id()).with(arg::WITH, Situation::Saving.id());
    add(true, Icon::Dice, "Save", save);
    for (skill, name) in [(Skill::AccurateAim, "Take aim"), (Skill::ThoroughPreparation, "Prepare")]
    {
        add(hero.has(skill), Icon::Hourglass, name, Verb::Ready.with(arg::SKILL, skill.id()));
    }
    let stowed = hero.gear.items.iter().filter(|owned| owned.grip == Grip::Stowed);
    for owned in stowed.filter(|owned| owned.item().kind.is_weapon()) {
        let name = format!("Draw {}", owned.name().to_ascii_lowercase());
        add(true, owned.item().icon(), &name, Verb::Draw.with(arg::ITEM, &owned.id));
    }
    let rise = EffectVerb::EndCondition.with(arg::CONDITION, Condition::KnockedDown.id());
    add(hero.suffers(Condition::KnockedDown), Icon::Plus, "Stand up", rise.with(arg::STANDS, true));
    moves
}

pub(super) fn of(fight: &Fight, hero: Hero) -> Vec<Move> {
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
    if fight.mark(&hero.actor.id, CLEAVE) > 0 {
        let nth = fight.mark(&hero.actor.id, limits::BLOWS).max(1);
        let command = Common::Strike.with(arg::CLEAVE, true).with(arg::NTH, nth);
        let (name, detail) = (Skill::Cleave.name.to_owned(), "one more attack".to_owned());
        moves.insert(
            0,
            Move { icon: Icon::Axe, name, detail, aimed: true, command, ..Move::default() },
        );
    }
    moves.extend(others(fight, hero));
    let is_defenceless = hero.in_hand().all(|owned| !owned.item().kind.is_weapon())
        && hero.build.spells.is_empty()
        && !hero.is_expert(Expertise::Unarmed);
    for draw in moves.iter_mut().filter(|one| is_defenceless && Verb::Draw.is(&one.command)) {
        draw.worth = DRAWING;
    }
    moves
}
