//! Powers: what sets them off, what they cost, and what they do.

use super::verbs::{EffectVerb, arg};
use crate::dice::Expression;
use crate::kit::combat::{Prospect, Strike};
use crate::kit::effects::{ACTING, REACTING};
use crate::kit::stage::Stage;
use crate::kit::turn::Done;
use crate::kit::verbs::Common;
use crate::kit::words::{capitalised, dotted, gone};
use crate::play::{Play, Stop, Who};
use crate::records::{Change, Deed, Effect, EffectKind, Ends, Op, Power, Trigger, Whom, Workings};
use crate::sheet::{
    Choice, Command, Entry, Field, Icon, Input, Move, Odds, Offer, Outcome, Refusal, Tone,
};

/// How many a forecast aims a power at that takes several targets.
const USUAL_TARGETS: usize = 3;
/// The most turns that a forecast expects one effect to matter for.
const USUAL_TURNS: f64 = 3.0;

/// One of someone's powers.
pub(super) struct Usable {
    pub name: String,
    pub power: Power,
    /// The places of its effect among theirs, and of it among that effect's.
    place: [usize; 2],
    /// The uses that it has left, if they are counted.
    pub left: Option<i32>,
    /// The id of the weapon whose hits alone set it off, or empty.
    weapon: String,
    pub command: Command,
}

fn mean(dice: &Expression) -> f64 {
    dice.distribution().map_or(0.0, |odds| {
        odds.chances().map(|(total, chance)| total.max(0) as f64 * chance).sum()
    })
}

/// A power with a bonus on each of its dice.
fn raised(power: &Power, bonus: i32) -> Power {
    let mut power = power.clone();
    for deed in power.deeds.iter_mut().filter(|_| bonus != 0) {
        if let Deed::Damage(dice, _)
        | Deed::Heal(dice)
        | Deed::Lower(dice, _)
        | Deed::Raise(dice, _) = deed
        {
            *dice = dice.clone().plus(bonus);
        }
    }
    power
}

impl dyn Stage + '_ {
    /// Its condition's powers, and then its own.
    pub(super) fn powers_of<'a>(&'a self, effect: &'a Effect) -> impl Iterator<Item = &'a Power> {
        let key = effect.powers_key();
        let known = (!key.is_empty()).then(|| self.vocabulary().condition(key));
        known.flatten().into_iter().flat_map(|known| &known.does.powers).chain(&effect.does.powers)
    }

    /// Stand-ins for the granted conditions that have powers, none of whose uses are counted yet.
    pub(super) fn unused_grants(&self, who: Who) -> Vec<Effect> {
        let is_unused = |key: &&str| {
            self.vocabulary().condition(key).is_some_and(|known| !known.does.powers.is_empty())
                && self.effects(who).iter().all(|one| one.powers_key() != *key)
        };
        self.granted(who).into_iter().filter(is_unused).map(Effect::uses_of).collect()
    }

    pub(super) fn powers(&self, who: Who) -> Vec<Usable> {
        let mut all = Vec::new();
        for (at, effect) in self.effects(who).iter().chain(&self.unused_grants(who)).enumerate() {
            if effect.kind == EffectKind::Uses && !self.granted(who).contains(&&*effect.id) {
                continue;
            }
            for (nth, power) in self.powers_of(effect).enumerate() {
                let source = self.source(who, &effect.source).filter(|_| !effect.source.is_empty());
                let is_of_a_hit = power.trigger == Trigger::Hit;
                if source.as_ref().is_some_and(|it| !(it.in_use || it.can_be_drawn && is_of_a_hit))
                {
                    continue;
                }
                let name = match &source {
                    Some(source) if effect.name.is_empty() && effect.key.is_empty() => {
                        source.name.to_owned()
                    }
                    _ => self.vocabulary().name_of(effect),
                };
                let used = effect.used.get(&nth.to_string()).copied().unwrap_or(0);
                let is_weapon = source.is_some_and(|source| source.is_weapon);
                all.push(Usable {
                    name: if nth == 0 { name } else { format!("{name} {}", nth + 1) },
                    power: raised(power, self.power_bonus(who, &effect.source)),
                    place: [at, nth],
                    left: power.uses.map(|(count, _)| (count - used).max(0)),
                    weapon: if is_weapon { effect.source.clone() } else { String::new() },
                    command: EffectVerb::UsePower
                        .with(arg::EFFECT, &effect.id)
                        .with(arg::POWER, nth),
                });
            }
        }
        all
    }

    fn usable(&self, who: Who, command: &Command) -> Result<Usable, Refusal> {
        let is_it = |one: &Usable| {
            [arg::EFFECT, arg::POWER].iter().all(|key| one.command.get(key) == command.get(key))
        };
        self.powers(who).into_iter().find(is_it).ok_or_else(|| gone("power"))
    }

    /// The rules that using it now would break.
    fn hindrances(&self, who: Who, Usable { name, power, left, .. }: &Usable) -> Vec<String> {
        let mut all = Vec::new();
        if !self.is_up(who) {
            all.push("They are down, and can use no power.".to_owned());
        }
        let forbidden = self.held(who).forbids(ACTING).filter(|_| power.trigger == Trigger::Action);
        all.extend(forbidden.map(|by| format!("{by}: they have no action.")));
        let forbidden = self.held(who).forbids(REACTING).filter(|_| power.trigger == Trigger::Free);
        all.extend(forbidden.map(|by| format!("{by}: they have no reaction.")));
        if let Some((_, pool)) = &power.cost {
            all.extend(
                self.held(who).forbids(pool).map(|by| format!("{by}: they can spend no {pool}.")),
            );
        }
        if *left == Some(0) {
            all.push(format!("{name} has no use left."));
        }
        if let Some((cost, pool)) =
            power.cost.as_ref().filter(|(cost, pool)| self.pool(who, pool) < *cost)
        {
            all.push(format!("{name} costs {cost} {pool}, which they do not have."));
        }
        all
    }

    fn aimed_at(&self, who: Who, power: &Power, command: &Command) -> Result<Vec<Who>, Refusal> {
        let (people, mut targets) = (self.people(), Vec::new());
        for id in command.list(arg::TARGETS) {
            let target =
                people.iter().position(|person| person.0 == id).ok_or_else(|| gone("target"))?;
            if !targets.contains(&target) {
                targets.push(target);
            }
        }
        Ok(if power.whom == Whom::Bearer { vec![who] } else { targets })
    }

    /// What sets off the power that a command uses.
    pub fn trigger_of(&self, who: Who, command: &Command) -> Option<Trigger> {
        self.usable(who, command).ok().map(|usable| usable.power.trigger)
    }

    /// The powers that they can choose to use, as moves in a fight.
    pub fn power_moves(&self, who: Who) -> Vec<Move> {
        let chosen = |one: &Usable| matches!(one.power.trigger, Trigger::Action | Trigger::Free);
        let as_move = |one: Usable| {
            let (aimed, command) =
                (one.power.whom != Whom::Bearer, Common::Strike.taking(&one.command));
            let command = if aimed { command } else { command.with(arg::TARGETS, self.id(who)) };
            let left = one.left.map(|left| format!("{left} left")).unwrap_or_default();
            let deeds: Vec<_> =
                one.power.deeds.iter().map(|deed| self.vocabulary().tell_deed(deed)).collect();
            let detail = dotted(&[&deeds.join(" and "), &left]);
            Move { icon: Icon::Spark, name: one.name, detail, aimed, command, ..Move::default() }
        };
        self.powers(who).into_iter().filter(chosen).map(as_move).collect()
    }

    pub fn power_prospect(&self, strike: &Strike, target: Who) -> Result<Prospect, Refusal> {
        let (usable, words) = (self.usable(strike.who, strike.command)?, self.vocabulary());
        let power = &usable.power;
        let saves = power.save.as_ref().map_or(0.0, |save| self.save_chance(target, save));
        let pool = |label: &str| words.pools.iter().copied().find(|pool| *pool == label);
        let mut prospect = Prospect {
            detail: power.save.as_ref().map(|save| words.tell_check(save)).unwrap_or_default(),
            chance: 1.0 - saves,
            cost: power.cost.as_ref().and_then(|(cost, label)| Some((pool(label)?, *cost))),
            actions: (power.trigger == Trigger::Action).into(),
            targets: if power.whom == Whom::Several { USUAL_TARGETS } else { 1 },
            shunned: !self.hindrances(strike.who, &usable).is_empty()
                || power.whom == Whom::Bearer && target != strike.who,
            ..Prospect::default()
        };
        let turns = |ends: &Ends| match ends {
            Ends::Timed(timer) => {
                (f64::from(timer.seconds) / f64::from(words.round)).min(USUAL_TURNS)
            }
            _ => USUAL_TURNS,
        };
        for deed in &power.deeds {
            prospect.friendly = match deed {
                Deed::Damage(dice, kind) => {
                    let share = self
                        .held(target)
                        .takes(kind)
                        .map_or(1.0, |(degree, _)| f64::from(degree.of(2)) / 2.0);
                    prospect.mean +=
                        share * mean(dice) * (1.0 - saves * if power.halves { 0.5 } else { 1.0 });
                    false
                }
                Deed::Heal(dice) => {
                    prospect.heals += mean(dice);
                    true
                }
                Deed::Lower(..) | Deed::Raise(..) => {
                    power.save.is_none() && matches!(deed, Deed::Raise(..))
                }
                Deed::Condition(key, ends) => {
                    let known = words.condition(key);
                    let stops = |change: &Change| change.op == Op::Forbid && change.on == ACTING;
                    let weight = if known.is_some_and(|known| known.does.changes.iter().any(stops))
                    {
                        1.0
                    } else {
                        0.25
                    };
                    prospect.turns +=
                        if self.held(target).has(key) { 0.0 } else { weight * turns(ends) };
                    known.is_some_and(|known| known.boon)
                }
                Deed::Bonus(_, by, ends) => {
                    let has_it = self
                        .effects(target)
                        .iter()
                        .any(|held| held.name == usable.name && held.does.powers.is_empty());
                    prospect.turns += if has_it { 0.0 } else { 0.25 * turns(ends) };
                    *by > 0
                }
            };
        }
        prospect.friendly &= prospect.mean == 0.0;
        Ok(prospect)
    }

    /// With `chooses`, it has a field for the targets.
    pub fn power_offer(
        &self,
        who: Who,
        command: &Command,
        chooses: bool,
    ) -> Result<Offer, Refusal> {
        let (usable, words) = (self.usable(who, command)?, self.vocabulary());
        let (power, targets) = (&usable.power, self.aimed_at(who, &usable.power, command)?);
        let mut offer = Offer::new(&usable.name).note(capitalised(&words.tell_power(power)) + ".");
        offer.warnings = self.hindrances(who, &usable);
        offer.warnings.extend(too_many(power, &targets));
        if chooses && power.whom != Whom::Bearer {
            let choices =
                self.people().into_iter().map(|(id, name)| Choice::new(id, name)).collect();
            let field = Field::new(
                arg::TARGETS,
                "Targets",
                Input::Many(choices),
                &command.get(arg::TARGETS).unwrap_or(""),
            );
            offer = offer.field(field.hint("With none, it is only paid for and rolled"));
        }
        offer.odds = match power.save.as_ref().zip(targets.first()) {
            Some((save, &target)) => {
                let headline = Some(Outcome::new(
                    "chance that the save fails",
                    1.0 - self.save_chance(target, save),
                    Tone::Good,
                ));
                Some(Odds { headline, needs: words.tell_check(save), ..Odds::default() })
            }
            None => power.deeds.iter().find_map(Deed::dice).map(Odds::spread),
        };
        Ok(offer.confirm("Use it", command.clone()))
    }

    pub fn use_power(&mut self, who: Who, command: &Command, play: &mut Play) -> Done {
        let targets = self.aimed_at(who, &self.usable(who, command)?.power, command)?;
        self.unleash(&Strike { who, targets, command }, play)
    }

    /// Pays, rolls and deals it. One roll of each deed's dice serves every target.
    pub fn unleash(&mut self, strike: &Strike, play: &mut Play) -> Done {
        let (who, usable) = (strike.who, self.usable(strike.who, strike.command)?);
        let (Usable { name, power, place: [at, nth], .. }, words) = (&usable, self.vocabulary());
        let targets = if power.whom == Whom::Bearer { vec![who] } else { strike.targets.clone() };
        let strike = Strike { targets, ..*strike };
        let mut breaks = self.hindrances(who, &usable);
        breaks.extend(too_many(power, &strike.targets));
        if !breaks.is_empty() {
            play.unless_anyway(breaks.join(" "))?;
        }
        let left =
            usable.left.map(|left| format!("{} left", (left - 1).max(0))).unwrap_or_default();
        let deeds: Vec<String> = power.deeds.iter().map(|deed| words.tell_deed(deed)).collect();
        play.log(who, Entry::new(format!("Uses {name}")).detail(left));
        if usable.left.is_some_and(|left| left > 0) {
            let held = self.effects_mut(who);
            let at = held.len().min(*at);
            if at == held.len() {
                held.extend(usable.command.get(arg::EFFECT).map(Effect::uses_of));
            }
            *held[at].used.entry(nth.to_string()).or_default() += 1;
        }
        if let Some((cost, pool)) = &power.cost {
            self.pay(who, pool, *cost, play)?;
        }
        let mut fates = Vec::new();
        for &target in &strike.targets {
            let saved = self.saves(&strike, target, power, play)?;
            fates.extend((!saved || power.halves).then_some((target, saved)));
        }
        if fates.is_empty() && !strike.targets.is_empty() {
            return Ok(());
        }
        for (nth, (deed, told)) in power.deeds.iter().zip(deeds).enumerate() {
            let rolled =
                deed.dice().map(|dice| play.roll_unless_fixed(who, "Power", dice)).transpose()?;
            if rolled.is_some() || strike.targets.is_empty() {
                let entry = Entry::new(name).detail(told);
                play.log(who, rolled.into_iter().fold(entry, |entry, total| entry.total(total, 0)));
            }
            let rolled = rolled.unwrap_or(0).clamp(0, Workings::MAX_FIGURE.into()) as i32;
            for &(target, saved) in
                fates.iter().filter(|fate| !fate.1 || matches!(deed, Deed::Damage(..)))
            {
                let mut amount = if saved { rolled / 2 } else { rolled };
                if deed.dice().is_some() {
                    let (id, whom) = self.people()[target];
                    amount = strike.amount(
                        &format!("{id}:{nth}"),
                        format_args!("{name}, on {whom}"),
                        amount,
                        play,
                    )?;
                }
                self.suffer(target, (name, deed), amount, play)?;
            }
        }
        Ok(())
    }

    fn saves(
        &mut self,
        strike: &Strike,
        target: Who,
        power: &Power,
        play: &mut Play,
    ) -> Result<bool, Stop> {
        let Some(save) = &power.save else { return Ok(false) };
        let rolled = self.is_up(target) && self.save(target, save, play)?;
        Ok(strike.result(
            self.people()[target],
            &["Fails the save", "Saves"],
            rolled.into(),
            play,
        )? == 1)
    }

    /// An attack has hit. Powers that cost nothing go off, and those that are counted or paid for are offered.
    pub fn landed(&mut self, by: Who, on: Who, tags: &[&str], play: &mut Play) -> Done {
        for (who, other, trigger) in [(by, on, Trigger::Hit), (on, by, Trigger::Struck)] {
            for usable in self.powers(who) {
                let is_theirs = trigger == Trigger::Struck
                    || usable.weapon.is_empty()
                    || tags.contains(&&*usable.weapon);
                if usable.power.trigger != trigger
                    || !is_theirs
                    || !self.hindrances(who, &usable).is_empty()
                {
                    continue;
                }
                let command = usable.command.with(arg::TARGETS, self.id(other));
                match usable.left.is_none() && usable.power.cost.is_none() {
                    true => self.use_power(who, &command, play)?,
                    false => play.prompt(who, command),
                }
            }
        }
        Ok(())
    }
}

fn too_many(power: &Power, targets: &[Who]) -> Option<String> {
    (power.whom == Whom::One && targets.len() > 1).then(|| "It takes one target.".to_owned())
}
