//! The live table's screens: the GM's, taking a seat, and a player's part in a fight.
//! It may import the other components, and whatever they may.

mod hosting;
mod joining;
mod seat;
mod seats;

pub use hosting::host_screen;
pub use joining::{join_screen, seat_standing};
pub use seat::seat_screen;
