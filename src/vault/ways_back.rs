//! Undo and Redo, restoring what was deleted, and backups.

use tableside_rules::campaign::{
    Command, Delta, Game, Import, Key, Kind, Restoration, RestorePoint,
};

use super::disk::Write;
use super::favourites;
use super::keeper::{Act, Vault};
use super::keepsakes::{BIN, Binned};
use super::steps::{Direction, Step};
use crate::formats::backup::Backup;

const NO_ROOM: &str = "There is not enough room in this browser’s storage, so nothing was \
                       changed. Export and delete an old campaign, then try again.";

/// Undo and Redo.
impl Vault {
    /// What the next step this way is called.
    pub fn next_step(&self, direction: Direction) -> Option<&str> {
        let step = self.steps.next(direction)?;
        (step.by_players || !self.is_handed_over).then_some(&step.label)
    }

    /// The games that the next step needs. It may bring back the only campaign of one.
    pub fn games_of_step(&self, direction: Direction) -> Vec<Game> {
        let is_missing = |&game: &Game| !self.disk.has_game(game);
        let step = self.steps.next(direction).filter(|_| Game::ALL.iter().any(is_missing));
        let delta = step.and_then(|step| serde_json::from_str(&step.delta).ok());
        delta.as_ref().map(Game::named_in).unwrap_or_default()
    }

    /// Takes one step, and gives the records that it changed.
    pub fn step(&mut self, direction: Direction) -> Result<Vec<Key>, String> {
        let (reversal, keys) = self.reverse(direction)?;
        self.save();
        reversal.into_iter().for_each(|step| self.steps.push(&*self.disk, step));
        Ok(keys)
    }

    /// Takes back the last step for another to replace it. Storage is left to that one's commit,
    /// so if it does not fit, what was saved stays saved.
    pub fn withdraw_step(&mut self) {
        _ = self.reverse(Direction::Undo);
    }

    /// A hero who has joined a table is no draft again by Undo. Says whether that took any step away.
    pub fn forget_making(&mut self, hero: &str) -> bool {
        self.steps.forget_making(&*self.disk, hero)
    }

    fn reverse(&mut self, direction: Direction) -> Result<(Option<Step>, Vec<Key>), String> {
        let is_in_reach = self.next_step(direction).is_some();
        let step = is_in_reach.then(|| self.steps.pop(&*self.disk, direction)).flatten();
        let Some(Step { label, by_players, binned, bins, delta, .. }) = step else {
            return Ok((None, Vec::new()));
        };
        let delta = Delta::read(&delta).ok_or("That step is damaged, so nothing was changed.")?;
        let changes =
            self.library.reverse(&delta, self.disk.seed()).map_err(|why| match direction {
                Direction::Undo => why.message,
                Direction::Redo => why.message.replace("undone", "redone"),
            })?;
        binned.into_iter().for_each(|key| self.keepsakes.put(key, None));
        let (label, deletions) = (Some(label), (!bins).then(Vec::new));
        let direction = match direction {
            Direction::Undo => Direction::Redo,
            Direction::Redo => Direction::Undo,
        };
        let reversal =
            self.make(Act { changes, label, deletions, is_reversal: true, ..Act::default() });
        let reversal = reversal.map(|step| Step { direction, by_players, bins: !bins, ..step });
        Ok((reversal, delta.keys().cloned().collect()))
    }
}

/// Deleted lately, and heroes' histories.
impl Vault {
    /// What can be restored, newest first.
    pub fn bin(&self) -> Vec<Binned> {
        let mut listed: Vec<Binned> = Vec::new();
        for binned in self.keepsakes.bin(&*self.disk) {
            let is_outdone =
                listed.iter().any(|later| binned.deletion.is_outdone_by(&later.deletion));
            if !is_outdone && self.library.lacks(&binned.deletion) {
                listed.push(binned);
            }
        }
        listed
    }

    /// What removes a deletion, and those that would be listed in its place.
    fn removing(&self, binned: &Binned) -> Vec<Write> {
        let mut all = self.keepsakes.bin(&*self.disk);
        all.retain(|other| {
            other.key == binned.key || other.deletion.is_outdone_by(&binned.deletion)
        });
        all.into_iter().map(|other| (other.key, None)).collect()
    }

    /// Works out bringing a deletion back. `choices` answers its merges with any copies here.
    pub fn plan_restore(
        &self,
        key: &str,
        choices: &Command,
    ) -> Result<(Binned, Restoration), String> {
        let bin = self.bin();
        let binned = bin.iter().find(|binned| binned.key == key);
        let binned = binned.ok_or("That is no longer in Deleted lately.")?;
        let faulty = self.saves.unreadable();
        if binned.deletion.records.iter().any(|(key, _)| faulty.iter().any(|bad| bad.key == *key)) {
            return Err("A copy on this device cannot be opened, and is never written over. \
                        Erase that first."
                .to_owned());
        }
        let others: Vec<_> = bin.iter().map(|other| other.deletion.clone()).collect();
        let plan = self.library.restore(&binned.deletion, &others, choices, self.disk.seed());
        Ok((binned.clone(), plan.map_err(|refusal| refusal.message)?))
    }

    /// Gives the name of what came back.
    pub fn restore(&mut self, key: &str, choices: &Command) -> Result<String, String> {
        let (binned, plan) = self.plan_restore(key, choices)?;
        if !plan.merges.waiting.is_empty() {
            return Err(plan.merges.waiting);
        }
        let act = Act {
            changes: plan.changes,
            label: Some(format!("Restore {}", binned.deletion.name)),
            restore_points: plan.restore_points,
            deletions: Some(plan.displaced),
            ..Act::default()
        };
        let fits = self.commit_if_it_fits(act, self.removing(&binned), true);
        fits.then_some(binned.deletion.name).ok_or(NO_ROOM.into())
    }

    /// Removes a deletion or an unreadable record from storage, beyond Undo.
    pub fn erase(&mut self, key: &str) {
        let mut removals = vec![(key.to_owned(), None)];
        if let Some(binned) = self.bin().into_iter().find(|binned| binned.key == key) {
            removals = self.removing(&binned);
            for hero in binned.deletion.characters() {
                if self.library.text(&Key::new(Kind::Character, hero)).is_none() {
                    self.keepsakes.forget_history(&*self.disk, hero);
                }
            }
        }
        for (key, _) in removals {
            self.keepsakes.pending.retain(|(waiting, _)| *waiting != key);
            self.disk.put(&key, None);
        }
        self.refresh();
        self.save();
    }

    /// A hero's restore points, each with its time, newest first.
    pub fn history(&self, hero: &str) -> Vec<(u64, RestorePoint)> {
        self.keepsakes.history(&*self.disk, hero).points(hero)
    }
}

/// Backups.
impl Vault {
    /// The campaign or character with this id, or everything if it is empty.
    /// It is taken from memory, so it holds changes that could not be saved.
    pub fn backup(&self, id: &str) -> Backup {
        let (library, at) = (&self.library, self.disk.now());
        let mut backup = Backup::of(library, library.keys_of(id), library.card(id).is_ok(), at);
        if id.is_empty() {
            let waiting = self.saves.waiting().into_iter();
            backup.records.extend(waiting.map(|(key, record)| (key.clone(), record.clone())));
            backup.favourites = self.favourites();
            backup.bin = self.bin().iter().map(|one| (one.key.clone(), one.text())).collect();
        }
        backup
    }

    /// The deletions and favourites of a backup that are not here yet.
    fn extras(&self, backup: &Backup) -> (Vec<Binned>, Vec<String>) {
        let (disk, here) = (&*self.disk, self.favourites());
        let new =
            backup.bin.iter().filter(|(key, _)| key.starts_with(BIN) && disk.get(key).is_none());
        let mut bin: Vec<_> = new.filter_map(|(key, text)| Binned::read(disk, key, text)).collect();
        bin.retain(|binned| self.library.lacks(&binned.deletion));
        (bin, backup.favourites.iter().filter(|dice| !here.contains(dice)).cloned().collect())
    }

    /// Adds to the plan of a backup's import what the backup holds beside its records.
    pub fn list_extras(&self, backup: &Backup, import: &mut Import) {
        let (bin, favourites) = self.extras(backup);
        import.adds.extend(bin.iter().map(|one| format!("{} (Deleted lately)", one.deletion.name)));
        import.adds.extend(favourites.iter().map(|dice| format!("{dice} (favourite dice)")));
    }

    /// Makes a large change, or none of it if it does not fit.
    pub fn commit_whole(&mut self, act: Act) -> Result<(), String> {
        self.commit_if_it_fits(act, Vec::new(), false).then_some(()).ok_or(NO_ROOM.into())
    }

    /// Takes in a backup by its plan, or none of it if the records do not fit.
    pub fn import(&mut self, backup: &Backup, import: Import, label: &str) -> Result<(), String> {
        let (bin, favourites) = self.extras(backup);
        let mut beside = favourites::adding(&*self.disk, &favourites);
        beside.extend(bin.iter().map(|binned| (binned.key.clone(), Some(binned.text()))));
        let Import { changes, restore_points, .. } = import;
        let act = Act { changes, label: Some(label.to_owned()), restore_points, ..Act::default() };
        self.commit_if_it_fits(act, beside, false).then_some(()).ok_or(NO_ROOM.into())
    }
}
