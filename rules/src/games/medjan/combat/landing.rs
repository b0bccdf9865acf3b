//! A strike as it is rolled and dealt, with its breakdown for the log.

use super::exchange::{Aim, Exchange, request, thrall_of};
use super::limits::{self, BLOWS, CLEAVE, REACTION};
use super::strike::{affinity, imposed, lasting};
use crate::dice::Expression;
use crate::games::medjan::actions::check::{self, Contest};
use crate::games::medjan::actions::vitals;
use crate::games::medjan::hero::{Hero, Medjan, Turn, Vital};
use crate::games::medjan::resolve::{self, Against, Outcome, Throw};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::kit::combat::Strike;
use crate::kit::words::{dotted, out_of, takes, when};
use crate::kit::{Common, Done, Scene};
use crate::play::{Play, Stop, Who};
use crate::records::{Change, Deed, Effect, Fight, Op, Presence};
use crate::sheet::{Button, Command, Entry, Explained, Tone, signed};

const RESULTS: [Outcome; 3] = [Outcome::Failure, Outcome::Success, Outcome::Critical];
/// Any further foe can be cleft from the list of moves.
const CLEAVES_OFFERED: usize = 4;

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

/// An ally tries to turn aside an attack that would land. Says whether they do.
fn parry(exchange: &Exchange, attack: Option<Throw>, play: &mut Play) -> Result<bool, Stop> {
    let by = exchange.aid.by(Skill::AuxiliaryParry);
    let (Some(who), Some((bonus, edge)), Some(attack)) = (by, exchange.foils.parry, attack) else {
        return Ok(false);
    };
    let natural = play.roll(who, "Parry", &edge.dice())?;
    let stops = resolve::parries(Throw { natural: natural as i32, bonus }, attack);
    let (verdict, tone) = if stops { ("Parried", Tone::Good) } else { ("Too slow", Tone::Bad) };
    let entry = Entry::new(Skill::AuxiliaryParry.name).total(natural, bonus);
    play.log(who, entry.detail(format!("against {}", attack.total())).verdict(verdict, tone));
    Ok(stops)
}

/// Rolls against one target, and logs it. A spell that several resist is rolled once, as `shared`.
fn contest(
    aim: &mut Aim,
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
    let mut by_the_dice = exchange.judge(own, answer);
    if !by_the_dice.succeeds() {
        exchange.aid.spare(Skill::AuxiliaryParry);
    }
    let is_parried = parry(exchange, own, play)?;
    if is_parried {
        by_the_dice = Outcome::Failure;
    }
    let improved = exchange.improved(by_the_dice).max(Outcome::Failure);
    let rolled = exchange.foiled(improved);
    if rolled == improved {
        exchange.aid.spare(Skill::Miracle);
    }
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
            when(is_parried, "parried"),
            when(rolled != improved, "undone by a Miracle"),
            when(outcome != rolled, "by the GM’s word"),
        ]);
        (entry.verdict, entry.tone) = (verdict.to_owned(), check::tone(outcome));
    }
    Ok((by_the_dice, outcome))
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
    let (id, request) = (hero.actor.id.clone(), request(hero, fight, strike.command, false)?);
    let aim_at = |&target: &Who| Aim::new(scene, fight, (strike, target), &request);
    let mut aims = strike.targets.iter().map(aim_at).collect::<Result<Vec<_>, _>>()?;
    let Some(Aim { check, .. }) = aims.first() else { return Ok(0) };
    let mut broken = [check.broken.clone(), limits::broken_by(fight, check, &request)].concat();
    broken.extend(limits::wanting_action(fight, hero, &request));
    if !broken.is_empty() {
        play.unless_anyway(broken.join(" "))?;
    }
    let (mut outcomes, mut shared, mut has_failed) = (Vec::new(), None, false);
    for (aim, &target) in aims.iter_mut().zip(&strike.targets) {
        let foe = (target, Hero::of(scene, target));
        let (by_the_dice, outcome) = contest(aim, strike, foe, &mut shared, play)?;
        has_failed |= !by_the_dice.succeeds();
        outcomes.push(outcome);
    }
    let Aim { check, exchange: Exchange { aid, .. }, .. } = &aims[0];
    let as_strike = |command: &Command| Common::Strike.taking(command).without_overrides();
    if let Some(button) = check.encore() {
        play.suggest(who, Button { command: as_strike(&button.command), ..button });
    }
    let mut outlay = check.outlay(has_failed);
    outlay.daily.extend(aid.daily(hero));
    if let Some(parrier) = aid.by(Skill::AuxiliaryParry) {
        limits::spend(fight, &scene.cast[parrier].id, REACTION);
    }
    let cleave = check.attack.as_ref().filter(|_| hero.has(Skill::Cleave)).map(|attack| {
        let bare = as_strike(&check.again()).without(arg::SPELL).without(arg::TECHNIQUE);
        bare.with(arg::WEAPON, attack.id).with(arg::NTH, request.nth).with(arg::CLEAVE, true)
    });
    let (cost, condition, thrall) = (check.cost(), imposed(check), thrall_of(hero));
    let (degree, is_attack) =
        (check.casting.map_or(1, |cast| cast.1), check.contest == Contest::Attack);
    let tags: Vec<String> = check.tags.iter().map(|&tag| tag.to_owned()).collect();
    let landing = |((aim, &target), outcome): ((Aim, &Who), Outcome)| Landing {
        target,
        exchange: aim.exchange,
        outcome,
        points: terms(&aim.points),
    };
    let landings: Vec<_> =
        aims.into_iter().zip(&strike.targets).zip(outcomes).map(landing).collect();
    outlay.pay(&mut Turn { scene, who, play });
    if let Some(place) = fight.place_mut(&id).filter(|place| place.acting) {
        place.marks.remove(CLEAVE);
        place.marks.insert(BLOWS.to_owned(), request.nth);
    }

    let (mut dealt, mut rolled, mut has_felled) = (0, [None; 2], false);
    for landing in &landings {
        let (target, lands) = (landing.target, landing.outcome.succeeds());
        let could_fall = cleave.is_some() && !Hero::of(scene, target).is_down();
        dealt = i32::saturating_add(dealt, harm(scene, strike, landing, &mut rolled, play)?);
        if let Some(condition) = condition.filter(|_| lands) {
            impose(&mut Turn { scene, who: target, play }, strike, condition, degree)?;
            if condition == Condition::Hypnotized {
                fight.set_mark(&scene.cast[target].id, &thrall, 1);
            }
        }
        if is_attack && lands {
            let tags: Vec<&str> = tags.iter().map(String::as_str).collect();
            Turn { scene, who, play }.landed(target, &tags)?;
        }
        has_felled |= could_fall && Hero::of(scene, target).is_down();
    }
    if let Some(command) =
        cleave.filter(|_| has_felled && limits::is_acting(fight, Hero::of(scene, who)))
    {
        offer_cleave(Hero::of(scene, who), fight, &command, play);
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
    let (foe, mut by_the_dice) = (&scene.cast[target], harm.lands(shown, outcome));
    let mut extras = Vec::new();
    for (kind, affinity, dice) in &harm.extras {
        let extra =
            play.roll_unless_fixed(strike.who, "Extra damage", &dice[usize::from(critical)])?;
        let extra = harm.through(extra as i32, outcome, *affinity);
        by_the_dice += extra;
        extras.push(format!("{extra} more {}", kind.id()));
    }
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
        &extras.join(", "),
        when(amount != by_the_dice, "by the GM’s word"),
        &out_of(gain.abs(), amount, how),
        &change,
    ]);
    let tone = if harm.heals { Tone::Good } else { Tone::Bad };
    let entry = Entry::new(title).total(shown, harm.points).detail(detail);
    turn.note(entry.verdict(format!("{} HP", signed(gain)), tone));
    Ok((-gain).max(0))
}
