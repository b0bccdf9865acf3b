//! From heats to a report.

use super::contenders::Source;
use super::duels::Duels;
use super::estimate::{Estimate, is_more_than_chance};
use super::report::{Cell, Chart, Grid, Report, Series, Shift};
use super::world::{DUELS_A_HEAT, Heat, Pairing, World};
use crate::fights::Forecast;
use crate::kit::words::thousands;

const ROLLED: &str = "Each side is rolled afresh every ten duels, with the gear and spells that \
    “Roll everything” gives it, so the margins cover the luck of the build as well as of the dice.";
const ARMED: &str = "Each is handed its weapon and makes no other move.";
const LIMITS: &str = "A duel cannot show what someone does for a party: healing and guarding \
    others, harming many at once, range and cover, or anything outside a fight. Both start rested \
    and face to face.";

type Figure = fn(&Heat) -> f64;
const WINS: Figure = |heat| heat.wins;
const ROUNDS: Figure = |heat| heat.rounds;

fn each(world: &World, pairing: Pairing, figure: Figure) -> Vec<f64> {
    world.heats(pairing).iter().map(figure).collect()
}

/// One sample for each heat that all these pairings have played: their mean in it.
fn across(world: &World, pairings: &[Pairing], figure: Figure) -> Vec<f64> {
    let all: Vec<Vec<f64>> = pairings.iter().map(|&one| each(world, one, figure)).collect();
    let mean = |heat: usize| all.iter().map(|one| one[heat]).sum::<f64>() / all.len() as f64;
    (0..all.iter().map(Vec::len).min().unwrap_or(0)).map(mean).collect()
}

impl Duels {
    pub fn report(&self) -> Report {
        let shifts = (self.worlds.len() > 1).then(|| self.shifts());
        Report {
            grid: Some(self.grid()),
            chart: self.chart(),
            shifts,
            notes: self.notes(),
            ladder: None,
        }
    }

    fn name(&self, at: usize) -> &str {
        &self.lists.contenders[at].name
    }

    fn row(&self, row: usize) -> Vec<Pairing> {
        let others = (0..self.lists.contenders.len()).filter(|&other| other != row);
        others.map(|other| (self.lists.level, row, other)).collect()
    }

    fn grid(&self) -> Grid {
        let all = || 0..self.lists.contenders.len();
        let cells = |row| all().map(|column| self.cell((self.lists.level, row, column))).collect();
        let overall = |row| {
            let (row, world) = (self.row(row), self.shown());
            let heats = Some(across(world, &row, WINS)).filter(|heats| !heats.is_empty());
            heats.map(|heats| Estimate::chance(&heats, DUELS_A_HEAT * row.len() as u32))
        };
        Grid {
            title: self.lists.title.clone(),
            names: all().map(|at| self.name(at).to_owned()).collect(),
            cells: all().map(cells).collect(),
            overall: all().map(overall).collect(),
            focus: self.focus,
        }
    }

    fn cell(&self, pairing: Pairing) -> Option<Cell> {
        let heats = Some(self.shown().heats(pairing)).filter(|heats| !heats.is_empty())?;
        let samples = |figure: Figure| heats.iter().map(figure).collect::<Vec<_>>();
        let moved = (self.worlds.len() > 1).then(|| self.shift(String::new(), &[pairing], true));
        Some(Cell {
            wins: Estimate::chance(&samples(WINS), DUELS_A_HEAT),
            duels: heats.len() as u32 * DUELS_A_HEAT,
            stalemates: heats.iter().map(|heat| heat.stalemates).sum(),
            rounds: Estimate::mean(&samples(ROUNDS)),
            dealt: Estimate::mean(&samples(|heat| heat.dealt)),
            taken: Estimate::mean(&samples(|heat| heat.taken)),
            moved: moved.map(|(shift, is_real)| (shift.by, is_real)),
        })
    }

    /// What a change does to some pairings taken together, and whether that is more than chance.
    fn shift(&self, what: String, pairings: &[Pairing], is_chance: bool) -> (Shift, bool) {
        let figure = if is_chance { WINS } else { ROUNDS };
        let [before, after] =
            [&self.worlds[0], self.shown()].map(|one| across(one, pairings, figure));
        let differences: Vec<f64> = before.iter().zip(&after).map(|(was, is)| is - was).collect();
        let [before, after] = [before, after].map(|heats| match is_chance {
            true => Estimate::chance(&heats, DUELS_A_HEAT * pairings.len() as u32),
            false => Estimate::mean(&heats),
        });
        let looks = self.pairings().len() + self.lists.contenders.len() + 1;
        let shift = Shift { what, is_chance, before, after, by: Estimate::mean(&differences) };
        (shift, is_more_than_chance(&differences, looks))
    }

    fn shifts(&self) -> Vec<Shift> {
        let count = self.lists.contenders.len();
        let row = |at| self.shift(format!("{} against all", self.name(at)), &self.row(at), true);
        let pair = |&pairing: &Pairing| {
            let what = format!("{} against {}", self.name(pairing.1), self.name(pairing.2));
            self.shift(what, &[pairing], true)
        };
        let rounds = self.shift("Rounds in a duel".to_owned(), self.pairings(), false);
        let all = (0..count).filter(|_| count > 2).map(row).chain(self.pairings().iter().map(pair));
        let mut shifts = Vec::new();
        for (shift, _) in all.filter(|(_, is_real)| *is_real) {
            let is_further = |other: &Shift| other.by.value.abs() >= shift.by.value.abs();
            shifts.insert(shifts.partition_point(is_further), shift);
        }
        shifts.splice(..0, rounds.1.then_some(rounds.0));
        shifts
    }

    fn chart(&self) -> Option<Chart> {
        let (levels, row) = (Some(self.levels()).filter(|all| !all.is_empty())?, self.focus.0);
        let series = |rival: usize| {
            let point = |&level: &i32| {
                let heats = each(self.shown(), (level, row, rival), WINS);
                (!heats.is_empty()).then(|| (level, Estimate::chance(&heats, DUELS_A_HEAT)))
            };
            Series {
                against: self.name(rival).to_owned(),
                points: levels.iter().filter_map(point).collect(),
            }
        };
        let series: Vec<Series> = self.rivals().into_iter().map(series).collect();
        let (name, level) = (self.name(row).to_owned(), self.lists.level);
        Some(Chart { verdict: verdict(&name, &series[0]), name, levels, level, series })
    }

    fn notes(&self) -> Vec<String> {
        let world = self.shown();
        let stalemates = |&pairing: &Pairing| {
            world.heats(pairing).iter().map(|heat| heat.stalemates).sum::<u32>()
        };
        let duels: usize = self.pairings().iter().map(|&pairing| world.heats(pairing).len()).sum();
        let counted = format!(
            "Of the table’s {} duels, {} were stalemates after {} rounds, which count as half a win. \
            Each side takes the party’s seat in half of them.",
            thousands((duels as u32 * DUELS_A_HEAT) as i32),
            thousands(self.pairings().iter().map(stalemates).sum::<u32>() as i32),
            Forecast::MAX_ROUNDS
        );
        let played = format!(
            "Each makes the move that does most, heals when about to fall, and spends mana where \
            it pays. {}",
            world.manner.told(world.duels)
        );
        let made = match &self.lists.contenders[0].source {
            Source::Rolled { weapon: Some(_), .. } => format!("{ROLLED} {ARMED}"),
            Source::Rolled { .. } => ROLLED.to_owned(),
            Source::Own(_) => "Heroes and foes fight as their sheets have them, unhurt.".to_owned(),
        };
        vec![played, made, counted, LIMITS.to_owned()]
    }
}

/// "Knight wins at levels 1 to 8. It is too close to call at level 12. Sorcerer wins at…"
fn verdict(name: &str, series: &Series) -> String {
    let winner = |(_, chance): &(i32, Estimate)| match () {
        () if chance.low > 0.5 => format!("{name} wins"),
        () if chance.high < 0.5 => format!("{} wins", series.against),
        () => "It is too close to call".to_owned(),
    };
    let told = |run: &[(i32, Estimate)]| match (run[0].0, run[run.len() - 1].0) {
        (from, to) if from == to => format!("{} at level {from}.", winner(&run[0])),
        (from, to) => format!("{} from level {from} to {to}.", winner(&run[0])),
    };
    let runs = series.points.chunk_by(|one, next| winner(one) == winner(next));
    runs.map(told).collect::<Vec<_>>().join(" ")
}
