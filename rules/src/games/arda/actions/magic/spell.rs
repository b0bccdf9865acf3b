//! A composed spell, and what can be said of it before it is cast.

use crate::dice::Expression;
use crate::games::arda::actions::harm::{Blunting, Harm};
use crate::games::arda::actions::{check, trauma};
use crate::games::arda::hero::{Hero, Score};
use crate::games::arda::resolve::dice;
use crate::games::arda::tables::magic::Wonder;
use crate::games::arda::verbs::{Verb, arg};
use crate::kit::words::{dotted, when};
use crate::records::Effect;
use crate::sheet::{Command, Explained, Odds, Outcome, Tone, percent};

pub const CHAOS_RESULTS: [&str; 3] = ["Works", "Wild", "Nothing"];
pub const WISH_RESULTS: [&str; 4] = ["Granted", "As described", "The GM’s choice", "Nothing"];
pub const COST: i32 = 5;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum School {
    #[default]
    Verbal,
    Forcecraft,
    Chaos,
    Faith,
    Weaving,
    Sigil,
    ChaosSigil,
    Transform,
    Elemental,
    Learned,
}

impl School {
    #[rustfmt::skip]
    pub const ALL: [Self; 10] = [
        Self::Elemental, Self::Verbal, Self::Forcecraft, Self::Chaos, Self::Faith, Self::Weaving,
        Self::Sigil, Self::ChaosSigil, Self::Transform, Self::Learned,
    ];

    #[rustfmt::skip]
    pub fn name(self) -> &'static str {
        [
            "Verbal", "Forcecraft", "Chaos", "Faith", "Weaving", "Sigil", "Chaos sigil", "Transform",
            "Elemental", "Learned",
        ][self as usize]
    }

    fn is_open_to(self, hero: Hero) -> bool {
        let draws_sigils = hero.skill("arcana").is_some_and(|arcana| arcana.trained);
        match self {
            Self::Verbal => hero.has("Myy"),
            Self::Forcecraft => hero.has("Myy") && hero.has("Forcecraft"),
            Self::Chaos => hero.has("Kao"),
            Self::Faith | Self::Weaving => hero.has(self.name()),
            Self::Sigil => draws_sigils,
            Self::ChaosSigil => draws_sigils && hero.has("Kao"),
            Self::Transform => hero.has("Elemental form") || hero.has("Myy"),
            Self::Elemental => hero.form().is_some(),
            Self::Learned => !hero.build.spells.is_empty(),
        }
    }

    pub fn of(hero: Hero) -> Vec<Self> {
        Self::ALL.into_iter().filter(|school| school.is_open_to(hero)).collect()
    }

    pub fn is_chaos(self) -> bool {
        matches!(self, Self::Chaos | Self::ChaosSigil)
    }

    pub fn command(self) -> Command {
        Verb::Cast.with(arg::SCHOOL, self.name())
    }
}

/// What decides whether a spell works.
#[derive(Clone, Default)]
pub enum Trial {
    #[default]
    Sure,
    /// So many checks in a row.
    Checks {
        bonus: Explained,
        dc: i32,
        count: i32,
    },
    Chaos,
    Wish,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    Harm,
    Heal,
    /// The GM says what the total does.
    Other,
    Protect,
    /// It leaves a sigil or a form on its target.
    Enchant,
}

/// What becomes of the trauma test.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Test {
    #[default]
    Rolled,
    /// A scenario was played out, and the GM has judged it.
    Judged {
        passed: bool,
    },
    Exempt(&'static str),
}

#[derive(Clone, Default)]
pub struct Spell {
    pub school: School,
    pub title: String,
    /// Its title if it were no favourite.
    pub plain_title: String,
    /// The command that composes it again, whatever its caster has learned since.
    pub choices: Command,
    pub intent: Intent,
    pub trial: Trial,
    /// A count of dice and their sides, before crystals and the amulet.
    pub pool: (i32, u32),
    pub more_dice: Option<Expression>,
    pub bonus: Explained,
    /// The total is halved, rounding up.
    pub halved: bool,
    pub harm: Harm,
    /// The actions that it takes: 0 for a minor action or none.
    pub actions: i32,
    pub timing: String,
    /// The rounds that it lasts if it is not instant: a die's sides, or 0, and a number.
    pub lasts: Option<(u32, i32)>,
    /// How many times as long it is made to last.
    pub stretch: i32,
    /// What it raises, if it is a sigil.
    pub raises: &'static str,
    /// The form that it leaves, or the fire that burns on.
    pub leaves: Option<Effect>,
    pub test: Test,
    /// The id of the learned spell or invented ability that it is.
    pub known: String,
    /// The id of the learned spell that gains a rank.
    pub learned: String,
    pub demon: bool,
    /// What it does, if the rules know of more than its total.
    pub wonder: Option<Wonder>,
    /// The stat block of the spirit that it summons.
    pub spirit: Option<Command>,
    pub note: String,
}

impl Spell {
    /// Whether it is cast on a friend, who may be the caster.
    pub fn needs_a_friend(&self) -> bool {
        self.is_friendly() && !self.is_for_the_caster()
    }

    pub fn is_friendly(&self) -> bool {
        !matches!(self.intent, Intent::Harm | Intent::Other) || self.is_for_the_caster()
    }

    /// Whether it goes on its caster, wherever it is aimed.
    pub fn is_for_the_caster(&self) -> bool {
        self.school == School::Transform
            || self.spirit.is_some()
            || self.wonder.is_some_and(Wonder::is_friendly)
    }

    /// Whether it has an effect to roll.
    pub fn has_total(&self) -> bool {
        self.school != School::Transform
            && self.spirit.is_none()
            && self.wonder.is_none_or(|wonder| wonder == Wonder::Drain)
    }

    pub fn dice(&self) -> Expression {
        let pool = dice(self.pool.0, self.pool.1);
        self.more_dice.clone().map_or(pool.clone(), |more| pool.and(more))
    }

    /// The effect's total, from what its dice showed.
    pub fn total(&self, rolled: i32) -> i32 {
        let total = (rolled + self.bonus.total()).max(0);
        if self.halved { (total + 1) / 2 } else { total }
    }

    pub fn formula(&self) -> String {
        match self.has_total() {
            false => String::new(),
            true => {
                [when(self.halved, "half of "), &self.dice().plus(self.bonus.total()).to_string()]
                    .concat()
            }
        }
    }

    pub fn blunting(&self) -> Blunting {
        if self.school == School::Verbal { Blunting::Always } else { Blunting::OnACheck }
    }

    fn chance_to_fail_the_test(&self) -> f64 {
        match self.test {
            Test::Rolled => 0.5,
            Test::Judged { passed: false } => 1.0,
            _ => 0.0,
        }
    }

    /// The chance that casting it now drives a sane caster insane.
    pub fn chance_of_insanity(&self, hero: Hero) -> f64 {
        let breaks = match self.school {
            _ if hero.is_insane() => 0.0,
            School::ChaosSigil => 1.0,
            school => trauma::chance_to_break(hero, school.is_chaos()),
        };
        self.chance_to_fail_the_test() * breaks
    }

    /// The chance that a miscast turns it, if there is a spell to turn. One in four does not.
    pub fn chance_to_be_turned(&self, hero: Hero) -> f64 {
        if hero.miscasts() { self.chance_to_fail_the_test() * 0.75 } else { 0.0 }
    }

    /// The chance that it comes to something, and a miscast sends that elsewhere.
    pub fn chance_to_go_astray(&self, hero: Hero) -> f64 {
        let (works, _, outcomes) = self.chances_of_trial(hero);
        let is_something = outcomes.last().map_or(works, |nothing| 1.0 - nothing.chance);
        is_something * self.chance_to_be_turned(hero)
    }

    /// "25% chance of insanity".
    pub fn risk(&self, hero: Hero) -> String {
        let astray = || percent(self.chance_to_go_astray(hero)) + " chance to go astray";
        let insanity = percent(self.chance_of_insanity(hero)) + " chance of insanity";
        match self.test {
            Test::Exempt(_) => "no trauma test".to_owned(),
            Test::Judged { passed: true } => "no trauma".to_owned(),
            _ if hero.is_insane() => astray(),
            _ if hero.miscasts() => format!("{insanity} and a {}", astray()),
            _ => insanity,
        }
    }

    /// The chance that the school's check passes, what that needs, and any other ways that it ends.
    fn chances_of_trial(&self, hero: Hero) -> (f64, String, Vec<Outcome>) {
        let even = |labels: &[&str]| {
            let outcome = |(place, label): (usize, &&str)| {
                let tone = [Tone::Good, Tone::Accent, Tone::Bad]
                    [usize::from(place > 0) + usize::from(place + 1 == labels.len())];
                Outcome::new(*label, 1.0 / labels.len() as f64, tone)
            };
            let outcomes: Vec<Outcome> = labels.iter().enumerate().map(outcome).collect();
            (outcomes[0].chance, String::new(), outcomes)
        };
        match &self.trial {
            Trial::Sure => (1.0, String::new(), Vec::new()),
            Trial::Chaos => even(&CHAOS_RESULTS),
            Trial::Wish => even(&WISH_RESULTS),
            Trial::Checks { bonus, dc, count } => {
                let odds = check::odds(hero.rules(), bonus.total(), *dc);
                let once = odds.headline.as_ref().map_or(0.0, |headline| headline.chance);
                let needs = format!("DC {dc}{}", when(*count > 1, &format!(", {count} times")));
                ((0..*count).fold(1.0, |all, _| all * once), needs, Vec::new())
            }
        }
    }

    /// The chance that the school's check passes.
    pub fn chance(&self, hero: Hero) -> f64 {
        let chance = || self.chances_of_trial(hero).0;
        match &self.trial {
            Trial::Checks { bonus, dc, count } => {
                hero.scene.remembered(("trial", bonus.total(), dc, count), &chance)
            }
            _ => chance(),
        }
    }

    pub fn odds(&self, hero: Hero) -> Odds {
        let (chance, needs, outcomes) = self.chances_of_trial(hero);
        let needs = dotted(&[&needs, &self.timing, &self.formula(), &self.risk(hero)]);
        let headline = Some(Outcome::new("chance that it works", chance, Tone::Good));
        Odds { headline, needs, outcomes, bars: Vec::new() }
    }

    /// The mean damage to a target if it works.
    pub fn mean_against(&self, target: Hero) -> f64 {
        let (blunted, will, through) =
            (self.blunting().chance(target), target.value(Score::Will), self.harm.through(target));
        target.rules().mean(&self.dice(), &|rolled| {
            let lands = |less: i32| f64::from(through((self.total(rolled) - less).max(0)));
            blunted * lands(will) + (1.0 - blunted) * lands(0)
        })
    }
}
