//! Roll-Up against its book and rulings, played through the same door as the app.

mod creation;
mod drafts;
mod effects;
mod examples;
mod fights;
mod play;
mod prices;
mod races;
mod reports;
mod switches;

use crate::campaign::testing::{Table, assert_near, command, lines};
use crate::campaign::{Applied, Game, Refusal, Transcript};
use crate::sheet::{Block, Offer, Row, Sheet, Step, Trauma};

pub const SITUATIONS: &[&str] = &[
    "draft; draw kind=startup name=Sure-footed",
    "draft; race race=Stranger",
    "player name=Ada; purse debt=100; add-condition name=Poisoned",
    "edit-race row=0 ability-1=Glides disability-1=Frail; edit-trait row=0 trait=Glides line=0 op=power",
];

/// A table, and the one character that a test is about.
struct Seat {
    table: Table,
    id: String,
}

impl Seat {
    fn at(mut table: Table, script: &str) -> Self {
        let id = table.draft();
        let mut seat = Self { table, id };
        seat.run(script);
        seat
    }

    /// A draft, after commands with a `;` between them.
    fn draft(script: &str) -> Self {
        Self::at(Table::new(Game::RollUp), script)
    }

    /// A finished hero, who has only the dice that the script gives.
    fn hero(script: &str) -> Self {
        let mut seat = Self::draft(script);
        seat.run("finish anyway");
        seat
    }

    fn switched(ruling: &str, position: &str, script: &str) -> Self {
        let mut table = Table::new(Game::RollUp);
        table.switch(ruling, position);
        Self::at(table, script)
    }

    #[track_caller]
    fn run(&mut self, script: &str) {
        for line in lines(script) {
            self.table.run(&self.id, line);
        }
    }

    #[track_caller]
    fn roll(&mut self, line: &str, faces: &[i32]) -> Applied {
        self.table.roll(&self.id, line, faces)
    }

    #[track_caller]
    fn verdict(&mut self, line: &str, faces: &[i32]) -> String {
        self.roll(line, faces).entries[0].verdict.clone()
    }

    #[track_caller]
    fn refusal(&self, line: &str) -> Refusal {
        self.table.refusal(&self.id, line)
    }

    #[track_caller]
    fn offer(&self, line: &str) -> Offer {
        self.table.offer(&self.id, line)
    }

    #[track_caller]
    fn get(&self, score: &str) -> i32 {
        self.table.number(&self.id, score)
    }

    fn sheet(&self) -> Sheet {
        self.table.sheet(&self.id)
    }

    fn trauma(&self) -> Trauma {
        self.sheet().summary.trauma.unwrap()
    }

    /// What is left of a pool.
    #[track_caller]
    fn left(&self, pool: &str) -> i32 {
        let scene = self.table.scene(&self.id);
        super::Hero::of(&scene, 0).current(super::tables::scores::called(pool).unwrap())
    }

    fn purse(&self) -> (i32, i32) {
        let gear = &self.table.scene::<super::RollUp>(&self.id).cast[0].gear;
        (gear.training, gear.brik)
    }

    fn problems(&self) -> Vec<String> {
        self.table.library.creation(&self.id).unwrap().problems
    }

    #[track_caller]
    fn step(&self, label: &str) -> Step {
        let steps = self.table.library.creation(&self.id).unwrap().steps;
        steps.into_iter().find(|step| step.label == label).expect(label)
    }

    fn blocks(&self) -> Vec<Block> {
        let sections = self.sheet().tabs.into_iter().flat_map(|tab| tab.sections);
        sections.flat_map(|section| section.blocks).collect()
    }

    /// Whether a note on the sheet has these words.
    fn says(&self, words: &str) -> bool {
        self.blocks()
            .iter()
            .any(|block| matches!(block, Block::Note(_, text) if text.contains(words)))
    }

    fn row(&self, title: &str) -> Option<Row> {
        self.blocks().into_iter().find_map(|block| match block {
            Block::Rows(rows) => rows.into_iter().find(|row| row.title == title),
            _ => None,
        })
    }

    /// One of the campaign's tables, as its editor shows it.
    fn lines(&self, table: &str) -> Vec<Vec<String>> {
        let cards = self.table.library.tables(&self.table.campaign);
        cards.into_iter().find(|card| card.spec.id == table).unwrap().lines
    }

    /// Each player's name, pool and debt.
    fn players(&self) -> Vec<String> {
        self.lines("players").iter().map(|line| line.join(" ")).collect()
    }

    /// Saves a table in the editor, and gives its problems if it has any.
    fn rewrite(&mut self, table: &str, lines: &[&[&str]]) -> Vec<String> {
        let line = |line: &&[&str]| line.iter().map(|&cell| cell.to_owned()).collect();
        self.table.rewrite(table, &lines.iter().map(line).collect::<Vec<_>>())
    }

    /// Sends a command with one argument that a line cannot hold.
    fn send(&mut self, line: &str, key: &str, value: &str) -> Result<(), String> {
        let (command, dice) =
            (command(line).with(key, value), Transcript::app_dice(self.table.seed()));
        self.table.attempt(&self.id, &command, &dice).map(drop).map_err(|stop| format!("{stop:?}"))
    }
}
