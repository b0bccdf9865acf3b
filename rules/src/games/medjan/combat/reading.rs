//! All that making a strike needs to know of one target, read before any die is rolled.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::exchange::{Aim, Exchange, is_thrall, request};
use super::limits::{self, Pace, REACTION};
use super::strike::imposed;
use crate::games::medjan::actions::check::{Check, Contest, Outlay, Request};
use crate::games::medjan::hero::{Hero, Vital};
use crate::games::medjan::resolve::Outcome;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::kit::Common;
use crate::kit::combat::Strike;
use crate::kit::memo::Mixer;
use crate::kit::words::when;
use crate::play::{Play, Who};
use crate::records::Fight;
use crate::sheet::{Button, Command, Explained, Refusal, signed};

pub(super) const RESULTS: [Outcome; 3] = [Outcome::Failure, Outcome::Success, Outcome::Critical];

pub(super) struct Reading {
    pub exchange: Exchange,
    pub contest: Contest,
    /// What each of [`RESULTS`] is called.
    pub verdicts: [&'static str; 3],
    /// The rules that it breaks, but for those of its `pace`.
    pub broken: Vec<String>,
    pub pace: Pace,
    /// What it uses up if the dice succeed, and if they fail.
    pub outlays: [Outlay; 2],
    pub encore: Option<Button>,
    /// The attack that felling a foe would earn.
    pub cleave: Option<Command>,
    pub condition: Option<Condition>,
    pub degree: i32,
    pub tags: Vec<String>,
    pub words: Words,
}

/// What the log says of a strike.
#[derive(Default)]
pub(super) struct Words {
    pub title: String,
    /// The terms of the roll, of the target's answer and of the damage.
    pub bonus: String,
    pub guard: String,
    pub points: String,
    pub edge: String,
    pub skills: String,
}

/// "Dexterity +1, expertise +2".
fn terms(number: &Explained) -> String {
    let terms = number.terms.iter().filter(|term| term.amount != 0);
    let terms: Vec<_> =
        terms.map(|term| format!("{} {}", term.label, signed(term.amount))).collect();
    terms.join(", ")
}

impl Words {
    fn of(Aim { check, guard, points, .. }: &Aim) -> Self {
        let causes = if check.edge() == Edge::Advantage { &check.helps } else { &check.hinders };
        let edge = [check.edge().id(), when(!causes.is_empty(), ": "), &causes.join(", ")].concat();
        Self {
            title: check.title.clone(),
            bonus: terms(&check.bonus),
            guard: terms(guard),
            points: terms(points),
            edge: when(check.edge() != Edge::Plain, &edge).to_owned(),
            skills: Skill::list(&check.using),
        }
    }
}

fn as_strike(command: &Command) -> Command {
    Common::Strike.taking(command).without_overrides()
}

fn cleave(check: &Check, request: &Request) -> Option<Command> {
    let attack = check.attack.as_ref().filter(|_| check.hero.has(Skill::Cleave))?;
    let bare = as_strike(&check.again()).without(arg::SPELL).without(arg::TECHNIQUE);
    Some(bare.with(arg::WEAPON, attack.id).with(arg::NTH, request.nth).with(arg::CLEAVE, true))
}

/// Stands for all that a reading rests on, besides its maker's stamp.
fn key(hero: Hero, fight: &Fight, strike: &Strike, foe: Hero) -> u64 {
    let (command, mut mixer) = (strike.command, Mixer::default());
    let plight = |one: Hero| (one.stamp(), one.is_down(), one.is_dead());
    let spell = command.given(arg::SPELL).or(command.given(arg::TECHNIQUE));
    let degree = command.number(arg::DEGREE, 1..=MAX_DEGREE).unwrap_or_default();
    let known = spell.and_then(|id| hero.known(id).ok());
    let affords = known
        .map(|known| hero.price(known, degree.unwrap_or(hero.degree())) <= hero.current(Vital::Mp));
    let thralls = [is_thrall(fight, foe, hero), is_thrall(fight, hero, foe)];
    let seat = (strike.targets.first() == Some(&foe.who), fight.side(&foe.actor.id) as u32);
    (command, plight(hero), plight(foe), affords, thralls, seat).hash(&mut mixer);
    for skill in command.list(arg::WITH).chain(command.list(arg::GUARD)) {
        let lender = skill.split_once(':').and_then(|(_, id)| hero.scene.find(id).ok());
        let by = lender.map_or(hero, |who| Hero::of(hero.scene, who));
        let presence = fight.place(&by.actor.id).map(|place| place.presence as u32);
        let has_reacted = limits::is_spent(fight, by, REACTION);
        (plight(by), &by.state.used, presence, has_reacted).hash(&mut mixer);
    }
    mixer.finish()
}

impl Reading {
    pub fn of(
        hero: Hero,
        fight: &Fight,
        (strike, target): (&Strike, Who),
        play: &Play,
    ) -> Result<Rc<Self>, Refusal> {
        let read = || {
            let request = request(hero, fight, strike.command, false)?;
            let aim = Aim::new(hero.scene, fight, (strike, target), &request)?;
            let words = if play.is_headless() { Words::default() } else { Words::of(&aim) };
            Ok(Rc::new(Self::new(aim, &request, words)))
        };
        match play.is_headless() {
            true => hero.remembered(key(hero, fight, strike, Hero::of(hero.scene, target)), &read),
            false => read(),
        }
    }

    fn new(Aim { check, exchange, .. }: Aim, request: &Request, words: Words) -> Self {
        let as_strike = |button: Button| Button { command: as_strike(&button.command), ..button };
        Self {
            exchange,
            contest: check.contest,
            verdicts: RESULTS.map(|result| check.verdict(result)),
            broken: [check.broken.clone(), limits::unready(&check)].concat(),
            pace: Pace::of(&check, request),
            outlays: [false, true].map(|has_failed| check.outlay(has_failed)),
            encore: check.encore().map(as_strike),
            cleave: cleave(&check, request),
            condition: imposed(&check),
            degree: check.casting.map_or(1, |cast| cast.1),
            tags: check.tags.iter().map(|&tag| tag.to_owned()).collect(),
            words,
        }
    }
}
