//! What each kind of roll brings to its layout: tests, blows, spells, defences and set rolls.

use super::layout::{Check, Contest};
use super::request::Subject;
use crate::games::medjan::hero::{Attack, Vital, value};
use crate::games::medjan::resolve;
use crate::games::medjan::saved::Known;
use crate::games::medjan::tables::{Attribute::*, *};
use crate::games::medjan::verbs::arg;
use crate::games::medjan::words::{AGAINST_SPELLS, ATTACKING, CASTING, Reach, SAVES};
use crate::kit::effects::{ACTING, TO_HIT};
use crate::kit::words::{dotted, when};
use crate::sheet::{Explained, Refusal};

pub const STOWED: &str = "It is stowed, and drawing it takes the attack action.";

impl<'a> Check<'a> {
    pub(super) fn save(&mut self, attribute: Attribute) {
        (self.bonus, self.contest) = (self.hero.attribute(attribute), Contest::Test);
        self.title = format!("{} save", attribute.name);
        self.keys.push(SAVES);
        if attribute == Perception {
            self.keep_watch();
        }
    }

    fn keep_watch(&mut self) {
        let hero = self.hero;
        self.helps.extend(hero.has(Skill::Sentinel).then_some(Skill::Sentinel.name));
        self.bonus_dice.extend(hero.has(Skill::Watchman).then_some(Skill::Watchman.name));
    }

    pub(super) fn test(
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
        self.keys.extend(attribute.map(Table::id));
        let resists = expertise.is_none() || is(&[PhysicalResistance, MentalResistance]);
        if resists && self.case(Situation::Saving, &[SAVES]) {
            self.keys.push(SAVES);
            self.case(Situation::AgainstSpell, &[AGAINST_SPELLS]);
        }
        self.contest = if is(&[Initiative]) { Contest::Initiative } else { Contest::Test };
        // The body and mind still resist when their owner can't act.
        if !bare(&[Stoutness, Will]) && !is(&[PhysicalResistance, MentalResistance, Initiative]) {
            self.barred_by(&[Condition::Unconscious, Condition::Petrified], "do that");
        }
        if of(&[Perception]) {
            self.keep_watch();
            let senses =
                [(Condition::Blind, Situation::BySight), (Condition::Deaf, Situation::ByHearing)];
            for (lack, sense) in senses.into_iter().filter(|row| hero.suffers(row.0)) {
                let rule = format!("{}: no test {}.", lack.name, sense.name.to_ascii_lowercase());
                match self.situation(sense) {
                    true => self.broken.push(rule),
                    false => self.reminders.push(rule),
                }
            }
            if self.situation(Situation::Unseen) {
                self.hinders.push(Situation::Unseen.name);
            }
        }
        if is(&[Stealth]) {
            self.hinders
                .extend(hero.armour().is_some_and(|armour| armour.noisy).then_some("Noisy armour"));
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

    pub(super) fn strike(
        &mut self,
        weapon: Option<&str>,
        technique: Option<&str>,
    ) -> Result<(), Refusal> {
        let hero = self.hero;
        let attack = hero.attack(weapon)?;
        (self.title, self.note) = (attack.name.clone(), hero.attack_detail(&attack));
        let is_thrown = attack.thrown() > 0 && self.is_in(Situation::Thrown);
        (self.bonus, self.tags) = (hero.attack_points(&attack, is_thrown), attack.tags(is_thrown));
        self.keys.extend(attack.expertise.map(Table::id));
        self.forbidden(&[ACTING, ATTACKING], "attack");
        self.remind(attack.is_stowed(), STOWED);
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
            self.title = format!("{} ({})", known.name(), attack.name.to_ascii_lowercase());
            if known.spell().is_channelled() && self.broken.is_empty() {
                self.forbidden(&[CASTING], "cast");
            }
            self.tags.push(&known.id);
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
    pub fn off_hand(&self) -> Option<Attack<'a>> {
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
        self.contest = Contest::Attack;
        self.keys.push(TO_HIT);
        self.toggle_advantage(Skill::SurpriseAttack);
        self.ready(Skill::AccurateAim, true);
        if self.situation(Situation::Mounted) && !self.hero.has(Skill::MountedCombat) {
            self.hinders.push(Situation::Mounted.name);
        }
        let unseen = self.situation(Situation::Unseen);
        if !self.hero.has(Skill::BlindFighting) {
            self.hinders.extend(unseen.then_some(Situation::Unseen.name));
        }
    }

    pub(super) fn cast(&mut self, id: &str) -> Result<(), Refusal> {
        let hero = self.hero;
        let known = hero.known(id)?;
        let spell = known.spell();
        if spell.delivery == Delivery::Strike {
            return self.strike(self.request.command.given(arg::WEAPON), Some(id));
        }
        (self.title, self.note) = (known.name().to_owned(), spell.text.to_string());
        self.forbidden(&[ACTING, CASTING], "cast");
        self.tags = hero.spell_tags(&known.id);
        self.pay_for(known);
        if spell.is_channelled() && hero.degree() > 1 {
            self.toggle(Skill::MultipleMagic);
        }
        match spell.delivery {
            Delivery::Shot => {
                self.bonus = hero.spell_attack(&known.id);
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
        if cost > left {
            self.broken.push(format!("{} costs {cost} MP, with only {left} left.", known.name()));
        }
        self.remind(cost == left && cost > 0, "This spends the last MP, and the hero will faint.");
        let is_taught = || hero.arts().iter().any(|art| art.covers(spell));
        let untaught =
            spell.magic != Magic::Inborn && !hero.remembered(("taught", &known.id), &is_taught);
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

    pub(super) fn defence(&mut self) {
        use Condition::*;
        let hero = self.hero;
        self.contest = Contest::Defence;
        if self.request.subject == Subject::AllyParry {
            (self.bonus, self.note) = (hero.ally_parry(), Skill::AuxiliaryParry.effect.to_owned());
            self.breaks(!hero.has(Skill::AuxiliaryParry), "That takes the skill Auxiliary parry.");
            self.breaks(hero.in_hand().next().is_none(), "There is nothing in hand to parry with.");
            return self.forbidden(&[ACTING, ATTACKING], "parry");
        }
        self.title = "Defence".to_owned();
        self.bonus = hero.defence_points(self.situation(Situation::Unseen), &self.tags);
        self.case(Situation::AgainstShot, &[Reach::Melee, Reach::Ranged].map(Reach::defence_tag));
        self.case(Situation::AgainstSpell, &[AGAINST_SPELLS]);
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

    pub(super) fn set_roll(&mut self) {
        let hero = self.hero;
        let (key, label, note) = match self.request.subject {
            Subject::Recharge => {
                self.helps
                    .extend(hero.has(Skill::ManaRecharge).then_some(Skill::ManaRecharge.name));
                self.forbidden(&[ACTING], "recharge");
                self.remind(hero.state.mana_spent == 0, "MP is already full.");
                ("recharge", "Recharge", "Once a turn, on a 9 or more.")
            }
            Subject::Wake => {
                self.breaks(!hero.has_fainted(), "Only a hero at 0 MP rolls to wake.");
                self.breaks(hero.is_dying(), "A dying hero makes life checks first.");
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
        // A prompt may come up away from their sheet, so it says whose roll it is.
        let is_prompted = self.request.subject != Subject::Recharge;
        self.note = dotted(&[when(is_prompted, &hero.actor.name), note]);
    }
}
