//! A record in the words of its screens, so that two versions can be compared.

use indexmap::IndexMap;
use serde_json::Value;

use super::house_facts;
use crate::records::{Character, Fight, HouseRules};
use crate::registry::Game;
use crate::sheet::{Block, Difference, Pool, Refusal};
use crate::shelf::{Record, open};

/// What a [`Difference`] says of something that one side lacks, and of something with no value.
pub(super) const ABSENT: &str = "none";
pub(super) const PRESENT: &str = "yes";

#[derive(Default)]
pub(super) struct Facts {
    /// By where it stands and its label: its value, and the small print that goes with it.
    shown: IndexMap<(String, String), [String; 2]>,
    /// Long texts, by label.
    pub texts: Vec<(&'static str, String)>,
}

fn reading(pool: &Pool) -> String {
    format!("{}{} of {}", pool.current, if pool.and_a_half { ".5" } else { "" }, pool.max)
}

/// A label without the number that tells it from another of the same.
pub(super) fn unnumbered(label: &str) -> String {
    let numbered = label.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    numbered.filter(|(_, count)| count.parse::<u32>().is_ok()).map_or(label, |all| all.0).to_owned()
}

impl Facts {
    pub fn of_record(house: &HouseRules, record: &Record) -> Result<Self, Refusal> {
        match record {
            Record::Character(hero) => Self::of(house, hero, false),
            Record::Campaign(campaign) => Ok(Self::listing(house_facts::of(campaign)?)),
            Record::Fight(fight) => Self::of_fight(house, fight),
            Record::Log(_) => Ok(Self::default()),
            Record::Journal(volume) => Ok(Self::listing(house_facts::of_volume(volume))),
        }
    }

    /// With `settled`, the hero is first made whole under these rules.
    pub fn of(house: &HouseRules, hero: &Character, settled: bool) -> Result<Self, Refusal> {
        let mut stage = open(house, hero)?;
        if settled {
            stage.settle(0);
        }
        let (mut facts, summary) = (Self::default(), stage.summary(0));
        facts.add("", "Name", &hero.name, "");
        facts.add("", "Hero", &summary.line, "");
        for pool in &summary.pools {
            facts.add("", pool.label, &reading(pool), "");
        }
        if let Some(trauma) = &summary.trauma {
            facts.add("", trauma.label, &trauma.value.to_string(), "");
        }
        for chip in &summary.chips {
            facts.add("conditions", &chip.label, "", &chip.detail);
        }
        for tab in stage.tabs(0) {
            for section in &tab.sections {
                section.blocks.iter().for_each(|block| facts.add_block(tab.label, block));
            }
        }
        for number in stage.numbers(0) {
            facts.add("numbers", &number.label, &number.total().to_string(), "");
        }
        for (label, path) in Game::saved_as(&hero.game)?.rules().unshown() {
            let count = hero.state.pointer(path).or(hero.build.pointer(path));
            facts.add("", label, &count.and_then(Value::as_i64).unwrap_or(0).to_string(), "");
        }
        facts.add("", "Standing", &summary.rank, "");
        facts.texts = vec![("Notes", hero.notes.clone()), ("GM’s notes", hero.gm_notes.clone())];
        Ok(facts)
    }

    fn of_fight(house: &HouseRules, fight: &Fight) -> Result<Self, Refusal> {
        let mut facts = Self::default();
        facts.add("", "Name", &fight.name, "");
        facts.add("", "Round", &fight.round.to_string(), "");
        facts.add("", "Combatants", &fight.places.len().to_string(), "");
        for foe in &fight.foes {
            let pools = open(house, &foe.character)?.summary(0).pools;
            facts.add(
                "foes",
                &foe.character.name,
                &pools.first().map(reading).unwrap_or_default(),
                "",
            );
        }
        Ok(facts)
    }

    fn listing(all: Vec<[String; 2]>) -> Self {
        let mut facts = Self::default();
        all.iter().for_each(|[label, value]| facts.add("", label, value, ""));
        facts
    }

    fn add_block(&mut self, tab: &str, block: &Block) {
        match block {
            Block::Scores(stats) | Block::Derived(stats) => {
                stats.iter().for_each(|stat| self.add(tab, &stat.number.label, &stat.value, ""));
            }
            Block::Rows(rows) => {
                for row in rows {
                    let mut value = row.badge.clone();
                    for button in &row.buttons {
                        if button.pressed == Some(true) && button.label != row.badge {
                            value = format!("{value} {}", button.label);
                        } else if button.label.bytes().any(|byte| byte.is_ascii_digit()) {
                            value = format!("{value} {} {}", button.label, button.caption);
                        }
                    }
                    self.add(tab, &row.title, value.trim(), &row.detail);
                }
            }
            Block::Tiles(tiles) => {
                tiles.iter().for_each(|tile| self.add(tab, &tile.label, &tile.caption, ""));
            }
            Block::Counters(counters) => {
                counters.iter().for_each(|one| self.add(tab, &one.label, &one.value, ""));
            }
            Block::Fields(_, fields) => {
                fields.iter().for_each(|field| self.add(tab, &field.label, &field.value, ""));
            }
            _ => {}
        }
    }

    /// A second thing with the same label in the same place gets a number.
    fn add(&mut self, place: &str, label: &str, value: &str, detail: &str) {
        let mut key = (place.to_owned(), label.to_owned());
        for count in 2.. {
            if !self.shown.contains_key(&key) {
                break;
            }
            key.1 = format!("{label} ({count})");
        }
        self.shown.insert(key, [value.to_owned(), detail.to_owned()]);
    }

    /// The values of each thing that all of these have, the first of each label only.
    pub fn in_all<const N: usize>(all: [&Self; N]) -> impl Iterator<Item = (&str, [&str; N])> {
        all[0].shown.keys().filter_map(move |key| {
            let values = all.map(|facts| facts.shown.get(key).map(|fact| fact[0].as_str()));
            values
                .iter()
                .all(Option::is_some)
                .then(|| (key.1.as_str(), values.map(Option::unwrap_or_default)))
        })
    }

    /// A sheet shows some things twice, and the first that differs stands for both.
    pub fn against(&self, after: &Self) -> Vec<Difference> {
        let shown = |fact: Option<&[String; 2]>, part: usize| match fact {
            None => ABSENT.to_owned(),
            Some(fact) if fact[part].is_empty() => PRESENT.to_owned(),
            Some(fact) => fact[part].clone(),
        };
        let mut differences = IndexMap::new();
        for key in after.shown.keys().chain(self.shown.keys()) {
            let (old, new) = (self.shown.get(key), after.shown.get(key));
            if old != new {
                let part = usize::from(shown(old, 0) == shown(new, 0));
                let (before, after) = (shown(old, part), shown(new, part));
                differences.entry(&key.1).or_insert(Difference {
                    label: key.1.clone(),
                    before,
                    after,
                });
            }
        }
        differences.into_values().collect()
    }
}
