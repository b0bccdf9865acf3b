//! Where the book is unclear, what the app does there, and the switches that a campaign may set.

use super::tables::{MAX_SETTING, SETTINGS, Setting, TABLES, Table, place_of};
use crate::records::{HouseRules, OwnRegion};
use crate::sheet::{Ruling, TableRow, ruling, switched, to};

pub const LUCK_TEST: &str = "UR4";
pub const PERSONA_WAY: &str = "UR10";

/// A campaign's switches and tables.
#[derive(Clone)]
pub struct House {
    pub tables: Vec<Vec<TableRow>>,
    /// Every race alike, then the campaign's own regions.
    pub regions: Vec<OwnRegion>,
    pub luck_tests_half: bool,
    pub bonus_only_where_named: bool,
    pub up_the_page: bool,
    pub full_point_a_step: bool,
}

impl House {
    pub fn read(rules: &HouseRules) -> Self {
        let mut tables = Vec::new();
        for (table, id, ..) in TABLES {
            let own = rules.tables.get(id).filter(|rows| !rows.is_empty() || table != Table::Races);
            tables.push(own.map_or_else(|| table.default_rows(), Vec::clone));
        }
        let races = (1..=100).zip(&tables[Table::Races as usize]);
        let rows =
            races.map(|(roll, race)| TableRow::new(roll, roll, &[race.cell(0), race.cell(1)]));
        let name = "Anywhere".to_owned();
        let mut regions = vec![OwnRegion { id: String::new(), name, rows: rows.collect() }];
        regions.extend_from_slice(&rules.regions);
        Self {
            tables,
            regions,
            luck_tests_half: rules.is(LUCK_TEST, "half"),
            bonus_only_where_named: rules.is("UR5", "named"),
            up_the_page: rules.is(PERSONA_WAY, "page"),
            full_point_a_step: rules.is("UR11", "full"),
        }
    }

    /// A table's rows. There is always a race.
    pub fn rows(&self, table: Table) -> &[TableRow] {
        &self.tables[table as usize]
    }

    pub fn find(&self, table: Table, name: &str) -> Option<&TableRow> {
        self.rows(table).get(place_of(self.rows(table), name)?)
    }

    pub fn setting(&self, setting: Setting) -> i32 {
        let (name, usual, least) = SETTINGS[setting as usize];
        self.find(Table::Numbers, name).map_or(usual, |row| row.number(1).clamp(least, MAX_SETTING))
    }
}

#[rustfmt::skip]
pub const RULINGS: &[Ruling] = &[
    ruling("UR1", "Races",
        "The book is a blank template, with an X for every number.",
        "House default: the race Baseline has no adjustments, Persona 11, tech 1 and 150 lb, give or take a d20. The GM makes the others."),
    ruling("UR2", "Charts",
        "The charts of startups, abilities and disabilities are missing.",
        "House default: they start empty, for the GM to fill. An empty chart takes a typed result."),
    ruling("UR3", "Startups",
        "They come before Luck yet depend on it, and the second is both free and paid for.",
        "The first comes before Luck and the others after. The second is free at Luck 8. Any other costs 500 from the pool, up to three in all."),
    switched(ruling(LUCK_TEST, "High Luck",
        "Luck’s die is not named, nor what it is that must exceed 15.",
        "House default: a d20. A face above 15 gives 15 and a twentieth of the face. A hero keeps the reading that they were rolled under."),
        &[to("face", "The face is tested"), to("half", "Half the face is tested")]),
    switched(ruling("UR5", "What bonus points buy",
        "Only formulas that name the bonus take it, yet every section rolls one.",
        "They raise any score of their section but Persona."),
        &[to("any", "Any score of the section"), to("named", "Only Luck, Shock and vitality")]),
    ruling("UR6", "Leftover bonus points",
        "The combat bonus is printed twice, and leftovers are not mentioned.",
        "There is one pool for each section. It buys whole steps, and the rest lapses."),
    ruling("UR7", "Vitality",
        "The prose adds the bonus and the formulas add Luck.",
        "Both count. Understanding takes all of Luck, and costs 2 a step."),
    ruling("UR8", "Rounding",
        "It is seldom stated, and nothing may be 0.",
        "A score is summed exactly and rounded down once, but Initiative and Strength round up. A finished score is at least 1, and later formulas use it."),
    ruling("UR9", "The dropped roll",
        "What takes its place?",
        "One die is rolled again and the new face stands. A startup or Initiative can’t be dropped."),
    switched(ruling(PERSONA_WAY, "Which way Persona goes",
        "A high d10 goes up, but the list is numbered down the page.",
        "Up is the higher number. A race with no base rolls a d20 and adds its adjustment. A hero keeps the reading that they were rolled under."),
        &[to("number", "Up is the higher number"), to("page", "Up is up the page")]),
    switched(ruling("UR11", "Persona and Initiative",
        "The rule gives half a point a step, and its example a whole one.",
        "Half a point for each step from Non-Viable: taken off below it, and added above."),
        &[to("half", "Half a point a step"), to("full", "A full point a step")]),
    ruling("UR12", "Weight",
        "The roll is added if even and taken off if “negative”.",
        "The weight dice are rolled once, and an odd total is taken off."),
    ruling("UR13", "Mobility",
        "The formula comes to 0, and the prose does not.",
        "It is 1, the race’s adjustment and a hundredth of Luck."),
    ruling("UR14", "Tech",
        "The least that can use an item is garbled, and the discount has no limit.",
        "One point short works at −5, and any less fails. The character pays for a change, and the price stops at 0."),
    ruling("UR15", "Debt",
        "The interest is on a page that is missing.",
        "House default: the pool empties, and the debt is the shortfall and d20 percent of it, rounded up. It is charged once and repaid by hand."),
    ruling("UR16", "Combat",
        "The book has none.",
        "House default: highest Initiative first, then Luck. A d20 and the attack must beat a d20 and the matching defense. That total is the damage, to Will if Mental and otherwise to Life. Either at 0 is out."),
    ruling("UR17", "Trauma and rest",
        "The trauma scores have no stated use, and nothing restores a pool.",
        "House default: a d20 and the points left must reach 20, and a natural 1 fails. Failure costs 1, and 0 is overwhelmed. A rest refills the vitality pools. The GM restores trauma points and moves Persona, which leaves Initiative alone."),
];
