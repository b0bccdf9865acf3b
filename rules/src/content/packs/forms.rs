//! The columns of an entry's row. They are the fields of its editor, so no game lists them twice.

use crate::content::craft::{Desk, body_of};
use crate::content::crafts::craft;
use crate::fights::{Lair, only_the_block};
use crate::house::Grid;
use crate::play::{Play, Stop};
use crate::records::{Article, Creature, written};
use crate::sheet::{Block, Category, Command, Field, Refusal};

pub(super) const NAME: &str = "Name";
pub(super) const DESCRIPTION: &str = "Description";
pub(super) const EFFECTS: &str = "Effects";
pub(super) const SECRET: &str = "Secret";
pub(super) const HIDDEN: &str = "Hidden";
/// All that an entry saves beside its texts, as JSON, since not all of it has a column.
pub(super) const DATA: &str = "Data";
const EVERY_ENTRYS: [&str; 6] = [NAME, DESCRIPTION, EFFECTS, SECRET, HIDDEN, DATA];

/// A field under a label that no other has.
pub(super) struct Column {
    pub field: Field,
    /// What it sends. A stat block's fields need no command.
    command: Option<Command>,
}

pub(super) struct Forms<'a> {
    pub desk: &'a Desk<'a>,
    /// A foe's editor shows only the attacks that it has, so its stat block is asked for more.
    lair: Option<Lair<'a>>,
}

impl<'a> Forms<'a> {
    pub fn open(desk: &'a Desk<'a>, category: Category) -> Result<Self, Refusal> {
        if !category.has_rows() {
            return Err(Refusal::new("Only items, spells, abilities and foes go in rows."));
        }
        let lair = (category == Category::Foe).then(|| Lair::open(desk.shelf, &desk.id));
        Ok(Self { desk, lair: lair.transpose()? })
    }

    /// Those of a foe's stat block, which are much quicker to lay out than the rest.
    pub fn block(&self, article: &Article) -> Result<Vec<Column>, Refusal> {
        let Some(lair) = &self.lair else { return Ok(Vec::new()) };
        let creature: Creature = body_of(article)?;
        let fields = creature.character.is_none().then(|| lair.block_fields(&creature.block));
        Ok(fields.into_iter().flatten().map(|field| Column { field, command: None }).collect())
    }

    pub fn all(&self, article: &Article) -> Result<Vec<Column>, Refusal> {
        let mut all = self.block(article)?;
        let sections = craft(article.category).editor(self.desk, article)?;
        for block in sections.into_iter().flat_map(|section| section.blocks) {
            let Block::Fields(command, fields) = block else { continue };
            for mut field in fields.into_iter().filter(|field| field.phrase.is_none()) {
                let known = || all.iter().map(|known| &known.field);
                if known().any(|known| known.key == field.key && known.label == field.label) {
                    continue;
                }
                let is_same = |label: &str| label.eq_ignore_ascii_case(&field.label);
                if known().map(|known| known.label.as_str()).chain(EVERY_ENTRYS).any(is_same) {
                    field.label += " 2";
                }
                all.push(Column { field, command: Some(command.clone()) });
            }
        }
        Ok(all)
    }

    pub fn set(
        &self,
        article: &mut Article,
        column: &Column,
        value: &str,
        play: &mut Play,
    ) -> Result<(), Stop> {
        if let Some(command) = &column.command {
            let command = command.clone().with(&column.field.key, value);
            return craft(article.category).edit(self.desk, article, &command, play);
        }
        let (Some(lair), mut creature) = (&self.lair, body_of::<Creature>(article)?) else {
            return Ok(());
        };
        let block = creature.block.with(&column.field.key, value);
        creature.block = only_the_block(&lair.block_fields(&block));
        article.body = written(&creature);
        Ok(())
    }
}

impl Column {
    /// How well a heading's stem suits it, the least being the best.
    pub fn suits(&self, stem: &str) -> Option<u8> {
        let label = Grid::stem(&self.field.label);
        let is_other_word = match label.as_str() {
            "worth" => ["price", "cost", "value"].contains(&stem),
            "hp" | "health" | "life" => ["hp", "health", "life", "hit point"].contains(&stem),
            "defence" => stem == "defense",
            "armour" => stem == "armor",
            _ => false,
        };
        // "Damage" is that of the first attack.
        let is_first = label.strip_suffix(" 1").is_some_and(|bare| Grid::stem(bare) == stem);
        [label == stem, is_first, is_other_word]
            .iter()
            .zip(0..)
            .find_map(|(is, rank)| is.then_some(rank))
    }
}
