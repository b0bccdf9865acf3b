//! What bears on one roll: its bonus, the skills and conditions that apply, and what it must beat.

use super::{Request, Subject};
use crate::games::medjan::hero::{Attack, Hero, Known, Vital, value};
use crate::games::medjan::resolve::{self, Against, Outcome, SET_DIFFICULTY, Throw};
use crate::games::medjan::tables::{Attribute::*, *};
use crate::games::medjan::words::{dotted, when};
use crate::sheet::{Choice, Explained, Refusal};

/// Where the number to beat starts for an attack or a defence: an ordinary foe's.
const USUAL_FOE: i32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Contest {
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

#[derive(Clone, Copy)]
pub(super) enum Target {
    Open,
    Number(i32),
    Rolls { bonus: i32, edge: Edge },
}

pub(crate) struct Check<'a> {
    pub(super) hero: Hero<'a>,
    pub(super) request: &'a Request,
    pub(super) title: String,
    pub(super) note: String,
    pub(super) contest: Contest,
    pub(super) target: Target,
    pub(super) bonus: Explained,
    /// The causes of advantage and of disadvantage.
    pub(super) helps: Vec<&'static str>,
    pub(super) hinders: Vec<&'static str>,
    /// The skills that each add 1d6.
    pub(super) bonus_dice: Vec<&'static str>,
    /// The skills and situations that can be switched on, and the skills that are.
    pub(super) options: Vec<Choice>,
    pub(super) using: Vec<Skill>,
    pub(super) attack: Option<Attack<'a>>,
    /// The spell or technique, and the degree that it is cast at.
    pub(super) casting: Option<(&'a Known, i32)>,
    /// Rules that the roll would break.
    pub(super) broken: Vec<String>,
    pub(super) reminders: Vec<String>,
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
            bonus_dice: Vec::new(),
            options: Vec::new(),
            using: Vec::new(),
            attack: None,
            casting: None,
            broken: Vec::new(),
            reminders: Vec::new(),
        };
        match &request.subject {
            Subject::Attribute(attribute) => {
                check.test(Some(*attribute), None, hero.attribute(*attribute))
            }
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
        check.any_roll();
        if check.title.is_empty() {
            check.title = check.bonus.label.to_string();
        }
        Ok(check)
    }

    fn is_on(&mut self, choice: Choice) -> bool {
        let on = self.request.command.list("with").any(|id| id == choice.id);
        self.options.push(choice);
        on
    }

    fn situation(&mut self, situation: Situation) -> bool {
        self.is_on(situation.choice())
    }

    /// Offers a skill that the hero has, and says whether it is switched on.
    fn toggle(&mut self, skill: Skill) -> bool {
        if !self.hero.has(skill) {
            return false;
        }
        let (daily, left) = (skill.daily_uses() > 0, self.hero.uses_left(skill));
        let label = format!("{}{}", skill.name, when(daily, &format!(" ({left} left)")));
        let on = self.is_on(Choice::new(skill.id(), label));
        if on {
            self.using.push(skill);
            self.breaks(daily && left == 0, &format!("{} has no uses left today.", skill.name));
        }
        on
    }

    fn toggle_advantage(&mut self, skill: Skill) {
        if self.toggle(skill) {
            self.helps.push(skill.name);
        }
    }

    fn toggle_die(&mut self, applies: bool, skill: Skill) {
        if applies && self.toggle(skill) {
            self.bonus_dice.push(skill.name);
        }
    }

    /// Those of these conditions that the hero has tilt the roll, each in its own direction.
    fn tilted_by(&mut self, conditions: &[Condition]) {
        for condition in conditions.iter().filter(|&&condition| self.hero.suffers(condition)) {
            if condition.is_boon() { &mut self.helps } else { &mut self.hinders }
                .push(condition.name);
        }
    }

    fn barred_by(&mut self, conditions: &[Condition], doing: &str) {
        if let Some(condition) = conditions.iter().find(|&&condition| self.hero.suffers(condition))
        {
            self.broken.push(format!("Nobody can {doing} while {}.", condition.name));
        }
    }

    fn breaks(&mut self, broken: bool, rule: &str) {
        if broken {
            self.broken.push(rule.to_owned());
        }
    }

    fn remind(&mut self, applies: bool, reminder: &str) {
        if applies {
            self.reminders.push(reminder.to_owned());
        }
    }

    fn test(
        &mut self,
        attribute: Option<Attribute>,
        expertise: Option<Expertise>,
        bonus: Explained,
    ) {
        use Expertise::*;
        let hero = self.hero;
        let of =
            |wanted: &[Attribute]| attribute.is_some_and(|attribute| wanted.contains(&attribute));
        let is =
            |wanted: &[Expertise]| expertise.is_some_and(|expertise| wanted.contains(&expertise));
        let bare = |wanted: &[Attribute]| expertise.is_none() && of(wanted);
        self.bonus = bonus;
        self.contest = if is(&[Initiative]) { Contest::Initiative } else { Contest::Test };
        // The body and mind still resist when their owner can't act.
        if !bare(&[Stoutness, Will]) && !is(&[PhysicalResistance, MentalResistance, Initiative]) {
            self.barred_by(&[Condition::Unconscious, Condition::Petrified], "do that");
        }
        if of(&[Perception]) {
            self.helps.extend(hero.has(Skill::Sentinel).then_some(Skill::Sentinel.name));
            self.bonus_dice.extend(hero.has(Skill::Watchman).then_some(Skill::Watchman.name));
            self.remind(hero.suffers(Condition::Blind), "Blind: no test that relies on sight.");
            self.remind(hero.suffers(Condition::Deaf), "Deaf: no test that relies on hearing.");
            if self.situation(Situation::Unseen) {
                self.hinders.push(Situation::Unseen.name);
            }
        }
        if is(&[Stealth]) {
            self.hinders
                .extend(hero.armour().is_some_and(|armour| armour.noisy).then_some("Noisy armour"));
            self.tilted_by(&[Condition::Invisible, Condition::Untraceable]);
        }
        if of(&[Intellect, Perception]) {
            self.toggle_advantage(Skill::Guidance);
        }
        let grapples = bare(&[Strength, Dexterity])
            || is(&[Effort, Acrobatics, SleightOfHand])
            || attribute.is_none();
        self.toggle_die(grapples, Skill::KnockDown);
        self.toggle_die(grapples, Skill::Disarm);
        self.toggle_die(of(&[Intellect, Perception]), Skill::Epiphany);
        self.toggle_die(is(&[Acting, Deception, Persuasion, Intimidation]), Skill::GoodTrick);
        self.toggle_die(
            bare(&[Will]) || is(&[Persuasion, Intimidation, NaturalKnowledge]),
            Skill::AnimalHandling,
        );
    }

    fn strike(&mut self, weapon: Option<&str>, technique: Option<&str>) -> Result<(), Refusal> {
        use Condition::*;
        let hero = self.hero;
        let attack = hero.attack(weapon)?;
        (self.title, self.note) = (attack.name.clone(), hero.attack_detail(&attack));
        self.bonus = hero.attack_points(&attack);
        self.barred_by(&[Unconscious, Petrified, Paralyzed, Immobilized, Stunned], "attack");
        self.remind(attack.is_stowed(), "It is stowed, and drawing it takes the attack action.");
        if attack.unwieldy {
            self.hinders.push(if attack.is(ItemKind::Ranged) {
                "Too little Dexterity"
            } else {
                "Too little Strength"
            });
        }
        if let Some(id) = technique {
            let known = hero.known(id)?;
            if known.spell().delivery != Delivery::Strike {
                return Err(Refusal::new(format!(
                    "{} is cast by itself, not with a blow.",
                    known.name()
                )));
            }
            self.title = format!("{} ({})", known.name(), attack.name.to_lowercase());
            self.pay_for(known);
        }
        if (attack.is(ItemKind::Medium) || attack.is(ItemKind::Heavy))
            && self.toggle(Skill::WrathfulAttack)
        {
            self.hinders.push(Skill::WrathfulAttack.name);
        }
        if attack.is_lance() {
            self.toggle(Skill::JoustingChampion);
        }
        if attack.is(ItemKind::Ranged) && hero.degree() > 1 {
            self.toggle(Skill::MultipleTargets);
        }
        let thrown = attack.thrown() > 0;
        self.attack = Some(attack);
        if self.off_hand().is_some() {
            self.toggle(Skill::DualWielding);
            let alone = !hero.has(Skill::DualWielding) && hero.attack(Some("pair")).is_err();
            self.remind(
                alone,
                "Without Dual wielding, only one of the two weapons attacks each turn.",
            );
        }
        self.aim();
        if thrown {
            self.situation(Situation::Thrown);
        }
        Ok(())
    }

    /// The weapon in the other hand.
    pub(super) fn off_hand(&self) -> Option<Attack<'a>> {
        let wielded = |attack: &Attack| {
            attack.grip == Grip::OneHand
                && !attack.is_pair()
                && attack.item.is_some_and(|item| item.kind.is_weapon())
        };
        let main = self.attack.as_ref().filter(|attack| wielded(attack))?;
        self.hero.attacks().into_iter().find(|other| other.id != main.id && wielded(other))
    }

    /// What bears on any roll to hit, with a weapon or a shooting spell.
    fn aim(&mut self) {
        use Condition::*;
        self.contest = Contest::Attack;
        self.tilted_by(&[Flanking, Invisible, Untraceable, KnockedDown, Immobile]);
        self.toggle_advantage(Skill::SurpriseAttack);
        self.toggle_advantage(Skill::AccurateAim);
        if self.situation(Situation::Mounted) && !self.hero.has(Skill::MountedCombat) {
            self.hinders.push(Situation::Mounted.name);
        }
        let unseen = self.situation(Situation::Unseen);
        if !self.hero.has(Skill::BlindFighting) {
            self.tilted_by(&[Blind]);
            self.hinders.extend(unseen.then_some(Situation::Unseen.name));
        }
    }

    fn cast(&mut self, id: &str) -> Result<(), Refusal> {
        let hero = self.hero;
        let known = hero.known(id)?;
        let spell = known.spell();
        if spell.delivery == Delivery::Strike {
            return self.strike(self.request.command.given("weapon"), Some(id));
        }
        (self.title, self.note) = (known.name().to_owned(), spell.text.to_string());
        self.barred_by(&[Condition::Unconscious, Condition::Petrified, Condition::Stunned], "cast");
        self.pay_for(known);
        if spell.is_channelled() && hero.degree() > 1 {
            self.toggle(Skill::MultipleMagic);
        }
        match spell.delivery {
            Delivery::Shot => {
                self.bonus = hero.spell_attack();
                self.aim();
            }
            Delivery::Resisted => {
                (self.bonus, self.contest) = (hero.spell_difficulty(), Contest::Save);
                self.note = dotted(&[&format!("Resisted with {}", spell.save.name), &spell.text]);
                self.toggle(Skill::InescapableMagic);
                self.toggle(Skill::AnointedBanishment);
            }
            _ => self.contest = Contest::Unrolled,
        }
        Ok(())
    }

    fn pay_for(&mut self, known: &'a Known) {
        let (hero, spell) = (self.hero, known.spell());
        let degree = self.request.degree.unwrap_or(hero.degree());
        self.casting = Some((known, degree));
        let (cost, left) = (self.cost(), hero.current(Vital::Mp));
        self.breaks(degree > hero.highest_casting(spell), "That degree is above the hero’s own.");
        self.breaks(
            cost > left,
            &format!("{} costs {cost} MP, with only {left} left.", known.name()),
        );
        self.remind(cost == left && cost > 0, "This spends the last MP, and the hero will faint.");
        let untaught =
            spell.magic != Magic::Inborn && !hero.arts().iter().any(|art| art.covers(spell));
        self.breaks(untaught, "The hero has no skill for this kind of magic.");
        if spell.is_channelled() {
            self.broken.extend(hero.casting_bar());
        }
        if !hero.has(Skill::NonGesturalMagic) || !spell.is_channelled() {
            self.barred_by(&[Condition::Immobilized, Condition::Paralyzed], "move to do that");
        } else if !hero.has(Skill::NonVerbalMagic) {
            self.barred_by(&[Condition::Paralyzed], "speak a spell");
        }
    }

    fn defence(&mut self) {
        use Condition::*;
        let hero = self.hero;
        self.contest = Contest::Defence;
        if self.request.subject == Subject::AllyParry {
            (self.bonus, self.note) = (hero.ally_parry(), Skill::AuxiliaryParry.effect.to_owned());
            self.breaks(!hero.has(Skill::AuxiliaryParry), "That takes the skill Auxiliary parry.");
            self.breaks(hero.in_hand().next().is_none(), "There is nothing in hand to parry with.");
            return self
                .barred_by(&[Unconscious, Petrified, Paralyzed, Immobilized, Stunned], "parry");
        }
        self.title = "Defence".to_owned();
        self.bonus = hero.defence_points(self.situation(Situation::Unseen));
        let fixed = resolve::FIXED_DEFENCE + value(&self.bonus);
        self.note = format!("Fixed defence {fixed}");
        self.breaks(
            !hero.house.heroes_roll_defence,
            &format!("This campaign uses fixed defence, which is {fixed}."),
        );
        self.breaks(
            hero.suffers(Stunned),
            &format!("The stunned use fixed defence, which is {fixed}."),
        );
        self.remind(hero.suffers(Blind), "Blind: the attacker has advantage.");
        self.remind(
            hero.suffers(Invisible) || hero.suffers(Untraceable),
            "Unseen: the attacker has disadvantage.",
        );
        self.remind(
            hero.conditions().iter().any(|held| held.is_helpless()),
            "An attack from within 1 m hits without a roll.",
        );
    }

    fn set_roll(&mut self) {
        let hero = self.hero;
        let (key, label, note) = match self.request.subject {
            Subject::Recharge => {
                self.helps
                    .extend(hero.has(Skill::ManaRecharge).then_some(Skill::ManaRecharge.name));
                self.barred_by(&[Condition::Unconscious, Condition::Petrified], "recharge");
                self.remind(hero.state.mana_spent == 0, "MP is already full.");
                ("recharge", "Recharge", "Once a turn, on a 9 or more.")
            }
            Subject::Wake => {
                self.breaks(!hero.has_fainted(), "Only a hero at 0 MP rolls to wake.");
                ("wake", "Wake up", "A Stoutness test. On a 9 or more, wake with 1 MP.")
            }
            _ => {
                self.breaks(!hero.is_dying(), "Only a dying hero makes life checks.");
                (
                    "life-check",
                    "Life check",
                    "Three passes or an 18 to live. Three failures or a 3 is death.",
                )
            }
        };
        let stoutness =
            if self.request.subject == Subject::Wake { hero.score(Stoutness) } else { 0 };
        self.bonus = hero.adjusted(Explained::new(key, label).plus(Stoutness.name, stoutness));
        self.note = note.to_owned();
    }

    fn any_roll(&mut self) {
        if self.hero.is_dead() {
            self.broken = vec!["This hero is dead.".to_owned()];
        }
        if self.contest == Contest::Unrolled {
            return;
        }
        self.tilted_by(&[Condition::Frightened, Condition::Poisoned]);
        if self.hero.suffers(Condition::Hypnotized) && self.situation(Situation::Hypnotist) {
            self.hinders.push(Condition::Hypnotized.name);
        }
        if !self.hero.is_down() {
            self.toggle_advantage(Skill::ThoroughPreparation);
        }
        self.toggle_advantage(Skill::Blessing);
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
                let hampered = self.toggle(Skill::Curse) || self.hampers_save();
                Target::Rolls { bonus: self.request.their_bonus, edge: Edge::of(false, hampered) }
            }
            _ => self.request.against.unwrap_or(usual).map_or(Target::Open, Target::Number),
        };
        self.remind(!opposed && self.hampers_save(), "The target resists at disadvantage.");
        if !matches!(self.target, Target::Open) {
            self.toggle(Skill::Miracle);
        }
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

    pub(super) fn uses(&self, skill: Skill) -> bool {
        self.using.contains(&skill)
    }

    pub(super) fn cost(&self) -> i32 {
        self.casting.map_or(0, |(known, degree)| value(&self.hero.cost(known, degree)))
    }

    pub(super) fn edge(&self) -> Edge {
        self.request.edge.unwrap_or(Edge::of(!self.helps.is_empty(), !self.hinders.is_empty()))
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
        match if self.uses(Skill::Miracle) { outcome.max(Outcome::Success) } else { outcome } {
            Outcome::Success if self.any_hit_is_critical() => Outcome::Critical,
            outcome => outcome,
        }
    }

    pub(super) fn any_hit_is_critical(&self) -> bool {
        self.uses(Skill::WrathfulAttack) || self.uses(Skill::SurpriseAttack)
    }

    /// What the log and the odds call an outcome.
    pub(super) fn verdict(&self, outcome: Outcome) -> &'static str {
        let words = match self.contest {
            Contest::Attack => ["Miss", "Miss", "", "Hit", "Critical hit"],
            Contest::Defence => ["Double damage", "Struck", "", "Defended", "Defended"],
            Contest::Save => ["Resisted", "Resisted", "", "Takes hold", "Critical"],
            _ => ["Critical failure", "Failure", "Tie", "Success", "Critical success"],
        };
        words[outcome as usize]
    }
}
