//! A campaign's switches, tables and regions, read once.

pub mod charts;
pub mod traits;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::traits::Traits;
use super::rulings::{LUCK_TEST, PERSONA_WAY};
use super::tables::race::Race;
use super::tables::scores::{MAX_PURSE, figure};
use super::tables::{LINKS, MAX_SETTING, SETTINGS, Setting, TABLES, Table};
use crate::kit::house_tables::{Tables, regions};
use crate::kit::names::same;
use crate::kit::words::{dotted, thousands, when};
use crate::records::{HouseRules, OwnRegion};
use crate::sheet::TableRow;

pub const FIRST_POOL: i32 = 3_000;

#[derive(Clone)]
pub struct House {
    pub tables: Tables,
    /// The rows of [`Table::Races`], parsed. There is always one.
    pub races: Rc<[Race]>,
    /// The races' own charts, by their ids among the campaign's tables.
    charts: Rc<BTreeMap<String, Vec<TableRow>>>,
    pub traits: Rc<Traits>,
    /// Every race alike, then the campaign's own regions.
    pub regions: Rc<Vec<OwnRegion>>,
    pub luck_tests_half: bool,
    pub bonus_only_where_named: bool,
    pub up_the_page: bool,
    pub full_point_a_step: bool,
}

impl House {
    pub fn read(rules: &HouseRules) -> Self {
        let tables = Tables::read(&TABLES, rules);
        let races = tables.rows(Table::Races);
        let row = |(at, race): (u32, &TableRow)| TableRow::new(at, at, &[race.id(), race.cell(1)]);
        let own = rules.tables.iter().filter(|(id, _)| charts::kind_of(id).is_some());
        let charts = own.map(|(id, rows)| (id.clone(), rows.clone())).collect();
        Self {
            traits: Rc::new(Traits::read(&tables, &charts)),
            charts: Rc::new(charts),
            regions: regions("Anywhere", (1..=100).zip(races).map(row).collect(), &LINKS, rules),
            races: races.iter().map(Race::read).collect(),
            tables,
            luck_tests_half: rules.is(LUCK_TEST, "half"),
            bonus_only_where_named: rules.is("UR5", "named"),
            up_the_page: rules.is(PERSONA_WAY, "page"),
            full_point_a_step: rules.is("UR11", "full"),
        }
    }

    pub fn rewrite(&mut self, table: Table, rows: Vec<TableRow>) {
        if table == Table::Races {
            self.races = rows.iter().map(Race::read).collect();
        }
        self.tables.set(table, rows);
    }

    /// The campaign's race with a hero's id for it, or else with the name that they know it by.
    pub fn race(&self, id: &str, name: &str) -> Option<&Race> {
        let by_id = self.races.iter().find(|race| same(race.row.id(), id));
        by_id.or_else(|| self.races.iter().find(|race| same(race.name(), name)))
    }

    /// The rows of a race's own chart, which has none until the GM fills it.
    pub fn own_chart(&self, chart: Table, race: &Race) -> &[TableRow] {
        self.charts.get(&charts::id(chart, &race.row)).map_or(&[], Vec::as_slice)
    }

    pub fn setting(&self, setting: Setting) -> i32 {
        let (name, usual, least) = SETTINGS[setting as usize];
        let row = self.tables.called(Table::Numbers, name);
        row.map_or(usual, |row| row.number(1).clamp(least, MAX_SETTING))
    }
}

/// A player's Training outside their characters, and what they owe.
#[derive(Clone, Copy)]
pub struct Account {
    pub pool: i32,
    pub debt: i32,
}

impl Account {
    /// A player who is not in the table yet has the pool that everyone starts with.
    pub fn in_row(row: Option<&TableRow>) -> Self {
        let Some(row) = row else { return Self { pool: FIRST_POOL, debt: 0 } };
        let cell = |column| figure(row.cell(column), 0, MAX_PURSE).ok().flatten().unwrap_or(0);
        Self { pool: cell(1), debt: cell(2) }
    }

    pub fn told(self) -> String {
        let debt = format!("debt {}", thousands(self.debt));
        dotted(&[&format!("Pool {}", thousands(self.pool)), when(self.debt > 0, &debt)])
    }
}
