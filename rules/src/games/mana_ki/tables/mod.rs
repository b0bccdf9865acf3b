//! The book’s tables, and those that a campaign may rewrite.

pub mod book;
pub mod defaults;
mod traits;

pub use self::book::Pool;
use self::book::STATS;
pub use self::traits::{
    AGAINST, DEFENCES, Kind, MAX_AMOUNT, MC, NOTHING, SAC, Shape, Trait, damage_dice,
};
use crate::kit::house_tables::{HouseTable, RACE_COLUMNS};
use crate::kit::links::{Link, REGION, Unknown};
use crate::sheet::ColumnKind::{Name, Number};
use crate::sheet::{Column, TableDie, TableRow};

/// In seconds. The book gives no length, so it is the usual one of d20 games.
pub const ROUND: i32 = 6;
/// The key under which effects change the damage that gets through.
pub const DAMAGE_TAKEN: &str = "damage-taken";

/// The tables that follow the starter lists, which come first, by [`Kind`].
#[derive(Clone, Copy)]
pub enum Table {
    Classes = 7,
    Numbers,
    Power,
    Races,
    Homeland,
}

impl From<Table> for usize {
    fn from(table: Table) -> Self {
        table as Self
    }
}

/// A row of the usual numbers.
#[derive(Clone, Copy)]
pub enum Usual {
    Speed,
    Actions,
    Ac,
    Sac,
    Proficiency,
    LevelsPerPoint,
    ModifierPercent,
    MadnessPercent,
    RestRelief,
    UnarmedDie,
}

/// The columns of a class that follow its three dice.
pub mod class {
    pub const CASTING: usize = 4;
    pub const SPELL_BASE: usize = 5;
    pub const ACTIONS: usize = 6;
}

const NAME: Column = Column::new("Name", Name);

const fn of(what: Trait) -> Column {
    what.column()
}

const fn number(label: &'static str, least: i32, most: i32) -> Column {
    Column::new(label, Number(least, most))
}

/// A starter list's columns are its kind's first traits.
#[rustfmt::skip]
pub static TABLES: [HouseTable; 12] = {
    use Trait::*;
    [
        HouseTable::new("weapons", "Starter weapons", "A weapon attacks with Strength, Dexterity or Either. What heroes own stays as it is.",
         &[NAME, of(Dice), of(Effect), of(Stat), of(Mc)], defaults::WEAPONS),
        HouseTable::new("armour", "Starter armour", "Its AC and SAC replace the usual ones. List it from light to heavy.",
         &[NAME, of(Ac), of(Sac), of(Mc)], defaults::ARMOUR),
        HouseTable::new("items", "Starter items", "Their bonuses count while they are worn.",
         &[NAME, of(AcBonus), of(SacBonus), of(Mc)], defaults::ITEMS),
        HouseTable::new("magics", "Starter magics", "The dice are those of tier 1. A magic is rolled against AC, SAC, MC or Nothing, and its type may be Healing.",
         &[NAME, of(Dice), of(Effect), of(Against), of(Condition), of(Rounds)], defaults::MAGICS),
        HouseTable::new("styles", "Starter fighting styles", "The dice are those of tier 1. A condition with no rounds lasts until it is ended.",
         &[NAME, of(Dice), of(Effect), of(Stat), of(Condition), of(Rounds)], defaults::STYLES),
        HouseTable::new("abilities", "Starter abilities", "Each is paid for in Mana or Ki.",
         &[NAME, of(PaidIn), of(Cost), of(Dice), of(Effect), of(Against), of(Condition), of(Rounds)], defaults::ABILITIES),
        HouseTable::new("passives", "Starter passives", "The tiers are C, B and A, which is the best.",
         &[NAME, of(Grade), of(AcBonus), of(SacBonus), of(SpeedBonus)], defaults::PASSIVES),
        HouseTable::new("classes", "Classes", "The mana and ki dice are the book’s. A hero whose die is changed counts it as average until they roll again.",
         &[NAME, number("Hit die", 2, 100), number("Mana die", 2, 100), number("Ki die", 2, 100), Column::new("Casting stat", Name),
           number("Spell base", -99, 99), number("Extra actions", 0, 9)], defaults::CLASSES),
        HouseTable::new("numbers", "Usual numbers", "What the book leaves open, for every hero.",
         &[NAME, number("Amount", 0, 999)], defaults::NUMBERS),
        HouseTable::new("power", "Dice by tier", "How many times a magic or a fighting style rolls its dice.",
         &[NAME, number("Times", 1, 99)], defaults::POWER),
        HouseTable::new("races", "Races", "List a race here to give it its own speed or actions. A blank cell is the usual number.",
         &[NAME, number("Speed", 0, 999), number("Actions", 0, 9)], ""),
        HouseTable::new("homeland", "The Known World", "Who lives in the starter region. The more rolls a race covers, the more common it is.",
         RACE_COLUMNS, "Human|Found everywhere.").rolled(TableDie::Weighted),
    ]
};

pub const LINKS: [Link; 2] = [
    Link::new("homeland", 0, &["races"], "race", Unknown::Usual),
    Link::new(REGION, 0, &["races"], "race", Unknown::Usual),
];

pub fn casting_stat(class: &TableRow) -> Option<usize> {
    STATS.iter().position(|stat| stat.eq_ignore_ascii_case(class.cell(class::CASTING)))
}
