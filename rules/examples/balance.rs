//! Asks the balance bench a question under a game's default rules, and prints the answer as CSV.
//!
//! `cargo run --release -p tableside-rules --example balance -- medjan classes=Knight,Rogue level=12`
//!
//! The arguments after the game are those of the bench's address.

use std::error::Error;

use tableside_rules::campaign::{Command, Game, Library};

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1);
    let game = words.next().unwrap_or_else(|| "medjan".to_owned());
    let game = Game::with_id(&game).ok_or_else(|| format!("There is no game called {game}."))?;
    let mut question = Command::default();
    for word in words {
        let (key, value) = word.split_once('=').ok_or("Write each argument as key=value.")?;
        question = question.with(key, value);
    }
    let mut bench = Library::default().bench(game, "", &question)?;
    if let Some(warning) = bench.warning() {
        eprintln!("{warning}");
    }
    let report = bench.finish()?;
    print!("{}", report.csv());
    report.notes.iter().for_each(|note| eprintln!("{note}"));
    Ok(())
}
