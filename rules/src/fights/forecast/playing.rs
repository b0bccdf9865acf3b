//! One playing of a fight, from where it stands to when every fate is settled.

use std::borrow::Cow;

use rand::RngExt;

use super::choice::{Choice, Chooser, quarry};
use super::repertoire::{Repertoires, Way};
use super::steps::{Step, Stepper};
use crate::fights::turns::Bout;
use crate::kit::combat::Strike;
use crate::play::Who;
use crate::records::{Due, Quarry, Tactics};
use crate::sheet::{Command, Manner, Side, Standing};

/// A fight that lasts longer is a stalemate.
pub(super) const MAX_ROUNDS: u32 = 100;
/// More moves in a turn, or prompts in a row, than any rules allow.
const MAX_IN_A_ROW: usize = 100;

/// Who is in a fight, which is the same in every playing.
#[derive(Default)]
pub(super) struct Sides {
    pub party: Vec<Who>,
    pub foes: Vec<Who>,
    /// By [`Who`].
    pub tactics: Vec<Tactics>,
}

impl Sides {
    /// A side, with whoever it has summoned in this playing.
    fn of(&self, side: Side, bout: &Bout) -> Cow<'_, [Who]> {
        let mut all = Cow::from(if side == Side::Party { &self.party } else { &self.foes });
        for who in bout.newcomers() {
            if bout.place(who).is_some_and(|place| place.side == side) {
                all.to_mut().push(who);
            }
        }
        all
    }
}

/// How one playing went. Lists are by [`Who`].
#[derive(Default)]
pub(super) struct Outcome {
    /// Nobody wins a stalemate.
    pub winner: Option<Side>,
    pub rounds: u32,
    pub fell: Vec<bool>,
    pub broke: Vec<bool>,
    pub manner: Manner,
}

pub(super) struct Playing<'a> {
    steps: Stepper<'a>,
    sides: &'a Sides,
    known: &'a mut Repertoires,
    outcome: Outcome,
}

impl<'a> Playing<'a> {
    pub fn new(steps: Stepper<'a>, sides: &'a Sides, known: &'a mut Repertoires) -> Self {
        let outcome = Outcome { broke: vec![false; steps.bout.cast.len()], ..Outcome::default() };
        Self { steps, sides, known, outcome }
    }

    /// For who wins, without what becomes of the fallen.
    pub fn fight_only(mut self) -> Outcome {
        self.fight();
        Outcome { winner: self.winner(), ..self.outcome }
    }

    pub fn play(mut self) -> Outcome {
        let everyone = 0..self.steps.bout.cast.len();
        self.note_the_broken();
        if self.winner().is_none() {
            self.fight();
        }
        self.outcome.winner = self.winner();
        let standing = |who| self.steps.bout.standing(who);
        let fell = |who| !matches!(standing(who), Standing::Up | Standing::Fled);
        self.outcome.fell = everyone.map(fell).collect();
        self.settle();
        self.outcome
    }

    fn is_up(&self, who: Who) -> bool {
        self.steps.bout.standing(who) == Standing::Up
    }

    fn winner(&self) -> Option<Side> {
        let beaten =
            |side| !self.sides.of(side, self.steps.bout).iter().any(|&who| self.is_up(who));
        match beaten(Side::Party) {
            true => Some(Side::Foes),
            false => beaten(Side::Foes).then_some(Side::Party),
        }
    }

    fn note_the_broken(&mut self) {
        self.sides.party.iter().for_each(|&who| self.note_if_broken(who));
    }

    fn note_if_broken(&mut self, who: Who) {
        if let Some(broke) = self.outcome.broke.get_mut(who) {
            *broke |= self.steps.panicked.contains(&who) || self.steps.bout.combat.is_broken(who);
        }
    }

    fn fight(&mut self) {
        if self.steps.bout.fight.round == 0 {
            let first = if self.steps.chance.random() { Side::Party } else { Side::Foes };
            if !self.steps.take(Step::Start(first)) {
                return;
            }
        }
        let first = self.steps.bout.fight.round;
        loop {
            let round = self.steps.bout.fight.round - first + 1;
            if round > MAX_ROUNDS {
                return;
            }
            self.outcome.rounds = round;
            self.answer_prompts(false);
            let bout = &*self.steps.bout;
            let acting = bout.fight.places.iter().filter(|place| place.acting);
            let acting: Vec<Who> = acting.filter_map(|place| bout.find(&place.id)).collect();
            acting.iter().for_each(|&who| self.take_turn(who));
            if self.winner().is_some() {
                return;
            }
            // When the last of a slot flees, the turn has passed already.
            let bout = &*self.steps.bout;
            let acts = |&who: &Who| bout.place(who).is_some_and(|at| at.acting);
            if acting.iter().all(acts) && !self.steps.take(Step::Next) {
                return;
            }
        }
    }

    /// The first of their allowances, and how much of it is left.
    fn actions(&self, who: Who) -> (&'static str, i32) {
        let bout = &*self.steps.bout;
        let place = bout.place(who).filter(|place| place.acting);
        let (label, of) = bout.action(who);
        (label, place.map_or(0, |place| of - place.used(label)))
    }

    fn take_turn(&mut self, who: Who) {
        let (bout, sides) = (&*self.steps.bout, self.sides);
        let none = Tactics::default();
        let (tactics, is_first) = (sides.tactics.get(who).unwrap_or(&none), bout.fight.round == 1);
        let [party, foes] = [Side::Party, Side::Foes].map(|side| sides.of(side, bout));
        let (friends, others, usual) = match party.contains(&who) != bout.combat.is_turned(who) {
            true => (&party, &foes, Quarry::Weakest),
            false => (&foes, &party, Quarry::Anyone),
        };
        let mut opener = if is_first { tactics.opens_with.as_str() } else { "" };
        let (mut spent, mut may_move, mut chosen) = (Vec::new(), true, None);
        let mut actions = self.actions(who).1;
        for _ in 0..MAX_IN_A_ROW {
            if actions <= 0 || !self.is_up(who) {
                return;
            }
            let mut enemies: Vec<Who> =
                others.iter().copied().filter(|&one| one != who && self.is_up(one)).collect();
            if enemies.is_empty() || self.flees(who) {
                return;
            }
            let (bout, known) = (&*self.steps.bout, &mut *self.known);
            let kept = enemies.iter().position(|&enemy| Some(enemy) == chosen);
            let place = kept.unwrap_or_else(|| {
                let goes_for = tactics.goes_for.unwrap_or(usual);
                quarry((bout, known), (who, &enemies), goes_for, &mut self.steps.chance)
            });
            enemies.swap(0, place);
            chosen = Some(enemies[0]);
            let own = known.of(bout, who);
            let mut chooser = Chooser {
                bout,
                known,
                who,
                friends,
                enemies: &enemies,
                opener,
                may_move,
                spent: &spent,
            };
            let Some(choice) = chooser.choose(&own) else { return };
            if choice.out_of_reach {
                may_move = false;
                self.approach(who, choice.targets[0]);
                continue;
            }
            if self.make(who, &own.ways[choice.way], &choice, &enemies) {
                opener = "";
            }
            // What was refused, or took no action, is not tried again this turn.
            let had = std::mem::replace(&mut actions, self.actions(who).1);
            if actions >= had {
                spent.push(own.ways[choice.way].id);
            }
        }
    }

    fn flees(&mut self, who: Who) -> bool {
        let limit = self.sides.tactics.get(who).map_or(0, |tactics| i64::from(tactics.flees_at));
        let is_hurt = |(left, whole): (i32, i32)| i64::from(left) * 100 <= i64::from(whole) * limit;
        let flees = limit > 0
            && is_hurt(self.steps.bout.combat.worst_hurt(who))
            && self.steps.take(Step::Flee(who));
        self.outcome.manner.flights += u64::from(flees);
        flees
    }

    fn approach(&mut self, who: Who, target: Who) {
        for (mover, stance) in self.steps.bout.combat.approach(&self.steps.bout.fight, who, target)
        {
            self.steps.take(Step::Stance(mover, &stance));
        }
    }

    /// Makes a move, and any further blows that it allows. Says whether the rules took it.
    fn make(&mut self, who: Who, way: &Way, choice: &Choice, enemies: &[Who]) -> bool {
        if !way.aimed {
            let (label, had) = self.actions(who);
            if !self.steps.take(Step::Act(who, &way.command)) {
                return false;
            }
            if self.actions(who).1 == had {
                self.steps.take(Step::Spend(who, label));
            }
        } else if self.strike(who, &way.command, &choice.targets) {
            self.strike_again(who, choice.targets[0], enemies);
        } else {
            return false;
        }
        let manner = &mut self.outcome.manner;
        manner.moves += 1;
        manner.heals += u64::from(choice.heals);
        manner.paid_for += u64::from(choice.costs);
        manner.conditions += u64::from(choice.hinders);
        self.note_if_broken(who);
        self.answer_prompts(false);
        true
    }

    fn strike(&mut self, who: Who, command: &Command, targets: &[Who]) -> bool {
        let (bout, strike) =
            (&*self.steps.bout, Strike { who, targets: targets.to_vec(), command });
        let fuller = (!strike.is_power()).then(|| bout.combat.embellished(&bout.fight, &strike));
        self.steps.take(Step::Strike(who, fuller.flatten().as_ref().unwrap_or(command), targets))
    }

    fn strike_again(&mut self, who: Who, first: Who, enemies: &[Who]) {
        for _ in 0..MAX_IN_A_ROW {
            let Some(again) = self.steps.encores.pop() else { return };
            let others = enemies.iter().copied().filter(|_| enemies.contains(&first));
            let target = [first].into_iter().chain(others).find(|&target| self.is_up(target));
            if !target.is_some_and(|target| self.steps.take(Step::Strike(who, &again, &[target]))) {
                return;
            }
        }
    }

    /// A roll that is owed for having fallen, but not each turn, waits until the fight `is_over`.
    fn answer_prompts(&mut self, is_over: bool) {
        for _ in 0..MAX_IN_A_ROW {
            let bout = &*self.steps.bout;
            let is_now = |due: &Due| {
                let who = bout.find(&due.who)?;
                let waits = !is_over
                    && bout.combat.turn_roll(who).is_none()
                    && bout.combat.owed_roll(who).is_some_and(|owed| owed == due.command);
                (!waits).then(|| (who, due.id.clone(), bout.combat.reply(&due.command)))
            };
            let Some((who, id, reply)) = bout.fight.due.iter().find_map(is_now) else { return };
            self.steps.take(Step::Act(who, &reply));
            if self.steps.bout.fight.due.iter().any(|due| due.id == id) {
                self.steps.take(Step::Dismiss(who, &id));
            }
            self.note_if_broken(who);
        }
    }

    /// The party's fallen roll on until they are safe or dead.
    fn settle(&mut self) {
        self.answer_prompts(true);
        for &who in &self.sides.party {
            for _ in 0..MAX_IN_A_ROW {
                let owed = self.steps.bout.combat.owed_roll(who);
                if !owed.is_some_and(|roll| self.steps.take(Step::Act(who, &roll))) {
                    break;
                }
                self.answer_prompts(true);
            }
        }
        self.note_the_broken();
    }
}
