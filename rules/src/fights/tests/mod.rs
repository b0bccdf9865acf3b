//! The tracker through the app's own door. A game's own rules are tested in its folder.

mod any_order;
mod foes;
mod forecasts;
mod groups;
mod owed;
mod players;
mod records;
mod samples;
mod scenarios;
mod set_up;

use crate::campaign::Game;
use crate::campaign::testing::Ring;

/// A Medjan fight of stat blocks with 20 HP, started in this order.
fn line_up(names: &[&str]) -> Ring {
    let mut ring = Ring::new(Game::Medjan);
    let mut typed = "initiative".to_owned();
    for (place, name) in names.iter().enumerate() {
        ring.run(&format!("add-block name={name} hp=20"));
        typed += &format!(" of:@{name}={}", 30 - 5 * place);
    }
    ring.run(&typed);
    ring
}

/// A hero with 12 HP, whose turn comes between those of A and B.
fn with_a_hero() -> Ring {
    let mut ring = Ring::new(Game::Medjan);
    ring.hero("Hero", "race race=human");
    ring.run("add-block name=A hp=20");
    ring.run("add-block name=B hp=20");
    ring.run("initiative of:@A=15 of:@Hero=10 of:@B=5");
    ring
}
