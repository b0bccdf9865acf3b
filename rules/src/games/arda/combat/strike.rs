//! Laying out an aimed move, making it, and the actions that it spends.

use super::moves::{Act, read, recall};
use super::prospects::{attack_odds, gets_past};
use crate::games::arda::actions::answer;
use crate::games::arda::actions::basics::Aim;
use crate::games::arda::actions::magic::{self, cast};
use crate::games::arda::hero::{Arda, Form, Hero, Turn};
use crate::games::arda::verbs::Verb;
use crate::games::arda::words::ANSWERING;
use crate::kit::combat::Strike;
use crate::kit::{Scene, Stage};
use crate::play::Stop;
use crate::records::{Fight, Presence};
use crate::sheet::{Offer, Refusal};

pub const ACTIONS: &str = "Actions";
pub const MINOR: &str = "Minor action";
/// The mark of actions that come out of later turns.
const OWED: &str = "owed";

/// Spends actions now, and takes any that are lacking from the turns to come.
pub fn spend(fight: &mut Fight, hero: Hero, actions: i32) {
    let (id, round) = (&hero.actor.id, fight.round);
    let mut owed = fight.mark(id, OWED).clamp(0, 999) + actions;
    if let Some(place) = fight.place_mut(id).filter(|place| place.turn == round) {
        let now = owed.min(hero.figure(Hero::actions).min(99) - place.used(ACTIONS)).max(0);
        place.spent.extend((0..now).map(|_| ACTIONS.to_owned()));
        owed -= now;
    }
    fight.set_mark(id, OWED, owed);
}

/// Adds what its targets make of a move.
fn aim(
    scene: &Scene<Arda>,
    fight: &Fight,
    strike: &Strike,
    (act, answer): &(Act, &str),
    form: &mut Form,
) {
    let hero = Hero::of(scene, strike.who);
    for (place, &target) in strike.targets.iter().enumerate() {
        let target = Hero::of(scene, target);
        match act {
            Act::Attack(attack) if place == 0 => form.odds(|| attack_odds(attack, target).0),
            Act::Cast(spell) => {
                let unfit = magic::refusal_for(spell, hero, target);
                form.forbid(!unfit.is_empty(), unfit);
                let odds = form.offer.odds.as_mut().filter(|_| place == 0);
                if let Some(headline) = odds.and_then(|odds| odds.headline.as_mut()) {
                    headline.chance *= gets_past(answer, target);
                }
            }
            _ => {}
        }
        if !answer.is_empty() {
            let spent = fight.mark(&target.actor.id, OWED) >= target.figure(Hero::actions)
                || !target.unable().is_empty();
            form.forbid(spent, "The target has no action left to answer with.");
            form.heed(target, ANSWERING, "dodge or counter");
        }
    }
}

pub fn lay_out(scene: &Scene<Arda>, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
    let mut form = Form::to_lay_out(Verb::Attack, strike.command);
    let read = read(Hero::of(scene, strike.who), &mut form, &strike.targets)?;
    aim(scene, fight, strike, &read, &mut form);
    let confirm = match read.0 {
        Act::Attack(_) => "Roll to hit",
        Act::Cast(_) => "Cast",
        Act::Use(_) => "Use it",
        Act::Dispel(_) => "Roll",
        Act::Own(own) => {
            let mut offer = scene.offer(strike.who, &own)?;
            offer.confirm.iter_mut().for_each(|way| way.command = strike.command.clone());
            return Ok(offer);
        }
    };
    form.confirm(confirm, strike.command.clone());
    Ok(form.menu()?.offer)
}

pub fn make(turn: &mut Turn, fight: &mut Fight, strike: &Strike) -> Result<i32, Stop> {
    let (read, breaks) = &*recall(turn.view(), strike.command, &strike.targets)?;
    let (mut form, &(ref act, answer)) = (Form::to_take(Verb::Attack, strike.command), read);
    form.breaks.clone_from(breaks);
    aim(turn.scene, fight, strike, read, &mut form);
    turn.allow(&form.breaks)?;
    let targets = &strike.targets;
    let mut aim = Aim { targets: targets.clone(), answer, strike: Some(strike), ..Aim::default() };
    let (mut dealt, mut actions) = (0, 1);
    match act {
        Act::Attack(attack) => {
            for &target in targets {
                let swing = attack.at(Hero::of(turn.scene, target));
                dealt += attack.make(turn, &swing, Some(target), &aim)?.unwrap_or(0);
            }
            attack.spend(turn)?;
            actions = targets.len() as i32;
        }
        Act::Cast(spell) => {
            let side = fight.side(&turn.view().actor.id);
            for (who, actor) in turn.scene.cast.iter().enumerate() {
                let here = fight.place(&actor.id).filter(|place| place.presence == Presence::Here);
                if let Some(place) = here.filter(|_| !Hero::of(turn.scene, who).has_fallen()) {
                    if place.side == side { &mut aim.party } else { &mut aim.outsiders }.push(who);
                }
            }
            (dealt, actions) = (cast::cast(turn, spell, &aim)?, spell.actions);
            if let Some(place) =
                fight.place_mut(&turn.view().actor.id).filter(|_| spell.timing == "minor action")
            {
                place.spent.push(MINOR.to_owned());
            }
        }
        Act::Use(power) => {
            let rolled = power.release(turn)?;
            for target in answer::reached(turn, targets, answer)? {
                dealt += power.strike(turn, target, rolled, &aim)?;
            }
        }
        Act::Dispel(dispelling) => dispelling.make(turn)?,
        Act::Own(own) => turn.scene.act(turn.who, own, turn.play)?,
    }
    for &target in targets.iter().filter(|_| !answer.is_empty()) {
        spend(fight, Hero::of(turn.scene, target), 1);
    }
    spend(fight, turn.view(), actions);
    Ok(dealt)
}
