//! Making a roll, and what follows from it.

use super::layout::{Check, Contest, Target, tone};
use super::request::{Request, Subject};
use crate::games::medjan::actions::{damage, vitals};
use crate::games::medjan::hero::{Hero, Turn, Vital, value};
use crate::games::medjan::resolve::{Against, Outcome, Throw};
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::{Verb, arg};
use crate::kit::words::{dotted, when};
use crate::play::{Play, Stop, Who};
use crate::sheet::{Button, Command, Entry, Tone};

/// The daily uses, and the roller's aim or preparation, that a roll takes.
#[derive(Clone)]
pub struct Outlay {
    who: Who,
    pub daily: Vec<(Who, Skill)>,
    readied: Vec<&'static str>,
}

impl Outlay {
    pub fn pay(self, turn: &mut Turn) {
        turn.of(self.who).shed(&|held| self.readied.contains(&&*held.key));
        for (who, skill) in self.daily {
            let giver = &mut turn.of(who);
            giver.state().used.push(skill);
            if who != self.who {
                let left = format!("{} left today", giver.view().uses_left(skill));
                giver.note(Entry::new(skill.name).detail(left));
            }
        }
    }
}

impl Check<'_> {
    /// Rolls the other side's dice first, so that the hero's own are the last thing in the log.
    fn opposition(&self, play: &mut Play, who: Who) -> Result<Option<Against>, Stop> {
        let (bonus, edge) = match self.target {
            Target::Open => return Ok(None),
            Target::Number(number) => return Ok(Some(Against::Number(number))),
            Target::Rolls { bonus, edge } => (bonus, edge),
        };
        let what = match self.contest {
            Contest::Attack => "The foe’s defence",
            Contest::Defence => "The foe’s attack",
            Contest::Save => "The target’s save",
            _ => "The opposing roll",
        };
        let natural = play.roll(who, what, &edge.dice())?;
        play.log(
            who,
            Entry::new(format!("{}: {}", self.title, what.to_ascii_lowercase()))
                .total(natural, bonus),
        );
        Ok(Some(Against::Roll(Throw { natural: natural as i32, bonus })))
    }

    fn throw(&self, play: &mut Play, who: Who) -> Result<Throw, Stop> {
        let what = match self.contest {
            Contest::Attack => "Attack roll",
            Contest::Defence => "Defence roll",
            Contest::Save => "Magic difficulty",
            Contest::Initiative => "Initiative",
            _ if self.request.subject == Subject::LifeCheck => "Life check",
            _ => "Test",
        };
        let natural = play.roll(who, what, &self.edge().dice())? as i32;
        let extra = if self.bonus_dice.is_empty() {
            0
        } else {
            play.roll(who, "Bonus dice", &self.extra_dice())?
        };
        Ok(Throw { natural, bonus: value(&self.bonus) + extra as i32 })
    }

    fn entry(&self, own: Throw, against: Option<Against>, outcome: Option<Outcome>) -> Entry {
        let number = against.map(|against| match against {
            Against::Number(number) => number,
            Against::Roll(theirs) => theirs.total(),
        });
        let called = match self.contest {
            Contest::Attack => "Defence",
            Contest::Defence => "an attack of",
            Contest::Save => "a save of",
            _ if matches!(against, Some(Against::Roll(_))) => "a roll of",
            _ => "difficulty",
        };
        let against = number.map(|number| format!("against {called} {number}")).unwrap_or_default();
        let tied = when(outcome == Some(Outcome::Tie), "roll again");
        let entry = Entry::new(&self.title).total(own.natural.into(), own.bonus);
        let entry = entry.detail(dotted(&[&against, tied, &Skill::list(&self.using)]));
        match outcome {
            Some(outcome) => entry.verdict(self.verdict(outcome), tone(outcome)),
            None => entry,
        }
    }

    /// The damage or healing that the roll leads to.
    pub fn effect(&self, outcome: Option<Outcome>) -> Option<Command> {
        let lands = outcome.is_none_or(Outcome::succeeds);
        let mut command = Verb::RollDamage.command();
        if let Some((known, degree)) = self.casting {
            command = command.with(arg::SPELL, &known.id).with(arg::DEGREE, degree);
        }
        if let Some(attack) = &self.attack {
            let thrown = self.is_in(Situation::Thrown);
            command = command
                .with(arg::WEAPON, attack.id)
                .with(arg::THROWN, thrown)
                .with(arg::JOUSTING, self.uses(Skill::JoustingChampion));
        } else {
            let spell = self
                .casting
                .map(|(known, _)| known.spell())
                .filter(|spell| !spell.dice.is_none())?;
            let halves = self.contest == Contest::Save && !spell.save_negates;
            if halves && !lands {
                return Some(command.with(arg::SAVED, true));
            }
        }
        let critical = outcome == Some(Outcome::Critical) || self.any_hit_is_critical();
        lands.then(|| command.with(arg::CRITICAL, critical))
    }

    /// What it uses up. A Miracle is only spent on a roll that needed one.
    pub fn outlay(&self, has_failed: bool) -> Outlay {
        let mut daily = self.daily.clone();
        daily.retain(|&(_, skill)| skill != Skill::Miracle || has_failed);
        Outlay { who: self.hero.who, daily, readied: self.readied.clone() }
    }

    /// Its command for another blow. Daily skills, reactions and the GM's leave were for one roll.
    pub fn again(&self) -> Command {
        let lasts = |id: &&str| match Skill::from_id(id) {
            Some(skill) => skill.daily_uses() == 0,
            None => Situation::from_id(id).is_some(),
        };
        let lasting: Vec<&str> = self.request.command.list(arg::WITH).filter(lasts).collect();
        let command = self.request.command.clone().without(arg::GUARD).without(arg::CLEAVE);
        command.with(arg::WITH, lasting.join(",")).with(arg::ANYWAY, false)
    }

    /// The further attack or casting that a skill allows this turn.
    pub fn encore(&self) -> Option<Button> {
        let (nth, most) = (self.request.nth + 1, self.hero.degree());
        let again = self.again().with(arg::NTH, nth);
        if self.uses(Skill::DualWielding) && nth == 2 {
            let other = self.off_hand()?;
            return Some(Button::opens(
                format!("Second attack: {}", other.name),
                again.with(arg::WEAPON, other.id),
            ));
        }
        let label = match () {
            () if self.uses(Skill::MultipleTargets) => "Next arrow",
            () if self.uses(Skill::MultipleMagic) => "Cast again",
            () => return None,
        };
        (nth <= most).then(|| Button::opens(label, again).caption(format!("{nth} of {most}")))
    }
}

pub fn roll(turn: &mut Turn, request: &Request) -> Result<Option<Outcome>, Stop> {
    let who = turn.who;
    let hero = Hero::of(turn.scene, who);
    let check = Check::new(hero, request)?;

    let mut has_failed = false;
    let (mut entry, mut outcome) = (Entry::new(&check.title).verdict("Cast", Tone::Plain), None);
    if check.contest != Contest::Unrolled {
        let against = check.opposition(turn.play, who)?;
        let own = check.throw(turn.play, who)?;
        let by_the_dice = check.judge(own, against);
        has_failed = by_the_dice.is_some_and(|dice| !dice.succeeds());
        outcome = by_the_dice.map(|outcome| check.improved(outcome));
        entry = check.entry(own, against, outcome).leads();
    }
    let faints = check.cost() > 0 && check.cost() >= hero.current(Vital::Mp);
    let effect = check.effect(outcome);
    if let Some(command) = effect.clone() {
        turn.play.suggest(who, damage::next_step(hero, command)?);
    }
    if let Some(button) = check.encore().filter(|_| !faints) {
        turn.play.suggest(who, button);
    }
    let succeeded = outcome.is_some_and(Outcome::succeeds);
    let imposed = check.casting.and_then(|(known, _)| known.spell().condition);
    if let Some(condition) = imposed.filter(|_| succeeded || check.contest == Contest::Unrolled) {
        entry.detail = dotted(&[&entry.detail, &format!("the target is {}", condition.name)]);
    }

    let gain = match request.subject {
        Subject::Recharge if succeeded => value(&hero.recharge_gain()),
        Subject::Wake if succeeded && hero.has_fainted() => 1,
        _ => -check.cost(),
    };
    let (mana, dying) = (hero.current(Vital::Mp), hero.is_dying());
    let (outlay, patient) = (check.outlay(has_failed), check.patient.filter(|_| succeeded));
    if gain != 0 {
        entry.detail = dotted(&[&entry.detail, &vitals::set(turn, Vital::Mp, mana + gain)]);
    }
    if faints && effect.is_some() {
        // The roll to wake would take the tray from the damage roll, which offers it in turn.
        turn.play.prompts.retain(|(_, prompt)| !Verb::Wake.is(prompt));
    }
    if gain > 0 {
        entry.verdict = format!("+{} MP", turn.view().current(Vital::Mp) - mana);
    }
    if let Some(outcome) = outcome.filter(|_| request.subject == Subject::LifeCheck && dying) {
        entry = vitals::count_life_check(turn, outcome, entry);
    }
    turn.note(entry);
    outlay.pay(turn);
    if let Some(patient) = patient {
        vitals::treat(&mut turn.of(patient))?;
    }
    Ok(outcome)
}
