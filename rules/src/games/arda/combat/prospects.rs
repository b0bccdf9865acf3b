//! What a move can expect against one target.

use super::moves::{Act, recall};
use crate::games::arda::actions::attack::Attack;
use crate::games::arda::actions::check;
use crate::games::arda::actions::harm::Harm;
use crate::games::arda::actions::items::Power;
use crate::games::arda::actions::magic::dispel;
use crate::games::arda::actions::magic::spell::{COST, Intent, School, Spell};
use crate::games::arda::hero::{Form, Hero, Score};
use crate::games::arda::resolve::dice;
use crate::games::arda::saved::Track;
use crate::games::arda::tables::lasting::{PROTECTION, SIGIL};
use crate::games::arda::tables::magic::Wonder;
use crate::games::arda::tables::{FROZEN, SIZES};
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::combat::Prospect;
use crate::kit::words::{dotted, when};
use crate::records::Degree;
use crate::sheet::{Command, Odds, Outcome, Refusal, Tone};

/// How many a forecast aims an item at whose power strikes a group.
const GROUP: usize = 3;
/// What a ward or a sigil is worth to a friend who has none, in turns of theirs.
const BOON: f64 = 0.3;

/// The chance that a target's answer does not save them.
pub fn gets_past(answer: &str, target: Hero) -> f64 {
    if answer.is_empty() { 1.0 } else { 1.0 - check::chance(target, answer) }
}

/// An attack's odds once the target's answer is counted, and its mean damage.
pub fn attack_odds(attack: &Attack, target: Hero) -> (Odds, f64) {
    let (mut odds, mean) = attack.prospect(&attack.at(target), target.rules(), Some(target));
    odds.needs = format!("against AC {}", attack.ac_of(target));
    if attack.defence.is_empty() {
        return (odds, mean);
    }
    let lands = gets_past(attack.defence, target);
    let hits = odds.headline.as_ref().map_or(0.0, |headline| headline.chance);
    odds.outcomes[1..]
        .iter_mut()
        .chain(&mut odds.headline)
        .for_each(|outcome| outcome.chance *= lands);
    odds.bars.iter_mut().for_each(|bar| bar.success *= lands);
    odds.outcomes.push(Outcome::new(attack.defence, hits * (1.0 - lands), Tone::Bad));
    (odds, mean * lands)
}

fn own_prospect(hero: Hero, own: &Command, target: Hero) -> Prospect {
    let rest = Prospect { friendly: true, shunned: target.who != hero.who, ..Prospect::default() };
    if Verb::Sanity.is(own) {
        Prospect { chance: 0.5, turns: 1.0, ..rest }
    } else if own.flag(arg::WIND) {
        let is_spent = hero.state.get(Track::SecondWind) > 0;
        Prospect {
            heals: if is_spent { 0.0 } else { hero.rules().mean(&dice(2, 10), &f64::from) },
            ..rest
        }
    } else {
        Prospect { heals: hero.surge().total().into(), ..rest }
    }
}

fn spell_prospect(hero: Hero, spell: &Spell, target: Hero, lands: f64) -> Prospect {
    let passes = spell.chance(hero);
    let resisted = spell.wonder.map_or(1.0, |wonder| wonder.chance(target));
    let chance = passes * (1.0 - spell.chance_to_be_turned(hero)) * lands * resisted;
    let mut prospect = Prospect {
        chance,
        friendly: spell.is_friendly(),
        cost: Some(("energy", COST)),
        actions: spell.actions,
        // The insane seek their sanity first, since their spells go astray.
        shunned: hero.is_insane() || spell.is_for_the_caster() && target.who != hero.who,
        ..Prospect::default()
    };
    let has_it = hero.actor.effects.iter().any(|held| held.name == spell.title);
    match spell.intent {
        Intent::Harm => prospect.mean = chance * spell.mean_against(target),
        Intent::Heal => {
            let total = |rolled| f64::from(spell.total(rolled));
            prospect.heals = chance * hero.rules().mean(&spell.dice(), &total);
        }
        Intent::Protect if !target.is(PROTECTION) => prospect.turns = BOON,
        Intent::Enchant if !spell.raises.is_empty() && !target.is(SIGIL) => prospect.turns = BOON,
        // A spirit does about a third of what its priest does in each round that it stays.
        Intent::Other if spell.spirit.is_some() && !has_it => {
            prospect.turns = spell.lasts.map_or(0.0, |(_, rounds)| f64::from(rounds) / 3.0);
        }
        _ => prospect.turns = spell.wonder.map_or(0.0, |wonder| wonder.turns(target)),
    }
    prospect
}

fn power_prospect(power: &Power, target: Hero, lands: f64) -> Prospect {
    let (school, harm) = (School::Learned, power.element.into());
    let spell = Spell { school, more_dice: power.dice.clone(), harm, ..Spell::default() };
    let targets = if power.strikes_a_group() { GROUP } else { 1 };
    let mut prospect = Prospect { chance: lands, targets, ..Prospect::default() };
    if power.freezes() {
        let through = spell.harm.through(target);
        let mean = target.rules().mean(&spell.dice(), &|rolled| through(rolled).into());
        prospect.mean = lands * (1.0 - spell.blunting().chance(target)) * mean;
        prospect.turns = Wonder::Inflict(FROZEN, "").turns(target);
    } else {
        prospect.mean = lands * spell.mean_against(target);
    }
    prospect
}

pub fn prospect(hero: Hero, command: &Command, target: Hero) -> Result<Prospect, Refusal> {
    if command.get(arg::DEED) == Some(Verb::Dispel.into()) {
        let found = dispel::read(hero, &mut Form::to_take(Verb::Attack, command), &[target.who]);
        let (detail, chance) = match found {
            Ok(sigil) => (format!("Arcana {}", sigil.dc), sigil.chance(hero)),
            Err(_) => ("No sigil".to_owned(), 0.0),
        };
        return Ok(Prospect { detail, chance, turns: BOON, ..Prospect::default() });
    }
    let will = if target.is_monster() {
        "Monster".to_owned()
    } else {
        format!("Will {}", target.value(Score::Will))
    };
    let ((act, answer), _) = &*recall(hero, command, &[])?;
    let (detail, harm, prospect) = match act {
        Act::Attack(attack) => {
            let (odds, mean) = attack_odds(attack, target);
            let chance = odds.headline.map_or(1.0, |headline| headline.chance);
            let size = when(target.size() != hero.size(), SIZES[target.size()]);
            let detail = dotted(&[&format!("AC {}", attack.ac_of(target)), size]);
            (detail, Some(attack.harm.clone()), Prospect { chance, mean, ..Prospect::default() })
        }
        Act::Cast(spell) => {
            let prospect = spell_prospect(hero, spell, target, gets_past(answer, target));
            let harm = (spell.intent == Intent::Harm).then(|| spell.harm.clone());
            (when(!prospect.friendly, &will).to_owned(), harm, prospect)
        }
        Act::Use(power) => {
            let prospect = power_prospect(power, target, gets_past(answer, target));
            (will, Some(Harm::from(power.element)), prospect)
        }
        Act::Own(own) => return Ok(own_prospect(hero, own, target)),
        Act::Dispel(_) => return Ok(Prospect::default()),
    };
    let degree = match harm.and_then(|harm| harm.degree(target)) {
        Some(Degree::Immune) => "immune",
        Some(Degree::Resistant) => "resists",
        Some(Degree::Weak) => "weak",
        None => "",
    };
    Ok(Prospect { detail: dotted(&[&detail, degree]), ..prospect })
}
