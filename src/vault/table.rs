//! The vault as a live table's keeper. A seat's change and the host's count of it are saved as one.

use tableside_rules::campaign::{Changeset, Delta, Library, RestorePoint};
use tableside_rules::live::Keeper;

use super::keeper::{Act, Vault};

impl Keeper for Vault {
    fn library(&self) -> &Library {
        &self.library
    }

    fn seed(&mut self) -> u64 {
        self.disk.seed()
    }

    fn make(
        &mut self,
        changes: Changeset,
        label: Option<String>,
        restore_points: Vec<RestorePoint>,
    ) -> Option<Delta> {
        let step = Vault::make(self, Act { changes, label, restore_points, ..Act::default() })?;
        let delta = Delta::read(&step.delta);
        self.add_step(step);
        delta
    }
}

impl Vault {
    /// It rises with each change that this tab makes.
    pub fn last_change(&self) -> u64 {
        self.recent.latest
    }

    /// Saves whatever waits, and this text in the same write.
    pub fn save_with(&mut self, key: &str, text: &str) {
        self.beside.retain(|(other, _)| other != key);
        self.beside.push((key.to_owned(), Some(text.to_owned())));
        self.save();
    }
}
