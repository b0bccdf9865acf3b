//! The library as the app uses it: a contract for every game, and the framework on one of them.

mod amounts;
mod census;
mod chances;
mod contract;
mod devices;
mod editor;
mod effects;
mod goods;
mod logs;
mod looking;
mod maxima;
mod moves;
mod offered;
mod party;
mod pasting;
mod plights;
mod powers;
mod real_dice;
mod real_tables;
mod records;
mod references;
mod renaming;
mod sentences;
mod table_dice;
mod walk;

use serde_json::Value;

use super::testing::Table;
use super::{Command, Key, Library, Transcript, Undo};

fn through_text(json: &Value) -> Value {
    serde_json::from_str(&json.to_string()).unwrap()
}

/// A library of these records, after a trip through storage.
fn reloaded(library: &Library, keys: &[Key]) -> Library {
    let mut loaded = Library::default();
    for key in keys {
        loaded.load(key.clone(), &through_text(&library.json(key).unwrap())).unwrap();
    }
    loaded
}

fn rolled_hero(table: &mut Table) -> String {
    let hero = table.draft();
    table.run(&hero, "roll-everything");
    table.run(&hero, "finish");
    hero
}

fn hero_ids(table: &Table) -> Vec<String> {
    table.library.shelf.heroes(&table.campaign).iter().map(|hero| hero.id.clone()).collect()
}

/// Applies a command with app dice, and gives what it takes to undo it.
#[track_caller]
fn send(table: &mut Table, subject: &str, command: &Command) -> Undo {
    let applied = table.library.apply(subject, command, &Transcript::app_dice(table.seed()));
    table.library.commit(applied.unwrap().changes)
}

#[track_caller]
fn take_back(table: &mut Table, undo: &Undo) {
    table.library.commit(table.library.undo(undo).unwrap());
}

/// Takes points off the pool that keeps a hero alive.
fn hurt(table: &mut Table, hero: &str, points: usize) -> Undo {
    let mut undo = Undo::default();
    for _ in 0..points {
        let decrease = table.sheet(hero).summary.pools[0].decrease.clone();
        undo.absorb(send(table, hero, &decrease));
    }
    undo
}

/// What is left of that pool, and its maximum.
fn health(table: &Table, hero: &str) -> (i32, i32) {
    let pool = &table.sheet(hero).summary.pools[0];
    (pool.current, pool.max)
}
