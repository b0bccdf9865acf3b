//! What a game declares about effects, how it reads them, and how people write them.

mod declaring;
mod held;
mod sentences;
mod wording;
mod writing;

pub use super::vocabulary::{
    ACTING, ALL_ROLLS, Condition, DAMAGE_DEALT, REACTING, Subject, TO_HIT, Vocabulary,
};
pub use declaring::{Affected, Effects, Source};
pub use held::Held;
pub use sentences::{Blanks, keys};
