//! What bears on one roll: its bonus, the skills and conditions that apply, and what it must beat.

use super::request::{Request, Subject};
use crate::dice::Expression;
use crate::games::medjan::hero::{Attack, Hero};
use crate::games::medjan::resolve::{self, Against, Outcome, SET_DIFFICULTY, Throw};
use crate::games::medjan::saved::Known;
use crate::games::medjan::tables::*;
use crate::games::medjan::verbs::arg;
use crate::games::medjan::words::{READYING, SAVES, TREATED};
use crate::kit::effects::{ACTING, ALL_ROLLS};
use crate::kit::words::when;
use crate::play::Who;
use crate::records::Op;
use crate::sheet::{Choice, Explained, Refusal, Tone};

/// Where the number to beat starts for an attack or a defence: an ordinary foe's.
const USUAL_FOE: i32 = 12;
const BY_THE_TABLE: &str = "the table’s call";

#[derive(Clone, Copy, PartialEq)]
pub enum Contest {
    /// A spell that simply happens.
    Unrolled,
    Initiative,
    /// Against the book's difficulty of 9.
    Set,
    Test,
    Attack,
    Defence,
    /// A spell that its target resists.
    Save,
}

#[derive(Clone, Copy, Hash)]
pub enum Target {
    Open,
    Number(i32),
    Rolls { bonus: i32, edge: Edge },
}

/// What the other side has in the tracker, besides its own roll.
#[derive(Clone, Copy, Default, Hash)]
pub struct Foils {
    /// How many d6 it adds to that roll.
    pub dice: u32,
    /// An ally's Auxiliary parry: its bonus and its edge.
    pub parry: Option<(i32, Edge)>,
    pub miracle: bool,
}

/// How a command names someone's skill.
pub fn lent(skill: Skill, by: Hero) -> String {
    format!("{}:{}", skill.id(), by.actor.id)
}

pub struct Check<'a> {
    pub hero: Hero<'a>,
    pub(super) request: &'a Request,
    pub title: String,
    pub(super) note: String,
    pub contest: Contest,
    pub target: Target,
    pub bonus: Explained,
    /// The causes of advantage and of disadvantage.
    pub helps: Vec<&'a str>,
    pub hinders: Vec<&'a str>,
    /// The keys, besides its bonus's, under which effects tilt it, and the tags that hold.
    pub(super) keys: Vec<&'static str>,
    pub tags: Vec<&'a str>,
    /// The skills that each add 1d6.
    pub bonus_dice: Vec<&'static str>,
    /// The skills and situations that can be switched on, and the skills that are.
    pub(super) options: Vec<Choice>,
    pub using: Vec<Skill>,
    /// Whose daily uses it takes.
    pub(super) daily: Vec<(Who, Skill)>,
    /// The keys of the hero's effects that it uses up.
    pub(super) readied: Vec<&'static str>,
    pub foils: Foils,
    /// Whose wounds a success treats.
    pub(super) patient: Option<Who>,
    pub attack: Option<Attack<'a>>,
    /// The spell or technique, and the degree that it is cast at.
    pub casting: Option<(&'a Known, i32)>,
    /// Rules that the roll would break.
    pub broken: Vec<String>,
    pub reminders: Vec<String>,
}

pub fn tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Tie => Tone::Accent,
        _ if outcome.succeeds() => Tone::Good,
        _ => Tone::Bad,
    }
}

impl<'a> Check<'a> {
    pub fn new(hero: Hero<'a>, request: &'a Request) -> Result<Self, Refusal> {
        let mut check = Self {
            hero,
            request,
            title: String::new(),
            note: String::new(),
            contest: Contest::Set,
            target: Target::Open,
            bonus: Explained::default(),
            helps: Vec::new(),
            hinders: Vec::new(),
            keys: vec![ALL_ROLLS],
            tags: request.facing.clone(),
            bonus_dice: Vec::new(),
            options: Vec::new(),
            using: Vec::new(),
            daily: Vec::new(),
            readied: Vec::new(),
            foils: Foils::default(),
            patient: None,
            attack: None,
            casting: None,
            broken: Vec::new(),
            reminders: Vec::new(),
        };
        match &request.subject {
            Subject::Attribute(attribute) => {
                check.test(Some(*attribute), None, hero.attribute(*attribute))
            }
            Subject::Save(attribute) => check.save(*attribute),
            Subject::Expertise(expertise) => {
                check.test(expertise.attribute, Some(*expertise), hero.expertise(*expertise))
            }
            Subject::Attack(weapon) => {
                check.strike(weapon.as_deref(), request.technique.as_deref())?
            }
            Subject::Cast(id) => check.cast(id)?,
            Subject::Defence | Subject::AllyParry => check.defence(),
            Subject::Recharge | Subject::Wake | Subject::LifeCheck => check.set_roll(),
        }
        check.find_patient()?;
        check.any_roll();
        if check.title.is_empty() {
            check.title = check.bonus.label.to_string();
        }
        Ok(check)
    }

    fn is_named(&self, id: &str) -> bool {
        self.request.command.list(arg::WITH).any(|named| named == id)
    }

    fn is_on(&mut self, choice: Choice) -> bool {
        let on = self.is_named(&choice.id);
        self.options.push(choice);
        on
    }

    pub(super) fn situation(&mut self, situation: Situation) -> bool {
        self.is_on(situation.choice())
    }

    /// Offers a skill that the hero has, and says whether it is switched on.
    pub(super) fn toggle(&mut self, skill: Skill) -> bool {
        if !self.hero.has(skill) {
            return false;
        }
        let (daily, left) = (skill.daily_uses() > 0, self.hero.uses_left(skill));
        let label = format!("{}{}", skill.name, when(daily, &format!(" ({left} left)")));
        let on = self.is_on(Choice::new(skill.id(), label));
        if on {
            self.using.push(skill);
            self.daily.extend((left > 0).then_some((self.hero.who, skill)));
            self.breaks(daily && left == 0, &format!("{} has no uses left today.", skill.name));
        }
        on
    }

    /// As [`Check::toggle`], for a skill that allies can spend on this roll too.
    fn favour(&mut self, skill: Skill) -> bool {
        let mut is_used = self.toggle(skill);
        for &who in &self.request.allies {
            let ally = Hero::of(self.hero.scene, who);
            if !ally.has(skill) {
                continue;
            }
            let (id, name, left) = (lent(skill, ally), &ally.actor.name, ally.uses_left(skill));
            let can = left > 0 && ally.stopped_from(&[ACTING]).is_none();
            let choice = Choice::new(&id, format!("{name}’s {} ({left} left)", skill.name));
            if (can || self.is_named(&id)) && self.is_on(choice) && !is_used {
                self.breaks(!can, &format!("{name} can’t give a {} now.", skill.name));
                self.using.push(skill);
                self.daily.extend((left > 0).then_some((who, skill)));
                is_used = true;
            }
        }
        is_used
    }

    /// The advantage that an attack action was spent on. Outside the tracker it can just be claimed.
    pub(super) fn ready(&mut self, skill: Skill, counts: bool) {
        let mut keys = READYING.iter().filter(|row| row.0 == skill).map(|row| row.1);
        match keys.find(|key| counts && self.hero.held().has(key)) {
            Some(key) => {
                self.readied.push(key);
                self.helps.push(skill.name);
            }
            None => self.toggle_advantage(skill),
        }
    }

    /// A test of Medic knowledge that names a patient treats them: by default, the worst hurt.
    fn find_patient(&mut self) -> Result<(), Refusal> {
        let (scene, command) = (self.hero.scene, &self.request.command);
        let is_medic = self.request.subject == Subject::Expertise(Expertise::MedicKnowledge);
        if !is_medic || command.get(arg::PATIENT).is_none() {
            return Ok(());
        }
        let need = |&who: &Who| {
            let one = Hero::of(scene, who);
            (!one.is_dead(), !one.held().has(TREATED) && one.state.damage > 0, one.state.damage)
        };
        let who = match command.given(arg::PATIENT) {
            Some(id) => scene.find(id)?,
            None => (0..scene.cast.len()).rev().max_by_key(need).unwrap_or(self.hero.who),
        };
        let patient = Hero::of(scene, who);
        self.breaks(patient.is_dead(), &format!("{} is dead.", patient.actor.name));
        self.remind(patient.state.damage == 0, &format!("{} is unhurt.", patient.actor.name));
        (self.title, self.patient) = ("Treat wounds".to_owned(), Some(who));
        Ok(())
    }

    pub(super) fn toggle_advantage(&mut self, skill: Skill) {
        if self.toggle(skill) {
            self.helps.push(skill.name);
        }
    }

    pub(super) fn toggle_die(&mut self, applies: bool, skill: Skill) {
        if applies && self.toggle(skill) {
            self.bonus_dice.push(skill.name);
        }
    }

    /// Adds what the hero's effects do to this roll.
    fn affect(&mut self) {
        let (hero, keys, tags) = (self.hero, &self.keys, &self.tags);
        let is_save = keys.contains(&SAVES);
        let added: &[&str] = if is_save { &[ALL_ROLLS, SAVES] } else { &[ALL_ROLLS] };
        self.bonus.terms.extend(hero.held().terms(added, tags));
        hero.held().each(&mut |one| {
            let causes = match one.change.op {
                Op::Advantage => &mut self.helps,
                Op::Disadvantage => &mut self.hinders,
                _ => return,
            };
            let on = one.change.on.as_str();
            let is_overcome = one.name == Condition::Blind.name && hero.has(Skill::BlindFighting);
            if (keys.contains(&on) || on == self.bonus.key) && one.holds(tags) && !is_overcome {
                causes.push(one.name);
            }
        });
    }

    /// Offers a situation that matters only because one of the hero's effects speaks of it.
    pub(super) fn case(&mut self, situation: Situation, words: &[&str]) -> bool {
        let mut matters = self.is_in(situation);
        self.hero.held().each(&mut |one| {
            matters |= words.contains(&&*one.change.when) || words.contains(&&*one.change.on)
        });
        matters && self.situation(situation)
    }

    pub(super) fn forbidden(&mut self, keys: &[&str], doing: &str) {
        let cause = self.hero.stopped_from(keys);
        self.broken.extend(cause.map(|cause| format!("Nobody can {doing} while {cause}.")));
    }

    pub(super) fn barred_by(&mut self, conditions: &[Condition], doing: &str) {
        if let Some(condition) = conditions.iter().find(|&&condition| self.hero.suffers(condition))
        {
            self.broken.push(format!("Nobody can {doing} while {}.", condition.name));
        }
    }

    pub(super) fn breaks(&mut self, broken: bool, rule: &str) {
        if broken {
            self.broken.push(rule.to_owned());
        }
    }

    pub(super) fn remind(&mut self, applies: bool, reminder: &str) {
        if applies {
            self.reminders.push(reminder.to_owned());
        }
    }

    fn any_roll(&mut self) {
        if self.hero.is_dead() {
            self.broken = vec!["This hero is dead.".to_owned()];
        }
        if self.contest == Contest::Unrolled {
            return;
        }
        self.affect();
        if self.hero.suffers(Condition::Hypnotized) && self.situation(Situation::Hypnotist) {
            self.hinders.push(Condition::Hypnotized.name);
        }
        if !self.hero.is_down() {
            let is_forced = matches!(
                self.request.subject,
                Subject::Save(_) | Subject::Defence | Subject::AllyParry
            );
            self.ready(Skill::ThoroughPreparation, !is_forced);
        }
        if self.favour(Skill::Blessing) {
            self.helps.push(Skill::Blessing.name);
        }
        // What is tapped is one more cause, so it cancels its opposite like any other (MR20).
        match self.request.edge {
            Some(Edge::Advantage) => self.helps.push(BY_THE_TABLE),
            Some(Edge::Disadvantage) => self.hinders.push(BY_THE_TABLE),
            _ => {}
        }
        let opposed =
            self.can_be_opposed() && self.request.opposed.unwrap_or(self.contest == Contest::Save);
        let usual = match self.contest {
            Contest::Attack | Contest::Defence => Some(USUAL_FOE),
            Contest::Test => Some(SET_DIFFICULTY),
            _ => None,
        };
        self.target = match self.contest {
            Contest::Set => Target::Number(SET_DIFFICULTY),
            Contest::Initiative => Target::Open,
            _ if opposed => {
                Target::Rolls { bonus: self.request.their_bonus, edge: self.their_edge() }
            }
            _ => self.request.against.unwrap_or(usual).map_or(Target::Open, Target::Number),
        };
        self.remind(!opposed && self.hampers_save(), "The target resists at disadvantage.");
        if !matches!(self.target, Target::Open) {
            self.favour(Skill::Miracle);
        }
    }

    /// How the hero's skills and conditions tilt the other side's roll.
    fn their_edge(&mut self) -> Edge {
        let hampered = self.favour(Skill::Curse) || self.hampers_save();
        let (hero, attacked) = (self.hero, self.request.subject == Subject::Defence);
        let hidden = hero.suffers(Condition::Invisible) || hero.suffers(Condition::Untraceable);
        let helped = (attacked
            && (self.is_in(Situation::Unseen) || hero.suffers(Condition::Blind)))
            || (hero.suffers(Condition::Hypnotized) && self.is_in(Situation::Hypnotist));
        Edge::of(helped, hampered || (attacked && hidden))
    }

    pub fn is_in(&self, situation: Situation) -> bool {
        self.is_named(situation.id())
    }

    fn hampers_save(&self) -> bool {
        self.uses(Skill::InescapableMagic) || self.uses(Skill::AnointedBanishment)
    }

    pub(super) fn can_be_opposed(&self) -> bool {
        match self.contest {
            Contest::Attack => self.hero.house.foes_roll_defence,
            Contest::Test | Contest::Defence | Contest::Save => true,
            _ => false,
        }
    }

    pub fn uses(&self, skill: Skill) -> bool {
        self.using.contains(&skill)
    }

    pub(super) fn extra_dice(&self) -> Expression {
        Expression::dice(self.bonus_dice.len() as u32, 6)
    }

    pub fn cost(&self) -> i32 {
        self.casting.map_or(0, |(known, degree)| self.hero.price(known, degree))
    }

    pub fn edge(&self) -> Edge {
        match self.request.edge {
            Some(Edge::Plain) => Edge::Plain,
            _ => Edge::of(!self.helps.is_empty(), !self.hinders.is_empty()),
        }
    }

    /// What the dice come to, before any Miracle. With no target only an 18 or a 3 means anything.
    pub(super) fn judge(&self, own: Throw, against: Option<Against>) -> Option<Outcome> {
        let outcome = match (against, self.contest) {
            (None, Contest::Initiative) => return None,
            (None, _) if own.natural == 18 => Outcome::Critical,
            (None, _) if own.natural == 3 => Outcome::CriticalFailure,
            (None, _) => return None,
            (Some(against), Contest::Attack) => resolve::attack(own, against),
            (Some(against), Contest::Defence) => resolve::defend(own, against),
            (Some(against), Contest::Save) => {
                resolve::spell(own, against, self.hero.house.caster_wins_ties)
            }
            (Some(against), _) => resolve::test(own, against),
        };
        Some(outcome)
    }

    /// The outcome once the skills that are switched on have had their say.
    pub(super) fn improved(&self, outcome: Outcome) -> Outcome {
        let outcome =
            resolve::improved(outcome, self.uses(Skill::Miracle), self.any_hit_is_critical());
        if self.foils.miracle { outcome.min(Outcome::Failure) } else { outcome }
    }

    pub fn any_hit_is_critical(&self) -> bool {
        self.uses(Skill::WrathfulAttack) || self.uses(Skill::SurpriseAttack)
    }

    /// What the log and the odds call an outcome.
    pub fn verdict(&self, outcome: Outcome) -> &'static str {
        let words = match self.contest {
            Contest::Attack => ["Miss", "Miss", "", "Hit", "Critical hit"],
            Contest::Defence => ["Double damage", "Struck", "", "Defended", "Defended"],
            Contest::Save => ["Resisted", "Resisted", "", "Takes hold", "Critical"],
            _ => ["Critical failure", "Failure", "Tie", "Success", "Critical success"],
        };
        words[outcome as usize]
    }
}
