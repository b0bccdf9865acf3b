//! One question, from its reading to its answer.

use super::duels::{Duels, Share};
use super::party::Climb;
use super::question::{Ask, Sentence, Word};
use super::report::Report;
use super::scratch::{Apply, Scratch};
use super::{change, contenders};
use crate::registry::Game;
use crate::sheet::{Command, Entry, Refusal};
use crate::shelf::Shelf;

/// A little under what one core plays of the slowest game.
const DUELS_A_MINUTE: u64 = 50_000;
/// Enough for one heat of seven contenders.
const PAIRS_A_SHARE: usize = 21;
/// A question that takes longer says so before it starts.
const PATIENCE_MINUTES: u64 = 3;

/// A question that has been read, and as much of its answer as has been played.
pub struct Bench {
    sentence: Vec<Word>,
    /// A question whose sentence can be shown may still have no answer.
    trial: Result<Trial, Refusal>,
}

enum Trial {
    Duels(Box<Duels>),
    Party(Box<Climb>),
}

impl Bench {
    pub(crate) fn new(
        shelf: &Shelf,
        (game, campaign): (Game, &str),
        question: &Command,
        apply: Apply,
    ) -> Result<Self, Refusal> {
        let (scratch, mut sentence) =
            (Scratch::new(shelf, game, campaign, apply), Sentence::new(question));
        let trial = match Ask::of(question) {
            Ask::Party => Climb::read(scratch, &mut sentence)?.map(Box::new).map(Trial::Party),
            ask => {
                let mut rules = match ask {
                    Ask::Change => change::read(&scratch, &mut sentence).map(Vec::from),
                    _ => Ok(vec![scratch.clone()]),
                };
                sentence.say(if ask == Ask::Change { ". Set" } else { "Set" });
                let lists = contenders::read(&scratch, &mut sentence)?;
                for gift in rules.iter_mut().flatten().filter_map(|rules| rules.gift.as_mut()) {
                    change::read_holder(gift, &lists.contenders, &mut sentence);
                }
                sentence.say(", with");
                let effort = sentence.effort("duels", 1_000)?;
                sentence.say("a pair.");
                rules
                    .and_then(|rules| Duels::new(lists, rules, effort))
                    .map(Box::new)
                    .map(Trial::Duels)
            }
        };
        Ok(Self { sentence: sentence.words, trial })
    }

    /// The question in words. Each field of a blank sets one of its arguments.
    pub fn sentence(&self) -> &[Word] {
        &self.sentence
    }

    /// Why it cannot be answered as it is put.
    pub fn problem(&self) -> Option<&Refusal> {
        self.trial.as_ref().err()
    }

    /// What to say first about a question that takes more than a few minutes.
    pub fn warning(&self) -> Option<String> {
        let minutes = self.work().1.div_ceil(DUELS_A_MINUTE);
        (minutes > PATIENCE_MINUTES).then(|| {
            format!("This is a large question, which may take {minutes} minutes. Fewer contenders or fights make it quicker.")
        })
    }

    fn work(&self) -> (u64, u64) {
        match &self.trial {
            Ok(Trial::Duels(duels)) => duels.progress(),
            Ok(Trial::Party(climb)) => climb.progress(),
            Err(_) => (0, 0),
        }
    }

    /// How much of it has been played, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let (done, all) = self.work();
        done as f64 / all.max(1) as f64
    }

    /// Plays a few more fights, and says whether there were any left to play.
    pub fn step(&mut self) -> Result<bool, Refusal> {
        let played = match &mut self.trial {
            Ok(Trial::Duels(duels)) => duels.step(),
            Ok(Trial::Party(climb)) => climb.step(),
            Err(refusal) => Err(refusal.clone()),
        };
        played.inspect_err(|refusal| self.trial = Err(refusal.clone()))
    }

    /// Whether other threads can help with it, by [`Bench::deal`].
    pub fn can_be_shared(&self) -> bool {
        matches!(self.trial, Ok(Trial::Duels(_)))
    }

    /// Sets some duels aside for another bench to [play](Bench::play). There may be more once those
    /// are [counted](Bench::count), and [`Bench::step`] plays any that never are.
    pub fn deal(&mut self) -> Option<Share> {
        self.duels().ok()?.deal(PAIRS_A_SHARE)
    }

    /// Plays a share, without counting it.
    pub fn play(&mut self, share: Share) -> Result<Share, Refusal> {
        self.duels()?.play(share)
    }

    /// Counts a share that has been played. The order makes no difference to the last report.
    pub fn count(&mut self, share: Share) -> Result<(), Refusal> {
        self.duels()?.count(share)
    }

    fn duels(&mut self) -> Result<&mut Duels, Refusal> {
        match &mut self.trial {
            Ok(Trial::Duels(duels)) => Ok(duels),
            _ => Err(Refusal::new("This question has no duels.")),
        }
    }

    /// Plays all that is left.
    pub fn finish(&mut self) -> Result<Report, Refusal> {
        while self.step()? {}
        Ok(self.report())
    }

    /// What is known so far.
    pub fn report(&self) -> Report {
        match &self.trial {
            Ok(Trial::Duels(duels)) => duels.report(),
            Ok(Trial::Party(climb)) => climb.report(),
            Err(_) => Report::default(),
        }
    }

    /// Chooses a cell of the table. Its chart is played by the steps that follow.
    pub fn choose(&mut self, row: usize, column: usize) {
        if let Ok(duels) = self.duels() {
            duels.choose(row, column);
        }
    }

    /// The log of one of the chosen cell's duels. Each `nth` has other builds.
    pub fn sample(&mut self, nth: usize) -> Result<Vec<Entry>, Refusal> {
        let Ok(Trial::Duels(duels)) = &mut self.trial else { return Ok(Vec::new()) };
        let pairing = (duels.lists.level, duels.focus.0, duels.focus.1);
        duels.worlds.last_mut().map_or(Ok(Vec::new()), |world| world.sample(pairing, nth))
    }
}
