//! Runs any game on saved records. This is the only code that is compiled once for each game.

mod reader;

use std::marker::PhantomData;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::combat::Combat;
use crate::game::{Actor, Game, SampleHero, Scene, Turn};
use crate::peoples::Peoples;
use crate::play::{Play, Stop, Who};
use crate::records::{Adjustment, Character, HouseRules};
use crate::reference::Pages;
use crate::sheet::{
    Button, Command, Explained, GameInfo, Offer, Refusal, Section, Step, Summary, Tab, TableRow,
    TableSpec,
};

/// A game, with its types hidden.
pub(crate) trait Rules {
    fn info(&self) -> &'static GameInfo;
    /// A draft with nothing chosen.
    fn blank(&self) -> Character;
    fn open(&self, house: &HouseRules, cast: &[&Character]) -> Result<Box<dyn Stage>, Refusal>;
    fn sample(&self) -> &'static [SampleHero];
    fn reference(&self, pages: &mut Pages);
    fn tables(&self) -> Vec<TableSpec>;
    fn table_problems(&self, table: &str, rows: &[TableRow]) -> Vec<String>;
}

/// A scene, with its types hidden.
pub(crate) trait Stage {
    fn steps(&self, who: Who) -> Vec<Step>;
    fn preview(&self, who: Who) -> Vec<Section>;
    fn problems(&self, who: Who) -> Vec<String>;
    fn summary(&self, who: Who) -> Summary;
    fn tabs(&self, who: Who) -> Vec<Tab>;
    fn numbers(&self, who: Who) -> Vec<Explained>;
    fn offer(&self, who: Who, command: &Command) -> Result<Offer, Refusal>;
    fn party_actions(&self) -> Vec<Button>;
    fn peoples(&self) -> &dyn Peoples;
    fn act(&mut self, who: Who, command: &Command, play: &mut Play) -> Result<(), Stop>;
    fn settle(&mut self, who: Who);
    fn adjustments(&mut self, who: Who) -> &mut Vec<Adjustment>;
    fn rename(&mut self, who: Who, name: String);
    fn into_combat(self: Box<Self>) -> Option<Box<dyn Combat>>;
    /// Writes an actor back into the record that they were read from.
    fn store(&self, who: Who, record: &mut Character) -> Result<(), Refusal>;
}

pub(crate) struct Engine<G>(pub PhantomData<G>);

impl<G: Game> Rules for Engine<G> {
    fn info(&self) -> &'static GameInfo {
        const { &G::INFO }
    }

    fn blank(&self) -> Character {
        Character {
            game: G::INFO.id.to_owned(),
            build: written(&G::Build::default()).into(),
            gear: written(&G::Gear::default()).into(),
            state: written(&G::State::default()).into(),
            ..Character::default()
        }
    }

    fn open(&self, house: &HouseRules, cast: &[&Character]) -> Result<Box<dyn Stage>, Refusal> {
        let mut scene = Scene::<G> { house: G::house(house), cast: Vec::new() };
        for record in cast {
            scene.cast.push(actor(record).map_err(Refusal::new)?);
        }
        Ok(Box::new(scene))
    }

    fn sample(&self) -> &'static [SampleHero] {
        G::SAMPLE
    }

    fn reference(&self, pages: &mut Pages) {
        G::reference(pages);
    }

    fn tables(&self) -> Vec<TableSpec> {
        G::tables()
    }

    fn table_problems(&self, table: &str, rows: &[TableRow]) -> Vec<String> {
        G::table_problems(table, rows)
    }
}

impl<G: Game> Stage for Scene<G> {
    fn steps(&self, who: Who) -> Vec<Step> {
        G::steps(self, who)
    }

    fn preview(&self, who: Who) -> Vec<Section> {
        G::preview(self, who)
    }

    fn problems(&self, who: Who) -> Vec<String> {
        G::problems(self, who)
    }

    fn summary(&self, who: Who) -> Summary {
        G::summary(self, who)
    }

    fn tabs(&self, who: Who) -> Vec<Tab> {
        G::tabs(self, who)
    }

    fn numbers(&self, who: Who) -> Vec<Explained> {
        G::numbers(self, who)
    }

    fn offer(&self, who: Who, command: &Command) -> Result<Offer, Refusal> {
        G::offer(self, who, command)
    }

    fn party_actions(&self) -> Vec<Button> {
        G::party_actions(&self.house)
    }

    fn peoples(&self) -> &dyn Peoples {
        G::peoples(&self.house)
    }

    fn act(&mut self, who: Who, command: &Command, play: &mut Play) -> Result<(), Stop> {
        G::act(&mut Turn { scene: self, who, play }, command)
    }

    fn settle(&mut self, who: Who) {
        G::settle(self, who);
    }

    fn adjustments(&mut self, who: Who) -> &mut Vec<Adjustment> {
        &mut self.cast[who].adjustments
    }

    fn rename(&mut self, who: Who, name: String) {
        self.cast[who].name = name;
    }

    fn into_combat(self: Box<Self>) -> Option<Box<dyn Combat>> {
        G::combat(self)
    }

    fn store(&self, who: Who, record: &mut Character) -> Result<(), Refusal> {
        let actor = &self.cast[who];
        // Nothing is saved that could not be opened again.
        G::check(actor).map_err(Refusal::new)?;
        record.name.clone_from(&actor.name);
        record.adjustments.clone_from(&actor.adjustments);
        record.history.clone_from(&actor.history);
        renew(&mut record.build, written(&actor.build));
        renew(&mut record.gear, written(&actor.gear));
        renew(&mut record.state, written(&actor.state));
        Ok(())
    }
}

/// Leaves an unchanged part shared with the saved record.
fn renew(part: &mut Arc<Value>, now: Value) {
    if **part != now {
        *part = now.into();
    }
}

fn actor<G: Game>(record: &Character) -> Result<Actor<G>, String> {
    let actor = Actor {
        id: record.id.clone(),
        name: record.name.clone(),
        mode: record.mode(),
        adjustments: record.adjustments.clone(),
        history: record.history.clone(),
        build: read(&record.build)?,
        gear: read(&record.gear)?,
        state: read(&record.state)?,
    };
    G::check(&actor)?;
    Ok(actor)
}

/// The one path from JSON to a type, so that serde's code is compiled once for each.
pub(crate) fn read<T: DeserializeOwned>(json: &Value) -> Result<T, String> {
    T::deserialize(reader::Reader(json)).map_err(|error| error.to_string())
}

pub(crate) fn written<T: Serialize>(value: &T) -> Value {
    // Only a map whose keys are not text can fail, and no record has one.
    serde_json::to_value(value).unwrap_or_default()
}
