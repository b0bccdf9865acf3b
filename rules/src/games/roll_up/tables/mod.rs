//! The book's scores, and the tables that a campaign may rewrite, with their house defaults.

pub mod race;
pub mod scores;

use self::race::Race;
use self::scores::{MAX_FIGURE, MAX_PURSE, rolled_score};
use crate::kit::house_tables::HouseTable;
use crate::kit::links::{Link, REGION, Unknown};
use crate::kit::words::no_such;
use crate::sheet::{Column, ColumnKind, TableDie, TableRow};

/// A place in [`TABLES`].
#[derive(Clone, Copy, PartialEq)]
pub enum Table {
    Races,
    FirstStartups,
    LaterStartups,
    Abilities,
    Disabilities,
    Traits,
    Conditions,
    Gear,
    Players,
    Numbers,
}

/// A row of [`Table::Numbers`].
#[derive(Clone, Copy)]
pub enum Setting {
    LuckDie,
    InterestDie,
    Difficulty,
    FailureCost,
    RestPercent,
}

/// Each setting's name, its default, and the least that it may be.
pub const SETTINGS: [(&str, i32, i32); 5] = [
    ("Luck die", 20, 2),
    ("Interest die", 20, 1),
    ("Trauma difficulty", 20, 1),
    ("Cost of a failed trauma check", 1, 0),
    ("Percent that a rest restores", 100, 1),
];
pub const MAX_SETTING: i32 = 100;

const CHART: &[Column] = &[
    Column::new("Name", ColumnKind::Name),
    Column::new("Description", ColumnKind::Text),
    Column::new("Effects", ColumnKind::Effects),
];
/// The last column of a chart, and of the tables of traits and conditions.
pub const EFFECTS: usize = 2;
const GEAR: &[Column] = &[
    Column::new("Item", ColumnKind::Name),
    Column::new("Tech", ColumnKind::Number(0, MAX_FIGURE)),
    Column::new("Used for", ColumnKind::Name),
    Column::new("Bonus", ColumnKind::Number(-MAX_FIGURE, MAX_FIGURE)),
    Column::new("Note", ColumnKind::Text),
    Column::new("Range", ColumnKind::Name),
];
const PLAYERS: &[Column] = &[
    Column::new("Player", ColumnKind::Name),
    Column::new("Training", ColumnKind::Number(0, MAX_PURSE)),
    Column::new("Debt", ColumnKind::Number(0, MAX_PURSE)),
];
const NUMBERS: &[Column] = &[
    Column::new("Number", ColumnKind::Name),
    Column::new("Value", ColumnKind::Number(0, MAX_SETTING)),
];

const fn chart(id: &'static str, title: &'static str, note: &'static str) -> HouseTable {
    HouseTable::new(id, title, note, CHART, "").rolled(TableDie::Weighted).may_be_empty()
}

#[rustfmt::skip]
pub static TABLES: [HouseTable; 10] = [
    HouseTable::new("races", "Races",
        "The Race step of a new character has a form for all this, and exports and pastes races. Here, write a sex as “Luck +1, Weight 90, Weight dice 2d6, Tech 2” and each pair as “Section | Ability | Disability;”.",
        race::COLUMNS, "").made_by(|| vec![Race::blank("Baseline")]),
    chart("startups-1", "Startup chart 1", "For a character’s first startup. While it is empty, the result is typed in."),
    chart("startups-2", "Startup chart 2", "For the second and third startups. While it is empty, the result is typed in."),
    chart("abilities", "Ability chart", "For races that have ability rolls and no chart of their own. While it is empty, the result is typed in."),
    chart("disabilities", "Disability chart", "For races that have disability rolls and no chart of their own. While it is empty, the result is typed in."),
    HouseTable::new("traits", "Traits",
        "What an ability, disability or startup of this name does, where it is on no chart.",
        CHART, "").may_be_empty(),
    HouseTable::new("conditions", "Conditions",
        "The book lists none. Each one written here is a tap away on every sheet, and a power can inflict it.",
        CHART, "").may_be_empty(),
    HouseTable::new("gear", "Starter gear",
        "An item adds its bonus to rolls of the score that it is used for, and 5 for each point of tech that its user has to spare. A weapon’s range is “ranged”, or blank for melee.",
        GEAR, STARTER_GEAR).may_be_empty(),
    HouseTable::new("players", "Players",
        "Each player’s pool of Training outside their characters, and what they owe the Deity.",
        PLAYERS, "").may_be_empty(),
    HouseTable::new("numbers", "House numbers", "Dice and amounts that the book leaves open.",
        NUMBERS, "").made_by(usual_settings).may_be_empty(),
];

pub const LINKS: [Link; 1] =
    [Link::new(REGION, 0, &["races"], "race", Unknown::Told("its people get no adjustments"))];

pub const RANGED: &str = "ranged";
const STARTER_GEAR: &str = "Knife|1|Attack|1
Spear|1|Attack|2
Sword|1|Attack|3
Crossbow|2|Attack|7||ranged
Rifle|3|Attack|10||ranged
Carved wand|1|Magic Attack|2
Whispering mask|1|Mental Attack|2
Spark rod|1|Energy Attack|2
Arc pistol|4|Energy Attack|12||ranged
Leather coat|1|Defense|2
Plate|2|Defense|7
Ward stone|1|Magic Defense|2
Iron circlet|1|Mental Defense|2
Grounding cloak|1|Energy Defense|2
Probe and mirror|1|Detect Trap|2
Taster’s kit|1|Poison|2
Traveller’s pack|1|||Rope, lamp, blanket and a week’s food";

fn usual_settings() -> Vec<TableRow> {
    SETTINGS.map(|(name, usual, _)| TableRow::new(0, 0, &[name, &usual.to_string()])).into()
}

impl From<Table> for usize {
    fn from(table: Table) -> Self {
        table as Self
    }
}

impl Table {
    pub fn id(self) -> &'static str {
        TABLES[self as usize].id
    }

    pub fn title(self) -> &'static str {
        TABLES[self as usize].title
    }
}

pub fn place_of(rows: &[TableRow], name: &str) -> Option<usize> {
    rows.iter().position(|row| row.cell(0).eq_ignore_ascii_case(name))
}

pub fn problems(id: &str, rows: &[TableRow]) -> Vec<String> {
    let lists = [
        Table::Races,
        Table::Traits,
        Table::Conditions,
        Table::Gear,
        Table::Players,
        Table::Numbers,
    ];
    let Some(table) = lists.into_iter().find(|table| table.id() == id) else { return Vec::new() };
    let mut problems = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let name = row.cell(0);
        let fault = match table {
            _ if place_of(rows, name) != Some(place) => Some(format!("“{name}” is here twice.")),
            Table::Races => race::check(row).err().map(|fault| fault.message),
            Table::Gear if !row.cell(2).is_empty() && rolled_score(row.cell(2)).is_none() => {
                Some(no_such("rolled score", row.cell(2)).message)
            }
            Table::Gear
                if !["", "melee", RANGED]
                    .iter()
                    .any(|own| own.eq_ignore_ascii_case(row.cell(5))) =>
            {
                Some("Write its range as “melee” or “ranged”.".to_owned())
            }
            Table::Numbers => match SETTINGS.iter().find(|own| own.0.eq_ignore_ascii_case(name)) {
                None => Some(no_such("house number", name).message),
                Some(&(.., least)) => {
                    (row.number(1) < least).then(|| format!("{name} must be at least {least}."))
                }
            },
            _ => None,
        };
        problems.extend(fault.map(|fault| format!("Row {}: {fault}", place + 1)));
        if table == Table::Races {
            problems.extend(race::unpaired(row));
        }
    }
    if rows.is_empty() && table == Table::Races {
        problems.push("Keep at least one race.".to_owned());
    }
    problems
}
