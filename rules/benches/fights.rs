//! Times 10,000 headless fights of each sample's four heroes against four house-default foes.
//! Arguments name the games to time, and a number sets how many fights.

use std::error::Error;
use std::time::Instant;

use tableside_rules::campaign::{Command, Game, Library, Transcript};
use tableside_rules::sheet::percent;

const FIGHTS: u32 = 10_000;
/// Enough for a first estimate.
const FIRST: u32 = 100;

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
    let named: Vec<Game> = std::env::args().filter_map(|word| Game::with_id(&word)).collect();
    let fights = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(FIGHTS);
    println!("| Game | First {FIRST} | All {fights} | Rounds | Moves | Party wins |");
    println!("|---|---|---|---|---|---|");
    for (game, foe) in FOES.into_iter().filter(|(game, _)| named.is_empty() || named.contains(game))
    {
        let (library, fight) = four_against_four(game, foe)?;
        let start = Instant::now();
        let mut forecast = library.forecast(&fight)?;
        forecast.play(0, FIRST);
        let first = start.elapsed();
        let results = forecast.play(1, fights.saturating_sub(FIRST));
        let (all, name) = (start.elapsed(), game.info().name);
        let each = |count: u64| count as f64 / f64::from(results.fights);
        let (rounds, moves) = (each(results.rounds), each(results.manner.moves));
        let wins = percent(each(results.wins.into()));
        println!("| {name} | {first:.0?} | {all:.1?} | {rounds:.1} | {moves:.0} | {wins} |");
    }
    Ok(())
}
