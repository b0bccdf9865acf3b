//! The verbs of effects, which every game's heroes take.

use crate::sheet::verbs;

verbs! {
    /// A game's own verb of the same name comes first.
    pub enum EffectVerb {
        Player: [AddCondition, EndCondition, ShakeOff, EditEffect, UsePower, PassTime],
        Gm: [],
    }
}

pub mod arg {
    pub(crate) use crate::kit::effects::keys::{CONDITION, OP};
    pub(crate) use crate::kit::verbs::arg::{EFFECT, NAME, POWER, TARGETS, TOGETHER};

    /// Damage each turn.
    pub const DAMAGE: &str = "damage";
    pub const NOTE: &str = "note";
    /// It changes how the effect ends.
    pub const RETIME: &str = "retime";
    /// The id of the item or ability whose effect it is.
    pub const SOURCE: &str = "source";
    pub const SPAN: &str = "span";
}
