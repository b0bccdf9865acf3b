//! The party against more and more of one foe.

use super::estimate::Estimate;
use super::question::{Sentence, seed_for};
use super::report::{Ladder, Report, Rung};
use super::scratch::{Scratch, preparing};
use crate::fights::{self, Forecast};
use crate::sheet::{Category, Choice, Manner, Rating, Refusal, Results};

const COUNTS: [u32; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30];
/// After this many fights, a count that the party seldom wins is the last.
const FIRST_LOOK: u32 = 20;
const LIMITS: &str = "The party starts as its sheets stand now, hurts and all, and face to face \
    with the foes. Nobody retreats, parleys or uses the ground.";

pub(super) struct Climb {
    scratch: Scratch,
    foe: Choice,
    fights: u32,
    seed: u64,
    steps: Vec<Step>,
    /// No higher count will be tried.
    topped: bool,
}

struct Step {
    count: u32,
    forecast: Forecast,
    results: Results,
    /// The sum of the squares of each fight's rounds.
    squares: f64,
}

impl Climb {
    /// Reads "Set the party against Ogre, with 300 fights for each number of them."
    /// A question that is well put may still have no answer.
    pub fn read(
        scratch: Scratch,
        sentence: &mut Sentence,
    ) -> Result<Result<Self, Refusal>, Refusal> {
        let mut all = scratch.models()?;
        all.extend(scratch.entries(&[Category::Group]));
        let heroes = scratch.shelf.heroes(&scratch.campaign).len();
        sentence.say("Set the party against");
        let foe = all.swap_remove(sentence.named("foe", "Foe", &all, heroes)?);
        sentence.blank(&foe.label);
        sentence.say(", with");
        let (fights, seed) = sentence.effort("fights", 300)?;
        sentence.say("for each number of them.");
        Ok(match heroes {
            0 => Err(Refusal::new("This campaign has no finished hero yet. Make the party first.")),
            _ => Ok(Self { scratch, foe, fights, seed, steps: Vec::new(), topped: false }),
        })
    }

    /// Plays one fight, and says whether there was one left to play.
    pub fn step(&mut self) -> Result<bool, Refusal> {
        let last = self.steps.last().map(|step| &step.results);
        if !self.topped && last.is_none_or(|last| last.fights >= FIRST_LOOK) {
            let is_hopeless = last.is_some_and(|last| last.wins * 4 <= last.fights);
            let count = COUNTS.get(self.steps.len()).filter(|_| !is_hopeless);
            match count.map(|&count| self.prepare(count)) {
                Some(Ok(step)) => self.steps.push(step),
                Some(Err(refusal)) if self.steps.is_empty() => return Err(refusal),
                // So many of a group may be more than a fight holds.
                _ => self.topped = true,
            }
        }
        let open = self.steps.iter_mut().filter(|step| step.results.fights < self.fights);
        let Some(step) = open.min_by_key(|step| step.results.fights) else {
            return Ok(!self.topped);
        };
        let seed = seed_for(self.seed, &[], &[step.count.into(), step.results.fights.into()]);
        let results = step.forecast.play(seed, 1).clone();
        step.squares += ((results.rounds - step.results.rounds) as f64).powi(2);
        step.results = results;
        Ok(true)
    }

    fn prepare(&self, count: u32) -> Result<Step, Refusal> {
        let (scratch, fight) = self.scratch.with_fight(&preparing(true, &self.foe.id, count))?;
        let forecast = fights::forecast(&scratch.shelf, &fight)?;
        Ok(Step { count, forecast, results: Results::default(), squares: 0.0 })
    }

    /// What has been played and what there is in all, in duels' worth of work.
    pub fn progress(&self) -> (u64, u64) {
        let heroes = self.scratch.shelf.heroes(&self.scratch.campaign).len() as u64;
        let work = |count: u32, fights: u32| (heroes + u64::from(count)) * u64::from(fights);
        let counts = if self.topped { &COUNTS[..self.steps.len()] } else { &COUNTS };
        let done = self.steps.iter().map(|step| work(step.count, step.results.fights)).sum();
        (done, counts.iter().map(|&count| work(count, self.fights)).sum())
    }

    pub fn report(&self) -> Report {
        let (mut manner, mut fights, mut rungs) = (Manner::default(), 0, Vec::new());
        for Step { count, results, squares, .. } in &self.steps {
            manner.add(&results.manner);
            fights += results.fights;
            rungs.push(Rung {
                count: *count,
                rating: results.rating(),
                fights: results.fights,
                stalemates: results.stalemates,
                wins: Estimate::share(results.wins, results.fights),
                tragedy: Estimate::share(results.tragedies, results.fights),
                rounds: Estimate::from_sums(results.rounds as f64, *squares, results.fights),
                prepare: preparing(true, &self.foe.id, *count),
            });
        }
        // A count is only as easy as every smaller one.
        let deadly = rungs.iter().position(|rung| rung.rating == Rating::Deadly);
        let easy = rungs.iter().take_while(|rung| rung.rating == Rating::Easy).count();
        let fair = deadly.unwrap_or(rungs.len()).checked_sub(1).filter(|&last| last >= easy);
        let picks =
            [(Rating::Easy, easy.checked_sub(1)), (Rating::Fair, fair), (Rating::Deadly, deadly)];
        let played = format!("{} {}", Forecast::TACTICS, manner.told(fights));
        let ladder = Some(Ladder { foe: self.foe.label.clone(), rungs, picks });
        let notes = vec![Rating::SCALE.to_owned(), played, LIMITS.to_owned()];
        Report { ladder, notes, ..Report::default() }
    }
}
