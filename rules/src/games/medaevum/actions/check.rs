//! The d100 check, which every attack, save, rest and act of healing is.

use super::basics::toggle_or;
use super::gear;
use crate::dice::Expression;
use crate::games::medaevum::hero::{Form, Hero, Planned, Turn};
use crate::games::medaevum::resolve::{Edge, Outcome};
use crate::games::medaevum::saved::{Item, MAX_AMOUNT, MAX_FIGURE, Range, Skill};
use crate::games::medaevum::tables::Score;
use crate::games::medaevum::verbs::{Verb, arg};
use crate::games::medaevum::words::ATTACKS;
use crate::kit::effects::{ALL_ROLLS, DAMAGE_DEALT, TO_HIT};
use crate::kit::words::{dotted, gone, when};
use crate::play::{Ask, Stop};
use crate::sheet::{
    self, Button, Choice, Command, Entry, Explained, Field, Icon, Input, Odds, Refusal, Tone,
    signed,
};

/// The id that picks no skill where one would be picked by default.
const NO_SKILL: &str = "none";
pub const ROLL: &str = "Roll d100";

pub struct Check {
    pub score: Score,
    /// The score, the skill and the modifier.
    pub target: Explained,
    pub advantage: bool,
    disadvantage: bool,
}

pub struct Rolled {
    /// The roll that counts.
    pub roll: i32,
    pub outcome: Outcome,
}

pub fn of(score: Score) -> Command {
    Verb::Check.with(arg::SCORE, score.id())
}

fn tone(outcome: Outcome) -> Tone {
    if outcome.succeeds() { Tone::Good } else { Tone::Bad }
}

/// The tags that hold for an attack with a weapon.
pub fn tags(weapon: &Item) -> [&str; 2] {
    [ATTACKS[usize::from(weapon.range > Range::Adjacent)], &weapon.id]
}

/// A weapon's dice with any that effects add, and what effects add to their total.
pub fn damage(hero: Hero, weapon: &Item) -> (Expression, i32) {
    let own = weapon.damage.clone().unwrap_or(Expression::constant(0));
    let more = hero.held().extra_dice(&tags(weapon)).into_iter();
    let terms = hero.held().terms(&[DAMAGE_DEALT], &tags(weapon));
    (
        more.fold(own, |all, (_, dice, _)| all.and(dice.clone())),
        terms.iter().map(|term| term.amount).sum(),
    )
}

/// What gives a check an advantage, and what a disadvantage.
fn edges<'a>(hero: Hero<'a>, score: Score, weapon: Option<&Item>) -> [Option<&'a str>; 2] {
    match weapon {
        Some(weapon) => hero.held().edges(&[score.id(), ALL_ROLLS, TO_HIT], &tags(weapon)),
        None => hero.held().edges(&[score.id(), ALL_ROLLS], &[]),
    }
}

impl Check {
    /// The check as their effects leave it. With a weapon it is an attack.
    pub fn plain(hero: Hero, score: Score, skill: Option<&Skill>, weapon: Option<&Item>) -> Self {
        let mut target = hero.score(score);
        if let Some(skill) = skill {
            target = target.term(hero.skill_name(skill).to_owned(), hero.bonus(skill));
        }
        target.terms.extend(hero.held().terms(&[ALL_ROLLS], &[]));
        target
            .terms
            .extend(weapon.into_iter().flat_map(|one| hero.held().terms(&[TO_HIT], &tags(one))));
        let [advantage, disadvantage] = edges(hero, score, weapon).map(|cause| cause.is_some());
        Self { score, target, advantage, disadvantage }
    }

    /// Reads the fields that every check has.
    /// `usual` is the key of the skill that is used if the hero has it and the command picks none.
    pub fn read(hero: Hero, score: Score, usual: &str, form: &mut Form) -> Result<Self, Refusal> {
        let weapon = weapon_in(hero, form.command)?;
        let skill = match form.command.given(arg::SKILL) {
            None => hero.skill_for(usual),
            Some(NO_SKILL) => None,
            Some(id) => {
                let by_id = hero.build.skills.iter().find(|skill| skill.id == id);
                match by_id.or(hero.skill_named(id)) {
                    // In a party's roll it is another hero's skill.
                    None if !form.command.flag(arg::TOGETHER) => return Err(gone("skill")),
                    found => found,
                }
            }
        };
        if !hero.build.skills.is_empty() {
            let mut choices = vec![Choice::new(NO_SKILL, "No skill")];
            for skill in &hero.build.skills {
                let label = format!("{} {}", hero.skill_name(skill), signed(hero.bonus(skill)));
                choices.push(Choice::new(&skill.id, label));
            }
            let chosen = skill.map_or(NO_SKILL, |skill| &skill.id);
            form.show(Field::new(arg::SKILL, "Skill", Input::One(choices), &chosen));
        }
        let mut check = Self::plain(hero, score, skill, weapon);
        let [better, worse] = edges(hero, score, weapon).map(Option::unwrap_or_default);
        check.advantage = toggle_or(form, arg::ADVANTAGE, "Advantage", check.advantage, better);
        check.disadvantage =
            toggle_or(form, arg::DISADVANTAGE, "Disadvantage", check.disadvantage, worse);
        let modifier = form.maybe(arg::MODIFIER, "Modifier", -MAX_FIGURE, MAX_FIGURE)?;
        form.offer.warnings.extend(hero.lost_action().filter(|_| !score.is_save()));
        Ok(Self { target: check.target.plus("modifier", modifier.unwrap_or(0)), ..check })
    }

    pub fn edge(&self) -> Edge {
        Edge::of(self.advantage, self.disadvantage)
    }

    pub fn chance(&self) -> f64 {
        self.edge().chance_to_succeed(self.target.total())
    }

    fn needs(&self) -> String {
        let edge = ["", " with advantage", " with disadvantage"][self.edge() as usize];
        format!("under {}{edge}", self.target.total())
    }

    pub fn show_odds(&self, form: &mut Form) {
        let outcome = |(outcome, chance): (Outcome, f64)| {
            sheet::Outcome::new(outcome.name(), chance, tone(outcome))
        };
        let chances = || self.edge().chances(self.target.total());
        form.offer.numbers.push(self.target.clone());
        form.odds(|| Odds {
            headline: Some(sheet::Outcome::new("chance of success", self.chance(), Tone::Good)),
            needs: format!("needs {}", self.needs()),
            outcomes: Outcome::ALL.into_iter().zip(chances()).map(outcome).collect(),
            ..Odds::default()
        });
    }

    /// Rolls it, and changes nothing.
    pub fn throw(&self, turn: &mut Turn, what: &'static str) -> Result<Rolled, Stop> {
        let (edge, target) = (self.edge(), self.target.total());
        let roll = if edge == Edge::Even {
            turn.roll(what, 1, 100)?
        } else {
            let faces =
                turn.play.ask(&Ask::faces(turn.who, what, &Expression::dice(2, 100)))?.faces;
            let [first, second] = [0, 1].map(|die| faces.get(die).map_or(100, |face| face.value));
            let kept = edge.keep(first, second, target);
            turn.play.drop_face(usize::from(kept == first));
            kept
        };
        Ok(Rolled { roll, outcome: Outcome::of(roll, target) })
    }

    pub fn entry(&self, title: &str, rolled: &Rolled, upshot: &str) -> Entry {
        Entry::new(title)
            .detail(dotted(&[&self.needs(), upshot]))
            .total(rolled.roll.into(), 0)
            .verdict(rolled.outcome.name(), tone(rolled.outcome))
    }

    /// Rolls it, adds the stress of a failure, and logs both.
    pub fn make(&self, turn: &mut Turn, title: &str) -> Result<Outcome, Stop> {
        let rolled = self.throw(turn, if self.score.is_save() { "Save" } else { "Check" })?;
        let mut upshot = String::new();
        if !rolled.outcome.succeeds() {
            upshot = turn.add_stress(&format!("{title} failed"), 1);
        }
        turn.log(self.entry(title, &rolled, &upshot))?;
        Ok(rolled.outcome)
    }
}

fn weapon_in<'a>(hero: Hero<'a>, command: &Command) -> Result<Option<&'a Item>, Refusal> {
    let place = command.given(arg::ITEM).map(|_| gear::place(hero.gear, command)).transpose()?;
    Ok(place.map(|place| &hero.gear.items[place]))
}

pub fn check(hero: Hero, mut form: Form) -> Planned {
    let score = form.command.choice(arg::SCORE)?.unwrap_or(Score::Combat);
    let weapon = weapon_in(hero, form.command)?;
    let title = match weapon {
        Some(weapon) => format!("{} attack", weapon.title()),
        None => format!("{} {}", score.name(), if score.is_save() { "save" } else { "check" }),
    };
    form.titled(&title, "A failure adds 1 stress.");
    if form.command.flag(arg::ANY) {
        let choices = Score::all().map(|score| Choice::new(score.id(), score.name())).collect();
        form.show(Field::new(arg::SCORE, "Attribute or save", Input::One(choices), &score.id()));
    }
    let check = Check::read(hero, score, weapon.map_or("", |weapon| &weapon.skill), &mut form)?;
    check.show_odds(&mut form);
    let damage = weapon.filter(|weapon| weapon.damage.is_some()).map(|weapon| {
        let (dice, bonus) = damage(hero, weapon);
        Button::does(format!("Roll damage {}", dice.plus(bonus)), damage_of(weapon))
    });
    form.plan(ROLL, move |turn| {
        if check.make(turn, &title)?.succeeds()
            && let Some(damage) = damage
        {
            turn.play.suggest(turn.who, damage.icon(Icon::Sword));
        }
        Ok(())
    })
}

pub fn damage_of(weapon: &Item) -> Command {
    Verb::RollDamage.with(arg::ITEM, &weapon.id)
}

pub fn roll_damage(hero: Hero, mut form: Form) -> Planned {
    let weapon = form.command.need("weapon", weapon_in(hero, form.command)?)?;
    form.command.need("weapon’s damage", weapon.damage.as_ref())?;
    let (dice, bonus) = damage(hero, weapon);
    let (title, pierces) = (format!("{} damage", weapon.title()), weapon.anti_armour);
    form.titled(&title, when(pierces, "Anti-armour: it skips AV, and takes 1 off it."));
    form.odds(|| Odds::spread(&dice.clone().plus(bonus)));
    form.plan(&format!("Roll {}", dice.clone().plus(bonus)), move |turn| {
        let shown = turn.play.roll(turn.who, "Damage", &dice)?;
        let damage = (shown + i64::from(bonus)).clamp(0, MAX_AMOUNT.into());
        let entry = Entry::new(title).detail(when(pierces, "anti-armour"));
        turn.log(entry.total(shown, bonus).verdict(format!("{damage} damage"), Tone::Accent))
    })
}
