//! Mana & Ki against its book and rulings, through the same door as the app.

mod book;
mod changing;
mod effects;
mod examples;
mod fights;
mod former;
mod reports;
mod states;

use super::ManaKi;
use super::hero::Hero;
use crate::campaign::testing::{Table, assert_near, lines};
use crate::campaign::{Applied, Game};
use crate::sheet::Pool;

/// Every stat 10, and every die of a level 1 Fighter a 5: HP 15, mana 11, ki 11.
const PLAIN: &str = "class class=Fighter; dice hp=5 mana=5 ki=5 strength=10 dexterity=10 \
    constitution=10 intelligence=10 wisdom=10 charisma=10";

pub const SITUATIONS: &[&str] = &[
    "add-condition condition=Slow rounds=2; stack track=Madness",
    "add kind=magic name=Fire_magic anyway; add-condition condition=Time_Freeze",
    "level-up; level-up",
    "draft; class class=Wizard; method buy=true",
];

/// One hero at a table of their own.
struct Solo {
    table: Table,
    id: String,
}

impl Solo {
    /// A plain Fighter's draft, changed by commands with a `;` between them.
    #[track_caller]
    fn draft(script: &str) -> Self {
        let mut table = Table::new(Game::ManaKi);
        let mut solo = Self { id: table.draft(), table };
        solo.run(&format!("name name=Ada; {PLAIN}; {script}"));
        solo
    }

    #[track_caller]
    fn made(script: &str) -> Self {
        Self::draft(&format!("{script}; finish anyway"))
    }

    #[track_caller]
    fn run(&mut self, script: &str) -> Applied {
        let mut last = None;
        for line in lines(script) {
            last = Some(self.table.run(&self.id, &self.with_ids(line)));
        }
        last.unwrap()
    }

    /// `@Fire_magic` stands for that entry's id.
    fn with_ids(&self, line: &str) -> String {
        let ids = |line: String, thing: &super::saved::Thing| {
            line.replace(&format!("@{}", thing.name.replace(' ', "_")), &thing.id)
        };
        self.read(|hero| hero.things().filter(|it| !it.name.is_empty()).fold(line.to_owned(), ids))
    }

    #[track_caller]
    fn roll(&mut self, line: &str, faces: &[i32]) -> Applied {
        self.table.roll(&self.id, &self.with_ids(line), faces)
    }

    #[track_caller]
    fn refusal(&self, line: &str) -> String {
        self.table.refusal(&self.id, &self.with_ids(line)).message
    }

    #[track_caller]
    fn chance(&self, line: &str) -> f64 {
        self.table.offer(&self.id, &self.with_ids(line)).odds.unwrap().headline.unwrap().chance
    }

    fn read<T>(&self, reading: impl FnOnce(Hero) -> T) -> T {
        reading(Hero::of(&self.table.scene::<ManaKi>(&self.id), 0))
    }

    #[track_caller]
    fn number(&self, key: &str) -> i32 {
        self.table.number(&self.id, key)
    }

    fn maximums(&self) -> [i32; 3] {
        ["hp", "mana", "ki"].map(|key| self.number(key))
    }

    /// What is left of HP, mana and ki, as the meters show it.
    fn left(&self) -> Vec<f64> {
        let exact = |pool: &Pool| f64::from(pool.current) + f64::from(pool.and_a_half) / 2.0;
        self.table.sheet(&self.id).summary.pools.iter().map(exact).collect()
    }

    fn problems(&self) -> Vec<String> {
        self.read(super::creation::problems)
    }

    /// Rewrites one of the campaign's tables, from lines of cells with a `|` between them.
    #[track_caller]
    fn rewrite(&mut self, table: &str, text: &str) {
        assert_eq!(self.table.rewrite(table, &cells(text)), [""; 0]);
    }
}

fn cells(text: &str) -> Vec<Vec<String>> {
    text.lines().map(|line| line.split('|').map(str::to_owned).collect()).collect()
}

/// The total and the verdict of the last roll.
fn upshot(applied: &Applied) -> (i64, &str) {
    let entry = applied.entries.iter().rfind(|entry| entry.total.is_some()).unwrap();
    (entry.total.unwrap(), &entry.verdict)
}
