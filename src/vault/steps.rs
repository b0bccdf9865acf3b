//! This tab's steps for Undo and Redo, kept through a reload.

use serde_json::{Value, json};
use tableside_rules::campaign::Delta;

use super::disk::Disk;

const PREFIX: &str = "tableside:undo-step:";
const MOST_STEPS: usize = 200;
/// Characters in all the steps but the latest. The tab's storage has other uses too.
const MOST_TEXT: usize = 2_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Undo,
    Redo,
}

/// A change that can be reversed. A step for Redo is the change that its Undo made.
#[derive(Clone, Default)]
pub(super) struct Step {
    pub direction: Direction,
    pub label: String,
    /// It was made while the players had the device.
    pub by_players: bool,
    /// The keys of what it put in Deleted lately, which reversing it takes out.
    pub binned: Vec<String>,
    /// Reversing it deletes something that somebody once kept, so that goes to Deleted lately.
    pub bins: bool,
    /// As text, which takes a fraction of the memory.
    pub delta: String,
}

impl Step {
    fn text(&self, number: u64) -> String {
        let Self { direction, label, by_players, binned, bins, delta } = self;
        let head = json!([number, *direction == Direction::Redo, label, by_players, binned, bins]);
        format!("{head}\n{delta}")
    }

    fn read(text: &str) -> Option<(u64, Self)> {
        let (head, delta) = text.split_once('\n')?;
        let head: Value = serde_json::from_str(head).ok()?;
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let step = Self {
            direction: if head[1] == true { Direction::Redo } else { Direction::Undo },
            label: text(&head[2])?,
            by_players: head[3] == true,
            binned: head[4].as_array()?.iter().filter_map(text).collect(),
            bins: head[5] == true,
            delta: delta.to_owned(),
        };
        Some((head[0].as_u64()?, step))
    }
}

/// Oldest first, each with the number in its key.
pub(super) struct Steps(Vec<(u64, Step)>);

impl Steps {
    pub fn open(disk: &dyn Disk) -> Self {
        let mut steps: Vec<_> =
            disk.held(PREFIX).iter().filter_map(|text| Step::read(text)).collect();
        steps.sort_by_cached_key(|(number, _)| *number);
        Self(steps)
    }

    pub fn next(&self, direction: Direction) -> Option<&Step> {
        self.0.iter().map(|(_, step)| step).rfind(|step| step.direction == direction)
    }

    pub fn pop(&mut self, disk: &dyn Disk, direction: Direction) -> Option<Step> {
        let place = self.0.iter().rposition(|(_, step)| step.direction == direction)?;
        let (number, step) = self.0.remove(place);
        disk.hold(&format!("{PREFIX}{number}"), None);
        Some(step)
    }

    pub fn push(&mut self, disk: &dyn Disk, step: Step) {
        // Players cannot push the GM's steps out by tapping on.
        while !step.by_players && (self.0.len() >= MOST_STEPS || self.size() > MOST_TEXT) {
            let undos = self.0.iter().position(|(_, old)| old.direction == Direction::Undo);
            let (number, _) = self.0.remove(undos.unwrap_or(0));
            disk.hold(&format!("{PREFIX}{number}"), None);
        }
        let number = self.0.last().map_or(0, |(last, _)| last.saturating_add(1));
        let (key, text) = (format!("{PREFIX}{number}"), step.text(number));
        // Older steps make room for it, and from then on last only until a reload.
        let mut older = self.0.iter();
        while !disk.hold(&key, Some(&text))
            && let Some((number, _)) = older.next()
        {
            disk.hold(&format!("{PREFIX}{number}"), None);
        }
        self.0.push((number, step));
    }

    /// Drops the steps by which a hero was made, and says whether there were any.
    pub fn forget_making(&mut self, disk: &dyn Disk, hero: &str) -> bool {
        let finishes = |(_, Step { delta, .. }): &(u64, Step)| {
            // Most steps need not be read.
            delta.contains(r#""draft""#) && Delta::read(delta).is_some_and(|it| it.finishes(hero))
        };
        let Some(last) = self.0.iter().rposition(finishes) else { return false };
        for (number, _) in self.0.extract_if(..=last, |(_, step)| step.delta.contains(hero)) {
            disk.hold(&format!("{PREFIX}{number}"), None);
        }
        true
    }

    /// In characters.
    pub fn size(&self) -> usize {
        self.0.iter().map(|(_, step)| step.delta.len()).sum()
    }
}
