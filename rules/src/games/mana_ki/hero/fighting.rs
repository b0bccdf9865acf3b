//! The numbers that a fight asks for, as gear, conditions and stacks leave them.

use super::parts::Hero;
use crate::games::mana_ki::resolve::scaled;
use crate::games::mana_ki::saved::MAX_EXHAUSTION;
use crate::games::mana_ki::tables::book::{Condition, DEXTERITY, STATS};
use crate::games::mana_ki::tables::{Kind, Pool, Table, Trait, Usual, class};
use crate::games::mana_ki::words::MOVING;
use crate::kit::effects::{ACTING, REACTING};
use crate::records::Op;
use crate::sheet::Explained;

fn nothing_if(why: Option<&str>, number: Explained) -> Explained {
    let full = number.total();
    why.into_iter().fold(number, |number, why| number.term(why.to_owned(), -full))
}

impl<'a> Hero<'a> {
    fn with_bonuses(self, mut number: Explained, bonus: Trait) -> Explained {
        for thing in self.things().filter(|thing| thing.is_worn()) {
            if let Some(amount) = thing.number(bonus) {
                number = number.plus(thing.title(), amount);
            }
        }
        number
    }

    /// The best armour that they wear, or the usual number.
    fn armoured(self, what: Trait, usual: Usual) -> Explained {
        let worn = self.things().filter(|thing| thing.is_worn());
        let best =
            worn.filter_map(|thing| Some((thing, thing.number(what)?))).max_by_key(|it| it.1);
        let number = Explained::new(what.key(), what.label());
        match best {
            Some((armour, amount)) => number.term(armour.title(), amount),
            None => number.term("no armour, house default", self.house.usual(usual)),
        }
    }

    pub fn ac(self) -> Explained {
        let ac = self.armoured(Trait::Ac, Usual::Ac);
        let ac = ac.term(STATS[DEXTERITY], self.modifier(DEXTERITY).total());
        self.adjusted(self.with_bonuses(ac, Trait::AcBonus))
    }

    pub fn sac(self) -> Explained {
        let sac = self.armoured(Trait::Sac, Usual::Sac);
        let sac = sac.term("spell modifier", self.spell_modifier().total());
        self.adjusted(self.with_bonuses(sac, Trait::SacBonus))
    }

    pub fn initiative(self) -> Explained {
        let initiative = Explained::new("initiative", "Initiative");
        self.adjusted(initiative.term(STATS[DEXTERITY], self.modifier(DEXTERITY).total()))
    }

    fn by_race(self, number: Explained, column: usize, usual: Usual) -> Explained {
        let race = self.house.tables.find(Table::Races, &self.build.race);
        match race.filter(|race| !race.cell(column).is_empty()) {
            Some(race) => number.term(race.cell(0).to_owned(), race.number(column)),
            None => number.term("house default", self.house.usual(usual)),
        }
    }

    pub fn base_speed(self) -> Explained {
        let speed = self.by_race(Explained::new("speed", "Speed"), 1, Usual::Speed);
        let speed = self.with_bonuses(speed, Trait::SpeedBonus);
        self.held()
            .changed(speed, &|one| matches!(one.change.op, Op::Add(_) | Op::Stated(..)))
            .at_least(0)
    }

    /// Exhaustion comes off first, and the shares that follow are rounded down once.
    pub fn speed(self) -> Explained {
        let (speed, held) = (self.base_speed(), self.held());
        let full = speed.total();
        let tired = match self.state.exhaustion {
            stacks @ ..=3 => (full - 5 * stacks).max(0),
            4 => full.min(5),
            _ => 0,
        };
        let mut speed = speed.plus("exhaustion", tired - full);
        let mut shares = Vec::new();
        held.each(&mut |one| match one.change.op {
            Op::Scale(percent) if one.change.on == speed.key => {
                shares.push((one.name, f64::from(percent) / 100.0))
            }
            _ => {}
        });
        shares.extend(
            self.has(Condition::Frostbite).then_some((Condition::Frostbite.name(), 2.0 / 3.0)),
        );
        let mut share = 1.0;
        for (name, by) in shares {
            share *= by;
            let change = scaled(tired.into(), share) - speed.total();
            speed = speed.term(name.to_owned(), change);
        }
        let speed = held.changed(speed, &|one| matches!(one.change.op, Op::Floor(_) | Op::Cap(_)));
        nothing_if(held.forbids(MOVING), speed.at_least(0))
    }

    pub fn base_actions(self) -> Explained {
        let actions = self.by_race(Explained::new("actions", "Actions"), 2, Usual::Actions);
        self.adjusted(actions.plus("class", self.class_gives(class::ACTIONS))).at_least(0)
    }

    pub fn actions(self) -> Explained {
        let actions = self.base_actions();
        let full = actions.total();
        match self.unable(ACTING) {
            None if self.state.exhaustion == 4 => actions.plus("exhaustion", full.min(1) - full),
            why => nothing_if(why, actions),
        }
    }

    pub fn reactions(self) -> Explained {
        let reactions = self.adjusted(Explained::new("reactions", "Reactions").term("a round", 1));
        nothing_if(self.unable(REACTING), reactions.at_least(0))
    }

    pub fn is_dead(self) -> bool {
        self.state.exhaustion >= MAX_EXHAUSTION
    }

    /// Dead, or down at 0 HP.
    pub fn is_out(self) -> bool {
        self.is_dead() || self.left(Pool::Hp) == 0
    }

    /// Why they can take no action, or no reaction: "down", or the name of an effect.
    pub fn unable(self, to: &str) -> Option<&'a str> {
        match self {
            _ if self.is_dead() => Some("dead"),
            _ if self.left(Pool::Hp) == 0 => Some("down"),
            _ => self.held().forbids(to),
        }
    }

    /// The same, as the rule that trying would break.
    pub fn cannot(self, to: &str) -> Option<String> {
        let state = match self.unable(to)? {
            why if self.is_out() => why.to_owned(),
            _ if self.has(Condition::TimeFreeze) => "frozen in time".to_owned(),
            _ if self.has(Condition::Stunned) => "stunned".to_owned(),
            effect => format!("under {effect}"),
        };
        Some(format!("{} is {state}, and cannot act.", self.actor.name))
    }

    pub fn numbers(self) -> Vec<Explained> {
        let mut numbers: Vec<Explained> = (0..STATS.len()).map(|stat| self.score(stat)).collect();
        numbers.extend(Pool::ALL.map(|pool| self.max(pool)));
        numbers.extend([self.proficiency(), self.spell_modifier(), self.ac(), self.sac()]);
        numbers.extend([self.base_speed(), self.base_actions(), self.skill_points()]);
        numbers.extend([self.slots(Kind::Ability), self.slots(Kind::Passive)]);
        numbers
    }
}
