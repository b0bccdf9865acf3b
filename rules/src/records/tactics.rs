//! How a foe fights when the app plays them.

use serde::{Deserialize, Serialize};

/// The default leaves every choice to the forecast.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tactics {
    /// With none, the party goes for the weakest, and foes for anyone.
    pub goes_for: Option<Quarry>,
    /// The name of the move that they make first, if they can.
    pub opens_with: String,
    /// They flee once no more than this percentage of their health is left. With 0 they stay.
    pub flees_at: u8,
}

/// Whom to go for, among the enemies who stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Quarry {
    Anyone,
    /// With the least health left.
    Weakest,
    /// With the most health left.
    Toughest,
    /// Who deals most in a turn.
    Deadliest,
}
