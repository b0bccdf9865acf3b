//! A game behind one object-safe trait.

use std::marker::PhantomData;

use serde_json::Value;
use strum::VariantArray;

use crate::kit::combat::Combat;
use crate::kit::goods::Money;
use crate::kit::links::Link;
use crate::kit::merging::{self, Accounts, Shape};
use crate::kit::reference::Pages;
use crate::kit::{Game, SampleHero, Scene, Stage};
use crate::records::{Character, Effect, HouseRules, written};
use crate::sheet::{
    Category, ColumnKind, Command, GameInfo, Refusal, Sender, TableRow, TableSpec, Verbs,
};

/// A game, with its types hidden.
pub(crate) trait Rules {
    fn info(&self) -> &GameInfo;
    /// The build, gear and state of a draft with nothing chosen.
    fn blank_parts(&self) -> [Value; 3];
    fn open(&self, house: &HouseRules, cast: &[&Character]) -> Result<Box<dyn Stage>, Refusal>;
    fn combat(&self, house: &HouseRules, cast: &[&Character]) -> Result<Box<dyn Combat>, Refusal>;
    /// Brings a character of format 1 up to date.
    fn upgrade(&self, character: &mut Character);
    fn shape(&self) -> &'static Shape;
    fn money(&self) -> &'static Money;
    fn shop(&self, command: &Command) -> Option<(Category, &'static str)>;
    fn accounts(&self) -> Option<&'static Accounts>;
    fn unshown(&self) -> &'static [(&'static str, &'static str)];
    fn worn(&self, gear: &Value) -> Value;
    fn reconcile(
        &self,
        house: &HouseRules,
        hero: &mut Character,
        sides: [&Character; 2],
        worn: &Value,
    ) -> Result<Vec<Command>, Refusal>;
    fn verbs(&self) -> Vec<(&'static str, Sender)>;
    fn sample(&self) -> &'static [SampleHero];
    #[cfg(test)]
    fn situations(&self) -> &'static [&'static str];
    fn reference(&self, pages: &mut Pages);
    fn tables(&self) -> Vec<TableSpec>;
    /// The same, and those that these house rules add.
    fn tables_in(&self, house: &HouseRules) -> Vec<TableSpec>;
    fn table_problems(&self, table: &str, rows: &[TableRow]) -> Vec<String>;
    fn table_notices(&self, table: &str, rows: &[TableRow]) -> Vec<String>;
    fn links(&self) -> &'static [Link];
}

impl dyn Rules {
    /// A draft with nothing chosen.
    pub fn blank(&self) -> Character {
        let [build, gear, state] = self.blank_parts().map(Into::into);
        Character { game: self.info().id.to_owned(), build, gear, state, ..Character::default() }
    }

    /// A table's rows for people to read, with any effects in words.
    pub fn in_words(
        &self,
        house: &HouseRules,
        spec: &TableSpec,
        rows: &[TableRow],
    ) -> Vec<TableRow> {
        let mut rows = rows.to_vec();
        let column = spec.columns.iter().position(|column| column.kind == ColumnKind::Effects);
        if let Some((column, Ok(stage))) = column.map(|column| (column, self.open(house, &[]))) {
            for row in rows.iter_mut().filter(|row| row.cells.len() > column) {
                row.cells[column] = stage.vocabulary().tell(&row.workings(column));
            }
        }
        rows
    }
}

/// Unless it `PLAYS`, it holds only the code that opens records and draws sheets.
pub(super) struct Engine<G, const PLAYS: bool>(GameInfo, PhantomData<G>);

impl<G: Game, const PLAYS: bool> Engine<G, PLAYS> {
    pub const fn new(id: &'static str, name: &'static str) -> Self {
        Self(GameInfo { id, name, sample: G::SAMPLE.0, rulings: G::RULINGS }, PhantomData)
    }
}

impl<G: Game, const PLAYS: bool> Rules for Engine<G, PLAYS>
where
    Scene<G>: Combat,
{
    fn info(&self) -> &GameInfo {
        &self.0
    }

    fn blank_parts(&self) -> [Value; 3] {
        [written(&G::Build::default()), written(&G::Gear::default()), written(&G::State::default())]
    }

    fn open(&self, house: &HouseRules, cast: &[&Character]) -> Result<Box<dyn Stage>, Refusal> {
        let scene = if PLAYS { Scene::open(house, cast) } else { Scene::<G>::to_read(house, cast) };
        Ok(Box::new(scene?))
    }

    fn combat(&self, house: &HouseRules, cast: &[&Character]) -> Result<Box<dyn Combat>, Refusal> {
        if PLAYS {
            Ok(Box::new(Scene::<G>::open(house, cast)?))
        } else {
            Err(Refusal::not_loaded())
        }
    }

    fn upgrade(&self, character: &mut Character) {
        character.effects.extend(character.adjustments.drain(..).map(Effect::from));
        G::upgrade(character);
    }

    fn shape(&self) -> &'static Shape {
        const { &G::SHAPE }
    }

    fn money(&self) -> &'static Money {
        const { &G::MONEY }
    }

    fn shop(&self, command: &Command) -> Option<(Category, &'static str)> {
        G::shop(command)
    }

    fn accounts(&self) -> Option<&'static Accounts> {
        const { &G::ACCOUNTS }.as_ref()
    }

    fn unshown(&self) -> &'static [(&'static str, &'static str)] {
        G::UNSHOWN
    }

    fn worn(&self, gear: &Value) -> Value {
        merging::worn::<G>(gear)
    }

    fn reconcile(
        &self,
        house: &HouseRules,
        hero: &mut Character,
        sides: [&Character; 2],
        worn: &Value,
    ) -> Result<Vec<Command>, Refusal> {
        if PLAYS {
            Scene::<G>::reconcile(house, hero, sides, worn)
        } else {
            Err(Refusal::not_loaded())
        }
    }

    fn verbs(&self) -> Vec<(&'static str, Sender)> {
        G::Verb::VARIANTS.iter().map(|&verb| (verb.into(), verb.sender())).collect()
    }

    fn sample(&self) -> &'static [SampleHero] {
        if PLAYS { G::SAMPLE.1 } else { &[] }
    }

    #[cfg(test)]
    fn situations(&self) -> &'static [&'static str] {
        G::SITUATIONS
    }

    fn reference(&self, pages: &mut Pages) {
        if PLAYS {
            G::reference(pages);
        }
    }

    fn tables(&self) -> Vec<TableSpec> {
        G::tables()
    }

    fn tables_in(&self, house: &HouseRules) -> Vec<TableSpec> {
        [G::tables(), G::more_tables(house)].concat()
    }

    fn table_problems(&self, table: &str, rows: &[TableRow]) -> Vec<String> {
        G::table_problems(table, rows)
    }

    fn table_notices(&self, table: &str, rows: &[TableRow]) -> Vec<String> {
        G::table_notices(table, rows)
    }

    fn links(&self) -> &'static [Link] {
        G::LINKS
    }
}
