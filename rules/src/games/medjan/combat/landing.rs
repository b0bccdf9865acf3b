//! A strike as it is rolled and dealt, with its breakdown for the log.

use std::rc::Rc;

use super::aid::Aid;
use super::exchange::{Exchange, thrall_of};
use super::limits::{self, BLOWS, CLEAVE, REACTION};
use super::reading::{RESULTS, Reading};
use super::strike::{affinity, lasting};
use crate::dice::Expression;
use crate::games::medjan::actions::check::{self, Contest};
use crate::games::medjan::actions::vitals;
use crate::games::medjan::hero::{Hero, Medjan, Turn, Vital};
use crate::games::medjan::resolve::{self, Against, Outcome, Throw};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::kit::combat::Strike;
use crate::kit::words::{dotted, out_of, takes, when};
use crate::kit::{Done, Scene};
use crate::play::{Play, Stop, Who};
use crate::records::{Change, Deed, Effect, Fight, Op, Presence};
use crate::sheet::{Button, Command, Entry, Tone, signed};

/// Any further foe can be cleft from the list of moves.
const CLEAVES_OFFERED: usize = 4;

/// What one target comes in for.
struct Landing {
    target: Who,
    reading: Rc<Reading>,
    /// What their side has spent on it.
    aid: Aid,
    outcome: Outcome,
}

/// An ally tries to turn aside an attack that would land. Says whether they do.
fn parry(
    exchange: &Exchange,
    aid: &Aid,
    attack: Option<Throw>,
    play: &mut Play,
) -> Result<bool, Stop> {
    let by = aid.by(Skill::AuxiliaryParry);
    let (Some(who), Some((bonus, edge)), Some(attack)) = (by, exchange.foils.parry, attack) else {
        return Ok(false);
    };
    let natural = play.roll(who, "Parry", &edge.dice())?;
    let stops = resolve::parries(Throw { natural: natural as i32, bonus }, attack);
    let (verdict, tone) = if stops { ("Parried", Tone::Good) } else { ("Too slow", Tone::Bad) };
    play.recount(who, &|| {
        let entry = Entry::new(Skill::AuxiliaryParry.name).total(natural, bonus);
        entry.detail(format!("against {}", attack.total())).verdict(verdict, tone)
    });
    Ok(stops)
}

/// Rolls against one target and logs it, and gives what the dice alone came to. A spell that
/// several resist is rolled once, as `shared`.
fn contest(
    Landing { target, reading, aid, outcome }: &mut Landing,
    strike: &Strike,
    foe: Hero,
    shared: &mut Option<Throw>,
    play: &mut Play,
) -> Result<Outcome, Stop> {
    let Reading { exchange, contest, verdicts, words, .. } = &**reading;
    let own = match *shared {
        Some(throw) if exchange.is_save => Some(throw),
        _ => exchange.throw(strike.who, play)?,
    };
    *shared = own;
    let place = play.entries.len();
    play.recount(strike.who, &|| {
        let entry = Entry::new(format!("{} on {}", words.title, foe.actor.name));
        own.into_iter().fold(entry, |entry, own| entry.total(own.natural.into(), own.bonus))
    });
    let answer = exchange.answer(*target, play)?;
    if let Some(Against::Roll(theirs)) = answer {
        play.recount(*target, &|| {
            let entry = Entry::new(if exchange.is_save { "Saves" } else { "Defends" });
            entry.total(theirs.natural.into(), theirs.bonus).detail(&words.guard)
        });
    }
    let mut by_the_dice = exchange.judge(own, answer);
    if !by_the_dice.succeeds() {
        aid.spare(Skill::AuxiliaryParry);
    }
    let is_parried = parry(exchange, aid, own, play)?;
    if is_parried {
        by_the_dice = Outcome::Failure;
    }
    let improved = exchange.improved(by_the_dice).max(Outcome::Failure);
    let rolled = exchange.foiled(improved);
    if rolled == improved {
        aid.spare(Skill::Miracle);
    }
    let mut verdict = "Cast";
    *outcome = rolled;
    if *contest != Contest::Unrolled {
        let place = RESULTS.iter().position(|&result| result == rolled).unwrap_or(0);
        let chosen = strike.result((&foe.actor.id, &foe.actor.name), verdicts, place, play)?;
        (*outcome, verdict) = (RESULTS[chosen], verdicts[chosen]);
    }
    if let Some((_, entry)) = play.entries.get_mut(place) {
        let against = match answer {
            None => when(*contest == Contest::Attack, "helpless").to_owned(),
            Some(Against::Number(defence)) => format!("against Defence {defence}"),
            Some(Against::Roll(theirs)) => format!("against {}", theirs.total()),
        };
        entry.detail = dotted(&[
            &against,
            when(own.is_some(), &words.bonus),
            when(own.is_some(), &words.edge),
            &words.skills,
            when(is_parried, "parried"),
            when(rolled != improved, "undone by a Miracle"),
            when(*outcome != rolled, "by the GM’s word"),
        ]);
        (entry.verdict, entry.tone) = (verdict.to_owned(), check::tone(*outcome));
    }
    Ok(by_the_dice)
}

/// Leaves a spell's condition on a target. Poison deals the degree of casting each turn.
fn impose(turn: &mut Turn, strike: &Strike, condition: Condition, degree: i32) -> Done {
    let turns = lasting(condition).read(strike.command, "")?;
    let mut effect = Effect::condition(condition.id(), turn.view().for_rounds(turns));
    if condition == Condition::Poisoned {
        let kind = DamageType::Poisonous.id().to_owned();
        let deed = Deed::Damage(Expression::constant(degree), kind);
        effect.does.changes.push(Change::new("", Op::EachTurn(deed)));
    }
    let had = turn.give(effect)?;
    turn.log(Entry::new(had).detail(condition.gist))
}

/// Owes one more attack to someone who has felled a foe, and offers it against those who stand.
fn offer_cleave(hero: Hero, fight: &mut Fight, command: &Command, play: &mut Play) {
    let side = fight.side(&hero.actor.id);
    let foes = fight.places.iter().filter(|at| at.side != side && at.presence == Presence::Here);
    let foes =
        foes.filter(|place| !place.hidden).filter_map(|place| hero.scene.find(&place.id).ok());
    let standing = foes.map(|who| Hero::of(hero.scene, who)).filter(|foe| !foe.is_down());
    for foe in standing.take(CLEAVES_OFFERED) {
        let command = command.clone().with(arg::TARGETS, &foe.actor.id);
        play.suggest(hero.who, Button::opens(format!("Cleave: {}", foe.actor.name), command));
    }
    fight.set_mark(&hero.actor.id, CLEAVE, 1);
}

pub(super) fn resolve(
    scene: &mut Scene<Medjan>,
    fight: &mut Fight,
    strike: &Strike,
    play: &mut Play,
) -> Result<i32, Stop> {
    let (who, hero) = (strike.who, Hero::of(scene, strike.who));
    let mut landings = Vec::new();
    for &target in &strike.targets {
        let reading = Reading::of(hero, fight, (strike, target), play)?;
        let aid = reading.exchange.aid.clone();
        landings.push(Landing { target, reading, aid, outcome: Outcome::Failure });
    }
    let Some(first) = landings.first().map(|first| Rc::clone(&first.reading)) else { return Ok(0) };
    let Reading { ref pace, ref cleave, condition, degree, .. } = *first;
    let mut broken = first.broken.clone();
    broken.extend(pace.too_many(fight, hero));
    broken.extend(pace.wanting_action(fight, hero));
    if !broken.is_empty() {
        play.unless_anyway(broken.join(" "))?;
    }
    let (mut shared, mut has_failed) = (None, false);
    for landing in &mut landings {
        let foe = Hero::of(scene, landing.target);
        has_failed |= !contest(landing, strike, foe, &mut shared, play)?.succeeds();
    }
    if let Some(button) = &first.encore {
        play.suggest(who, button.clone());
    }
    let (mut outlay, aid) = (first.outlays[usize::from(has_failed)].clone(), &landings[0].aid);
    outlay.daily.extend(aid.daily(hero));
    if let Some(parrier) = aid.by(Skill::AuxiliaryParry) {
        limits::spend(fight, &scene.cast[parrier].id, REACTION);
    }
    outlay.pay(&mut Turn { scene, who, play });
    if let Some(place) = fight.place_mut(&scene.cast[who].id).filter(|place| place.acting) {
        place.marks.remove(CLEAVE);
        place.marks.insert(BLOWS.to_owned(), pace.nth);
    }

    let (mut dealt, mut rolled, mut has_felled) = (0, [None; 2], false);
    for landing in &landings {
        let (target, lands) = (landing.target, landing.outcome.succeeds());
        let could_fall = cleave.is_some() && !Hero::of(scene, target).is_down();
        dealt = i32::saturating_add(dealt, harm(scene, strike, landing, &mut rolled, play)?);
        if let Some(condition) = condition.filter(|_| lands) {
            impose(&mut Turn { scene, who: target, play }, strike, condition, degree)?;
            if condition == Condition::Hypnotized {
                fight.set_mark(&scene.cast[target].id, &thrall_of(Hero::of(scene, who)), 1);
            }
        }
        if first.contest == Contest::Attack && lands {
            let tags: Vec<&str> = first.tags.iter().map(String::as_str).collect();
            Turn { scene, who, play }.landed(target, &tags)?;
        }
        has_felled |= could_fall && Hero::of(scene, target).is_down();
    }
    if let Some(command) =
        cleave.as_ref().filter(|_| has_felled && limits::is_acting(fight, Hero::of(scene, who)))
    {
        offer_cleave(Hero::of(scene, who), fight, command, play);
    }
    let cost = first.exchange.cost;
    if cost > 0 {
        let mana = Hero::of(scene, who).current(Vital::Mp);
        let change = vitals::set(&mut Turn { scene, who, play }, Vital::Mp, mana - cost);
        let cost = cost.min(mana);
        play.recount(who, &|| {
            let entry = Entry::new(format!("Spends {cost} MP")).detail(&change);
            entry.verdict(format!("{} MP", signed(-cost)), Tone::Accent)
        });
    }
    Ok(dealt)
}

/// Deals one target's damage or healing, and gives the HP that they lose.
/// The dice are `rolled` once for all who are hit, and once for all who are hit critically.
fn harm(
    scene: &mut Scene<Medjan>,
    strike: &Strike,
    &Landing { target, ref reading, outcome, .. }: &Landing,
    rolled: &mut [Option<i64>; 2],
    play: &mut Play,
) -> Result<i32, Stop> {
    let Some((harm, dice)) = reading.exchange.harm_of(outcome) else { return Ok(0) };
    let critical = outcome == Outcome::Critical && !harm.heals;
    let what = match () {
        () if harm.heals => "Healing",
        () if critical => "Critical damage",
        () => "Damage",
    };
    let shown = match rolled[usize::from(critical)] {
        Some(shown) => shown,
        None => play.roll_unless_fixed(strike.who, what, &dice.clone().d3s_as_halved_d6s())?,
    };
    rolled[usize::from(critical)] = Some(shown);
    let (foe, mut by_the_dice) = (&scene.cast[target], harm.lands(shown, outcome));
    let mut extras = Vec::new();
    for (kind, affinity, dice) in &harm.extras {
        let extra =
            play.roll_unless_fixed(strike.who, "Extra damage", &dice[usize::from(critical)])?;
        let extra = harm.through(extra as i32, outcome, *affinity);
        by_the_dice += extra;
        extras.push(format!("{extra} more {}", kind.id()));
    }
    let what = if harm.heals { "Healing" } else { "Damage" };
    let label = format_args!("{what} to {}", foe.name);
    let amount = strike.amount(&foe.id, label, by_the_dice, play)?;
    let mut turn = Turn { scene, who: target, play };
    let before = turn.view().current(Vital::Hp);
    let change = match harm.heals {
        true => vitals::heal(&mut turn, amount)?,
        false => vitals::set(&mut turn, Vital::Hp, before - amount),
    };
    let gain = turn.view().current(Vital::Hp) - before;
    turn.recount(&|| {
        let (title, how) = match harm.heals {
            true => (format!("Heals {gain}"), "healing"),
            false => (takes(-gain, harm.kind.map_or("damage", Table::id)), "dealt"),
        };
        let detail = dotted(&[
            &reading.words.points,
            when(critical, "dice doubled"),
            when(harm.tripled, "tripled"),
            when(!outcome.succeeds(), "halved by the save"),
            &affinity(harm),
            &extras.join(", "),
            when(amount != by_the_dice, "by the GM’s word"),
            &out_of(gain.abs(), amount, how),
            &change,
        ]);
        let tone = if harm.heals { Tone::Good } else { Tone::Bad };
        let entry = Entry::new(title).total(shown, harm.points).detail(detail);
        entry.verdict(format!("{} HP", signed(gain)), tone)
    });
    Ok((-gain).max(0))
}
