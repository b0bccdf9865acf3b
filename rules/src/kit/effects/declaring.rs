//! The trait by which effects reach into a game.

use crate::kit::scene::{Hero, Parts, Scene};
use crate::kit::turn::{Done, Turn};
use crate::kit::vocabulary::Vocabulary;
use crate::play::{Play, Stop, Who};
use crate::records::{Character, Check, Effect};
use crate::sheet::{Chip, Offer};

/// The item, ability or wound that an effect goes with.
pub struct Source<'a> {
    pub name: &'a str,
    /// Its effects hold only while it is.
    pub in_use: bool,
    /// What it does to attack rolls and damage, and on a hit, goes for its own attacks alone.
    pub is_weapon: bool,
    /// It can be attacked with while it is not in use, and that much of it then holds.
    pub can_be_drawn: bool,
}

/// Each deed writes its own line in the log.
pub trait Effects: Parts {
    fn vocabulary(house: &Self::House) -> Vocabulary;

    /// It must not read any number, since numbers ask it.
    fn source<'a>(hero: Hero<'a, Self>, id: &str) -> Option<Source<'a>>;

    /// The ids of the conditions that follow from their build or gear, such as a race's traits.
    /// It must not read any number either.
    fn granted<'a>(_hero: Hero<'a, Self>) -> Vec<&'a str> {
        Vec::new()
    }

    /// What they add to each amount that the powers of one of their items or abilities roll.
    fn power_bonus(_hero: Hero<Self>, _source: &str) -> i32 {
        0
    }

    /// Whether they can act, and feel what comes each turn.
    fn is_up(hero: Hero<Self>) -> bool;

    /// Damage that no attack deals. Resistance counts.
    fn harm(turn: &mut Turn<Self>, amount: i32, kind: &str) -> Done;

    fn heal(turn: &mut Turn<Self>, amount: i32) -> Done;

    /// What is left to spend of one of [`Vocabulary::pools`].
    fn pool(hero: Hero<Self>, pool: &str) -> i32;

    /// Raises or lowers the reading of one of [`Vocabulary::pools`].
    fn move_pool(turn: &mut Turn<Self>, pool: &str, by: i32) -> Done;

    /// Pays a power's cost. A meter that fills toward trouble is paid by raising it.
    fn pay(turn: &mut Turn<Self>, pool: &str, amount: i32) -> Done {
        Self::move_pool(turn, pool, -amount)
    }

    /// Rolls a save, and says whether it succeeds.
    fn save(turn: &mut Turn<Self>, check: &Check) -> Result<bool, Stop>;

    fn save_chance(hero: Hero<Self>, check: &Check) -> f64;

    /// They are about to have this, by whatever means.
    fn gaining(_turn: &mut Turn<Self>, _effect: &mut Effect) -> Done {
        Ok(())
    }

    /// They no longer have this, by whatever means.
    fn ended(_turn: &mut Turn<Self>, _effect: &Effect) -> Done {
        Ok(())
    }

    /// Time has passed outside a fight, and their effects have heard of it.
    fn time_passed(_turn: &mut Turn<Self>, _seconds: i32) -> Done {
        Ok(())
    }

    /// Adds what only the game knows to an effect's chip, such as its amount.
    fn dress_chip(_hero: Hero<Self>, _effect: &Effect, _chip: &mut Chip) {}

    /// The same for the offer that explains and ends it, such as a roll to escape.
    fn dress_offer(_hero: Hero<Self>, _effect: &Effect, _offer: &mut Offer) {}

    /// Turns what format 1 kept in the game's own parts into effects. Every device must come to
    /// the same ids, and a character who has none of it stays as they are.
    fn upgrade(character: &mut Character);
}

/// [`Effects`], with its types hidden.
pub trait Affected {
    fn vocabulary(&self) -> &Vocabulary;
    /// Everyone on the stage, by [`Who`]: their ids and names.
    fn people(&self) -> Vec<(&str, &str)>;
    fn id(&self, who: Who) -> &str;
    fn effects(&self, who: Who) -> &[Effect];
    fn effects_mut(&mut self, who: Who) -> &mut Vec<Effect>;
    fn source(&self, who: Who, id: &str) -> Option<Source<'_>>;
    fn granted(&self, who: Who) -> Vec<&str>;
    fn power_bonus(&self, who: Who, source: &str) -> i32;
    fn is_up(&self, who: Who) -> bool;
    fn harm(&mut self, who: Who, amount: i32, kind: &str, play: &mut Play) -> Done;
    fn heal(&mut self, who: Who, amount: i32, play: &mut Play) -> Done;
    fn pool(&self, who: Who, pool: &str) -> i32;
    fn move_pool(&mut self, who: Who, pool: &str, by: i32, play: &mut Play) -> Done;
    fn pay(&mut self, who: Who, pool: &str, amount: i32, play: &mut Play) -> Done;
    fn save(&mut self, who: Who, check: &Check, play: &mut Play) -> Result<bool, Stop>;
    fn save_chance(&self, who: Who, check: &Check) -> f64;
    fn gaining(&mut self, who: Who, effect: &mut Effect, play: &mut Play) -> Done;
    fn ended(&mut self, who: Who, effect: &Effect, play: &mut Play) -> Done;
    fn time_passed(&mut self, who: Who, seconds: i32, play: &mut Play) -> Done;
    fn dress_chip(&self, who: Who, effect: &Effect, chip: &mut Chip);
    fn dress_offer(&self, who: Who, effect: &Effect, offer: &mut Offer);
}

impl<G: Effects> Affected for Scene<G> {
    fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary
            .get_or_init(|| Vocabulary { own: self.own.clone(), ..G::vocabulary(&self.house) })
    }

    fn people(&self) -> Vec<(&str, &str)> {
        self.cast.iter().map(|actor| (&*actor.id, &*actor.name)).collect()
    }

    fn id(&self, who: Who) -> &str {
        &self.cast[who].id
    }

    fn effects(&self, who: Who) -> &[Effect] {
        &self.cast[who].effects
    }

    fn effects_mut(&mut self, who: Who) -> &mut Vec<Effect> {
        self.cast.effects_mut(who)
    }

    fn source(&self, who: Who, id: &str) -> Option<Source<'_>> {
        G::source(Hero::of(self, who), id)
    }

    fn granted(&self, who: Who) -> Vec<&str> {
        G::granted(Hero::of(self, who))
    }

    fn power_bonus(&self, who: Who, source: &str) -> i32 {
        G::power_bonus(Hero::of(self, who), source)
    }

    fn is_up(&self, who: Who) -> bool {
        G::is_up(Hero::of(self, who))
    }

    fn harm(&mut self, who: Who, amount: i32, kind: &str, play: &mut Play) -> Done {
        G::harm(&mut Turn { scene: self, who, play }, amount, kind)
    }

    fn heal(&mut self, who: Who, amount: i32, play: &mut Play) -> Done {
        G::heal(&mut Turn { scene: self, who, play }, amount)
    }

    fn pool(&self, who: Who, pool: &str) -> i32 {
        G::pool(Hero::of(self, who), pool)
    }

    fn move_pool(&mut self, who: Who, pool: &str, by: i32, play: &mut Play) -> Done {
        G::move_pool(&mut Turn { scene: self, who, play }, pool, by)
    }

    fn pay(&mut self, who: Who, pool: &str, amount: i32, play: &mut Play) -> Done {
        G::pay(&mut Turn { scene: self, who, play }, pool, amount)
    }

    fn save(&mut self, who: Who, check: &Check, play: &mut Play) -> Result<bool, Stop> {
        G::save(&mut Turn { scene: self, who, play }, check)
    }

    fn save_chance(&self, who: Who, check: &Check) -> f64 {
        G::save_chance(Hero::of(self, who), check)
    }

    fn gaining(&mut self, who: Who, effect: &mut Effect, play: &mut Play) -> Done {
        G::gaining(&mut Turn { scene: self, who, play }, effect)
    }

    fn ended(&mut self, who: Who, effect: &Effect, play: &mut Play) -> Done {
        G::ended(&mut Turn { scene: self, who, play }, effect)
    }

    fn time_passed(&mut self, who: Who, seconds: i32, play: &mut Play) -> Done {
        G::time_passed(&mut Turn { scene: self, who, play }, seconds)
    }

    fn dress_chip(&self, who: Who, effect: &Effect, chip: &mut Chip) {
        G::dress_chip(Hero::of(self, who), effect, chip);
    }

    fn dress_offer(&self, who: Who, effect: &Effect, offer: &mut Offer) {
        G::dress_offer(Hero::of(self, who), effect, offer);
    }
}
