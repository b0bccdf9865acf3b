//! Which duels to play next: the table a heat at a time, and then the chosen row's chart.

use serde::{Deserialize, Serialize};

use super::contenders::Lists;
use super::scratch::Scratch;
use super::world::{DUELS_A_HEAT, Pairing, Tally, World};
use crate::sheet::Refusal;

/// How many levels a chart spreads over, besides the table's own.
const CHART_LEVELS: i32 = 7;
/// A chart's points take at most this many heats each.
const CHART_HEATS: usize = 50;

pub(super) struct Duels {
    pub lists: Lists,
    /// The rules as they stand, or those before a change and those after it.
    pub worlds: Vec<World>,
    pub focus: (usize, usize),
    table: Round,
    /// How many of the table's heats have been counted.
    counted: usize,
    chart: Option<Round>,
}

/// Some of a bench's duels, which any bench of the same question and records can play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    heat: usize,
    pairings: Vec<Pairing>,
    /// Once it is played: for each pairing, how it went under each set of rules.
    tallies: Vec<Vec<Tally>>,
}

/// Some pairings, each to be played so many heats, and how far they have been dealt out.
struct Round {
    pairings: Vec<Pairing>,
    heats: usize,
    dealt: usize,
}

impl Round {
    fn size(&self) -> usize {
        self.pairings.len() * self.heats
    }

    /// The next pairings, all of one heat so that they share its characters.
    fn deal(&mut self, world: &World, most: usize) -> Option<Share> {
        let (count, mut share) = (self.pairings.len(), None::<Share>);
        while self.dealt < self.size() {
            let (pairing, heat) = (self.pairings[self.dealt % count], self.dealt / count);
            if share
                .as_ref()
                .is_some_and(|share| share.heat != heat || share.pairings.len() >= most)
            {
                break;
            }
            self.dealt += 1;
            // An earlier chart may have played it.
            if !world.has(pairing, heat) {
                let empty = || Share { heat, pairings: Vec::new(), tallies: Vec::new() };
                share.get_or_insert_with(empty).pairings.push(pairing);
            }
        }
        share
    }
}

impl Duels {
    pub fn new(
        lists: Lists,
        rules: Vec<Scratch>,
        (duels, seed): (u32, u64),
    ) -> Result<Self, Refusal> {
        let count = lists.contenders.len();
        if count < 2 {
            return Err(Refusal::new("Choose at least one to set against the others."));
        }
        let worlds = rules.into_iter().map(|rules| World::new(rules, &lists.contenders, seed));
        let worlds = worlds.collect::<Result<_, _>>()?;
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
        let pairings = pairs.map(|(one, other)| (lists.level, one, other)).collect();
        let table = Round { pairings, heats: (duels / DUELS_A_HEAT) as usize, dealt: 0 };
        Ok(Self { lists, worlds, focus: (0, 1), table, counted: 0, chart: None })
    }

    pub fn pairings(&self) -> &[Pairing] {
        &self.table.pairings
    }

    /// The rules whose figures are shown.
    pub fn shown(&self) -> &World {
        &self.worlds[self.worlds.len() - 1]
    }

    /// The levels of the chart, where there is one.
    pub fn levels(&self) -> Vec<i32> {
        let Lists { level, levels: top, .. } = self.lists;
        if top < 2 || self.worlds.len() > 1 {
            return Vec::new();
        }
        let spread = (0..CHART_LEVELS).map(|nth| (top * nth / (CHART_LEVELS - 1)).max(1));
        let is_apart = |other: &i32| (other - level).abs() * 20 > top || [1, top].contains(other);
        let mut levels: Vec<i32> = spread.filter(is_apart).chain([level]).collect();
        levels.sort_unstable();
        levels.dedup();
        levels
    }

    /// The chosen opponent, and once the table is played the row's easiest and hardest others.
    pub fn rivals(&self) -> Vec<usize> {
        let (row, column) = self.focus;
        let score = |&other: &usize| {
            let heats = self.shown().heats((self.lists.level, row, other));
            (heats.iter().map(|heat| heat.wins).sum::<f64>() * 100.0).round() as i64
        };
        let is_other = |at: &usize| self.is_table_done() && ![row, column].contains(at);
        let others = (0..self.lists.contenders.len()).filter(is_other);
        let ends = [others.clone().max_by_key(score), others.min_by_key(score)];
        let mut rivals: Vec<usize> =
            [column].into_iter().chain(ends.into_iter().flatten()).collect();
        rivals.dedup();
        rivals
    }

    pub fn is_table_done(&self) -> bool {
        self.counted == self.table.size()
    }

    pub fn choose(&mut self, row: usize, column: usize) {
        if row != column && row.max(column) < self.lists.contenders.len() {
            (self.focus, self.chart) = ((row, column), None);
        }
    }

    /// The chart waits for the whole table, which chooses its rivals.
    pub fn deal(&mut self, most: usize) -> Option<Share> {
        if !self.is_table_done() {
            return self.table.deal(&self.worlds[0], most);
        }
        let chart = self.chart.take().unwrap_or_else(|| self.plan_the_chart());
        self.chart.insert(chart).deal(&self.worlds[0], most)
    }

    pub fn play(&mut self, share: Share) -> Result<Share, Refusal> {
        let mut tallies = Vec::new();
        for &pairing in &share.pairings {
            self.check(pairing, share.heat)?;
            let played = self.worlds.iter_mut().map(|world| world.play(pairing, share.heat));
            tallies.push(played.collect::<Result<_, _>>()?);
        }
        Ok(Share { tallies, ..share })
    }

    pub fn count(&mut self, Share { heat, pairings, tallies }: Share) -> Result<(), Refusal> {
        for (pairing, tallies) in pairings.into_iter().zip(tallies) {
            self.check(pairing, heat)?;
            if !self.worlds[0].has(pairing, heat) {
                self.counted += usize::from(pairing.0 == self.lists.level);
                for (world, tally) in self.worlds.iter_mut().zip(&tallies) {
                    world.count(pairing, heat, tally);
                }
            }
        }
        Ok(())
    }

    fn check(&self, (_, one, other): Pairing, heat: usize) -> Result<(), Refusal> {
        let fits = one.max(other) < self.lists.contenders.len() && heat < self.table.heats;
        if fits { Ok(()) } else { Err(Refusal::new("Those duels are of another question.")) }
    }

    /// Says whether there was anything left to play.
    pub fn step(&mut self) -> Result<bool, Refusal> {
        let share = self.deal(1).or_else(|| {
            // What was dealt out may never come back.
            self.chart.iter_mut().chain([&mut self.table]).for_each(|round| round.dealt = 0);
            self.deal(1)
        });
        let Some(share) = share else { return Ok(false) };
        let played = self.play(share)?;
        self.count(played).map(|()| true)
    }

    fn plan_the_chart(&self) -> Round {
        let (row, rivals) = (self.focus.0, self.rivals());
        let at = |level| rivals.iter().map(move |&rival| (level, row, rival));
        let pairings = self.levels().into_iter().flat_map(at).collect();
        Round { pairings, heats: self.table.heats.min(CHART_HEATS), dealt: 0 }
    }

    /// How many duels have been played, and how many there are in all.
    pub fn progress(&self) -> (u64, u64) {
        let rivals = (self.lists.contenders.len() - 1).min(3);
        let planned = self.levels().len() * rivals * self.table.heats.min(CHART_HEATS);
        let (done, size) =
            self.chart.as_ref().map_or((0, planned), |chart| (chart.dealt, chart.size()));
        let duels = |heats: usize| (heats * self.worlds.len()) as u64 * u64::from(DUELS_A_HEAT);
        (duels(self.counted + done), duels(self.table.size() + size))
    }
}
