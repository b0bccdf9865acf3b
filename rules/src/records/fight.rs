use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::character::Character;
use super::json::{is_default, text_of};
use super::ledger::Ledger;
use super::limits::{check_name, within};
use super::lots::Loot;
use super::shared::Shared;
use super::tactics::Tactics;
use super::workings::check_dice;
use crate::dice::Expression;
use crate::sheet::{Command, Refusal, Side};

/// A fight holds its order and its own foes, and refers to heroes by id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fight {
    /// Saved in the record's key, not in the record.
    #[serde(skip)]
    pub id: String,
    pub game: String,
    pub campaign: String,
    /// Its place among the campaign's fights.
    pub order: u32,
    pub name: String,
    /// 0 until it starts.
    pub round: u32,
    /// The turn order. The members of a slot stand together.
    pub places: Shared<Vec<Place>>,
    pub foes: Vec<Shared<Foe>>,
    /// From format 1. They move onto their bearers when the fight is next opened.
    #[serde(default, rename = "effects", skip_serializing_if = "Vec::is_empty")]
    pub timers: Vec<FormerTimer>,
    pub due: Vec<Due>,
    #[serde(default, skip_serializing_if = "Ledger::is_empty")]
    pub ledger: Ledger,
}

/// One combatant's part in a fight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    /// A hero's id, or a [`Foe`]'s.
    pub id: String,
    pub side: Side,
    /// Those with the same slot act together.
    pub slot: String,
    /// Initiative, then whatever broke ties. Empty until it is rolled.
    pub rank: Vec<i32>,
    /// The last round in which their turn came. It is what keeps a turn from coming twice.
    pub turn: u32,
    /// They joined after their place had gone by, so that turn was never taken.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    pub acting: bool,
    pub presence: Presence,
    pub hidden: bool,
    /// They have been hidden for as long as the players have known of the fight.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unseen: bool,
    /// They have ended their part of a turn that others share.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub done: bool,
    /// One label for each allowance used since their turn began.
    pub spent: Vec<String>,
    /// They were asked for their next turn's roll ahead of it.
    pub asked_early: bool,
    /// What the game keeps about them for this fight, such as range and cover.
    pub marks: BTreeMap<String, i32>,
    pub dealt: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Presence {
    #[default]
    Here,
    /// Out of the fight by the GM's word, whatever their health.
    Beaten,
    Fled,
    /// Removed. The place stays a while, since conditions may be timed by it.
    Gone,
}

/// A character who belongs to a fight. Format 1 also kept them in a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Foe {
    pub id: String,
    /// The stat block that they were made from, as its form was filled in.
    pub block: Option<Command>,
    pub character: Character,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tactics: Tactics,
    #[serde(default, skip_serializing_if = "is_default")]
    pub loot: Loot,
}

/// How format 1 timed a condition. An own one's adjustment has the same id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct FormerTimer {
    pub id: String,
    /// The id of whoever has it.
    pub on: String,
    /// The id of one of the game's conditions, or empty for the table's own.
    pub condition: String,
    pub name: String,
    /// Taken as each of their turns starts.
    pub damage: Option<Expression>,
    pub until: Option<Until>,
}

/// The start or the end of someone's turn in a given round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Until {
    pub of: String,
    pub round: u32,
    pub end: bool,
}

/// A prompt that has not been answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Due {
    pub id: String,
    pub who: String,
    pub command: Command,
}

impl Fight {
    pub const MAX_PLACES: usize = 200;
    const MAX_DUE: usize = 1_000;
    const MAX_ROUND: u32 = 100_000;
    const MAX_MARK: usize = 1_000_000;

    /// Refuses a fight that could hang the rules or confuse the order.
    pub fn check(&self) -> Result<(), Refusal> {
        let (places, mut ids) = (&self.places, BTreeSet::new());
        let fault = if places.len().max(self.foes.len()) > Self::MAX_PLACES {
            format!("A fight holds at most {} combatants.", Self::MAX_PLACES)
        } else if self.timers.len().max(self.due.len()) > Self::MAX_DUE {
            format!("A fight holds at most {} prompts and timers.", Self::MAX_DUE)
        } else if self.round > Self::MAX_ROUND {
            format!("A fight lasts at most {} rounds.", Self::MAX_ROUND)
        } else if places.iter().any(|place| !ids.insert(&place.id) || place.turn > self.round) {
            "The fight’s turn order is damaged.".to_owned()
        } else {
            return self.check_parts();
        };
        Err(Refusal::new(fault))
    }

    fn check_parts(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        for mark in self.places.iter().flat_map(|place| place.marks.values()) {
            within("A combatant’s mark", mark.unsigned_abs() as usize, Self::MAX_MARK, "points")?;
        }
        self.timers.iter().filter_map(|timer| timer.damage.as_ref()).try_for_each(check_dice)?;
        Foe::check_all(&self.foes, &self.game)
    }

    /// Gives each foe's character what is not saved with it.
    pub fn name_foes(&mut self) {
        for foe in &mut self.foes {
            let Foe { id, character, .. } = &mut **foe;
            (character.id, character.foe) = (id.clone(), true);
            character.campaign.clone_from(&self.campaign);
        }
    }

    pub fn place(&self, id: &str) -> Option<&Place> {
        self.places.iter().find(|place| place.id == id)
    }

    pub fn place_mut(&mut self, id: &str) -> Option<&mut Place> {
        self.places.iter_mut().find(|place| place.id == id)
    }

    /// Whether they are in it, standing or not.
    pub fn holds(&self, id: &str) -> bool {
        self.place(id).is_some_and(|place| place.presence != Presence::Gone)
    }

    pub fn foe(&self, id: &str) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.id == id).map(|foe| &**foe)
    }

    pub fn without_combatants(&self) -> Self {
        Self { foes: Vec::new(), places: Shared::default(), ..self.clone() }
    }

    /// Its saved text, in pieces. The order and each foe are written out once, for as long as they
    /// stay the same.
    pub fn write(&self, out: &mut dyn FnMut(&str)) {
        // No text inside the fight holds a bare quote, so this can only be the two fields.
        let rest = text_of(&self.without_combatants());
        let Some((head, tail)) = rest.split_once(r#""places":[],"foes":[]"#) else {
            return out(&text_of(self));
        };
        for piece in [head, r#""places":"#, &self.places.derived(text_of), r#","foes":["#] {
            out(piece);
        }
        for (place, foe) in self.foes.iter().enumerate() {
            out(if place == 0 { "" } else { "," });
            out(&foe.derived(text_of));
        }
        out("]");
        out(tail);
    }

    pub fn side(&self, id: &str) -> Side {
        self.place(id).map_or(Side::Party, |place| place.side)
    }

    /// One of a combatant's marks, which is 0 until it is set.
    pub fn mark(&self, id: &str, key: &str) -> i32 {
        self.place(id).and_then(|place| place.marks.get(key)).copied().unwrap_or(0)
    }

    pub fn set_mark(&mut self, id: &str, key: &str, value: i32) {
        if let Some(place) = self.place_mut(id) {
            place.marks.insert(key.to_owned(), value);
        }
    }
}

impl Place {
    /// How many of an allowance they have used.
    pub fn used(&self, label: &str) -> i32 {
        self.spent.iter().filter(|spent| *spent == label).count() as i32
    }
}

impl Foe {
    /// In one fight, or kept in one campaign.
    pub const MAX_COUNT: usize = 200;

    pub fn check_all(foes: &[Shared<Self>], game: &str) -> Result<(), Refusal> {
        within("A fight or campaign", foes.len(), Self::MAX_COUNT, "foes")?;
        let mut ids = BTreeSet::new();
        for Self { id, character, tactics, loot, .. } in foes.iter().map(|foe| &**foe) {
            character.check()?;
            tactics.check().and(loot.check())?;
            let fault = if character.game != game {
                "is of another game"
            } else if character.draft.is_some() {
                "is not finished"
            } else if !ids.insert(id) {
                "has another foe’s id"
            } else {
                continue;
            };
            return Err(Refusal::new(format!("The foe “{}” {fault}.", character.name)));
        }
        Ok(())
    }

    pub fn new(id: String, block: Option<Command>, character: Character) -> Self {
        let character = Character { id: id.clone(), foe: true, ledger: Ledger::NONE, ..character };
        Self { character, id, block, tactics: Tactics::default(), loot: Loot::default() }
    }
}
