//! Which duels to play next: the table a heat at a time, and then the chosen row's chart.

use super::contenders::Lists;
use super::scratch::Scratch;
use super::world::{DUELS_A_HEAT, Pairing, World};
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
    chart: Option<Round>,
}

/// Some pairings, each to be played so many heats, and how far that has got.
struct Round {
    pairings: Vec<Pairing>,
    heats: usize,
    done: usize,
}

impl Round {
    fn size(&self) -> usize {
        self.pairings.len() * self.heats
    }

    /// Says whether there was anything left to play.
    fn step(&mut self, worlds: &mut [World]) -> Result<bool, Refusal> {
        let count = self.pairings.len();
        while self.done < self.size() {
            let (pairing, heat) = (self.pairings[self.done % count], self.done / count);
            self.done += 1;
            // An earlier chart may have played it.
            if worlds[0].played(pairing) <= heat {
                worlds.iter_mut().try_for_each(|world| world.play_a_heat(pairing))?;
                return Ok(true);
            }
        }
        Ok(false)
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
        let table = Round { pairings, heats: (duels / DUELS_A_HEAT) as usize, done: 0 };
        Ok(Self { lists, worlds, focus: (0, 1), table, chart: None })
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
        self.table.done == self.table.size()
    }

    pub fn choose(&mut self, row: usize, column: usize) {
        if row != column && row.max(column) < self.lists.contenders.len() {
            (self.focus, self.chart) = ((row, column), None);
        }
    }

    pub fn step(&mut self) -> Result<bool, Refusal> {
        if self.table.step(&mut self.worlds)? {
            return Ok(true);
        }
        let mut chart = self.chart.take().unwrap_or_else(|| self.plan_the_chart());
        let played = chart.step(&mut self.worlds);
        self.chart = Some(chart);
        played
    }

    fn plan_the_chart(&self) -> Round {
        let (row, rivals) = (self.focus.0, self.rivals());
        let at = |level| rivals.iter().map(move |&rival| (level, row, rival));
        let pairings = self.levels().into_iter().flat_map(at).collect();
        Round { pairings, heats: self.table.heats.min(CHART_HEATS), done: 0 }
    }

    /// How many duels have been played, and how many there are in all.
    pub fn progress(&self) -> (u64, u64) {
        let rivals = (self.lists.contenders.len() - 1).min(3);
        let planned = self.levels().len() * rivals * self.table.heats.min(CHART_HEATS);
        let (done, size) =
            self.chart.as_ref().map_or((0, planned), |chart| (chart.done, chart.size()));
        let duels = |heats: usize| (heats * self.worlds.len()) as u64 * u64::from(DUELS_A_HEAT);
        (duels(self.table.done + done), duels(self.table.size() + size))
    }
}
