//! The tracker's commands, carried out on a bout that stays open.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::fights::turns::Bout;
use crate::fights::verbs::{FightVerb, arg};
use crate::fights::{combatants, flow, strikes};
use crate::kit::Common;
use crate::kit::combat::Strike;
use crate::play::{Play, Stop, Transcript, Who};
use crate::records::Presence;
use crate::sheet::{Command, Entry, Side};

/// One command of a fight that was played out, as [`Library::apply`](crate::campaign::Library::apply)
/// takes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayedStep {
    /// The fight's id, or a combatant's.
    pub subject: String,
    /// What was done.
    pub command: Command,
    /// The dice that it was done with.
    pub dice: Transcript,
}

#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    /// The side that goes first, where sides take turns.
    Start(Side),
    Next,
    Strike(Who, &'a Command, &'a [Who]),
    /// One of a sheet's commands.
    Act(Who, &'a Command),
    Spend(Who, &'static str),
    Stance(Who, &'a Command),
    Flee(Who),
    /// The id of a prompt.
    Dismiss(Who, &'a str),
}

/// What is kept of a playing that someone will look at.
pub(super) enum Record<'a> {
    Steps(&'a mut Vec<PlayedStep>),
    Log(&'a mut Vec<Entry>),
}

/// One playing of a fight.
pub(super) struct Stepper<'a> {
    pub bout: &'a mut Bout,
    /// The seed of each step, and the picks that no die makes.
    pub chance: Xoshiro256PlusPlus,
    pub record: Option<Record<'a>>,
    /// The further blows that the last step allows.
    pub encores: Vec<Command>,
    pub panicked: Vec<Who>,
}

impl<'a> Stepper<'a> {
    pub fn new(bout: &'a mut Bout, seed: u64, record: Option<Record<'a>>) -> Self {
        Self {
            bout,
            chance: Xoshiro256PlusPlus::seed_from_u64(seed),
            record,
            encores: Vec::new(),
            panicked: Vec::new(),
        }
    }

    /// Says whether the rules took it. A game refuses a move before it changes anything.
    pub fn take(&mut self, step: Step) -> bool {
        let dice = Transcript::in_order(self.chance.next_u64());
        let is_read = matches!(self.record, Some(Record::Log(_)));
        let mut play = if is_read { Play::new(&dice, false) } else { Play::headless(&dice) };
        self.bout.begin_command();
        if carry_out(self.bout, step, &mut play).is_err() {
            return false;
        }
        self.bout.end_command(matches!(step, Step::Act(..)), &mut play);
        self.panicked.append(&mut play.panicked);
        let offered = play.next.into_iter().map(|(_, button)| button.command);
        self.encores = offered.filter(|command| Common::Strike.is(command)).collect();
        match &mut self.record {
            Some(Record::Steps(steps)) => {
                let (subject, command) = written(self.bout, step);
                steps.push(PlayedStep { subject, command, dice: dice.clone() });
            }
            Some(Record::Log(log)) => {
                for (who, entry) in play.entries {
                    let who =
                        self.bout.cast.get(who).map(|one| one.name.clone()).unwrap_or_default();
                    log.push(Entry { id: log.len().to_string(), who, ..entry });
                }
            }
            None => {}
        }
        true
    }
}

fn carry_out(bout: &mut Bout, step: Step, play: &mut Play) -> Result<(), Stop> {
    let id = |who: Who| bout.cast[who].id.clone();
    match step {
        Step::Start(first) => {
            bout.roll_initiative(&[], play)?;
            flow::begin(bout, first, play)
        }
        Step::Next => bout.next_turn(play),
        Step::Strike(who, command, targets) => {
            strikes::make(bout, &Strike { who, targets: targets.to_vec(), command }, play)
        }
        Step::Act(who, command) => {
            bout.combat.charge(&mut bout.fight, who, command, play)?;
            bout.combat.act(who, command, play)?;
            bout.fight.answer(&bout.cast[who].id, command);
            Ok(())
        }
        Step::Spend(who, what) => combatants::use_up(&id(who), bout, what).map(drop),
        Step::Stance(who, command) => combatants::stand(&id(who), bout, command, play),
        Step::Flee(who) => combatants::become_so(&id(who), bout, Presence::Fled, play),
        Step::Dismiss(_, prompt) => {
            bout.fight.due.retain(|due| due.id != prompt);
            Ok(())
        }
    }
}

/// A step's subject and command.
fn written(bout: &Bout, step: Step) -> (String, Command) {
    let (fight, id) = (&bout.fight, |who: Who| bout.cast[who].id.clone());
    match step {
        Step::Start(first) => (fight.id.clone(), FightVerb::Start.with(arg::FIRST, first.slot())),
        Step::Next => (fight.id.clone(), FightVerb::Next.command()),
        Step::Strike(who, command, targets) => {
            let targets: Vec<String> = targets.iter().copied().map(id).collect();
            let command = command.clone().with(arg::TARGETS, targets.join(","));
            (id(who), command.with(arg::FIGHT, &fight.id))
        }
        Step::Act(who, command) => (id(who), command.clone()),
        Step::Spend(who, what) => (id(who), FightVerb::Spend.within(fight).with(arg::WHAT, what)),
        Step::Stance(who, command) => (id(who), FightVerb::Stance.within(fight).under(command)),
        Step::Flee(who) => (id(who), FightVerb::Flee.within(fight)),
        Step::Dismiss(who, due) => (id(who), FightVerb::Dismiss.within(fight).with(arg::ID, due)),
    }
}
