//! Effects as a game's actions and sheets reach them.

use super::affecting::Event;
use super::game::Game;
use super::scene::Hero;
use super::stage::Stage;
use super::turn::{Done, Turn};
use crate::play::{Stop, Who};
use crate::records::{Effect, Ends};

impl<'a, G: Game> Hero<'a, G> {
    /// For the parts of a sheet that every game has, such as `traits_section` and `source_editor`.
    pub fn stage(self) -> &'a dyn Stage {
        self.scene
    }

    /// Until the end of so many of their turns, or until it is ended if that is 0.
    pub fn for_rounds(self, rounds: i32) -> Ends {
        if rounds > 0 {
            Ends::rounds(rounds, self.stage().vocabulary().round)
        } else {
            Ends::Removed
        }
    }
}

impl<G: Game> Turn<'_, '_, G> {
    /// For a change that no rule of effects follows from, such as using up an amount.
    pub fn effects(&mut self) -> &mut Vec<Effect> {
        self.scene.cast.effects_mut(self.who)
    }

    /// Takes effects away without a line in the log, and says whether there were any.
    pub fn shed(&mut self, ends: &dyn Fn(&Effect) -> bool) -> bool {
        let has_any = self.view().actor.effects.iter().any(ends);
        if has_any {
            self.effects().retain(|effect| !ends(effect));
        }
        has_any
    }

    /// Gives an effect, without a line in the log, and says what they now have: "Dazed, 3 rounds".
    pub fn give(&mut self, effect: Effect) -> Result<String, Stop> {
        <dyn Stage>::give(self.scene, self.who, effect, self.play)
    }

    /// Ends some of their effects, each with a line in the log.
    pub fn end(&mut self, ends: &dyn Fn(&Effect) -> bool) -> Done {
        <dyn Stage>::end(self.scene, self.who, ends, self.play)
    }

    /// Tells their effects of a rest, of dawn or of time passing.
    pub fn hear(&mut self, event: Event) -> Done {
        <dyn Stage>::hear(self.scene, self.who, event, self.play)
    }

    /// Their attack has hit and dealt its damage, which sets off the powers of both.
    pub fn landed(&mut self, on: Who, tags: &[&str]) -> Done {
        <dyn Stage>::landed(self.scene, self.who, on, tags, self.play)
    }
}
