//! Effects in play: giving and ending them, the one clock, powers, and how they show.

mod bearing;
mod clock;
mod commands;
mod giving;
mod powers;
mod showing;
mod traits;
mod verbs;

pub use clock::Event;
pub use showing::party_buttons;
pub use verbs::{EffectVerb, arg};
