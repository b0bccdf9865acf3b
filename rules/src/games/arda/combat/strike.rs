//! Aimed moves: weapons, spells and the powers of items.

use crate::games::arda::actions::attack::{self, Attack};
use crate::games::arda::actions::basics::Aim;
use crate::games::arda::actions::check;
use crate::games::arda::actions::harm::{self, Blunting, Harm};
use crate::games::arda::actions::items::Power;
use crate::games::arda::actions::magic::spell::{COST, Intent, School, Spell};
use crate::games::arda::actions::magic::{self, cast};
use crate::games::arda::hero::{Arda, Form, Hero, Score, Turn};
use crate::games::arda::sheet::{self, play};
use crate::games::arda::tables::SIZES;
use crate::games::arda::verbs::{Verb, arg};
use crate::games::arda::words::ANSWERING;
use crate::kit::combat::{Prospect, Strike};
use crate::kit::words::{dotted, when};
use crate::kit::{Common, Scene};
use crate::play::Stop;
use crate::records::{Degree, Fight, Presence};
use crate::sheet::{Command, Icon, Move, Odds, Offer, Outcome, Refusal, Tone};

pub const ACTIONS: &str = "Actions";
pub const MINOR: &str = "Minor action";
/// The mark of actions that come out of later turns.
const OWED: &str = "owed";

/// Spends actions now, and takes any that are lacking from the turns to come.
pub fn spend(fight: &mut Fight, hero: Hero, actions: i32) {
    let (id, round) = (&hero.actor.id, fight.round);
    let mut owed = fight.mark(id, OWED).clamp(0, 999) + actions;
    if let Some(place) = fight.place_mut(id).filter(|place| place.turn == round) {
        let now = owed.min(hero.actions().total().min(99) - place.used(ACTIONS)).max(0);
        place.spent.extend((0..now).map(|_| ACTIONS.to_owned()));
        owed -= now;
    }
    fight.set_mark(id, OWED, owed);
}

pub enum Act {
    Attack(Box<Attack>),
    Cast(Box<Spell>),
    Use(Power),
}

pub fn moves(hero: Hero) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut add = |icon, name: &str, detail: &str, command: &Command, aimed, spare| {
        let command = if aimed { Common::Strike.taking(command) } else { command.clone() };
        let worth = if Verb::Sanity.is(&command) { 0.5 } else { 0.0 };
        let (name, detail) = (name.to_owned(), detail.to_owned());
        moves.push(Move { icon, name, detail, aimed, spare, command, worth });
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
    if hero.is_insane() {
        let sanity = Verb::Sanity.command();
        add(Icon::Dice, "Sanity check", "50% to clear all trauma", &sanity, false, false);
    }
    for deed in play::deeds(hero).into_iter().take(if hero.is_stat_block() { 0 } else { 2 }) {
        add(Icon::Heart, &deed.label, &deed.caption, &deed.command, false, true);
    }
    moves
}

fn read(hero: Hero, form: &mut Form) -> Result<Act, Refusal> {
    Ok(if form.command.get(arg::SCHOOL).is_some() {
        Act::Cast(Box::new(magic::compose(hero, form)?))
    } else if form.command.get(arg::ITEM).is_some() {
        Act::Use(Power::read(hero, form)?)
    } else {
        Act::Attack(Box::new(attack::read(hero, form, true)?))
    })
}

/// An attack's odds once the target's answer is counted, and its mean damage.
fn attack_odds(attack: &Attack, target: Hero) -> (Odds, f64) {
    let (mut odds, mean) = attack.prospect(&attack.at(target), target.rules(), Some(target));
    odds.needs = format!("against AC {}", attack.ac_of(target));
    if attack.defence.is_empty() {
        return (odds, mean);
    }
    let lands = 1.0 - check::chance(target, attack.defence);
    let hits = odds.headline.as_ref().map_or(0.0, |headline| headline.chance);
    odds.outcomes[1..]
        .iter_mut()
        .chain(&mut odds.headline)
        .for_each(|outcome| outcome.chance *= lands);
    odds.bars.iter_mut().for_each(|bar| bar.success *= lands);
    odds.outcomes.push(Outcome::new(attack.defence, hits * (1.0 - lands), Tone::Bad));
    (odds, mean * lands)
}

pub fn prospect(hero: Hero, command: &Command, target: Hero) -> Result<Prospect, Refusal> {
    let chance = |odds: Odds| odds.headline.map_or(1.0, |headline| headline.chance);
    let will = if target.is_monster() {
        "Monster".to_owned()
    } else {
        format!("Will {}", target.value(Score::Will))
    };
    let act = read(hero, &mut Form::to_take(Verb::Attack, command))?;
    let mut rest = Prospect::default();
    let (detail, harm, chance, mean, friendly) = match act {
        Act::Attack(attack) => {
            let (odds, mean) = attack_odds(&attack, target);
            let size = when(target.size() != hero.size(), SIZES[target.size()]);
            let detail = dotted(&[&format!("AC {}", attack.ac_of(target)), size]);
            (detail, attack.harm, chance(odds), mean, false)
        }
        Act::Cast(spell) => {
            let works = chance(spell.odds(hero)) * (1.0 - spell.chance_to_be_turned(hero));
            let harms = spell.intent == Intent::Harm;
            let mean = if harms { works * spell.mean_against(target) } else { 0.0 };
            if spell.intent == Intent::Heal {
                let bars = Odds::spread(&spell.dice()).bars.into_iter();
                let each = bars.map(|bar| bar.chance * f64::from(spell.total(bar.total as i32)));
                rest.heals = works * each.sum::<f64>();
            }
            (rest.cost, rest.actions) = (Some(("energy", COST)), spell.actions);
            // The insane seek their sanity first, since their spells go astray.
            rest.shunned = hero.is_insane();
            let friendly = !harms && spell.intent != Intent::Other;
            let harm = if harms { spell.harm } else { Harm::default() };
            (when(!friendly, &will).to_owned(), harm, works, mean, friendly)
        }
        Act::Use(Power { dice: more_dice, element, .. }) => {
            let (school, harm) = (School::Learned, element.into());
            let spell = Spell { school, more_dice, harm, ..Spell::default() };
            (will, element.into(), 1.0, spell.mean_against(target), false)
        }
    };
    let immune = harm.degree(target) == Some(Degree::Immune);
    Ok(Prospect {
        detail: dotted(&[&detail, when(immune, "immune")]),
        chance,
        mean,
        friendly,
        ..rest
    })
}

/// Reads the move, and what its targets make of it.
fn aimed(
    scene: &Scene<Arda>,
    fight: &Fight,
    strike: &Strike,
    form: &mut Form,
) -> Result<Act, Refusal> {
    let hero = Hero::of(scene, strike.who);
    let act = read(hero, form)?;
    for (place, &target) in strike.targets.iter().enumerate() {
        let target = Hero::of(scene, target);
        match &act {
            Act::Attack(attack) => {
                if place == 0 {
                    form.odds(|| attack_odds(attack, target).0);
                }
                let spent = fight.mark(&target.actor.id, OWED) >= target.actions().total()
                    || !target.unable().is_empty();
                let cannot = !attack.defence.is_empty() && spent;
                form.forbid(cannot, "The target has no action left to answer with.");
                if !attack.defence.is_empty() {
                    form.heed(target, ANSWERING, "dodge or counter");
                }
            }
            Act::Cast(spell) => {
                let unfit = magic::refusal_for(spell, hero, target);
                form.forbid(!unfit.is_empty(), unfit);
            }
            Act::Use(_) => {}
        }
    }
    Ok(act)
}

pub fn lay_out(scene: &Scene<Arda>, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
    let mut form = Form::to_lay_out(Verb::Attack, strike.command);
    let confirm = match aimed(scene, fight, strike, &mut form)? {
        Act::Attack(_) => "Roll to hit",
        Act::Cast(_) => "Cast",
        Act::Use(_) => "Use it",
    };
    form.confirm(confirm, strike.command.clone());
    Ok(form.menu()?.offer)
}

pub fn make(turn: &mut Turn, fight: &mut Fight, strike: &Strike) -> Result<i32, Stop> {
    let mut form = Form::to_take(Verb::Attack, strike.command);
    let act = aimed(turn.scene, fight, strike, &mut form)?;
    turn.allow(&form.breaks)?;
    let mut aim = Aim { targets: strike.targets.clone(), strike: Some(strike), ..Aim::default() };
    let side = fight.side(&turn.view().actor.id);
    for (who, actor) in turn.scene.cast.iter().enumerate() {
        let here = fight.place(&actor.id).filter(|place| place.presence == Presence::Here);
        if let Some(place) = here.filter(|_| !Hero::of(turn.scene, who).has_fallen()) {
            if place.side == side { &mut aim.party } else { &mut aim.outsiders }.push(who);
        }
    }
    let (mut dealt, mut actions) = (0, 1);
    match act {
        Act::Attack(attack) => {
            for &target in &strike.targets {
                let swing = attack.at(Hero::of(turn.scene, target));
                dealt += attack.make(turn, &swing, Some(target), &aim)?.unwrap_or(0);
                if !attack.defence.is_empty() {
                    spend(fight, Hero::of(turn.scene, target), 1);
                }
            }
            attack.spend(turn)?;
            actions = strike.targets.len() as i32;
        }
        Act::Cast(spell) => {
            (dealt, actions) = (cast::cast(turn, &spell, &aim)?, spell.actions);
            if let Some(place) =
                fight.place_mut(&turn.view().actor.id).filter(|_| spell.timing == "minor action")
            {
                place.spent.push(MINOR.to_owned());
            }
        }
        Act::Use(power) => {
            let rolled = power.release(turn)?;
            for &target in &strike.targets {
                let damage = Blunting::OnACheck.apply(&mut turn.of(target), rolled)?;
                let damage = aim.amount(turn, target, "Damage", damage)?;
                dealt += harm::deal(&mut turn.of(target), damage, &power.element.into())?;
            }
        }
    }
    spend(fight, turn.view(), actions);
    Ok(dealt)
}
