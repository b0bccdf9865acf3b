//! A report as a spreadsheet.

use super::estimate::Estimate;
use super::report::{Grid, Report};
use crate::content::quoted;

struct Sheet(String);

impl Sheet {
    /// `counts` are of fights and of stalemates.
    fn line(
        &mut self,
        [what, who, against]: [&str; 3],
        level: Option<i32>,
        figure: Estimate,
        counts: Option<[u32; 2]>,
    ) {
        let Estimate { value, low, high } = figure;
        let level = level.map(|level| level.to_string()).unwrap_or_default();
        let counts = counts.map_or(",".to_owned(), |[fights, cut]| format!("{fights},{cut}"));
        let (who, against) = (quoted(who), quoted(against));
        self.0 +=
            &format!("{what},{who},{against},{level},{value:.4},{low:.4},{high:.4},{counts}\r\n");
    }

    fn grid(&mut self, grid: &Grid) {
        for (row, name) in grid.names.iter().enumerate() {
            for (cell, other) in grid.cells[row].iter().zip(&grid.names) {
                let Some(cell) = cell else { continue };
                let figures = [
                    ("win chance", cell.wins),
                    ("rounds", cell.rounds),
                    ("damage dealt", cell.dealt),
                    ("damage taken", cell.taken),
                ];
                let moved = cell.moved.map(|(by, _)| ("change in win chance", by));
                for (what, figure) in figures.into_iter().chain(moved) {
                    self.line(
                        [what, name, other],
                        None,
                        figure,
                        Some([cell.duels, cell.stalemates]),
                    );
                }
            }
            if let Some(overall) = grid.overall[row] {
                self.line(["overall win chance", name, ""], None, overall, None);
            }
        }
    }
}

impl Report {
    /// One line for each figure, with the ends of its 95% interval.
    pub fn csv(&self) -> String {
        let mut sheet =
            Sheet("figure,who,against,level,value,low,high,fights,stalemates\r\n".to_owned());
        self.grid.iter().for_each(|grid| sheet.grid(grid));
        for chart in self.chart.iter() {
            for series in &chart.series {
                for &(level, chance) in &series.points {
                    let names = ["win chance by level", &chart.name, &series.against];
                    sheet.line(names, Some(level), chance, None);
                }
            }
        }
        for shift in self.shifts.iter().flatten() {
            for (what, figure) in
                [("before", shift.before), ("after", shift.after), ("moved by", shift.by)]
            {
                sheet.line([what, &shift.what, ""], None, figure, None);
            }
        }
        for ladder in self.ladder.iter() {
            for rung in &ladder.rungs {
                let foes = format!("{} × {} ({})", rung.count, ladder.foe, rung.rating.name());
                let figures = [
                    ("win chance", rung.wins),
                    ("dies or breaks", rung.tragedy),
                    ("rounds", rung.rounds),
                ];
                for (what, figure) in figures {
                    sheet.line(
                        [what, "The party", &foes],
                        None,
                        figure,
                        Some([rung.fights, rung.stalemates]),
                    );
                }
            }
        }
        sheet.0
    }
}
