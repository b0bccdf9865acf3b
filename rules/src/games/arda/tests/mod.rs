//! Arda against its book and rulings. A test's name gives the book's line or the example's number.

mod building;
mod casting;
mod effects;
mod fallen;
mod favourites;
mod fights;
mod harm;
mod optional;
mod powers;
mod reports;
mod schools;
mod time;
mod trauma;

use super::hero::{Arda, Hero};
use crate::campaign::testing::{Table, assert_near, command, lines};
use crate::campaign::{Applied, Game};
use crate::sheet::{Offer, Trauma};

pub const SITUATIONS: &[&str] = &[
    "draft; feat name=Myy",
    "switch ruling=A9 position=on; feat name=Kao anyway; feat name=Resilience anyway; trauma amount=99; damage amount=3 cut",
    "switch ruling=A47 position=halves; skill skill=arcana trained anyway; cast school=Sigil anyway",
    "feat name=Faith anyway; learn name=Blink invented; worship aspect=Sun anyway; cast school=Faith power=Demon dc=0; take model=Book_of_improvement; damage amount=70",
    "feat name=Faith anyway; worship aspect=Sun anyway; cast school=Faith power=Demon dc=0 anyway",
];

/// One hero at a table. All of their scores are 16 unless their making says otherwise.
#[derive(Clone)]
struct Player {
    table: Table,
    id: String,
}

impl Player {
    #[track_caller]
    fn new(making: &str) -> Self {
        Self::under(&[], making)
    }

    #[track_caller]
    fn under(switches: &[(&str, &str)], making: &str) -> Self {
        let mut table = Table::new(Game::Arda);
        switches.iter().for_each(|(ruling, position)| table.switch(ruling, position));
        Self::at(table, "Hero", making)
    }

    #[track_caller]
    fn at(mut table: Table, name: &str, making: &str) -> Self {
        let id = table.draft();
        table.run(&id, &format!("name name={name}"));
        for line in lines(making) {
            table.run(&id, line);
        }
        table.run(&id, "finish anyway");
        Self { table, id }
    }

    fn switched(&self, ruling: &str, position: &str) -> Self {
        let mut other = self.clone();
        other.table.switch(ruling, position);
        other
    }

    /// Takes an action, with exactly these faces.
    #[track_caller]
    fn roll(&mut self, line: &str, faces: &[i32]) -> Applied {
        self.table.roll(&self.id, line, faces)
    }

    /// Takes actions that roll nothing.
    #[track_caller]
    fn does(&mut self, lines: &str) -> &mut Self {
        lines.split(';').for_each(|line| drop(self.roll(line.trim(), &[])));
        self
    }

    fn read<T>(&self, read: impl Fn(Hero) -> T) -> T {
        read(Hero::of(&self.table.scene::<Arda>(&self.id), 0))
    }

    #[track_caller]
    fn number(&self, key: &str) -> i32 {
        self.table.number(&self.id, key)
    }

    fn health(&self) -> i32 {
        self.table.sheet(&self.id).summary.pools[0].current
    }

    fn energy(&self) -> i32 {
        self.table.sheet(&self.id).summary.pools[1].current
    }

    fn meter(&self) -> Trauma {
        self.table.sheet(&self.id).summary.trauma.unwrap()
    }

    /// Their trauma, and whether they are insane.
    fn mind(&self) -> (i32, bool) {
        let meter = self.meter();
        (meter.value, meter.state == "Insane")
    }

    fn chips(&self) -> Vec<String> {
        let chips = self.table.sheet(&self.id).summary.chips.into_iter();
        chips.map(|chip| format!("{} {}", chip.label, chip.detail).trim().to_owned()).collect()
    }

    fn has_chip(&self, chip: &str) -> bool {
        self.chips().iter().any(|held| held == chip)
    }

    #[track_caller]
    fn offer(&self, line: &str) -> Offer {
        self.table.offer(&self.id, line)
    }

    /// The line under a roll's odds.
    #[track_caller]
    fn needs(&self, line: &str) -> String {
        self.offer(line).odds.unwrap().needs
    }

    #[track_caller]
    fn refusal(&self, line: &str) -> String {
        self.table.refusal(&self.id, line).message
    }

    /// The exact chance that an action leaves something true, by playing every roll through it.
    fn chance(&self, line: &str, holds: impl Fn(&Applied) -> bool) -> f64 {
        self.table.chances(&self.id, &command(line), holds).get(&true).copied().unwrap_or(0.0)
    }

    #[track_caller]
    fn item(&self, name: &str) -> String {
        self.read(|hero| {
            hero.gear.items.iter().find(|item| item.name == name).map(|item| item.id.clone())
        })
        .expect(name)
    }
}

/// The total and the verdict of the log's line whose title starts so.
#[track_caller]
fn line<'a>(applied: &'a Applied, title: &str) -> (i64, &'a str) {
    let entry = applied.entries.iter().find(|entry| entry.title.starts_with(title));
    let entry = entry.unwrap_or_else(|| panic!("no {title} in {:#?}", applied.entries));
    (entry.total.unwrap_or(0), &entry.verdict)
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "“{part}” is not in “{text}”");
}
