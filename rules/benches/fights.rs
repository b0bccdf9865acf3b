//! Times 10,000 headless fights of each sample's four heroes against four house-default foes.

use std::error::Error;
use std::time::Instant;

use tableside_rules::campaign::{Command, Game, Library, Transcript};
use tableside_rules::sheet::percent;

const FIGHTS: u32 = 10_000;
const RUNS: u64 = 5;

/// Foes who last several rounds against the sample's heroes.
const FOES: [(Game, &str); 5] = [
    (Game::Medjan, "orc-captain"),
    (Game::Medaevum, "man-at-arms"),
    (Game::ManaKi, "ogre"),
    (Game::Arda, "ogre"),
    (Game::RollUp, "sellsword"),
];

fn four_against_four(game: Game, foe: &str) -> Result<(Library, String), Box<dyn Error>> {
    let (mut library, mut seed) = (Library::default(), 1 << 32);
    let mut run = |library: &mut Library, subject: &str, command: Command| {
        seed += 1;
        let applied = library.apply(subject, &command, &Transcript::app_dice(seed));
        let applied = applied.map_err(|stop| format!("{stop:?}"))?;
        library.commit(applied.changes);
        Ok::<_, String>(applied.opened.map(|key| key.id).unwrap_or_default())
    };
    let campaign = run(&mut library, game.info().id, Command::new("sample"))?;
    for fight in library.fights(&campaign) {
        run(&mut library, &fight.id, Command::new("end"))?;
    }
    let fight = run(&mut library, &campaign, Command::new("new-fight").with("party", true))?;
    run(&mut library, &fight, Command::new("add-foe").with("foe", foe).with("count", 4))?;
    run(&mut library, &fight, Command::new("start"))?;
    Ok((library, fight))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "| Game | {FIGHTS} fights, median of {RUNS} | Of that, set-up | Rounds | Party wins |"
    );
    println!("|---|---|---|---|---|");
    for (game, foe) in FOES {
        let (library, fight) = four_against_four(game, foe)?;
        let mut runs = Vec::new();
        for seed in 0..RUNS {
            let start = Instant::now();
            let mut forecast = library.forecast(&fight)?;
            let set_up = start.elapsed();
            let results = forecast.play(seed, FIGHTS);
            runs.push((start.elapsed(), set_up, results.rounds, results.wins));
        }
        runs.sort();
        let (time, set_up, rounds, wins) = runs[runs.len() / 2];
        let (rounds, wins) =
            (rounds as f64 / f64::from(FIGHTS), f64::from(wins) / f64::from(FIGHTS));
        let name = game.info().name;
        println!("| {name} | {time:.0?} | {set_up:.1?} | {rounds:.1} | {} |", percent(wins));
    }
    Ok(())
}
