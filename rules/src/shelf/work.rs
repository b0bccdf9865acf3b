use std::borrow::Cow;

use super::applied::Applied;
use super::changes::Changeset;
use super::held::Shelf;
use super::key::{Key, Kind};
use super::record::Record;
use super::restore_point::RestorePoint;
use super::veil::Veil;
use crate::kit::{Stage, links};
use crate::play::{Play, Stop, Transcript, Who};
use crate::records::{Campaign, Character, HouseRules, Ledger, Log};
use crate::registry::Game;
use crate::sheet::{Command, Entry, Happening, Refusal, Sight};

/// One command on its way to a changeset.
pub(crate) struct Work<'a> {
    pub shelf: &'a Shelf,
    pub play: Play<'a>,
    /// The campaign whose log it writes in.
    pub campaign: String,
    /// The characters in the scene, by [`Who`], as they now stand.
    pub cast: Vec<Character>,
    /// What Undo calls it, where the first log entry does not say.
    pub label: String,
    pub opened: Option<Key>,
    pub sends: bool,
    /// What it adds to the next recap. `None` once a session has taken them.
    happenings: Option<Vec<(Happening, String)>>,
    /// In a fight's own command: its subject. Foes' numbers may then be in any entry.
    pub contestant: Option<String>,
    writes: Vec<(Key, Option<Record>)>,
    pub restore_points: Vec<RestorePoint>,
    merged: Vec<(Key, Record)>,
}

impl<'a> Work<'a> {
    pub fn new(shelf: &'a Shelf, command: &Command, transcript: &'a Transcript) -> Self {
        Self {
            shelf,
            play: Play::new(transcript, command.is_insisted()),
            campaign: String::new(),
            cast: Vec::new(),
            label: String::new(),
            opened: None,
            sends: false,
            happenings: Some(Vec::new()),
            contestant: None,
            writes: Vec::new(),
            restore_points: Vec::new(),
            merged: Vec::new(),
        }
    }

    pub fn save_campaign(&mut self, id: &str, campaign: Campaign) {
        self.writes.push((Key::new(Kind::Campaign, id), Some(Record::Campaign(campaign))));
    }

    pub fn save_character(&mut self, character: Character) {
        let key = Key::new(Kind::Character, &character.id);
        self.writes.push((key, Some(Record::Character(Box::new(character)))));
    }

    pub fn write(&mut self, kind: Kind, id: &str, record: Option<Record>) {
        self.writes.push((Key::new(kind, id), record));
    }

    /// Takes back what has been written to a record so far, to change it further.
    pub fn unwrite(&mut self, kind: Kind, id: &str) -> Option<Record> {
        let place = self.writes.iter().rposition(|(key, _)| key.kind == kind && key.id == id)?;
        self.writes.remove(place).1
    }

    pub fn note_happening(&mut self, happening: Happening, text: String) {
        if let Some(happenings) = &mut self.happenings {
            happenings.push((happening, text));
        }
    }

    /// Clears the happenings that wait in the log, and gives those that were about to join them.
    pub fn take_happenings(&mut self) -> Vec<(Happening, String)> {
        let id = self.campaign.clone();
        if !self.shelf.happenings(&id).is_empty() {
            let log = Log { entries: self.shelf.log(&id).to_vec(), happenings: Vec::new() };
            self.write(Kind::Log, &id, Some(Record::Log(log)));
        }
        self.happenings.take().unwrap_or_default()
    }

    /// Keeps this version of a hero in their history.
    pub fn keep_restore_point(&mut self, hero: &Character, label: &str) {
        self.restore_points.push(RestorePoint::of(hero, label));
    }

    /// Notes a record as it came from another device, or from a merge. It has still to be saved.
    pub fn merged(&mut self, key: Key, record: Record) {
        self.merged.push((key, record));
    }

    /// Lets the game change the cast.
    pub fn act(
        &mut self,
        house: &HouseRules,
        action: &mut dyn FnMut(&mut dyn Stage, &mut Play) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Some(first) = self.cast.first() else { return Ok(()) };
        self.play.cast = self.cast.iter().map(|actor| actor.id.clone()).collect();
        let cast: Vec<&Character> = self.cast.iter().collect();
        let mut stage = Game::saved_as(&first.game)?.rules().open(house, &cast)?;
        action(stage.as_mut(), &mut self.play)?;
        for (who, record) in self.cast.iter_mut().enumerate() {
            stage.store(who, record)?;
        }
        Ok(())
    }

    /// Lets the game make every actor whole under these house rules.
    pub fn settle(&mut self, house: &HouseRules, actors: std::ops::Range<Who>) -> Result<(), Stop> {
        self.act(house, &mut |stage, _| {
            actors.clone().for_each(|who| stage.settle(who));
            Ok(())
        })
    }

    /// Leaves everyone standing or fallen as they were, whatever the command has done to a maximum.
    /// Other house rules reach the foes too, who then join the cast.
    pub fn keep_lives(&mut self) -> Result<(), Refusal> {
        self.save_tables()?;
        let shelf = self.shelf;
        let old_house = shelf.house(&self.campaign);
        let new_house = self.writes.iter().rev().find_map(|(key, record)| match record {
            Some(Record::Campaign(campaign)) if key.id == self.campaign => Some(&campaign.house),
            _ => None,
        });
        let new_house = new_house.filter(|&house| house != old_house);
        let mut foes = Vec::new();
        if new_house.is_some() {
            let all = shelf.fight_records(&self.campaign).into_iter().flat_map(|fight| &fight.foes);
            foes.extend(all.map(|foe| &foe.character));
            foes.retain(|foe| self.cast.iter().all(|actor| actor.id != foe.id));
        }
        let keep = |actor: &mut Character| {
            let before = shelf.character(&actor.id).ok().filter(|old| old.draft.is_none());
            let Some(before) = before.filter(|&old| new_house.is_some() || old != actor) else {
                return Ok(Vec::new());
            };
            let rules = Game::saved_as(&actor.game)?.rules();
            let mut stage = rules.open(new_house.unwrap_or(old_house), &[actor])?;
            let entries = stage.keep_life(0, &rules.open(old_house, &[before])?.lifelines(0));
            if !entries.is_empty() {
                stage.store(0, actor)?;
            }
            Ok::<_, Refusal>(entries)
        };
        for (who, actor) in self.cast.iter_mut().enumerate() {
            self.play.log_all(who, keep(actor)?);
        }
        for mut foe in foes.into_iter().cloned() {
            let entries = keep(&mut foe)?;
            if !entries.is_empty() {
                self.play.log_all(self.cast.len(), entries);
                self.cast.push(foe);
            }
        }
        Ok(())
    }

    /// The campaign's house rules, with the tables that the action has rewritten so far.
    pub fn house(&self) -> Cow<'a, HouseRules> {
        let mut house = Cow::Borrowed(self.shelf.house(&self.campaign));
        for (table, rows) in &self.play.tables {
            house.to_mut().tables.insert((*table).to_owned(), rows.clone());
        }
        house
    }

    fn save_tables(&mut self) -> Result<(), Refusal> {
        if self.play.tables.is_empty() {
            return Ok(());
        }
        let id = self.campaign.clone();
        let mut campaign = self.shelf.campaign_record(&id)?.clone();
        for (table, rows) in self.play.tables.drain(..) {
            campaign.house.tables.insert(table, rows);
        }
        let rules = Game::saved_as(&campaign.game)?.rules();
        links::mend(rules.links(), &rules.tables(), self.shelf.house(&id), &mut campaign.house);
        self.save_campaign(&id, campaign);
        Ok(())
    }

    /// Nothing is saved that could not be opened again, here or from a backup.
    fn check_writes(&self) -> Result<(), Refusal> {
        let mut added = 0;
        for (key, record) in &self.writes {
            let held = self.shelf.get(key.kind, &key.id);
            let Some(record) = record.as_ref().filter(|&record| held != Some(record)) else {
                continue;
            };
            record.check(held)?;
            if held.is_none() {
                self.shelf.check_room(key, record, added)?;
                added += 1;
            }
        }
        Ok(())
    }

    pub fn finish(mut self, outcome: Result<(), Stop>) -> Result<Applied, Stop> {
        let outcome = outcome.and_then(|()| Ok(self.save_tables()?));
        let cast = std::mem::take(&mut self.cast);
        let name = |who: Who| cast.get(who).map(|actor| actor.name.clone()).unwrap_or_default();
        if let Err(mut stop) = outcome {
            if let Stop::Ask(question) = &mut stop {
                question.who = name(question.asked_of);
            }
            return Err(stop);
        }
        let subject = |who: Who| cast.get(who).map_or(&self.campaign, |actor| &actor.id).clone();
        self.play.log_stray_faces(0);
        let (mut entries, mut follows) = (Vec::new(), false);
        let veil = Veil::after(self.shelf, &self.campaign, &self.writes);
        for (who, mut entry) in std::mem::take(&mut self.play.entries) {
            (entry.id, entry.who) = (self.play.id(), name(who));
            entry.sight = veil.sight(&entry, cast.get(who), &cast, self.contestant.as_deref());
            if entry.sight > Sight::Nothing {
                entry.follows = std::mem::replace(&mut follows, true);
            }
            entries.push(entry);
        }
        let next = self.play.next.drain(..).map(|(who, button)| (subject(who), button)).collect();
        let prompts =
            self.play.prompts.drain(..).map(|(who, command)| (subject(who), command)).collect();
        if self.label.is_empty() {
            let unlogged = if self.play.label.is_empty() { "Edit" } else { &self.play.label };
            self.label = entries.first().map_or(unlogged, |entry| &entry.title).to_owned();
        }
        // The table's log has no use for each tap of creation, only for its dice.
        let drafting = cast.first().is_some_and(|actor| actor.draft.is_some());
        let mut logged = entries.clone();
        logged.retain(|entry| !drafting || entry.is_roll());
        let happenings = self.happenings.take().filter(|_| !self.shelf.is_players(&self.campaign));
        for (happening, text) in happenings.unwrap_or_default() {
            logged.push(Entry {
                id: self.play.id(),
                happening: Some(happening),
                ..Entry::new(text)
            });
        }
        logged.iter_mut().for_each(Log::fit);
        let logged = (!logged.is_empty()).then(|| (self.campaign.clone(), logged));
        cast.into_iter().filter(|actor| !actor.foe).for_each(|actor| self.save_character(actor));
        self.check_writes()?;
        // A record that is made here has no past, whichever one it was copied from.
        for (key, record) in &mut self.writes {
            if let Some(record) =
                record.as_mut().filter(|_| self.shelf.get(key.kind, &key.id).is_none())
            {
                record.set_ledger(Ledger::NONE);
            }
        }
        let (writes, merged, seed) = (self.writes, self.merged, self.play.seed());
        let changes = Changeset { writes, logged, merged, seed };
        let (label, review, opened) = (self.label, self.play.review, self.opened);
        let restore_points = self.restore_points;
        Ok(Applied {
            label,
            changes,
            entries,
            next,
            prompts,
            review,
            opened,
            sends: self.sends,
            restore_points,
        })
    }
}
