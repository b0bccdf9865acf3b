//! Rolls a hero in each game and prints the top of their sheet: `cargo run --example roll_a_hero`.

use tableside_rules::campaign::{Command, Game, Library, Stop, Transcript};
use tableside_rules::dice::Expression;
use tableside_rules::sheet::percent;

fn main() -> Result<(), Stop> {
    let mut library = Library::default();
    // The crate has no randomness of its own. Give it a fresh seed for each command.
    let mut seed = 0;
    for game in Game::ALL {
        let mut subject = game.info().id.to_owned();
        for verb in ["new-campaign", "new-character", "roll-everything", "finish"] {
            seed += 1;
            let applied =
                library.apply(&subject, &Command::new(verb), &Transcript::app_dice(seed))?;
            library.commit(applied.changes);
            subject = applied.opened.map_or(subject, |key| key.id);
        }
        let sheet = library.sheet(&subject)?;
        println!("{}: {}, {}", game.info().name, sheet.name, sheet.summary.line);
        for pool in sheet.summary.pools {
            println!("  {} {}", pool.label, pool.max);
        }
    }
    if let Ok(Ok(odds)) = "max(3d6,3d6)".parse::<Expression>().map(|dice| dice.distribution()) {
        println!("The better of two 3d6 is 11 or more {} of the time.", percent(odds.at_least(11)));
    }
    Ok(())
}
