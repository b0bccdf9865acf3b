//! The tables that a campaign may rewrite.

pub mod defaults;
mod scores;

use strum::VariantArray;

pub use self::scores::Score;
use super::saved::{MAX_FIGURE, Range, is_sane_damage};
use crate::kit::house_tables::{HouseTable, RACE_COLUMNS};
use crate::kit::links::{Link, Unknown};
use crate::sheet::ColumnKind::{Effects, Name, Number, Text};
use crate::sheet::{Column, TableDie, TableRow};

/// The region that every campaign starts with.
pub const HOMELAND: &str = "The Realm";

/// A place in [`TABLES`].
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Table {
    Wounds,
    Panic,
    Conditions,
    Classes,
    Start,
    Tiers,
    Skills,
    Weapons,
    Armour,
    Kits,
    Homeland,
}

/// A row of the starting numbers.
#[derive(Clone, Copy)]
pub enum Start {
    Attributes,
    Saves,
    Health,
    Wounds,
    Stress,
    Pence,
}

impl Start {
    pub const NAMES: [&str; 6] =
        ["Attributes", "Saves", "Max health", "Max wounds", "Minimum stress", "Pence per point"];
}

/// The columns of a class that follow its seven scores.
pub mod class {
    pub const ANY_ONE: usize = 8;
    pub const WOUNDS: usize = 9;
    pub const STRESS: usize = 10;
    pub const ABOUT: usize = 11;
}

/// The columns of a condition that list words.
pub mod condition {
    pub const DISADVANTAGE: usize = 2;
    pub const ADVANTAGE: usize = 3;
    /// Holds `action`, `movement` or both.
    pub const LOSES: usize = 4;
    pub const EFFECTS: usize = 5;

    pub fn words(cell: &str) -> impl Iterator<Item = &str> {
        cell.split([',', ' ']).filter(|word| !word.is_empty() && *word != "and")
    }
}

const NAME: Column = Column::new("Name", Name);
const ABOUT: Column = Column::new("Description", Text);
const CONDITION: Column = Column::new("Condition", Name);

const EFFECTS: Column = Column::new("Effects", Effects);

const fn bonus(label: &'static str) -> Column {
    Column::new(label, Number(-MAX_FIGURE, MAX_FIGURE))
}

const fn figure(label: &'static str) -> Column {
    Column::new(label, Number(0, MAX_FIGURE))
}

#[rustfmt::skip]
pub static TABLES: [HouseTable; 11] = [
    HouseTable::new("wounds", "Wounds", "Rolled when health reaches 0. Bleeding adds to any that there is, and its condition and effects last until the wound is removed.",
        &[NAME, ABOUT, figure("Bleeding"), CONDITION, EFFECTS], defaults::WOUNDS).rolled(TableDie::Usual(10)),
    HouseTable::new("panic", "Panic", "A failed panic check reads the row that its d20 shows, so high rows need high stress. A table on other dice is rolled after the check. With no rounds, its condition and effects last until a rest.",
        &[NAME, ABOUT, bonus("Stress"), CONDITION, figure("Rounds"), EFFECTS], defaults::PANIC).rolled(TableDie::Usual(20)),
    HouseTable::new("conditions", "Conditions", "List attributes and saves, or write “all”. A condition can lose its bearer their “action”, their “movement” or both.",
        &[NAME, ABOUT, Column::new("Disadvantage on", Name), Column::new("Advantage on", Name), Column::new("Loses", Name), EFFECTS], defaults::CONDITIONS),
    HouseTable::new("classes", "Classes", "What each class adds. “Any one” goes to an attribute of the player’s choice, and a minimum stress replaces the usual one.",
        &[NAME, bonus("Strength"), bonus("Speed"), bonus("Intellect"), bonus("Combat"), bonus("Sanity"), bonus("Fear"),
            bonus("Body"), bonus("Any one"), bonus("Max wounds"), figure("Minimum stress"), ABOUT], defaults::CLASSES),
    HouseTable::new("start", "Starting numbers", "Attributes and saves add 2d10 to theirs, and max health 1d10. Pence are 2d10 times theirs.",
        &[NAME, figure("Base")], defaults::START),
    HouseTable::new("tiers", "Skill tiers", "What a skill adds to a check, lowest tier first. Only the expert’s +15 is the book’s.",
        &[NAME, bonus("Bonus")], defaults::TIERS),
    HouseTable::new("skills", "Starter skills", "Offered to every hero, who can also write their own.",
        &[NAME, ABOUT], defaults::SKILLS),
    HouseTable::new("weapons", "Starter weapons", "Range is adjacent, close, far or extreme. Write “yes” for anti-armour. Weapons that heroes own stay as they are.",
        &[NAME, Column::new("Damage", Name), Column::new("Reach", Name), Column::new("Anti-armour", Name), Column::new("Skill", Name)], defaults::WEAPONS),
    HouseTable::new("armour", "Starter armour", "Write “yes” for a shield. Armour that heroes own stays as it is.",
        &[NAME, figure("AV"), figure("DR"), Column::new("Shield", Name)], defaults::ARMOUR),
    HouseTable::new("kits", "Class kits", "What rolling for skills and gear gives. Commas separate entries, and “or” leaves one to chance. The first skill is of the second tier.",
        &[Column::new("Class", Name), Column::new("Skills", Text), Column::new("Gear", Text)], defaults::KITS),
    HouseTable::new("homeland", HOMELAND, "Who lives in the starter region. The more rolls a lineage covers, the more common it is.",
        RACE_COLUMNS, defaults::HOMELAND).rolled(TableDie::Weighted),
];

const INERT: Unknown = Unknown::Inert("it changes no roll");
pub const LINKS: [Link; 6] = [
    Link::new("wounds", 3, &["conditions"], "condition", INERT),
    Link::new("panic", 3, &["conditions"], "condition", INERT),
    Link::new("weapons", 4, &["skills"], "starter skill", Unknown::Usual),
    Link::new("kits", 0, &["classes"], "class", Unknown::Told("nobody gets that kit")),
    Link::new("kits", 1, &["skills"], "starter skill", Unknown::Usual).several(),
    Link::new("kits", 2, &["weapons", "armour"], "weapon or armour", Unknown::Usual).several(),
];

impl From<Table> for usize {
    fn from(table: Table) -> Self {
        table as Self
    }
}

pub fn problems(id: &str, rows: &[TableRow]) -> Vec<String> {
    let mut tables = Table::VARIANTS.iter().zip(&TABLES);
    let list = tables.find(|(_, list)| list.id == id && list.die == TableDie::None);
    let Some((&table, list)) = list else { return Vec::new() };
    let mut problems = Vec::new();
    if rows.is_empty() {
        problems.push("The table has no rows. Add at least one.".to_owned());
    }
    for (place, row) in rows.iter().enumerate() {
        let name = row.cell(0);
        if rows[..place].iter().filter(|row| row.cell(0).eq_ignore_ascii_case(name)).count() == 1 {
            problems.push(format!("Two rows are called “{name}”. Rename one."));
        }
        problems.extend(table.fault(row).map(|fault| format!("{name}: {fault}")));
    }
    if table == Table::Start {
        problems.extend(list.missing_rows(rows));
    }
    problems
}

impl Table {
    fn fault(self, row: &TableRow) -> Option<&'static str> {
        let lists = |column: usize, known: &dyn Fn(&str) -> bool| {
            let mut words = condition::words(row.cell(column)).map(str::to_ascii_lowercase);
            words.all(|word| word == "all" || known(&word))
        };
        let is_score = |word: &str| word.parse::<Score>().is_ok();
        Some(match self {
            Self::Weapons if !row.cell(1).parse().is_ok_and(|dice| is_sane_damage(&dice)) => {
                "write its damage as dice, such as 2d6."
            }
            Self::Weapons if Range::named(row.cell(2)).is_none() => {
                "write its reach as adjacent, close, far or extreme."
            }
            Self::Weapons | Self::Armour if !lists(3, &|word| matches!(word, "yes" | "no")) => {
                "write “yes” or “no” in the fourth column, or leave it blank."
            }
            Self::Conditions
                if !lists(condition::DISADVANTAGE, &is_score)
                    || !lists(condition::ADVANTAGE, &is_score) =>
            {
                "list only attributes and saves, such as “Speed, Fear”, or write “all”."
            }
            Self::Conditions
                if !lists(condition::LOSES, &|word| matches!(word, "action" | "movement")) =>
            {
                "what it loses can be “action”, “movement” or both."
            }
            _ => return None,
        })
    }
}
