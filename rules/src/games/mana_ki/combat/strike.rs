//! An attack or a cast at targets, from its cost to what it leaves them with.

use crate::games::mana_ki::actions::attack::{HIT_OR_MISS, HOLDS_OR_TURNS};
use crate::games::mana_ki::actions::basics::verdict;
use crate::games::mana_ki::actions::lists;
use crate::games::mana_ki::hero::{Attack, Form, Hero, MC, ManaKi, NOTHING, SAC, Turn};
use crate::games::mana_ki::resolve::{Edge, Guard, scaled};
use crate::games::mana_ki::saved::{Hit, Thing};
use crate::games::mana_ki::tables::book::{Condition, EFFECTS, STRENGTH};
use crate::games::mana_ki::tables::{AGAINST, Pool, Trait};
use crate::games::mana_ki::verbs::{Verb, arg};
use crate::kit::combat::{Prospect, Strike};
use crate::kit::words::{dotted, out_of, when};
use crate::kit::{Done, Scene};
use crate::play::{Stop, Who};
use crate::records::{Fight, Presence};
use crate::sheet::{Choice, Command, Entry, Field, Input, Odds, Offer, Refusal, Tone};

const MANA: &str = "mana";
pub const KI: &str = "ki";

impl Attack {
    pub fn edge_against(&self, guard: &Guard) -> Edge {
        Edge { advantage: self.edge.advantage || guard.prone, ..self.edge }
    }

    /// The AC or SAC to beat, unless the attack has a number of its own or needs none.
    pub fn must_beat(&self, guard: &Guard) -> Option<i32> {
        let own = if self.against == SAC { guard.sac } else { guard.ac };
        (self.against != NOTHING).then(|| self.number.unwrap_or(own))
    }

    pub fn chance(&self, guard: &Guard, number: Option<i32>) -> f64 {
        number
            .map_or(1.0, |number| self.edge_against(guard).chance(number + 1 - self.to_hit.total()))
    }

    /// The mean of its damage, once a share of it is taken and rounded down.
    pub fn mean(&self, share: f64) -> f64 {
        let Some(dice) = self.damage() else { return 0.0 };
        let taken = |total: i64| f64::from(scaled(total, share * self.fury));
        match dice.distribution() {
            Ok(spread) => spread.chances().map(|(total, chance)| taken(total) * chance).sum(),
            Err(_) => taken((dice.bounds().start() + dice.bounds().end()) / 2),
        }
    }
}

fn breakable<'a>(target: Hero<'a>) -> impl Iterator<Item = &'a Thing> {
    target.things().filter(|thing| thing.number(Trait::Mc).is_some())
}

/// What an attack is up against in one target.
struct Aim {
    guard: Guard,
    number: Option<i32>,
    /// For an attack on an item: that item, if they have any.
    item: Option<Thing>,
    detail: String,
}

impl Aim {
    fn at(target: Hero, attack: &Attack, command: &Command) -> Self {
        let guard = target.guard();
        let (mut number, mut item) = (attack.must_beat(&guard), None);
        if attack.against == MC {
            let chosen = breakable(target).find(|item| command.get(arg::ITEM) == Some(&item.id));
            item = chosen.or(breakable(target).next()).cloned();
            number = attack.number.or(item.as_ref().and_then(|item| item.number(Trait::Mc)));
        }
        let name = item.as_ref().map(Thing::title).unwrap_or_default();
        let defence = number.map(|number| format!("{} {number}", AGAINST[attack.against]));
        let detail = dotted(&[&name, &defence.unwrap_or_default()]);
        Self { guard, number, item, detail }
    }

    /// An attack on an item, at someone who has none.
    fn is_futile(&self, attack: &Attack) -> bool {
        attack.against == MC && self.number.is_none()
    }
}

/// Those on whom madness can turn an attack.
fn allies(hero: Hero, fight: &Fight) -> Vec<Who> {
    let (cast, side) = (&hero.scene.cast, fight.side(&hero.actor.id));
    let is_ally = |&other: &Who| {
        let (place, ally) = (fight.place(&cast[other].id), Hero::of(hero.scene, other));
        let is_beside =
            place.is_some_and(|place| place.side == side && place.presence == Presence::Here);
        other != hero.who && is_beside && ally.left(Pool::Hp) > 0 && !ally.is_dead()
    };
    (0..cast.len()).filter(is_ally).collect()
}

/// The chance that an attack goes where it is aimed.
fn aimed_true(hero: Hero, fight: &Fight, attack: &Attack) -> f64 {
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
    let aimed_true = if aim.is_futile(&attack) { 0.0 } else { aimed_true(hero, fight, &attack) };
    let chance = attack.chance(&aim.guard, aim.number) * aimed_true;
    let mean = if attack.against == MC {
        0.0
    } else {
        chance * attack.mean(aim.guard.share(attack.effect))
    };
    let detail = dotted(&[&aim.detail, &aim.guard.explain(attack.effect)]);
    Ok(Prospect {
        detail,
        chance,
        mean,
        friendly: attack.heals(),
        heals: if attack.heals() { mean } else { 0.0 },
        turns: turns_lost(&attack, Hero::of(scene, target)),
        cost: attack.cost.map(|(pool, cost)| (if pool == Pool::Ki { KI } else { MANA }, cost)),
        ..Prospect::default()
    })
}

/// A rough worth of the condition that an attack brings.
fn turns_lost(attack: &Attack, target: Hero) -> f64 {
    let is = |condition: Condition| attack.condition == condition.name();
    let share = match attack.condition {
        name if name.is_empty() || attack.heals() => 0.0,
        name if target.state.conditions.contains_key(name) => 0.0,
        _ if is(Condition::Stunned) || is(Condition::TimeFreeze) => 1.0,
        _ => 0.25,
    };
    share * f64::from(if attack.rounds == 1 { 1 } else { 2 })
}

pub fn lay_out(scene: &Scene<ManaKi>, fight: &Fight, strike: &Strike) -> Result<Offer, Refusal> {
    let (hero, command) = (Hero::of(scene, strike.who), strike.command);
    let mut form = Form::to_lay_out(Verb::Attack, command);
    let mut attack = Attack::read(hero, &mut form)?;
    let target = Hero::of(scene, strike.targets.first().copied().unwrap_or(strike.who));
    let aim = Aim::at(target, &attack, command);
    attack.edge = attack.edge_against(&aim.guard);
    attack.ready(&mut form, aim.number);
    let mut offer = form.offer;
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
        (aim.guard.prone && aim.number.is_some(), "is prone, which gives advantage"),
        (aim.guard.frozen && !attack.heals(), "is frozen in time, so a hit waits for the thaw"),
    ];
    for (_, reminder) in reminders.iter().filter(|reminder| reminder.0) {
        offer.warnings.push(format!("{} {reminder}.", target.actor.name));
    }
    Ok(offer)
}

/// The ally on whom madness 4 turns an attack, if it does.
fn turned_on(turn: &mut Turn, fight: &Fight, strike: &Strike) -> Result<Option<Who>, Stop> {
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
    let (id, name) = (turn.scene.cast[target].id.clone(), turn.scene.cast[target].name.clone());
    let (edge, title) = (attack.edge_against(&aim.guard), format!("{} at {name}", attack.name));
    let what = if strike.targets.contains(&target) { "Attack roll" } else { "Attack on an ally" };
    let (total, entry) = turn.throw(what, edge, attack.to_hit.total())?;
    let hit =
        strike.result((&id, &name), &["Miss", "Hit"], usize::from(total > number), turn.play)? == 1;
    let detail = dotted(&[&format!("against {}", aim.detail), edge.name()]);
    turn.log(verdict(Entry { title, detail, ..entry.leads() }, hit, HIT_OR_MISS))?;
    Ok(hit)
}

fn damage_item(turn: &mut Turn, item: Option<Thing>) -> Done {
    let Some(item) = item else { return turn.done("The item is damaged") };
    if let Some(own) = lists::list(turn, item.kind).iter_mut().find(|own| own.id == item.id) {
        own.set(Trait::Damaged, "Yes")?;
    }
    turn.done(format!("{} is damaged", item.title()))
}

pub fn make(turn: &mut Turn, fight: &Fight, strike: &Strike) -> Result<i32, Stop> {
    let attack = Attack::named_in(turn.view(), strike.command)?;
    attack.begin(turn)?;
    let ally = if attack.restraint.is_some() { turned_on(turn, fight, strike)? } else { None };
    let (side, grip) = (fight.side(&turn.view().actor.id), turn.view().modifier(STRENGTH).total());
    // One roll of the dice serves every target.
    let (mut rolled, mut dealt) = (None, 0);
    for &target in if ally.is_some() { ally.as_slice() } else { &strike.targets } {
        let aim = Aim::at(Hero::of(turn.scene, target), &attack, strike.command);
        let (id, name) = (turn.scene.cast[target].id.clone(), turn.scene.cast[target].name.clone());
        if aim.is_futile(&attack) {
            turn.done(format!("{name} has no item with an MC"))?;
            continue;
        }
        turn.state().lashing_out &= attack.heals() || fight.side(&id) != side;
        if !hits(turn, &attack, &aim, target, strike)? {
            continue;
        }
        if attack.against == MC {
            damage_item(&mut turn.of(target), aim.item)?;
            continue;
        }
        if rolled.is_none() && attack.dice.is_some() {
            let (amount, entry) = attack.roll_amount(turn)?;
            rolled = Some(amount);
            turn.log(entry)?;
        }
        let raw = rolled.unwrap_or(0);
        let label = format!("{} to {name}", if attack.heals() { "Healing" } else { "Damage" });
        let amount = scaled(raw, attack.fury * aim.guard.share(attack.effect));
        let amount = strike.amount(&id, &label, amount, turn.play)?;
        let turn = &mut turn.of(target);
        let mut hit =
            Hit { condition: attack.condition.to_owned(), rounds: attack.rounds, ..Hit::default() };
        if attack.heals() {
            let before = turn.view().left(Pool::Hp);
            let moved = turn.shift(Pool::Hp, amount * 2);
            let gain = (turn.view().left(Pool::Hp) - before) / 2;
            let detail = dotted(&[&out_of(gain, amount, "healing"), &moved]);
            let entry = Entry::new(format!("Heals {gain}")).detail(detail);
            turn.note(entry.verdict(format!("+{gain} HP"), Tone::Good));
            if hit.condition.is_empty() {
                continue;
            }
        } else {
            let source = format!("{} {}", raw.max(0), EFFECTS[attack.effect]);
            let source = when(rolled.is_some(), &source);
            hit.detail =
                dotted(&[source, &attack.fury_in_words(), &aim.guard.explain(attack.effect)]);
            hit.amount = amount;
            dealt += amount;
        }
        if attack.condition == Condition::Grapple.name() {
            turn.state().grip = grip.clamp(-99, 99);
        }
        turn.land(hit)?;
    }
    Ok(dealt)
}
