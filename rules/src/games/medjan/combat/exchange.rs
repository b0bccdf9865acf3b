//! One attack or spell against one target, as bare numbers.

use std::rc::Rc;

use super::aid::{Aid, side_of};
use crate::dice::Expression;
use crate::games::medjan::actions::check::{Check, Contest, Foils, Request, Subject, Target};
use crate::games::medjan::actions::damage::Blow;
use crate::games::medjan::hero::{Hero, Medjan, value};
use crate::games::medjan::resolve::{self, Against, FIXED_DEFENCE, Outcome, Throw};
use crate::games::medjan::saved::MAX_AMOUNT;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::games::medjan::words::{AGAINST_SPELLS, Reach};
use crate::kit::Scene;
use crate::kit::combat::Strike;
use crate::play::{Play, Stop, Who};
use crate::records::Fight;
use crate::sheet::{Command, Explained, Refusal, Side};

/// What stands between a roll and its target.
pub(super) enum Guard {
    /// It lands without a roll.
    None,
    Fixed(i32),
    Rolls(Expression, i32),
}

impl Guard {
    /// Whether a skill of the target's side has a roll to work on.
    pub fn is_aided_by(&self, skill: Skill, contest: Contest) -> bool {
        match skill {
            Skill::AuxiliaryParry => contest == Contest::Attack && !matches!(self, Self::None),
            Skill::Blessing => matches!(self, Self::Rolls(..)),
            Skill::Curse => !matches!(self, Self::None),
            _ => contest != Contest::Unrolled,
        }
    }
}

pub(super) struct Exchange {
    pub is_save: bool,
    pub dice: Expression,
    pub bonus: i32,
    pub guard: Guard,
    pub harm: Option<Harm>,
    pub cost: i32,
    pub aid: Aid,
    pub foils: Foils,
    caster_wins_ties: bool,
    miracle: bool,
    always_critical: bool,
}

/// The damage or healing of an exchange.
pub(super) struct Harm {
    /// For a hit, and for a critical one.
    dice: [Expression; 2],
    /// What effects add with a type of its own: that, how the target takes it, and its dice.
    pub extras: Vec<(DamageType, Affinity, [Expression; 2])>,
    pub points: i32,
    pub tripled: bool,
    pub kind: Option<DamageType>,
    pub affinity: Affinity,
    /// A save leaves half of it, rather than none.
    halves: bool,
    pub heals: bool,
}

/// An exchange with all that explains it.
pub(super) struct Aim<'a> {
    pub check: Check<'a>,
    pub exchange: Exchange,
    pub guard: Explained,
    pub points: Explained,
    pub types: Vec<DamageType>,
}

/// A strike's command as the sheet would take it. Allies are looked up if it is `seen` or names one.
pub(super) fn request(
    hero: Hero,
    fight: &Fight,
    command: &Command,
    seen: bool,
) -> Result<Request, Refusal> {
    let verb = if command.given(arg::SPELL).is_some() { Verb::Cast } else { Verb::Attack };
    let mut request = Request::read(verb, &verb.taking(command).with(arg::OPPOSED, true))?;
    if seen || command.list(arg::WITH).any(|id| id.contains(':')) {
        request
            .allies
            .extend(side_of(fight, hero).map(|ally| ally.who).filter(|&who| who != hero.who));
    }
    Ok(request)
}

/// The mark of someone whom this hero's spell has hypnotized.
pub(super) fn thrall_of(hero: Hero) -> String {
    format!("thrall:{}", hero.actor.id)
}

pub(super) fn is_thrall(fight: &Fight, one: Hero, of: Hero) -> bool {
    one.suffers(Condition::Hypnotized) && fight.mark(&one.actor.id, &thrall_of(of)) > 0
}

fn is_unseen(hero: Hero) -> bool {
    hero.suffers(Condition::Invisible) || hero.suffers(Condition::Untraceable)
}

/// The damage or healing of a hit, whoever it is on.
struct Dealt {
    blow: Blow,
    command: Command,
    /// A save leaves half of it, rather than none.
    halves: bool,
}

impl Dealt {
    fn by(check: &Check, request: &Request) -> Result<Option<Rc<Self>>, Refusal> {
        check.hero.remembered(("dealt", &request.command), &|| {
            let Some(hit) = check.effect(Some(Outcome::Success)) else { return Ok(None) };
            let command = request.command.under(&hit).with(arg::CRITICAL, false);
            let halves = check.effect(Some(Outcome::Failure)).is_some();
            Ok(Some(Rc::new(Self { blow: Blow::read(check.hero, &command)?, command, halves })))
        })
    }
}

impl<'a> Aim<'a> {
    pub fn new(
        scene: &'a Scene<Medjan>,
        fight: &Fight,
        (strike, target): (&Strike, Who),
        request: &'a Request,
    ) -> Result<Self, Refusal> {
        let (hero, foe) = (Hero::of(scene, strike.who), Hero::of(scene, target));
        let mut check = Check::new(hero, request)?;
        let is_first = strike.targets.first().is_none_or(|&first| first == target);
        let mut aid = match check.contest {
            Contest::Unrolled => Aid::default(),
            _ => Aid::read(fight, &mut check, strike.command, (foe, is_first))?,
        };
        let [rules, obeys] = [is_thrall(fight, foe, hero), is_thrall(fight, hero, foe)];
        check.helps.extend(rules.then_some("Hypnotized target"));
        check.hinders.extend(obeys.then_some(Condition::Hypnotized.name));
        check.hinders.extend(aid.by(Skill::Curse).map(|_| Skill::Curse.name));
        let tilts = [obeys || aid.by(Skill::Blessing).is_some(), rules];
        let (guard, explained) = match check.contest {
            Contest::Attack => defence(&mut check, foe, fight.side(&foe.actor.id), tilts)?,
            Contest::Save => {
                let save = check.casting.map_or(Attribute::Will, |(known, _)| known.spell().save);
                rolled(&mut check, foe, Subject::Save(save), vec![AGAINST_SPELLS], tilts)?
            }
            _ => (Guard::None, Explained::default()),
        };
        for skill in [Skill::AuxiliaryParry, Skill::Blessing, Skill::Curse] {
            if !guard.is_aided_by(skill, check.contest) {
                aid.spare(skill);
            }
        }
        (check.foils.parry, check.foils.miracle) =
            (aid.parry(foe)?, aid.by(Skill::Miracle).is_some());
        let (mut harm, mut points, mut types) = (None, Explained::default(), Vec::new());
        if let Some(Dealt { blow, command, halves }) = Dealt::by(&check, request)?.as_deref() {
            // Left to the app, the attacker picks the type that this target takes worst.
            let worst = |kind: &&DamageType| resolve::damage(2, false, foe.affinity(Some(**kind)));
            let best = blow.types.iter().rev().max_by_key(worst).copied();
            let kind = if command.given(arg::TYPE).is_some() { blow.damage_type() } else { best };
            points = blow.points.clone();
            let fixed = |dice: Expression| match command.flag(arg::FIXED) {
                true => Expression::constant(resolve::fixed_damage(&dice) as i32),
                false => dice,
            };
            let both = |dice: &Expression| {
                let doubled = if blow.heals { dice.clone() } else { dice.clone().dice_doubled() };
                [fixed(dice.clone()), fixed(doubled)]
            };
            let extra = |&(kind, ref dice): &(DamageType, Expression)| {
                (kind, foe.affinity(Some(kind)), both(dice))
            };
            harm = Some(Harm {
                dice: both(&blow.untyped),
                extras: blow.typed.iter().map(extra).collect(),
                points: value(&points),
                tripled: blow.jousts(),
                kind,
                affinity: if blow.heals { Affinity::Plain } else { foe.affinity(kind) },
                halves: *halves,
                heals: blow.heals,
            });
            types.clone_from(&blow.types);
        }
        let exchange = Exchange {
            is_save: check.contest == Contest::Save,
            dice: check.edge().dice(),
            bonus: value(&check.bonus),
            guard,
            harm,
            cost: check.cost(),
            aid,
            foils: check.foils,
            caster_wins_ties: scene.house.caster_wins_ties,
            miracle: check.uses(Skill::Miracle),
            always_critical: check.any_hit_is_critical(),
        };
        Ok(Self { check, exchange, guard: explained, points, types })
    }

    /// The chance that it lands, and the mean of its damage or healing.
    pub fn expectation(&self) -> (f64, f64) {
        let outcomes = match self.exchange.guard {
            Guard::None => {
                vec![(self.exchange.foiled(self.exchange.improved(Outcome::Success)), 1.0)]
            }
            _ => self.check.outcomes(),
        };
        let (mut lands, mut mean) = (0.0, 0.0);
        for (outcome, chance) in outcomes {
            lands += if outcome.succeeds() { chance } else { 0.0 };
            if let Some((harm, dice)) = self.exchange.harm_of(outcome) {
                let scene = self.check.hero.scene;
                mean += chance * scene.mean(dice, &|rolled| harm.lands(rolled, outcome).into());
                for (_, affinity, dice) in &harm.extras {
                    let lands = |rolled| harm.through(rolled as i32, outcome, *affinity).into();
                    mean += chance
                        * scene.mean(&dice[usize::from(outcome == Outcome::Critical)], &lands);
                }
            }
        }
        (f64::min(lands, 1.0), mean)
    }
}

/// Sets an attack against its target's defence, with what their conditions do to both.
fn defence(
    check: &mut Check,
    foe: Hero,
    side: Side,
    tilts: [bool; 2],
) -> Result<(Guard, Explained), Refusal> {
    let hero = check.hero;
    check.helps.extend(foe.suffers(Condition::Blind).then_some("Blind target"));
    let blind_swing = is_unseen(foe) && !hero.has(Skill::BlindFighting);
    check.hinders.extend(blind_swing.then_some("Unseen target"));
    let thrown = check.is_in(Situation::Thrown);
    let reach = check.attack.as_ref().map_or(Reach::Ranged, |attack| attack.arrives(thrown));
    let mut facing = vec![reach.defence_tag()];
    facing.extend(check.attack.is_none().then_some(AGAINST_SPELLS));
    let points = || foe.defence_points(is_unseen(hero), &facing);
    if reach == Reach::Melee && foe.conditions().iter().any(|held| held.is_helpless()) {
        return Ok((Guard::None, points()));
    }
    let house = hero.house;
    let rolls =
        if side == Side::Party { house.heroes_roll_defence } else { house.foes_roll_defence };
    if rolls && !foe.suffers(Condition::Stunned) {
        return rolled(check, foe, Subject::Defence, facing, tilts);
    }
    let points = points();
    let fixed = FIXED_DEFENCE + value(&points);
    check.target = Target::Number(fixed);
    Ok((Guard::Fixed(fixed), points))
}

/// The target's own roll, tilted by their conditions and by the attacker's skills.
fn rolled(
    check: &mut Check,
    foe: Hero,
    of: Subject,
    facing: Vec<&'static str>,
    [helped, hindered]: [bool; 2],
) -> Result<(Guard, Explained), Refusal> {
    let unseen = is_unseen(check.hero);
    let read = || -> Result<_, Refusal> {
        let mut request = Request::plain(of.clone());
        request.facing.clone_from(&facing);
        if unseen {
            request.command = request.command.with(arg::WITH, Situation::Unseen.id());
        }
        let Check { bonus, helps, hinders, bonus_dice, .. } = Check::new(foe, &request)?;
        Ok((bonus, !helps.is_empty(), !hinders.is_empty(), bonus_dice.len() as u32))
    };
    let key = ("answer", &of, &facing, unseen, foe.is_down());
    let (bonus, helps, hinders, dice) = foe.remembered(key, &read)?;
    let imposed = match check.target {
        Target::Rolls { edge, .. } => edge,
        _ => Edge::Plain,
    };
    let edge = Edge::of(
        helped || imposed == Edge::Advantage || helps,
        hindered || imposed == Edge::Disadvantage || hinders,
    );
    check.foils.dice = dice;
    check.target = Target::Rolls { bonus: value(&bonus), edge };
    Ok((Guard::Rolls(edge.dice(), value(&bonus)), bonus))
}

impl Exchange {
    /// The attacker's 3d6, unless it lands without a roll.
    pub fn throw(&self, who: Who, play: &mut Play) -> Result<Option<Throw>, Stop> {
        if matches!(self.guard, Guard::None) {
            return Ok(None);
        }
        let what = if self.is_save { "Magic difficulty" } else { "Attack roll" };
        Ok(Some(Throw { natural: play.roll(who, what, &self.dice)? as i32, bonus: self.bonus }))
    }

    /// The target's answer to it.
    pub fn answer(&self, target: Who, play: &mut Play) -> Result<Option<Against>, Stop> {
        Ok(match &self.guard {
            Guard::None => None,
            Guard::Fixed(defence) => Some(Against::Number(*defence)),
            Guard::Rolls(dice, bonus) => {
                let what = if self.is_save { "Save" } else { "Defence roll" };
                let natural = play.roll(target, what, dice)? as i32;
                let extra = match self.foils.dice {
                    0 => 0,
                    count => play.plain(target, "Bonus dice", count, 6)?,
                };
                Some(Against::Roll(Throw { natural, bonus: bonus + extra }))
            }
        })
    }

    /// What the dice come to, before [`Exchange::improved`].
    pub fn judge(&self, own: Option<Throw>, answer: Option<Against>) -> Outcome {
        match own.zip(answer) {
            None => Outcome::Success,
            Some((own, save)) if self.is_save => resolve::spell(own, save, self.caster_wins_ties),
            Some((own, defence)) => resolve::attack(own, defence),
        }
    }

    pub fn improved(&self, outcome: Outcome) -> Outcome {
        resolve::improved(outcome, self.miracle, self.always_critical)
    }

    /// The same after a Miracle of the target's side, which has the last word.
    pub fn foiled(&self, outcome: Outcome) -> Outcome {
        if self.foils.miracle { outcome.min(Outcome::Failure) } else { outcome }
    }

    /// What an outcome deals, and its dice.
    pub fn harm_of(&self, outcome: Outcome) -> Option<(&Harm, &Expression)> {
        let harm = self.harm.as_ref().filter(|harm| outcome.succeeds() || harm.halves)?;
        Some((harm, &harm.dice[usize::from(outcome == Outcome::Critical)]))
    }
}

impl Harm {
    /// What it comes to when its dice show this.
    pub fn lands(&self, dice: i64, outcome: Outcome) -> i32 {
        self.through(dice as i32 + self.points, outcome, self.affinity)
    }

    /// What is left of one part of it.
    pub fn through(&self, rolled: i32, outcome: Outcome, affinity: Affinity) -> i32 {
        let rolled = rolled * if self.tripled { 3 } else { 1 };
        resolve::damage(rolled, !outcome.succeeds(), affinity).min(MAX_AMOUNT)
    }
}
