//! An attack or a spell in the tracker: its offer, and its rolls with their breakdown.

use super::exchange::{Aim, Exchange, Guard, Harm, request};
use crate::games::medjan::actions::check::{self, Check, Contest};
use crate::games::medjan::actions::vitals;
use crate::games::medjan::hero::{Form, Hero, Medjan, Turn, Vital, value};
use crate::games::medjan::resolve::{Against, FIXED_DEFENCE, Outcome, Throw};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::combat::{BlockNumber, Prospect, Strike};
use crate::kit::words::{dotted, out_of, takes, ticked, when};
use crate::kit::{Common, Scene};
use crate::play::{Play, Stop, Who};
use crate::records::{Effect, Fight};
use crate::sheet::{
    self, Button, Choice, Entry, Explained, Field, Input, Odds, Offer, Refusal, Tone, signed,
};

const RESULTS: [Outcome; 3] = [Outcome::Failure, Outcome::Success, Outcome::Critical];

fn imposed(check: &Check) -> Option<Condition> {
    check.casting.and_then(|(known, _)| known.spell().condition)
}

/// A house default: a stun or a blinding takes one turn, and the rest last until they are ended.
fn lasting(condition: Condition) -> BlockNumber {
    let brief = matches!(condition, Condition::Stunned | Condition::Blind);
    BlockNumber::new(arg::TURNS, "Lasts for the target’s turns", [0, 999], brief.into())
}

pub(super) fn prospect(
    scene: &Scene<Medjan>,
    fight: &Fight,
    strike: &Strike,
    target: Who,
) -> Result<Prospect, Refusal> {
    let request = request(strike.command)?;
    let aim = Aim::new(scene, fight, (strike.who, target), &request)?;
    let (chance, mean) = aim.expectation();
    let harm = aim.exchange.harm.as_ref();
    let guard = match aim.check.contest {
        Contest::Unrolled => String::new(),
        Contest::Save => format!("{} {}", aim.guard.label, signed(value(&aim.guard))),
        _ if matches!(aim.exchange.guard, Guard::None) => "Helpless".to_owned(),
        _ => format!("Defence {}", FIXED_DEFENCE + value(&aim.guard)),
    };
    let brought = imposed(&aim.check).filter(|&one| !Hero::of(scene, target).suffers(one));
    Ok(Prospect {
        detail: dotted(&[&guard, &harm.map(affinity).unwrap_or_default()]),
        chance,
        mean,
        friendly: harm.is_some_and(|harm| harm.heals)
            || imposed(&aim.check).is_some_and(Condition::is_boon),
        heals: if harm.is_some_and(|harm| harm.heals) { mean } else { 0.0 },
        turns: brought.map_or(0.0, turns_swayed),
        cost: Some(("MP", aim.exchange.cost)),
        shunned: aim.check.attack.as_ref().is_some_and(|attack| attack.is_stowed()),
        ..Prospect::default()
    })
}

/// A rough worth of a condition. One with no end set is counted for two turns.
fn turns_swayed(condition: Condition) -> f64 {
    let share = match condition {
        Condition::Deaf => 0.0,
        Condition::Blind => 0.6,
        _ if condition == Condition::Stunned || condition.is_helpless() => 1.0,
        _ => 0.3,
    };
    share * if lasting(condition).usual == 1 { 1.0 } else { 2.0 }
}

/// "resistant to burning", or nothing.
fn affinity(harm: &Harm) -> String {
    let kind = harm.kind.filter(|_| harm.affinity != Affinity::Plain);
    kind.map(|kind| format!("{} to {}", harm.affinity.id(), kind.id())).unwrap_or_default()
}

/// It is laid out against the first target.
pub(super) fn offer(
    scene: &Scene<Medjan>,
    fight: &Fight,
    strike: &Strike,
) -> Result<Offer, Refusal> {
    let (command, target) = (strike.command, strike.targets.first().copied().unwrap_or(strike.who));
    let request = request(command)?;
    let Aim { check, exchange, points, types, .. } =
        Aim::new(scene, fight, (strike.who, target), &request)?;
    let (contest, condition) = (check.contest, imposed(&check));
    let mut form = Form::to_lay_out(Verb::Attack, command);
    check.lay_out(&mut form);
    let mut offer = Offer { warnings: [check.broken, check.reminders].concat(), ..form.offer };
    if contest == Contest::Attack && matches!(exchange.guard, Guard::None) {
        let headline = Some(sheet::Outcome::new("chance to hit", 1.0, Tone::Good));
        let needs = "no roll against the helpless".to_owned();
        offer.odds = Some(Odds { headline, needs, ..Odds::default() });
    }
    if let Some(harm) = &exchange.harm {
        if types.len() > 1 {
            let choices = [vec![Choice::new("", "Best")], DamageType::choices(&types)].concat();
            let chosen = command.get(arg::TYPE).unwrap_or_default();
            offer.fields.push(Field::new(arg::TYPE, "Damage type", Input::One(choices), &chosen));
        }
        let label = if harm.heals { "Take average healing" } else { "Take average damage" };
        offer.fields.push(ticked(command, arg::FIXED, label));
        offer.numbers.push(points);
    }
    if let Some(condition) = condition {
        lasting(condition).read(command, "")?;
        let hint = format!("{}. With 0 it lasts until you end it.", condition.name);
        offer.fields.push(lasting(condition).field(command, "").hint(hint));
    }
    let verb = if contest == Contest::Attack { "Roll to hit" } else { "Cast" };
    let label = format!("{verb}{}", when(exchange.cost > 0, &format!(" for {} MP", exchange.cost)));

    Ok(offer.confirm(label, command.clone()))
}

/// "Dexterity +1, expertise +2".
fn terms(number: &Explained) -> String {
    let terms = number.terms.iter().filter(|term| term.amount != 0);
    let terms: Vec<_> =
        terms.map(|term| format!("{} {}", term.label, signed(term.amount))).collect();
    terms.join(", ")
}

/// What one target comes in for.
struct Landing {
    target: Who,
    exchange: Exchange,
    outcome: Outcome,
    points: String,
}

/// Rolls against one target, and logs it. A spell that several resist is rolled once, as `shared`.
fn contest(
    aim: &Aim,
    strike: &Strike,
    (target, foe): (Who, Hero),
    shared: &mut Option<Throw>,
    play: &mut Play,
) -> Result<(Outcome, Outcome), Stop> {
    let Aim { check, exchange, .. } = aim;
    let own = match *shared {
        Some(throw) if exchange.is_save => Some(throw),
        _ => exchange.throw(strike.who, play)?,
    };
    *shared = own;
    let mut entry = Entry::new(format!("{} on {}", check.title, foe.actor.name));
    if let Some(own) = own {
        entry = entry.total(own.natural.into(), own.bonus);
    }
    let place = play.entries.len();
    play.log(strike.who, entry);
    let answer = exchange.answer(target, play)?;
    let against = match answer {
        None => when(check.contest == Contest::Attack, "helpless").to_owned(),
        Some(Against::Number(defence)) => format!("against Defence {defence}"),
        Some(Against::Roll(theirs)) => {
            let entry = Entry::new(if exchange.is_save { "Saves" } else { "Defends" });
            let entry = entry.total(theirs.natural.into(), theirs.bonus);
            play.log(target, entry.detail(terms(&aim.guard)));
            format!("against {}", theirs.total())
        }
    };
    let by_the_dice = exchange.judge(own, answer);
    let rolled = exchange.improved(by_the_dice).max(Outcome::Failure);
    let (mut outcome, mut verdict) = (rolled, "Cast");
    if check.contest != Contest::Unrolled {
        let place = RESULTS.iter().position(|&result| result == rolled).unwrap_or(0);
        let words = RESULTS.map(|result| check.verdict(result));
        let chosen = strike.result((&foe.actor.id, &foe.actor.name), &words, place, play)?;
        (outcome, verdict) = (RESULTS[chosen], words[chosen]);
    }
    let causes = if check.edge() == Edge::Advantage { &check.helps } else { &check.hinders };
    let edge =
        format!("{}{}{}", check.edge().id(), when(!causes.is_empty(), ": "), causes.join(", "));
    if let Some((_, entry)) = play.entries.get_mut(place) {
        entry.detail = dotted(&[
            &against,
            when(own.is_some(), &terms(&check.bonus)),
            when(own.is_some() && check.edge() != Edge::Plain, &edge),
            &Skill::list(&check.using),
            when(outcome != rolled, "by the GM’s word"),
        ]);
        (entry.verdict, entry.tone) = (verdict.to_owned(), check::tone(outcome));
    }
    Ok((by_the_dice, outcome))
}

pub(super) fn resolve(
    scene: &mut Scene<Medjan>,
    fight: &Fight,
    strike: &Strike,
    play: &mut Play,
) -> Result<i32, Stop> {
    let (who, request) = (strike.who, request(strike.command)?);
    let hero = Hero::of(scene, who);
    let check = Check::new(hero, &request)?;
    if !check.broken.is_empty() {
        play.unless_anyway(check.broken.join(" "))?;
    }
    let (mut landings, mut shared, mut all_landed) = (Vec::new(), None, true);
    for &target in &strike.targets {
        let aim = Aim::new(scene, fight, (who, target), &request)?;
        let foe = (target, Hero::of(scene, target));
        let (by_the_dice, outcome) = contest(&aim, strike, foe, &mut shared, play)?;
        all_landed &= by_the_dice.succeeds();
        landings.push(Landing {
            target,
            exchange: aim.exchange,
            outcome,
            points: terms(&aim.points),
        });
    }
    if let Some(button) = check.encore() {
        let command = Common::Strike.taking(&button.command).without_overrides();
        play.suggest(who, Button { command, ..button });
    }
    // A Miracle is only spent on a roll that needed one.
    let spent = check.using.iter().copied().filter(|&skill| hero.uses_left(skill) > 0);
    let spent: Vec<Skill> = spent.filter(|&skill| skill != Skill::Miracle || !all_landed).collect();
    let (cost, condition) = (check.cost(), imposed(&check));
    let tags: Vec<String> = check.tags.iter().map(|&tag| tag.to_owned()).collect();
    let (tags, is_attack): (Vec<&str>, _) =
        (tags.iter().map(String::as_str).collect(), check.contest == Contest::Attack);
    scene.cast[who].state.used.extend(spent);

    let (mut dealt, mut rolled) = (0, [None; 2]);
    for landing in &landings {
        dealt = i32::saturating_add(dealt, harm(scene, strike, landing, &mut rolled, play)?);
        if let Some(condition) = condition.filter(|_| landing.outcome.succeeds()) {
            let turns = lasting(condition).read(strike.command, "")?;
            let turn = &mut Turn { scene, who: landing.target, play };
            let had =
                turn.give(Effect::condition(condition.id(), turn.view().for_rounds(turns)))?;
            turn.note(Entry::new(had).detail(condition.gist));
        }
        if is_attack && landing.outcome.succeeds() {
            Turn { scene, who, play }.landed(landing.target, &tags)?;
        }
    }
    if cost > 0 {
        let mana = Hero::of(scene, who).current(Vital::Mp);
        let change = vitals::set(&mut Turn { scene, who, play }, Vital::Mp, mana - cost);
        let cost = cost.min(mana);
        let entry = Entry::new(format!("Spends {cost} MP")).detail(change);
        play.log(who, entry.verdict(format!("{} MP", signed(-cost)), Tone::Accent));
    }
    Ok(dealt)
}

/// Deals one target's damage or healing, and gives the HP that they lose.
/// The dice are `rolled` once for all who are hit, and once for all who are hit critically.
fn harm(
    scene: &mut Scene<Medjan>,
    strike: &Strike,
    &Landing { target, ref exchange, outcome, ref points }: &Landing,
    rolled: &mut [Option<i64>; 2],
    play: &mut Play,
) -> Result<i32, Stop> {
    let Some((harm, dice)) = exchange.harm_of(outcome) else { return Ok(0) };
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
    let (foe, by_the_dice) = (&scene.cast[target], harm.lands(shown, outcome));
    let label = format!("{} to {}", if harm.heals { "Healing" } else { "Damage" }, foe.name);
    let amount = strike.amount(&foe.id, &label, by_the_dice, play)?;
    let mut turn = Turn { scene, who: target, play };
    let before = turn.view().current(Vital::Hp);
    let change = match harm.heals {
        true => vitals::heal(&mut turn, amount)?,
        false => vitals::set(&mut turn, Vital::Hp, before - amount),
    };
    let gain = turn.view().current(Vital::Hp) - before;
    let (title, how) = match harm.heals {
        true => (format!("Heals {gain}"), "healing"),
        false => (takes(-gain, harm.kind.map_or("damage", Table::id)), "dealt"),
    };
    let detail = dotted(&[
        points,
        when(critical, "dice doubled"),
        when(harm.tripled, "tripled"),
        when(!outcome.succeeds(), "halved by the save"),
        &affinity(harm),
        when(amount != by_the_dice, "by the GM’s word"),
        &out_of(gain.abs(), amount, how),
        &change,
    ]);
    let tone = if harm.heals { Tone::Good } else { Tone::Bad };
    let entry = Entry::new(title).total(shown, harm.points).detail(detail);
    turn.note(entry.verdict(format!("{} HP", signed(gain)), tone));
    Ok((-gain).max(0))
}
