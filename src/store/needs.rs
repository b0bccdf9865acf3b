//! The parts that the store's own methods reach.

use tableside_rules::campaign::Library;
use tableside_rules::parts::Need;

use super::state::Store;
use super::{dispatch, rulebook, typing, undo};

impl Store {
    /// With these loaded, every record is open and every command is carried out at once.
    pub fn needs_to_act(self) -> Vec<Need> {
        let own: [Need; 4] = [dispatch::DISPATCH, typing::TYPE_IN, undo::STEP, rulebook::ENTRIES];
        [&[Library::commands()][..], &own, &self.awaited_games()].concat()
    }
}
