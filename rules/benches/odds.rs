//! Prints the milliseconds that it takes to work out every total's chance, for the dice given.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use tableside_rules::dice::Expression;

fn main() -> Result<(), Box<dyn Error>> {
    for dice in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let start = Instant::now();
        let distribution = dice.parse::<Expression>()?.distribution()?;
        black_box(distribution.chances().collect::<Vec<_>>());
        println!("{}", start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
