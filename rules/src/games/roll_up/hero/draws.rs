//! The startups, abilities and disabilities that a hero has drawn, or may draw.

use super::parts::Hero;
use crate::games::roll_up::house::charts;
use crate::games::roll_up::house::traits::Written;
use crate::games::roll_up::saved::Draw;
use crate::games::roll_up::tables::Table;
use crate::games::roll_up::tables::scores::LUCK;
use crate::sheet::TableRow;

pub const KINDS: [&str; 3] = ["startup", "ability", "disability"];
pub const STARTUP: usize = 0;
/// The Luck that earns a second startup.
pub const LUCKY: i32 = 8;
const MAX_STARTUPS: usize = 3;
/// By kind, but for a first startup.
const CHARTS: [Table; 3] = [Table::LaterStartups, Table::Abilities, Table::Disabilities];

impl<'a> Hero<'a> {
    /// What they have drawn of one of the [`KINDS`].
    pub fn draws(&self, kind: usize) -> Vec<&'a Draw> {
        self.build.draws.iter().filter(|draw| draw.kind == KINDS[kind]).collect()
    }

    /// The row that says what one of their draws does.
    pub fn written_for(&self, draw: &Draw) -> Option<&'a Written> {
        let first = self.build.draws.iter().find(|one| one.kind == KINDS[STARTUP]);
        let from = match KINDS.iter().position(|kind| *kind == draw.kind)? {
            STARTUP if first.is_some_and(|first| first.id == draw.id) => Table::FirstStartups,
            kind => CHARTS[kind],
        };
        self.house.traits.find(&self.race(), &draw.name, from)
    }

    /// The rows that say what their race and their draws do, each once.
    pub fn traits(&self) -> Vec<&'a Written> {
        let (known, mut all) = (&self.house.traits, Vec::<&Written>::new());
        if known.is_empty() || self.is_block() {
            return all;
        }
        let race = self.race();
        let born = race.trait_names().map(|name| known.find(&race, name, Table::Traits));
        for one in born.chain(self.build.draws.iter().map(|draw| self.written_for(draw))).flatten()
        {
            if all.iter().all(|other| other.key != one.key) {
                all.push(one);
            }
        }
        all
    }

    /// The chart that their next draw of a kind is on.
    pub fn chart(&self, kind: usize) -> Table {
        match kind {
            STARTUP if self.draws(kind).is_empty() => Table::FirstStartups,
            _ => CHARTS[kind],
        }
    }

    /// That chart's title and rows, which are their race's own where it has any.
    pub fn chart_in_use(&self, kind: usize) -> (String, &'a [TableRow]) {
        let (chart, race) = (self.chart(kind), self.race());
        match self.house.own_chart(chart, &race) {
            [] => (chart.title().to_owned(), self.house.tables.rows(chart)),
            own => (charts::title(chart, race.name()), own),
        }
    }

    /// How many draws of a kind cost them nothing.
    pub fn free_draws(&self, kind: usize) -> usize {
        match kind {
            STARTUP => 1 + usize::from(self.total(LUCK) >= LUCKY),
            _ => self.race().chart_rolls(kind - 1),
        }
    }

    pub fn most_draws(&self, kind: usize) -> usize {
        if kind == STARTUP { MAX_STARTUPS } else { self.free_draws(kind) }
    }

    /// A free draw is waiting, and its chart has rows to roll on.
    pub fn can_draw(&self, kind: usize) -> bool {
        self.draws(kind).len() < self.free_draws(kind) && !self.chart_in_use(kind).1.is_empty()
    }
}
