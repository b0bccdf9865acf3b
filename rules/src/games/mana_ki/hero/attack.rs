//! An attack or a cast, as the sheet, the tracker and the forecast all read it.

use super::parts::Hero;
use super::rolls::Roll;
use crate::dice::Expression;
use crate::games::mana_ki::resolve::{Edge, MADNESS_DC, points};
use crate::games::mana_ki::saved::{MAX_MADNESS, Thing};
use crate::games::mana_ki::tables::book::{self, CONDITIONS, Condition, EFFECTS, HEALING, STATS};
use crate::games::mana_ki::tables::{AGAINST, Kind, NOTHING, Pool, Trait, Usual};
use crate::games::mana_ki::words::{
    ATTACKED, ATTACKS, DRAWING, HEALING_GIVEN, SPEAKING, SUSPENDED,
};
use crate::kit::effects::{ACTING, DAMAGE_DEALT, REACTING, TO_HIT};
use crate::kit::words::{counted, dotted, when};
use crate::sheet::{Explained, percent, signed};

pub struct Attack {
    /// That of the weapon, magic, style or ability.
    pub id: String,
    pub name: String,
    /// The tier that it is cast at, or 0.
    pub tier: i32,
    pub to_hit: Explained,
    pub edge: Edge,
    pub against: usize,
    /// A number to beat in place of the target's own.
    pub number: Option<i32>,
    pub dice: Option<Expression>,
    pub bonus: Explained,
    pub effect: usize,
    /// Further dice of other types, each with the name of the effect that adds it.
    pub extras: Vec<(String, Expression, usize)>,
    /// What madness multiplies its damage by.
    pub fury: f64,
    /// The chance of passing madness 4's save, where there is one to make.
    pub restraint: Option<f64>,
    /// What it brings on a hit, which may be empty.
    pub condition: &'static str,
    pub rounds: i32,
    /// The pool, and how many half points.
    pub cost: Option<(Pool, i32)>,
    /// It was paid for before a Time Freeze suspended it.
    pub resumed: bool,
    verbal: bool,
    /// Its places in [`ATTACKS`].
    cases: [usize; 2],
}

impl Hero<'_> {
    /// Everything that they can attack or cast with, their bare hands last.
    pub fn means(self) -> Vec<Thing> {
        let mut blow = Thing { kind: Kind::Weapon, name: "Unarmed".to_owned(), ..Thing::default() };
        let dice = format!("1d{}", self.house.usual(Usual::UnarmedDie).max(1));
        blow.traits.insert(Trait::Dice.key().to_owned(), dice);
        // An ability that is all sentences is used by its powers.
        let is_written = |thing: &Thing| {
            !thing.is_aimed()
                && thing.kind == Kind::Ability
                && thing.number(Trait::Cost).unwrap_or(0) == 0
                && self
                    .actor
                    .effects
                    .iter()
                    .any(|one| one.source == thing.id && !one.does.is_empty())
        };
        let own = self.things().filter(|thing| thing.kind.attacks() && !is_written(thing));
        own.cloned().chain([blow]).collect()
    }

    /// The tier of the cast with this id that a Time Freeze has suspended.
    pub fn suspended(self, id: &str) -> Option<i32> {
        let cast = self.actor.effects.iter().find(|one| one.key == SUSPENDED && one.source == id);
        cast.map(|cast| cast.amount.clamp(0, book::MAX_TIER))
    }

    /// The chance of passing the save that madness 4 asks for before each attack.
    pub fn restraint(self) -> f64 {
        let save = Roll::Save(book::WISDOM);
        self.edge(save).0.chance(MADNESS_DC - self.bonus(save).total())
    }

    /// What any entry of their lists does, in a line.
    pub fn describe(self, thing: &Thing) -> String {
        use Trait::*;
        let mut parts = Vec::new();
        if thing.kind.attacks() {
            parts.push(Attack::of(self, thing, thing.tier()).describe());
        }
        if thing.kind == Kind::Passive {
            parts.push(format!("Tier {}", thing.field(Grade).value));
        }
        for what in [Ac, Sac, AcBonus, SacBonus, SpeedBonus, Mc, Percent] {
            let number =
                thing.number(what).filter(|&number| number != 0 && thing.place(Defence) == 0);
            parts.extend(number.map(|number| format!("{} {number}", what.label())));
        }
        if !thing.id.is_empty() {
            parts.push(self.stage().source_line(self.who, &thing.id));
        }
        parts.push(thing.text(Note).to_owned());
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }
}

impl Attack {
    pub fn of(hero: Hero, thing: &Thing, tier: i32) -> Self {
        let cost = match thing.kind {
            Kind::Weapon => None,
            Kind::Magic => Some((Pool::Mana, book::cost(tier))),
            Kind::Style => Some((Pool::Ki, book::cost(tier))),
            _ => Some((
                Pool::ALL[thing.place(Trait::PaidIn) + 1],
                2 * thing.number(Trait::Cost).unwrap_or(0),
            )),
        };
        let effect = thing.place(Trait::Effect);
        let mut to_hit = Explained::new(TO_HIT, "To hit");
        let mut bonus = Explained::new(DAMAGE_DEALT, "Damage bonus");
        let modifier = |stat: usize| hero.modifier(stat).total();
        if matches!(cost, Some((Pool::Mana, _))) {
            to_hit = to_hit.term("spell modifier", hero.spell_modifier().total());
        } else if let choice @ ..=2 = thing.place(Trait::Stat) {
            let nimbler = modifier(book::DEXTERITY) > modifier(book::STRENGTH);
            let stat = choice.checked_sub(1).unwrap_or(nimbler.into());
            to_hit = to_hit
                .term(STATS[stat], modifier(stat))
                .term("proficiency", hero.proficiency().total());
            let share = modifier(stat) * hero.house.usual(Usual::ModifierPercent);
            bonus = bonus.plus(STATS[stat], share.div_euclid(100));
        }
        let cases = [thing.place(Trait::Range), 2 + cost.map_or(0, |cost| cost.0 as usize)];
        let (held, tags) = (hero.held(), [ATTACKS[cases[0]], ATTACKS[cases[1]], &thing.id]);
        let mut to_hit = to_hit.plus("weapon", thing.number(Trait::ToHit).unwrap_or(0));
        to_hit.terms.extend(hero.bonus(Roll::Attack(&tags)).terms);
        let adds = if effect == HEALING { HEALING_GIVEN } else { DAMAGE_DEALT };
        bonus.terms.extend(held.terms(&[adds], &tags));
        let times = |dice: Expression| {
            (1..hero.house.power(tier)).fold(dice.clone(), |sum, _| sum.and(dice.clone()))
        };
        let (mut dice, mut extras) = (thing.text(Trait::Dice).parse().ok().map(times), Vec::new());
        if dice.is_some() && effect != HEALING {
            for (name, more, kind) in held.extra_dice(&tags) {
                match EFFECTS[..HEALING].iter().position(|name| *name == kind) {
                    Some(other) if other != effect => {
                        extras.push((name.to_owned(), more.clone(), other))
                    }
                    _ => dice = dice.map(|dice| dice.and(more.clone())),
                }
            }
        }
        let (against, condition) = (thing.place(Trait::Against), thing.place(Trait::Condition));
        let harms = effect != HEALING && (dice.is_some() || against != NOTHING || condition > 0);
        let raging = harms && hero.state.madness >= MAX_MADNESS;
        Self {
            id: thing.id.clone(),
            name: thing.title(),
            tier,
            to_hit,
            edge: hero.edge(Roll::Attack(&tags)).0,
            against: if effect == HEALING { NOTHING } else { against },
            number: None,
            dice,
            bonus,
            effect,
            extras,
            fury: if raging {
                f64::from(hero.house.usual(Usual::MadnessPercent)) / 100.0
            } else {
                1.0
            },
            restraint: raging.then(|| hero.restraint()),
            condition: when(condition > 0, CONDITIONS[condition]),
            rounds: thing.number(Trait::Rounds).unwrap_or(0),
            cost,
            resumed: false,
            cases,
            verbal: thing.kind == Kind::Magic && thing.place(Trait::Verbal) == 0,
        }
    }

    /// What holds for its maker's effects.
    pub fn tags(&self) -> [&str; 3] {
        [ATTACKS[self.cases[0]], ATTACKS[self.cases[1]], &self.id]
    }

    /// What holds for its target's.
    pub fn tags_met(&self) -> [&'static str; 2] {
        self.cases.map(|case| ATTACKED[case])
    }

    pub fn is_aimed(&self) -> bool {
        self.dice.is_some() || self.against != NOTHING || !self.condition.is_empty()
    }

    /// What is still to pay for it.
    pub fn owed(&self) -> Option<(Pool, i32)> {
        self.cost.filter(|_| !self.resumed)
    }

    pub fn can_be_suspended(&self, hero: Hero) -> bool {
        self.owed().is_some() && hero.has(Condition::TimeFreeze)
    }

    pub fn heals(&self) -> bool {
        self.effect == HEALING
    }

    pub fn title(&self) -> String {
        if self.tier > 0 { format!("{}, tier {}", self.name, self.tier) } else { self.name.clone() }
    }

    pub fn damage(&self) -> Option<Expression> {
        self.dice.clone().map(|dice| dice.plus(self.bonus.total()))
    }

    /// "2.5 mana".
    pub fn price(&self) -> String {
        self.cost
            .map(|(pool, halves)| format!("{} {}", points(halves), pool.id()))
            .unwrap_or_default()
    }

    /// "against SAC · 2d6 Ice · Frostbite, 2 rounds · 2.5 mana".
    pub fn describe(&self) -> String {
        let damage = self.damage().map(|dice| format!("{dice} {}", EFFECTS[self.effect]));
        let add =
            |sum, (_, dice, effect): &(_, _, usize)| format!("{sum} + {dice} {}", EFFECTS[*effect]);
        let damage = damage.map(|own| self.extras.iter().fold(own, add));
        let lasts = format!(", {}", counted(self.rounds, "round"));
        let rider = format!("{}{}", self.condition, when(self.rounds > 0, &lasts));
        let aim = format!("{} against {}", signed(self.to_hit.total()), AGAINST[self.against]);
        let aim = when(self.against != NOTHING, &aim);
        dotted(&[
            aim,
            &damage.unwrap_or_default(),
            when(!self.condition.is_empty(), &rider),
            &if self.resumed { "already paid for".to_owned() } else { self.price() },
        ])
    }

    pub fn fury_in_words(&self) -> String {
        when(self.restraint.is_some(), &format!("madness {}", percent(self.fury))).to_owned()
    }

    /// The rules that making it would break.
    pub fn obstacles(&self, hero: Hero, reacts: bool) -> Vec<String> {
        let paused = self.cost.is_some() && hero.has(Condition::TimeFreeze);
        let unable = hero.cannot(if reacts { REACTING } else { ACTING });
        let unable = unable.map(|why| why + when(paused, " A cast under way waits for the thaw."));
        unable.into_iter().chain(self.hindrances(hero)).collect()
    }

    /// Those that stand in its way even if they can act.
    pub fn hindrances(&self, hero: Hero) -> Vec<String> {
        let mut obstacles = Vec::new();
        if let Some(by) = hero.held().forbids(SPEAKING).filter(|_| self.verbal) {
            obstacles.push(format!("{by} stops verbal magic."));
        }
        if let Some((pool, _)) = self.owed() {
            let by = hero.held().forbids(DRAWING[usize::from(pool == Pool::Ki)]);
            obstacles.extend(by.map(|by| format!("{by} stops the use of {}.", pool.id())));
        }
        if let Some((pool, _)) = self.owed().filter(|&(pool, cost)| cost > hero.left(pool)) {
            obstacles.push(format!(
                "That costs {}, and only {} is left.",
                self.price(),
                points(hero.left(pool))
            ));
        }
        obstacles
    }
}
