//! Medaevum against its book and rulings, through the same door as the app.

mod checks;
mod creation;
mod damage;
mod fights;
mod healing;
mod reports;
mod stress;
mod tables;
mod wounds;

use super::Medaevum;
use super::hero::Hero;
use super::resolve::{Cover, Guard};
use super::saved::State;
use crate::campaign::testing::{Table, assert_near};
use crate::campaign::{Applied, Game};
use crate::sheet::{Block, Offer, Refusal, Trauma};

pub const SITUATIONS: &[&str] = &[
    "add-wound; add-condition condition=Dazed rounds=2; bleeding level=1",
    "take name=Mail; edit-item item=Mail av=1",
    "fate fate=Incapacitated",
];

/// A table, and the hero whom the test is about.
struct Seat {
    table: Table,
    id: String,
}

/// A Knight with Strength 35, Speed 35, Intellect 45, Combat 40, Sanity 30, Fear 40, Body 35,
/// 12 health, 3 wounds, 2 stress and nothing else, unless `more` says otherwise.
fn add_knight(table: &mut Table, name: &str, more: &[&str]) -> String {
    let id = table.draft();
    let dice = "dice strength=10 speed=10 intellect=20 combat=5 sanity=20 fear=10 body=15 health=2";
    for line in [&format!("name name={name}"), dice, "class class=Knight"].iter().chain(more) {
        table.run(&id, line);
    }
    table.run(&id, "finish");
    id
}

fn knight(more: &[&str]) -> Seat {
    let mut table = Table::new(Game::Medaevum);
    Seat { id: add_knight(&mut table, "Ada", more), table }
}

impl Seat {
    #[track_caller]
    fn run(&mut self, line: &str) -> Applied {
        self.table.run(&self.id, line)
    }

    #[track_caller]
    fn roll(&mut self, line: &str, faces: &[i32]) -> Applied {
        self.table.roll(&self.id, line, faces)
    }

    #[track_caller]
    fn offer(&self, line: &str) -> Offer {
        self.table.offer(&self.id, line)
    }

    #[track_caller]
    fn refusal(&self, line: &str) -> Refusal {
        self.table.refusal(&self.id, line)
    }

    /// The same table as it stands, seen from another hero's seat.
    fn of(&self, id: &str) -> Self {
        Self { table: self.table.clone(), id: id.to_owned() }
    }

    fn fork(&self) -> Self {
        self.of(&self.id)
    }

    fn meter(&self) -> Trauma {
        self.table.sheet(&self.id).summary.trauma.unwrap()
    }

    fn stress(&self) -> i32 {
        self.meter().value
    }

    fn health(&self) -> i32 {
        self.table.sheet(&self.id).summary.pools[0].current
    }

    fn wounds(&self) -> i32 {
        self.meter().tallies[0].filled
    }

    fn chips(&self) -> Vec<String> {
        self.table.sheet(&self.id).summary.chips.into_iter().map(|chip| chip.label).collect()
    }

    fn state(&self) -> State {
        State::clone(&self.table.scene::<Medaevum>(&self.id).cast[0].state)
    }

    fn guard(&self) -> Guard {
        Hero::of(&self.table.scene(&self.id), 0).guard(Cover::None)
    }

    /// Puts on armour with these numbers.
    fn wear(&mut self, av: i32, dr: i32) {
        self.run("take name=Mail");
        self.run(&format!("edit-item item=Mail max-av={av} dr={dr}"));
    }

    /// Takes all three wounds, each a mere bruise.
    fn fall(&mut self) {
        for _ in 0..3 {
            self.run("set-health amount=0");
            self.run("wound row=1");
        }
    }

    /// The problems with one of the campaign's tables after an edit, which is saved if it has none.
    fn rewrite(&mut self, id: &str, edit: impl FnOnce(&mut Vec<Vec<String>>)) -> Vec<String> {
        let (library, campaign) = (&self.table.library, self.table.campaign.clone());
        let cards = library.tables(&campaign);
        let mut lines = cards.into_iter().find(|card| card.spec.id == id).unwrap().lines;
        edit(&mut lines);
        self.table.rewrite(id, &lines)
    }
}

fn verdict(applied: &Applied) -> &str {
    &applied.entries[0].verdict
}

/// The rows of an offer, as `title: detail (badge)`.
fn rows(offer: &Offer) -> Vec<String> {
    let Block::Rows(rows) = &offer.sections[0].blocks[0] else { panic!("no rows") };
    let told = rows.iter().map(|row| format!("{}: {} ({})", row.title, row.detail, row.badge));
    told.map(|line| line.replace(" ()", "")).collect()
}
