//! From the library's foes and groups to combatants.

use serde::de::DeserializeOwned;

use super::session;
use crate::kit::combat::{Bestiary, Combat};
use crate::play::{NOBODY, Play, Stop};
use crate::records::{Article, Band, Character, Creature, Fight, Foe, Lot, read};
use crate::registry::Game;
use crate::sheet::{Category, Command, Field, Refusal};
use crate::shelf::Shelf;

/// A stat block is saved as a command, under this verb, which nothing takes.
const BLOCK: &str = "block";

/// A stat block as it is saved: its form's values, and none of the command's other arguments.
pub(crate) fn only_the_block(form: &[Field]) -> Command {
    form.iter().fold(Command::new(BLOCK), |block, field| block.with(&field.key, &field.value))
}

/// A campaign, as the place that foes come from.
pub(crate) struct Lair<'a> {
    pub(super) shelf: &'a Shelf,
    /// An empty one of the campaign's.
    pub(super) fight: Fight,
    /// Nobody is on it.
    pub(super) combat: Box<dyn Combat>,
}

fn body<T: DeserializeOwned>(article: &Article) -> Result<T, Refusal> {
    read(&article.body)
        .map_err(|why| Refusal::new(format!("“{}” is damaged: {why}", article.title())))
}

impl<'a> Lair<'a> {
    pub fn open(shelf: &'a Shelf, campaign: &str) -> Result<Self, Refusal> {
        let game = shelf.campaign_record(campaign)?.game.clone();
        let fight = Fight { game, campaign: campaign.to_owned(), ..Fight::default() };
        Ok(Self { shelf, combat: session::combat(shelf, &fight, &[])?, fight })
    }

    pub fn bestiary(&self) -> &'static Bestiary {
        &self.combat.rules().bestiary
    }

    pub fn has_xp(&self) -> bool {
        self.combat.rules().xp.is_some()
    }

    pub fn block_fields(&self, block: &Command) -> Vec<Field> {
        self.combat.block_fields(block)
    }

    pub fn stage(&self, character: &Character) -> Result<Box<dyn Combat>, Refusal> {
        session::combat(self.shelf, &self.fight, &[character])
    }

    pub(super) fn blank(&self) -> Result<Character, Refusal> {
        let blank = Game::saved_as(&self.fight.game)?.rules().blank();
        Ok(Character { campaign: self.fight.campaign.clone(), ..blank })
    }

    pub fn embody(&self, name: &str, creature: &Creature) -> Result<Foe, Refusal> {
        creature.check()?;
        let Fight { game, campaign, .. } = self.fight.clone();
        let start = creature.character.clone().map_or_else(|| self.blank(), Ok)?;
        if start.game != game || start.draft.is_some() {
            return Err(Refusal::new(format!("“{name}” is no finished character of this game.")));
        }
        let mut character = Character { name: name.to_owned(), campaign, ..start };
        if creature.character.is_none() {
            character.crest.emblem.clone_from(&creature.icon);
        }
        let mut combat = self.stage(&character)?;
        let block = Some(&creature.block).filter(|_| creature.character.is_none());
        block.into_iter().try_for_each(|block| combat.embody(0, block))?;
        for effect in self.bestiary().effects(creature) {
            combat.effects_mut(0).retain(|held| held.id != effect.id);
            combat.effects_mut(0).push(effect);
        }
        combat.store(0, &mut character)?;
        character.check()?;
        let block = block.map(|block| only_the_block(&combat.block_fields(block)));
        let Creature { tactics, loot, .. } = creature.clone();
        Ok(Foe { tactics, loot, ..Foe::new(String::new(), block, character) })
    }

    /// Someone as they are between fights: unhurt, and free of any fight's conditions.
    pub fn unhurt(&self, character: &Character) -> Result<Character, Refusal> {
        let mut fresh = Character { player_run: false, ..character.clone() };
        let mut combat = self.stage(character)?;
        combat.refresh(0);
        combat.store(0, &mut fresh)?;
        Ok(fresh)
    }

    fn entry(&self, id: &str, category: Category) -> Option<&'a Article> {
        self.shelf.article(&self.fight.campaign, id).filter(|one| one.category == category)
    }

    /// The name and body of the house default, entry or hero with this id.
    pub fn creature(&self, id: &str) -> Result<(String, Creature), Refusal> {
        if let Some(stock) = self.bestiary().find(id) {
            return Ok((stock.name.to_owned(), stock.creature(self.combat.vocabulary())));
        }
        if let Some(article) = self.entry(id, Category::Foe) {
            return Ok((article.title(), body(article)?));
        }
        let hero = self.shelf.heroes(&self.fight.campaign).into_iter().find(|hero| hero.id == id);
        let hero = hero.ok_or_else(|| Refusal::new("That foe is no longer in the campaign."))?;
        let character = Some(Character { notes: String::new(), ..self.unhurt(hero)? });
        Ok((hero.name.clone(), Creature { character, ..Creature::default() }))
    }

    /// That one as a combatant, with so many more steps of might.
    pub fn model(&self, id: &str, more_might: i32) -> Result<Foe, Refusal> {
        let (name, creature) = self.creature(id)?;
        let might = creature.might.saturating_add(more_might);
        let might = might.clamp(-Creature::MAX_MIGHT, Creature::MAX_MIGHT);
        self.embody(&name, &Creature { might, ..creature })
    }

    /// The group with this id, less any foes who have been deleted.
    pub fn band(&self, id: &str) -> Result<Option<Band>, Refusal> {
        let mut band: Option<Band> = self.entry(id, Category::Group).map(body).transpose()?;
        if let Some(Band { lots }) = &mut band {
            Lot::check_all(lots)?;
            lots.retain(|lot| self.creature(&lot.entry).is_ok());
        }
        Ok(band)
    }

    /// The ids of the foes who come as a foe or a group, and how many of each.
    pub fn muster(&self, id: &str, play: &mut Play) -> Result<Vec<(String, i32)>, Stop> {
        let Some(Band { lots }) = self.band(id)? else { return Ok(vec![(id.to_owned(), 1)]) };
        let mut all = Vec::new();
        for lot in lots {
            let count = play.roll_unless_fixed(NOBODY, "How many", &lot.count)?;
            all.extend((count > 0).then_some((lot.entry, count as i32)));
        }
        Ok(all)
    }
}
