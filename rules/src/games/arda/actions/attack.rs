//! Attacks with weapons, from a sheet or in the tracker.

use super::basics::Aim;
use super::harm::{self, Harm};
use super::{answer, check, items};
use crate::dice::Expression;
use crate::games::arda::hero::{Form, Hero, Planned, Score, Turn, unarmed};
use crate::games::arda::house::Rules;
use crate::games::arda::resolve::{Hit, Swing, severity, stretched};
use crate::games::arda::saved::Item;
use crate::games::arda::tables::gear::{BLADE, HIGH_CRIT, PLAIN_WEAPON, VERSATILE};
use crate::games::arda::tables::magic::{PLAIN_WEAPONS, WEAPONS};
use crate::games::arda::tables::{MEDIUM, SEVERITIES, SIZES, SMALL};
use crate::games::arda::verbs::{Verb, arg};
use crate::games::arda::words::DEFENCES;
use crate::kit::effects::TO_HIT;
use crate::kit::words::{dotted, gone, when};
use crate::play::{Stop, Who};
use crate::sheet::{Block, Command, Entry, Odds, Refusal, Section, Stat, Tone};

const RESULTS: [&str; 3] = ["Miss", "Hit", "Critical"];
const HITS: [Hit; 3] = [Hit::Miss, Hit::Plain, Hit::Critical];

pub struct Attack {
    pub item: Item,
    /// Against someone of the attacker's own size, with an AC of 0.
    swing: Swing,
    size: usize,
    pub harm: Harm,
    /// As a house default, a blade's critical is always a cut.
    pub blade: bool,
    ranged: bool,
    /// Further dice from effects, which a critical does not multiply: those of its own kind, and the rest.
    alike: Option<Expression>,
    unlike: Vec<(String, Expression, Harm)>,
    energy: i32,
    /// The check with which the target meets it, or nothing.
    pub defence: &'static str,
}

pub fn with(item: &Item) -> Command {
    Verb::Attack.with(arg::WEAPON, &item.id)
}

pub fn read(hero: Hero, form: &mut Form, in_fight: bool) -> Result<Attack, Refusal> {
    let fists = unarmed();
    let id = form.command.given(arg::WEAPON).unwrap_or(&fists.id);
    let item =
        hero.item(id).or(Some(&fists).filter(|_| id == fists.id)).ok_or_else(|| gone("weapon"))?;
    let weapon = item.weapon().unwrap_or(PLAIN_WEAPON);
    let is = |quality: u8| weapon.traits & quality != 0;
    form.need_able(hero);
    form.forbid(item.broken, "That weapon is broken.");

    let edge = form.one(arg::EDGE, "Edge", &["Disadvantage", "Even", "Advantage"], 1)?;
    let defence = if in_fight { answer::read(form)? } else { "" };
    let two_hands =
        is(VERSATILE) && hero.size() > SMALL && form.toggle(arg::TWO_HANDS, "In two hands");
    let moving = hero.rules().moving_target && form.toggle(arg::MOVING, "Moving target");
    form.fold();
    let (cut, nonlethal) = (
        form.toggle(arg::CUT, "Mark the wound as a cut"),
        form.toggle(arg::NONLETHAL, "Nonlethal"),
    );
    let energy = form.number(arg::ENERGY, "Energy to spend", [0, 999], 0)?;
    let far = weapon.range.1 > 0 && form.toggle(arg::FAR, "Spend it on range, not damage");
    form.forbid(energy > hero.energy(), "There is not that much energy left.");

    let reaches = ["In melee", "At range"];
    let ranged = form.one(arg::REACH, "Made", &reaches, (far || item.shoots()).into())? == 1;

    let mut to_hit = hero.to_hit(item, ranged);
    let [better, worse] = hero.held().edges(&[TO_HIT], &item.tags(ranged));
    match (better.or((edge == 2).then_some("edge")), worse.or((edge == 0).then_some("edge"))) {
        (Some(by), None) => to_hit = to_hit.plus(by.to_owned(), 2),
        (None, Some(by)) => to_hit = to_hit.plus(by.to_owned(), -3),
        _ => {}
    }
    let damage = hero.damage_bonus(item, ranged).plus("two hands", two_hands.into());
    let (mut alike, mut unlike) = (None::<Expression>, Vec::new());
    for (name, dice, kind) in hero.held().extra_dice(&item.tags(ranged)) {
        match kind {
            "" => alike = Some(alike.map_or(dice.clone(), |all| all.and(dice.clone()))),
            _ => unlike.push((name.to_owned(), dice.clone(), kind.into())),
        }
    }
    let swing = Swing {
        to_hit: to_hit.total(),
        ac: 0,
        larger: 0,
        dice: item.damage(),
        bonus: damage.total(),
        extra: if far { 0 } else { energy },
        critical_from: weapon.critical.0.into(),
        multiplier: weapon.critical.1.into(),
        high_crit: if is(HIGH_CRIT) { ((hero.level() + 9) / 10).min(3) } else { 0 },
        moving,
    };
    let reach =
        |percent| Odds::rounded(f64::from(stretched(weapon.range.1.into(), percent)) / 10.0);
    let range = match weapon.range.1 {
        0 => String::new(),
        _ if far => format!("reaches {} squares with energy", reach(energy)),
        long => format!(
            "reaches {long} squares, or {} by Dexterity",
            reach(10 * hero.modifier(Score::Dexterity).max(0))
        ),
    };
    let formula = swing.dice.clone().plus(swing.bonus + swing.extra).to_string();
    let more = alike.iter().map(|dice| format!(" + {dice}"));
    let more = more.chain(unlike.iter().map(|(name, dice, _)| format!(" + {dice} ({name})")));
    form.titled(&item.name, &dotted(&[&(formula + &more.collect::<String>()), &range]));
    form.offer.numbers = vec![to_hit];
    form.sections(|| vec![Section::bare(vec![Block::Derived(vec![Stat::modifier(damage)])])]);
    let enchanted = item.is_enchanted() && !hero.is_stat_block();
    let source = match item.element.as_str() {
        "" if enchanted => WEAPONS,
        "" => PLAIN_WEAPONS,
        element => element,
    };
    let harm = Harm { nonlethal, cut, ..Harm::from(source) };
    let (item, size) = (item.clone(), hero.size());
    Ok(Attack { item, swing, size, harm, blade: is(BLADE), ranged, alike, unlike, energy, defence })
}

impl Attack {
    pub fn against(&self, ac: i32, size: usize) -> Swing {
        Swing { ac, larger: size as i32 - self.size as i32, ..self.swing.clone() }
    }

    pub fn at(&self, target: Hero) -> Swing {
        self.against(self.ac_of(target), target.size())
    }

    pub fn ac_of(&self, target: Hero) -> i32 {
        let case = DEFENCES[usize::from(self.ranged)];
        target.remembered(("AC", case), &|| target.held().in_case(target.ac(), &[case]).total())
    }

    /// The odds to hit, and the mean damage that gets through to a target, if there is one.
    pub fn prospect(&self, swing: &Swing, rules: Rules, target: Option<Hero>) -> (Odds, f64) {
        let through = |harm: &Harm| {
            let through = target.map(|target| harm.through(target));
            move |damage: i32| f64::from(through.as_ref().map_or(damage.max(0), |it| it(damage)))
        };
        let others = self.unlike.iter().map(|(_, dice, harm)| rules.mean(dice, &through(harm)));
        let (others, own): (f64, _) = (others.sum(), through(&self.harm));
        let alike = self.alike.as_ref().map_or(vec![(0, 1.0)], |dice| rules.totals(dice));
        swing.prospect(rules, &|damage| {
            others + alike.iter().map(|(more, chance)| chance * own(damage + more)).sum::<f64>()
        })
    }

    /// Pays for it, and wears the weapon.
    pub fn spend(&self, turn: &mut Turn) -> Result<(), Stop> {
        let spent = turn.add_energy(-self.energy);
        if !spent.is_empty() {
            turn.tell("Spends energy", &spent)?;
        }
        items::wear(turn, &self.item.id)
    }

    /// Rolls it at one target or at nobody. Gives the damage, or nothing on a miss.
    pub fn make(
        &self,
        turn: &mut Turn,
        swing: &Swing,
        target: Option<Who>,
        aim: &Aim,
    ) -> Result<Option<i32>, Stop> {
        let natural = swing.roll(&mut turn.dice())?;
        let mut result = swing.judge(natural) as usize;
        if let Some(target) = target {
            result = aim.result(turn, target, &RESULTS, result)?;
        }
        let (hit, name) = (HITS[result], target.map_or("", |target| &turn.scene.cast[target].name));
        turn.play.recount(turn.who, &|| {
            let ac = format!("against AC {}", swing.ac);
            let against = when(swing.ac > 0 && !swing.moving, &ac);
            let unjudged =
                target.is_none() && against.is_empty() && !swing.moving && hit == Hit::Plain;
            let tone = if hit == Hit::Miss { Tone::Bad } else { Tone::Good };
            let title = [&self.item.name, when(target.is_some(), " on "), name].concat();
            let entry =
                Entry::new(title).detail(against).total(natural.into(), swing.attack_bonus());
            entry.verdict(if unjudged { "" } else { RESULTS[result] }, tone)
        });
        if hit == Hit::Miss {
            return Ok(None);
        }
        if let Some(target) = target
            && answer::saves(turn, target, self.defence)?
        {
            return Ok(None);
        }
        let (dice, times, plus) = swing.damage(hit);
        let rolled = turn.dice().roll("Damage", &dice)? * times;
        let mut damage = (rolled + plus).max(0);
        turn.recount(&|| {
            let multiplied =
                if times > 1 { format!("{dice} and its bonus, × {times}") } else { String::new() };
            let wound =
                if damage == 0 || target.is_some() { "" } else { SEVERITIES[severity(damage)].0 };
            let entry = Entry::new("Damage").detail(multiplied).total(rolled.into(), plus);
            entry.verdict(wound, Tone::Accent)
        });
        if let Some(dice) = &self.alike {
            damage = (damage + roll_more(turn, "More damage", dice)?).max(0);
        }
        let mut more = Vec::new();
        for (name, dice, harm) in &self.unlike {
            more.push((roll_more(turn, name, dice)?, harm));
        }
        let Some(target) = target else { return Ok(Some(damage)) };
        let damage = aim.amount(turn, target, "Damage", damage)?;
        let cut = self.harm.cut || self.blade && hit == Hit::Critical && !self.harm.nonlethal;
        let harm = Harm { cut, ..self.harm.clone() };
        let dealt = harm::deal_with(&mut turn.of(target), damage, &harm, &more)?;
        harm::offer_redress(turn, target, dealt);
        turn.landed(target, &self.item.tags(self.ranged))?;
        Ok(Some(dealt))
    }
}

fn roll_more(turn: &mut Turn, title: &str, dice: &Expression) -> Result<i32, Stop> {
    let rolled = turn.dice().roll("More damage", dice)?;
    turn.note(Entry::new(title).detail(dice.to_string()).total(rolled.into(), 0));
    Ok(rolled)
}

pub fn plan(hero: Hero, mut form: Form) -> Planned {
    let ac = form.maybe(arg::AC, "Target’s AC", 1, 999)?;
    let size = form.one(arg::SIZE, "Target’s size", &SIZES, MEDIUM)?;
    let attack = read(hero, &mut form, false)?;
    let swing = attack.against(ac.unwrap_or(-i32::from(i16::MAX)), size);
    form.odds(|| {
        let (mut odds, mean) = attack.prospect(&swing, hero.rules(), None);
        odds.needs = format!("{} damage on average", Odds::rounded(mean));
        if ac.is_none() && !swing.moving {
            (odds.headline, odds.outcomes) = (None, Vec::new());
            odds.needs += " if it hits";
        }
        odds
    });
    let command = form.command.clone();
    form.plan("Roll to hit", move |turn| {
        check::pay_inspiration(turn, &command)?;
        if attack.make(turn, &swing, None, &Aim::default())?.is_none() {
            check::suggest_reroll(turn, &command);
        }
        attack.spend(turn)
    })
}
