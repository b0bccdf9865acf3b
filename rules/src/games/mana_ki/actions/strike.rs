//! An attack or a cast at targets, from its cost to what it leaves them with.

use std::rc::Rc;

use super::attack::{HIT_OR_MISS, HOLDS_OR_TURNS};
use super::basics::verdict;
use super::lists;
use crate::dice::Expression;
use crate::games::mana_ki::hero::{Attack, Form, Hero, ManaKi, Turn};
use crate::games::mana_ki::resolve::{Edge, scaled};
use crate::games::mana_ki::saved::{Hit, Thing};
use crate::games::mana_ki::tables::book::{Condition, EFFECTS, STRENGTH};
use crate::games::mana_ki::tables::{AGAINST, MAX_AMOUNT, MC, NOTHING, SAC, Trait};
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::games::mana_ki::words::ATTACKS_ON;
use crate::kit::combat::{Prospect, Strike};
use crate::kit::words::{dotted, when};
use crate::kit::{Done, Scene};
use crate::play::{Play, Stop, Who};
use crate::records::{Fight, Presence};
use crate::sheet::{Choice, Command, Entry, Explained, Field, Input, Odds, Offer, Refusal};

impl Attack {
    /// The mean of what a target takes from a hit, or gains from healing.
    fn mean(&self, target: Hero) -> f64 {
        let mean = |dice: &Expression, effect: usize| {
            let intake = target.intake(effect);
            let taken = |total| {
                f64::from(if self.heals() {
                    scaled(total, 1.0)
                } else {
                    intake.of(total, self.fury)
                })
            };
            match dice.distribution() {
                Ok(spread) => spread.chances().map(|(total, chance)| taken(total) * chance).sum(),
                Err(_) => taken((dice.bounds().start() + dice.bounds().end()) / 2),
            }
        };
        let extras: f64 = self.extras.iter().map(|(_, dice, effect)| mean(dice, *effect)).sum();
        self.damage().map_or(0.0, |dice| mean(&dice, self.effect)) + extras
    }

    /// A hit as a target's defences leave it, from its own roll and those of its further dice.
    fn hit_on(&self, target: Hero, rolls: &[(i64, usize)], play: &Play) -> Hit {
        // A hit that waits for a thaw is saved with its words.
        let is_told = !play.is_headless() || target.has(Condition::TimeFreeze);
        let mut hit = Hit::default();
        for &(rolled, effect) in rolls {
            let intake = target.intake(effect);
            if is_told {
                let (source, fury) =
                    (format!("{} {}", rolled.max(0), EFFECTS[effect]), self.fury_in_words());
                let fury = when(hit.detail.is_empty(), &fury);
                hit.detail = dotted(&[&hit.detail, &source, fury, &intake.explain()]);
            }
            hit.amount = (hit.amount + intake.of(rolled, self.fury)).min(MAX_AMOUNT);
        }
        hit
    }
}

fn breakable<'a>(target: Hero<'a>) -> impl Iterator<Item = &'a Thing> {
    target.things().filter(|thing| thing.number(Trait::Mc).is_some())
}

/// What an attack is up against in one target.
struct Aim {
    edge: Edge,
    /// What is added to the d20.
    to_hit: Explained,
    number: Option<i32>,
    /// For an attack on an item: that item, if they have any.
    item: Option<Thing>,
    detail: String,
}

impl Aim {
    fn at(target: Hero, attack: &Attack, command: &Command) -> Rc<Self> {
        let Attack { against, number, edge, .. } = *attack;
        let key = (
            against,
            number,
            edge,
            attack.to_hit.total(),
            attack.tags_met(),
            command.get(arg::ITEM),
        );
        target.remembered(key, &|| Rc::new(Self::read(target, attack, command)))
    }

    fn read(target: Hero, attack: &Attack, command: &Command) -> Self {
        let (held, tags) = (target.held(), attack.tags_met());
        let own = || {
            held.in_case(if attack.against == SAC { target.sac() } else { target.ac() }, &tags)
                .total()
        };
        let own = || target.remembered(("number to beat", attack.against, tags), &own);
        let mut number = (attack.against != NOTHING).then(|| attack.number.unwrap_or_else(own));
        let [better, worse] = held.edges(&[ATTACKS_ON], &tags);
        let edge = Edge {
            advantage: attack.edge.advantage || better.is_some(),
            disadvantage: attack.edge.disadvantage.max(worse.is_some().into()),
        };
        let (mut to_hit, mut item) = (attack.to_hit.clone(), None);
        to_hit.terms.extend(held.terms(&[ATTACKS_ON], &tags));
        if attack.against == MC {
            let chosen = breakable(target).find(|item| command.get(arg::ITEM) == Some(&item.id));
            item = chosen.or(breakable(target).next()).cloned();
            number = attack.number.or(item.as_ref().and_then(|item| item.number(Trait::Mc)));
        }
        let name = item.as_ref().map(Thing::title).unwrap_or_default();
        let defence = number.map(|number| format!("{} {number}", AGAINST[attack.against]));
        let detail = dotted(&[&name, &defence.unwrap_or_default()]);
        Self { edge, to_hit, number, item, detail }
    }

    fn chance(&self) -> f64 {
        self.number.map_or(1.0, |number| self.edge.chance(number + 1 - self.to_hit.total()))
    }

    /// An attack on an item, at someone who has none.
    fn is_futile(&self, attack: &Attack) -> bool {
        attack.against == MC && self.number.is_none()
    }
}

/// Outside a fight, everyone is of the party.
fn is_beside(hero: Hero, fight: Option<&Fight>, other: Who) -> bool {
    fight.is_none_or(|fight| {
        let (place, side) = (fight.place(&hero.scene.cast[other].id), fight.side(&hero.actor.id));
        place.is_some_and(|place| place.side == side && place.presence == Presence::Here)
    })
}

/// Those on whom madness can turn an attack.
fn allies(hero: Hero, fight: Option<&Fight>) -> Vec<Who> {
    let is_ally = |&other: &Who| {
        other != hero.who && is_beside(hero, fight, other) && !Hero::of(hero.scene, other).is_out()
    };
    (0..hero.scene.cast.len()).filter(is_ally).collect()
}

fn reacts(hero: Hero, fight: Option<&Fight>) -> bool {
    fight.and_then(|fight| fight.place(&hero.actor.id)).is_some_and(|place| !place.acting)
}

/// The chance that an attack goes where it is aimed.
fn aimed_true(hero: Hero, fight: Option<&Fight>, attack: &Attack) -> f64 {
    attack.restraint.filter(|_| !allies(hero, fight).is_empty()).unwrap_or(1.0)
}

pub fn prospect(
    scene: &Scene<ManaKi>,
    fight: &Fight,
    strike: &Strike,
    target: Who,
) -> Result<Prospect, Refusal> {
    let hero = Hero::of(scene, strike.who);
    let attack = Attack::named_in(hero, strike.command)?;
    let aim = Aim::at(Hero::of(scene, target), &attack, strike.command);
    let aimed_true =
        if aim.is_futile(&attack) { 0.0 } else { aimed_true(hero, Some(fight), &attack) };
    let (chance, target) = (aim.chance() * aimed_true, Hero::of(scene, target));
    let mean = if attack.against == MC { 0.0 } else { chance * attack.mean(target) };
    let defences = target.intake(attack.effect).explain();
    let detail = dotted(&[&aim.detail, when(!attack.heals(), &defences)]);
    Ok(Prospect {
        detail,
        chance,
        mean,
        friendly: attack.heals(),
        heals: if attack.heals() { mean } else { 0.0 },
        turns: turns_lost(&attack, target),
        actions: (!attack.resumed).into(),
        cost: attack.owed().map(|(pool, cost)| (pool.id(), cost)),
        ..Prospect::default()
    })
}

/// A rough worth of the condition that an attack brings.
fn turns_lost(attack: &Attack, target: Hero) -> f64 {
    let is = |condition: Condition| attack.condition == condition.name();
    let share = match attack.condition {
        name if name.is_empty() || attack.heals() => 0.0,
        name if target.held().has(name) => 0.0,
        _ if is(Condition::Stunned) || is(Condition::TimeFreeze) => 1.0,
        _ => 0.25,
    };
    share * f64::from(if attack.rounds == 1 { 1 } else { 2 })
}

pub fn lay_out(scene: &Scene<ManaKi>, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
    let (hero, command) = (Hero::of(scene, strike.who), strike.command);
    let mut form = Form::to_lay_out(Verb::Attack, command);
    let attack = Attack::read(hero, &mut form, reacts(hero, Some(fight)))?;
    let target = Hero::of(scene, strike.targets.first().copied().unwrap_or(strike.who));
    aim(attack, hero, target, Some(fight), &mut form);
    Ok(form.offer)
}

/// Lays out an attack against one target.
pub fn aim(mut attack: Attack, hero: Hero, target: Hero, fight: Option<&Fight>, form: &mut Form) {
    let aim = Aim::at(target, &attack, form.command);
    (attack.edge, attack.to_hit) = (aim.edge, aim.to_hit.clone());
    attack.ready(form, aim.number);
    attack.offer_to_suspend(hero, form);
    let offer = &mut form.offer;
    if let Some(Odds { headline: Some(hits), bars, .. }) = &mut offer.odds {
        let aimed_true = aimed_true(hero, fight, &attack);
        hits.chance *= aimed_true;
        bars.iter_mut().for_each(|bar| bar.success *= aimed_true);
    }
    if let Some(item) = &aim.item {
        let items = breakable(target).map(|item| Choice::new(&item.id, item.title())).collect();
        offer.fields.push(Field::new(arg::ITEM, "Item", Input::One(items), &item.id));
    }
    if let Some(roll) = offer.confirm.first_mut().filter(|_| attack.against != NOTHING) {
        roll.label = "Roll to hit".to_owned();
    }
    let reminders = [
        (aim.is_futile(&attack), "has no item with an MC. Give a number to beat"),
        (
            target.has(Condition::TimeFreeze) && !attack.heals(),
            "is frozen in time, so a hit waits for the thaw",
        ),
    ];
    for (_, reminder) in reminders.iter().filter(|reminder| reminder.0) {
        offer.warnings.push(format!("{} {reminder}.", target.actor.name));
    }
    let edges = target.held().edges(&[ATTACKS_ON], &attack.tags_met());
    for (by, edge) in edges.into_iter().zip(["Advantage", "Disadvantage"]) {
        let by = by.filter(|_| aim.number.is_some());
        offer.warnings.extend(by.map(|by| format!("{edge} from {}’s {by}.", target.actor.name)));
    }
}

/// The ally on whom madness 4 turns an attack, if it does.
fn turned_on(turn: &mut Turn, fight: Option<&Fight>, strike: &Strike) -> Result<Option<Who>, Stop> {
    let (held, entry) = Attack::resist_madness(turn)?;
    let held =
        strike.result(("madness", "Madness"), &HOLDS_OR_TURNS, usize::from(!held), turn.play)? == 0;
    turn.log(verdict(entry, held, HOLDS_OR_TURNS))?;
    if held {
        return Ok(None);
    }
    let (cast, allies) = (&turn.scene.cast, allies(turn.view(), fight));
    if allies.is_empty() {
        return turn.done("No ally is left to turn on").map(|()| None);
    }
    let names: Vec<&str> = allies.iter().map(|&ally| cast[ally].name.as_str()).collect();
    let by_chance = turn.play.below(allies.len());
    Ok(Some(allies[strike.result(("ally", "Ally"), &names, by_chance, turn.play)?]))
}

fn hits(
    turn: &mut Turn,
    attack: &Attack,
    aim: &Aim,
    target: Who,
    strike: &Strike,
) -> Result<bool, Stop> {
    let Some(number) = aim.number else { return Ok(true) };
    let what = if strike.targets.contains(&target) { "Attack roll" } else { "Attack on an ally" };
    let (total, entry) = turn.throw(what, aim.edge, aim.to_hit.total())?;
    let (foe, beats) = (&turn.scene.cast[target], usize::from(total > number));
    let hit = strike.result((&foe.id, &foe.name), &["Miss", "Hit"], beats, turn.play)? == 1;
    turn.play.recount(turn.who, &|| {
        let title = format!("{} at {}", attack.name, foe.name);
        let detail = dotted(&[&format!("against {}", aim.detail), aim.edge.name()]);
        verdict(Entry { title, detail, ..entry.clone().leads() }, hit, HIT_OR_MISS)
    });
    Ok(hit)
}

fn damage_item(turn: &mut Turn, item: Option<Thing>) -> Done {
    let Some(item) = item else { return turn.done("The item is damaged") };
    if let Some(own) = lists::list(turn, item.kind).iter_mut().find(|own| own.id == item.id) {
        own.set(Trait::Damaged, "Yes")?;
    }
    turn.done(format!("{} is damaged", item.title()))
}

pub fn make(turn: &mut Turn, fight: Option<&Fight>, strike: &Strike) -> Result<i32, Stop> {
    let attack = Attack::named_in(turn.view(), strike.command)?;
    attack.begin(turn, reacts(turn.view(), fight))?;
    let ally = if attack.restraint.is_some() { turned_on(turn, fight, strike)? } else { None };
    let grapples = attack.condition == Condition::Grapple.name();
    let grip = if grapples { turn.view().modifier(STRENGTH).total().clamp(-99, 99) } else { 0 };
    // One roll of the dice serves every target.
    let (mut rolled, mut dealt) = (Vec::new(), 0);
    for &target in if ally.is_some() { ally.as_slice() } else { &strike.targets } {
        let aim = Aim::at(Hero::of(turn.scene, target), &attack, strike.command);
        let (id, name) = (turn.scene.cast[target].id.clone(), turn.scene.cast[target].name.clone());
        if aim.is_futile(&attack) {
            turn.done(format!("{name} has no item with an MC"))?;
            continue;
        }
        let is_ally = is_beside(turn.view(), fight, target);
        turn.state().lashing_out &= attack.heals() || !is_ally;
        if !hits(turn, &attack, &aim, target, strike)? {
            continue;
        }
        if attack.against == MC {
            damage_item(&mut turn.of(target), aim.item.clone())?;
            continue;
        }
        if rolled.is_empty() && attack.dice.is_some() {
            let (amount, entry) = attack.roll_amount(turn)?;
            turn.note(entry);
            rolled = [vec![(amount, attack.effect)], attack.roll_extras(turn)?].concat();
        }
        let what = if attack.heals() { "Healing" } else { "Damage" };
        let label = format_args!("{what} to {name}");
        let mut hit = Hit::default();
        if attack.heals() {
            let amount = rolled.first().map_or(0, |roll| scaled(roll.0, 1.0));
            let amount = strike.amount(&id, label, amount, turn.play)?;
            turn.of(target).heal(amount)?;
            if attack.condition.is_empty() {
                continue;
            }
        } else {
            hit = attack.hit_on(Hero::of(turn.scene, target), &rolled, turn.play);
            hit.amount = strike.amount(&id, label, hit.amount, turn.play)?;
            dealt += hit.amount;
        }
        let (condition, rounds) = (attack.condition.to_owned(), attack.rounds);
        turn.of(target).land(Hit { condition, rounds, grip, ..hit })?;
        if !attack.heals() {
            turn.landed(target, &attack.tags())?;
        }
    }
    Ok(dealt)
}
