//! What a game is written with: its traits, a hero's view, the form of an action, and house tables.
//!
//! It imports `play`, `records`, `sheet` and `dice`, and knows no game.

mod acting;
mod action;
pub mod affecting;
mod at_hand;
pub mod combat;
mod drafting;
pub mod effects;
mod form;
mod game;
pub mod goods;
pub mod house_tables;
mod lifeline;
pub mod limits;
pub mod lineups;
pub mod links;
pub mod memo;
pub mod merging;
pub mod names;
pub mod peoples;
pub mod reference;
mod scene;
mod stage;
mod staging;
pub mod stocking;
mod turn;
mod verbs;
mod vocabulary;
pub mod words;

pub use action::Action;
pub use drafting::{Drafting, those_that_hold};
pub use form::{Form, Planned};
pub use game::{Game, SampleHero};
pub use lifeline::Lifeline;
pub use scene::{Actor, Hero, Parts, Scene};
pub use stage::Stage;
pub use turn::{Done, Turn, refuse};
pub use verbs::{Common, arg};
