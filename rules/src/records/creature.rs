//! A foe as the library has it, before it joins any fight.

use serde::{Deserialize, Serialize};

use super::article::Article;
use super::character::Character;
use super::effect::{Effect, EffectKind};
use super::fight::Foe;
use super::json::{is_default, written};
use super::limits::{check_name, within};
use super::lots::Loot;
use super::tactics::Tactics;
use super::workings::Workings;
use crate::sheet::{Category, Command, Refusal};

/// The body of a foe's entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Creature {
    /// The name of its picture.
    #[serde(skip_serializing_if = "is_default")]
    pub icon: String,
    /// Its stat block, as its form was filled in.
    #[serde(skip_serializing_if = "is_default")]
    pub block: Command,
    /// A whole character, in place of a stat block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub features: Vec<Feature>,
    /// Steps stronger than its numbers say, or with a minus weaker.
    #[serde(skip_serializing_if = "is_default")]
    pub might: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub tactics: Tactics,
    #[serde(skip_serializing_if = "is_default")]
    pub loot: Loot,
}

/// A trait, a spell or a power.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Feature {
    pub id: String,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    #[serde(skip_serializing_if = "Workings::is_empty")]
    pub does: Workings,
}

impl Feature {
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "Unnamed trait" } else { &self.name }
    }

    pub fn effect(&self) -> Effect {
        let Self { id, note, does, .. } = self.clone();
        let name = self.title().to_owned();
        Effect { id, kind: EffectKind::Trait, name, note, does, ..Effect::default() }
    }
}

impl Creature {
    pub const MAX_FEATURES: usize = 20;
    pub const MAX_MIGHT: i32 = 5;

    pub fn check(&self) -> Result<(), Refusal> {
        within("A foe", self.features.len(), Self::MAX_FEATURES, "traits and powers")?;
        for Feature { name, note, does, .. } in &self.features {
            check_name(name)?;
            within("A trait’s note", note.chars().count(), Article::MAX_TEXT, "characters")?;
            does.check()?;
        }
        if !(-Self::MAX_MIGHT..=Self::MAX_MIGHT).contains(&self.might) {
            let most = Self::MAX_MIGHT;
            return Err(Refusal::new(format!("A foe is at most {most} steps weaker or stronger.")));
        }
        self.character.iter().try_for_each(Character::check)?;
        self.tactics.check().and(self.loot.check())
    }
}

impl Foe {
    /// Their entry. A stat block's has its traits, and nothing that has befallen them.
    pub fn as_article(&self) -> Article {
        let Self { id, block, character, tactics, loot } = self.clone();
        let article = Article { id, hidden: true, ..Article::new(Category::Foe, &character.name) };
        let mut creature = Creature { tactics, loot, ..Creature::default() };
        let feature = |Effect { id, kind, key, source, name, note, does, .. }| {
            let is_theirs = kind == EffectKind::Trait && key.is_empty() && source.is_empty();
            is_theirs.then_some(Feature { id, name, note, does })
        };
        match block {
            Some(block) => {
                (creature.block, creature.icon) = (block, character.crest.emblem);
                creature.features = character.effects.iter().cloned().filter_map(feature).collect();
            }
            None => {
                let (name, campaign) = Default::default();
                creature.character = Some(Character { name, campaign, ..character });
            }
        }
        Article { body: written(&creature), ..article }
    }
}
