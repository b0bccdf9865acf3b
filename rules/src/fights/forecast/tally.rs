//! Many playings of one fight, counted up.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::playing::{MAX_ROUNDS, Outcome, Playing, Sides};
use super::repertoire::Repertoires;
use super::start::Start;
use super::steps::{PlayedStep, Record, Stepper};
use crate::fights::session;
use crate::fights::turns::{Bout, Member};
use crate::play::Who;
use crate::sheet::{Fate, Refusal, Results, Side, Standing};
use crate::shelf::Shelf;

/// A fight, ready to be played out many times. It holds no records, and changes none.
pub struct Forecast {
    bout: Bout,
    start: Start,
    sides: Sides,
    known: Repertoires,
    results: Results,
}

pub(crate) fn forecast(shelf: &Shelf, fight: &str) -> Result<Forecast, Refusal> {
    Ok(Forecast::new(session::bout(shelf, shelf.fight(fight)?)?))
}

impl Forecast {
    /// A fight that lasts longer is a stalemate.
    pub const MAX_ROUNDS: u32 = MAX_ROUNDS;
    /// How everyone chooses what to do.
    pub const TACTICS: &str = "Everyone makes the move that does most, heals an ally who is \
        about to fall, and spends mana where it pays. The party goes for the weakest foe, and \
        foes follow their tactics or pick at random.";

    pub(super) fn new(mut bout: Bout) -> Self {
        let side = |side| -> Vec<Who> {
            bout.combatants().filter(|(_, place)| place.side == side).map(|(who, _)| who).collect()
        };
        let tactics = |one: &Member| bout.fight.foe(&one.id).map(|foe| foe.tactics.clone());
        let tactics = bout.cast.iter().map(|one| tactics(one).unwrap_or_default()).collect();
        let sides = Sides { party: side(Side::Party), foes: side(Side::Foes), tactics };
        let fate = |&who: &Who| Fate { name: bout.cast[who].name.clone(), ..Fate::default() };
        let fates = sides.party.iter().map(fate).collect();
        // Nobody is asked anything, so every prompt comes to the forecast.
        bout.cast.iter_mut().for_each(|member| member.player_run = false);
        let start = Start::of(&mut bout);
        let results = Results { fates, ..Results::default() };
        Self { bout, start, sides, known: Repertoires::default(), results }
    }

    /// Plays the fight so many more times, and gives the results of all its playings.
    pub fn play(&mut self, seed: u64, fights: u32) -> &Results {
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..fights.min(u32::MAX - self.results.fights) {
            let outcome = self.play_once(seeds.next_u64(), None);
            self.count(&outcome);
        }
        &self.results
    }

    /// Gives the results so far, and counts from nothing again.
    pub fn take_results(&mut self) -> Results {
        let unplayed = |fate: &Fate| Fate { name: fate.name.clone(), ..Fate::default() };
        let fates = self.results.fates.iter().map(unplayed).collect();
        std::mem::replace(&mut self.results, Results { fates, ..Results::default() })
    }

    /// Counts the playings of another forecast of the same fight, such as one on another thread.
    pub fn add(&mut self, more: &Results) {
        let results = &mut self.results;
        results.fights += more.fights;
        results.rounds += more.rounds;
        results.wins += more.wins;
        results.stalemates += more.stalemates;
        results.tragedies += more.tragedies;
        results.manner.add(&more.manner);
        for (fate, more) in results.fates.iter_mut().zip(&more.fates) {
            fate.fell += more.fell;
            fate.died += more.died;
            fate.broke += more.broke;
        }
    }

    /// The results of all its playings.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// The commands of the first fight that [`Forecast::play`] plays with this seed. Applied in
    /// order, they play the same fight in the tracker.
    pub fn steps(&mut self, seed: u64) -> Vec<PlayedStep> {
        let mut steps = Vec::new();
        self.play_once(
            Xoshiro256PlusPlus::seed_from_u64(seed).next_u64(),
            Some(Record::Steps(&mut steps)),
        );
        steps
    }

    /// The stage as the last playing left it.
    #[cfg(test)]
    pub(in crate::fights) fn bout(&self) -> &Bout {
        &self.bout
    }

    fn play_once(&mut self, seed: u64, record: Option<Record>) -> Outcome {
        self.start.restore(&mut self.bout);
        let steps = Stepper::new(&mut self.bout, seed, record);
        Playing::new(steps, &self.sides, &mut self.known).play()
    }

    fn count(&mut self, outcome: &Outcome) {
        let (results, mut lost) = (&mut self.results, false);
        results.fights += 1;
        results.rounds += u64::from(outcome.rounds);
        results.wins += u32::from(outcome.winner == Some(Side::Party));
        results.stalemates += u32::from(outcome.winner.is_none());
        results.manner.add(&outcome.manner);
        for (fate, &who) in results.fates.iter_mut().zip(&self.sides.party) {
            let died = self.bout.standing(who) == Standing::Dead;
            fate.fell += u32::from(outcome.fell[who]);
            fate.died += u32::from(died);
            fate.broke += u32::from(outcome.broke[who]);
            lost |= died || outcome.broke[who];
        }
        results.tragedies += u32::from(lost);
    }
}
